import { afterAll, expect, test, vi } from 'vitest';
import { keepPageLog, saveBugReport } from '../../../renderer/debug/bugReport.ts';
import { download } from '../../../renderer/download.ts';
import { postNotice } from '../../../renderer/store/connection.ts';

vi.mock('../../../renderer/download.ts');
vi.mock('../../../renderer/store/settings.ts', () => ({}));
vi.mock('../../../renderer/replay/archive.ts', () => ({
  liveReplay: async () => ({ refusal: { code: 'notInRoom' } }),
}));
vi.mock('../../../renderer/net/profile.ts', () => ({
  ownerToken: () => 'hunter2',
  askHost: async () => Response.json(["ENOSPC: open '/home/kestrel/runs/ABCD.json'"]),
}));

afterAll(() => vi.unstubAllGlobals());

test("a bug report names no folder, from the page's faults, its notices or the host's log", async () => {
  const page = {
    window: new EventTarget(),
    navigator: {},
    innerWidth: 1,
    innerHeight: 1,
    devicePixelRatio: 1,
  };
  for (const [name, value] of Object.entries(page)) vi.stubGlobal(name, value);
  keepPageLog();
  const error = new Error(String.raw`No C:\Users\Kestrel Wren\settings.ini`);
  window.dispatchEvent(Object.assign(new Event('error'), { error }));
  postNotice({
    code: 'setAsideDamaged',
    values: { file: 'designs.json', keptAs: '/home/kestrel/kept.json' },
  });

  await saveBugReport();
  const [, report] = vi.mocked(download).mock.lastCall!;
  expect(report).not.toMatch(/kestrel|hunter2/i);
  expect(report).not.toContain(process.cwd());
  for (const file of ['settings.ini', 'kept.json', 'ABCD.json']) expect(report).toContain(`<folder>/${file}`);
});
