/** A room in each phase of each mode, and a valid example of every request. */
import { expect } from 'vitest';
import { createBot } from '../../sim/bots/bot.ts';
import { decide } from '../../sim/bots/decide.ts';
import { setSeatKind } from '../../sim/expedition/seats.ts';
import { expeditionMatch } from '../../sim/match/expedition.ts';
import { MODES } from '../../sim/match/modes.ts';
import { builtInArmy } from '../../sim/workshop/army.ts';
import { OPTIONS } from '../electron/host/support/client.ts';
import { adviser } from '../electron/host/support/play.ts';
import { open, plainItems, recruits, table, tuning } from '../sim/expedition/table.ts';
import { design } from '../sim/workshop/designs.ts';
import { tokenHashOf } from '../../sim/protocol/tokenHash.ts';
import { copyMatch } from '../support/copyMatch.ts';
import { ruleset } from '../support/ruleset.ts';

export const SCENES = [
  ...['lobby', 'briefing', 'doctrine', 'event', 'prep', 'battle', 'route', 'results'].map((at) => [
    'expedition',
    at,
  ]),
  ...['lobby', 'prep', 'battle', 'results'].map((phase) => ['skirmish', phase]),
];

const rival = ruleset.armies.all[0];
const army = { name: 'Pair', units: builtInArmy(rival).units.slice(0, 2) };
const signature = {
  foundry: 'volt',
  role: 'raider',
  trait: ruleset.units.all.find(({ tier }) => tier === 1).id,
};
const signatures = [{ design: design('scamp', 'autogun', 'dry-cell', 'charger'), signature }];
const tile = { x: 2, z: 3 };
const quick = { ...OPTIONS, doctrine: ruleset.expedition.defaultDoctrine, timers: true };
const duel = { ...OPTIONS, mode: 'skirmish', costCap: 500, unitCap: 3, orders: true, rival: rival.id };

const ware = { kind: 'unit', of: recruits()[0] };

export const COMMANDS = [
  ...['skipTurn', 'reroll', 'upgrade', 'undo', 'skipBattle'].map((type) => ({ type })),
  ...['cancelTrade', 'keepTrade', 'clearReserve', 'sendReserve', 'retry', 'startOver'].map((type) => ({
    type,
  })),
  ...['pick', 'highlight'].map((type) => ({ type, choice: quick.doctrine })),
  { type: 'ready', ready: true },
  { type: 'vote', site: 1 },
  { type: 'vote', site: 2, leads: true },
  { type: 'lure', lured: true },
  { type: 'buy', slot: 1 },
  { type: 'sell', piece: 1 },
  { type: 'freeze', frozen: true },
  { type: 'takeReward', choice: 0 },
  { type: 'deploy', piece: 1, tile, facing: 'north' },
  { type: 'bench', piece: 2, slot: 3 },
  { type: 'equip', item: 3, unit: 1, replace: 0 },
  { type: 'reshape', tile },
  { type: 'give', piece: 1, seat: 1 },
  { type: 'buy', slot: 0, for: 1 },
  { type: 'refit', part: 5, unit: 1, slot: 0 },
  { type: 'removeRefit', unit: 1, slot: 0 },
  { type: 'rename', unit: 1, name: 'Old Faithful' },
  { type: 'wish', ware, wanted: true },
  { type: 'offerGroup', group: 0 },
  { type: 'takeGroup', from: 1, group: 0 },
  { type: 'decline', seat: 1, reason: 'stretched' },
  { type: 'decline', seat: 1, wish: ware, reason: 'needsIt' },
  { type: 'setReserve', piece: 1, seat: 1, tile, facing: 'north' },
  { type: 'muster', army },
  { type: 'orderMove', unit: 2, to: tile },
  { type: 'orderArt', art: ruleset.expedition.startingArts[0], unit: 2, at: tile },
  { type: 'pause', paused: true },
  { type: 'speed', speed: 4 },
];

const LEADS = [
  ...['addBot', 'start', 'backToLobby', 'reloadPacks'].map((type) => ({ type })),
  ...[1, 2].map((seat) => ({ type: 'closeSeat', seat })),
  ...[1, 2].map((seat) => ({ type: 'handSeat', seat, member: 3 })),
  ...['kick', 'promote'].map((type) => ({ type, member: 2 })),
  ...[quick, duel].map((options) => ({ type: 'options', options })),
  { type: 'lock', locked: true },
  { type: 'passcode', passcode: 'rivet' },
];

const OTHERS = [
  ...['replay', 'leave', 'quit'].map((type) => ({ type })),
  ...['browse', 'debug', 'needHelp'].map((type) => ({ type, on: true })),
  ...[quick, duel].map((options) => ({ type: 'startSolo', name: 'Di', options, bots: 1, signatures })),
  { type: 'openRoom', name: 'Di', options: duel },
  { type: 'ruleset', id: ruleset.id },
  { type: 'preview', packs: [] },
  { type: 'watch', seat: 1 },
  { type: 'inspect', subject: { kind: 'piece', seat: 1, piece: 1 } },
  { type: 'inspect', subject: { kind: 'fighter', unit: 2 } },
  { type: 'inspect', subject: { kind: 'penned', seat: 1, enemy: ruleset.enemies.all[0].id } },
  { type: 'chat', text: 'Hello' },
  { type: 'emote', emote: 'oops' },
  { type: 'ping', target: { kind: 'tile', seat: 0, tile } },
  ...[null, 3].map((seat) => ({ type: 'sit', seat })),
  { type: 'wear', cosmetics: { livery: 'beacon-held' } },
  { type: 'lobbyReady', ready: true },
  { type: 'rename', name: 'Ada' },
  { type: 'bring', signatures },
];

/** Each is made from a fresh command id, the room's code and the sender's ticket. */
export const REQUESTS = [
  ...COMMANDS.map((command) => ({ id }) => ({ type: 'command', id, command })),
  ...LEADS.map((order) => () => ({ type: 'lead', order })),
  ...OTHERS.map((request) => () => request),
  ...['continue', 'deleteSave', 'undeleteSave'].map((type) => ({ code }) => ({ type, code })),
  ({ code }) => ({ type: 'join', name: 'Di', code, passcode: '', tickets: [], spectate: false }),
  ({ ticket }) => ({ type: 'rejoin', ticket }),
  ({ ticket }) => ({ type: 'listSaves', tokenHashes: [tokenHashOf(ticket)] }),
];

/** What a player might really send now, so that matches move on. */
export function adviceFor({ place }, { id }) {
  const seat = place?.room.roster.seats.findIndex(({ member }) => member === place.member.id) ?? -1;
  const view = seat < 0 ? null : place.room.run?.match.view(seat);
  const advice = view?.own && adviser('random', String(id), seat)(view);
  return { type: 'command', id, command: advice || { type: 'ready', ready: true } };
}

/** Three seats, each with machines, items, a part and credits to act with. The second has asked for help. */
function stageOf(phase) {
  const seats = 'hhb';
  const [eventRound] = tuning.lengths.full.eventRounds;
  const [wardenRound] = tuning.lengths.full.acts;
  const game = ['briefing', 'doctrine'].includes(phase)
    ? open({ seats })
    : table({ seats, round: { event: eventRound, route: wardenRound }[phase] ?? eventRound - 1 });
  if (phase === 'doctrine') game.readyAll();
  if (game.match.phase !== 'prep') return game.match;

  for (const { index } of game.match.seats) {
    const chair = game.at(index);
    chair.field(recruits().slice(0, 2));
    for (const of of [plainItems[0], recruits()[0]]) chair.grant(of);
    chair.rack(ruleset.refits.all[0].id);
    chair.do({ type: 'setReserve', piece: 1, seat: (index + 1) % seats.length, tile });
    Object.assign(chair.seat, { credits: 30, earthworks: ['obstacle'], life: phase === 'results' ? 1 : 30 });
  }
  if (phase === 'prep') {
    game.match.mixes = game.match.seats.map(() => [...game.match.wave.groups, ...game.match.wave.groups]);
    game.at(1).do({ type: 'offerGroup', group: 0 });
    game.at(1).do({ type: 'wish', ware, wanted: true });
  }
  if (phase === 'battle') game.readyAll();
  if (phase === 'route' || phase === 'results') game.fight();
  return game.match;
}

const stages = {};

/** The first Expedition begins in that phase. Its bots play at random, which takes them no time. */
export function modesAt(mode, phase) {
  let isFirst = mode === 'expedition' && phase !== 'lobby';
  const withQuickBots = (match) =>
    Object.assign(match, {
      createBot(seat) {
        const bot = createBot('random', 'fuzz', seat);
        return () => decide(ruleset, bot, match.view(seat));
      },
    });
  const start = (setup) => {
    if (!isFirst) return MODES.expedition.start(ruleset, setup);
    isFirst = false;
    const state = copyMatch((stages[phase] ??= stageOf(phase)));
    setup.seats.forEach(({ kind, name }, seat) => setSeatKind(state, seat, kind, name));
    return expeditionMatch(state);
  };
  return {
    expedition: {
      start: (_, setup) => withQuickBots(start(setup)),
      restore: (_, state) => withQuickBots(MODES.expedition.restore(ruleset, state)),
    },
    skirmish: MODES.skirmish,
  };
}

export async function setScene(house, mode, phase) {
  const visitors = [true, false, false, false].map((isOwner) => house.visitor(isOwner));
  const [ada, bo, cy] = visitors;
  const done = async (answer) => expect(await answer).toBeNull();
  await done(ada.ask({ type: 'openRoom', name: 'Ada', options: { ...OPTIONS, mode } }));
  const { room } = ada.client.place;
  const { code, members } = room.roster;
  await done(bo.ask({ type: 'join', name: 'Bo', code }));
  await done(cy.ask({ type: 'join', name: 'Cy', code, spectate: true }));
  await done(bo.ask({ type: 'lobbyReady', ready: true }));
  if (mode === 'expedition') await done(ada.ask({ type: 'lead', order: { type: 'addBot' } }));
  if (phase !== 'lobby') await done(ada.ask({ type: 'lead', order: { type: 'start' } }));

  if (mode === 'skirmish' && (phase === 'battle' || phase === 'results')) {
    for (const player of [ada, bo]) {
      await done(player.send({ type: 'muster', army }));
      await done(player.send({ type: 'ready', ready: true }));
    }
    while (phase === 'results' && room.run.match.battle) room.run.advance();
  }
  expect(room.run?.match.view(null).phase ?? 'lobby').toBe(phase);
  return { visitors, code, tickets: members.map(({ token }) => ({ code, token })) };
}
