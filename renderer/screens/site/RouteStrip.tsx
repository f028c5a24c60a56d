import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { actsOf, type Act } from '../../../sim/expedition/queries/acts.ts';
import { MapPicture } from '../../hud/map/MapPicture.tsx';
import { layoutOf } from '../../hud/map/siteLayout.ts';
import { ChallengeMarks } from '../../hud/report/Challenges.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { actsText } from '../../text/acts.ts';
import { nameOf } from '../../text/describe/index.ts';
import { routeText } from '../../text/route.ts';
import { HarderTag } from './HarderTag.tsx';
import styles from './RouteStrip.module.css';

interface RouteStripProps {
  view: ExpeditionView;
  /** Whose wardens, lures and objectives are marked. */
  seat: number;
}

/** The acts of a run, with the sites that it has reached. A run of one act has none. */
export function RouteStrip({ view, seat }: RouteStripProps) {
  if (view.acts.length === 1) return null;
  return (
    <ol className={styles.strip} aria-label={routeText('plan.title')}>
      {actsOf(view).map((act) => (
        <Stop key={act.act} view={view} seat={seat} act={act} />
      ))}
    </ol>
  );
}

function Stop({ view, seat, act: { act, first, last, site } }: RouteStripProps & { act: Act }) {
  const isOver = view.results !== null;
  const fought = view.history.filter(({ round }) => round >= first && round <= last);
  const ending = routeText(last === view.rounds ? 'plan.endsWithBoss' : 'plan.endsWithWarden');
  const unreached = routeText(isOver ? 'plan.unreached' : 'plan.unknown');
  return (
    <li aria-current={!isOver && act === view.sites.length} data-reached={site !== null}>
      <div className={styles.picture}>
        {site ? <MapPicture layout={layoutOf(site)} biome={site.biome} /> : <Icon of={ICONS.site} />}
      </div>
      <div className={styles.words}>
        <b>{actsText('actAt', { act, site: site ? nameOf('map', site.map) : unreached })}</b>
        <small>
          {routeText(isOver || fought.length > 0 ? 'plan.rounds' : 'plan.roundsAhead', {
            first,
            last,
            ending,
          })}
          {site?.harder && <HarderTag />}
        </small>
      </div>
      <ChallengeMarks history={fought} seat={seat} />
    </li>
  );
}
