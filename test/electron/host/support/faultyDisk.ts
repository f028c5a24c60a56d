/** Wraps `node:fs` so that a test can act at each step that changes a file. */

/**
 * `onStep` is called before each step, and may throw. A write takes two steps, with part of its bytes stored in between.
 * `partOf` says how many, and with `isShort` a call that may write less than it was given does so.
 */
export const disk = { onStep: () => {}, partOf: (length) => length, isShort: false };

function stepped(call) {
  return async (...args) => {
    disk.onStep();
    return call(...args);
  };
}

export function faultyPromises(real) {
  async function open(path, flags) {
    disk.onStep();
    const file = await real.open(path, flags);
    return {
      close: () => file.close(),
      sync: async () => disk.onStep(),
      async writeFile(text) {
        const bytes = Buffer.from(text);
        const part = disk.partOf(bytes.length);
        disk.onStep();
        await file.write(bytes.subarray(0, part));
        disk.onStep();
        await file.write(bytes.subarray(part));
      },
    };
  }
  const steps = ['rename', 'rm', 'mkdir', 'copyFile'].map((name) => [name, stepped(real[name])]);
  return { ...real, ...Object.fromEntries(steps), open };
}

export function faultyFs(real) {
  return {
    ...real,
    openSync(...args) {
      disk.onStep();
      return real.openSync(...args);
    },
    writeSync(file, bytes, offset, length, position) {
      const part = disk.partOf(length);
      disk.onStep();
      real.writeSync(file, bytes, offset, part, position);
      if (disk.isShort) return part;
      disk.onStep();
      return part + real.writeSync(file, bytes, offset + part, length - part, position + part);
    },
    fdatasync: (_, done) => void stepped(() => null)().then(done, done),
  };
}
