import { make } from '../dom.js';

/** The game's own themes, by the value of `theme`, with the colours that a swatch needs. */
const THEMES = {
  felt: { label: 'Felt', table: '#17603f', back: '#7d1d2b' },
  midnight: { label: 'Midnight', table: '#161f40', back: '#2f4c9e' },
  wine: { label: 'Wine', table: '#5c182b', back: '#14343a' },
  paper: { label: 'Paper', table: '#ece3d0', back: '#1f4560' },
  contrast: { label: 'Contrast', table: '#000', back: '#0038b8' },
};

/** Looks of a page's own, made of custom properties. Suits must also stay readable on a card that the accent has tinted. */
export const LOOKS = {
  ledger: {
    '--scorpion-table': '#ece3d0',
    '--scorpion-text': '#3a2f24',
    '--scorpion-accent': '#9cc7dd',
    '--scorpion-accent-text': '#1f3648',
    '--scorpion-panel-text': '#3a2f24',
    '--scorpion-font': "Charter, 'Bitstream Charter', Cambria, 'Noto Serif', serif",
    '--scorpion-card-edge': '#8f8068',
    '--scorpion-card-radius': '3px',
    '--scorpion-card-back': '#1f4560',
    '--scorpion-card-back-ink': '#ece3d0',
    '--scorpion-red': '#a83220',
    '--scorpion-black': '#2b2620',
    '--scorpion-green': '#006b69',
    '--scorpion-court-gold': '#d2ab62',
    '--scorpion-court-robe': '#5b8296',
  },
  neon: {
    '--scorpion-table': 'radial-gradient(at top, #1a2038, #0a0c16)',
    '--scorpion-text': '#dfe4f7',
    '--scorpion-accent': '#6f5cf0',
    '--scorpion-accent-text': '#ffffff',
    '--scorpion-panel': '#222842',
    '--scorpion-panel-text': '#eef1ff',
    '--scorpion-card-face': '#262d4a',
    '--scorpion-card-edge': '#6873a3',
    '--scorpion-card-back': '#11152a',
    '--scorpion-card-back-ink': '#b3adff',
    '--scorpion-red': '#ffa3ae',
    '--scorpion-black': '#eef1ff',
    '--scorpion-blue': '#8fc3ff',
    '--scorpion-green': '#8fe39b',
    '--scorpion-court-gold': '#b3adff',
    '--scorpion-court-robe': '#4fb8b0',
  },
  poster: {
    '--scorpion-table': '#ffcf26',
    '--scorpion-text': '#16130c',
    '--scorpion-accent': '#62e0ff',
    '--scorpion-accent-text': '#16130c',
    '--scorpion-panel': '#ffffff',
    '--scorpion-font': "Futura, 'Avenir Next', 'Century Gothic', sans-serif",
    '--scorpion-card-face': '#ffffff',
    '--scorpion-card-edge': '#16130c',
    '--scorpion-card-radius': '0px',
    '--scorpion-card-back': '#1f3fe0',
    '--scorpion-card-back-ink': '#ffffff',
    '--scorpion-red': '#d01210',
    '--scorpion-black': '#16130c',
    '--scorpion-green': '#006b69',
    '--scorpion-court-gold': '#ffcf26',
    '--scorpion-court-robe': '#1f3fe0',
  },
  dusk: {
    '--scorpion-table': 'linear-gradient(#2a1a52, #6b2462 55%, #ab3d45)',
    '--scorpion-accent': '#ffc48a',
    '--scorpion-accent-text': '#2a1a52',
    '--scorpion-panel': '#fff6ee',
    '--scorpion-panel-text': '#2a1a52',
    '--scorpion-font': 'ui-rounded, system-ui, sans-serif',
    '--scorpion-card-face': '#fff6ee',
    '--scorpion-card-back': 'linear-gradient(#f7a45c, #e8626b)',
    '--scorpion-card-back-ink': '#2a1a52',
    '--scorpion-red': '#b9164c',
    '--scorpion-black': '#2a1a52',
    '--scorpion-green': '#006b69',
    '--scorpion-court-gold': '#f7a45c',
    '--scorpion-court-robe': '#7d55b8',
  },
};

export function applyLook({ style }, look = {}) {
  for (const [name, value] of Object.entries(look)) style.setProperty(name, value);
}

function themeChoice(value, label, look, className = '') {
  const cards = ['', 'K♠', 'Q♥'].map((mark) => make('span', {}, mark));
  const swatch = make('span', { className: 'swatch', ariaHidden: 'true' }, ...cards);
  applyLook(swatch, look);
  const radio = make('input', { type: 'radio', name: 'theme', value });
  return make('label', { className }, swatch, radio, label);
}

/** A radio button with a swatch for each theme and each look. */
export const themeChoices = () => [
  ...Object.entries(THEMES).map(([name, { label, table, back }]) =>
    themeChoice(name, label, { '--scorpion-table': table, '--scorpion-card-back': back }),
  ),
  ...Object.entries(LOOKS).map(([name, look]) =>
    themeChoice(name, name[0].toUpperCase() + name.slice(1), look, 'look'),
  ),
];
