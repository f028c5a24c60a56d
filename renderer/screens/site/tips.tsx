/** What the things that a site holds say about themselves. */
import { FoeSummary } from '../../hud/moves/FoeSummary.tsx';
import { RuleText } from '../../hud/RuleText.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeCard, describeObjective, describePairRule, nameOf } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { routeText } from '../../text/route.ts';
import { useHasPartner } from '../../hud/useHasPartner.ts';

export function WardenTip({ warden, round }: { warden: string; round: number }) {
  const percent = shownRuleset().expedition.wardens.leakPercent;
  return (
    <Tip title={nameOf('enemy', warden)} aside={routeText('site.warden')}>
      <FoeSummary id={warden} />
      <RuleText lines={[routeText('site.wardenHelp', { round, percent }), t('moves:inCodex')]} />
    </Tip>
  );
}

export function BossTip({ boss, round }: { boss: string; round: number }) {
  const isPaired = useHasPartner();
  return (
    <Tip title={nameOf('boss', boss)} aside={routeText('site.inRound', { round })}>
      <FoeSummary id={boss} />
      <RuleText lines={[...(isPaired ? describePairRule(boss) : []), t('moves:inCodex')]} />
    </Tip>
  );
}

export function ObjectiveTip({ objective, round }: { objective: string; round: number }) {
  return (
    <Tip title={nameOf('objective', objective)} aside={routeText('site.inRound', { round })}>
      <RuleText lines={describeObjective(objective)} />
    </Tip>
  );
}

export function PrizeTip({ prize }: { prize: string }) {
  return (
    <Tip title={nameOf('card', prize)} aside={routeText('site.prizeHelp')}>
      <RuleText lines={describeCard(prize)} />
    </Tip>
  );
}
