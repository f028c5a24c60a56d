import { useEffect } from 'react';
import { openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { refusalText } from '../../kit/notices.ts';
import { TEAM_ICONS } from '../../hud/team/icons.ts';
import { tutorial } from '../../hud/tutorial/text.ts';
import { ownerToken } from '../../net/profile.ts';
import { watchSavesElsewhere } from '../../net/savesElsewhere.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useConnection } from '../../store/connection.ts';
import { useSettings } from '../../store/settings.ts';
import { challengeText } from '../../text/challenges.ts';
import { replayText } from '../../text/replay.ts';
import { skirmish } from '../../text/skirmish.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';
import { workshop } from '../../text/workshop.ts';
import { CodexButton } from '../codex/CodexButton.tsx';
import { showSkirmishSetup } from '../armyChoice/store.ts';
import { SettingsButton } from '../settings/SettingsDialog.tsx';
import { WORKSHOP_ICONS } from '../workshop/icons.ts';
import { openWorkshop } from '../workshop/store.ts';
import { Choice } from './Choice.tsx';
import { Continue, NextGoal, Tutorial } from './FirstChoice.tsx';
import { Logo } from './Logo.tsx';
import { beginRun, beginTutorial } from './runs.ts';
import styles from './TitleScreen.module.css';
import { trialText } from '../../text/trial.ts';
import { showTrials } from '../trials/store.ts';

export function TitleScreen() {
  const isConnecting = useConnection(({ status }) => status === 'connecting');
  return (
    <main className={styles.screen}>
      <div className={styles.brand}>
        <Logo />
        <p>{ui('title.tagline')}</p>
      </div>
      <nav className={styles.menu}>
        {isConnecting ? <p role="status">{ui('link.connecting')}</p> : <Choices />}
      </nav>
      <p className={styles.credit}>{ui('title.credit')}</p>
    </main>
  );
}

/** Six main entries at most, with the next thing worth doing on top. */
function Choices() {
  const saves = useConnection((connection) => connection.saves);
  const isOwner = useConnection((connection) => connection.isOwner);
  const mayOpenRooms = useConnection((connection) => connection.mayOpenRooms);
  useEffect(watchSavesElsewhere, []);
  const [latest] = saves;
  const isNewcomer = useSettings((settings) => settings.firstRun) && !latest;
  const quickStart = { doctrine: shownRuleset().expedition.defaultDoctrine };
  return (
    <>
      <div className={styles.main} data-testid="main-entries">
        {latest ? <Continue save={latest} /> : mayOpenRooms && (isNewcomer ? <Tutorial /> : <NextGoal />)}
        {mayOpenRooms ? (
          <>
            <Choice
              icon={ICONS.briefing}
              name={ui('newRun.title')}
              note={ui('title.newRunNote')}
              onClick={() => openDialog('newRun')}
            />
            <Choice
              icon={ICONS.daily}
              name={challengeText('title')}
              note={challengeText('titleNote')}
              onClick={() => openDialog('challenges')}
            />
          </>
        ) : (
          <p>{ownerToken() ? refusalText({ code: 'ownerOnly' }) : ui('title.guestOnly')}</p>
        )}
        <Choice
          icon={TEAM_ICONS.team}
          name={together('title')}
          note={together('titleNote')}
          onClick={() => openDialog('together')}
        />
        {mayOpenRooms && (
          <Choice
            icon={WORKSHOP_ICONS.army}
            name={skirmish('title')}
            note={skirmish('titleNote')}
            onClick={() => showSkirmishSetup(true)}
          />
        )}
        <Choice
          icon={WORKSHOP_ICONS.workshop}
          name={workshop('title')}
          note={workshop('titleNote')}
          onClick={() => openWorkshop()}
        />
      </div>
      <div className={styles.minor}>
        {mayOpenRooms && (
          <Button
            help={ui('title.quickStartNote')}
            onClick={(event) => void beginRun(quickStart, event.currentTarget)}
          >
            {ui('title.quickStart')}
          </Button>
        )}
        <Button onClick={() => openDialog('record')}>{ui('title.record')}</Button>
        {mayOpenRooms && !isNewcomer && (
          <Button onClick={(event) => void beginTutorial(event.currentTarget)}>{tutorial('title')}</Button>
        )}
        {mayOpenRooms && <Button onClick={() => showTrials(true)}>{trialText('title')}</Button>}
        <CodexButton />
        {mayOpenRooms && <Button onClick={() => openDialog('packs')}>{ui('packs.title')}</Button>}
        <Button onClick={() => openDialog('replays')}>{replayText('list.title')}</Button>
        {(isOwner || saves.length > 1 || latest?.mayDelete) && (
          <Button onClick={() => openDialog('saves')}>{ui('saves.title')}</Button>
        )}
        <SettingsButton />
      </div>
    </>
  );
}
