import { cardOfKit } from '../../../../sim/battle/view/inspect.ts';
import { costOf, type Cost } from '../../../../sim/workshop/cost.ts';
import { kitOfDesign, type Design } from '../../../../sim/workshop/design.ts';
import { Abilities } from '../../../hud/card/Abilities.tsx';
import { Change } from '../../../hud/card/Change.tsx';
import { PowerBudget } from '../../../hud/card/PowerBudget.tsx';
import { BodyStats, StatRow, WeaponStats } from '../../../hud/card/Stats.tsx';
import { Tag } from '../../../kit/Tag.tsx';
import { Term } from '../../../kit/Term.tsx';
import { Tip } from '../../../kit/Tooltip.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { formatNumber } from '../../../text/numbers.ts';
import { workshop } from '../../../text/workshop.ts';
import { Figure } from '../PictureCard.tsx';
import { comparedWith } from './figures.ts';
import styles from './Readout.module.css';
import { SHOWN_TERMS, wholeTerms, type ShownTerm } from './wholeTerms.ts';

const TERM_COLOURS: Record<ShownTerm, string> = {
  offence: 'var(--red)',
  staying: 'var(--mint)',
  mobility: 'var(--amber)',
  power: 'var(--blue)',
  skill: 'var(--violet)',
  wits: 'var(--tier-1)',
  premium: 'var(--gold)',
};

interface ReadoutProps {
  design: Design;
  /** With this, the design is a preview, and each difference is from this one. */
  before?: Design | undefined;
}

/** A design in numbers: its cost, its power budget, its final stats, and what it does with them. */
export function Readout({ design, before }: ReadoutProps) {
  const kit = kitOfDesign(shownRuleset(), design);
  const earlier = before && kitOfDesign(shownRuleset(), before);
  const card = earlier
    ? comparedWith(cardOfKit(shownRuleset(), kit), cardOfKit(shownRuleset(), earlier))
    : cardOfKit(shownRuleset(), kit);
  return (
    <>
      <CostTerms cost={costOf(shownRuleset(), kit)} before={earlier && costOf(shownRuleset(), earlier)} />
      <PowerBudget kit={kit} />
      <section className={styles.section}>
        <h2>{workshop('readout.stats')}</h2>
        <div>
          <div className={styles.bars}>
            {' '}
            <StatRow stat="health" chain={card.stats.health} />{' '}
            <StatRow stat="capacity" chain={card.stats.capacity} />{' '}
          </div>
          <BodyStats stats={card.stats} />{' '}
        </div>
        {card.weapons.map((weapon, index) => (
          <WeaponStats key={index} weapon={weapon} facing="east" look={card.look} />
        ))}
        {card.weapons.length === 0 && <p className={styles.none}>{workshop('readout.unarmed')}</p>}
      </section>
      <Abilities card={card} />
    </>
  );
}

function CostTerms({ cost, before }: { cost: Cost; before: Cost | undefined }) {
  const { total } = cost;
  const terms = wholeTerms(cost);
  const earlier = before && wholeTerms(before);
  const name = workshop('cost.name');
  const help = workshop('cost.help');
  return (
    <section className={styles.section}>
      <h2>
        {name}
        {before && <Tag tone="gold">{workshop('readout.preview')}</Tag>}
        <Term className={styles.total} side="left" data-testid="cost" tip={<Tip title={name}>{help}</Tip>}>
          {before && <Change by={total - before.total} />}
          <Figure of="cost" value={total} />
        </Term>
      </h2>
      <div className={styles.bar} aria-hidden>
        {SHOWN_TERMS.map((term) => (
          <span key={term} style={{ flexGrow: terms[term], background: TERM_COLOURS[term] }} />
        ))}
      </div>
      <div className={styles.terms}>
        {SHOWN_TERMS.map((term) => (
          <Term
            key={term}
            side="left"
            style={{ '--swatch': TERM_COLOURS[term] }}
            tip={<Tip title={workshop(`cost.terms.${term}.name`)}>{workshop(`cost.terms.${term}.help`)}</Tip>}
          >
            <span>{workshop(`cost.terms.${term}.name`)}</span>
            <b data-changed={(earlier && earlier[term] !== terms[term]) || undefined}>
              {formatNumber(terms[term])}
            </b>
          </Term>
        ))}
      </div>
    </section>
  );
}
