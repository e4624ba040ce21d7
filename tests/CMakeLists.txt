find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the libraries, so unoptimised test code builds faster at no cost.
add_compile_options(-O0 -UNDEBUG)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE PARLOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC parlour_games GTest::gmock)

# parlour_tests(<folder> <library>...) makes one program of the tests in tests/<folder>.
function(parlour_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         NO_PRETTY_VALUES PROPERTIES LABELS ${folder} TIMEOUT 300)
endfunction()

parlour_tests(architecture GTest::gmock_main)
parlour_tests(search GTest::gmock_main)
parlour_tests(games parlour_formats GTest::gmock_main)
parlour_tests(cli parlour_cli nlohmann_json::nlohmann_json GTest::gmock_main)
target_compile_definitions(cli_tests PRIVATE PARLOUR_CLI="$<TARGET_FILE:parlour-cli>")
add_dependencies(cli_tests parlour-cli)
