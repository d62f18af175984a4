const withoutTags = (html) => html.replace(/<[^>]*>/g, '');

/** A page of the manual. `addressOf` turns a path in the site into a link from this page. */
export function manualPage({ body, headings, path, pages, addressOf }) {
  const sections = headings
    .filter(({ depth }) => depth === 2)
    .map(({ id, html }) => `<li><a href="#${id}">${withoutTags(html)}</a></li>`);
  const entry = (page) => {
    const link = `href="${addressOf(page.path)}"`;
    if (page.path !== path) return `<li><a ${link}>${page.label}</a></li>`;
    return `<li><a ${link} aria-current="page">${page.label}</a><ul>${sections.join('')}</ul></li>`;
  };
  const home = addressOf('index.html');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self'; img-src 'self'" />
    <title>${withoutTags(headings[0].html)} · Scorpion Solitaire</title>
    <link rel="icon" href="${addressOf('demo/icon.svg')}" />
    <link rel="stylesheet" href="${addressOf('demo/page.css')}" />
    <link rel="stylesheet" href="${addressOf('demo/manual.css')}" />
  </head>
  <body class="manual">
    <header>
      <a class="name" href="${home}"><img src="${addressOf('demo/icon.svg')}" alt="" width="32" height="32" />Scorpion Solitaire</a>
      <a class="button to-menu" href="#pages">Pages</a>
      <a class="button primary" href="${addressOf('demo/builder/index.html')}">Embed it</a>
    </header>
    <main>${body}</main>
    <nav id="pages" aria-label="Manual"><ul>${pages.map(entry).join('\n')}</ul></nav>
  </body>
</html>
`;
}
