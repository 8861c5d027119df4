// A screen reader's words and buttons, as cabinet/shell/panel.py sends them. A phone also shows
// the field for typing, and the status line's buttons if there is a margin for them.
(() => {
  // A second tap this soon and this near was aimed at the button that was there before.
  const [DOUBLE_TAP_MS, SAME_SPOT] = [250, 24];
  // The game's text takes the place of what is being typed only after this lull.
  const LULL_MS = 400;
  const part = (id) => document.getElementById(id);
  const [panel, field] = ["panel", "field"].map(part);
  const input = field.querySelector("input");
  let shown = {};
  let lastTap = {};
  let pressedOnTheWayDown = false;
  let lull;

  const make = (tag) => document.createElement(tag);
  const send = (key, text = "") =>
    dispatchEvent(new CustomEvent("cabinet-press", { detail: [key, text] }));

  function write(element, words) {
    // Without this mark a phone draws suits and arrows as emoji.
    const plain = words.replace(/[♠♣♦♥◀▶]/g, "$&\ufe0e");
    if (element.textContent !== plain) element.textContent = plain;
  }

  function mark(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
    }
  }

  // Elements are used again, so that a screen reader keeps its place.
  function fill(parent, items, create, update) {
    while (parent.children.length > items.length) parent.lastChild.remove();
    items.forEach((item, at) => update(parent.children[at] ?? parent.appendChild(create()), item));
  }

  function showButton(button, { key, action = "", words, spoken, picked = false, about = "" }) {
    mark(button, {
      "data-key": key,
      "data-action": action,
      "aria-label": spoken,
      "aria-current": picked,
      title: about,
    });
    write(button, words);
  }

  function showGroup(group, { title, buttons }) {
    const withSteps = (offer) => [
      offer,
      ...(offer.steps ?? []).map((key, up) => ({
        key,
        words: "",
        spoken: `${offer.words}: ${up ? "next" : "previous"}`,
      })),
    ];
    mark(group, { role: "group", "aria-label": title });
    fill(group, buttons.flatMap(withSteps), () => make("button"), showButton);
  }

  // A screen reader says what is added, so a line that has not changed stays where it is.
  function speak(lines) {
    const [region, wanted] = [part("spoken"), new Set(lines.filter(Boolean))];
    for (const line of [...region.children]) if (!wanted.has(line.textContent)) line.remove();
    let next = region.firstChild;
    const there = new Set([...region.children].map((line) => line.textContent));
    for (const textContent of wanted) {
      if (there.has(textContent)) next = next?.nextSibling ?? null;
      else region.insertBefore(Object.assign(make("p"), { textContent }), next);
    }
  }

  function showTextAfter(delay) {
    clearTimeout(lull);
    lull = setTimeout(() => {
      if (shown.field && input.value !== shown.field.text) input.value = shown.field.text;
    }, delay);
  }

  function showField(opening) {
    field.hidden = !shown.field;
    if (!shown.field) return;
    write(field.firstChild, shown.field.title);
    mark(input, { maxlength: shown.field.longest, inputmode: shown.field.digits ? "numeric" : "text" });
    if (opening) input.value = shown.field.text;
    else showTextAfter(document.activeElement === input ? LULL_MS : 0);
  }

  function show(next) {
    const turned = next.page !== shown.page;
    const hadFocus = panel.contains(document.activeElement) && document.activeElement !== input;
    shown = next;
    fill(part("groups"), shown.groups, () => make("div"), showGroup);
    fill(part("prompts"), shown.prompts, () => make("button"), showButton);
    showField(turned);
    speak(shown.spoken);
    if (turned && shown.field && (hadFocus || fitting.canTurn)) {
      input.focus();
      input.select();
    } else if (hadFocus && (turned || !panel.contains(document.activeElement))) {
      (panel.querySelector("[aria-current=true]") ?? panel.querySelector("button"))?.focus();
    }
  }

  function press({ target, timeStamp, clientX: x, clientY: y, detail, type }) {
    const key = target.closest("button")?.dataset.key;
    if (!key) return false;
    const near = Math.max(Math.abs(x - lastTap.x), Math.abs(y - lastTap.y)) <= SAME_SPOT;
    const doubled = near && timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS && key !== lastTap.key;
    // A click with no detail is from a key, and has no place. The game judges timed presses itself.
    if (!(doubled && detail && type === "click")) send(key);
    lastTap = { key, timeStamp, x, y };
    return true;
  }

  addEventListener("cabinet-panel", ({ detail }) => show(JSON.parse(detail)));
  panel.addEventListener("pointerdown", (event) => {
    pressedOnTheWayDown = shown.timed && event.button === 0 && press(event);
  });
  panel.addEventListener("click", (event) => {
    if (!(pressedOnTheWayDown && event.detail)) press(event);
    pressedOnTheWayDown = false;
  });
  // A button that took the focus from a click would keep Enter and Space from the game.
  panel.addEventListener("mousedown", (event) => {
    if (event.target.closest("button")) event.preventDefault();
  });
  // SDL listens for this on the whole page, and would take it for the end of a press of its own.
  panel.addEventListener("mouseup", (event) => event.stopPropagation());
  input.addEventListener("input", () => {
    send(shown.field.write, input.value);
    showTextAfter(LULL_MS);
  });

  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(
      type,
      (event) => {
        const { target, key, isComposing } = event;
        if (!(target instanceof Node && panel.contains(target))) return;
        const ours = target === input ? key !== "Escape" : ["Enter", " ", "Tab"].includes(key);
        // SDL must hear a key come up, if it went down before the focus came here.
        if (ours && type !== "keyup") event.stopImmediatePropagation();
        const enters = target === input && type === "keydown" && key === "Enter" && !isComposing;
        if (enters && !event.repeat && shown.field) send(shown.field.enter);
      },
      true,
    );
  }
})();
