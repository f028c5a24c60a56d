import { create } from 'zustand';
import type { Command } from '../../sim/api/commands.ts';
import { readOnly } from './readOnly.ts';

/** The last command of this page's that the host accepted. */
const store = create<{ command: Command | null }>(() => ({ command: null }));

export const acceptedStore = readOnly(store);

export function noteAccepted(command: Command): void {
  store.setState({ command });
}
