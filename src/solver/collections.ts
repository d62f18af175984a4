/** Adds a number to a binary min-heap. */
export function heapPush(heap: number[], value: number) {
  let index = heap.length;
  for (let parent; index && heap[(parent = (index - 1) >> 1)] > value; index = parent) {
    heap[index] = heap[parent];
  }
  heap[index] = value;
}

/** Takes the least number from a binary min-heap that is not empty. */
export function heapPop(heap: number[]): number {
  const least = heap[0];
  const last = heap.pop()!;
  let index = 0;
  for (let child; (child = 2 * index + 1) < heap.length; index = child) {
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (heap[child] >= last) break;
    heap[index] = heap[child];
  }
  if (heap.length) heap[index] = last;
  return least;
}

/**
 * A set of fewer than `capacity` hashes, as a function that adds one and says whether it was new.
 * It never grows, because moving a large table would hold up the page.
 */
export function createHashSet(capacity: number) {
  const table = new Int32Array(2 * capacity);
  return (low: number, high: number): boolean => {
    // A zero marks a free place.
    low |= 1;
    let index = 2 * ((high >>> 1) % capacity);
    for (; table[index]; index = (index + 2) % table.length) {
      if (table[index] === low && table[index + 1] === high) return false;
    }
    table[index] = low;
    table[index + 1] = high;
    return true;
  };
}
