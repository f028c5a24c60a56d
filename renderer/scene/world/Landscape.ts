import {
  Color,
  DirectionalLight,
  Group,
  MathUtils,
  Mesh,
  type BufferGeometry,
  type Camera,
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
import { approach } from '../motion.ts';
import { Atmosphere } from './Atmosphere.ts';
import { createClouds } from './clouds.ts';
import { HOURS } from './daylight.ts';
import { DRAW_ORDER } from './drawOrder.ts';
import { createFalls } from './falls.ts';
import type { Detail } from './detail.ts';
import { SlidingPlatforms } from './SlidingPlatforms.ts';
import { createGlows } from './glows.ts';
import { addIslets } from './islets.ts';
import { HOLLOW_REACH, Land, NEAR_REACH } from './Land.ts';
import { LandLens } from './LandLens.ts';
import { addLandmarks } from './landmarks.ts';
import { plateauSurface, shadesOf } from './plateauMesh.ts';
import { addPlatform, type Platform } from './platforms.ts';
import { pitFallsOf, rimOf } from './rim.ts';
import { createSiteModel } from './siteModels.ts';
import { createSky } from './sky.ts';
import { createSunShadows } from './sunShadows.ts';
import { createWeather } from './weather.ts';
import { createLandMaterial, createPlateauMaterial } from './worldMaterials.ts';

export interface LandscapeOptions {
  layout: Layout;
  platforms: Platform[];
  /** All of them, if left out. */
  openGates?: Tile[] | undefined;
  /** For each of the layout's beacons, what its player has chosen. */
  beacons?: (PlayerBeacon | undefined)[] | undefined;
  /** Seen from a corner or from an end, the gates need not be turned to the camera. */
  hasSquareGates?: boolean | undefined;
  /** With these the plateau sinks back into the land, and they are shown round it. */
  nextSites?: Site[] | null | undefined;
  /** From 0, morning, to 1, night. */
  hour?: number | undefined;
}

/** How far a plateau rises, and how far it drifts toward the camera, which leaves its hollow behind it. */
const FLOAT = { height: 15, drift: 11 };
/** The land shrinks to this as it sinks, which makes it seem much farther down, in the isometric view too. */
const LAND_SCALE = 0.45;
/** So far into the rise, the land's lens begins to lift to the horizon. The sites are shown only below it. */
const LIFT_FROM = 0.3;
/** The distances from the eye between which the land fades. Behind a board even the nearest is a little veiled. */
const DEPTHS = { board: [-70, 240], title: [25, 250] } as const;
const HOUR_RATE = 1.5;

/** How far the land lies under the top of a plateau that is down. */
const SUNK_DEPTH = 0.4;
/** Where the mist begins round a board and round the next sites, and where the land is lost in it. */
const MIST = { board: 22, sites: 42, lost: HOLLOW_REACH, sitesLost: NEAR_REACH - 2 };
/** The clouds draw back by this much from the next sites. */
const CLOUD_PARTING = 1.8;

const RISE_SECONDS = 2.8;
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
  readonly atmosphere: Atmosphere;
  readonly #lens = new LandLens();
  readonly #landLook: ReturnType<typeof createLandMaterial>;
  readonly #plateauLook: ReturnType<typeof createPlateauMaterial>;
  readonly #sky: Mesh;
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
  #shadows: ReturnType<typeof createSunShadows> | null = null;
  #carving: Carving | null = null;
  #hour: { now: number; wanted: number } | null = null;
  #risingFor = 0;
  #isSinking = false;
  #wasMoving = false;
  /** In the order of the sites. */
  readonly siteModels: Group[] = [];
  /** From 0 to 1, where the land is lost in the mist and only the plateau is seen. */
  haze = 0;

  /** On the title screen the camera itself sees the horizon. */
  constructor(seed: string, biome: Biome, detail: Detail, isTitle: boolean) {
    super();
    const look = scenery.biomes[biome];
    this.#seed = seed;
    this.#biome = biome;
    this.#detail = detail;
    this.#isTitle = isTitle;
    this.atmosphere = new Atmosphere(look);
    this.#landLook = createLandMaterial(this.atmosphere, this.#lens);
    this.#plateauLook = createPlateauMaterial(this.atmosphere);
    this.#terrain = createTerrain(seed, biome);
    this.#platforms = detail.idleMotion
      ? new SlidingPlatforms(this.#plateauLook.material, this.#terrain)
      : null;
    this.#land = new Land(seed, biome, detail.landShading, this.#landLook.material, isTitle);
    this.#clouds = createClouds(seed, this.#landLook.material);
    this.#clouds.visible = isTitle || detail.weather > 0;
    this.#below.add(this.#land, this.#clouds);
    this.#air.add(this.#below);
    this.#sky = createSky(look, this.atmosphere, this.#lens, this.#landLook.uniforms.open);
    this.#air.add(this.#sky);
    if (detail.weather > 0 && !isTitle) this.#air.add(createWeather(look, detail.weather, this.atmosphere));
    const aim = (_gl: unknown, _scene: unknown, camera: Camera) => this.#lens.aim(camera, this.#land);
    this.#landLook.material.onBeforeRender = aim;
    this.#sky.onBeforeRender = aim;
    this.#landLook.uniforms.reach.value.set(MIST.board, MIST.lost);
    this.#landLook.uniforms.depths.value.fromArray(DEPTHS[isTitle ? 'title' : 'board']);
    this.add(this.#air);
    if (this.#platforms) this.add(this.#platforms);
  }

  show({
    layout,
    platforms,
    openGates,
    beacons,
    hasSquareGates = false,
    nextSites,
    hour = HOURS.plain,
  }: LandscapeOptions): void {
    this.#setHour(this.#detail.idleMotion ? (this.#hour?.now ?? hour) : hour, hour);
    this.#isSinking = Boolean(nextSites);
    const carving = this.#carve(layout);
    if (nextSites && this.siteModels.length === 0) this.#addSites(nextSites, carving);
    const surface = plateauSurface(carving, this.#seed, this.#biome, this.#detail.growth, !this.#isTitle);
    if (this.#platforms) this.#platforms.show(platforms);
    else for (const platform of platforms) addPlatform(surface, platform, this.#terrain);
    if (this.#isTitle) addIslets(surface);
    const glows = addLandmarks(surface, layout, openGates ?? layout.gates, hasSquareGates, beacons);
    const stone = new Mesh(surface.toGeometry(), this.#plateauLook.material);
    Object.assign(stone, { castShadow: true, renderOrder: DRAW_ORDER.plateau });
    const rim = rimOf(layout.plateau, this.#seed, scenery.biomes[this.#biome]);
    this.#plateauLook.lamps.forEach((lamp, index) => {
      const { x, z } = layout.beacons.at(-index) ?? this.#air.position;
      lamp.set(x, z);
    });

    release(this.#plateau.removeFromParent(), this.#plateauLook.material);
    this.#plateau = new Group().add(
      stone,
      createFalls([...rim, ...pitFallsOf(layout.plateau)], this.atmosphere),
      createGlows([...shadesOf(layout.plateau), ...glows], this.atmosphere),
    );
    const { shadowMap } = this.#detail;
    this.#shadows = shadowMap > 0 ? createSunShadows(layout.plateau, platforms, shadowMap) : null;
    if (this.#shadows) this.#plateau.add(this.#shadows.group);
    this.add(this.#plateau);
    this.advance(0, false);
  }

  /** On the title screen nothing rises: the land comes out of the haze instead, once it is built. */
  get isRising(): boolean {
    return !this.#isSinking && this.#risingFor < RISE_SECONDS;
  }

  get isMoving(): boolean {
    const isSinking = this.#isSinking && this.#risingFor > 0;
    const isHourPassing = this.#hour?.now !== this.#hour?.wanted;
    return this.isRising || isSinking || isHourPassing || (this.#platforms?.isMoving ?? false);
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
    if (this.#detail.idleMotion && !isStill) this.atmosphere.uniforms.seconds.value += step;
    const hour = this.#hour;
    if (hour && hour.now !== hour.wanted)
      this.#setHour(approach(hour.now, hour.wanted, isStill ? Infinity : step * HOUR_RATE), hour.wanted);
    this.#shadows?.castFrom(this.atmosphere.shadowsFrom);
    this.#placeLand(this.#isTitle ? 1 : MathUtils.smootherstep(this.#risingFor, 0, RISE_SECONDS));
  }

  /** The land and the sky, if they are behind all else, with a key that changes whenever their picture does. */
  backdropFor(camera: Camera): { root: Object3D; key: number[] } | null {
    const { open, haze } = this.#landLook.uniforms;
    if (open.value === 0) return null;
    this.#land.updateWorldMatrix(true, false);
    this.#lens.aim(camera, this.#land);
    // A camera that only zooms or pans leaves the vista as it is, but for rounding.
    const view = this.#lens.uniforms.toClip.value.elements.map((value) => Math.round(value * 1e5) + 0.5);
    return {
      root: this.#air,
      key: [this.id, this.#land.revision, this.#hour?.now ?? 0, haze.value, ...view],
    };
  }

  /** A site's plateau already floats when the camera gets there, and the trees round it must not come up over it. */
  startAloft(): void {
    this.#risingFor = ALOFT_SECONDS;
  }

  /** The thicker the haze, the more the mist takes this colour. */
  tintMist(colour: Color): void {
    if (this.#hour) this.#setHour(this.#hour.now, this.#hour.wanted);
    this.background.lerp(colour, this.haze);
    this.atmosphere.uniforms.mist.value.copy(this.background).convertLinearToSRGB();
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
      const model = createSiteModel(site, layout, this.#plateauLook.material, this.atmosphere);
      model.position.copy(spot).sub(this.#air.position).y += SUNK_DEPTH;
      this.#below.add(model);
      this.siteModels.push(model);
      const middle = { x: Math.round(origin.x + spot.x), z: Math.round(origin.z + spot.z) };
      return { biome: site.biome, plateau: layout.plateau, middle };
    });
    this.#land.addSites(places, SITE_RADIUS);
  }

  #placeLand(risen: number): void {
    const isTitle = this.#isTitle;
    const haze = isTitle ? Math.max(0, 1 - this.#risingFor / RISE_SECONDS) ** 4 : this.haze;
    const lifted = isTitle ? 0 : MathUtils.smoothstep(risen, LIFT_FROM, 1);
    const { uniforms } = this.#landLook;
    this.#below.visible = this.#land.isBuilt && this.haze < 1;
    this.#below.scale.setScalar(MathUtils.lerp(1, LAND_SCALE, risen));
    this.#below.position.set(0, -SUNK_DEPTH - risen * FLOAT.height, isTitle ? 0 : -risen * FLOAT.drift);
    this.#clouds.rotation.y = Math.sin(this.atmosphere.uniforms.seconds.value / 60) * 0.4;
    this.#lens.lifted = lifted;
    this.#land.showFor(lifted);
    uniforms.haze.value = haze;
    uniforms.open.value = isTitle ? 1 : lifted;
    // From above it is plain mist, which only post-processing needs drawn, lest the background should glow.
    this.#sky.visible = uniforms.open.value > 0 || (this.#detail.weather > 0 && haze < 1);
    if (this.#isSinking) this.#uncoverSites(1 - MathUtils.smoothstep(risen, 0, LIFT_FROM));
  }

  /** As the land comes up, the mist and the clouds draw away. */
  #uncoverSites(sunk: number): void {
    this.#landLook.uniforms.reach.value.set(
      MathUtils.lerp(MIST.board, MIST.sites, sunk),
      MathUtils.lerp(MIST.lost, MIST.sitesLost, sunk),
    );
    const parting = MathUtils.lerp(1, CLOUD_PARTING, sunk);
    this.#clouds.scale.set(parting, 1, parting);
    for (const model of this.siteModels) model.scale.setScalar(sunk);
  }

  #setHour(now: number, wanted: number): void {
    this.#hour = { now, wanted };
    this.atmosphere.setHour(now);
    this.background.copy(this.atmosphere.uniforms.mist.value).convertSRGBToLinear();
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
  return object instanceof Mesh;
}
