#include "stored/toml_reader.hpp"

#include <algorithm>
#include <array>

namespace stored {
namespace {

[[noreturn]] void failIn(const toml::source_region& source, const base::Message& message) {
    throw base::LocatedFailure(base::located(
        base::format("{}:{}", source.path ? *source.path : "", std::max<unsigned>(source.begin.line, 1)), message));
}

std::string valueText(const toml::node& node) {
    if (const auto* text = node.as_string())
        return text->get();
    if (const auto* truth = node.as_boolean())
        return truth->get() ? "true" : "false";
    if (const auto number = node.value<double>())
        return base::formatNumber(*number);
    if (!node.is_array())
        failAt(node, base::message("a value is a number, true or false, a list of numbers, or a name in quotes"));
    std::vector<std::string> parts;
    for (const toml::node& part : *node.as_array())
        parts.push_back(valueText(part));
    return base::join(parts, ",");
}

} // namespace

toml::table parseToml(std::string_view text, const std::string& name) {
    try {
        return toml::parse(text, std::string_view(name));
    } catch (const toml::parse_error& error) {
        const auto lines = base::split(text, '\n');
        const std::string_view line = lines[std::clamp<std::size_t>(error.source().begin.line, 1, lines.size()) - 1];
        const std::string_view unquoted = line.substr(0, line.find_first_of("\"'"));
        if (std::ranges::any_of(std::array{"“", "‘", "＝", "【", "，"},
                                [&](const char* mark) { return unquoted.contains(mark); }))
            failIn(
                error.source(),
                base::message(
                    "this line has full-width or curly punctuation; type straight quotes, and the other marks in English"));
        failIn(error.source(), base::Message::verbatim(std::string(error.description())));
    }
}

void failAt(const toml::node& node, const base::Message& message) {
    failIn(node.source(), message);
}

std::string requiredString(const toml::table& table, std::string_view key) {
    if (!table.contains(key))
        failAt(table, base::message("'{}' is missing", key));
    return optionalString(table, key);
}

std::string optionalString(const toml::table& table, std::string_view key) {
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_string())
        failAt(*node, base::message("'{}' must be text in quotes", key));
    return node == nullptr ? "" : node->as_string()->get();
}

std::vector<const toml::table*> tablesOf(const toml::table& table, std::string_view key) {
    std::vector<const toml::table*> tables;
    const toml::node* node = table.get(key);
    if (node == nullptr)
        return tables;
    if (!node->is_array_of_tables())
        failAt(*node, base::message("'{}' must be written in double brackets", key));
    for (const toml::node& element : *node->as_array())
        tables.push_back(element.as_table());
    return tables;
}

std::vector<std::pair<std::string, std::string>> assignmentsOf(const toml::table& table, std::string_view key) {
    std::vector<std::pair<std::string, std::string>> assignments;
    const toml::node* node = table.get(key);
    if (node == nullptr)
        return assignments;
    if (!node->is_table())
        failAt(*node, base::message("'{}' must be a table, such as {{ u_gain = 0.5 }}", key));
    for (const auto& [name, value] : *node->as_table())
        assignments.emplace_back(name.str(), valueText(value));
    return assignments;
}

} // namespace stored
