import type { RoomView } from '../../../sim/protocol/room.ts';
import { Field } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { leads } from '../../hud/team/members.ts';
import { lead } from '../../net/together.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';
import { LobbyPacks } from '../packs/PackField.tsx';
import { ModeField, SkirmishFields } from '../skirmish/RoomRules.tsx';
import styles from '../room/Room.module.css';
import { SharedInput } from '../room/SharedInput.tsx';
import { ExpeditionFields, kindOfRun } from './ExpeditionFields.tsx';

/** All see them. Anyone but the leader who tries to change one is told who can. */
export function RunOptions({ room }: { room: RoomView }) {
  const { options } = room;
  const isSkirmish = options.mode === 'skirmish';
  return (
    <Panel className={styles.form} heading={together('lobby.options')}>
      <ModeField options={options} />
      {isSkirmish ? (
        <SkirmishFields options={options} />
      ) : (
        <ExpeditionFields options={options} isLeader={leads(room)} />
      )}
      {(isSkirmish || kindOfRun(options) === 'custom') && (
        <>
          <Field label={ui('glossary.seed.name')}>
            <SharedInput
              aria-label={ui('glossary.seed.name')}
              placeholder={ui('newRun.anySeed')}
              readOnly={!leads(room)}
              value={options.seed}
              onCommit={(seed) => lead({ type: 'options', options: { ...options, seed } })}
            />
          </Field>
          <LobbyPacks options={options} isLeader={leads(room)} />
        </>
      )}
    </Panel>
  );
}
