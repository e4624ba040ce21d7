# These need a unit to themselves. Highway compiles a file once for each kind of processor.
set_source_files_properties(core/version.cpp games/four_in_a_row/solver/survey.cpp
                            games/gomoku/engine/evaluator.cpp games/reversi/engine/kernels.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(core/version.cpp PROPERTIES COMPILE_DEFINITIONS
    "PARLOUR_VERSION=\"${PROJECT_VERSION}\";PARLOUR_RELEASE_DATE=\"${PARLOUR_RELEASE_DATE}\"")

# A layer may use only those above it. tests/architecture checks every #include against this order.
parlour_layer(core PUBLIC fmt::fmt)
parlour_layer(search PUBLIC parlour_core)
parlour_layer(scene PUBLIC parlour_core)
parlour_layer(table PUBLIC parlour_search)
parlour_layer(games PUBLIC parlour_table parlour_scene PRIVATE hwy::hwy)
parlour_precompile(parlour_games)
parlour_embed(parlour_games ${CMAKE_CURRENT_SOURCE_DIR}/games *.svg *.md *.txt *.bin)

# Rules and searches need full optimisation. Views and front ends do not, and build faster without.
set(light_optimisation $<$<CONFIG:Release>:-O1>)
get_target_property(views parlour_games SOURCES)
list(FILTER views INCLUDE REGEX "/view[^/]*\\.cpp$")
# When an Item is moved, g++ 12 warns falsely about the looks that it does not hold.
set_source_files_properties(${views} PROPERTIES COMPILE_OPTIONS
    "${light_optimisation};$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>")

parlour_layer(coach PUBLIC parlour_games)
parlour_layer(formats PUBLIC parlour_games PRIVATE nlohmann_json::nlohmann_json)
parlour_layer(api PRIVATE parlour_formats nlohmann_json::nlohmann_json)

# Only the layers below may use Qt or open a file.
if(NOT PARLOUR_PROGRAMS)
    return()
endif()
parlour_layer(store PUBLIC parlour_formats parlour_coach
              PRIVATE Qt6::Core SQLite::SQLite3 nlohmann_json::nlohmann_json Threads::Threads)

parlour_layer(engines PUBLIC parlour_store PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
parlour_precompile(parlour_engines <filesystem> <istream>)
target_compile_options(parlour_engines PRIVATE ${light_optimisation})

parlour_layer(net PUBLIC parlour_engines Qt6::Core nlohmann_json::nlohmann_json
              PRIVATE Qt6::WebSockets)
target_compile_options(parlour_net PRIVATE ${light_optimisation})

parlour_layer(cli PUBLIC parlour_net
              PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
parlour_precompile(parlour_cli <filesystem> <ostream>)
target_compile_options(parlour_cli PRIVATE ${light_optimisation})
add_executable(parlour-cli cli/main.cpp)
target_link_libraries(parlour-cli PRIVATE parlour_cli)

parlour_layer(desktop PUBLIC parlour_net Qt6::Widgets PRIVATE Qt6::DBus Qt6::Svg SDL2::SDL2)
parlour_precompile(parlour_desktop <QApplication> <QBoxLayout> <QDialog> <QKeyEvent> <QLabel>
                                   <QPainter> <QPushButton> <QTimer>)
target_compile_options(parlour_desktop PRIVATE ${light_optimisation})
set_target_properties(parlour_desktop PROPERTIES AUTOMOC ON)
file(GLOB look_files CONFIGURE_DEPENDS desktop/look/*.svg desktop/look/*.qss)
qt_add_resources(parlour_desktop look PREFIX / BASE desktop FILES ${look_files})
parlour_translations(parlour_desktop)
add_executable(parlour desktop/main.cpp)
target_link_libraries(parlour PRIVATE parlour_desktop)
