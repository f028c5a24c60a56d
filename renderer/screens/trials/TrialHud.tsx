import type { ExpeditionView, OwnView } from '../../../sim/api/expeditionView.ts';
import type { TrialView } from '../../../sim/api/trial.ts';
import { at } from '../../../sim/lookup.ts';
import { sends } from '../../hud/act.ts';
import { BattleDock } from '../../hud/battle/BattleDock.tsx';
import { BondList } from '../../hud/bonds/BondList.tsx';
import { Coach, Line } from '../../hud/coach/Coach.tsx';
import { DirectorBar } from '../../hud/DirectorBar.tsx';
import { HudFrame } from '../../hud/frame/HudFrame.tsx';
import { Rack } from '../../hud/refit/Rack.tsx';
import { SideColumn } from '../../hud/SideColumn.tsx';
import { PhasePlate } from '../../hud/top/PhasePlate.tsx';
import { MenuButton } from '../../hud/top/RunButtons.tsx';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { lineOfTrial, trialText } from '../../text/trial.ts';
import { ui } from '../../text/ui.ts';
import { Goals } from './Goals.tsx';
import { HintButton } from './Hint.tsx';
import { Medals } from './Medal.tsx';
import styles from './Trial.module.css';
import { useBestMedal } from './useBestMedal.ts';

interface TrialProps {
  view: ExpeditionView;
  trial: TrialView;
}

/** A trial's panels, round the board. It has no shop, no life and no rounds. */
export function TrialHud({ view, trial }: TrialProps) {
  const { battle, own } = view;
  const seat = at(view.seats, 0);
  return (
    <HudFrame
      phase={view.phase}
      round={view.round}
      sheets={battle ? ['army', 'wave', 'bonds'] : ['wave', 'bonds']}
      top={<TrialBar view={view} trial={trial} />}
      bonds={<BondList seat={seat} />}
      rack={!battle && <Rack parts={seat.rack} isOwn={own !== null} />}
      side={
        <SideColumn view={view} watched={seat}>
          <Panel className={styles.goalPanel} heading={trialText('goals.title')}>
            <Goals trial={trial} />
          </Panel>
        </SideColumn>
      }
      coach={
        own &&
        (battle || own.earthworks.length > 0 ? (
          <Coach view={view} seat={seat} hasHints={false} />
        ) : (
          <Line icon={ICONS.objective}>{lineOfTrial(trial, 'task')}</Line>
        ))
      }
      dock={
        battle ? (
          <BattleDock view={view} battle={battle} seat={own ? seat : undefined} hasOrders />
        ) : (
          own && <PrepDock trial={trial} own={own} />
        )
      }
    >
      {battle && <DirectorBar />}
    </HudFrame>
  );
}

function TrialBar({ view, trial }: TrialProps) {
  return (
    <header className={styles.bar} data-battle={view.battle ? true : undefined}>
      <Panel className={styles.name}>
        <b>{lineOfTrial(trial, 'name')}</b>
        <Medals best={useBestMedal(trial)} />
      </Panel>
      <div className={styles.phase}>
        <PhasePlate view={view} seat={at(view.seats, 0)} />
      </div>
      <Panel className={styles.buttons}>
        {view.battle && view.own && (
          <Button
            size="small"
            icon={ICONS.undo}
            shortcut="reroll"
            disabled={trial.isRetrying}
            help={trialText('retryHelp')}
            onClick={sends({ type: 'retry' })}
          >
            {trialText('retry')}
          </Button>
        )}
        <MenuButton menu="menu" />
      </Panel>
    </header>
  );
}

function PrepDock({ trial, own }: { trial: TrialView; own: OwnView }) {
  return (
    <Panel className={styles.dock} aria-label={trialText('title')}>
      <HintButton trial={trial} />
      <Button help={trialText('startOverHelp')} onClick={sends({ type: 'startOver' })}>
        {trialText('startOver')}
      </Button>
      <Button
        icon={ICONS.undo}
        shortcut="undo"
        muted={!own.canUndo}
        aria-label={ui('shop.undo')}
        onClick={sends({ type: 'undo' })}
      />
      <Button
        tone="gold"
        shortcut="proceed"
        data-control="ready"
        onClick={sends({ type: 'ready', ready: true })}
      >
        {ui('ready.label')}
      </Button>
    </Panel>
  );
}
