import { html, nothing } from 'lit';
import { KING, makeCard } from '../../rules/cards.js';
import { isAceUp } from '../../rules/variants.js';
import { THEMES, type Choices, type Settings } from '../../storage/settings.js';
import { dialogStyles } from '../dialogs/dialog.styles.js';
import { choices, switchField } from '../fields.js';
import { Panel } from '../panel.js';
import { cardGroup } from '../pictures.js';
import { settingsStyles } from './settings.styles.js';

/** The settings that are on or off. Each is labelled by the text of its name. */
type Flag = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

/** The player's choices. Each takes effect at once. */
export class SettingsPanel extends Panel {
  static override styles = [dialogStyles, settingsStyles];

  protected override render(): unknown {
    const { commands, page, rules, settings, texts } = this.view;
    const hasStatus = page.controls.has('status');
    const choosesHints = commands.has('hint') && !page.bindsToFairHints;
    const sound = switchField({
      name: 'sound',
      label: texts.text('sound'),
      checked: settings.sound === 'on',
      onChange: (on) => this.#choose({ sound: on ? 'on' : 'off' }),
    });
    const deck = switchField({
      name: 'deck',
      label: texts.text('deck'),
      checked: settings.deck === 'four-color',
      onChange: (on) => this.#choose({ deck: on ? 'four-color' : 'two-color' }),
    });
    const fairHints = switchField({
      name: 'hintMode',
      label: texts.text('fairHints'),
      note: texts.text('fairHintsNote'),
      checked: settings.hintMode === 'fair',
      onChange: (on) => this.#choose({ hintMode: on ? 'fair' : 'winning' }),
    });
    return html`${page.controls.has('themes') ? this.#themes() : nothing}
      <section>
        <h3>${texts.text('settingsTable')}</h3>
        ${this.#flag('largePrint')} ${sound} ${deck} ${this.#flag('leftHanded')}
        ${this.#flag('tapSelects')} ${isAceUp(rules) ? this.#flag('autoFoundation') : nothing}
        ${hasStatus ? this.#flag('hideClock') : nothing}
      </section>
      <section>
        <h3>${texts.text('settingsHelp')}</h3>
        ${this.#flag('markMovable')} ${this.#flag('askBeforeDeal')}
        ${hasStatus && choosesHints ? this.#flag('showWinnable') : nothing}
        ${choosesHints ? fairHints : nothing}
      </section>`;
  }

  #choose(settings: Choices): void {
    this.run({ type: 'choose', settings });
  }

  #flag(name: Flag) {
    return switchField({
      name,
      label: this.texts.text(name),
      checked: this.view.settings[name],
      onChange: (on) => this.#choose({ [name]: on }),
    });
  }

  #themes() {
    const { look, texts } = this.view;
    const { offersAll, pagesTheme } = look;
    const pagesOwn = look.hasOwnColors && pagesTheme;
    return choices({
      name: 'theme',
      legend: texts.text('theme'),
      look: 'swatches',
      options: THEMES.filter(
        (theme) => offersAll || theme === pagesOwn || theme === 'contrast',
      ).map((theme) => ({
        value: theme,
        label: html`<span
            class=${theme === pagesOwn ? 'swatch of-page' : 'swatch'}
            data-theme=${theme}
            >${cardGroup(texts, 'hand-of-cards', [makeCard(KING, 2), null])}</span
          >
          ${texts.text(theme === pagesOwn ? 'theme-page' : `theme-${theme}`)}`,
      })),
      value: look.theme,
      // To choose the page's theme is to follow the page, as between its light and dark modes.
      onChoose: (theme) => this.#choose({ theme: theme === pagesTheme ? null : theme }),
    });
  }
}
