// Edited text to GLSL ES. The browser's own preprocessor does the rest, and #line keeps the user's line numbers.
import { page } from "./data.js";

export const MOST_TURNS = 60000;

/** @param {string} text */
export const withoutComments = (text) =>
  text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]/g, ""));

/** @param {string} name */
const plainName = (name) => name.replace(/\s/g, "").toLowerCase();

/** Blanks the lines of the other passes. @param {string} text @param {string} name */
function linesOfPass(text, name) {
  let owner = "common";
  return text.split("\n").map((line) => {
    owner = plainName(/^\s*\/\/!\s*pass\s*"([^"]*)"/i.exec(line)?.[1] ?? owner);
    if (owner !== "common" && owner !== plainName(name)) return "";
    return Object.hasOwn(page.mended, line.trim()) ? page.mended[line.trim()] : line;
  });
}

/** A loop that never ends would hang the tab. @param {string} code */
function guardLoops(code) {
  const more = "fbmlab_more(__LINE__)";
  return code
    .replace(/\bwhile\s*\(/g, `while (!${more} ? false : `)
    .replace(
      /\b(for\s*\([^;{}]*;)([^;{}]*);/g,
      (_, start, test) => `${start} ${more} && (${test.trim() ? test : "true"});`,
    );
}

/** @param {string} code @param {number} file @param {Set<string>} included @returns {string} */
function withIncludes(code, file, included) {
  const lines = code.split("\n").map((line, index) => {
    const name = /^\s*#\s*include\s*<fbmlab\/([\w.]+)>/.exec(line)?.[1];
    if (!name || !Object.hasOwn(page.library, name)) return line;
    if (included.has(name)) return "";
    included.add(name);
    return `#line 1 1\n${withIncludes(withoutComments(page.library[name]), 1, included)}\n#line ${index + 2} ${file}`;
  });
  return lines.join("\n");
}

/** @param {string} text @param {import("./data.js").Pass} pass */
export function programFor(text, pass) {
  const own = withoutComments(linesOfPass(text, pass.name).join("\n"));
  const [, type, name] = /^\s*(?:layout\s*\(.*\)\s*)?out\s+(?:\w+p\s+)?vec([34])\s+(\w+)\s*;/m.exec(own) ?? [];
  const hasMain = /\bmain\s*\(/.test(own);
  let color = type === "3" ? `vec4(${name}, 1.0)` : name;
  if (!hasMain || /\bgl_FragColor\b/.test(own)) color = "fbmlab_color";
  color ??= /\bout\s+float\s+field\b/.test(own) ? "vec4(vec3(field), 1.0)" : "fbmlab_color";

  const code = withIncludes(guardLoops(own), 0, new Set())
    .replace(/^[ \t]*(#\s*(version|extension).*|precision\s.*?;)/gm, "")
    .replace(/^[ \t]*(layout\s*\(.*\)\s*)?(flat\s+)?(out|in|varying)[ \t]+(?=[\w \t,]+;)/gm, "")
    .replace(/\b(uniform\s[^;=]*)=[^;\n]*;/g, "$1;")
    .replace(/\bgl_FragCoord\b/g, "fbmlab_coord")
    .replace(/\bgl_FragColor\b/g, "fbmlab_color")
    .replace(/\btexture(2D|Cube)\b/g, "texture")
    .replace(/\bmain\b/g, "fbmlab_main");
  /** @param {string} word */
  const isUndeclared = (word) => !new RegExp(`\\buniform\\b[^;\\n]*\\b${word}\\b[^;\\n]*;`).test(code);
  const inputs = Object.entries(page.inputs)
    .filter(([word, input]) => input.type && isUndeclared(word))
    .map(([word, input]) => `uniform ${input.type} ${word}${word.startsWith("iChannel") ? "[4]" : ""};`);
  const channels = pass.program
    .match(/^uniform \w+ iChannel\d;/gm)
    ?.filter((line) => isUndeclared(line.slice(-10, -1)));
  const isPicture = pass === page.passes.at(-1);
  return `#version 300 es
precision highp float; precision highp int; precision highp sampler2D; precision highp sampler3D;
#define HW_PERFORMANCE 1
${/^(DOUBLE_)?BUFFER_\d+$/.test(pass.name) ? `#define ${pass.name} 1` : ""}
uniform vec3 fbmlab_view; uniform vec2 fbmlab_pixels; uniform bool fbmlab_probes; out vec4 fbmlab_result;
vec2 fbmlab_size; vec4 fbmlab_coord; vec4 fbmlab_color; int fbmlab_turns; int fbmlab_stoppedAt;
bool fbmlab_more(int line) {
  if (++fbmlab_turns == ${MOST_TURNS + 1}) fbmlab_stoppedAt = line;
  return fbmlab_turns <= ${MOST_TURNS};
}
${[...inputs, ...(channels ?? [])].join(" ")}
${page.noLand}
#line 1 0
${code}
#line 1 1
void main() {
  fbmlab_size = fbmlab_pixels;
  fbmlab_coord = vec4(gl_FragCoord.xy * fbmlab_view.z + fbmlab_view.xy, 0.5, 1.0);
  fbmlab_color = vec4(0.0, 0.0, 0.0, ${hasMain ? "0.0" : "1.0"});
  fbmlab_turns = fbmlab_stoppedAt = 0;
  ${pass.varyings}
  ${hasMain ? "fbmlab_main()" : "mainImage(fbmlab_color, fbmlab_coord.xy)"};
  fbmlab_result = ${isPicture ? `vec4(${color}.rgb, 1.0)` : color};
  if (fbmlab_probes) fbmlab_result = vec4(fbmlab_stoppedAt / 256, fbmlab_stoppedAt % 256, 0, 255) / 255.0;
}`;
}

/** @typedef {{line: number, text: string}} Mistake Its line is 0 if it is on none of the user's. */

/** @param {string} log @returns {Mistake[]} */
export function mistakesIn(log) {
  const found = [...log.matchAll(/^ERROR: (\d+):(\d+): *(.*)/gm)].map(([, file, line, text]) => ({
    line: file === "0" ? Number(line) : 0,
    text,
  }));
  return found.length > 0 ? found : [{ line: 0, text: log }];
}
