type Listener = (key: string) => void;

/** Tells every game in this browser that a key's data was cleared, so that none writes it back. */
export interface Clearings {
  announce(key: string): void;
  /** The listener is held weakly, so that a game that has left the page can be collected. */
  listen(listener: Listener): void;
}

const listeners = new Set<WeakRef<Listener>>();
let channel: BroadcastChannel | undefined;

function tellThisPage(key: string): void {
  for (const reference of listeners) {
    const listener = reference.deref();
    if (listener) listener(key);
    else listeners.delete(reference);
  }
}

export const clearings: Clearings = {
  announce(key) {
    channel?.postMessage(key);
    tellThisPage(key);
  },
  listen(listener) {
    listeners.add(new WeakRef(listener));
    try {
      channel ??= new BroadcastChannel('scorpion-solitaire:cleared');
      channel.onmessage = ({ data }) => tellThisPage(data);
    } catch {
      // Firefox denies a channel where it denies storage, and then no tab has anything to clear.
    }
  },
};
