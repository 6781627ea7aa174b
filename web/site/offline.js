// The service worker: keeps one whole build, and serves it before the network.
// A new build is fetched in the background, and takes over once every tab of the old has closed.

const BUILD = $build;
/** The digest of each file that is not an asset. */
const FILES = $files;
importScripts("$code/keep.js");

// Other pages of the same site share the caches.
const FAMILY = `$${registration.scope} `;
const CACHE = FAMILY + BUILD.digest;

async function keepBuild() {
  const cache = await caches.open(CACHE);
  for (const [file, digest] of Object.entries(FILES)) {
    // The code's folder is named after its content, so a copy that an older build kept is as good.
    const kept = file.startsWith("$code/") && (await caches.match(file));
    await cache.put(file, kept || (await fetch(file, { integrity: `sha256-$${digest}`, cache: "no-cache" })));
  }
  const assets = await caches.open(ASSET_CACHE);
  for (const path of Object.keys(BUILD.assets)) {
    // A language that an older build kept is in use.
    if (isForEveryone(path) || (await assets.match(assetUrl(path), { ignoreSearch: true }))) await keptAsset(path);
  }
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  const [assets, wanted] = [await caches.open(ASSET_CACHE), new Set(Object.keys(BUILD.assets).map(assetUrl))];
  await Promise.all((await assets.keys()).filter(({ url }) => !wanted.has(url)).map((old) => assets.delete(old)));
  await clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.mode === "navigate" && new URL(request.url).pathname.endsWith("/") ? "index.html" : request;
  return (await caches.match(file, { cacheName: CACHE, ignoreSearch: request.mode === "navigate" })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
