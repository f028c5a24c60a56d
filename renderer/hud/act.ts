import type { Command } from '../../sim/api/commands.ts';
import type { Refusal } from '../../sim/validation/refusal.ts';
import { send } from '../net/client.ts';
import { clearRefusal, showRefusal, type Point } from '../kit/notices.ts';

export function pointAbove(element: Element): Point {
  const { left, top, width } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top };
}

/** Waits for the host's answer, and says why over what was pressed if it is a refusal. True if it is not. */
export async function showIfRefused(
  answer: Promise<Refusal<string> | null>,
  pressed?: Element,
): Promise<boolean> {
  const at = pressed && pointAbove(pressed);
  const refusal = await answer;
  if (refusal) showRefusal(refusal, at);
  else clearRefusal();
  return refusal === null;
}

export function act(command: Command, pressed?: Element): Promise<boolean> {
  return showIfRefused(send(command), pressed);
}

/** A button's click handler that sends one command. */
export function sends(command: Command) {
  return (event: { currentTarget: Element }) => void act(command, event.currentTarget);
}
