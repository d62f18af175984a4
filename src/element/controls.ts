import { quote, readKeyword } from '../rules/typed-text.js';
import { COMMAND_PANELS } from './command-names.js';

// prettier-ignore
const CONTROLS = [
  ...COMMAND_PANELS.map(({ name }) => name),
  'restart', 'undo', 'redo', 'hint', 'rewind', 'solution', 'pause', 'fullscreen',
  'variant', 'themes', 'status',
] as const;

export type Control = (typeof CONTROLS)[number];

const INCLUDED_IN_HINT: Control[] = ['rewind', 'solution', 'review'];
const MAX_LENGTH = 2000;

/** What the `controls` attribute comes to. */
export interface Controls {
  readonly offered: ReadonlySet<Control>;
  /** Those that it asks for by name. */
  readonly named: ReadonlySet<Control>;
}

export const ALL_CONTROLS: Controls = { offered: new Set(CONTROLS), named: new Set() };

const withIncluded = (controls: Control[]) =>
  controls.includes('hint') ? [...controls, ...INCLUDED_IN_HINT] : controls;

/** `reject` hears of the words that are not known, and the others apply. */
export function readControls(text: string, reject: (fault: string) => void): Controls {
  if (text.length > MAX_LENGTH) throw new RangeError(`A list is at most ${MAX_LENGTH} characters.`);
  const words = (text.match(/[^\s,;]+/g) ?? []).map((word) => {
    const name = word.replace(/^[-−–+]/, '');
    const isSigned = name !== word;
    return {
      word,
      isSigned,
      removes: isSigned && word[0] !== '+',
      control: readKeyword([...CONTROLS, 'none'], name),
    };
  });
  const unknown = words.filter(({ control }) => !control).map(({ word }) => quote(word));
  if (unknown.length) reject(`${unknown.join(', ')} is not one of ${CONTROLS.join(', ')}, none.`);

  const listed = (removing: boolean) =>
    words.flatMap(({ control, removes }) =>
      control && control !== 'none' && removes === removing ? control : [],
    );
  const [added, removed] = [listed(false), listed(true)];
  const known = words.filter(({ control }) => control);
  const startsFromAll = (known.length ? known : words).every(({ isSigned }) => isSigned);
  const offered = new Set(startsFromAll ? CONTROLS : withIncluded(added));
  for (const control of withIncluded(removed)) {
    if (removed.includes(control) || !added.includes(control)) offered.delete(control);
  }
  return { offered, named: new Set(added.filter((control) => offered.has(control))) };
}
