import type { Piece } from '../../../sim/api/expeditionView.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import { signingOf } from '../../../sim/blueprint/recruits.ts';
import type { Source } from '../../../sim/blueprint/source.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { i18n, t } from '../i18n.ts';
import { phrase } from './phrases.ts';

/** Where each kind's entries are in the catalogue. The Rust's parts are named with the campaign. */
const SECTIONS = {
  part: ['roster:parts', 'campaign:parts'],
  item: ['roster:parts', 'campaign:parts'],
  unit: ['roster:units'],
  summon: ['roster:summons'],
  bond: ['roster:bonds'],
  enemy: ['campaign:enemies'],
  boss: ['campaign:bosses'],
  family: ['campaign:families'],
  map: ['campaign:maps'],
  terrain: ['campaign:terrain'],
  objective: ['campaign:objectives'],
  doctrine: ['campaign:doctrines'],
  card: ['campaign:cards'],
  twist: ['campaign:twists'],
  plan: ['campaign:plans'],
  art: ['campaign:arts'],
  stat: ['rules:stats'],
  status: ['rules:statuses'],
  element: ['rules:elements'],
  damage: ['rules:damage'],
} as const;
export type NamedKind = keyof typeof SECTIONS;

export function nameOf(kind: NamedKind, id: string): string {
  const signed = kind === 'unit' ? signingOf(id) : null;
  if (signed) return signed.name || nameOf('part', signed.chassis);
  return t(SECTIONS[kind].map((section) => `${section}.${id}.name`));
}

/** For a stored result, whose content this game may lack. */
export function nameOrId(kind: NamedKind, id: string): string {
  const isKnown = SECTIONS[kind].some((section) => i18n.exists(`${section}.${id}.name`));
  return isKnown || (kind === 'unit' && signingOf(id)) ? nameOf(kind, id) : id;
}

/** The gist of a card whose generated text is hard to take in. Most have none. */
export function leadOf(card: string): string | undefined {
  const key = `campaign:cards.${card}.lead`;
  return i18n.exists(key) ? t(key) : undefined;
}

export function traitName(unit: string): string {
  return t(`roster:units.${signingOf(unit)?.lender ?? unit}.trait`);
}

export function nameOfPiece(piece: Piece): string {
  return (piece.kind === 'unit' && piece.name) || nameOf(piece.kind, piece.of);
}

/** A machine goes by the name that its player gave it. A design without one goes by its chassis's. */
export function nameOfLook({
  kind,
  id,
  name,
  nickname,
}: Pick<Look, 'kind' | 'id' | 'name' | 'nickname'>): string {
  if (nickname) return nickname;
  if (name !== undefined) return name || nameOf('part', id);
  switch (kind) {
    case 'machine':
      return nameOf('unit', id);
    case 'elite':
      return nameOf('enemy', id);
    case 'summon':
      return creatureName(id);
    case 'enemy':
    case 'boss':
      return nameOf(kind, id);
  }
}

/** What a summon action or a bounty names. */
export function creatureName(id: string): string {
  return nameOf(shownRuleset().summons.find(id) ? 'summon' : 'enemy', id);
}

export function tagName(tag: string): string {
  return nameOf(shownRuleset().bonds.find(tag) ? 'bond' : 'family', tag);
}

export function sourceName({ kind, id }: Source): string {
  switch (kind) {
    case 'unit':
      return traitName(id);
    case 'round':
    case 'difficulty':
    case 'role':
    case 'reserve':
    case 'site':
    case 'trial':
      return phrase(`source.${kind}`, { id });
    case 'part':
    case 'item':
    case 'summon':
    case 'enemy':
    case 'boss':
    case 'bond':
    case 'doctrine':
    case 'card':
    case 'twist':
    case 'art':
    case 'terrain':
    case 'status':
    case 'element':
      return nameOf(kind, id);
  }
}
