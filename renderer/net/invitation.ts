/** The room code in the page's own address, as a link or a QR code gives it. */
import { setInvitation } from '../store/room.ts';
import { codeInLink } from './address.ts';

/** A link that is pasted into a tab that is already on this host changes only the fragment. */
export function followInvitations(): void {
  const read = () => setInvitation(codeInLink(new URL(location.href)));
  addEventListener('hashchange', read);
  read();
}

/** Once the page is in a room, a reload must return to that one, whichever the link was for. */
export function spendInvitation(): void {
  if (codeInLink(new URL(location.href))) history.replaceState(null, '', location.pathname + location.search);
  setInvitation(null);
}
