import type entries from '../../../content/text/en/tutorial.json';
import { t, type Values } from '../../text/i18n.ts';
import type { KeysOf } from '../../text/ui.ts';

export type LessonId = keyof typeof entries.lessons;

/** The tutorial's own text. */
export function tutorial(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`tutorial:${key}`, values);
}
