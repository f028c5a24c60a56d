/** Empty ground on which anything can deploy, with nothing raised in front of it; the nearest to the beacon's row first. */
export function freeGroundOf({ layout, pieces }) {
  const { rows } = layout.plateau;
  const isTaken = (x, z) => pieces.some(({ place }) => place.tile?.x === x && place.tile.z === z);
  const offRow = ({ z }) => Math.abs(z - layout.beacons[0].z);
  return rows
    .flatMap((row, z) => Array.from(row, (square, x) => ({ square, x, z })))
    .filter(({ square, x, z }) => square === '.' && x > 0 && x < rows[0].length - 1 && !isTaken(x, z))
    .filter(({ x, z }) => !/[#^]/.test(rows[z + 1]?.slice(x - 1, x + 2) ?? ''))
    .map(({ x, z }) => ({ x, z }))
    .toSorted((a, b) => offRow(a) - offRow(b));
}
