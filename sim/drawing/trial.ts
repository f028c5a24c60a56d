/** From a drawing to a trial. Its medals are never stored: they follow from playing its solution. */
import type { Ruleset } from '../../content/ruleset.ts';
import { trialSchema, type Solution, type Trial } from '../../content/schema/trials.ts';
import type { Piece, SeatView } from '../api/expeditionView.ts';
import { DRAWN_PREFIX, type DrawnTrial, type Figures, type TrialView } from '../api/trial.ts';
import { squareAt, tilesOf } from '../board/plateau.ts';
import { playSolution } from '../bots/trialSolution.ts';
import { faultsOfTrial } from '../checks/trials.ts';
import { findUnit } from '../expedition/pieces/holdings.ts';
import { hashState } from '../hash.ts';
import { remembered } from '../lookup.ts';
import { enemiesIn, puzzleSchema, type Drawing, type Puzzle } from './drawing.ts';
import { plateauOf } from './edits.ts';

type Medals = Trial['medals'];

/** Parsing picks its fields, and puts them in one order. */
function puzzleOf(drawing: Drawing): Puzzle {
  return puzzleSchema.parse(drawing);
}

/** It follows from the puzzle and seeds its battle, so a solution plays alike in every copy, under any name. */
export const trialIdOf = remembered((drawing: Drawing) => DRAWN_PREFIX + hashState(puzzleOf(drawing)));

/** Until it is beaten, gold is to let nothing through. */
function draftMedals({ wave }: Puzzle): Medals {
  const leaks = (share: number) => ({ measure: 'leaks', most: Math.floor(enemiesIn(wave) * share) }) as const;
  return [leaks(1 / 2), leaks(1 / 4), leaks(0)];
}

/** Gold is to do as well as the solution. Where the wave is too small to forgive a leak, silver is to come near it. */
function medalsFrom(drawing: Drawing, figures: Figures): Medals {
  const [, fewLeaks, noLeaks] = draftMedals(drawing);
  const gold = { measure: drawing.gold, most: figures[drawing.gold] };
  if (fewLeaks.most > 0) return [fewLeaks, noLeaks, gold];
  return [noLeaks, { ...gold, most: Math.floor(gold.most * 1.25) + 1 }, gold];
}

function drawnWith(drawing: Drawing, medals: Medals | undefined): DrawnTrial {
  const { name, task, hint } = drawing;
  return {
    id: trialIdOf(drawing),
    ...puzzleOf(drawing),
    medals: medals ?? draftMedals(drawing),
    name,
    task,
    hint,
    isDraft: !medals,
  };
}

/** What a match is started with. */
export function drawnTrialOf(ruleset: Ruleset, drawing: Drawing): DrawnTrial {
  return drawnWith(drawing, trialOf(ruleset, drawing)?.medals);
}

/** Null unless it is meant as a trial, and its solution lets nothing through when it is played by this ruleset. */
export function trialOf(ruleset: Ruleset, drawing: Drawing): Trial | null {
  const { kind, solution } = drawing;
  if (kind !== 'trial' || !solution || faultsOfTrial(ruleset, drawing).length > 0) return null;
  const trial: Trial = {
    id: trialIdOf(drawing),
    topic: 'drawn',
    ...puzzleOf(drawing),
    medals: draftMedals(drawing),
    solution,
  };
  const played = playedBy(ruleset)(solution);
  if (!played.has(trial.id)) played.set(trial.id, figuresOfSolution(ruleset, trial, drawing));
  const figures = played.get(trial.id);
  return figures?.leaks === 0 ? { ...trial, medals: medalsFrom(drawing, figures) } : null;
}

/** By the trial's id, so that neither a new name nor an undo plays the battle again. */
const playedBy = remembered((_: Ruleset) => remembered((__: Solution) => new Map<string, Figures | null>()));

/** Null if one of its steps is refused. */
function figuresOfSolution(ruleset: Ruleset, trial: Trial, drawing: Drawing): Figures | null {
  try {
    return playSolution(ruleset, trial, drawnWith(drawing, undefined)).trial?.last?.figures ?? null;
  } catch {
    return null;
  }
}

/** What the player did in an attempt. Null if that is more than a trial can store. */
export function solutionOf(
  { drawn, orders = [] }: TrialView,
  { pieces, layout }: Pick<SeatView, 'pieces' | 'layout'>,
): Solution | null {
  if (!drawn) return null;
  const drawnPlateau = plateauOf(drawn.map);
  const changed = tilesOf(drawnPlateau).filter(
    ({ x, z }) => drawnPlateau.rows[z]?.[x] !== layout.plateau.rows[z]?.[x],
  );
  const earthworks = drawn.earthworks.flatMap((square) => {
    const index = changed.findIndex(({ x, z }) => squareAt(layout.plateau, x, z) === square);
    return index < 0 ? [] : changed.splice(index, 1);
  });
  const posts = drawn.machines.map((_, index) => postOf(pieces, index + 1));
  return trialSchema.shape.solution.safeParse({ earthworks, posts, orders }).data ?? null;
}

function postOf(pieces: Piece[], id: number): Solution['posts'][number] {
  const standOf = (piece?: Piece) =>
    piece?.place.on === 'board' ? { tile: piece.place.tile, facing: piece.place.facing } : undefined;
  const unit = findUnit(pieces, id);
  const stand = standOf(unit);
  if (!unit || !stand) return null;
  const summon = standOf(pieces.find((piece) => piece.kind === 'summon' && piece.summoner === id));
  const [items, parts] = [unit.items, unit.refits ?? []].map((fitted) => fitted.map(({ part }) => part));
  return { ...stand, items: items ?? [], parts: parts ?? [], ...(summon && { summon }) };
}
