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

  addEventListener("keydown", onKey, true);
  addEventListener("keydown", asDigit, true);
  addEventListener("keyup", asDigit, true);
})();
