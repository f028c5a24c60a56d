import { BIOMES, type Biome } from '../../../content/schema/terms.ts';
import { DRAWING_LIMITS, type DrawnMap } from '../../../sim/drawing/drawing.ts';
import { inBiome, plateauOf, resized, withMap } from '../../../sim/drawing/edits.ts';
import { at } from '../../../sim/lookup.ts';
import { Swatch } from '../../hud/map/MapPicture.tsx';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { KeyCap } from '../../kit/KeyCap.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { Select } from '../../kit/Select.tsx';
import { ownRuleset } from '../../shownRuleset.ts';
import { describeTerrain, nameOf, paragraph } from '../../text/describe/index.ts';
import { editorText } from '../../text/editor.ts';
import { t } from '../../text/i18n.ts';
import { Labelled, type TabProps } from './fields.tsx';
import styles from './Tabs.module.css';
import type { ToolChoice, Tools } from './tools.ts';

export function MapTab({ drawing, change, tools }: TabProps & { tools: Tools }) {
  const { map } = drawing;
  const { width, depth } = plateauOf(map);
  const changeMap = (changed: DrawnMap) => change(withMap(drawing, changed));
  return (
    <>
      <div role="group" aria-label={editorText('tools.label')} className={styles.tools}>
        {tools.choices.map((choice, index) => {
          const action = CARD_ACTIONS[index];
          return (
            <button
              key={index}
              type="button"
              aria-label={wordsOf(choice).name}
              aria-pressed={index === tools.chosen}
              onClick={() => tools.choose(index)}
            >
              <ToolPicture choice={choice} biome={map.biome} />
              <b>{wordsOf(choice).name}</b>
              {action && (
                <span className={styles.cap}>
                  <KeyCap action={action} />
                </span>
              )}
            </button>
          );
        })}
      </div>
      <p className={styles.toolHelp}>{wordsOf(at(tools.choices, tools.chosen)).help}</p>
      <Segmented
        label={editorText('map.biome')}
        options={BIOMES}
        value={map.biome}
        nameOf={(biome) => t(`route:biomes.${biome}`)}
        onChange={(biome) => changeMap(inBiome(ownRuleset(), map, biome))}
      />
      <div className={styles.fields}>
        <SideField side="width" value={width} onChange={(value) => changeMap(resized(map, value, depth))} />
        <SideField side="depth" value={depth} onChange={(value) => changeMap(resized(map, width, value))} />
        <Button
          aria-pressed={tools.isMirrored}
          help={editorText('map.mirrorHelp')}
          onClick={() => tools.setMirrored(!tools.isMirrored)}
        >
          {editorText('map.mirror')}
        </Button>
      </div>
      <p className={styles.keys}>{editorText('map.keys')}</p>
    </>
  );
}

function wordsOf(choice: ToolChoice): { name: string; help: string } {
  if (choice.kind === 'terrain')
    return { name: nameOf('terrain', choice.terrain), help: paragraph(describeTerrain(choice.terrain)) };
  const key = choice.kind === 'square' ? choice.square : choice.kind;
  return { name: editorText(`tools.${key}.name`), help: editorText(`tools.${key}.help`) };
}

function ToolPicture({ choice, biome }: { choice: ToolChoice; biome: Biome }) {
  return (
    <span className={styles.toolPicture} data-tool={choice.kind}>
      {choice.kind === 'square' && <Swatch biome={biome} square={choice.square} />}
      {choice.kind === 'terrain' && <Swatch biome={biome} terrain={choice.terrain} />}
      {(choice.kind === 'gate' || choice.kind === 'beacon') && <Icon of={ICONS[choice.kind]} />}
    </span>
  );
}

interface SideFieldProps {
  side: 'width' | 'depth';
  value: number;
  onChange: (value: number) => void;
}

/** A list and no field, since the 1 of a typed 12 would cut the map down. */
function SideField({ side, value, onChange }: SideFieldProps) {
  const { least, most } = DRAWING_LIMITS[side];
  const label = editorText(`map.${side}`);
  return (
    <Labelled label={label}>
      <Select
        label={label}
        options={Array.from({ length: most - least + 1 }, (_, index) => String(least + index))}
        chosen={value - least}
        onChange={(index) => onChange(least + index)}
      />
    </Labelled>
  );
}
