/** Feeds a film into the stores that a host would fill, so that the scene and the HUD draw it as a spectator's view. */
import { at } from '../../sim/lookup.ts';
import { TICKS_PER_SECOND, toTicks } from '../../sim/measures.ts';
import { FrameDecoder } from '../../sim/protocol/frameCodec.ts';
import { diff, patched } from '../../sim/protocol/patch.ts';
import type { BoardView } from '../../sim/api/expeditionView.ts';
import type { ReplayFault } from '../../sim/replay/reading.ts';
import { followDirector } from '../director/store.ts';
import { lendStores, takeStoresBack } from '../net/mirror.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { postNotice, useConnection } from '../store/connection.ts';
import { frameStore } from '../store/frames.ts';
import { useInteraction } from '../store/interaction.ts';
import { useMatch } from '../store/match.ts';
import { useSettings } from '../store/settings.ts';
import { inBooth } from './booth.ts';
import { useScreening, type Feature } from './store.ts';
import type { Booth } from './worker.ts';

/** As often as a host sends frames. */
const BEATS_PER_SECOND = 10;

let stops: (() => void)[] = [];
let decoder = new FrameDecoder();
let takes = 0;
/** One still is asked for at a time. Whatever changes meanwhile shares the next. */
const wanted = { isBusy: false, isStale: false, isCut: false, isFirst: false };

/** Says why, if the film cannot be played. One with no battle in it is not started. */
export async function startScreening(feature: Feature): Promise<ReplayFault | null> {
  if (useScreening.getState().isLoading) return null;
  useScreening.setState({ isLoading: true });
  const before = useMatch.getState().view?.phase;
  const loaded = await load(feature).catch(giveUp);
  useScreening.setState({ isLoading: false });
  // The player may have gone on to something else meanwhile.
  if (!loaded || useMatch.getState().view?.phase !== before) return null;
  if (!loaded.ok) return loaded.fault;
  if (loaded.reels.length === 0) return { code: 'noBattle' };

  if (stops.length === 0) stops = follow();
  Object.assign(wanted, { isFirst: true, isCut: true });
  useInteraction.setState({ selected: null });
  useMatch.setState({ watching: feature.kind === 'rehearsal' ? feature.seat : 0 });
  useScreening.setState({ film: { ...feature, reels: loaded.reels }, reel: 0, tick: 0, isPlaying: true });
  return null;
}

export function endScreening(): void {
  if (stops.length === 0) return;
  stops.splice(0).forEach((stop) => stop());
  useScreening.setState({ film: null, isPlaying: false });
}

export function seek(tick: number, reel = useScreening.getState().reel): void {
  wanted.isCut = true;
  useScreening.setState({ reel, tick: Math.max(0, tick) });
}

/** At the very end, it starts the battle again. */
export function play(isPlaying: boolean): void {
  const { film, reel, tick } = useScreening.getState();
  if (isPlaying && film && reel === film.reels.length - 1 && tick >= at(film.reels, reel).outcome.ticks)
    seek(0);
  useScreening.setState({ isPlaying });
}

function load(feature: Feature) {
  const { id, source } = shownRuleset();
  return inBooth(async (booth) =>
    feature.kind === 'replay'
      ? booth.open({ id, source }, feature.replay)
      : booth.rehearse({ id, source }, feature.prep, feature.seat, takes++),
  );
}

function giveUp(error: unknown): null {
  postNotice({ code: 'screeningFailed', values: { cause: String(error) } });
  endScreening();
  return null;
}

function follow(): (() => void)[] {
  const refresh = () => void project();
  const timer = setInterval(beat, 1000 / BEATS_PER_SECOND);
  lendStores();
  return [
    () => clearInterval(timer),
    useScreening.subscribe(refresh),
    useSettings.subscribe(refresh),
    useMatch.subscribe((now, before) => now.watching !== before.watching && refresh()),
    useInteraction.subscribe((now, before) => now.selected !== before.selected && refresh()),
    takeStoresBack,
  ];
}

function beat(): void {
  const { film, reel, tick, isPlaying, speed } = useScreening.getState();
  if (!film || !isPlaying || wanted.isBusy) return;
  const end = at(film.reels, reel).outcome.ticks + toTicks(shownRuleset().expedition.lingerSeconds);
  if (tick < end) useScreening.setState({ tick: tick + (speed * TICKS_PER_SECOND) / BEATS_PER_SECOND });
  else if (reel + 1 < film.reels.length) seek(0, reel + 1);
  else play(false);
}

async function project(): Promise<void> {
  const { film, reel, tick, isLoading } = useScreening.getState();
  wanted.isStale = wanted.isBusy;
  if (!film || isLoading || wanted.isBusy) return;
  const shot = { reel, tick, watching: useMatch.getState().watching, isCut: wanted.isCut };
  Object.assign(wanted, { isBusy: true, isCut: false });
  const still = await inBooth((booth) =>
    booth.show(shot, useInteraction.getState().selected, useSettings.getState().debugOverlay),
  ).catch(giveUp);
  wanted.isBusy = false;
  if (still && useScreening.getState().film === film) show(still);
  if (wanted.isStale) await project();
}

function show({ view, skirmish, card, debug, battle, field, wire }: ReturnType<Booth['show']>): void {
  const match = useMatch.getState();
  const before = { view: match.view, skirmish: match.skirmish, card: match.card };
  // What did not change keeps its identity, as it does over the network.
  const patch = diff(before, { view: view && paced(view), skirmish: skirmish && paced(skirmish), card });
  if (patch) useMatch.setState(patched(before, patch));
  if (debug !== useConnection.getState().debug) useConnection.setState({ debug });
  if (wire.key) decoder = new FrameDecoder();
  const frame = decoder.decode(wire);
  frameStore.setState({ latest: { battle, field, frame, isKey: wire.key, receivedAt: performance.now() } });

  // One who rehearses wants to see the whole board.
  if (wanted.isFirst) followDirector(useScreening.getState().film?.kind === 'replay');
  wanted.isFirst = false;
}

/** The pace is the viewer's, and not what the players chose. Nobody is `alone`, so nothing asks a host to pause. */
function paced<View extends BoardView>(view: View): View {
  const { isPlaying, speed } = useScreening.getState();
  const battle = view.battle && { ...view.battle, paused: !isPlaying, speed, skipping: false };
  return { ...view, alone: false, battle };
}
