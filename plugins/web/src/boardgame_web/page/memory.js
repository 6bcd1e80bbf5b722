// What this browser remembers: its seats' tokens, its owner's name, colour and language.

const kept = new Map(); // for a browser that allows no storage

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? kept.get(key);
  } catch {
    return kept.get(key);
  }
}

export function remember(key, value) {
  kept.set(key, value);
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It lasts until the page is closed.
  }
}

const MOST_TABLES = 50;

/** Newest first, each with its `code`, `token` and `game`. */
export const myTables = () => recall("tables") ?? [];

export function rememberTable(code, table) {
  const others = myTables().filter((other) => other.code !== code);
  remember("tables", (table ? [{ code, ...table }, ...others] : others).slice(0, MOST_TABLES));
}
