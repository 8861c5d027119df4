// Written by cabinet web: the service worker, which opens the cabinet with no network.
//
// The site is asked first, so a new version is what the next visit gets, and never interrupts a
// game. Each build has a cache. The page goes in last, and only then do older builds go.
const PAGE = registration.scope;
const PREFIX = `poker-cabinet ${PAGE} `;
const ICON = new URL("poker-cabinet-192.png", PAGE).href;
// How long a network that neither answers nor fails is given.
const PATIENCE_MS = 3000;
let stalledAt = -Infinity;

const isOurs = (address) => new URL(address).origin === location.origin;
const kept = (address) => caches.match(address, { ignoreVary: true });

async function keep({ build, files }) {
  const name = PREFIX + build;
  if (await caches.match(PAGE, { cacheName: name })) return;
  const page = await fetch(PAGE, { cache: "no-cache" });
  // A tab that has been open since an older build is not the one to say what this one needs.
  if (!page.ok || !(await page.clone().text()).includes(build)) return;
  const cache = await caches.open(name);
  await Promise.all(
    [...new Set(files)].map(async (address) => {
      const response = isOurs(address)
        ? await fetch(address, { cache: "no-cache" })
        : ((await kept(address)) ?? (await fetch(address)));
      // The engine also asks for files that are not there, and does without them.
      if (response.ok) await cache.put(address, response);
      else if (response.status !== 404) throw new Error(`${address}: ${response.status}`);
    }),
  );
  // A browser will not open a page from a response that was redirected.
  await cache.put(PAGE, new Response(page.body, page));
  for (const old of await caches.keys()) {
    if (old.startsWith(PREFIX) && old !== name) await caches.delete(old);
  }
}

async function answer(request, address) {
  const copy = await kept(address);
  if (!copy) {
    // The engine waits for one of two pictures, by the kind of pointer, and neither is shown.
    const standIn = request.destination === "image" && (await kept(ICON));
    return standIn ? fetch(request).catch(() => standIn) : fetch(request);
  }
  // An address on the CDN has its version in it. And one stall is enough for one visit.
  if (!isOurs(address) || Date.now() - stalledAt < 10 * PATIENCE_MS) return copy;
  const stall = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "stalled"));
  const response = await Promise.race([fetch(request).catch(() => null), stall]);
  if (response === "stalled") stalledAt = Date.now();
  return response?.status < 500 ? response : copy;
}

addEventListener("install", () => skipWaiting());
addEventListener("message", (event) => event.waitUntil(keep(event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode !== "navigate") return event.respondWith(answer(request, request.url));
  const path = request.url.replace(/[?#].*/s, "");
  if (path === PAGE || path === `${PAGE}index.html`) event.respondWith(answer(request, PAGE));
});
