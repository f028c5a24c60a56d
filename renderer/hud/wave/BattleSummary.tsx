import { create } from 'zustand';
import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import { helpTotalsOf } from '../../../sim/expedition/queries/help.ts';
import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import type { ExpeditionView, RoundRecord } from '../../../sim/api/expeditionView.ts';
import { REPLAY_ICONS } from '../replay/icons.ts';
import { HelpList } from '../report/HelpList.tsx';
import { salvageLines } from '../report/salvageLines.ts';
import { countedList } from '../report/words.ts';
import { actsText } from '../../text/acts.ts';
import { nameOf, nameOfLook } from '../../text/describe/index.ts';
import { formatNumber } from '../../text/numbers.ts';
import { replayText } from '../../text/replay.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';
import { openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Meter } from '../../kit/Meter.tsx';
import { Panel } from '../../kit/Panel.tsx';
import styles from './BattleSummary.module.css';
import { challengeLines } from './challengeLines.ts';
import { paidForTeammate, VERDICT_COLOURS, verdictOf } from './verdict.ts';

const MACHINES_SHOWN = 3;

const useDismissed = create<{ record: RoundRecord | undefined }>(() => ({ record: undefined }));

/** How the last round went: what got through and why, what was salvaged, and who did the work. */
export function BattleSummary({ view, seat }: { view: ExpeditionView; seat: number }) {
  const { history } = view;
  const dismissed = useDismissed((state) => state.record);
  const last = roundsFought(history, seat).at(-1);
  if (!last || dismissed === history.at(-1)) return null;
  const verdict = verdictOf(last);
  const challenges = challengeLines(view, seat, last.round);
  const battles = history.filter(({ round }) => round === last.round);
  const help = helpTotalsOf(battles.map(({ seats }) => seats[seat]));
  const best = last.machines.filter(({ dealt }) => dealt > 0).slice(0, MACHINES_SHOWN);
  return (
    <Panel
      className={styles.panel}
      style={{ '--tone': VERDICT_COLOURS[verdict] }}
      data-verdict={verdict}
      data-testid="summary"
    >
      <h2 className={styles.verdict}>
        <Icon of={verdict === 'leaked' || verdict === 'covered' ? ICONS.life : ICONS.beacon} />
        {ui('summary.title', { round: last.round, verdict: ui(`summary.${verdict}`, { count: last.lost }) })}
      </h2>
      <Button
        className={styles.close}
        tone="quiet"
        size="small"
        icon={ICONS.close}
        aria-label={ui('common.close')}
        onClick={() => useDismissed.setState({ record: history.at(-1) })}
      />
      <div className={styles.details}>
        {leakLines(last.leaks.filter(({ role }) => !role)).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {[...salvageLines(last.salvage, last.leaks), ...challenges].map(({ text, isWon }) => (
          <p key={text} className={styles.challenge} data-won={isWon || undefined}>
            {text}
          </p>
        ))}
        <HelpList totals={help} names={view.seats.map(({ name }) => name)} />
        {paidForTeammate(last) && <p>{ui('summary.paidForTeammate')}</p>}
        {last.rescued > 0 && !help.some(({ rescued }) => rescued > 0) && (
          <p>{together('lines.rescued', { count: last.rescued })}</p>
        )}
        {last.earned > 0 && (
          <p>
            {(challenges.some(({ isWon }) => isWon) ? actsText : ui)('summary.earned', {
              count: last.earned,
            })}
          </p>
        )}
        {best.map(({ piece, look, dealt }) => (
          <Meter
            key={piece}
            className={styles.machine}
            label={nameOfLook(look)}
            value={dealt}
            max={best[0]?.dealt ?? 0}
            colour="color-mix(in srgb, var(--blue) 36%, var(--ink))"
          >
            <span>{nameOfLook(look)}</span>
            {ui('summary.dealt', { value: formatNumber(dealt) })}
          </Meter>
        ))}
      </div>
      <Button
        className={styles.report}
        size="small"
        icon={REPLAY_ICONS.report}
        aria-label={replayText('report.open')}
        help={replayText('report.open')}
        onClick={() => openDialog('report')}
      >
        <span>{replayText('report.open')}</span>
      </Button>
    </Panel>
  );
}

function leakLines(leaks: readonly Leak[]): string[] {
  return [...new Set(leaks.map(({ how }) => how))].map((how) => {
    const enemies = leaks.filter((leak) => leak.how === how).map(({ enemy }) => nameOf('enemy', enemy));
    return ui(`summary.leaks.${how}`, { enemies: countedList(enemies) });
  });
}
