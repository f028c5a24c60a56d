import { splitRule } from '../../hud/ruleWords.ts';
import { perRuleset } from '../../shownRuleset.ts';
import { i18n } from '../../text/i18n.ts';
import type { Article, ArticleKey } from './article.ts';
import { challengeArticles } from './challengeArticles.ts';
import { featureArticles } from './featureArticles.ts';
import { folded, wordsOf } from './query.ts';
import { partArticles, rosterArticles } from './rosterArticles.ts';
import { ruleArticles } from './ruleArticles.ts';
import { rustArticles } from './rustArticles.ts';
import { siteArticles } from './siteArticles.ts';

export interface ArticleIndex {
  articles: Article[];
  /** Those that have every word of the query: first in the name, then in the note, then in the text. */
  search: (query: string) => Article[];
  /** Those that an article names, and those that name it. */
  related: (article: Article) => Article[];
}

const indexes = perRuleset(() => new Map<string, ArticleIndex>());

/** All articles in the present language, indexed once. */
export function articleIndex(): ArticleIndex {
  const index = indexes().get(i18n.language) ?? buildIndex();
  indexes().set(i18n.language, index);
  return index;
}

function buildIndex(): ArticleIndex {
  // Parts come last, so that a search finds a unit or an item before the part of the same name.
  const articles = [
    ...rosterArticles(),
    ...rustArticles(),
    ...siteArticles(),
    ...ruleArticles(),
    ...featureArticles(),
    ...challengeArticles(),
    ...partArticles(),
  ];
  // Rule text never names a part or a machine, and they may share a name with what it does name.
  const mentionable = articles.filter(
    ({ category }) => !['part', 'salvage', 'unit', 'twist'].includes(category),
  );
  const keysByName = new Map(mentionable.map(({ name, key }) => [name, key]));

  const index = articles.map((article) => {
    const lines = article.linesAt(1);
    const mentions = lines
      .flatMap(splitRule)
      .flatMap(({ meaning }) => (meaning && keysByName.get(meaning.name)) ?? []);
    const heading = `${article.name} ${article.note}`;
    return {
      article,
      names: new Set<ArticleKey>([...(article.links ?? []), ...mentions]),
      texts: [article.name, heading, [heading, ...lines].join(' ')].map(folded),
    };
  });

  function search(query: string): Article[] {
    const words = wordsOf(query);
    const names = [folded(query), ...(words.length === 1 ? words.flat() : [])];
    const isNamed = ({ name }: Article) => names.includes(folded(name));
    return index
      .map(({ article, texts }) => ({
        article,
        depth: texts.findIndex((text) => words.every((forms) => forms.some((form) => text.includes(form)))),
      }))
      .filter(({ depth }) => depth >= 0)
      .toSorted((a, b) => a.depth - b.depth || Number(isNamed(b.article)) - Number(isNamed(a.article)))
      .map(({ article }) => article);
  }

  function related(subject: Article): Article[] {
    const named = index.find(({ article }) => article === subject)?.names;
    return index
      .filter(
        ({ article, names }) => article !== subject && (named?.has(article.key) || names.has(subject.key)),
      )
      .map(({ article }) => article);
  }

  return { articles, search, related };
}
