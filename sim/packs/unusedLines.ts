/** Lines of a pack that the game would never show, or would show with a gap. */
import type { Content } from '../../content/load.ts';
import { filesIn } from '../../content/pack.ts';
import { KINDS } from '../checks/location.ts';
import { catalogueOf, languagesIn, SOURCE_LANGUAGE, valuesIn, type TextFiles } from '../checks/text.ts';
import { MOST_PROBLEMS, type PackProblem } from './problems.ts';
import { problemIn, type LoadedPack } from './read.ts';

const PLURAL_FORM = /(_\d+)?_(zero|one|two|few|many|other)$/;

/** `gameText` has the interface's lines too, which no ruleset holds. */
export function unusedLines(pack: LoadedPack, content: Content, gameText: TextFiles): PackProblem[] {
  const source = catalogueOf(gameText, SOURCE_LANGUAGE);
  const stems = new Set([...source.keys()].map((key) => key.replace(PLURAL_FORM, '')));

  function objectionTo(key: string, line: string): string | null {
    const [, group, id = ''] = key.split(/[:.]/);
    const kind = KINDS.find((each) => each === group);
    const isOfEntry = kind ? content[kind].find(id) : group === 'plans' && content.expedition.lengths[id];
    if (!stems.has(key.replace(PLURAL_FORM, '')))
      return isOfEntry ? null : kind ? `there is no "${id}" among the ${kind}` : 'the game has no such line';
    const given = source.get(key);
    const unknown = valuesIn(line).find(
      (value) => value !== 'count' && given && !valuesIn(given).includes(value),
    );
    return unknown ? `has {{${unknown}}}, which the game does not fill in here` : null;
  }

  const text = filesIn(pack.files, 'text');
  const found = languagesIn(text).flatMap((language) =>
    [...catalogueOf(text, language)].flatMap(([key, line]) => {
      const objection = objectionTo(key, line);
      return objection ? [{ language, key, objection }] : [];
    }),
  );
  return found.slice(0, MOST_PROBLEMS).map(({ language, key, objection }) => {
    const [namespace, ...path] = key.split(/[:.]/);
    return problemIn(pack, `text/${language}/${namespace}.json`, path, objection);
  });
}
