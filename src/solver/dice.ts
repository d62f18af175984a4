/** A seeded source of whole numbers below a bound. */
export type Dice = (bound: number) => number;

/** FROZEN. Lehmer's generator. Its products stay below 2⁵³, so every browser computes them exactly. */
export function createDice(): Dice {
  let seed = 1;
  return (bound) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % bound;
  };
}
