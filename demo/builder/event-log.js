import { make } from '../dom.js';
import { highlight } from './highlight.js';

// prettier-ignore
const TYPES = [
  'before-start', 'start', 'move', 'undo', 'redo', 'stuck', 'win', 'give-up', 'exercise',
  'command', 'error',
];
const MAX_ENTRIES = 50;

const describe = (detail) =>
  Object.entries(detail)
    .map(([name, value]) => `${name}: ${name === 'record' ? '{…}' : JSON.stringify(value)}`)
    .join(', ');

/** Lists the events of the games in `container`, newest first. The list is not live: the game announces its own moves. */
export function logEvents(container, list) {
  const log = ({ type, detail }) => {
    list.prepend(make('li', {}, make('b', {}, type), ' ', ...highlight(describe(detail))));
    list.children[MAX_ENTRIES]?.remove();
  };
  for (const type of TYPES) container.addEventListener(`scorpion-${type}`, log);
}
