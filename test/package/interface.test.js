import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ScorpionSolitaire } from 'scorpion-solitaire';
import ts from 'typescript';
import { ROOT } from '../../scripts/setup/commands.js';

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const sorted = (names) => [...new Set(names)].sort();
const namesOf = (items) => sorted(items.map(({ name }) => name));
const matches = (text, pattern) => sorted([...text.matchAll(pattern)].map(([, name]) => name));

// Taking a name off this list breaks somebody's page. Adding one is a promise to keep it.
const promised = JSON.parse(read('test/package/public-interface.json'));
const { exports: entries } = JSON.parse(read('package.json'));
const [manifest] = JSON.parse(read('custom-elements.json')).modules[0].declarations;
const code = readdirSync(join(ROOT, 'dist/lib'), { recursive: true })
  .filter((path) => path.endsWith('.js'))
  .map((path) => read('dist/lib', path).replace(/\/\*\*.*?\*\//gs, ''))
  .join('\n');

const types = readdirSync(join(ROOT, 'dist/types'))
  .map((name) => read('dist/types', name))
  .join('\n');

function exportsOf(typesFile) {
  const path = join(ROOT, typesFile);
  const program = ts.createProgram([path], {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  return namesOf(
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))),
  );
}

describe('the public interface is the committed list', () => {
  it('entry points', () => assert.deepEqual(sorted(Object.keys(entries)), promised.entries));

  for (const [entry, { values, types: typeNames }] of Object.entries(promised.exports)) {
    it(`exports of ${entry}`, async () => {
      const module = await import(entry.replace('.', 'scorpion-solitaire'));
      assert.deepEqual(sorted(Object.keys(module)), values);
      assert.deepEqual(exportsOf(entries[entry].types), sorted([...values, ...typeNames]));
    });
  }

  it('attributes', () => {
    assert.deepEqual(sorted(ScorpionSolitaire.observedAttributes), promised.attributes);
  });

  it('members', () => {
    const { prototype } = ScorpionSolitaire;
    const own = Object.getOwnPropertyNames(prototype).filter(
      (name) => !(name in Object.getPrototypeOf(prototype)) && name !== 'adoptedCallback',
    );
    assert.deepEqual(sorted([...own, 'lang', 'updateComplete']), promised.members);
  });

  it('events', () => {
    assert.deepEqual(
      matches(types, /'(scorpion-[\w-]+)': CustomEvent/g),
      Object.keys(promised.events),
    );
  });

  it('parts and slots', () => {
    assert.deepEqual(matches(code, /\bpart(?:="|', ')([\w-]+)/g), promised.parts);
    assert.deepEqual(matches(code, /<slot\s+name="(.+?)"/g), promised.slots);
  });

  it('CSS properties, in the modules and in the one file', () => {
    for (const text of [code, read('dist/scorpion-solitaire.js')]) {
      assert.deepEqual(matches(text, /(--scorpion-[\w-]+)/g), promised.cssProperties);
    }
  });

  it('reasons for an illegal move, each of them on the API page', () => {
    const [union] = /type IllegalMoveReason =[^;]+/.exec(types);
    const [, table] = read('docs/api.md').split(/\| `reason` +\|/);
    assert.deepEqual(matches(union, /'(.+?)'/g), promised.reasons);
    assert.deepEqual(matches(table, /^\| `(.+?)`/gm), promised.reasons);
  });

  it('commands, each of them on the page about controls', () => {
    const [list] = /const COMMANDS:[^;]+/.exec(types);
    const [, table] = read('docs/controls.md')
      .split(/^## /m)
      .find((part) => part.startsWith('The commands'))
      .split('| Command');
    assert.deepEqual(matches(list, /"(.+?)"/g), promised.commands);
    assert.deepEqual(matches(table, /^\| `(.+?)`/gm), promised.commands);
  });

  it('and the manifest describes all of it', () => {
    assert.deepEqual(namesOf(manifest.attributes), promised.attributes);
    assert.deepEqual(namesOf(manifest.members), promised.members);
    assert.deepEqual(namesOf(manifest.events), Object.keys(promised.events));
    assert.deepEqual(namesOf(manifest.cssParts), promised.parts);
    assert.deepEqual(namesOf(manifest.slots), promised.slots);
    assert.deepEqual(namesOf(manifest.cssProperties), promised.cssProperties);
  });
});
