import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { fieldedOf } from '../../../sim/expedition/pieces/holdings.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { at } from '../../../sim/lookup.ts';
import { sends } from '../../hud/act.ts';
import { Stars } from '../../hud/marks.tsx';
import { RuleText } from '../../hud/RuleText.tsx';
import { Avatar } from '../../hud/team/Avatar.tsx';
import { openPlan, placeReserve, usePlan } from '../../hud/team/planStore.ts';
import { teammatesOf } from '../../store/teamwork.ts';
import { nameOfMachine } from '../../hud/team/words.ts';
import { Button } from '../../kit/Button.tsx';
import { Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeReserve } from '../../text/describe/index.ts';
import { teamText } from '../../text/teamwork.ts';
import styles from './TeamPlan.module.css';

export function ReserveTab({ view, own }: { view: ExpeditionView; own: SeatView }) {
  const wanted = usePlan(({ piece }) => piece) ?? own.reserve?.piece;
  const machines = fieldedOf(own.pieces);
  const picked = machines.find(({ id }) => id === wanted) ?? machines[0];
  return (
    <>
      <p className={styles.rule}>{teamText('reserve.rule')}</p>
      <section className={styles.choices} aria-label={teamText('reserve.machine')}>
        <h3>{teamText('reserve.machine')}</h3>
        {machines.map((unit) => (
          <Button key={unit.id} aria-pressed={unit === picked} onClick={() => openPlan('reserve', unit.id)}>
            <Portrait look={kitOfPiece(shownRuleset(), unit).look} size={32} />
            <bdi>{nameOfMachine(own, unit.id)}</bdi>
            {unit.level > 1 && <Stars level={unit.level} />}
          </Button>
        ))}
        {!picked && <p>{teamText('reserve.noMachines')}</p>}
      </section>
      {picked && (
        <div className={styles.choices}>
          {teammatesOf(view).map((seat) => (
            <Button key={seat.seat} tone="gold" onClick={() => placeReserve(picked.id, seat.seat)}>
              <Avatar {...seat} />
              {teamText('reserve.place', { name: seat.name })}
            </Button>
          ))}
        </div>
      )}
      <section className={styles.choices}>
        <h3>{teamText('reserve.onDrop')}</h3>
        <RuleText lines={describeReserve()} />
      </section>
      <section className={styles.choices} aria-label={teamText('reserve.planned')}>
        <h3>{teamText('reserve.planned')}</h3>
        {view.seats.map((sender) => (
          <Planned key={sender.seat} view={view} sender={sender} />
        ))}
        {view.seats.every(({ reserve }) => !reserve) && <p>{teamText('reserve.nonePlanned')}</p>}
      </section>
    </>
  );
}

function Planned({ view, sender }: { view: ExpeditionView; sender: SeatView }) {
  const { name, reserve } = sender;
  if (!reserve) return null;
  return (
    <p>
      {teamText('reserve.plan', {
        name,
        machine: nameOfMachine(sender, reserve.piece),
        host: at(view.seats, reserve.seat).name,
      })}
      {sender.seat === view.you && (
        <Button size="small" onClick={sends({ type: 'clearReserve' })}>
          {teamText('reserve.clear')}
        </Button>
      )}
    </p>
  );
}
