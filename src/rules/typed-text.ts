import { isDealNumber } from './deal.js';
import { VARIANT_IDS, variants, type VariantId } from './variants.js';

const MAX_QUOTED_LENGTH = 40;

/** No keyword, number or date comes near this, however it is spaced. */
const MAX_VALUE_LENGTH = 200;

const isScalar = (value: unknown): boolean => Object(value) !== value;

/** What sort of object this is. It runs none of the object's own code, and does not look inside. */
function kindOf(object: unknown): string {
  if (Array.isArray(object)) return 'an array';
  if (typeof object === 'function') return 'a function';
  if (ArrayBuffer.isView(object)) return 'a Buffer or other bytes';
  const tag = Object.prototype.toString.call(object).slice('[object '.length, -1);
  return tag === 'Object' ? 'an object' : `an object of type ${tag}`;
}

/** Someone's value as an error message shows it: in quotes and cut short, or else by its kind. */
export function quote(value: unknown): string {
  if (!isScalar(value)) return kindOf(value);
  const text = String(value);
  return text.length > MAX_QUOTED_LENGTH ? `"${text.slice(0, MAX_QUOTED_LENGTH)}…"` : `"${text}"`;
}

/**
 * Lower case, with wide and no-break characters made plain and invisible ones removed.
 *
 * It takes linear time on any text. `normalize` is quadratic in a run of combining marks, so it is
 * given short pieces. It is not given the letters of caseless scripts, which spell nothing that is
 * read here and can grow eighteenfold.
 */
export const plain = (text: string): string =>
  text
    .replace(/[^\p{ASCII}\p{Lo}]{1,32}/gu, (piece) => piece.normalize('NFKC'))
    .replace(/[\p{Cf}\p{VS}]/gu, '')
    .toLowerCase()
    .trim();

const DIGIT = /\p{Nd}/u;

/** The value of a digit of any script. Unicode keeps each script's ten together, from 0 to 9. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0)!;
  let digitsBefore = 0;
  while (DIGIT.test(String.fromCodePoint(code - digitsBefore - 1))) digitsBefore++;
  // One script's digits may directly follow another's.
  return digitsBefore % 10;
}

const plainDigits = (text: string) => text.replace(/\p{Nd}/gu, (digit) => `${digitValue(digit)}`);

/** A single value as plain text. It is empty for an object, and for text too long to be a value. */
function plainValue(value: unknown): string {
  if (!isScalar(value)) return '';
  const text = String(value).trim();
  return text.length > MAX_VALUE_LENGTH ? '' : plainDigits(plain(text));
}

const letters = (value: unknown) => plainValue(value).replace(/[\s\p{P}]/gu, '');

/** The keyword that was meant, whatever its case, spaces and hyphens. */
export function readKeyword<Keyword extends string>(
  keywords: readonly Keyword[],
  value: unknown,
): Keyword | undefined {
  const typed = letters(value);
  return keywords.find((keyword) => letters(keyword) === typed);
}

/** A variant, by its id or its name. */
export function readVariant(value: unknown): VariantId | undefined {
  const typed = letters(value);
  return VARIANT_IDS.find((id) => letters(id) === typed || letters(variants[id].name) === typed);
}

/** Groups of three digits, with one kind of separator throughout. The last two kinds are Arabic. */
const THOUSANDS = /^[1-9]\d{0,2}([,. '‘’\u066c\u060c])\d{3}(\1\d{3})*$/;

/** India's grouping: `12,34,567`. */
const LAKHS = /^[1-9]\d?(,\d\d)+,\d{3}$/;

/** Reads `617`, `#617`, `1,000`, `1.000` and `1 000`, in any script's digits. `1.5` is refused. */
export function readDealNumber(value: unknown): number | undefined {
  // The dot of the number 1.234 is a decimal point.
  if (typeof value === 'number') return isDealNumber(value) ? value : undefined;
  const text = plainValue(value).replace(/^# */, '');
  if (![/^\d+$/, THOUSANDS, LAKHS].some((form) => form.test(text))) return undefined;
  const number = Number(text.replace(/\D/g, ''));
  return isDealNumber(number) ? number : undefined;
}

/** A number, or its decimal digits as a form or a database gives them. */
export function readNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  const text = plainValue(value);
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

/** Whether it is a day of the calendar, written exactly as `2027-01-15`. */
export function isDate(value: unknown): boolean {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  // `Date` rolls 30 February over into March.
  return !!new Date(value).toJSON()?.startsWith(value);
}

/** A day of the calendar, as `2027-01-15`. */
export function readDate(value: unknown): string | undefined {
  const date = plainValue(value).replace(/\b\d\b/g, '0$&');
  return isDate(date) ? date : undefined;
}
