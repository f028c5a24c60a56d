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
import type { Biome } from '../../../content/schema/terms.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import type { Carving } from '../../../sim/world/carving.ts';
import { createTerrain, type Terrain } from '../../../sim/world/terrain.ts';
import { createClouds, createMotes, createSky } from './air.ts';
import type { Detail } from './detail.ts';
import { titleLayout } from './flyOver.ts';
import { createGlows } from './glows.ts';
import { FAR_REACH, Land, NEAR_REACH } from './Land.ts';
import { addLandmarks } from './landmarks.ts';
import { plateauSurface } from './plateauMesh.ts';
import { addPlatform, type Platform } from './platforms.ts';
import { createSunShadows } from './sunShadows.ts';
import { asShown, createLandMaterial, createPlateauMaterial } from './worldMaterials.ts';

export interface Setting {
  /** Null on the title screen, where the land keeps its colours under an open sky. */
  layout: Layout | null;
  platforms: Platform[];
  /** All of them, if left out. */
  openGates?: Tile[] | undefined;
}

/** How far above its hollow a plateau floats. */
const FLOAT_HEIGHT = 17;
const CLOUD_LEVEL = -7.5;
const RISE_SECONDS = 2.2;

/** One place in the world, with a plateau afloat over it. The plateau stays at y = 0: as it rises, the land sinks. */
export class Diorama extends Group {
  readonly background = new Color();
  readonly #seed: string;
  readonly #biome: Biome;
  readonly #detail: Detail;
  readonly #terrain: Terrain;
  readonly #seconds = { value: 0 };
  readonly #landLook = createLandMaterial();
  readonly #plateauMaterial: Material;
  readonly #land: Land;
  readonly #sky: Mesh;
  readonly #clouds: Mesh;
  readonly #air = new Group();
  #plateau = new Group();
  #carving: Carving | null = null;
  #isTitle = false;
  #risingFor = 0;

  constructor(seed: string, biome: Biome, detail: Detail) {
    super();
    const look = scenery.biomes[biome];
    this.#seed = seed;
    this.#biome = biome;
    this.#detail = detail;
    this.#terrain = createTerrain(seed, biome);
    this.#plateauMaterial = createPlateauMaterial(look.mist);
    this.#land = new Land(seed, biome, detail.landShading, this.#landLook.material);
    this.#sky = createSky(look);
    this.#clouds = createClouds(this.#terrain, this.#landLook.material);
    this.#air.add(this.#sky, this.#clouds);
    if (detail.motes > 0) this.#air.add(createMotes(detail.motes, look.motes, this.#seconds));
    this.add(this.#land, this.#air);
  }

  show({ layout: given, platforms, openGates }: Setting): void {
    const layout = given ?? titleLayout(this.#seed);
    const carving = this.#carve(layout);
    const surface = plateauSurface(carving, this.#seed, this.#biome, this.#detail.growth);
    for (const platform of platforms) addPlatform(surface, platform, this.#terrain);
    const glows = addLandmarks(surface, layout, openGates ?? layout.gates);
    const stone = new Mesh(surface.toGeometry(), this.#plateauMaterial);
    stone.castShadow = true;

    release(this.#plateau.removeFromParent(), this.#plateauMaterial);
    this.#plateau = new Group().add(stone, createGlows(glows, this.#seconds));
    const { shadowMap } = this.#detail;
    if (shadowMap > 0) this.#plateau.add(createSunShadows(layout.plateau, platforms, shadowMap));
    this.add(this.#plateau);
    this.#setWeather(given === null);
    this.advance(0, false);
  }

  get isRising(): boolean {
    return this.#risingFor < RISE_SECONDS;
  }

  advance(elapsed: number, isStill: boolean): void {
    this.#risingFor = isStill || this.#isTitle ? RISE_SECONDS : this.#risingFor + elapsed;
    if (this.#detail.idleMotion && !isStill) this.#seconds.value += elapsed;
    const risen = MathUtils.smootherstep(this.#risingFor, 0, RISE_SECONDS);
    const sunk = risen * FLOAT_HEIGHT;
    this.#land.position.y = -(this.#carving?.origin.y ?? 0) - 0.4 - sunk;
    this.#clouds.position.y = CLOUD_LEVEL;
    this.#clouds.rotation.y = Math.sin(this.#seconds.value / 60) * 0.4;
    this.#landLook.uniforms.drain.value = this.#isTitle ? 0 : 0.25 + 0.75 * risen;
  }

  override dispose(): void {
    release(this);
  }

  /** A plateau of the same size stays at its site, so earthworks and a look at a teammate leave the land alone. */
  #carve({ plateau }: Layout): Carving {
    const before = this.#carving;
    const fits = before?.plateau.width === plateau.width && before.plateau.depth === plateau.depth;
    const carving = fits ? { ...before, plateau } : this.#land.carve(plateau);
    if (!fits) this.#risingFor = 0;
    this.#carving = carving;
    this.#land.position.set(-carving.origin.x - 0.5, 0, -carving.origin.z - 0.5);
    this.#air.position.set(plateau.width / 2, 0, plateau.depth / 2);
    return carving;
  }

  #setWeather(isTitle: boolean): void {
    const look = scenery.biomes[this.#biome];
    const mist = isTitle ? look.horizon : look.mist;
    const { uniforms } = this.#landLook;
    this.#isTitle = isTitle;
    this.#sky.visible = isTitle;
    this.#land.showFarDistance(isTitle);
    this.background.set(mist);
    uniforms.mist.value = asShown(mist);
    uniforms.focus.value.copy(this.#land.position);
    uniforms.reach.value.set(isTitle ? 10 : 14, isTitle ? FAR_REACH : NEAR_REACH);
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
