/** Each command runs at least once as it was built, in a process of its own. Its other cases run in this one. */
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { explain } from '../../../electron/cli/terminal.ts';
import { formatRuleset, rulesetPath } from '../../../electron/host/storage/rulesets.ts';
import { playExpedition } from '../../../sim/bots/play.ts';
import { actOf } from '../../../sim/expedition/calendar.ts';
import { toFile } from '../../../sim/stored/sharing.ts';
import { builtInArmy } from '../../../sim/workshop/army.ts';
import { armyOf, design } from '../../sim/workshop/designs.ts';
import { HostProcess } from '../../e2e/support/hostProcess.ts';
import { recorded, RUN } from '../../sim/replay/recordings.ts';
import { changedRuleset } from '../../support/changedPack.ts';
import { ruleset } from '../../support/ruleset.ts';
import { V8_FLAGS } from '../../support/v8Flags.ts';
import { copyCli } from '../support/builtCli.ts';
import { programIn, runBuilt, runHere } from '../support/runCli.ts';

const folder = mkdtempSync(join(tmpdir(), 'cli-'));
const CLI = join(folder, 'node/cli.mjs');
const PAGE = '<title>Last Plateau</title>';

function save(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return name;
}

async function json(line, { by = runHere, ...options } = {}) {
  const { status, stdout, stderr } = await by(folder, `${line} --json`, options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** The one line that a mistake gets. */
async function mistake(line, { by = runHere, ...options } = {}) {
  const { status, stderr } = await by(folder, line, options);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^last-plateau: .+\n$/);
  return stderr;
}

const BUILT = { by: runBuilt };

const commandNamed = (name) => programIn(folder).commands.find((command) => command.name() === name);

/** What a command says of a mistake, also of one in its options. A file must be given by `at`. */
function cause(name, ...given) {
  const command = commandNamed(name)
    .exitOverride()
    .configureOutput({ outputError() {} });
  return command.parseAsync(given, { from: 'user' }).then(() => expect.unreachable(), explain);
}

const at = (name) => join(folder, name);

function newHost() {
  const host = new HostProcess(CLI, V8_FLAGS);
  onTestFinished(() => host.dispose());
  return host;
}

beforeAll(() => {
  copyCli(folder);
  save('renderer/index.html', PAGE);
  save('map.json', JSON.stringify({ rows: ['.#.o.', '...o.'] }));
});

afterAll(() => rmSync(folder, { recursive: true }));

describe('every command', () => {
  test('is listed, and has help that offers --json', () => {
    const { stdout } = runBuilt(folder, '--help');
    for (const name of 'play host simulate skirmish trials replay content probe balance bench'.split(' ')) {
      expect(stdout).toContain(`\n  ${name} [options]`);
      expect(commandNamed(name).helpInformation()).toContain('--json');
    }
    expect(runBuilt(folder, 'probe --help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Usage: last-plateau probe'),
    });
  });

  test.each([
    ['simulat', "unknown command 'simulat' (Did you mean simulate?)"],
    ['--fast', "unknown option '--fast'"],
    ['simulate --players 5', 'whole number from 1 to 4'],
    ['host --bind 127.0.0.1 --port 0 --data-dir map.json', 'The data folder cannot be made: map.json'],
    ['--round 15', 'There is no round 15'],
    ['probe nowhere.json', 'nowhere.json: no such file or directory'],
  ])('%s is a mistake: %s', async (line, words) => {
    expect(await mistake(line, BUILT)).toContain(words);
  });

  test.each([
    ['simulate --matches 1.5', "'--matches <number>' argument '1.5'"],
    ['simulate --difficulty gentle', 'easy, normal, hard, brutal'],
    ['simulate --difficulty 13', 'a step from 1 to 12'],
    ['simulate --daily 2027-02-29', 'YYYY-MM-DD'],
    ['simulate --daily 2027-03-01 --twist fog', 'cannot be used with'],
    ['simulate --twist rain', 'There is no twist "rain"'],
    ['host --port 70000', 'from 0 to 65535'],
    [`play --round 2 --seed ${'x'.repeat(33)}`, '1 to 32 characters'],
    ['probe', "missing required argument 'map'"],
    ['content --dir renderer', 'must hold data/ and text/'],
  ])('%s is refused: %s', async (line, words) => {
    expect(await cause(...line.split(' '))).toContain(words);
  });
});

describe('skirmish', () => {
  const [blue, red] = ruleset.armies.all;
  const exported = (army) => toFile({ kind: 'army', army });

  test('an exported army fights as the built-in one that it copies, and the seed decides the fight', async () => {
    const file = save('army.json', `\uFEFF${exported(builtInArmy(blue))}\r\n`);
    const result = await json(`skirmish ${blue.id} ${red.id} --seed 3`, BUILT);
    expect(result).toMatchObject({ seed: 3, blue: { name: blue.id }, red: { name: red.id } });
    expect(await json(`skirmish ${file} ${red.id} --seed 3`)).toEqual(result);
    expect({ ...(await json(`skirmish ${file} ${red.id} --seed 4`)), seed: 3 }).not.toEqual(result);
  });

  test('the result has the winner or a draw, the health that each side has left, and the ticks', async () => {
    const { winner, blueHealth, redHealth, ticks, seconds, ...sides } = await json(
      `skirmish ${blue.id} ${red.id}`,
    );
    expect([blueHealth, redHealth]).toEqual([sides.blue.left.health, sides.red.left.health]);
    expect({ blue: blueHealth, red: redHealth }[winner]).toBeGreaterThan(0);
    expect(ticks / 30).toBeCloseTo(seconds, 0);

    const unarmed = save('unarmed.json', exported(armyOf(design('pillbox', 'dry-cell', 'sentry'))));
    expect((await json(`skirmish ${unarmed} ${unarmed}`)).winner).toBe('draw');
  });

  test('what is no army is named, with the cause', async () => {
    const [unit] = builtInArmy(blue).units;
    const crowded = save('crowded.json', exported({ name: '', units: [unit, unit] }));
    expect(await cause('skirmish', 'nobody', red.id)).toMatch(
      `nobody: no such file, and no such built-in army (${blue.id},`,
    );
    expect(await cause('skirmish', blue.id, at(crowded))).toMatch(
      'crowded.json: unit 2 cannot be built: shared tile',
    );
  });
});

describe('probe', () => {
  test('walks round obstacles, sees over holes, and finds no way across them or out of a wall', async () => {
    const input = '0 0 2 0\n2 0 4 0\n0 1 0 1\n1 0 0 0\n';
    expect(await json('probe map.json', { ...BUILT, input })).toEqual([
      { steps: 4, sight: false },
      { steps: null, sight: true },
      { steps: 0, sight: true },
      { steps: null, sight: true },
    ]);
  });

  test('walks over terrain, and round open air', async () => {
    const [{ symbol }] = ruleset.terrain.all;
    const map = save('outlined.json', JSON.stringify({ rows: ['. .', `.${symbol}.`] }));
    expect(await json(`probe ${map}`, { input: '0 0 2 0' })).toEqual([{ steps: 4, sight: true }]);
  });

  test('reads files as Notepad saves them and lines as people type them', async () => {
    const map = save('notepad.json', '\uFEFF{\r\n\t"name": "Gap",\r\n\t"rows": ["...", ".#."]\r\n}\r\n');
    const { stdout } = await runHere(folder, `probe ${map}`, { input: '\uFEFF 0 1\t2  1 \r\n\r\n0 0 1 0' });
    expect(stdout).toBe('4 steps, out of sight\n1 step, in sight\n');
  });

  test('crosses a map of 64 by 64, and refuses a larger one', async () => {
    const square = (size) =>
      save('square.json', JSON.stringify({ rows: Array(size).fill('.'.repeat(size)) }));
    expect(await json(`probe ${square(64)}`, { input: '0 0 63 63' })).toEqual([{ steps: 126, sight: true }]);
    expect(await cause('probe', at(square(65)))).toMatch(/square\.json.*64/);
  });

  test.each([
    ['{"rows": ["..", "."]}', 'bad.json: rows: all rows must be equally long'],
    ['{"rows": ["..", ".x"]}', 'bad.json: rows[1]: a row holds only'],
    ['{\n"rows": [\n".." ".."]}', 'not valid JSON on line 3 (comma expected)'],
    [Buffer.from('{"rows": ["."]}', 'utf16le'), 'bad.json: not UTF-8'],
    [' '.repeat(8_000_001), 'limit of 8 MB'],
  ])('names what is wrong with map %#', async (text, words) => {
    expect(await cause('probe', at(save('bad.json', text)))).toContain(words);
  });

  test('names the line of a bad query', async () => {
    expect(await mistake('probe map.json', { input: '0 0 1 1\n\n0 0 1' })).toContain(
      'line 3: expected four whole numbers',
    );
    expect(await mistake('probe map.json', { input: '0 0 5 0' })).toContain(
      'line 1: 5 0 is off the map, which ends at 4 1',
    );
  });
});

describe('content', () => {
  function editing(file, edit) {
    cpSync('content', join(folder, 'edited'), { recursive: true });
    save(`edited/${file}`, edit(readFileSync(`content/${file}`, 'utf8')));
    return 'content --dir edited';
  }

  test('lists the ids of each kind, and the same from a folder as Notepad saves it', async () => {
    const ids = await json('content', BUILT);
    const kinds =
      'units bonds items doctrines cards arts enemies bosses maps parts wardens terrain objectives trials';
    for (const kind of kinds.split(' ')) {
      expect(ids[kind]).toEqual(ruleset[kind].all.map(({ id }) => id));
    }
    expect(await json(editing('data/maps.json', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`))).toEqual(
      ids,
    );
  });

  test('names the file and field of broken JSON', async () => {
    editing('data/maps.json', (text) => text.replace(/"beacon": \d/, '"beacon": west'));
    expect(await cause('content', '--dir', at('edited'))).toMatch(
      /maps\.json: \[0\]\.beacon: not valid JSON on line \d+/,
    );
  });

  test('lists every field that breaks the schema', async () => {
    const line = editing('data/maps.json', (text) => text.replaceAll(/"beacon": \d/g, '"beacon": -1'));
    const { status, stdout, stderr } = await runHere(folder, `${line} --json`);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^last-plateau: .*maps\.json: \[0\]\.beacon: .* more\)\n$/);
    const { problems } = JSON.parse(stdout);
    expect(problems.map(({ field }) => field)).toEqual(ruleset.maps.all.map((_, at) => `[${at}].beacon`));
  });

  test('fails on a dangling reference', async () => {
    const line = editing('data/bosses.json', (text) =>
      text.replace(/"family": "[^"]+"/, '"family": "moths"'),
    );
    expect(await mistake(line)).toMatch(/bosses\.json: .*family: .*moths/);
  });

  test('broken content in the build is a mistake like any other', async () => {
    const chunks = join(folder, 'broken/chunks');
    cpSync(join(folder, 'node'), dirname(chunks), { recursive: true });
    for (const chunk of readdirSync(chunks).map((name) => join(chunks, name))) {
      writeFileSync(chunk, readFileSync(chunk, 'utf8').replace(/(beacon\\?": ?)\d/, '$1-1'));
    }
    for (const line of ['content', 'simulate', 'host --bind 127.0.0.1 --port 0 --data-dir data']) {
      expect(await mistake(line, { ...BUILT, build: 'broken' })).toContain('maps.json: [0].beacon');
    }
  });
});

test('trials says of each whether its solution and the bot solve it', async () => {
  const { trials } = await json('trials in-the-road', BUILT);
  expect(trials).toMatchObject([
    {
      id: 'in-the-road',
      solved: true,
      solvedByDefault: false,
      solution: { medal: 'gold' },
      bot: { leaks: 3 },
    },
  ]);
  expect(await mistake('trials no-such')).toContain('"no-such" among the trials');
});

describe('simulate', () => {
  test('counts seeds up, and a seed gives the same hash in another process', async () => {
    const { winRate, matches } = await json('simulate --seed 7 --matches 2 --bot idle', BUILT);
    expect(matches.map(({ seed }) => seed)).toEqual([7, 8]);
    expect(matches[0].hash).not.toBe(matches[1].hash);
    expect(winRate).toBe(matches.filter(({ won }) => won).length / 2);
    expect((await json('simulate --seed 8 --bot idle')).matches).toEqual([matches[1]]);
  });

  test('gives the starting life, and each round’s map and the life after it', async () => {
    const options = { ...RUN, bot: 'random', difficulty: 'easy', length: 'full' };
    let match;
    for (let seed = 1; seed <= 50 && !(match?.sites.length > 1); seed++)
      ({ match } = playExpedition(ruleset, { ...options, seed: String(seed) }));
    const [played] = (await json(`simulate --seed ${match.seed} --bot random --difficulty easy`)).matches;
    const mapIn = (round) => match.sites[actOf(ruleset, { length: 'full', round }) - 1].map;
    expect(match.sites.length).toBeGreaterThan(1);
    expect(played.startLife).toBe(ruleset.doctrines.get(match.seats[0].doctrine).life);
    expect(played.rounds).toEqual(
      match.history.map(({ round, seats: [{ life }] }) => ({ round, map: mapIn(round), life })),
    );
  });

  test('takes a step and twists, or a daily’s date, and gives each match’s score', async () => {
    const twisted = await json('simulate --bot idle --difficulty 8 --twist fog --twist sappers');
    expect(twisted).toMatchObject({ difficulty: 'hard', step: 8, twists: ['fog', 'sappers'] });
    expect(twisted.matches[0].score).toBeGreaterThan(0);
    const { matches } = await json('simulate --bot idle --daily 2027-12-31 --matches 2 --jobs 1');
    expect(matches.map(({ daily }) => daily)).toEqual(['2027-12-31', '2028-01-01']);
  });

  test('a team that does nothing loses', async () => {
    const { stdout } = await runHere(folder, 'simulate --players 2 --bot idle');
    expect(stdout).toMatch(/^Seed 1: lost in round \d+.*\nWon 0 of 1/);
  });
});

describe('replay', () => {
  test('verifies what simulate recorded, and names the cause if it was edited or is missing', async () => {
    const [{ hash }] = (await json('simulate --bot idle --record idle.json')).matches;
    expect(await json('replay idle.json', BUILT)).toMatchObject({ verified: true, hash });
    const text = readFileSync(join(folder, 'idle.json'), 'utf8');
    expect(JSON.parse(text).data.packedRuleset.id).toBe(ruleset.id);
    const edited = text.replace('"lost"', '"won"');
    expect(await mistake(`replay ${save('edited.json', edited)}`)).toContain(
      'edited.json: This replay was edited',
    );
    expect(await cause('replay', at('none.json'))).toContain('no such file');
  });

  test('finds a ruleset in the file, beside its folder or in the data folder, and else says that it is missing', async () => {
    const { text, exported } = recorded({ untilRound: 2 }, changedRuleset);
    save(`kept/${rulesetPath(changedRuleset.id)}`, formatRuleset(changedRuleset));
    expect((await json(`replay ${save('exported.json', exported)} --data-dir empty`)).verified).toBe(true);
    expect((await json(`replay ${save('kept/replays/run.json', text)} --data-dir empty`)).verified).toBe(
      true,
    );
    expect((await json(`replay ${save('copied.json', text)} --data-dir kept`)).verified).toBe(true);
    expect(await mistake('replay copied.json --data-dir empty')).toContain('is not on this computer');
  });
});

describe('serving', () => {
  test('host serves the game and its health', async () => {
    const host = newHost();
    await host.dedicate();
    expect(await (await fetch(host.url)).text()).toBe(PAGE);
    expect((await fetch(new URL('/healthz', host.url))).status).toBe(200);
  });

  test("play prints the owner's address, on loopback", async () => {
    const host = newHost();
    await host.play();
    expect(host.ownerUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#.{16}/);
    expect(await (await fetch(host.ownerUrl)).text()).toBe(PAGE);
  });

  test('a port that is taken is named', async () => {
    const taken = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void taken.close());
    await once(taken, 'listening');
    const { port } = taken.address();
    expect(await mistake(`host --bind 127.0.0.1 --port ${port} --data-dir data`, BUILT)).toContain(
      String(port),
    );
  });
});

describe('balance', () => {
  test('plays each row of a table, and counts the losses by round', async () => {
    const { tables } = JSON.parse((await runHere(folder, 'balance weak --seeds 2 --jobs 1 --json')).stdout);
    const idle = tables.weak.find(({ name }) => name === 'idle');
    const lossRounds = Object.entries(idle.losses).flatMap(([round, count]) =>
      Array.from({ length: count }, () => Number(round)),
    );
    expect([idle.score, lossRounds.length]).toEqual([0, 2]);
    expect(Math.max(...lossRounds)).toBeLessThanOrEqual(6);
  });
});
