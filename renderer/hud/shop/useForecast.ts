import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { roundSpecOf } from '../../../sim/expedition/fights/specs.ts';
import { forecastOf, type Forecast } from '../../../sim/expedition/queries/forecast.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { noteForecast } from '../forecastStore.ts';
import { runInBackground } from './runInBackground.ts';

/** A run of quick changes is forecast once. */
const SETTLE_MS = 250;

/** Null until it has been worked out for the board as it now stands. */
export function useForecast(view: ExpeditionView, seat: number): Forecast | null {
  // A view also changes with the shop, the clock and the teammates. Only another battle needs another forecast.
  const battle = useMemo(
    () => JSON.stringify(roundSpecOf(shownRuleset(), view, view.seed, seat)),
    [view, seat],
  );
  const [known, setKnown] = useState<{ battle: string; forecast: Forecast } | null>(null);
  const start = useEffectEvent(() => forecastOf(shownRuleset(), view, seat));
  useEffect(
    () => runInBackground(start(), SETTLE_MS, (forecast) => setKnown({ battle, forecast })),
    [battle],
  );
  useEffect(() => {
    noteForecast(known?.forecast ?? null);
    return () => noteForecast(null);
  }, [known]);
  return known?.battle === battle ? known.forecast : null;
}
