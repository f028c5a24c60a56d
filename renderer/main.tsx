import { createRoot } from 'react-dom/client';
import './styles/base.css';
import { App } from './App.tsx';
import { connect } from './net/client.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

connect();
createRoot(root).render(<App />);
