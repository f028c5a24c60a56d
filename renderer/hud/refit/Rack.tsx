import { useState } from 'react';
import type { LoosePart } from '../../../sim/api/expeditionView.ts';
import { useAction } from '../../input/useAction.ts';
import { PART_ICONS } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { KeyCap } from '../../kit/KeyCap.tsx';
import { memoised } from '../../kit/memoised.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip, Tooltip } from '../../kit/Tooltip.tsx';
import { holdPart, putPartBack } from '../../scene/input/refitting.ts';
import { PartPortrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { useInteraction } from '../../store/interaction.ts';
import { describePart, nameOf } from '../../text/describe/index.ts';
import { refitText } from '../../text/refit.ts';
import { ui } from '../../text/ui.ts';
import { RuleText } from '../RuleText.tsx';
import { WantedMark } from '../team/Wanted.tsx';
import { dragPart } from './dragPart.ts';
import { accentOfPart } from './origin.ts';
import styles from './Rack.module.css';

interface RackProps {
  parts: LoosePart[];
  isOwn: boolean;
}

/** A seat's loose parts. Once shown it stays, so that the board does not slide under the drop of the last part. */
export function Rack({ parts, isOwn }: RackProps) {
  const [isShown, setShown] = useState(false);
  if (!isShown && parts.length > 0) setShown(true);
  return isShown && <RackPanel parts={parts} isOwn={isOwn} />;
}

/** A teammate's parts can only be read. */
const RackPanel = memoised(function RackPanel({ parts, isOwn }: RackProps) {
  const held = useInteraction(({ gesture }) => (gesture.kind === 'refitting' ? gesture.part : null));
  useAction(isOwn ? 'nextPart' : undefined, () => {
    const next = parts[parts.findIndex(({ id }) => id === held) + 1];
    if (next) holdPart(next.id, false);
    else putPartBack();
  });
  const name = refitText('rack.name');
  const tip = (
    <Tip title={name} aside={isOwn && <KeyCap action="nextPart" />}>
      {refitText('rack.help')}
    </Tip>
  );
  return (
    <Panel className={styles.rack} aria-label={name} data-control="rack">
      <Term className={styles.name} side="right" tip={tip}>
        {name}
      </Term>
      <div className={styles.parts}>
        {parts.map((part) => (
          <RackedPart key={part.id} part={part} isOwn={isOwn} isHeld={part.id === held} />
        ))}
        {parts.length === 0 && <span className={styles.empty} />}
      </div>
    </Panel>
  );
});

function RackedPart({
  part: { id, of },
  isOwn,
  isHeld,
}: {
  part: LoosePart;
  isOwn: boolean;
  isHeld: boolean;
}) {
  const { kind } = shownRuleset().parts.get(of);
  const name = nameOf('part', of);
  const tip = (
    <Tip title={name} aside={ui(`partKinds.${kind}`)}>
      <RuleText lines={describePart(of, 1)} />
    </Tip>
  );
  const handlers = isOwn && {
    'aria-pressed': isHeld,
    onClick: () => (isHeld ? putPartBack() : holdPart(id, false)),
    onPointerDown: dragPart.bind(null, id),
  };
  return (
    <Tooltip tip={tip} side="right" opensOnTap={!isOwn} isDisabled={isHeld}>
      <button
        type="button"
        className={styles.part}
        style={{ '--accent': accentOfPart(of) }}
        aria-label={name}
        data-part={of}
        {...handlers}
      >
        <span data-picture>
          <PartPortrait part={of} className={styles.picture} />
        </span>
        <Icon of={PART_ICONS[kind]} className={styles.kind} />
        {isOwn && <WantedMark ware={{ kind: 'part', of }} />}
      </button>
    </Tooltip>
  );
}
