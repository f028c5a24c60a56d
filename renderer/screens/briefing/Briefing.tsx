import { bossKit, enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { actsOf, objectiveRoundOf } from '../../../sim/expedition/queries/acts.ts';
import { at } from '../../../sim/lookup.ts';
import { siteOf } from '../../../sim/expedition/route/sites.ts';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { BondBadge } from '../../hud/bonds/BondBadge.tsx';
import { familyIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Term, Word } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { MapLegend, MapPicture } from '../../hud/map/MapPicture.tsx';
import { layoutOf } from '../../hud/map/siteLayout.ts';
import { FoeSummary, FoldedRules } from '../../hud/moves/FoeSummary.tsx';
import { RuleText } from '../../hud/RuleText.tsx';
import { Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import {
  describeBoss,
  describeEnemy,
  describePairRule,
  nameOf,
  adviceAgainst,
} from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { ui } from '../../text/ui.ts';
import { routeText } from '../../text/route.ts';
import { RouteStrip } from '../site/RouteStrip.tsx';
import { ObjectiveTip, WardenTip } from '../site/tips.tsx';
import { RunTwists } from './RunTwists.tsx';
import styles from './Briefing.module.css';
import { useHasPartner } from '../../hud/useHasPartner.ts';

export function Briefing({ view }: { view: ExpeditionView }) {
  const { boss, absentFoundry } = view.briefing;
  const isPaired = useHasPartner();
  const site = siteOf(view);
  const { map, families, biome, warden, objective } = site;
  const layout = layoutOf(site);
  const act = at(actsOf(view), view.sites.length - 1);
  const objectiveRound = objectiveRoundOf(view, act);
  return (
    <div className={styles.briefing}>
      <RunTwists view={view} />
      <RouteStrip view={view} seat={view.you ?? 0} />
      <Panel heading={ui('briefing.map')}>
        <h3 className={styles.name}>{nameOf('map', map)}</h3>
        <MapPicture layout={layout} biome={biome} />
        <MapLegend layout={layout} biome={biome} />
        <p className={styles.flavour}>{t(`campaign:maps.${map}.flavour`)}</p>
        {objective !== null && objectiveRound !== undefined && (
          <Term className={styles.note} tip={<ObjectiveTip objective={objective} round={objectiveRound} />}>
            <Icon of={ICONS.objective} />
            <span>
              <b>{nameOf('objective', objective)}</b>
              {routeText('plan.objective', { round: objectiveRound })}
            </span>
          </Term>
        )}
        <p className={styles.note}>
          <BondBadge bond={absentFoundry} lit={false} />
          <span>
            <b>{ui('bonds.sitsOut', { name: nameOf('bond', absentFoundry) })}</b>
            {ui('bonds.sitsOutHelp')}
          </span>
        </p>
      </Panel>
      <Panel heading={ui('briefing.families')}>
        {families.map((family) => (
          <Family key={family} family={family} />
        ))}
        {warden !== null && <Warden warden={warden} round={act.last} />}
      </Panel>
      <Panel heading={ui('briefing.boss', { round: view.rounds })}>
        <div className={styles.boss}>
          <Portrait look={bossKit(shownRuleset(), boss).look} size={192} />
          <div>
            <h3 className={styles.name}>{nameOf('boss', boss)}</h3>
            <p className={styles.flavour}>{t(`campaign:bosses.${boss}.flavour`)}</p>
          </div>
        </div>
        <FoeSummary id={boss}>
          {isPaired && <RuleText lines={describePairRule(boss)} />}
          <FoldedRules lines={describeBoss(boss)} />
        </FoeSummary>
        {view.core && (
          <Word word="core" className={styles.note}>
            <Icon of={ICONS.layers} />
            <span>
              <b>{ui('glossary.core.name')}</b>
              {ui('briefing.core', view.core)}
            </span>
          </Word>
        )}
      </Panel>
    </div>
  );
}

function Warden({ warden, round }: { warden: string; round: number }) {
  return (
    <Term className={styles.warden} tip={<WardenTip warden={warden} round={round} />}>
      <Portrait look={enemyKit(shownRuleset(), warden).look} />
      <span>
        <b>
          {nameOf('enemy', warden)}
          <small>{routeText('plan.warden', { round })}</small>
        </b>
        {adviceAgainst(warden)}
      </span>
    </Term>
  );
}

function Family({ family }: { family: string }) {
  const { question } = shownRuleset().families.get(family);
  const members = shownRuleset().enemies.all.filter((enemy) => enemy.family === family && enemy.fromRound);
  return (
    <div className={styles.family}>
      <h3>
        <Icon of={familyIcon(family)} />
        {nameOf('family', family)}
        <span>{ui(`questions.${question}.ask`)}</span>
      </h3>
      <p>{ui(`questions.${question}.answer`)}</p>
      <div className={styles.members}>
        {members.map(({ id }) => (
          <Term
            key={id}
            tabIndex={-1}
            aria-label={nameOf('enemy', id)}
            tip={
              <Tip title={nameOf('enemy', id)}>
                <i>{t(`campaign:enemies.${id}.flavour`)}</i>
                <RuleText lines={describeEnemy(id)} />
              </Tip>
            }
          >
            <Portrait look={enemyKit(shownRuleset(), id).look} />
          </Term>
        ))}
      </div>
    </div>
  );
}
