import { Canvas } from '@react-three/fiber';
import { useMemo, useState } from 'react';
import { BIOMES, type Biome, type Level } from '../../../content/schema/terms.ts';
import { at } from '../../../sim/lookup.ts';
import { Segmented } from '../../kit/Segmented.tsx';
import { ModelPortrait } from '../../models/Portrait.tsx';
import { World } from '../../scene/world/World.tsx';
import { useSettings } from '../../store/settings.ts';
import { t } from '../../text/i18n.ts';
import { EffectGrid } from './EffectGrid.tsx';
import styles from './Gallery.module.css';
import { Panels } from './Panels.tsx';
import { ACTS, ModelGrid, GALLERY_LAYOUT, type Act } from './ModelGrid.tsx';
import { modelGroups } from './modelGroups.ts';

const RANKS: Level[] = [1, 2, 3];

/** Every model, as a portrait and on a plateau, in every pose and biome; every effect; and the HUD's panels. */
export default function Gallery() {
  const quality = useSettings((state) => state.quality);
  const [groups] = useState(modelGroups);
  const [group, setGroup] = useState(0);
  const [rank, setRank] = useState<Level>(1);
  const [act, setAct] = useState<Act>('idle');
  const [biome, setBiome] = useState<Biome>('meadow');
  const models = useMemo(() => at(groups, group).models(rank), [groups, group, rank]);
  return (
    <main className={styles.gallery} aria-label={t('gallery:title')}>
      <header className={styles.choices}>
        <Segmented
          label={t('gallery:shelf')}
          options={[...groups.keys()]}
          value={group}
          nameOf={(index) => at(groups, index).name}
          onChange={setGroup}
        />
        <Segmented
          label={t('gallery:rank')}
          options={RANKS}
          value={rank}
          nameOf={(option) => t('gallery:rankName', { rank: option })}
          onChange={setRank}
        />
        <Segmented
          label={t('gallery:act')}
          options={ACTS}
          value={act}
          nameOf={(option) => t(`gallery:acts.${option}`)}
          onChange={setAct}
        />
        <Segmented
          label={t('gallery:biome')}
          options={BIOMES}
          value={biome}
          nameOf={(option) => t(`gallery:biomes.${option}`)}
          onChange={setBiome}
        />
      </header>
      {act === 'panels' ? (
        <Panels />
      ) : (
        <>
          <Canvas
            flat
            shadows="percentage"
            camera={{ position: [5, 12, 17], fov: 32 }}
            onCreated={({ camera }) => camera.lookAt(5, 0, 3.2)}
          >
            <World
              layout={GALLERY_LAYOUT}
              platforms={[]}
              biome={biome}
              seed="gallery"
              quality={quality}
              reducedMotion
            />
            {act === 'effects' ? (
              <EffectGrid />
            ) : (
              <ModelGrid models={models.map(({ model }) => model)} act={act} />
            )}
          </Canvas>
          <ul className={styles.portraits}>
            {models.map(({ name, model }) => (
              <li key={name}>
                <ModelPortrait model={model} size={96} />
                {name}
              </li>
            ))}
          </ul>
        </>
      )}
    </main>
  );
}
