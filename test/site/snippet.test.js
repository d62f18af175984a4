import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { CONTROLS, embedOf, unavailableControls, USES } from '../../demo/builder/choices.js';
import { writeSnippet } from '../../demo/builder/snippet.js';
import { ALL_CONTROLS, readControls } from '../../dist/lib/element/controls.js';

const SCRIPT = '<script src="/scorpion-solitaire/scorpion-solitaire.js"></script>';

/** The form after a use is chosen. Hidden fields still hold their answers. */
const form = (use, answers) => ({
  use,
  kind: 'script',
  variant: 'scorpion',
  theme: 'felt',
  'time-zone': 'Europe/Berlin',
  day: '2027-01-15',
  folder: '',
  ...USES[use],
  ...answers,
});

const embedFor = (use, answers) => embedOf(form(use, answers));
const snippetFor = (use, answers) => writeSnippet(embedFor(use, answers), form(use, answers));

describe('the builder’s snippet', () => {
  it('is two lines for free play', () =>
    assert.equal(snippetFor('free'), `${SCRIPT}\n<scorpion-solitaire></scorpion-solitaire>`));

  it('gives a daily puzzle the site’s day', () =>
    assert.deepEqual(embedFor('daily').attributes, {
      deal: 'daily',
      difficulty: 'week',
      'time-zone': 'Europe/Berlin',
    }));

  it('gives a contest one deal, and no sight of a solution', () =>
    assert.deepEqual(embedFor('contest').attributes, {
      deal: '2027-01-15',
      difficulty: 'medium',
      'hint-mode': 'fair',
      controls: '-new -variant -daily -puzzles -rewind -solution -review',
    }));

  it('gives a contest with no date a deal for each of the site’s days', () => {
    const { attributes } = embedFor('contest', { day: '' });
    assert.deepEqual([attributes.deal, attributes['time-zone']], ['daily', 'Europe/Berlin']);
  });

  it('keeps typed text inside its attribute', () =>
    assert.match(
      snippetFor('free', { 'share-url': '/?a=1&copy="x"' }),
      /share-url="\/\?a=1&amp;copy=&quot;x&quot;"/,
    ));

  it('styles only its own game with a look', () =>
    assert.match(
      snippetFor('free', { theme: 'neon' }),
      /<scorpion-solitaire class="solitaire-neon">.*\n<style>\n {2}\.solitaire-neon \{\n {4}--scorpion-table/,
    ));

  it('gives an iframe what Share and full screen need, and nothing that it cannot take', () => {
    const answers = { kind: 'iframe', theme: 'neon', 'storage-key': 'a', 'share-url': 'b' };
    const snippet = snippetFor('daily', answers);
    assert.equal(
      /src="(.*)"/.exec(snippet)[1],
      '/scorpion-solitaire/embed.html?deal=daily&amp;difficulty=week&amp;time-zone=Europe%2FBerlin',
    );
    assert.match(snippet, /allow="web-share; clipboard-write; fullscreen"/);
    assert.doesNotMatch(snippet, /<style|<script/);
  });

  for (const [folder, expected] of Object.entries({
    '/games': '/games/',
    'games/': 'games/',
    'https://example.com/a/': 'https://example.com/a/',
    'cdn.example.com/a': 'https://cdn.example.com/a/',
    '/games/embed.html': '/games/',
  })) {
    it(`finds the folder in ${folder}`, () =>
      assert.equal(
        /src="(.*?)"/.exec(snippetFor('free', { folder }))[1],
        `${expected}scorpion-solitaire.js`,
      ));
  }

  it('writes controls that the game reads as just those that are ticked', () => {
    const names = Object.keys(CONTROLS);
    assert.deepEqual(new Set(names), ALL_CONTROLS.offered);
    const isReadBack = fc.property(fc.subarray(names), (ticked) => {
      const choices = form('free', { controls: ticked.join(' ') });
      const { controls } = embedOf(choices).attributes;
      const { offered } = controls ? readControls(controls, assert.fail) : ALL_CONTROLS;
      const unavailable = unavailableControls(choices);
      assert.deepEqual(offered, new Set(ticked.filter((name) => !unavailable.includes(name))));
    });
    fc.assert(isReadBack, { seed: 1, examples: [[[]], [names]] });
  });
});
