/** A name's first letter and, if another name begins with it too, the first letter in which they differ. */
export function initialsOf(name: string, players: { name: string }[]): string {
  const letters = Array.from(name);
  const splits = players
    .map((player) => Array.from(player.name))
    .map((other) => letters.findIndex((letter, index) => letter !== other[index]))
    .filter((index) => index > 0);
  return [...new Set([0, ...splits])]
    .toSorted((a, b) => a - b)
    .map((index) => letters[index])
    .join('');
}
