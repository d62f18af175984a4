/** A line of the log: how long a file took, where it ran, and whether it failed. */
export function fileLine({ seconds, place, path, failed }) {
  const time = `${seconds.toFixed(1)} s`.padStart(8);
  return `${time}  ${place.padEnd(8)}  ${path}${failed ? '  FAILED' : ''}`;
}

/** Starts each line in which a browser's run tells of a failure. */
export const FAILURE_MARK = 'Failed: ';

/** One line for a failure, with `error` as the runner gives it. */
export function failureLine({ place, path, name, error }) {
  const actual = error?.actual !== undefined && `actual: ${error.actual}`;
  const words = [`${place} ${path}`, name, error?.message, actual].filter(Boolean).join(' · ');
  return FAILURE_MARK + words.replace(/\s+/g, ' ').slice(0, 600);
}

export const totalsLine = (place, { passed, failed, skipped }) =>
  `${place}: ${passed} passed, ${failed} failed, ${skipped} skipped`;
