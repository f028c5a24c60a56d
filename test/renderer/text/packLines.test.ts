import { expect, onTestFinished, test } from 'vitest';
import { showRuleset } from '../../../renderer/shownRuleset.ts';
import { nameOf } from '../../../renderer/text/describe/index.ts';
import { i18n, languageName } from '../../../renderer/text/i18n.ts';
import { packLanguages } from '../../../renderer/text/packLines.ts';
import { ui } from '../../../renderer/text/ui.ts';
import { ruleset } from '../../support/ruleset.ts';

const { id: UNIT } = ruleset.units.all[0];

/** As a host could send it, with none of a pack's checks. */
function showLines({ text = ruleset.presentation.text, interfaceText = [] }) {
  showRuleset({ ...ruleset, presentation: { ...ruleset.presentation, text, interfaceText } });
  onTestFinished(() => showRuleset(null));
}

const naming = (language, name) => ({
  language,
  namespace: 'roster',
  lines: { units: { [UNIT]: { name } } },
});
const visible = (text) => text.replaceAll('\u2060', '');

test("an entry's name is shown as it was written", () => {
  const name = '<b>$t(ui:menu.title) {{lng}} {{skipInterpolation}} {{- ns}}</b>';
  showLines({ text: [naming('en', name)] });
  expect(nameOf('unit', UNIT)).toBe(name);
});

test("a line of the interface takes in no other, fills each value in once, and is the game's again afterwards", () => {
  const before = ui('saves.shared', { progress: 'A' });
  const shared = '{{progress}} $t(ui:saves.shared) {{progress}} {{progress, number}} {{{progress}}';
  showLines({ interfaceText: [{ language: 'en', namespace: 'ui', lines: { saves: { shared } } }] });
  expect(visible(ui('saves.shared', { progress: 'A' }))).toBe(shared.replace('{{progress}}', 'A'));
  showRuleset(null);
  expect(ui('saves.shared', { progress: 'A' })).toBe(before);
});

test("a pack's language can be chosen, and English stands in for what it lacks", async () => {
  const english = ui('saves.title');
  showLines({
    text: [...ruleset.presentation.text, naming('eo', 'Maŝino'), naming('no such tag', 'X')],
    interfaceText: [{ language: 'eo', namespace: 'settings', lines: { languageName: 'Esperanto' } }],
  });
  expect(packLanguages().map(languageName)).toEqual(['Esperanto']);
  onTestFinished(() => i18n.changeLanguage('en').then(() => undefined));
  await i18n.changeLanguage('eo');
  expect([nameOf('unit', UNIT), ui('saves.title')]).toEqual(['Maŝino', english]);
});
