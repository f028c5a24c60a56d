import type { RecordedRun } from '../../../sim/stored/record.ts';
import { useRecord } from '../../record/record.ts';
import { useRoom } from '../../store/room.ts';

/** The player's seat in the room's run, once that has ended and is in the record. */
export function useRoomRun(): RecordedRun | undefined {
  const id = useRoom(({ room }) => room?.run);
  const seat = useRoom(({ room }) => room?.members.find((member) => member.id === room.you)?.seat);
  return useRecord(({ record }) => record.runs.find((run) => run.id === id && run.seat === seat));
}
