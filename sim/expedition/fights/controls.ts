/** What a player can do while a battle runs. Who may set the speed is the room's business. */
import type { Order } from '../../battle/orders/orderSchema.ts';
import { giveOrder } from '../../battle/orders/orders.ts';
import type { Command } from '../../api/commands.ts';
import type { Refusal } from '../../validation/refusal.ts';
import type { Paced, Seat } from '../state.ts';
import { callReserve } from '../../battle/orders/callReserve.ts';

type Control = Order | Extract<Command, { type: 'sendReserve' | 'pause' | 'speed' | 'skipBattle' }>;

export function control(match: Paced, seat: Pick<Seat, 'index'>, command: Control): Refusal | null {
  const { fight, battle } = match;
  if (!fight || !battle) return { code: 'wrongPhase' };
  switch (command.type) {
    case 'orderMove':
    case 'orderArt':
      return battle.over ? { code: 'wrongPhase' } : giveOrder(battle, seat.index, command);
    case 'sendReserve':
      return callReserve(battle, seat.index);
    case 'speed':
      match.speed = command.speed;
      return null;
    case 'pause':
      if (!match.alone) return { code: 'notAlone' };
      fight.paused = command.paused;
      return null;
    case 'skipBattle':
      if (!match.alone) return { code: 'notAlone' };
      fight.skipping = true;
      return null;
  }
}
