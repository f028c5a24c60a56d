import { LIMITS } from './limits.ts';
import type { NetRefusal } from './netRefusal.ts';

/**
 * Asked of JSON before it is parsed. Within the limit on bytes it could still overflow the stack of whatever walks
 * it, or fill the memory with millions of empty objects.
 */
export function objectionToBulk(json: string): NetRefusal | null {
  let depth = 0;
  let branches = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const letter = json[index];
    if (letter === '"') isInString = !isInString;
    else if (isInString) index += letter === '\\' ? 1 : 0;
    else if (letter === ']' || letter === '}') depth = Math.max(0, depth - 1);
    else if (letter === '[' || letter === '{') {
      if (++depth > LIMITS.nesting) return { code: 'documentTooDeep', values: { limit: LIMITS.nesting } };
      if (++branches > LIMITS.branches)
        return { code: 'documentTooDense', values: { limit: LIMITS.branches } };
    }
  }
  return null;
}
