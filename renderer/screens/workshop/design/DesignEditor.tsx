import { useState, type ReactNode } from 'react';
import type { Blueprint, Fitting, Part } from '../../../../content/schema/parts.ts';
import { faultsOfDesign, type Design } from '../../../../sim/workshop/design.ts';
import { pointAbove } from '../../../hud/act.ts';
import { Button } from '../../../kit/Button.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { showHint } from '../../../kit/notices.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { faultText, nameOfDesign, workshop } from '../../../text/workshop.ts';
import { Faults } from '../Faults.tsx';
import { WORKSHOP_ICONS } from '../icons.ts';
import { NameInput, WorkshopLayout, UndoButtons } from '../WorkshopLayout.tsx';
import { lookOfDesign } from '../Pictures.tsx';
import { RangeDialog } from '../range/RangeDialog.tsx';
import { useHistory } from '../useHistory.ts';
import { Catalogue, type Offer } from './Catalogue.tsx';
import styles from './DesignEditor.module.css';
import { Paints } from './Paints.tsx';
import { PartCaption } from './PartCaption.tsx';
import { Readout } from './Readout.tsx';
import { SlotList } from './SlotList.tsx';
import { fittingFor, slotFor, withFitting } from './slots.ts';
import { Turntable } from './Turntable.tsx';

interface DesignEditorProps {
  design: Design;
  onChange: (design: Design) => void;
  onBack: () => void;
  /** For the bar, before the test range. */
  actions: ReactNode;
}

/** The catalogue's page, and the slot that was picked on it. */
interface Focus {
  kind: Part['kind'];
  index: number | null;
}

export function DesignEditor({ design, onChange, onBack, actions }: DesignEditorProps) {
  const { change, ...undoing } = useHistory(design, onChange);
  const [focus, setFocus] = useState<Focus>({ kind: 'weapon', index: null });
  const [offer, setOffer] = useState<Offer | null>(null);
  const [isTesting, setTesting] = useState(false);
  const [lastTested, setLastTested] = useState<Design | null>(null);
  const [lastFitted, setLastFitted] = useState<Fitting | null>(null);
  const { blueprint } = design;
  const target = slotFor(blueprint, focus.kind, focus.index);

  const attempt = ({ part, index }: Offer) => {
    const slot = slotFor(blueprint, focus.kind, index ?? focus.index);
    const fitting = fittingFor(blueprint, slot, part);
    return { slot, fitting, design: slot && { ...design, blueprint: withFitting(blueprint, slot, fitting) } };
  };
  const fit = (offered: Offer, card: Element) => {
    const { slot, fitting, design: fitted } = attempt(offered);
    setOffer(null);
    if (!slot || !fitted)
      return showHint(
        workshop('faults.noSlot', { kind: workshop(`kinds.${focus.kind}.word`) }),
        pointAbove(card),
      );
    change(fitted);
    // An empty slot of the same kind is next. With none left, trying other parts replaces this one.
    const hasRoom = slotFor(fitted.blueprint, slot.kind, null)?.fitting === null;
    setFocus({ kind: slot.kind, index: hasRoom && !slot.fitting ? null : slot.index });
    setLastFitted(fitting);
  };
  const look = (next: Focus) => {
    setFocus(next);
    setOffer(null);
    setLastFitted(null);
  };
  const rebuild = (rebuilt: Blueprint) => {
    change({ ...design, blueprint: rebuilt });
    setLastFitted(null);
  };

  const tried = offer && attempt(offer);
  const shown = tried?.design ?? design;
  const faults = faultsOfDesign(shownRuleset(), design);
  const test = ({ currentTarget }: { currentTarget: Element }) =>
    faults[0] ? showHint(faultText(faults[0]), pointAbove(currentTarget)) : setTesting(true);

  return (
    <WorkshopLayout
      className={styles.editor}
      onBack={onBack}
      heading={
        <>
          <NameInput
            name={design.name}
            placeholder={workshop('design.namePlaceholder', { name: nameOfDesign(design) })}
            onChange={(name) => change({ ...design, name }, 'name')}
          />
          <Paints paint={design.paint} onChange={(paint) => change({ ...design, paint })} />
        </>
      }
      actions={
        <>
          <UndoButtons {...undoing} />
          {actions}
          <Button tone="gold" icon={WORKSHOP_ICONS.range} muted={faults.length > 0} onClick={test}>
            {workshop('range.title')}
          </Button>
        </>
      }
    >
      <Catalogue
        design={design}
        kind={focus.kind}
        outcomeOf={(part) => attempt({ part, index: null }).design}
        onKind={(kind) => look({ kind, index: null })}
        onOffer={setOffer}
        onFit={fit}
      />
      <SlotList
        design={design}
        preview={shown}
        target={tried?.slot ?? target}
        onPick={look}
        onChange={rebuild}
      />
      <div className={styles.bay} data-drop="machine">
        <Turntable look={lookOfDesign(shown)} isStill={isTesting} />
        <Faults lines={faultsOfDesign(shownRuleset(), shown).map((fault) => faultText(fault))} />
        <PartCaption fitting={tried?.fitting ?? target?.fitting ?? lastFitted} kind={focus.kind} />
      </div>
      <Panel className={styles.readout} aria-label={workshop('readout.label')}>
        <Readout design={shown} before={tried?.design ? design : undefined} />
      </Panel>
      {isTesting && (
        <RangeDialog
          design={design}
          earlier={lastTested}
          onClose={() => {
            setTesting(false);
            setLastTested(design);
          }}
        />
      )}
    </WorkshopLayout>
  );
}
