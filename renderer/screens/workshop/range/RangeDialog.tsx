import { useMemo, useState } from 'react';
import * as gi from 'react-icons/gi';
import { create } from 'zustand';
import { bossKit, enemyKit } from '../../../../sim/blueprint/catalogue.ts';
import type { Design } from '../../../../sim/workshop/design.ts';
import { DUMMIES, rangeSpec, runTrial, type RangeTarget } from '../../../../sim/workshop/testRange.ts';
import { STAT_ICONS } from '../../../kit/gameIcons.ts';
import { Button } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { Icon } from '../../../kit/Icon.tsx';
import { ICONS } from '../../../kit/icons.ts';
import { Portrait } from '../../../models/Portrait.tsx';
import { FieldScene } from '../../../scene/FieldScene.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { nameOf, nameOfLook, paragraph } from '../../../text/describe/index.ts';
import { nameOfDesign, workshop } from '../../../text/workshop.ts';
import { WORKSHOP_ICONS } from '../icons.ts';
import { CardGrid, PictureCard } from '../PictureCard.tsx';
import { adviceOn } from './advice.ts';
import styles from './Range.module.css';
import { recordTrial } from './recording.ts';
import { Report } from './Report.tsx';
import { trialSource } from './trialSource.ts';

const DUMMY_ICONS = {
  plain: WORKSHOP_ICONS.range,
  armoured: STAT_ICONS.armour,
  resistant: STAT_ICONS.resistance,
  flying: gi.GiAirBalloon,
  crowd: gi.GiMeepleGroup,
};

function foes() {
  return [
    ...shownRuleset()
      .enemies.all.toSorted((a, b) => a.threat - b.threat)
      .map(({ id }) => enemyKit(shownRuleset(), id)),
    ...shownRuleset().bosses.all.map(({ id }) => bossKit(shownRuleset(), id)),
  ];
}

/** The range keeps its target, so that a change of parts is one click from a like-for-like trial. */
const useTarget = create<RangeTarget>(() => ({ dummy: 'plain' }));

interface RangeDialogProps {
  design: Design;
  /** The design as it was on its last visit, for the report to compare with. */
  earlier: Design | null;
  onClose: () => void;
}

export function RangeDialog({ design, earlier, onClose }: RangeDialogProps) {
  const target = useTarget();
  const [recording, setRecording] = useState(() => recordTrial(design, target));
  const source = useMemo(() => trialSource(recording), [recording]);
  const before = useMemo(
    () => earlier && runTrial(shownRuleset(), rangeSpec(shownRuleset(), earlier, target)),
    [earlier, target],
  );
  const aimAt = (next: RangeTarget) => {
    useTarget.setState(next, true);
    setRecording(recordTrial(design, next));
  };
  return (
    <Dialog
      title={workshop('range.heading', { name: nameOfDesign(design) })}
      className={styles.dialog}
      onClose={onClose}
    >
      <div className={styles.range}>
        <div className={styles.targets}>
          <h3>{workshop('range.dummies')}</h3>
          <CardGrid>
            {DUMMIES.map((dummy) => (
              <PictureCard
                key={dummy}
                name={workshop(`range.dummy.${dummy}.name`)}
                picture={<Icon of={DUMMY_ICONS[dummy]} />}
                aria-pressed={'dummy' in target && target.dummy === dummy}
                onClick={() => aimAt({ dummy })}
              />
            ))}
          </CardGrid>
          <h3>{workshop('range.enemies')}</h3>
          <CardGrid>
            {foes().map(({ look }) => (
              <PictureCard
                key={look.id}
                name={nameOfLook(look)}
                accent="var(--text-soft)"
                picture={<Portrait look={look} />}
                aria-pressed={'enemy' in target && target.enemy === look.id}
                onClick={() => aimAt({ enemy: look.id })}
              />
            ))}
          </CardGrid>
        </div>
        <div className={styles.view}>
          <FieldScene source={source} />
          <p>{paragraph([noteOn(target), ...adviceOn(design, target, recording.report)])}</p>
          <Button size="small" icon={ICONS.play} onClick={() => setRecording({ ...recording })}>
            {workshop('range.again')}
          </Button>
        </div>
        <Report report={recording.report} before={before} />
      </div>
    </Dialog>
  );
}

function noteOn(target: RangeTarget): string {
  if ('dummy' in target)
    return workshop(`range.dummy.${target.dummy}.note`, shownRuleset().workshop.testRange);
  const name = nameOf(shownRuleset().bosses.find(target.enemy) ? 'boss' : 'enemy', target.enemy);
  return workshop('range.enemyNote', { name });
}
