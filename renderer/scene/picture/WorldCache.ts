import { Vector2, type Camera, type Object3D, type Scene, type WebGLRenderer } from 'three';
import { shallow } from 'zustand/shallow';
import type { LandscapeSwitcher } from '../world/LandscapeSwitcher.ts';
import { Snapshot } from './Snapshot.ts';

/** The backdrop's share of the screen's pixels each way. Being a little soft suits it. */
const BACKDROP_SCALE = { resting: 0.75, changing: 0.35 };

const size = new Vector2();

/**
 * On low the world has no idle motion, so it is seldom drawn. While the camera rests, each frame starts from a snapshot
 * of all of it. While the camera moves, the plateau is drawn over a snapshot of the land and the sky.
 */
export class WorldCache {
  readonly #whole = new Snapshot(true);
  readonly #backdrop = new Snapshot(false);
  /** The keys of the last frame. */
  #last: Record<'whole' | 'backdrop', number[]> = { whole: [], backdrop: [] };

  /** Returns false if the world or the camera has just moved, in which case one more frame will look better. */
  render(gl: WebGLRenderer, scene: Scene, camera: Camera, world: LandscapeSwitcher): boolean {
    gl.getDrawingBufferSize(size);
    camera.updateMatrixWorld();
    const key = [
      world.revision,
      ...size,
      ...camera.matrixWorld.elements,
      ...camera.projectionMatrix.elements,
    ];
    const isResting = shallow(key, this.#last.whole);
    this.#last.whole = key;

    if (!this.#whole.shows(key)) {
      const backdrop = this.#renewBackdrop(gl, camera, world);
      const draw = (root: Object3D) => withStandIn(backdrop, this.#backdrop, () => gl.render(root, camera));
      if (!isResting) {
        draw(scene);
        return false;
      }
      this.#whole.take(gl, key, 1, world.background, () => draw(world));
    }
    withStandIn(world, this.#whole, () => gl.render(scene, camera));
    return true;
  }

  forget(): void {
    this.#whole.forget();
    this.#backdrop.forget();
  }

  dispose(): void {
    this.#whole.dispose();
    this.#backdrop.dispose();
  }

  /** Returns what the backdrop's snapshot stands in for, if anything. */
  #renewBackdrop(gl: WebGLRenderer, camera: Camera, world: LandscapeSwitcher): Object3D | null {
    const backdrop = world.backdropFor(camera);
    const seen = [...size, ...(backdrop?.key ?? [])];
    const scale = BACKDROP_SCALE[shallow(seen, this.#last.backdrop) ? 'resting' : 'changing'];
    this.#last.backdrop = seen;
    if (!backdrop) return null;
    const key = [...seen, scale];
    if (!this.#backdrop.shows(key))
      this.#backdrop.take(gl, key, scale, world.background, () => gl.render(backdrop.root, camera));
    return backdrop.root;
  }
}

function withStandIn(replaced: Object3D | null, { mesh }: Snapshot, draw: () => void): void {
  if (!replaced) return draw();
  replaced.visible = false;
  replaced.parent?.add(mesh);
  draw();
  mesh.removeFromParent();
  replaced.visible = true;
}
