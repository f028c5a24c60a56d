import { useCallback } from 'react';
import type { PlayerLivery } from '../../content/schema/feats.ts';
import type { Look } from '../../sim/blueprint/kit.ts';
import { doInTurn } from '../slicedTasks.ts';
import { modelOf, modelOfItem, type Model } from './model.ts';
import { portraitPixels } from './portraitPixels.ts';
import './portrait.css';

interface PortraitProps {
  /** In CSS pixels. A class may set another width and height. */
  size?: number;
  className?: string;
  /** Worn by a look. */
  livery?: PlayerLivery;
}

/** Painted at twice its size on screen, in steps of this many pixels, for smooth edges. */
const RESOLUTION_STEP = 64;

const images = new WeakMap<Model, Map<number, ImageData>>();

function imageOf(model: Model, resolution: number): ImageData {
  const known = images.get(model) ?? new Map<number, ImageData>();
  const image = known.get(resolution) ?? new ImageData(portraitPixels(model, resolution), resolution);
  images.set(model, known.set(resolution, image));
  return image;
}

/** A look is made anew at each render of its card, and painting it again would have the browser draw the card again. */
const painted = new WeakMap<HTMLCanvasElement, ImageData>();

function PortraitCanvas({ of, livery, size = 64, className = '' }: PortraitProps & { of: Model | Look }) {
  const resolution = Math.ceil((size * 2) / RESOLUTION_STEP) * RESOLUTION_STEP;
  const paint = useCallback(
    (canvas: HTMLCanvasElement) =>
      doInTurn(() => {
        const image = imageOf('faces' in of ? of : modelOf(of, livery), resolution);
        if (painted.get(canvas) === image) return;
        painted.set(canvas, image);
        // Asking for a canvas that is read often keeps it in memory, and off the GPU.
        canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
        canvas.toggleAttribute('data-painted', true);
      }),
    [of, livery, resolution],
  );
  return (
    <canvas
      ref={paint}
      className={`model-portrait ${className}`}
      width={resolution}
      height={resolution}
      style={{ '--portrait-size': `${size}px` }}
      aria-hidden
    />
  );
}

export function ModelPortrait({ model, ...rest }: PortraitProps & { model: Model }) {
  return <PortraitCanvas of={model} {...rest} />;
}

/** A loose part, which has no rank until it is fitted. */
export function PartPortrait({ part, ...rest }: PortraitProps & { part: string }) {
  return <PortraitCanvas of={modelOfItem({ part, level: 1 })} {...rest} />;
}

export function Portrait({ look, ...rest }: PortraitProps & { look: Look }) {
  return <PortraitCanvas of={look} {...rest} />;
}
