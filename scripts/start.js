import { npm, ROOT } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';
import { serve } from './static-server.js';

ensurePackages();
npm('run', 'build');

const home = '/demo/';
const { url } = await serve(ROOT, { home, port: Number(process.env.PORT || 8000) }).catch(
  (error) => (error.code === 'EADDRINUSE' ? serve(ROOT, { home }) : Promise.reject(error)),
);
console.log(`\nThe demo is at ${url} (Ctrl+C stops it)`);
