# Everything that needs no screen. A folder uses only folders listed above it.
tributary_precompiled_header(model_header USES Qt6::Core)

tributary_folder(model base USES Qt6::Core Threads::Threads)

tributary_folder(model values USES model_base)

find_package(pegtl 3.2 REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx gmp)
tributary_folder(model formula USES model_values PRIVATE taocpp::pegtl PkgConfig::GMP)

tributary_folder(model routine USES model_values PRIVATE SQLite::SQLite3 PkgConfig::GMP)

tributary_folder(model catalog USES model_formula model_routine)

find_library(CSV_LIBRARY csv REQUIRED)
find_package(LibXml2 REQUIRED)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
tributary_folder(model files USES model_catalog PRIVATE ${CSV_LIBRARY} LibXml2::LibXml2 PkgConfig::ZIP)
# It is loaded when it is needed, by the name of the file that these headers belong to.
find_library(XLSX_LIBRARY xlsxwriter REQUIRED)
file(REAL_PATH ${XLSX_LIBRARY} xlsx_file)
cmake_path(GET xlsx_file FILENAME xlsx_file)
set_source_files_properties(files/sheet_writer.cpp PROPERTIES COMPILE_DEFINITIONS TRIBUTARY_XLSX_LIBRARY="${xlsx_file}")

pkg_check_modules(LZ4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
tributary_folder(model store USES model_catalog PRIVATE SQLite::SQLite3 PkgConfig::LZ4 PkgConfig::XXHASH)

find_package(tsl-robin-map REQUIRED)
tributary_folder(model providers USES model_store model_files PRIVATE SQLite::SQLite3 tsl::robin_map)

tributary_folder(model flow USES model_files model_providers PRIVATE SQLite::SQLite3 PkgConfig::XXHASH tsl::robin_map)

tributary_folder(model query USES model_providers PRIVATE PkgConfig::XXHASH tsl::robin_map)

tributary_folder(model lineage USES model_files PRIVATE LibXml2::LibXml2)

# Only the layout process needs Graphviz.
pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libgvc libcgraph)
add_library(model_graphviz STATIC lineage/graphviz/layout_process.cpp)
target_link_libraries(model_graphviz PRIVATE Qt6::Core PkgConfig::GRAPHVIZ)

tributary_folder(model project USES model_flow model_query model_lineage)
file(GLOB example_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/example/*)
qt_add_resources(model_project example PREFIX /example BASE ${PROJECT_SOURCE_DIR}/resources/example
    FILES ${example_files})
