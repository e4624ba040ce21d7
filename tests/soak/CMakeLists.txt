# Unlike other tests, this one spends much of its time in its own code.
add_compile_options(-O2)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
parlour_units(units ${sources})
add_executable(soak ${units} ../support/random_play.cpp ../support/soundness.cpp)
target_include_directories(soak PRIVATE .)
target_link_libraries(soak PRIVATE long_run parlour_formats)

add_test(NAME Soak.EveryGame COMMAND soak --games 60)
add_test(NAME Soak.FindsALeak COMMAND soak --game reversi --games 100 --sabotage leak)
add_test(NAME Soak.FindsAHang COMMAND soak --game reversi --patience 1 --sabotage hang)
set_tests_properties(Soak.FindsALeak PROPERTIES PASS_REGULAR_EXPRESSION "FAILED: memory grew"
                     SKIP_REGULAR_EXPRESSION "Memory is not measured")
set_tests_properties(Soak.FindsAHang PROPERTIES PASS_REGULAR_EXPRESSION
                     "FAILED: a hang\n  again: soak --seed 1 --game reversi --first 0 --games 1")
set_tests_properties(Soak.EveryGame Soak.FindsALeak Soak.FindsAHang PROPERTIES LABELS soak)
