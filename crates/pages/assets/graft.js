// Puts the next screen in place of this one, and keeps each part that has not changed. `parts.rs` is the other half.
//
// A part has a `data-part`, which is a fingerprint of it. A frame has a `data-frame`, and is kept for the parts
// that are in it. Whatever holds a part must be a frame.

/** More than this would make an address too long. The rest are sent again. */
const MOST_LISTED = 400;

/** The fingerprints of the parts on the screen, as the pages want them. */
export function partsHeld() {
  return [...document.querySelectorAll("[data-part]")].slice(0, MOST_LISTED).map((it) => it.getAttribute("data-part")).join(".");
}

/**
 * @param {ParentNode} next the body of the page that has come, which is used up
 */
export function graft(next) {
  const byName = (/** @type {string} */ name) => new Map([...document.querySelectorAll(`[${name}]`)].map((it) => [it.getAttribute(name), it]));
  const [parts, frames] = [byName("data-part"), byName("data-frame")];

  /** @param {ChildNode} node */
  function kept(node) {
    if (!(node instanceof Element)) return node;
    const frame = frames.get(node.getAttribute("data-frame"));
    if (!frame) return parts.get(node.getAttribute("data-kept") ?? node.getAttribute("data-part")) ?? relinked(node) ?? node;
    // What is inside the map is moved and sized by its script, whose attributes must stay.
    if (!frame.matches(".map *")) copyAttributes(frame, node, ["viewBox"]);
    fill(frame, [...node.childNodes].map(kept));
    return frame;
  }

  fill(document.body, [...next.childNodes].map(kept));
}

/**
 * From one screen to the next, most of a map's sites change only in where their counters lead. To give the old
 * site the new attributes is far less work for the browser than to lay out its lettering again.
 * @param {Element} next
 */
function relinked(next) {
  const old = next.matches(".site") ? document.querySelector(`.site[data-at="${next.getAttribute("data-at")}"]`) : null;
  if (!old || old.textContent !== next.textContent || old.getAttribute("data-box") !== next.getAttribute("data-box")) return undefined;
  const [ours, theirs] = [[...old.querySelectorAll("*")], [...next.querySelectorAll("*")]];
  if (ours.length !== theirs.length || ours.some((it, index) => it.tagName !== theirs[index]?.tagName)) return undefined;
  copyAttributes(old, next, ["class", "transform"]);
  theirs.forEach((it, index) => {
    const twin = /** @type {Element} */ (ours[index]);
    if (!twin.isEqualNode(it)) copyAttributes(twin, it, it.matches(".place") ? ["transform"] : []);
  });
  return old;
}

/**
 * Leaves alone each child that is already in its place, so that the browser need not lay it out again.
 * @param {Element} parent
 * @param {ChildNode[]} children
 */
function fill(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {Element} old
 * @param {Element} next
 * @param {string[]} but those that the map's script has its own values for
 */
function copyAttributes(old, next, but) {
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name) ?? "";
    if (!but.includes(name) && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
