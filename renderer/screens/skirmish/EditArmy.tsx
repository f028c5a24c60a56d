import { Button } from '../../kit/Button.tsx';
import { skirmish } from '../../text/skirmish.ts';
import type { Candidate } from '../armyChoice/fieldedArmy.ts';
import { WORKSHOP_ICONS } from '../workshop/icons.ts';
import { openWorkshop } from '../workshop/store.ts';

interface EditArmyProps {
  chosen: Candidate | undefined;
  /** What has to be left first. */
  before?: () => Promise<void>;
}

export function EditArmy({ chosen, before }: EditArmyProps) {
  async function edit(): Promise<void> {
    await before?.();
    openWorkshop(chosen?.isOwn ? { army: chosen.id } : { tab: 'army' });
  }
  return (
    <Button icon={WORKSHOP_ICONS.edit} onClick={() => void edit()}>
      {skirmish(chosen?.isOwn ? 'setup.edit' : 'setup.build')}
    </Button>
  );
}
