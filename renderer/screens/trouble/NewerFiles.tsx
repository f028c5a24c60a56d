import { useEffect, useState } from 'react';
import { Tag } from '../../kit/Tag.tsx';
import { listNewerFiles } from '../../net/storage.ts';
import { useConnection } from '../../store/connection.ts';
import { storageText } from '../../text/storage.ts';
import styles from './Storage.module.css';

/** The runs or replays in the data folder that only a newer game can open. */
export function NewerFiles({ format }: { format: 'run' | 'replay' }) {
  const isOwner = useConnection((connection) => connection.isOwner);
  const [files, setFiles] = useState<string[]>([]);
  useEffect(() => {
    if (!isOwner) return;
    listNewerFiles().then(
      (newer) => setFiles(newer.filter((each) => each.format === format).map(({ file }) => file)),
      // The link's own notice says that the host cannot be asked.
      () => setFiles([]),
    );
  }, [isOwner, format]);
  return files.map((file) => (
    <p key={file} className={styles.newer}>
      <b>{storageText(`newer.${format}`, { file })}</b>
      <Tag>{storageText('newer.tag')}</Tag>
    </p>
  ));
}
