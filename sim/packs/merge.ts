/** The game's files with packs laid over them. It remembers who wrote what, so that a problem can be traced back. */
import { z } from 'zod';
import { parseAt } from '../../content/load.ts';
import { isRecord, type Pack } from '../../content/pack.ts';
import type { PackChange } from '../../content/schema/packs.ts';
import { idSchema } from '../../content/schema/terms.ts';
import type { Kind } from '../checks/location.ts';
import { LIMITS } from '../validation/limits.ts';
import { roleOf, type FileRole } from './layout.ts';
import { differingFields, patched, recordOr } from './patch.ts';
import { PackError, pathOf, refusePack, type JsonPath } from './problems.ts';
import { problemIn, type LoadedPack } from './read.ts';

/** Where a pack wrote an entry, a shape or a whole file. */
export interface Origin {
  pack: LoadedPack;
  file: string;
  path: JsonPath;
}

/** `units/rivet` or `shapes/tripod` for what goes by an id, and else a file's path. */
export type Key = string;

export function keyOf(kind: Kind | 'shapes', id: string): Key {
  return `${kind}/${id}`;
}

export function refuseAt({ pack, file, path }: Origin, message: string, ...under: JsonPath): never {
  throw new PackError([problemIn(pack, file, [...path, ...under], message)]);
}

const entryHeadSchema = z.object({ id: idSchema, remove: z.literal(true).optional() });

export class Merge {
  /** In the order of the packs. */
  readonly origins = new Map<Key, Origin[]>();
  /** What is out of play, and the line that took it out. */
  readonly removed = new Map<Key, Origin>();
  readonly changes = new Map<LoadedPack, PackChange[]>();
  /** Entries and shapes, in their order, each with the file that it is in. */
  readonly #members = new Map<Key, { id: string; file: string; json: unknown }>();
  readonly #others = new Map<string, unknown>();

  constructor(base: Pack) {
    for (const [file, json] of Object.entries(base)) {
      const role = roleOf(file);
      if (role?.role === 'entries' && Array.isArray(json)) {
        for (const entry of json as { id: string }[])
          this.#members.set(keyOf(role.kind, entry.id), { id: entry.id, file, json: entry });
      } else if (role?.role === 'shapes') {
        for (const [id, shape] of Object.entries(recordOr(json)))
          this.#members.set(keyOf('shapes', id), { id, file, json: shape });
      } else this.#others.set(file, json);
    }
  }

  /** `place` counts the packs before it. */
  add(pack: LoadedPack, place: number): void {
    // The files of a kind are read in the order of their names, so this one comes after all that are there.
    const ownFile = `~${String(place).padStart(2, '0')}-${pack.manifest.id}.json`;
    this.changes.set(pack, []);
    let entries = 0;
    for (const [file, json] of Object.entries(pack.files)) {
      const role = roleOf(file);
      const origin = { pack, file, path: [] };
      if (role?.role === 'entries') {
        if (!Array.isArray(json)) refuseAt(origin, 'must be a list of entries: [ { "id": … } ]');
        if ((entries += json.length) > LIMITS.packEntries)
          refusePack(pack.openedAs, `has more than the limit of ${LIMITS.packEntries} entries`);
        for (const [index, entry] of json.entries())
          this.#addEntry(role.kind, entry, { ...origin, path: [index] }, `data/${role.kind}/${ownFile}`);
      } else if (role) {
        if (!isRecord(json)) refuseAt(origin, 'must be an object: { … }');
        if (role.role === 'fields') this.#addFields(role, json, origin);
        else
          for (const [id, shape] of Object.entries(json))
            this.#addMember('shapes', id, shape, { ...origin, path: [id] }, `shapes/${ownFile}`);
      }
    }
  }

  remove(kind: Kind, id: string, origin: Origin): void {
    this.#members.delete(keyOf(kind, id));
    this.removed.set(keyOf(kind, id), origin);
    this.#note(origin, { kind, id, change: 'removed', fields: [] });
  }

  /** What is there now, unchecked. */
  get(key: Key): unknown {
    return this.#members.get(key)?.json ?? this.#others.get(key);
  }

  /** A change that is no pack's own, such as a stand-in. */
  patch(key: Key, fields: Pack): void {
    const member = this.#members.get(key);
    if (member) member.json = patched(member.json, fields);
    else this.#others.set(key, patched(this.#others.get(key), fields));
  }

  files(): Pack {
    const lists: Record<string, unknown[]> = {};
    const shapes: Record<string, Record<string, unknown>> = {};
    for (const { id, file, json } of this.#members.values()) {
      if (file.startsWith('shapes/')) (shapes[file] ??= {})[id] = json;
      else (lists[file] ??= []).push(json);
    }
    return { ...Object.fromEntries(this.#others), ...lists, ...shapes };
  }

  #addEntry(kind: Kind, entry: unknown, origin: Origin, ownFile: string): void {
    const { data, problems } = parseAt(entryHeadSchema, entry, origin.file);
    if (!data) refuseAt(origin, problems[0]?.message ?? '', ...pathOf(problems[0]?.field ?? ''));
    const { id, remove } = data;
    if (!remove) return this.#addMember(kind, id, entry, origin, ownFile);
    const key = keyOf(kind, id);
    this.#claim(key, id, origin);
    if (this.#members.has(key)) this.remove(kind, id, origin);
    else if (!this.removed.has(key))
      refuseAt(origin, `there is no "${id}" among the ${kind} to take out of play`, 'id');
  }

  #addMember(kind: Kind | 'shapes', id: string, patch: unknown, origin: Origin, ownFile: string): void {
    const key = keyOf(kind, id);
    this.#claim(key, id, origin);
    const before = this.#members.get(key);
    const json = patched(before?.json, patch);
    this.#members.set(key, { id, file: before?.file ?? ownFile, json });
    this.removed.delete(key);
    if (!before) this.#note(origin, { kind, id, change: 'added', fields: [] });
    else if (JSON.stringify(before.json) !== JSON.stringify(json))
      this.#note(origin, { kind, id, change: 'changed', fields: differingFields(before.json, json) });
  }

  #addFields({ kind, id }: Extract<FileRole, { role: 'fields' }>, patch: Pack, origin: Origin): void {
    const { file } = origin;
    this.#claim(file, id, origin);
    const before = this.#others.get(file);
    const isNew = ![...this.#others.keys()].some((other) => other.startsWith(`text/${id}/`));
    this.patch(file, patch);
    const fields = differingFields(before, this.#others.get(file));
    if (fields.length === 0) return;
    if (kind !== 'text') {
      const oldPlans = recordOr(recordOr(before).lengths);
      const plans = Object.keys(recordOr(patch.lengths)).filter((plan) => !Object.hasOwn(oldPlans, plan));
      for (const plan of plans) this.#note(origin, { kind: 'plans', id: plan, change: 'added', fields: [] });
      const planFields = new Set(plans.map((plan) => `lengths.${plan}`));
      const others = fields.filter((field) => !planFields.has(field));
      if (others.length > 0) this.#note(origin, { kind, id, change: 'changed', fields: others });
      return;
    }
    // A language is one change, however many files it has.
    if (!this.changes.get(origin.pack)?.some((change) => change.kind === kind && change.id === id))
      this.#note(origin, { kind, id, change: isNew ? 'added' : 'changed', fields: [] });
  }

  #claim(key: Key, id: string, origin: Origin): void {
    const origins = this.origins.get(key) ?? [];
    const last = origins.at(-1);
    if (last?.pack === origin.pack) refuseAt(origin, `"${id}" is already in ${last.file}`);
    this.origins.set(key, [...origins, origin]);
  }

  #note({ pack }: Origin, change: PackChange): void {
    this.changes.get(pack)?.push(change);
  }
}
