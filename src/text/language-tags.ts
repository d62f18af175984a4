const MONDAY = 1;

interface WeekLocale extends Intl.Locale {
  getWeekInfo?(): { firstDay: number };
  weekInfo?: { firstDay: number };
}

/** A language's name in the shape of a tag. Systems also write `de_AT.UTF-8` and `en-US@posix`. */
export const tagOf = (name: string): string =>
  name.split(/[.@]/, 1)[0].replaceAll('_', '-').toLowerCase();

/** The tag as `Intl` writes it, or undefined for one that would make `Intl` throw. */
export function canonicalTag(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

/**
 * The day on which the week begins is a matter of country, so where `lang` names only a language,
 * a reader of that language brings their own. A browser that does not say gets Monday.
 */
export function firstDayOfWeek(lang: string, readerLang: string): number {
  const readerTag = canonicalTag(tagOf(readerLang));
  const locale: WeekLocale = new Intl.Locale(readerTag?.startsWith(`${lang}-`) ? readerTag : lang);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
}
