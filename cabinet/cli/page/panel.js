// The words and buttons beside the picture, as cabinet/shell/panel.py sends them.
(() => {
  // A second tap this soon and this near was aimed at the button that was there before.
  const [DOUBLE_TAP_MS, SAME_SPOT] = [250, 24];
  // The game's text takes the place of what is being typed only after this lull.
  const LULL_MS = 400;
  const [CARD, RED] = [/((?:10|[2-9JQKA])[♠♣♦♥])/, /[♦♥]/];
  // More letters than these make a paragraph, and take a whole row for a button.
  const [LONG_LINE, LONG_BUTTON] = [70, 17];
  const [panel, sheet, field] = ["panel", "sheet", "field"].map((id) => part(id));
  const input = field.querySelector("input");
  let shown = {};
  let lastTap = {};
  let pressedOnTheWayDown = false;
  let lull;

  function part(id) {
    return document.getElementById(id);
  }

  const make = (tag, className = "") => Object.assign(document.createElement(tag), { className });
  const send = (key, text = "") =>
    dispatchEvent(new CustomEvent("cabinet-press", { detail: [key, text] }));

  // Without this mark a phone draws suits and arrows as emoji.
  const plain = (words) => words.replace(/[♠♣♦♥◀▶]/g, "$&\ufe0e");

  function write(element, words) {
    if (element.textContent !== plain(words)) element.textContent = plain(words);
  }

  // A card that is named in a sentence looks like one.
  function writeSentence(element, words) {
    if (element.textContent === plain(words)) return;
    const sentence = make("span");
    words.split(CARD).forEach((piece, at) => {
      const span = sentence.appendChild(make("span", at % 2 ? "label" : ""));
      mark(span, { "data-red": RED.test(piece) });
      write(span, piece);
    });
    element.replaceChildren(sentence);
    element.classList.toggle("long", words.length > LONG_LINE);
  }

  const markTheFoot = () =>
    mark(sheet, { "data-more": sheet.scrollTop + sheet.clientHeight < sheet.scrollHeight - 4 });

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

  function createButton() {
    const button = make("button");
    button.append(make("span", "words"), make("span", "value"));
    return button;
  }

  function showButton(button, offer) {
    const { key, action = "", words, value = "", look, picked = false, about = "", lamp } = offer;
    mark(button, {
      "data-key": key,
      "data-action": action,
      "data-red": RED.test(words),
      "aria-label": offer.spoken,
      title: about,
      "aria-current": picked,
      class: look,
      style: lamp ? `--lamp:${lamp}` : "",
    });
    write(button.firstChild, words);
    write(button.lastChild, value);
  }

  function showOffer(cell, offer) {
    const [less, more] = (offer.steps ?? []).map((key, up) => ({
      key,
      words: up ? "▶" : "◀",
      look: "step",
      spoken: `${offer.words}: ${up ? "next" : "previous"}`,
    }));
    fill(cell, offer.steps ? [offer, less, more] : [offer], createButton, showButton);
    const long = offer.words.length + offer.value.length > LONG_BUTTON;
    mark(cell, { class: offer.steps || long ? "offer wide" : "offer" });
  }

  function showGroup(group, { title, columns, buttons }) {
    const kind = columns ? "grid" : "list";
    mark(group, { role: "group", "aria-label": title, class: kind, style: `--across:${columns}` });
    fill(group, buttons, () => make("div"), showOffer);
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
    write(part("notice"), shown.notice);
    writeSentence(part("message"), shown.message);
    mark(part("message"), { "data-urgent": shown.urgent });
    fill(part("lines"), shown.lines, () => make("p"), writeSentence);
    fill(part("groups"), shown.groups, () => make("div"), showGroup);
    fill(part("prompts"), shown.prompts, createButton, showButton);
    showField(turned);
    speak(shown.spoken);
    if (turned) sheet.scrollTop = 0;
    const seen = document.body.dataset.panel !== "unseen";
    if (seen) markTheFoot();
    if (turned && shown.field && (hadFocus || seen)) {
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
  sheet.addEventListener("scroll", markTheFoot);
  new ResizeObserver(markTheFoot).observe(sheet);
  panel.addEventListener("pointerdown", (event) => {
    const mayScroll = sheet.contains(event.target) && sheet.scrollHeight > sheet.clientHeight;
    pressedOnTheWayDown = shown.timed && !mayScroll && event.button === 0 && press(event);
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
