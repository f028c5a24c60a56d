/** The release's documents and share codes, in a game whose pack has changed since. */
import { expect, it } from 'vitest';
import { firstReleaseRuleset } from '../../content/releases/firstRelease.ts';
import { readDocument } from '../../renderer/net/profile.ts';
import { SETTINGS } from '../../sim/settings/settings.ts';
import { parseDocument } from '../../sim/stored/documents.ts';
import { ARMIES, DESIGNS } from '../../sim/stored/library.ts';
import { DRAWINGS } from '../../sim/stored/drawings.ts';
import { PROFILE_FORMATS } from '../../sim/stored/profile.ts';
import { RECORD } from '../../sim/stored/record.ts';
import { fromSaved } from '../../sim/stored/sharing.ts';
import { costOfArmy, faultsOfFormation } from '../../sim/workshop/army.ts';
import { faultsOfDesign } from '../../sim/workshop/design.ts';
import { asOwner } from '../electron/host/support/files.ts';
import { tempFolder, testHost, visit } from '../electron/host/support/hosts.ts';
import { openBrowser } from '../renderer/support.ts';
import { changedRuleset } from '../support/changedPack.ts';
import { expected, readReleased, RELEASE } from './fixture.ts';

/** The record came later. */
const RELEASED_FORMATS = PROFILE_FORMATS.filter((format) => format !== RECORD && format !== DRAWINGS);

const dataOf = (text) => JSON.parse(text).data;

it('a host serves each released document whole, and offers each run', async () => {
  const host = await testHost({ ruleset: changedRuleset, dataDir: tempFolder(`${RELEASE}/data`) });
  const served = async (name) => dataOf(await (await asOwner(host, name)).text());
  for (const { name } of RELEASED_FORMATS)
    expect(await served(name)).toEqual(dataOf(readReleased(`data/${name}.json`)));
  expect(await served('settings')).toMatchObject({ name: 'Zoë', interfaceScale: 110, keys: { reroll: 'e' } });

  const owner = await visit(host.ownerUrl);
  const codes = (await owner.listSaves()).map(({ id }) => id);
  expect(new Set(codes)).toEqual(new Set(Object.values(expected.runs).map(({ code }) => code)));
  expect(owner.notices).toEqual([]);
});

it('a browser reads each document that the release left in it', async () => {
  const items = JSON.parse(readReleased('localStorage.json'));
  openBrowser(undefined, items);
  for (const format of [SETTINGS, ...RELEASED_FORMATS])
    expect(await readDocument(format)).toEqual(dataOf(items[`last-plateau/${format.name}`]));
});

it('the released designs and armies can still be built, and cost what they did by their own rules', async () => {
  const designs = parseDocument(DESIGNS, readReleased('data/designs.json')).data.map(({ design }) => design);
  const armies = parseDocument(ARMIES, readReleased('data/armies.json')).data.map(({ army }) => army);
  expect(designs.flatMap((design) => faultsOfDesign(changedRuleset, design))).toEqual([]);
  expect(armies.flatMap((army) => faultsOfFormation(changedRuleset, army))).toEqual([]);
  const released = await firstReleaseRuleset();
  expect({
    designs: designs.map((design) => costOfArmy(released, { units: [design] })),
    armies: armies.map((army) => costOfArmy(released, army)),
  }).toEqual(expected.costs);
});

it.each(['design', 'army'])('the released %s imports whole, as a file and as a code', (kind) => {
  const shared = dataOf(readReleased(`shared/${kind}.json`));
  for (const file of [`${kind}.json`, `${kind}.code.txt`])
    expect(fromSaved(changedRuleset, readReleased(`shared/${file}`))).toEqual({ ok: true, shared });
});
