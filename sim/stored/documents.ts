/** How anything is stored, on disk or in a browser: JSON that names its format and version. */
import { z } from 'zod';
import { objectionToBulk } from '../validation/jsonLimits.ts';
import { check, refuse, type Reading } from '../validation/check.ts';
import { LIMITS } from '../validation/limits.ts';

export interface DocumentFormat<Data> {
  name: string;
  /** Of the newest version. */
  schema: z.ZodType<Data>;
  /** The first turns version 1 into version 2, and so on. What one cannot read it passes on, for the schema to refuse. */
  upgrades: ((data: unknown) => unknown)[];
  /** A hash covers its text, so it is written in ASCII, which Unicode normalisation leaves alone. */
  isHashed?: boolean;
}

export function versionOf(format: DocumentFormat<unknown>): number {
  return format.upgrades.length + 1;
}

export function envelopeOf<Data>(format: DocumentFormat<Data>, data: Data) {
  return { format: `last-plateau/${format.name}`, version: versionOf(format), data };
}

export function formatDocument<Data>(format: DocumentFormat<Data>, data: Data): string {
  const text = JSON.stringify(envelopeOf(format, data));
  return format.isHashed ? inAscii(text) : text;
}

/** The same JSON, which no Unicode normalisation can change. */
export function inAscii(json: string): string {
  return json.replaceAll(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const TOO_LARGE = refuse('documentTooLarge', { limit: LIMITS.documentBytes / 1e6 });

const labelSchema = z.object({ format: z.string() });
const envelopeSchema = z.object({ version: z.int().positive(), data: z.unknown() });

export function parseDocument<Data>(format: DocumentFormat<Data>, text: string): Reading<Data> {
  const json = parseJson(text);
  if (!json.ok) return json;
  if (labelSchema.safeParse(json.data).data?.format !== `last-plateau/${format.name}`)
    return refuse('documentForeign');
  const envelope = check(envelopeSchema, json.data, 'documentDamaged');
  if (!envelope.ok) return envelope;

  const { version, data } = envelope.data;
  const supported = versionOf(format);
  if (version > supported) return refuse('documentNewer', { version, supported });
  const upgraded = format.upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), data);
  return check(format.schema, upgraded, 'documentDamaged');
}

export function parseJson(text: string): Reading<unknown> {
  const refusal = objectionToBulk(text);
  if (refusal) return { ok: false, refusal };
  try {
    return { ok: true, data: JSON.parse(text) };
  } catch {
    return refuse('documentGarbled');
  }
}
