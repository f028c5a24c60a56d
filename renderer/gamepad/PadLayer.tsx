import { usePad } from '../input/pad.ts';
import { useLanguage } from '../text/useLanguage.ts';
import { useEdited } from './fields.ts';
import { FocusRing } from './FocusRing.tsx';
import { HintBar } from './HintBar.tsx';
import { OptionList } from './OptionList.tsx';
import { ScreenKeyboard } from './ScreenKeyboard.tsx';

/** All that is drawn only while a gamepad is in use. */
export function PadLayer() {
  useLanguage();
  const isInUse = usePad((pad) => pad.isInUse);
  const field = useEdited((edited) => edited.field);
  if (!isInUse) return null;
  return (
    <>
      {field instanceof HTMLSelectElement ? (
        <OptionList list={field} />
      ) : (
        field && <ScreenKeyboard field={field} />
      )}
      <FocusRing />
      <HintBar />
    </>
  );
}
