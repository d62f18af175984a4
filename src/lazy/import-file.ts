// The build also copies this into the game's chunk, so it imports nothing.

const fileFailures = new Map<string, number>();

/**
 * An `import()` that can be tried again. Some browsers remember a failure for as long as the page
 * lives, but take the address with another fragment for another module. They remember a failed
 * dependency too, so the file may depend only on what is already loaded.
 */
export function importFile(address: string): Promise<unknown> {
  const failures = fileFailures.get(address) ?? 0;
  return import(failures ? `${address}#${failures}` : address).catch((error: unknown) => {
    fileFailures.set(address, failures + 1);
    throw error;
  });
}
