// Gamepads for a browser that has none.
(() => {
  const sockets = [null, null, null, null];
  const tell = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
  const button = (pressed) => ({ pressed, touched: pressed, value: Number(pressed) });

  navigator.getGamepads = () => sockets;
  window.mockPads = {
    plugIn(index) {
      sockets[index] = {
        id: `Mock pad ${index}`,
        index,
        connected: true,
        mapping: "standard",
        timestamp: performance.now(),
        axes: [0, 0, 0, 0],
        buttons: Array(17).fill(button(false)),
      };
      tell("gamepadconnected", sockets[index]);
    },
    unplug(index) {
      const gone = { ...sockets[index], connected: false };
      sockets[index] = null;
      tell("gamepaddisconnected", gone);
    },
    hold(index, number, down) {
      sockets[index].buttons[number] = button(down);
      sockets[index].timestamp = performance.now();
    },
  };
})();
