/** How an army stands against one family of the Rust, and what else would answer it. */
import type { Question } from '../../../content/schema/terms.ts';
import type { SeatView, WaveView } from '../../../sim/api/expeditionView.ts';
import type { Ware } from '../../../sim/api/ware.ts';
import { enemyKit, recruitKit } from '../../../sim/blueprint/catalogue.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import { fieldedOf } from '../../../sim/expedition/pieces/holdings.ts';
import { answeringParts, canHurt } from '../../../sim/expedition/queries/answers.ts';
import { canHit } from '../../../sim/expedition/queries/facing.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { perRuleset, shownRuleset } from '../../shownRuleset.ts';

export interface Matchup {
  answering: { machine: Kit; parts: string[] }[];
  /** Enemies that the same machines cannot hurt are listed together. */
  outOfReach: { enemies: string[]; machines: Kit[] }[];
  /** How many machines cannot hurt at least one of the enemies. */
  harmless: number;
}

/** An older ruleset marks no part as an answer. */
export const hasAnswers = perRuleset(() =>
  shownRuleset().parts.all.some(({ answers }) => answers.length > 0),
);

/** A wave's enemies by family. A warden has advice of its own, and a nest or a thief asks no question. */
export function familiesIn({ groups }: WaveView): Map<string, string[]> {
  const families = new Map<string, string[]>();
  for (const { enemy, role } of groups.toSorted((a, b) => a.second - b.second)) {
    if (role === 'warden' || role === 'nest' || role === 'thief') continue;
    const { family } = shownRuleset().enemies.get(enemy);
    families.set(family, [...new Set(families.get(family)).add(enemy)]);
  }
  return families;
}

/** Those that its waves can bring. */
export function membersOf(family: string): string[] {
  const { enemies, wardens, objectives } = shownRuleset();
  const isObjective = (id: string) => objectives.all.some((each) => 'enemy' in each && each.enemy === id);
  return enemies.all
    .filter((enemy) => enemy.family === family && !wardens.find(enemy.id) && !isObjective(enemy.id))
    .map(({ id }) => id);
}

/** Of the machines on the board. One that only mends is not blamed for hitting nothing. */
export function matchupOf({ pieces }: SeatView, question: Question, enemies: string[]): Matchup {
  const ruleset = shownRuleset();
  const army = fieldedOf(pieces).map((unit) => kitOfPiece(ruleset, unit));
  const fighters = army.filter(({ weapons }) =>
    weapons.some(
      (weapon) => canHit(weapon, { locomotion: 'walker' }) || canHit(weapon, { locomotion: 'flyer' }),
    ),
  );
  const byMachines = new Map<string, Matchup['outOfReach'][number]>();
  const harmless = new Set<number>();
  for (const enemy of enemies) {
    const misses = fighters.map((machine) => !canHurt(machine, enemyKit(ruleset, enemy)));
    if (!misses.includes(true)) continue;
    const entry = byMachines.get(misses.join()) ?? {
      enemies: [],
      machines: fighters.filter((_, index) => misses[index]),
    };
    entry.enemies.push(enemy);
    byMachines.set(misses.join(), entry);
    for (const [index, isMiss] of misses.entries()) if (isMiss) harmless.add(index);
  }
  return {
    answering: army
      .map((machine) => ({ machine, parts: answeringParts(ruleset, machine, question) }))
      .filter(({ parts }) => parts.length > 0),
    outOfReach: [...byMachines.values()],
    harmless: harmless.size,
  };
}

export function isAnswer({ kind, of }: Ware, question: Question): boolean {
  const ruleset = shownRuleset();
  return kind === 'unit'
    ? answeringParts(ruleset, recruitKit(ruleset, of, 1), question).length > 0
    : ruleset.parts.get(of).answers.includes(question);
}

/** What a seat owns that would answer it, and that is not on its board. */
export function spareAnswersOf({ pieces, rack }: SeatView, question: Question): Ware[] {
  const benched = pieces.flatMap((piece): Ware[] => {
    if (piece.kind === 'summon' || piece.place.on === 'board') return [];
    const ware = { kind: piece.kind, of: piece.of };
    const answers =
      piece.kind === 'item'
        ? isAnswer(ware, question)
        : answeringParts(shownRuleset(), kitOfPiece(shownRuleset(), piece), question).length > 0;
    return answers ? [ware] : [];
  });
  const loose = rack.map(({ of }): Ware => ({ kind: 'part', of }));
  return [...benched, ...loose.filter((ware) => isAnswer(ware, question))];
}

/** Every machine, item and loose part that answers it, each kind from its lowest tier up. */
export function answersTo(question: Question, absentFoundry?: string): Ware[] {
  const { units, items, refits } = shownRuleset();
  const waresOf = (kind: Ware['kind'], entries: readonly { id: string; tier: number }[]) =>
    entries.toSorted((a, b) => a.tier - b.tier).map(({ id }) => ({ kind, of: id }));
  return [
    ...waresOf(
      'unit',
      units.all.filter(({ foundry }) => foundry !== absentFoundry),
    ),
    ...waresOf('item', items.all),
    ...waresOf('part', refits.all),
  ].filter((ware) => isAnswer(ware, question));
}
