// The Rollup plugins that run `tsc`, and tidy the declarations that it writes.
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { succeeds } from '../setup/commands.js';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

/** Where `tsc` leaves a declaration file for each module. */
export const DECLARATIONS = 'dist/declarations';

export const compile = {
  name: 'compile',
  buildStart() {
    // What a deleted source file once built must not be packed.
    rmSync('dist', { recursive: true, force: true });
    if (!succeeds(process.execPath, [TSC, '--declarationDir', DECLARATIONS])) {
      this.error('tsc failed.');
    }
  },
};

/** The modules that `register` imports only to define their elements would declare the inner tags. */
export const withoutInnerElements = {
  name: 'without-inner-elements',
  // The plugin that follows takes a file with no export for a global script.
  transform: (code, id) =>
    id.endsWith('register.d.ts') ? `${code.replace(/^import '.+';$/gm, '')}export {};` : null,
};

/** Leaves in dist/types/ the declarations that the package's exports reach, and no others. */
export const finishTypes = {
  name: 'finish-types',
  writeBundle() {
    writeFileSync('dist/types/lazy.d.ts', "export type * from './index.js';\n");
    writeFileSync('dist/types/locale.d.ts', 'export {};\n');
    rmSync(DECLARATIONS, { recursive: true });
  },
};
