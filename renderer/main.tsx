import { createRoot } from 'react-dom/client';
import './styles/base.css';
import { App } from './App.tsx';
import { startSoundAtFirstGesture } from './audio/firstGesture.ts';
import { keepPageLog } from './debug/bugReport.ts';
import { dropDoubleClicks } from './hud/kit/doubleClick.ts';
import { confineUndoToFocusedField } from './hud/kit/keys.ts';
import { connect } from './net/client.ts';
import { keepFinishedRuns } from './replay/archive.ts';
import { keepSettings } from './net/keepSettings.ts';
import { applySettings } from './styles/applySettings.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

const isGallery = new URLSearchParams(location.search).has('gallery');

keepPageLog();
dropDoubleClicks();
confineUndoToFocusedField();
keepFinishedRuns();
await keepSettings();
applySettings();
// The gallery shows a run of its own, and its keys must not reach a real one.
if (!isGallery) connect();
startSoundAtFirstGesture();
createRoot(root).render(<App isGallery={isGallery} />);
