import { i18n } from './i18n.ts';

export function formatNumber(value: number): string {
  return value.toLocaleString(i18n.language, { maximumFractionDigits: 2 });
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
  return value.toLocaleString(i18n.language, { notation: 'compact' });
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(i18n.language).format(items);
}
