import { Float32BufferAttribute, InstancedBufferGeometry, ShaderMaterial } from 'three';
import { Instances } from '../paint/Instances.ts';

/** Soft dark discs that seat models on the ground at every quality. An instance is a position and a radius. */
export function createContactShadows(): Instances {
  const geometry = new InstancedBufferGeometry()
    .setAttribute('position', new Float32BufferAttribute([-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1], 3))
    .setIndex([0, 1, 2, 0, 2, 3]);
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      attribute vec4 disc;
      varying vec2 offset;
      void main() {
        offset = position.xz;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(disc.xyz + position * disc.w, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec2 offset;
      void main() {
        gl_FragColor = vec4(0.03, 0.05, 0.12, 0.42 * (1.0 - smoothstep(0.15, 1.0, dot(offset, offset))));
      }
    `,
  });
  const shadows = new Instances(geometry, material, ['disc']);
  shadows.renderOrder = -1;
  return shadows;
}
