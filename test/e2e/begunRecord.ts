import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A new record would play every stored replay too, and double a test's time. */
export function writeBegunRecord(dataDir) {
  const data = { runs: [], trials: [], unreadReplays: [] };
  writeFileSync(
    join(dataDir, 'record.json'),
    JSON.stringify({ format: 'last-plateau/record', version: 1, data }),
  );
}
