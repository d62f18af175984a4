import { svg, type TemplateResult } from 'lit';

/** How a path is filled and stroked: each is a class in `artStyles`. */
export type Paint =
  | 'suit'
  | 'gold'
  | 'robe'
  | 'skin'
  | 'white'
  | 'line'
  | 'eyes'
  | 'beads'
  | 'panel'
  | 'pip'
  | 'rays'
  | 'limb'
  | 'tail';

export const shape = (paint: Paint, path: string, transform = 'scale(1)'): TemplateResult =>
  svg`<path class="art-${paint}" d=${path} transform=${transform} />`;
