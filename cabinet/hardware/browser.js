// The half of browser.py that must wait on the browser's events. It evaluates to an object.
((mostBytes, tell) => {
  // These listen on the way down, ahead of Pyxel.
  const listen = (type, listener) => addEventListener(type, listener, true);
  const engine = pyxelContext.pyodide._module;
  const waitingForRelease = [];
  let [pointerDown, inPress, unsaved, catchingBack] = [false, false, false, true];
  let [finger, usualTiming, spareCanvas] = [matchMedia("(pointer: coarse)").matches];

  async function open(file) {
    // A folder, or a file that has gone, cannot be read.
    const data = await file.slice(0, mostBytes + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
    tell("file", { name: file.name, data: new Uint8Array(data) });
  }

  // Safari copies, pastes and shares only inside a press's own handler, and a tap counts only as
  // it ends. So each of these events has a frame of its own, once SDL has heard it.
  for (const type of ["touchend", "mouseup", "keydown", "click"]) {
    addEventListener(type, ({ isTrusted, repeat, target }) => {
      if (!isTrusted || repeat || inPress || (type === "click" && !target.closest?.("#panel"))) return;
      inPress = true;
      try {
        for (const action of waitingForRelease.splice(0)) action();
        if (engine.MainLoop?.func) engine.MainLoop.runIter(engine.MainLoop.func);
      } finally {
        inPress = false;
      }
    });
  }

  function afterPress(action) {
    if (pointerDown && !inPress) waitingForRelease.push(action);
    else if (inPress || (navigator.userActivation?.isActive ?? true)) action();
    else return false;
    return true;
  }

  // Says how it really ended, which may be that this browser has no such thing.
  function attempt(action, then) {
    const run = () => (async () => action())().then((value) => then(true, value), (error) => then(false, error));
    if (!afterPress(run)) run();
  }

  function setFrameTime(milliseconds) {
    const loop = engine.MainLoop;
    if (!loop) return;
    usualTiming ??= [loop.timingMode, loop.timingValue];
    engine._emscripten_set_main_loop_timing(...(milliseconds ? [0, milliseconds] : usualTiming));
  }

  function wake() {
    if (!usualTiming || engine.MainLoop.timingValue === usualTiming[1]) return;
    // Starting the loop again drops the long wait that it is in.
    engine.MainLoop.pause();
    engine.MainLoop.resume();
  }

  // A phone takes WebGL from a page in the background, and Pyxel cannot make its textures again.
  function showWithoutWebgl(pixels, width, colours) {
    spareCanvas ??= document.getElementById("pyxel-screen").appendChild(document.createElement("canvas"));
    const image = new ImageData(width, pixels.length / width);
    const swapped = colours.map((rgb) => 0xff000000 | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16));
    const out = new Uint32Array(image.data.buffer);
    for (let at = 0; at < out.length; at++) out[at] = swapped[pixels[at]];
    Object.assign(spareCanvas, { id: "spare", width, height: image.height });
    spareCanvas.getContext("2d").putImageData(image, 0, 0);
  }

  function fillScreen(fill) {
    const root = document.documentElement;
    // A kiosk's page fills the screen by itself.
    if (fill === Boolean(document.fullscreenElement) || root.classList.contains("kiosk")) return;
    // After a refusal, as an iPhone's, the option goes back to what is so.
    const refused = () => tell("full screen", !fill);
    const ask = () => (root.requestFullscreen?.() ?? Promise.reject()).catch(refused);
    if (!fill) document.exitFullscreen().catch(refused);
    else if (!afterPress(ask)) refused();
  }

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files.length) open(picker.files[0]).then(() => (picker.value = ""));
  });
  document.body.append(picker);

  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    listen(type, ({ pointerType, buttons }) => {
      pointerDown = buttons > 0;
      if (finger !== (pointerType === "touch")) tell("finger", (finger = !finger));
    });
  }
  for (const type of ["pointerdown", "keydown", "wheel"]) listen(type, wake);
  listen("beforeunload", (event) => unsaved && event.preventDefault());
  for (const type of ["blur", "beforeunload", "pagehide"]) addEventListener(type, () => tell("left", true));
  listen("visibilitychange", () => document.hidden && tell("left", true));
  listen("webglcontextlost", () => tell("context lost", true));

  function tellRoom() {
    tell("width", fitting.room().width);
    tell("height", fitting.room().height);
  }
  listen("cabinet-room", tellRoom);
  tellRoom();
  tell("finger", finger);
  tell("context lost", false);

  // One entry in the history stands between the Back button and the page before this one.
  if (fitting.canTurn && !history.state?.cabinet) history.pushState({ cabinet: true }, "");
  listen("popstate", ({ state }) => {
    if (state?.cabinet || !fitting.canTurn) return;
    if (!catchingBack) return history.back();
    history.forward();
    tell("back", true);
  });
  listen("paste", ({ target, clipboardData }) => {
    if (!(target instanceof HTMLInputElement)) tell("pasted", clipboardData.getData("text"));
  });
  listen("keydown", (event) => {
    // Pyxel's own Alt+Enter would fill the screen with the bare canvas.
    if (!event.altKey || event.key !== "Enter") return;
    event.stopImmediatePropagation();
    if (!event.repeat) fillScreen(!document.fullscreenElement);
  });
  listen("fullscreenchange", () => tell("full screen", Boolean(document.fullscreenElement)));
  listen("dragover", (event) => event.preventDefault());
  listen("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer.files.length) open(event.dataTransfer.files[0]);
  });

  const pads = () => [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad?.connected);

  return {
    setFrameTime,
    showWithoutWebgl,
    catchBack: (catching) => (catchingBack = catching),
    pickFile: () => afterPress(() => picker.click()),

    warnOnLeaving: (warn) => (unsaved = warn),
    storedKeys: (beginning) => Object.keys(localStorage).filter((key) => key.startsWith(beginning)),
    storedCharacters: () =>
      Object.entries(localStorage).reduce((sum, [key, item]) => sum + key.length + item.length, 0),

    askToPaste: () =>
      attempt(() => navigator.clipboard.readText(), (done, text) => tell("pasted", done ? text : "")),
    copy: (text, then) => attempt(() => navigator.clipboard.writeText(text), (done) => then(done)),
    // Closing the sheet is no failure.
    share: (text, then) =>
      attempt(() => navigator.share({ text }), (done, error) => then(done || error.name === "AbortError")),

    // In the order of window.py's Keeping. Only an iPhone or iPad has navigator.standalone.
    keeping() {
      const installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
      const inAnotherApp = /FBAN|FBAV|Instagram/.test(navigator.userAgent);
      const { persisted, offer } = installing;
      return [persisted || navigator.standalone, installed, offer, "standalone" in navigator, inAnotherApp].map(Boolean);
    },
    install: () => attempt(() => installing.offer.prompt(), () => (installing.offer = null)),

    download(name, data) {
      const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
      attempt(() => Object.assign(document.createElement("a"), { href, download: name }).click(), () => {});
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    fillScreen,

    showPanel: (json) => dispatchEvent(new CustomEvent("cabinet-panel", { detail: json })),
    onPanelPress: (hear) => listen("cabinet-press", ({ detail }) => hear(...detail)),

    hasGraphicsCard() {
      const canvas = document.createElement("canvas");
      const context = canvas.getContext("webgl", { failIfMajorPerformanceCaveat: true });
      const about = context?.getExtension("WEBGL_debug_renderer_info");
      const renderer = about ? context.getParameter(about.UNMASKED_RENDERER_WEBGL) : "";
      return Boolean(context) && !/swiftshader|llvmpipe/i.test(renderer);
    },

    countPads: () => pads().length,
    hasPad: (index) => pads().some((pad) => pad.index === index),
    busyPad: (reach) =>
      pads().find(
        ({ buttons, axes }) =>
          buttons.some((button) => button.pressed) ||
          axes.slice(0, 2).some((axis) => Math.abs(axis) > reach),
      )?.index,
  };
})
