import type { UnitFrame } from '../../../sim/battle/view/frame.ts';
import { subjectOf, takesOrdersFrom } from '../../store/subjects.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { useInteraction, startGesture, hoverSubject, select } from '../../store/interaction.ts';
import { boardViewOf, useMatch } from '../../store/match.ts';
import { nameOfLook } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { STAT_ICONS } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { TEAM_ICONS } from '../team/icons.ts';
import { seatColour } from '../team/members.ts';
import { useSampledFrame } from '../useSampledFrame.ts';
import styles from './Squad.module.css';

interface SquadProps {
  seat: number;
  name: string;
  colour?: string;
}

/** One seat's machines in the running battle, each readable and within reach however thick the melee. */
export function Squad({ seat, name, colour = seatColour(seat) }: SquadProps) {
  const units = useSampledFrame()?.units ?? [];
  const machines = units.filter((unit) => unit.seat === seat && unit.look.kind === 'machine');
  if (machines.length === 0) return null;
  return (
    <Panel
      className={styles.panel}
      heading={<bdi>{name}</bdi>}
      style={{ '--owner': colour }}
      aria-label={name}
      data-testid="squad"
    >
      <div className={styles.machines}>
        {machines
          .toSorted((a, b) => Number(a.piece === 0) - Number(b.piece === 0) || a.piece - b.piece)
          .map((machine) => (
            <Machine key={machine.id} machine={machine} />
          ))}
      </div>
    </Panel>
  );
}

/** It gives the machine the order that is being aimed, or else opens its card. */
function pick(machine: UnitFrame): void {
  const { gesture } = useInteraction.getState();
  const view = boardViewOf(useMatch.getState());
  if (gesture.kind === 'ordering' && view && takesOrdersFrom(machine, view))
    startGesture({ ...gesture, unit: machine.id });
  else {
    hoverSubject(null);
    select(subjectOf(machine));
  }
}

function Machine({ machine }: { machine: UnitFrame }) {
  const { look, health, maxHealth, charge, brownOut, wreck } = machine;
  const isActing = useInteraction(
    ({ gesture }) => gesture.kind === 'ordering' && gesture.unit === machine.id,
  );
  const share = wreck ? 0 : health / maxHealth;
  return (
    <button
      type="button"
      className={styles.machine}
      aria-label={ui('squad.machine', { name: nameOfLook(look), percent: Math.ceil(share * 100) })}
      data-acting={isActing || undefined}
      data-wreck={wreck ? true : undefined}
      style={{ '--health': share, '--charge': wreck ? 0 : charge / 100 }}
      onClick={() => pick(machine)}
      onPointerEnter={() => hoverSubject(subjectOf(machine))}
      onPointerLeave={() => hoverSubject(null)}
    >
      <Portrait look={look} />
      <bdi>{nameOfLook(look)}</bdi>
      {wreck && wreck.seconds > 0 && <b>{ui('units.seconds', { value: wreck.seconds })}</b>}
      {look.sentBy !== undefined && (
        <span className={styles.visitor} style={{ '--accent': seatColour(look.sentBy) }}>
          <Icon of={TEAM_ICONS.reserve} />
        </span>
      )}
      {brownOut && !wreck && <Icon of={STAT_ICONS.capacity} />}
    </button>
  );
}
