// Fits the picture to any window, and gives the panel what room is left on a phone.
(() => {
  const [WIDTH, HEIGHT] = [640, 480];
  // Whole-number scaling is crisper, and is used unless it would give up more than this share.
  const SPARE = 0.2;
  // On a screen this dense, as a phone's is, size matters and uneven pixels do not show.
  const DENSE = 2;
  // Five buttons across, and words with two rows of buttons down.
  const [PANEL_WIDTH, PANEL_HEIGHT] = [252, 220];
  const { body, documentElement: root } = document;
  const coarse = matchMedia("(pointer: coarse)");
  // What is spare may be a hair under nought.
  const half = (spare) => Math.max(0, Math.floor(spare / 2));

  function placeOfPanel(width, height) {
    if (root.classList.contains("kiosk") || !(coarse.matches || width < WIDTH)) return "unseen";
    if (height > width) return "below";
    const spare = width - (height * WIDTH) / HEIGHT;
    return spare >= PANEL_WIDTH || (height < HEIGHT && width > 2 * PANEL_WIDTH) ? "beside" : "unseen";
  }

  function fit() {
    const ratio = devicePixelRatio;
    const { width, height } = body.getBoundingClientRect();
    const panel = placeOfPanel(width, height);
    const across = width - (panel === "beside" ? PANEL_WIDTH : 0);
    const down = height - (panel === "below" ? PANEL_HEIGHT : 0);
    const most = Math.min(across / WIDTH, down / HEIGHT) * ratio;
    const fills = root.classList.contains("kiosk") || panel !== "unseen";
    const whole = Math.floor(most) >= most * (fills || ratio >= DENSE ? 1 : 1 - SPARE);
    const scale = whole ? Math.floor(most) : most;
    const place = {
      width: WIDTH * scale,
      height: HEIGHT * scale,
      left: panel === "beside" ? 0 : half(width * ratio - WIDTH * scale),
      top: panel === "below" ? 0 : half(height * ratio - HEIGHT * scale),
    };
    for (const name in place) body.style.setProperty(`--${name}`, `${place[name] / ratio}px`);
    body.style.setProperty("--rendering", whole ? "pixelated" : "auto");
    body.dataset.panel = panel;
  }

  new ResizeObserver(fit).observe(body);
  addEventListener("resize", fit);
  coarse.addEventListener("change", fit);
})();
