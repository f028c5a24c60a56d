/** A bad network between a client and a host, both on loopback. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** `delay` gives the milliseconds for which each chunk is held back. */
export async function relayTo(url, delay = () => 0) {
  const ends = new Set();

  function pass(from, to) {
    let passed = Promise.resolve();
    ends.add(from.setNoDelay());
    from.on('data', (chunk) => {
      if (relay.isSilent) return;
      relay.heard += chunk.toString('latin1');
      const held = new Promise((resolve) => setTimeout(resolve, delay()));
      passed = passed.then(() => held).then(() => void to.write(chunk));
    });
    from.on('error', () => {});
    from.on('close', () => {
      ends.delete(from);
      if (!relay.isSilent) to.destroy();
    });
  }

  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const relay = {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** All that has passed, either way. */
    heard: '',
    /** Nothing passes, and neither end is told. */
    isSilent: false,
    /** What was on its way is lost. */
    cut: () => ends.forEach((end) => end.destroy()),
  };
  onTestFinished(() => {
    relay.cut();
    server.close();
  });
  return relay;
}
