// The suites share one process, because each new one spends two seconds compiling the search.
// One can also be run alone: node --test test/solver/review.suite.js
import './advise.suite.js';
import './board.suite.js';
import './collections.suite.js';
import './deals.suite.js';
import './grades.suite.js';
import './hints.suite.js';
import './pinned.suite.js';
import './review.suite.js';
import './solve.suite.js';
import './verdicts.suite.js';
import './verify.suite.js';
import './win-planner.suite.js';
