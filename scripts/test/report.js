/** A line of the log: how long a file took, where it ran, and whether it failed. */
export function fileLine({ seconds, place, path, failed }) {
  const time = `${seconds.toFixed(1)} s`.padStart(8);
  return `${time}  ${place.padEnd(8)}  ${path}${failed ? '  FAILED' : ''}`;
}

export const totalsLine = (place, { passed, failed, skipped }) =>
  `${place}: ${passed} passed, ${failed} failed, ${skipped} skipped`;
