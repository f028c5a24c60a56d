import { Button } from '../../../kit/Button.tsx';
import { useConnection } from '../../../store/connection.ts';
import { useRoom } from '../../../store/room.ts';
import { workshop } from '../../../text/workshop.ts';
import { chooseArmy, showSkirmishSetup } from '../../armyChoice/store.ts';
import { WORKSHOP_ICONS } from '../icons.ts';
import { closeWorkshop } from '../store.ts';

/** Takes an army from its editor to the ladder, or back to the Skirmish room that the player is in. */
export function FightButton({ army }: { army: string }) {
  const mayOpenRooms = useConnection((connection) => connection.mayOpenRooms);
  const mode = useRoom(({ room }) => room?.options.mode);
  if (mode ? mode !== 'skirmish' : !mayOpenRooms) return null;
  function fight(): void {
    chooseArmy(army);
    if (!mode) showSkirmishSetup(true);
    closeWorkshop();
  }
  return (
    <Button tone="gold" icon={WORKSHOP_ICONS.army} onClick={fight}>
      {workshop(mode ? 'army.use' : 'army.fight')}
    </Button>
  );
}
