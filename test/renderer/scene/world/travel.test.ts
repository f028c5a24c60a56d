import { Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { shownBoardOf } from '../../../../renderer/scene/board/shownBoard.ts';
import { FLIGHT_SECONDS, middleOf, spotOfSite } from '../../../../renderer/scene/world/siteSpots.ts';
import { CameraRig } from '../../../../renderer/scene/camera/CameraRig.ts';
import { project } from '../../../../renderer/scene/camera/projection.ts';
import { DETAILS } from '../../../../renderer/scene/world/detail.ts';
import { LandscapeSwitcher } from '../../../../renderer/scene/world/LandscapeSwitcher.ts';
import { homeLayoutOf } from '../../../../sim/expedition/fights/fields.ts';
import { ruleset } from '../../../support/ruleset.ts';
import { prepView } from '../boards.ts';

vi.mock('../../../../renderer/store/settings.ts', () => ({
  useSettings: { getState: () => ({ camera: 'perspective' }) },
}));

const SIZE = { width: 1280, height: 720 };
const CHOSEN = 2;

const view = prepView();
const maps = ruleset.maps.all.slice(0, 3);
const sites = maps.map(({ id, biome }) => ({ ...view.sites[0], map: id, seed: id, biome }));
const home = shownBoardOf(view, 0, null);
const choosing = shownBoardOf(
  { ...view, phase: 'route', route: { sites, votes: [null], fallback: 0 } },
  0,
  null,
);
const arrivedView = prepView({ layout: homeLayoutOf(maps[CHOSEN], 0) });
const arrived = shownBoardOf({ ...arrivedView, sites: [...view.sites, sites[CHOSEN]] }, 0, null);

function show(switcher, { seed, biome, layout, platforms, nextSites }) {
  switcher.show({ seed, biome, detail: DETAILS.low, isTitle: false }, { layout, platforms, nextSites });
}

function secondsToRest(step, isMoving) {
  let frames = 0;
  do step(0.1);
  while (isMoving() && ++frames < 100);
  return frames / 10;
}

describe('the land between two acts', () => {
  it('sinks, carries the new plateau where its site was, and then leaves nothing of the old act', () => {
    const switcher = new LandscapeSwitcher();
    const held = new Set();
    const drawn = () => {
      const owned = [];
      switcher.traverse(({ geometry, material }) => geometry && owned.push(geometry, material));
      return new Set(owned);
    };
    const enter = (board) => {
      show(switcher, board);
      for (const owned of drawn()) {
        held.add(owned);
        owned.addEventListener('dispose', () => held.delete(owned));
      }
    };
    const rest = () =>
      secondsToRest(
        (seconds) => switcher.advance(seconds, false),
        () => switcher.isMoving,
      );
    enter(home);
    rest();
    enter(choosing);
    expect(rest()).toBeGreaterThan(1);

    const [{ siteModels }] = switcher.children;
    enter(arrived);
    const place = siteModels[CHOSEN].getWorldPosition(new Vector3());
    expect(place.distanceTo(middleOf(arrived.layout.plateau))).toBeCloseTo(0);
    expect(siteModels.map(({ visible }) => visible)).toEqual([true, true, false]);
    expect(rest()).toBeLessThan(3.5);
    expect([switcher.children.length, held.size]).toEqual([1, drawn().size]);
    switcher.dispose();
    expect(held.size).toBe(0);
  });

  it('is at rest at once in a page that opens on the choice, and with reduced motion after it', () => {
    const switcher = new LandscapeSwitcher();
    show(switcher, choosing);
    expect(switcher.isMoving).toBe(false);
    show(switcher, arrived);
    switcher.advance(0, true);
    expect([switcher.isMoving, switcher.children.length]).toEqual([false, 1]);
  });
});

describe('the camera between two acts', () => {
  const onScreen = ({ x, y, z }) => project(x, y, z);

  it('shows the sites from left to right, and flies from the chosen one with no jump', () => {
    const rig = new CameraRig();
    const rest = (board) =>
      secondsToRest(
        (seconds) => rig.follow(board, SIZE, seconds, 0),
        () => rig.isMoving,
      );
    rest(home);
    expect(rest(choosing)).toBeCloseTo(2.5, 0);
    const marks = sites.map((_, index) => onScreen(spotOfSite(home.layout.plateau, index, sites.length)));
    expect(marks.map(({ x }) => Math.floor((3 * x) / SIZE.width))).toEqual([0, 1, 2]);

    rig.follow(arrived, SIZE, 0, 0);
    const { x, y } = marks[CHOSEN];
    expect(onScreen(middleOf(arrived.layout.plateau))).toEqual({
      x: expect.closeTo(x),
      y: expect.closeTo(y),
    });
    expect(rest(arrived)).toBeCloseTo(FLIGHT_SECONDS, 0);
  });

  it('cuts with reduced motion', () => {
    const [flown, fresh] = [[home, choosing, arrived], [arrived]].map((boards) => {
      const rig = new CameraRig();
      for (const board of boards) rig.follow(board, SIZE, Infinity, 0);
      return project(0, 0, 0);
    });
    expect(flown).toEqual({ x: expect.closeTo(fresh.x), y: expect.closeTo(fresh.y) });
  });
});
