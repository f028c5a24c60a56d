import { create } from 'zustand';
import type { Layer } from './debugShapes.ts';

export const useDebug = create<{ layers: Layer[] }>(() => ({ layers: [] }));
