include(${PROJECT_SOURCE_DIR}/cmake/Programs.cmake)

# Each program becomes build/release/tools/FOLDER. Those in training/ make the weights and books.
parlour_programs(${CMAKE_CURRENT_SOURCE_DIR})
parlour_programs(${CMAKE_CURRENT_SOURCE_DIR}/training)

# It draws diagrams as the window's help does.
target_link_libraries(game_pages PRIVATE parlour_desktop)
