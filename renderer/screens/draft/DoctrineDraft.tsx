import { doctrineIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeDoctrine, nameOf } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { ui } from '../../text/ui.ts';
import { RunCorner } from '../Screen.tsx';
import type { ChoiceDetails } from '../../hud/choice/ChoiceCard.tsx';
import { Draft, type DraftProps } from './Draft.tsx';

const ACCENTS = ['--gold', '--blue', '--mint', '--violet', '--amber', '--red'];

export function DoctrineDraft({ view, draft }: DraftProps) {
  function detailsOf(doctrine: string): ChoiceDetails {
    const place = draft.choices.findIndex(({ id }) => id === doctrine);
    return {
      name: nameOf('doctrine', doctrine),
      icon: doctrineIcon(doctrine),
      accent: `var(${ACCENTS[place % ACCENTS.length]})`,
      badge: (
        <Tag>
          <Icon of={ICONS.life} color="var(--red)" />
          {ui('draft.life', { life: shownRuleset().doctrines.get(doctrine).life })}
        </Tag>
      ),
      lines: describeDoctrine(doctrine),
      flavour: t(`campaign:doctrines.${doctrine}.flavour`),
    };
  }
  return (
    <Draft
      view={view}
      draft={draft}
      title={ui('draft.doctrineTitle')}
      lead={ui('draft.doctrineLead')}
      detailsOf={detailsOf}
      corner={<RunCorner view={view} />}
    />
  );
}
