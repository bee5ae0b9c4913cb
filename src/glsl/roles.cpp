#include "glsl/roles.hpp"

#include "base/failure.hpp"

#include <algorithm>
#include <cctype>

namespace glsl {
namespace {

constexpr std::array members{&Roles::octaves, &Roles::scale, &Roles::gain, &Roles::lacunarity};

// For each role, the likeliest first.
constexpr std::array<std::string_view, 4> spellings{
    "octaves octave octs oct layers",
    "scale frequency freq",
    "gain persistence persistance",
    "lacunarity lacunar lac",
};

// Words that leave a name's meaning as it is. Any other, as in u_warp_octaves, makes it something else's.
constexpr std::string_view fillers = "u i f m n in num number of count max fbm noise fractal base initial start";

// uNumOctaves and U_NUM_OCTAVES both give "u_num_octaves".
std::string snakeCase(std::string_view name) {
    std::string words;
    const auto isUpper = [&](std::size_t i) { return std::isupper(static_cast<unsigned char>(name[i])) != 0; };
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (i > 0 && isUpper(i) && (!isUpper(i - 1) || (i + 1 < name.size() && !isUpper(i + 1) && name[i + 1] != '_')))
            words += '_';
        words += name[i];
    }
    return base::lowercase(words);
}

// Whether the name is the spelling among fillers. These may be run together with it, as in "numoctaves".
bool spells(std::string_view name, std::string_view spelling) {
    const std::string snake = snakeCase(name);
    const auto allowed = base::split(fillers, ' ');
    const auto isFiller = [&](std::string_view word) { return word.empty() || std::ranges::contains(allowed, word); };
    auto words = base::split(snake, '_');
    std::erase_if(words, isFiller);
    const std::size_t at = words.size() == 1 ? words[0].find(spelling) : std::string_view::npos;
    if (at == std::string_view::npos)
        return false;
    const std::string_view ending = words[0].substr(at + spelling.size());
    return isFiller(words[0].substr(0, at)) && (ending.empty() || ending == "count");
}

std::string likeliest(std::span<const Parameter> parameters, std::string_view roleSpellings) {
    for (const std::string_view spelling : base::split(roleSpellings, ' ')) {
        std::string shortest; // u_scale before u_noise_scale
        for (const Parameter& parameter : parameters)
            if (canTakeRole(parameter) && spells(parameter.name, spelling) &&
                (shortest.empty() || parameter.name.size() < shortest.size()))
                shortest = parameter.name;
        if (!shortest.empty())
            return shortest;
    }
    return {};
}

} // namespace

std::string& Roles::operator[](Role role) {
    return this->*members[static_cast<std::size_t>(role)];
}

const std::string& Roles::operator[](Role role) const {
    return this->*members[static_cast<std::size_t>(role)];
}

bool isSeed(const Parameter& parameter) {
    return canTakeRole(parameter) && base::lowercase(parameter.name).contains("seed");
}

bool canTakeRole(const Parameter& parameter) {
    const bool isNumber = parameter.type.scalar == Scalar::Float || parameter.type.isWhole();
    const bool isSwitch = parameter.widget == Widget::Checkbox || parameter.widget == Widget::Combobox;
    return isNumber && !isSwitch && parameter.type.size == 1;
}

Roles findRoles(std::span<const Parameter> parameters, const RoleChoices& choices) {
    Roles roles;
    for (std::size_t i = 0; i < members.size(); ++i)
        roles.*members[i] = likeliest(parameters, spellings[i]);
    for (const auto& [role, name] : choices) {
        const Parameter* chosen = findParameter(parameters, name);
        if (name.empty() || (chosen != nullptr && canTakeRole(*chosen)))
            roles[role] = name;
    }
    return roles;
}

void refuseUnworkable(const Values& values) {
    for (const auto& [name, value] : values) {
        if (name.ends_with("_octaves") && (value.scalar() < 1 || value.scalar() > 32))
            base::refuse("{} must be from 1 to 32", name);
        if ((name == "u_scale" || name == "u_lacunarity") && value.scalar() <= 0)
            base::refuse("{} must be above 0", name);
    }
}

} // namespace glsl
