import { expect, onTestFinished, test } from 'vitest';
import { instead } from '../../../content/text/en/pad.json';
import { i18n, wordForPad } from '../../../renderer/text/i18n.ts';
import { ui } from '../../../renderer/text/ui.ts';

const pathsOf = (entries) =>
  Object.entries(entries).flatMap(([name, entry]) =>
    typeof entry === 'string' ? name : pathsOf(entry).map((path) => `${name}.${path}`),
  );

test('each line that is reworded for a gamepad stands in for one that exists', () => {
  expect(pathsOf(instead).filter((path) => !i18n.exists(path.replace('.', ':')))).toEqual([]);
});

test('the coach does not tell a gamepad to drag', () => {
  onTestFinished(() => wordForPad(false));
  expect(ui('coach.deploy')).toMatch(/^Drag/);
  wordForPad(true);
  expect(ui('coach.deploy')).toMatch(/^Select/);
  expect(ui('coach.ready')).toMatch(/^Press Ready/);
});
