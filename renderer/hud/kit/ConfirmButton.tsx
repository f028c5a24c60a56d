import { ui } from '../../text/ui.ts';
import { Button } from './Button.tsx';
import { useTwoTap } from './useTwoTap.ts';

interface ConfirmButtonProps {
  onConfirm: (pressed: Element) => Promise<unknown>;
  children: string;
}

/** A lone button that takes two taps, for what cannot be undone. */
export function ConfirmButton({ onConfirm, children }: ConfirmButtonProps) {
  const { armed, cardProps } = useTwoTap({ cards: { only: onConfirm } });
  return <Button {...cardProps('only')}>{armed ? ui('common.tapAgain') : children}</Button>;
}
