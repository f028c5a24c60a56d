/** A replay's summary in words. Its ruleset may be missing, so a word that the catalogue lacks stands as it is. */
import { isDrawnId } from '../../../sim/api/trial.ts';
import { blueprintAt, recruitKit } from '../../../sim/blueprint/catalogue.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import type { Summary } from '../../../sim/match/summarySchema.ts';
import type { ListedReplay, Replay } from '../../../sim/replay/format.ts';
import { signatureIn } from '../../../sim/replay/listing.ts';
import { faultsOfDesign, kitOfDesign } from '../../../sim/workshop/design.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { i18n, t } from '../../text/i18n.ts';
import { replayText } from '../../text/replay.ts';
import { routeText } from '../../text/route.ts';
import { nameOfDesign } from '../../text/workshop.ts';
import { challengeText, stepName } from '../../text/challenges.ts';
import { formatMoment, formatNumber } from '../../text/numbers.ts';
import { withPacks } from '../../text/packMark.ts';
import { medalName, trialText } from '../../text/trial.ts';

export function wordFor(key: string, id: string): string {
  return i18n.exists(key) ? t(key) : id;
}

export function outcomeText({ outcome, round, rounds, seats, trial }: ListedReplay['summary']): string {
  if (trial)
    return `${trial.name ?? wordFor(`trials:trials.${trial.id}.name`, isDrawnId(trial.id) ? trialText('drawn.any') : trial.id)} · ${medalName(trial.medal)}`;
  const score = seats.map(({ wins }) => wins).join(' : ');
  return replayText(`outcomes.${outcome}`, { round, rounds, score });
}

export function factsOf({ startedAt, summary }: Omit<ListedReplay, 'file'>): string {
  const { mode, difficulty, step, twists = [], score, seed, trial, packs } = summary;
  const mark = packs ? [withPacks(packs)] : [];
  const date = formatMoment(startedAt);
  if (trial) return [date, trialText('title'), ...mark].join(' · ');
  return [
    date,
    wordFor(`replay:modes.${mode}`, mode),
    ...mark,
    ...(difficulty === null
      ? []
      : [step ? stepName(step) : wordFor(`ui:difficulties.${difficulty}.name`, difficulty)]),
    ...twists.map((id) => wordFor(`campaign:twists.${id}.name`, id)),
    replayText('list.seed', { seed }),
    ...(score ? [`${challengeText('score.name')} ${formatNumber(score)}`] : []),
  ].join(' · ');
}

/** The maps that the run reached, in order. */
export function routeOf({ acts = [] }: Summary): string {
  const maps = acts.flatMap(({ map }) => (map === null ? [] : wordFor(`campaign:maps.${map}.name`, map)));
  return routeText('plan.travelled', { maps: maps.join(' → ') });
}

/** On the ladder the computer has the second seat, and goes by its army's name as it does in the match. */
export function namesOf({ seats }: ListedReplay['summary'], rival: string | undefined): string[] {
  return seats.map(({ name }, seat) =>
    rival && seat === 1 ? wordFor(`armies:armies.${rival}.name`, name) : name,
  );
}

/** A unit of a seat's line-up. It has no look if this game lacks it, or one of its parts. */
export function machineOf(
  replay: Replay,
  seat: number,
  { unit, rank }: Summary['seats'][number]['lineUp'][number],
): { name: string; look: Look | null } {
  if (shownRuleset().units.find(unit))
    return { name: nameOf('unit', unit), look: recruitKit(shownRuleset(), unit, rank).look };
  const design = signatureIn(replay, seat, unit);
  if (!design) return { name: unit, look: null };
  const chassis = design.blueprint.chassis.part;
  const blueprint = blueprintAt({ chassis, parts: design.blueprint.parts.map(({ part }) => part) }, rank);
  const isKnown = faultsOfDesign(shownRuleset(), design).every(
    ({ fault }) => fault !== 'unknownPart' && fault !== 'notAChassis',
  );
  return isKnown
    ? { name: nameOfDesign(design), look: kitOfDesign(shownRuleset(), { ...design, blueprint }).look }
    : { name: design.name || chassis, look: null };
}
