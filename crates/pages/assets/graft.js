// Puts the next screen in place of this one, but keeps what is unchanged of its battle map. That is most of a screen,
// and laying it out afresh would be most of a tap's time on a phone.

const MAP = ".table > svg.map";

/**
 * @param {Element} old
 * @param {Element} next it is used up
 */
export function graft(old, next) {
  const [ours, theirs] = [old, next].map((parent) => [...parent.children].find((it) => it.matches(MAP) || it.querySelector(MAP)));
  const nodes = [...next.childNodes];
  if (!ours || !theirs || ours.tagName !== theirs.tagName) return old.replaceChildren(...nodes);
  // The one that holds the map must never leave the page, even for a moment.
  for (const node of [...old.childNodes]) if (node !== ours) node.remove();
  ours.before(...nodes.slice(0, nodes.indexOf(theirs)));
  ours.after(...nodes.slice(nodes.indexOf(theirs) + 1));
  copyAttributes(ours, theirs);
  (ours.matches(MAP) ? matchChildren : graft)(ours, theirs);
}

/**
 * @param {Element} old
 * @param {Element} next
 */
function matchChildren(old, next) {
  const unmatched = [...old.childNodes];
  for (const node of [...next.childNodes]) {
    const same = unmatched.findIndex((it) => it.isEqualNode(node));
    if (same < 0) old.insertBefore(node, unmatched[0] ?? null);
    else unmatched.splice(0, same + 1).slice(0, -1).forEach((it) => it.remove());
  }
  unmatched.forEach((it) => it.remove());
}

/**
 * @param {Element} old
 * @param {Element} next
 */
function copyAttributes(old, next) {
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}
