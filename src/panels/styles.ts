import type { CSSResultGroup } from 'lit';
import { staticCardStyles } from '../art/static-card.js';
import { boxStyles } from './box.styles.js';
import { frameStyles } from './frame.styles.js';
import { lookStyles } from './look.styles.js';
import { noticeStyles } from './notice.styles.js';
import { pictureStyles } from './pictures.styles.js';
import { statusStyles } from './status-line.styles.js';
import { themeStyles } from './themes.styles.js';
import { toolbarStyles } from './toolbar.styles.js';
import { welcomeStyles } from './welcome.js';

/** What the first screen needs. Every other panel brings its own styles. */
export const panelStyles: CSSResultGroup[] = [
  lookStyles,
  themeStyles,
  boxStyles,
  frameStyles,
  toolbarStyles,
  statusStyles,
  noticeStyles,
  welcomeStyles,
  staticCardStyles,
  pictureStyles,
];
