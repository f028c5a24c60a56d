/** The page's side of the loop, stores included, against real hosts. */
import { once } from 'node:events';
import { createServer } from 'node:net';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, get } from 'idb-keyval';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { until } from '../../electron/host/support/client.ts';
import { done, lobby, QUICK, testHost, visit } from '../../electron/host/support/hosts.ts';
import { recorded } from '../../sim/replay/recordings.ts';
import { changedRuleset } from '../../support/changedPack.ts';
import { editedRuleset, ruleset } from '../../support/ruleset.ts';

const sockets = vi.hoisted(() => []);
vi.mock('socket.io-client', async (original) => {
  const { io } = await original();
  const noted = (origin, options) => sockets[sockets.push(io(origin, options)) - 1];
  return { io: noted };
});

vi.mock('comlink', () => ({ expose: (exposed) => (globalThis.replayWorker = exposed) }));
vi.mock('../../../renderer/replay/replayWorker.ts', async () => {
  await import('../../../renderer/replay/worker.ts');
  return { inReplayWorker: async (job) => structuredClone(await job(globalThis.replayWorker)) };
});

const realFetch = fetch;
let pageSockets = () => [];
let pageWrites = [];

/** It first lets the page store its tickets, which nothing in the page waits for. */
async function closePage() {
  await Promise.all(pageWrites.map(({ value }) => value));
  for (const socket of pageSockets()) socket.off('disconnect').disconnect();
}
afterEach(async () => {
  await closePage();
  pageSockets = () => [];
  vi.unstubAllGlobals();
});

function storage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** Loads the page afresh, in place of the last. It keeps what `tab` and `browser` hold. */
async function load(url, { tab = storage(), browser = new IDBFactory(), local = storage() } = {}) {
  await closePage();
  const others = sockets.length;
  pageSockets = () => sockets.slice(others);
  vi.resetModules();
  vi.stubGlobal('location', new URL(url));
  vi.stubGlobal('history', {
    replaceState: (_state, _title, path) => (location.href = new URL(path, url).href),
  });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('sessionStorage', tab);
  vi.stubGlobal('localStorage', local);
  vi.stubGlobal('indexedDB', browser);
  vi.stubGlobal('fetch', (path, init) => realFetch(new URL(path, url), init));

  const { setOwnRuleset, shownRuleset } = await import('../../../renderer/shownRuleset.ts');
  setOwnRuleset(ruleset);
  const { StoredDocument } = await import('../../../renderer/net/storedDocument.ts');
  pageWrites = vi.spyOn(StoredDocument.prototype, 'change').mock.results;
  const page = {
    shownRuleset,
    ...(await import('../../../renderer/net/client.ts')),
    ...(await import('../../../renderer/net/together.ts')),
    ...(await import('../../../renderer/net/savesElsewhere.ts')),
  };
  const { useConnection } = await import('../../../renderer/store/connection.ts');
  const { useInteraction } = await import('../../../renderer/store/interaction.ts');
  const { useMatch } = await import('../../../renderer/store/match.ts');
  const { useRoom } = await import('../../../renderer/store/room.ts');
  const state = () => ({ ...useConnection.getState(), ...useMatch.getState(), ...useRoom.getState() });
  page.connect();
  await until(() => state().status === 'online');
  return { ...page, state, tab, browser, select: (selected) => useInteraction.setState({ selected }) };
}

const SOLO = { name: 'Ada', doctrine: QUICK.doctrine };

test("a view is in the stores only while its room's ruleset is shown", async () => {
  const page = await load((await testHost({ ruleset: changedRuleset })).ownerUrl);
  const { useMatch } = await import('../../../renderer/store/match.ts');
  const seen = [];
  useMatch.subscribe(({ view }) => seen.push([view !== null, page.shownRuleset().id]));
  await done(page.startSolo(SOLO));
  expect(seen).toEqual([[true, changedRuleset.id]]);
  await page.leaveRoom();
  expect([seen.at(-1), page.shownRuleset()]).toEqual([[false, changedRuleset.id], ruleset]);
});

describe('with a replay, a room and the page each under another ruleset', () => {
  const older = editedRuleset((pack) => (pack['data/battle-tuning.json'].resistanceCap -= 1));
  const { replay } = recorded({ bot: 'idle' }, older);

  async function loadViewer() {
    vi.stubGlobal('navigator', { languages: ['en'] });
    vi.stubGlobal('matchMedia', () => ({ matches: false }));
    const page = await load((await testHost({ ruleset: changedRuleset })).ownerUrl);
    const { useMatch } = await import('../../../renderer/store/match.ts');
    const { frameStore } = await import('../../../renderer/store/frames.ts');
    const player = await import('../../../renderer/replay/replayPlayer.ts');
    const pairs = new Set();
    useMatch.subscribe(({ view }) => view && pairs.add(`${view.you} ${page.shownRuleset().id}`));
    const frame = () => frameStore.getState().latest;
    const watch = async (playable = { kind: 'replay', replay, ruleset: older }) => {
      expect(await player.startPlayback(playable)).toBeNull();
      await until(() => frame() ?? page.state().notices[0]);
      expect(page.state().notices).toEqual([]);
    };
    return { ...page, ...player, watch, frame, pairs };
  }

  test('leaving the replay shows the title under the page’s own', async () => {
    const page = await loadViewer();
    await page.watch();
    expect([page.state().view.you, page.shownRuleset().id]).toEqual([null, older.id]);
    page.stopPlayback();
    expect([page.state().view, page.frame(), page.shownRuleset().id]).toEqual([null, null, ruleset.id]);
  });

  test('a room that arrives ends the replay, and no view is seen under the other’s', async () => {
    const page = await loadViewer();
    await page.watch();
    await done(page.startSolo(SOLO));
    expect([page.useReplayPlayer.getState().loaded, page.frame()]).toEqual([null, null]);
    expect([page.state().view.you, page.shownRuleset().id]).toEqual([0, changedRuleset.id]);
    expect([...page.pairs]).toEqual([`null ${older.id}`, `0 ${changedRuleset.id}`]);
  });

  test('a room that arrives takes over from the results page', async () => {
    const page = await loadViewer();
    const { showResults } = await import('../../../renderer/replay/results.ts');
    showResults(replay, null, older);
    expect(page.shownRuleset().id).toBe(older.id);
    await done(page.startSolo(SOLO));
    expect([...page.pairs]).toEqual([`0 ${changedRuleset.id}`]);
    await page.leaveRoom();
    expect(page.shownRuleset().id).toBe(ruleset.id);
  });

  test('what the host sends during a rehearsal is shown once that is left', async () => {
    const page = await loadViewer();
    await done(page.startSolo(SOLO));
    const prep = page.state().view;
    await page.watch({ kind: 'rehearsal', prep, seat: 0 });
    await done(page.send({ type: 'buy', slot: 0 }));
    expect([page.state().view.phase, page.shownRuleset().id]).toEqual(['battle', changedRuleset.id]);
    page.stopPlayback();
    const { phase, seats } = page.state().view;
    expect([phase, seats[0].pieces.length, page.frame()]).toEqual([
      'prep',
      prep.seats[0].pieces.length + 1,
      null,
    ]);
    expect(page.shownRuleset().id).toBe(changedRuleset.id);
  });
});

test('a reloaded page lands in its seat, and one that left finds its run under Continue', async () => {
  const host = await testHost();
  const first = await load(host.ownerUrl);
  await done(first.startSolo(SOLO));
  await done(first.send({ type: 'buy', slot: 0 }));
  const { view } = first.state();

  const page = await load(host.ownerUrl, first);
  expect(page.state().view).toEqual(view);
  await page.leaveRoom();
  const title = await load(host.ownerUrl, page);
  expect(title.state()).toMatchObject({ view: null, room: null, isOwner: true });
  await done(title.continueRun(title.state().saves[0]));
  expect(title.state().view).toEqual(view);
});

test('the card follows what is selected', async () => {
  const page = await load((await testHost()).ownerUrl);
  await done(page.startSolo(SOLO));
  page.select({ kind: 'penned', seat: 0, enemy: page.state().view.seats[0].wave.groups[0].enemy });
  await until(() => page.state().card);
  page.select(null);
  await until(() => !page.state().card);
});

test("a visitor's browser holds the ticket to their run on a dedicated host", async () => {
  const host = await testHost({ dedicated: true });
  const { startSolo, browser } = await load(host.url);
  await done(startSolo(SOLO));

  expect((await load(host.url)).state().saves).toEqual([]);
  const nextDay = await load(host.url, { browser });
  await done(nextDay.continueRun(nextDay.state().saves[0]));
  expect(nextDay.state().view.you).toBe(0);
});

test('a browser sets aside tickets that it cannot read, and says so', async () => {
  const local = storage();
  local.setItem('last-plateau/tickets', 'spoilt');
  const [{ code, values }] = (await load((await testHost({ dedicated: true })).url, { local })).state()
    .notices;
  const kept = await get(values.keptAs, createStore('last-plateau', 'documents'));
  expect([code, kept]).toEqual(['setAsideDamaged', 'spoilt']);
});

test('a link invites a browser in, and later takes it straight back to its seat', async () => {
  const [ada] = await lobby(await testHost());
  const [link] = ada.room.links;
  const page = await load(link);
  expect(page.state()).toMatchObject({ invitation: ada.room.code, mayOpenRooms: false });
  await done(page.joinRoom(page.state().invitation, { name: 'Bo' }));
  expect(location.hash).toBe('');
  await done(page.chat('hello'));
  expect(page.state().heard).toMatchObject({ name: 'Bo', text: 'hello' });

  const reopened = await load(link, { browser: page.browser });
  expect(reopened.state()).toMatchObject({
    invitation: null,
    heard: null,
    watching: 1,
    room: { you: page.state().room.you },
  });
  expect(reopened.state().chat.map(({ text }) => text)).toContain('hello');
});

test("the app keeps its own page as another host's guest, through a reload and a restart, until it is kicked", async () => {
  const [ada] = await lobby(await testHost());
  const own = await testHost();
  const first = await load(own.ownerUrl);
  const address = new URL(ada.room.links[0]).host;
  await done(first.joinRoom(address, { name: 'Bo' }));
  const { you } = first.state().room;

  expect((await load(own.ownerUrl, first)).state().room.you).toBe(you);
  const restarted = await load(own.ownerUrl);
  await done(restarted.joinRoom(address, { name: 'Bo' }));
  expect(restarted.state().room.you).toBe(you);

  await done(ada.lead('kick', { member: you }));
  await until(() => !restarted.state().room);
  expect(restarted.state()).toMatchObject({ status: 'online', notices: [{ code: 'kicked' }] });
  await done(restarted.startSolo(SOLO));
  expect(restarted.state().notices).toEqual([]);
});

test('word that a seat was taken up, or is gone, goes once the player is in a room again', async () => {
  const host = await testHost();
  const first = await load(host.ownerUrl);
  await done(first.startSolo(SOLO));
  const { code } = first.state().room;
  const otherWindow = await visit(host.ownerUrl);
  await done(otherWindow.ask('continue', { code }));
  await until(() => !first.state().room);
  expect(first.state().notices).toMatchObject([{ code: 'replaced' }]);
  await done(first.continueRun({ id: code }));
  expect(first.state().notices).toEqual([]);

  const reloaded = await load((await testHost()).ownerUrl, first);
  expect(reloaded.state().notices).toMatchObject([{ code: 'seatLost' }]);
  await done(reloaded.startSolo(SOLO));
  expect(reloaded.state().notices).toEqual([]);
});

/** Ada's run, with the page in its second seat. */
async function guestIn(host, page) {
  const [ada] = await lobby(host);
  await done(page.joinRoom(ada.room.links[0], { name: 'Bo' }));
  await done(page.setLobbyReady(true));
  await done(ada.lead('start'));
  await until(() => page.state().view);
  return ada;
}

test("a guest's own app offers their run on another host under Continue, until they give it up", async () => {
  const [host, own] = [await testHost(), await testHost()];
  const page = await load(own.ownerUrl);
  const ada = await guestIn(host, page);
  await page.leaveRoom();
  const stop = page.watchSavesElsewhere();
  const save = await until(() => page.state().saves[0]);
  stop();
  expect(save).toMatchObject({ id: ada.room.code, shared: true, players: ['Ada', 'Bo'], mayDelete: false });
  await done(page.continueRun(save));
  expect(page.state().view.you).toBe(1);

  await page.quitRun();
  expect(await page.continueRun(save)).toEqual({ code: 'seatLost' });
});

test('a guest waits while a restarted host opens another room, and is back once the run is continued', async () => {
  const [host, own] = [await testHost(), await testHost()];
  const page = await load(own.ownerUrl);
  const ada = await guestIn(host, page);
  const { room } = ada;
  await host.close();
  const restarted = await testHost({
    dataDir: host.dataDir,
    firstLanPort: Number(new URL(room.links[0]).port),
  });
  await lobby(restarted);
  await until(() => page.state().isAwaitingRun);
  expect(page.state()).toMatchObject({ status: 'reconnecting', notices: [], view: { you: 1 } });

  await done((await visit(restarted.ownerUrl)).ask('continue', { code: room.code }));
  await until(() => page.state().status === 'online');
  expect(page.state().isAwaitingRun).toBe(false);
  await done(page.send({ type: 'reroll' }));
});

test('a refusal goes with the next success, and a dialog with its run', async () => {
  const [host, own] = [await testHost(), await testHost()];
  const page = await load(own.ownerUrl);
  const { useNotice } = await import('../../../renderer/kit/notices.ts');
  const { openDialog, useDialog } = await import('../../../renderer/kit/dialogs.ts');
  const { act } = await import('../../../renderer/hud/act.ts');
  (await import('../../../renderer/hud/outdated.ts')).clearWhatIsOutdated();
  const ada = await guestIn(host, page);

  await act({ type: 'sell', piece: 99 });
  expect(useNotice.getState().notice.tone).toBe('refusal');
  await done(page.send({ type: 'reroll' }));
  expect(useNotice.getState().notice).toBeNull();

  openDialog('menu');
  await done(ada.lead('kick', { member: page.state().room.you }));
  await until(() => !page.state().view);
  expect(useDialog.getState().open).toBeNull();
});

test('a join that fails says why', async () => {
  const page = await load((await testHost()).ownerUrl);
  const deaf = createServer((connection) => connection.destroy());
  await once(deaf.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${deaf.address().port}`;

  expect(await page.joinRoom(address, { name: 'Bo' })).toEqual({ code: 'unreachable', values: { address } });
  expect(await page.joinRoom('my friend', { name: 'Bo' })).toMatchObject({ code: 'badAddress' });
  expect(await page.joinRoom('bcdf', { name: 'Bo' })).toEqual({
    code: 'noSuchRoom',
    values: { code: 'BCDF' },
  });
  expect(page.state().status).toBe('online');
  deaf.close();
});
