#pragma once

#include "glsl/lexer.hpp"

#include <imgui.h>

namespace ui {

ImU32 colorOf(const glsl::Lexeme& lexeme, bool followsHash);

} // namespace ui
