import type { ComponentProps } from 'react';
import type { Biome } from '../../../content/schema/terms.ts';
import type { ExpeditionView, RouteView } from '../../../sim/api/expeditionView.ts';
import type { Act } from '../../../sim/expedition/queries/acts.ts';
import { at } from '../../../sim/lookup.ts';
import { MapPicture, TerrainLegend } from '../../hud/map/MapPicture.tsx';
import { layoutOf } from '../../hud/map/siteLayout.ts';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { Card } from '../../kit/Card.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { highlightSite, useSiteHighlight } from '../../store/siteHighlight.ts';
import { nameOf } from '../../text/describe/index.ts';
import { routeText } from '../../text/route.ts';
import { HarderTag } from '../site/HarderTag.tsx';
import { storyOf } from '../site/siteText.ts';
import styles from './SiteCard.module.css';
import { SiteFacts } from './SiteFacts.tsx';
import { Votes } from './Votes.tsx';

const ACCENTS: Record<Biome, string> = {
  meadow: '#8fd06a',
  desert: '#e8bf72',
  snow: '#b5dcf7',
  ash: '#e08a6a',
};

interface SiteCardProps extends Omit<ComponentProps<typeof Card>, 'accent' | 'children'> {
  view: ExpeditionView;
  route: RouteView;
  index: number;
  /** The one that would be played there. */
  act: Act;
}

/** Its terms lie over its button and not in it, so that tapping two of them to read them is not a vote. */
export function SiteCard({ view, route, index, act, ...button }: SiteCardProps) {
  const site = at(route.sites, index);
  const map = { layout: layoutOf(site), biome: site.biome };
  const name = nameOf('map', site.map);
  const isLookedAt = useSiteHighlight((highlight) => highlight.site === index);
  const isFallback = view.deadline !== null && route.fallback === index;
  return (
    <li
      className={styles.site}
      style={{ '--accent': ACCENTS[site.biome] }}
      data-site={index}
      data-looked-at={isLookedAt || undefined}
      data-chosen={(view.you !== null && route.votes[view.you] === index) || undefined}
      onPointerEnter={() => highlightSite(index)}
      onFocus={() => highlightSite(index)}
    >
      <Card
        className={styles.button}
        accent={ACCENTS[site.biome]}
        shortcut={CARD_ACTIONS[index]}
        aria-label={routeText('site.label', { number: index + 1, name })}
        {...button}
      />
      <div className={styles.face}>
        <header className={styles.head}>
          <b className={styles.number}>{index + 1}</b>
          <h2>{name}</h2>
          <small>{routeText(`biomes.${site.biome}`)}</small>
          {site.harder && <HarderTag />}
        </header>
        <div className={styles.map}>
          <MapPicture {...map} />
          <TerrainLegend {...map} />
        </div>
        <SiteFacts view={view} site={site} act={act} />
        <p className={styles.story}>{storyOf(site)}</p>
      </div>
      <div className={styles.votes}>
        {isFallback && <Icon of={ICONS.time} className={styles.clock} />}
        <Votes view={view} voters={view.seats.filter(({ seat }) => route.votes[seat] === index)} />
      </div>
    </li>
  );
}
