find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the libraries, so unoptimised test code builds faster at no cost.
add_compile_options(-O0 -UNDEBUG)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
parlour_units(support_units ${support_sources})
add_library(test_support STATIC ${support_units})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE PARLOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC parlour_coach GTest::gmock)

# parlour_tests(<folder> <library>...) makes one program of the tests in tests/<folder>.
function(parlour_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    parlour_units(units ${sources})
    add_executable(${folder}_tests ${units})
    set_target_properties(${folder}_tests PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         NO_PRETTY_VALUES PROPERTIES LABELS ${folder})
endfunction()

parlour_tests(architecture GTest::gmock_main)
add_test(NAME Layers.TheViewHoldsNoGameData
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/architecture/holdings_test.py)
set_tests_properties(Layers.TheViewHoldsNoGameData PROPERTIES LABELS architecture
                     ENVIRONMENT PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/design)
parlour_tests(core GTest::gmock_main)
parlour_tests(search GTest::gmock_main)
parlour_tests(scene GTest::gmock_main)
parlour_tests(table GTest::gmock_main)
parlour_tests(games parlour_formats nlohmann_json::nlohmann_json GTest::gmock_main)
parlour_precompile(games_tests <gmock/gmock.h>)
parlour_tests(coach parlour_formats GTest::gmock_main)
parlour_tests(formats parlour_formats GTest::gmock_main)
parlour_tests(api parlour_api Threads::Threads GTest::gmock_main)
add_test(NAME Library.PlaysOutsideTheTree
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/api/outside_test.sh ${PROJECT_BINARY_DIR}
                 -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                 "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS_RELEASE}")
set_tests_properties(Library.PlaysOutsideTheTree PROPERTIES LABELS api)
# That test builds it for real. This is for the compiler's warnings and the linter.
configure_file(../src/api/api.h include/parlour/api.h COPYONLY)
add_library(library_example OBJECT ../examples/library/main.cpp)
target_include_directories(library_example PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
add_subdirectory(support/long_run)
add_subdirectory(soak)

if(NOT PARLOUR_PROGRAMS)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Network Test)
parlour_tests(store parlour_store GTest::gmock_main)
parlour_tests(engines parlour_engines nlohmann_json::nlohmann_json GTest::gmock_main)
target_compile_definitions(engines_tests PRIVATE PARLOUR_CLI="$<TARGET_FILE:parlour-cli>")
add_dependencies(engines_tests parlour-cli)
parlour_tests(net parlour_net Qt6::Network Qt6::Test GTest::gmock_main)
add_test(NAME Network.RealProcesses
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/net/processes_test.py $<TARGET_FILE:parlour-cli>)
set_tests_properties(Network.RealProcesses PROPERTIES LABELS net)
add_subdirectory(fuzz)
parlour_tests(cli parlour_cli nlohmann_json::nlohmann_json GTest::gmock_main)
target_compile_definitions(cli_tests PRIVATE PARLOUR_CLI="$<TARGET_FILE:parlour-cli>")
add_dependencies(cli_tests parlour-cli)

add_test(NAME Translations.AreComplete
         COMMAND python3 -B ${PROJECT_SOURCE_DIR}/tools/translations/catalogues.py --check)
add_test(NAME Translations.Tool
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/translations/catalogues_test.py)
add_test(NAME Manual.GamePages COMMAND game_pages check ${PROJECT_SOURCE_DIR}/docs/games)
add_test(NAME Manual.Links COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/manual/links_test.py)

add_test(NAME Design.Diagrams
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/design/diagrams_test.py)

# The real window, in the tests' own process and off the screen.
parlour_tests(desktop parlour_desktop long_run Qt6::Network Qt6::Svg Qt6::Test SDL2::SDL2)
foreach(factor 1.5 2)
    add_test(NAME Scale.${factor} COMMAND desktop_tests --gtest_filter=Scale.*)
    set_tests_properties(Scale.${factor} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${factor}
                         LABELS desktop)
endforeach()

add_subdirectory(monkey)

# The real program, on an X server of its own.
parlour_tests(app parlour_store Qt6::Core GTest::gmock_main)
target_compile_definitions(app_tests PRIVATE PARLOUR_APP="$<TARGET_FILE:parlour>")
add_dependencies(app_tests parlour)
# Debian's own Python, since that is the one with pyatspi.
add_test(NAME App.ScreenReader COMMAND /usr/bin/python3 -B
         ${CMAKE_CURRENT_SOURCE_DIR}/app/screen_reader_test.py $<TARGET_FILE:parlour>)
set_tests_properties(App.ScreenReader PROPERTIES LABELS app)

add_test(NAME Install.Programs COMMAND python3 -B
         ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.py ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
set_tests_properties(Install.Programs PROPERTIES LABELS install)

add_subdirectory(reliability)
