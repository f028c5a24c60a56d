import { createStore } from 'zustand/vanilla';
import type { Command } from '../../sim/api/commands.ts';

/** The last command of this page's that the host accepted. */
export const acceptedStore = createStore<{ command: Command | null }>(() => ({ command: null }));
