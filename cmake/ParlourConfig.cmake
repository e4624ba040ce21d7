# What find_package(Parlour) reads. It gives the target Parlour::parlour.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/ParlourTargets.cmake)
