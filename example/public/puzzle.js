/** The page and the server both read this, so they agree on each day and its cards. */
export const PUZZLE = { variant: 'scorpion', difficulty: 'medium', timeZone: 'America/New_York' };
