import type { Effect } from '../../content/schema/effects.ts';
import type { Level, Stat } from '../../content/schema/terms.ts';

/** Where a modifier or an effect came from, so that a card can name it. */
export interface Source {
  kind:
    | 'part'
    | 'item'
    | 'unit' // a recruit's trait
    | 'summon'
    | 'enemy'
    | 'boss'
    | 'bond'
    | 'doctrine'
    | 'card'
    | 'twist'
    | 'art'
    | 'terrain'
    | 'reserve' // what a machine holds on a teammate's field; the id is empty
    | 'status'
    | 'element'
    | 'round' // the Rust grows with each round; the id is its number
    | 'role' // an enemy with a role is sized to its wave
    | 'trial' // what it adds to the Rust
    | 'site' // the harder one; the id is its map's
    | 'difficulty';
  id: string;
}

/** `flat` is in the stat's own measure, as the content writes it: seconds, tiles or points. */
export interface Modifier {
  source: Source;
  stat: Stat;
  flat: number;
  percent: number;
}

/** An effect as someone holds it. */
export interface Rule {
  source: Source;
  /** Picks among the effect's levelled values. */
  level: Level;
  effect: Effect;
  /** A boss phase's rule sleeps until the bar falls to this percent. */
  phaseBelow?: number;
}

export function rulesFrom(source: Source, level: Level, effects: readonly Effect[]): Rule[] {
  return effects.map((effect) => ({ source, level, effect }));
}
