// What the game needs to know of the device and its browser.

/** Android's Back and Safari's both take swipes that start this near the edge. */
const GESTURE_MARGIN = 24;

/** @param {HTMLCanvasElement} canvas */
export function describeDevice(canvas) {
  // A browser's phone emulation misreports device pixels. Without them winit goes by CSS pixels and the density.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  const isTouched = matchMedia("(pointer: coarse)").matches;
  return {
    width: canvas.clientWidth,
    height: canvas.clientHeight,
    gestureMargin: isTouched ? GESTURE_MARGIN : 0,
    // Only iOS has this, and it is true once the game is on the Home Screen.
    isStorageFleeting: navigator.standalone === false && isTouched,
    vibrate: navigator.vibrate && isTouched ? (millis) => navigator.vibrate(millis) : undefined,
  };
}
