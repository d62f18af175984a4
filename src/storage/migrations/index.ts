import { fingerprint } from '../fingerprint.js';
import { parseFields, type Reject } from '../format.js';
import type { PlayerData } from '../player-data.js';
import { upgradeV1, type Moment } from './from-v1.js';
import { migrateV2, type V2Source } from './from-v2.js';

/** The one item of version 1, and then the three of version 2. */
export const oldItemNames = (key: string): string[] => [
  key,
  `${key}:v2`,
  `${key}:v2:results`,
  `${key}:v2:unsent`,
];

type OldItem = { readonly text: string; readonly reject: Reject } | undefined;

/** Reads the items that `oldItemNames` lists. Merging what it gives twice counts nothing twice. */
export function migrateItems([v1, ...v2]: readonly OldItem[], now: Moment): PlayerData {
  const sources: V2Source[] = v2.flatMap((item) =>
    item ? { fields: parseFields(item.text, 2, item.reject), reject: item.reject } : [],
  );
  // Version 2 left the item of version 1 in place, and noted which text of it it had taken up.
  const migrated: { id?: unknown; from?: unknown } = Object(sources[0]?.fields.migrated);
  if (v1 && migrated.from !== fingerprint(v1.text)) {
    const id = String(migrated.id ?? `v1-${fingerprint(v1.text)}`);
    const fields = upgradeV1(parseFields(v1.text, 1, v1.reject), id, now, v1.reject);
    sources.push({ fields, reject: v1.reject });
  }
  return migrateV2(sources);
}
