/** mDNS on every network adapter. Left to itself the library sends on one, which on Windows is often a virtual one. */
import type { EventEmitter } from 'node:events';
import { Bonjour } from 'bonjour-service';
import { causeOf, type Log } from '../log.ts';
import { multicastAddresses } from './addresses.ts';

const ADAPTERS_FRESH_MS = 5000;

interface MulticastDns extends EventEmitter {
  send(packet: unknown, to: unknown, sent?: (error?: Error | null) => void): void;
}

/** A socket for each adapter, and what `use` made of it. It follows adapters as they come and go. */
export class MdnsSockets<Use> {
  private readonly sockets = new Map<string, { bonjour: Bonjour; use: Use }>();
  private readonly timer = setInterval(() => this.followAdapters(), ADAPTERS_FRESH_MS);

  constructor(
    private readonly bind: string | undefined,
    private readonly log: Log,
    private readonly use: (bonjour: Bonjour) => Use,
  ) {
    this.followAdapters();
  }

  get uses(): Use[] {
    return [...this.sockets.values()].map(({ use }) => use);
  }

  /** Withdraws whatever was announced. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([...this.sockets.values()].map(({ bonjour }) => closeSocket(bonjour)));
  }

  private followAdapters(): void {
    const addresses = multicastAddresses(this.bind);
    for (const [address, { bonjour }] of this.sockets) {
      if (addresses.includes(address)) continue;
      this.sockets.delete(address);
      void closeSocket(bonjour);
    }
    for (const address of addresses.filter((each) => !this.sockets.has(each))) {
      const bonjour = openSocket(address, this.log);
      this.sockets.set(address, { bonjour, use: this.use(bonjour) });
    }
  }
}

/** A network without multicast costs only the list, so each cause is logged once and nothing more. */
function openSocket(address: string, log: Log): Bonjour {
  const causes = new Set<string>();
  const report = (error: unknown) => {
    const cause = causeOf(error);
    if (!causes.has(cause)) log(`Rooms cannot be announced or found at ${address} (${cause}).`);
    causes.add(cause);
  };
  // A socket that is bound to the adapter's own address would hear no multicast.
  const options: object = { interface: address, bind: '0.0.0.0' };
  const bonjour = new Bonjour(options, report);

  // The library passes on only the errors of its answers. Its warnings include other devices' garbled packets.
  const { mdns } = bonjour['server'] as { mdns: MulticastDns };
  mdns.on('error', report);
  mdns.on('warning', (error: Error) => 'syscall' in error && report(error));
  const send = mdns.send.bind(mdns);
  mdns.send = (packet, to, sent) => {
    const done = typeof to === 'function' ? to : sent;
    send(packet, typeof to === 'function' ? null : to, (error) => {
      if (error) report(error);
      done?.(error);
    });
  };
  return bonjour;
}

function closeSocket(bonjour: Bonjour): Promise<void> {
  return new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve)));
}
