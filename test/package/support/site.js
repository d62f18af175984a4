import { execFile } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';
import { npmCommand, ROOT } from '../../../scripts/setup/commands.js';

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Gives what a command printed. A failure's message has all of its output. */
async function run(cwd, command, args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout;
  } catch (error) {
    throw new Error(error.message + error.stdout, { cause: error });
  }
}

/** Each source works on a copy, as packing may rebuild `dist/` under the other tests. */
function copyCheckout(copy, ...leftOut) {
  const filter = (path) => !['.git', 'node_modules', ...leftOut].includes(basename(path));
  cpSync(ROOT, copy, { recursive: true, filter });
}

/** Each makes the package in a folder, and gives what to ask npm for. */
const SOURCES = {
  async tarball(copy) {
    copyCheckout(copy);
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
    const output = await run(copy, ...npmCommand(['pack', '--ignore-scripts', '--loglevel=error']));
    return join(copy, output.trim().split('\n').at(-1));
  },
  async git(copy) {
    copyCheckout(copy, 'dist');
    const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
    const git = (...args) => run(copy, 'git', [...settings.flatMap((one) => ['-c', one]), ...args]);
    await git('init');
    await git('add', '--all');
    await git('commit', '--message', 'The working tree');
    return `git+${pathToFileURL(copy)}`;
  },
};

/** Somebody's project, outside the checkout. */
export class Site {
  #scratch = mkdtempSync(join(tmpdir(), 'scorpion-site-'));
  folder = join(this.#scratch, 'site');

  /** Installs the package from `tarball` or `git`, and others at the versions that this project pins. */
  async install(source, others = []) {
    mkdirSync(this.folder);
    this.write('package.json', '{ "private": true, "type": "module" }');
    const packages = [
      await SOURCES[source](join(this.#scratch, 'package')),
      ...others.map((name) => `${name}@${devDependencies[name]}`),
    ];
    const flags = ['--prefer-offline', '--no-audit', '--no-fund'];
    await run(this.folder, ...npmCommand(['install', ...flags, ...packages]));
  }

  /** Writes a file, and gives its full path. */
  write(name, text) {
    const path = join(this.folder, name);
    writeFileSync(path, text);
    return path;
  }

  /** Runs Node in the site, and gives what it printed. */
  async node(...args) {
    return stripVTControlCharacters(await run(this.folder, process.execPath, args)).trim();
  }

  /** Runs a module's text in the site, and gives what it printed. */
  evaluate(code) {
    return this.node('--input-type=module', '--eval', code);
  }

  remove() {
    rmSync(this.#scratch, { recursive: true, force: true });
  }
}
