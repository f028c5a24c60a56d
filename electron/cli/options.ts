/** Options that several commands share. */
import { availableParallelism } from 'node:os';
import { domainToASCII } from 'node:url';
import { InvalidArgumentError, Option } from 'commander';
import { DIFFICULTIES, NAMED_STEPS, TOP_STEP } from '../../content/schema/terms.ts';
import { dateSchema } from '../../sim/api/options.ts';
import { STEPS } from '../../sim/challenge/steps.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { seedSchema } from '../../sim/validation/typedText.ts';
import { DATA_DIR } from '../dataDir.ts';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function seedText(text: string): string {
  const { data } = seedSchema.safeParse(text);
  if (data) return data;
  throw new InvalidArgumentError(`It must have 1 to ${LIMITS.seedLength} characters.`);
}

export const jsonOption = () => new Option('--json', 'print one JSON document');

export const jobsOption = () =>
  new Option('--jobs <number>', 'how many to play at once')
    .argParser(wholeNumber(1, 1024))
    .default(availableParallelism(), 'one for each core');

export const portOption = (byDefault: string) =>
  new Option('--port <number>', `the port to listen on (default: ${byDefault})`).argParser(
    wholeNumber(0, 65_535),
  );

export const bindOption = () =>
  new Option('--bind <address>', 'the address at which guests reach this machine (default: all)');

export const allowHostOption = () =>
  new Option(
    '--allow-host <name>',
    'another name by which guests reach this machine; repeat it for more',
  ).argParser((text: string, names?: string[]) => [...(names ?? []), hostName(text)]);

function hostName(text: string): string {
  const name = /^[^\s/:@*?#]+$/.test(text) && domainToASCII(text).replace(/\.$/, '');
  if (name) return name;
  throw new InvalidArgumentError('It must be a name such as play.example.org, with no scheme or port.');
}

export const packOption = () =>
  new Option('--pack <path>', "a pack's folder or zip; repeat it for more, which apply in order").argParser(
    (path: string, paths?: string[]) => [...(paths ?? []), path],
  );

export const dataDirOption = () =>
  new Option('--data-dir <folder>', 'where settings and saved runs are kept').default(DATA_DIR);

const STEP_CHOICES = `${DIFFICULTIES.join(', ')} or a step from 1 to ${TOP_STEP}`;

/** Its value is the step. */
export const difficultyOption = () =>
  new Option('--difficulty <name or step>', `how hard the run is: ${STEP_CHOICES}`)
    .argParser(stepNamed)
    .default(NAMED_STEPS.normal, 'normal');

function stepNamed(text: string): number {
  const name = DIFFICULTIES.find((each) => each === text);
  const step = name ? NAMED_STEPS[name] : STEPS.find((each) => each === Number(text));
  if (step === undefined) throw new InvalidArgumentError(`It must be ${STEP_CHOICES}.`);
  return step;
}

export function dateText(text: string): string {
  if (dateSchema.safeParse(text).success) return text;
  throw new InvalidArgumentError('It must be a day of the calendar, written as YYYY-MM-DD.');
}
