import { useEffect, useState } from 'react';
import type { ExpeditionView, RouteView } from '../../../sim/api/expeditionView.ts';
import { actsOf } from '../../../sim/expedition/queries/acts.ts';
import { at } from '../../../sim/lookup.ts';
import { act } from '../../hud/act.ts';
import { REPLAY_ICONS } from '../../hud/replay/icons.ts';
import { memberWithId } from '../../hud/team/members.ts';
import { Life } from '../../hud/top/Life.tsx';
import { useBoardInsets } from '../../hud/useBoardInsets.ts';
import { Button } from '../../kit/Button.tsx';
import { openDialog } from '../../kit/dialogs.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Term } from '../../kit/Term.tsx';
import { useTwoTap } from '../../kit/useTwoTap.ts';
import { useRoom } from '../../store/room.ts';
import { highlightSite, useSiteHighlight } from '../../store/siteHighlight.ts';
import { nameOf, paragraph } from '../../text/describe/index.ts';
import { replayText } from '../../text/replay.ts';
import { routeText } from '../../text/route.ts';
import { ui } from '../../text/ui.ts';
import { RunCorner } from '../Screen.tsx';
import { storyOf } from '../site/siteText.ts';
import { BossTip } from '../site/tips.tsx';
import { ArmyDialog } from './ArmyDialog.tsx';
import { Prizes } from './Prizes.tsx';
import styles from './RouteScreen.module.css';
import { SiteCard } from './SiteCard.tsx';
import { taskLine, tieLine, timeoutLine, voterOf } from './status.ts';

interface RouteProps {
  view: ExpeditionView;
  route: RouteView;
}

const siteCard = (site: number) => `site ${site}`;
const prizeCard = (prize: string) => `prize ${prize}`;

/** Between two acts: the warden's prize and the next site are chosen, under the world on which the sites are marked. */
export function RouteScreen({ view, route }: RouteProps) {
  const worldArea = useBoardInsets();
  const voter = voterOf(view);
  const next = at(actsOf(view), view.sites.length);
  const { armed, cardProps, confirmProps } = useTwoTap({
    cards: Object.fromEntries([
      ...route.sites.map(
        (_, site) => [siteCard(site), (pressed: Element) => act({ type: 'vote', site }, pressed)] as const,
      ),
      ...(view.own?.prizes ?? []).map(
        (choice) =>
          [prizeCard(choice), (pressed: Element) => act({ type: 'pick', choice }, pressed)] as const,
      ),
    ]),
  });
  const armedSite = route.sites.findIndex((_, site) => siteCard(site) === armed);
  useEffect(() => {
    if (armedSite >= 0) highlightSite(armedSite);
  }, [armedSite]);
  useEffect(() => () => highlightSite(null), []);

  const { boss } = view.briefing;
  return (
    <main className={styles.screen} data-phase={view.phase}>
      <Panel className={styles.top}>
        <h1>{routeText('title')}</h1>
        <p>
          {routeText('ahead', { act: next.act, acts: view.acts.length, first: next.first, last: next.last })}
        </p>
        <Term className={styles.boss} side="bottom" tip={<BossTip boss={boss} round={view.rounds} />}>
          <Icon of={ICONS.boss} />
          {routeText('bossAhead', { name: nameOf('boss', boss) })}
        </Term>
        {voter && <Life seat={voter} />}
        <RunCorner view={view} />
      </Panel>
      <div ref={worldArea} className={styles.world}>
        <Story route={route} />
      </div>
      <div className={styles.prizes}>
        {voter && (
          <Prizes view={view} route={route} seat={voter} cardProps={(prize) => cardProps(prizeCard(prize))} />
        )}
      </div>
      <ol className={styles.sites} aria-label={routeText('site.list')}>
        {route.sites.map(({ seed }, index) => (
          <SiteCard
            key={seed}
            view={view}
            route={route}
            index={index}
            act={next}
            {...(voter ? cardProps(siteCard(index)) : { onClick: () => highlightSite(index) })}
          />
        ))}
      </ol>
      <Panel className={styles.bottom}>
        <Status view={view} route={route} />
        <Button
          icon={REPLAY_ICONS.report}
          aria-label={replayText('report.open')}
          onClick={() => openDialog('report')}
        />
        <ArmyButton view={view} />
        {voter && (
          <Button tone="gold" shortcut="proceed" {...confirmProps}>
            {ui('common.confirm')}
          </Button>
        )}
      </Panel>
    </main>
  );
}

/** For a low screen, whose cards have no room for it. */
function Story({ route }: Pick<RouteProps, 'route'>) {
  const site = useSiteHighlight((highlight) => route.sites.find((_, index) => index === highlight.site));
  return site && <p className={styles.story}>{storyOf(site)}</p>;
}

function Status({ view, route }: RouteProps) {
  const leader = useRoom(({ room }) => (room && memberWithId(room, room.leader)?.seat) ?? null);
  const rules = [timeoutLine(view, route), tieLine(view, leader)].filter((line) => line !== null);
  return (
    <div role="status" className={styles.status}>
      <b>{taskLine(view, route)}</b>
      <small>{paragraph(rules)}</small>
    </div>
  );
}

function ArmyButton({ view }: Pick<RouteProps, 'view'>) {
  const [isOpen, setIsOpen] = useState(false);
  const title = routeText(view.seats.length > 1 ? 'army.openAny' : 'army.open');
  return (
    <>
      <Button icon={ICONS.machine} onClick={() => setIsOpen(true)}>
        {title}
      </Button>
      {isOpen && <ArmyDialog view={view} title={title} onClose={() => setIsOpen(false)} />}
    </>
  );
}
