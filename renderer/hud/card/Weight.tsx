import { Meter } from '../../kit/Meter.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { ui } from '../../text/ui.ts';
import { workshop } from '../../text/workshop.ts';
import { Change } from './Change.tsx';

interface WeightProps {
  weight: number;
  limit: number;
  /** The weight without the part that is being tried. */
  before: number;
  className?: string;
}

/** What a machine's parts weigh, against what its chassis carries. */
export function Weight({ weight, limit, before, className }: WeightProps) {
  const name = workshop('design.weight');
  return (
    <Term className={className} side="right" tip={<Tip title={name}>{workshop('design.weightHelp')}</Tip>}>
      <Meter
        label={name}
        value={weight}
        max={limit}
        colour={weight > limit ? 'var(--red-deep)' : 'var(--meter)'}
      >
        {name}
        <span>
          <Change by={weight - before} /> {ui('common.outOf', { value: weight, max: limit })}
        </span>
      </Meter>
    </Term>
  );
}
