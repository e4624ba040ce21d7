# The targets serve two programs: libFuzzer's, and a test that replays what it has found.
file(GLOB sources CONFIGURE_DEPENDS *.cpp targets/*.cpp)
parlour_units(units ${sources})
add_library(fuzz_targets STATIC ${units})
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests
                                               ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzz_targets PUBLIC parlour_net)

# An ordinary build only compiles this, so that it cannot go stale.
add_library(fuzzer OBJECT fuzzer/main.cpp fuzzer/mutator.cpp)
target_link_libraries(fuzzer PUBLIC fuzz_targets)

if(PARLOUR_FUZZ)
    target_sources(fuzz_targets PRIVATE ../support/random_play.cpp ../support/soundness.cpp)
    # Their own coverage is of no interest.
    target_compile_options(fuzzer PRIVATE -fno-sanitize=fuzzer-no-link)
    add_executable(parlour-fuzz)
    target_link_libraries(parlour-fuzz PRIVATE fuzzer)
    target_link_options(parlour-fuzz PRIVATE -fsanitize=fuzzer)
else()
    target_link_libraries(fuzz_targets PUBLIC test_support)
    parlour_tests(replay fuzz_targets GTest::gmock_main)
endif()
