/** The installers' configuration, as electron-builder reads it in a copy that has no git remote. Nothing is built. */
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { AppInfo, Packager } from 'electron-builder';
import { afterAll, beforeAll, expect, test } from 'vitest';

const projectDir = mkdtempSync(join(tmpdir(), 'installers-'));
const packager = new Packager({ projectDir, config: resolve('build/electron-builder.yml') });

beforeAll(async () => {
  cpSync('package.json', join(projectDir, 'package.json'));
  await packager.validateConfig();
}, 60_000);

afterAll(() => rmSync(projectDir, { recursive: true }));

test('the deb has the home page without which its build stops', async () => {
  expect(await new AppInfo(packager, null).computePackageUrl()).toBeTypeOf('string');
});

test('the AppImage is not built with the tools that need libfuse2', () => {
  expect(packager.config.toolsets?.appimage).toMatch(/^[1-9]/);
});

test('there is a dmg for Apple silicon and one for Intel', () => {
  expect(packager.config.mac?.target).toEqual([{ target: 'dmg', arch: ['arm64', 'x64'] }]);
});

test('the game admits the versions of Node that Vite does', () => {
  const nodeOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines.node;
  expect(nodeOf('.')).toBe(nodeOf('node_modules/vite'));
});
