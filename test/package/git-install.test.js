import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Site } from './support/site.js';
import { Visitor, WIN } from './support/visitor.js';

it('the package builds itself when it is installed from git, and plays', async (context) => {
  const site = new Site();
  const visitor = new Visitor();
  context.after(() => visitor.leave().finally(() => site.remove()));
  await site.install('git');
  site.write(
    'index.html',
    `<!doctype html><script src="node_modules/scorpion-solitaire/dist/lazy/scorpion-solitaire.js"></script>
    <scorpion-solitaire deal="5"></scorpion-solitaire>`,
  );
  await visitor.arrive(site);
  await visitor.open('index.html');
  assert.equal((await visitor.win())?.record.moves, WIN.moves);
  assert.deepEqual(visitor.errors, []);
});
