import { css } from 'lit';

export const pickerStyles = css`
  dialog.new {
    --width: 60em;
  }
  /* Whatever comes and goes beside the Play button, no tile moves under the finger. */
  dialog.new:has(.variant-tile) {
    height: 38em;
  }
  @container stage (width >= 34em) {
    dialog.new:has(.variant-tile) {
      height: clamp(28em, 68cqw, 37em);
    }
  }
  dialog.new:not(:has(.variant-tile)) {
    --width: 27em;
  }
  /* The tiles scroll by themselves, so that Play is always in view and never covers one. */
  .dialog-body:has(> scorpion-new-panel) {
    flex: auto;
    padding: 0;
  }
  .dialog-body > scorpion-new-panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0;
    min-height: 0;
    padding: 0;
  }
  .picker-games {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 10px;
    min-height: 6em;
    padding: 10px 14px 14px;
    overflow-y: auto;
    scroll-padding: 8px;
    scrollbar-width: thin;
  }
  .picker-games .tiles {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .picker-games:not(:has(*)) {
    display: none;
  }
  .picker-games .tiles,
  .picker-games > .stack:not(:first-child) {
    margin-block: 2px 6px;
  }
  .picker-heading {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 0;
    align-items: center;
  }
  .picker-heading h3 {
    flex: 1 1 min-content;
  }
  .picker-heading button {
    margin-block: -8px;
    padding-inline: 10px 2px;
    text-decoration: underline;
  }
  .way-back {
    color: var(--strong);
    font-weight: 600;
  }
  .variant-tile {
    position: relative;
    gap: 2px;
    padding: 5px 5px 8px;
    overflow-wrap: anywhere;
  }
  .variant-tile > :is(b, small) {
    padding: 0 4px;
  }
  .variant-tile b {
    margin-top: 4px;
    font-size: 0.875em;
  }
  /* The radio button lies unseen over its tile, where a finger or voice control finds it. */
  .variant-tile input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .variant-tile:has(:focus-visible) {
    outline: 2px solid;
    outline-offset: 4px;
  }

  .picker-start {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 8px;
    padding: 10px 14px 12px;
    border-top: 1px solid var(--trim);
    background: var(--soft);
  }
  .picker-start > * {
    flex: none;
  }
  .picker-start > small {
    margin-top: -3px;
    text-align: center;
  }
  .picker-start .segments input + span {
    padding-inline: 2px;
    font-size: 0.8125em;
  }
  .picker-start .secondary {
    flex-basis: min-content;
    padding-inline: 8px;
    font-size: 0.875em;
  }
  .picker-start [aria-expanded='true'] {
    border-color: var(--strong);
    box-shadow: 0 0 0 1px var(--strong);
  }
  .deal-number {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 0.875em;
    font-weight: 600;
  }
  .deal-number .field {
    flex: 1 0 7em;
    width: 0;
    /* Safari on a phone zooms in on anything smaller. */
    font-size: max(16px, 1em);
  }

  /* Small tiles have only a name, and the chosen one's line is shown by the Play button. */
  @container dialog (width < 46em) {
    .picker-games {
      padding-block: 6px 8px;
    }
    .picker-games .tiles {
      gap: 6px;
    }
    .variant-tile {
      padding: 3px 2px 4px;
      text-align: center;
    }
    .variant-tile b {
      margin-top: 1px;
      padding: 0;
      line-height: 1.1;
    }
    .variant-tile small {
      display: none;
    }
  }
  /* Ten letters stay whole on the narrowest phone. In px, so that larger text never shrinks a name. */
  @container dialog (width < 336px) {
    .variant-tile b {
      font-size: 0.8125em;
    }
  }
  @container stage (height < 30em) {
    .variant-tile small {
      display: none;
    }
  }
  @container dialog (width < 32em) {
    .picker-chosen > :not(small) {
      display: none;
    }
    .picker-chosen {
      display: block;
      text-align: center;
    }
    .picker-start {
      gap: 6px;
      padding-block: 6px 8px;
    }
  }
  @container stage (height < 37.5em) {
    .variant-tile .layout-picture {
      max-height: 3.25em;
    }
  }
  /* With room for neither half, the whole dialog scrolls. */
  @container stage (width < 18em) or ((width < 34em) and (height < 28em)) {
    .dialog-body > scorpion-new-panel,
    .picker-games {
      flex: none;
    }
    .picker-games .tiles {
      grid-template-columns: repeat(auto-fill, minmax(4.5em, 1fr));
    }
  }
  @container dialog (width >= 32em) {
    .dialog-body > scorpion-new-panel {
      flex-direction: row;
    }
    .picker-games {
      flex-basis: 0;
    }
    .picker-start {
      justify-content: safe end;
      width: 19.5em;
      border-start-start-radius: 12px;
      border-inline-start: 1px solid var(--trim);
      overflow-y: auto;
    }
    /* It takes what height is left. A size container, so that it can drop what does not fit. */
    .picker-chosen {
      display: flex;
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 4px;
      text-align: center;
      container-type: size;
    }
    .picker-chosen .layout-picture {
      min-height: 0;
      margin-bottom: 4px;
    }
    .picker-chosen b {
      font-size: 1.25em;
    }
    @container (height < 8em) {
      .picker-chosen .layout-picture {
        display: none;
      }
    }
    @container (height < 3.75em) {
      .picker-chosen > * {
        display: none;
      }
    }
  }
`;
