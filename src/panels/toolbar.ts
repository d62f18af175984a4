import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { MessageKey } from '../text/english.js';
import type { CommandName, Tool } from '../view/commands.js';
import { isMenuOpen } from '../view/layers.js';
import type { ViewState } from '../view/view-state.js';
import { button, commandButton } from './buttons.js';
import { holdToRepeat } from './hold-to-repeat.js';
import type { PanelHost } from './panel.js';

/** How many buttons a phone's row holds. */
const ROW_LENGTH = 6;

type NamedTool = Tool & { readonly command: CommandName };

/** The row of buttons. Most moves change none of them, and then it is not rendered again. */
export function toolbar(host: PanelHost): unknown {
  const { commands, layers, page, texts } = host.view;
  return guard([commands, page, texts, isMenuOpen(layers)], () => {
    const tools = toolsOf(host.view);
    if (page.toolbar === 'none' || !tools.length) return nothing;
    return html`<div class="toolbar" part="toolbar">
      <div class="tools">${row(host, tools)}</div>
    </div>`;
  });
}

/** Full screen has no button where the browser forbids it. */
const toolsOf = ({ commands }: ViewState): NamedTool[] =>
  [...commands].flatMap(([command, { enabled, tool }]) =>
    tool && (enabled || command !== 'fullscreen') ? { command, ...tool } : [],
  );

function row(host: PanelHost, tools: readonly NamedTool[]) {
  const buttons = (place: Tool['place']) =>
    tools.filter((tool) => tool.place === place).map((tool) => toolButton(host, tool));
  if (tools.length <= ROW_LENGTH) return [buttons('row'), buttons('menu')];
  const isOpen = isMenuOpen(host.view.layers);
  const more = button({
    name: 'more',
    label: host.view.texts.text('more'),
    icon: 'more',
    look: 'tool',
    expanded: isOpen,
    onClick: () => host.run({ type: 'toggle-menu' }),
  });
  return html`${buttons('row')} ${more}
    <div
      class="menu surface"
      data-layer=${ifDefined(isOpen ? 'more' : undefined)}
      ?hidden=${!isOpen}
    >
      ${buttons('menu')}
    </div>`;
}

function toolButton(host: PanelHost, { command, icon }: NamedTool) {
  const { page, texts } = host.view;
  const name = command === 'new' && !page.controls.has('new') ? 'variant' : command;
  const labels: Partial<Record<CommandName, MessageKey>> = {
    daily: 'dailyTool',
    fullscreen: page.fullScreen ? 'leaveFullscreen' : 'fullscreen',
  };
  const label = texts.text(labels[name] ?? name);
  const repeat = (press: PointerEvent) =>
    holdToRepeat(press, () => host.run({ type: 'command', command }));
  const onPress = command === 'undo' || command === 'redo' ? repeat : undefined;
  return commandButton(host, command, { name, label, icon, look: 'tool', onPress });
}
