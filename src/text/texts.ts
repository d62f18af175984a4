import { rankOf, SUIT_SIGNS, suitOf, type Card } from '../rules/cards.js';
import type { Pile } from '../rules/position.js';
import { isObject } from '../rules/record.js';
import type { Rules } from '../rules/variants.js';
import { english, type MessageKey, type Messages } from './english.js';
import { canonicalTag, firstDayOfWeek, tagOf } from './language-tags.js';
import { locales } from './locale-registry.js';

export type Values = Record<string, string | number>;

/** Every language gets the digits 0 to 9, which the cards, the clock and deal numbers have. */
const DIGITS = { numberingSystem: 'latn' };

const DATE_STYLES = {
  /** Jan 15, 2027 */
  medium: { dateStyle: 'medium' },
  /** Friday, January 15, 2027 */
  full: { dateStyle: 'full' },
  /** Fri, January 15 */
  day: { weekday: 'short', month: 'long', day: 'numeric' },
  /** January 2027 */
  month: { month: 'long', year: 'numeric' },
  /** Friday */
  weekday: { weekday: 'long' },
  /** F */
  initial: { weekday: 'narrow' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof DATE_STYLES;

/** The texts of one element: the page's overrides, then its language, then English. */
export class Texts {
  /** The language that most of the texts are in. */
  readonly lang: string;
  /** The language that the page asked for. */
  readonly requested: string;
  readonly #messages: Required<Messages>;
  /** The language whose plurals the texts have, which is the page's even if most are English. */
  readonly #tag: string;
  // A browser takes long to make its first formatter, so each is made when it is needed.
  #plurals: Intl.PluralRules | undefined;
  #numbers: Intl.NumberFormat | undefined;
  #percents: Intl.NumberFormat | undefined;
  readonly #lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
  readonly #dates: Partial<Record<DateStyle, Intl.DateTimeFormat>> = {};

  /** `isOwnLang`: the element's own `lang` names the language, so the overrides count as being in it. */
  constructor(pageLang: string, overrides: Messages = {}, isOwnLang = false) {
    this.requested = pageLang;
    const asked = tagOf(pageLang);
    const [base] = asked.split('-');
    const locale = locales.get(asked) ?? locales.get(base);
    const usable = Object.entries(overrides).filter(
      ([, sentence]) => typeof (isObject(sentence) ? sentence.other : sentence) === 'string',
    );
    const translated = locale || base === 'en' || (isOwnLang && usable.length > 0);
    const tag = canonicalTag(asked) ?? (locale ? base : 'en');
    this.lang = translated ? tag : 'en';
    this.#tag = tag;
    this.#messages = { ...english, ...locale, ...Object.fromEntries(usable) };
  }

  /** A text with its values filled in. A `count` also chooses the plural form. */
  text(key: MessageKey, values: Values = {}): string {
    const sentence = this.#messages[key];
    const form =
      typeof sentence === 'string'
        ? sentence
        : (sentence[this.#plural(key, +values.count)] ?? sentence.other);
    return `${form}`.replace(/{(\w+)}/g, (placeholder, name: string) =>
      this.figure(values[name] ?? placeholder),
    );
  }

  /** A number as the language writes it. Text stays as it is. */
  figure(value: number | string): string {
    // Every language writes a whole number of up to three digits alike.
    if (typeof value === 'string' || /^\d{1,3}$/.test(`${value}`)) return `${value}`;
    return (this.#numbers ??= new Intl.NumberFormat(this.lang, DIGITS)).format(value);
  }

  /** Without the left-to-right marks that Arabic gets, which would pull the next number to its side. */
  percent(value: number): string {
    this.#percents ??= new Intl.NumberFormat(this.lang, { ...DIGITS, style: 'percent' });
    return this.#percents.format(value / 100).replaceAll('\u200e', '');
  }

  /** A day such as `2027-01-15`. The calendar is the daily deals', whichever the language prefers. */
  date(day: string, style: DateStyle = 'medium'): string {
    this.#dates[style] ??= new Intl.DateTimeFormat(this.lang, {
      ...DATE_STYLES[style],
      ...DIGITS,
      calendar: 'gregory',
      timeZone: 'UTC',
    });
    return this.#dates[style].format(Date.parse(day));
  }

  /** From 1 for Monday to 7 for Sunday. `readerLang` is `navigator.language`, whatever it holds. */
  firstDayOfWeek(readerLang: string): number {
    return firstDayOfWeek(this.lang, readerLang);
  }

  list(items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
    return (this.#lists[type] ??= new Intl.ListFormat(this.lang, { type })).format(items);
  }

  /** One word of a text that is a list. Where the list is too short, the word is English. */
  word(key: 'ranks' | 'marks' | 'suits' | 'keyNames', index: number): string {
    return (this.text(key).split(',')[index] ?? english[key].split(',')[index]).trim();
  }

  rankSign(rank: number): string {
    return this.word('marks', rank - 1);
  }

  /** "seven of clubs", for the ear. */
  readonly cardName = (card: Card): string =>
    this.text('card', {
      rank: this.word('ranks', rankOf(card) - 1),
      suit: this.word('suits', suitOf(card)),
    });

  /** "7♣", for the eye. */
  readonly cardSign = (card: Card): string =>
    this.rankSign(rankOf(card)) + SUIT_SIGNS[suitOf(card)];

  pileName({ kind, number }: Pile, { cellKind }: Rules): string {
    const cell = cellKind === 'free' ? 'cell' : cellKind;
    return this.text(kind === 'cell' ? cell : kind, { number });
  }

  #plural(key: MessageKey, count: number): Intl.LDMLPluralRule {
    if (this.#messages[key] === english[key]) return count === 1 ? 'one' : 'other';
    return (this.#plurals ??= new Intl.PluralRules(this.#tag)).select(count);
  }
}

/** Short facts on one line. Those that do not apply are left out. */
export const dotted = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join(' · ');

/** `4:07`, or `1:04:07` from an hour on. */
export function duration(time: number): string {
  const twoDigits = (figure: number) => `${figure}`.padStart(2, '0');
  const hours = Math.floor(time / 3600);
  const minutes = Math.floor(time / 60) % 60;
  const seconds = twoDigits(Math.floor(time) % 60);
  return hours ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}
