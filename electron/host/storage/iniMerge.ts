/** Writes new values into an INI file that a person has edited, and leaves their comments and layout alone. */
import ini from 'ini';

export interface IniRules {
  /** The one spelling of a key that the program knows, or undefined. */
  nameOf(key: string): string | undefined;
  /** What a value means for that key, or undefined if it is a bad one. */
  meaningOf(name: string, value: string): unknown;
}

interface Setting {
  name: string;
  meaning: unknown;
  line: string;
}

const HEADING = /^\s*\[([^\]]*)\]\s*([;#].*)?$/;
/** What stands before the value, the value, and the comment after it. A quoted value runs to the end of the line. */
const PARTS = /^([^=]*=[^\S\r\n]*)(".*"\s*$|'.*'\s*$|(?:\\.|[^\\;#])*\\?)(.*)$/s;

export function mergeIni(stored: string, fresh: string, rules: IniRules): string {
  const wanted = new Map<string, Setting & { section: string }>();
  let section = '';
  for (const line of fresh.split('\n')) {
    section = sectionOf(line) ?? section;
    const setting = settingOf(line, rules);
    if (setting) wanted.set(setting.name, { ...setting, section });
  }

  const missing = new Map(wanted);
  const lines = stored
    .replace(/(\r\n?|\n)$/, '')
    .split(/\r\n?|\n/)
    .flatMap((line) => {
      const old = settingOf(line, rules);
      if (!old) return [line];
      missing.delete(old.name);
      return updated(old, wanted.get(old.name));
    });
  for (const setting of missing.values()) insert(lines, setting.section, setting.line);
  return [...lines, ''].join(stored.includes('\r\n') ? '\r\n' : '\n');
}

function sectionOf(line: string): string | undefined {
  return HEADING.exec(line)?.[1]?.trim().toLowerCase();
}

function settingOf(line: string, rules: IniRules): Setting | null {
  const [key, value]: [string?, unknown?] = HEADING.test(line)
    ? []
    : (Object.entries(ini.parse(line))[0] ?? []);
  const name = key === undefined ? undefined : rules.nameOf(key);
  if (name === undefined) return null;
  return { name, line, meaning: Array.isArray(value) ? undefined : rules.meaningOf(name, String(value)) };
}

/** A line whose value is bad, or is no longer wanted, becomes a comment. */
function updated(old: Setting, wanted: Setting | undefined): string[] {
  if (!wanted) return [`; ${old.line}`];
  if (old.meaning === wanted.meaning) return [old.line];
  const [, lead, oldValue = '', comment = ''] = PARTS.exec(old.line) ?? [];
  if (old.meaning === undefined || lead === undefined || /[;#]/.test(lead))
    return [`; ${old.line}`, wanted.line];
  const value = PARTS.exec(wanted.line)?.[2] ?? '';
  if (comment === '') return [lead + value];
  // The library reads quotation marks only when nothing follows them.
  if (value.startsWith('"')) return [comment, lead + value];
  return [lead + value + oldValue.slice(oldValue.trimEnd().length) + comment];
}

/** After the last line of its section that is neither blank nor a comment. */
function insert(lines: string[], section: string, line: string): void {
  const start = section === '' ? -1 : lines.findIndex((each) => sectionOf(each) === section);
  if (start < 0 && section !== '') return void lines.push('', `[${section}]`, line);
  const next = lines.findIndex((each, place) => place > start && sectionOf(each) !== undefined);
  const last = lines.slice(0, next < 0 ? undefined : next).findLastIndex((each) => /^\s*[^\s;#]/.test(each));
  lines.splice(last + 1, 0, line);
}
