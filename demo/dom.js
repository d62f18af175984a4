export const byId = (id) => document.getElementById(id);

/** Makes an element. A string among its children is always text, never markup. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
