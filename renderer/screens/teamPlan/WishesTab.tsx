import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import type { Wish } from '../../../sim/api/teamwork.ts';
import { sameWare, type Ware } from '../../../sim/api/ware.ts';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { sends } from '../../hud/act.ts';
import { BuyForButton, SendButton } from '../../hud/team/Wanted.tsx';
import { WishButton } from '../../hud/team/WishButton.tsx';
import { Button } from '../../kit/Button.tsx';
import { itemIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { teamText } from '../../text/teamwork.ts';
import { Declines, SeatColumns } from './SeatColumns.tsx';
import styles from './TeamPlan.module.css';

interface WishesProps {
  view: ExpeditionView;
  own: SeatView;
}

/** The ideas come before the wishes, so that a new wish moves no button from under the pointer. */
export function WishesTab({ view, own }: WishesProps) {
  return (
    <>
      <p className={styles.rule}>
        {teamText('wish.rule', { limit: shownRuleset().expedition.teamwork.wishes })}
      </p>
      <section className={styles.choices} aria-label={teamText('wish.ideas')}>
        <h3>{teamText('wish.ideas')}</h3>
        {ideasOf(view, own).map((ware) => (
          <WishButton key={`${ware.kind} ${ware.of}`} ware={ware} label="name" />
        ))}
      </section>
      <SeatColumns view={view}>
        {(seat) =>
          seat.wishes.length === 0 ? (
            <li className={styles.note}>{teamText('wish.none')}</li>
          ) : (
            seat.wishes.map((wish) => (
              <WishRow key={`${wish.kind} ${wish.of}`} view={view} own={own} wisher={seat} wish={wish} />
            ))
          )
        }
      </SeatColumns>
    </>
  );
}

/** Another copy of what the player has or is offered, and what teammates are about to salvage. */
function ideasOf(view: ExpeditionView, own: SeatView): Ware[] {
  const groups = view.seats.flatMap((seat) => (seat === own || seat.closed ? [] : seat.wave.groups));
  const wares = [
    ...own.pieces.filter((piece) => piece.kind !== 'summon'),
    ...(view.own?.offers ?? []).filter((offer) => offer !== null),
    ...groups.flatMap(({ salvage }) => (salvage ? [{ kind: 'part', of: salvage } as const] : [])),
  ];
  return wares.filter((ware, index) => wares.findIndex((each) => sameWare(each, ware)) === index);
}

function WishRow({ view, own, wisher, wish }: WishesProps & { wisher: SeatView; wish: Wish }) {
  const { kind, of, declines } = wish;
  return (
    <li className={styles.row}>
      <div className={styles.head}>
        {kind === 'unit' ? (
          <Portrait look={recruitKit(shownRuleset(), of, 1).look} size={32} />
        ) : (
          <Icon of={itemIcon(of)} />
        )}
        <b>{nameOf(kind, of)}</b>
        {wisher === own ? (
          <Button size="small" onClick={sends({ type: 'wish', ware: { kind, of }, wanted: false })}>
            {teamText('wish.clear')}
          </Button>
        ) : (
          declines.every(({ seat }) => seat !== own.seat) && (
            <Button
              size="small"
              onClick={sends({ type: 'decline', seat: wisher.seat, wish: { kind, of }, reason: 'no' })}
            >
              {teamText('trade.decline')}
            </Button>
          )
        )}
      </div>
      {wisher !== own && <Grant view={view} own={own} wisher={wisher} ware={wish} />}
      <Declines view={view} declines={declines} />
    </li>
  );
}

/** Only a spare of the first rank is sent from here, where the player cannot see which copy goes. */
function Grant({ view, own, wisher, ware }: WishesProps & { wisher: SeatView; ware: Ware }) {
  const spare =
    ware.kind === 'part'
      ? own.rack.find(({ of }) => of === ware.of)
      : own.pieces.find(
          ({ kind, of, level, place }) =>
            kind === ware.kind && of === ware.of && level === 1 && place.on !== 'board',
        );
  const offers = view.own?.offers ?? [];
  const slot = offers.findIndex((each) => each && sameWare(each, ware));
  const offer = offers[slot];
  if (!spare && !offer) return null;
  return (
    <div className={styles.controls}>
      {spare && <SendButton id={spare.id} to={wisher} />}
      {offer && <BuyForButton offer={offer} slot={slot} to={wisher} />}
    </div>
  );
}
