import { useEffect } from 'react';
import { create } from 'zustand';
import type { Offer } from '../../../sim/api/expeditionView.ts';
import { useInteraction } from '../../store/interaction.ts';

type Ware = Pick<Offer, 'kind' | 'of'>;

/** The shop card whose sheet is shown. An armed card is pinned, so that a finger can go on to read its sheet. */
export const usePreview = create<{ hovered: Ware | null; pinned: Ware | null }>(() => ({
  hovered: null,
  pinned: null,
}));

export function clearPreview(): void {
  usePreview.setState({ hovered: null, pinned: null });
}

/** Previews a card for as long as it is on offer. Spread the result on the card. */
export function usePreviewOf({ kind, of }: Ware, isArmed: boolean) {
  useEffect(() => {
    if (!isArmed) return;
    usePreview.setState({ pinned: { kind, of } });
    useInteraction.setState({ selected: null });
  }, [isArmed, kind, of]);

  useEffect(() => {
    const onPress = ({ target }: PointerEvent) => {
      if (target instanceof Element && !target.closest('[data-hud-panel]')) clearPreview();
    };
    window.addEventListener('pointerdown', onPress, true);
    return () => {
      window.removeEventListener('pointerdown', onPress, true);
      clearPreview();
    };
  }, []);

  return {
    onPointerEnter: () => usePreview.setState({ hovered: { kind, of } }),
    onPointerLeave: () => usePreview.setState({ hovered: null }),
  };
}
