include("${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")

add_library(fbmlab_options INTERFACE)
target_include_directories(fbmlab_options INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(fbmlab_options INTERFACE -Wall -Wextra -Wpedantic -Werror -Wno-missing-field-initializers
                                                -Wno-dangling-reference -pthread)
target_link_options(fbmlab_options INTERFACE -pthread -Wl,--as-needed)
target_link_libraries(fbmlab_options INTERFACE glm)

# add_module(FOLDER USES modules... LIBRARIES libraries...): one target a folder.
function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC fbmlab_options ${module_USES} PRIVATE ${module_LIBRARIES})
endfunction()

add_module(base)
add_module(platform USES base LIBRARIES OpenGL::EGL glfw Fontconfig::Fontconfig Freetype::Freetype "${X11_LIBRARY}"
                                         ${CMAKE_DL_LIBS})
# Xlib's macros have everyday names.
set_source_files_properties(platform/input_method.cpp platform/keyboard.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_module(glsl USES base)
# In so large a unit, GCC would stop inlining before it came to the comparisons of tokens.
target_compile_options(glsl PRIVATE $<$<CONFIG:Release>:--param=inline-unit-growth=150>)
add_module(stored USES glsl nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
add_module(reference USES stored)
add_module(text USES reference)
add_module(explain USES reference LIBRARIES glslang::glslang glslang::glslang-default-resource-limits)
target_compile_options(explain PRIVATE -fno-sanitize=vptr) # glslang has no RTTI
add_module(dialects USES explain)
add_module(i18n USES stored)
add_module(image USES platform LIBRARIES stb zlib-ng::zlib OpenEXR::OpenEXR "${EXIF_LIBRARY}")
target_compile_options(image PRIVATE $<$<CONFIG:Release>:-O3>) # its pixel loops are not vectorised below that
add_module(terrain USES image)
target_compile_options(terrain PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno)
add_module(render USES explain terrain LIBRARIES glad::glad)
add_module(worker USES render)
add_module(jobs USES worker)
add_module(analysis USES render LIBRARIES Eigen3::Eigen)
add_module(exports USES render dialects i18n)
add_module(sketch USES exports text)
add_module(course USES analysis sketch i18n)
add_module(cli USES course worker LIBRARIES CLI11::CLI11)
target_compile_definitions(cli PRIVATE FBMLAB_VERSION="${PROJECT_VERSION}")

add_module(ui USES course imgui::imgui LIBRARIES implot::implot)
target_compile_definitions(ui PUBLIC IMGUI_DEFINE_MATH_OPERATORS)
add_module(studio USES cli jobs ui LIBRARIES glfw implot::implot)

# These mostly wait on the driver, and so the first build is shorter. Not -O0: the linker would give its copies of the
# standard library's templates to every module.
foreach(module platform stored reference explain dialects i18n render jobs exports sketch course cli ui studio)
  target_compile_options(${module} PRIVATE -Og)
endforeach()

add_executable(fbmlab main.cpp)
target_link_libraries(fbmlab PRIVATE studio)
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH tools)
add_custom_command(TARGET fbmlab POST_BUILD VERBATIM
                   COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:fbmlab>" "-DENVIRONMENT=${tools}/.."
                           -P "${PROJECT_SOURCE_DIR}/cmake/LinkLibraries.cmake")

file(GLOB_RECURSE own_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/shaders/*" "${PROJECT_SOURCE_DIR}/assets/*")
foreach(name ${own_files})
  list(APPEND embedded "${name}" "${PROJECT_SOURCE_DIR}/${name}")
endforeach()
foreach(font Roboto-Regular Roboto-Medium SourceCodePro-Medium)
  list(APPEND embedded "fonts/${font}.ttf" "${FONT_FOLDER}/${font}.ttf")
endforeach()
embed_files(base ${embedded})
