// A stand-in for Pyxel's web runtime: it starts real Pyodide, with pyxel_stand_in.py as Pyxel.
const PYODIDE_URL = "https://cdn.invalid/pyodide/v314.0.4/full/pyodide.js";
const MODULE_PATH = "pyxel_stand_in.py";
const NAMES_PATH = "names.json";

window.pyxelContext = {};
const runtimeFolder = new URL(".", document.currentScript.src);

async function launchPyxel({ script: start }) {
  const canvas = Object.assign(document.createElement("canvas"), { id: "canvas" });
  document.getElementById("pyxel-screen").append(canvas);
  const script = Object.assign(document.createElement("script"), { src: PYODIDE_URL });
  await new Promise((onload) => document.head.append(Object.assign(script, { onload })));
  const snapshot = await (await fetch("../pyodide.snapshot")).arrayBuffer();
  const pyodide = (pyxelContext.pyodide = await loadPyodide({ _loadSnapshot: snapshot }));
  for (const [path, name] of [[MODULE_PATH, "pyxel.py"], [NAMES_PATH, NAMES_PATH]]) {
    pyodide.FS.writeFile(name, await (await fetch(new URL(path, runtimeFolder))).text());
  }
  pyodide.unpackArchive(await (await fetch("../bytecode.zip")).arrayBuffer(), "zip", { extractDir: "/" });
  // The loop here is the page's own, which does not rest.
  pyodide._module._emscripten_set_main_loop_timing = () => {};
  const pyxel = pyodide.pyimport("pyxel");
  await new Promise((resolve) => {
    pyxelContext.resolveInput = resolve;
    document.body.addEventListener("click", resolve);
  });
  pyxelContext.resolveInput = null;
  pyodide.runPython(start);

  for (const type of ["keydown", "keyup"]) {
    addEventListener(type, (event) => pyxel._on_key(event.code, type === "keydown"));
  }
  for (const type of ["pointerdown", "pointermove", "pointerup"]) {
    canvas.addEventListener(type, ({ offsetX, offsetY, buttons }) => {
      pyxel._on_pointer(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight, buttons > 0);
    });
  }
  const func = () => pyxel._frame(navigator.getGamepads().some((pad) => pad?.buttons[0].pressed));
  pyodide._module.MainLoop.func = func;
  (function frame() {
    func();
    requestAnimationFrame(frame);
  })();
}
