/** Random Expedition armies, of the size that the standard bot has in a round, and their twins with and without answers. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Level, Question } from '../../content/schema/terms.ts';
import { recruitKit } from '../blueprint/catalogue.ts';
import { profileOf } from '../bots/standard/profile.ts';
import { answeringParts } from '../expedition/queries/answers.ts';
import { at } from '../lookup.ts';
import { pickOne, shuffled, type Stream } from '../random.ts';
import { recruitsOfTier } from './waveWorth.ts';

export interface ArmySize {
  round: number;
  /** Of each machine. */
  tiers: number[];
  /** How many machines are of rank 2, and of rank 3. */
  merged: [number, number];
  items: number;
  /** Of its main foundry. Other bonds have a fifth as many. */
  layers: number;
}

/** Read off the standard bot's boards on normal. The last two are a round ahead, to make up for its cards and arts. */
export const ARMY_SIZES: ArmySize[] = [
  { round: 3, tiers: [1, 1, 1, 1, 1, 1, 2], merged: [1, 0], items: 2, layers: 6 },
  { round: 6, tiers: [1, 1, 1, 2, 2, 3, 3, 3, 4], merged: [4, 0], items: 8, layers: 35 },
  { round: 8, tiers: [1, 2, 2, 3, 3, 4, 4, 4, 4], merged: [5, 0], items: 12, layers: 60 },
  { round: 10, tiers: [1, 2, 3, 4, 4, 5, 5, 5, 6, 6], merged: [6, 1], items: 14, layers: 120 },
  { round: 12, tiers: [2, 3, 4, 4, 5, 5, 6, 6, 6, 6], merged: [6, 1], items: 18, layers: 170 },
];

export interface Machine {
  of: string;
  level: Level;
  items: string[];
}

export interface RandomArmy {
  size: ArmySize;
  foundry: string;
  machines: Machine[];
}

/** Of what the shop would sell, at least a third blocks and half is of one foundry, as far as the tiers allow. */
export function randomArmy(ruleset: Ruleset, stream: Stream, size: ArmySize): RandomArmy {
  const foundries = ruleset.bonds.all.filter(({ kind }) => kind === 'foundry');
  const foundry = at(shuffled(stream, foundries), 0).id;
  const [seconds, thirds] = size.merged;
  const levels = shuffled(
    stream,
    size.tiers.map((_, index): Level => (index < thirds ? 3 : index < thirds + seconds ? 2 : 1)),
  );
  const machines: Machine[] = [];
  for (const [index, tier] of shuffled(stream, size.tiers).entries()) {
    const count = (counts: (id: string) => boolean) => machines.filter(({ of }) => counts(of)).length;
    const blocks = (id: string) => profileOf(ruleset, id).blocks;
    const isKin = (id: string) => profileOf(ruleset, id).foundry === foundry;
    const of = preferred(stream, recruitsOfTier(ruleset, tier), [
      (id) => !machines.some((machine) => machine.of === id),
      (id) => blocks(id) || 3 * count(blocks) >= index,
      (id) => isKin(id) || 2 * count(isKin) > index + 1,
    ]);
    machines.push({ of: at(of, 0), level: at(levels, index), items: [] });
  }
  const slots = machines.flatMap((machine) =>
    Array.from({ length: ruleset.expedition.room.itemsPerUnit }, () => machine),
  );
  for (const machine of shuffled(stream, slots).slice(0, size.items))
    machine.items.push(at(shuffled(stream, itemsOnSale(ruleset, size)), 0));
  return { size, foundry, machines };
}

function answers(ruleset: Ruleset, { of, level, items }: Machine, question: Question): boolean {
  const worn = items.map((part) => ({ part, level: 1 as const }));
  return answeringParts(ruleset, recruitKit(ruleset, of, level, worn), question).length > 0;
}

/** Each recruit or item that answers is swapped for one of its price that does not. */
export function withoutAnswers(
  ruleset: Ruleset,
  stream: Stream,
  army: RandomArmy,
  question: Question,
): RandomArmy {
  const machines = [...army.machines];
  const isAnswer = (of: string) => answers(ruleset, { of, level: 1, items: [] }, question);
  const isAnsweringItem = (item: string) => ruleset.parts.get(item).answers.includes(question);
  for (const [index, { of, level, items }] of machines.entries()) {
    machines[index] = {
      of: isAnswer(of)
        ? at(
            otherRecruits(ruleset, stream, machines, of, (id) => !isAnswer(id)),
            0,
          )
        : of,
      level,
      items: items.map((item) =>
        isAnsweringItem(item)
          ? at(
              otherItems(ruleset, stream, army.size, item, (id) => !isAnsweringItem(id)),
              0,
            )
          : item,
      ),
    };
  }
  return { ...army, machines };
}

/** Recruits or items are swapped for answers of their price, until half of the machines answer. */
export function withAnswers(
  ruleset: Ruleset,
  stream: Stream,
  army: RandomArmy,
  question: Question,
): RandomArmy {
  const machines = [...army.machines];
  const isAnswer = (machine: Machine) => answers(ruleset, machine, question);
  for (const [index, machine] of shuffled(stream, [...army.machines.entries()])) {
    if (2 * machines.filter(isAnswer).length >= machines.length) break;
    if (isAnswer(machine)) continue;
    const [recruit] = otherRecruits(ruleset, stream, machines, machine.of, (of) =>
      isAnswer({ ...machine, of }),
    );
    const reequipped = machine.items.flatMap((item, slot) =>
      otherItems(ruleset, stream, army.size, item, (id) => isAnswer({ ...machine, items: [id] })).map(
        (id) => ({
          ...machine,
          items: machine.items.with(slot, id),
        }),
      ),
    );
    const swaps = [...(recruit ? [{ ...machine, of: recruit }] : []), ...reequipped.slice(0, 1)];
    machines[index] = pickOne(stream, swaps) ?? machine;
  }
  return { ...army, machines };
}

/** Of the same tier and, as far as can be, new to the army, for the same duty and of the same foundry. */
function otherRecruits(
  ruleset: Ruleset,
  stream: Stream,
  machines: Machine[],
  replaced: string,
  fits: (id: string) => boolean,
): string[] {
  const { tier, blocks, foundry } = profileOf(ruleset, replaced);
  return preferred(stream, recruitsOfTier(ruleset, tier).filter(fits), [
    (id) => profileOf(ruleset, id).blocks === blocks,
    (id) => !machines.some(({ of }) => of === id),
    (id) => profileOf(ruleset, id).foundry === foundry,
  ]);
}

function otherItems(
  ruleset: Ruleset,
  stream: Stream,
  size: ArmySize,
  replaced: string,
  fits: (id: string) => boolean,
): string[] {
  const { price } = ruleset.items.get(replaced);
  return shuffled(stream, itemsOnSale(ruleset, size)).filter(
    (id) => ruleset.items.get(id).price === price && fits(id),
  );
}

/** Shuffled. Each wish in turn narrows them, unless it would leave none. */
function preferred(stream: Stream, ids: string[], wishes: ((id: string) => boolean)[]): string[] {
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), shuffled(stream, ids));
}

/** Those that act in a battle. */
function itemsOnSale(ruleset: Ruleset, { tiers }: ArmySize): string[] {
  return ruleset.items.all
    .filter(
      ({ id, tier, origin }) =>
        !origin && tier <= Math.max(...tiers) && ruleset.parts.get(id).runEffects.length === 0,
    )
    .map(({ id }) => id);
}
