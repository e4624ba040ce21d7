include(${PROJECT_SOURCE_DIR}/cmake/Programs.cmake)

# What parlour-cli cannot measure. Each becomes build/release/bench/FOLDER.
parlour_programs(${CMAKE_CURRENT_SOURCE_DIR}/programs)

# These time the real window.
target_link_libraries(frame_speed PRIVATE parlour_desktop)
target_link_libraries(history_speed PRIVATE parlour_desktop)
