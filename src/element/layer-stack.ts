import { PANELS, type PanelRow } from '../panels/rows.js';
import type { CommandName } from '../view/commands.js';
import { define } from '../view/define.js';
import { layerAtTable, withLayer, type Layer, type LayerKind, type Table } from '../view/layers.js';

const MENU: Layer = { name: 'more', kind: 'menu', title: 'more' };

const tagOf = ({ name }: PanelRow) => `scorpion-${name.toLowerCase()}-panel`;
const isReady = ({ tag }: Layer) => !tag || !!customElements.get(tag);

/** Fetches a panel's code, and defines its element. */
export const loadPanel = async (row: PanelRow): Promise<void> =>
  define(tagOf(row), (await row.load()).default);

interface Listeners {
  readonly changed: () => void;
  /** A panel could not be fetched, and is no longer open. */
  readonly failed: (name: CommandName, error: unknown) => void;
}

/** What is on top of the table. A panel takes its place at once, and shows when its code has come. */
export class LayerStack {
  /** The lowest first. */
  shown: readonly Layer[] = [];
  /** Settles when every panel that has been asked for is fetched, or has failed. */
  loaded: Promise<unknown> = Promise.resolve();
  readonly #listeners: Listeners;
  #open: readonly Layer[] = [];

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
  }

  get isLoading(): boolean {
    return this.shown.length < this.#open.length;
  }

  has(...kinds: LayerKind[]): boolean {
    return this.#open.some(({ kind }) => kinds.includes(kind));
  }

  /** Opens a panel, unless it is the top layer already. */
  open(name: CommandName, text?: string): void {
    const row: PanelRow = PANELS.find((panel) => panel.name === name)!;
    this.close('menu');
    if (this.#open.at(-1)?.name === name) return;
    const layer = { name, kind: row.kind, title: row.title ?? name, tag: tagOf(row), text };
    const already = this.#open.find((other) => other.name === name);
    this.#set(withLayer(this.#open, already ?? layer));
    if (!isReady(layer)) this.loaded = Promise.all([this.loaded, this.#load(row)]);
  }

  toggleMenu(): void {
    if (this.has('menu')) this.close('menu');
    else this.#set(withLayer(this.#open, MENU));
  }

  showTable(table: Table): void {
    const owner = layerAtTable(this.#open);
    this.#set(this.#open.map((layer) => (layer === owner ? { ...layer, table } : layer)));
  }

  closeTop(): void {
    this.#set(this.#open.slice(0, -1));
  }

  close(...kinds: LayerKind[]): void {
    this.keep(({ kind }) => !kinds.includes(kind));
  }

  closeAll(): void {
    this.keep(() => false);
  }

  keep(stays: (layer: Layer) => boolean): void {
    if (!this.#open.every(stays)) this.#set(this.#open.filter(stays));
  }

  async #load(row: PanelRow): Promise<void> {
    try {
      await loadPanel(row);
      this.#set(this.#open);
    } catch (error) {
      if (!this.#open.some(({ name }) => name === row.name)) return;
      this.keep(({ name }) => name !== row.name);
      this.#listeners.failed(row.name, error);
    }
  }

  #set(layers: readonly Layer[]): void {
    this.#open = layers;
    this.shown = layers.filter(isReady);
    this.#listeners.changed();
  }
}
