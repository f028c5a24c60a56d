import type { TextFiles } from '../../sim/checks/text.ts';

/** Every file under `content/text`, the interface's too, by its path there. */
export function gameText(): TextFiles {
  const text = import.meta.glob('./**/*.json', {
    base: '../../content/text',
    eager: true,
    import: 'default',
  });
  return Object.fromEntries(Object.entries(text).map(([path, json]) => [path.slice('./'.length), json]));
}
