/** Wraps `node:fs` so that a test can act at each step that changes a file. */
import { createRequire } from 'node:module';

// An import would get the wrapped one.
const { writeSync } = createRequire(import.meta.url)('node:fs');

/**
 * `onStep` is called before each step, and may throw. A write takes two steps, with part of its bytes stored in between.
 * `partOf` says how many, and with `isShort` a call that may write less than it was given does so.
 */
export const disk = { onStep: () => {}, partOf: (length) => length, isShort: false, shortWrites: 0 };

function stepped(call) {
  return async (...args) => {
    disk.onStep();
    return call(...args);
  };
}

/** One write of the system's. Gives the number of bytes that it stored. */
function writeInSteps(length, store) {
  const part = disk.partOf(length);
  disk.onStep();
  store(0, part);
  if (disk.isShort) {
    if (part < length) disk.shortWrites++;
    return part;
  }
  disk.onStep();
  store(part, length);
  return length;
}

export function faultyPromises(real) {
  async function open(path, flags) {
    disk.onStep();
    const file = await real.open(path, flags);
    async function write(data) {
      const bytes = Buffer.from(data);
      return {
        bytesWritten: writeInSteps(bytes.length, (from, to) => writeSync(file.fd, bytes, from, to - from)),
      };
    }
    return {
      close: () => file.close(),
      sync: async () => disk.onStep(),
      write,
      /** As Node's does, it writes again after a short write, until all is written or a write throws. */
      async writeFile(data) {
        let rest = Buffer.from(data);
        do rest = rest.subarray((await write(rest)).bytesWritten);
        while (rest.length > 0);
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
      return writeInSteps(length, (from, to) =>
        real.writeSync(file, bytes, offset + from, to - from, position + from),
      );
    },
    fdatasync: (_, done) => void stepped(() => null)().then(done, done),
  };
}
