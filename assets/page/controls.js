// The sliders, and the values that they hold.
import { byId, element, original, page, tr } from "./data.js";
import { withoutComments } from "./source.js";

/** @typedef {import("./data.js").Control} Control */

/** @type {Record<string, number[]>} */
export const values = Object.fromEntries(page.controls.map((control) => [control.name, [...control.value]]));
/** The line that last declared each, so that a changed default is followed. @type {Map<string, string>} */
const declarations = new Map();
export let controls = page.controls;

/** For a uniform that was added or changed here. @param {string} line @returns {Control | undefined} */
function readControl(line) {
  const [, type, name, widget = "slider", inside = "", label] =
    /^\s*uniform\s+(\w+)\s+(\w+)[^;]*;(?:\s*\/\/!\s*(\w+)\s*\[(.*)]\s*(.*))?/.exec(line) ?? [];
  if (!name || type.startsWith("sampler") || name in page.inputs) return undefined;
  const size = Number(/\d$/.exec(type) ?? 1);
  const choices = [...inside.matchAll(/"(.*?)"/g)].map((match) => match[1]);
  const numbers = (
    inside
      .replace(/".*?"/g, "")
      .replace("true", "1")
      .match(/-?[\d.]+(e-?\d+)?/g) ?? []
  ).map(Number);
  const isSlider = widget === "slider" && type !== "bool";
  const each = Math.max(Math.floor(numbers.length / (isSlider ? 3 : 1)), 1);
  const group = (/** @type {number} */ index, otherwise = 0) =>
    Array.from({ length: size }, (_, axis) => numbers[index * each + (axis % each)] ?? otherwise);
  return {
    name,
    widget: type === "bool" ? "checkbox" : widget,
    label: label || name,
    help: "",
    whole: /^[iu]/.test(type),
    value: group(Number(isSlider)),
    low: isSlider ? group(0) : [0, 0, 0, 0],
    high: isSlider ? group(2, 1) : [1, 1, 1, 1],
    choices,
  };
}

/** @param {string} text which has compiled */
export function followCode(text) {
  const oldLines = new Set(original.split("\n"));
  const code = withoutComments(text);
  const found = new Map(page.controls.filter(({ name }) => code.includes(name)).map((one) => [one.name, one]));
  const lines = new Map();
  for (const line of text.split("\n")) {
    const control = oldLines.has(line) ? undefined : readControl(line);
    if (control) found.set(control.name, control);
    if (control) lines.set(control.name, line);
  }
  for (const { name, value } of found.values()) {
    if (declarations.get(name) !== lines.get(name)) values[name] = [...value];
    declarations.set(name, lines.get(name));
  }
  controls = [...found.values()];
}

/** @param {number[]} color */
export const toHex = (color) =>
  `#${color
    .map((level) =>
      Math.round(255 * Math.min(Math.max(level, 0), 1))
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;

/** @param {number[]} value @param {number} first */
function colorBox(value, first) {
  const box = element("input", { type: "color", value: toHex(value.slice(first, first + 3)) });
  box.oninput = () =>
    value.splice(first, 3, ...[1, 3, 5].map((at) => Number.parseInt(box.value.slice(at, at + 2), 16) / 255));
  return box;
}

/** @param {number[]} value @param {number} axis @param {number} low @param {number} high @param {boolean} whole */
function slider(value, axis, low, high, whole) {
  const step = whole ? "1" : "any";
  // As in the window, a wide range is logarithmic.
  const isWide = !whole && low > 0 && high / low >= 30;
  const [place, valueAt] = isWide ? [Math.log, Math.exp] : [Number, Number];
  const ends = { min: `${place(low)}`, max: `${place(high)}` };
  const track = element("input", { type: "range", step, ...ends, value: `${place(Math.max(value[axis], low))}` });
  const box = element("input", { type: "number", step, value: `${Number(value[axis].toPrecision(4))}` });
  track.oninput = () => {
    value[axis] = valueAt(track.valueAsNumber);
    box.value = `${whole ? value[axis] : Number(value[axis].toPrecision(4))}`;
  };
  // A count typed far past its slider could hang the tab.
  box.oninput = () => {
    if (box.value === "") return;
    track.value = `${place(Math.max(box.valueAsNumber, low))}`;
    value[axis] = whole ? track.valueAsNumber : box.valueAsNumber;
  };
  return [track, box];
}

/** @param {Control} control @returns {HTMLElement[][]} */
function rowsOf({ name, widget, whole, low, high, choices }) {
  const value = values[name];
  if (widget === "color") return [[colorBox(value, 0)], ...(value.length > 3 ? [slider(value, 3, 0, 1, false)] : [])];
  if (widget === "gradient")
    return value.flatMap((_, at) =>
      at % 4 === 0 ? [[colorBox(value, at + 1), slider(value, at, 0, 1, false)[0]]] : [],
    );
  if (widget === "combobox") {
    const list = element(
      "select",
      {},
      ...choices.map((choice, index) => element("option", { value: index }, tr(choice))),
    );
    list.value = `${value[0]}`;
    list.oninput = () => value.fill(Number(list.value));
    return [[list]];
  }
  return value.map((number, axis) => {
    if (widget !== "checkbox") return slider(value, axis, low[axis], high[axis], whole);
    const box = element("input", { type: "checkbox", checked: number !== 0 });
    box.oninput = () => value.splice(axis, 1, Number(box.checked));
    return [box];
  });
}

/** Any change reaches `settings` as an input event. */
export function showControls() {
  const labelled = controls.flatMap((control) =>
    rowsOf(control).map((inputs, row, all) => {
      const part =
        all.length === 1 ? "" : ` ${{ gradient: row + 1, color: ["", "α"][row] }[control.widget] ?? "xyzw"[row]}`;
      inputs[0].setAttribute("name", control.name);
      return element("label", { title: tr(control.help) }, element("span", {}, tr(control.label) + part), ...inputs);
    }),
  );
  byId("controls").replaceChildren(...labelled);
  const reset = { name: tr("Reset all"), values: Object.fromEntries(controls.map(({ name, value }) => [name, value])) };
  const buttons = [...page.presets, reset].map((preset) => {
    const button = element("button", { type: "button" }, tr(preset.name));
    button.onclick = () => {
      Object.assign(values, structuredClone(preset.values));
      showControls();
      byId("settings").dispatchEvent(new Event("input"));
    };
    return button;
  });
  byId("presets").replaceChildren(...(controls.length > 0 ? buttons : []));
}

/** The stops of a gradient, in order. @param {number[]} value */
export const stopsOf = (value) =>
  value.flatMap((_, at) => (at % 4 === 0 ? [value.slice(at, at + 4)] : [])).sort((one, other) => one[0] - other[0]);

/** @param {number[]} value @param {number} width */
export function gradientPixels(value, width) {
  const stops = stopsOf(value);
  return Uint8Array.from({ length: 4 * width }, (_, index) => {
    const place = (Math.floor(index / 4) + 0.5) / width;
    const to = stops.find((stop) => stop[0] > place) ?? stops[stops.length - 1];
    const from = stops.findLast((stop) => stop[0] <= place) ?? to;
    const channel = (index % 4) + 1;
    const along = to === from ? 0 : (place - from[0]) / (to[0] - from[0]);
    return channel === 4 ? 255 : Math.round(255 * (from[channel] + along * (to[channel] - from[channel])));
  });
}
