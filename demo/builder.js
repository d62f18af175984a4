import { byId, make } from './dom.js';
import { logEvents } from './event-log.js';
import { filesFor, highlight, writeSnippet } from './snippet.js';
import { applyTheme, THEMES } from './themes.js';
import { copy, toast } from './toast.js';
import { variantOptions } from './variants.js';

function themeChoice([name, theme], index) {
  const cards = ['', 'K♠', 'Q♥'].map((mark) => make('span', {}, mark));
  const swatch = make('span', { className: 'swatch', ariaHidden: 'true' }, ...cards);
  applyTheme(swatch, theme);
  const radio = make('input', { type: 'radio', name: 'theme', value: name, checked: !index });
  return make('label', {}, swatch, radio, name);
}

/** The form's fields are named after the attributes. An empty value is the default. */
function readChoices(form) {
  const data = new FormData(form);
  const controls = data.getAll('controls');
  const { theme, variant, ...others } = Object.fromEntries(data);
  const attributes = {
    variant: variant === 'scorpion' ? '' : variant,
    ...others,
    controls: controls.length === form.elements.controls.length ? '' : controls.join(' ') || 'none',
    deck: others.deck ?? '',
  };
  return { attributes, theme: THEMES[theme] };
}

const downloadLink = (file) => make('a', { href: `../dist/${file}`, download: '' }, file);

/** The form, and the preview and snippet that follow it. */
export function startBuilder() {
  const form = byId('choices');
  const preview = byId('preview');
  const snippet = byId('snippet');

  function update() {
    const { attributes, theme } = readChoices(form);
    const { lang } = attributes;
    if (lang)
      import(`../dist/locales/${lang}.js`).catch(() => toast('That language did not load.'));
    // The preview stores nothing, so trying things out leaves no trace.
    for (const [name, value] of Object.entries(attributes)) {
      if (name !== 'storage-key') preview.setAttribute(name, value);
    }
    applyTheme(preview, theme);
    snippet.replaceChildren(...highlight(writeSnippet(attributes, theme)));
    byId('files').replaceChildren('Serve beside your page:', ...filesFor(lang).map(downloadLink));
  }

  byId('themes').append(...Object.entries(THEMES).map(themeChoice));
  form.elements.variant.append(...variantOptions());
  form.addEventListener('change', update);
  logEvents(preview, byId('log'));
  preview.addEventListener('scorpion-start', ({ detail }) => {
    if (form.elements.variant.value === detail.variant) return;
    form.elements.variant.value = detail.variant;
    update();
  });
  byId('copy').addEventListener('click', () => {
    getSelection().selectAllChildren(snippet);
    copy(snippet.textContent, {
      done: 'Snippet copied.',
      refused: 'The snippet is selected, ready for you to copy.',
    });
  });
  update();
}
