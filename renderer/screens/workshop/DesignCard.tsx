import type { ComponentProps, ReactNode } from 'react';
import { faultsOfDesign, type Design } from '../../../sim/workshop/design.ts';
import { Tag } from '../../kit/Tag.tsx';
import { liveryColour } from '../../models/liveries.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOfDesign, workshop } from '../../text/workshop.ts';
import { costOfDesign } from './costOfDesign.ts';
import { Figure, PictureCard } from './PictureCard.tsx';
import { DesignPicture } from './Pictures.tsx';

interface DesignCardProps extends ComponentProps<'button'> {
  design: Design;
  pictureSize?: number;
  /** For a design that can be built. */
  badge?: ReactNode;
}

export function DesignCard({ design, pictureSize, badge, ...button }: DesignCardProps) {
  return (
    <PictureCard
      name={nameOfDesign(design)}
      accent={liveryColour(design.paint)}
      picture={<DesignPicture design={design} size={pictureSize} />}
      badge={
        faultsOfDesign(shownRuleset(), design).length > 0 ? (
          <Tag tone="red">{workshop('library.unfinished')}</Tag>
        ) : (
          badge
        )
      }
      {...button}
    >
      <Figure of="cost" value={costOfDesign(design)} />
    </PictureCard>
  );
}
