import { formatLink, linkTo } from '../../game/deal-link.js';
import type { Rules } from '../../rules/variants.js';
import type { DealDescription } from '../../storage/results.js';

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

/** The link to share: to these cards, or without them to the page. A set position has none. */
export function shareLink(
  page: PageAddress,
  { id, stockDeal, completedRuns }: Rules,
  cards?: DealDescription,
): string | undefined {
  const pattern = page.shareUrl?.trim() || ownAddress(page);
  const link = cards && linkTo(cards);
  if (!pattern || pattern.toLowerCase() === 'none' || (cards && !link)) return undefined;
  const values: Record<string, string | number | null | undefined> = {
    variant: id,
    deal: cards?.deal,
    date: cards?.date,
    difficulty: cards?.difficulty,
    stockDeal,
    completedRuns,
  };
  const filled = pattern.replace(PLACEHOLDER, (_, name: string) => `${values[name] ?? ''}`);
  const namesCardsItself = filled !== pattern || pattern.includes('#');
  return parse(link && !namesCardsItself ? filled + formatLink(link) : filled, page.base)?.href;
}
