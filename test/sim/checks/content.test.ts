import { describe, expect, it } from 'vitest';
import { checkContent } from '../../../sim/checks/content.ts';
import { ruleset } from '../../support/ruleset.ts';
import { doctrine, enemy, problemsInText, problemsWith, textFiles, contentFiles } from './brokenContent.ts';

const stun = { act: 'status', status: 'stun', seconds: 1 };
const strike = (...steps) => ({ act: 'strike', seconds: 1, radius: 1, steps });
const withEffect = (effect, fields = {}) =>
  problemsWith({ enemies: [enemy({ effects: [effect], ...fields })] });
const withRunEffect = (effect) => problemsWith({ doctrines: [doctrine({ runEffects: [effect] })] });
const withGrant = (holders, effect) =>
  problemsWith({ doctrines: [doctrine({ grants: [{ holders, effects: [effect] }] })] });
const only = (...pieces) => [expect.stringMatching(pieces.map(escaped).join('.*'))];
const escaped = (text) => text.replaceAll(/[.[\]{}()]/g, '\\$&');
const augment = (fields) => ({ id: 'gadget', kind: 'augment', weight: 1, ...fields });
const priceGadget = (files) => (files['workshop-tuning.json'].prices.gadget = { points: 5 });
const oddModifiers = [{ stat: 'share', percent: -5 }];

it("finds nothing wrong with the game's own content", () => {
  expect(checkContent(ruleset, textFiles)).toEqual([]);
});

it('accepts a sound new entry', () => {
  expect(withEffect({ on: 'hurt', to: 'other', do: [stun] })).toEqual([]);
});

it.each([
  ['shared:', { forTeams: undefined }, { on: 'prepStart', do: [{ act: 'credits', amount: 1 }] }],
  ['shared.runEffects[0].on:', {}, { on: 'gain', do: [{ act: 'credits', amount: 1 }] }],
  ['shared.runEffects[0].do:', {}, { on: 'always', do: [{ act: 'perk', perk: 'boardSlots', amount: 1 }] }],
])('refuses what cannot be shared, at %s', (field, fields, effect) => {
  const shared = { with: 'team', runEffects: [effect] };
  expect(problemsWith({ doctrines: [doctrine({ forTeams: true, shared, ...fields })] })).toEqual(only(field));
});

describe('a dangling reference', () => {
  it('is named by file, field and entry', () => {
    expect(problemsWith({ enemies: [enemy({ family: 'wolves' })] })).toEqual([
      'enemies/test.json [0].family: "dummy" names "wolves", which is not among the families',
    ]);
  });

  it.each([
    ['parts[2]', { parts: ['rust-cell', 'rust-march-brain', 'nothing'] }],
    ['chassis', { chassis: 'nothing' }],
    ['escort.enemy', { escort: { enemy: 'nothing', count: 2 } }],
  ])('is found in %s', (field, fields) => {
    expect(problemsWith({ enemies: [enemy(fields)] })).toEqual(only(`[0].${field}:`, 'names "nothing"'));
  });

  it.each([
    [
      'do[0].steps[0].do[1].unit',
      { do: [strike({ to: 'self', do: [stun, { act: 'summon', unit: 'nothing' }] })] },
    ],
    ['to.where[0].tag', { to: { who: 'foes', where: [{ is: 'tagged', tag: 'nothing' }] } }],
    ['ifOther[0].tag', { ifOther: [{ is: 'tagged', tag: 'nothing' }] }],
    ['do[0].bond', { do: [{ act: 'layers', bond: 'nothing', amount: 1 }] }],
    [
      'do[0].flat.bond',
      { do: [{ act: 'modify', stat: 'armour', flat: { percent: 1, of: 'layers', bond: 'nothing' } }] },
    ],
  ])('is found in a battle effect at %s', (field, fields) => {
    expect(withEffect({ on: 'hurt', to: 'self', do: [stun], ...fields })).toEqual(
      only(`[0].effects[0].${field}:`, 'names "nothing"'),
    );
  });

  it.each([
    ['from[1]', { act: 'item', from: ['scope', 'nothing'] }],
    ['art', { act: 'art', art: 'nothing' }],
    ['enemy', { act: 'bounty', enemy: 'nothing', count: 1, battles: 1, credits: 1 }],
    ['amount.bond', { act: 'life', amount: { amount: 1, each: 'member', bond: 'nothing' } }],
  ])('is found in a run action at %s', (field, action) => {
    expect(withRunEffect({ on: 'upgrade', do: [action] })).toEqual(
      only(`[0].runEffects[0].do[0].${field}:`, 'names "nothing"'),
    );
  });

  it('is found in the tuning', () => {
    const problems = problemsWith(
      {},
      (files) => (files['expedition-tuning.json'].defaultDoctrine = 'nothing'),
    );
    expect(problems).toEqual(only('expedition-tuning.json defaultDoctrine:', 'names "nothing"'));
  });
});

describe('a build', () => {
  const core = ['rust-cell', 'rust-march-brain'];

  it.each([
    ['has no battery', { parts: ['rust-march-brain'] }],
    ['has 2 of kind weapon', { parts: [...core, 'rust-jaws', 'rust-pincers'] }],
    ['carries a weight of 15', { chassis: 'rust-mite-shell', parts: [...core, 'rust-titan-fist'] }],
    ['which is not a chassis', { chassis: 'rust-cell' }],
    ['would never leave its gate', { parts: ['rust-cell', 'sentry'] }],
    ['not one of its own parts', { elite: true, salvage: 'scope' }],
    ['only elites drop salvage', { parts: [...core, 'scope'], salvage: 'scope' }],
  ])('is refused with "%s"', (message, fields) => {
    expect(problemsWith({ enemies: [enemy(fields)] })).toEqual(only('enemies/test.json [0].', message));
  });

  it('of an elite need not drop an item', () => {
    expect(withEffect({ on: 'hurt', to: 'other', do: [stun] }, { elite: true })).toEqual([]);
  });

  it.each([
    ['id', 'a refit is a weapon, a skill or an augment', { id: 'dry-cell' }],
    ['from', 'and "rust-crown" is of kind augment', { id: 'cleaver', from: 'rust-crown' }],
    ['from', "not the Rust's own", { id: 'overdrive', from: 'scope' }],
    ['from', 'as "salvaged-jaws" already does', { id: 'cleaver', from: 'rust-jaws' }],
  ])('with a refit is refused at %s with "%s"', (field, message, fields) => {
    const refits = [{ tier: 2, price: 2, ...fields }];
    expect(problemsWith({ refits })).toEqual(only(`refits/test.json [0].${field}:`, message));
  });

  it('of a recruit needs a skill, a trait, a foundry and roles', () => {
    const unit = { id: 'blank', tier: 1, chassis: 'tripod', parts: ['dry-cell', 'sentry'], trait: {} };
    expect(problemsWith({ units: [{ ...unit, foundry: 'medic', roles: ['volt'] }] })).toEqual([
      ...only('[0].parts:', 'no skill'),
      ...only('[0].trait:', 'does nothing'),
      ...only('[0].foundry:', 'the role "medic"'),
      ...only('[0].roles[0]:', 'the foundry "volt"'),
    ]);
  });

  it('of a boss cannot fly out of reach of melee', () => {
    const problems = problemsWith({}, (files) => {
      const { chassis } = files['bosses.json'][0];
      files['parts/rust-chassis.json'].find(({ id }) => id === chassis).locomotion = 'flyer';
    });
    expect(problems).toEqual(only('bosses.json [0].chassis:', 'reach of melee'));
  });

  it('cannot wear a brain as an item', () => {
    expect(problemsWith({ items: [{ id: 'sentry', tier: 1, price: 1 }] })).toEqual(only('cannot be worn'));
  });
});

describe('the vocabulary', () => {
  const ofEvent = { act: 'repair', amount: { percent: 50, of: 'event' } };

  it.each([
    ['to', '"start" has none', { on: 'start', to: 'other', do: [stun] }],
    ['to', '"cast" has none', { on: 'cast', to: { who: 'foes', around: 'other' }, do: [stun] }],
    ['within', '"deploy" has none', { on: 'deploy', within: 2, to: 'self', do: [stun] }],
    ['do[0].amount.of', '"kill" has none', { on: 'kill', to: 'self', do: [ofEvent] }],
    ['do[0]', 'cannot keep up "cleanse"', { on: 'always', to: 'self', do: [{ act: 'cleanse' }] }],
    ['chance', 'counts occasions', { on: 'always', chance: 50, to: 'self', do: [stun] }],
    ['do[0]', 'modifies nothing', { on: 'cast', to: 'self', do: [{ act: 'modify', stat: 'armour' }] }],
    ['do[0]', 'only the fallen', { on: 'cast', to: { who: 'allies' }, do: [{ act: 'redeploy' }] }],
    [
      'do[0]',
      'the same step pins',
      {
        on: 'hit',
        to: 'other',
        do: [
          { act: 'pull', force: 9 },
          { ...stun, status: 'pinned' },
        ],
      },
    ],
    ['to.pick', 'takes all of it', { on: 'cast', to: { who: 'foes', pick: 'nearest' }, do: [stun] }],
    ['to.skipCentre', 'no centre', { on: 'cast', to: { who: 'foes', skipCentre: true }, do: [stun] }],
    ['to.line', 'no end', { on: 'cast', to: { who: 'foes', line: true, radius: 1 }, do: [stun] }],
    ['on', 'set itself off', { on: 'hit', to: 'self', do: [{ act: 'fire' }] }],
    ['do[0]', 'an other unit', { on: 'cast', to: { who: 'foes' }, do: [{ act: 'spread', seconds: 1 }] }],
  ])('is misused at %s: %s', (field, message, effect) => {
    expect(withEffect(effect)).toEqual(only(`[0].effects[0].${field}:`, message));
  });

  it('gives a commander no blows to take and no attack to read', () => {
    expect(withGrant('commander', { on: 'hurt', to: 'other', do: [stun] })).toEqual(only('never happens'));
    const blast = { act: 'damage', type: 'true', amount: { percent: 100, of: 'attack' } };
    expect(withGrant('commander', { on: 'start', to: { who: 'foes' }, do: [blast] })).toEqual(
      only('reads "attack"'),
    );
  });

  it('gives a commander no weapon to aim with', () => {
    expect(withGrant('commander', { on: 'start', to: 'target', do: [stun] })).toEqual(
      only('aims with a weapon'),
    );
  });

  it('lets the steps of a strike speak of the unit that was marked', () => {
    expect(
      withEffect({ on: 'start', to: { who: 'foes' }, do: [strike({ to: 'other', do: [stun] })] }),
    ).toEqual([]);
  });

  it('gives members to bonds alone', () => {
    expect(withGrant('members', { on: 'start', to: 'self', do: [stun] })).toEqual(
      only('holders:', 'no members'),
    );
  });

  it.each([
    ['perks under "always"', { on: 'reroll', do: [{ act: 'perk', perk: 'income', amount: 1 }] }],
    ['perks under "always"', { on: 'always', do: [{ act: 'copy' }] }],
    ['no wearer', { on: 'battleEnd', do: [{ act: 'mutate' }] }],
    ['takes a bond', { on: 'layers', nth: 5, do: [{ act: 'copy' }] }],
  ])('is misused between battles: %s', (message, effect) => {
    expect(withRunEffect(effect)).toEqual(only('[0].runEffects[0].', message));
  });

  it('lets only doctrines and cards be gained', () => {
    const part = augment({ open: true, runEffects: [{ on: 'gain', do: [{ act: 'copy' }] }] });
    expect(problemsWith({ parts: [part] }, priceGadget)).toEqual(only('runEffects[0].on:', 'never gained'));
  });
});

describe('a merge', () => {
  it('must not cost a perk', () => {
    const problems = problemsWith({}, (files) => {
      const mast = files['parts/augments.json'].find(({ id }) => id === 'command-mast');
      mast.runEffects[0].do[0].amount = 1;
    });
    expect(problems).toEqual([expect.stringContaining('gives less after a merge')]);
  });
});

describe('a map', () => {
  const lawn = [
    '   .......  ',
    '  ..........',
    '........... ',
    '............',
    '........... ',
    '  ..........',
    '   .......  ',
  ];
  const gatesAt = (...tiles) => ({ gates: tiles.map(([x, z]) => ({ x, z })) });
  const map = { id: 'lawn', biome: 'meadow', beacon: 3, ...gatesAt([11, 1], [11, 3], [8, 6]), rows: lawn };
  const withMap = (fields, edit) => problemsWith({ maps: [{ ...map, ...fields }] }, edit);
  const withRow = (z, row) => ({ rows: lawn.with(z, row) });

  it('is accepted with an outline, terrain and a south gate', () => {
    expect(withMap(withRow(2, '...gg..ww.. '))).toEqual([]);
  });

  it.each([
    ['rows', 'is 13×7', { rows: lawn.map((row) => `${row}.`) }],
    ['rows', 'is 12×9', { rows: [...lawn, lawn[0], lawn[0]] }],
    ['rows[2]', 'the letter "y"', withRow(2, '....y...... ')],
    ['rows[2]', '"ice", which belongs to the snow biome', withRow(2, '....i...... ')],
    ['beacon', 'off the board', { beacon: 7 }],
    ['beacon', 'ground under its beacon', { beacon: 1 }],
    ['gates[1]', 'off the board', gatesAt([11, 3], [11, 7])],
    ['gates[1]', 'not on the east, north or south edge', gatesAt([11, 3], [8, 2])],
    ['gates[1]', 'not on ground', gatesAt([11, 3], [11, 4])],
    ['gates[1]', 'listed twice', gatesAt([11, 3], [11, 3])],
    ['gates[1]', 'must come before the others', gatesAt([8, 0], [11, 3])],
    ['gates', 'no gate on the east edge', gatesAt([8, 0], [8, 6])],
    [
      'rows',
      'has 23 ground tiles',
      { rows: lawn.map((row, z) => (z % 3 ? row.replace(/(?<=.)\.(?=.)/g, 'o') : row)) },
    ],
    ['rows[0]', 'ground at x 1, z 0 that is cut off', withRow(0, ' . .......  ')],
    ['gates[0]', 'no way to the beacon', withRow(1, '  ........o.')],
    ['gates[0]', "walker's route that crosses x 0, z 1", withRow(1, '............')],
    ['gates[0]', "hover's route that crosses x 0, z 1", withRow(1, 'oo..........')],
    ['gates[2]', 'crosses x 6, z 6, where nothing may deploy', gatesAt([11, 3], [6, 6], [8, 6])],
    ['gates[0]', 'a boss does not fit', { ...withRow(0, '   .........'), ...gatesAt([11, 0], [8, 6]) }],
    ['rows', 'no place for an objective', { rows: lawn.map((row) => row.replaceAll('.', 'g')) }],
  ])('is refused at %s: %s', (field, message, fields) => {
    expect(withMap(fields)).toEqual(only(`maps/test.json [0].${field}:`, message));
  });

  it('is refused if it cannot be joined, as when no causeway leads from a beacon to the next gates', () => {
    const problems = withMap(
      { rows: lawn.map((row, z) => (z === 3 ? '........... ' : row)), ...gatesAt([11, 1], [11, 5]) },
      (files) => (files['expedition-tuning.json'].causeways = false),
    );
    expect(problems.filter((line) => line.includes('"lawn"'))).toEqual(only('[0].rows:', 'cannot be joined'));
  });
});

it('refuses two kinds of terrain with one symbol', () => {
  const effects = [{ on: 'always', to: 'self', do: [{ act: 'status', status: 'slow' }] }];
  expect(problemsWith({ terrain: [{ id: 'gravel', biome: 'desert', symbol: 'g', effects }] })).toEqual(
    only('.symbol:', 'has the symbol "g"'),
  );
});

describe('content that no run reaches', () => {
  it('includes a closed part that nothing is built with', () => {
    expect(problemsWith({ parts: [augment({})] })).toEqual(
      only('parts/test.json [0].id:', 'not open to players'),
    );
  });

  it('includes an enemy that comes after the last round', () => {
    expect(problemsWith({ enemies: [enemy({ fromRound: 15 })] })).toEqual(only('"dummy" is in no wave'));
  });

  it('includes two enemies that only bring each other', () => {
    const escorted = enemy({ id: 'hen', fromRound: undefined, escort: { enemy: 'egg', count: 1 } });
    const hatching = { on: 'death', to: 'self', do: [{ act: 'summon', unit: 'hen' }] };
    const enemies = [escorted, enemy({ id: 'egg', fromRound: undefined, effects: [hatching] })];
    expect(problemsWith({ enemies })).toEqual([
      ...only('"hen" is in no wave'),
      ...only('"egg" is in no wave'),
    ]);
    expect(problemsWith({ enemies: enemies.with(0, { ...escorted, fromRound: 2 }) })).toEqual([]);
  });

  it('includes a card whose rounds hold no draft', () => {
    const card = { id: 'late', kind: 'supply', rounds: { from: 13, to: 14 } };
    expect(problemsWith({ cards: [card] })).toEqual(only('"late" has no draft'));
  });

  it('includes an unsold item that its origin never gives', () => {
    const item = { id: 'gadget', tier: 1, price: 1, origin: { kind: 'doctrine', id: 'steady-hand' } };
    expect(
      problemsWith({ parts: [augment({ open: true, modifiers: oddModifiers })], items: [item] }),
    ).toEqual([...only('[0].id:', 'nothing in play gives it'), ...only('[0].origin:', 'never gives it')]);
  });

  it('includes a bond step that asks for more members than exist', () => {
    const bond = { id: 'nobody', kind: 'role', steps: [{ members: 2 }] };
    expect(problemsWith({ bonds: [bond] })).toEqual(only('steps[0].members:', 'only 0 exist'));
  });
});

describe('a copy', () => {
  const doubled = (value) =>
    JSON.parse(JSON.stringify(value), (_, field) => (typeof field === 'number' ? field * 2 : field));

  it('of an enemy on another body of another family is refused', () => {
    const [hound] = contentFiles['enemies/hounds.json'];
    const copy = { ...doubled(hound), id: 'big-hound', family: 'hulks', chassis: 'rust-beetle-hull' };
    expect(problemsWith({ enemies: [{ ...copy, parts: copy.parts.toReversed() }] })).toEqual(
      only('"big-hound" differs from "hound" only in numbers'),
    );
  });

  it('of an open part is refused, even if it gives a number for each level', () => {
    const gadget = augment({ open: true, modifiers: oddModifiers });
    const copy = { ...gadget, id: 'widget', modifiers: [{ stat: 'share', percent: [-10, -20, -30] }] };
    expect(problemsWith({ parts: [gadget, copy] })).toEqual(only('"widget" differs from "gadget"'));
  });

  it('is not what a penalty is of a bonus', () => {
    const perk = (id, amount) =>
      doctrine({ id, runEffects: [{ on: 'always', do: [{ act: 'perk', perk: 'rerollCost', amount }] }] });
    expect(problemsWith({ doctrines: [perk('dear', 1), perk('cheap', -1)] })).toEqual([]);
    expect(problemsWith({ doctrines: [perk('dear', 1), perk('dearer', 2)] })).toEqual(
      only('only in numbers'),
    );
  });
});

describe('text', () => {
  const translated = (text) => {
    for (const path of Object.keys(text).filter((file) => file.startsWith('en/'))) {
      text[path.replace('en/', 'xx/')] = structuredClone(text[path]);
    }
  };

  it('must name every entry and explain every term', () => {
    const problems = problemsInText((text) => {
      text['en/campaign.json'].enemies.bomber.name = '';
      delete text['en/rules.json'].statuses.stun.help;
    });
    expect(problems).toEqual([
      'en/campaign.json enemies.bomber.name: is missing',
      'en/rules.json statuses.stun.help: is missing',
    ]);
  });

  it('includes the story of each map, and of wild land in each biome', () => {
    const problems = problemsInText((text) => {
      delete text['en/campaign.json'].maps.millrace.story;
      delete text['en/campaign.json'].maps.wild.story.ash;
    });
    expect(problems).toEqual([
      'en/campaign.json maps.millrace.story: is missing',
      'en/campaign.json maps.wild.story.ash: is missing',
    ]);
  });

  it("includes each warden's advice", () => {
    const problems = problemsInText((text) => delete text['en/campaign.json'].enemies.scarab.advice);
    expect(problems).toEqual(['en/campaign.json enemies.scarab.advice: is missing']);
  });

  it('must not outlive its entry', () => {
    const problems = problemsInText(
      (text) => (text['en/campaign.json'].maps.atlantis = { name: 'Atlantis' }),
    );
    expect(problems).toContainEqual(...only('en/campaign.json maps.atlantis.name:', 'not among the maps'));
  });

  it('must be whole in every language', () => {
    const problems = problemsInText((text) => {
      translated(text);
      delete text['xx/campaign.json'].bosses['den-mother'].flavour;
    });
    expect(problems).toEqual(['xx/campaign.json bosses.den-mother.flavour: is missing']);
  });

  it('may have fewer plural forms in another language, but must keep its values', () => {
    const problems = problemsInText((text) => {
      translated(text);
      text['en/test.json'] = { leaks_one: 'One leak', leaks_other: '{{count}} leaks at {{gate}}' };
      text['xx/test.json'] = { leaks_other: '{{count}} Lecks' };
    });
    expect(problems.filter((line) => line.startsWith('xx/'))).toEqual([
      'xx/test.json leaks_other: leaves out {{gate}}',
    ]);
  });
});

describe('an open part with no price', () => {
  const effects = [{ on: 'hurt', to: 'other', do: [stun] }];
  const runEffects = [{ on: 'battleEnd', do: [{ act: 'credits', amount: 1 }] }];

  it.each([{ effects }, { runEffects }])('is named if it does more than give stats', (fields) => {
    const parts = [augment({ open: true, ...fields })];
    expect(problemsWith({ parts })).toEqual(only('parts/test.json [0].open: "gadget"', 'has no price'));
    expect(problemsWith({ parts }, priceGadget)).toEqual([]);
  });

  it('is sound if it only gives stats', () => {
    expect(problemsWith({ parts: [augment({ open: true, modifiers: oddModifiers })] })).toEqual([]);
  });
});
