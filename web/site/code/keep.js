// Fetches a sprite or a sound once, and keeps it. The page and the service worker both use this.
// Builds share one cache, in which a file goes by its digest, so an update fetches only what changed.

// Other pages of the same site share the caches.
const ASSET_CACHE = `assets of ${new URL("./", location)}`;

/** A language's words and fonts are fetched only for a player who uses them. @param {string} path */
function isForEveryone(path) {
  return !path.startsWith("languages/") || path.startsWith("languages/fonts/menu/");
}

/** @param {string} path below `assets` */
function assetUrl(path) {
  return new URL(`assets/${path}?${encodeURIComponent(BUILD.assets[path])}`, location).href;
}

/**
 * Fails unless the file is this build's own, so an error page or another build's file is never kept.
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
async function keptAsset(path, signal) {
  // There is no cache without HTTPS, or where storage is turned off. The game then needs the network.
  const cache = await self.caches?.open(ASSET_CACHE).catch(() => undefined);
  const kept = await cache?.match(assetUrl(path));
  if (kept) return kept;
  const response = await fetch(assetUrl(path), { integrity: `sha256-${BUILD.assets[path]}`, cache: "no-store", signal });
  await cache?.put(assetUrl(path), response.clone()).catch(console.warn);
  return response;
}
