// Parts of the interface that need no window: its fonts, and its guard against exceptions.

#include "platform/system_fonts.hpp"
#include "support/program.hpp"
#include "ui/widgets.hpp"

#include <gmock/gmock.h>
#include <imgui_internal.h>
#include <implot.h>

namespace {

class Interface : public testing::Test, public ui::Host {
protected:
    Interface() {
        ImGui::CreateContext();
        ImPlot::CreateContext();
        ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
        ImGui::GetIO().DisplaySize = {400, 400};
        ImGui::GetIO().IniFilename = nullptr;
        model.fonts = ui::loadFonts(nullptr);
    }
    ~Interface() override {
        ImPlot::DestroyContext();
        ImGui::DestroyContext();
    }

    MOCK_METHOD(void, open, (const std::string&), (override));
    MOCK_METHOD(void, screenshot, (), (override));
    MOCK_METHOD(void, startExport, (const base::Path&, const exports::Engine*), (override));
    MOCK_METHOD(void, share, (const base::Path&), (override));
    MOCK_METHOD(void, cancelExport, (), (override));
    MOCK_METHOD(void, cancelScreenshots, (), (override));
    MOCK_METHOD(void, stopCompiling, (), (override));
    MOCK_METHOD(void, grade, (const course::Exercise&), (override));
    MOCK_METHOD(bool, keepWork, (), (override));
    MOCK_METHOD((std::vector<std::pair<std::string, std::string>>), facts, (), (override));
    MOCK_METHOD(void, quit, (), (override));
    MOCK_METHOD(ImTextureID, textureOf, (const ui::SharedPicture&), (override));

    ui::Results results;
    ui::Model model{*this, results};
};

bool isChinese(char32_t character) {
    return (character >= 0x3000 && character <= 0x9FFF) || (character >= 0xFF00 && character <= 0xFFEF);
}

TEST_F(Interface, APanelThatThrowsIsClosedAndTheNextIsDrawn) {
    for (int frame = 0; frame < 3; ++frame) {
        ImGui::NewFrame();
        ImGui::Begin("window");
        const ImGuiWindow* outer = ImGui::GetCurrentWindow();
        EXPECT_FALSE(ui::guarded(model, [&] {
            ImGui::BeginChild("panel");
            ImGui::PushFont(model.fonts.code, 20);
            ImGui::BeginDisabled();
            ImGui::TextUnformatted(std::string().substr(1).c_str());
        }));
        EXPECT_EQ(ImGui::GetCurrentWindow(), outer);
        EXPECT_EQ(ImGui::GetFont(), model.fonts.text);
        ImGui::End();
        ImGui::Render();
    }
    ASSERT_EQ(model.notices.size(), 1U);
    EXPECT_THAT(model.notices[0].message.english(), testing::HasSubstr("your work is safe"));
}

// variable.otf is a CFF2 font with one glyph, 层, drawn as a bar: a tenth of an em wide when thin, its default, and
// four tenths when regular.
TEST(SystemFonts, AVariableFontIsDrawnAtItsRegularWeight) {
    const support::TemporaryFolder folder;
    folder.write("fonts/a.otf", base::readFile(support::projectRoot() / "tests/window/variable.otf", 1 << 16));
    const base::Path settings = folder.write(
        "fonts.conf", base::format("<fontconfig><dir>{0}/fonts</dir><cachedir>{0}/cache</cachedir></fontconfig>",
                                   folder.path().string()));
    setenv("FONTCONFIG_FILE", settings.c_str(), 1);
    platform::SystemFonts fonts;
    unsetenv("FONTCONFIG_FILE");
    EXPECT_EQ(fonts.draw(U'层', 20).value().size, glm::ivec2(8, 16));
    EXPECT_FALSE(fonts.draw(U'山', 20));
}

// Only Chinese may depend on the machine.
TEST_F(Interface, EveryCharacterOfTheProductsOwnTextHasAGlyph) {
    platform::SystemFonts system;
    std::map<char32_t, std::string> used;
    for (const char* folder : {"assets", "shaders", "src"})
        for (const auto& file : std::filesystem::recursive_directory_iterator(support::projectRoot() / folder)) {
            const std::string text = file.is_regular_file() ? base::readFile(file, 1 << 20) : "";
            for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(base::firstCharacter(rest).bytes))
                used.try_emplace(base::firstCharacter(rest).code, file.path().string());
        }
    EXPECT_GT(used.size(), 800U);
    for (const auto& [character, file] : used) {
        const auto isIn = [&](ImFont* font) { return font->IsGlyphInFont(static_cast<ImWchar>(character)); };
        EXPECT_TRUE(
            character < ' ' ||
            (isChinese(character)
                 ? system.draw(character, 13).has_value()
                 : std::ranges::all_of(std::array{model.fonts.text, model.fonts.strong, model.fonts.code}, isIn)))
            << base::encodeCharacter(character) << " in " << file;
    }
}

} // namespace
