import { onEarned } from '../net/links.ts';
import { useConnection } from '../store/connection.ts';

/** If it cannot be fetched, the host keeps what was earned for a later visit. */
const load = () => import('./record.ts').catch(() => null);

/** The record's code is fetched once the page is on its host, so the title does not wait for it. */
export function keepRecord(): void {
  onEarned(async (text) => (await (await load())?.takeEarned(text)) ?? false);
  useConnection.subscribe(({ status }, before) => {
    if (status === 'online' && before.status !== 'online') void load().then((record) => record?.readRecord());
  });
}
