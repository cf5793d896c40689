// Makes the play screen quick: a tap swaps the screen in place and keeps its scroll, and places on
// the map can be tapped. Without this, the same links and forms work a page at a time.

/** The second half of a double tap comes within this many milliseconds of the first. */
const DOUBLE_TAP = 350;

const NO_ANSWER =
  "Foeman isn’t answering, so that tap may not have been saved. Start Foeman again, then reload.";

let waiting = false;

/** @returns {HTMLFormElement | null} */
function playScreen() {
  return document.querySelector("form.play");
}

/**
 * Fetches the next screen and shows it. A screen that refuses a tap is shown like any other.
 * @param {string} address
 * @param {URLSearchParams} [tap] the form to post, if this is not just a link
 */
async function load(address, tap) {
  const screen = playScreen();
  if (waiting || !screen) return;
  waiting = true;
  screen.setAttribute("aria-busy", "true");
  const began = performance.now();
  try {
    const response = await fetch(address, tap ? { method: "POST", body: tap } : {});
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    swap(screen, page, response.url);
    rest(DOUBLE_TAP - (performance.now() - began));
  } catch {
    warn(screen, NO_ANSWER);
  } finally {
    screen.removeAttribute("aria-busy");
    waiting = false;
  }
}

/**
 * @param {HTMLFormElement} old
 * @param {Document} page
 * @param {string} address
 */
function swap(old, page, address) {
  const scrollers = [".scroll", ".panel"];
  const scrolled = scrollers.map((part) => old.querySelector(part)?.scrollTop ?? 0);
  const focused = document.activeElement;
  document.title = page.title;
  document.body.replaceChildren(...page.body.childNodes);

  const screen = playScreen();
  const kept = new URL(address);
  kept.searchParams.delete("repeat");
  // The browser's Back button closes a panel, but does not wade through every tap.
  if (old.dataset.panel === "play" && screen?.dataset.panel !== "play" && kept.href !== location.href) {
    history.pushState(null, "", kept);
  } else {
    history.replaceState(null, "", kept);
  }
  if (!screen) return;

  const sameScene = screen.dataset.scene === old.dataset.scene;
  if (sameScene) {
    scrollers.forEach((part, index) => {
      screen.querySelector(part)?.scrollTo(0, scrolled[index] ?? 0);
    });
  }
  const again = [...screen.querySelectorAll("button")].find(
    (button) => focused instanceof HTMLButtonElement && button.value === focused.value,
  );
  (again ?? screen.querySelector("h1"))?.focus({ preventScroll: true });
}

/**
 * Rests the new screen's buttons for a moment. Otherwise a double tap on "End my turn" would land
 * on the "Done" that takes its place.
 * @param {number} milliseconds
 */
function rest(milliseconds) {
  if (milliseconds <= 0) return;
  const focused = document.activeElement;
  const buttons = [...document.querySelectorAll("button")].filter((button) => !button.disabled);
  /** @param {boolean} resting */
  const set = (resting) => {
    for (const button of buttons) {
      button.disabled = resting;
      button.classList.toggle("resting", resting);
    }
  };
  set(true);
  setTimeout(() => {
    set(false);
    if (focused instanceof HTMLButtonElement) focused.focus({ preventScroll: true });
  }, milliseconds);
}

/**
 * @param {HTMLFormElement} screen
 * @param {string} message
 */
function warn(screen, message) {
  const alert = document.createElement("p");
  alert.className = "alert";
  alert.setAttribute("role", "alert");
  alert.textContent = message;
  screen.querySelector(".alerts")?.replaceChildren(alert);
}

/**
 * @param {HTMLFormElement} screen
 * @param {string} name
 * @param {string} value
 */
function post(screen, name, value) {
  const revision = String(new FormData(screen).get("revision"));
  load(screen.action, new URLSearchParams({ revision, [name]: value }));
}

document.addEventListener("submit", (event) => {
  const screen = playScreen();
  if (screen && event.target === screen && event.submitter instanceof HTMLButtonElement) {
    event.preventDefault();
    post(screen, event.submitter.name, event.submitter.value);
  }
});

document.addEventListener("click", (event) => {
  const screen = playScreen();
  if (!screen || !(event.target instanceof Element)) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = event.target.closest("a");
  const choice = link?.getAttribute("data-choice");
  const address = link?.getAttribute("href");
  if (choice) {
    event.preventDefault();
    post(screen, "choice", choice);
  } else if (address?.startsWith("play?")) {
    event.preventDefault();
    load(address);
  }
});

// "Why?" unfolds at the foot of its card, which may be out of sight.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.open && target.matches(".why")) {
      target.scrollIntoView({ block: "nearest" });
    }
  },
  true,
);

addEventListener("popstate", () => {
  if (playScreen()) load(location.href);
  else location.reload();
});
