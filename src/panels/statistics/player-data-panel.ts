import { html, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { MAX_FILE_BYTES, PlayerFileError } from '../../storage/player-file.js';
import type { MessageKey } from '../../text/english.js';
import type { Values } from '../../text/texts.js';
import { button } from '../buttons.js';
import { focusIn } from '../collection/focus-in.js';
import { Panel } from '../panel.js';
import { question } from './question.js';

/** Saving everything to a file, bringing a file in, and erasing. */
export class PlayerDataPanel extends Panel {
  @state() private asksToErase = false;
  @state() private report: { key: MessageKey; values?: Values } | undefined;
  @query('[type=file]') private fileInput!: HTMLInputElement;

  protected override render(): TemplateResult {
    const { texts, report } = this;
    return html`<h3>${texts.text('yourData')}</h3>
      <small>
        ${this.view.page.saves ? '' : texts.text('visitOnly')} ${texts.text('aboutFile')}
      </small>
      ${this.asksToErase ? this.#eraseQuestion() : this.#actions()}
      <input type="file" accept=".json,application/json" hidden @change=${this.#bringIn} />
      <p role="status" class=${report?.key === 'fileRefused' ? 'caution' : ''}>
        ${report && texts.text(report.key, report.values)}
      </p>`;
  }

  #actions() {
    const { texts } = this;
    return html`<div class="actions">
      ${button({ name: 'export', label: texts.text('saveFile'), icon: 'download', onClick: () => this.run({ type: 'save-file' }) })}
      ${button({ name: 'import', label: texts.text('openFile'), icon: 'upload', onClick: () => this.fileInput.click() })}
      ${button({ name: 'erase', label: texts.text('erase'), icon: 'erase', onClick: () => this.#askToErase() })}
    </div>`;
  }

  #eraseQuestion() {
    const leave = () => {
      this.asksToErase = false;
      focusIn(this, '[data-command=erase]');
    };
    return question(this.texts, {
      text: this.texts.text('eraseQuestion'),
      yes: this.texts.text('eraseConfirm'),
      onNo: leave,
      onYes: () => {
        this.run({ type: 'erase-statistics' });
        this.report = { key: 'erased' };
        leave();
      },
    });
  }

  #askToErase(): void {
    this.asksToErase = true;
    this.report = undefined;
    focusIn(this, '[data-command=cancel]');
  }

  /** Gives the reason, if the file is refused. */
  async #merge(file: File): Promise<PlayerFileError['code'] | undefined> {
    if (file.size > MAX_FILE_BYTES) return 'too-large';
    try {
      this.run({ type: 'import', text: await file.text() });
      return undefined;
    } catch (error) {
      return error instanceof PlayerFileError ? error.code : 'damaged';
    }
  }

  async #bringIn(): Promise<void> {
    const [file] = this.fileInput.files!;
    if (!file) return;
    // Otherwise choosing the same file again would go unheard.
    this.fileInput.value = '';
    const fault = await this.#merge(file);
    const reason = fault ? this.texts.text(`file-${fault}`) : '';
    this.report = {
      key: fault ? 'fileRefused' : 'fileMerged',
      values: { file: file.name, reason },
    };
    await this.updateComplete;
    this.querySelector('[role=status]')!.scrollIntoView({ block: 'nearest' });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'scorpion-player-data': PlayerDataPanel;
  }
}
