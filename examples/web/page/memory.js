// What this browser remembers. Where site data is blocked or full, it lasts until a reload.

const fallback = {};

export function recall(name) {
  try {
    return fallback[name] ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function remember(name, text) {
  try {
    localStorage.setItem(name, text);
    delete fallback[name];
  } catch {
    fallback[name] = text;
  }
}

export function forget(name) {
  delete fallback[name];
  try {
    localStorage.removeItem(name);
  } catch {}
}

export const randomName = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
