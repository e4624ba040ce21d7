# The public library: one archive of the toolkit-free layers, one header, and a CMake package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(parlour_library STATIC)
foreach(layer core search scene table games formats api)
    target_sources(parlour_library PRIVATE $<TARGET_OBJECTS:parlour_${layer}>)
    add_dependencies(parlour_library parlour_${layer})
endforeach()
set_target_properties(parlour_library PROPERTIES OUTPUT_NAME parlour EXPORT_NAME parlour
                                                 LINKER_LANGUAGE CXX)
target_compile_features(parlour_library INTERFACE cxx_std_20)
target_link_libraries(parlour_library PRIVATE fmt::fmt hwy::hwy Threads::Threads)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Parlour)
install(TARGETS parlour_library EXPORT ParlourTargets COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES src/api/api.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/parlour COMPONENT library)
install(EXPORT ParlourTargets NAMESPACE Parlour:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(ParlourConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/ParlourConfig.cmake ${PROJECT_BINARY_DIR}/ParlourConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)
