import { readdirSync } from 'node:fs';
import { dirname, sep } from 'node:path';

/** Logic first, then markup, then each kind of data. */
const GROUPS = [
  /^solver\//,
  /^rules\//,
  /^game\//,
  /^text\/(?!english)/,
  /^(input|view)\//,
  /^elements\/(?!.*styles|scorpion-solitaire)/,
  /styles/,
  /^art\//,
];

/** Puts like modules side by side in the bundle, because gzip looks back only 32 kB for repeats. */
export const groupModules = () => ({
  name: 'group-modules',
  transform(code, id) {
    if (!this.getModuleInfo(id).isEntry) return null;
    const modules = readdirSync(dirname(id), { recursive: true })
      .map((path) => path.replaceAll(sep, '/'))
      .filter((path) => path.endsWith('.js'))
      .sort();
    const grouped = GROUPS.flatMap((group) => modules.filter((path) => group.test(path)));
    const imports = ['lit', '@lit/context', ...grouped.map((path) => `./${path}`)];
    return imports.map((specifier) => `import '${specifier}';`).join('') + code;
  },
});
