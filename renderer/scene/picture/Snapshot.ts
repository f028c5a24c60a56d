import {
  AlwaysDepth,
  BufferGeometry,
  Color,
  DepthTexture,
  Float32BufferAttribute,
  Mesh,
  ShaderMaterial,
  Vector2,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three';
import { shallow } from 'zustand/shallow';

const size = new Vector2();

/** A picture with smooth edges, and a mesh that fills the screen with it before all else is drawn. */
export class Snapshot {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly #target: WebGLRenderTarget;
  #key: number[] = [];

  /** One that keeps its depth must be taken at the screen's size. One that does not is behind everything. */
  constructor(keepsDepth: boolean) {
    const depthTexture = keepsDepth ? new DepthTexture(1, 1) : null;
    this.#target = new WebGLRenderTarget(1, 1, { samples: 4, depthTexture, resolveDepthBuffer: keepsDepth });
    const material = new ShaderMaterial({
      uniforms: { colours: { value: this.#target.texture }, depths: { value: depthTexture } },
      defines: { KEEPS_DEPTH: keepsDepth },
      depthFunc: AlwaysDepth,
      depthWrite: keepsDepth,
      vertexShader: /* glsl */ `
        varying vec2 spot;
        void main() {
          spot = position.xy * 0.5 + 0.5;
          gl_Position = vec4(position, 1.0);
        }
      `,
      fragmentShader: /* glsl */ `
        uniform sampler2D colours;
        uniform highp sampler2D depths;
        varying vec2 spot;
        void main() {
          #ifdef KEEPS_DEPTH
            gl_FragColor = texelFetch(colours, ivec2(gl_FragCoord.xy), 0);
            gl_FragDepth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
          #else
            gl_FragColor = textureLod(colours, spot, 0.0);
          #endif
        }
      `,
    });
    const corners = new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3);
    this.mesh = new Mesh(new BufferGeometry().setAttribute('position', corners), material);
    Object.assign(this.mesh, { frustumCulled: false, renderOrder: Number.MIN_SAFE_INTEGER });
  }

  /** A key is all that the picture depends on. */
  shows(key: number[]): boolean {
    return shallow(key, this.#key);
  }

  /** `scale` is its share of the screen's pixels each way. */
  take(gl: WebGLRenderer, key: number[], scale: number, background: Color, draw: () => void): void {
    gl.getDrawingBufferSize(size).multiplyScalar(scale).ceil();
    this.#target.setSize(size.x, size.y);
    gl.setRenderTarget(this.#target);
    // Colours are not converted on their way into a render target.
    gl.setClearColor(new Color(background).convertLinearToSRGB());
    draw();
    gl.setRenderTarget(null);
    this.#key = key;
  }

  forget(): void {
    this.#key = [];
  }

  dispose(): void {
    for (const owned of [this.#target, this.mesh.geometry, this.mesh.material]) owned.dispose();
    this.forget();
  }
}
