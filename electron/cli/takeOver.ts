import type { Difficulty } from '../../content/schema/terms.ts';

export function takeOverAt(round: number, seed: string, difficulty: Difficulty) {
  throw new Error(`--round is not wired yet ${round} ${seed} ${difficulty}`);
}
