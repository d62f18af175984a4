/** Remembers the last answer, for as long as the arguments are the same ones. */
export function memo<Given extends unknown[], Value>(compute: (...given: Given) => Value) {
  let last: { given: Given; value: Value } | undefined;
  return (...given: Given): Value => {
    if (!last || given.some((argument, index) => argument !== last!.given[index])) {
      last = { given, value: compute(...given) };
    }
    return last.value;
  };
}

/** Gives the last value again in place of an equal one, so that identity follows content. */
export function keepEqual<Value>(): (value: Value) => Value {
  let last: { json: string; value: Value } | undefined;
  return (value) => {
    const json = JSON.stringify(value);
    if (!last || json !== last.json) last = { json, value };
    return last.value;
  };
}
