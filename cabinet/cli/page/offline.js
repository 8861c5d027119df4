// Asks the browser to keep the cabinet for when there is no network, and the player's data for good.
window.installing = { persisted: false, offer: null };
(() => {
  // Pyxel shows any failure that is not caught, and the game plays without either.
  const refused = (error) => console.warn(error);

  async function keep() {
    await navigator.serviceWorker.register("poker-cabinet-worker.js");
    const { active } = await navigator.serviceWorker.ready;
    const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
    const linked = [...document.querySelectorAll("link[href^=poker-cabinet]")];
    active.postMessage({
      build: document.querySelector("meta[name=cabinet-build]").content,
      files: [...loaded, ...linked.map((link) => link.href)],
    });
  }

  // By then the engine has loaded every file that it needs.
  addEventListener("cabinet-ready", () => navigator.serviceWorker && keep().catch(refused));
  addEventListener("cabinet-started", () =>
    navigator.storage?.persist?.().then((kept) => (installing.persisted = kept), refused),
  );
  addEventListener("beforeinstallprompt", (event) => (installing.offer = event));
})();
