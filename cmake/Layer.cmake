# parlour_layer(<folder> [PUBLIC <library>...] [PRIVATE <library>...])
# Makes the library parlour_<folder> from every source in src/<folder> but its main.cpp.
function(parlour_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    parlour_units(units ${sources})
    add_library(parlour_${folder} STATIC ${units})
    target_include_directories(parlour_${folder} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(parlour_${folder} ${ARGN})
endfunction()

# parlour_embed(<target> <folder> <glob>...)
# Builds the matching files into <target>, for games/assets.h to find by relative path.
function(parlour_embed target folder)
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_assets.cpp)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DROOT=${folder} "-DFILES=${files}" -DOUTPUT=${output}
                -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
        COMMENT "Embedding art, help and data"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
