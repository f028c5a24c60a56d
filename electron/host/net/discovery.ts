/** mDNS says only where hosts are. Each is then asked for its rooms, so a list never shows one that has gone. */
import { randomUUID } from 'node:crypto';
import { directorySchema, type FoundRoom } from '../../../sim/protocol/room.ts';
import { VERSION, versionMismatch } from '../../../sim/protocol/version.ts';
import type { Log } from '../log.ts';
import { originOf } from './addresses.ts';
import { MdnsSockets } from './mdns.ts';

const SERVICE_TYPE = 'last-plateau';
const ASK_TIMEOUT_MS = 2500;
/** Anyone on the network can announce, and answer what they like. */
const MOST_HOSTS = 64;
const MOST_ANSWER_BYTES = 256_000;

export interface Search {
  readonly rooms: FoundRoom[];
  refresh(): void;
  stop(): void;
}

export class Discovery {
  private readonly name = `last-plateau-${randomUUID().slice(0, 8)}`;

  constructor(private readonly log: Log) {}

  /** Returns the function that withdraws it. */
  announce(port: number, bind: string | undefined): () => Promise<void> {
    // Under a name of its own: announcing the computer's would clash with the system's responder.
    const service = { name: this.name, host: `${this.name}.local`, type: SERVICE_TYPE, port, probe: false };
    const sockets = new MdnsSockets(bind, this.log, (bonjour) => bonjour.publish(service));
    return () => sockets.close();
  }

  search(): Search {
    const answers = new Map<string, FoundRoom[]>();
    const ask = (origin: string) => void roomsAt(origin).then((rooms) => answers.set(origin, rooms));
    /** Each host's origins: it may be heard on several networks. */
    const hosts = (): string[][] => {
      const origins = new Map<string, string[]>();
      for (const { name, referer, port } of sockets.uses.flatMap(({ services }) => services)) {
        if (referer && name !== this.name)
          origins.set(name, [...(origins.get(name) ?? []), originOf(referer.address, port)]);
      }
      return [...origins.values()].slice(-MOST_HOSTS);
    };
    const askNewHosts = () => {
      for (const origin of hosts().flat()) {
        if (answers.has(origin) || answers.size >= MOST_HOSTS) continue;
        answers.set(origin, []);
        ask(origin);
      }
    };
    const sockets = new MdnsSockets(undefined, this.log, (bonjour) =>
      bonjour.find({ type: SERVICE_TYPE }, askNewHosts),
    );
    return {
      get rooms() {
        const answered = hosts().flatMap(
          (origins) => origins.find((each) => answers.get(each)?.length) ?? [],
        );
        return [...new Set(answered)].flatMap((origin) => answers.get(origin) ?? []);
      },
      refresh() {
        for (const browser of sockets.uses) browser.update();
        const origins = new Set(hosts().flat());
        for (const origin of answers.keys()) if (!origins.has(origin)) answers.delete(origin);
        for (const origin of origins) ask(origin);
      },
      stop: () => void sockets.close(),
    };
  }
}

async function roomsAt(origin: string): Promise<FoundRoom[]> {
  try {
    const response = await fetch(`${origin}/api/rooms`, {
      redirect: 'error',
      signal: AbortSignal.timeout(ASK_TIMEOUT_MS),
    });
    const { version, rooms } = directorySchema.parse(JSON.parse(await shortText(response)));
    return rooms.map((room) => ({ ...room, origin, compatible: !versionMismatch(version, VERSION) }));
  } catch {
    return [];
  }
}

async function shortText({ body }: Response): Promise<string> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_ANSWER_BYTES) throw new RangeError('The answer is too long');
      stream.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(limit)).text();
}
