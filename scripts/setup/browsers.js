import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { stop, succeeds } from './commands.js';

const { env, platform } = process;

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const within = (folders, ...names) =>
  names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));
const onPath = (...names) => within((env.PATH ?? '').split(delimiter), ...names);
const onMac = (...apps) =>
  within(
    ['/Applications', join(homedir(), 'Applications')],
    ...apps.map((app) => `${app}.app/Contents/MacOS/${app}`),
  );
const onWindows = (...paths) =>
  within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], ...paths);

/** For each browser: the variable that names its program, where else to look, and how to get it. */
const BROWSERS = {
  chromium: {
    variable: 'CHROME_PATH',
    places: () => [
      ...onPath('chromium', 'google-chrome-stable', 'google-chrome', 'chromium-browser'),
      ...onMac('Google Chrome', 'Chromium'),
      ...onWindows('Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'),
    ],
    debian: ['chromium'],
    darwin: 'brew install --cask google-chrome',
    win32: 'winget install Google.Chrome',
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    places: () => [
      ...onPath('firefox-esr', 'firefox'),
      ...onMac('Firefox'),
      ...onWindows('Mozilla Firefox/firefox.exe'),
    ],
    debian: ['firefox-esr'],
    darwin: 'brew install --cask firefox',
    win32: 'winget install Mozilla.Firefox',
  },
  webkit: {
    variable: 'WEBKIT_DRIVER_PATH',
    // The driver is of no use without a display for its browser.
    places: () => (onPath('Xvfb').some(isProgram) ? onPath('WebKitWebDriver') : []),
    debian: ['webkit2gtk-driver', 'xvfb'],
  },
};

/** Installs with apt as root, or through a sudo that asks for no password. */
function installWithApt(packages) {
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '-n'];
  const apt = (args, options) => {
    const [command, ...rest] = [...asRoot, 'apt-get', ...args];
    const quiet = { ...env, DEBIAN_FRONTEND: 'noninteractive' };
    return succeeds(command, rest, { env: quiet, ...options });
  };
  if (!apt(['--version'], { stdio: 'ignore' })) return;
  console.log(`No browser was found, so apt is installing: ${packages.join(' ')}`);
  apt(['update', '-qq']);
  apt(['install', '-qq', '--yes', '--no-install-recommends', ...packages]);
}

/** The browsers that `BROWSERS` lists, such as `firefox,webkit`. By default, Chromium alone. */
export const chosenBrowsers = () => (env.BROWSERS || 'chromium').split(',');

/** The path of a browser's program, installed if need be. Failing that, says what to run, and exits. */
export function ensureBrowser(name) {
  const browser = BROWSERS[name] ?? stop(`${name} is not one of ${Object.keys(BROWSERS)}.`);
  const { variable, places, debian } = browser;
  const given = env[variable];
  if (given)
    return isProgram(given) ? resolve(given) : stop(`${variable}: no program is at ${given}`);

  const hasApt = platform === 'linux' && onPath('apt-get').some(isProgram);
  if (hasApt && !places().some(isProgram)) installWithApt(debian);
  const remedy = hasApt
    ? `sudo apt-get update && sudo apt-get install ${debian.join(' ')}`
    : (browser[platform] ?? `export ${variable}=/path/to/${name}`);
  return places().find(isProgram) ?? stop(`The tests need ${name}. Run: ${remedy}`);
}
