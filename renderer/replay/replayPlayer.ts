/** Feeds a replay or a rehearsal into the stores that a host would fill, so that the scene and the HUD draw it as a spectator's view. */
import { create } from 'zustand';
import type { Ruleset } from '../../content/ruleset.ts';
import { at } from '../../sim/lookup.ts';
import { TICKS_PER_SECOND, toTicks } from '../../sim/measures.ts';
import { FrameDecoder } from '../../sim/protocol/frameCodec.ts';
import { diff, patched } from '../../sim/protocol/patch.ts';
import type { BattleView, BoardView, ExpeditionView } from '../../sim/api/expeditionView.ts';
import type { RecordedBattle } from '../../sim/replay/battleList.ts';
import type { Replay } from '../../sim/replay/format.ts';
import type { ReplayFault } from '../../sim/replay/reading.ts';
import { followDirector } from '../director/store.ts';
import { lendStores, takeStoresBack } from '../net/mirror.ts';
import { shownRuleset, showReplayRuleset } from '../shownRuleset.ts';
import { postNotice, showMeasurements } from '../store/connection.ts';
import { showFrame } from '../store/frames.ts';
import { select, useInteraction } from '../store/interaction.ts';
import { showMatch, useMatch } from '../store/match.ts';
import { readOnly } from '../store/readOnly.ts';
import { useSettings } from '../store/settings.ts';
import { inReplayWorker } from './replayWorker.ts';
import type { ReplayWorker } from './worker.ts';

export type ReplaySource =
  | { kind: 'replay'; replay: Replay; ruleset: Ruleset }
  /** `prep` is the player's view of the real match. */
  | { kind: 'rehearsal'; prep: ExpeditionView; seat: number };

export interface ReplayPlayerState {
  loaded: (ReplaySource & { battles: RecordedBattle[] }) | null;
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
let decoder = new FrameDecoder();
let rehearsalCount = 0;
/** One frame is asked for at a time. Whatever changes meanwhile shares the next. */
const frameRequest = { isBusy: false, isStale: false, isJump: false, isFirst: false };

/** Says why, if it cannot be played. One with no battle in it is not started. */
export async function startPlayback(source: ReplaySource): Promise<ReplayFault | null> {
  if (useReplayPlayer.getState().isLoading) return null;
  store.setState({ isLoading: true });
  const before = useMatch.getState().view?.phase;
  const result = await load(source).catch(reportFailure);
  store.setState({ isLoading: false });
  // The player may have gone on to something else meanwhile.
  if (!result || useMatch.getState().view?.phase !== before) return null;
  if (!result.ok) return result.fault;
  if (result.battles.length === 0) return { code: 'noBattle' };

  if (cleanUps.length === 0) cleanUps = attachToStores();
  Object.assign(frameRequest, { isFirst: true, isJump: true });
  select(null);
  showMatch({ watching: source.kind === 'rehearsal' ? source.seat : 0 });
  store.setState({
    loaded: { ...source, battles: result.battles },
    battleIndex: 0,
    tick: 0,
    isPlaying: true,
  });
  return null;
}

export function stopPlayback(): void {
  if (cleanUps.length === 0) return;
  if (useReplayPlayer.getState().loaded?.kind === 'replay') switchRuleset(null);
  cleanUps.splice(0).forEach((cleanUp) => cleanUp());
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

function load(source: ReplaySource) {
  const { id, source: files } = source.kind === 'replay' ? source.ruleset : shownRuleset();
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

function attachToStores(): (() => void)[] {
  const refresh = () => void requestFrame();
  const timer = setInterval(advanceClock, 1000 / FRAMES_PER_SECOND);
  lendStores();
  return [
    () => clearInterval(timer),
    useReplayPlayer.subscribe(refresh),
    useSettings.subscribe(refresh),
    useMatch.subscribe((now, before) => now.watching !== before.watching && refresh()),
    useInteraction.subscribe((now, before) => now.selected !== before.selected && refresh()),
    takeStoresBack,
  ];
}

function advanceClock(): void {
  const { loaded, battleIndex, tick, isPlaying, speed } = useReplayPlayer.getState();
  if (!loaded || !isPlaying || frameRequest.isBusy) return;
  const end =
    at(loaded.battles, battleIndex).outcome.ticks + toTicks(shownRuleset().expedition.lingerSeconds);
  if (tick < end) store.setState({ tick: tick + (speed * TICKS_PER_SECOND) / FRAMES_PER_SECOND });
  else if (battleIndex + 1 < loaded.battles.length) seek(0, battleIndex + 1);
  else play(false);
}

async function requestFrame(): Promise<void> {
  const { loaded, battleIndex, tick, isLoading } = useReplayPlayer.getState();
  frameRequest.isStale = frameRequest.isBusy;
  if (!loaded || isLoading || frameRequest.isBusy) return;
  const target = { battleIndex, tick, watching: useMatch.getState().watching, isJump: frameRequest.isJump };
  Object.assign(frameRequest, { isBusy: true, isJump: false });
  const frame = await inReplayWorker((replayWorker) =>
    replayWorker.show(target, useInteraction.getState().selected, useSettings.getState().debugOverlay),
  ).catch(reportFailure);
  frameRequest.isBusy = false;
  if (frame && useReplayPlayer.getState().loaded === loaded) {
    if (loaded.kind === 'replay' && frameRequest.isFirst) switchRuleset(loaded.ruleset);
    publishFrame(frame);
  }
  if (frameRequest.isStale) await requestFrame();
}

/** The stores are emptied first: their listeners would look up one ruleset's units in the other. */
function switchRuleset(ruleset: Ruleset | null): void {
  showMatch({ view: null, skirmish: null, card: null });
  showFrame(null);
  showReplayRuleset(ruleset);
}

function publishFrame({
  view,
  skirmish,
  card,
  debug,
  battle,
  field,
  wire,
}: ReturnType<ReplayWorker['show']>): void {
  const match = useMatch.getState();
  const before = { view: match.view, skirmish: match.skirmish, card: match.card };
  // What did not change keeps its identity, as it does over the network.
  const patch = diff(before, {
    view: view && withViewerPace(view),
    skirmish: skirmish && withViewerPace(skirmish),
    card,
  });
  if (patch) showMatch(patched(before, patch));
  showMeasurements({ debug });
  if (wire.key) decoder = new FrameDecoder();
  const frame = decoder.decode(wire);
  showFrame({ battle, field, frame, isKey: wire.key });

  // One who rehearses wants to see the whole board.
  if (frameRequest.isFirst) followDirector(useReplayPlayer.getState().loaded?.kind === 'replay');
  frameRequest.isFirst = false;
}

/** The pace is the viewer's, and not what the players chose. Nobody is `alone`, so nothing asks a host to pause. */
function withViewerPace<View extends BoardView>(view: View): View {
  const { isPlaying, speed } = useReplayPlayer.getState();
  const battle = view.battle && { ...view.battle, paused: !isPlaying, speed, skipping: false };
  return { ...view, alone: false, battle };
}
