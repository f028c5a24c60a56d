import { Fragment } from 'react';
import type { Objective } from '../../../content/schema/rust.ts';
import { bossKit, enemyKit } from '../../../sim/blueprint/catalogue.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import type { SeatView } from '../../../sim/api/expeditionView.ts';
import type { WaveGroup } from '../../../sim/api/waveGroup.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { nameOfLook, wardenAdvice } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Word } from '../../kit/Term.tsx';
import { Price } from '../marks.tsx';
import { EnemyButton } from './EnemyButton.tsx';
import { FamilyTerm } from './FamilyTerm.tsx';
import { ObjectiveNote } from './ObjectiveNote.tsx';
import { Stakes } from './Stakes.tsx';
import styles from './WavePanel.module.css';

/** With more groups than this, each gets one line. */
const ROOMY_GROUPS = 5;

interface WavePanelProps {
  seat: SeatView;
  objective: Objective | null;
  fighting?: boolean;
}

/** Who comes, by which gate and when, after the round's warden or objective. */
export function WavePanel({ seat: { wave, heavyLeak }, objective, fighting = false }: WavePanelProps) {
  const wardens = wave.groups.filter(({ role }) => role === 'warden');
  const others = wave.groups.filter(({ role }) => role !== 'warden').toSorted((a, b) => a.second - b.second);
  const total = wave.groups.reduce((sum, { count }) => sum + count, wave.boss ? 1 : 0);
  const families = new Set(
    others
      .filter(({ role }) => role !== 'nest' && role !== 'thief')
      .map(({ enemy }) => shownRuleset().enemies.get(enemy).family),
  );
  const rowOf = (group: WaveGroup) => <Row look={enemyKit(shownRuleset(), group.enemy).look} group={group} />;
  return (
    <Panel
      className={styles.panel}
      heading={ui(fighting ? 'wave.current' : 'wave.next')}
      aside={
        <Word word="enemy" values={shownRuleset().battle.leaks} side="left" className={styles.total}>
          <Icon of={ICONS.rust} />
          {ui('wave.total', { count: total })}
        </Word>
      }
    >
      <div className={styles.list} data-dense={wave.groups.length > ROOMY_GROUPS || undefined}>
        {objective && <ObjectiveNote objective={objective} wave={wave} fighting={fighting} />}
        {wardens.map((warden) => (
          <div key={warden.enemy} className={styles.warden} data-control="warden">
            {rowOf(warden)}
            {!fighting && <p>{wardenAdvice(warden.enemy)}</p>}
            <Stakes word="warden" life={heavyLeak}>
              {actsText('stakes.prize')}
            </Stakes>
          </div>
        ))}
        {!fighting && (
          <div className={styles.families}>
            {[...families].map((family) => (
              <FamilyTerm key={family} family={family} />
            ))}
          </div>
        )}
        {wave.boss && <Row look={bossKit(shownRuleset(), wave.boss).look} />}
        {others.map((group, index) => (
          <Fragment key={index}>{rowOf(group)}</Fragment>
        ))}
      </div>
    </Panel>
  );
}

function Row({ look, group }: { look: Look; group?: WaveGroup }) {
  // A thief sets out from the beacon.
  const hasGate = group?.role !== 'thief';
  const second = Math.round(group?.second ?? 0);
  return (
    <EnemyButton look={look}>
      <span className={styles.words}>
        <b>
          {nameOfLook(look)}
          <KindTag kind={look.kind} role={group?.role} />
        </b>
        {group && group.role !== 'nest' && (
          <span className={styles.when}>
            {hasGate
              ? ui('wave.when', { gate: group.gate + 1, second })
              : ui('units.seconds', { value: second })}
            {group.bounty > 0 && <Price credits={group.bounty} />}
          </span>
        )}
      </span>
      {group && <span className={styles.count}>{ui('wave.count', { count: group.count })}</span>}
    </EnemyButton>
  );
}

function KindTag({ kind, role }: Pick<Look, 'kind' | 'role'>) {
  if (role === 'warden') return <Tag tone="red">{actsText('words.warden.name')}</Tag>;
  if (role === 'lure') return <Tag tone="red">{actsText('lure.taken')}</Tag>;
  if (role) return <Tag tone="blue">{actsText(`words.${role === 'looter' ? role : 'objective'}.name`)}</Tag>;
  return (
    kind !== 'enemy' && (
      <Tag tone="red">{ui(kind === 'boss' ? 'glossary.boss.name' : 'glossary.elite.name')}</Tag>
    )
  );
}
