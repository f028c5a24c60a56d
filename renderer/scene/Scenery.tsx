import { useThree } from '@react-three/fiber';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { beaconOfSeat } from '../store/cosmetics.ts';
import { useSettings } from '../store/settings.ts';
import { TitleUnits } from './TitleUnits.tsx';
import { gatesOpenAt } from './board/shownBoard.ts';
import type { BoardSource } from './board/source.ts';
import { isUpright } from './camera/turn.ts';
import { World } from './world/World.tsx';
import { hourOf, HOURS } from './world/daylight.ts';
import { DETAILS } from './world/detail.ts';

/** The land that the title screen flies over. */
const TITLE_SITE = { biome: 'meadow', seed: 'last plateau', hour: HOURS.title } as const;

export function Scenery({ source }: { source: BoardSource }) {
  const board = useStore(source.store, (state) => state.board);
  const openGates = useStore(
    source.store,
    useShallow((state) =>
      state.board ? gatesOpenAt(state.board, state.board.battle ? state.latest?.frame.tick : 0) : [],
    ),
  );
  const settings = useSettings(useShallow(({ quality, reducedMotion }) => ({ quality, reducedMotion })));
  const isIsometric = useSettings(({ camera }) => camera === 'isometric');
  const isTurned = useThree(({ size }) => isUpright(size));
  if (!board) {
    return (
      <>
        <World layout={null} platforms={[]} {...TITLE_SITE} {...settings} />
        <TitleUnits idleMotion={DETAILS[settings.quality].idleMotion && !settings.reducedMotion} />
      </>
    );
  }
  const { layout, platforms, biome, seed, nextSites } = board;
  return (
    <World
      layout={layout}
      platforms={platforms}
      biome={biome}
      seed={seed}
      openGates={openGates}
      beacons={layout.zones.map(({ seat }) => beaconOfSeat(seat))}
      nextSites={nextSites}
      hour={hourOf(board.view)}
      hasSquareGates={isIsometric || isTurned}
      {...settings}
    />
  );
}
