/** Puts a host together. It is plain Node: the app, the launcher and a dedicated host all start it here. */
import { join } from 'node:path';
import type { Ruleset } from '../../content/ruleset.ts';
import type { Expedition } from '../../sim/expedition/state.ts';
import { MODES } from '../../sim/match/modes.ts';
import { describeProblem } from '../../sim/packs/problems.ts';
import { DEFAULT_PORT } from '../../sim/protocol/messages.ts';
import type { Recording } from '../../sim/replay/format.ts';
import { VERSION } from '../../sim/protocol/version.ts';
import { withRecentLines, type Log } from './log.ts';
import { isEveryInterface, isLoopback, LOOPBACK, originOf } from './net/addresses.ts';
import { Browsing } from './net/browsing.ts';
import { ConnectionHandler } from './net/connectionHandler.ts';
import { Discovery } from './net/discovery.ts';
import { Lan } from './net/lan.ts';
import { listen, listenFrom, type Service } from './net/listener.ts';
import { PackRoutes } from './net/packRoute.ts';
import { serveSite } from './net/web.ts';
import { openOwnerAccess, type OwnerAccess } from './ownerAccess.ts';
import { PackLibrary } from './packs/library.ts';
import { PackWatcher } from './packs/watching.ts';
import { adoptExpedition } from './room/adoption.ts';
import { Awards } from './room/awards.ts';
import { mistakeNotice, reloadPacks } from './room/packReloading.ts';
import type { RoomContext } from './room/room.ts';
import { listingOf } from './room/roomView.ts';
import { Rooms } from './room/rooms.ts';
import { claimFolder } from './storage/claim.ts';
import { openProfile } from './storage/profile.ts';
import { Replays } from './storage/replays.ts';
import { Rulesets } from './storage/rulesets.ts';
import { clearStrays } from './storage/strays.ts';
import { UnsavedFiles, type UnsavedWork } from './storage/unsaved.ts';
import { REAL_TIMING, type Timing } from './timing.ts';

export interface HostOptions {
  /** What a room without packs plays by. */
  ruleset: Ruleset;
  /** Folders and zips that are on in new rooms. Unless it is dedicated, the host reloads them when they change. */
  packPaths?: string[];
  dataDir: string;
  /** The built renderer. */
  staticDir?: string;
  /** It has no owner, listens for guests from the start, and lets any of them play solo or open a room. */
  dedicated?: boolean;
  /** The port of `url`. By default the last one or any free one, or for a dedicated host the first free from `firstLanPort`. */
  port?: number;
  /** The address at which guests reach it; by default, all. A loopback address also turns mDNS off. */
  bind?: string;
  /** Names for it, in lower case, besides addresses and the local network's own names. */
  hostNames?: string[];
  firstLanPort?: number;
  /** A solo run in progress, which the owner's page goes straight into. */
  run?: Expedition;
  /** Of that run so far. */
  recording?: Recording;
  log?: Log;
  /** Hears when the port for guests opens and closes. */
  onHosting?: (isHosting: boolean) => void;
  timing?: Partial<Timing>;
  modes?: RoomContext['modes'];
}

export interface Host {
  url: string;
  /** With the owner's token in its fragment. A dedicated host's is just `url`. */
  ownerUrl: string;
  port: number;
  /** Where guests can reach it now. */
  addresses(): string[];
  /** Those in its rooms, other than the owner. */
  guestCount(): number;
  /** What the disk has refused. Ask before quitting. */
  unsaved: UnsavedWork;
  /** Saves every run first, and finishes the writes that are under way. */
  close(): Promise<void>;
}

export async function startHost(options: HostOptions): Promise<Host> {
  const { release, failure } = await claimFolder(options.dataDir);
  const host = await assemble(options, failure).catch((error: unknown) => {
    release();
    throw error;
  });
  return { ...host, close: () => host.close().finally(release) };
}

async function assemble(options: HostOptions, claimFailure: string | null): Promise<Host> {
  const {
    dataDir,
    staticDir,
    dedicated = false,
    port,
    bind,
    firstLanPort = DEFAULT_PORT,
    onHosting,
  } = options;
  const { modes = MODES, hostNames = [], packPaths = [] } = options;
  const access = { names: bind ? [...hostNames, bind.toLowerCase()] : hostNames, nearbyOnly: !dedicated };
  const { log, recentLines } = withRecentLines(options.log ?? console.error);
  const timing = { ...REAL_TIMING, ...options.timing };
  const discovery = isLoopback(bind) ? null : new Discovery(log);

  const lan = new Lan({
    bind,
    discovery,
    staysOpen: dedicated,
    onHosting,
    listen: (savedPort) =>
      dedicated && port !== undefined
        ? listen(serviceFor(null), bind, port)
        : listenFrom(serviceFor(null), bind, savedPort ?? firstLanPort),
  });
  const rulesets = new Rulesets(dataDir, options.ruleset);
  const awards = new Awards(dataDir, (notice) => handler.post(notice, null), log, timing.retrySaveMs);
  const packs = new PackLibrary(options.ruleset, dataDir, packPaths);
  const packRoutes = new PackRoutes(packs);
  const watcher = new PackWatcher(packPaths);
  const rooms = new Rooms({
    packs,
    rulesets,
    awards,
    folder: join(dataDir, 'runs'),
    lan,
    log,
    timing,
    modes,
    // A dedicated host has no owner to keep them for.
    keepReplay: (replay, ruleset) => (dedicated ? undefined : replays.keep(replay, ruleset)),
    post: (notice, code) => handler.post(notice, code),
  });
  const listings = () => rooms.listed.map(listingOf);
  const browsing = new Browsing(listings, () => discovery?.search() ?? null);
  const handler: ConnectionHandler = new ConnectionHandler({ rooms, browsing, log }, dedicated);
  const profile = openProfile(dataDir, (notice) => handler.post(notice, null));
  const replays: Replays = new Replays(join(dataDir, 'replays'), rulesets, (notice) =>
    handler.post(notice, null),
  );
  const unsaved = new UnsavedFiles(rooms, replays);

  /** Nobody is the owner on the port for guests, whatever token they hold. */
  function serviceFor(owner: OwnerAccess | null): Service {
    const isOwnerToken = (token: unknown) => owner?.isToken(token) ?? false;
    const directory = () => ({ version: VERSION, rooms: listings() });
    return {
      handler,
      timing,
      access,
      isOwnerToken,
      serve: serveSite({
        staticDir,
        profile,
        rooms,
        replays,
        rulesets,
        packs: packRoutes,
        unsaved,
        directory,
        isOwnerToken,
        log,
        recentLines,
      }),
    };
  }

  function reportMistakes(): void {
    for (const problem of packs.mistakes) log(describeProblem(problem));
    handler.standingNotice = mistakeNotice(packs);
  }

  async function onPacksChanged(): Promise<void> {
    handler.tellOwner(await reloadPacks(packs, rooms));
    reportMistakes();
  }

  if (claimFailure) {
    log(`The data folder could not be claimed (${claimFailure}), so a second host would not be noticed`);
    handler.post({ code: 'claimFailed', values: { cause: claimFailure } }, null);
  } else await clearStrays(dataDir, log);
  await rooms.findSaves();
  await awards.load();
  await watcher.mark();
  await packs.scan();
  reportMistakes();
  const owner = dedicated ? null : await openOwnerAccess(dataDir, log);
  handler.ownerToken = owner?.token ?? null;
  const loopback = await owner?.listen(port, (free) => listen(serviceFor(owner), LOOPBACK, free));
  const ownPort = loopback?.port ?? (await lan.listen(null));
  const url = `${originOf(loopback || isEveryInterface(bind) ? LOOPBACK : bind, ownPort)}/`;
  if (options.run) handler.landIn = await adoptExpedition(rooms, options.run, options.recording ?? null);
  unsaved.retryEvery(timing.retrySaveMs);
  if (!dedicated && packPaths.length > 0) void watcher.watch(timing.watchPacksMs, onPacksChanged);

  return {
    url,
    ownerUrl: owner ? `${url}#owner=${owner.token}` : url,
    port: ownPort,
    addresses: () => lan.origins(),
    guestCount: () => [...handler.clients].filter(({ place, isOwner }) => place && !isOwner).length,
    unsaved,
    async close() {
      unsaved.stop();
      watcher.stop();
      await Promise.all([loopback?.close(), lan.close()]);
      await rooms.close();
      await unsaved.retry();
      await awards.close();
      await Promise.all([...profile.values()].map((file) => file.settled()));
      await lan.close();
    },
  };
}
