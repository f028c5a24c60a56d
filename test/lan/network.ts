/** Two computers on a cable of their own: network namespaces joined by a veth pair. It needs Linux and root. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

const ip = (command) => execFileSync('ip', command.split(' '), { encoding: 'utf8' });

export function twoComputers({ multicast }) {
  const names = ['host', 'guest'].map((role) => `last-plateau-${process.pid}-${role}`);
  for (const name of names) {
    ip(`netns add ${name}`);
    onTestFinished(() => void ip(`netns delete ${name}`));
  }
  ip(`link add cable netns ${names[0]} type veth peer name cable netns ${names[1]}`);

  return names.map((name, index) => {
    const address = `192.0.2.${index + 1}`;
    ip(`-n ${name} address add ${address}/24 dev cable`);
    ip(`-n ${name} link set cable up`);
    ip(`-n ${name} link set lo up`);
    ip(`-n ${name} route add 224.0.0.0/4 dev cable`);
    if (!multicast) dropMulticast(name);
    return {
      address,
      run: (...args) => runIn(name, args),
      /** Every TCP and UDP address that is listened on. */
      listening: () =>
        ip(`netns exec ${name} ss -Hltun`)
          .split('\n')
          .flatMap((line) => line.split(/\s+/)[4] ?? []),
    };
  });
}

/** As on a guest Wi-Fi, sending succeeds and nothing arrives: packets for the mDNS group leave by a dead end. */
function dropMulticast(name) {
  ip(`-n ${name} link add void type veth peer name void-end`);
  for (const link of ['void', 'void-end']) ip(`-n ${name} link set ${link} up`);
  ip(`-n ${name} route add 224.0.0.251/32 dev void`);
}

/** Gives the function that sends the process a line of JSON and waits for one back. */
function runIn(name, args) {
  const child = spawn('ip', ['netns', 'exec', name, process.execPath, ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async (...message) => {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    const { value, done } = await replies.next();
    if (done) throw new Error(`The process in ${name} ended during ${message[0]}`);
    return JSON.parse(value);
  };
}
