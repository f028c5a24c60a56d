import { beforeEach, describe, expect, it } from 'vitest';
import { nextStep } from '../../../renderer/hud/coach/nextStep.ts';
import { compare } from '../../../renderer/hud/refit/comparison.ts';
import { clearNotice, useNotice } from '../../../renderer/kit/notices.ts';
import { shownBoardOf } from '../../../renderer/scene/board/shownBoard.ts';
import { press, tap } from '../../../renderer/scene/input/actions.ts';
import { NOTHING } from '../../../renderer/scene/input/pick.ts';
import { beforeAndAfter, refitAimOf } from '../../../renderer/scene/input/refitAim.ts';
import { holdPart } from '../../../renderer/scene/input/refitting.ts';
import { prepPlan } from '../../../renderer/scene/overlays/prepPlan.ts';
import { useInteraction } from '../../../renderer/store/interaction.ts';
import { nameOfLook } from '../../../renderer/text/describe/index.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { objectionToRefit, slotsFor, withRefit } from '../../../sim/expedition/queries/refitting.ts';
import { ruleset } from '../../support/ruleset.ts';
import { BRAWLER, interaction, machine, posted, prepView } from './boards.ts';
import { manualSource } from './sources.ts';

const AT = { x: 0, y: 0 };
const TILE = { x: 2, z: 5 };
const SUBJECT = { kind: 'piece', seat: 0, piece: 1 };
const PICKED = { tile: TILE, subject: SUBJECT };
const PART = 9;
const HELD = { kind: 'refitting', part: PART, isDragged: false, chosen: null };

/** A machine on the board, and a part on the rack for which its slots give these answers. */
function tableWhere(answers, units = ruleset.units.all.map(({ id }) => id), suits = () => true) {
  const view = { ...prepView(), phase: 'prep' };
  const [seat] = view.seats;
  const pairs = units.flatMap((of) =>
    ruleset.refits.all.map(({ id }) => [machine(1, of, posted(TILE.x, TILE.z)), id]),
  );
  const [unit, part] = pairs.find(([piece, id]) => {
    const codes = slotsFor(ruleset, piece, id).map(
      (slot) => objectionToRefit(ruleset, seat.layout, piece, id, slot)?.code ?? 'fits',
    );
    return codes.join(' ') === answers && suits(ruleset.parts.get(id));
  });
  Object.assign(seat, { pieces: [unit], rack: [{ id: PART, of: part }] });
  const board = shownBoardOf(view, 0, null);
  const sent = [];
  const send = async (command) => void sent.push(command);
  return { seat, unit, part, board, sent, source: { ...manualSource(board), send } };
}

const brawlerAndGun = () =>
  tableWhere('fits', [BRAWLER], ({ type, range }) => type === 'kinetic' && range.max >= 3);
const gesture = () => useInteraction.getState().gesture;

beforeEach(() => {
  clearNotice();
  holdPart(PART, false);
});

it.each([
  ['fits', 'weak', 'refit'],
  ['tooHeavy', 'overrun', 'rethink'],
  ['fits', 'even', 'ready'],
])(
  'with a part on the rack that %s and a forecast of %s, the coach’s step is %s',
  (answer, forecast, step) => {
    const seat = { ...tableWhere(answer).seat, credits: 0 };
    expect(nextStep({ seat, own: { offers: [], carry: 3 }, gesture: { kind: 'none' }, forecast })).toBe(step);
  },
);

describe('with a part in hand', () => {
  it.each([
    ['fits', 'confirmPart'],
    ['tooHeavy', 'placePart'],
  ])('the coach’s step for a chosen machine that answers %s is %s', (answer, step) => {
    const { seat, unit, part } = tableWhere(answer);
    const chosen = { unit: unit.id, slot: slotsFor(ruleset, unit, part)[0] };
    expect(nextStep({ seat, gesture: { ...HELD, chosen } })).toBe(step);
  });

  it('a click on a machine fits it at once, and a finger needs a second tap', () => {
    const { source, sent, unit, part } = brawlerAndGun();
    const command = { type: 'refit', part: PART, unit: 1, slot: slotsFor(ruleset, unit, part)[0] };
    tap(source, PICKED, AT);
    expect(sent).toEqual([]);
    tap(source, PICKED, AT);
    expect(sent).toEqual([command]);
    holdPart(PART, false);
    press(source, PICKED, AT);
    expect(sent).toEqual([command, command]);
  });

  it('a machine with two slots for it asks which', () => {
    const { source, sent } = tableWhere('fits fits');
    press(source, PICKED, AT);
    expect(sent).toEqual([]);
    expect(gesture().chosen.unit).toBe(1);
  });

  it('a machine that cannot carry it is not marked, and says why however often it is pressed', () => {
    const { source, sent, board } = tableWhere('tooHeavy');
    press(source, PICKED, AT);
    press(source, PICKED, AT);
    expect(sent).toEqual([]);
    expect(useNotice.getState().notice.text).toMatch(/^Too heavy/);
    expect(prepPlan(board, interaction({ gesture: gesture() }), null).squares).toEqual([
      ['choice', []],
      ['refused', [TILE]],
    ]);
  });

  it('a press on nothing puts it back', () => {
    press(brawlerAndGun().source, NOTHING, AT);
    expect(gesture().kind).toBe('none');
  });

  it('the board marks a machine that takes it, and draws the old and the new cover of the one pointed at', () => {
    const { board } = brawlerAndGun();
    expect(prepPlan(board, interaction({ gesture: HELD }), null)).toEqual({
      blobs: [],
      squares: [['choice', [TILE]]],
    });
    const [[, after], [, before]] = prepPlan(
      board,
      interaction({ gesture: HELD, hovered: SUBJECT }),
      null,
    ).blobs;
    const reach = (tiles) => Math.max(...tiles.map(({ x }) => x - TILE.x));
    expect(reach(before)).toBe(1);
    expect(reach(after)).toBeGreaterThanOrEqual(3);
  });

  it('the card gives damage a second and range, and says which way each goes', () => {
    const { seat } = brawlerAndGun();
    const { before, after } = beforeAndAfter(seat, refitAimOf(seat, HELD, SUBJECT));
    const firing = (figures, attack, interval) => ({
      ...figures,
      stats: { ...figures.stats, weapons: [{ ...figures.stats.weapons[0], attack, interval }] },
    });
    const [damage, range] = compare(firing(before, 50, 15), firing(after, 120, 60));
    expect(damage).toEqual({ figure: 'damage', before: 100, after: 60, advantage: 'worse' });
    expect(range).toMatchObject({ figure: 'range', before: 1, advantage: 'better' });
    const limited = {
      ...before,
      kit: { ...before.kit, weapons: [{ ...before.kit.weapons[0], ammunition: 4 }] },
    };
    expect(compare(before, limited).filter(({ advantage }) => advantage)).toEqual([
      { figure: 'ammunition', before: Infinity, after: 4, advantage: 'worse' },
    ]);
  });
});

it('a refitted machine goes by its name', () => {
  const { unit, part } = brawlerAndGun();
  const { look } = kitOfPiece(ruleset, { ...withRefit(unit, part, 0), name: '$t(ui:menu.title)' });
  expect(nameOfLook(look)).toBe('$t(ui:menu.title)');
});
