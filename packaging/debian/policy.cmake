# Script for CPack: adds to each staged component what Debian's policy asks of a package.
cmake_minimum_required(VERSION 3.25)

function(compress file)
    execute_process(COMMAND gzip -9n ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

execute_process(COMMAND date --utc --rfc-email --date ${CPACK_PARLOUR_RELEASE_DATE}
                OUTPUT_VARIABLE date OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER ${component} upper)
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
    set(doc ${share}/doc/${CPACK_DEBIAN_${upper}_PACKAGE_NAME})
    configure_file(${CMAKE_CURRENT_LIST_DIR}/../../LICENSE ${doc}/copyright
                   COPYONLY NO_SOURCE_PERMISSIONS)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${doc}/changelog
                   @ONLY NO_SOURCE_PERMISSIONS)
    file(GLOB pages ${share}/man/*/*)
    foreach(file IN LISTS pages ITEMS ${doc}/changelog)
        compress(${file})
    endforeach()

    # Debian's zsh looks in site-functions only under /usr/local.
    if(EXISTS ${share}/zsh)
        file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
    endif()
endforeach()
