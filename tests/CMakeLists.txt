# One executable per layer. Each test class registers itself; see support/suite.h.
function(tributary_tests name)
    cmake_parse_arguments(ARG "" "HEADER" "FOLDERS;USES" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_FOLDERS})
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE tests_support ${ARG_USES})
    target_precompile_headers(${name} REUSE_FROM ${ARG_HEADER})
    add_test(NAME ${name} COMMAND ${name})
endfunction()

# Qt Test defines each folder's path as a macro, which would keep folders from sharing a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
tributary_precompiled_header(tests_header HEADERS <QTest> USES Qt6::Test)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
tributary_folder(tests support USES Qt6::Test model_graphviz model_project PRIVATE PkgConfig::ZIP)
set_source_files_properties(support/suite.cpp PROPERTIES
    COMPILE_DEFINITIONS TRIBUTARY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

tributary_tests(model_tests HEADER tests_header FOLDERS model USES SQLite::SQLite3 PkgConfig::ZIP)

tributary_tests(command_line_tests HEADER tests_header FOLDERS command_line)
target_sources(command_line_tests PRIVATE model/main.cpp)
add_dependencies(command_line_tests tributary)
set_source_files_properties(command_line/command_line_test.cpp PROPERTIES
    COMPILE_DEFINITIONS TRIBUTARY_PROGRAM="$<TARGET_FILE:tributary>")

tributary_precompiled_header(window_tests_header HEADERS <QtWidgets> <QTest> USES Qt6::Test Qt6::Widgets)
tributary_tests(views_tests HEADER window_tests_header FOLDERS views USES
    views_chains
    views_data
    views_flows
    views_lineage
    views_navigator
    views_panels
    views_providers
    views_query
)

tributary_tests(app_tests HEADER window_tests_header FOLDERS app USES app_window)
target_sources(app_tests PRIVATE views/main.cpp views/fixture.cpp)
set_source_files_properties(app/translations_test.cpp PROPERTIES
    COMPILE_DEFINITIONS TRIBUTARY_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

add_executable(pages_bench bench/pages.cpp)
target_link_libraries(pages_bench PRIVATE model_project)
target_precompile_headers(pages_bench REUSE_FROM model_header)

add_executable(formulas_bench bench/formulas/main.cpp)
target_link_libraries(formulas_bench PRIVATE model_formula)
target_precompile_headers(formulas_bench REUSE_FROM model_header)
