import { make } from './dom.js';

const FAMILIES = {
  Scorpions: {
    scorpion: 'Scorpion',
    'scorpion-ii': 'Scorpion II',
    'scorpion-head': 'Scorpion Head',
    'scorpion-tail': 'Scorpion Tail',
    'double-scorpion': 'Double Scorpion',
    'triple-scorpion': 'Triple Scorpion',
    wasp: 'Wasp',
    'wasp-ii': 'Wasp II',
  },
  'Nursery rhymes': {
    'three-blind-mice': 'Three Blind Mice',
    'how-they-run': 'How They Run',
    'farmers-wife': "Farmer's Wife",
    'curds-and-whey': 'Curds and Whey',
  },
  Spiders: {
    'spider-1-suit': 'Spider, one suit',
    'spider-2-suits': 'Spider, two suits',
    spider: 'Spider',
  },
  'Aces up to kings': {
    yukon: 'Yukon',
    russian: 'Russian Solitaire',
  },
};

/** The contents of a `<select>` that picks a variant. */
export const variantOptions = () =>
  Object.entries(FAMILIES).map(([label, names]) =>
    make('optgroup', { label }, ...Object.entries(names).map(([id, name]) => new Option(name, id))),
  );
