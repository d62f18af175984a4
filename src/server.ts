/**
 * What the package and its lazy entry are under the `worker`, `workerd` and `edge-light` conditions. A page's code is
 * imported there to render it, but Lit has stand-ins for the DOM only under `node`, and would throw.
 * The server writes the bare tag, and the browser's own import defines it.
 */
export class ScorpionSolitaire {}
