import { createRoot } from 'react-dom/client';
import './styles/base.css';
import { App } from './App.tsx';
import { startSoundAtFirstGesture } from './audio/firstGesture.ts';
import { keepPageLog } from './debug/bugReport.ts';
import { connect } from './net/client.ts';
import { keepFinishedRuns } from './replay/archive.ts';
import { keepSettings } from './net/keepSettings.ts';
import { applySettings } from './styles/applySettings.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

keepPageLog();
keepFinishedRuns();
await keepSettings();
applySettings();
connect();
startSoundAtFirstGesture();
createRoot(root).render(<App />);
