const TAG = 'scorpion-solitaire';

/** Where the site puts the download's folder. */
export const DEFAULT_FOLDER = `/${TAG}/`;

const escape = (value) => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

function element(tag, attributes) {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${escape(value)}"`);
  return `<${[tag, ...pairs].join(pairs.length > 2 ? '\n  ' : ' ')}></${tag}>`;
}

function fileIn(folder, name) {
  const address = folder.replace(/\/(embed\.html|scorpion-solitaire\.js)$/, '/') || DEFAULT_FOLDER;
  // People leave the scheme off a host's name.
  const scheme = /^([\w-]+\.)+[a-z]{2,}(\/|$)/i.test(address) ? 'https://' : '';
  return `${scheme}${address.replace(/\/?$/, '/')}${name}`;
}

export const isOnOtherDomain = (folder) => /^(https?:)?\/\//i.test(fileIn(folder, ''));

function scriptSnippet({ attributes, look }, folder) {
  const lines = [element('script', { src: fileIn(folder, `${TAG}.js`) }), element(TAG, attributes)];
  if (look) {
    const properties = Object.entries(look).map(([name, value]) => `    ${name}: ${value};`);
    lines.push('<style>', `  .${attributes.class} {`, ...properties, '  }', '</style>');
  }
  return lines.join('\n');
}

function iframeSnippet({ attributes }, folder) {
  const query = String(new URLSearchParams(attributes));
  return element('iframe', {
    src: fileIn(folder, query ? `embed.html?${query}` : 'embed.html'),
    title: 'Solitaire',
    allow: 'web-share; clipboard-write; fullscreen',
    loading: 'lazy',
    width: '100%',
    height: '640',
    style: 'max-height: 90vh; border: 0',
  });
}

/** The HTML that embeds a game. `kind` is `script` or `iframe`. */
export const writeSnippet = (embed, { kind, folder }) =>
  (kind === 'iframe' ? iframeSnippet : scriptSnippet)(embed, folder);
