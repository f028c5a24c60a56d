import { Color, Group, MathUtils, type Camera } from 'three';
import { shallow } from 'zustand/shallow';
import type { Biome } from '../../../content/schema/terms.ts';
import { at } from '../../../sim/lookup.ts';
import { departureBetween, FLIGHT_SECONDS } from './siteSpots.ts';
import type { Grade } from './Atmosphere.ts';
import type { Detail } from './detail.ts';
import { Landscape, type LandscapeOptions } from './Landscape.ts';

/** All that a landscape is built for. */
export interface LandscapePlace {
  seed: string;
  biome: Biome;
  detail: Detail;
  isTitle: boolean;
}

/** The old land is lost in the mist over the end of a flight, and the new one comes out of it in the same time. */
const HAZE_SECONDS = 0.5;
const ARRIVED = FLIGHT_SECONDS + HAZE_SECONDS;
const FIRST_STEP = 1 / 60;

/**
 * Holds the landscape of the place that is shown, and frees the one before. While the camera flies to a chosen site, the
 * old land stays under the new plateau, moved so that the plateau is where the site was.
 */
export class LandscapeSwitcher extends Group {
  readonly background = new Color();
  #shown: { landscape: Landscape; place: LandscapePlace; options: LandscapeOptions } | null = null;
  #left: Landscape | null = null;
  #flyingFor = ARRIVED;
  /** Counts the changes to what is drawn, but for the idle motion of medium and high. */
  revision = 0;

  get grade(): Grade | undefined {
    return (this.#left ?? this.#shown?.landscape)?.atmosphere.grade;
  }

  /** The title's land is still being built, or coming out of its haze. */
  get isOpeningTitle(): boolean {
    return this.#shown?.place.isTitle === true && this.isMoving;
  }

  get isMoving(): boolean {
    return this.#flyingFor < ARRIVED || (this.#shown?.landscape.isMoving ?? false);
  }

  backdropFor(camera: Camera): ReturnType<Landscape['backdropFor']> {
    return this.#left ? null : (this.#shown?.landscape.backdropFor(camera) ?? null);
  }

  show(place: LandscapePlace, options: LandscapeOptions): void {
    const before = this.#shown;
    // Sites cannot be taken out of the land again.
    const isSame = before && shallow(before.place, place) && (options.nextSites || !before.options.nextSites);
    if (!isSame) this.#leave(place, options);
    const landscape = isSame
      ? before.landscape
      : new Landscape(place.seed, place.biome, place.detail, place.isTitle);
    this.#shown = { landscape, place, options };
    landscape.show(options);
    if (this.#left) landscape.startAloft();
    this.add(landscape);
    this.revision++;
    this.advance(0, false);
  }

  advance(elapsed: number, isStill: boolean): void {
    const landscape = this.#shown?.landscape;
    if (!landscape) return;
    if (this.isMoving) this.revision++;
    // The frame that built the new land may have been a long one.
    const step = this.#flyingFor === 0 ? Math.min(elapsed, FIRST_STEP) : elapsed;
    const flown = (this.#flyingFor = isStill ? ARRIVED : Math.min(ARRIVED, this.#flyingFor + step));
    if (flown >= FLIGHT_SECONDS) this.#freeLeft();
    landscape.haze = 1 - MathUtils.smoothstep(flown, FLIGHT_SECONDS, ARRIVED);
    landscape.advance(this.#left ? 0 : elapsed, isStill);
    this.background.copy(landscape.background);
    if (!this.#left) return;
    this.#left.haze = MathUtils.smoothstep(flown, FLIGHT_SECONDS - HAZE_SECONDS, FLIGHT_SECONDS);
    this.#left.tintMist(landscape.background);
    this.#left.advance(0, true);
    this.background.copy(this.#left.background);
  }

  override dispose(): void {
    this.#freeLeft();
    this.#shown?.landscape.removeFromParent().dispose();
    this.#shown = null;
  }

  #leave({ seed }: LandscapePlace, { layout }: LandscapeOptions): void {
    const before = this.#shown;
    const departure = before && departureBetween(before.options, { seed, layout });
    this.#flyingFor = departure ? 0 : ARRIVED;
    if (!departure) return this.dispose();
    this.#freeLeft();
    this.#left = before.landscape;
    this.#left.position.copy(departure.shift);
    at(this.#left.siteModels, departure.site).visible = false;
  }

  #freeLeft(): void {
    this.#left?.removeFromParent().dispose();
    this.#left = null;
  }
}
