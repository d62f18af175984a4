import { unsafeCSS, type CSSResultGroup } from 'lit';
import { staticCardStyles } from '../art/static-card.js';
import { boxRules } from './box.js';
import { frameStyles } from './frame.styles.js';
import { lookStyles } from './look.styles.js';
import { noticeStyles } from './notice.styles.js';
import { pictureStyles } from './pictures.styles.js';
import { statusStyles } from './status-line.styles.js';
import { themeStyles } from './themes.styles.js';
import { toolbarStyles } from './toolbar.styles.js';
import { welcomeStyles } from './welcome.styles.js';

/** What the first screen needs. Every other panel brings its styles when it first opens. */
export const panelStyles: CSSResultGroup[] = [
  // First, as it resets all of the frame's properties.
  unsafeCSS(boxRules),
  lookStyles,
  themeStyles,
  frameStyles,
  toolbarStyles,
  statusStyles,
  noticeStyles,
  welcomeStyles,
  staticCardStyles,
  pictureStyles,
];
