import { expect, test } from 'vitest';
import { FOCUS_KINDS } from '../../../content/schema/directorTuning.ts';
import { captionOf } from '../../../renderer/director/caption.ts';
import { direct } from '../../../renderer/director/director.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { playExpedition } from '../../../sim/bots/play.ts';
import { drawBriefing } from '../../../sim/expedition/briefing.ts';
import { toTicks } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';

/** `DIRECTED_RUNS=50` is the long form. */
const RUNS = Number(process.env.DIRECTED_RUNS ?? 4);

/** Some focuses need one family of enemies, so each seed brings a new family until all have come. */
function* seeds() {
  const met = new Set();
  for (let seed = 1; seed <= RUNS + 30; seed++) {
    const before = met.size;
    for (const family of drawBriefing(ruleset, `${seed}`, 'full').sites[0].families) met.add(family);
    if (met.size > before || before === ruleset.families.all.length) yield `${seed}`;
  }
}

/** A converted enemy keeps its family's livery, and is the players' summon. */
function fightsForRust({ kind, id, livery }) {
  const isConvert = kind === 'summon' && ruleset.enemies.find(id) !== undefined;
  return ruleset.families.find(livery) !== undefined && !isConvert;
}

/** Calls `see` with each direction of a bot's run, and the one before it. An idle bot is kept alive. */
function watchRun(options, see) {
  let [direction, battleId, events] = [null, -1, []];
  const onTick = ({ battle, battleId: id, seats: [seat] }) => {
    if (options.bot === 'idle') seat.life = seat.maxLife = 500;
    if (!battle || battle.over) return;
    if (id !== battleId) [direction, battleId, events] = [null, id, []];
    events.push(...battle.fields[0].events);
    if (battle.tick % 3 !== 0) return;
    const before = direction;
    direction = direct(before, frameOf(battle, 0, events.splice(0)), battle.fields[0].layout.beacons);
    see(direction, before);
  };
  playExpedition(ruleset, { ...options, players: 1, length: 'full', onTick });
}

test('over whole bot runs every kind of focus occurs, and no caption breaks the contract', () => {
  const kinds = new Set();
  const breaches = new Set();
  let wordedAt = 0;
  let everEnrolled = [];
  const see = ({ focus, snapshot }, before) => {
    if (!focus) return;
    const { tick } = snapshot.frame;
    const caption = captionOf({ focus, snapshot, highlight: null });
    const breach = (what) => breaches.add(`${what}: ${caption}`);
    kinds.add(focus.kind);
    if (focus.lockedAt === tick) everEnrolled = [new Set(), new Set()];
    for (const { id, side } of focus.members) everEnrolled[side].add(id);

    const wasCombat = before?.focus?.kind === 'combat';
    if (focus.kind === 'combat' && (!wasCombat || before.focus.scale !== focus.scale)) {
      if (wasCombat && tick - wordedAt < toTicks(ruleset.director.scaleSeconds))
        breach('the scale changed too soon');
      wordedAt = tick;
    }
    focus.labels.forEach((label, side) => {
      if (label?.of === 'unit' && everEnrolled[side].size > 1) breach("a unit's name stands for a group");
      if (label?.look && fightsForRust(label.look) !== (side === 1)) breach('the sides are swapped');
    });
    if (focus.kind === 'outbreak' && focus.members.length < 2) breach('an outbreak is under two');
    if (/director:|undefined|\{\{/.test(caption)) breach('a word is missing');
  };
  let runs = 0;
  for (const seed of seeds()) {
    watchRun({ seed, difficulty: runs < RUNS / 2 ? 'normal' : 'easy', bot: 'standard' }, see);
    if (++runs >= RUNS && FOCUS_KINDS.every((kind) => kind === 'pack' || kinds.has(kind))) break;
  }
  // A pack is followed only in a lull, which a defended board hardly ever has.
  for (const seed of seeds())
    if (!kinds.has('pack')) watchRun({ seed, difficulty: 'easy', bot: 'idle' }, see);

  expect([...breaches]).toEqual([]);
  expect(kinds).toEqual(new Set(FOCUS_KINDS));
}, 600_000);
