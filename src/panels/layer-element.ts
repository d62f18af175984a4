import { ifDefined } from 'lit/directives/if-defined.js';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import type { Layer } from '../view/layers.js';

/** The element of a layer's panel. Its tag comes from the rows, never from a page or a player. */
export function layerElement({ kind, name, tag }: Layer): unknown {
  const element = unsafeStatic(tag!);
  const standsAlone = kind === 'review' || kind === 'exercise';
  return staticHtml`<${element} data-layer=${ifDefined(standsAlone ? name : undefined)}></${element}>`;
}
