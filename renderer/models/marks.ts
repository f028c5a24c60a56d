/** Post-processing reads a pixel's alpha: under this it is distant and soft, and near 1 it glows if it is bright. */
export const PLAIN_MARK = 0.5;

/** 1 only while a frame is drawn for post-processing. Otherwise the page would show through the canvas. */
export const isMarked = { value: 0 };

/** A material that uses it has `isMarked` among its uniforms. `shine` and `far` are from 0 to 1. */
export const MARK_GLSL = /* glsl */ `
  uniform float isMarked;
  float markOf(float shine, float far) {
    return mix(1.0, mix(${PLAIN_MARK} * (1.0 - far), 1.0, shine), isMarked);
  }
`;
