/** Content that no run can ever reach. */
import type { Content, ContentProblem } from '../../content/load.ts';
import { ORIGIN_KINDS, referencesIn } from './references.ts';
import { each, entriesOf, KINDS, problemAt, under, type Kind, type Site } from './site.ts';
import { runEffectsIn } from './walk.ts';

type Key = `${Kind}/${string}`;

/** By entry: the entries that come into play with it. */
type Gifts = Map<Key, Key[]>;

const WHY_UNREACHED: Partial<Record<Kind, string>> = {
  parts: 'is not open to players, and nothing in play is built with it',
  summons: 'is summoned by nothing in play',
  items: 'is not for sale, and nothing in play gives it',
  cards: 'has no draft within its rounds',
  arts: 'is not a starting art, and nothing in play teaches it',
  families: 'has no enemy in play',
  enemies: 'is in no wave, and nothing in play brings it',
};

export function unobtainable(content: Content): ContentProblem[] {
  const gifts = giftsIn(content);
  const inPlay = reachedFrom(offeredByTheRun(content), gifts);
  const unreached = KINDS.flatMap((kind) => entriesOf(content, kind))
    .filter(([, site]) => !inPlay.has(keyOf(site)))
    .map(([, site]) => problemAt(under(site, 'id'), WHY_UNREACHED[site.kind] ?? 'is never in play'));
  return [...unreached, ...falseOrigins(content, gifts), ...unreachableSteps(content)];
}

function keyOf({ kind, id }: Pick<Site, 'kind' | 'id'>): Key {
  return `${kind}/${id}`;
}

function keysOf(kind: Kind, entries: readonly { id: string }[]): Key[] {
  return entries.map(({ id }) => keyOf({ kind, id }));
}

function offeredByTheRun(content: Content): Key[] {
  const { startingArts, lengths } = content.expedition;
  const { rounds, eventRounds } = lengths.full;
  const drafted = content.cards.all.filter(({ rounds: { from, to } }) =>
    eventRounds.some((round) => round >= from && round <= to),
  );
  const inWaves = content.enemies.all.filter(
    ({ fromRound }) => fromRound !== undefined && fromRound <= rounds.length,
  );
  const forSale = content.items.all.filter((item) => !item.origin);
  const open = content.parts.all.filter((part) => part.open);
  const taught = content.arts.all.filter((art) => startingArts.includes(art.id));
  return [
    ...(['units', 'bonds', 'doctrines', 'bosses', 'maps', 'armies'] as const).flatMap((kind) =>
      keysOf(kind, content[kind].all),
    ),
    ...keysOf('cards', drafted),
    ...keysOf('enemies', inWaves),
    ...keysOf('items', forSale),
    ...keysOf('parts', open),
    ...keysOf('arts', taught),
  ];
}

function giftsIn(content: Content): Gifts {
  const gifts: Gifts = new Map();
  const give = (giver: Site, keys: Key[]) =>
    gifts.set(keyOf(giver), [...(gifts.get(keyOf(giver)) ?? []), ...keys]);
  for (const { site, id, among, brings } of referencesIn(content)) {
    const keys = among.map((kind) => keyOf({ kind, id }));
    if (brings) give(site, keys);
  }
  for (const [effect, site] of runEffectsIn(content)) {
    const teachesAnyArt = effect.do.some((action) => action.act === 'art' && action.art === undefined);
    if (teachesAnyArt) give(site, keysOf('arts', content.arts.all));
  }
  return gifts;
}

function reachedFrom(roots: Key[], gifts: Gifts): Set<Key> {
  const reached = new Set(roots);
  for (const key of reached) for (const gift of gifts.get(key) ?? []) reached.add(gift);
  return reached;
}

/** An item's card says where it comes from, so that must be true. */
function* falseOrigins(content: Content, gifts: Gifts): Generator<ContentProblem> {
  for (const [{ origin }, site] of entriesOf(content, 'items')) {
    if (!origin) continue;
    const kind = ORIGIN_KINDS[origin.kind];
    if (content[kind].find(origin.id) && !gifts.get(keyOf({ kind, id: origin.id }))?.includes(keyOf(site))) {
      yield problemAt(under(site, 'origin'), `comes from "${origin.id}", which never gives it`);
    }
  }
}

function* unreachableSteps(content: Content): Generator<ContentProblem> {
  for (const [bond, bondSite] of entriesOf(content, 'bonds')) {
    const members = content.units.all.filter((unit) =>
      [unit.foundry, ...unit.roles].includes(bond.id),
    ).length;
    for (const [step, site] of each(bond.steps, bondSite, 'steps')) {
      if (step.members > members) {
        yield problemAt(
          under(site, 'members'),
          `asks for ${step.members} members, and only ${members} exist`,
        );
      }
    }
  }
}
