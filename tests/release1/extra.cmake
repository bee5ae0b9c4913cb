find_package(PNG REQUIRED)
target_sources(${target} PRIVATE commands/readers.cpp)
target_link_libraries(${target} PRIVATE ui PNG::PNG OpenEXR::OpenEXR)
