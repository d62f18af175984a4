import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { icon, type IconName } from '../art/icons.js';
import type { CommandName } from '../view/commands.js';
import type { GameRequest } from '../view/requests.js';
import type { PanelHost } from './panel.js';

export interface ButtonOptions {
  /** What the button is for, as its `data-command`. */
  name: string;
  label: string;
  /** Stands in for the label where the style sheet finds no room for that. */
  shortLabel?: string;
  onClick: (event: MouseEvent) => void;
  onPress?: (event: PointerEvent) => void;
  icon?: IconName;
  /** `bare` shows the icon alone, and `tool` shows it above the label. */
  look?: 'primary' | 'secondary' | 'quiet' | 'bare' | 'tool';
  disabled?: boolean;
  /** Whether what the button unfolds is open. */
  expanded?: boolean;
  /** The ids of what a screen reader says after the label. */
  describedBy?: string;
  /** Whether it gets focus when its panel opens. */
  autofocus?: boolean;
}

/** A disabled button stays focusable, so Undo keeps focus when the last move has been undone. */
export function button(options: ButtonOptions): TemplateResult {
  const { name, label, onClick, look = 'secondary', disabled = false, expanded } = options;
  return html`<button
    type="button"
    part="button"
    class=${look}
    data-command=${name}
    ?data-autofocus=${options.autofocus}
    title=${ifDefined(look === 'bare' ? label : undefined)}
    aria-disabled=${disabled}
    aria-expanded=${ifDefined(expanded)}
    aria-describedby=${ifDefined(options.describedBy)}
    @click=${disabled ? nothing : onClick}
    @pointerdown=${options.onPress ?? nothing}
  >
    ${options.icon && icon(options.icon)}<span>${label}</span>
    ${options.shortLabel && html`<span class="short-label">${options.shortLabel}</span>`}
  </button>`;
}

/** A click that a key made has no count of presses. */
export const sourceOfClick = ({ detail }: MouseEvent): 'pointer' | 'keyboard' =>
  detail ? 'pointer' : 'keyboard';

/** A command tells the page whether a pointer or a key gave it. */
export const withSource = (request: GameRequest, click: MouseEvent): GameRequest =>
  request.type === 'command' ? { ...request, source: sourceOfClick(click) } : request;

/** By default it closes the top layer. */
export const closeButton = (
  { view, run }: PanelHost,
  onClick = () => run({ type: 'close' }),
): TemplateResult =>
  button({ name: 'close', label: view.texts.text('close'), icon: 'close', look: 'bare', onClick });

/** A button that runs a command, or nothing if the controls do not offer it. */
export function commandButton(
  { view, run }: PanelHost,
  command: CommandName,
  options: Partial<ButtonOptions> = {},
): TemplateResult | typeof nothing {
  const state = view.commands.get(command);
  if (!state) return nothing;
  return button({
    name: command,
    label: view.texts.text(command),
    disabled: !state.enabled,
    onClick: (event) => run({ type: 'command', command, source: sourceOfClick(event) }),
    ...options,
  });
}
