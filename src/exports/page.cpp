#include "exports/page.hpp"

#include "base/resources.hpp"
#include "exports/page_data.hpp"
#include "exports/sketch_chunks.hpp"
#include "platform/atomic_file.hpp"

namespace exports {
namespace {

constexpr std::size_t largestPage = std::size_t{128} << 20;

std::string openingOf(std::string_view id) {
    return base::format(R"(<script type="application/json" id="fbmlab-{}">)", id);
}

// With no < in it, nothing that a user wrote can end the element or begin another.
std::string element(std::string_view id, const stored::Json& json) {
    const std::string text = json.dump(-1, ' ', false, stored::Json::error_handler_t::replace);
    return openingOf(id) + base::replaceAll(text, "<", "\\u003c") + "</script>\n";
}

std::string_view contentOf(std::string_view page, std::string_view id) {
    const std::size_t opening = page.find(openingOf(id));
    const std::string_view rest = opening == std::string_view::npos ? "" : page.substr(opening + openingOf(id).size());
    return rest.substr(0, rest.find("</script>"));
}

// The files are modules, and become one.
std::string script() {
    std::string text;
    for (const char* name : {"data", "source", "painter", "controls", "editor", "main"})
        for (const std::string_view line : base::split(base::resource(base::format("assets/page/{}.js", name)), '\n'))
            if (!line.starts_with("import "))
                text.append(line) += '\n';
    return text;
}

} // namespace

void checkPage(const render::Request& request) {
    if (erodes(request))
        base::fail(
            "a page cannot run erosion, which is fbmlab's work and not the shader's; set the age to 0, or export a picture");
    if (request.view.in3d)
        base::fail("a page has no 3D view; share the flat picture, or export a video");
    if (request.inspects())
        base::fail("a page shows the sketch's picture, and not a variable or a map");
    for (const glsl::Buffer& buffer : request.shader->buffers)
        if (buffer.storage.isCube)
            base::fail("a page cannot run the cube map pass {}", buffer.name);
}

void writePage(const ExportJob& job, const Part& part) {
    Recipe recipe = recipeFor(job, part);
    recipe.history = {};
    const auto halves = base::split(base::resource("assets/page/page.html"), '@');
    const std::string page = base::format("{}<style>\n{}</style>{}{}{}{}<script type=\"module\">\n{}</script>{}",
                                          halves.at(0), base::resource("assets/page/page.css"), halves.at(1),
                                          element("sketch", stored::Json::parse(encodeRecipe(recipe))),
                                          element("page", pageData(job, recipe.text)),
                                          element("images", pageImages(job.request)), script(), halves.at(2));
    if (page.size() > largestPage)
        base::fail("with its images the page would be {} MiB; the limit is {}", page.size() >> 20, largestPage >> 20);
    platform::AtomicFile file(part.file);
    file.write(page);
    file.commit();
}

bool isPage(const base::Path& file) {
    return base::isAmong(base::extensionOf(file), ".html .htm");
}

Recipe readPage(const base::Path& file, const base::Path& folder) {
    const std::string page = base::readFile(file, largestPage);
    if (contentOf(page, "sketch").empty())
        base::fail("{} holds no sketch; only a page that fbmlab wrote does", file.string());
    Recipe recipe = decodeRecipe(contentOf(page, "sketch"), file.string());
    const stored::Json images = stored::Json::parse(contentOf(page, "images"), nullptr, false);
    for (const glsl::Parameter& parameter : std::vector(glsl::analyze({recipe.name, recipe.text})->parameters)) {
        const glsl::Value& value = parameter.valueIn(recipe.values);
        if (!value.namesFile() || base::fileExists(file.parent_path() / value.file))
            continue;
        if (const std::string png = pngAmong(images, parameter.name); !png.empty()) {
            const base::Path copy = folder / base::format("{:016x}", std::hash<std::string>()(png)) /
                                    base::Path(value.file).filename().replace_extension(".png");
            base::createFolder(copy.parent_path());
            platform::writeFile(copy, png);
            recipe.values[parameter.name] = {{}, copy.string()};
        }
    }
    return recipe;
}

} // namespace exports
