find_program(LRELEASE NAMES lrelease-qt6 lrelease REQUIRED NAMES_PER_DIR
             HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})

# parlour_translations(<target>)
# Compiles translations/*.ts into <target>, as resources that nothing reads until they are needed.
function(parlour_translations target)
    file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    foreach(catalogue IN LISTS catalogues)
        get_filename_component(name ${catalogue} NAME_WE)
        set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${output} DEPENDS ${catalogue} VERBATIM
                           COMMAND ${LRELEASE} -silent -nounfinished ${catalogue} -qm ${output})
        set_source_files_properties(${output} PROPERTIES QT_RESOURCE_ALIAS ${name}.qm)
        list(APPEND files ${output})
    endforeach()
    # Any of them lists the English patterns, for desktop/language/recognition.cpp.
    list(GET catalogues 0 listing)
    set_source_files_properties(${listing} PROPERTIES QT_RESOURCE_ALIAS patterns.ts)
    qt_add_resources(${target} translations PREFIX /translations FILES ${files} ${listing})
endfunction()
