import { LIMITS } from './limits.ts';

/** Asked of JSON before it is parsed, since whatever walks the result would overflow its stack. */
export function isNestedTooDeeply(json: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < json.length && depth <= LIMITS.nesting; index++) {
    const letter = json[index];
    if (letter === '"') isInString = !isInString;
    else if (isInString) index += letter === '\\' ? 1 : 0;
    else if (letter === '[' || letter === '{') depth++;
    else if (letter === ']' || letter === '}') depth = Math.max(0, depth - 1);
  }
  return depth > LIMITS.nesting;
}
