// What the form's answers come to. Each answer is text, by its field's name, and empty is the default.
import { LOOKS } from './themes.js';

export const CONTROLS = {
  new: 'New',
  variant: 'Other games',
  daily: 'Calendar',
  learn: 'Lessons',
  puzzles: 'Puzzles',
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hints',
  rewind: 'Rewind',
  solution: 'Solution',
  review: 'Review',
  pause: 'Pause',
  rules: 'Rules',
  stats: 'Statistics',
  settings: 'Settings',
  themes: 'Themes',
  share: 'Share',
  fullscreen: 'Full screen',
  status: 'Status line',
};

const PARTS_OF_HINT = ['rewind', 'solution', 'review'];
const ALL_CONTROLS = Object.keys(CONTROLS);
const NOT_IN_A_CONTEST = ['new', 'variant', 'daily', 'puzzles', ...PARTS_OF_HINT];

const without = (names, unwanted) => names.filter((name) => !unwanted.includes(name));
const minus = (names) => names.map((name) => `-${name}`);

/** The answers that each use fills in under Advanced. */
export const USES = {
  daily: { difficulty: 'week', 'hint-mode': '', controls: ALL_CONTROLS.join(' ') },
  free: { difficulty: '', 'hint-mode': '', controls: ALL_CONTROLS.join(' ') },
  contest: {
    difficulty: 'medium',
    'hint-mode': 'fair',
    controls: without(ALL_CONTROLS, NOT_IN_A_CONTEST).join(' '),
  },
};

/** The fields that are attributes, in the snippet's order. */
// prettier-ignore
const ATTRIBUTES = [
  'variant', 'deal', 'difficulty', 'time-zone', 'lang', 'theme', 'hint-mode', 'new-deals',
  'stock-deal', 'completed-runs', 'deck', 'large-print', 'sound', 'toolbar', 'controls', 'variants', 'saving',
  'storage-key', 'share-url',
];

const DEFAULTS = { variant: 'scorpion', theme: 'felt' };

/** The fields that have no effect, given the other answers. */
export function unusedFields({ use, day, kind, saving, controls }) {
  const offered = controls.split(' ');
  const isUnused = {
    'time-zone': use === 'free' || (use === 'contest' && !!day),
    day: use !== 'contest',
    'new-deals': !offered.includes('new'),
    variants: !offered.includes('variant'),
    'storage-key': kind === 'iframe' || saving === 'off',
    'share-url': kind === 'iframe',
  };
  return Object.keys(isUnused).filter((name) => isUnused[name]);
}

/** The controls that cannot be on. */
export const unavailableControls = ({ controls }) =>
  controls.split(' ').includes('hint') ? [] : PARTS_OF_HINT;

/** The value of `controls`: what is taken away, or what is left if that is shorter. */
function controlsOf(choices) {
  const available = without(ALL_CONTROLS, unavailableControls(choices));
  const off = without(available, choices.controls.split(' '));
  const on = without(available, off);
  if (on.length === 0) return 'none';
  if (off.length <= on.length) return minus(off).join(' ');
  const offInHint = off.filter((name) => PARTS_OF_HINT.includes(name));
  return [...without(on, PARTS_OF_HINT), ...minus(offInHint)].join(' ');
}

/** The game's attributes, with no defaults among them, and the custom properties of a page's own look. */
export function embedOf(choices) {
  const { use, kind, theme, day } = choices;
  const isLook = Object.hasOwn(LOOKS, theme);
  // A page's styles do not reach into a frame.
  const look = isLook && kind !== 'iframe' ? LOOKS[theme] : undefined;
  const values = {
    ...choices,
    deal: { daily: 'daily', contest: day || 'daily' }[use],
    theme: isLook ? '' : theme,
    controls: controlsOf(choices),
  };
  const names = without(ATTRIBUTES, unusedFields(choices)).filter(
    (name) => values[name] && values[name] !== DEFAULTS[name],
  );
  const attributes = Object.fromEntries(names.map((name) => [name, values[name]]));
  if (look) attributes.class = `solitaire-${theme}`;
  return { attributes, look };
}
