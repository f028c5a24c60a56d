import { useMemo } from 'react';
import { gainsOf, type Gain } from '../../../sim/record/gains.ts';
import { Button } from '../../kit/Button.tsx';
import { openDialog } from '../../kit/dialogs.ts';
import { ICONS } from '../../kit/icons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { Term } from '../../kit/Term.tsx';
import { useRecord } from '../../record/record.ts';
import { featHelp, featName, rewardText } from '../../record/words.ts';
import { hasPacks, ownRuleset } from '../../shownRuleset.ts';
import { nameOrId } from '../../text/describe/index.ts';
import { recordText } from '../../text/record.ts';
import { NextGoal } from './NextGoal.tsx';
import styles from './RunGains.module.css';
import { useRoomRun } from './useRoomRun.ts';

/** The rest are counted, and named in a tip. */
const MOST_SHOWN = 5;

/** What the room's finished run has added to this player's record, and what to try next. */
export function RunGains() {
  const { record, standing } = useRecord();
  const run = useRoomRun();
  const gains = useMemo(() => (run ? gainsOf(ownRuleset(), record, run) : []), [record, run]);
  const others = gains.slice(MOST_SHOWN);
  return (
    <div className={styles.band}>
      <section className={styles.gains} aria-label={recordText('gains.title')}>
        <Button icon={ICONS.title} onClick={() => openDialog('record')}>
          {recordText('gains.open')}
        </Button>
        <div>
          {run && standing && (
            <Tag>
              {run.packs
                ? recordText('scores.packs')
                : recordText('gains.run', { number: standing.runs.length })}
            </Tag>
          )}
          {gains.slice(0, MOST_SHOWN).map((gain) => (
            <GainTag key={textOf(gain)} gain={gain} />
          ))}
          {others.length > 0 && (
            <Term
              tip={others.map((gain) => (
                <p key={textOf(gain)}>{textOf(gain)}</p>
              ))}
            >
              <Tag>{recordText('gains.others', { count: others.length })}</Tag>
            </Term>
          )}
        </div>
      </section>
      {standing && !hasPacks() && <NextGoal standing={standing} />}
    </div>
  );
}

function GainTag({ gain }: { gain: Gain }) {
  if (gain.kind !== 'feat') return <Tag tone={TONES[gain.kind] ?? 'plain'}>{textOf(gain)}</Tag>;
  return (
    <Term tip={featHelp(ownRuleset().feats.get(gain.id))}>
      <Tag tone="mint">{textOf(gain)}</Tag>
    </Term>
  );
}

const TONES: Partial<Record<Gain['kind'], 'gold' | 'blue'>> = {
  bestScore: 'gold',
  bestDaily: 'gold',
  stepOpened: 'blue',
};

function textOf(gain: Gain): string {
  switch (gain.kind) {
    case 'bestScore':
    case 'bestDaily':
      return recordText(`gains.${gain.kind}`);
    case 'stepOpened':
      return recordText('gains.stepOpened', { step: gain.step });
    case 'feat': {
      const feat = ownRuleset().feats.get(gain.id);
      return recordText('gains.feat', { name: featName(feat), reward: rewardText(feat) });
    }
    case 'boss':
    case 'warden':
      return recordText('gains.beaten', { name: nameOrId(gain.kind === 'boss' ? 'boss' : 'enemy', gain.id) });
    case 'doctrine':
    case 'foundry': {
      const name = nameOrId(gain.kind === 'doctrine' ? 'doctrine' : 'bond', gain.id);
      return recordText('gains.climbed', { name, step: gain.step });
    }
  }
}
