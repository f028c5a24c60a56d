import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef, useState, type RefObject } from 'react';
import type { Look } from '../../../../sim/blueprint/kit.ts';
import { liveryColour } from '../../../models/liveries.ts';
import { modelOf, type Model } from '../../../models/model.ts';
import { ModelBatch } from '../../../scene/actors/ModelBatch.ts';
import { createPose } from '../../../models/pose.ts';
import { approach } from '../../../scene/motion.ts';
import { ALLOWANCES } from '../../../scene/quality.ts';
import { useSettings } from '../../../store/settings.ts';
import { workshop } from '../../../text/workshop.ts';
import styles from './Turntable.module.css';

const RADIANS_A_SECOND = 0.45;
const RADIANS_A_PIXEL = 0.012;
const FIRST_HEADING = -0.7;
/** At low quality it rests this long between frames. */
const SPARING_MS = 70;
const FOV = 24;
/** In tiles: the least that the camera shows across, so that a small machine looks small. */
const LEAST_SPAN = 1.55;
const PLATE = { radius: 0.66, height: 0.09, sides: 12 };
const JOLT_RATE = 9;

/** The player's hand on the table. */
interface Spin {
  heading: number;
  heldAt: number | null;
  redraw: () => void;
}

interface TurntableProps {
  look: Look;
  isStill: boolean;
}

/** The machine, turning on a plate. It can be turned by hand, and jolts when it changes. */
export function Turntable({ look, isStill }: TurntableProps) {
  const quality = useSettings((settings) => settings.quality);
  // The outline is made for a model seen from afar.
  const model = modelOf(look);
  const bare = useMemo(() => ({ ...model, ink: [] }), [model]);
  const spin = useRef<Spin>({ heading: FIRST_HEADING, heldAt: null, redraw: () => {} });
  return (
    <div
      className={styles.turntable}
      role="img"
      aria-label={workshop('design.model')}
      onPointerDown={({ currentTarget, pointerId, clientX }) => {
        currentTarget.setPointerCapture(pointerId);
        spin.current.heldAt = clientX;
      }}
      onPointerMove={({ clientX }) => {
        const { current } = spin;
        if (current.heldAt === null) return;
        current.heading += (clientX - current.heldAt) * RADIANS_A_PIXEL;
        current.heldAt = clientX;
        current.redraw();
      }}
      onLostPointerCapture={() => (spin.current.heldAt = null)}
    >
      <Canvas flat frameloop="demand" dpr={[1, ALLOWANCES[quality].pixelRatio]} camera={{ fov: FOV }}>
        <TurningModel model={bare} colour={liveryColour(look.livery)} spin={spin} isStill={isStill} />
      </Canvas>
    </div>
  );
}

interface TurningModelProps {
  model: Model;
  colour: string;
  spin: RefObject<Spin>;
  isStill: boolean;
}

function TurningModel({ model, colour, spin, isStill }: TurningModelProps) {
  const { quality, reducedMotion } = useSettings();
  const invalidate = useThree((state) => state.invalidate);
  const [{ batch, pose, view }] = useState(() => ({
    batch: new ModelBatch(),
    pose: createPose(),
    view: { span: spanOf(model), middle: model.height / 2, jolt: 0 },
  }));
  const turns = !isStill && !reducedMotion;
  const { idleMotion } = ALLOWANCES[quality];

  useEffect(() => () => batch.dispose(), [batch]);
  useEffect(() => {
    spin.current.redraw = invalidate;
    view.jolt = Number(turns);
    invalidate();
  }, [model, turns, spin, view, invalidate]);

  useFrame(({ camera, clock, size }, delta) => {
    const effort = turns ? delta * JOLT_RATE : Infinity;
    if (turns && spin.current.heldAt === null)
      spin.current.heading += Math.min(delta, 0.5) * RADIANS_A_SECOND;
    view.jolt = approach(view.jolt, 0, effort);
    view.span = approach(view.span, spanOf(model), effort);
    view.middle = approach(view.middle, model.height / 2, effort);

    const distance = view.span / Math.min(1, size.width / size.height) / 2 / Math.tan((FOV * Math.PI) / 360);
    camera.position.set(0, view.middle + distance * 0.38, distance * 0.92);
    camera.lookAt(0, view.middle - 0.1, 0);

    pose.heading = pose.aim = spin.current.heading;
    pose.scale = 1 + view.jolt * 0.05;
    batch.begin(clock.elapsedTime, turns && idleMotion);
    batch.draw(model, pose);
    batch.end();
    if (turns && idleMotion) invalidate();
  });

  useEffect(() => {
    if (!turns || idleMotion) return undefined;
    const timer = setInterval(() => invalidate(), SPARING_MS);
    return () => clearInterval(timer);
  }, [turns, idleMotion, invalidate]);

  return (
    <>
      <primitive object={batch} />
      <Disc top={0} radius={PLATE.radius} colours={['#39485c', '#8b9bb0']} />
      <Disc top={-0.012} radius={PLATE.radius + 0.035} colours={['#1e2733', colour]} />
    </>
  );
}

function Disc({
  top,
  radius,
  colours: [side, face],
}: {
  top: number;
  radius: number;
  colours: [string, string];
}) {
  return (
    <mesh position-y={top - PLATE.height / 2}>
      <cylinderGeometry args={[radius, radius * 1.04, PLATE.height, PLATE.sides]} />
      <meshBasicMaterial attach="material-0" color={side} />
      <meshBasicMaterial attach="material-1" color={face} />
    </mesh>
  );
}

function spanOf({ height, radius, muzzle }: Model): number {
  return Math.max(LEAST_SPAN, height * 1.4, radius * 3.2, Math.hypot(muzzle.x, muzzle.z) * 2.3);
}
