// The browser's storage, which may be blocked or full. The game plays on without it.

/**
 * @param {string} key
 * @returns {string | null} Null if there is nothing, or no storage.
 */
export function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it was kept.
 */
export function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // With no storage, nothing was kept.
  }
}

/**
 * Keeps a copy of something that could not be read, before it is overwritten.
 * @param {string} key
 */
export function setAside(key) {
  write(`${key}.unreadable`, read(key) ?? "");
}

/** Whether anything can be kept. It is asked at the start, so that the player knows before playing. */
export function canWrite() {
  const key = "samon.trial";
  const works = write(key, "trial");
  remove(key);
  return works;
}
