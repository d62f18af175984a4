import type { CSSResult } from 'lit';
import { frameStyles } from './frame.styles.js';
import { lookStyles } from './look.styles.js';
import { pictureStyles } from './pictures.styles.js';
import { themeStyles } from './themes.styles.js';
import { toolbarStyles } from './toolbar.styles.js';

/** What the first screen needs. Every other panel brings its own styles. */
export const panelStyles: CSSResult[] = [
  lookStyles,
  themeStyles,
  frameStyles,
  toolbarStyles,
  pictureStyles,
];
