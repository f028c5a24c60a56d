import { useFrame } from '@react-three/fiber';
import { useEffect, useMemo, useState } from 'react';
import { scenery } from '../../assets/scenery.ts';
import { bossKit, recruitKit, summonedKit } from '../../sim/blueprint/catalogue.ts';
import type { Kit } from '../../sim/blueprint/kit.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { isRust } from '../models/liveries.ts';
import { modelOf } from '../models/model.ts';
import { ModelBatch } from './actors/ModelBatch.ts';
import { createPose } from '../models/pose.ts';
import { TITLE_LAYOUT } from './world/flyOver.ts';
import { topAt } from './world/heights.ts';

const SCALE = 1.2;

/** A pack can take any of them out. */
function isInPlay({ id }: { id: string }): boolean {
  const { units, bosses, enemies, summons } = shownRuleset();
  return [units, bosses, enemies, summons].some((table) => table.find(id));
}

function kitOf(id: string): Kit {
  if (shownRuleset().units.find(id)) return recruitKit(shownRuleset(), id, 2);
  return shownRuleset().bosses.find(id) ? bossKit(shownRuleset(), id) : summonedKit(shownRuleset(), id, 1);
}

function actorOf(id: string, [x, lift, z]: [number, number, number]) {
  const { look } = kitOf(id);
  const heading = isRust(look) ? Math.PI : 0;
  const y = topAt(TITLE_LAYOUT.plateau, x, z);
  return {
    model: modelOf(look),
    pose: { ...createPose(), x, y, z, lift, heading, aim: heading, scale: SCALE },
  };
}

/** The stand-off on the title's plateau. */
export function TitleUnits({ idleMotion }: { idleMotion: boolean }) {
  const [batch] = useState(() => new ModelBatch());
  const units = useMemo(() => scenery.titleCast.filter(isInPlay).map(({ id, at }) => actorOf(id, at)), []);
  useEffect(() => () => batch.dispose(), [batch]);
  useFrame(({ clock }) => {
    batch.begin(clock.elapsedTime, idleMotion);
    for (const { model, pose } of units) batch.draw(model, pose);
    batch.end();
  });
  return <primitive object={batch} />;
}
