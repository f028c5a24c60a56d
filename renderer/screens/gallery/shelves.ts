import type { Level } from '../../../content/schema/terms.ts';
import { bossKit, enemyKit, recruitKit, summonKit } from '../../../sim/blueprint/catalogue.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import { modelOf, modelOfItem, type Model } from '../../models/model.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf, nameOfLook } from '../../text/describe/names.ts';
import { t } from '../../text/i18n.ts';

export interface Exhibit {
  name: string;
  model: Model;
}

export interface Shelf {
  name: string;
  exhibits: (rank: Level) => Exhibit[];
}

const exhibitOf = ({ look }: Kit): Exhibit => ({ name: nameOfLook(look), model: modelOf(look) });

/** Every model in the game, by foundry and by family. */
export function allShelves(): Shelf[] {
  const { bonds, units, summons, items, families, enemies, bosses } = shownRuleset();
  return [
    ...bonds.all
      .filter(({ kind }) => kind === 'foundry')
      .map(({ id }): Shelf => ({
        name: nameOf('bond', id),
        exhibits: (rank) =>
          units.all
            .filter(({ foundry }) => foundry === id)
            .map((unit) => exhibitOf(recruitKit(shownRuleset(), unit.id, rank))),
      })),
    {
      name: t('gallery:others.summons'),
      exhibits: (rank) => summons.all.map(({ id }) => exhibitOf(summonKit(shownRuleset(), id, rank))),
    },
    {
      name: t('gallery:others.items'),
      exhibits: (level) =>
        items.all.map(({ id }) => ({ name: nameOf('item', id), model: modelOfItem({ part: id, level }) })),
    },
    ...families.all.map(({ id }) => ({
      name: nameOf('family', id),
      exhibits: () =>
        enemies.all
          .filter(({ family }) => family === id)
          .map((enemy) => exhibitOf(enemyKit(shownRuleset(), enemy.id))),
    })),
    {
      name: t('gallery:others.bosses'),
      exhibits: () => bosses.all.map(({ id }) => exhibitOf(bossKit(shownRuleset(), id))),
    },
  ];
}
