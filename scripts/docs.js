import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { fillApiTables } from './docs/api-tables.js';
import { buildManifest } from './docs/manifest.js';
import { messagesPage } from './docs/messages-page.js';
import { stop } from './setup/commands.js';

const API_PAGE = 'docs/api.md';
const MESSAGES_PAGE = 'docs/messages.md';

const formatted = async (path, text) =>
  format(text, { ...(await resolveConfig(path)), filepath: path });

const manifest = buildManifest();
const page = fillApiTables(readFileSync(API_PAGE, 'utf8'), manifest);
const generated = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  [API_PAGE]: await formatted(API_PAGE, page),
  [MESSAGES_PAGE]: await formatted(MESSAGES_PAGE, await messagesPage()),
};

for (const [path, text] of Object.entries(generated)) {
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) stop(`${path} is stale. Run: npm run docs`);
}
