# The window's parts. A folder uses only folders listed above it.
tributary_precompiled_header(views_header HEADERS <QtWidgets> USES Qt6::Widgets)
set(CMAKE_AUTOMOC ON)

tributary_folder(views common USES model_catalog Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(views_common icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

tributary_folder(views document USES views_common model_project)

tributary_folder(views code USES views_common PRIVATE Qt6::Concurrent)

tributary_folder(views editors USES views_code views_document PRIVATE ${CSV_LIBRARY})

tributary_folder(views navigator USES views_editors)

tributary_folder(views panels USES views_document)

tributary_folder(views sources USES views_editors)

tributary_folder(views data USES views_sources)

tributary_folder(views flows USES views_data)

tributary_folder(views providers USES views_flows)

tributary_folder(views query USES views_flows)

tributary_folder(views lineage USES views_document)

tributary_folder(views chains USES views_editors views_lineage)
