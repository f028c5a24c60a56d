import { Button } from '../../../hud/kit/Button.tsx';
import { useConnection } from '../../../store/connection.ts';
import { useRoom } from '../../../store/room.ts';
import { workshop } from '../../../text/workshop.ts';
import { useChoice } from '../../skirmish/choice.ts';
import { WORKSHOP_ICONS } from '../icons.ts';
import { closeWorkshop } from '../store.ts';

/** Takes an army from its editor to the ladder. A player who is in a room has an opponent already. */
export function FightButton({ army }: { army: string }) {
  const mayOpenRooms = useConnection((connection) => connection.mayOpenRooms);
  const isInRoom = useRoom(({ room }) => room !== null);
  if (!mayOpenRooms || isInRoom) return null;
  function fight(): void {
    useChoice.setState({ army, isOpen: true });
    closeWorkshop();
  }
  return (
    <Button tone="gold" icon={WORKSHOP_ICONS.army} onClick={fight}>
      {workshop('army.fight')}
    </Button>
  );
}
