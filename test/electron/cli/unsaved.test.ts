import { homedir } from 'node:os';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { settleUnsaved } from '../../../electron/cli/unsaved.ts';

const RUN = { kind: 'run', name: 'BCDF', round: 3, cause: 'ENOSPC' };

/** The disk refuses so many tries, and each of these folders. */
function stopping({ refusals = Infinity, fullFolders = [], typed }) {
  const said = [];
  const savedIn = [];
  const work = {
    retry: async () => (refusals-- > 0 ? [RUN] : []),
    async saveTo(folder) {
      if (fullFolders.includes(folder)) throw new Error('full');
      savedIn.push(folder);
      return folder;
    },
  };
  const input = typed === undefined ? undefined : new PassThrough();
  input?.write(typed);
  return settleUnsaved(work, { input, say: (line) => said.push(line) }).then((isSaved) => ({
    isSaved,
    savedIn,
    said: said.join('\n'),
  }));
}

test('with everything saved, stopping says nothing', async () => {
  expect(await stopping({ refusals: 0 })).toEqual({ isSaved: true, savedIn: [], said: '' });
});

test('it names what is unsaved, and waits for the disk', async () => {
  const { said, ...rest } = await stopping({ refusals: 1, typed: '' });
  expect(rest).toEqual({ isSaved: true, savedIn: [] });
  expect(said).toContain('the run BCDF, up to round 3 (ENOSPC: the disk is full)');
});

test('it asks for another folder until one takes the files', async () => {
  const { said, ...rest } = await stopping({ fullFolders: ['/full'], typed: '/full\n"~/my saves"\n' });
  expect(rest).toEqual({ isSaved: false, savedIn: [`${homedir()}/my saves`] });
  expect(said).toContain('It could not be saved in /full: full');
});

test('with nobody to ask, it saves in the first folder that takes the files, and says where', async () => {
  const { savedIn, said } = await stopping({ fullFolders: [homedir()] });
  expect(savedIn).toHaveLength(1);
  expect(said).toContain(`Saved in ${savedIn[0]}`);
});
