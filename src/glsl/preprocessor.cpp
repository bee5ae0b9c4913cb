#include "glsl/preprocessor.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/resources.hpp"
#include "glsl/expression.hpp"
#include "glsl/macros.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace glsl {
namespace {

using Tokens = std::span<const Token>;

struct Branch {
    Location at;
    bool active;
    bool settled; // an earlier arm was taken, or the whole #if is skipped
};

constexpr std::string_view shadertoyOpening = R"(

void main() {
    vec4 fbmlab_image = vec4(0.0, 0.0, 0.0, 1.0);
    vec2 fbmlab_pixel = gl_FragCoord.xy;)";
constexpr std::string_view shadertoyCall = "\n    mainImage(fbmlab_image, fbmlab_pixel);";
constexpr std::string_view cubeEntry =
    "void mainCubemap(out vec4 fragColor, in vec2 fragCoord, in vec3 rayOri, in vec3 rayDir)";
constexpr std::string_view cubeCall = R"(
    mainCubemap(fbmlab_image, fbmlab_pixel, vec3(0.0), fbmlab_cubeRay(fbmlab_face, fbmlab_pixel / iResolution.xy));)";
constexpr std::string_view shadertoyClosing = "\n    gl_FragColor = fbmlab_image;\n}";

base::Path identityOf(const base::Path& path) {
    std::error_code error;
    const base::Path canonical = std::filesystem::weakly_canonical(path, error);
    return error ? path : canonical;
}

class Preprocessor {
public:
    Preprocessor(const Source& source, Preprocessed& result, const PassChoice& choice)
        : source_(source), choice_(choice), result_(result), macros_(result.code) {}

    void run() {
        for (const char* definition : {"GL_ES 1", "GL_FRAGMENT_PRECISION_HIGH 1", "GL_OES_standard_derivatives 1",
                                       "GL_EXT_shader_texture_lod 1", "__FILE__ 0", "HW_PERFORMANCE 1"})
            macros_.define(definition);
        macros_.define(source_.text.contains("mainImage") ? "__VERSION__ 300" : "__VERSION__ 100");
        if (!choice_.macro.empty())
            macros_.define(choice_.macro + " 1");
        if (result_.files.empty())
            addFile({source_.name, {}, source_.path}, source_.text, {});
        for (const SourceFile& file : result_.files)
            if (file.isLibrary || !file.path.empty())
                known_[file.isLibrary ? file.name : identityOf(file.path).string()] =
                    static_cast<int>(&file - result_.files.data());
        read(0, 0);
        addShadertoyMain();
    }

private:
    int addFile(SourceFile file, std::string text, Location includedAt) {
        file.text = result_.code.keep(std::move(text));
        result_.files.push_back(file);
        const int index = static_cast<int>(result_.files.size()) - 1;
        try {
            requireSourceText(file.text);
        } catch (const base::Failure& failure) {
            throw SourceError{{index}, failure.reason};
        }
        totalBytes_ += file.text.size();
        if (totalBytes_ > base::limits::sourceBytes)
            throw SourceError{includedAt, base::message("the source is larger than the limit of {} MiB", 4)};
        return index;
    }

    void read(int file, int depth) {
        const std::string_view text = result_.files[file].text;
        std::vector<Branch> branches;
        if (file != 0 || choice_.sections.empty())
            readLines(base::withoutByteOrderMark(text), {file}, branches, depth);
        else
            for (const Section& section : choice_.sections)
                readLines(text.substr(section.text.data() - source_.text.data(), section.text.size()),
                          {0, section.line}, branches, depth);
        if (!branches.empty())
            throw SourceError{branches.back().at, base::message("this #if has no #endif")};
        flush();
    }

    void readLines(std::string_view text, Location start, std::vector<Branch>& branches, int depth) {
        std::vector<Token> line;
        const char* gapStart = text.data();
        const auto endLine = [&] {
            if (!line.empty() && line[0].text == "#")
                obey(line, gapStart, branches, depth);
            else if (isActive(branches))
                waiting_.insert(waiting_.end(), line.begin(), line.end());
            line.clear();
        };
        for (const Lexeme& lexeme : lex(text)) {
            const Location at{start.file, start.line + lexeme.line - 1, lexeme.column};
            if (lexeme.kind == Kind::Newline) {
                endLine();
            } else if (lexeme.kind == Kind::Comment) {
                noteComment({lexeme.text, at, line.empty()}, isActive(branches));
            } else if (lexeme.kind != Kind::Space) {
                append({lexeme.kind, lexeme.text, {gapStart, lexeme.text.data()}, at}, line);
                gapStart = lexeme.text.end();
            }
        }
        endLine();
    }

    // A backslash at a line's end joins the lines even in the middle of a token.
    void append(const Token& token, std::vector<Token>& line) {
        std::string_view gap = token.gap;
        while (gap.starts_with('\\'))
            gap.remove_prefix(1 + lineEndLength(gap.substr(1)));
        constexpr std::size_t longestToken = 1024;
        if (!line.empty() && !token.gap.empty() && gap.empty() && line.back().text.size() < longestToken) {
            const std::string_view joined = result_.code.keep(std::string(line.back().text).append(token.text));
            if (const std::vector<Lexeme> parts = lex(joined); parts.size() == 1 && parts[0].kind != Kind::Comment) {
                line.back().kind = parts[0].kind;
                line.back().text = joined;
                return;
            }
        }
        line.push_back(token);
    }

    static bool isActive(const std::vector<Branch>& branches) { return branches.empty() || branches.back().active; }

    void noteComment(const Comment& comment, bool active) {
        if (comment.text.starts_with("/*") && (comment.text.size() < 4 || !comment.text.ends_with("*/")))
            throw SourceError{comment.at, base::message("this comment is never closed")};
        if (active && comment.text.starts_with("//"))
            result_.comments.push_back(comment);
    }

    void flush() {
        std::ranges::copy(macros_.expand(waiting_), std::back_inserter(result_.code.tokens));
        waiting_.clear();
    }

    // `end` is where the line's last token ends in the file.
    void obey(Tokens line, const char* end, std::vector<Branch>& branches, int depth) {
        if (line.size() == 1)
            return;
        const std::string_view name = line[1].text;
        const Tokens rest = line.subspan(2);
        const Location at = line[0].at;
        if (obeyConditional(name, rest, at, branches) || !isActive(branches))
            return;
        flush();
        const std::string_view words = rest.empty() ? "" : std::string_view(rest[0].gap.end(), end);
        if (name == "define")
            macros_.define(rest, at);
        else if (name == "undef")
            macros_.undefine(nameIn(rest, name, at));
        else if (name == "include")
            include(base::trim(words.substr(0, words.find_last_not_of(';') + 1)), {line[0].gap.end(), end}, at, depth);
        else if (name == "line")
            renumber(rest, line.back().at.line + 1);
        else if (name == "version")
            setVersion(rest, at);
        else if (name == "extension")
            enable(nameIn(rest, name, at));
        else if (name == "error")
            throw SourceError{at, base::Message::verbatim(base::format("#error {}", words))};
        else if (name != "pragma")
            throw SourceError{
                at,
                line[1].gap.empty()
                    ? base::message("#{} is not a directive", name)
                    : base::message("a comment starts with `//`; in GLSL, `#` starts a directive such as `#define`"),
                line[0].text, line[1].gap.empty() ? "" : "//"};
    }

    static std::string_view nameIn(Tokens rest, std::string_view directive, Location at) {
        if (rest.empty() || rest[0].kind != Kind::Word)
            throw SourceError{at, base::message("#{} needs a name", directive)};
        return rest[0].text;
    }

    bool obeyConditional(std::string_view name, Tokens rest, Location at, std::vector<Branch>& branches) {
        if (name == "if" || name == "ifdef" || name == "ifndef")
            branches.push_back({at, false, !isActive(branches)});
        else if (name != "elif" && name != "else" && name != "endif")
            return false;
        if (branches.empty())
            throw SourceError{at, base::message("this #{} has no #if", name)};
        if (name == "endif") {
            branches.pop_back();
            return true;
        }
        Branch& branch = branches.back();
        branch.active = !branch.settled && holds(name, rest, at);
        branch.settled = branch.settled || branch.active;
        return true;
    }

    bool holds(std::string_view name, Tokens rest, Location at) {
        if (name == "else")
            return true;
        if (name == "ifdef" || name == "ifndef")
            return macros_.isDefined(nameIn(rest, name, at)) == (name == "ifdef");
        std::vector<Token> condition;
        for (std::size_t i = 0; i < rest.size(); ++i) {
            condition.push_back(rest[i]);
            if (rest[i].text != "defined")
                continue;
            const bool bracketed = i + 1 < rest.size() && rest[i + 1].text == "(";
            const bool defined = macros_.isDefined(nameIn(rest.subspan(i + (bracketed ? 2 : 1)), "if defined", at));
            condition.back() = {Kind::Number, defined ? "1" : "0", " ", at};
            i += bracketed ? 3 : 1;
        }
        const auto value = evaluate(macros_.expand(condition), [](const Token&) { return Number{}; });
        if (!value)
            throw SourceError{at, base::message("the condition of this #{} is not a constant expression", name)};
        return value->value != 0;
    }

    void renumber(Tokens rest, int nextLine) {
        const std::vector<Token> tokens = macros_.expand(rest);
        if (const auto number = tokens.empty() ? std::nullopt : parseLiteral(tokens[0].text);
            number && number->value < 1e9)
            macros_.lineShift = static_cast<int>(number->value) - nextLine;
    }

    void setVersion(Tokens rest, Location at) {
        const auto number = rest.empty() ? std::nullopt : parseLiteral(rest[0].text);
        if (!number || number->value > 999)
            throw SourceError{at, base::message("#version needs a number, such as 330")};
        const int version = static_cast<int>(number->value);
        macros_.define("__VERSION__ " + std::to_string(version));
        if (version == 100 || (rest.size() > 1 && rest[1].text == "es"))
            return;
        result_.desktopVersion = version;
        macros_.undefine("GL_ES");
    }

    // What WebGL's extensions add is part of GLSL 3.30 already.
    void enable(std::string_view extension) {
        constexpr std::array<std::string_view, 8> builtIn{"all",
                                                          "GL_OES_",
                                                          "GL_EXT_shader_texture_lod",
                                                          "GL_EXT_frag_depth",
                                                          "GL_EXT_draw_buffers",
                                                          "GL_GOOGLE_",
                                                          "GL_ARB_shading_language_include",
                                                          "GL_EXT_gpu_shader4"};
        if (std::ranges::none_of(builtIn, [&](std::string_view prefix) { return extension.starts_with(prefix); }))
            result_.extensions.emplace_back(extension);
    }

    void include(std::string_view target, std::string_view directive, Location at, int depth) {
        const bool angled = target.starts_with('<') && target.ends_with('>');
        if (target.size() < 3 || !(angled || (target.starts_with('"') && target.ends_with('"'))))
            throw SourceError{at,
                              base::message("#include needs \"a/path\" or <fbmlab/name.glsl>, in plain ASCII quotes")};
        const std::string name = base::replaceAll(base::trim(target.substr(1, target.size() - 2)), "\\", "/");
        if (angled && includeThreeJsChunk(name, at))
            return;
        const bool couldBeChunk = angled && name.find_first_of("./") == std::string::npos;
        if (couldBeChunk && source_.includeFolders.empty())
            throw SourceError{
                at,
                base::message("fbmlab does not have the three.js chunk <{}>; paste in what you need from it", name)};
        const int file = angled && name.starts_with("fbmlab/") ? libraryFile(name, at) : localFile(name, at);
        const bool isFirst = included_.insert(file).second;
        result_.inclusions.push_back({at.file, directive, file, isFirst});
        if (!isFirst)
            return;
        if (depth >= base::limits::includeDepth)
            throw SourceError{at, base::message("includes are nested deeper than the limit of {}", depth)};
        const int lineShift = std::exchange(macros_.lineShift, 0);
        read(file, depth + 1);
        macros_.lineShift = lineShift;
    }

    bool includeThreeJsChunk(std::string_view name, Location at) {
        if (name == "colorspace_fragment" || name == "encodings_fragment") {
            waiting_ = tokenize("\n    gl_FragColor = fbmlab_encodeSrgb(gl_FragColor);", at);
            return true;
        }
        return name == "tonemapping_fragment"; // three.js applies no tone mapping by default
    }

    int libraryFile(const std::string& name, Location at) {
        if (const auto found = known_.find(name); found != known_.end())
            return found->second;
        const auto text = base::findResource("shaders/lib/" + name.substr(name.find('/') + 1));
        if (!text) {
            std::vector<std::string> names;
            for (const base::Resource& file : base::resourcesIn("shaders/lib/", ".glsl"))
                names.push_back("fbmlab/" + base::Path(file.name).filename().string());
            throw SourceError{
                at, base::message("the library has no {}; the nearest is {}", name, base::nearestName(name, names))};
        }
        return known_[name] = addFile({name, {}, {}, true}, std::string(*text), at);
    }

    int localFile(const std::string& name, Location at) {
        std::vector<base::Path> folders{result_.files[at.file].path.parent_path()};
        folders.insert(folders.end(), source_.includeFolders.begin(), source_.includeFolders.end());
        for (const base::Path& folder : folders) {
            const base::Path path = folder / name;
            result_.pathsTried.push_back(path);
            std::error_code ignored;
            if (!std::filesystem::is_regular_file(path, ignored))
                continue;
            const std::string identity = identityOf(path).string();
            if (const auto found = known_.find(identity); found != known_.end())
                return found->second;
            try {
                std::string text = base::readFile(path, base::limits::sourceBytes);
                return known_[identity] = addFile({path.lexically_normal().string(), {}, path}, std::move(text), at);
            } catch (const base::Failure& failure) {
                throw SourceError{at, failure.reason};
            }
        }
        throw SourceError{at, base::message("cannot find the included file {}", name)};
    }

    void addShadertoyMain() {
        Code& code = result_.code;
        const bool isCube = choice_.own() != nullptr && choice_.own()->kind == Section::Kind::Cube;
        const std::string_view entry = isCube ? "mainCubemap" : "mainImage";
        std::optional<Location> definition;
        for (std::size_t i = 1; i < code.size(); ++i) {
            if (code[i] == "main" && code[i - 1] == "void")
                return;
            if (code[i] == entry && code[i - 1] == "void")
                definition = code.tokens[i].at;
        }
        if (!definition && !macros_.isDefined(entry) && isCube)
            throw SourceError{{}, base::message("a cube pass starts at `{}`", cubeEntry)};
        if (!definition && !macros_.isDefined(entry))
            return;
        // A macro of that name either renames the sketch's function so that another can wrap it, as anti-aliasing
        // snippets do, or stands for the call itself, as in code golf.
        if (definition && macros_.wasUsed(entry))
            macros_.undefine(entry);
        // At the end, which is where a missing brace shows.
        const Location at = code.size() > 0 ? code.tokens.back().at : Location();
        for (const auto& part : {tokenize(shadertoyOpening, at),
                                 macros_.expand(tokenize(isCube ? cubeCall : shadertoyCall, definition.value_or(at))),
                                 tokenize(shadertoyClosing, at)})
            code.tokens.insert(code.tokens.end(), part.begin(), part.end());
    }

    const Source& source_;
    const PassChoice& choice_;
    Preprocessed& result_;
    Macros macros_;
    std::vector<Token> waiting_; // a macro's arguments may span lines, so lines are expanded together
    std::map<std::string, int> known_;
    std::set<int> included_{0};
    std::size_t totalBytes_ = 0;
};

} // namespace

void preprocess(const Source& source, Preprocessed& result, const PassChoice& choice) {
    Preprocessor(source, result, choice).run();
}

} // namespace glsl
