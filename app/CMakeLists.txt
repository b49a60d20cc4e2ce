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

# The window. It shares the views' precompiled header.
file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp window/*.h)
add_library(app_window STATIC ${window_sources})
set_target_properties(app_window PROPERTIES AUTOMOC ON)
target_precompile_headers(app_window REUSE_FROM views_header)
set_source_files_properties(window/run_window.cpp PROPERTIES COMPILE_DEFINITIONS TRIBUTARY_VERSION="${PROJECT_VERSION}")
target_link_libraries(app_window PUBLIC
    app_translations
    views_chains
    views_data
    views_flows
    views_lineage
    views_navigator
    views_panels
    views_providers
    views_query
    views_sources
)

add_library(tributary_desktop MODULE desktop_module.cpp)
target_link_libraries(tributary_desktop PRIVATE app_window model_graphviz)
target_link_options(tributary_desktop PRIVATE LINKER:--no-undefined)
set_target_properties(tributary_desktop PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(CLI11 REQUIRED)
file(GLOB command_line_sources CONFIGURE_DEPENDS command_line/*.cpp command_line/*.h)
add_executable(tributary main.cpp ${command_line_sources})
target_link_libraries(tributary PRIVATE app_translations model_project CLI11::CLI11)
target_precompile_headers(tributary REUSE_FROM model_header)
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_DEFINITIONS TRIBUTARY_DESKTOP_MODULE="$<TARGET_FILE_NAME:tributary_desktop>")
set_source_files_properties(command_line/parse_call.cpp PROPERTIES
    COMPILE_DEFINITIONS TRIBUTARY_VERSION="${PROJECT_VERSION}")
set_target_properties(tributary PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program as users run it; `tributary` alone is enough for the command line.
add_custom_target(program DEPENDS tributary tributary_desktop)
