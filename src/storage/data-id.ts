// Data gets a random id when it is first written. Data that still has the id has at worst been
// overwritten by another tab. Data without it has been removed, or is another account's.
//
// The current item lists the id. Tabs that make their first write at once overwrite each other's
// lists, so each id also has an item of its own. The stored format calls an id a mark.
import { DATA_VERSION, itemName, parseFields, readPart } from './format.js';

export interface DataId {
  readonly name: string;
  /** Until it is, its absence says nothing. */
  isStored: boolean;
}

export const idItemName = (key: string, id: string): string =>
  `${itemName(key, 'current')}:mark-${id}`;

export function idsListedIn(current: string | null): string[] {
  const ignore = () => {};
  const { marks } = parseFields(current ?? '', DATA_VERSION, ignore);
  return [...readPart('current', { marks }, ignore).dataIds.keys()];
}
