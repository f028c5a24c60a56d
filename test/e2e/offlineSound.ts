/** Runs in the browser: the game's own mixer, rendered with no device. */
import { sounds } from '../../assets/sounds/index.ts';
import { DANGERS } from '../../content/schema/sounds.ts';
import { bake } from '../../renderer/audio/bake.ts';
import { MusicPlayer } from '../../renderer/audio/MusicPlayer.ts';
import { hear, loopsOf } from '../../renderer/audio/battleSounds.ts';
import { Mixer } from '../../renderer/audio/Mixer.ts';
import { skillSounds } from '../../renderer/audio/skillSounds.ts';
import { createBattle } from '../../sim/battle/create.ts';
import { frameOf } from '../../sim/battle/view/buildFrame.ts';
import { step } from '../../sim/battle/step.ts';
import { crowdSpec } from '../../sim/bench/crowd.ts';
import { TICKS_PER_SECOND } from '../../sim/measures.ts';
import { ruleset } from '../support/ruleset.ts';
import '../support/showRuleset.ts';

const SAMPLE_RATE = 44_100;
const LOUDEST = { masterVolume: 100, musicVolume: 100, effectsVolume: 100 };

export async function render(seconds, perform, volumes = LOUDEST) {
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = new Mixer(context);
  mixer.setVolumes(volumes);
  await perform(mixer, seconds);
  return context.startRendering();
}

/** 160 of the game's own units that all keep fighting, to the boss's music. */
export async function busyBattle(mixer, seconds) {
  const music = new MusicPlayer(mixer);
  for (let time = 0; time < seconds; time += 0.5)
    await music.scheduleAhead({ score: 'boss', danger: DANGERS.peril }, time);
  const battle = createBattle(ruleset, crowdSpec(ruleset, 2));
  let inFlight = [];
  while (battle.tick < seconds * TICKS_PER_SECOND) {
    step(battle);
    const frame = frameOf(battle, 0, battle.fields[0].events);
    const heard = hear({ events: frame.events, frame, width: 11 }, inFlight);
    inFlight = heard.inFlight;
    const time = battle.tick / TICKS_PER_SECOND;
    for (const request of heard.requests) await mixer.play(request, time);
    for (const loop of loopsOf(frame)) await mixer.sustain(loop, time);
  }
}

export function everySound() {
  const tables = [sounds.interface, sounds.events, sounds.bursts, sounds.instruments];
  return [...tables, ...Object.values(sounds.weapons), ...skillSounds().values()].flatMap(Object.values);
}

export function levelsOf(buffer) {
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, index) =>
    buffer.getChannelData(index),
  );
  const peak = Math.max(
    ...channels.map((samples) => samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0)),
  );
  const rmsBySecond = Array.from({ length: Math.floor(buffer.duration) }, (_, second) => {
    const samples = channels[0].subarray(second * SAMPLE_RATE, (second + 1) * SAMPLE_RATE);
    return Math.sqrt(samples.reduce((sum, one) => sum + one * one, 0) / SAMPLE_RATE);
  });
  return { peak, rmsBySecond };
}

export { bake, LOUDEST, sounds };
