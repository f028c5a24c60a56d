/** Twenty rooms of four players each, all in battle at once. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { TICKS_PER_SECOND } from '../../sim/measures.ts';
import { Client, OPTIONS, pause, until } from '../electron/host/support/client.ts';
import { report } from './report.ts';

const ROOMS = 20;
const MEASURED_MS = 15_000;
const COMMAND_GAP_MS = 500;

async function granted(answer) {
  const refusal = await answer;
  if (refusal) throw new Error(`The host refused: ${JSON.stringify(refusal)}`);
}

async function fillRoom(url) {
  const players = await Promise.all(Array.from({ length: 4 }, () => new Client(url).connected()));
  const [leader, ...guests] = players;
  await granted(leader.ask('openRoom', { name: 'Leader', options: OPTIONS }));
  for (const [index, guest] of guests.entries()) {
    await granted(guest.ask('join', { name: `Guest ${index}`, code: leader.room.code }));
    await granted(guest.ask('lobbyReady', { ready: true }));
  }
  await granted(leader.lead('start'));
  await until(() => players.every((player) => player.view));
  return players;
}

/** The speed that a battle already has changes nothing, yet is journalled and synced like any command. */
async function timeCommands(leader, end) {
  const times = [];
  while (performance.now() < end) {
    const sent = performance.now();
    await granted(leader.send('speed', { speed: 1 }));
    times.push(performance.now() - sent);
    await pause(COMMAND_GAP_MS * Math.random());
  }
  return times;
}

export async function benchRooms() {
  const host = fork(new URL('roomsHost.mjs', import.meta.url));
  const answer = async () => (await once(host, 'message'))[0];
  const reading = () => host.send('read') && answer();
  const { url } = await answer();
  const rooms = [];
  while (rooms.length < ROOMS) rooms.push(await fillRoom(url));
  const players = rooms.flat();
  await Promise.all(players.map((player) => granted(player.send('ready', { ready: true }))));
  await until(() => players.every((player) => player.frames.length > 0));
  // Kept frames would make this process pause to collect them, and the host would be blamed.
  const forgetting = setInterval(() => players.forEach((player) => (player.frames.length = 0)), 200);

  const from = await reading();
  const end = performance.now() + MEASURED_MS;
  const times = (await Promise.all(rooms.map(([leader]) => timeCommands(leader, end)))).flat();
  const to = await reading();
  clearInterval(forgetting);
  for (const player of players) player.close();
  host.disconnect();

  const slowest = Math.min(...to.ticks.map((tick, room) => tick - from.ticks[room]));
  const lag = Math.max(0, to.seconds - from.seconds - slowest / TICKS_PER_SECOND);
  const p99 = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];
  report(`The slowest of ${ROOMS} rooms fell behind by`, lag * 1000, 'ms', 100);
  report(
    'Share of a core for real time',
    (100 * (to.busySeconds - from.busySeconds)) / (slowest / TICKS_PER_SECOND),
    '%',
  );
  report(`Acknowledgement p99 of ${times.length}`, p99, 'ms', 50);
  report("The host's most memory", to.megabytes, 'MB', 400);
}
