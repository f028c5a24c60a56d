import { i18n } from './i18n.ts';

/** Making a formatter takes far longer than using one. */
function perLanguage<Formatter>(make: (language: string) => Formatter): () => Formatter {
  const made = new Map<string, Formatter>();
  return () => {
    const formatter = made.get(i18n.language) ?? make(i18n.language);
    made.set(i18n.language, formatter);
    return formatter;
  };
}

const numbers = perLanguage((language) => new Intl.NumberFormat(language, { maximumFractionDigits: 2 }));
const shortNumbers = perLanguage((language) => new Intl.NumberFormat(language, { notation: 'compact' }));
const lists = perLanguage((language) => new Intl.ListFormat(language));
const moments = perLanguage(
  (language) => new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }),
);

export function formatNumber(value: number): string {
  return numbers().format(value);
}

/** A rate needs no more than one decimal. */
export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Always with its sign. */
export function formatChange(value: number): string {
  return `${value < 0 ? '−' : '+'}${formatNumber(Math.abs(value))}`;
}

/** Thousands are shortened, for where there is little room. */
export function formatShort(value: number): string {
  return shortNumbers().format(value);
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatList(items: readonly string[]): string {
  return lists().format(items);
}

/** A date with its time of day, from milliseconds since 1970. */
export function formatMoment(time: number): string {
  return moments().format(time);
}
