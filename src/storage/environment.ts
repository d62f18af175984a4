import { LOCAL_STORAGE, type ImmediateStorage } from './item-storage.js';

/** What the game takes from the world outside, so that a test can stand in for it. */
export interface Environment {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** Minutes that the device's clock is ahead of UTC at a moment. */
  readonly zone: (moment: number) => number;
  /** Milliseconds on a clock that is never set. */
  readonly uptime: () => number;
  /** From 0 up to 1. */
  readonly random: () => number;
  readonly localStorage: ImmediateStorage;
}

export const systemEnvironment: Environment = {
  now: () => Date.now(),
  zone: (moment) => -new Date(moment).getTimezoneOffset(),
  uptime: () => performance.now(),
  random: () => Math.random(),
  localStorage: LOCAL_STORAGE,
};

/** A name that no other tab or device will choose. */
export const randomId = ({ random }: Environment): string =>
  Math.floor(random() * Number.MAX_SAFE_INTEGER).toString(36);
