import './noEval.ts';
import { createRoot } from 'react-dom/client';
import { builtInPack } from '../content/builtIn.ts';
import { loadRuleset } from '../content/ruleset.ts';
import { confineUndoToFocusedField, listenToKeyboard } from './input/keyboard.ts';
import { setOwnRuleset } from './shownRuleset.ts';
import './styles/base.css';
import './styles/oldBrowser.css';
import { App } from './App.tsx';
import { startSoundAtFirstGesture } from './audio/firstGesture.ts';
import { keepPageLog } from './debug/bugReport.ts';
import { startAtFirstGamepad } from './gamepad/connect.ts';
import { dropDoubleClicks } from './kit/doubleClick.ts';
import { connect } from './net/client.ts';
import { guardUnsavedChanges } from './net/library.ts';
import { keepRecord } from './record/start.ts';
import { wakeLinks } from './net/links.ts';
import { keepFinishedRuns } from './replay/archive.ts';
import { syncSettings } from './net/syncSettings.ts';
import { reportSignaturesDroppedInLobby } from './screens/workshop/signature/playerSignatures.ts';
import { applySettings } from './styles/applySettings.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

const isGallery = new URLSearchParams(location.search).has('gallery');

setOwnRuleset(loadRuleset([builtInPack]));
keepPageLog();
dropDoubleClicks();
listenToKeyboard();
startAtFirstGamepad();
confineUndoToFocusedField();
keepFinishedRuns();
keepRecord();
reportSignaturesDroppedInLobby();
guardUnsavedChanges();
await syncSettings();
await applySettings();
// The gallery shows a run of its own, and its keys must not reach a real one.
if (!isGallery) connect();
document.addEventListener('visibilitychange', () => document.hidden || wakeLinks());
startSoundAtFirstGesture();
createRoot(root).render(<App isGallery={isGallery} />);
