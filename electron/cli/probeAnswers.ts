/** Reads the map and the queries of `probe`, and answers them. */
import { z } from 'zod';
import { ContentError, fieldAt } from '../../content/load.ts';
import type { Ruleset } from '../../content/ruleset.ts';
import { rowsSchema } from '../../content/schema/maps.ts';
import { findPath } from '../../sim/board/paths.ts';
import { canCross, createPlateau, isInside, SYMBOLS, type Plateau } from '../../sim/board/plateau.ts';
import { hasSight } from '../../sim/board/sight.ts';
import type { Tile } from '../../sim/board/tile.ts';
import { parseLocated } from './files.ts';
import { clearProgress, showProgress } from './terminal.ts';

interface Query {
  from: Tile;
  to: Tile;
}

const QUERY = /^(-?\d+)\s+(-?\d+)\s+(-?\d+)\s+(-?\d+)$/;

export function answersTo(lines: string, plateau: Plateau) {
  const queries = parseQueries(lines, plateau);
  const answers = queries.map(({ from, to }, done) => {
    if (done % 1000 === 0) showProgress(`Answered ${done} of ${queries.length}`);
    return { steps: stepsOnFoot(plateau, from, to), sight: hasSight(plateau, from, to) };
  });
  clearProgress();
  return answers;
}

/** A letter that is no terrain's would pass for ground, though whoever typed it may have meant a wall. */
function knownRowsSchemaOf({ terrain }: Ruleset) {
  const letters = terrain.all.map(({ symbol }) => symbol);
  const known = new Set([...Object.values(SYMBOLS), ...letters]);
  const message = `a row holds only . o # ^, spaces and the terrain letters ${letters.join(' ')}`;
  return rowsSchema.superRefine((rows, context) => {
    for (const [index, row] of rows.entries())
      if (row.split('').some((symbol) => !known.has(symbol)))
        context.addIssue({ code: 'custom', path: [index], message });
  });
}

export function parsePlateau(ruleset: Ruleset, text: string, file: string): Plateau {
  const { data, error } = z.object({ rows: knownRowsSchemaOf(ruleset) }).safeParse(parseLocated(text, file));
  if (data) return createPlateau(file, data.rows);
  throw new ContentError(error.issues.map(({ path, message }) => ({ file, field: fieldAt(path), message })));
}

function parseQueries(text: string, plateau: Plateau): Query[] {
  return text.split(/\r\n?|\n/).flatMap((typed, index) => {
    const line = typed.trim();
    if (line === '') return [];
    const mistake = (cause: string) => new Error(`standard input: line ${index + 1}: ${cause}`);
    const numbers = QUERY.exec(line);
    if (!numbers) throw mistake(`expected four whole numbers, x z x z, but found "${line.slice(0, 40)}"`);
    const tileFrom = (group: number): Tile => {
      const [x, z] = [Number(numbers[group]), Number(numbers[group + 1])];
      if (isInside(plateau, x, z)) return { x, z };
      throw mistake(`${x} ${z} is off the map, which ends at ${plateau.width - 1} ${plateau.depth - 1}`);
    };
    return { from: tileFrom(1), to: tileFrom(3) };
  });
}

function stepsOnFoot(plateau: Plateau, from: Tile, to: Tile): number | null {
  const isGround = (tile: Tile) => canCross(plateau, tile.x, tile.z, 'walker');
  return isGround(from) ? (findPath(plateau, from, to, 0, isGround)?.length ?? null) : null;
}
