// Loads the game behind a curtain, and starts it.

import instantiate, { Game } from "./game.js";
import { Assets } from "./assets.js";
import { catchBack } from "./back.js";
import { describeDevice } from "./device.js";
import { Files } from "./files.js";
import { Speaker } from "./speaker.js";
import { language, translated } from "./words.js";

/** How long the curtain waits for the first screen's pictures. The game is played without them after that. */
const CURTAIN_MILLIS = 4000;
/** By then the game has dealt with a tap or a key. */
const GESTURE_MILLIS = 100;

const canvas = document.getElementById("canvas");
const curtain = document.getElementById("curtain");
const [bar, status, retry, playHere] = ["progress", "p", "#retry", "#play-here"].map((tag) => curtain.querySelector(tag));

document.documentElement.lang = language;
[bar.ariaLabel, retry.textContent, playHere.textContent] = [translated("Loading"), translated("Try again"), translated("Play here")];

// Home has the same picture, which is then fetched only once.
keptAsset("sprites/scenery/logo.webp").then((it) => it.blob()).then((it) => (curtain.querySelector("img").src = URL.createObjectURL(it)), console.warn);

function fail(message) {
  status.textContent = message;
  [curtain.hidden, bar.hidden, retry.hidden] = [false, true, false];
}

/** @returns {Promise<Response>} the program, which moves the bar as it is read */
async function download() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Content-Length would count compressed bytes.
  [bar.max, bar.value] = [BUILD.programBytes, 0];
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** Two tabs would overwrite each other's progress, so the second waits for the first, or takes its place. */
async function claimSave() {
  if (!navigator.locks) return;
  const slow = setTimeout(() => {
    [bar.hidden, playHere.hidden] = [true, false];
    status.textContent = translated("The game is open in another tab or window.");
  }, 500);
  await new Promise((claimed) => {
    const waiting = new AbortController();
    const claim = (options) => {
      let isHeld = false;
      const keepForGood = () => new Promise(() => claimed((isHeld = true)));
      navigator.locks.request("tinsel-traffic", options, keepForGood).catch((error) => {
        // Another tab has taken it, so this one waits in its turn.
        if (isHeld) location.reload();
        // It is refused where storage is turned off, and then there is no save to guard.
        else if (error.name !== "AbortError") claimed();
      });
    };
    claim({ signal: waiting.signal });
    playHere.addEventListener("click", () => {
      waiting.abort();
      claim({ steal: true });
    }, { once: true });
  });
  clearTimeout(slow);
  [playHere.hidden, status.textContent] = [true, ""];
}

/** The old build's files are gone from the server, so only the new build can be whole. */
async function isOutOfDate() {
  const page = await fetch("index.html?latest", { cache: "no-store" }).then((it) => it.text(), () => "");
  return page.includes("const BUILD") && !page.includes(BUILD.digest);
}

/** @returns {bigint | undefined} */
function chosenSeed() {
  const seed = new URLSearchParams(location.search).get("seed");
  if (seed === null) return undefined;
  if (!/^\d+$/.test(seed) || BigInt(seed) >> 64n) throw new Error(`the seed "${seed}" is not a 64-bit whole number`);
  return BigInt(seed);
}

/** @param {Assets} assets */
async function firstPictures(assets) {
  // The game asks for them as it draws, which it has done within a few frames.
  for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  await assets.arrivals();
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error(translated("this browser has WebGL 2 turned off"));
  const seed = chosenSeed();
  await instantiate({ module_or_path: await download() });
  await claimSave();
  let wantsReload = false;
  const assets = new Assets(async () => (wantsReload ||= await isOutOfDate()));
  const game = new Game(describeDevice(canvas), assets, new Speaker(), new Files(), seed);
  const keepBack = catchBack(game);
  let hasAskedToPersist = false;
  const afterGesture = () => {
    keepBack();
    if (wantsReload && game.isAtHome()) location.reload();
    // Firefox asks the player, so not before there is something to keep.
    if (!hasAskedToPersist && game.hasStars()) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.();
    }
  };
  for (const type of ["pointerup", "keyup"]) addEventListener(type, () => setTimeout(afterGesture, GESTURE_MILLIS), { capture: true });
  // The browser then asks the player whether to leave.
  addEventListener("beforeunload", (event) => game.save() || event.preventDefault());
  await Promise.race([firstPictures(assets), new Promise((over) => setTimeout(over, CURTAIN_MILLIS))]);
  curtain.hidden = true;
  canvas.focus();
  // Only then, so that nothing is downloaded twice at once. Without it, play needs the network.
  const goOffline = () => navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" });
  assets.fetchTheRest().then(goOffline).catch(console.warn);
}

retry.addEventListener("click", () => location.reload());
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail(translated("The game has stopped. It will go on from its last save."));
});
start().catch((error) => fail(translated("The game could not start: {}.").replace("{}", () => error.message)));
