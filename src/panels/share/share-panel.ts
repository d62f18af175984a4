import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { remark } from '../../text/sentences.js';
import { dialogOn } from '../../view/layers.js';
import { button } from '../buttons.js';
import { dialogStyles } from '../dialogs/dialog.styles.js';
import { Panel } from '../panel.js';
import { shareLink, type PageAddress } from './share-link.js';
import { linkToShare, shareText } from './share-text.js';

/** The lines to share, and a way to copy them. It opens the system's sheet, where there is one. */
export class SharePanel extends Panel {
  static override styles = [
    dialogStyles,
    css`
      .shared-text {
        font-size: 0.9375em;
        font-variant-emoji: normal;
        line-height: 1.5;
        white-space: pre-line;
        overflow-wrap: anywhere;
        -webkit-user-select: all;
        user-select: all;
      }
      .share .actions > * {
        flex-basis: 8em;
      }
    `,
  ];

  /** What came of the last try to copy. */
  @state()
  private outcome?: 'copied' | 'shareByHand';

  #isSheetOpen = false;

  get #navigator(): Navigator {
    return this.ownerDocument.defaultView!.navigator;
  }

  get #address(): PageAddress {
    const page = this.ownerDocument;
    return {
      href: page.URL,
      base: page.baseURI,
      canonical: page.querySelector<HTMLLinkElement>('link[rel~=canonical]')?.href,
      shareUrl: this.view.page.shareUrl,
    };
  }

  get #text(): string {
    const { game, layers, rules } = this.view;
    const shared = dialogOn(layers)?.shared;
    if (shared) {
      return [shared.text, shareLink(this.#address, rules, shared.link)].filter(Boolean).join('\n');
    }
    if (!game) return '';
    const address = shareLink(this.#address, game.rules, linkToShare(game), game.opening.deal);
    return shareText(this.view, game, address);
  }

  protected override firstUpdated(): void {
    void this.#openSheet();
  }

  protected override render(): unknown {
    const { outcome, texts } = this;
    const hasSheet = typeof this.#navigator.share === 'function';
    const copy = button({
      name: 'copy',
      label: texts.text('copy'),
      icon: outcome === 'copied' ? 'check' : 'copy',
      look: 'primary',
      autofocus: true,
      onClick: () => void this.#copy(),
    });
    const send = button({
      name: 'send',
      label: texts.text('shareWith'),
      icon: 'share',
      onClick: () => void this.#send(),
    });
    return html`<p class="field shared-text" .textContent=${this.#text}></p>
      <div class="footer stack">
        ${outcome && html`<p class="note">${texts.text(outcome)}</p>`}
        <div class="actions">${copy} ${hasSheet ? send : nothing}</div>
      </div>`;
  }

  /** False where the sheet is missing or refused, as it may be in a frame. */
  async #openSheet(): Promise<boolean> {
    if (this.#isSheetOpen) return true;
    this.#isSheetOpen = true;
    try {
      await this.#navigator.share({ text: this.#text });
      return true;
    } catch (error) {
      const closedOrStillOpen = ['AbortError', 'InvalidStateError'];
      return closedOrStillOpen.includes((error as Error).name);
    } finally {
      this.#isSheetOpen = false;
    }
  }

  async #send(): Promise<void> {
    if (!(await this.#openSheet())) await this.#copy();
  }

  async #copy(): Promise<void> {
    try {
      await this.#navigator.clipboard.writeText(this.#text);
      this.outcome = 'copied';
    } catch {
      this.outcome = 'shareByHand';
      const text = this.querySelector('.shared-text')!;
      this.ownerDocument.getSelection()?.setBaseAndExtent(text, 0, text, text.childNodes.length);
    }
    this.run({ type: 'say', remark: remark(this.outcome) });
  }
}
