import { formatLink, type DealLink } from '../../game/deal-link.js';
import type { Rules } from '../../rules/variants.js';

/** Where the game is. */
export interface PageAddress {
  readonly href: string;
  /** What a relative address is resolved against. */
  readonly base: string;
  readonly canonical?: string;
  readonly shareUrl?: string;
}

const PLACEHOLDER = /{(variant|deal|date|difficulty|stockDeal|completedRuns)}/g;

const parse = (address: string | undefined, base?: string) =>
  address && URL.canParse(address, base) ? new URL(address, base) : undefined;

/** Any other address, such as a file's, is private and of no use to a friend. */
const isOnWeb = (url: URL | undefined): url is URL => /^https?:$/.test(url?.protocol ?? '');

/** The page's canonical address, or else its own without the query, which may hold secrets. */
function ownAddress({ href, base, canonical }: PageAddress): string | undefined {
  const [named, actual] = [parse(canonical, base), parse(href)];
  if (isOnWeb(named)) return named.origin + named.pathname + named.search;
  return isOnWeb(actual) ? actual.origin + actual.pathname : undefined;
}

/** The address to share for a link. `dealNumber` is that of a daily deal, whose link has its date. */
export function shareLink(
  page: PageAddress,
  { stockDeal, completedRuns }: Rules,
  link: DealLink | undefined,
  dealNumber?: number | null,
): string | undefined {
  const pattern = page.shareUrl?.trim() || ownAddress(page);
  if (!pattern || pattern.toLowerCase() === 'none' || !link) return undefined;
  const { variant, deal, difficulty, puzzles } = link;
  const date = typeof deal === 'string' && !puzzles ? deal : null;
  const values = { variant, deal: dealNumber, date, difficulty, stockDeal, completedRuns };
  const filled = pattern.replace(
    PLACEHOLDER,
    (_, name: keyof typeof values) => `${values[name] ?? ''}`,
  );
  const namesCardsItself = filled !== pattern || pattern.includes('#');
  return parse(namesCardsItself ? filled : filled + formatLink(link), page.base)?.href;
}
