/** Fetched after the title, and only on medium and high. */
import { Color, FramebufferTexture, LinearFilter, Vector2, type WebGLRenderer } from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import type { Grade } from '../world/Atmosphere.ts';
import { GRADE_SHADER, SHINE_FRAGMENT, SOFT_DISTANCE_SHADER } from './postShaders.ts';

const BLOOM_RADIUS = 0.25;
/** The blur of the farthest land, as a share of the screen's shorter side. */
const SOFTNESS = 0.005;

const size = new Vector2();

/**
 * Works on a frame that is already on the canvas, whose edges the canvas has smoothed. So no material needs to know of
 * it, but for the alpha that `MARK_GLSL` writes.
 */
export class PostProcessing {
  readonly #gl: WebGLRenderer;
  readonly #composer: EffectComposer;
  readonly #frame: { value: FramebufferTexture } = { value: new FramebufferTexture(0, 0) };
  readonly #blur = { value: new Vector2() };
  readonly #bloom = new UnrealBloomPass(new Vector2(1, 1), 0, BLOOM_RADIUS, 0);
  readonly #grade = {
    shadows: { value: new Color() },
    highlights: { value: new Color() },
    saturation: { value: 1 },
  };

  constructor(gl: WebGLRenderer) {
    this.#gl = gl;
    this.#composer = new EffectComposer(gl);
    this.#composer.setPixelRatio(1);
    const [soften, grade] = [new ShaderPass(SOFT_DISTANCE_SHADER), new ShaderPass(GRADE_SHADER)];
    Object.assign(soften.uniforms, { frame: this.#frame, blur: this.#blur });
    Object.assign(grade.uniforms, this.#grade);
    this.#bloom.materialHighPassFilter.fragmentShader = SHINE_FRAGMENT;
    for (const pass of [soften, this.#bloom, grade]) this.#composer.addPass(pass);
  }

  apply({ shadows, highlights, saturation, glow }: Grade): void {
    this.#fit();
    this.#bloom.strength = glow;
    this.#grade.shadows.value = shadows;
    this.#grade.highlights.value = highlights;
    this.#grade.saturation.value = saturation;
    this.#gl.copyFramebufferToTexture(this.#frame.value);
    this.#composer.render();
  }

  dispose(): void {
    for (const owned of [...this.#composer.passes, this.#composer, this.#frame.value]) owned.dispose();
  }

  #fit(): void {
    const { x: width, y: height } = this.#gl.getDrawingBufferSize(size);
    const { image } = this.#frame.value;
    if (image.width === width && image.height === height) return;
    this.#frame.value.dispose();
    this.#frame.value = new FramebufferTexture(width, height);
    this.#frame.value.minFilter = this.#frame.value.magFilter = LinearFilter;
    this.#blur.value.set(1 / width, 1 / height).multiplyScalar(Math.min(width, height) * SOFTNESS);
    this.#composer.setSize(width, height);
  }
}
