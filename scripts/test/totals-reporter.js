const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** Closes a run with the name of each skipped test, and a line of totals for each browser. */
export function totalsReporter() {
  return {
    stop({ sessions }) {
      for (const name of new Set(sessions.map(({ browser }) => browser.name))) {
        const own = sessions.filter(({ browser }) => browser.name === name);
        const tests = own.flatMap(({ testResults }) => testsOf(testResults));
        const skipped = tests.filter((test) => test.skipped);
        const passed = tests.filter((test) => test.passed);
        // A file that cannot be loaded fails without a test to its name.
        const broken = own.filter(({ errors }) => errors.length);
        const failed = tests.length - passed.length - skipped.length + broken.length;
        for (const test of skipped) console.log(`Skipped: ${test.name}`);
        console.log(
          `${name}: ${passed.length} passed, ${failed} failed, ${skipped.length} skipped`,
        );
      }
    },
  };
}
