# Not part of `all`. Meant for the sanitize preset; docs/testing.md has the commands.
add_executable(fbmlab_fuzz EXCLUDE_FROM_ALL fuzz.cpp mutator.cpp)
target_link_libraries(fbmlab_fuzz PRIVATE explain text)
