import type { ReactNode } from 'react';
import type { IconType } from 'react-icons';
import type { DraftView, ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { act, sends } from '../../hud/act.ts';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { KeyCap } from '../../kit/KeyCap.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { useTwoTap } from '../../kit/useTwoTap.ts';
import { RuleText } from '../../hud/RuleText.tsx';
import { DraftTurns } from '../../hud/team/DraftTurns.tsx';
import { ui } from '../../text/ui.ts';
import { Screen } from '../Screen.tsx';
import styles from './Draft.module.css';

export interface ChoiceDetails {
  name: string;
  icon: IconType;
  accent: string;
  badge: ReactNode;
  lines: string[];
  flavour?: string;
}

export interface DraftProps {
  view: ExpeditionView;
  draft: DraftView;
}

interface DraftScreenProps extends DraftProps {
  title: string;
  lead: string;
  detailsOf: (choice: string) => ChoiceDetails;
  corner?: ReactNode;
  /** Beside Confirm. */
  buttons?: ReactNode;
  className?: string;
}

/** Cards to pick one from, in turn and with two taps. */
export function Draft({ view, draft, detailsOf, lead, buttons, ...screen }: DraftScreenProps) {
  const [picker] = draft.order;
  const isMyTurn = picker === view.you;
  const open = draft.choices.filter(({ takenBy }) => takenBy === null);
  const { armed, cardProps, confirmProps } = useTwoTap({
    cards: Object.fromEntries(
      open.map(({ id }) => [id, (pressed: Element) => act({ type: 'pick', choice: id }, pressed)]),
    ),
    turn: picker,
  });
  const nameOfSeat = (seat: number | undefined) => view.seats.find((each) => each.seat === seat)?.name ?? '';
  const footer = (
    <>
      <DraftTurns view={view} draft={draft} armed={armed} nameOfChoice={(id) => detailsOf(id).name} />
      {buttons}
      {isMyTurn && draft.canSkip && <Button onClick={sends({ type: 'skipTurn' })}>{ui('draft.skip')}</Button>}
      <Button tone="gold" size="large" shortcut="proceed" {...confirmProps}>
        {ui('common.confirm')}
      </Button>
    </>
  );
  return (
    <Screen
      lead={isMyTurn ? lead : ui('draft.othersTurn', { name: nameOfSeat(picker) })}
      footer={footer}
      {...screen}
    >
      <div className={styles.cards} data-tall={draft.choices.length <= 3 || undefined}>
        {draft.choices.map(({ id, takenBy }, index) => {
          const { name, icon, accent, badge, lines, flavour } = detailsOf(id);
          const shortcut = CARD_ACTIONS[index];
          const isHighlighted = view.deadline !== null && id === draft.highlight && takenBy === null;
          return (
            <Card
              key={id}
              className={styles.card}
              accent={accent}
              shortcut={shortcut}
              disabled={takenBy !== null}
              data-choice={id}
              data-highlighted={isHighlighted || undefined}
              data-card={`${view.phase}:${id}`}
              {...cardProps(id)}
            >
              <span className={styles.emblem}>
                <Icon of={icon} />
                {shortcut && <KeyCap action={shortcut} />}
                {isHighlighted && <Icon of={ICONS.time} className={styles.clock} />}
              </span>
              <span className={styles.words}>
                <span className={styles.head}>
                  <b>{name}</b>
                  {takenBy === null ? badge : <Tag>{nameOfSeat(takenBy)}</Tag>}
                </span>
                <RuleText lines={lines} />
                {flavour && <i className={styles.flavour}>{flavour}</i>}
              </span>
            </Card>
          );
        })}
      </div>
    </Screen>
  );
}
