import type { ReactNode } from 'react';
import { levelSchema, SQUARE_TYPES, type Level } from '../../../content/schema/terms.ts';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { DRAWING_LIMITS } from '../../../sim/drawing/drawing.ts';
import { squadOfRound } from '../../../sim/drawing/starts.ts';
import { at } from '../../../sim/lookup.ts';
import { artIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Select } from '../../kit/Select.tsx';
import { PartPortrait, Portrait } from '../../models/Portrait.tsx';
import { ownRuleset } from '../../shownRuleset.ts';
import {
  describeArt,
  describeItem,
  describePart,
  describeTrait,
  nameOf,
  nameOrId,
} from '../../text/describe/index.ts';
import { editorText } from '../../text/editor.ts';
import { ui } from '../../text/ui.ts';
import { Deal, RemoveButton, type RoundProps, type TabProps } from './fields.tsx';
import { Picker, type Pickable } from './Picker.tsx';
import styles from './Tabs.module.css';

const RANKS = [...levelSchema.values];
const EXTRAS = ['arts', 'earthworks', 'items', 'parts'] as const;
type Extra = (typeof EXTRAS)[number];

export function SquadTab({ drawing, change, ...rounds }: TabProps & RoundProps) {
  const { machines } = drawing;
  const add = (unit: string) =>
    change({ machines: [...machines, { unit, rank: machines.at(-1)?.rank ?? 1 }] });
  return (
    <>
      <Deal
        label={editorText('squad.deal')}
        {...rounds}
        onDeal={(seed) => change({ machines: squadOfRound(ownRuleset(), rounds.round, seed) })}
      />
      <ul className={styles.list}>
        {machines.map(({ unit, rank }, index) => (
          <Row
            key={index}
            name={nameOrId('unit', unit)}
            picture={<MachinePicture id={unit} rank={rank} />}
            onRemove={
              machines.length > 1 ? () => change({ machines: machines.toSpliced(index, 1) }) : undefined
            }
          >
            <Select
              label={editorText('squad.rank')}
              options={RANKS.map((each) => ui('common.rank', { rank: each }))}
              chosen={RANKS.indexOf(rank)}
              onChange={(chosen) =>
                change({ machines: machines.with(index, { unit, rank: at(RANKS, chosen) }) })
              }
            />
          </Row>
        ))}
        {EXTRAS.flatMap((extra) =>
          drawing[extra].map((id, index) => (
            <Row
              key={`${extra} ${index}`}
              {...lookOf(extra, id)}
              onRemove={() => change({ [extra]: drawing[extra].toSpliced(index, 1) })}
            >
              <small>{editorText(`squad.extras.${extra}`)}</small>
            </Row>
          )),
        )}
      </ul>
      <div className={styles.pair}>
        <Picker
          label={editorText('squad.addMachine')}
          isFull={machines.length >= DRAWING_LIMITS.machines}
          choices={() => machineChoices(add)}
        />
        <Picker
          label={editorText('squad.addExtra')}
          isFull={false}
          choices={() => extraChoices({ drawing, change })}
        />
      </div>
    </>
  );
}

interface RowProps {
  name: string;
  picture: ReactNode;
  onRemove: (() => void) | undefined;
  children: ReactNode;
}

function Row({ name, picture, onRemove, children }: RowProps) {
  return (
    <li className={styles.entry} aria-label={name}>
      {picture}
      <b>{name}</b>
      {children}
      <RemoveButton name={name} onRemove={onRemove} />
    </li>
  );
}

function MachinePicture({ id, rank }: { id: string; rank: Level }) {
  return ownRuleset().units.find(id) && <Portrait look={recruitKit(ownRuleset(), id, rank).look} />;
}

function machineChoices(add: (unit: string) => void): Pickable[] {
  return ownRuleset().units.all.map(({ id, foundry }) => ({
    group: nameOf('bond', foundry),
    name: nameOf('unit', id),
    picture: <MachinePicture id={id} rank={1} />,
    help: describeTrait(id, 1),
    pick: () => add(id),
  }));
}

function lookOf(extra: Extra, id: string): Pick<Pickable, 'name' | 'picture'> {
  const square = SQUARE_TYPES.find((each) => extra === 'earthworks' && each === id);
  if (square) return { name: editorText(`tools.${square}.name`), picture: <Icon of={ICONS.earthworks} /> };
  if (extra === 'arts') return { name: nameOrId('art', id), picture: <Icon of={artIcon(id)} /> };
  return { name: nameOrId('part', id), picture: ownRuleset().parts.find(id) && <PartPortrait part={id} /> };
}

const idsOf = (entries: readonly { id: string }[]) => entries.map(({ id }) => id);

/** An art is had once, and serves for as many orders as there are points. */
function extraChoices({ drawing, change }: TabProps): Pickable[] {
  const { arts, items, refits } = ownRuleset();
  const offers: Record<Extra, [ids: readonly string[], describe: (id: string) => string[]]> = {
    arts: [idsOf(arts.all).filter((id) => !drawing.arts.includes(id)), describeArt],
    earthworks: [SQUARE_TYPES, () => []],
    items: [idsOf(items.all), (id) => describeItem(id, 1)],
    parts: [idsOf(refits.all), (id) => describePart(id, 1)],
  };
  return EXTRAS.filter((extra) => drawing[extra].length < DRAWING_LIMITS.extras).flatMap((extra) => {
    const [ids, describe] = offers[extra];
    return ids.map((id) => ({
      group: editorText(`squad.extras.${extra}`),
      ...lookOf(extra, id),
      help: describe(id),
      pick: () => change({ [extra]: [...drawing[extra], id] }),
    }));
  });
}
