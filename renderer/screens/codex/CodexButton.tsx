import { openDialog } from '../../hud/dialogs.ts';
import { Button } from '../../hud/kit/Button.tsx';
import { codex } from './text.ts';

export function CodexButton() {
  return <Button onClick={() => openDialog('codex')}>{codex('title')}</Button>;
}
