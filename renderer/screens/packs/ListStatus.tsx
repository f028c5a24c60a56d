import { usePackList } from '../../net/packs.ts';
import { packText } from '../../text/packs.ts';

/** Nothing, once the packs are listed. */
export function ListStatus() {
  const { list, hasFailed } = usePackList();
  if (hasFailed) return <p role="alert">{packText('unlisted')}</p>;
  return list ? null : <p role="status">{packText('reading')}</p>;
}
