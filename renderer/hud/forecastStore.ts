/** The last forecast that was worked out for the player's board, for the coach to speak of. */
import { create } from 'zustand';
import type { Forecast } from '../../sim/expedition/queries/forecast.ts';
import { readOnly } from '../store/readOnly.ts';

const store = create<{ forecast: Forecast | null }>(() => ({ forecast: null }));

export const useLastForecast = readOnly(store);

export function noteForecast(forecast: Forecast | null): void {
  store.setState({ forecast });
}
