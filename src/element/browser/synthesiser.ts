export type Sound = 'lift' | 'place' | 'turn' | 'refuse' | 'win';

/** A soft note, or a rustle of paper around a pitch. Times are in seconds, and a pitch in hertz. */
interface Voice {
  kind: 'note' | 'rustle';
  pitch: number;
  length: number;
  volume: number;
  delay?: number;
}

const VOICES: Record<Sound, readonly Voice[]> = {
  lift: [{ kind: 'rustle', pitch: 3200, length: 0.07, volume: 0.1 }],
  place: [
    { kind: 'rustle', pitch: 1300, length: 0.06, volume: 0.25 },
    { kind: 'note', pitch: 170, length: 0.07, volume: 0.1 },
  ],
  turn: [
    { kind: 'rustle', pitch: 2400, length: 0.05, volume: 0.12, delay: 0.12 },
    { kind: 'rustle', pitch: 4200, length: 0.07, volume: 0.12, delay: 0.17 },
  ],
  refuse: [
    { kind: 'note', pitch: 247, length: 0.1, volume: 0.1 },
    { kind: 'note', pitch: 196, length: 0.16, volume: 0.1, delay: 0.09 },
  ],
  win: [523, 659, 784, 1047, 1319].map((pitch, index) => ({
    kind: 'note',
    pitch,
    length: 0.9,
    volume: 0.07,
    delay: 0.25 + index * 0.11,
  })),
};

/** The same sound is not started twice within this many seconds. */
const GAP = 0.05;

/** Makes the game's sounds with Web Audio, so there is no file to fetch. */
export class Synthesiser {
  readonly #audio = new AudioContext();
  readonly #noise = this.#audio.createBuffer(1, 8192, this.#audio.sampleRate);
  readonly #lastPlayed = new Map<Sound, number>();

  constructor() {
    this.#noise.getChannelData(0).set(Array.from({ length: 8192 }, () => Math.random() * 2 - 1));
  }

  play(sound: Sound): void {
    // Audio stands still until the player's first gesture, so nothing piles up before it.
    const now = this.#audio.currentTime;
    // iOS has a state of its own, `interrupted`, after a call or a locked screen.
    if (this.#audio.state !== 'running') this.#audio.resume().catch(() => {});
    if (now - (this.#lastPlayed.get(sound) ?? -GAP) < GAP) return;
    this.#lastPlayed.set(sound, now);
    for (const voice of VOICES[sound]) this.#start(voice, now + (voice.delay ?? 0));
  }

  close(): void {
    void this.#audio.close();
  }

  #start({ kind, pitch, length, volume }: Voice, time: number): void {
    const audio = this.#audio;
    const source =
      kind === 'note'
        ? new OscillatorNode(audio, { type: 'triangle', frequency: pitch })
        : new AudioBufferSourceNode(audio, { buffer: this.#noise });
    const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency: pitch });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, time)
      .linearRampToValueAtTime(volume, time + 0.006)
      .exponentialRampToValueAtTime(0.001, time + length);
    source.connect(filter).connect(envelope).connect(audio.destination);
    source.start(time);
    source.stop(time + length);
  }
}
