import type { Camera, Scene, WebGLRenderer } from 'three';
import { isMarked } from '../../models/marks.ts';
import type { Quality } from '../../store/settings.ts';
import { LandscapeSwitcher } from '../world/LandscapeSwitcher.ts';
import type { PostProcessing } from './PostProcessing.ts';
import { WorldCache } from './WorldCache.ts';

/** Puts a posed scene on its canvas: from the world's cache on low, and with post-processing otherwise. */
export class FramePainter {
  readonly #gl: WebGLRenderer;
  readonly #wake: () => void;
  readonly #cache = new WorldCache();
  #post: PostProcessing | null = null;
  #isPostAsked = false;

  /** `wake` asks for another frame. */
  constructor(gl: WebGLRenderer, wake: () => void) {
    this.#gl = gl;
    this.#wake = wake;
    // A frame takes several renders, and the debug overlay counts them all.
    gl.info.autoReset = false;
  }

  paint(scene: Scene, camera: Camera, quality: Quality): void {
    const gl = this.#gl;
    const world = scene.children.find((child) => child instanceof LandscapeSwitcher);
    gl.info.reset();
    if (world && quality === 'low') {
      if (!this.#cache.render(gl, scene, camera, world)) this.#wake();
      return;
    }
    if (world && !world.isOpeningTitle) this.#askForPost();
    const grade = this.#post && world?.grade;
    isMarked.value = grade ? 1 : 0;
    gl.render(scene, camera);
    isMarked.value = 0;
    if (grade) this.#post?.apply(grade);
  }

  /** Draws all of the picture anew. */
  refresh(): void {
    this.#cache.forget();
    this.#wake();
  }

  dispose(): void {
    this.#cache.dispose();
    this.#post?.dispose();
    [this.#post, this.#isPostAsked] = [null, false];
  }

  /** The game is whole without it: where the file does not come, or the card cannot draw into half floats. */
  #askForPost(): void {
    if (this.#isPostAsked) return;
    this.#isPostAsked = true;
    const { extensions } = this.#gl;
    if (!extensions.has('EXT_color_buffer_float') && !extensions.has('EXT_color_buffer_half_float')) return;
    import('./PostProcessing.ts')
      .then(({ PostProcessing }) => {
        if (this.#isPostAsked) this.#post ??= new PostProcessing(this.#gl);
        return this.#wake();
      })
      .catch(console.warn);
  }
}
