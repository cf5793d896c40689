// Moves each name on a campaign's map to the side of its zone that has most room, and hides one that has none.
// The page comes with a first guess, but only the browser knows the zoom and the font.

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/** Below, right, left, above, and further below. `lead` is the share of the name that lies left of `x`. */
const SIDES = [
  { x: 0, y: 21, anchor: "middle", lead: 0.5 },
  { x: 12, y: 4, anchor: "start", lead: 0 },
  { x: -12, y: 4, anchor: "end", lead: 1 },
  { x: 0, y: -12, anchor: "middle", lead: 0.5 },
  { x: 0, y: 29, anchor: "middle", lead: 0.5 },
];
/** In a pin's own units: how far letters reach above and below their line, and the width of the touch circle. */
const [ASCENT, DESCENT, TOUCH] = [10, 3, 44];
/** Those that fit an earlier one choose first. */
const RANKS = [":has(.picked)", ".chief", ":has(.halo)", ":not(.lesser)", "*"];
/** A name may cross a small mark, but would rather not. */
const MARK_WEIGHT = 0.5;

/**
 * @param {Box} box
 * @param {Box[]} others
 */
function covered(box, others) {
  return others.reduce((sum, it) => {
    const across = Math.min(box.right, it.right) - Math.max(box.left, it.left);
    const down = Math.min(box.bottom, it.bottom) - Math.max(box.top, it.top);
    return sum + Math.max(across, 0) * Math.max(down, 0);
  }, 0);
}

/**
 * Each way that a zone's name could stand, unless this zoom leaves it out.
 * @param {Element} zone
 */
function measure(zone) {
  const [name, spot] = [zone.querySelector(".zone-name"), zone.querySelector(".touch")?.getBoundingClientRect()];
  const width = name?.getBoundingClientRect().width;
  if (!name || !spot || !width) return [];
  const scale = spot.width / TOUCH;
  const ways = SIDES.map((side) => {
    const [left, line] = [spot.left + (TOUCH / 2 + side.x) * scale - side.lead * width, spot.top + (TOUCH / 2 + side.y) * scale];
    return { side, box: { left, right: left + width, top: line - ASCENT * scale, bottom: line + DESCENT * scale } };
  });
  return [{ name, ways, rank: RANKS.findIndex((it) => zone.matches(it)) }];
}

/** @param {Element} atlas */
export function placeNames(atlas) {
  const boxes = (/** @type {string} */ parts) => [...atlas.querySelectorAll(parts)].map((it) => it.getBoundingClientRect());
  /** @type {Box[]} */
  const taken = boxes(".plate, .general, .zoom");
  const [marks, frame] = [boxes(".dot, .badge, .recruits, .cloud, .ship"), boxes(".chart")];
  // All is measured before anything moves, so that the map is laid out only once.
  const zones = [...atlas.querySelectorAll(".zone")].flatMap(measure).sort((one, other) => one.rank - other.rank);
  for (const { name, ways, rank } of zones) {
    const weighed = ways.map(({ side, box }) => {
      const cutOff = covered(box, [box]) - covered(box, frame);
      return { side, box, isFree: covered(box, taken) < 1, crowding: Math.round(cutOff + MARK_WEIGHT * covered(box, marks)) };
    });
    const free = weighed.filter((it) => it.isFree).sort((one, other) => one.crowding - other.crowding);
    const best = free[0] ?? (rank === 0 ? weighed[0] : undefined);
    name.setAttribute("visibility", best ? "visible" : "hidden");
    if (!best) continue;
    taken.push(best.box);
    name.setAttribute("x", String(best.side.x));
    name.setAttribute("y", String(best.side.y));
    name.setAttribute("text-anchor", best.side.anchor);
  }
}
