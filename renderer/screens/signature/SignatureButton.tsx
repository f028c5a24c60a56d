import { useState } from 'react';
import { Button } from '../../hud/kit/Button.tsx';
import { ICONS } from '../../hud/kit/icons.ts';
import { skirmish } from '../../text/skirmish.ts';
import { SignatureDialog } from './SignatureDialog.tsx';

/** `id` is that of the design which is being edited, if one is. */
export function SignatureButton({ id }: { id?: string }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={ICONS.trait} onClick={() => setIsOpen(true)}>
        {skirmish(id === undefined ? 'signature.choose' : 'signature.button')}
      </Button>
      {isOpen && <SignatureDialog first={id} onClose={() => setIsOpen(false)} />}
    </>
  );
}
