// Fits the picture to any window. Beside or below a wide one, a phone gets a few large buttons.
window.fitting = (() => {
  const [WIDTH, HEIGHT, TALLEST] = [640, 480, 760];
  // Whole-number scaling is crisper, and is used unless it would give up more than this share.
  const SPARE = 0.2;
  // On a screen this dense, as a phone's is, size matters and uneven pixels do not show.
  const DENSE = 2;
  const [LEAST_MARGIN, MOST_MARGIN] = [84, 150];
  const { body, documentElement: root } = document;
  const safeArea = document.getElementById("safe-area");
  const coarse = matchMedia("(pointer: coarse)");
  const kiosk = root.classList.contains("kiosk");
  // Pyxel's screen then has room for either picture, and the page shows only that part of it.
  const canTurn = coarse.matches || (innerHeight > innerWidth && (kiosk || innerWidth < WIDTH));
  let [picture, room, canvas] = [[WIDTH, HEIGHT], safeArea.getBoundingClientRect()];
  // What is spare may be a hair under nought.
  const half = (spare) => Math.max(0, Math.floor(spare / 2));

  function fit() {
    const ratio = devicePixelRatio;
    const [across, down] = picture;
    const most = Math.min(room.width / across, room.height / down) * ratio;
    const whole = Math.floor(most) >= most * (kiosk || canTurn || ratio >= DENSE ? 1 : 1 - SPARE);
    const scale = (whole ? Math.floor(most) : most) / ratio;
    const [width, height] = [across * scale, down * scale];
    const buttons = coarse.matches && !kiosk && across > down;
    const beside = buttons && room.width - width >= LEAST_MARGIN;
    const below = buttons && room.height - height >= LEAST_MARGIN;
    const margin = beside ? Math.min(room.width - width, MOST_MARGIN) : 0;
    const place = {
      width,
      height,
      margin,
      left: room.x + half((room.width - width - margin) * ratio) / ratio,
      top: room.y + half((room.height - height - (below ? LEAST_MARGIN : 0)) * ratio) / ratio,
      "canvas-width": WIDTH * scale,
      "canvas-height": (canTurn ? TALLEST : HEIGHT) * scale,
    };
    for (const name in place) body.style.setProperty(`--${name}`, `${place[name]}px`);
    body.style.setProperty("--rendering", whole || scale * ratio >= DENSE ? "pixelated" : "auto");
    body.dataset.panel = beside ? "beside" : below ? "below" : "unseen";
    body.toggleAttribute("data-framed", !kiosk && !canTurn);
    if (canvas) narrow(canvas, Math.round((across * canvas.height) / TALLEST));
  }

  // What lies beside an upright picture is not drawn, which a slowed phone needs to keep up.
  function narrow(canvas, width) {
    if (canvas.width !== width) canvas.width = width;
  }

  function measure() {
    const now = safeArea.getBoundingClientRect();
    // Some phones shrink the page for their keyboard, which is not a turn.
    if (document.activeElement instanceof HTMLInputElement && now.width === room.width) return;
    room = now;
    fit();
    dispatchEvent(new Event("cabinet-room"));
  }

  new ResizeObserver(measure).observe(safeArea);
  addEventListener("resize", measure);
  coarse.addEventListener("change", measure);
  return {
    canTurn,
    room: () => room,
    crop(...size) {
      [picture, canvas] = [size, canTurn && pyxelContext.canvas];
      fit();
    },
  };
})();
