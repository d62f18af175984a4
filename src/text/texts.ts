import { rankOf, SUIT_SIGNS, suitOf, type Card } from '../rules/cards.js';
import type { Pile } from '../rules/position.js';
import { isObject } from '../rules/record.js';
import type { Rules } from '../rules/variants.js';
import { english, type MessageKey, type Messages, type Sentence } from './english.js';
import { locales } from './locale-registry.js';

export type Values = Record<string, string | number>;

function canonical(lang: string): string {
  try {
    return Intl.getCanonicalLocales(lang.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

const isSentence = (value: unknown): value is Sentence =>
  typeof (isObject(value) ? value.other : value) === 'string';

/** The texts of one element: the page's overrides, then its language, then English. */
export class Texts {
  /** The language that most of the texts are in. */
  readonly lang: string;
  readonly #sources: [messages: Partial<Messages>, lang: string][];
  #numbers: Intl.NumberFormat | undefined;
  /** Every card's name is made again whenever its pile changes, and `Intl` is slow to ask. */
  readonly #phrases = new Map<string, string>();

  constructor(pageLang: string, overrides: Partial<Messages>) {
    const lang = canonical(pageLang);
    const tag = lang.toLowerCase();
    const [base] = tag.split('-');
    const locale = locales.get(tag) ?? locales.get(base);
    const translated = locale || Object.keys(overrides).length > Object.keys(english).length / 2;
    this.lang = translated || base === 'en' ? lang : 'en';
    this.#sources = [
      [overrides, lang],
      [locale ?? {}, lang],
      [english, 'en'],
    ];
  }

  /** A text with its values filled in. A `count` also chooses the plural form. */
  get(key: MessageKey, values: Values = {}): string {
    const [messages, lang] = this.#sources.find(([messages]) => isSentence(messages[key]))!;
    const sentence = messages[key]!;
    const form =
      typeof sentence === 'string'
        ? sentence
        : (sentence[new Intl.PluralRules(lang).select(Number(values.count))] ?? sentence.other);
    return String(form).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  /** A text whose only value is a count of cards. */
  counted(key: MessageKey, count: number): string {
    const phrase = this.#phrases.get(key + count) ?? this.get(key, { count });
    this.#phrases.set(key + count, phrase);
    return phrase;
  }

  number(value: number): string {
    return (this.#numbers ??= new Intl.NumberFormat(this.lang)).format(value);
  }

  percent(value: number): string {
    return (value / 100).toLocaleString(this.lang, { style: 'percent' });
  }

  /** `4:07`, or `1:04:07` from an hour on. */
  duration(seconds: number): string {
    const clock = new Date((seconds % 3600) * 1000).toJSON().slice(14, 19);
    return seconds < 3600 ? clock.replace(/^0/, '') : `${Math.floor(seconds / 3600)}:${clock}`;
  }

  date(day: string): string {
    return new Date(day).toLocaleDateString(this.lang, { dateStyle: 'medium', timeZone: 'UTC' });
  }

  list(items: readonly string[], type?: Intl.ListFormatType): string {
    return new Intl.ListFormat(this.lang, { type }).format(items);
  }

  /** The `index`th word of a text that is a list. */
  word(key: 'ranks' | 'rankMarks' | 'suits', index: number): string {
    return (this.get(key).split(',')[index] ?? english[key].split(',')[index]).trim();
  }

  rankMark(rank: number): string {
    return this.word('rankMarks', rank - 1);
  }

  /** "seven of clubs", for the ear. */
  readonly cardName = (card: Card): string =>
    this.get('card', {
      rank: this.word('ranks', rankOf(card) - 1),
      suit: this.word('suits', suitOf(card)),
    });

  /** "7♣", for the eye. */
  readonly cardMark = (card: Card): string =>
    this.rankMark(rankOf(card)) + SUIT_SIGNS[suitOf(card)];

  pileName({ kind, number }: Pile, { cellKind }: Rules): string {
    const cell = cellKind === 'free' ? 'cell' : 'reserve';
    return this.get(({ t: 'column', c: cell, f: 'foundation', s: 'stock' } as const)[kind], {
      number,
    });
  }
}
