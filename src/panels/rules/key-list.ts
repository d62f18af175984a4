import { html, nothing } from 'lit';
import { range } from '../../rules/cards.js';
import { hasDeal, isAceUp } from '../../rules/variants.js';
import type { MessageKey } from '../../text/english.js';
import type { ViewState } from '../../view/view-state.js';

/** The terms and descriptions of a list of keys. */
export function keyList({ commands, rules, texts }: ViewState): unknown {
  const [home, end, enter, space, escape, control] = range(6).map((index) =>
    texts.word('keyNames', index),
  );
  const keys: Partial<Record<MessageKey, string[] | false>> = {
    keyPiles: ['←', '→'],
    keyCards: ['↑', '↓'],
    keyEnds: [home, end],
    keyPlay: [enter],
    keyPick: [space],
    keyCancel: [escape],
    keyRank: ['A', '2–10', 'J', 'Q', 'K'],
    keyParent: ['P'],
    deal: hasDeal(rules) && ['D'],
    collect: isAceUp(rules) && ['F'],
    undo: commands.has('undo') && ['U', `${control}+Z`, '⌘Z'],
    redo: commands.has('redo') && ['R', `${control}+Y`, '⇧⌘Z'],
    hint: commands.has('hint') && ['H'],
    keyColumn: ['C'],
    keyMoves: ['M'],
    keySummary: ['S'],
    rules: ['?'],
  };
  return Object.entries(keys).map(([does, names]) =>
    names
      ? html`<dt>${names.map((name) => [html`<kbd dir="ltr">${name}</kbd>`, ' '])}</dt>
          <dd>${texts.text(does as MessageKey)}</dd>`
      : nothing,
  );
}
