#include "course/lesson_fields.hpp"

namespace course {
namespace {

// Chinese characters and their punctuation take no space between them.
bool isWide(std::string_view text) {
    return base::firstCharacter(text).code >= 0x2E80;
}

std::string_view lastCharacter(std::string_view text) {
    std::size_t first = text.size() - 1;
    while (first > 0 && (text[first] & 0xC0) == 0x80)
        --first;
    return text.substr(first);
}

// Undoes the author's line wrapping, since the panel wraps to its own width.
std::string unwrapped(std::string_view text) {
    std::string result;
    bool newParagraph = false;
    bool inListing = false;
    for (const std::string_view rawLine : base::split(text, '\n')) {
        const std::string_view line = base::trim(rawLine);
        const bool isFence = line.starts_with("```");
        if (isFence || inListing) {
            result += inListing ? "\n" : result.empty() ? "" : "\n\n";
            result += isFence ? "```" : rawLine.substr(0, rawLine.find_last_not_of(" \t\r") + 1);
            inListing = inListing != isFence;
            newParagraph = true;
            continue;
        }
        if (line.empty()) {
            newParagraph = true;
            continue;
        }
        if (!result.empty())
            result += newParagraph ? "\n\n" : isWide(lastCharacter(result)) && isWide(line) ? "" : " ";
        result += line;
        newParagraph = false;
    }
    return result;
}

} // namespace

void allowKeys(const toml::table& table, const Names& keys) {
    for (const auto& [key, node] : table)
        if (!std::ranges::contains(keys, key.str()))
            stored::failAt(node, base::message("'{}' does not belong here; did you mean '{}'?", key.str(),
                                               base::nearestName(key.str(), keys)));
}

const toml::node& requiredNode(const toml::table& table, std::string_view key) {
    const toml::node* node = table.get(key);
    if (node == nullptr)
        stored::failAt(table, base::message("'{}' is missing", key));
    return *node;
}

const toml::table& asTable(const toml::node& node, std::string_view key) {
    if (!node.is_table())
        stored::failAt(node, base::message("'{}' must be a table", key));
    return *node.as_table();
}

std::string choiceOf(const toml::table& table, std::string_view key, const Names& choices) {
    std::string choice = stored::optionalString(table, key);
    if (table.contains(key) && !std::ranges::contains(choices, choice))
        stored::failAt(*table.get(key), base::message("there is no {} '{}'; did you mean '{}'?", key, choice,
                                                      base::nearestName(choice, choices)));
    return choice;
}

double numberOf(const toml::table& table, std::string_view key, double fallback, double lowest, double highest) {
    const toml::node* node = table.get(key);
    if (node == nullptr)
        return fallback;
    const auto number = node->is_number() ? node->value<double>() : std::nullopt;
    if (!number || !(*number >= lowest && *number <= highest))
        stored::failAt(*node, base::message("'{}' must be a number from {} to {}", key, base::formatNumber(lowest),
                                            base::formatNumber(highest)));
    return *number;
}

bool truthOf(const toml::table& table, std::string_view key) {
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_boolean())
        stored::failAt(*node, base::message("'{}' must be true or false", key));
    return node != nullptr && node->as_boolean()->get();
}

Text requiredText(const toml::table& table, std::string_view key) {
    const toml::node& node = requiredNode(table, key);
    Text text;
    if (const toml::table* languages = node.as_table()) {
        allowKeys(*languages, {"en", "zh"});
        text = {unwrapped(stored::requiredString(
                    *languages, languages->contains("zh") && !languages->contains("en") ? "zh" : "en")),
                unwrapped(stored::optionalString(*languages, "zh"))};
    } else {
        text.en = unwrapped(stored::requiredString(table, key));
    }
    if (text.en.empty())
        stored::failAt(node, base::message("'{}' is empty", key));
    return text;
}

Text optionalText(const toml::table& table, std::string_view key) {
    return table.contains(key) ? requiredText(table, key) : Text{};
}

std::string placeOf(const toml::node& node) {
    return base::format("{}:{}", *node.source().path, node.source().begin.line);
}

} // namespace course
