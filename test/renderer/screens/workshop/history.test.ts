import { expect, test } from 'vitest';
import { emptyHistory, recorded, redone, undone } from '../../../../renderer/screens/workshop/history.ts';

const start = { history: emptyHistory(), value: '' };
const change = ({ history, value }, next, run = null) => ({
  history: recorded(history, value, run),
  value: next,
});
const undo = ({ history, value }) => undone(history, value);
const redo = ({ history, value }) => redone(history, value);

test('undo and redo walk the changes, and stop at either end', () => {
  const second = change(change(start, 'a'), 'b');
  expect(undo(undo(second)).value).toBe('');
  expect(undo(undo(undo(second)))).toBeNull();
  expect(redo(undo(second)).value).toBe('b');
  expect(redo(second)).toBeNull();
});

test('a change after an undo forgets what could have been redone', () => {
  expect(redo(change(undo(change(start, 'a')), 'b'))).toBeNull();
});

test('the letters of a name are undone together, but not across another change', () => {
  const named = change(change(start, 'R', 'name'), 'Rex', 'name');
  expect(undo(named).value).toBe('');
  expect(undo(change(change(named, 'Rex, armed'), 'Rexy, armed', 'name')).value).toBe('Rex, armed');
});
