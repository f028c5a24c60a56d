/**
 * Editors and chat programs may compose or decompose accents (NFC, NFD). A replay's seal and checks cover its names
 * letter for letter, so the spelling that was recorded has to be found again.
 */

/** The characters that may be hashed in all, which bounds the search for a file that really was edited. */
const SEARCH_LENGTH = 8_000_000;

/** The data with its texts composed, then decomposed, then in mixtures of the two. Nothing if no text has two forms. */
export function* respellings<Data>(data: Data): Generator<Data> {
  const places = new Map<string, number>();
  const json = JSON.stringify(data, (_, value: unknown) => {
    const composed = typeof value === 'string' ? value.normalize('NFC') : '';
    if (composed !== composed.normalize('NFD') && !places.has(composed)) places.set(composed, places.size);
    return value;
  });
  if (places.size === 0) return;

  const respelt = (isDecomposed: (place: number) => boolean) =>
    JSON.parse(json, (_, value: unknown) => {
      const place = typeof value === 'string' ? places.get(value.normalize('NFC')) : undefined;
      return place === undefined ? value : String(value).normalize(isDecomposed(place) ? 'NFD' : 'NFC');
    }) as Data;

  yield respelt(() => false);
  yield respelt(() => true);
  // Each bit of a mixture is one text. The last mixture is all decomposed.
  for (let mixture = 1; mixture * json.length < SEARCH_LENGTH; mixture++) {
    if (Math.clz32(mixture + 1) < 32 - places.size) return;
    yield respelt((place) => place < 31 && ((mixture >> place) & 1) === 1);
  }
}
