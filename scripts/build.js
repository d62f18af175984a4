// Writes dist/: the modules, their types, the one file, the languages and the lazy folder.
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildGame } from './build/game.js';
import { buildLanguages } from './build/languages.js';
import { buildLazyFolder } from './build/lazy-folder.js';
import { checkSizes } from './build/sizes.js';
import { buildTypes, DECLARATIONS } from './build/types.js';
import { ROOT, stop, succeeds } from './setup/commands.js';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

process.chdir(ROOT);
// What a deleted source file once built must not be packed.
rmSync('dist', { recursive: true, force: true });
if (!succeeds(process.execPath, [TSC, '--declarationDir', DECLARATIONS])) stop('tsc failed.');

const [chunks, languages] = await Promise.all([buildGame(), buildLanguages(), buildTypes()]);
await buildLazyFolder(chunks.game, languages);
checkSizes(chunks);
