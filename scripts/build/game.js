import { readFileSync } from 'node:fs';
import { bundle, minify } from './bundle.js';

const preamble = '/*! MIT; includes Lit, (c) 2017 Google LLC, BSD-3-Clause */';

/** The modules that the entry reaches with no `import()`. */
function firstModules({ getModuleIds, getModuleInfo }) {
  const ids = new Set([...getModuleIds()].filter((id) => getModuleInfo(id).isEntry));
  for (const id of ids) getModuleInfo(id).importedIds.forEach((imported) => ids.add(imported));
  return ids;
}

/** Turns each `import()` of a chunk into a call of `importFile`. */
const retriableImports = {
  name: 'retriable-imports',
  renderDynamicImport: () => ({ left: 'importFile(', right: ')' }),
  intro: ({ isEntry }) =>
    isEntry ? readFileSync('dist/lib/lazy/import-file.js', 'utf8').replace(/^export /m, '') : '',
};

/**
 * Writes the game as one file, and as two chunks: what the first cards need, and all the rest.
 * So each takes one round trip, and depends on nothing that may have failed. Gives the chunks' names.
 */
export async function buildGame() {
  const game = await bundle('dist/lib/register.js');
  let first;
  const [, { output }] = await Promise.all([
    game.write({
      file: 'dist/scorpion-solitaire.js',
      // An IIFE runs as a classic script and as a module, and leaves no global behind.
      format: 'iife',
      inlineDynamicImports: true,
      plugins: [minify({ preamble })],
    }),
    game.write({
      dir: 'dist/lazy',
      // The chunks of two releases do not fit together, so a cache must not mix them.
      entryFileNames: 'game-[hash].js',
      chunkFileNames: '[name]-[hash].js',
      manualChunks: (id, graph) => ((first ??= firstModules(graph)).has(id) ? undefined : 'rest'),
      onlyExplicitManualChunks: true,
      plugins: [retriableImports, minify({ preamble })],
    }),
  ]);
  if (output.length > 2) throw new Error(`The game was cut into ${output.length} chunks, not two.`);
  return { game: output[0].fileName, rest: output[1]?.fileName };
}
