import { expect, it } from 'vitest';
import { MODES } from '../../sim/match/modes.ts';
import { changedRuleset } from '../support/changedPack.ts';
import { done, tempFolder, testHost, visit } from '../electron/host/support/hosts.ts';
import { expected, RELEASE } from './fixture.ts';
import { playIdly } from './playing.ts';

function* doNothing() {
  yield;
  return null;
}

/** The match as Continue brings it back, on a host whose own pack has changed, before a tick has passed or a bot has moved. */
async function continued(code) {
  let match;
  const withoutBots = (mode) => ({
    ...mode,
    restore: (...saved) => (match = Object.assign(mode.restore(...saved), { createBot: () => doNothing })),
  });
  const modes = Object.fromEntries(Object.entries(MODES).map(([id, mode]) => [id, withoutBots(mode)]));
  const host = await testHost({
    ruleset: changedRuleset,
    dataDir: tempFolder(`${RELEASE}/data`),
    modes,
    timing: { speed: 0 },
  });
  const player = await visit(host.ownerUrl);
  await done(player.ask('continue', { code }));
  expect(player.notices).toEqual([]);
  await host.close();
  return match;
}

it.each(Object.entries(expected.runs))(
  'a released run saved %s plays on to the end that the release gave it',
  async (_name, { code, playedOn }) => {
    expect(playIdly(await continued(code))).toEqual(playedOn);
  },
);
