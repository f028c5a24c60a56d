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
    onTestFinished(() => switchOff(name));
  }
  ip(`link add cable netns ${names[0]} type veth peer name cable netns ${names[1]}`);

  return names.map((name, index) => {
    const address = `192.0.2.${index + 1}`;
    ip(`-n ${name} address add ${address}/24 dev cable`);
    ip(`-n ${name} link set cable up`);
    ip(`-n ${name} link set lo up`);
    if (!multicast) dropMulticast(name);
    return {
      address,
      run: (...args) => runIn(name, args),
      ip: (command) => ip(`-n ${name} ${command}`),
      /** One more adapter, which leads nowhere. */
      addAdapter(adapter, subnet) {
        ip(`-n ${name} link add ${adapter} type veth peer name ${adapter}-end`);
        ip(`-n ${name} address add ${subnet} dev ${adapter}`);
        for (const end of [adapter, `${adapter}-end`]) ip(`-n ${name} link set ${end} up`);
      },
      capture: () => captureIn(name),
      /** Every TCP and UDP address that is listened on. */
      listening: () =>
        ip(`netns exec ${name} ss -Hltun`)
          .split('\n')
          .flatMap((line) => line.split(/\s+/)[4] ?? []),
    };
  });
}

/** Whatever runs in the namespace was started by this test, such as a browser's helpers. */
function switchOff(name) {
  for (let pids; (pids = ip(`netns pids ${name}`).match(/\d+/g));)
    for (const pid of pids) {
      try {
        process.kill(Number(pid), 'SIGKILL');
      } catch {
        // It has ended with its parent.
      }
    }
  ip(`netns delete ${name}`);
}

/** As on a guest Wi-Fi, sending succeeds and nothing arrives: frames for the mDNS group go to a card that is not there. */
function dropMulticast(name) {
  ip(`-n ${name} neighbour replace 224.0.0.251 lladdr 02:00:00:00:00:01 dev cable nud permanent`);
}

/** Listens on the cable. Gives the function that returns the packets so far, in pcap's format. */
async function captureIn(name) {
  const command = `netns exec ${name} tcpdump -i cable --immediate-mode -U -Z root -w -`;
  const child = spawn('ip', command.split(' '));
  onTestFinished(() => void child.kill('SIGKILL'));
  const chunks = [];
  child.stdout.on('data', (chunk) => chunks.push(chunk));
  const [greeting] = await once(createInterface(child.stderr), 'line');
  if (!greeting.includes('listening on')) throw new Error(greeting);
  return () => Buffer.concat(chunks);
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
