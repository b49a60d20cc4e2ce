# Everything that needs no screen. A folder uses only folders listed above it.
tributary_precompiled_header(model_header USES Qt6::Core)

tributary_folder(model base USES Qt6::Core Threads::Threads)

tributary_folder(model values USES model_base)

tributary_folder(model catalog USES model_values)

find_library(CSV_LIBRARY csv REQUIRED)
tributary_folder(model files USES model_catalog PRIVATE ${CSV_LIBRARY})

pkg_check_modules(LZ4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
tributary_folder(model store USES model_catalog PRIVATE SQLite::SQLite3 PkgConfig::LZ4 PkgConfig::XXHASH)

tributary_folder(model providers USES model_store PRIVATE SQLite::SQLite3)

tributary_folder(model flow USES model_files model_providers)

tributary_folder(model lineage USES model_files)

tributary_folder(model project USES model_flow model_lineage)
