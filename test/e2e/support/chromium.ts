import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell has no window to set up, which saves over a second a page. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** With these only WebGL goes through the emulated graphics card, and a busy page gets several times the frames. */
export const PAINT_ON_CPU = [
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
];

/** The browser named by `CHROMIUM`, else the one on PATH, else Playwright's own. It needs no GPU and calls nobody. */
export function chromiumOptions(extraArgs = []) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return {
    executablePath: process.env.CHROMIUM ?? onPath,
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      ...extraArgs,
    ],
  };
}
