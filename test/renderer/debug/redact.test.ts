import { expect, test } from 'vitest';
import { redact } from '../../../renderer/debug/redact.ts';

const FOLDERS = [
  '/home/kestrel',
  '/home/kestrel/.local/share/last-plateau',
  '/Users/Kestrel Wren/Library/Application Support/Kestrel (old)',
  '/media/玩家/Kestrel 的存档',
  String.raw`C:\Users\Kestrel O'Wren`,
  String.raw`C:\\Users\\Kestrel Wren\\AppData`,
  String.raw`\\?\D:\Kestrel's games`,
  String.raw`\\kestrel-pc\wren`,
  'C:/Users/Kestrel Wren',
  'file:///C:/Users/Kestrel%20Wren',
  'file:///home/kestrel',
  'http://localhost:5173/@fs/home/kestrel',
];

test.each(FOLDERS)('%s is taken out, and what a developer needs stays', (folder) => {
  const slash = folder.includes('\\') ? '\\' : '/';
  const file = (name) => folder + slash + name;
  for (const [line, redacted] of [
    [folder, '<folder>'],
    [`EACCES: permission denied, mkdir '${folder}'`, "EACCES: permission denied, mkdir '<folder>'"],
    [`Could not claim ${folder}: EPERM`, 'Could not claim <folder>: EPERM'],
    [`rename '${file('a.tmp')}' -> '${file('a.json')}'`, "rename '<folder>/a.json'"],
    [`Error: no\n    at save (${file('main.mjs')}:12:3)`, 'Error: no\n    at save (<folder>/main.mjs:12:3)'],
    [`save@${file('index-B2x.js')}:1:20`, 'save@<folder>/index-B2x.js:1:20'],
  ]) {
    expect(redact(line)).toBe(redacted);
  }
});

test.each([
  'at http://127.0.0.1:4000/#owner=hunter2:1:1',
  'at http://127.0.0.1:4000/index.html#owner=hunter2',
  'authorization: Bearer hunter2',
  '{"ticket":"hunter2","passcode":"my hunter2"}',
  "{ token: 'hunter2' }",
])('the secret in %s is taken out', (line) => {
  expect(redact(line)).not.toContain('hunter2');
});

test.each([
  'The connection is open',
  '    at process.processTicksAndRejections (node:internal/process/task_queues:95:5)',
  'PUT /api/documents/settings: 3/4 written, 1 / 2 left',
  'runs/ABCD.json',
])('%s stays as it is', (line) => {
  expect(redact(line)).toBe(line);
});
