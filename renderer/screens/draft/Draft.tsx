import type { ReactNode } from 'react';
import type { DraftView, ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { act, sends } from '../../hud/act.ts';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { Button } from '../../kit/Button.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { useTwoTap } from '../../kit/useTwoTap.ts';
import { DraftTurns } from '../../hud/team/DraftTurns.tsx';
import { ui } from '../../text/ui.ts';
import { Screen } from '../Screen.tsx';
import { ChoiceCard, ChoiceCards, type ChoiceDetails } from '../../hud/choice/ChoiceCard.tsx';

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
      <ChoiceCards isTall={draft.choices.length <= 3}>
        {draft.choices.map(({ id, takenBy }, index) => {
          const details = detailsOf(id);
          return (
            <ChoiceCard
              key={id}
              details={takenBy === null ? details : { ...details, badge: <Tag>{nameOfSeat(takenBy)}</Tag> }}
              shortcut={CARD_ACTIONS[index]}
              disabled={takenBy !== null}
              isHighlighted={view.deadline !== null && id === draft.highlight && takenBy === null}
              data-choice={id}
              data-card={`${view.phase}:${id}`}
              {...cardProps(id)}
            />
          );
        })}
      </ChoiceCards>
    </Screen>
  );
}
