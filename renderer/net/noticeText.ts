import type { Refusal } from '../../sim/validation/refusal.ts';
import { t } from '../text/i18n.ts';
import { withCauseInWords } from '../text/storage.ts';

export function noticeText({ code, values }: Refusal<string>): string {
  return t([`net:notices.${code}`, `net:refusals.${code}`], withCauseInWords(values));
}
