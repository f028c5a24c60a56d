/** npm runs this after an install in a clone, before it packs, and when it installs from a git address. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// A global install from git hands its --global on to the install of the build tools, which then land elsewhere.
if (!existsSync('node_modules/vite')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}
const { buildGame } = await import('./bundle.js');
await buildGame('dist');
