import { describe, expect, it } from 'vitest';
import { scenery } from '../../assets/scenery.ts';
import { loadShapes } from '../../content/loadShapes.ts';
import { solidsSchema } from '../../content/schema/solids.ts';
import { MATERIALS } from '../../sim/world/materials.ts';
import { ruleset } from '../support/ruleset.ts';

const { colours, shapes } = ruleset.presentation;
const partsOf = (...kinds) => ruleset.parts.all.filter(({ kind }) => kinds.includes(kind));
const idsOf = (entries) => entries.map(({ id }) => id);

describe('the shapes', () => {
  it('cover every part but the brains, which are inside', () => {
    const missing = ruleset.parts.all.filter(({ id, kind }) => kind !== 'brain' && !shapes.has(id));
    expect(idsOf(missing)).toEqual([]);
  });

  it('give every chassis and weapon a form of its own', () => {
    const forms = partsOf('chassis', 'weapon').map(({ id }) => JSON.stringify(shapes.get(id).solids));
    expect(new Set(forms).size).toBe(forms.length);
  });

  it('give every role a mark of its own', () => {
    const roles = [...new Set(ruleset.units.all.flatMap((unit) => unit.roles))];
    const marks = roles.map((role) => JSON.stringify(shapes.get(`role-${role}`).solids));
    expect(new Set(marks).size).toBe(roles.length);
  });

  it('let no two items look alike', () => {
    const looks = ruleset.items.all.map(({ id }) => JSON.stringify(shapes.get(id)));
    expect(new Set(looks).size).toBe(looks.length);
  });

  it('give every chassis one hull, an eye and a weapon mount', () => {
    const isComplete = ({ solids, mounts }) =>
      solids.filter(({ hull }) => hull).length === 1 &&
      solids.some(({ paint }) => paint === 'eye' || paint === 'glow') &&
      mounts.length > 0;
    expect(idsOf(partsOf('chassis').filter(({ id }) => !isComplete(shapes.get(id))))).toEqual([]);
  });

  it('hold flyers well above hovers, and everything else on the ground', () => {
    const levelOf = (altitude) => (altitude === 0 ? 'ground' : altitude < 10 ? 'hover' : 'flyer');
    for (const { id, locomotion } of partsOf('chassis')) {
      const wanted = locomotion === 'fixed' || locomotion === 'walker' ? 'ground' : locomotion;
      expect(levelOf(shapes.get(id).altitude), id).toBe(wanted);
    }
  });

  it('have colours for every foundry, family and material', () => {
    const liveries = idsOf([
      ...ruleset.bonds.all.filter(({ kind }) => kind === 'foundry'),
      ...ruleset.families.all,
    ]);
    expect(Object.keys(colours.liveries)).toEqual(expect.arrayContaining(liveries));
    expect(Object.keys(scenery.materials).toSorted()).toEqual(MATERIALS.slice(1).toSorted());
  });

  it('give every terrain a shape and a ground colour of its own', () => {
    const ids = idsOf(ruleset.terrain.all);
    expect(ids.filter((id) => !shapes.has(`terrain-${id}`))).toEqual([]);
    expect(new Set(ids.map((id) => colours.terrain[id].body)).size).toBe(ids.length);
  });

  it('are there for all that grows, and the title shows only units that exist', () => {
    const growth = Object.values(scenery.biomes).flatMap((biome) => biome.growth);
    expect(growth.filter((id) => !shapes.has(id))).toEqual([]);
    const units = idsOf([
      ...ruleset.units.all,
      ...ruleset.summons.all,
      ...ruleset.enemies.all,
      ...ruleset.bosses.all,
    ]);
    expect(units).toEqual(expect.arrayContaining(idsOf(scenery.titleCast)));
  });
});

describe('a line of a shape', () => {
  it('is a box that stands on its point', () => {
    expect(solidsSchema.parse('body 1 2 3 8x4x6')).toMatchObject([
      { from: [1, 2, 3], to: [1, 6, 3], thickness: 8, width: 6 },
    ]);
  });

  it('is mirrored into four legs that walk in diagonal pairs', () => {
    const legs = solidsSchema.parse('frame 2 5 3 > 4 0 6 2x1 both ends leg');
    const motionAt = (x, z) => legs.find(({ to }) => to[0] === x && to[2] === z).motion;
    expect([motionAt(4, 6), motionAt(-4, -6), motionAt(4, -6), motionAt(-4, 6)]).toEqual([
      'leg',
      'leg',
      'step',
      'step',
    ]);
  });

  it.each([
    [{ solids: ['body 0 0 0 8x4'] }, /write "paint x y z/],
    [{ solids: ['bodice 0 0 0 8x4x4'] }, /paint/],
    [{ solids: ['body 0 0 0 8x4x4 bothe'] }, /bothe/],
    [{ solids: ['body 0 0 0 8x4x4 taper=half'] }, /taper/],
    [{ solids: ['body 0 0 0 8x4x4'], glow: 'plaid' }, /no glow "plaid"/],
    ['nothing fire', /borrows a shape that is not there/],
  ])('that is wrong names its file, its shape and the cause: %j', (entry, cause) => {
    const load = () => loadShapes({ 'mine.json': { gizmo: entry } }, colours);
    expect(load).toThrow(/^mine\.json: gizmo(\.solids\[0\]\S*)?: /);
    expect(load).toThrow(cause);
  });
});
