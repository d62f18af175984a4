/** What `localStorage` would not take, as it is blocked or full. It lasts for this visit. */
const inMemory = new Map();

export function recall(name) {
  try {
    return inMemory.has(name) ? inMemory.get(name) : JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    inMemory.delete(name);
  } catch {
    inMemory.set(name, value);
  }
}
