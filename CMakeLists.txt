cmake_minimum_required(VERSION 3.25)
project(Parlour VERSION 0.1.0 LANGUAGES CXX)
set(PARLOUR_RELEASE_DATE 2026-12-25)

option(PARLOUR_TESTS "Build the tests and the trainers" OFF)

include(cmake/Compiler.cmake)
include(cmake/Layer.cmake)

find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Widgets Svg WebSockets)
include(cmake/Translations.cmake)

add_subdirectory(src)

if(PARLOUR_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tools)
    add_subdirectory(bench)
endif()
