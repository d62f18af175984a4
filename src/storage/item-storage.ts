type Eventually<Value> = Value | PromiseLike<Value>;

/** Where a player's data is kept: `localStorage`, `sessionStorage`, or a site's own server. */
export interface ItemStorage {
  getItem(key: string): Eventually<string | null | undefined>;
  setItem(key: string, text: string): unknown;
  removeItem(key: string): unknown;
  /** Reads, changes and writes an item as one step. It may call `change` more than once. */
  updateItem?(key: string, change: (text: string | null) => string): unknown;
}

/** A storage that answers at once. */
export interface ImmediateStorage extends ItemStorage {
  getItem(key: string): string | null;
}

/** Even naming `localStorage` throws where it is denied, so it is looked up at each call. */
export const LOCAL_STORAGE: ImmediateStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  removeItem: (key) => localStorage.removeItem(key),
};

export interface StorageProblem {
  readonly code: 'storage-blocked' | 'storage-full' | 'storage-damaged' | 'storage-newer';
  readonly message: string;
}

export const isFull = (error: unknown): boolean => Object(error).name === 'QuotaExceededError';

/** What a site's `getItem` gave, as text or `null`. */
export function checkText(text: unknown): string | null {
  if (text == null || typeof text === 'string') return text || null;
  throw new TypeError('getItem must give text or null.');
}
