import { code, table } from './table.js';

const signature = ({ name, parameters = [] }) =>
  `${name}(${parameters.map((parameter) => parameter.name + (parameter.optional ? '?' : '')).join(', ')})`;

function tablesOf({ attributes, members, events, slots, cssParts, cssProperties }) {
  const described = ({ name, description }) => [code(name), description];
  return {
    attributes: table(
      ['Attribute', 'Property', 'Value'],
      attributes.map(({ name, fieldName, description }) => [
        code(name),
        code(fieldName),
        description,
      ]),
    ),
    properties: table(
      ['Property', 'Type', 'What it is'],
      members
        .filter(({ kind, attribute }) => kind === 'field' && !attribute)
        .map(({ name, readonly, type, description }) => [
          code(name) + (readonly ? ' (read-only)' : ''),
          code(type.text),
          description,
        ]),
    ),
    methods: table(
      ['Method', 'What it does'],
      members
        .filter(({ kind }) => kind === 'method')
        .map((method) => [code(signature(method)), method.description]),
    ),
    events: table(
      ['Event', 'Type of `detail`', 'When, and what `detail` holds'],
      events.map(({ name, type, description }) => [
        code(name),
        code(/<(\w+)>/.exec(type.text)[1]),
        description,
      ]),
    ),
    slots: table(['Slot', 'What it does'], slots.map(described)),
    parts: table(['Part', 'What it is'], cssParts.map(described)),
    'css-properties': table(
      ['Property', 'Default', 'What it sets'],
      cssProperties.map((property) => [
        code(property.name),
        property.default,
        property.description,
      ]),
    ),
  };
}

/** Rewrites what lies between `<!-- generated: name -->` and `<!-- end -->`, and leaves the rest. */
export function fillApiTables(page, manifest) {
  const tables = tablesOf(manifest.modules[0].declarations[0]);
  return Object.entries(tables).reduce((text, [name, rows]) => {
    const region = new RegExp(`(?<=<!-- generated: ${name} -->).*?(?=<!-- end -->)`, 's');
    if (!region.test(text)) throw new Error(`The API page has no place for the ${name}.`);
    return text.replace(region, () => `\n\n${rows}\n\n`);
  }, page);
}
