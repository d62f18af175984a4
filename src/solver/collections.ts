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

/** A growing set of 64-bit hashes, as a function that adds one and says whether it was new. */
export function createHashSet() {
  let table = new Int32Array(512);
  let size = 0;
  return function add(low: number, high: number): boolean {
    low |= 1;
    let index = high << 1;
    for (; table[(index &= table.length - 1)]; index += 2) {
      if (table[index] === low && table[index + 1] === high) return false;
    }
    table[index] = low;
    table[index + 1] = high;
    if (++size > table.length * 0.375) {
      const old = table;
      table = new Int32Array(2 * old.length);
      size = 0;
      for (index = 0; index < old.length; index += 2)
        if (old[index]) add(old[index], old[index + 1]);
    }
    return true;
  };
}
