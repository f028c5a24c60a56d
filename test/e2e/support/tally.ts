/**
 * Runs in the page before the game, and counts in `window.tally` what the game asks of WebGL and React.
 * When `isDry`, draws are counted and not made, so that a software renderer does not set the frame rate.
 */
export function keepTally({ isDry = false } = {}) {
  const tally = { isDry, calls: 0, triangles: 0, buffers: 0, textures: 0, commits: 0, frames: [] };
  const gl = WebGL2RenderingContext.prototype;
  const count = (name, note, isDraw = false) => {
    const real = gl[name];
    gl[name] = function (...args) {
      note(...args);
      return isDraw && tally.isDry ? undefined : real.apply(this, args);
    };
  };
  const drew = (mode, vertices, instances = 1) => {
    tally.calls++;
    if (mode === gl.TRIANGLES) tally.triangles += (vertices / 3) * instances;
  };
  for (const name of ['drawArrays', 'drawArraysInstanced']) {
    count(name, (mode, _first, vertices, instances) => drew(mode, vertices, instances), true);
  }
  for (const name of ['drawElements', 'drawElementsInstanced']) {
    count(name, (mode, vertices, _type, _offset, instances) => drew(mode, vertices, instances), true);
  }
  for (const name of ['clear', 'blitFramebuffer', 'copyTexSubImage2D']) count(name, () => {}, true);
  count('createBuffer', () => tally.buffers++);
  count('deleteBuffer', () => tally.buffers--);
  count('createTexture', () => tally.textures++);
  count('deleteTexture', () => tally.textures--);

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const { calls, triangles } = tally;
      callback(time);
      if (tally.calls > calls)
        tally.frames.push({ calls: tally.calls - calls, triangles: tally.triangles - triangles });
    });

  const devTools = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => tally.commits++ };
  Object.assign(window, { tally, __REACT_DEVTOOLS_GLOBAL_HOOK__: devTools });
}
