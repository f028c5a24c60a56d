/** Reads the stored settings once, and stores each change from then on. */
import { bindingsOf } from '../../sim/settings/keyBindings.ts';
import { DEFAULT_BUTTONS } from '../../sim/settings/padBindings.ts';
import { choicesSchema, SETTINGS, type StoredSettings } from '../../sim/settings/settings.ts';
import { postNotice } from '../store/connection.ts';
import { forcedQuality, useSettings, type Settings, changeSettings } from '../store/settings.ts';
import { closestLanguage, LANGUAGES } from '../text/i18n.ts';
import { fetchPackLanguages } from './packLanguages.ts';
import { StoredDocument } from './storedDocument.ts';

export async function syncSettings(): Promise<void> {
  const settings = new StoredDocument(SETTINGS, {});
  // A page whose host does not answer starts with the defaults, and says so by its link.
  const first = await settings.read();
  if (first.language !== undefined && !LANGUAGES.includes(first.language)) await fetchPackLanguages();
  adopt(first);

  useSettings.subscribe((state, earlier) => {
    const now = storable(state);
    const before = new Map(Object.entries(storable(earlier)));
    const changes = Object.entries(now).filter(([name, value]) => value !== before.get(name));
    if (changes.length === 0) return;
    // What another tab or a text editor has changed meanwhile is kept.
    void settings.change((stored) => ({ ...now, ...stored, ...Object.fromEntries(changes) }));
  });
}

function adopt({ quality, language, keys, buttons, ...choices }: StoredSettings): void {
  const spoken = language === undefined ? undefined : closestLanguage([language]);
  if (language !== undefined && !spoken)
    postNotice({ code: 'badSetting', values: { key: 'language', value: language } });
  changeSettings({
    ...choices,
    ...(spoken && { language: spoken }),
    ...(quality && !forcedQuality && { quality, isQualityChosen: true }),
    keys: bindingsOf(keys),
    buttons: { ...DEFAULT_BUTTONS, ...buttons },
  });
}

/** Leaves out a quality that is only a stand-in, and a name that is over the limit. */
function storable({
  quality,
  isQualityChosen,
  qualityLoweredFrom,
  isQualityInsistedOn: _,
  name,
  ...settings
}: Settings): StoredSettings {
  return {
    ...settings,
    ...(isQualityChosen && { quality: qualityLoweredFrom ?? quality }),
    ...(choicesSchema.shape.name.safeParse(name).success && { name }),
  };
}
