import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ScorpionEventMap, ScorpionSolitaire } from './index.js';

/** Attributes go by their kebab-case names, the only ones that survive rendering on a server. */
interface GameAttributes extends Partial<
  Pick<
    ScorpionSolitaire,
    | 'variant'
    | 'variants'
    | 'deal'
    | 'deck'
    | 'controls'
    | 'difficulty'
    | 'toolbar'
    | 'theme'
    | 'sound'
    | 'saving'
    | 'messages'
    | 'storage'
    | 'settings'
    | 'statistics'
  >
> {
  'start-position'?: ScorpionSolitaire['startPosition'];
  'stock-deal'?: ScorpionSolitaire['stockDeal'];
  'completed-runs'?: ScorpionSolitaire['completedRuns'];
  'new-deals'?: ScorpionSolitaire['newDeals'];
  'hint-mode'?: ScorpionSolitaire['hintMode'];
  'large-print'?: ScorpionSolitaire['largePrint'];
  'time-zone'?: ScorpionSolitaire['timeZone'];
  'share-url'?: ScorpionSolitaire['shareUrl'];
  'storage-key'?: ScorpionSolitaire['storageKey'];
}

/** React attaches these when it renders, but not when it hydrates. */
type GameListeners = {
  [Type in keyof ScorpionEventMap as `on${Type}`]?: (event: ScorpionEventMap[Type]) => void;
};

type GameProps = DetailedHTMLProps<
  HTMLAttributes<ScorpionSolitaire> & GameAttributes & GameListeners,
  ScorpionSolitaire
>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as one.
  namespace JSX {
    interface IntrinsicElements {
      'scorpion-solitaire': GameProps;
    }
  }
}
