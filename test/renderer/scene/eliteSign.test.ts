import { expect, it, vi } from 'vitest';
import { Fighters } from '../../../renderer/scene/actors/Fighters.ts';
import { CameraRig } from '../../../renderer/scene/camera/CameraRig.ts';
import { ThreatMarks } from '../../../renderer/scene/ThreatMarks.ts';
import { bossKit, enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { ruleset } from '../../support/ruleset.ts';
import { battleBoard, enemyFrame, frameAt, unitFrame } from './boards.ts';

vi.mock('../../../renderer/store/settings.ts', () => ({
  useSettings: { getState: () => ({ camera: 'perspective' }) },
}));
vi.mock('../../../renderer/text/i18n.ts', () => ({ t: (key) => key }));
vi.mock('../../../renderer/text/describe/index.ts', () => ({ nameOfLook: ({ id }) => id }));

const board = battleBoard();
const [FIRST, SECOND] = ruleset.enemies.all.filter(({ elite }) => elite).map(({ id }) => id);
const MACHINE = unitFrame(1, 7, 3);
const elite = (id, of, target) => ({ ...enemyFrame(id, 8, id), look: enemyKit(ruleset, of).look, target });

/** The words of the sign in each of these frames, a second apart. */
function signsOver(...frames) {
  new CameraRig().follow(board, { width: 1280, height: 720 }, Infinity, 0);
  const fighters = new Fighters();
  const marks = new ThreatMarks(fighters);
  return frames.map((units, second) => {
    const frame = frameAt(second * 30, units);
    fighters.span(frame, frame, board.layout.plateau, second);
    fighters.pose({ now: second, elapsed: 1, blend: 1, plateau: board.layout.plateau });
    marks.show(board, frame);
    let words = null;
    marks.drawSign(
      { signSize: () => ({ width: 90, height: 24 }), sign: (sign) => ({ words } = sign) },
      board,
    );
    return words;
  });
}

it('an elite is named once it fights, and keeps the sign until it falls', () => {
  expect(
    signsOver(
      [MACHINE, elite(2, FIRST, 0), elite(4, SECOND, 0)],
      [MACHINE, elite(2, FIRST, 0), elite(4, SECOND, 1)],
      [MACHINE, elite(2, FIRST, 1), elite(4, SECOND, 0)],
      [MACHINE, elite(2, FIRST, 1)],
    ),
  ).toEqual([null, SECOND, SECOND, FIRST]);
});

it('the sign goes to an elite that fights clearly nearer the beacon', () => {
  const near = { ...enemyFrame(4, 6, 4), look: enemyKit(ruleset, SECOND).look, target: 1 };
  expect(signsOver([MACHINE, elite(2, FIRST, 1)], [MACHINE, elite(2, FIRST, 1), near])).toEqual([
    FIRST,
    SECOND,
  ]);
});

it('a threat takes the sign from an elite, and beside a boss it has none', () => {
  const boss = { ...enemyFrame(9, 9, 5), look: bossKit(ruleset, ruleset.bosses.all[0].id).look };
  const fighting = elite(2, FIRST, 1);
  expect(
    signsOver([MACHINE, fighting], [{ ...MACHINE, health: 5 }, fighting], [MACHINE, fighting, boss]),
  ).toEqual([FIRST, 'scene:threats.falling', null]);
});
