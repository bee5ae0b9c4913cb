#pragma once

#include "course/lessons.hpp"
#include "stored/toml_reader.hpp"

namespace course {

// One [[step.exercise.check]]. Throws base::LocatedFailure.
Check readCheck(const toml::table& table);

} // namespace course
