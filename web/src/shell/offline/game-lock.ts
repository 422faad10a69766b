// Each tab that shows a lesson or a game on the device shares one lock, so that no other tab switches versions under it.
// Plain HTTP has no locks, and no offline copy either.

const GAME_LOCK = "tablee game";

/** Holds the lock until the function that it gives is called, or the tab is closed. */
export function holdVersion(): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  navigator.locks?.request(GAME_LOCK, { mode: "shared" }, () => released).catch(() => {}); // refused along with storage
  return release;
}

/** Does something if no tab holds the lock, and tells whether it did. */
export const betweenGames = (action: () => Promise<void>): Promise<boolean> =>
  navigator.locks.request(GAME_LOCK, { ifAvailable: true }, async (lock) => {
    if (lock) await action();
    return lock !== null;
  });
