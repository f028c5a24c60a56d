import { useState } from 'react';
import { Button } from '../../../kit/Button.tsx';
import { ICONS } from '../../../kit/icons.ts';
import { useLibrary } from '../../../net/library.ts';
import { skirmish } from '../../../text/skirmish.ts';
import { isUnfitSignature } from './playerSignatures.ts';
import { SignatureDialog } from './SignatureDialog.tsx';

/** `id` is that of the design which is being edited, if one is. */
export function SignatureButton({ id }: { id?: string }) {
  const [isOpen, setIsOpen] = useState(false);
  const entry = useLibrary(({ designs }) => designs.find((design) => design.id === id));
  const isUnfit = entry !== undefined && isUnfitSignature(entry);
  const label = id === undefined ? 'choose' : isUnfit ? 'staysHome' : 'button';
  return (
    <>
      <Button
        icon={isUnfit ? ICONS.warning : ICONS.trait}
        tone={isUnfit ? 'warning' : 'plain'}
        onClick={() => setIsOpen(true)}
      >
        {skirmish(`signature.${label}`)}
      </Button>
      {isOpen && <SignatureDialog first={id} onClose={() => setIsOpen(false)} />}
    </>
  );
}
