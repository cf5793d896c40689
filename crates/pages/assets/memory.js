// Small things that this browser remembers by itself. A browser may refuse to, and then they are only forgotten.

const PREFIX = "foeman ";

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Gives whether it was done.
 * @param {string} name
 * @param {unknown} value with null, it is forgotten
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
