import { at } from '../../../../sim/lookup.ts';
import { costOfArmy, costsOfUnits, faultsOfArmy, type Army } from '../../../../sim/workshop/army.ts';
import type { CostInArmy } from '../../../../sim/workshop/repeats.ts';
import { Meter } from '../../../kit/Meter.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { formatNumber } from '../../../text/numbers.ts';
import { ui } from '../../../text/ui.ts';
import { faultText, nameOfDesign, workshop } from '../../../text/workshop.ts';
import { useCaps } from '../../armyChoice/useCaps.ts';
import { Faults } from '../Faults.tsx';
import { Figure } from '../PictureCard.tsx';
import { DesignPicture } from '../Pictures.tsx';
import styles from './ArmyEditor.module.css';

interface ArmyCostProps {
  army: Army;
  selected: number | null;
  onSelect: (unit: number) => void;
}

/** What the army costs against the caps of a Skirmish, unit by unit. */
export function ArmyCost({ army, selected, onSelect }: ArmyCostProps) {
  const caps = useCaps();
  const faults = faultsOfArmy(shownRuleset(), army, caps).filter(({ fault }) => fault !== 'emptyArmy');
  const costs = costsOfUnits(shownRuleset(), army);
  const forRepeats = costs.reduce((sum, { alone, total }) => sum + total - alone, 0);
  return (
    <Panel className={styles.costList} aria-label={workshop('army.costList')}>
      <Cap name={workshop('cost.name')} value={costOfArmy(shownRuleset(), army)} max={caps.cost} />
      <Cap name={workshop('army.units')} value={army.units.length} max={caps.units} />
      <Faults lines={faults.map((fault) => faultText(fault, army))} />
      {army.units.length === 0 && <p className={styles.note}>{workshop('army.empty')}</p>}
      {forRepeats > 0 && (
        <p className={styles.repeats}>{workshop('army.repeats', { cost: formatNumber(forRepeats) })}</p>
      )}
      <div className={styles.units}>
        {army.units.map((unit, index) => (
          <button key={index} type="button" aria-pressed={index === selected} onClick={() => onSelect(index)}>
            <DesignPicture design={unit} size={96} />
            <b>{nameOfDesign(unit)}</b>
            <UnitCost {...at(costs, index)} />
          </button>
        ))}
      </div>
    </Panel>
  );
}

function UnitCost({ percent, total }: CostInArmy) {
  return (
    <>
      {percent > 0 && <span className={styles.repeats}>{workshop('army.repeat', { percent })}</span>}
      <Figure of="cost" value={total} />
    </>
  );
}

function Cap({ name, value, max }: { name: string; value: number; max: number }) {
  return (
    <Meter
      className={styles.cap}
      label={name}
      value={value}
      max={max}
      colour={value > max ? 'var(--red-deep)' : 'var(--meter)'}
    >
      {name} <span>{ui('common.outOf', { value: formatNumber(value), max: formatNumber(max) })}</span>
    </Meter>
  );
}
