import { byId, make } from './dom.js';
import { languageOf, LANGUAGES, tagFor } from './languages.js';

const KEY = 'language-of-scorpion-demo';

/** Where storage is blocked, a choice lasts for the visit. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const languageOptions = () =>
  Object.entries(LANGUAGES).map(([lang, { name }]) => make('option', { lang, value: lang }, name));

/** Resolves once the page is in the visitor's language, or in English if that does not load. */
export function startLanguage(menu) {
  const page = document.documentElement;

  async function show(tag) {
    const language = languageOf(tag);
    menu.value = language;
    try {
      if (language !== 'en') await import(`../dist/locales/${language}.js`);
    } catch {
      menu.value = languageOf(page.lang);
    }
    if (menu.value !== language) return;
    page.lang = tag;
    menu.ariaLabel = LANGUAGES[language].language;
    byId('install').textContent = LANGUAGES[language].install;
  }

  menu.append(...languageOptions());
  menu.addEventListener('change', () => {
    withStorage((storage) => storage.setItem(KEY, menu.value));
    show(tagFor(menu.value, navigator.languages));
  });
  const chosen = withStorage((storage) => storage.getItem(KEY));
  return show(tagFor(chosen, navigator.languages));
}
