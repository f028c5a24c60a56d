import type { Solution } from '../../../content/schema/trials.ts';
import { faultsOfTrial } from '../../../sim/checks/trials.ts';
import { drawnTrialOf, solutionOf } from '../../../sim/drawing/trial.ts';
import { at } from '../../../sim/lookup.ts';
import type { StoredDrawing } from '../../../sim/stored/drawings.ts';
import { pointAbove, showIfRefused } from '../../hud/act.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { showHint } from '../../kit/notices.ts';
import { send, startSolo } from '../../net/client.ts';
import { oneAtATime } from '../../oneAtATime.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { useEditor } from '../../store/editor.ts';
import { useMatch } from '../../store/match.ts';
import { faultLine } from '../../text/editor.ts';
import { playerName } from '../join/playerName.ts';

/** Where the machines stood in each drawing's latest battle, by its entry. */
const lastPosts = new Map<string, Solution['posts']>();

useMatch.subscribe(({ view }) => {
  const { place } = useEditor.getState();
  const solution = place && view?.trial && view.battle && solutionOf(view.trial, at(view.seats, 0));
  if (solution) lastPosts.set(place, solution.posts);
});

/** From the drawing's own page, the machines begin where they last stood, as far as they still can. */
export const playDrawing = oneAtATime(async ({ id, drawing }: StoredDrawing, pressed: Element) => {
  const [fault] = faultsOfTrial(ownRuleset(), drawing);
  if (fault) return showHint(faultLine(fault), pointAbove(pressed));
  const posts = (useEditor.getState().place === id && lastPosts.get(id)) || [];
  const drawn = drawnTrialOf(ownRuleset(), drawing);
  closeDialog();
  if (!(await showIfRefused(startSolo({ name: playerName(), drawn, packs: [] }), pressed))) return;
  for (const [index, post] of posts.slice(0, drawing.machines.length).entries())
    if (post) void send({ type: 'deploy', piece: index + 1, tile: post.tile, facing: post.facing });
});
