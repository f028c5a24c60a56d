import { expect, test } from 'vitest';
import { taskLine, tieLine } from '../../../renderer/screens/route/status.ts';

const seats = [
  { seat: 0, name: 'Ada', kind: 'human', closed: false },
  { seat: 1, name: 'Bo', kind: 'human', closed: false },
  { seat: 2, name: 'Cog', kind: 'bot', closed: true },
];

test.each([
  [0, [null, 1, null], ['a'], 'Take a prize and choose a site. Tap a card, then tap it again.'],
  [0, [0, null, null], ['a'], 'Take your prize to set out.'],
  [0, [0, null, null], [], 'Waiting for a vote from Bo. You can still change yours.'],
  [0, [0, 1, null], [], 'Waiting for the others to take their prizes.'],
  [null, [null, null, null], [], 'Waiting for a vote from Ada and Bo.'],
])('seat %j with the votes %j and the prizes %j is told "%s"', (you, votes, prizes, line) => {
  expect(taskLine({ seats, you, own: { prizes } }, { votes })).toBe(line);
});

test('the first player breaks a tie when the leader has no seat, and one player has no ties', () => {
  expect(tieLine({ seats }, 1)).toBe('Bo leads, and breaks a tie.');
  expect(tieLine({ seats }, null)).toBe('Ada breaks a tie.');
  expect(tieLine({ seats: seats.slice(1) }, 1)).toBeNull();
});
