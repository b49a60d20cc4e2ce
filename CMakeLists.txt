cmake_minimum_required(VERSION 3.25)
project(Tributary VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Svg Test LinguistTools)
find_package(SQLite3 3.40 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# Where gcc declines a precompiled header it reads the text instead, which is slower but no fault of the source.
add_compile_options(-Wall -Wextra -Werror -Wno-error=invalid-pch)
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

# A target that only holds a precompiled header, for other targets to reuse.
function(tributary_precompiled_header name)
    cmake_parse_arguments(ARG "" "" "HEADERS;USES" ${ARGN})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PUBLIC ${ARG_USES})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <array> <chrono> <functional> <map> <memory> <optional> <ranges> <set> <span> <stop_token> <string>
        <variant> <vector> <QCoreApplication> <QString> <QStringList> ${ARG_HEADERS})
endfunction()

# The static library `<prefix>_<folder>`, made of that folder's sources.
function(tributary_folder prefix folder)
    cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(target ${prefix}_${folder})
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${target} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    target_precompile_headers(${target} REUSE_FROM ${prefix}_header)
endfunction()

add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
