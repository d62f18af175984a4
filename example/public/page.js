import './scorpion-solitaire.js';
import { api, Refusal } from './api.js';
import { unsent } from './unsent.js';
import { PUZZLE } from './puzzle.js';
import { recall, remember } from './remembered.js';
import { showScores } from './scores.js';
import { serverStorage } from './server-storage.js';
import { connectToolbar } from './toolbar.js';

const GUEST = '';
const FIRST_RETRY_MILLIS = 2000;
const LAST_RETRY_MILLIS = 30_000;

const [game, signInForm, signOutForm, message, retry] = [
  '#game',
  '#sign-in',
  '#sign-out',
  '#message',
  '#retry',
].map((selector) => document.querySelector(selector));

let player = GUEST;
let tasks = Promise.resolve();
let retryTimer;

/** Runs tasks one after another, so that the player never changes in the middle of one. */
const inTurn = (task) => (tasks = tasks.then(task).catch(reportError));

function tell(text, { canRetry = false } = {}) {
  // A screen reader would say it again at each try.
  if (message.textContent !== text) message.textContent = text;
  retry.hidden = !canRetry;
}

/** A guest's games stay in this browser. A new `storage` leaves the last player's behind. */
function playAs(name) {
  player = name;
  remember('player', name);
  // With a key of their own, the guest's games can be cleared without touching an account's.
  game.storageKey = name === GUEST ? 'guest' : 'daily';
  game.storage = name === GUEST ? null : serverStorage(name);
  signInForm.hidden = name !== GUEST;
  signOutForm.hidden = name === GUEST;
  signOutForm.elements.player.value = name;
  showScores(null);
  tell('');
}

/** The guest's games and wins move to the account, so the next guest starts afresh. */
async function signIn(name) {
  // After a second press, what is cleared below would be the account.
  if (player !== GUEST) return;
  unsent.add({ player: name, data: game.exportData() });
  unsent.giveGuestsTo(name);
  // It fails where the browser stores nothing, and then there is nothing to clear.
  await game.clearData().catch(() => {});
  playAs(name);
}

async function enterWin(win) {
  try {
    const { counted } = await api('POST', 'scores', { player }, win);
    return counted ? 'The server has checked your win.' : 'Only your first win of a day counts.';
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** Sends what is waiting and shows the leaderboard, and tries again until that works. */
async function sync(retryMillis = FIRST_RETRY_MILLIS) {
  clearTimeout(retryTimer);
  await game.updateComplete;
  const waiting = player === GUEST ? [] : unsent.of(player);
  // Importing merges, so nothing counts twice. The game then saves it to the account.
  for (const { data } of waiting) if (data) game.importData(data);
  try {
    for (const { win } of waiting) if (win) tell(await enterWin(win));
    showScores(await api('GET', 'scores', { player, date: game.game.date }), player);
    if (!retry.hidden) tell('');
    waiting.forEach(unsent.remove);
    if (unsent.of(GUEST).length && player === GUEST) tell('Sign in to enter your win.');
  } catch {
    const kept = waiting.some(({ win }) => win) ? ' Your win is kept, and will be sent.' : '';
    showScores(null);
    tell(`The leaderboard cannot be reached.${kept}`, { canRetry: true });
    const nextMillis = Math.min(2 * retryMillis, LAST_RETRY_MILLIS);
    retryTimer = setTimeout(() => inTurn(() => sync(nextMillis)), retryMillis);
  }
}

function switchOn(form, change, nextFocus) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    inTurn(async () => {
      await change();
      nextFocus.focus({ preventScroll: true });
      await sync();
    });
  });
}

const nameField = signInForm.elements.player;
switchOn(signInForm, () => signIn(nameField.value.trim()), signOutForm.querySelector('button'));
switchOn(signOutForm, () => playAs(GUEST), nameField);

game.addEventListener('scorpion-win', ({ detail }) => {
  const data = player === GUEST ? undefined : game.exportData();
  unsent.add({ player, data, win: detail.record });
  inTurn(sync);
});
game.addEventListener('scorpion-start', ({ detail }) => {
  const style = { dateStyle: 'full', timeZone: 'UTC' };
  document.querySelector('#day').textContent = new Date(detail.date).toLocaleString('en', style);
  inTurn(sync);
});
retry.addEventListener('click', () => inTurn(sync));
addEventListener('online', () => inTurn(sync));
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) inTurn(sync);
});

Object.assign(game, PUZZLE);
playAs(recall('player') ?? GUEST);
connectToolbar(document.querySelector('#toolbar'), game);
