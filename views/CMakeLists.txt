# The window's parts. A folder uses only folders listed above it.
tributary_precompiled_header(views_header HEADERS <QtWidgets> USES Qt6::Widgets)
set(CMAKE_AUTOMOC ON)
