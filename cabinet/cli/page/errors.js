// Pyxel would cover the game with any error, and some apps add scripts of their own that fail.
// This comes before the engine, so that only the engine's own errors reach it.
const ENGINE_FILE =
  /\/(pyodide[^/]*|pyxel[^/]*|python_stdlib|[^/]*_to_start[^/]*)\.(m?js|wasm|whl|zip|png)/;
for (const type of ["error", "unhandledrejection"]) {
  const sort = (event) => {
    const { target, filename, reason } = event;
    const source = `${target.src ?? ""} ${filename ?? ""} ${reason?.stack ?? ""}`;
    if (ENGINE_FILE.test(source)) dispatchEvent(new Event("cabinet-failed"));
    else event.stopImmediatePropagation();
  };
  addEventListener(type, sort, true);
}
