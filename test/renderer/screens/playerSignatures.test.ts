import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { noticeText } from '../../../renderer/net/noticeText.ts';
import {
  reportSignaturesDroppedInLobby,
  reportUnfitSignatures,
} from '../../../renderer/screens/workshop/signature/playerSignatures.ts';
import { useConnection } from '../../../renderer/store/connection.ts';
import { showRoom } from '../../../renderer/store/room.ts';
import { useLibrary } from '../../../renderer/net/library.ts';
import { design } from '../../sim/workshop/designs.ts';
import { ruleset } from '../../support/ruleset.ts';

const { id: trait, foundry, roles } = ruleset.units.all.find(({ tier }) => tier === 1);
const entry = (name, ...parts) => ({
  id: name,
  design: { ...design('heron', ...parts), name },
  signature: { foundry, role: roles[0], trait },
});

function told(library) {
  useLibrary.setState(library);
  reportUnfitSignatures();
  return useConnection.getState().notices.map(noticeText);
}

beforeEach(() => useConnection.setState({ notices: [] }));

test('a signature machine that is unfit is named, with the cause', () => {
  const designs = [entry('Fit', 'dry-cell', 'sentry', 'laser'), entry('Flat', 'sentry')];
  expect(told({ status: 'read', designs })).toEqual([
    'Your signature machine Flat stays at home. It cannot be built with its parts at level 1.',
  ]);
});

test.each([
  ['an older ruleset', 'older', ['signatureStaysHome']],
  ['the lobby’s own', ruleset.id, []],
])(
  'back in the lobby after a run under %s, it is named only if the rules have changed',
  async (_, playedBy, codes) => {
    useLibrary.setState({ status: 'read', designs: [entry('Flat', 'sentry')] });
    onTestFinished(reportSignaturesDroppedInLobby());
    onTestFinished(() => showRoom(null));
    const room = { code: 'BCDF', options: { mode: 'expedition' } };
    showRoom({ ...room, stage: 'match', ruleset: playedBy });
    showRoom({ ...room, stage: 'lobby', ruleset: ruleset.id });
    await new Promise(setImmediate);
    expect(useConnection.getState().notices.map(({ code }) => code)).toEqual(codes);
  },
);

test('a library that could not be read is named', () => {
  expect(told({ status: 'unreachable', designs: [] })).toEqual([expect.stringMatching(/could not be read/)]);
});
