import { RUN_LENGTHS } from '../../../content/schema/expeditionTuning.ts';
import { DIFFICULTIES } from '../../../content/schema/terms.ts';
import type { RoomOptions } from '../../../sim/api/options.ts';
import type { RoomView } from '../../../sim/protocol/room.ts';
import { showIfRefused } from '../../hud/act.ts';
import { Field } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { leads } from '../../hud/team/members.ts';
import { lead } from '../../net/together.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';
import { LobbySignatures } from '../workshop/signature/SignatureField.tsx';
import { ModeField, SkirmishFields } from '../skirmish/RoomRules.tsx';
import styles from '../room/Room.module.css';
import { SharedInput } from '../room/SharedInput.tsx';

/** All see them. Anyone but the leader who tries to change one is told who can. */
export function RunOptions({ room }: { room: RoomView }) {
  const { options } = room;
  const set = (change: Partial<RoomOptions>) => lead({ type: 'options', options: { ...options, ...change } });
  return (
    <Panel className={styles.form} heading={together('lobby.options')}>
      <ModeField options={options} />
      {options.mode === 'skirmish' ? (
        <SkirmishFields options={options} />
      ) : (
        <>
          <Field label={ui('newRun.difficulty')}>
            <Segmented
              label={ui('newRun.difficulty')}
              options={DIFFICULTIES}
              value={options.difficulty}
              nameOf={(difficulty) => ui(`difficulties.${difficulty}.name`)}
              onChange={(difficulty) => void showIfRefused(set({ difficulty }))}
            />
          </Field>
          <Field label={ui('newRun.length')}>
            <Segmented
              label={ui('newRun.length')}
              options={RUN_LENGTHS}
              value={options.length}
              nameOf={(length) =>
                together('lobby.rounds', { count: shownRuleset().expedition.lengths[length].rounds.length })
              }
              onChange={(length) => void showIfRefused(set({ length }))}
            />
          </Field>
          <Field label={together('lobby.timers')}>
            <Segmented
              label={together('lobby.timers')}
              options={[true, false]}
              value={options.timers}
              nameOf={(timers) => ui(timers ? 'common.on' : 'common.off')}
              onChange={(timers) => void showIfRefused(set({ timers }))}
            />
          </Field>
          <LobbySignatures options={options} />
        </>
      )}
      <Field label={ui('glossary.seed.name')}>
        <SharedInput
          aria-label={ui('glossary.seed.name')}
          placeholder={ui('newRun.anySeed')}
          readOnly={!leads(room)}
          value={options.seed}
          onCommit={(seed) => set({ seed })}
        />
      </Field>
    </Panel>
  );
}
