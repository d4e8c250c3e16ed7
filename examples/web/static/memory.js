// What this browser remembers: its token, the player's name and language, and its tables.

const MAX_TABLES = 200;

function storage() {
  try {
    localStorage.token ??= newToken();
    return localStorage;
  } catch {
    // Site data is blocked. The token, which holds the seat, can still outlast a reload.
    history.replaceState({ token: history.state?.token ?? newToken() }, "");
    return { ...history.state };
  }
}

export const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const memory = storage();

/** The paths of the tables that this browser has sat at, the latest first. */
export function tables() {
  const paths = [memory.lastTable, ...(memory.tables ?? "").split(" ")];
  return [...new Set(paths.filter(Boolean))].slice(0, MAX_TABLES);
}

export function rememberTable(path) {
  memory.tables = tables().join(" ");
  memory.lastTable = path;
}

export function forgetTable(path) {
  const others = tables().filter((other) => other !== path);
  Object.assign(memory, { tables: others.join(" "), lastTable: others[0] ?? "" });
}
