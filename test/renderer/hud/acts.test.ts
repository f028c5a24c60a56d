import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hintsFor } from '../../../renderer/hud/coach/hints.ts';
import { runInBackground } from '../../../renderer/hud/shop/runInBackground.ts';
import { challengeLines } from '../../../renderer/hud/wave/challengeLines.ts';
import { objectiveStatusOf } from '../../../renderer/hud/wave/objectiveStatus.ts';
import { resolve } from '../../../sim/battle/effects/resolve.ts';
import { doom, openTick } from '../../../sim/battle/tick.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { advance } from '../../../sim/expedition/advance.ts';
import { beginRound } from '../../../sim/expedition/phases.ts';
import { payReceivedOf } from '../../../sim/expedition/queries/pay.ts';
import { drawLure } from '../../../sim/expedition/waveRoles.ts';
import { drawWave } from '../../../sim/expedition/waves.ts';
import { open } from '../../sim/expedition/table.ts';
import { benched, machine } from '../scene/boards.ts';
import { ruleset } from '../../support/ruleset.ts';

/** In the prep of a round of the first two acts, with an empty board and life to spare. */
function prepOf(round, objective = null) {
  const game = open({ timers: false });
  const { match, seat } = game;
  if (round > 4) match.sites = [...match.sites, { ...match.sites[0], objective }];
  match.round = round;
  match.wave = drawWave(ruleset, match, []);
  match.lure = drawLure(ruleset, match);
  seat.life = seat.maxLife = 200;
  beginRound(match);
  return game;
}

/** Every enemy of the running battle falls as soon as it is on the field. */
function crush({ match }, onTick = () => {}) {
  while (match.battle) {
    const [field] = match.battle.fields;
    onTick(frameOf(match.battle, 0, []));
    const by = field.teams[0].units[0].id;
    const tick = openTick(ruleset, field, match.battle.tick);
    for (const unit of field.teams[1].units) if (unit.march) doom(tick, unit, 'destroyed', by, 0);
    resolve(tick);
    advance(match);
  }
}

describe('hints', () => {
  it.each([
    [1, 'forecast terrain'],
    [2, 'forecast lure terrain'],
    [4, 'warden forecast terrain'],
    [5, 'plateau forecast lure terrain'],
    [8, 'objective forecast lure terrain'],
  ])('in round %i are, in order: %s', (round, hints) => {
    const view = prepOf(round, 'nest').view();
    expect(hintsFor(view, view.seats[0]).map(({ id }) => id)).toEqual(hints.split(' '));
  });

  it('coach a refit only after the first warden, and only until one is made', () => {
    const isCoached = (round, refits) => {
      const view = prepOf(round).view();
      const [part, other] = ruleset.refits.all.filter(({ id }) => ruleset.parts.get(id).kind === 'weapon');
      const pieces = ruleset.units.all.map(({ id }, index) => machine(index + 1, id, benched(index)));
      pieces[0].refits = refits ? [{ part: other.id, slot: 0 }] : [];
      const seat = { ...view.seats[0], pieces, rack: [{ id: 99, of: part.id }] };
      return hintsFor(view, seat)[0].id === 'refit';
    };
    expect([isCoached(3, false), isCoached(5, false), isCoached(5, true)]).toEqual([false, true, false]);
  });
});

describe('an objective in battle', () => {
  function statesOf(objective, play) {
    const game = prepOf(8, objective);
    const { wave } = game.view().seats[0];
    const states = [];
    game.readyAll();
    play(game, (frame) => {
      const { state } = objectiveStatusOf(ruleset.objectives.get(objective), wave, frame);
      if (states.at(-1) !== state) states.push(state);
    });
    return states;
  }
  function idle({ match }, onTick) {
    for (; match.battle; advance(match)) onTick(frameOf(match.battle, 0, []));
  }

  it('is missed once a thief has got away, or too many have reached the outpost', () => {
    expect(statesOf('thief', idle)).toEqual(['coming', 'health', 'missed']);
    expect(statesOf('outpost', idle)).toEqual(['arrivals', 'missed']);
  });

  it.each(['nest', 'thief'])('is met once the %s is destroyed, and not before it has come', (objective) => {
    expect(statesOf(objective, crush)).toEqual(['coming', 'health', 'met']);
  });
});

describe('after a round with a lure and an objective', () => {
  function fought(play) {
    const game = prepOf(8, 'nest');
    game.do({ type: 'lure', lured: true });
    game.readyAll();
    const [before] = game.view().seats;
    play(game);
    const view = game.view();
    const { lines } = payReceivedOf(ruleset, before, view, view.seats[0]);
    const pay = Object.fromEntries(lines.map(({ source, credits }) => [source.kind, credits]));
    return { before, pay, summary: challengeLines(view, 0, 8) };
  }

  it('the summary and the pay name what each paid', () => {
    const { before, pay, summary } = fought(crush);
    const { bounty } = before.lure.group;
    expect(summary).toEqual([
      { isWon: true, text: expect.stringContaining(`${bounty} credits`) },
      { isWon: true, text: expect.stringContaining(`${pay.objective} credits`) },
    ]);
    expect(pay.lure).toBe(bounty);
    expect(pay).not.toHaveProperty('other');
  });

  it('the summary says what the elite cost, and nothing is paid', () => {
    const { before, pay, summary } = fought((game) => game.finishBattle());
    expect(summary).toEqual([
      { isWon: false, text: expect.stringContaining(`−${before.heavyLeak} life`) },
      { isWon: false, text: expect.stringContaining('Objective missed') },
    ]);
    expect(Object.keys(pay)).toEqual(['income']);
  });
});

describe('work in the background', () => {
  /** Each of its three steps takes a whole slice. */
  function start() {
    vi.useFakeTimers();
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    onTestFinished(() => {
      clock.mockRestore();
      vi.useRealTimers();
    });
    const log = [];
    function* work() {
      for (const step of [1, 2, 3]) {
        log.push(step);
        now += 10;
        yield;
      }
      return 'done';
    }
    return { log, cancel: runInBackground(work(), 100, (result) => log.push(result)) };
  }

  it('waits, then gives way after each slice', () => {
    const { log } = start();
    expect(log).toEqual([]);
    vi.advanceTimersToNextTimer();
    expect(log).toEqual([1]);
    vi.runAllTimers();
    expect(log).toEqual([1, 2, 3, 'done']);
  });

  it('gives no result once it is cancelled', () => {
    const { log, cancel } = start();
    vi.advanceTimersToNextTimer();
    cancel();
    vi.runAllTimers();
    expect(log).toEqual([1]);
  });
});
