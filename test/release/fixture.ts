import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const RELEASE = join(import.meta.dirname, '../fixtures/release-0.1.0');

export const readReleased = (path) => readFileSync(join(RELEASE, path), 'utf8');

export const expected = JSON.parse(readReleased('expected.json'));
