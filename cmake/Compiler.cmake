set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Sizes and indices are plain ints throughout, and designated initialisers may leave fields out.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers -fno-semantic-interposition)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 warns falsely about "text" + std::string (GCC bug 105329).
    add_compile_options(-Wno-restrict)
    # It takes a source that a unit includes for a header.
    add_compile_options(-Wno-subobject-linkage)
else()
    # Otherwise ccache cannot reuse a precompiled header.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
    # clang 19 warns about what libstdc++ 12 itself calls in std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, every checkout shares one cache. The sloppiness is what ccache needs
    # to work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
                                        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# parlour_precompile(<target> [<header>...])
# Parses the common standard headers, and those given, once for the whole target.
function(parlour_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <bitset> <chrono> <cmath> <functional> <map> <memory> <numeric>
        <optional> <span> <stop_token> <string> <variant> <vector> ${ARGN})
endfunction()
