import { byId } from '../dom.js';
import { embedOf, unusedFields, USES } from './choices.js';
import { logEvents } from './event-log.js';
import { fillForm, readChoices, showWhatApplies, writeChoices } from './form.js';
import { highlight } from './highlight.js';
import { writeSnippet } from './snippet.js';
import { applyLook } from './themes.js';

const form = byId('choices');
const preview = byId('preview');
const snippet = byId('snippet');
const copied = byId('copied');
const fault = byId('fault');

let previewed;

/** A new element is what a first visitor gets: nothing chosen in the last one carries over. */
function showPreview(embed) {
  if (JSON.stringify(embed) === previewed) return;
  previewed = JSON.stringify(embed);
  const game = document.createElement('scorpion-solitaire');
  const attributes = { ...embed.attributes, saving: 'off' };
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  applyLook(game, embed.look);
  fault.textContent = '';
  preview.replaceChildren(game);
}

/** The address holds the answers that were changed, so that a reload or a colleague gets them. */
function writeAddress(choices) {
  // The first day and zone are the visitor's own, so those are always written.
  const usual = { ...firstChoices, ...USES[choices.use], day: null, 'time-zone': null };
  const unused = unusedFields(choices);
  const changed = Object.entries(choices).filter(
    ([name, value]) => !unused.includes(name) && value !== usual[name],
  );
  history.replaceState(null, '', `?${new URLSearchParams(changed)}`);
}

/** Gives what the snippet embeds. */
function showSnippet() {
  const choices = readChoices(form);
  const embed = embedOf(choices);
  showWhatApplies(form, choices);
  snippet.replaceChildren(...highlight(writeSnippet(embed, choices)));
  copied.textContent = '';
  return embed;
}

async function copySnippet() {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    copied.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(snippet);
    copied.textContent = 'Selected for you to copy';
  }
}

fillForm(form);
const firstChoices = readChoices(form);
const query = Object.fromEntries(new URLSearchParams(location.search));
writeChoices(form, { ...USES[query.use], ...query });

// The form is the only source: the preview, the snippet and the address follow it.
form.addEventListener('change', ({ target }) => {
  if (target.name === 'use') writeChoices(form, USES[target.value]);
  showPreview(showSnippet());
  writeAddress(readChoices(form));
});
// Copy must not be a word behind what is being typed, but the preview waits for the whole of it.
form.addEventListener('input', showSnippet);
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', copySnippet);
preview.addEventListener('scorpion-error', ({ detail }) => (fault.textContent = detail.message));
logEvents(preview, byId('log'));
showPreview(showSnippet());
