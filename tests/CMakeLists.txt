find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC cli)
target_compile_definitions(test_support PRIVATE FBMLAB_PROGRAM="$<TARGET_FILE:fbmlab>" FBMLAB_ROOT="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PRIVATE -Og)
set_source_files_properties(support/dropping.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # for Xlib's macros
add_dependencies(test_support fbmlab)

# One program a folder. A folder's own extra.cmake may add to its target, ${target}.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
list(TRANSFORM test_sources REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder ${folders})
  set(target ${folder}_tests)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE test_support GTest::gtest_main GTest::gmock rapidcheck_gtest)
  # Compiling them costs more than running them. The warning takes each file of a unity build for a header.
  target_compile_options(${target} PRIVATE -O0 -Wno-subobject-linkage)
  include(${folder}/extra.cmake OPTIONAL)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES TEST_PREFIX ${folder}.
                       PROPERTIES TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()

foreach(tool bench fuzz)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${tool}/CMakeLists.txt")
    add_subdirectory(${tool})
  endif()
endforeach()
