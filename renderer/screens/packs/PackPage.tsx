import type { ReactNode } from 'react';
import { fieldAt } from '../../../content/load.ts';
import type { PackProblem } from '../../../sim/packs/problems.ts';
import type { ListedPack } from '../../../sim/packs/listed.ts';
import { Tag } from '../../kit/Tag.tsx';
import { languageName, t } from '../../text/i18n.ts';
import { formatList } from '../../text/numbers.ts';
import { inLanguage, packText } from '../../text/packs.ts';
import styles from './Packs.module.css';

type Change = ListedPack['changes'][number];

const SECTIONS = ['added', 'changed', 'removed', 'presentation'] as const;
/** What a player looks for first. */
const FIRST_KINDS = ['units', 'bonds', 'plans', 'trials', 'maps'];
/** Of one kind. The rest are counted. */
const MOST_NAMED = 30;
const MOST_FIELDS = 6;
/** They change no rule, and their ids mean nothing to a player. */
const PRESENTATION = ['shapes', 'colours', 'icons', 'sounds', 'text'];

function sectionOf({ kind, change }: Change): (typeof SECTIONS)[number] {
  return PRESENTATION.includes(kind) ? 'presentation' : change;
}

export function nameOfPack({ manifest, file }: ListedPack): string {
  return manifest?.name ?? file;
}

/** Its children are what can be done with it. */
export function PackPage({
  pack,
  all,
  children,
}: {
  pack: ListedPack;
  all: ListedPack[];
  children: ReactNode;
}) {
  const { manifest, source, file, problems, warnings, changes } = pack;
  const needs = (manifest?.needs ?? []).map(
    (id) => all.find((other) => other.manifest?.id === id)?.manifest?.name ?? id,
  );
  const facts = [
    manifest?.version && packText('version', { version: manifest.version }),
    manifest?.author && packText('author', { author: manifest.author }),
    packText(`sources.${source}`, { file }),
  ];
  return (
    <>
      <header className={styles.header}>
        <div>
          <h3>
            <bdi>{nameOfPack(pack)}</bdi> {problems.length > 0 && <Tag tone="red">{packText('broken')}</Tag>}
          </h3>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </div>
        {children}
      </header>
      {manifest?.description && <p className={styles.about}>{manifest.description}</p>}
      <p className={styles.note}>
        {needs.length > 0 && `${packText('needs', { names: formatList(needs) })} `}
        {packText(problems.length > 0 ? 'mend' : 'turnOn')}
      </p>
      <Problems title={packText('problems')} problems={problems} tone="red" />
      {SECTIONS.map((section) => (
        <Changes
          key={section}
          title={packText(section)}
          changes={changes.filter((each) => sectionOf(each) === section)}
        />
      ))}
      <Problems title={packText('warnings')} problems={warnings} tone="amber" />
    </>
  );
}

function Changes({ title, changes }: { title: string; changes: Change[] }) {
  if (changes.length === 0) return null;
  const present = changes.map(({ kind }) => kind);
  const kinds = [...new Set([...FIRST_KINDS.filter((kind) => present.includes(kind)), ...present])];
  return (
    <section className={styles.changes} aria-label={title}>
      <h4>{title}</h4>
      <dl>
        {kinds.map((kind) => {
          const ofKind = changes.filter((change) => change.kind === kind);
          return (
            <div key={kind}>
              <dt>{t(`packs:kinds.${kind}`, { defaultValue: kind })}</dt>
              <dd>
                {PRESENTATION.includes(kind) && kind !== 'text'
                  ? ofKind.length
                  : shortened(ofKind.map(labelOf), MOST_NAMED)}
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

function labelOf({ kind, id, name, change, fields }: Change): string {
  if (kind === 'text') return languageName(id);
  const label = inLanguage(name) ?? id;
  return change === 'changed' && fields.length > 0 ? `${label} (${shortened(fields, MOST_FIELDS)})` : label;
}

function shortened(names: string[], most: number): string {
  const more = names.length > most ? [packText('more', { number: names.length - most })] : [];
  return [...names.slice(0, most), ...more].join(packText('comma'));
}

function placeOf({ pack, file, line }: PackProblem): string {
  const path = file ? `${pack}/${file}` : pack;
  return line === null ? path : packText('atLine', { file: path, line });
}

function Problems({
  title,
  problems,
  tone,
}: {
  title: string;
  problems: PackProblem[];
  tone: 'red' | 'amber';
}) {
  if (problems.length === 0) return null;
  return (
    <section className={styles.problems} style={{ '--tone': `var(--${tone})` }} aria-label={title}>
      <h4>{title}</h4>
      <ul>
        {problems.map((problem, index) => (
          <li key={index}>
            <b>{placeOf(problem)}</b> {problem.field !== fieldAt([]) && <code>{problem.field}</code>}
            <p>{problem.message}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
