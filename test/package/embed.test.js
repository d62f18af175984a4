import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { Publisher } from './support/publisher.js';
import { WIN } from './support/visitor.js';

const promised = JSON.parse(readFileSync(new URL('public-interface.json', import.meta.url)));
const FREE_TEXT = ['messages', 'share-url', 'storage-key'];

describe('embed.html, in a frame on another origin', () => {
  const publisher = new Publisher();
  const { visitor } = publisher;
  const address = (query) => `${publisher.origin}/lazy/embed.html?${query}`;

  async function embed(query, attributes = '') {
    await publisher.show(`
      <script>
        window.messages = [];
        addEventListener('message', ({ data }) => messages.push(data));
      </script>
      <body style="margin: 0">
      <iframe ${attributes} src="${address(query)}" allow="web-share; clipboard-write; fullscreen"
        width="700" height="550" style="border: 0"></iframe>`);
    await visitor.enterFrame();
  }

  async function heardByParent(type) {
    const find = (type) => window.messages.find((message) => message.type === type);
    return (await visitor.page.waitForFunction(find, { polling: 20 }, type)).jsonValue();
  }

  before(() => publisher.start());
  after(() => publisher.stop());

  it('is filled by the game, and its parent hears the win', async () => {
    await embed('deal=5&theme=paper&lang=de');
    await visitor.untilShown('Zurück');
    const sizes = await visitor.withGame((game) => [
      game.offsetWidth,
      game.offsetHeight,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(sizes, [700, 550, 550]);
    await visitor.win();
    assert.equal((await heardByParent('scorpion-start')).detail.deal, 5);
    assert.equal((await heardByParent('scorpion-win')).detail.record.moves, WIN.moves);
    assert.deepEqual(visitor.errors, []);
  });

  it('plays in its language in a sandbox, from a host that sends no CORS header', async (context) => {
    publisher.allowsOtherOrigins = false;
    context.after(() => (publisher.allowsOtherOrigins = true));
    await embed('deal=5&lang=de', 'sandbox="allow-scripts"');
    await visitor.untilShown('Zurück');
    await visitor.win();
    assert.equal((await heardByParent('scorpion-win')).detail.record.moves, WIN.moves);
  });

  it('shares a link to itself that opens the same cards', async () => {
    await embed('variant=wasp&theme=paper');
    const shared = await visitor.withGame(({ game }) => game.position);
    await visitor.withGame((game) => game.run('share'));
    await visitor.untilShown('#scorpion=');
    const link = await visitor.withGame(({ shadowRoot }) =>
      shadowRoot.querySelector('.shared-text').textContent.split('\n').at(-1),
    );
    assert.ok(link.startsWith(`${address('variant=wasp&theme=paper')}#scorpion=`));
    await visitor.open(link);
    assert.equal(await visitor.withGame(({ game }) => game.position), shared);
  });

  it('posts every kind of event', async () => {
    await embed('deal=5');
    const types = Object.keys(promised.events);
    await visitor.withGame((game, types) => {
      for (const type of types) game.dispatchEvent(new CustomEvent(type, { detail: 1 }));
    }, types);
    for (const type of types) await heardByParent(type);
  });

  it('takes every attribute but those of free text, and links to itself with all but saving', async () => {
    const taken = promised.attributes.filter((name) => !FREE_TEXT.includes(name));
    const query = taken.map((name) => `${name}=`).join('&');
    const others = [...FREE_TEXT, 'onclick', 'style', 'token'].map((name) => `${name}=1`);
    await embed([query, ...others].join('&'));
    const [names, link] = await visitor.withGame((game) => [
      game.getAttributeNames(),
      game.shareUrl,
    ]);
    assert.deepEqual(names.sort(), [...taken, 'share-url', 'style'].sort());
    assert.equal(link, address(query.replace('&saving=', '')));
  });

  it('shows none of the words in a bad value', async () => {
    await embed(promised.attributes.map((name) => `${name}=Call+us+now`).join('&'));
    await heardByParent('scorpion-error');
    assert.doesNotMatch(await visitor.withGame((game) => game.shadowRoot.textContent), /call us/i);
  });
});
