import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/setup/commands.js';

/** The first code block of a language under a heading, so that what is tested is what is read. */
export function snippet(path, heading, language) {
  const [, section] = readFileSync(join(ROOT, path), 'utf8').split(`## ${heading}\n`);
  return new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(section)[1];
}
