import type { MachineFigures } from '../../../sim/expedition/queries/machineFigures.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { COLOURS, css } from '../../scene/paint/palette.ts';
import { helpOf } from '../../text/describe/index.ts';
import { formatChange, formatNumber } from '../../text/numbers.ts';
import { refitText } from '../../text/refit.ts';
import { ui } from '../../text/ui.ts';
import { workshop } from '../../text/workshop.ts';
import { measured } from '../card/Stats.tsx';
import { compare, type Figure } from './comparison.ts';
import styles from './RefitSheet.module.css';

/** The headings wear the colours in which the board draws the cover before and after. */
export function ComparisonTable({ before, after }: { before: MachineFigures; after: MachineFigures }) {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <td />
          <th style={{ '--cover': css(COLOURS.glyph) }}>{refitText('compare.before')}</th>
          <th style={{ '--cover': css(COLOURS.cover) }}>{refitText('compare.after')}</th>
        </tr>
      </thead>
      <tbody>
        {compare(before, after).map((row) => {
          const [name, help] = wordsOf(row.figure);
          return (
            <tr key={row.figure} data-figure={row.figure}>
              <th scope="row">
                <Term side="left" tip={<Tip title={name}>{help}</Tip>}>
                  {name}
                </Term>
              </th>
              <td>{shown(row.figure, row.before)}</td>
              <td data-advantage={row.advantage ?? undefined}>{shown(row.figure, row.after)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function wordsOf(figure: Figure): [name: string, help: string] {
  if (figure === 'damage' || figure === 'mending')
    return [refitText(`compare.rows.${figure}`), refitText('compare.damageHelp')];
  if (figure === 'power' || figure === 'skill')
    return [refitText(`compare.rows.${figure}`), workshop('power.help')];
  if (figure === 'ammunition')
    return [refitText('compare.rows.ammunition'), refitText('compare.ammunitionHelp')];
  return [ui(`statLabels.${figure}`), helpOf('stat', figure)];
}

function shown(figure: Figure, value: number | null): string {
  if (value === null) return refitText('compare.none');
  if (figure === 'damage' || figure === 'mending') return formatNumber(value);
  if (figure === 'power') return formatChange(value);
  if (figure === 'skill')
    return value === Infinity ? refitText('compare.never') : ui('units.seconds', { value });
  if (figure === 'ammunition')
    return value === Infinity ? refitText('compare.unlimited') : formatNumber(value);
  return measured(figure, value);
}
