import { Fragment, useEffect, useMemo, type MouseEvent } from 'react';
import { at } from '../../../sim/lookup.ts';
import { faultsOfArmy } from '../../../sim/workshop/army.ts';
import { rulesOf } from '../../../sim/skirmish/rules.ts';
import { showIfRefused, pointAbove } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { showHint } from '../../kit/notices.ts';
import { hostRoom } from '../../net/together.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { formatNumber } from '../../text/numbers.ts';
import { builtInText, skirmish } from '../../text/skirmish.ts';
import { faultText } from '../../text/workshop.ts';
import { playerName } from '../join/playerName.ts';
import { usePackChoice } from '../packs/choice.ts';
import { SkirmishPacks } from '../packs/PackField.tsx';
import { Screen } from '../Screen.tsx';
import { ArmyCard } from '../workshop/library/ArmyTab.tsx';
import { CardGrid } from '../workshop/PictureCard.tsx';
import { ArmyGrid } from './ArmyGrid.tsx';
import { EditArmy } from './EditArmy.tsx';
import {
  builtInCandidates,
  showSkirmishSetup,
  useCandidates,
  useChoice,
  chooseArmy,
  chooseRival,
} from '../armyChoice/store.ts';
import { challenge, nextRival, readLadder, useLadder } from './ladder.ts';
import styles from './Setup.module.css';

/** Before a Skirmish against the computer: the player's army, and a rung of the ladder. */
export function SkirmishSetup() {
  const { caps } = rulesOf(shownRuleset());
  const { chosen, passedOver } = useCandidates();
  const ladder = useMemo(() => builtInCandidates(), []);
  const packs = usePackChoice((choice) => choice.packs);
  const beaten = useLadder((state) => state.beaten);
  const wanted = useChoice((choice) => choice.rival) ?? nextRival(beaten);
  const rival = ladder.find(({ id }) => id === wanted) ?? at(ladder, 0);
  const [fault] = chosen ? faultsOfArmy(shownRuleset(), chosen.army, caps) : [];
  useEffect(() => void readLadder(), []);

  function onFight({ currentTarget }: MouseEvent): void {
    if (fault) showHint(faultText(fault, chosen?.army), pointAbove(currentTarget));
    else challenge(rival.id, currentTarget, packs);
  }

  const footer = (
    <>
      <Button shortcut="back" onClick={() => showSkirmishSetup(false)}>
        {skirmish('setup.back')}
      </Button>
      <SkirmishPacks />
      <EditArmy chosen={chosen} />
      <Button
        icon={ICONS.beacon}
        onClick={(event) =>
          void showIfRefused(hostRoom(playerName(), { mode: 'skirmish', packs }), event.currentTarget)
        }
      >
        {skirmish('setup.friend')}
      </Button>
      <Button tone="gold" size="large" muted={fault !== undefined} onClick={onFight}>
        {skirmish('setup.fight', { name: rival.army.name })}
      </Button>
    </>
  );
  const [yours, opponent] = [skirmish('setup.yours'), skirmish('setup.ladder')];
  const count = ladder.filter(({ id }) => beaten.includes(id)).length;
  return (
    <Screen
      title={skirmish('title')}
      lead={skirmish('setup.lead', { units: caps.units, cost: formatNumber(caps.cost) })}
      footer={footer}
    >
      <div className={styles.columns}>
        <Panel className={styles.yours} heading={yours} aria-label={yours}>
          <ArmyGrid caps={caps} onPick={({ id }) => chooseArmy(id)} />
          {fault && <p className={styles.fault}>{faultText(fault, chosen?.army)}</p>}
          {passedOver && <p className={styles.fault}>{passedOver}</p>}
          {chosen?.isOwn === false && <p className={styles.flavour}>{builtInText(chosen.id, 'flavour')}</p>}
        </Panel>
        <Panel
          className={styles.opponent}
          heading={opponent}
          aria-label={opponent}
          aside={skirmish('setup.beatenCount', { count, of: ladder.length })}
        >
          <CardGrid className={styles.cards}>
            {ladder.map(({ id, army }, rung) => (
              <ArmyCard
                key={id}
                army={army}
                aria-pressed={id === rival.id}
                badge={beaten.includes(id) ? <Beaten /> : <Tag>{rung + 1}</Tag>}
                onClick={() => chooseRival(id)}
              />
            ))}
          </CardGrid>
          <dl className={styles.scouting}>
            {(['style', 'weakness'] as const).map((entry) => (
              <Fragment key={entry}>
                <dt>{skirmish(`setup.${entry}`)}</dt>
                <dd>{builtInText(rival.id, entry)}</dd>
              </Fragment>
            ))}
          </dl>
        </Panel>
      </div>
    </Screen>
  );
}

function Beaten() {
  return (
    <Tag tone="mint">
      <Icon of={ICONS.title} />
      {skirmish('setup.beaten')}
    </Tag>
  );
}
