// The half of browser.py that must wait on the browser's events. It evaluates to an object.
((mostBytes) => {
  const opened = [];
  const pasted = [];
  const fullScreenChanges = [];
  let fingerDown = false;
  let unsaved = false;
  let fingerInUse = matchMedia("(pointer: coarse)").matches;

  async function open(file) {
    // A folder, or a file that has gone, cannot be read.
    const data = await file.slice(0, mostBytes + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
    opened.push({ name: file.name, data: new Uint8Array(data) });
  }

  // The picker and the full screen need a recent press, and a tap counts only when it ends.
  function afterPress(action) {
    if (fingerDown) addEventListener("touchend", action, { once: true, capture: true });
    else if (navigator.userActivation?.isActive ?? true) action();
    else return false;
    return true;
  }

  function fillScreen(fill) {
    const root = document.documentElement;
    // A kiosk's page fills the screen by itself.
    if (fill === Boolean(document.fullscreenElement) || root.classList.contains("kiosk")) return;
    // After a refusal, as an iPhone's, the option goes back to what is so.
    const refused = () => fullScreenChanges.push(!fill);
    const ask = () => (root.requestFullscreen?.() ?? Promise.reject()).catch(refused);
    if (!fill) document.exitFullscreen().catch(refused);
    else if (!afterPress(ask)) refused();
  }

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files.length) open(picker.files[0]).then(() => (picker.value = ""));
  });
  document.body.append(picker);

  // These listen on the way down, ahead of Pyxel.
  const listen = (type, listener) => addEventListener(type, listener, true);
  for (const type of ["touchstart", "touchend", "touchcancel"]) {
    listen(type, (event) => (fingerDown = event.touches.length > 0));
  }
  for (const type of ["pointerdown", "pointermove"]) {
    listen(type, (event) => (fingerInUse = event.pointerType === "touch"));
  }
  listen("beforeunload", (event) => unsaved && event.preventDefault());
  listen("paste", ({ target, clipboardData }) => {
    if (!(target instanceof HTMLInputElement)) pasted.push(clipboardData.getData("text"));
  });
  listen("keydown", (event) => {
    // Pyxel's own Alt+Enter would fill the screen with the bare canvas.
    if (!event.altKey || event.key !== "Enter") return;
    event.stopImmediatePropagation();
    if (!event.repeat) fillScreen(!document.fullscreenElement);
  });
  listen("fullscreenchange", () => fullScreenChanges.push(Boolean(document.fullscreenElement)));
  listen("dragover", (event) => event.preventDefault());
  listen("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer.files.length) open(event.dataTransfer.files[0]);
  });

  const pads = () => [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad?.connected);

  return {
    opened,
    fingerInUse: () => fingerInUse,
    pickFile: () => afterPress(() => picker.click()),

    warnOnLeaving: (warn) => (unsaved = warn),
    storedKeys: (beginning) => Object.keys(localStorage).filter((key) => key.startsWith(beginning)),
    storedCharacters: () =>
      Object.entries(localStorage).reduce((sum, [key, item]) => sum + key.length + item.length, 0),

    pasted,
    askToPaste() {
      const read = () => (navigator.clipboard?.readText?.() ?? Promise.reject())
        .then((text) => pasted.push(text), () => pasted.push(""));
      if (!afterPress(read)) read();
    },
    // A refusal comes too late to report, but the text is on the screen too.
    copy: (text) =>
      Boolean(navigator.clipboard) &&
      afterPress(() => navigator.clipboard.writeText(text).catch(() => {})),
    share: (text) => afterPress(() => navigator.share({ text }).catch(() => {})),

    download(name, data) {
      const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    fullScreenChanges,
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

    hasPad: (index) => pads().some((pad) => pad.index === index),
    busyPad: (reach) =>
      pads().find(
        ({ buttons, axes }) =>
          buttons.some((button) => button.pressed) ||
          axes.slice(0, 2).some((axis) => Math.abs(axis) > reach),
      )?.index,
  };
})
