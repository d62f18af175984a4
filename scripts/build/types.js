import { rmSync, writeFileSync } from 'node:fs';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

/** Where `tsc` leaves a declaration file for each module. */
export const DECLARATIONS = 'dist/declarations';

const ENTRIES = { index: 'index', rules: 'rules/index', solver: 'solver/index', jsx: 'jsx' };

/** The modules that `register` imports only to define their elements would declare the inner tags. */
const withoutInnerElements = {
  name: 'without-inner-elements',
  // The plugin that follows takes a file with no export for a global script.
  transform: (code, id) =>
    id.endsWith('register.d.ts') ? `${code.replace(/^import '.+';$/gm, '')}export {};` : null,
};

/** Writes to dist/types/ the declarations that the package's exports reach, and no others. */
export async function buildTypes() {
  const types = await rollup({
    input: Object.fromEntries(
      Object.entries(ENTRIES).map(([name, path]) => [name, `${DECLARATIONS}/${path}.d.ts`]),
    ),
    external: [/^lit\b/, /^@lit\//, 'react'],
    plugins: [withoutInnerElements, dts()],
  });
  await types.write({ dir: 'dist/types', chunkFileNames: 'shared-[hash].d.ts' });
  writeFileSync('dist/types/lazy.d.ts', "export type * from './index.js';\n");
  writeFileSync('dist/types/locale.d.ts', 'export {};\n');
  rmSync(DECLARATIONS, { recursive: true });
}
