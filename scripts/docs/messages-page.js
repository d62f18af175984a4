import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';
import { code, table } from './table.js';

const FOLDER = 'src/text/english';

const INTRODUCTION = `# Message keys

<!-- \`npm run docs\` writes this page from ${FOLDER}/. -->

These are the keys of \`messages\`, with their English texts. [Languages](languages.md#change-a-text) shows how to change one.`;

/** Reads the source, because the last build may be older. Each file exports one table of texts. */
async function textsOf(file) {
  const options = { bundle: true, format: 'esm', write: false };
  const [{ text }] = buildSync({ entryPoints: [`${FOLDER}/${file}`], ...options }).outputFiles;
  const [texts] = Object.values(await import(`data:text/javascript,${encodeURIComponent(text)}`));
  return texts;
}

const escaped = (text) => text.replace(/[\\`*_<[]/g, '\\$&');

const wording = (sentence) =>
  typeof sentence === 'string'
    ? escaped(sentence)
    : Object.entries(sentence)
        .map(([category, text]) => `${code(category)}: ${escaped(text)}`)
        .join('<br>');

async function section(file) {
  const topic = basename(file, '.ts').replace(/^./, (letter) => letter.toUpperCase());
  const rows = Object.entries(await textsOf(file)).map(([key, text]) => [code(key), wording(text)]);
  return `## ${topic}\n\n${table(['Key', 'English'], rows)}`;
}

export async function messagesPage() {
  const sections = await Promise.all(readdirSync(FOLDER).sort().map(section));
  return [INTRODUCTION, ...sections].join('\n\n');
}
