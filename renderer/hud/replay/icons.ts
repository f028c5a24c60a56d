import * as gi from 'react-icons/gi';

export const REPLAY_ICONS = {
  previous: gi.GiPreviousButton,
  next: gi.GiNextButton,
  report: gi.GiChart,
  rehearse: gi.GiGhost,
  file: gi.GiOpenFolder,
  save: gi.GiSave,
};
