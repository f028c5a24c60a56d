import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { expect } from '@playwright/test';
import { playFirstRound, shell, test } from './support.ts';

/** In Electron's binary this is followed by a version, a count, and a character for each fuse. */
const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
const FUSES_AS_SHIPPED = `${FUSE_MARK}\u0001\u000810110001`;

test.skip(process.platform !== 'linux', 'The stand-in for Electron is laid out as on Linux');

test('packed round a stand-in for Electron, the app holds the whole game and nothing else', async ({
  page,
  folder,
}) => {
  const standIn = join(folder, 'electron');
  mkdirSync(join(standIn, 'resources'), { recursive: true });
  writeFileSync(join(standIn, 'electron'), FUSES_AS_SHIPPED);
  const places = `-c.electronDist="${standIn}" -c.directories.output="${folder}"`;
  shell(
    `npx electron-builder --config build/electron-builder.yml --linux dir --x64 --publish never ${places}`,
  );

  const packed = join(folder, 'linux-unpacked');
  const fuses = readFileSync(join(packed, 'last-plateau'), 'latin1').slice(FUSE_MARK.length + 2);
  expect({ runAsNode: fuses[0], onlyLoadAppFromAsar: fuses[5] }).toEqual({
    runAsNode: '0',
    onlyLoadAppFromAsar: '1',
  });

  const app = join(folder, 'app');
  extractAll(join(packed, 'resources/app.asar'), app);
  expect(readdirSync(app).toSorted()).toEqual(['LICENSE', 'dist', 'package.json']);
  expect(readdirSync(join(app, 'dist'))).toEqual(['node']);
  const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  expect(readFileSync(join(app, main), 'utf8')).toContain('from "electron"');

  cpSync(join(packed, 'resources/renderer'), join(app, 'dist/renderer'), { recursive: true });
  await playFirstRound(page, join(app, 'dist/node/cli.mjs'));
});
