import { Fragment, type ReactNode } from 'react';
import { bossKit, enemyKit } from '../../../sim/blueprint/catalogue.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import { objectiveOf } from '../../../sim/expedition/objectives.ts';
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import type { WaveGroup } from '../../../sim/api/waveGroup.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { nameOf, nameOfLook, adviceAgainst } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { waveText } from '../../text/wave.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { memoised } from '../../kit/memoised.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Word } from '../../kit/Term.tsx';
import { Price } from '../marks.tsx';
import { seatColour } from '../team/members.ts';
import { LateGateNote } from '../twists/LateGate.tsx';
import { EnemyButton } from './EnemyButton.tsx';
import { useIsHeldBack } from '../tutorial/heldBack.ts';
import { FamilyAnswers } from './FamilyAnswers.tsx';
import { familiesIn } from './matchup.ts';
import { ObjectiveNote } from './ObjectiveNote.tsx';
import { SalvageButton } from './SalvageButton.tsx';
import { Stakes } from './Stakes.tsx';
import styles from './WavePanel.module.css';

/** With more groups than this, or under a warden or an objective, each gets one line. */
const ROOMY_GROUPS = 3;

interface WavePanelProps {
  view: ExpeditionView;
  seat: SeatView;
  fighting?: boolean;
  /** A button beside the heading. */
  action?: ReactNode;
}

/** Who comes, by which gate and when, after the round's warden or objective; and what they carry. */
export function WavePanel({ view, seat, fighting = false, action }: WavePanelProps) {
  const { wave, heavyLeak } = seat;
  const showsAnswers = !useIsHeldBack('answers') && !fighting;
  const objective = objectiveOf(shownRuleset(), view);
  const wardens = wave.groups.filter(({ role }) => role === 'warden');
  const others = wave.groups.filter(({ role }) => role !== 'warden').toSorted((a, b) => a.second - b.second);
  const total = wave.groups.reduce((sum, { count }) => sum + count, wave.boss ? 1 : 0);
  const isCrowded = wave.groups.length > ROOMY_GROUPS || objective !== null || wardens.length > 0;
  // Before the battle, a lure's part is shown with the lure.
  const carriers = wave.groups.filter(({ role }) => fighting || role !== 'lure' || seat.seat !== view.you);
  const rowOf = (group: WaveGroup) => (
    <Row
      look={enemyKit(shownRuleset(), group.enemy).look}
      group={group}
      giver={group.from === undefined ? undefined : view.seats[group.from]}
    />
  );
  return (
    <Panel
      className={styles.panel}
      heading={ui(fighting ? 'wave.current' : 'wave.next')}
      aside={
        <>
          <Word word="enemy" values={shownRuleset().battle.leaks} side="left" className={styles.total}>
            <Icon of={ICONS.rust} />
            {ui('wave.total', { count: total })}
          </Word>
          {action}
        </>
      }
    >
      <div className={styles.list} data-dense={isCrowded || undefined}>
        {objective && <ObjectiveNote objective={objective} wave={wave} fighting={fighting} />}
        {wave.lateGate && <LateGateNote lateGate={wave.lateGate} />}
        {wardens.map((warden) => (
          <div key={warden.enemy} className={styles.warden} data-control="warden">
            {rowOf(warden)}
            {!fighting && <p>{adviceAgainst(warden.enemy)}</p>}
            <Stakes word="warden" life={heavyLeak}>
              {actsText('stakes.prize')}
            </Stakes>
          </div>
        ))}
        {showsAnswers && (
          <div className={styles.families}>
            {[...familiesIn(wave)].map(([family, enemies]) => (
              <FamilyAnswers key={family} family={family} enemies={enemies} seat={seat} isBrief={isCrowded} />
            ))}
          </div>
        )}
        {wave.boss && <Row look={bossKit(shownRuleset(), wave.boss).look} />}
        {others.map((group, index) => (
          <Fragment key={index}>{rowOf(group)}</Fragment>
        ))}
      </div>
      {carriers.map(
        ({ salvage, enemy }, index) =>
          salvage && (
            <SalvageButton
              key={index}
              part={salvage}
              note={waveText('salvage.from', { enemy: nameOf('enemy', enemy) })}
              help={waveText('salvage.help')}
            />
          ),
      )}
    </Panel>
  );
}

const Row = memoised(function Row({
  look,
  group,
  giver,
}: {
  look: Look;
  group?: WaveGroup;
  giver?: SeatView | undefined;
}) {
  // A thief sets out from the beacon.
  const hasGate = group?.role !== 'thief';
  const second = Math.round(group?.second ?? 0);
  return (
    <EnemyButton look={look}>
      <span className={styles.words}>
        <b>
          {nameOfLook(look)}
          <KindTag kind={look.kind} role={group?.role} />
          {group?.salvage && (
            <span role="img" className={styles.carrier} aria-label={waveText('salvage.carried')}>
              <Icon of={ICONS.salvage} />
            </span>
          )}
          {giver && (
            <Tag className={styles.giver} style={{ background: seatColour(giver.seat) }}>
              {waveText('takenFrom', { name: giver.name })}
            </Tag>
          )}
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
});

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
