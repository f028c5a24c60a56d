import { addAfterEffect } from '@react-three/fiber';

/** Safari fires no `loadingdone`, so it is sent here for a font that a frame has asked for. Returns the function that stops it. */
export function announceFonts(): () => void {
  let isWaiting = false;
  const announce = async () => {
    isWaiting = true;
    await document.fonts.ready;
    isWaiting = false;
    document.fonts.dispatchEvent(new Event('loadingdone'));
  };
  return addAfterEffect(() => {
    if (!isWaiting && document.fonts.status === 'loading') void announce();
  });
}
