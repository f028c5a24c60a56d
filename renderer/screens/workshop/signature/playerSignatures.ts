/** A design that has a signature is one that the player brings along. */
import { useEffect, useMemo } from 'react';
import type { StoredDesign } from '../../../../sim/stored/library.ts';
import { LIMITS } from '../../../../sim/validation/limits.ts';
import { objectionToSignature, type SignatureMachine } from '../../../../sim/workshop/signature.ts';
import { refusalText } from '../../../kit/notices.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { postNotice } from '../../../store/connection.ts';
import { useRoom } from '../../../store/room.ts';
import { readLibrary, useLibrary } from '../../../net/library.ts';
import { nameOfDesign } from '../../../text/workshop.ts';

function signedOf(designs: StoredDesign[]): SignatureMachine[] {
  return designs
    .flatMap(({ design, signature }) => (signature ? [{ design, signature }] : []))
    .slice(0, LIMITS.signatures);
}

/** One that has since been edited out of the rules is among them, so that a screen can say why it stays home. */
export function useSigned(): SignatureMachine[] {
  const designs = useLibrary((library) => library.designs);
  useEffect(() => void readLibrary(), []);
  return useMemo(() => signedOf(designs), [designs]);
}

/** It was signed, and has since been edited out of the rules. */
export function isUnfitSignature({ design, signature }: Omit<StoredDesign, 'id'>): boolean {
  return signature !== undefined && objectionToSignature(shownRuleset(), { design, signature }) !== null;
}

export function fitToBring(machines: SignatureMachine[]): SignatureMachine[] {
  return machines.filter((machine) => !objectionToSignature(shownRuleset(), machine));
}

export async function readPlayerSignatures(): Promise<SignatureMachine[]> {
  if (useLibrary.getState().status !== 'read') await readLibrary();
  return fitToBring(signedOf(useLibrary.getState().designs));
}

/** A room that ends an older run takes today's ruleset, and its host drops the machines that this rejects. */
export function reportSignaturesDroppedInLobby(): () => void {
  return useRoom.subscribe(({ room }, { room: before }) => {
    if (!room || room.code !== before?.code || room.stage !== 'lobby' || room.ruleset === before.ruleset)
      return;
    const { mode, signatures = true } = room.options;
    if (mode === 'expedition' && signatures) void readPlayerSignatures().then(reportUnfitSignatures);
  });
}

/** Call it once `readPlayerSignatures` has given what comes along. */
export function reportUnfitSignatures(): void {
  const { status, designs } = useLibrary.getState();
  if (status !== 'read') postNotice({ code: 'signaturesUnread' });
  for (const machine of signedOf(designs)) {
    const objection = objectionToSignature(shownRuleset(), machine);
    if (!objection) continue;
    const values = { name: nameOfDesign(machine.design), cause: refusalText(objection) };
    postNotice({ code: 'signatureStaysHome', values });
  }
}
