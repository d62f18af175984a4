/**
 * `?variant=wasp` and `?deal=daily` are bookmarks, and set the page up. A query that names a
 * number or a day becomes the game's own kind of link.
 */
export function followQuery(game) {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const { variant, difficulty } = query;
  const deal = query.date || query.deal;
  if (!deal || deal === 'daily') {
    Object.assign(game, { variant, deal, difficulty });
    return;
  }
  const cards = [variant || 'scorpion', deal, difficulty].filter(Boolean).join('/');
  history.replaceState(null, '', `${location.pathname}#scorpion=${cards}`);
}
