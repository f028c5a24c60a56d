/** What the page does while it shows a ruleset with packs. */
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, onTestFinished, test } from 'vitest';
import { sounds } from '../../assets/sounds/index.ts';
import { hear } from '../../renderer/audio/battleSounds.ts';
import { shownSounds } from '../../renderer/audio/shownSounds.ts';
import { skillSounds } from '../../renderer/audio/skillSounds.ts';
import { bondIcon } from '../../renderer/kit/gameIcons.ts';
import { toggled } from '../../renderer/screens/packs/toggling.ts';
import { closeWorkshop, openWorkshop } from '../../renderer/screens/workshop/store.ts';
import { shownRuleset } from '../../renderer/shownRuleset.ts';
import { MatchFeed } from '../../renderer/store/matchFeeds.ts';
import { recruitKit } from '../../sim/blueprint/catalogue.ts';
import { ruleset } from '../support/ruleset.ts';

/** As a room's lobby does. */
function showPacked({ files = {}, presentation = {} } = {}) {
  const packed = {
    ...ruleset,
    packs: [{ id: 'some', name: 'Some' }],
    presentation: { ...ruleset.presentation, ...presentation },
    source: { ...ruleset.source, files },
  };
  const feed = new MatchFeed({ ruleset: packed });
  onTestFinished(() => feed.close());
  return packed;
}

test("the Workshop has the page's own ruleset, whether packs came on before it opened or after", async () => {
  onTestFinished(closeWorkshop);
  const packed = showPacked();
  openWorkshop();
  expect(shownRuleset()).toBe(ruleset);
  closeWorkshop();
  expect(shownRuleset()).toBe(packed);

  const plain = new MatchFeed();
  openWorkshop();
  plain.close();
  await expect.poll(shownRuleset).toBe(ruleset);
});

test('a pack comes on after what it needs, and goes off with what needs it', () => {
  const listed = [['low'], ['low', 'high'], ['other']].map((turnsOn) => ({
    manifest: { id: turnsOn.at(-1) },
    turnsOn,
  }));
  expect(toggled(['other'], 'high', listed)).toEqual(['other', 'low', 'high']);
  expect(toggled(['other', 'low', 'high'], 'low', listed)).toEqual(['other']);
});

test("a pack's own icon is drawn from its path", () => {
  const icons = { ...ruleset.presentation.icons, bonds: { tide: 'wave' } };
  showPacked({ presentation: { icons, iconPaths: { wave: 'M0 0L512 512Z' } } });
  expect(renderToStaticMarkup(bondIcon('tide')({}))).toContain('<path d="M0 0L512 512Z"');
});

test("a pack's sounds for one weapon and one skill are heard, and faulty ones leave the game's", () => {
  const kit = ruleset.units.all
    .map(({ id }) => recruitKit(ruleset, id, 1))
    .find((each) => each.skill && each.weapons[0]);
  const [{ part, voice }] = kit.weapons;
  const recipe = { peak: 0.123, layers: [{ wave: 'sine', hz: 440, decay: 0.1 }] };
  showPacked({
    files: {
      'sounds/weapons.json': { [part]: { shot: recipe } },
      'sounds/battle.json': { skills: { [kit.skill.part]: recipe } },
    },
  });
  const events = [1, 2].map((from) => ({ type: 'shot', tick: 1, from, to: 3, voice }));
  const { requests } = hear({ events, frame: { units: [{ id: 1, x: 0, look: kit.look }] }, width: 9 }, []);
  expect(requests.map(({ sound }) => sound.peak)).toEqual([0.123, sounds.weapons[voice].shot.peak]);
  expect(skillSounds().get(kit.skill.part).cast.peak).toBe(0.123);

  showPacked({ files: { 'sounds/weapons.json': { [voice]: 'loud' } } });
  expect(shownSounds().weapons).toEqual(sounds.weapons);
});
