// `scorpion-solitaire/lazy`. A bundler makes a chunk of each `import()`, and needs them spelt out.
import { loadWhenNear } from './load-when-near.js';

export type * from '../index.js';

const languages = {
  ar: () => import('../text/locales/ar.js'),
  de: () => import('../text/locales/de.js'),
  es: () => import('../text/locales/es.js'),
  fr: () => import('../text/locales/fr.js'),
  it: () => import('../text/locales/it.js'),
  ja: () => import('../text/locales/ja.js'),
  nl: () => import('../text/locales/nl.js'),
  pl: () => import('../text/locales/pl.js'),
  pt: () => import('../text/locales/pt.js'),
  ru: () => import('../text/locales/ru.js'),
  zh: () => import('../text/locales/zh.js'),
};

if (typeof document !== 'undefined') {
  loadWhenNear(() => import('../register.js'), new Map(Object.entries(languages)));
}
