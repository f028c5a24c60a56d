import { useState } from 'react';
import { at } from '../../../../sim/lookup.ts';
import type { StoredDesign } from '../../../../sim/stored/library.ts';
import { LIMITS } from '../../../../sim/validation/limits.ts';
import {
  lendersFor,
  objectionToDesign,
  objectionToSignature,
  ratingOf,
  tierOf,
  type Signature,
} from '../../../../sim/workshop/signature.ts';
import { BondBadge } from '../../../hud/bonds/BondBadge.tsx';
import { Button } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { Field } from '../../../kit/Field.tsx';
import { Segmented } from '../../../kit/Segmented.tsx';
import { Select } from '../../../kit/Select.tsx';
import { Tag } from '../../../kit/Tag.tsx';
import { TierMark } from '../../../hud/marks.tsx';
import { refusalText, showHint } from '../../../kit/notices.ts';
import { RuleText } from '../../../hud/RuleText.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { putDesign, useLibrary } from '../../../net/library.ts';
import { describeTrait, nameOf, traitName } from '../../../text/describe/index.ts';
import { formatNumber } from '../../../text/numbers.ts';
import { skirmish } from '../../../text/skirmish.ts';
import { ui } from '../../../text/ui.ts';
import { nameOfDesign, workshop } from '../../../text/workshop.ts';
import { DesignCard } from '../DesignCard.tsx';
import { WORKSHOP_ICONS } from '../icons.ts';
import { CardGrid } from '../PictureCard.tsx';
import { openWorkshop } from '../store.ts';
import { isUnfitSignature, useSigned } from './playerSignatures.ts';
import styles from './Signature.module.css';

/** `first` is the id of the design to open on. */
export function SignatureDialog({ first, onClose }: { first?: string; onClose: () => void }) {
  const designs = useLibrary((library) => library.designs);
  const [shownId, setShownId] = useState(first ?? designs.find(({ signature }) => signature)?.id);
  const shown = designs.find(({ id }) => id === shownId) ?? designs[0];
  return (
    <Dialog title={skirmish('signature.title')} className={shown && styles.dialog} onClose={onClose}>
      <p className={styles.note}>{skirmish('signature.note', { limit: LIMITS.signatures })}</p>
      {shown ? (
        <div className={styles.columns}>
          <CardGrid>
            {designs.map(({ id, design, signature }) => (
              <DesignCard
                key={id}
                design={design}
                aria-pressed={id === shown.id}
                onClick={() => setShownId(id)}
                {...(signature && { badge: <Badge isUnfit={isUnfitSignature({ design, signature })} /> })}
              />
            ))}
          </CardGrid>
          <Signing entry={shown} />
        </div>
      ) : (
        <Empty icon={WORKSHOP_ICONS.workshop} text={skirmish('signature.noDesigns')}>
          <Button tone="gold" onClick={() => openWorkshop()}>
            {workshop('title')}
          </Button>
        </Empty>
      )}
    </Dialog>
  );
}

function Badge({ isUnfit }: { isUnfit: boolean }) {
  return (
    <Tag tone={isUnfit ? 'red' : 'mint'}>
      {skirmish(isUnfit ? 'signature.staysHome' : 'signature.brought')}
    </Tag>
  );
}

/** It starts as a kinsman of the foundry whose paint it wears. */
function firstSignature({ design }: StoredDesign, tier: number): Signature {
  const lenders = lendersFor(shownRuleset(), tier);
  const { id, foundry, roles } = lenders.find((unit) => unit.foundry === design.paint) ?? at(lenders, 0);
  return { foundry, role: at(roles, 0), trait: id };
}

function Signing({ entry }: { entry: StoredDesign }) {
  const { id, design, signature } = entry;
  const isFull = useSigned().length >= LIMITS.signatures;
  const unfit = objectionToDesign(shownRuleset(), design);
  const tier = unfit ? null : tierOf(shownRuleset(), design);
  const objection = signature ? objectionToSignature(shownRuleset(), { design, signature }) : unfit;
  const sign = (signed?: Signature) => void putDesign(id, { design, signature: signed });

  function bring(isBrought: boolean): void {
    if (!isBrought) sign();
    else if (isFull) showHint(skirmish('signature.full', { limit: LIMITS.signatures }));
    else if (tier !== null) sign(firstSignature(entry, tier));
  }

  return (
    <div className={styles.form}>
      <h3>
        <bdi>{nameOfDesign(design)}</bdi>
        {tier !== null && <TierMark tier={tier} />}
      </h3>
      {tier !== null && (
        <p className={styles.note}>
          {skirmish('signature.earns', {
            cost: formatNumber(ratingOf(shownRuleset(), design)),
            cap: formatNumber(at(shownRuleset().expedition.signatures.ratings, tier - 1)),
          })}
        </p>
      )}
      {objection && <p className={styles.objection}>{refusalText(objection)}</p>}
      {(tier !== null || signature) && (
        <Field label={skirmish('signature.bring')}>
          <Segmented
            label={skirmish('signature.bring')}
            options={[false, true]}
            value={signature !== undefined}
            nameOf={(isOn) => ui(isOn ? 'common.on' : 'common.off')}
            onChange={bring}
          />
        </Field>
      )}
      {signature && tier !== null && (
        <>
          <BondField kind="foundry" signature={signature} onChange={sign} />
          <BondField kind="role" signature={signature} onChange={sign} />
          <TraitField tier={tier} signature={signature} onChange={sign} />
        </>
      )}
    </div>
  );
}

interface SignatureFieldProps {
  signature: Signature;
  onChange: (signature: Signature) => void;
}

function BondField({ kind, signature, onChange }: SignatureFieldProps & { kind: 'foundry' | 'role' }) {
  return (
    <Field label={skirmish(`signature.${kind}`)}>
      <span className={styles.choices}>
        {shownRuleset()
          .bonds.all.filter((bond) => bond.kind === kind)
          .map(({ id }) => (
            <Button
              key={id}
              size="small"
              aria-pressed={signature[kind] === id}
              onClick={() => onChange({ ...signature, [kind]: id })}
            >
              <BondBadge bond={id} />
              {nameOf('bond', id)}
            </Button>
          ))}
      </span>
    </Field>
  );
}

function TraitField({ tier, signature, onChange }: SignatureFieldProps & { tier: number }) {
  const lenders = lendersFor(shownRuleset(), tier);
  const isLent = lenders.some(({ id }) => id === signature.trait);
  const traits = [...(isLent ? [] : [null]), ...lenders];
  return (
    <Field label={skirmish('signature.trait')}>
      <div className={styles.form}>
        <Select
          label={skirmish('signature.trait')}
          options={traits.map((unit) =>
            unit
              ? skirmish('signature.traitOf', {
                  trait: traitName(unit.id),
                  unit: nameOf('unit', unit.id),
                  tier: unit.tier,
                })
              : skirmish('signature.none'),
          )}
          chosen={isLent ? lenders.findIndex(({ id }) => id === signature.trait) : 0}
          onChange={(index) => onChange({ ...signature, trait: traits[index]?.id ?? signature.trait })}
        />
        {isLent && <RuleText lines={describeTrait(signature.trait, 1)} />}
      </div>
    </Field>
  );
}
