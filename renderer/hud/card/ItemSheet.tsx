import type { Fitting } from '../../../content/schema/parts.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeItem, nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { itemIcon, PART_ICONS } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Word } from '../../kit/Term.tsx';
import { Stars } from '../marks.tsx';
import { RuleText } from '../RuleText.tsx';
import { Answers } from './Answers.tsx';
import { Entry, Sheet, type SheetControls } from './Sheet.tsx';

export function ItemSheet({ item: { part, level }, ...controls }: SheetControls & { item: Fitting }) {
  const { kind } = shownRuleset().parts.get(part);
  const tags = (
    <>
      <Word word="item">
        <Tag>{ui('glossary.item.name')}</Tag>
      </Word>
      <Word word="grade">
        <Stars level={level} />
      </Word>
    </>
  );
  return (
    <Sheet
      name={nameOf('item', part)}
      accent="var(--text-faint)"
      picture={<Icon of={itemIcon(part)} />}
      tags={tags}
      {...controls}
    >
      <RuleText lines={describeItem(part, level)} />
      <Answers parts={[part]} />
      <Entry
        icon={PART_ICONS[kind]}
        name={ui(`partKinds.${kind}`)}

        lines={[ui('glossary.item.help')]}
      />
    </Sheet>
  );
}
