import { useEffect, useEffectEvent, useState } from 'react';
import type { CampView, SkirmishView } from '../../../sim/protocol/skirmishView.ts';
import { act, sends } from '../../hud/act.ts';
import { Button } from '../../hud/kit/Button.tsx';
import { Panel } from '../../hud/kit/Panel.tsx';
import { formatNumber } from '../../text/numbers.ts';
import { skirmish } from '../../text/skirmish.ts';
import { ui } from '../../text/ui.ts';
import { workshop } from '../../text/workshop.ts';
import { WORKSHOP_ICONS } from '../workshop/icons.ts';
import { Figure } from '../workshop/PictureCard.tsx';
import { ArmyDialog } from './ArmyGrid.tsx';
import { useCandidates, useChoice, type Candidate } from './choice.ts';
import styles from './Skirmish.module.css';

/** The army as it was last mustered, by which a rematch notices that it has been edited since. */
let mustered: string | null = null;

async function field({ id, army }: Candidate, pressed?: Element): Promise<boolean> {
  if (!(await act({ type: 'muster', army }, pressed))) return false;
  mustered = JSON.stringify(army);
  useChoice.setState({ army: id });
  return true;
}

/** The army that was chosen beforehand takes the field at once. The host says whether it may. */
export function PlacementDock({ view: { caps }, camp }: { view: SkirmishView; camp: CampView }) {
  const { chosen } = useCandidates();
  const [isChoosing, setIsChoosing] = useState(false);

  const muster = (candidate: Candidate, pressed?: Element) =>
    void field(candidate, pressed).then((isTaken) => setIsChoosing(!isTaken));

  const musterChosen = useEffectEvent(() => {
    const isEdited = mustered !== null && mustered !== JSON.stringify(chosen?.army);
    if (chosen && !camp.ready && (!camp.army || isEdited)) muster(chosen);
  });
  const isKnown = chosen !== undefined;
  useEffect(() => {
    if (isKnown) musterChosen();
  }, [isKnown]);

  const outOf = (value: number, max: number) =>
    ui('common.outOf', { value: formatNumber(value), max: formatNumber(max) });
  return (
    <Panel className={styles.placement}>
      <span className={styles.army}>
        <bdi>{camp.army ? camp.army.name || workshop('army.unnamed') : skirmish('placement.noArmy')}</bdi>
        <Figure of="army" value={outOf(camp.pieces.length, caps.units)} />
        <Figure of="cost" value={outOf(camp.army?.cost ?? 0, caps.cost)} />
      </span>
      <Button
        icon={WORKSHOP_ICONS.army}
        tone={camp.army ? 'plain' : 'gold'}
        disabled={camp.ready}
        onClick={() => setIsChoosing(true)}
      >
        {skirmish(camp.army ? 'placement.change' : 'placement.choose')}
      </Button>
      <Button
        size="large"
        tone={camp.ready || !camp.army ? 'plain' : 'gold'}
        shortcut="proceed"
        onClick={sends({ type: 'ready', ready: !camp.ready })}
      >
        {ui(camp.ready ? 'ready.cancel' : 'ready.label')}
      </Button>
      {isChoosing && <ArmyDialog caps={caps} onPick={muster} onClose={() => setIsChoosing(false)} />}
    </Panel>
  );
}
