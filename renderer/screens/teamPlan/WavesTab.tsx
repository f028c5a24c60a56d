import { Fragment } from 'react';
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { sends } from '../../hud/act.ts';
import { RuleText } from '../../hud/RuleText.tsx';
import { seatColour } from '../../hud/team/members.ts';
import { WantedMark } from '../../hud/team/Wanted.tsx';
import { WishButton } from '../../hud/team/WishButton.tsx';
import { nameOfGroup } from '../../hud/team/words.ts';
import { Button } from '../../kit/Button.tsx';
import { familyIcon, itemIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { describePart, nameOf, nameOfLook, paragraph } from '../../text/describe/index.ts';
import { formatList } from '../../text/numbers.ts';
import { teamText } from '../../text/teamwork.ts';
import { ui } from '../../text/ui.ts';
import { SeatColumns } from './SeatColumns.tsx';
import styles from './TeamPlan.module.css';
import { TradeControls } from './TradeControls.tsx';
import { answersOf, sectionsOf, waveRowsOf, type WaveRow } from './waveRows.ts';
import { initialsOf } from './initials.ts';

export function WavesTab({ view }: { view: ExpeditionView }) {
  const rules = shownRuleset().expedition.teamwork.trades ? (['once', 'salvage', 'ready'] as const) : [];
  return (
    <>
      <p className={styles.rule}>
        {paragraph(rules.map((rule) => teamText(`rules.${rule}`)))}{' '}
        <span className={styles.legend}>{teamText('rules.answers')}</span>
      </p>
      <SeatColumns view={view}>
        {(seat) =>
          sectionsOf(view.seats, waveRowsOf(view, seat)).map(({ key, enemy, rows }) => (
            <Fragment key={key}>
              <Question view={view} enemy={enemy} />
              {rows.map((row) => (
                <Group key={row.index ?? 'given'} view={view} seat={seat} row={row} />
              ))}
            </Fragment>
          ))
        }
      </SeatColumns>
    </>
  );
}

/** What the groups below it ask of a board, and how each player's answers. */
function Question({ view, enemy }: { view: ExpeditionView; enemy: string }) {
  const { family } = shownRuleset().enemies.get(enemy);
  const { question } = shownRuleset().families.get(family);
  const name = ui(`questions.${question}.name`);
  const tip = <Tip title={ui(`questions.${question}.ask`)}>{ui(`questions.${question}.answer`)}</Tip>;
  return (
    <li className={styles.facts}>
      <Term tip={tip} className={styles.question}>
        <Icon of={familyIcon(family)} />
        {name}
      </Term>
      <span className={styles.team}>
        {view.seats
          .filter(({ closed }) => !closed)
          .map((seat) => (
            <Answers key={seat.seat} seat={seat} mark={initialsOf(seat.name, view.seats)} enemy={enemy} />
          ))}
      </span>
    </li>
  );
}

function Group({ view, seat, row }: { view: ExpeditionView; seat: SeatView; row: WaveRow }) {
  const { index, group, trade, canOffer } = row;
  const { look } = enemyKit(shownRuleset(), group.enemy);
  const kind = group.role
    ? actsText(`words.${group.role}.name`)
    : look.kind === 'elite' && ui('glossary.elite.name');
  return (
    <li
      className={styles.row}
      data-trade={trade && (trade.to === null ? 'offer' : 'made')}
      data-given={index === null || undefined}
    >
      <div className={styles.head}>
        <Portrait look={look} size={32} className={styles.enemy} />
        <b>
          {nameOfGroup(group)} {kind && <Tag tone="red">{kind}</Tag>}
        </b>
        {canOffer && index !== null && (
          <Button size="small" onClick={sends({ type: 'offerGroup', group: index })}>
            {teamText('trade.offer')}
          </Button>
        )}
      </div>
      {group.salvage && <Salvage part={group.salvage} isOwn={seat.seat === view.you} />}
      {trade && <TradeControls view={view} seat={seat.seat} trade={trade} />}
    </li>
  );
}

function Answers({ seat, mark, enemy }: { seat: SeatView; mark: string; enemy: string }) {
  const machines = answersOf(seat, enemy);
  const label = teamText(machines ? 'answers.label' : 'answers.harmless', {
    name: seat.name,
    size: machines?.length ?? 0,
  });
  const names = formatList((machines ?? []).map(({ look }) => nameOfLook(look)));
  const tip = (
    <Tip title={label}>
      {machines && teamText(machines.length > 0 ? 'answers.some' : 'answers.none', { machines: names })}
    </Tip>
  );
  return (
    <Term
      tip={tip}
      className={styles.answers}
      style={{ '--accent': seatColour(seat.seat) }}
      aria-label={label}
      data-some={Boolean(machines?.length) || undefined}
    >
      <bdi>{mark}</bdi>
      <b>{machines?.length ?? '✕'}</b>
    </Term>
  );
}

function Salvage({ part, isOwn }: { part: string; isOwn: boolean }) {
  const ware = { kind: 'part', of: part } as const;
  const name = nameOf('part', part);
  const tip = (
    <Tip title={name}>
      <RuleText lines={describePart(part, 1)} />
    </Tip>
  );
  return (
    <div className={styles.salvage}>
      <Term tip={tip}>
        <Icon of={itemIcon(part)} />
        {teamText('salvage', { part: name })}
      </Term>
      {isOwn ? <WantedMark ware={ware} /> : <WishButton ware={ware} label="none" />}
    </div>
  );
}
