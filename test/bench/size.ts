import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { button } from '../e2e/playing.ts';
import { BUILD } from '../e2e/support/hostProcess.ts';
import { withGame } from './page.ts';
import { report } from './report.ts';

const megabytes = (sizes) => sizes.reduce((sum, size) => sum + size, 0) / 1e6;

export async function benchSize() {
  const entries = readdirSync(BUILD, { recursive: true }).map((path) => statSync(join(BUILD, path)));
  report(
    'The built game',
    megabytes(entries.filter((entry) => entry.isFile()).map(({ size }) => size)),
    'MB',
    12,
  );

  const paths = new Set(['/index.html']);
  const before = (page) => page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await withGame({ quality: 'low', before }, async (page) => {
    await button(page, /^Quick start/).waitFor();
    await page.evaluate(() => document.fonts.ready);
  });
  const files = [...paths].filter((path) => /\.\w+$/.test(path));
  const zipped = files.map((path) => gzipSync(readFileSync(join(BUILD, 'renderer', path))).length);
  report(`Before the title screen, ${files.length} files gzipped`, megabytes(zipped), 'MB', 0.95);
}
