/** `npm run build [-- FOLDER]` */
import { bundle, PARTS } from './bundle.js';

const folder = process.argv[2] ?? 'dist';
for (const part of PARTS) await bundle(part, folder);
console.error(`Built the game in ${folder}`);
