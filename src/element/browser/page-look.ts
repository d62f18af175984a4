import type { Look } from '../../view/view-state.js';
import { controlsOf } from '../attributes.js';
import type { Services } from '../services.js';

const OWN_LOOK = ['--scorpion-table', '--scorpion-card-back'];

/** Chooses the theme. A page with a look of its own offers only high contrast beside it, unless it asks for themes by name. */
export class PageLook {
  readonly #host: Element;
  /** Reading a style is too dear for every move, so it is read only when the answer matters. */
  #hasOwnLook: boolean | undefined;

  constructor(host: Element) {
    this.#host = host;
  }

  update({ layers, page, settings }: Services): Look {
    const { named } = controlsOf(page);
    const pagesTheme = page.theme ?? 'felt';
    const isChosen = settings.theme !== pagesTheme;
    const isChoosing = layers.shown.some(({ name }) => name === 'settings');
    if (isChoosing || (isChosen && this.#hasOwnLook === undefined)) {
      const style = getComputedStyle(this.#host);
      this.#hasOwnLook = OWN_LOOK.some((name) => style.getPropertyValue(name));
    }
    const offersAll = named.has('themes') || !this.#hasOwnLook;
    const overridesPage = isChosen && (offersAll || settings.theme === 'contrast');
    return {
      theme: overridesPage ? settings.theme : pagesTheme,
      overridesPage,
      pagesTheme,
      hasOwnColors: !!this.#hasOwnLook,
      offersAll,
    };
  }
}
