import { useCallback, useDeferredValue, useState } from 'react';
import { usePauseWhile } from '../../hud/battle/usePauseWhile.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { REPEATABLE } from '../../kit/doubleClick.ts';
import { TextInput } from '../../kit/Field.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { useMatch } from '../../store/match.ts';
import { nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { CATEGORIES, type Article, type Category } from './article.ts';
import { ArticlePage } from './ArticlePage.tsx';
import { ArticleTile } from './ArticleTile.tsx';
import { articleIndex } from './articleIndex.ts';
import styles from './Codex.module.css';
import { codex } from './text.ts';

const LONGEST_QUERY = 60;

export default function Codex() {
  usePauseWhile(true);
  const absentFoundry = useMatch(({ view }) => view?.briefing.absentFoundry);
  const index = articleIndex();
  const [category, setCategory] = useState<Category>('unit');
  const [typed, setTyped] = useState('');
  /** The article that was opened from the list, then those reached from it by links. */
  const [trail, setTrail] = useState<Article[]>([]);
  const openFromList = useCallback((article: Article) => setTrail([article]), []);

  const query = useDeferredValue(typed.trim());
  const inCategory = (wanted: Category) => index.articles.filter((article) => article.category === wanted);
  const listed = query ? index.search(query) : inCategory(category);
  const open = trail.at(-1) ?? listed[0];
  const previous = trail.at(-2);
  const sitsOut = ({ foundry }: Article) => foundry !== undefined && foundry === absentFoundry;

  function list(nextCategory: Category, nextQuery: string): void {
    setCategory(nextCategory);
    setTyped(nextQuery);
    setTrail([]);
  }

  return (
    <Dialog title={ui('title.codex')} className={styles.dialog} onClose={closeDialog}>
      <div className={styles.columns}>
        <nav className={styles.categories} aria-label={ui('title.codex')}>
          {CATEGORIES.filter((each) => inCategory(each).length > 0).map((each) => (
            <button
              key={each}
              type="button"
              aria-current={!query && each === category}
              onClick={() => list(each, '')}
            >
              {codex(`categories.${each}`)}
              <small>{inCategory(each).length}</small>
            </button>
          ))}
        </nav>
        <div className={styles.column}>
          <TextInput
            role="searchbox"
            aria-label={codex('search')}
            placeholder={codex('search')}
            maxLength={LONGEST_QUERY}
            value={typed}
            onChange={({ target }) => list(category, target.value)}
          />
          <p className={styles.status} role="status">
            {listed.length > 0 ? codex('found', { count: listed.length }) : codex('nothing')}
            {absentFoundry && (
              <Tag tone="red">{codex('sitsOutRun', { name: nameOf('bond', absentFoundry) })}</Tag>
            )}
          </p>
          <ul key={query || category} className={styles.tiles}>
            {listed.map((article) => (
              <ArticleTile
                key={article.key}
                article={article}
                isOpen={article === open}
                sitsOut={sitsOut(article)}
                onOpen={openFromList}
              />
            ))}
          </ul>
        </div>
        <div className={styles.column}>
          {previous && (
            <Button
              size="small"
              icon={ICONS.undo}
              {...REPEATABLE}
              onClick={() => setTrail(trail.slice(0, -1))}
            >
              {codex('back', { name: previous.name })}
            </Button>
          )}
          {open && (
            <ArticlePage
              article={open}
              sitsOut={sitsOut(open)}
              related={index.related(open)}
              onFollow={(article) => setTrail([...trail.slice(0, -1), open, article])}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}
