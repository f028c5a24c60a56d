import { afterEach, expect, it } from 'vitest';
import { describeBoss } from '../../../renderer/text/describe/index.ts';
import { i18n, LANGUAGES } from '../../../renderer/text/i18n.ts';
import { ruleset } from '../../support/ruleset.ts';

afterEach(() => i18n.changeLanguage('en'));

it.each(LANGUAGES)('gives each boss one more finished line for two armies, in %s', async (language) => {
  await i18n.changeLanguage(language);
  for (const { id } of ruleset.bosses.all) {
    const [line, ...rest] = describeBoss(id, true);
    expect(rest).toEqual(describeBoss(id));
    expect(line).not.toMatch(/\{\{|[a-z]\.[a-zA-Z]|undefined/);
  }
});
