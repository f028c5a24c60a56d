/** A run draws from each kind, so a pack that takes entries out of play must leave enough. */
import type { Content, ContentProblem } from '../../content/load.ts';
import { LIMITS } from '../validation/limits.ts';
import type { Kind } from './location.ts';

export function shortages(content: Content): ContentProblem[] {
  const { bonds, bosses, doctrines, enemies, units } = content;
  const foundries = bonds.all.filter(({ id }) => units.all.some(({ foundry }) => foundry === id));
  const namesNoFoundry = (entry: unknown) =>
    !foundries.some(({ id }) => JSON.stringify(entry).includes(`"${id}"`));
  const needs: [kind: Kind, found: readonly unknown[], least: number, what: string][] = [
    ['maps', content.maps.all, 1, 'a map'],
    ['armies', content.armies.all, 1, 'an army for the computer to field'],
    ['bosses', bosses.all.filter(({ hidden }) => !hidden), 1, 'a boss that is not hidden'],
    ['bonds', foundries, 2, 'two foundries with recruits, since one sits out of each run'],
    [
      'enemies',
      enemies.all.filter(({ elite, fromRound }) => !elite && fromRound === 1),
      1,
      'an enemy that is no elite and comes from round 1',
    ],
    [
      'doctrines',
      doctrines.all.filter((doctrine) => !doctrine.forTeams && namesNoFoundry(doctrine)),
      LIMITS.seats,
      `${LIMITS.seats} doctrines that any seat can take in any run`,
    ],
  ];
  return needs
    .filter(([, found, least]) => found.length < least)
    .map(([kind, , , what]) => ({
      file: `${kind}.json`,
      field: '(whole file)',
      message: `the game needs ${what}`,
    }));
}
