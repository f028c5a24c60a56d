import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { recruitOf, signingOf } from '../../../sim/blueprint/recruits.ts';
import type { Offer, SeatView } from '../../../sim/api/expeditionView.ts';
import type { Action } from '../../input/actions.ts';
import { liveryColour } from '../../models/liveries.ts';
import { PartPortrait, Portrait } from '../../models/Portrait.tsx';
import { machinesThatTake } from '../../scene/input/refitAim.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { refitText } from '../../text/refit.ts';
import { skirmish } from '../../text/skirmish.ts';
import { ui } from '../../text/ui.ts';
import { BondBadge } from '../bonds/BondBadge.tsx';
import { bondIcon, itemIcon } from '../../kit/gameIcons.ts';
import { Card } from '../../kit/Card.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { KeyCap } from '../../kit/KeyCap.tsx';
import { Tag } from '../../kit/Tag.tsx';
import type { TwoTapProps } from '../../kit/useTwoTap.ts';
import { Cost, TierMark } from '../marks.tsx';
import styles from './OfferCard.module.css';
import { usePreviewOf } from './preview.ts';

interface OfferCardProps extends TwoTapProps {
  offer: Offer;
  seat: SeatView;
  shortcut: Action | undefined;
}

export function OfferCard({ offer, seat, shortcut, ...tap }: OfferCardProps) {
  const preview = usePreviewOf(offer, tap['data-armed'] ?? false);
  const recruit = offer.kind === 'unit' ? recruitOf(shownRuleset(), offer.of) : null;
  const isShort = offer.price > seat.credits;
  return (
    <Card
      className={styles.card}
      accent={
        recruit ? liveryColour(recruit.foundry) : offer.kind === 'part' ? 'var(--amber)' : 'var(--text-faint)'
      }
      shortcut={shortcut}
      data-offer={offer.kind}
      data-card={`${offer.kind}:${offer.of}`}
      data-short={isShort || undefined}
      {...preview}
      {...tap}
    >
      <span className={styles.foot}>
        <b className={styles.name}>{nameOf(offer.kind, offer.of)}</b>
        <Cost credits={offer.price} balance={seat.credits} />
      </span>
      <span className={styles.picture}>
        {recruit ? (
          <Portrait
            look={recruitKit(shownRuleset(), offer.of, 1).look}
            size={128}
            className={styles.portrait}
          />
        ) : offer.kind === 'part' ? (
          <PartPortrait part={offer.of} className={styles.part} />
        ) : (
          <Icon of={itemIcon(offer.of)} className={styles.item} />
        )}
        <span className={styles.kind}>
          {recruit ? <TierMark tier={recruit.tier} /> : <Tag>{kindName(offer)}</Tag>}
        </span>
        {recruit && (
          <span className={styles.briefKind}>
            <TierMark tier={recruit.tier} isBrief />
          </span>
        )}
        {offer.kind === 'part' && <Icon of={ICONS.refit} className={styles.refit} />}
        {shortcut && <KeyCap action={shortcut} />}
        <span className={styles.bonds}>
          {recruit &&
            [recruit.foundry, ...recruit.roles].map((bond) => (
              <span key={bond} data-completes={offer.completes.includes(bond) || undefined}>
                <BondBadge bond={bond} />
                <span className={styles.bondName}>{nameOf('bond', bond)}</span>
              </span>
            ))}
        </span>
      </span>
      <Hint offer={offer} seat={seat} />
    </Card>
  );
}

function kindName({ kind, of }: Offer): string {
  return ui(kind === 'part' ? `partKinds.${shownRuleset().parts.get(of).kind}` : 'glossary.item.name');
}

/** The best reason to take the card, on a tab above it. */
function Hint({ offer, seat }: { offer: Offer; seat: SeatView }) {
  if (offer.kind === 'part') {
    const machines = machinesThatTake(seat, offer.of).length;
    return (
      <Tag tone={machines > 0 ? 'mint' : 'plain'} className={styles.hint}>
        {refitText('shop.fits', { machines })}
      </Tag>
    );
  }
  const [bond] = offer.completes;
  const copies = seat.pieces.filter(
    ({ kind, of, level }) => kind === offer.kind && of === offer.of && level === 1,
  );
  if (offer.merges)
    return (
      <Tag tone="gold" className={styles.hint} data-hint="merge">
        <Icon of={ICONS.rank} />
        {ui('shop.merges')}
      </Tag>
    );
  if (bond)
    return (
      <Tag tone="mint" className={styles.hint} data-hint="bond">
        <Icon of={bondIcon(bond)} />
        {ui('shop.completes')}
      </Tag>
    );
  if (copies.length > 0)
    return <Tag className={styles.hint}>{ui('shop.owned', { count: copies.length })}</Tag>;
  return (
    signingOf(offer.of) && (
      <Tag tone="blue" className={styles.hint}>
        {skirmish('signature.yours')}
      </Tag>
    )
  );
}
