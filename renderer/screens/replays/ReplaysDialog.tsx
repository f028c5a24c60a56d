import { useEffect, useRef, useState } from 'react';
import type { Replay, Shelved } from '../../../sim/replay/format.ts';
import { otherRules } from '../../../sim/replay/rules.ts';
import { readReplay, type Attempt } from '../../../sim/replay/reading.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { ConfirmButton } from '../../kit/ConfirmButton.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { UndoBar } from '../../kit/UndoBar.tsx';
import { refusalText } from '../../kit/notices.ts';
import { Refused } from '../../net/refused.ts';
import {
  deleteReplay,
  fetchReplay,
  listReplays,
  restoreReplay,
  useDeletedReplays,
} from '../../replay/archive.ts';
import { REPLAY_ICONS } from '../../hud/replay/icons.ts';
import { useScreening } from '../../replay/store.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { formatList } from '../../text/numbers.ts';
import { replayText } from '../../text/replay.ts';
import { ui } from '../../text/ui.ts';
import { NewerFiles } from '../trouble/NewerFiles.tsx';
import { factsOf, namesOf, outcomeText } from './facts.ts';
import { exportReplay, faultText, readReplayFile, showResults, watchReplay } from './opening.ts';
import styles from './Replays.module.css';

type Deed = (replay: Replay) => void | Promise<void>;

/** The history of runs, each with its replay. */
export function ReplaysDialog() {
  const [shelf, setShelf] = useState<Shelved[] | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const isLoading = useScreening((screening) => screening.isLoading);
  const deleted = useDeletedReplays((replays) => replays.deleted.at(-1));
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    listReplays().then(setShelf, (error: unknown) => setTrouble(troubleText(error)));
  }, []);

  async function attempt(reading: Promise<Attempt<{ replay: Replay }>>, deed: Deed): Promise<void> {
    const read = await reading.catch(troubleText);
    if (typeof read === 'string') return setTrouble(read);
    setTrouble(read.ok ? null : faultText(read.fault));
    if (read.ok) await deed(read.replay);
  }

  async function listAfter(change: Promise<void>): Promise<void> {
    try {
      await change;
      setShelf(await listReplays());
      setTrouble(null);
    } catch (error) {
      setTrouble(troubleText(error));
    }
  }

  return (
    <Dialog title={replayText('list.title')} className={styles.dialog} onClose={closeDialog}>
      <div className={styles.bar}>
        <p role={trouble ? 'alert' : 'status'}>
          {trouble ?? (isLoading ? replayText('list.loading') : shelf && tallyOf(shelf))}
        </p>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void attempt(readReplayFile(file), watchReplay);
            target.value = '';
          }}
        />
        <Button icon={REPLAY_ICONS.file} disabled={isLoading} onClick={() => picker.current?.click()}>
          {replayText('list.open')}
        </Button>
      </div>
      {deleted && (
        <UndoBar
          name={`${outcomeText(deleted.replay.summary)} · ${factsOf(deleted.replay)}`}
          onUndo={() => void listAfter(restoreReplay(deleted))}
        />
      )}
      {shelf?.length === 0 && <Empty icon={ICONS.title} text={replayText('list.none')} />}
      <ul className={styles.runs} inert={isLoading}>
        {shelf?.map((run) => (
          <Run
            key={run.file}
            run={run}
            onChoose={(deed) => void attempt(fetchReplay(run.file).then(readReplay), deed)}
            onDelete={() => listAfter(deleteReplay(run.file))}
          />
        ))}
      </ul>
      <NewerFiles format="replay" />
    </Dialog>
  );
}

function troubleText(error: unknown): string {
  if (error instanceof Refused) return refusalText(error.refusal);
  return replayText('list.unreachable', { cause: error instanceof Error ? error.message : String(error) });
}

function tallyOf(shelf: Shelved[]): string {
  const won = shelf.filter(({ summary }) => summary.outcome === 'won').length;
  return replayText('list.tally', { count: shelf.length, won });
}

interface RunProps {
  run: Shelved;
  onChoose: (deed: Deed) => void;
  onDelete: () => Promise<void>;
}

function Run({ run, onChoose, onDelete }: RunProps) {
  const { summary } = run;
  return (
    <li className={styles.run} data-outcome={summary.outcome}>
      <div className={styles.words}>
        <p>
          <b>{outcomeText(summary)}</b>
          <bdi>{formatList(namesOf(summary, run.rival))}</bdi>
          {otherRules(shownRuleset(), run.rules) && <Tag>{replayText('list.otherRules')}</Tag>}
        </p>
        <small>{factsOf(run)}</small>
      </div>
      <ConfirmButton onConfirm={onDelete}>{ui('saves.delete')}</ConfirmButton>
      <Button
        icon={REPLAY_ICONS.save}
        aria-label={replayText('list.export')}
        onClick={() => onChoose(exportReplay)}
      />
      <Button onClick={() => onChoose((replay) => showResults(replay, null))}>
        {replayText('results.open')}
      </Button>
      <Button tone="gold" icon={ICONS.play} onClick={() => onChoose(watchReplay)}>
        {replayText('list.watch')}
      </Button>
    </li>
  );
}
