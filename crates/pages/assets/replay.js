// Plays the deeds on the map one after another. Without this they are all drawn at once.

/** How long one deed takes, and the longest that a whole turn may, in milliseconds. */
const BEAT = 650;
const LONGEST = 7000;

/** The step whose deeds were last played, so that coming back from a panel does not play them again. */
let played = "";

function replay() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const marks = [...document.querySelectorAll("[data-beat]")];
  const beatOf = (/** @type {Element} */ mark) => Number(mark.getAttribute("data-beat"));
  const beat = Math.min(BEAT, LONGEST / (1 + Math.max(0, ...marks.map(beatOf))));
  for (const mark of marks) {
    for (const running of mark.getAnimations()) running.cancel();
    const delay = beatOf(mark) * beat;
    if (mark.matches("li")) {
      mark.animate({ backgroundColor: ["var(--wash)", "var(--wash)"] }, { delay, duration: beat });
    } else if (mark.matches(".passing")) {
      mark.animate({ opacity: [0, 1, 1, 1, 0] }, { delay: delay + beat / 4, duration: beat });
    } else {
      const late = mark.matches(".outcome") ? beat / 4 : 0;
      mark.animate([{ opacity: 0, offset: 0 }], { delay: delay + late, duration: beat / 3, fill: "backwards" });
    }
  }
  for (const counter of document.querySelectorAll("[data-journey]")) {
    if (counter instanceof SVGGraphicsElement) slide(counter, beat);
  }
}

/**
 * Brings a counter from where it set out to where it is drawn.
 * @param {SVGGraphicsElement} counter
 * @param {number} beat
 */
function slide(counter, beat) {
  for (const running of counter.getAnimations()) running.cancel();
  const [sets = 0, x, y] = (counter.dataset.journey ?? "").split(" ").map(Number);
  const [map, own] = [/** @type {SVGGElement | null} */ (document.querySelector(".ground"))?.getScreenCTM(), counter.getScreenCTM()];
  if (!map || !own) return;
  const from = new DOMPoint(x, y).matrixTransform(map).matrixTransform(own.inverse());
  counter.animate(
    { transform: [`translate(${from.x}px, ${from.y}px)`, "none"] },
    { delay: sets * beat, duration: beat * 0.8, easing: "ease-in-out", fill: "backwards" },
  );
}

export function replayIfNew() {
  const step = document.querySelector("form.play")?.getAttribute("data-step") ?? "";
  if (step !== played) replay();
  played = step;
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !target.closest(".replay")) return;
  document.querySelector(".table")?.scrollIntoView({ block: "nearest" });
  replay();
});
