// Keys that Pyxel would mistake, or keep from the browser.
(() => {
  function onKey(event) {
    const altGr = event.ctrlKey && event.altKey;
    if (((event.ctrlKey || event.metaKey) && !altGr) || ["F5", "F11"].includes(event.key)) {
      // SDL would swallow the browser's own shortcuts, such as those that reload and zoom.
      event.stopPropagation();
    } else {
      window.pyxelContext?.resolveInput?.();
    }
  }

  // A French keyboard has & é " ' ( on the keys 1 to 5. The game is told of the digit, and what
  // the key writes still comes after it, as text.
  function asDigit(event) {
    const digit = /^Digit(\d)$/.exec(event.code)?.[1];
    if (!digit || event.key === digit || event.target instanceof HTMLInputElement) return;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    event.stopImmediatePropagation();
    const { code, repeat } = event;
    const keyCode = digit.charCodeAt(0);
    const twin = { key: digit, code, keyCode, which: keyCode, repeat, bubbles: true };
    event.target.dispatchEvent(new KeyboardEvent(event.type, twin));
  }

  // Safari says that the arrows are on the number pad, and while typing those keys are digits.
  function asArrow(event) {
    const { type, key, code, keyCode, location, repeat, target } = event;
    if (!code.startsWith("Arrow") || !location || target instanceof HTMLInputElement) return;
    event.stopImmediatePropagation();
    const twin = { key, code, keyCode, which: keyCode, repeat, bubbles: true };
    target.dispatchEvent(new KeyboardEvent(type, twin));
  }

  addEventListener("keydown", onKey, true);
  for (const type of ["keydown", "keyup"]) {
    for (const repair of [asDigit, asArrow]) addEventListener(type, repair, true);
  }
})();
