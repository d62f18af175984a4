import '../dist/scorpion-solitaire.js';
import { startBuilder } from './builder.js';
import { startTable } from './table.js';

startTable();
startBuilder();
