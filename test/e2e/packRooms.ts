import { MODES } from '../../sim/match/modes.ts';
import { search } from './seeds.ts';
import { startStagedHost } from './support/stagedHost.ts';

export { BAD_TIER, packFiles, writePack, zipOf } from '../electron/host/support/packs.ts';

/** A dedicated host whose runs open on their first shop. With the example pack on, the last seat's has one of its machines. */
export function startHostOfferingTide() {
  const start = (ruleset, setup) =>
    search('a Tide machine in the first shop', (seed) => {
      const options = { ...setup.options, seed, timers: false, doctrine: ruleset.expedition.defaultDoctrine };
      const match = MODES.expedition.start(ruleset, { ...setup, options });
      const [first] = match.state.seats.at(-1).shop.wares;
      return (ruleset.packs.length === 0 || ruleset.units.find(first.of)?.foundry === 'tide') && match;
    });
  return startStagedHost({
    dedicated: true,
    modes: { ...MODES, expedition: { ...MODES.expedition, start } },
  });
}
