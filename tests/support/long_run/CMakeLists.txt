# What the soak and the monkey share.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
parlour_units(units ${sources})
add_library(long_run STATIC ${units})
target_include_directories(long_run PUBLIC ${PROJECT_SOURCE_DIR}/tests PRIVATE .)
target_link_libraries(long_run PUBLIC parlour_core)
# The linker keeps the first copy of each template that it meets, so none may be unoptimised.
target_compile_options(long_run PRIVATE -O2)
# With a program's symbols exported, the watchdog can name the functions on its stack.
target_link_options(long_run INTERFACE -rdynamic)
