import { readKeyword } from '../../rules/typed-text.js';
import type { CommandSource } from '../../view/commands.js';
import { COMMANDS, type Command } from '../command-names.js';

/** What `<button commandfor="game" command="--hint">` sends. */
interface CommandEvent extends Event {
  readonly command?: string;
  readonly source?: Element | null;
}

/** Lets HTML's invoker buttons run commands with no script. */
export function listenToInvokers(
  element: Element,
  run: (command: Command, source: CommandSource) => void,
): void {
  element.addEventListener('command', ({ command, source }: CommandEvent) => {
    const name = command?.startsWith('--') && readKeyword(COMMANDS, command.slice(2));
    // The event does not say what pressed the button, but only a key leaves its focus visible.
    if (name) run(name, source?.matches(':focus-visible') ? 'keyboard' : 'pointer');
  });
}
