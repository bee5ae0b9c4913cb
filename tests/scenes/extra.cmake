find_program(GLSLANG_VALIDATOR glslangValidator REQUIRED)
target_compile_definitions(${target} PRIVATE GLSLANG_VALIDATOR="${GLSLANG_VALIDATOR}")
# A second time, on the path that a GPU takes.
gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES TEST_PREFIX scenes.plain.
                     PROPERTIES TIMEOUT 600 ENVIRONMENT FBMLAB_WORKAROUNDS=off)
