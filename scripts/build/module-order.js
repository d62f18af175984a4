import { readFileSync } from 'node:fs';

/**
 * Puts like modules side by side in the bundle, because gzip looks back only 32 kB for repeats.
 * The list is only a preference: a module's imports always come before it, and one that is not
 * listed goes where it is first needed.
 */
export const orderModules = () => ({
  name: 'order-modules',
  transform(code, id) {
    if (!this.getModuleInfo(id).isEntry) return null;
    const order = readFileSync(new URL('module-order.txt', import.meta.url), 'utf8').match(/\S+/g);
    return [
      "import 'lit';",
      "import '@lit/context';",
      ...order.map((path) => `import './${path}.js';`),
      code,
    ].join('');
  },
});
