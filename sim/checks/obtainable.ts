/** Content that no run can ever reach. */
import type { Content, ContentProblem } from '../../content/load.ts';
import { ORIGIN_KINDS, referencesIn } from './references.ts';
import { each, entriesOf, KINDS, problemAt, under, type Kind, type Location } from './location.ts';
import { runEffectsIn } from './walk.ts';
import type { Card } from '../../content/schema/roster.ts';
import { salvageOf } from '../expedition/salvage.ts';

type Key = `${Kind}/${string}`;

/** By entry: the entries that come into play with it. */
type Gifts = Map<Key, Set<Key>>;

const WHY_UNREACHED: Partial<Record<Kind, string>> = {
  parts: 'is not open to players, and nothing in play is built with it',
  summons: 'is summoned by nothing in play',
  items: 'is not for sale, and nothing in play gives it',
  refits: 'is stripped from a part that no enemy in play has',
  cards: 'has no draft within its rounds',
  arts: 'is not a starting art, and nothing in play teaches it',
  families: 'has no enemy in play',
  enemies: 'is in no wave, and nothing in play brings it',
};

export function unobtainable(content: Content): ContentProblem[] {
  const gifts = giftsIn(content);
  const inPlay = reachedFrom(offeredByTheRun(content), gifts);
  const unreached = KINDS.flatMap((kind) => entriesOf(content, kind))
    .filter(([, location]) => !inPlay.has(keyOf(location)))
    .map(([, location]) =>
      problemAt(under(location, 'id'), WHY_UNREACHED[location.kind] ?? 'is never in play'),
    );
  return [...unreached, ...falseOrigins(content, gifts), ...unreachableSteps(content)];
}

function keyOf({ kind, id }: Pick<Location, 'kind' | 'id'>): Key {
  return `${kind}/${id}`;
}

function keysOf(kind: Kind, entries: readonly { id: string }[]): Key[] {
  return entries.map(({ id }) => keyOf({ kind, id }));
}

function offeredByTheRun(content: Content): Key[] {
  const { startingArts, lengths } = content.expedition;
  const { rounds, acts, eventRounds, objectiveRounds } = lengths.full;
  const actEnds = acts.slice(0, -1);
  const offeredIn: Partial<Record<Card['kind'], number[]>> = {
    prize: actEnds,
    repair: actEnds,
    relic: [...actEnds, ...objectiveRounds],
    bargain: rounds.map(({ stage }) => stage),
  };
  const drafted = content.cards.all.filter(({ kind, rounds: { from, to } }) =>
    (offeredIn[kind] ?? eventRounds).some((round) => round >= from && round <= to),
  );
  const inWaves = content.enemies.all.filter(
    ({ fromRound }) => fromRound !== undefined && fromRound <= rounds.length,
  );
  const forSale = content.items.all.filter((item) => !item.origin);
  const open = content.parts.all.filter((part) => part.open);
  const taught = content.arts.all.filter((art) => startingArts.includes(art.id));
  return [
    ...(
      [
        'units',
        'bonds',
        'doctrines',
        'bosses',
        'wardens',
        'objectives',
        'maps',
        'terrain',
        'armies',
        'trials',
      ] as const
    ).flatMap((kind) => keysOf(kind, content[kind].all)),
    ...keysOf('feats', content.feats.all),
    ...keysOf('twists', content.twists.all),
    ...keysOf('cards', drafted),
    ...keysOf('enemies', inWaves),
    ...keysOf('items', forSale),
    ...keysOf(
      'refits',
      content.refits.all.filter(({ from }) => from === undefined),
    ),
    ...keysOf('parts', open),
    ...keysOf('arts', taught),
  ];
}

function giftsIn(content: Content): Gifts {
  const gifts: Gifts = new Map();
  const give = (giver: Location, keys: Key[]) => {
    const given = gifts.get(keyOf(giver)) ?? new Set();
    for (const key of keys) given.add(key);
    gifts.set(keyOf(giver), given);
  };
  for (const { location, id, among, brings } of referencesIn(content)) {
    const keys = among.map((kind) => keyOf({ kind, id }));
    if (brings) give(location, keys);
  }
  for (const [{ id }, location] of entriesOf(content, 'enemies'))
    give(location, keysOf('refits', salvageOf(content, id)));
  for (const [effect, location] of runEffectsIn(content)) {
    const teachesAnyArt = effect.do.some((action) => action.act === 'art' && action.art === undefined);
    if (teachesAnyArt) give(location, keysOf('arts', content.arts.all));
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
  for (const [{ origin }, location] of entriesOf(content, 'items')) {
    if (!origin) continue;
    const kind = ORIGIN_KINDS[origin.kind];
    if (content[kind].find(origin.id) && !gifts.get(keyOf({ kind, id: origin.id }))?.has(keyOf(location))) {
      yield problemAt(under(location, 'origin'), `comes from "${origin.id}", which never gives it`);
    }
  }
}

function* unreachableSteps(content: Content): Generator<ContentProblem> {
  for (const [bond, bondLocation] of entriesOf(content, 'bonds')) {
    const members = content.units.all.filter((unit) =>
      [unit.foundry, ...unit.roles].includes(bond.id),
    ).length;
    for (const [step, location] of each(bond.steps, bondLocation, 'steps')) {
      if (step.members > members) {
        yield problemAt(
          under(location, 'members'),
          `asks for ${step.members} members, and only ${members} exist`,
        );
      }
    }
  }
}
