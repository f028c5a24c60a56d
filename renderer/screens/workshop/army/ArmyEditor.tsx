import { useState, type ReactNode } from 'react';
import type { Tile } from '../../../../sim/board/tile.ts';
import { costOfArmy, type Army } from '../../../../sim/workshop/army.ts';
import type { Design } from '../../../../sim/workshop/design.ts';
import { pointAbove } from '../../../hud/act.ts';
import { useAction } from '../../../input/useAction.ts';
import { Button } from '../../../kit/Button.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Tag } from '../../../kit/Tag.tsx';
import { Term } from '../../../kit/Term.tsx';
import { showHint } from '../../../kit/notices.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { newEntryId, putDesign } from '../../../net/library.ts';
import { formatNumber } from '../../../text/numbers.ts';
import { nameOfDesign, workshop } from '../../../text/workshop.ts';
import { useCaps } from '../../armyChoice/useCaps.ts';
import { DesignEditor } from '../design/DesignEditor.tsx';
import { Readout } from '../design/Readout.tsx';
import { WORKSHOP_ICONS } from '../icons.ts';
import { BarButton, NameInput, WorkshopLayout, UndoButtons } from '../WorkshopLayout.tsx';
import { useHistory } from '../useHistory.ts';
import styles from './ArmyEditor.module.css';
import { ArmyCost } from './ArmyCost.tsx';
import { designOfUnit, freeTileFor, withoutUnit, withUnit, withUnitChanged } from './formation.ts';
import { FormationBoard } from './FormationBoard.tsx';
import { Palette } from './Palette.tsx';

interface ArmyEditorProps {
  army: Army;
  onChange: (army: Army) => void;
  onBack: () => void;
  actions: ReactNode;
}

export function ArmyEditor({ army, onChange, onBack, actions }: ArmyEditorProps) {
  const { change, ...undoing } = useHistory(army, onChange);
  const [selected, setSelected] = useState<number | null>(null);
  // One visit to a unit's editor is one step of the army's history.
  const [visit, setVisit] = useState<string | null>(null);
  const unit = selected === null ? undefined : army.units[selected];

  const add = (design: Design, tile: Tile | null = freeTileFor(army, design)) => {
    if (!tile) return showHint(workshop('army.full'));
    const grown = withUnit(army, design, tile);
    change(grown);
    setSelected(grown.units.length - 1);
  };

  if (visit && unit && selected !== null)
    return (
      <DesignEditor
        design={designOfUnit(unit)}
        onChange={(design) => change(withUnitChanged(army, selected, design), visit)}
        onBack={() => setVisit(null)}
        actions={<UnitInArmy army={army} design={designOfUnit(unit)} />}
      />
    );

  return (
    <WorkshopLayout
      className={styles.editor}
      onBack={onBack}
      heading={
        <NameInput
          name={army.name}
          placeholder={workshop('army.namePlaceholder')}
          onChange={(name) => change({ ...army, name }, 'name')}
        />
      }
      actions={
        <>
          <UndoButtons {...undoing} />
          {actions}
        </>
      }
    >
      <Palette onAdd={add} />
      <FormationBoard army={army} selected={selected} onSelect={setSelected} onChange={change} />
      <ArmyCost army={army} selected={selected} onSelect={setSelected} />
      {unit && selected !== null ? (
        <UnitPanel
          design={unit}
          onEdit={() => setVisit(newEntryId())}

          onCopy={() => add(unit)}
          onRemove={() => {
            change(withoutUnit(army, selected));
            setSelected(null);
          }}
          onClose={() => setSelected(null)}
        />
      ) : (
        <Panel className={styles.guide} heading={workshop('army.guide.title')}>
          {(['add', 'move', 'turn', 'edit'] as const).map((step) => (
            <p key={step}>{workshop(`army.guide.${step}`)}</p>
          ))}
        </Panel>
      )}
    </WorkshopLayout>
  );
}

interface UnitPanelProps extends Record<'onEdit' | 'onCopy' | 'onRemove' | 'onClose', () => void> {
  design: Design;
}

function UnitPanel({ design, onEdit, onCopy, onRemove, onClose }: UnitPanelProps) {
  useAction('back', onClose);
  return (
    <Panel className={styles.unit} aria-label={workshop('army.selected')}>
      <h2>{nameOfDesign(design)}</h2>
      <div className={styles.unitActions}>
        <Button tone="gold" icon={WORKSHOP_ICONS.edit} help={workshop('army.editHelp')} onClick={onEdit}>
          {workshop('army.edit')}
        </Button>

        <Button icon={WORKSHOP_ICONS.duplicate} aria-label={workshop('army.copy')} onClick={onCopy} />
        <Button
          icon={WORKSHOP_ICONS.remove}
          aria-label={workshop('army.remove')}
          shortcut="remove"
          onClick={onRemove}
        />
      </div>
      <div className={styles.readout}>
        <Readout design={design} />
      </div>
    </Panel>
  );
}

/** For the bar of a unit's editor: what its army costs now, and a way to keep the unit as a design. */
function UnitInArmy({ army, design }: { army: Army; design: Design }) {
  const cost = costOfArmy(shownRuleset(), army);
  const caps = useCaps();
  const keep = ({ currentTarget }: { currentTarget: Element }) => {
    void putDesign(newEntryId(), { design });
    showHint(workshop('army.kept', { name: nameOfDesign(design) }), pointAbove(currentTarget));
  };
  return (
    <>
      <BarButton icon={WORKSHOP_ICONS.save} label={workshop('army.keep')} onClick={keep} />
      <Term side="bottom" tip={workshop('army.editHelp')}>
        <Tag tone={cost > caps.cost ? 'red' : 'blue'}>
          {workshop('army.runningCost', { cost: formatNumber(cost), cap: formatNumber(caps.cost) })}
        </Tag>
      </Term>
    </>
  );
}
