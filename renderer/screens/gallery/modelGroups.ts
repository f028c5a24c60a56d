import type { Level } from '../../../content/schema/terms.ts';
import { bossKit, enemyKit, recruitKit, summonKit } from '../../../sim/blueprint/catalogue.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import { modelOf, modelOfItem, type Model } from '../../models/model.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf, nameOfLook } from '../../text/describe/names.ts';
import { t } from '../../text/i18n.ts';

export interface NamedModel {
  name: string;
  model: Model;
}

export interface ModelGroup {
  name: string;
  models: (rank: Level) => NamedModel[];
}

const namedModelOf = ({ look }: Kit): NamedModel => ({ name: nameOfLook(look), model: modelOf(look) });

/** Every model in the game, by foundry and by family. */
export function modelGroups(): ModelGroup[] {
  const { bonds, units, summons, items, refits, families, enemies, wardens, bosses } = shownRuleset();
  return [
    ...bonds.all
      .filter(({ kind }) => kind === 'foundry')
      .map(({ id }): ModelGroup => ({
        name: nameOf('bond', id),
        models: (rank) =>
          units.all
            .filter(({ foundry }) => foundry === id)
            .map((unit) => namedModelOf(recruitKit(shownRuleset(), unit.id, rank))),
      })),
    {
      name: t('gallery:others.summons'),
      models: (rank) => summons.all.map(({ id }) => namedModelOf(summonKit(shownRuleset(), id, rank))),
    },
    {
      name: t('gallery:others.items'),
      models: (level) =>
        items.all.map(({ id }) => ({ name: nameOf('item', id), model: modelOfItem({ part: id, level }) })),
    },
    {
      name: t('gallery:others.salvage'),
      models: (level) =>
        refits.all
          .filter(({ from }) => from !== undefined)
          .map(({ id }) => ({ name: nameOf('part', id), model: modelOfItem({ part: id, level }) })),
    },
    ...families.all.map(({ id }) => ({
      name: nameOf('family', id),
      models: () =>
        enemies.all
          .filter(({ family, id: enemy }) => family === id && !wardens.find(enemy))
          .map((enemy) => namedModelOf(enemyKit(shownRuleset(), enemy.id))),
    })),
    {
      name: t('gallery:others.wardens'),
      models: () => wardens.all.map(({ id }) => namedModelOf(enemyKit(shownRuleset(), id))),
    },
    {
      name: t('gallery:others.bosses'),
      models: () => bosses.all.map(({ id }) => namedModelOf(bossKit(shownRuleset(), id))),
    },
  ];
}
