/** Plays a replay or a rehearsal into a feed of its own, so that the scene and the HUD draw it as a spectator's view. */
import { create } from 'zustand';
import type { Ruleset } from '../../content/ruleset.ts';
import { at } from '../../sim/lookup.ts';
import { TICKS_PER_SECOND, toTicks } from '../../sim/measures.ts';
import { FrameDecoder } from '../../sim/protocol/frameCodec.ts';
import { diff, patched } from '../../sim/protocol/patch.ts';
import type { RoomView } from '../../sim/protocol/room.ts';
import type { BattleView, BoardView, ExpeditionView } from '../../sim/api/expeditionView.ts';
import type { RecordedBattle } from '../../sim/replay/battleList.ts';
import type { Replay } from '../../sim/replay/format.ts';
import type { ReplayFault } from '../../sim/replay/reading.ts';
import { followDirector } from '../director/store.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { postNotice } from '../store/connection.ts';
import { select, useInteraction } from '../store/interaction.ts';
import { useMatch } from '../store/match.ts';
import { MatchFeed } from '../store/matchFeeds.ts';
import { readOnly } from '../store/readOnly.ts';
import { useRoom } from '../store/room.ts';
import { useSettings } from '../store/settings.ts';
import { inReplayWorker } from './replayWorker.ts';
import type { ReplayWorker } from './worker.ts';

export type Playable =
  | { kind: 'replay'; replay: Replay; ruleset: Ruleset }
  /** `prep` is the player's view of the real match. */
  | { kind: 'rehearsal'; prep: ExpeditionView; seat: number };

type Loaded = Playable & { ruleset: Ruleset; battles: RecordedBattle[] };

export interface ReplayPlayerState {
  loaded: Loaded | null;
  /** A source is being played through for the first time. */
  isLoading: boolean;
  battleIndex: number;
  /** Of that battle. It runs a little past the end, where the last moment is held. */
  tick: number;
  isPlaying: boolean;
  speed: BattleView['speed'];
}

const store = create<ReplayPlayerState>(() => ({
  loaded: null,
  isLoading: false,
  battleIndex: 0,
  tick: 0,
  isPlaying: false,
  speed: 1,
}));

export const useReplayPlayer = readOnly(store);

export function isRehearsing({ loaded }: ReplayPlayerState): boolean {
  return loaded?.kind === 'rehearsal';
}

/** As often as a host sends frames. */
const FRAMES_PER_SECOND = 10;

let cleanUps: (() => void)[] = [];
/** Opened by the first frame. */
let feed: MatchFeed | null = null;
let decoder = new FrameDecoder();
let rehearsalCount = 0;
/** One frame is asked for at a time. Whatever changes meanwhile shares the next. */
const frameRequest = { isBusy: false, isStale: false, isJump: false, isFirst: false };

/** Says why, if it cannot be played. One with no battle in it is not started. */
export async function startPlayback(source: Playable): Promise<ReplayFault | null> {
  if (useReplayPlayer.getState().isLoading) return null;
  store.setState({ isLoading: true });
  const before = { room: useRoom.getState().room, phase: useMatch.getState().view?.phase };
  const ruleset = source.kind === 'replay' ? source.ruleset : shownRuleset();
  const result = await load(source, ruleset).catch(reportFailure);
  store.setState({ isLoading: false });
  // The player may have gone on to something else meanwhile.
  if (!result || useMatch.getState().view?.phase !== before.phase) return null;
  if (hasMovedOn(useRoom.getState().room, before.room)) return null;
  if (!result.ok) return result.fault;
  if (result.battles.length === 0) return { code: 'noBattle' };

  if (cleanUps.length === 0) cleanUps = attachToStores();
  Object.assign(frameRequest, { isFirst: true, isJump: true });
  select(null);
  store.setState({
    loaded: { ...source, ruleset, battles: result.battles },
    battleIndex: 0,
    tick: 0,
    isPlaying: true,
  });
  return null;
}

export function stopPlayback(): void {
  if (cleanUps.length === 0) return;
  cleanUps.splice(0).forEach((cleanUp) => cleanUp());
  feed?.close();
  feed = null;
  store.setState({ loaded: null, isPlaying: false });
}

export function seek(tick: number, battleIndex = useReplayPlayer.getState().battleIndex): void {
  frameRequest.isJump = true;
  store.setState({ battleIndex, tick: Math.max(0, tick) });
}

/** At the very end, it starts the battle again. */
export function play(isPlaying: boolean): void {
  const { loaded, battleIndex, tick } = useReplayPlayer.getState();
  if (
    isPlaying &&
    loaded &&
    battleIndex === loaded.battles.length - 1 &&
    tick >= at(loaded.battles, battleIndex).outcome.ticks
  )
    seek(0);
  store.setState({ isPlaying });
}

export function setSpeed(speed: BattleView['speed']): void {
  store.setState({ speed });
}

function load(source: Playable, { id, source: files }: Ruleset) {
  const ruleset = { id, source: files };
  return inReplayWorker(async (replayWorker) =>
    source.kind === 'replay'
      ? replayWorker.open(ruleset, source.replay)
      : replayWorker.rehearse(ruleset, source.prep, source.seat, rehearsalCount++),
  );
}

function reportFailure(error: unknown): null {
  postNotice({ code: 'playbackFailed', values: { cause: String(error) } });
  stopPlayback();
  return null;
}

/** A player who enters a room, loses one or whose match begins must see that, and no playback. */
function hasMovedOn(room: RoomView | null, before: RoomView | null): boolean {
  return room?.code !== before?.code || room?.stage !== before?.stage;
}

function attachToStores(): (() => void)[] {
  const refresh = () => void requestFrame();
  const timer = setInterval(advanceClock, 1000 / FRAMES_PER_SECOND);
  return [
    () => clearInterval(timer),
    useReplayPlayer.subscribe(refresh),
    useSettings.subscribe(refresh),
    useMatch.subscribe((now, before) => now.watching !== before.watching && refresh()),
    useInteraction.subscribe((now, before) => now.selected !== before.selected && refresh()),
    useRoom.subscribe((now, before) => hasMovedOn(now.room, before.room) && stopPlayback()),
  ];
}

function advanceClock(): void {
  const { loaded, battleIndex, tick, isPlaying, speed } = useReplayPlayer.getState();
  if (!loaded || !isPlaying || frameRequest.isBusy) return;
  const end =
    at(loaded.battles, battleIndex).outcome.ticks + toTicks(loaded.ruleset.expedition.lingerSeconds);
  if (tick < end) store.setState({ tick: tick + (speed * TICKS_PER_SECOND) / FRAMES_PER_SECOND });
  else if (battleIndex + 1 < loaded.battles.length) seek(0, battleIndex + 1);
  else play(false);
}

async function requestFrame(): Promise<void> {
  const { loaded, battleIndex, tick, isLoading } = useReplayPlayer.getState();
  frameRequest.isStale = frameRequest.isBusy;
  if (!loaded || isLoading || frameRequest.isBusy) return;
  const target = { battleIndex, tick, watching: watchedSeat(loaded), isJump: frameRequest.isJump };
  Object.assign(frameRequest, { isBusy: true, isJump: false });
  const frame = await inReplayWorker((replayWorker) =>
    replayWorker.show(target, useInteraction.getState().selected, useSettings.getState().debugOverlay),
  ).catch(reportFailure);
  frameRequest.isBusy = false;
  if (frame && useReplayPlayer.getState().loaded === loaded) publishFrame(loaded, frame);
  if (frameRequest.isStale) await requestFrame();
}

function watchedSeat(loaded: Loaded): number {
  if (feed && !frameRequest.isFirst) return feed.state.watching;
  return loaded.kind === 'rehearsal' ? loaded.seat : 0;
}

function publishFrame(
  loaded: Loaded,
  { view, skirmish, card, debug, battle, field, wire }: ReturnType<ReplayWorker['show']>,
): void {
  const shown = feed?.state ?? {
    view: loaded.kind === 'rehearsal' ? loaded.prep : null,
    skirmish: null,
    card: null,
  };
  const before = { view: shown.view, skirmish: shown.skirmish, card: shown.card };
  // What did not change keeps its identity, as it does over the network.
  const patch = diff(before, {
    view: view && withViewerPace(view),
    skirmish: skirmish && withViewerPace(skirmish),
    card,
  });
  if (wire.key) decoder = new FrameDecoder();
  const state = {
    ...(patch ? patched(before, patch) : before),
    ruleset: loaded.ruleset,
    watching: watchedSeat(loaded),
    frame: { battle, field, frame: decoder.decode(wire), isKey: wire.key },
    debug,
  };
  if (feed) feed.update(state);
  else feed = new MatchFeed(state);

  // One who rehearses wants to see the whole board.
  if (frameRequest.isFirst) followDirector(loaded.kind === 'replay');
  frameRequest.isFirst = false;
}

/** The pace is the viewer's, and not what the players chose. Nobody is `alone`, so nothing asks a host to pause. */
function withViewerPace<View extends BoardView>(view: View): View {
  const { isPlaying, speed } = useReplayPlayer.getState();
  const battle = view.battle && { ...view.battle, paused: !isPlaying, speed, skipping: false };
  return { ...view, alone: false, battle };
}
