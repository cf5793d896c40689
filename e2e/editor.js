// Working the table editor with a finger.

/** Does something that the editor saves, and waits for the page that comes back. */
export async function saved({ page }, action) {
  const before = await page.locator("form.draw").elementHandle();
  await action();
  await before.waitForElementState("hidden");
}

/** Drags with a finger, by a share of the table's width and depth. */
export async function drag(player, selector, [across, away]) {
  const { page } = player;
  const [box, table] = [await page.locator(selector).first().boundingBox(), await page.locator(".editor .cloth").boundingBox()];
  const finger = await page.context().newCDPSession(page);
  const at = (share) => [{ x: box.x + box.width / 2 + share * across * table.width, y: box.y + box.height / 2 - share * away * table.height }];
  await saved(player, async () => {
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.5, 1]) await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    // A finger that leaves at speed is a fling, and the browser takes the next tap for stopping it.
    await page.waitForTimeout(150);
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
}
