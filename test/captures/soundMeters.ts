/** Runs in the browser: renders the game's music with no device, and takes its loudness and its spectrogram. */
import { sounds } from '../../assets/sounds/index.ts';
import { barSeconds } from '../../renderer/audio/compose.ts';
import { Mixer } from '../../renderer/audio/Mixer.ts';
import { MusicPlayer } from '../../renderer/audio/MusicPlayer.ts';
import { useSettings } from '../../renderer/store/settings.ts';

/** The two filters of ITU-R BS.1770, which are given for 48 kHz. */
const SAMPLE_RATE = 48_000;
const WEIGHTING = [
  {
    feedforward: [1.53512485958697, -2.69169618940638, 1.19839281085285],
    feedback: [1, -1.69065929318241, 0.73248077421585],
  },
  { feedforward: [1, -2, 1], feedback: [1, -1.99004745483398, 0.99007225036621] },
];

const PICTURE = { width: 450, height: 220, lowestHz: 30, highestHz: 16_000, floorDb: -105, ceilingDb: -30 };
const FFT_SIZE = 4096;

/** At the volumes that a new player has. Notes are handed over as time passes, since each one that waits slows the render. */
export async function renderMusic(cue, bars) {
  const seconds = Math.round(bars * barSeconds(sounds.music[cue.score]));
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = new Mixer(context);
  mixer.setVolumes(useSettings.getInitialState());
  const player = new MusicPlayer(mixer);
  const scheduling = Array.from({ length: seconds }, async (_, time) => {
    await context.suspend(time);
    await player.scheduleAhead(cue, time);
    await context.resume();
  });
  const [buffer] = await Promise.all([context.startRendering(), ...scheduling]);
  return buffer;
}

/** In LUFS. It is not gated, since music has no silences. */
export async function loudnessOf(buffer) {
  const context = new OfflineAudioContext(2, buffer.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  WEIGHTING.reduce((node, filter) => node.connect(new IIRFilterNode(context, filter)), source).connect(
    context.destination,
  );
  source.start();
  const weighted = await context.startRendering();
  const energyOf = (channel) =>
    weighted.getChannelData(channel).reduce((sum, sample) => sum + sample * sample, 0);
  return -0.691 + 10 * Math.log10((energyOf(0) + energyOf(1)) / weighted.length);
}

/** A canvas with time across and pitch upward. */
export function spectrogramOf(buffer, label) {
  const { width, height, lowestHz, highestHz, floorDb, ceilingDb } = PICTURE;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  const image = pen.createImageData(width, height);
  const samples = buffer.getChannelData(0);
  for (let column = 0; column < width - 2; column++) {
    const start = Math.floor((column / width) * (samples.length - FFT_SIZE));
    const { real, imaginary } = spectrumOf(samples.subarray(start, start + FFT_SIZE));
    for (let row = 0; row < height; row++) {
      const bin = Math.round((highestHz * (lowestHz / highestHz) ** (row / height) * FFT_SIZE) / SAMPLE_RATE);
      const db = 20 * Math.log10(Math.hypot(real[bin], imaginary[bin]) / FFT_SIZE);
      const heat = Math.max(0, (db - floorDb) / (ceilingDb - floorDb));
      const colour = [heat * 400, (heat - 0.45) * 460, 140 * Math.sin(heat * 4.5) + heat ** 6 * 300, 255];
      image.data.set(colour, (row * width + column) * 4);
    }
  }
  pen.putImageData(image, 0, 0);
  Object.assign(pen, { fillStyle: 'white', font: '13px sans-serif' });
  for (const hz of [100, 1000, 10_000])
    pen.fillText(`${hz} Hz`, 2, (height * Math.log(hz / highestHz)) / Math.log(lowestHz / highestHz) + 12);
  pen.fillText(label, 4, 12);
  return canvas;
}

const HANN = Float32Array.from(
  { length: FFT_SIZE },
  (_, index) => Math.sin((Math.PI * index) / FFT_SIZE) ** 2,
);
const BIT_REVERSED = Uint16Array.from({ length: FFT_SIZE }, (_, index) =>
  Number.parseInt((index + FFT_SIZE).toString(2).slice(1).split('').toReversed().join(''), 2),
);

/** A radix-2 FFT. An analyser node would have to stop the render for every column. */
function spectrumOf(samples) {
  const [real, imaginary] = [new Float32Array(FFT_SIZE), new Float32Array(FFT_SIZE)];
  for (let index = 0; index < FFT_SIZE; index++) real[BIT_REVERSED[index]] = samples[index] * HANN[index];
  for (let half = 1; half < FFT_SIZE; half *= 2) {
    for (let offset = 0; offset < half; offset++) {
      const cos = Math.cos((Math.PI * offset) / half);
      const sin = -Math.sin((Math.PI * offset) / half);
      for (let low = offset; low < FFT_SIZE; low += 2 * half) {
        const high = low + half;
        const re = real[high] * cos - imaginary[high] * sin;
        const im = real[high] * sin + imaginary[high] * cos;
        real[high] = real[low] - re;
        imaginary[high] = imaginary[low] - im;
        real[low] += re;
        imaginary[low] += im;
      }
    }
  }
  return { real, imaginary };
}
