// The cover that shows while Pyxel loads, and the fitting of its canvas to any window.
(() => {
  const [WIDTH, HEIGHT] = [640, 480];
  // Whole-number scaling is crisper, and is used unless it would give up more than this share.
  const SPARE = 0.2;
  // On a screen this dense, as a phone's is, size matters and uneven pixels do not show.
  const DENSE = 2;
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

  function fit() {
    const ratio = devicePixelRatio;
    const { clientWidth, clientHeight } = document.body;
    const most = Math.min(clientWidth / WIDTH, clientHeight / HEIGHT) * ratio;
    const whole = ratio < DENSE && Math.floor(most) >= most * (1 - SPARE);
    const scale = whole ? Math.floor(most) : most;
    const place = {
      width: WIDTH * scale,
      height: HEIGHT * scale,
      left: Math.floor((clientWidth * ratio - WIDTH * scale) / 2),
      top: Math.floor((clientHeight * ratio - HEIGHT * scale) / 2),
    };
    const { style } = document.body;
    for (const name in place) style.setProperty(`--${name}`, `${place[name] / ratio}px`);
    style.setProperty("--rendering", whole ? "pixelated" : "auto");
  }

  // A browser plays no sound before the first press, so Pyxel waits for one.
  function awaitPress() {
    if (isIn("failed") || isIn("playing")) return;
    if (document.getElementById("pyxel-error-overlay")) return fail();
    const waiting = Boolean(pyxelContext.resolveInput);
    if (waiting && isIn("loading")) {
      const touch = matchMedia("(pointer: coarse)").matches;
      enter("ready", touch ? "Tap to play" : "Click or press any button");
    } else if (!waiting && isIn("ready")) {
      enter("starting", "Starting…");
    }
    const pads = [...(navigator.getGamepads?.() ?? [])];
    if (pads.some((pad) => pad?.buttons.some((button) => button.pressed))) {
      pyxelContext.resolveInput?.();
    }
    requestAnimationFrame(awaitPress);
  }

  function onKey(event) {
    // SDL would swallow the browser's own shortcuts, such as those that reload and zoom.
    const altGr = event.ctrlKey && event.altKey;
    if (((event.ctrlKey || event.metaKey) && !altGr) || ["F5", "F11"].includes(event.key)) {
      event.stopPropagation();
    } else {
      pyxelContext.resolveInput?.();
    }
  }

  if (!window.launchPyxel) return fail();
  for (const icon of document.querySelectorAll("link[rel=icon]:not([href^='data:'])")) icon.remove();
  // Pyxel's Alt+R would start again in a canvas that is already fitted.
  window.resetPyxel = () => location.reload();

  addEventListener("error", fail, true);
  addEventListener("keydown", onKey, true);
  // SDL takes a press from the browser, which then would not give a framed page the keyboard.
  addEventListener("pointerdown", () => focus(), true);
  addEventListener("cabinet-started", () => enter("playing"));
  new ResizeObserver(fit).observe(document.body);
  addEventListener("resize", fit);
  enter("loading", "Loading…");
  awaitPress();
})();
