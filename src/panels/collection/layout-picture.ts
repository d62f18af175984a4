import { html, svg, type TemplateResult } from 'lit';
import { SUIT_PATHS } from '../../art/suits.js';
import { isRed, makeCard, SUIT_LETTERS } from '../../rules/cards.js';
import { deal } from '../../rules/deal.js';
import { pilesOf, type Pile } from '../../rules/position.js';
import { columnCount, type Rules } from '../../rules/variants.js';

// In the units of `SUIT_PATHS`, so that a suit's sign fits a strip as it is.
const WIDTH = 100;
const HEIGHT = 136;
const CORNER = 12;
const PITCH = 118;
const FACE_UP_STRIP = 54;
const FACE_DOWN_STRIP = 26;
const ROW_GAP = 30;
const MARGIN = 50;
const LARGE_SIGN = 1.6;

/** One path for each paint, in the order of painting: seven nodes, however many cards there are. */
const LAYERS = ['slot', 'back', 'face', 'red', 'black', 'large red', 'large black'] as const;

type Layer = (typeof LAYERS)[number];

/** The top and sides of a covered card, which run on behind the corners of the next. */
const strip = (x: number, y: number, height: number) =>
  `M${x} ${y + height + CORNER}v${-height}q0-12 12-12h${WIDTH - 2 * CORNER}q12 0 12 12v${height}`;

const wholeCard = (x: number, y: number) =>
  `${strip(x, y, HEIGHT - 2 * CORNER)}q0 12-12 12h${2 * CORNER - WIDTH}q-12 0-12-12z`;

/** The suits follow the rule for building, which tells apart games that are laid out alike. */
function suitAt({ builds, deckSuits }: Rules, column: number, row: number): number {
  // A deck's suits are two black and then two red, so a step of two changes colour.
  const step = { suit: 0, alternate: 2, any: 1, 'suit-or-rank': 1 }[builds];
  const first = [1, 2, 0, 3][Math.floor(column) % 4];
  return SUIT_LETTERS.indexOf(deckSuits[(first + step * row) % 4]);
}

class Drawing {
  readonly paths = new Map<Layer, string>();
  bottom = 0;

  constructor(readonly rules: Rules) {}

  /** A column, or the pile of the top row that lies over that column. */
  pile(pile: Pile, column: number, y: number): void {
    const x = column * PITCH;
    const count = pile.kind === 'column' ? pile.cards.length : 1;
    for (let row = 0; row < count - 1; row++) {
      const isDown = row < pile.faceDown;
      const height = isDown ? FACE_DOWN_STRIP : FACE_UP_STRIP;
      this.#add(isDown ? 'back' : 'face', strip(x, y, height));
      if (!isDown)
        this.#sign(suitAt(this.rules, column, row - pile.faceDown), x + 30, y + height / 2 + 1, 1);
      y += height;
    }
    if (pile.kind === 'stock') {
      this.#add('back', `${wholeCard(x, y)}M${x + WIDTH / 2} ${y + 34}l24 34-24 34-24-34z`);
    } else if (pile.cards.length) {
      this.#add('face', wholeCard(x, y));
      const suit = suitAt(this.rules, column, count - 1 - pile.faceDown);
      this.#sign(suit, x + WIDTH / 2, y + HEIGHT / 2, LARGE_SIGN);
    } else {
      this.#add('slot', wholeCard(x, y));
    }
    this.bottom = Math.max(this.bottom, y + HEIGHT);
  }

  #sign(suit: number, x: number, y: number, scale: number): void {
    const colour = isRed(makeCard(1, suit)) ? 'red' : 'black';
    const layer = scale === 1 ? colour : (`large ${colour}` as const);
    this.#add(layer, `M${x / scale} ${y / scale}${SUIT_PATHS[suit]}`);
  }

  #add(layer: Layer, path: string): void {
    this.paths.set(layer, (this.paths.get(layer) ?? '') + path);
  }
}

function draw(rules: Rules): TemplateResult {
  const position = deal(rules, 1);
  const columns = columnCount(rules);
  const drawing = new Drawing(rules);
  const topLeft = (['stock', 'waste', 'cell'] as const).flatMap((kind) => pilesOf(position, kind));
  const foundations = pilesOf(position, 'foundation');
  // The top row may hold more piles than there are columns.
  const places = Math.max(columns, topLeft.length + foundations.length);
  topLeft.forEach((pile, index) => drawing.pile(pile, index, 0));
  foundations.forEach((pile, index) => drawing.pile(pile, places - foundations.length + index, 0));
  const top = drawing.bottom && drawing.bottom + ROW_GAP;
  pilesOf(position, 'column').forEach((pile, index) =>
    drawing.pile(pile, index + (places - columns) / 2, top),
  );
  const width = (places - 1) * PITCH + WIDTH;
  return html`<svg
    class="layout-picture"
    viewBox="${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${drawing.bottom + 2 * MARGIN}"
    aria-hidden="true"
  >
    ${LAYERS.map(
      (layer) =>
        svg`<path data-paint=${layer} d=${drawing.paths.get(layer) ?? ''} transform="scale(${layer.startsWith('large') ? LARGE_SIGN : 1})" />`,
    )}
  </svg>`;
}

const pictures = new WeakMap<Rules, TemplateResult>();

/** A small picture of a variant's table as it is dealt. It is decorative: the caller names it. */
export function layoutPicture(rules: Rules): TemplateResult {
  if (!pictures.has(rules)) pictures.set(rules, draw(rules));
  return pictures.get(rules)!;
}
