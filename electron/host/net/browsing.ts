/** Keeps the clients that are looking for a room supplied with a list. Only the owner's includes other hosts. */
import type { FoundRoom, Listing } from '../../../sim/protocol/room.ts';
import type { Search } from './discovery.ts';
import type { SocketClient } from './socketClient.ts';

const REFRESH_MS = 1000;

export class Browsing {
  /** Each client, with the list that it was last sent. */
  private readonly clients = new Map<SocketClient, string>();
  private timer: NodeJS.Timeout | undefined;
  private search: Search | null = null;

  constructor(
    private readonly ownRooms: () => Listing[],
    private readonly startSearch: () => Search | null,
  ) {}

  add(client: SocketClient): void {
    this.clients.set(client, '');
    if (client.isOwner) this.search ??= this.startSearch();
    this.timer ??= setInterval(() => this.refresh(), REFRESH_MS);
    this.send(client, this.ownRooms());
  }

  remove(client: SocketClient): void {
    this.clients.delete(client);
    if ([...this.clients.keys()].some(({ isOwner }) => isOwner)) return;
    this.search?.stop();
    this.search = null;
    if (this.clients.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private refresh(): void {
    this.search?.refresh();
    const own = this.ownRooms();
    for (const client of this.clients.keys()) this.send(client, own);
  }

  private send(client: SocketClient, own: Listing[]): void {
    const here: FoundRoom[] = own.map((room) => ({ ...room, origin: null, compatible: true }));
    const rooms = client.isOwner ? [...here, ...(this.search?.rooms ?? [])] : here;
    const text = JSON.stringify(rooms);
    if (text !== this.clients.get(client)) client.socket.emit('found', rooms);
    this.clients.set(client, text);
  }
}
