// With ?kiosk, any touch or key fills the screen, and the page shows nothing but the picture.
(() => {
  if (!/[?&]kiosk(?:[=&]|$)/i.test(location.search)) return;
  const root = document.documentElement;
  const refused = () => {};

  function fill() {
    if (document.fullscreenElement) return;
    // Where it can, Esc goes on pausing the game, and must be held down to leave.
    const keepEscape = () => navigator.keyboard?.lock?.(["Escape"]);
    root.requestFullscreen?.().then(keepEscape).catch(refused);
  }

  root.classList.add("kiosk");
  for (const type of ["pointerup", "keydown"]) addEventListener(type, fill, true);
  // Pyxel's own keys, such as Alt+1 for a screenshot, need Alt.
  const withoutAlt = (event) => event.altKey && event.stopImmediatePropagation();
  addEventListener("keydown", withoutAlt, true);
  addEventListener("contextmenu", (event) => event.preventDefault());
  // Nobody is there to press the cover after a restart. The sound then waits for a press.
  addEventListener("cabinet-ready", () => pyxelContext.resolveInput());
})();
