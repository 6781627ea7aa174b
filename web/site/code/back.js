// Makes the browser's Back step back in the game, and leave the page only from Home.

/** More than the longest way home. */
const ENTRIES = 6;

const depth = () => history.state?.depth ?? 0;

/** Returns what to call after each gesture. Chromium's Back skips entries that were pushed without one. */
export function catchBack(game) {
  let known = depth();
  let isUnwinding = false;
  const unwindAtHome = () => {
    if (isUnwinding || depth() === 0 || !game.isAtHome()) return;
    isUnwinding = true;
    history.go(-depth());
  };
  addEventListener("popstate", () => {
    if (depth() < known && !isUnwinding) game.back();
    [known, isUnwinding] = [depth(), false];
    unwindAtHome();
  });
  unwindAtHome();
  return () => {
    unwindAtHome();
    if (isUnwinding || game.isAtHome()) return;
    while (known < ENTRIES) history.pushState({ depth: (known += 1) }, "");
  };
}
