import { useEffect, useRef, useState, type Ref } from 'react';
import type { Replay, ListedReplay } from '../../../sim/replay/format.ts';
import { readReplay, type Attempt } from '../../../sim/replay/reading.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { ConfirmButton } from '../../kit/ConfirmButton.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { FileInput } from '../../kit/FileInput.tsx';
import { ICONS } from '../../kit/icons.ts';
import { UndoBar } from '../../kit/UndoBar.tsx';
import { useRowsInView } from '../../kit/useRowsInView.ts';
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
import { useReplayPlayer } from '../../replay/replayPlayer.ts';
import { formatList } from '../../text/numbers.ts';
import { replayText } from '../../text/replay.ts';
import { ui } from '../../text/ui.ts';
import { NewerFiles } from '../trouble/NewerFiles.tsx';
import { factsOf, namesOf, outcomeText } from './summaryText.ts';
import { exportReplay, faultText, openResults, readReplayFile, watchReplay } from './replayActions.ts';
import styles from './Replays.module.css';

type ReplayAction = (replay: Replay) => Promise<void>;

/** The history of runs, each with its replay. */
export function ReplaysDialog() {
  const [list, setList] = useState<ListedReplay[] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const isLoading = useReplayPlayer((player) => player.isLoading);
  const deleted = useDeletedReplays((replays) => replays.deleted.at(-1));
  const { rows, lastRow } = useRowsInView(list ?? []);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    listReplays().then(setList, (error: unknown) => setProblem(problemText(error)));
  }, []);

  async function attempt(reading: Promise<Attempt<{ replay: Replay }>>, action: ReplayAction): Promise<void> {
    const read = await reading.catch(problemText);
    if (typeof read === 'string') return setProblem(read);
    setProblem(read.ok ? null : faultText(read.fault));
    if (read.ok) await action(read.replay);
  }

  async function listAfter(change: Promise<void>): Promise<void> {
    try {
      await change;
      setList(await listReplays());
      setProblem(null);
    } catch (error) {
      setProblem(problemText(error));
    }
  }

  return (
    <Dialog title={replayText('list.title')} className={styles.dialog} onClose={closeDialog}>
      <div className={styles.bar}>
        <p role={problem ? 'alert' : 'status'}>
          {problem ?? (isLoading ? replayText('list.loading') : list && tallyOf(list))}
        </p>
        <FileInput ref={picker} onPick={(file) => void attempt(readReplayFile(file), watchReplay)} />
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
      <NewerFiles format="replay" />
      {list?.length === 0 && <Empty icon={ICONS.title} text={replayText('list.none')} />}
      <ul className={styles.runs} inert={isLoading}>
        {rows.map((run) => (
          <Run
            key={run.file}
            ref={run === rows.at(-1) ? lastRow : undefined}
            run={run}
            onChoose={(action) => void attempt(fetchReplay(run.file).then(readReplay), action)}
            onDelete={() => listAfter(deleteReplay(run.file))}
          />
        ))}
      </ul>
    </Dialog>
  );
}

function problemText(error: unknown): string {
  if (error instanceof Refused) return refusalText(error.refusal);
  return replayText('list.unreachable', { cause: error instanceof Error ? error.message : String(error) });
}

function tallyOf(list: ListedReplay[]): string {
  const won = list.filter(({ summary }) => summary.outcome === 'won').length;
  return replayText('list.tally', { count: list.length, won });
}

interface RunProps {
  ref?: Ref<HTMLLIElement>;
  run: ListedReplay;
  onChoose: (action: ReplayAction) => void;
  onDelete: () => Promise<void>;
}

function Run({ ref, run, onChoose, onDelete }: RunProps) {
  const { summary } = run;
  return (
    <li ref={ref} className={styles.run} data-outcome={summary.outcome}>
      <div className={styles.words}>
        <p>
          <b>{outcomeText(summary)}</b>
          <bdi>{formatList(namesOf(summary, run.rival))}</bdi>
        </p>
        <small>{factsOf(run)}</small>
      </div>
      <ConfirmButton onConfirm={onDelete}>{ui('saves.delete')}</ConfirmButton>
      <Button
        icon={REPLAY_ICONS.save}
        aria-label={replayText('list.export')}
        onClick={() => onChoose(exportReplay)}
      />
      <Button onClick={() => onChoose(openResults)}>{replayText('results.open')}</Button>
      <Button tone="gold" icon={ICONS.play} onClick={() => onChoose(watchReplay)}>
        {replayText('list.watch')}
      </Button>
    </li>
  );
}
