#pragma once

#include "dialects/tree.hpp"

namespace dialects {

// Gives each global variable and each struct a declaration of its own, and drops the semicolons that end none.
void separateGlobals(Code& code);

// Drops every function, overload, global and struct that the words of `caller` do not lead to.
void dropUnused(Code& code, const Externals& externals, std::string_view caller);

} // namespace dialects
