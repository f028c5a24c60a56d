/** One short message at a time, shown next to where the player acted. */
import { create } from 'zustand';
import type { Refusal } from '../../sim/validation/refusal.ts';
import { readOnly } from '../store/readOnly.ts';
import { t } from '../text/i18n.ts';
import { withCauseInWords } from '../text/storage.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Notice {
  id: number;
  tone: 'refusal' | 'hint';
  text: string;
  /** In window pixels. Without it, the notice goes above the shop. */
  at: Point | null;
}

const store = create<{ notice: Notice | null }>(() => ({ notice: null }));

export const useNotice = readOnly(store);

let shown = 0;

function show(tone: Notice['tone'], text: string, at: Point | undefined): void {
  store.setState({ notice: { id: ++shown, tone, text, at: at ?? null } });
}

/** A match's refusals are worded in the `ui` namespace, and a host's in `net`. */
export function refusalText({ code, values }: Refusal<string>): string {
  return t([`ui:refusals.${code}`, `net:refusals.${code}`], withCauseInWords(values));
}

export function showRefusal(refusal: Refusal<string>, at?: Point): void {
  show('refusal', refusalText(refusal), at);
}

export function showHint(text: string, at?: Point): void {
  show('hint', text, at);
}

/** A refusal is about the last thing that was tried, so the next success ends it. */
export function clearRefusal(): void {
  if (useNotice.getState().notice?.tone === 'refusal') clearNotice();
}

export function clearNotice(): void {
  store.setState({ notice: null });
}
