import { openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { ui } from '../../text/ui.ts';

export function CodexButton() {
  return <Button onClick={() => openDialog('codex')}>{ui('title.codex')}</Button>;
}
