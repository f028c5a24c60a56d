/** Runs before each test file, as the page's entry point would. */
import { setOwnRuleset } from '../../renderer/shownRuleset.ts';
import { ruleset } from './ruleset.ts';

setOwnRuleset(ruleset);
