cmake_minimum_required(VERSION 3.20)
project(PlayReversi LANGUAGES CXX)

find_package(Parlour 0.1 REQUIRED)
add_executable(play_reversi main.cpp)
target_link_libraries(play_reversi PRIVATE Parlour::parlour)
