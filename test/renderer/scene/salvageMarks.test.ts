import { describe, expect, it } from 'vitest';
import { createFighter } from '../../../renderer/scene/actors/fighter.ts';
import { packsOf } from '../../../renderer/scene/board/pen.ts';
import { EffectPool } from '../../../renderer/scene/effects/EffectPool.ts';
import { SalvageMarks } from '../../../renderer/scene/SalvageMarks.ts';
import { nameOf } from '../../../renderer/text/describe/index.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { ruleset } from '../../support/ruleset.ts';
import { enemyFrame, ROWS } from './boards.ts';

const salvage = ruleset.refits.all.find(({ from }) => from).id;
const PART = nameOf('part', salvage);
const [BEACON_X, CARRIER_X] = [0, 6];

/** What is drawn at each of these seconds, of a carrier that leaves the field at 0 if `how` says so. */
function shown(how, seconds, isCalm = false) {
  const unit = enemyFrame(1, CARRIER_X, 3);
  const carrier = createFighter({ ...unit, look: { ...unit.look, salvage } }, createPlateau('test', ROWS), 0);
  carrier.pose.x = CARRIER_X;
  carrier.exit = how && { how, at: 0, hole: null };
  const effects = new EffectPool();
  const marks = new SalvageMarks(effects);
  return seconds.map((now) => {
    const drawn = { marks: 0, words: [], parts: [] };
    effects.now = now;
    marks.show([carrier], { beacons: [{ x: BEACON_X, z: 3 }] }, isCalm);
    marks.draw({ draw: (_, { x, lift, heading }) => drawn.parts.push({ x, lift, heading }) });
    marks.drawBadges({
      claim: () => true,
      token: () => drawn.marks++,
      label: (words) => drawn.words.push(words),
    });
    return drawn;
  });
}

describe('a carrier of salvage', () => {
  it('wears a mark', () => {
    expect(shown(null, [0])).toEqual([{ marks: 1, words: [], parts: [] }]);
  });

  it('marks its pack in the pen, even if it comes later', () => {
    const group = { enemy: 'any', count: 2, gate: 0, second: 1 };
    const wave = { groups: [group, { ...group, second: 9, salvage }], boss: null };
    expect(packsOf({ wave })).toMatchObject([{ count: 4, salvage }]);
  });

  it.each(['destroyed', 'fell'])(
    'that is %s sends its part to the beacon before the battle closes',
    (how) => {
      const [start, late, landed, after] = shown(how, [0, 1.2, ruleset.expedition.lingerSeconds, 9]);
      expect(start).toMatchObject({ words: [`Salvaged: ${PART}`], parts: [{ x: CARRIER_X }] });
      expect(late.parts[0].x).toBeLessThan(CARRIER_X / 2);
      expect(landed.parts).toEqual([]);
      expect(after).toEqual({ marks: 0, words: [], parts: [] });
    },
  );

  it('leaves its part standing still under reduced motion', () => {
    const [start, late] = shown('destroyed', [0, 1.2], true);
    expect(start.parts).toHaveLength(1);
    expect(late).toEqual(start);
  });

  it('that leaks is said to get away', () => {
    expect(shown('leaked', [0])).toEqual([{ marks: 0, words: [`${PART} got away`], parts: [] }]);
  });
});
