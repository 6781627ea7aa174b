// Loads the game behind a curtain, and starts it.

import instantiate, { Game } from "./game.js";
import { Assets } from "./assets.js";
import { Files } from "./files.js";
import { Speaker } from "./speaker.js";

/** How long the curtain waits for the first screen's pictures. The game is played without them after that. */
const CURTAIN_MILLIS = 4000;

const canvas = document.getElementById("canvas");
const curtain = document.getElementById("curtain");
const [bar, status, retry] = ["progress", "p", "button"].map((tag) => curtain.querySelector(tag));

function fail(message) {
  status.textContent = message;
  [curtain.hidden, bar.hidden, retry.hidden] = [false, true, false];
}

/** @returns {Promise<Response>} the program, which moves the bar as it is read */
async function download() {
  const response = await fetch("game_bg.wasm");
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

/** Two tabs would overwrite each other's progress, so the second waits for the first to close. */
async function claimSave() {
  if (!navigator.locks) return;
  const slow = setTimeout(() => {
    bar.hidden = true;
    status.textContent = "The game is open in another tab or window. Close that one to play here.";
  }, 500);
  await new Promise((claimed) => {
    const keepForGood = () => new Promise(() => claimed());
    // It is refused where storage is turned off, and then there is no save to guard.
    navigator.locks.request("tinsel-traffic", keepForGood).catch(claimed);
  });
  clearTimeout(slow);
}

/** Keeps one entry of history in hand, so that the browser's Back steps back in the game. */
function catchBack(game) {
  const arm = () => history.state?.isInGame || history.pushState({ isInGame: true }, "");
  for (const type of ["pointerup", "keyup"]) addEventListener(type, arm, { capture: true });
  addEventListener("popstate", ({ state }) => {
    if (state?.isInGame) return;
    if (game.back()) arm();
    else history.back();
  });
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
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error("this browser has WebGL 2 turned off");
  const seed = chosenSeed();
  await instantiate({ module_or_path: await download() });
  await claimSave();
  const hasMotor = navigator.vibrate && navigator.maxTouchPoints > 0;
  const vibrate = hasMotor ? (millis) => navigator.vibrate(millis) : undefined;
  const assets = new Assets();
  const game = new Game(canvas.clientWidth, canvas.clientHeight, assets, new Speaker(), new Files(), vibrate, seed);
  catchBack(game);
  // The browser then asks the player whether to leave.
  addEventListener("beforeunload", (event) => game.save() || event.preventDefault());
  await Promise.race([firstPictures(assets), new Promise((over) => setTimeout(over, CURTAIN_MILLIS))]);
  curtain.hidden = true;
  canvas.focus();
  // Only then, so that nothing is downloaded twice at once. Without it, play needs the network.
  const goOffline = () => navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" });
  assets.fetchTheRest().then(goOffline).catch(console.warn);
  // Some browsers ask the player, which a visitor who has not installed the game should be spared.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();
}

retry.addEventListener("click", () => location.reload());
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail("The game has stopped. It will go on from its last save.");
});
start().catch((error) => fail(`The game could not start: ${error.message}.`));
