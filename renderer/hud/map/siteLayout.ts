import type { Site } from '../../../sim/api/expeditionView.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import { homeLayoutOf } from '../../../sim/expedition/fights/fields.ts';
import { mapOf } from '../../../sim/expedition/route/sites.ts';
import { remembered } from '../../../sim/lookup.ts';
import { shownRuleset } from '../../shownRuleset.ts';

/** A site's board as it is on arrival. It is remembered because a wild map is slow to make. */
export const layoutOf = remembered((site: Site): Layout => homeLayoutOf(mapOf(shownRuleset(), site), 0));
