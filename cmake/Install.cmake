# The install component "programs". Their art, help and data are built in, so they run anywhere.
include(GNUInstallDirs)

block()
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
    set(packaging ${PROJECT_SOURCE_DIR}/packaging)
    set(share ${CMAKE_INSTALL_DATADIR})

    foreach(program parlour parlour-cli)
        target_link_options(${program} PRIVATE LINKER:-z,relro,-z,now)
        install(TARGETS ${program})
        install(FILES ${packaging}/completion/parlour.bash
                DESTINATION ${share}/bash-completion/completions RENAME ${program})
        install(FILES ${packaging}/completion/parlour.fish
                DESTINATION ${share}/fish/vendor_completions.d RENAME ${program}.fish)

        # Written from the program's help as it is installed, so that it cannot be out of date.
        set(page ${PROJECT_BINARY_DIR}/packaging/${program}.6)
        install(CODE "
            execute_process(
                COMMAND [[${packaging}/man/write-page]] [[${packaging}/man/${program}.6.in]]
                        [[$<TARGET_FILE_DIR:${program}>]] ${PARLOUR_RELEASE_DATE}
                OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
            file(CONFIGURE OUTPUT [[${page}]] CONTENT [[@text@]] @ONLY)")
        install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    endforeach()

    install(FILES ${packaging}/completion/parlour.zsh
            DESTINATION ${share}/zsh/site-functions RENAME _parlour)
    install(PROGRAMS ${packaging}/completion/complete DESTINATION ${share}/parlour)
    install(FILES ${packaging}/read-help.awk DESTINATION ${share}/parlour)

    install(FILES ${packaging}/parlour.desktop DESTINATION ${share}/applications)
    install(FILES ${packaging}/mime.xml DESTINATION ${share}/mime/packages RENAME parlour.xml)
    install(FILES ${PROJECT_SOURCE_DIR}/src/desktop/look/parlour.svg
            DESTINATION ${share}/icons/hicolor/scalable/apps)
    file(GLOB icons CONFIGURE_DEPENDS ${packaging}/icons/*.png)
    foreach(icon IN LISTS icons)
        cmake_path(GET icon STEM size)
        install(FILES ${icon} DESTINATION ${share}/icons/hicolor/${size}x${size}/apps
                RENAME parlour.png)
    endforeach()

    # AppStream wants a domain, and Parlour owns none: this one is reserved.
    set(app_id example.parlour.parlour)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${packaging}/parlour.desktop)
    file(STRINGS ${packaging}/parlour.desktop entry REGEX ^MimeType=)
    string(REGEX MATCHALL "[a-z]+/[a-z-]+" media_types "${entry}")
    list(TRANSFORM media_types REPLACE ".+" "    <mediatype>\\0</mediatype>")
    list(JOIN media_types "\n" media_types)
    configure_file(${packaging}/metainfo.xml.in packaging/${app_id}.metainfo.xml @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/packaging/${app_id}.metainfo.xml
            DESTINATION ${share}/metainfo)
endblock()
