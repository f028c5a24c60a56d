import { memo } from 'react';
import { Icon } from '../../kit/Icon.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Portrait } from '../../models/Portrait.tsx';
import type { Article } from './article.ts';
import styles from './ArticleTile.module.css';
import { codex } from './text.ts';

interface ArticleTileProps {
  article: Article;
  isOpen: boolean;
  sitsOut: boolean;
  onOpen: (article: Article) => void;
}

export const ArticleTile = memo(function ArticleTile({ article, isOpen, sitsOut, onOpen }: ArticleTileProps) {
  const { picture, category, name, note } = article;
  return (
    <li>
      <button
        type="button"
        className={styles.tile}
        aria-current={isOpen}
        data-sits-out={sitsOut || undefined}
        onClick={() => onOpen(article)}
      >
        <span className={styles.picture} data-category={category}>
          {'icon' in picture ? (
            <Icon of={picture.icon} color={picture.colour} />
          ) : (
            <Portrait look={picture.kitAt(1).look} />
          )}
        </span>
        <b>
          {name}
          {sitsOut && <Tag tone="red">{codex('sitsOut')}</Tag>}
        </b>
        <small>{note}</small>
      </button>
    </li>
  );
});
