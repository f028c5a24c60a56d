import { openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { codex } from './text.ts';

export function CodexButton() {
  return <Button onClick={() => openDialog('codex')}>{codex('title')}</Button>;
}
