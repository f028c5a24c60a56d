/** Connects the mixer to the stores. Nothing else in the game knows that there is sound. */
import type { InterfaceSound } from '../../assets/sounds/index.ts';
import { DANGERS } from '../../content/schema/sounds.ts';
import { useNotice } from '../kit/notices.ts';
import { useShownBoard } from '../sources/shownBoardStore.ts';
import { acceptedStore } from '../store/accepted.ts';
import { playheadStore } from '../store/playhead.ts';
import { useInteraction } from '../store/interaction.ts';
import { boardViewOf, useMatch } from '../store/match.ts';
import { useRoom } from '../store/room.ts';
import { useSettings } from '../store/settings.ts';
import { MusicPlayer, type Cue } from './MusicPlayer.ts';
import { hear, loopsOf, type Shot } from './battleSounds.ts';
import { dangerOf } from './danger.ts';
import { COMMAND_SOUNDS, cueOf, soundsOfChange } from './matchSounds.ts';
import { Mixer } from './Mixer.ts';
import { shownSounds } from './shownSounds.ts';

const MUSIC_INTERVAL_MS = 250;
const CONTROLS = 'button, [role=radio], [role=switch], [role=tab], [role=option], [role=checkbox]';

export function startSound(): void {
  const context = new AudioContext({ latencyHint: 'balanced' });
  const mixer = new Mixer(context);
  const music = new MusicPlayer(mixer);
  // A stopped context would hoard all that it is given, and play it at once when it starts.
  const isAudible = () => context.state === 'running';
  const play = (name: InterfaceSound | undefined) => {
    if (name && isAudible()) void mixer.play({ sound: shownSounds().interface[name] }, context.currentTime);
  };

  const followVolumes = () => {
    const settings = useSettings.getState();
    mixer.setVolumes(settings);
    void (settings.masterVolume > 0 ? context.resume() : context.suspend());
  };
  followVolumes();
  useSettings.subscribe(followVolumes);
  // Safari starts a context only inside a gesture, and a phone stops it when it locks. A touch on the board makes no click.
  for (const gesture of ['click', 'touchend', 'keydown'])
    window.addEventListener(gesture, () => isAudible() || followVolumes(), true);

  setInterval(() => {
    const cue = useSettings.getState().musicVolume > 0 ? presentCue() : null;
    if (isAudible()) void music.scheduleAhead(cue, context.currentTime);
  }, MUSIC_INTERVAL_MS);

  followInterface(play);

  let inFlight: Shot[] = [];
  playheadStore.subscribe(({ passed }) => {
    if (!passed || !isAudible() || boardViewOf(useMatch.getState())?.battle?.skipping) return;
    const heard = hear(passed, inFlight);
    inFlight = heard.inFlight;
    for (const request of heard.requests) void mixer.play(request, context.currentTime);
    for (const loop of loopsOf(passed.frame)) void mixer.sustain(loop, context.currentTime);
  });
}

function presentCue(): Cue {
  const { board, latest } = useShownBoard.getState();
  const danger =
    board?.battle && latest ? dangerOf(latest.frame, board.layout.beacons, board.side) : DANGERS.fighting;
  return cueOf(useMatch.getState(), board?.biome ?? 'meadow', danger);
}

function followInterface(play: (name: InterfaceSound | undefined) => void): void {
  window.addEventListener('click', ({ target }) => play(soundOfPress(target)), true);
  acceptedStore.subscribe(({ command }) => command && play(COMMAND_SOUNDS[command.type]));
  useMatch.subscribe((state, before) => soundsOfChange(before, state).forEach(play));
  useNotice.subscribe(({ notice }) => notice?.tone === 'refusal' && play('refusal'));
  useInteraction.subscribe(({ selected }, before) => {
    if (selected && selected !== before.selected) play('select');
  });
  useRoom.subscribe(({ heard }, before) => {
    if (heard && heard !== before.heard) play(heard.kind === 'ping' ? 'ping' : 'message');
  });
  useSettings.subscribe(({ effectsVolume }, before) => effectsVolume !== before.effectsVolume && play('arm'));
}

function soundOfPress(target: EventTarget | null): InterfaceSound | undefined {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  if (!control) return undefined;
  return control.matches('[data-two-tap][aria-pressed=false]') ? 'arm' : 'press';
}
