import type { Fitting } from '../../../content/schema/parts.ts';
import { describeItem, nameOf } from '../../text/describe/index.ts';
import { itemIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { Stars } from '../marks.tsx';
import { RuleText } from '../RuleText.tsx';

export function ItemTip({ item: { part, level } }: { item: Fitting }) {
  return (
    <Tip title={nameOf('item', part)} aside={<Stars level={level} />}>
      <RuleText lines={describeItem(part, level)} />
    </Tip>
  );
}

export function WornItems({ items }: { items: Fitting[] }) {
  return items.map((item, index) => (
    <Term key={index} side="left" tip={<ItemTip item={item} />}>
      <Tag>
        <Icon of={itemIcon(item.part)} size="1rem" />
        {nameOf('item', item.part)}
        {item.level > 1 && <Stars level={item.level} />}
      </Tag>
    </Term>
  ));
}
