#include "base/resources.hpp"
#include "glsl/lexer.hpp"
#include "i18n/translator.hpp"
#include "reference/definitions.hpp"
#include "sketch/workspace.hpp"
#include "stored/toml_reader.hpp"
#include "support/program.hpp"
#include "ui/prose.hpp"

#include <gmock/gmock.h>
#include <regex>

namespace {

using testing::ElementsAre;

struct Literal {
    std::string text;
    std::string call; // the function whose brackets it stands in
    bool isFirstArgument = false;
};

// C++ is near enough to GLSL for its lexer, once quotes that end no string are hidden.
// Neighbouring literals are joined.
std::vector<Literal> literalsIn(std::string_view source) {
    const std::string plain = base::replaceAll(base::replaceAll(source, "\\\"", "\a"), "'\"'", "0");
    std::vector<Literal> literals;
    std::vector<std::string_view> calls{""};
    glsl::Lexeme previous{};
    for (const glsl::Lexeme& lexeme : glsl::lex(plain)) {
        if (lexeme.kind == glsl::Kind::Space || lexeme.kind == glsl::Kind::Newline)
            continue;
        if (lexeme.kind == glsl::Kind::String && previous.kind != glsl::Kind::String)
            literals.push_back({{}, std::string(calls.back()), previous.text == "("});
        if (lexeme.kind == glsl::Kind::String)
            literals.back().text += base::replaceAll(
                base::replaceAll(lexeme.text.substr(1, lexeme.text.size() - 2), "\\n", "\n"), "\a", "\"");
        if (lexeme.text == "(")
            calls.push_back(previous.text);
        if (lexeme.text == ")" && calls.size() > 1)
            calls.pop_back();
        previous = lexeme;
    }
    return literals;
}

// Text for people starts with a capital or has two words in a row; ids and file names do neither.
bool isPhrase(const std::string& text) {
    static const std::regex phrase("^[A-Z][a-z]|[a-z]{2} [a-z]{2}");
    return std::regex_search(text, phrase) && !text.contains("//!");
}

// Whatever reaches the user as a failure, a diagnostic or a notice is a base::Message, and these calls make them all.
std::set<std::string> messagesIn(std::string_view source) {
    std::set<std::string> found;
    for (const Literal& literal : literalsIn(source)) {
        const bool takesId = literal.call == "message" || literal.call == "fail" || literal.call == "refuse";
        if ((takesId && literal.isFirstArgument) || ((takesId || literal.call == "verbatim") && isPhrase(literal.text)))
            found.insert(literal.text);
    }
    return found;
}

} // namespace

TEST(Chinese, TheSearchForMessagesFindsEachWayToMakeOne) {
    EXPECT_THAT(
        messagesIn(R"(base::fail("a {}" " b", f(1), "in words"); say(base::message("c")); refuse("d \"e\"", "x");
 Message::verbatim("not translated"); format("no message");)"),
        ElementsAre("a {} b", "c", "d \"e\"", "in words", "not translated"));
}

TEST(Chinese, CoversEveryMessageOfEveryModule) {
    const i18n::Translator chinese("zh");
    std::size_t count = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(support::projectRoot() / "src")) {
        if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp")
            continue;
        for (const std::string& id : messagesIn(base::readFile(file, 1 << 20))) {
            EXPECT_TRUE(chinese.knows(id)) << file.path().filename().string() << ": " << id;
            ++count;
        }
    }
    EXPECT_GT(count, 250U);
}

TEST(Chinese, CoversEveryPhraseOfTheInterface) {
    const i18n::Translator chinese("zh");
    const std::set<std::string> asTheyAre{"English", "Chinese"};
    std::set<std::string> phrases;
    for (const char* folder : {"src/ui", "src/studio"})
        for (const auto& file : std::filesystem::directory_iterator(support::projectRoot() / folder))
            for (const Literal& literal : literalsIn(base::readFile(file, 1 << 20)))
                if (isPhrase(literal.text) && !asTheyAre.contains(literal.text))
                    phrases.insert(literal.text);
    EXPECT_GT(phrases.size(), 200U);
    for (const std::string& english : phrases)
        EXPECT_TRUE(chinese.knows(english)) << english;
}

TEST(Chinese, CoversEverySceneAndItsControls) {
    const i18n::Translator chinese("zh");
    for (const sketch::Scene& scene : sketch::scenes()) {
        std::vector<std::string> phrases{scene.title, scene.summary};
        std::ranges::transform(scene.presets, std::back_inserter(phrases), &sketch::Preset::name);
        std::ranges::transform(scene.tweaks, std::back_inserter(phrases), &sketch::Tweak::name);
        sketch::Document document({scene.name, scene.name}, scene.source);
        document.compile();
        for (const glsl::Parameter& parameter : document.parameters()) {
            phrases.insert(phrases.end(), {parameter.label, parameter.help});
            phrases.insert(phrases.end(), parameter.choices.begin(), parameter.choices.end());
        }
        for (const std::string& phrase : phrases)
            EXPECT_TRUE(phrase.empty() || chinese.knows(phrase)) << scene.name << ": " << phrase;
    }
}

TEST(Chinese, CoversTheCommentsOfScenesAndTemplatesAndChangesNoCode) {
    const i18n::Translator chinese("zh");
    for (const char* folder : {"shaders/scenes/", "shaders/lib/", "assets/templates/"}) {
        for (const base::Resource& file :
             base::resourcesIn(folder, std::string_view(folder).contains("lib") ? ".glsl" : ".frag")) {
            const std::string translated = chinese.comments(file.bytes);
            const std::vector<glsl::Lexeme> before = glsl::lex(file.bytes);
            const std::vector<glsl::Lexeme> after = glsl::lex(translated);
            ASSERT_EQ(before.size(), after.size()) << file.name;
            for (std::size_t i = 0; i < before.size(); ++i)
                EXPECT_EQ(before[i].text != after[i].text, before[i].text.starts_with("// ")) << before[i].text;
        }
    }
}

TEST(Chinese, CoversTheLibrarysHelp) {
    const i18n::Translator chinese("zh");
    for (const reference::Definition& definition : reference::library())
        EXPECT_TRUE(definition.comment.empty() || chinese.knows(definition.comment)) << definition.comment;
}

TEST(Chinese, UsesTheUsualTerms) {
    const i18n::Translator tr("zh");
    EXPECT_THAT(
        (std::vector<std::string>{tr("Octaves"), tr("Lacunarity"), tr("Gain"), tr("Turbulence"), tr("Revert code")}),
        ElementsAre("层数", "空隙度", "增益", "湍流", "还原代码"));
}

TEST(Chinese, UsesEveryArgumentThatTheEnglishDoes) {
    const i18n::Translator chinese("zh");
    for (const base::Resource& file : base::resourcesIn("assets/translations/", ".toml")) {
        for (const auto& [id, translation] : stored::parseToml(file.bytes, std::string(file.name))) {
            base::Message message{std::string(id.str()), true};
            for (int i = 0; i < 8; ++i)
                message.arguments.push_back(base::Message::verbatim(base::format("<{}>", i)));
            for (const base::Message& argument : message.arguments)
                EXPECT_EQ(chinese(message).contains(argument.text), message.english().contains(argument.text))
                    << id.str();
        }
    }
}

TEST(Chinese, IdsAreTranslatedAtAnyDepthAndTheUsersWordsNever) {
    const i18n::Translator chinese("zh");
    EXPECT_EQ(chinese(base::message("Saved {}", "/a/{0} %s.png")), "已保存 /a/{0} %s.png");
    EXPECT_EQ(chinese(base::message("Saved {}", "Gain")), "已保存 Gain");
    EXPECT_EQ(chinese(base::message("Saved {}", base::message("Gain"))), "已保存 增益");
    EXPECT_EQ(chinese(base::Message::verbatim("Saved {}")), "Saved {}");
}

TEST(Wrapping, BreaksBetweenChineseCharactersButNeverBeforeTheirPunctuation) {
    EXPECT_THAT(ui::unbreakablePieces("叠加（fBm）噪声，好。"),
                ElementsAre("叠", "加", "（fBm）", "噪", "声，", "好。"));
    EXPECT_THAT(ui::unbreakablePieces("two words, 0.5"), ElementsAre("two ", "words, ", "0.5"));
}
