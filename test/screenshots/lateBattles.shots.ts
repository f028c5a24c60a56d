import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { playToLiveliest, sitAtLateBattles } from '../e2e/lateBattlePage.ts';
import { enter, test } from './camera.ts';

/** `BATTLES=cauldron,wave-2` takes only those. */
const CHOSEN = process.env.BATTLES?.split(',');
const FOLDER = process.env.SHOTS ?? 'screenshots';

/** Runs in the page: what a viewer of the picture should be able to tell. */
function answers() {
  const actors = window.board.actors().filter(({ unit }) => unit && !unit.wreck);
  const named = ({ look, at }) => `${look.id} at ${Math.round(at.x)}, ${Math.round(at.y)}`;
  const threats = window.board.threats().map(({ kind, id, mark }) => {
    if (!mark) return `${kind}: ${named(actors.find(({ unit }) => unit.id === id))}`;
    const { x, y } = window.board.tile(mark.x / 1024, mark.z / 1024);
    return `${kind} at ${Math.round(x)}, ${Math.round(y)}`;
  });
  const standing = new Set(window.board.frame().units.flatMap(({ id, wreck }) => (wreck ? [] : id)));
  const whose = (fits) => actors.filter(({ unit, look }) => standing.has(unit.id) && fits(look)).map(named);
  return {
    machines: whose(({ kind }) => kind === 'machine'),
    summons: whose(({ kind }) => kind === 'summon').length,
    threats,
    giants: whose(({ kind, role }) => kind === 'boss' || role === 'warden'),
  };
}

test('late battles', async ({ page, stage, shoot }) => {
  const host = await stage((staging) => staging.startLateBattleHost());
  await enter(page, host.ownerUrl);
  await sitAtLateBattles(page);
  const told = {};
  for (const setting of host.battles.filter(({ name }) => CHOSEN?.includes(name) ?? true)) {
    await playToLiveliest(page, host, setting);
    told[setting.name] = await page.evaluate(answers);
    await shoot(`late-${setting.name}`, { tick: 1 });
  }
  await mkdir(FOLDER, { recursive: true });
  await writeFile(join(FOLDER, 'late-battles.json'), JSON.stringify(told, null, 2));
});
