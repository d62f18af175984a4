import { isDealNumber } from './deal.js';
import { VARIANT_IDS, variants, type VariantId } from './variants.js';

/** Someone's value as an error message shows it: in quotes, and cut short. */
export function quote(value: unknown): string {
  const text = String(value);
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** Lower case, with wide and no-break characters made plain and invisible ones removed. */
export const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{VS}]/gu, '')
    .toLowerCase()
    .trim();

const letters = (value: unknown) => plain(String(value)).replace(/[\s\p{P}]/gu, '');

/** The keyword that was meant, whatever its case, spaces and hyphens. */
export const readKeyword = <Keyword extends string>(
  keywords: readonly Keyword[],
  value: unknown,
): Keyword | undefined => keywords.find((keyword) => letters(keyword) === letters(value));

/** A variant, by its id or its name. */
export const readVariant = (value: unknown): VariantId | undefined =>
  VARIANT_IDS.find((id) => readKeyword([id, variants[id].name], value));

/** Reads `617`, `#617`, `1,000` and `1 000`. `1.000` could be one or a thousand, and is refused. */
export function readDealNumber(value: unknown): number | undefined {
  const digits = /^#? *(\d+|\d{1,3}([, '’]\d{3})+)$/.exec(plain(String(value)))?.[1];
  const number = Number(digits?.replace(/\D/g, ''));
  return isDealNumber(number) ? number : undefined;
}

/** A day of the calendar, as `2027-01-15`. */
export function readDate(value: unknown): string | undefined {
  const date = plain(String(value)).replace(/\b\d\b/g, '0$&');
  return /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date)
    ? date
    : undefined;
}
