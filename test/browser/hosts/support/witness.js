// A host page's first script. It is a file, and a classic script, so that any page may run it.
window.problems = [];
window.warnings = [];
window.heard = [];

addEventListener('error', ({ message }) => window.problems.push(message));
addEventListener('unhandledrejection', ({ reason }) => window.problems.push(String(reason)));
addEventListener('securitypolicyviolation', ({ effectiveDirective }) =>
  window.problems.push(`violation of ${effectiveDirective}`),
);
console.error = (...words) => window.problems.push(words.join(' '));
console.warn = (...words) => window.warnings.push(words.join(' '));

for (const type of ['start', 'move', 'undo', 'redo', 'stuck', 'win', 'error']) {
  addEventListener(`scorpion-${type}`, ({ detail }) => window.heard.push({ type, ...detail }));
}
