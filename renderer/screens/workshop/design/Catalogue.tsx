import { useState } from 'react';
import type { Part } from '../../../../content/schema/parts.ts';
import { at } from '../../../../sim/lookup.ts';
import type { Design } from '../../../../sim/workshop/design.ts';
import { PART_ICONS } from '../../../kit/gameIcons.ts';
import { Button } from '../../../kit/Button.tsx';
import { TextInput } from '../../../kit/Field.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Select } from '../../../kit/Select.tsx';
import { nameOf } from '../../../text/describe/index.ts';
import { formatChange } from '../../../text/numbers.ts';
import { workshop } from '../../../text/workshop.ts';
import { costOfDesign } from '../costOfDesign.ts';
import { drags } from '../../../kit/drag.ts';
import { CardGrid, Figure, PictureCard } from '../PictureCard.tsx';
import { PartPicture } from '../Pictures.tsx';
import styles from './Catalogue.module.css';
import { filterParts, type PartFilter } from './partFilter.ts';
import { isFrom, PART_SOURCES } from './partSources.ts';
import { fittingsOf, loadOf, openParts, PART_KINDS } from './slots.ts';

/** A part that the pointer is over or carries, and the slot of its kind that it is held over. */
export interface Offer {
  part: string;
  index: number | null;
}

interface CatalogueProps {
  design: Design;
  kind: Part['kind'];
  /** The design as it would be with that part. Null if the chassis has no slot for it. */
  outcomeOf: (part: string) => Design | null;
  onKind: (kind: Part['kind']) => void;
  onOffer: (offer: Offer | null) => void;
  onFit: (offer: Offer, card: Element) => void;
}

export function Catalogue({ design, kind, outcomeOf, onKind, onOffer, onFit }: CatalogueProps) {
  const cost = costOfDesign(design);
  const fitted = fittingsOf(design.blueprint, kind);
  const [filter, setFilter] = useState<PartFilter & { kind: Part['kind'] }>({
    kind,
    source: 'all',
    search: '',
  });
  const parts = openParts(kind);
  const sources = [
    'all' as const,
    ...PART_SOURCES.filter((each) => parts.some((part) => isFrom(part, each))),
  ];
  // A new page of the catalogue never opens empty.
  if (filter.kind !== kind)
    setFilter({ kind, source: sources.includes(filter.source) ? filter.source : 'all', search: '' });
  const shown = filterParts(parts, filter);

  const cardOf = (part: Part) => {
    const { id } = part;
    const outcome = outcomeOf(id);
    const load = loadOf((outcome ?? design).blueprint);
    // Over the machine, or over a slot of another kind, it goes where a tap would put it.
    const offerAt = (target: string | null): Offer => {
      const [slotKind, index] = target?.split(' ') ?? [];
      return { part: id, index: slotKind === kind ? Number(index) : null };
    };
    return (
      <PictureCard
        key={id}
        name={nameOf('part', id)}
        picture={<PartPicture fitting={{ part: id, level: 1 }} paint={design.paint} />}
        {...(isFrom(part, 'salvage') && { accent: 'var(--amber)' })}
        aria-pressed={fitted.some((fitting) => fitting.part === id)}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onOffer(offerAt(null))}
        onPointerLeave={() => onOffer(null)}
        onFocus={({ target }) => target.matches(':focus-visible') && onOffer(offerAt(null))}
        onBlur={() => onOffer(null)}
        onClick={({ currentTarget }) => onFit(offerAt(null), currentTarget)}
        onPointerDown={(event) => {
          const card = event.currentTarget;
          drags({
            onOver: (target) => onOffer(offerAt(target)),
            onDrop: (target) => (target ? onFit(offerAt(target), card) : onOffer(null)),
          })(event);
        }}
      >
        <Figure
          of="weight"
          value={kind === 'chassis' ? workshop('design.carries', load) : part.weight}
          isOver={load.weight > load.limit}
        />
        {outcome && costOfDesign(outcome) !== cost && (
          <Figure of="cost" value={formatChange(costOfDesign(outcome) - cost)} />
        )}
      </PictureCard>
    );
  };

  return (
    <Panel
      className={styles.catalogue}
      aria-label={workshop('design.catalogue')}
      heading={workshop(`kinds.${kind}.many`)}
      aside={<span className={styles.hint}>{workshop('design.catalogueHint')}</span>}
    >
      <nav className={styles.kinds}>
        {PART_KINDS.map((option) => (
          <Button
            key={option}
            icon={PART_ICONS[option]}
            aria-label={workshop(`kinds.${option}.many`)}
            aria-pressed={option === kind}
            onClick={() => onKind(option)}
          />
        ))}
      </nav>
      <search className={styles.filter}>
        <TextInput
          type="search"
          aria-label={workshop('filter.search')}
          placeholder={workshop('filter.placeholder')}
          value={filter.search}
          onChange={({ target }) => setFilter({ ...filter, search: target.value })}
        />
        <Select
          label={workshop('filter.source')}
          options={sources.map((source) => workshop(`filter.sources.${source}`))}
          chosen={sources.indexOf(filter.source)}
          onChange={(chosen) => setFilter({ ...filter, source: at(sources, chosen) })}
        />
      </search>
      {shown.length === 0 && (
        <div className={styles.nothing}>
          <p>{workshop('filter.nothing')}</p>
          <Button onClick={() => setFilter({ kind, source: 'all', search: '' })}>
            {workshop('filter.clear')}
          </Button>
        </div>
      )}
      <CardGrid key={`${kind} ${filter.source}`} className={styles.parts}>
        {shown.map(cardOf)}
      </CardGrid>
    </Panel>
  );
}
