import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { chosenBrowsers } from '../../scripts/setup/browsers.js';
import { Publisher } from './support/publisher.js';

// Firefox remembers a failed `import()`, where Chromium asks again.
const BROWSERS = ['chromium', ...chosenBrowsers().filter((name) => name === 'firefox')];

for (const browser of BROWSERS) {
  describe(`a fetch that fails, in ${browser}`, () => {
    const publisher = new Publisher();
    const { visitor } = publisher;

    const show = (attributes, refused) =>
      publisher.show(
        `<script src="${publisher.origin}/lazy/scorpion-solitaire.js"></script>
        <script>
          window.warnings = 0;
          console.warn = () => window.warnings++;
        </script>
        <scorpion-solitaire deal="5" ${attributes}></scorpion-solitaire>`,
        { refused },
      );

    async function comeBackAfter(failures) {
      await visitor.until((failures) => window.warnings >= failures, failures);
      publisher.refused = undefined;
      await visitor.page.evaluate(() => dispatchEvent(new Event('online')));
    }

    before(() => publisher.start(browser));
    after(() => publisher.stop());

    it('of the game is tried until it works, and its dialogs then open', async () => {
      await show('', /game/);
      await comeBackAfter(2);
      await visitor.untilDealt();
      await visitor.withGame((game) => game.run('settings'));
      await visitor.untilFound('dialog input');
    });

    it('of a language leaves the game in English until it works', async () => {
      await show('lang="de"', /locales/);
      await visitor.untilShown('Undo');
      await comeBackAfter(1);
      await visitor.untilShown('Zurück');
      assert.ok(await visitor.withGame((game) => game.move('t1:4>t3')));
    });
  });
}
