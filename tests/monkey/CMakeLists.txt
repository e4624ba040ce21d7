add_compile_options(-O1)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
parlour_units(units ${sources})
add_executable(monkey ${units})
target_include_directories(monkey PRIVATE .)
target_link_libraries(monkey PRIVATE long_run parlour_desktop Qt6::Test ${CMAKE_DL_LIBS})

add_test(NAME Monkey.RandomInputs COMMAND monkey --inputs 1500)
add_test(NAME Monkey.FindsFaults COMMAND monkey --inputs 100 --sabotage litter)
set_tests_properties(Monkey.FindsFaults PROPERTIES PASS_REGULAR_EXPRESSION
                     "FAILED: Qt warns: litter.*FAILED: the count of objects grew")
set_tests_properties(Monkey.RandomInputs Monkey.FindsFaults PROPERTIES LABELS monkey)
