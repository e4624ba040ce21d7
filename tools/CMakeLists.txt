include(${PROJECT_SOURCE_DIR}/cmake/Programs.cmake)

# Each program becomes build/release/tools/FOLDER. Those in training/ make the weights and books.
parlour_programs(${CMAKE_CURRENT_SOURCE_DIR})
parlour_programs(${CMAKE_CURRENT_SOURCE_DIR}/training)
