/** The files with which a maker starts. */
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Ruleset } from '../../content/ruleset.ts';
import { packSchemas } from '../../sim/packs/jsonSchemas.ts';
import { makePack, type LoadedPack } from '../../sim/packs/read.ts';
import { unlessMissing } from '../host/storage/files.ts';

const EDITOR_SETTINGS = '.vscode/settings.json';

const README = `# A pack for Last Plateau

It adds one recruit, and lets a player carry one more credit from round to round.

    last-plateau play --pack .     play it; it reloads when you save
    last-plateau pack check .      check it, and play each new entry
    last-plateau pack zip .        make a zip to share

The files may have comments and trailing commas. Open this folder in Visual Studio Code for
completion, or point another editor at schemas/. The game's docs/packs.md is the guide.
`;

/** Gives the paths that it wrote. */
export async function writeNewPack(
  ruleset: Ruleset,
  folder: string,
): Promise<{ id: string; files: string[] }> {
  const present = await readdir(folder).catch(unlessMissing);
  if (present?.some((name) => !name.startsWith('.')))
    throw new Error(`${folder} is not empty: choose a new folder, so that nothing is written over`);
  const { manifest, texts } = starterPack(ruleset, basename(resolve(folder)));
  const files = [
    ...(await writeAll(folder, { ...texts, 'README.md': README })),
    ...(await writeSchemas(folder)),
  ];
  return { id: manifest.id, files };
}

function starterPack({ expedition }: Ruleset, folderName: string): LoadedPack {
  const words =
    folderName
      .normalize('NFD')
      .replaceAll(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z][a-z\d]*|\d+/g) ?? [];
  const slug = words.join('-').slice(0, 32);
  const id = /^[a-z]/.test(slug) && slug !== 'constructor' ? slug : `pack-${slug || 1}`;
  const recruit = `${id}-scout`;
  return makePack(
    {
      id,
      name: folderName
        .trim()
        .slice(0, 60)
        .replace(/^(constructor)?$/, id),
      description: 'A first pack.',
      version: '1.0',
    },
    {
      'data/units.json': [
        {
          id: recruit,
          tier: 1,
          foundry: 'volt',
          roles: ['raider'],
          chassis: 'scamp',
          parts: ['shock-prod', 'dry-cell', 'discharge', 'charger'],
          trait: {
            effects: [
              { on: 'kill', to: 'self', do: [{ act: 'modify', stat: 'attack', percent: [10, 15, 20] }] },
            ],
          },
        },
      ],
      'data/expedition-tuning.json': { shop: { carry: expedition.shop.carry + 1 } },
      'text/en/roster.json': {
        units: {
          [recruit]: { name: 'Tin Scout', trait: 'Quick Study', flavour: 'It learns from every wreck.' },
        },
      },
    },
  );
}

/** The editor's settings are the maker's own once they are there. */
export async function writeSchemas(folder: string): Promise<string[]> {
  const schemas = packSchemas().map((each) => ({ ...each, path: `schemas/${each.name}.schema.json` }));
  const settings = {
    'files.associations': { '*.json': 'jsonc' },
    'json.schemas': schemas.map(({ files, path }) => ({
      fileMatch: files.map((pattern) => pattern.replace(/^!?/, '$&/')),
      url: `./${path}`,
    })),
  };
  const editorFiles = await readdir(join(folder, dirname(EDITOR_SETTINGS))).catch(unlessMissing);
  return writeAll(folder, {
    ...Object.fromEntries(
      schemas.map(({ path, schema }) => [path, JSON.stringify({ ...schema, allowTrailingCommas: true })]),
    ),
    ...(!editorFiles?.includes(basename(EDITOR_SETTINGS)) && {
      [EDITOR_SETTINGS]: JSON.stringify(settings, null, 2),
    }),
  });
}

async function writeAll(folder: string, texts: Record<string, string>): Promise<string[]> {
  for (const [path, text] of Object.entries(texts)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  return Object.keys(texts);
}
