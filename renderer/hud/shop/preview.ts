import { useEffect } from 'react';
import { create } from 'zustand';
import type { Offer } from '../../../sim/api/expeditionView.ts';
import { putPartBack } from '../../scene/input/refitting.ts';
import { select } from '../../store/interaction.ts';
import { readOnly } from '../../store/readOnly.ts';

type ShopOffer = Pick<Offer, 'kind' | 'of'>;

const store = create<{ hovered: ShopOffer | null; pinned: ShopOffer | null }>(() => ({
  hovered: null,
  pinned: null,
}));

/** The shop card or the salvage whose sheet is shown. An armed card is pinned, so that a finger can go on to read its sheet. */
export const usePreview = readOnly(store);

export function clearPreview(): void {
  store.setState({ hovered: null, pinned: null });
}

export function pinPreview(ware: ShopOffer): void {
  store.setState({ pinned: ware });
  select(null);
  putPartBack();
}

/** Previews a card for as long as it is on offer. Spread the result on the card. */
export function usePreviewOf({ kind, of }: ShopOffer, isArmed: boolean) {
  useEffect(() => {
    if (isArmed) pinPreview({ kind, of });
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
    onPointerEnter: () => store.setState({ hovered: { kind, of } }),
    onPointerLeave: () => store.setState({ hovered: null }),
  };
}
