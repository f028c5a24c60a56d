import { useState } from 'react';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { scoreOf, type ScoreLine } from '../../../sim/challenge/score.ts';
import { twistsInForce } from '../../../sim/challenge/setup.ts';
import { toChallengeCode } from '../../../sim/stored/challengeCodes.ts';
import { TwistChips } from '../../hud/twists/Twists.tsx';
import { Button } from '../../kit/Button.tsx';
import { copyText } from '../../kit/clipboard.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { hasPacks, shownRuleset } from '../../shownRuleset.ts';
import { challengeText } from '../../text/challenges.ts';
import { formatChange, formatNumber } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import styles from './ScorePanel.module.css';

/** The run's score, item by item, and the code that challenges a friend to beat it. */
export function ScorePanel({ view }: { view: ExpeditionView }) {
  const { total, lines } = scoreOf(shownRuleset(), view);
  const twists = twistsInForce(shownRuleset(), view);
  return (
    <Panel className={styles.panel} aria-label={challengeText('score.name')}>
      <header>
        <h2>
          {challengeText('score.name')} <b data-testid="score">{formatNumber(total)}</b>
        </h2>
        {view.scoreToBeat !== null && <Verdict total={total} toBeat={view.scoreToBeat} />}
        {twists.length > 0 && <TwistChips twists={twists} />}
        {view.seats.length > 1 && <small>{challengeText('score.team')}</small>}
      </header>
      <dl className={styles.lines}>
        {lines.map((line) => (
          <div key={line.kind}>
            <dt>{labelOf(line)}</dt>
            <dd>{formatChange(line.points)}</dd>
          </div>
        ))}
      </dl>
      {hasPacks() ? (
        <footer>
          <small>{ui('packs.apart')}</small>
        </footer>
      ) : (
        <ChallengeCode code={toChallengeCode(shownRuleset(), view, total)} />
      )}
    </Panel>
  );
}

function labelOf({ kind, count }: ScoreLine): string {
  const isScaling = kind === 'step' || kind === 'twists';
  return challengeText(`score.lines.${kind}`, {
    value: isScaling ? formatChange(count) : formatNumber(count),
  });
}

function Verdict({ total, toBeat }: { total: number; toBeat: number }) {
  const values = { score: formatNumber(toBeat), gap: formatNumber(Math.abs(total - toBeat)) };
  if (total === toBeat) return <Tag tone="blue">{challengeText('score.tied', values)}</Tag>;
  return (
    <Tag tone={total > toBeat ? 'mint' : 'red'}>
      {challengeText(total > toBeat ? 'score.beaten' : 'score.missed', values)}
    </Tag>
  );
}

function ChallengeCode({ code }: { code: string }) {
  const [state, setState] = useState<'copy' | 'copied' | 'copyByHand'>('copy');
  return (
    <footer>
      <small>{challengeText('code.name')}</small>
      <code data-testid="challenge-code">{code}</code>
      <Button
        size="small"
        help={challengeText('code.share')}
        onClick={() => void copyText(code).then((isCopied) => setState(isCopied ? 'copied' : 'copyByHand'))}
      >
        {challengeText(state === 'copied' ? 'code.copied' : 'code.copy')}
      </Button>
      {state === 'copyByHand' && <p role="alert">{challengeText('code.copyByHand')}</p>}
    </footer>
  );
}
