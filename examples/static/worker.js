// The engine under Pyodide, in a Worker. A message is a request, and its answer comes back.

const engine = start();

async function start() {
  const { loadPyodide } = await import("./pyodide/pyodide.js");
  const pyodide = await loadPyodide();
  for (const wheel of ["attrs.whl", "baraja_solitaire.whl"]) {
    pyodide.unpackArchive(await (await fetch(wheel)).arrayBuffer(), "wheel");
  }
  return pyodide.pyimport("baraja_solitaire.engine").Engine.callKwargs({ timeout: 60, max_positions: 50_000 });
}

engine.catch(reportError); // The page hears of it as the Worker's error.
onmessage = async ({ data }) => postMessage((await engine).handle(data));
