import { COLUMNS, type Row } from './unitRows.ts';

/** The rows that a decoder holds, end to end in one array, since every frame reads them all in order. */
export class SentRows {
  #cells = new Int32Array(32 * COLUMNS);
  #used = 0;

  /** Returns where the new, blank row starts. */
  add(): number {
    const start = this.#used;
    this.#used += COLUMNS;
    if (this.#used > this.#cells.length) {
      const cells = new Int32Array(2 * start);
      cells.set(this.#cells);
      this.#cells = cells;
    }
    return start;
  }

  /** Takes in the first `columns` of a row. If any differ, it appends the unit's id, their mask and the differences. */
  update(start: number, row: Row, columns: number, id: number, changes: number[]): void {
    const cells = this.#cells;
    let mask = 0;
    for (let column = 0; column < columns; column++)
      if (row[column] !== cells[start + column]) mask |= 1 << column;
    if (mask === 0) return;
    changes.push(id, mask);
    for (let column = 0; mask !== 0; column++, mask >>= 1) {
      if ((mask & 1) === 0) continue;
      const value = row[column] ?? 0;
      changes.push(value - (cells[start + column] ?? 0));
      cells[start + column] = value;
    }
  }
}
