/** settings.ini, the one stored file that is meant to be edited by hand. */
import ini from 'ini';
import { z } from 'zod';
import {
  bindingsOf,
  BOUND_ACTIONS,
  DEFAULT_KEYS,
  keySchema,
  rivalFor,
} from '../../../sim/settings/keyBindings.ts';
import {
  buttonSchemaOf,
  DEFAULT_BUTTONS,
  PAD_ACTIONS,
  rivalForButton,
} from '../../../sim/settings/padBindings.ts';
import { refuse, type Reading } from '../../../sim/validation/check.ts';
import { parseDocument, versionOf } from '../../../sim/stored/documents.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import {
  choicesSchema,
  SETTINGS,
  type Choices,
  type StoredSettings,
} from '../../../sim/settings/settings.ts';
import type { Notation } from './documentFile.ts';
import type { Notify } from './files.ts';
import { mergeIni, type IniRules } from './iniMerge.ts';

const HEADING = '; The settings of Last Plateau. A line that is left out has its default.';

/** They only group the lines for the eye: a key is found under any of them. */
const SECTIONS: Record<string, (keyof Choices)[]> = {
  game: [
    'name',
    'language',
    'oneTapBuy',
    'captions',
    'debugOverlay',
    'firstRun',
    'tutorialOver',
    'hintsSeen',
    'difficulty',
    'step',
    'length',
  ],
  display: ['quality', 'fullscreen', 'camera', 'closeUps', 'interfaceScale', 'reducedMotion', 'palette'],
  sound: ['masterVolume', 'musicVolume', 'effectsVolume'],
};

/** Letter case, and what stands between the words of a key, make no difference. */
const folded = (key: string) => key.toLowerCase().replace(/[\s_-]/g, '');

const numeral = z
  .string()
  .regex(/^\d+(\.\d+)?\s*%?$/)
  .transform(parseFloat);

/** The schema of a setting, reading the text that a person would type for it. */
function asTyped(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodBoolean) return z.stringbool();
  if (schema instanceof z.ZodNumber) return numeral.pipe(schema);
  if (schema instanceof z.ZodEnum)
    return z.preprocess(
      (text: string) => schema.options.find((name) => folded(`${name}`) === folded(text)),
      schema,
    );
  return schema;
}

/** A line is found under any section, so a button's must not be named as the key's is: `padReroll`. */
const padLineOf = (action: string) => `pad${action.charAt(0).toUpperCase()}${action.slice(1)}`;

const SCHEMAS = new Map(
  [
    ...Object.entries(choicesSchema.shape),
    ...BOUND_ACTIONS.map((action) => [action, keySchema] as const),
    ...PAD_ACTIONS.map((action) => [padLineOf(action), buttonSchemaOf(action)] as const),
  ].map(([name, schema]) => [folded(name), { name, schema: asTyped(schema) }]),
);

type Line = [key: string, value: string | null];

/** The library would take one for a key if it is indented or followed by a comment. */
const SECTION_HEADING = /^[^\S\r\n]*\[[^\]\r\n]*\][^\S\r\n]*([;#].*)?$/gm;

/** Every `key = value`, of whatever section. The library makes a list of `key[]`, which no setting is. */
function linesOf(text: string): Line[] {
  return Object.entries(ini.parse(text.replace(SECTION_HEADING, ''))).map(
    ([key, value]: [string, unknown]) => [
      key,
      typeof value === 'object' && value !== null ? null : String(value),
    ],
  );
}

function parse(text: string, notify: Notify): Reading<StoredSettings> {
  if (text.length > LIMITS.settingsLength)
    return refuse('overLimit', { field: 'settings.ini', limit: LIMITS.settingsLength });
  const lines = linesOf(text);
  const isVersion = (key: string) => folded(key) === 'version';
  const version = Number(lines.find(([key]) => isVersion(key))?.[1] ?? 1);
  const settings = lines.filter(([key]) => !isVersion(key));
  if (settings.length > 0 && !lines.some(([key]) => isVersion(key) || SCHEMAS.has(folded(key))))
    return refuse('documentForeign');

  // The lines of a newer file are not this version's to find fault with.
  const data = version <= versionOf(SETTINGS) ? settingsOf(settings, notify) : {};
  return parseDocument(SETTINGS, JSON.stringify({ format: 'last-plateau/settings', version, data }));
}

function settingsOf(lines: Line[], notify: Notify): StoredSettings {
  const choices: Record<string, unknown> = {};
  const keys: Record<string, unknown> = {};
  const buttons: Record<string, unknown> = {};
  for (const [key, value] of lines) {
    const setting = SCHEMAS.get(folded(key));
    const reading = value === null ? null : setting?.schema.safeParse(value);
    const padAction = PAD_ACTIONS.find((action) => padLineOf(action) === setting?.name);
    if (padAction && reading?.success) buttons[padAction] = reading.data;
    else if (setting && reading?.success)
      (setting.name in DEFAULT_KEYS ? keys : choices)[setting.name] = reading.data;
    else notify({ code: setting ? 'badSetting' : 'unknownSetting', values: { key, value: value ?? '[…]' } });
  }
  return {
    ...choices,
    keys: withoutClashes(keys, notify),
    ...(Object.keys(buttons).length > 0 && { buttons: withoutButtonClashes(buttons, notify) }),
  };
}

/** A changed binding goes back to its default if its key is taken, which may in turn take another's. */
function withoutClashes(keys: NonNullable<StoredSettings['keys']>, notify: Notify): StoredSettings['keys'] {
  const bindings = bindingsOf(keys);
  for (const action of BOUND_ACTIONS) {
    const rival = bindings[action] !== DEFAULT_KEYS[action] && rivalFor(bindings, action, bindings[action]);
    if (!rival) continue;
    notify({ code: 'keyTaken', values: { key: action, value: bindings[action], rival } });
    return withoutClashes({ ...keys, [action]: DEFAULT_KEYS[action] }, notify);
  }
  return keys;
}

function withoutButtonClashes(
  buttons: NonNullable<StoredSettings['buttons']>,
  notify: Notify,
): StoredSettings['buttons'] {
  const bindings = { ...DEFAULT_BUTTONS, ...buttons };
  for (const action of PAD_ACTIONS) {
    const button = bindings[action];
    const rival = button !== DEFAULT_BUTTONS[action] && rivalForButton(bindings, action, button);
    if (!rival) continue;
    notify({ code: 'keyTaken', values: { key: padLineOf(action), value: button, rival: padLineOf(rival) } });
    return withoutButtonClashes({ ...buttons, [action]: DEFAULT_BUTTONS[action] }, notify);
  }
  return buttons;
}

/** The library's own writer leaves a backslash or a lone quote as it is, and then misreads it. */
function line([key, value]: [string, unknown]): string {
  return `${key} = ${/["'\\;#]/.test(String(value)) ? JSON.stringify(value) : String(value)}`;
}

function format(settings: StoredSettings): string {
  const sections = Object.entries(SECTIONS).flatMap(([section, names]) => [
    `\n[${section}]`,
    ...names.filter((name) => name in settings).map((name) => line([name, settings[name]])),
  ]);
  const keys = Object.entries(settings.keys ?? {}).map(line);
  const buttons = Object.entries(settings.buttons ?? {}).map(([action, button]) =>
    line([padLineOf(action), button]),
  );
  const gamepad = buttons.length > 0 ? ['\n[gamepad]', ...buttons] : [];
  return [
    HEADING,
    line(['version', versionOf(SETTINGS)]),
    ...sections,
    '\n[keys]',
    ...keys,
    ...gamepad,
    '',
  ].join('\n');
}

const RULES: IniRules = {
  nameOf: (key) => (folded(key) === 'version' ? 'version' : SCHEMAS.get(folded(key))?.name),
  meaningOf: (name, value) =>
    name === 'version' ? Number(value) : SCHEMAS.get(folded(name))?.schema.safeParse(value).data,
};

function merge(stored: string, text: string): string {
  const merged = mergeIni(stored, text, RULES);
  // It could not be read back.
  if (merged.length > LIMITS.settingsLength) throw new Error(`> ${LIMITS.settingsLength / 1000} kB`);
  return merged;
}

/** More would fill the screen. */
const MOST_FAULTS_TOLD = 10;

/** The file is read again before each change, but each of its faults is told only once. */
export function settingsIni(notify: Notify): Notation<StoredSettings> {
  const told = new Set<string>();
  const tellOnce: Notify = (notice) => {
    const fault = JSON.stringify(notice);
    if (!told.has(fault) && told.size < MOST_FAULTS_TOLD) notify(notice);
    told.add(fault);
  };
  return { parse: (text) => parse(text, tellOnce), format, merge };
}
