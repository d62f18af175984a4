import { variants } from '../../dist/lib/rules/variants.js';
import { byId, make } from '../dom.js';
import { languageOptions } from '../language-menu.js';
import { CONTROLS, unavailableControls, unusedFields, USES } from './choices.js';
import { DEFAULT_FOLDER, isOnOtherDomain } from './snippet.js';
import { themeChoices } from './themes.js';

const isTick = ({ type }) => type === 'checkbox' || type === 'radio';
const fieldsOf = (form) => [...form.elements].filter(({ name }) => name);

const chip = (name, value, label) =>
  make('label', {}, make('input', { type: 'checkbox', name, value }), label);

/** Each field's answer as text. Ticked boxes of one name are words in it. */
export function readChoices(form) {
  const choices = {};
  for (const field of fieldsOf(form)) {
    const answer = isTick(field) && !field.checked ? '' : field.value;
    choices[field.name] = `${choices[field.name] ?? ''} ${answer}`.trim();
  }
  return choices;
}

/** Sets the fields that `choices` names, where they offer that answer. */
export function writeChoices(form, choices) {
  for (const field of fieldsOf(form)) {
    const answer = choices[field.name];
    if (answer === undefined) continue;
    if (field.type === 'checkbox') field.checked = answer.split(' ').includes(field.value);
    else if (field.type === 'radio') field.checked ||= answer === field.value;
    else if (!field.options || [...field].some(({ value }) => value === answer))
      field.value = answer;
  }
}

/** Hides the fields that have no effect, and disables the answers that cannot be given. */
export function showWhatApplies(form, choices) {
  const unused = unusedFields(choices);
  const unavailable = unavailableControls(choices);
  for (const field of fieldsOf(form)) {
    field.closest('label:not(fieldset *), fieldset').hidden = unused.includes(field.name);
  }
  // A frame from another domain cannot see its page's language.
  const isApart = choices.kind === 'iframe' && isOnOtherDomain(choices.folder);
  form.elements.lang.options[0].text = isApart ? 'English' : 'The page’s';
  for (const box of form.elements.controls) box.disabled = unavailable.includes(box.value);
}

/** Adds the long lists of answers, and gives the first ones. */
export function fillForm(form) {
  const { variant, lang, folder, 'time-zone': timeZone } = form.elements;
  const games = Object.entries(variants).map(([id, { name }]) => [id, name]);
  games.sort(([, one], [, other]) => one.localeCompare(other));
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([ownZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();

  variant.append(...games.map(([id, name]) => new Option(name, id)));
  lang.append(...languageOptions());
  timeZone.append(...zones.map((zone) => new Option(zone.replaceAll('_', ' '), zone)));
  folder.placeholder = DEFAULT_FOLDER;
  byId('themes').append(...themeChoices());
  byId('controls').append(...Object.entries(CONTROLS).map((one) => chip('controls', ...one)));
  byId('variants').append(...games.map((game) => chip('variants', ...game)));
  writeChoices(form, {
    ...USES.daily,
    variant: 'scorpion',
    theme: 'felt',
    'time-zone': ownZone,
    // Swedish writes a date as a date field holds it.
    day: new Date().toLocaleDateString('sv'),
  });
}
