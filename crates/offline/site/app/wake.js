// Keeps the screen awake during a game, and during long work, which a phone that sleeps would stop.

/** @type {Promise<WakeLockSentinel | null> | null} */
let awake = null;

/** The browser lets go whenever the page is hidden, and may refuse until it has been touched. */
export async function keepAwake() {
  const held = await awake;
  if (!document.querySelector("form.play, dialog progress")) await held?.release();
  else if (!document.hidden && (held?.released ?? true)) awake = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
}
