/** What the commands print. Answers go to standard output, and all else to standard error. */
import { getSystemErrorMap } from 'node:util';
import { z } from 'zod';
import { ContentError } from '../../content/load.ts';
import { refusals } from '../../content/text/en/net.json';
import type { NetRefusal } from '../../sim/validation/netRefusal.ts';

export function printJson(document: unknown): void {
  console.log(JSON.stringify(document));
}

/** The line on standard error names only the first problem, so standard output lists them all. */
export async function listingProblems(json: boolean | undefined, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof ContentError) {
      if (json) printJson({ problems: error.problems });
      else if (error.problems.length > 1) console.log(error.message);
    }
    throw error;
  }
}

const systemErrorSchema = z.object({
  errno: z.number(),
  path: z.string().optional(),
  hostname: z.string().optional(),
  address: z.string().optional(),
  port: z.number().optional(),
});

/** An error in a person's words: "127.0.0.1 port 80: permission denied" for "listen EACCES". */
export function explain(error: unknown, { withSubject = true } = {}): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof ContentError) {
    const [first] = error.message.split('\n');
    const more = error.problems.length - 1;
    return more > 0 ? `${first} (and ${more} more)` : error.message;
  }
  const system = systemErrorSchema.safeParse(error).data;
  const [, meaning] = (system && getSystemErrorMap().get(system.errno)) ?? [];
  if (!system || !meaning) return error.message;
  const subject = [system.path ?? system.hostname ?? system.address, system.port]
    .filter(Boolean)
    .join(' port ');
  return withSubject && subject ? `${subject}: ${meaning}` : meaning;
}

/** Always one line, so that a script can show it. */
export function reportMistake(message: string): void {
  clearProgress();
  console.error(`last-plateau: ${message.trim().replaceAll(/\s*[\r\n]\s*/g, ' ')}`);
}

/** Only on a terminal, where the next line can replace it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${text}`);
}

export function clearProgress(): void {
  showProgress('');
}

/** A sentence of the English catalogue, with its gaps filled. */
export function fill(sentence: string, values: Record<string, string | number> = {}): string {
  return sentence.replaceAll(/{{(\w+)}}/g, (_, name: string) => String(values[name]));
}

export function refusalText({ code, values }: NetRefusal): string {
  return fill(refusals[code], values);
}
