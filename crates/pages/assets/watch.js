// When a game is shared, shows each device the others' taps. A page gets this only from a server that shares.

import { showInTouch } from "./pages.js";
import { catchUp } from "./play.js";

/** In milliseconds. */
const PAUSE = 400;

for (;;) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  const screen = document.querySelector("form.play");
  if (!(screen instanceof HTMLFormElement) || document.hidden) continue;
  const game = new URLSearchParams({ game: new URL(screen.action).searchParams.get("game") ?? "" });
  const answer = await fetch(`revision?${game}`, { signal: AbortSignal.timeout(5000) }).catch(() => null);
  const latest = answer?.ok ? await answer.text().catch(() => "") : "";
  showInTouch(latest !== "");
  if (latest && latest !== new FormData(screen).get("revision")) await catchUp(screen);
}
