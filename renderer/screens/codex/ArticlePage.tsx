import { useState } from 'react';
import type { Level } from '../../../content/schema/terms.ts';
import { WARE_KINDS } from '../../../sim/api/ware.ts';
import { cardOfKit } from '../../../sim/battle/view/inspect.ts';
import { Sheet } from '../../hud/card/Sheet.tsx';
import { UnitSheet } from '../../hud/card/UnitSheet.tsx';
import { WishButton } from '../../hud/team/WishButton.tsx';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { RuleText } from '../../hud/RuleText.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { ui } from '../../text/ui.ts';
import { CATEGORIES, type Article } from './article.ts';
import styles from './ArticlePage.module.css';
import { codex } from './text.ts';

const LEVELS = [1, 2, 3] as const;

interface ArticlePageProps {
  article: Article;
  sitsOut: boolean;
  related: Article[];
  onFollow: (article: Article) => void;
}

export function ArticlePage({ article, sitsOut, related, onFollow }: ArticlePageProps) {
  const [chosenLevel, setLevel] = useState<Level>(1);
  const { key, category, name, note, picture, hasLevels, linesAt, flavour } = article;
  const level = hasLevels ? chosenLevel : 1;
  const kind = WARE_KINDS.find((each) => key.startsWith(`${each}:`));
  const isRust = 'kitAt' in picture && (category === 'enemy' || category === 'boss');
  return (
    <>
      {hasLevels && (
        <Segmented
          label={codex('levels')}
          options={LEVELS}
          value={level}
          nameOf={(rank) => ui('common.rank', { rank })}
          onChange={setLevel}
        />
      )}
      <article key={key} className={styles.page}>
        {sitsOut && <p className={styles.sitsOut}>{ui('bonds.sitsOutHelp')}</p>}
        {'kitAt' in picture ? (
          <UnitSheet card={cardOfKit(shownRuleset(), picture.kitAt(level))} />
        ) : (
          <Sheet
            name={name}
            accent={picture.colour ?? 'var(--text-faint)'}
            picture={<Icon of={picture.icon} />}
            tags={<Tag>{note}</Tag>}
          >
            <div className={styles.lines}>
              <RuleText lines={linesAt(level)} />
            </div>
          </Sheet>
        )}
        {article.footnotes?.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {kind && <WishButton ware={{ kind, of: key.slice(kind.length + 1) }} />}
        {isRust && <p>{codex('grows')}</p>}
        {flavour && <p className={styles.flavour}>{flavour}</p>}
        {related.length > 0 && <SeeAlso related={related} onFollow={onFollow} />}
      </article>
    </>
  );
}

function SeeAlso({ related, onFollow }: Pick<ArticlePageProps, 'related' | 'onFollow'>) {
  const groups = CATEGORIES.map((category) => ({
    category,
    articles: related.filter((article) => article.category === category),
  })).filter(({ articles }) => articles.length > 0);
  return (
    <nav className={styles.links} aria-label={codex('seeAlso')}>
      {groups.map(({ category, articles }) => (
        <div key={category}>
          <h3>{codex(`categories.${category}`)}</h3>
          {articles.map((article) => (
            <Button key={article.key} size="small" onClick={() => onFollow(article)}>
              {article.name}
            </Button>
          ))}
        </div>
      ))}
    </nav>
  );
}
