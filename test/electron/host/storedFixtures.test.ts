/** Files that only the host reads, as it once wrote them. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Awards } from '../../../electron/host/room/awards.ts';
import { Rulesets } from '../../../electron/host/storage/rulesets.ts';
import { recordFromFile } from '../../../sim/record/sharing.ts';
import { ruleset } from '../../support/ruleset.ts';
import { tempFolder } from './support/hosts.ts';

const fixture = (path) => join(import.meta.dirname, 'fixtures', path);

test('a stored ruleset of version 1 opens under its id', async () => {
  const [id] = readdirSync(fixture('ruleset-1/rulesets'))[0].split('.');
  const { data } = await new Rulesets(fixture('ruleset-1'), ruleset).find(id);
  expect(data.id).toBe(id);
  expect(JSON.stringify(data.presentation.text)).toContain('Zoë’s own');
});

test('an unclaimed run of version 1 reaches its player', async () => {
  const awards = new Awards(tempFolder(fixture('unclaimed-1')), expect.unreachable, expect.unreachable, 1000);
  await awards.load();
  const sent = [];
  awards.deliver({ send: (_, text) => sent.push(recordFromFile(text).data) }, ['a'.repeat(64)]);
  expect(sent).toEqual([recordFromFile(readFileSync(fixture('record-1/record.json'), 'utf8')).data]);
});
