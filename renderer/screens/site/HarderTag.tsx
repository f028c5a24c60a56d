import { Tag } from '../../kit/Tag.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { routeText } from '../../text/route.ts';

export function HarderTag() {
  const percent = shownRuleset().expedition.route.harderPercent;
  return (
    <Term tip={<Tip title={routeText('site.harderName')}>{routeText('site.harderHelp', { percent })}</Tip>}>
      <Tag tone="red">{routeText('site.harder', { percent })}</Tag>
    </Term>
  );
}
