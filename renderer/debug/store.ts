import { create } from 'zustand';
import type { Layer } from './debugShapes.ts';
import { readOnly } from '../store/readOnly.ts';

const store = create<{ layers: Layer[] }>(() => ({ layers: [] }));

export const useDebug = readOnly(store);

export function toggleLayer(layer: Layer): void {
  store.setState(({ layers }) => ({
    layers: layers.includes(layer) ? layers.filter((on) => on !== layer) : [...layers, layer],
  }));
}
