export * from '../../../dist/lib/rules/index.js';
import { variants } from '../../../dist/lib/rules/index.js';

export const VARIANT_IDS = Object.keys(variants);

/** A variant's reference games, each as `{ deal, won, moves }`. They deal at any time. */
export async function referenceGames(variant) {
  const { games } = await (await fetch(`/test/reference/games/${variant}.json`)).json();
  return games.map(({ deal, won, steps }) => ({ deal, won, moves: steps.map(([, move]) => move) }));
}
