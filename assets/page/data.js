// What fbmlab put in the page.

/**
 * @typedef {{name: string, widget: string, label: string, help: string, whole: boolean, value: number[],
 *   low: number[], high: number[], choices: string[]}} Control A gradient's value is a place and a colour for each stop.
 * @typedef {{filter: string, wrap: string, image?: string, buffer?: number, older?: boolean}} Sampler
 * @typedef {{name: string, program: string, varyings: string, samplers: Record<string, Sampler>, size: number[],
 *   scale: number, format: string}} Pass The last is the picture's. `program` is fbmlab's own translation.
 * @typedef {{size: number[], turned: boolean, png?: string, floats?: string}} Pixels In base 64.
 * @typedef {{title: string, language: string, source: string, controls: Control[], passes: Pass[],
 *   presets: {name: string, values: Record<string, number[]>}[], mended: Record<string, string>,
 *   inputs: Record<string, {quantity: string, type: string}>, library: Record<string, string>, noLand: string,
 *   chinese: Record<string, string>, remembers: boolean, size: number[], origin: number[], zoom: number, time: number,
 *   fps: number, loop: number, saved?: {text: string, values: Record<string, number[]>}}} Page
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} id */
const stored = (id) => JSON.parse(byId(`fbmlab-${id}`).textContent);

/** @type {Page} */
export const page = stored("page");
/** @type {Record<string, Pixels>} */
export const images = stored("images");
/** @type {{source: string | {latin1: string}, values: Record<string, unknown>}} */
export const sketch = stored("sketch");
export const original = page.source.replace(/\r\n?/g, "\n");

/** @param {string} english */
export const tr = (english) =>
  document.documentElement.lang === "zh" && Object.hasOwn(page.chinese, english) ? page.chinese[english] : english;

/**
 * Children that are strings stay text.
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return /** @type {HTMLInputElement} */ (made);
}
