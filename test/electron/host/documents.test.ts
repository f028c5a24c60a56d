import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DocumentFile } from '../../../electron/host/storage/documentFile.ts';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { PROFILE_FORMATS } from '../../../sim/stored/profile.ts';
import { TICKETS } from '../../../sim/stored/tickets.ts';
import { until } from './support/client.ts';
import { tempFolder, testHost, visit } from './support/hosts.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const tickets = (token) => formatDocument(TICKETS, [{ code: 'BCDF', token, origin: null }]);

function asOwner(host, init = {}, name = 'tickets') {
  const headers = { authorization: `Bearer ${host.ownerUrl.split('#owner=')[1]}` };
  return fetch(`${host.url}api/documents/${name}`, { headers, ...init });
}
const put = (host, body) => asOwner(host, { method: 'PUT', body });
const stored = async (host) => (await asOwner(host)).text();

test("the owner's document outlasts the host, with its previous copy beside it", async () => {
  const host = await testHost();
  expect((await asOwner(host)).status).toBe(204);
  await put(host, tickets('old'));
  await put(host, tickets('new'));
  expect((await asOwner(host, {}, 'runs')).status).toBe(404);
  await host.close();
  expect(await stored(await testHost({ dataDir: host.dataDir }))).toBe(tickets('new'));
  expect(readFileSync(join(host.dataDir, 'tickets.json.previous'), 'utf8')).toBe(tickets('old'));
});

test('a host that closes finishes the write that is under way', async () => {
  const host = await testHost();
  const write = vi.spyOn(DocumentFile.prototype, 'write');
  const closed = new Promise((resolve) =>
    write.mockImplementation(function (text) {
      write.mockRestore();
      resolve(host.close());
      return this.write(text);
    }),
  );
  const cutOff = expect(put(host, tickets('last'))).rejects.toThrow('fetch failed');
  await closed;
  expect(readFileSync(join(host.dataDir, 'tickets.json'), 'utf8')).toBe(tickets('last'));
  await cutOff;
});

test.each([
  ['cut short', tickets('new').slice(0, 30), { code: 'documentGarbled' }],
  ['of the wrong shape', tickets(7), { code: 'documentDamaged', values: { field: '0.token' } }],
  [
    'newer',
    tickets('new').replace(':1,', ':3,'),
    { code: 'documentNewer', values: { version: 3, supported: 1 } },
  ],
  ['over 8 MB', tickets('new').padEnd(8_000_001), { code: 'documentTooLarge', values: { limit: 8 } }],
])('one that is %s is refused, and nothing stored changes', async (_, body, refusal) => {
  const host = await testHost();
  await put(host, tickets('old'));
  expect(await (await put(host, body)).json()).toMatchObject(refusal);
  expect(await stored(host)).toBe(tickets('old'));
});

test('one that an editor saved with a byte-order mark, indentation and CRLF reads the same', async () => {
  const host = await testHost();
  const edited = `\ufeff${JSON.stringify(JSON.parse(tickets('old')), null, 4).replaceAll('\n', '\r\n')}\r\n`;
  writeFileSync(join(host.dataDir, 'tickets.json'), edited);
  expect(await stored(host)).toBe(tickets('old'));
  expect((await put(host, edited)).status).toBe(204);
});

test('a newer file that turns up between two writes is not written over, and the owner is told', async () => {
  const host = await testHost();
  const newer = tickets('future').replace(':1,', ':2,');
  await put(host, tickets('a'));
  writeFileSync(join(host.dataDir, 'tickets.json'), newer);
  expect(await (await put(host, tickets('b'))).json()).toMatchObject({ code: 'documentNewer' });

  const owner = await visit(host.ownerUrl);
  expect(await until(() => owner.notices[0])).toEqual({
    code: 'needsNewerGame',
    values: { file: 'tickets.json' },
  });
  expect(readFileSync(join(host.dataDir, 'tickets.json'), 'utf8')).toBe(newer);
});

test('a file on disk that is over 8 MB is set aside', async () => {
  const host = await testHost();
  writeFileSync(join(host.dataDir, 'tickets.json'), tickets('old').padEnd(8_000_001));
  expect((await asOwner(host)).status).toBe(204);
  expect(readdirSync(join(host.dataDir, 'set-aside'))).toHaveLength(1);
});

test('a write that fails says why', async () => {
  const dataDir = join(tempFolder(), 'data');
  const host = await testHost({ dataDir });
  rmSync(dataDir, { force: true, recursive: true });
  writeFileSync(dataDir, 'a file where the folder should be');
  expect(await (await put(host, tickets('a'))).json()).toEqual({
    code: 'writeFailed',
    values: { cause: 'ENOTDIR' },
  });
});

test.each(PROFILE_FORMATS)(
  '$name has a fixture of each version, and each opens',
  async ({ name, upgrades }) => {
    const folders = readdirSync(FIXTURES).filter((folder) =>
      readdirSync(join(FIXTURES, folder)).includes(`${name}.json`),
    );
    expect(folders).toHaveLength(upgrades.length + 1);
    for (const folder of folders)
      expect(
        (await asOwner(await testHost({ dataDir: tempFolder(join(FIXTURES, folder)) }), {}, name)).status,
      ).toBe(200);
  },
);
