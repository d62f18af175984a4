import { messageOf } from '../rules/record.js';

type Values = readonly [name: string, value: unknown][];

/** Takes off an element, and gives, the values that were assigned before its upgrade and now hide its accessors. */
export function removeOwnProperties(element: object, names: readonly string[]): Values {
  const own = Object.entries(element).filter(([name]) => names.includes(name));
  for (const [name] of own) Reflect.deleteProperty(element, name);
  return own;
}

/** Assigns them again. Whoever first did is no longer there to catch an error, so `report` hears it. */
export function assignAgain(element: object, values: Values, report: (fault: string) => void) {
  for (const [name, value] of values) {
    try {
      Reflect.set(element, name, value);
    } catch (error) {
      report(messageOf(error));
    }
  }
}
