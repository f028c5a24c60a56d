import { useRef, useState } from 'react';
import { newsIn, recordToFile } from '../../../sim/record/sharing.ts';
import type { PlayerRecord } from '../../../sim/stored/record.ts';
import { download } from '../../download.ts';
import { REPLAY_ICONS } from '../../hud/replay/icons.ts';
import { Button } from '../../kit/Button.tsx';
import { FileInput } from '../../kit/FileInput.tsx';
import { refusalText } from '../../kit/notices.ts';
import { mergeIntoRecord, useRecord } from '../../record/record.ts';
import { recordText } from '../../text/record.ts';
import { readRecordFile } from './recordFile.ts';

interface Message {
  text: string;
  isProblem?: boolean;
  /** A merge cannot be taken back, so the player is first told what it adds. */
  offered?: PlayerRecord;
}

/** Exports the record, and merges a file into it. */
export function FileBar({ className }: { className: string | undefined }) {
  const { record, standing } = useRecord();
  const [message, setMessage] = useState<Message | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const unread = record.unreadReplays?.length ?? 0;
  const offered = message?.offered;
  const usual = unread > 0 ? recordText('reading', { count: unread }) : recordText('file.help');
  return (
    <div className={className}>
      <p role={message?.isProblem ? 'alert' : 'status'}>{message?.text ?? usual}</p>
      <FileInput ref={picker} onPick={(file) => void examine(file).then(setMessage)} />
      {offered ? (
        <>
          <Button onClick={() => setMessage(null)}>{recordText('file.cancel')}</Button>
          <Button tone="gold" onClick={() => void merge(offered).then(setMessage)}>
            {recordText('file.merge')}
          </Button>
        </>
      ) : (
        <>
          <Button
            icon={REPLAY_ICONS.save}
            disabled={!standing}
            onClick={() => download('last-plateau.record.json', recordToFile(record))}
          >
            {recordText('file.export')}
          </Button>
          <Button icon={REPLAY_ICONS.file} disabled={!standing} onClick={() => picker.current?.click()}>
            {recordText('file.import')}
          </Button>
        </>
      )}
    </div>
  );
}

async function examine(file: Blob): Promise<Message> {
  const read = await readRecordFile(file);
  if (!read.ok) return { text: refusalText(read.refusal), isProblem: true };
  const news = newsIn(read.data, useRecord.getState().record);
  if (!news.ok) return { text: refusalText(news.refusal), isProblem: true };
  if (news.data.runs + news.data.medals === 0) return { text: recordText('file.known') };
  const runs = recordText('file.runs', { count: news.data.runs });
  const medals = recordText('file.medals', { count: news.data.medals });
  return { text: recordText('file.offer', { runs, medals }), offered: read.data };
}

async function merge(offered: PlayerRecord): Promise<Message> {
  const isSaved = await mergeIntoRecord(offered);
  return { text: recordText(isSaved ? 'file.merged' : 'file.unsaved'), isProblem: !isSaved };
}
