/** mDNS says only where hosts are. Each is then asked for its rooms, so a list never shows one that has gone. */
import { randomUUID } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import { Bonjour } from 'bonjour-service';
import { directorySchema, type FoundRoom } from '../../../sim/protocol/room.ts';
import { VERSION, versionMismatch } from '../../../sim/protocol/version.ts';
import { causeOf, type Log } from '../log.ts';
import { originOf } from './addresses.ts';

const SERVICE_TYPE = 'last-plateau';
const ASK_TIMEOUT_MS = 2500;

export interface Search {
  readonly rooms: FoundRoom[];
  refresh(): void;
  stop(): void;
}

export class Discovery {
  private readonly name = `last-plateau-${randomUUID().slice(0, 8)}`;

  constructor(private readonly log: Log) {}

  /** Returns the function that withdraws it. */
  announce(port: number): () => Promise<void> {
    const bonjour = this.openSocket();
    // Under a name of its own: announcing the computer's would clash with the system's responder.
    bonjour.publish({ name: this.name, host: `${this.name}.local`, type: SERVICE_TYPE, port, probe: false });
    return () => new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve)));
  }

  search(): Search {
    const bonjour = this.openSocket();
    const browser = bonjour.find({ type: SERVICE_TYPE });
    const answers = new Map<string, FoundRoom[]>();
    const origins = () =>
      browser.services.flatMap(({ name, referer, port }) =>
        referer && name !== this.name ? [originOf(referer.address, port)] : [],
      );
    const ask = () => {
      for (const origin of origins()) void roomsAt(origin).then((rooms) => answers.set(origin, rooms));
    };
    browser.on('up', ask);
    return {
      get rooms() {
        return [...new Set(origins())].flatMap((origin) => answers.get(origin) ?? []);
      },
      refresh() {
        browser.update();
        ask();
      },
      stop: () => bonjour.destroy(),
    };
  }

  /** A network without multicast costs only the list, so its errors are logged and nothing more. */
  private openSocket(): Bonjour {
    const report = (error: unknown) =>
      this.log(`Rooms cannot be announced or found on this network (${causeOf(error)}).`);
    const bonjour = new Bonjour({}, report);
    // The library passes on errors in sending, and not those in binding.
    const { mdns } = bonjour['server'] as { mdns: EventEmitter };
    mdns.on('error', report);
    return bonjour;
  }
}

async function roomsAt(origin: string): Promise<FoundRoom[]> {
  try {
    const response = await fetch(`${origin}/api/rooms`, {
      redirect: 'error',
      signal: AbortSignal.timeout(ASK_TIMEOUT_MS),
    });
    const { version, rooms } = directorySchema.parse(await response.json());
    return rooms.map((room) => ({ ...room, origin, compatible: !versionMismatch(version, VERSION) }));
  } catch {
    return [];
  }
}
