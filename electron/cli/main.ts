#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { builtInPack } from '../../content/builtIn.ts';
import { loadRuleset } from '../../content/ruleset.ts';
import { createProgram, runProgram } from './program.ts';

// The bundler moves shared code between files, so only an entry file knows where it lies.
const program = createProgram(builtInPack, () => loadRuleset([builtInPack]), {
  staticDir: fileURLToPath(new URL('../renderer', import.meta.url)),
  mainScript: fileURLToPath(new URL('main.mjs', import.meta.url)),
  workerScript: fileURLToPath(new URL('worker.mjs', import.meta.url)),
});

// Whoever reads the output may stop early, as `head` does.
process.stdout.on('error', () => process.exit());

await runProgram(program, process.argv.slice(2));
