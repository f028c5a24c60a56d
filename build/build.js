/** `npm run build [-- FOLDER]` */
import { buildGame } from './bundle.js';

await buildGame(process.argv[2] ?? 'dist');
