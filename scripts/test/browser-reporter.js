import { relative } from 'node:path';
import { ROOT } from '../setup/commands.js';
import { failureLine, fileLine, totalsLine } from './report.js';

const SLOW_MILLIS = 2000;

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** A file that cannot be loaded fails without a test to its name. */
const failuresOf = ({ browser, testFile, testResults, errors }) =>
  [
    ...testsOf(testResults).filter(({ passed, skipped }) => !passed && !skipped),
    ...errors.map((error) => ({ error })),
  ].map((failure) => ({ ...failure, place: browser.name, path: relative(ROOT, testFile) }));

/**
 * Prints the time of each file and of its slow tests. It closes a run with a line for each test that
 * was skipped or failed, and a line of totals for each browser.
 */
export function browserReporter() {
  let lastEnd;
  return {
    start() {
      lastEnd = performance.now();
    },
    reportTestFileResults({ logger, sessionsForTestFile, testFile }) {
      const seconds = (performance.now() - lastEnd) / 1000;
      lastEnd = performance.now();
      const place = sessionsForTestFile.map(({ browser }) => browser.name).join();
      const failed = sessionsForTestFile.some(({ passed }) => !passed);
      logger.log(fileLine({ seconds, place, path: relative(ROOT, testFile), failed }));
      for (const { name, duration } of sessionsForTestFile.flatMap((s) => testsOf(s.testResults))) {
        if (duration >= SLOW_MILLIS) logger.log(`${' '.repeat(22)}${duration} ms: ${name}`);
      }
    },
    stop({ sessions }) {
      for (const name of new Set(sessions.map(({ browser }) => browser.name))) {
        const own = sessions.filter(({ browser }) => browser.name === name);
        const tests = own.flatMap(({ testResults }) => testsOf(testResults));
        const skipped = tests.filter((test) => test.skipped);
        const passed = tests.filter((test) => test.passed).length;
        const failures = own.flatMap(failuresOf);
        for (const test of skipped) console.log(`Skipped: ${test.name}`);
        for (const failure of failures) console.log(failureLine(failure));
        console.log(totalsLine(name, { passed, failed: failures.length, skipped: skipped.length }));
      }
    },
  };
}
