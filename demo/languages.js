/** Each language that the game has, with its words for the page's header. */
export const LANGUAGES = {
  en: { name: 'English', language: 'Language', install: 'Install' },
  de: { name: 'Deutsch', language: 'Sprache', install: 'Installieren' },
  es: { name: 'Español', language: 'Idioma', install: 'Instalar' },
  fr: { name: 'Français', language: 'Langue', install: 'Installer' },
  it: { name: 'Italiano', language: 'Lingua', install: 'Installa' },
  nl: { name: 'Nederlands', language: 'Taal', install: 'Installeren' },
  pl: { name: 'Polski', language: 'Język', install: 'Zainstaluj' },
  pt: { name: 'Português', language: 'Idioma', install: 'Instalar' },
  ru: { name: 'Русский', language: 'Язык', install: 'Установить' },
  ja: { name: '日本語', language: '言語', install: 'インストール' },
  zh: { name: '简体中文', language: '语言', install: '安装' },
  ar: { name: 'العربية', language: 'اللغة', install: 'تثبيت' },
};

export const languageOf = (tag) => tag.toLowerCase().split(/[^a-z]/)[0];

/** The tag to play in. A browser's own tag is kept whole, as its region shapes dates and numbers. */
export function tagFor(chosen, browserTags) {
  const known = [chosen ?? '', ...browserTags].map(languageOf);
  const language = known.find((one) => Object.hasOwn(LANGUAGES, one)) ?? 'en';
  return browserTags.find((tag) => languageOf(tag) === language) ?? language;
}
