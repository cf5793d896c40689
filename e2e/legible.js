// Runs in the page: what on the map cannot be read or tapped, and what is out of view that should not be.

/** It gives each fault, and how much it looked at. */
export function inspect() {
  const [faults, seen] = [[], { counters: 0, rings: 0, piles: 0 }];
  // WebKit gives a box to a shape in a group that is not shown.
  const isShown = (it) => !it || (getComputedStyle(it).display !== "none" && isShown(it.parentElement));
  const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((it) => it.getBoundingClientRect().width > 0 && isShown(it));
  const box = (it) => it.getBoundingClientRect();
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const holds = (outer, { left, right, top, bottom }) => left > outer.left - 1 && right < outer.right + 1 && top > outer.top - 1 && bottom < outer.bottom + 1;
  const share = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  // A line's box has spare room above and below its letters.
  const letters = (text) => {
    const { x, y, width, height } = box(text);
    return new DOMRect(x, y + height * 0.22, width, height * 0.56);
  };

  for (const part of all(".foot > *")) if (box(part).bottom > innerHeight + 1 || box(part).top < 0) faults.push(`${part.className} is off the screen`);
  for (const part of all(".foot .latest")) if (part.scrollHeight > part.clientHeight + 2) faults.push("the last tap's result is cut short");

  const [map] = all(".viewport");
  if (!map) return { faults, seen };
  if (!holds(box(document.querySelector(".scroll")), box(map))) map.scrollIntoView({ block: "nearest" });
  const view = box(map);
  if (view.width < innerWidth - 1) faults.push("the map is narrower than the screen");
  const toScreen = map.querySelector(".ground").getScreenCTM();
  const isInView = (site) => {
    const { x, y } = new DOMPoint(...site.dataset.at.split(" ")).matrixTransform(toScreen);
    return (box(site).width > 0 && site.matches(".firm") && holds(view, box(site))) || (x > view.left + 1 && x < view.right - 1 && y > view.top + 1 && y < view.bottom - 1);
  };
  const covers = all(".body, .label rect, .badge circle, .badge rect, .star, .reach, .halo, .point circle, .place text, .general, .recruits, .zoom .icon", map);
  const mustBeClear = (text, own) => {
    const cover = covers.find((it) => it !== text && !own.includes(it) && share(it.matches("text") ? letters(it) : box(it), letters(text)));
    if (cover) faults.push(`${text.textContent} is covered by ${cover.closest("[class]").getAttribute("class")} ${cover.textContent}`);
  };
  const mustBeItsOwn = (control, name) => {
    const room = box(control.querySelector(".touch"));
    const [x, y] = middle(room);
    const points = [[0, 0], [-21, -21], [21, -21], [-21, 21], [21, 21]];
    // The shield against a double tap is gone before a player could tap again on purpose.
    const topmost = ([across, down]) => document.elementsFromPoint(x + across, y + down).find((it) => !it.matches(".shield"));
    if (!points.every((it) => topmost(it)?.closest("a, .pile") === control)) faults.push(`${name} has not 44 px of its own`);
  };

  for (const site of [...map.querySelectorAll(".site")]) {
    const name = [...site.querySelectorAll(".place text")].map((it) => it.textContent).join(" ");
    if (site.dataset.interest === "3" && !isInView(site)) faults.push(`${name} is picked, and out of view`);
    if (!isInView(site)) continue;
    for (const counter of all(".piece, .pile", site)) {
      const tag = counter.querySelector(".tag");
      seen[counter.matches(".pile") ? "piles" : "counters"] += 1;
      mustBeClear(tag, all(".body", counter));
      if (box(counter.querySelector(".body")).height < 23) faults.push(`${tag.textContent} is small`);
      if (counter.matches("[href], .pile")) mustBeItsOwn(counter, tag.textContent);
    }
    const rings = all(".spot.likely, .spot:has(.halo)", site);
    seen.rings += rings.length;
    for (const ring of rings) mustBeItsOwn(ring, `the ring at ${name}`);
    const lines = all(".place text", site);
    if (name && (rings.length > 0 || site.querySelector(".piece")) && !(lines.length > 0 && lines.every((it) => holds(view, letters(it))))) faults.push(`${name} has no name`);
    for (const text of [...lines, ...all(".general, .recruits", site)]) mustBeClear(text, [...lines, ...all(".halo", site)]);
  }
  for (const number of all(".sector", map).filter((it) => getComputedStyle(it).opacity !== "0")) {
    const name = all(".place text", map).find((it) => share(letters(it), letters(number)));
    if (name && holds(view, box(number))) faults.push(`${name.textContent} lies over the number of sector ${number.textContent}`);
  }
  const missed = all(".spot.likely").filter((it) => !isInView(it.closest(".site")));
  for (const ring of missed) faults.push(`the ring for ${ring.dataset.choice} is out of view`);
  return { faults, seen };
}
