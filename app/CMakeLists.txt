# The interface's languages, compiled into the program. Needs only Qt Core.
set(german ${PROJECT_SOURCE_DIR}/translations/tributary_de.ts)
set(english ${PROJECT_SOURCE_DIR}/translations/tributary_en.ts)
add_library(app_translations STATIC translations/translations.cpp)
target_link_libraries(app_translations PUBLIC Qt6::Core)
qt_add_translation(catalogs ${german} ${english} OPTIONS -silent -nounfinished)
qt_add_resources(app_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogs})

# Collects the texts from the sources. The English file holds only those that have plural forms.
set(lupdate Qt6::lupdate -I . -locations none -no-obsolete -extensions cpp,h app model views)
add_custom_target(update_translations
    COMMAND ${lupdate} -ts ${german}
    COMMAND ${lupdate} -pluralonly -ts ${english}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
