import { bossKit, enemyKit } from '../../../sim/blueprint/catalogue.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import type { WaveGroup, WaveView } from '../../../sim/api/expeditionView.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { hoverSubject, select } from '../../store/interaction.ts';
import { useMatch } from '../../store/match.ts';
import { nameOfLook } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Word } from '../../kit/Term.tsx';
import { Price } from '../marks.tsx';
import { FamilyTerm } from './FamilyTerm.tsx';
import styles from './WavePanel.module.css';

/** With more groups than this, each gets one line. */
const ROOMY_GROUPS = 5;

/** Who comes, by which gate and when. Pressing a row opens that enemy's card. */
export function WavePanel({ wave, fighting = false }: { wave: WaveView; fighting?: boolean }) {
  const groups = wave.groups.toSorted((a, b) => a.second - b.second);
  const total = groups.reduce((sum, { count }) => sum + count, wave.boss ? 1 : 0);
  const families = new Set(groups.map(({ enemy }) => shownRuleset().enemies.get(enemy).family));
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
      <div className={styles.list} data-dense={groups.length > ROOMY_GROUPS || undefined}>
        {!fighting && (
          <div className={styles.families}>
            {[...families].map((family) => (
              <FamilyTerm key={family} family={family} />
            ))}
          </div>
        )}
        {wave.boss && <Row look={bossKit(shownRuleset(), wave.boss).look} />}
        {groups.map((group, index) => (
          <Row key={index} look={enemyKit(shownRuleset(), group.enemy).look} group={group} />
        ))}
      </div>
    </Panel>
  );
}

function Row({ look, group }: { look: Look; group?: WaveGroup }) {
  const seat = useMatch((state) => state.watching);
  const subject = { kind: 'penned', seat, enemy: look.id } as const;
  return (
    <button
      type="button"
      className={styles.row}
      onClick={() => {
        hoverSubject(null);
        select(subject);
      }}
      onPointerEnter={() => hoverSubject(subject)}
      onPointerLeave={() => hoverSubject(null)}
    >
      <Portrait look={look} className={styles.portrait} />
      <span className={styles.words}>
        <b>
          {nameOfLook(look)}
          {look.kind !== 'enemy' && (
            <Tag tone="red">{ui(look.kind === 'boss' ? 'glossary.boss.name' : 'glossary.elite.name')}</Tag>
          )}
        </b>
        {group && (
          <span className={styles.when}>
            {ui('wave.when', { gate: group.gate + 1, second: Math.round(group.second) })}
            {group.bounty > 0 && <Price credits={group.bounty} />}
          </span>
        )}
      </span>
      {group && <span className={styles.count}>{ui('wave.count', { count: group.count })}</span>}
    </button>
  );
}
