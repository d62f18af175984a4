import { idItemName, idsListedIn } from './data-id.js';
import { itemName } from './format.js';
import { checkText, type ItemStorage } from './item-storage.js';
import { oldItemNames } from './migrations/index.js';
import { isForeign, setAsideName } from './stored-items.js';

/** A storage cannot be listed, so set-aside copies are looked for this many at a time. */
const SET_ASIDE_BATCH = 5;

/** Removes every item that any release has stored under a key. */
export async function clearItems(storage: ItemStorage, key: string, knownIds: string[]) {
  const get = async (name: string) => checkText(await storage.getItem(name));
  const remove = (names: string[]) => Promise.all(names.map((name) => storage.removeItem(name)));

  const ids = new Set([...knownIds, ...idsListedIn(await get(itemName(key, 'current')))]);
  const foreign = isForeign(key, await get(key)) && key;
  await remove([
    // First, so that a tab that writes at this moment knows to take its write back.
    ...[...ids].map((id) => idItemName(key, id)),
    itemName(key, 'current'),
    itemName(key, 'history'),
    ...oldItemNames(key).filter((name) => name !== foreign),
  ]);
  for (let first = 1; ; first += SET_ASIDE_BATCH) {
    const names = Array.from({ length: SET_ASIDE_BATCH }, (_, n) => setAsideName(key, first + n));
    const texts = await Promise.all(names.map(get));
    if (!texts.some(Boolean)) return;
    await remove(names.filter((_, index) => texts[index]));
  }
}
