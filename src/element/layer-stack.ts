import { PANELS, tagOf, type PanelRow } from '../panels/rows.js';
import type { CommandName } from '../view/commands.js';
import { layerAtTable, withLayer, type Layer, type LayerKind } from '../view/layers.js';

const MENU: Layer = { name: 'more', kind: 'menu', title: 'more' };

/** What is on top of the table. */
export class LayerStack {
  /** The lowest first. */
  shown: readonly Layer[] = [];
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  has(...kinds: LayerKind[]): boolean {
    return this.shown.some(({ kind }) => kinds.includes(kind));
  }

  /** Opens a panel, unless it is the top layer already. */
  open(name: CommandName, subject?: Pick<Layer, 'shared' | 'puzzles'>): void {
    const row: PanelRow = PANELS.find((panel) => panel.name === name)!;
    this.close('menu');
    if (this.shown.at(-1)?.name === name) return;
    const layer = { name, kind: row.kind, title: row.title ?? name, tag: tagOf(row), ...subject };
    const already = this.shown.find((other) => other.name === name);
    this.#set(withLayer(this.shown, already ?? layer));
  }

  toggleMenu(): void {
    if (this.has('menu')) this.close('menu');
    else this.#set(withLayer(this.shown, MENU));
  }

  /** Changes the review or exercise that has the board. */
  amend(change: Pick<Layer, 'content' | 'search'>): void {
    const owner = layerAtTable(this.shown);
    this.#set(this.shown.map((layer) => (layer === owner ? { ...layer, ...change } : layer)));
  }

  closeTop(): void {
    this.#set(this.shown.slice(0, -1));
  }

  close(...kinds: LayerKind[]): void {
    this.keep(({ kind }) => !kinds.includes(kind));
  }

  closeAll(): void {
    this.keep(() => false);
  }

  keep(stays: (layer: Layer) => boolean): void {
    if (!this.shown.every(stays)) this.#set(this.shown.filter(stays));
  }

  #set(layers: readonly Layer[]): void {
    this.shown = layers;
    this.#changed();
  }
}
