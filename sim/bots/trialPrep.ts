import type { Trial } from '../../content/schema/trials.ts';
import type { Command } from '../api/commands.ts';

/** The commands of a stored solution's prep, all but Ready. Pieces have the ids that `handOut` gives them. */
export function prepOfSolution({
  machines,
  items,
  parts,
  solution,
}: Pick<Trial, 'machines' | 'items' | 'parts' | 'solution'>): Command[] {
  const unused: (string | null)[] = [...machines.map(() => null), ...items, ...parts];
  const take = (id: string) => {
    const index = unused.indexOf(id);
    if (index < 0) throw new Error(`there is no "${id}" left to fit`);
    unused[index] = null;
    return index + 1;
  };
  const earthworks = solution.earthworks.map((tile): Command => ({ type: 'reshape', tile }));
  const posts = solution.posts.flatMap((post, index): Command[] => {
    if (!post) return [];
    const unit = index + 1;
    return [
      ...post.parts.map((id): Command => ({ type: 'refit', part: take(id), unit })),
      { type: 'deploy', piece: unit, tile: post.tile, facing: post.facing },
      ...post.items.map((id): Command => ({ type: 'equip', item: take(id), unit })),
    ];
  });
  return [...earthworks, ...posts];
}
