cmake_minimum_required(VERSION 3.28)
project(fbmlab VERSION 2.0.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Both fall apart in a path with spaces: the flags from pkg-config, and the linker's list of what it read.
set(CMAKE_DISABLE_FIND_PACKAGE_PkgConfig ON)
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
# Most of a small file's time goes on the standard library's templates, so files are compiled together. Two in one
# folder therefore cannot have a private name in common.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 26)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_subdirectory(third_party)
add_subdirectory(src)
# ./run installs the tests' libraries only when they are needed. The glob notices that it has.
enable_testing()
file(GLOB test_libraries CONFIGURE_DEPENDS .env/installed-tests)
find_package(GTest CONFIG QUIET)
if(GTest_FOUND)
  add_subdirectory(tests)
endif()
include(cmake/Install.cmake)
