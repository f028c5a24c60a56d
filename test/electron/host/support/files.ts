/** A host's data folder, from the outside. */
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function asOwner(host, name, init = {}) {
  const headers = { authorization: `Bearer ${host.ownerUrl.split('#owner=')[1]}` };
  return fetch(`${host.url}api/documents/${name}`, { headers, ...init });
}

/** The text of each, by its path inside the folder. */
export function filesOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );
  return Object.fromEntries(
    files.map((file) => [file.replaceAll('\\', '/'), readFileSync(join(folder, file), 'utf8')]),
  );
}

/** The reverse of `filesOf`. */
export function writeFiles(folder, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

/** Makes writes to a file fail, even for root, until the returned function is called. */
export function blockFile(path) {
  renameSync(path, `${path}.away`);
  mkdirSync(path);
  return () => {
    rmSync(path, { recursive: true });
    renameSync(`${path}.away`, path);
  };
}
