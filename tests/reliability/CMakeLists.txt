# Preloaded, it runs before any sanitizer has started.
add_library(faulty_disk MODULE faulty_disk.cpp)
target_compile_options(faulty_disk PRIVATE -fno-sanitize=all)
target_link_options(faulty_disk PRIVATE -fno-sanitize=all)
set_target_properties(faulty_disk PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_test(NAME Reliability.Kills
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/kills.py ${PROJECT_BINARY_DIR} 30)
set_tests_properties(Reliability.Kills PROPERTIES LABELS reliability)
foreach(front_end InTheTerminal InTheWindow)
    # Debian's own Python, since that is the one with pyatspi.
    add_test(NAME Reliability.Faults${front_end} COMMAND /usr/bin/python3 -B
             ${CMAKE_CURRENT_SOURCE_DIR}/faults_test.py ${PROJECT_BINARY_DIR} ${front_end})
    set_tests_properties(Reliability.Faults${front_end} PROPERTIES LABELS reliability)
endforeach()
