/** The packs on the page's own host. Only the owner's page may change them. */
import { create } from 'zustand';
import type { Pack } from '../../content/pack.ts';
import type { Ruleset } from '../../content/ruleset.ts';
import { DRAWN_FILES } from '../../sim/api/ownPack.ts';
import { PACKS_PATH, type PackList } from '../../sim/packs/listed.ts';
import { formatDocument, parseDocument } from '../../sim/stored/documents.ts';
import { RULESET, unpackRuleset } from '../../sim/stored/packedRuleset.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import type { Answer, Refusal } from '../../sim/validation/refusal.ts';
import { readOnly } from '../store/readOnly.ts';
import { homeLink } from './links.ts';
import { askHost, ownerToken } from './profile.ts';
import { refusalOf } from './refused.ts';

const store = create<{ list: PackList | null; hasFailed: boolean }>(() => ({ list: null, hasFailed: false }));

/** `list` is null until `listPacks` has first been answered. */
export const usePackList = readOnly(store);

export async function listPacks(): Promise<void> {
  try {
    const response = await fetch(PACKS_PATH, { headers: { authorization: `Bearer ${ownerToken()}` } });
    if (!response.ok) throw new Error(response.statusText);
    store.setState({ list: (await response.json()) as PackList, hasFailed: false });
  } catch {
    store.setState({ hasFailed: true });
  }
}

/** Those that `--pack` named. Undefined if the host does not answer. */
export async function defaultPacks(): Promise<string[] | undefined> {
  const response = await fetch(`${PACKS_PATH}/default`).catch(() => null);
  return response?.ok ? ((await response.json()) as string[]) : undefined;
}

/** What a new run with these packs would play by. */
export async function previewRuleset(packs: string[]): Promise<Ruleset | Refusal<string>> {
  const text = (await homeLink()?.download({ type: 'preview', packs })) ?? { code: 'offline' };
  if (typeof text !== 'string') return text;
  const packed = parseDocument(RULESET, text);
  const reading = packed.ok ? unpackRuleset(packed.data) : packed;
  return reading.ok ? reading.data : reading.refusal;
}

const zipRoute = (file: string) => `packs/zip?${new URLSearchParams({ file })}`;

/** Gives the name under which it is listed. */
export async function installPack(zip: File): Promise<string | Refusal<string>> {
  if (zip.size > LIMITS.packBytes) return { code: 'packTooLarge', values: { limit: LIMITS.packBytes / 1e6 } };
  try {
    const response = await askHost(zipRoute(zip.name), { method: 'POST', body: await zip.arrayBuffer() });
    const { file } = (await response.json()) as { file: string };
    await listPacks();
    return file;
  } catch (error) {
    return refusalOf(error, 'readFailed');
  }
}

export function removePack(file: string): Promise<Answer> {
  return change(zipRoute(file), { method: 'DELETE' });
}

/** Rejects with the host's refusal. */
export async function zipOfPack(file: string): Promise<Blob> {
  return (await askHost(zipRoute(file))).blob();
}

/** Writes these files into the player's own pack, and leaves its others. A pack that would be broken is refused. */
export function saveOwnPack(files: Pack): Promise<Answer> {
  return change('packs/own', { method: 'PUT', body: formatDocument(DRAWN_FILES, files) });
}

async function change(route: string, init: RequestInit): Promise<Answer> {
  const refusal = await askHost(route, init).then(
    () => null,
    (error: unknown) => refusalOf(error, 'writeFailed'),
  );
  await listPacks();
  return refusal;
}
