import { CustomBlending, OneFactor, ZeroFactor, type ShaderMaterialParameters } from 'three';

/** Ordinary blending, but the alpha underneath is kept, so that white spray and snow do not glow. See `MARK_GLSL`. */
export const OVER_THE_MARKS = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
} satisfies ShaderMaterialParameters;
