import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { at } from '../../../sim/lookup.ts';
import { actsText } from '../../text/acts.ts';
import { paragraph } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { memoised } from '../../kit/memoised.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { actTitleOf, hasActs } from '../acts.ts';
import styles from './RoundTrack.module.css';

export function RoundTrack({ view, seat }: { view: ExpeditionView; seat: number }) {
  const lostIn = new Map(roundsFought(view.history, seat).map(({ round, lost }) => [round, lost]));
  const rounds = Array.from({ length: view.rounds }, (_, index) => index + 1);
  return (
    <>
      <h2 className={styles.round}>
        {ui('top.round', { round: view.round })}
        {view.round <= view.rounds && <small>{ui('top.ofRounds', { rounds: view.rounds })}</small>}
      </h2>
      <div className={styles.track}>
        {rounds.map((round) => (
          <Pip key={round} {...pipOf(view, round, lostIn.get(round))} />
        ))}
      </div>
    </>
  );
}

type RoundKind = 'boss' | 'warden' | 'objective' | 'event' | 'wave';

/** All that a round brings, the weightiest first. */
function kindsOf({ rounds, acts, objectiveRounds, eventRounds }: ExpeditionView, round: number): RoundKind[] {
  if (round === rounds) return ['boss'];
  const roundsOf = { warden: acts, objective: objectiveRounds, event: eventRounds };
  const kinds = (['warden', 'objective', 'event'] as const).filter((kind) => roundsOf[kind].includes(round));
  return kinds.length > 0 ? kinds : ['wave'];
}

function aheadText(kind: RoundKind): string {
  return kind === 'warden' || kind === 'objective' ? actsText(`track.${kind}`) : ui(`top.ahead.${kind}`);
}

function pipOf(view: ExpeditionView, round: number, lost: number | undefined) {
  const kinds = kindsOf(view, round);
  const past = lost === 0 ? 'held' : 'leaked';
  return {
    round,
    kind: at(kinds, 0),
    state: round === view.round ? 'now' : lost === undefined ? 'ahead' : past,
    act: hasActs(view) && actTitleOf(view, round),
    help: lost === undefined ? paragraph(kinds.map(aheadText)) : ui(`summary.${past}`, { count: lost }),
  };
}

const Pip = memoised(function Pip({ round, kind, state, act, help }: ReturnType<typeof pipOf>) {
  const tip = (
    <Tip title={ui('top.round', { round })} aside={act}>
      {help}
    </Tip>
  );
  return (
    <Term className={styles.pip} data-state={state} data-kind={kind} tabIndex={-1} side="bottom" tip={tip}>
      {kind !== 'wave' && kind !== 'event' && <Icon of={ICONS[kind]} />}
    </Term>
  );
});
