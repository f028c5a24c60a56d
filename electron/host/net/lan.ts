/** The port at which guests reach this host, and its announcement. */
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { causeOf } from '../log.ts';
import { defaultRouteAddress, isEveryInterface, originOf, reachableAddresses } from './addresses.ts';
import type { Discovery } from './discovery.ts';
import type { Listener } from './listener.ts';

/** Addresses change when a laptop joins another network, and are slow to look up. */
const ADDRESSES_FRESH_MS = 5000;

interface LanOptions {
  bind: string | undefined;
  discovery: Discovery | null;
  /** A dedicated host listens whether or not it has rooms. */
  staysOpen: boolean;
  listen(savedPort: number | null): Promise<Listener>;
  onHosting?: (isHosting: boolean) => void;
}

export class Lan {
  private listener: Listener | null = null;
  private withdraw: (() => Promise<void>) | undefined;
  private addresses: string[] = [];
  private lookedUpAt = -Infinity;

  constructor(private readonly options: LanOptions) {}

  get port(): number | null {
    return this.listener?.port ?? null;
  }

  origins(): string[] {
    const { port } = this;
    if (port === null) return [];
    if (performance.now() - this.lookedUpAt > ADDRESSES_FRESH_MS) void this.lookUpAddresses();
    return this.addresses.map((address) => originOf(address, port));
  }

  /** A resumed run asks for the port at which its guests are still trying to connect. */
  open(savedPort: number | null): Promise<NetRefusal | null> {
    return this.listen(savedPort).then(
      () => null,
      (error: unknown) => ({ code: 'cannotListen', values: { cause: causeOf(error) } }),
    );
  }

  async listen(savedPort: number | null): Promise<number> {
    if (this.listener) return this.listener.port;
    await this.lookUpAddresses();
    this.listener = await this.options.listen(savedPort);
    this.withdraw = this.options.discovery?.announce(this.listener.port, this.options.bind);
    this.options.onHosting?.(true);
    return this.listener.port;
  }

  /** No room is hosted any more. */
  async closeUnlessDedicated(): Promise<void> {
    if (!this.options.staysOpen) await this.close();
  }

  async close(): Promise<void> {
    const { listener } = this;
    if (!listener) return;
    this.listener = null;
    await Promise.all([this.withdraw?.(), listener.close()]);
    this.options.onHosting?.(false);
  }

  private async lookUpAddresses(): Promise<void> {
    const { bind } = this.options;
    this.lookedUpAt = performance.now();
    this.addresses = reachableAddresses(bind, isEveryInterface(bind) ? await defaultRouteAddress() : null);
  }
}
