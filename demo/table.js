import { byId } from './dom.js';
import { copy, toast } from './toast.js';
import { variantOptions } from './variants.js';

/** This page's address, with those of `values` that are set as its query. */
function addressOf(values) {
  const url = new URL(location.pathname, location.href);
  url.search = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  return url.href;
}

/** The game at the top of the page, with its picker and its link, kept in step with the address. */
export function startTable() {
  const game = byId('game');
  const picker = byId('variant');
  const share = byId('share');

  // The element checks these, and reports what it cannot use.
  const query = new URLSearchParams(location.search);
  game.variant = query.get('variant');
  game.deal = query.get('deal');
  game.addEventListener('scorpion-error', ({ detail }) => toast(detail.message));

  picker.append(...variantOptions());
  picker.addEventListener('change', () =>
    Object.assign(game, { variant: picker.value, deal: null }),
  );

  game.addEventListener('scorpion-start', ({ detail: { variant, deal, date } }) => {
    picker.value = variant;
    share.href = addressOf({ variant, deal });
    // A setup that names the game on the table stores it under that name, so a reload finds it.
    game.variant = variant;
    if (game.deal && !(game.deal === 'daily' && date)) game.deal = date ?? deal;
    const isDefault = variant === 'scorpion' && !game.deal;
    const address = addressOf(isDefault ? {} : { variant, deal: game.deal });
    history.replaceState(null, '', address + location.hash);
  });

  share.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    copy(share.href, {
      done: 'Link copied. It deals these same cards to anyone.',
      refused: `The link to this deal is ${share.href}`,
    });
  });
}
