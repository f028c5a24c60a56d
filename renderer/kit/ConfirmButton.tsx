import { ui } from '../text/ui.ts';
import { Button } from './Button.tsx';
import { useTwoTap } from './useTwoTap.ts';

interface ConfirmButtonProps {
  onConfirm: (pressed: Element) => Promise<unknown>;
  children: string;
}

/** A lone button that takes two taps, for what destroys. A double click only arms it. */
export function ConfirmButton({ onConfirm, children }: ConfirmButtonProps) {
  const { armed, cardProps } = useTwoTap({ cards: { only: onConfirm } });
  return (
    <Button {...cardProps('only')} data-repeatable={undefined}>
      {armed ? ui('common.tapAgain') : children}
    </Button>
  );
}
