import { enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { DRAWING_LIMITS, enemiesIn, type Drawing } from '../../../sim/drawing/drawing.ts';
import { waveOfRound } from '../../../sim/drawing/starts.ts';
import { Select } from '../../kit/Select.tsx';
import { Portrait } from '../../models/Portrait.tsx';
import { ownRuleset } from '../../shownRuleset.ts';
import { describeEnemy, nameOf, nameOrId } from '../../text/describe/index.ts';
import { editorText } from '../../text/editor.ts';
import { Deal, Labelled, NumberField, RemoveButton, type RoundProps, type TabProps } from './fields.tsx';
import { Picker, type Pickable } from './Picker.tsx';
import styles from './Tabs.module.css';

type Group = Drawing['wave'][number];

/** In percent of what the parts give, which a player reads more easily than the growth that is stored. */
const STRENGTH = { least: 10, most: 10_000 };
const NEW_GROUP = { count: 4, gap: 1.5, secondsAfterLast: 4 };

export function WaveTab({ drawing, change, ...rounds }: TabProps & RoundProps) {
  const { wave, growth, seconds, map } = drawing;
  const room = DRAWING_LIMITS.enemies - enemiesIn(wave);
  const add = (enemy: string, isElite: boolean) => {
    const second = Math.min(seconds, (wave.at(-1)?.second ?? 0) + NEW_GROUP.secondsAfterLast);
    const count = isElite ? 1 : Math.min(NEW_GROUP.count, room);
    change({
      wave: [...wave, { enemy, count, gate: wave.length % map.gates.length, second, gap: NEW_GROUP.gap }],
    });
  };
  return (
    <>
      <Deal
        label={editorText('wave.deal')}
        {...rounds}
        onDeal={(seed) => change(waveOfRound(ownRuleset(), rounds.round, map.gates.length, seed))}
      />
      <div className={styles.fields}>
        {(['health', 'attack'] as const).map((stat) => (
          <NumberField
            key={stat}
            label={editorText(`wave.${stat}`)}
            value={100 + growth[stat]}
            {...STRENGTH}
            onChange={(percent) => change({ growth: { ...growth, [stat]: percent - 100 } }, stat)}
          />
        ))}
        <NumberField
          label={editorText('wave.seconds')}
          value={seconds}
          least={10}
          most={DRAWING_LIMITS.seconds}
          onChange={(value) => change({ seconds: value }, 'seconds')}
        />
      </div>
      <ul className={styles.list}>
        {wave.map((group, index) => (
          <GroupRow key={index} {...{ drawing, change, group, index, room }} />
        ))}
      </ul>
      <Picker
        label={editorText('wave.add')}
        isFull={wave.length >= DRAWING_LIMITS.groups || room === 0}
        choices={() => enemyChoices(add)}
      />
    </>
  );
}

function EnemyPicture({ id }: { id: string }) {
  return ownRuleset().enemies.find(id) && <Portrait look={enemyKit(ownRuleset(), id).look} />;
}

/** An objective's enemy does nothing without its objective. */
function enemyChoices(add: (enemy: string, isElite: boolean) => void): Pickable[] {
  const { enemies, objectives } = ownRuleset();
  return enemies.all
    .filter(({ id }) => !objectives.all.some((objective) => 'enemy' in objective && objective.enemy === id))
    .map(({ id, family, elite }) => ({
      group: nameOf('family', family),
      name: nameOf('enemy', id),
      picture: <EnemyPicture id={id} />,
      help: describeEnemy(id),
      pick: () => add(id, elite),
    }));
}

interface GroupRowProps extends TabProps {
  group: Group;
  index: number;
  /** How many more enemies the wave may have. */
  room: number;
}

function GroupRow({ drawing: { wave, map }, change, group, index, room }: GroupRowProps) {
  const name = nameOrId('enemy', group.enemy);
  const fieldOf = (field: 'count' | 'second' | 'gap' | 'gate') => ({
    label: editorText(`wave.${field}`),
    onChange: (value: number) =>
      change({ wave: wave.with(index, { ...group, [field]: value }) }, `${field} ${index}`),
  });
  return (
    <li aria-label={name}>
      <div className={styles.entry}>
        <EnemyPicture id={group.enemy} />
        <b>{name}</b>
        <RemoveButton
          name={name}
          onRemove={wave.length > 1 ? () => change({ wave: wave.toSpliced(index, 1) }) : undefined}
        />
      </div>
      <div className={styles.fields}>
        <NumberField
          {...fieldOf('count')}
          value={group.count}
          least={1}
          most={Math.min(DRAWING_LIMITS.groupSize, group.count + room)}
        />
        <Labelled label={editorText('wave.gate')}>
          <Select
            {...fieldOf('gate')}
            options={map.gates.map((_, gate) => String(gate + 1))}
            chosen={group.gate}
          />
        </Labelled>
        <NumberField {...fieldOf('second')} value={group.second} least={1} most={DRAWING_LIMITS.seconds} />
        <NumberField {...fieldOf('gap')} value={group.gap} least={0} most={30} hasTenths />
      </div>
    </li>
  );
}
