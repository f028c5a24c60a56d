/** Keeps the pages that are looking for a room supplied with a list. Only the owner's includes other hosts. */
import type { FoundRoom, Listing } from '../../../sim/protocol/room.ts';
import type { Search } from './discovery.ts';
import type { Page } from './page.ts';

const REFRESH_MS = 1000;

export class Browsing {
  /** Each page, with the list that it was last sent. */
  private readonly pages = new Map<Page, string>();
  private timer: NodeJS.Timeout | undefined;
  private search: Search | null = null;

  constructor(
    private readonly ownRooms: () => Listing[],
    private readonly startSearch: () => Search | null,
  ) {}

  add(page: Page): void {
    this.pages.set(page, '');
    if (page.isOwner) this.search ??= this.startSearch();
    this.timer ??= setInterval(() => this.refresh(), REFRESH_MS);
    this.send(page, this.ownRooms());
  }

  remove(page: Page): void {
    this.pages.delete(page);
    if ([...this.pages.keys()].some(({ isOwner }) => isOwner)) return;
    this.search?.stop();
    this.search = null;
    if (this.pages.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private refresh(): void {
    this.search?.refresh();
    const own = this.ownRooms();
    for (const page of this.pages.keys()) this.send(page, own);
  }

  private send(page: Page, own: Listing[]): void {
    const here: FoundRoom[] = own.map((room) => ({ ...room, origin: null, compatible: true }));
    const rooms = page.isOwner ? [...here, ...(this.search?.rooms ?? [])] : here;
    const text = JSON.stringify(rooms);
    if (text !== this.pages.get(page)) page.socket.emit('found', rooms);
    this.pages.set(page, text);
  }
}
