import type { Plateau } from '../../../sim/board/plateau.ts';
import type { Frame, UnitFrame } from '../../../sim/battle/view/frame.ts';
import { isOver } from './exits.ts';
import { createFighter, poseFighter, type Fighter, type Moment } from './fighter.ts';
import { easeOffset, spreadOut } from './placement.ts';

/** The units of the field that is watched, by their ids. */
export class Fighters {
  readonly #byId = new Map<number, Fighter>();
  #from: Frame | null = null;
  #to: Frame | null = null;

  all(): Iterable<Fighter> {
    return this.#byId.values();
  }

  get(id: number): Fighter | undefined {
    return this.#byId.get(id);
  }

  /** The units of the next frame are then shown as they are, with no entrance. */
  clear(): void {
    this.#byId.clear();
    this.#from = this.#to = null;
  }

  /** Takes up the two frames on either side of the playhead. */
  span(from: Frame, to: Frame, plateau: Plateau, now: number): void {
    if (from === this.#from && to === this.#to) return;
    const arrivedAt = this.#from ? now : -Infinity;
    const isKey = this.#from === null;
    const isNewGoal = to !== this.#to && this.#to !== null;
    [this.#from, this.#to] = [from, to];

    const listed = new Set<Fighter>();
    const enlist = (unit: UnitFrame) => {
      const fighter = this.#byId.get(unit.id) ?? createFighter(unit, plateau, arrivedAt);
      this.#byId.set(unit.id, fighter);
      listed.add(fighter);
      fighter.next = unit;
      return fighter;
    };
    for (const unit of from.units) enlist(unit).unit = unit;
    for (const unit of to.units) enlist(unit);

    for (const fighter of this.#byId.values()) {
      const { unit } = fighter;
      fighter.tile = unit.holdsTile ? { x: unit.tileX, z: unit.tileZ } : null;
      if (listed.has(fighter)) continue;
      fighter.unit = fighter.next;
      fighter.exit ??= { how: 'exit', at: now, hole: null };
    }
    if (isKey || isNewGoal) spreadOut(this.all(), plateau);
    if (isKey) for (const fighter of this.all()) easeOffset(fighter, Infinity);
    // A push or a jump must begin with its frame, or the unit would first slide there.
    for (const event of isNewGoal ? to.events : []) {
      const fighter = event.type === 'displace' ? this.get(event.unit) : undefined;
      if (fighter && event.type === 'displace') {
        fighter.flight = { from: { x: fighter.pose.x, z: fighter.pose.z }, at: now, how: event.how };
      }
    }
  }

  pose(moment: Moment): void {
    for (const fighter of this.#byId.values()) {
      const { unit, exit } = fighter;
      if (exit && isOver(exit, moment.now)) this.#end(fighter);
      fighter.isPresent = fighter.exit === null;
      easeOffset(fighter, moment.elapsed);
      poseFighter(fighter, this.get(unit.channel || unit.target), moment);
    }
  }

  /** A machine that fell into a hole comes back as a wreck on its tile. */
  #end(fighter: Fighter): void {
    if (fighter.next.wreck) fighter.exit = null;
    else if (!this.#from?.units.includes(fighter.unit)) this.#byId.delete(fighter.unit.id);
  }
}
