// The lazy script.
import { fileInFolder, languagesInFolder } from './folder.js';
import { loadWhenNear } from './load-when-near.js';

loadWhenNear(fileInFolder('whole-game.js'), languagesInFolder);
