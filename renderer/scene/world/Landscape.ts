import {
  Color,
  DirectionalLight,
  Group,
  MathUtils,
  Mesh,
  Points,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';
import { scenery } from '../../../assets/scenery.ts';
import type { PlayerBeacon } from '../../../content/schema/feats.ts';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Site } from '../../../sim/api/expeditionView.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import { homeLayoutOf } from '../../../sim/expedition/fights/fields.ts';
import { mapOf } from '../../../sim/expedition/route/sites.ts';
import type { Carving } from '../../../sim/world/carving.ts';
import { createTerrain, type Terrain } from '../../../sim/world/terrain.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { SITE_RADIUS, spotOfSite } from './siteSpots.ts';
import { createClouds, createMotes, createSky } from './air.ts';
import type { Detail } from './detail.ts';
import { SlidingPlatforms } from './SlidingPlatforms.ts';
import { createGlows } from './glows.ts';
import { addIslets } from './islets.ts';
import { FAR_REACH, Land, NEAR_REACH } from './Land.ts';
import { addLandmarks } from './landmarks.ts';
import { plateauSurface } from './plateauMesh.ts';
import { addPlatform, type Platform } from './platforms.ts';
import { createSiteModel } from './siteModels.ts';
import { createSunShadows } from './sunShadows.ts';
import { asShown, createLandMaterial, createPlateauMaterial } from './worldMaterials.ts';

export interface LandscapeOptions {
  layout: Layout;
  platforms: Platform[];
  /** All of them, if left out. */
  openGates?: Tile[] | undefined;
  /** For each of the layout's beacons, what its player has chosen. */
  beacons?: (PlayerBeacon | undefined)[] | undefined;
  /** It is seen from a corner, and not from the front. */
  isIsometric?: boolean | undefined;
  /** With these the plateau sinks back into the land, and they are shown round it. */
  nextSites?: Site[] | null | undefined;
}

/** How far a plateau rises, and how far it drifts toward the camera, which leaves its hollow behind it. */
const FLOAT = { height: 15, drift: 11 };
/** The land shrinks to this as it sinks, which makes it seem much farther down, in the isometric view too. */
const LAND_SCALE = 0.37;
/** The camera stands farther from a wider field, so the land under one stays larger by this for each tile. */
const SCALE_PER_TILE = 0.008;

/** How far the land lies under the top of a plateau that is down. */
const SUNK_DEPTH = 0.4;
/** Where the mist begins round a board and round the next sites, and where the land is lost in it. */
const MIST = { board: 4, sites: 42, lost: NEAR_REACH + 4, sitesLost: NEAR_REACH - 2 };
/** The land stays a little duller than the sites' plateaus, which would be lost on it otherwise. */
const SITES_DRAIN = 0.42;
/** The clouds draw back by this much from the next sites. */
const CLOUD_PARTING = 1.8;

const RISE_SECONDS = 2;
/** So far into its rise, a plateau is as high as a site's. */
const ALOFT_SECONDS = 0.9;
/** A plateau sinks this much faster than it rises. */
const SINK_SPEED = 1.4;
const LONGEST_STEP = 0.1;

/** One place in the world, with a plateau afloat over it. The plateau stays at y = 0: as it rises, the land sinks. */
export class Landscape extends Group {
  readonly background = new Color();
  readonly #seed: string;
  readonly #biome: Biome;
  readonly #detail: Detail;
  readonly #isTitle: boolean;
  readonly #seconds = { value: 0 };
  readonly #landLook = createLandMaterial(this.#seconds);
  readonly #plateauMaterial: Material;
  readonly #land: Land;
  readonly #terrain: Terrain;
  /** Without it the platforms do not move, and are drawn with the plateau in one call. */
  readonly #platforms: SlidingPlatforms | null;
  readonly #clouds: Mesh;
  /** Round the middle of the plateau. */
  readonly #air = new Group();
  /** Round the middle of its hollow. */
  readonly #below = new Group();
  #plateau = new Group();
  #carving: Carving | null = null;
  #risingFor = 0;
  #isSinking = false;
  #wasMoving = false;
  /** In the order of the sites. */
  readonly siteModels: Group[] = [];
  /** From 0 to 1, where the land is lost in the mist and only the plateau is seen. */
  haze = 0;

  /** On the title screen the land keeps its colours, under an open sky. */
  constructor(seed: string, biome: Biome, detail: Detail, isTitle: boolean) {
    super();
    const look = scenery.biomes[biome];
    this.#seed = seed;
    this.#biome = biome;
    this.#detail = detail;
    this.#isTitle = isTitle;
    this.#plateauMaterial = createPlateauMaterial(look.mist);
    this.#terrain = createTerrain(seed, biome);
    this.#platforms = detail.idleMotion ? new SlidingPlatforms(this.#plateauMaterial, this.#terrain) : null;
    this.#land = new Land(seed, biome, detail.landShading, this.#landLook.material, isTitle);
    this.#clouds = createClouds(seed, this.#landLook.material);
    this.#below.add(this.#land, this.#clouds);
    this.#air.add(this.#below);
    if (isTitle) this.#air.add(createSky(look));
    this.#setMist(isTitle ? look.horizon : look.mist, isTitle ? [-20, FAR_REACH] : [MIST.board, MIST.lost]);
    if (detail.motes > 0) this.#air.add(createMotes(detail.motes, look.motes, this.#seconds));
    this.add(this.#air);
    if (this.#platforms) this.add(this.#platforms);
  }

  show({ layout, platforms, openGates, beacons, isIsometric = false, nextSites }: LandscapeOptions): void {
    this.#isSinking = Boolean(nextSites);
    const carving = this.#carve(layout);
    if (nextSites && this.siteModels.length === 0) this.#addSites(nextSites, carving);
    const surface = plateauSurface(carving, this.#seed, this.#biome, this.#detail.growth, !this.#isTitle);
    if (this.#platforms) this.#platforms.show(platforms);
    else for (const platform of platforms) addPlatform(surface, platform, this.#terrain);
    if (this.#isTitle) addIslets(surface);
    const glows = addLandmarks(surface, layout, openGates ?? layout.gates, isIsometric, beacons);
    const stone = new Mesh(surface.toGeometry(), this.#plateauMaterial);
    stone.castShadow = true;

    release(this.#plateau.removeFromParent(), this.#plateauMaterial);
    this.#plateau = new Group().add(stone, createGlows(glows, this.#seconds));
    const { shadowMap } = this.#detail;
    if (shadowMap > 0) this.#plateau.add(createSunShadows(layout.plateau, platforms, shadowMap));
    this.add(this.#plateau);
    this.advance(0, false);
  }

  /** On the title screen nothing rises: the land comes out of the haze instead, once it is built. */
  get isRising(): boolean {
    return !this.#isSinking && this.#risingFor < RISE_SECONDS;
  }

  get isMoving(): boolean {
    return this.isRising || (this.#isSinking && this.#risingFor > 0) || (this.#platforms?.isMoving ?? false);
  }

  advance(elapsed: number, isStill: boolean): void {
    // A scene that draws on demand may have slept for minutes before this frame. A rise still starts at its start.
    const step = Math.min(elapsed, LONGEST_STEP);
    const way = isStill ? Infinity : this.#wasMoving ? elapsed : step;
    this.#risingFor = MathUtils.clamp(
      this.#risingFor + way * (this.#isSinking ? -SINK_SPEED : 1),
      0,
      RISE_SECONDS,
    );
    this.#wasMoving = elapsed > 0 && this.isMoving;
    if (!this.#land.isBuilt) this.#risingFor = 0;
    this.#platforms?.advance(isStill ? Infinity : step, this.#air.position);
    if (this.#detail.idleMotion && !isStill) this.#seconds.value += step;
    const risen = this.#isTitle ? 1 : MathUtils.smootherstep(this.#risingFor, 0, RISE_SECONDS);
    const scale = MathUtils.lerp(1, LAND_SCALE + (this.#carving?.plateau.width ?? 0) * SCALE_PER_TILE, risen);
    this.#below.visible = this.#land.isBuilt && this.haze < 1;
    this.#below.scale.setScalar(scale);
    this.#below.position.set(0, -SUNK_DEPTH - risen * FLOAT.height, this.#isTitle ? 0 : -risen * FLOAT.drift);
    this.#clouds.rotation.y = Math.sin(this.#seconds.value / 60) * 0.4;
    this.#landLook.uniforms.drain.value = this.#isTitle ? 0 : 0.25 + 0.75 * risen;
    this.#landLook.uniforms.haze.value = this.#isTitle
      ? Math.max(0, 1 - this.#risingFor / RISE_SECONDS) ** 3
      : this.haze;
    if (this.#isSinking) this.#uncoverSites(1 - risen);
  }

  /** A site's plateau already floats when the camera gets there, and the trees round it must not come up over it. */
  startAloft(): void {
    this.#risingFor = ALOFT_SECONDS;
  }

  /** The thicker the haze, the more the mist takes this colour. */
  tintMist(colour: Color): void {
    this.background.set(scenery.biomes[this.#biome].mist).lerp(colour, this.haze);
    this.#landLook.uniforms.mist.value.copy(this.background).convertLinearToSRGB();
  }

  override dispose(): void {
    this.#land.stopBuilding();
    release(this);
  }

  /** A plateau of the same size stays at its site, so earthworks and a look at a teammate leave the land alone. */
  #carve({ plateau }: Layout): Carving {
    const before = this.#carving;
    const fits = before?.plateau.width === plateau.width && before.plateau.depth === plateau.depth;
    const carving = fits ? { ...before, plateau } : this.#land.carve(plateau);
    if (!fits && !this.#isSinking) this.#risingFor = 0;
    this.#carving = carving;
    const { origin } = carving;
    this.#land.position.set(-origin.x - plateau.width / 2, -origin.y, -origin.z - plateau.depth / 2);
    this.#clouds.position.copy(this.#land.position);
    this.#air.position.set((plateau.width - 1) / 2, 0, (plateau.depth - 1) / 2);
    return carving;
  }

  #addSites(sites: Site[], { plateau, origin }: Carving): void {
    const places = sites.map((site, index) => {
      const layout = homeLayoutOf(mapOf(shownRuleset(), site), 0);
      const spot = spotOfSite(plateau, index, sites.length);
      const model = createSiteModel(site, layout, this.#plateauMaterial, this.#seconds);
      model.position.copy(spot).sub(this.#air.position).y += SUNK_DEPTH;
      this.#below.add(model);
      this.siteModels.push(model);
      const middle = { x: Math.round(origin.x + spot.x), z: Math.round(origin.z + spot.z) };
      return { biome: site.biome, plateau: layout.plateau, middle };
    });
    this.#land.addSites(places, SITE_RADIUS);
  }

  /** As the land comes up it gets its colour back, and the mist and the clouds draw away. */
  #uncoverSites(sunk: number): void {
    const { drain, reach } = this.#landLook.uniforms;
    drain.value = MathUtils.lerp(1, SITES_DRAIN, sunk);
    reach.value.set(
      MathUtils.lerp(MIST.board, MIST.sites, sunk),
      MathUtils.lerp(MIST.lost, MIST.sitesLost, sunk),
    );
    const parting = MathUtils.lerp(1, CLOUD_PARTING, sunk);
    this.#clouds.scale.set(parting, 1, parting);
    for (const model of this.siteModels) model.scale.setScalar(sunk);
  }

  #setMist(mist: string, reach: [clear: number, lost: number]): void {
    this.background.set(mist);
    this.#landLook.uniforms.mist.value = asShown(mist);
    this.#landLook.uniforms.reach.value.set(...reach);
  }
}

/** Frees what the GPU holds for everything under `root`, but for one material that lives on. */
function release(root: Object3D, kept?: Material): void {
  root.traverse((object) => {
    if (object instanceof DirectionalLight) object.dispose();
    if (!isDrawn(object)) return;
    object.geometry.dispose();
    if (object.material !== kept) object.material.dispose();
  });
}

function isDrawn(object: Object3D): object is Mesh<BufferGeometry, Material> {
  return object instanceof Mesh || object instanceof Points;
}
