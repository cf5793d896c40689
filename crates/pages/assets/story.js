// Scales a note's photo, steps a replay in place, and packs a report's pictures as PNGs.

import { host } from "./host.js";
import { fetchPage } from "./pages.js";
import { asPng, scaledPhoto } from "./pictures.js";
import { giveFile } from "./saving.js";

const NO_PICTURES = "The pictures could not be made. Check that Foeman is running, and try again.";

/** Counts a replay's requests, so that a slow one cannot replace a later. */
let asked = 0;
/** While a replay plays by itself, the timer for its next step. */
let playing = 0;
/** In milliseconds: for a step, and more for each line that it has to be read. */
const PACE = { step: 700, line: 250 };

/** @param {boolean} isOn */
function autoplay(isOn) {
  const next = document.querySelector("#later[href]");
  clearTimeout(playing);
  playing = 0;
  if (isOn && next instanceof HTMLAnchorElement) {
    playing = setTimeout(() => showStep(next.href), PACE.step + PACE.line * Math.min(12, document.querySelectorAll(".journal li").length));
  }
  document.querySelector("#autoplay")?.replaceChildren(playing ? "Pause" : "Play");
}

/** @param {string} address */
async function showStep(address) {
  const request = (asked += 1);
  const answer = await fetchPage(address).catch(() => null);
  if (request !== asked) return;
  if (!answer?.isTaken) return location.assign(address);
  const focused = document.activeElement?.id;
  document.body.replaceChildren(...answer.page.body.childNodes);
  history.replaceState(null, "", answer.address);
  if (focused) document.getElementById(focused)?.focus();
  autoplay(playing !== 0);
}

/**
 * If the browser cannot read it, it is sent as it is, and the server says why that will not do.
 * @param {HTMLInputElement} field
 */
async function shrink(field) {
  const chosen = field.files?.[0];
  const photo = chosen && (await scaledPhoto(chosen).catch(() => null));
  if (!photo || field.files?.[0] !== chosen) return;
  const smaller = new DataTransfer();
  smaller.items.add(new File([photo], chosen.name, { type: photo.type }));
  field.files = smaller.files;
}

/**
 * With no script, the same link gives the pictures as SVG.
 * @param {HTMLAnchorElement} link
 */
async function pack(link) {
  const [body, status] = [new FormData(), document.querySelector("#packing")];
  const pictures = [...document.querySelectorAll("button[data-png]")].filter((it) => it instanceof HTMLElement);
  try {
    for (const [index, { dataset }] of pictures.entries()) {
      status?.replaceChildren(`Drawing picture ${index + 1} of ${pictures.length}…`);
      body.append("picture", await asPng(dataset.png ?? ""), `${dataset.name}.png`);
    }
    const { body: zip, fileName, type } = await host.ask(link.href, body);
    if (!fileName) throw new Error("It was refused.");
    const outcome = await giveFile(new File([zip], fileName, { type }));
    status?.replaceChildren(outcome === "downloading" ? `Look for ${fileName} among your downloads.` : "");
  } catch {
    status?.replaceChildren(NO_PICTURES);
  }
}

/** @param {HTMLElement} button */
async function copy(button) {
  const field = document.getElementById(button.dataset.copies ?? "");
  if (!(field instanceof HTMLTextAreaElement)) return;
  field.select();
  const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  button.textContent = isCopied ? "Copied" : "Selected: now copy it";
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const [link, button] = [event.target.closest("a"), event.target.closest("button")];
  if (button?.id === "autoplay") autoplay(playing === 0);
  if (button?.dataset.copies) copy(button);
  if (link?.matches(".rerun a[href^='replay?']")) showStep(link.href);
  else if (link?.matches("[data-packs]")) pack(link);
  else if (link?.matches("[data-back]") && document.referrer.startsWith(location.origin) && history.length > 1) history.back();
  else return;
  event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.matches("[data-shrinks]")) shrink(target);
  if (target.matches(".rerun [type=range]")) showStep(`${target.dataset.steps}&step=${target.value}`);
});
