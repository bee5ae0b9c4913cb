// A plain text area, with the colours, the line numbers and the mistakes drawn behind it.
import { byId, element, tr } from "./data.js";

const WORDS =
  /(?<comment>\/\/.*)|(?<keyword>#\w+|\b(?:if|else|for|while|do|return|break|continue|discard|uniform|const|struct|in|out|inout|true|false)\b)|(?<type>\b(?:void|float|u?int|bool|[iub]?vec\d|mat\d|sampler\w+)\b)|(?<number>\.?\d[\w.]*)|\w+|[^\w/#]+|./g;

export const code = byId("code");
/** @type {import("./source.js").Mistake[]} */
let mistakes = [];

/** @param {string} line */
const coloured = (line) =>
  [...line.matchAll(WORDS)].map((match) => {
    const className = Object.keys(match.groups ?? {}).find((kind) => match.groups?.[kind]);
    return className ? element("span", { className }, match[0]) : match[0];
  });

function followScroll() {
  byId("lines").scrollTo(code.scrollLeft, code.scrollTop);
}

export function paintLines() {
  const rows = [...byId("lines").children];
  const lines = code.value.split("\n").map((line, index) => {
    const row = rows[index]?.textContent === line ? rows[index] : element("div", {}, ...coloured(line));
    row.className = mistakes.some((mistake) => mistake.line === index + 1) ? "wrong" : "";
    return row;
  });
  byId("lines").replaceChildren(...lines);
  followScroll();
}

/** @param {number} line */
function goTo(line) {
  const start = code.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  code.focus();
  code.setSelectionRange(start, start);
  code.scrollTop = byId("lines").children[0].clientHeight * (line - 4);
}

export function showMistakes(found = mistakes) {
  mistakes = found.filter(({ line }, index) => found.findIndex((other) => other.line === line) === index);
  const entries = mistakes.map(({ line, text }) => {
    const place = line > 0 ? `${tr("Line {}").replace("{}", `${line}`)}: ` : "";
    const hint =
      /int'|const int|highp int/.test(text) && /float|vec/.test(text)
        ? ` ${tr("A browser wants 1.0 for a float, never 1.")}`
        : "";
    return element("button", { type: "button", onclick: () => goTo(Math.max(line, 1)) }, place + text + hint);
  });
  byId("errors").replaceChildren(...entries);
  paintLines();
}

/** As typing would, so that Undo brings the old text back. @param {string} text */
export function replaceText(text) {
  const top = code.scrollTop;
  code.focus();
  code.select();
  document.execCommand("insertText", false, text);
  code.setSelectionRange(0, 0);
  code.blur();
  code.scrollTop = top;
}

code.onscroll = followScroll;
code.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const indent = /(?:^|\n)([ \t]*)[^\n]*$/.exec(code.value.slice(0, code.selectionStart ?? 0))?.[1];
  event.preventDefault();
  document.execCommand("insertText", false, `\n${indent}`);
};
