#pragma once

#include "course/lessons.hpp"
#include "stored/toml_reader.hpp"

// The kinds of value that a lesson file holds. Every complaint is located.
namespace course {

using Names = std::vector<std::string>;

// Refuses any other key, suggesting the nearest: a misspelt one would otherwise do nothing, silently.
void allowKeys(const toml::table& table, const Names& keys);
// The node of a key that must be there.
const toml::node& requiredNode(const toml::table& table, std::string_view key);
const toml::table& asTable(const toml::node& node, std::string_view key);
// Empty if the key is absent.
std::string choiceOf(const toml::table& table, std::string_view key, const Names& choices);
double numberOf(const toml::table& table, std::string_view key, double fallback, double lowest = -1e9,
                double highest = 1e9);
// False if the key is absent.
bool truthOf(const toml::table& table, std::string_view key);
// `key = "English"`, or `key.en` and `key.zh`.
Text requiredText(const toml::table& table, std::string_view key);
Text optionalText(const toml::table& table, std::string_view key);
// FILE:LINE
std::string placeOf(const toml::node& node);

} // namespace course
