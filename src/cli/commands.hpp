#pragma once

#include "cli/arguments.hpp"

// One file each. They return the exit status, or throw base::Failure.
namespace cli {

int listCommand(const Arguments& arguments);
int checkCommand(const Arguments& arguments);
int renderCommand(const Arguments& arguments);
int analyzeCommand(const Arguments& arguments);
int inspectCommand(const Arguments& arguments);
int glslCommand(const Arguments& arguments);
int gradeCommand(const Arguments& arguments);
int infoCommand(const Arguments& arguments);

} // namespace cli
