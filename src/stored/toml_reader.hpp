#pragma once

#include "base/failure.hpp"

// toml++ asserts on a table name that starts badly, such as `[=`, just before it would report the mistake properly.
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

// Reads fbmlab's TOML files. Every complaint starts FILE:LINE: error:.
namespace stored {

toml::table parseToml(std::string_view text, const std::string& name);
[[noreturn]] void failAt(const toml::node& node, const base::Message& message);

std::string requiredString(const toml::table& table, std::string_view key);
std::string optionalString(const toml::table& table, std::string_view key);
// The tables of `[[key]]`; none if it is absent.
std::vector<const toml::table*> tablesOf(const toml::table& table, std::string_view key);
// `key = { u_gain = 0.5, u_wind = [1, 0] }` as the NAME and VALUE that --set takes.
std::vector<std::pair<std::string, std::string>> assignmentsOf(const toml::table& table, std::string_view key);

} // namespace stored
