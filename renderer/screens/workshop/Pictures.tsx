import type { Fitting } from '../../../content/schema/parts.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import { kitOfDesign, type Design } from '../../../sim/workshop/design.ts';
import { Icon } from '../../kit/Icon.tsx';
import { modelOfItem } from '../../models/model.ts';
import { ModelPortrait, Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { brainIcon } from './icons.ts';

/** Without its name, so that naming a design builds no new model. */
export function lookOfDesign({ paint, blueprint }: Omit<Design, 'name'>): Look {
  return kitOfDesign(shownRuleset(), { name: '', paint, blueprint }).look;
}

export function DesignPicture({ design, size }: { design: Design; size?: number }) {
  return <Portrait look={lookOfDesign(design)} size={size} />;
}

/** Only a chassis takes the paint. */
export function PartPicture({ fitting, paint }: { fitting: Fitting; paint: string }) {
  const { kind } = shownRuleset().parts.get(fitting.part);
  if (kind === 'brain') return <Icon of={brainIcon(fitting.part)} />;
  if (kind === 'chassis')
    return <Portrait look={lookOfDesign({ paint, blueprint: { chassis: fitting, parts: [] } })} />;
  return <ModelPortrait model={modelOfItem(fitting)} />;
}
