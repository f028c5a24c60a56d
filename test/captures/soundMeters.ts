/** Runs in the browser: the loudness and the spectrogram of a sound that was rendered offline. */
export * from '../e2e/offlineSound.ts';

/** The two filters of ITU-R BS.1770, which are given for 48 kHz. */
const WEIGHTING_RATE = 48_000;
const WEIGHTING = [
  {
    feedforward: [1.53512485958697, -2.69169618940638, 1.19839281085285],
    feedback: [1, -1.69065929318241, 0.73248077421585],
  },
  { feedforward: [1, -2, 1], feedback: [1, -1.99004745483398, 0.99007225036621] },
];

const PICTURE = { width: 900, height: 280, lowestHz: 30, highestHz: 16_000, floorDb: -105, ceilingDb: -30 };
const FFT_SIZE = 4096;

/** In LUFS, for each of `parts` equal parts. It is not gated, since music has no silences. */
export async function loudnessOf(buffer, parts) {
  const context = new OfflineAudioContext(2, Math.floor(buffer.duration * WEIGHTING_RATE), WEIGHTING_RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  WEIGHTING.reduce((node, filter) => node.connect(new IIRFilterNode(context, filter)), source).connect(
    context.destination,
  );
  source.start();
  const weighted = await context.startRendering();
  const length = Math.floor(weighted.length / parts);
  return Array.from({ length: parts }, (_, part) => {
    let sum = 0;
    for (const channel of [0, 1])
      for (const sample of weighted.getChannelData(channel).subarray(part * length, (part + 1) * length))
        sum += sample * sample;
    return -0.691 + 10 * Math.log10(sum / length);
  });
}

/** A canvas with time across and pitch upward, and each of `labels` over its part. */
export async function spectrogramOf(buffer, labels) {
  const { width, height, lowestHz, highestHz, floorDb, ceilingDb } = PICTURE;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  const image = pen.createImageData(width, height);
  const hzAt = (row) => highestHz * (lowestHz / highestHz) ** (row / height);

  const context = new OfflineAudioContext(1, buffer.length, buffer.sampleRate);
  const analyser = new AnalyserNode(context, { fftSize: FFT_SIZE, smoothingTimeConstant: 0 });
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(analyser).connect(context.destination);
  source.start();
  const bins = new Float32Array(analyser.frequencyBinCount);
  async function paintColumn(column) {
    await context.suspend(((column + 0.5) / width) * buffer.duration);
    analyser.getFloatFrequencyData(bins);
    for (let row = 0; row < height; row++) {
      const db = bins[Math.round((hzAt(row) / buffer.sampleRate) * FFT_SIZE)];
      const heat = Math.max(0, (db - floorDb) / (ceilingDb - floorDb));
      image.data.set(
        [heat * 400, (heat - 0.45) * 460, 140 * Math.sin(heat * 4.5) + heat ** 6 * 300, 255],
        (row * width + column) * 4,
      );
    }
    await context.resume();
  }
  await Promise.all([
    ...Array.from({ length: width }, (_, column) => paintColumn(column)),
    context.startRendering(),
  ]);

  pen.putImageData(image, 0, 0);
  Object.assign(pen, { fillStyle: 'white', font: '13px sans-serif' });
  for (const hz of [100, 1000, 10_000])
    pen.fillText(`${hz} Hz`, 2, (height * Math.log(hz / highestHz)) / Math.log(lowestHz / highestHz) + 12);
  labels.forEach((label, part) => {
    pen.fillText(label, (part * width) / labels.length + 4, 13);
    pen.fillRect((part * width) / labels.length, 0, 1, height);
  });
  return canvas;
}
