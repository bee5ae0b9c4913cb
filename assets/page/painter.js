// All of WebGL: programs, textures and buffers.
import { images, page } from "./data.js";
import { mistakesIn } from "./source.js";

const TRIANGLE = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }`;
const PROBES = 4; // rows of them

/** @typedef {Float32Array | Uint8Array | ImageBitmap} Layer */
/** @typedef {{name: WebGLTexture, target: number, size: number[]}} Texture */
/** @typedef {{values: Record<string, number[]>, quantities: Record<string, number[]>}} Inputs */

export class Painter {
  /** @type {WebGLProgram[]} */ programs = [];
  /** @type {Map<string, Texture>} */ textures = new Map();
  /** Each buffer's newest copy, then its other. @type {Texture[][]} */ buffers = [];

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.framebuffer = gl.createFramebuffer();
    this.drawsFloats = !!gl.getExtension("EXT_color_buffer_float") || !!gl.getExtension("EXT_color_buffer_half_float");
    // Many phones cannot blend between 32-bit floats.
    this.floats = gl.getExtension("OES_texture_float_linear") ? gl.RGBA32F : gl.RGBA16F;
  }

  /** Keeps the old programs unless all the new ones work. @param {string[]} sources */
  compile(sources) {
    const gl = this.gl;
    const mistakes = [];
    const programs = [];
    for (const source of sources) {
      const program = gl.createProgram();
      let log = "";
      for (const kind of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
        const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
        gl.shaderSource(shader, kind === gl.VERTEX_SHADER ? TRIANGLE : source);
        gl.compileShader(shader);
        log += gl.getShaderInfoLog(shader) ?? "";
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
      }
      gl.linkProgram(program);
      if (!gl.getProgramParameter(program, gl.LINK_STATUS))
        mistakes.push(...mistakesIn(log + gl.getProgramInfoLog(program)));
      programs.push(program);
    }
    for (const program of mistakes.length > 0 ? programs : this.programs) gl.deleteProgram(program);
    if (mistakes.length === 0) this.programs = programs;
    return mistakes;
  }

  /**
   * @param {number[]} size with 6 layers it is a cube, and with any other number over 1 a volume
   * @param {number} format
   * @param {(Layer | null)[]} layers
   */
  texture(size, format, layers, name = this.gl.createTexture()) {
    const gl = this.gl;
    const [width, height, depth] = size;
    const type = format === gl.RGBA8 ? gl.UNSIGNED_BYTE : gl.FLOAT;
    const target = depth === 1 ? gl.TEXTURE_2D : depth === 6 ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_3D;
    gl.bindTexture(target, name);
    if (target === gl.TEXTURE_3D) gl.texImage3D(target, 0, format, width, height, depth, 0, gl.RGBA, type, null);
    for (const [index, source] of /** @type {ImageBitmap[]} */ (layers).entries()) {
      const face = depth === 1 ? target : gl.TEXTURE_CUBE_MAP_POSITIVE_X + index;
      if (target === gl.TEXTURE_3D) gl.texSubImage3D(target, 0, 0, 0, index, width, height, 1, gl.RGBA, type, source);
      else gl.texImage2D(face, 0, format, width, height, 0, gl.RGBA, type, source);
    }
    if (layers[0]) gl.generateMipmap(target);
    return { name, target, size };
  }

  /** @param {string} key @param {number[]} size @param {Layer[]} layers */
  setImage(key, size, ...layers) {
    const format = layers[0] instanceof Float32Array ? this.floats : this.gl.RGBA8;
    this.textures.set(key, this.texture(size, format, layers, this.textures.get(key)?.name));
  }

  async loadImages() {
    for (const [key, { size, turned, png, floats }] of Object.entries(images)) {
      const [width, height, depth] = size;
      const bytes = Uint8Array.from(atob(png ?? floats ?? ""), (letter) => letter.charCodeAt(0));
      /** @type {ImageBitmapOptions} */
      const options = {
        premultiplyAlpha: "none",
        colorSpaceConversion: "none",
        imageOrientation: turned ? "flipY" : undefined,
      };
      const layers = Array.from({ length: depth }, (_, index) =>
        png
          ? createImageBitmap(new Blob([bytes]), 0, index * height, width, height, options)
          : new Float32Array(bytes.buffer, 16 * width * height * index, 4 * width * height),
      );
      this.setImage(key, size, ...(await Promise.all(layers)));
    }
  }

  /** Empty, and for the canvas's size. */
  resetBuffers() {
    const gl = this.gl;
    for (const texture of this.buffers.flat()) gl.deleteTexture(texture.name);
    this.buffers = page.passes.slice(0, -1).map((pass) => {
      const scaled = [gl.canvas.width, gl.canvas.height].map((side) => Math.max(Math.floor(side * pass.scale), 1));
      const format = { byte: gl.RGBA8, half: gl.RGBA16F }[pass.format] ?? this.floats;
      return [0, 1].map(() => this.texture([...(pass.size[0] > 0 ? pass.size : scaled), 1], format, [null]));
    });
  }

  /** @param {import("./data.js").Sampler | undefined} sampler */
  textureFor(sampler) {
    return sampler?.buffer === undefined
      ? this.textures.get(sampler?.image ?? "")
      : this.buffers[sampler.buffer][Number(sampler.older)];
  }

  /** @param {import("./data.js").Sampler | undefined} sampler @param {number} unit */
  bind(sampler, unit) {
    const gl = this.gl;
    const texture = this.textureFor(sampler);
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(texture?.target ?? gl.TEXTURE_2D, texture?.name ?? null);
    if (!sampler || !texture) return;
    const smooth = sampler.filter === "nearest" ? gl.NEAREST : gl.LINEAR;
    if (sampler.filter === "mipmap" && sampler.buffer !== undefined) gl.generateMipmap(texture.target);
    gl.texParameteri(texture.target, gl.TEXTURE_MAG_FILTER, smooth);
    gl.texParameteri(
      texture.target,
      gl.TEXTURE_MIN_FILTER,
      sampler.filter === "mipmap" ? gl.LINEAR_MIPMAP_LINEAR : smooth,
    );
    const wrap = { clamp: gl.CLAMP_TO_EDGE, mirror: gl.MIRRORED_REPEAT }[sampler.wrap] ?? gl.REPEAT;
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R])
      gl.texParameteri(texture.target, axis, wrap);
  }

  /** The names of a pass's uniforms, as the user wrote them. @param {number} index */
  uniforms(index) {
    const gl = this.gl;
    const program = this.programs[index];
    return Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, number) => {
      const info = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, number));
      return {
        info,
        name: info.name.replace(/^fbmlab_own_|\[0]$/g, ""),
        at: gl.getUniformLocation(program, info.name),
      };
    });
  }

  /** Whether any pass reads one of these. @param {string[]} quantities */
  reads(...quantities) {
    const asks = (/** @type {{name: string}} */ { name }) => quantities.includes(page.inputs[name]?.quantity);
    return this.programs.some((_, index) => this.uniforms(index).some(asks));
  }

  /** @param {number} index @param {(size: number[]) => Inputs} inputsFor @param {boolean} probes for runawayLine() */
  draw(index, inputsFor, probes = false) {
    const gl = this.gl;
    const { samplers } = page.passes[index];
    const target = this.buffers[index]?.[1];
    const [width, height] = target?.size ?? [gl.canvas.width, gl.canvas.height];
    const { values, quantities } = inputsFor([width, height]);
    const zoom = target ? 1 : page.zoom;
    const shift = [width, height].map(
      (side, axis) => ((target ? 0 : (page.origin[axis] * height) / page.size[1]) - side / 2) / zoom + side / 2,
    );
    /** @type {Record<string, number[]>} */
    const own = {
      fbmlab_view: [...shift, (probes ? height / PROBES : 1) / zoom],
      fbmlab_pixels: [width, height],
      fbmlab_zoom: [zoom],
      fbmlab_probes: [Number(probes)],
    };
    const sizeOf = (/** @type {string} */ name) => this.textureFor(samplers[name])?.size;
    own.iChannelResolution = [0, 1, 2, 3].flatMap((channel) => sizeOf(`iChannel${channel}`) ?? [0, 0, 0]);
    gl.useProgram(this.programs[index]);
    let unit = 0;
    for (const { info, name, at } of this.uniforms(index)) {
      if ([gl.SAMPLER_2D, gl.SAMPLER_3D, gl.SAMPLER_CUBE].some((type) => type === info.type)) {
        this.bind(samplers[name], unit);
        gl.uniform1i(at, unit++);
        continue;
      }
      const input = quantities[page.inputs[name]?.quantity];
      setUniform(gl, at, info, own[name] ?? values[name] ?? input ?? sizeOf(name.replace(/Resolution$/, "")) ?? [0]);
    }
    const into = probes ? undefined : target;
    gl.bindFramebuffer(gl.FRAMEBUFFER, into ? this.framebuffer : null);
    if (into) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, into.name, 0);
    gl.viewport(0, 0, probes ? Math.round((PROBES * width) / height) : width, probes ? PROBES : height);
    gl.clearColor(0, 0, 0, 1);
    if (!into) gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    if (into) this.buffers[index].reverse();
  }

  /**
   * The line of a loop that had to be stopped, or 0. It tries a few pixels, since all of them would hang the tab.
   * @param {(size: number[]) => Inputs} inputsFor
   */
  runawayLine(inputsFor) {
    const gl = this.gl;
    const pixels = new Uint8Array(4 * gl.canvas.width * PROBES);
    for (const index of this.programs.keys()) {
      this.draw(index, inputsFor, true);
      gl.readPixels(0, 0, gl.canvas.width, PROBES, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      for (let at = 0; at < pixels.length; at += 4)
        if (pixels[at] + pixels[at + 1] > 0) return 256 * pixels[at] + pixels[at + 1];
    }
    return 0;
  }
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLUniformLocation | null} at
 * @param {WebGLActiveInfo} info
 * @param {number[]} numbers repeated to fill it
 */
function setUniform(gl, at, info, numbers) {
  /** @type {Record<string, number[]>} */
  const kinds = {
    f: [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4],
    i: [gl.INT, gl.INT_VEC2, gl.INT_VEC3, gl.INT_VEC4, gl.BOOL, gl.BOOL_VEC2, gl.BOOL_VEC3, gl.BOOL_VEC4],
    ui: [gl.UNSIGNED_INT, gl.UNSIGNED_INT_VEC2, gl.UNSIGNED_INT_VEC3, gl.UNSIGNED_INT_VEC4],
  };
  for (const [letter, types] of Object.entries(kinds)) {
    const size = (types.indexOf(info.type) % 4) + 1;
    const filled = Array.from({ length: size * info.size }, (_, index) => numbers[index % numbers.length]);
    if (size > 0) gl[/** @type {"uniform1fv"} */ (`uniform${size}${letter}v`)](at, filled);
  }
}
