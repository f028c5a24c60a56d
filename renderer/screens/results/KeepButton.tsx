import type { PieceOf } from '../../../sim/api/expeditionView.ts';
import { pointAbove } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { showHint, showRefusal } from '../../kit/notices.ts';
import { useLibrary } from '../../net/library.ts';
import { workshop } from '../../text/workshop.ts';
import { WORKSHOP_ICONS } from '../workshop/icons.ts';
import { designOfPiece, entryHolding, isBuildableWithoutPacks, keepDesign } from './keptDesigns.ts';

/** `showsName` is for where no card names the machine. */
export function KeepButton({ piece, showsName }: { piece: PieceOf<'unit'>; showsName?: boolean }) {
  const design = designOfPiece(piece);
  const { name } = design;
  const isKept = useLibrary(
    ({ designs, failure }) => !failure && entryHolding(designs, design) !== undefined,
  );
  const keep = async (button: Element) => {
    const point = pointAbove(button);
    const failure = await keepDesign(design);
    if (failure) showRefusal(failure, point);
    else showHint(workshop('keep.done', { name }), point);
  };
  if (!isBuildableWithoutPacks(design)) return showsName ? <bdi>{name}</bdi> : null;
  return (
    <Button
      size="small"
      tone={isKept ? 'quiet' : 'plain'}
      icon={isKept ? WORKSHOP_ICONS.saved : WORKSHOP_ICONS.workshop}
      aria-label={workshop(isKept ? 'keep.keptLabel' : 'keep.label', { name })}
      aria-disabled={isKept}
      help={isKept ? undefined : workshop('keep.help')}
      onClick={({ currentTarget }) => void keep(currentTarget)}
    >
      <bdi>{showsName ? name : workshop(isKept ? 'keep.kept' : 'keep.button')}</bdi>
    </Button>
  );
}
