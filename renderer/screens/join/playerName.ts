import { useSettings } from '../../store/settings.ts';
import { ui } from '../../text/ui.ts';

export function playerName(): string {
  return useSettings.getState().name.trim() || ui('title.defaultName');
}
