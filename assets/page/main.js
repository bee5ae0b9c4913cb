// Joins the parts: the clock, the pointer and the keys, the debounce, and the buttons.
import { controls, followCode, gradientPixels, showControls, stopsOf, toHex, values } from "./controls.js";
import { byId, element, original, page, sketch, tr } from "./data.js";
import { code, paintLines, replaceText, showMistakes } from "./editor.js";
import { Painter } from "./painter.js";
import { MOST_TURNS, programFor } from "./source.js";

const DEBOUNCE = 300;
const untouched = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("picture"));
const gl = canvas.getContext("webgl2", { antialias: false, depth: false, preserveDrawingBuffer: true });
const storeKey = `fbmlab ${location.pathname} ${original}`;
const busyKey = `busy ${storeKey}`;
const askedTime = Number(/^#t=([\d.]+)$/.exec(location.hash)?.[1]);
const keys = new Uint8Array(4 * 256 * 3);
const pointer = { hover: [0, 0], drag: [0, 0], click: [0, 0], isHeld: false, isNew: false, hasCome: false };

/** @type {Painter | undefined} */
let painter;
let time = Number.isNaN(askedTime) ? page.time : askedTime;
let isPlaying = Number.isNaN(askedTime) && !matchMedia("(prefers-reduced-motion: reduce)").matches;
let isAnimated = false;
let isStale = true;
let framesRun = 0;
let lastTick = 0;
let timer = 0;
let working = original; // the text of the picture

/** @param {string} text */
function say(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
}

/** @param {number} now @returns {(size: number[]) => import("./painter.js").Inputs} */
const inputsAt = (now) => (size) => {
  const seconds = page.loop > 0 ? now - page.loop * Math.floor(now / page.loop + 1e-9) : now;
  const pixels = (/** @type {number[]} */ place) => place.map((fraction, axis) => fraction * size[axis]);
  const [x, y] = pixels(pointer.click);
  const quantities = {
    resolution: [...size, 1, 1],
    time: [seconds],
    delta: [1 / page.fps],
    frame: [Math.floor((page.remembers ? now : seconds) * page.fps + 1e-6)],
    frameRate: [page.fps],
    date: [2000, 0, 1, seconds],
    hover: [...pixels(pointer.hover), 0, 0],
    fraction: pointer.hasCome ? pointer.hover : [0.5],
    pointer: [...pixels(pointer.drag), pointer.isHeld ? x : -x, pointer.isNew ? y : -y],
    surface: [size[0] / size[1], 1],
    sampleRate: [44100],
    loop: [page.loop],
  };
  return { values, quantities };
};

function draw() {
  if (!painter?.programs.length) return;
  const picture = page.passes.length - 1;
  const frame = Math.round(time * page.fps);
  if (frame < framesRun - 1 && page.remembers) restart();
  for (const { name, widget } of isStale ? controls : [])
    if (widget === "gradient") painter.setImage(name, [2048, 1, 1], gradientPixels(values[name], 2048));
  // A long run is spread over several ticks, so that the page still answers.
  const last = page.remembers ? Math.min(frame, framesRun + 15) : frame;
  for (let next = page.remembers ? framesRun : frame; next <= last && picture > 0; next++) {
    painter.setImage("fbmlab_keys", [256, 3, 1], keys);
    for (let index = 0; index < picture; index++) painter.draw(index, inputsAt(next / page.fps));
    keys.fill(0, 1024, 2048);
    pointer.isNew = false;
  }
  framesRun = last + 1;
  if (picture === 0) painter.setImage("fbmlab_keys", [256, 3, 1], keys);
  painter.draw(picture, inputsAt(picture > 0 ? last / page.fps : time));
  isStale = last < frame;
  const span = page.loop || 60 * Math.max(Math.ceil(time / 60), 1);
  const shown = page.loop ? time % page.loop : time;
  Object.assign(byId("time"), { max: span, value: shown });
  byId("seconds").value = shown.toFixed(1);
  canvas.dataset.time = isStale ? "" : `${time}`;
}

function restart() {
  painter?.resetBuffers();
  framesRun = 0;
  isStale = true;
}

/** @param {number} now in milliseconds */
function tick(now) {
  // Buffers keep every frame, however slowly they come.
  if (isPlaying && isAnimated) time += Math.min((now - lastTick) / 1000, page.remembers ? 1 / page.fps : 0.25);
  lastTick = now;
  if (isStale || (isPlaying && isAnimated)) draw();
  requestAnimationFrame(tick);
}

/** No more pixels than the screen shows, or the sketch was made for. @param {number} height */
function resize(height = Math.min(Math.round(canvas.clientHeight * devicePixelRatio), page.size[1])) {
  if (height === canvas.height && framesRun > 0) return;
  Object.assign(canvas, { height, width: Math.max(Math.round((height * page.size[0]) / page.size[1]), 1) });
  time = page.remembers && isPlaying ? 0 : time;
  restart();
}

/** @param {string} text */
function build(text) {
  if (!painter) return [];
  const found = painter.compile(page.passes.map((pass) => (text === original ? pass.program : programFor(text, pass))));
  if (found.length > 0) return found;
  followCode(text);
  const line = text === original ? 0 : painter.runawayLine(inputsAt(time));
  if (line > 0) {
    working = working === text ? original : working;
    build(working);
    const stopped = tr("this loop was stopped: a pixel may take at most {} loop turns");
    return [{ line, text: stopped.replace("{}", `${MOST_TURNS}`) }];
  }
  isAnimated = page.remembers || painter.reads("time", "frame", "date");
  isStale = true;
  draw();
  return [];
}

function compile() {
  withStorage((storage) => storage.setItem(busyKey, "yes"));
  const found = build(code.value);
  if (found.length === 0) working = code.value;
  else if (!painter?.programs.length) build(working);
  // Reading waits for the picture.
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  withStorage((storage) => storage.removeItem(busyKey));
  showMistakes(found);
  label();
}

function label() {
  const isChinese = document.documentElement.lang === "zh";
  const texts = {
    title: tr(page.title),
    language: isChinese ? "English" : "中文",
    play: isPlaying && isAnimated ? tr("Pause") : tr("Play"),
    screenshot: tr("Screenshot"),
    heading: tr("Code"),
    revert: tr("Revert code"),
    save: tr("Save a copy"),
  };
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
  document.title = `${texts.title} - fbmlab`;
  byId("time").ariaLabel = tr("Time, in seconds");
  byId("play").disabled = byId("time").disabled = !isAnimated;
  byId("revert").disabled = code.value === original;
  showControls();
  showMistakes();
}

/** @param {Blob | null} blob @param {string} extension */
function download(blob, extension) {
  if (blob) element("a", { href: URL.createObjectURL(blob), download: page.title + extension }).click();
}

function screenshot() {
  // Buffers hold only what is on screen.
  if (!page.remembers) resize(page.size[1]);
  draw();
  canvas.toBlob((blob) => download(blob, ".png"));
  if (!page.remembers) resize();
}

/** This page with the present code and values, which fbmlab opens too. */
function saveCopy() {
  const moved = controls.map(({ name, widget }) => {
    if (widget !== "gradient") return [name, [...values[name], 0, 0, 0].slice(0, 4)];
    const stops = stopsOf(values[name]).map(([place, ...color]) => `${place.toFixed(4)} ${toHex(color)}`);
    return [name, { file: "", gradient: stops.join(", ") }];
  });
  const parts = {
    sketch: { ...sketch, source: code.value, values: { ...sketch.values, ...Object.fromEntries(moved) } },
    page: { ...page, saved: { text: code.value, values } },
  };
  for (const [id, json] of Object.entries(parts))
    Object.assign(untouched.querySelector(`#fbmlab-${id}`) ?? {}, {
      textContent: JSON.stringify(json).replaceAll("<", "\\u003c"),
    });
  download(new Blob(["<!doctype html>\n", untouched.outerHTML], { type: "text/html" }), ".html");
}

/** @param {PointerEvent} event */
function followPointer(event) {
  const box = canvas.getBoundingClientRect();
  pointer.hover = [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
  pointer.hasCome = true;
  if (event.type === "pointerdown") Object.assign(pointer, { click: pointer.hover, isNew: true });
  pointer.isHeld = event.buttons > 0;
  if (pointer.isHeld) pointer.drag = pointer.hover;
  isStale ||= !page.remembers && !!painter?.reads("hover", "fraction", "pointer");
}

/** Rows for held, pressed and toggled. @param {KeyboardEvent} event */
function followKey(event) {
  const at = 4 * (event.keyCode & 255);
  if (event.repeat || (event.target !== document.body && event.type === "keydown")) return;
  keys[at] = event.type === "keydown" ? 255 : 0;
  keys[at + 1024] |= keys[at];
  keys[at + 2048] ^= keys[at];
  isStale = true;
}

/** A private window may refuse storage. @param {(storage: Storage) => string | null | void} use */
function withStorage(use) {
  try {
    return use(localStorage) ?? undefined;
  } catch {
    return undefined;
  }
}

async function start() {
  painter = gl ? new Painter(gl) : undefined;
  if (!painter) say(tr("This page needs a browser with WebGL 2."));
  else if (
    !painter.drawsFloats &&
    page.passes.some((pass, index) => pass.format !== "byte" && index < page.passes.length - 1)
  )
    say(tr("This device cannot draw into the buffers that the sketch needs."));
  await painter?.loadImages();
  framesRun = 0;
  resize();
  // An edit that hung the tab must not do so at every visit.
  if (code.value === original || !withStorage((storage) => storage.getItem(busyKey))) return compile();
  build(original);
  const text = tr("This code did not finish last time, so it has not been run. Edit it or revert it.");
  showMistakes([{ line: 0, text }]);
}

document.documentElement.lang = (page.language || navigator.language).startsWith("zh") ? "zh" : "en";
document.documentElement.style.setProperty("--aspect", `${page.size[0] / page.size[1]}`);
code.value = withStorage((storage) => storage.getItem(storeKey)) ?? page.saved?.text ?? original;
code.oninput = () => {
  withStorage((storage) =>
    code.value === original ? storage.removeItem(storeKey) : storage.setItem(storeKey, code.value),
  );
  paintLines();
  clearTimeout(timer);
  timer = setTimeout(compile, DEBOUNCE);
};
byId("settings").oninput = () => {
  isStale = true;
};
byId("time").oninput = () => {
  time = byId("time").valueAsNumber;
  isStale = true;
  isPlaying = false;
  byId("play").textContent = tr("Play");
};
byId("play").onclick = () => {
  isPlaying = !isPlaying;
  label();
};
byId("language").onclick = () => {
  document.documentElement.lang = document.documentElement.lang === "zh" ? "en" : "zh";
  label();
};
byId("revert").onclick = () => replaceText(original);
byId("screenshot").onclick = screenshot;
byId("save").onclick = saveCopy;
canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = followPointer;
document.onkeydown = document.onkeyup = followKey;
window.onresize = () => resize();
canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
canvas.addEventListener("webglcontextrestored", start);
await start();
Object.assign(values, page.saved?.values);
label();
isStale = true;
requestAnimationFrame(tick);
