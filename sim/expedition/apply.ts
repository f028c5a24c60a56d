import type { Command } from '../api/commands.ts';
import type { Refusal } from '../validation/refusal.ts';
import { highlight, pick, skipTurn } from './draft.ts';
import { reshape } from './earthworks.ts';
import { control } from './fights/controls.ts';
import { proceed } from './phases.ts';
import { buyFor, give } from './team/gifts.ts';
import { equip } from './pieces/equip.ts';
import { bench, deploy } from './pieces/moves.ts';
import { buy, freeze, reroll, sell, takeReward, upgrade } from './shop/commands.ts';
import type { Expedition, Seat } from './state.ts';
import { undo, undoably } from './undo.ts';
import { tidy } from './pieces/tidy.ts';
import { takeBargain } from './lastStand.ts';
import { lure } from './lures.ts';
import { takePrize, vote } from './route/vote.ts';
import { refit, removeRefit, rename } from './pieces/refits.ts';
import { setReserve } from './team/reserves.ts';
import { cancelTrade, declineOffer, keepTrade, offerGroup, takeGroup } from './team/trades.ts';
import { declineWish, wish } from './team/wishes.ts';
import { noteOrder, objectionOfTrial, retry, startOver } from './trial/attempts.ts';

export type Applied = { ok: true; match: Expedition } | { ok: false; refusal: Refusal };

/** Changes the match in place. Every handler makes all its checks first, so a refusal changes nothing. */
export function applyCommand(match: Expedition, seatIndex: number, command: Command): Applied {
  const seat = match.seats[seatIndex];
  const refusal: Refusal | null =
    seat && !seat.closed
      ? (objectionOfTrial(match, command) ?? handle(match, seat, command))
      : { code: 'noSeat' };
  if (refusal) return { ok: false, refusal };
  proceed(match);
  match.revision++;
  return { ok: true, match };
}

function handle(match: Expedition, seat: Seat, command: Command): Refusal | null {
  const evenIfReady = (action: () => Refusal | null): Refusal | null =>
    match.phase === 'prep' ? action() : { code: 'wrongPhase' };
  const inPrep = (action: () => Refusal | null) =>
    evenIfReady(() => (seat.ready ? { code: 'alreadyReady' } : action()));
  const revocable = (action: () => Refusal | null) => inPrep(() => undoably(match, seat, action));

  switch (command.type) {
    case 'ready':
      if (match.phase !== 'briefing' && match.phase !== 'prep') return { code: 'wrongPhase' };
      seat.ready = command.ready;
      tidy(match, seat);
      return null;
    case 'pick':
      if (match.phase !== 'prep') return (match.route ? takePrize : pick)(match, seat, command.choice);
      return seat.prizes.includes(command.choice)
        ? inPrep(() => takePrize(match, seat, command.choice))
        : revocable(() => takeBargain(match, seat, command.choice));
    case 'vote':
      return vote(match, seat, command.site, command.leads ?? false);
    case 'lure':
      return inPrep(() => lure(match, seat, command.lured));
    case 'highlight':
      return highlight(match, seat, command.choice);
    case 'skipTurn':
      return skipTurn(match, seat);
    case 'buy': {
      const { slot, for: teammate } = command;
      return teammate === undefined
        ? revocable(() => buy(match, seat, slot))
        : evenIfReady(() => buyFor(match, seat, slot, teammate));
    }
    case 'sell':
      return revocable(() => sell(match, seat, command.piece));
    case 'reroll':
      return revocable(() => reroll(match, seat));
    case 'upgrade':
      return revocable(() => upgrade(match, seat));
    case 'takeReward':
      return revocable(() => takeReward(match.ruleset, seat, command.choice));
    case 'deploy':
      return revocable(() =>
        deploy(match.ruleset, seat, command.piece, command.tile, command.facing ?? 'east'),
      );
    case 'bench':
      return revocable(() => bench(match.ruleset, seat, command.piece, command.slot));
    case 'equip':
      return revocable(() => equip(match.ruleset, seat, command.item, command.unit, command.replace));
    case 'refit':
      return revocable(() => refit(match.ruleset, seat, command.part, command.unit, command.slot));
    case 'removeRefit':
      return revocable(() => removeRefit(match.ruleset, seat, command.unit, command.slot));
    case 'rename':
      return revocable(() => rename(seat, command.unit, command.name));
    case 'reshape':
      return revocable(() => reshape(match, seat, command.tile));
    case 'freeze':
      return inPrep(() => freeze(seat, command.frozen));
    case 'give':
      return evenIfReady(() => give(match, seat, command.piece, command.seat));
    case 'wish':
      return match.results ? { code: 'wrongPhase' } : wish(match, seat, command.ware, command.wanted);
    case 'offerGroup':
      return evenIfReady(() => offerGroup(match, seat, command.group));
    case 'takeGroup':
      return evenIfReady(() => takeGroup(match, seat, command.from, command.group));
    case 'cancelTrade':
      return evenIfReady(() => cancelTrade(match, seat));
    case 'keepTrade':
      return evenIfReady(() => keepTrade(match, seat));
    case 'decline':
      return evenIfReady(() =>
        command.wish
          ? declineWish(match, seat, command.seat, command.wish, command.reason)
          : declineOffer(match, seat, command.seat, command.reason),
      );
    case 'setReserve': {
      const { piece, seat: to, tile, facing = 'east' } = command;
      return evenIfReady(() => setReserve(match, seat, { piece, seat: to, tile, facing }));
    }
    case 'clearReserve':
      return evenIfReady(() => setReserve(match, seat, null));
    case 'undo':
      return inPrep(() => undo(seat));
    case 'orderMove':
    case 'orderArt': {
      const refusal = control(match, seat, command);
      if (!refusal) noteOrder(match, seat, command);
      return refusal;
    }
    case 'sendReserve':
    case 'pause':
    case 'speed':
    case 'skipBattle':
      return control(match, seat, command);
    case 'retry':
      return retry(match, seat);
    case 'startOver':
      return revocable(() => startOver(match, seat));
    case 'muster':
      return { code: 'wrongPhase' };
  }
}
