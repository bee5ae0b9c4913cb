# embed_files(TARGET NAME FILE [NAME FILE ...]) adds base::allResources() to TARGET.
# The assembler reads the files itself, which is far quicker than compiling them as arrays.
function(embed_files target)
  set(assembly "")
  set(declarations "")
  set(entries "")
  set(files "")
  set(index 0)
  while(ARGN)
    list(POP_FRONT ARGN name file)
    set(symbol "fbmlab_resource${index}")
    string(APPEND assembly "${symbol}: .incbin \"${file}\"\n${symbol}_end:\n")
    string(APPEND declarations "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND files "${file}")
    math(EXPR index "${index} + 1")
  endwhile()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "base/resources.hpp"
asm(R"embed(.pushsection .rodata
@assembly@.popsection
)embed");
@declarations@
std::span<const base::Resource> base::allResources() {
    static const Resource all[] = {
@entries@    };
    return all;
}
]])
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${files}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE "${source}")
endfunction()
