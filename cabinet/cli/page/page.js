// The cover that shows while Pyxel loads, and the care of the engine after that.
(() => {
  const ENGINE_FILES = 7;
  let arrived = 0;
  const isIn = (stage) => document.body.className === stage;

  function enter(stage, words = "") {
    document.body.className = stage;
    document.getElementById("prompt").textContent = words;
  }

  function fail() {
    if (isIn("playing")) return;
    document.getElementById("pyxel-error-overlay")?.remove();
    const advice =
      location.protocol === "file:"
        ? "Open this page from a web server, not from a file."
        : "Check your connection, then reload the page.";
    enter("failed", `The cabinet could not be loaded. ${advice}`);
  }

  function showProgress(share) {
    document.getElementById("bar").style.setProperty("--loaded", share);
  }

  function noteFiles(list) {
    arrived += list.getEntries().filter(({ name }) => ENGINE_FILE.test(name)).length;
    if (isIn("loading")) showProgress(0.75 * Math.min(1, arrived / ENGINE_FILES));
  }

  // A browser plays no sound before the first press, so Pyxel waits for one.
  function awaitPress() {
    if (isIn("failed") || isIn("playing")) return;
    if (document.getElementById("pyxel-error-overlay")) return fail();
    const waiting = Boolean(pyxelContext.resolveInput);
    if (waiting && isIn("loading")) {
      const touch = matchMedia("(pointer: coarse)").matches;
      enter("ready", touch ? "Tap to play" : "Click or press any button");
      dispatchEvent(new Event("cabinet-ready"));
    } else if (!waiting && isIn("ready")) {
      enter("starting", "Starting…");
      showProgress(1);
    }
    const pads = [...(navigator.getGamepads?.() ?? [])];
    if (pads.some((pad) => pad?.buttons.some((button) => button.pressed))) {
      pyxelContext.resolveInput?.();
    }
    requestAnimationFrame(awaitPress);
  }

  // The frames stop in a hidden tab, but the tune would go on.
  function hushIfHidden() {
    const audio = pyxelContext.pyodide?._module?.SDL2?.audioContext;
    (document.hidden ? audio?.suspend() : audio?.resume())?.catch(() => {});
  }

  if (!window.launchPyxel) return fail();
  for (const icon of document.querySelectorAll("link[rel=icon]:not([href^='data:'])")) icon.remove();
  // Pyxel's Alt+R would start again in a canvas that is already fitted.
  window.resetPyxel = () => location.reload();

  window.launching?.catch(fail);
  addEventListener("cabinet-failed", fail);
  new PerformanceObserver(noteFiles).observe({ type: "resource", buffered: true });
  document.addEventListener("visibilitychange", hushIfHidden);
  // WebKit starts its sound, or starts it again, only inside a press.
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, hushIfHidden, true);
  // SDL takes a press from the browser, which then would not give a framed page the keyboard.
  addEventListener("pointerdown", () => focus(), true);
  addEventListener("cabinet-started", () => enter("playing"));
  enter("loading", "Loading…");
  awaitPress();
})();
