/** A player who does just what each lesson points at, in a real match. */
import { battleLesson } from '../../../../renderer/hud/tutorial/battleLessons.ts';
import { ROUNDS } from '../../../../renderer/hud/tutorial/lesson.ts';
import { prepLesson } from '../../../../renderer/hud/tutorial/prepLessons.ts';
import { frameOf } from '../../../../sim/battle/view/buildFrame.ts';
import { advance } from '../../../../sim/expedition/advance.ts';
import { applyCommand } from '../../../../sim/expedition/apply.ts';
import { createExpedition } from '../../../../sim/expedition/create.ts';
import { reshapeTiles } from '../../../../sim/expedition/queries/earthworks.ts';
import { bestFacing } from '../../../../sim/expedition/queries/facing.ts';
import { viewOf } from '../../../../sim/expedition/view.ts';
import { ruleset } from '../../../support/ruleset.ts';

const MOST_STEPS = 20_000;

/** The lessons of each round in the order met, every battle event, and the view at the end. A refused command throws. */
export function takeTutorial({ seed = ruleset.tutorial.run.seed, eventCard = 0 } = {}) {
  const seats = [{ name: 'Pupil', kind: 'human' }];
  const match = createExpedition(ruleset, { ...ruleset.tutorial.run, seed, seats, timers: false });
  const hand = { gesture: { kind: 'none' }, selected: undefined, hasCardOpen: false, learned: [] };
  const met = Array.from({ length: ROUNDS.last }, () => []);
  const events = [];

  function send(command) {
    const result = applyCommand(match, 0, command);
    if (!result.ok) throw new Error(`${command.type} was refused: ${result.refusal.code}`);
    Object.assign(hand, { gesture: { kind: 'none' }, selected: undefined });
  }

  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const view = viewOf(match, 0);
    const { round, own, phase, draft } = view;
    if (round > ROUNDS.last) return { met, events, view };
    const frame = match.battle && frameOf(match.battle, 0, []);
    const scene = { ...hand, round, own, frame, seat: view.seats[0] };
    if (phase === 'event') {
      send({ type: 'pick', choice: draft.choices[eventCard].id });
      continue;
    }
    const lesson = frame ? battleLesson(scene) : prepLesson(scene);
    if (!lesson) {
      // Only earthworks leave a pupil to the ordinary coach.
      send({ type: 'reshape', tile: reshapeTiles(scene.seat, own.earthworks[0])[0] });
      continue;
    }
    if (met[round - 1].at(-1) !== lesson.id) met[round - 1].push(lesson.id);
    if (lesson.isReading) hand.learned.push(lesson.id);
    else if (frame) followInBattle(lesson, scene, hand, send);
    else followInPrep(lesson, scene, hand, send);
    if (!frame || lesson.holdsBattle) continue;
    advance(match);
    events.push(...(match.battle?.fields[0].events ?? []));
  }
  throw new Error(`The lessons go round in a circle: ${met.flat().slice(-6).join(', ')}`);
}

function followInPrep({ id, target }, { seat, own, selected, gesture }, hand, send) {
  if (id === 'reward') send({ type: 'takeReward', choice: own.reward.indexOf(target.offer) });
  else if (id === 'ready') send({ type: 'ready', ready: true });
  else if (id === 'face') {
    const { piece, tile } = gesture;
    send({ type: 'deploy', piece, tile, facing: bestFacing(ruleset, seat, selected, tile) });
  } else if (id === 'equip') {
    const wearer = seat.pieces.find(
      ({ place }) => place.tile?.x === target.tile.x && place.tile.z === target.tile.z,
    );
    send({ type: 'equip', item: selected.id, unit: wearer.id });
  } else if (target.on === 'card') send({ type: 'buy', slot: own.offers.indexOf(target.offer) });
  else if (target.on === 'bench') hand.selected = seat.pieces.find(({ place }) => place.slot === target.slot);
  else hand.gesture = { kind: 'facing', piece: selected.id, tile: target.tile };
}

function followInBattle({ id, target }, { frame, gesture }, hand, send) {
  if (id === 'inspect') hand.hasCardOpen = true;
  if (id === 'order') hand.gesture = { kind: 'ordering', art: target.art, unit: null };
  if (id === 'orderMachine') {
    const { x, z } = target.tile;
    hand.gesture.unit = frame.units.find(({ piece, tileX, tileZ }) => piece && tileX === x && tileZ === z).id;
  }
  if (id === 'orderTile') {
    send({ type: 'orderArt', art: gesture.art, unit: gesture.unit, at: target.tile });
    hand.learned.push('order');
  }
}
