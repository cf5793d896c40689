// The map under the fingers: it moves when asked and not otherwise, and a tap does what it looks as if it will.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { inspect } from "./legible.js";
import { SMALL_PHONE, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

let games = 0;

async function start(words, answers, query = "") {
  const name = `game-${(games += 1)}`;
  foeman.cli("new", ...words.split(" "), "--name", name);
  for (const id of answers) foeman.cli("answer", name, id);
  const player = await foeman.visit(`play?game=${name}${query}`, { viewport: SMALL_PHONE });
  return { name, player, page: player.page };
}

/** Where the ground's corner is on the glass, and its scale. */
const ground = (page) =>
  page.locator(".ground").evaluate((it) => {
    const { a, e, f } = it.getScreenCTM();
    return { x: Math.round(e), y: Math.round(f), scale: a };
  });

async function gesture(page, ...moments) {
  const touch = await page.context().newCDPSession(page);
  for (const [index, fingers] of moments.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await touch.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForTimeout(150);
  return ground(page);
}

for (const [words, answer] of [["fire-team --seed 1", "ready"], ["forty-five --seed 2", "continue"]]) {
  test(`${words}: a pinch, a drag, the buttons and the keys move the map, and it keeps its place after a tap`, async () => {
    const { page, player, name } = await start(words, [answer]);
    const [framed, address] = [await ground(page), page.url()];
    const pinched = await gesture(page, [[150, 300], [230, 300]], [[140, 300], [240, 300]], [[130, 300], [250, 300]]);
    assert.ok(pinched.scale > framed.scale * 1.3);
    const dragged = await gesture(page, [[200, 300]], [[210, 290]], [[220, 280]]);
    assert.ok(dragged.scale === pinched.scale && Math.hypot(dragged.x - pinched.x - 20, dragged.y - pinched.y + 20) < 2);
    assert.deepEqual([page.url(), foeman.cli("show", name).step], [address, 1]);
    await page.locator(".viewport").press("ArrowRight");
    assert.equal((await ground(page)).x, dragged.x - 60);

    await page.keyboard.press("0");
    assert.equal((await ground(page)).scale, framed.scale);
    await page.getByLabel("Zoom in").tap();
    const chosen = await ground(page);
    assert.ok(chosen.scale > framed.scale * 1.4);
    await player.panel("journal");
    await player.panel("journal");
    const kept = await ground(page);
    assert.ok(kept.scale === chosen.scale && Math.hypot(kept.x - chosen.x, kept.y - chosen.y) < 2, JSON.stringify([kept, chosen]));
    assert.deepEqual(player.faults, []);
  });
}

test("more names appear as a map is zoomed in, and none is covered at any zoom", async () => {
  const { page } = await start("forty-five --seed 1", ["continue"], "&panel=map");
  await page.keyboard.press("0");
  const shares = [];
  for (let zoom = 0; zoom < 4; zoom += 1) {
    assert.deepEqual((await page.evaluate(inspect)).faults, []);
    const [named, all] = await Promise.all([".site:not(.far, .nameless)", ".site:not(.far)"].map((it) => page.locator(it).count()));
    shares.push(named / all);
    await page.keyboard.press("+");
  }
  assert.ok(shares.slice(1).every((share, before) => share > shares[before]), String(shares));
});

test("the centre of each ring makes its move, whoever is there already", async () => {
  const { page, player, name } = await start("duel --seed 2 --on screen --set first=player --set difficulty=easy", ["ready"], "&unit=able");
  const rings = await page.locator(".spot.likely").evaluateAll((all) => all.map((it) => it.dataset.choice));
  assert.ok((await page.locator(".site:has(.spot.likely):has(.piece.player)").count()) >= 2);
  for (const id of rings) {
    const { x, y, width, height } = await page.locator(`[data-choice="${id}"] .reach`).boundingBox();
    const [tap] = await Promise.all([page.waitForResponse((it) => it.request().method() === "POST"), page.touchscreen.tap(x + width / 2, y + height / 2)]);
    assert.deepEqual([tap.request().postDataJSON().choice, tap.status()], [id, 200]);
    foeman.cli("undo", name);
    await page.goto(`${foeman.address}play?game=${name}&unit=able`);
  }
  assert.deepEqual(player.faults, []);
});

test("a tap on a place's name moves a team there, though a friend stands on the place", async () => {
  const { page, name } = await start("fire-team --seed 1", ["ready", "put:bravo:otter-ford"], "&unit=alpha");
  await page.keyboard.press("0");
  const { x, y, width, height } = await page.locator(".site:has([data-unit=bravo]) .place").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height - 3);
  await page.locator(".latest").waitFor();
  assert.match(foeman.cli("show", name).journal.at(-1), /Alpha moves to Otter Ford/);
});

test("a crowded place is a pile, which opens out on a tap", async () => {
  const teams = Array.from({ length: 40 }, (_, it) => `Squad-${it + 1}`).join("\n");
  const { page, player } = await start(`fire-team --seed 1 --set player-teams=${teams}`, ["ready"]);
  for (let zoom = 0; zoom < 3; zoom += 1) await page.keyboard.press("-");
  const site = page.locator(`[data-at="${await page.locator(".site.piled:has(.pile.player)").first().getAttribute("data-at")}"]`);
  const count = Number((await site.locator(".pile .tag").textContent()).slice(1));
  await site.locator(".pile").tap();
  assert.equal(await site.locator(".piece:visible").count(), count);
  const unit = await site.locator(".piece").last().getAttribute("data-unit");
  await player.counter(unit);
  assert.match(page.url(), new RegExp(`unit=${unit}`));
});

test("each order is an arrow on a map that stays in view, and a tap takes one in hand", async () => {
  const { page, player } = await start("fire-team --seed 1", ["ready", "move:alpha:long-wall", "end-turn"]);
  const inHand = () => page.evaluate(() => [".order:not(.folded)", ".arrow.in-hand", ".piece.in-hand"].flatMap((kind) => [...document.querySelectorAll(kind)].map(({ dataset }) => dataset.units ?? dataset.of ?? dataset.unit)));
  const units = await page.locator(".order").evaluateAll((all) => all.map((it) => it.dataset.units));
  assert.deepEqual(await page.locator(".arrow.enemy").evaluateAll((all) => all.map((it) => it.dataset.of)), units);
  for (const unit of units.slice(1)) {
    await page.locator(`.order[data-units="${unit}"] .deed`).tap();
    assert.deepEqual(await inHand(), [unit, unit, unit]);
    assert.ok((await player.sees(".order:not(.folded)")) && (await player.sees(`[data-unit="${unit}"]`)), unit);
  }
  await page.keyboard.press("0");
  await page.locator(`.map [data-unit="${units[0]}"] .body`).tap();
  assert.deepEqual(await inHand(), Array(3).fill(units[0]));
});

test("the word for what befell a team is on its own counter, or on a hollow one where it stood", async () => {
  const { page } = await start("fire-team --seed 1 --on screen", ["ready"]);
  const seen = new Set();
  while (!seen.has("struck") && (await page.locator("button.main").count())) {
    const moves = await page.locator(".tile").count();
    const [game] = page.url().match(/game-\d+/);
    const { choices } = foeman.cli("show", game).prompt;
    foeman.cli("answer", game, ((moves && (choices.find((it) => it.kind === "assault") ?? choices.find((it) => /long-wall|crossroads|mill-bridge/.test(it.id)))) || choices[0]).id);
    await page.reload();
    const told = await page.locator(".deeds li").allInnerTexts();
    for (const struck of await page.locator(".piece.struck").all()) {
      const [tag, word] = await Promise.all([".tag", ".outcome:not(.passing)"].map((it) => struck.locator(it).textContent()));
      assert.match(word, /Routed|Destroyed/, `${tag}: ${told}`);
      seen.add("struck");
    }
    assert.equal(await page.locator(".piece:not(.struck) .outcome", { hasText: /Routed|Destroyed/ }).count(), 0);
  }
  assert.ok(seen.has("struck"));
});

test("on a small phone, what came of a tap and what the next will cost are in view", async () => {
  const shot = await start("fire-team --seed 1", ["ready", "move:alpha:long-wall"], "&unit=alpha");
  assert.ok(await shot.player.sees(shot.page.locator(".results").first().getByText("Destroyed")));
  await shot.player.counter("gun-team");
  assert.ok(await shot.player.sees(".foot .results"));

  const six = (side) => `--set ${side}-leaders=${[..."ABCDEF"].map((it) => side + it).join(";")}`;
  const rota = await start(`rota --seed 2 ${six("player")} ${six("enemy")}`, []);
  assert.ok(await rota.player.sees(".tests .action"));
  await rota.player.tap(".tests .action");
  assert.match(await rota.page.locator(".verdict strong").innerText(), /Passed|Failed|Fumbled/);
  assert.ok(await rota.player.sees(".verdict"));

  const board = await start("own-board --seed 2", ["continue"], "&panel=map");
  await board.player.tap(board.page.locator('button[value^="tally:"]').last());
  assert.ok(await board.player.sees(".latest"));

  const march = await start("forty-five --seed 2", ["continue"], "&zone=braemar");
  assert.match(await march.page.locator(".latest").innerText(), /forced/);
  assert.ok(await march.player.sees(".latest"));

  await march.page.goto(`${foeman.address}draw?id=duel`);
  assert.ok(await march.player.sees(".chooser"));
});

test("a double tap on a counter or an order does no more than one", async () => {
  const twice = async ({ page, name }, target, appears) => {
    const { step } = foeman.cli("show", name);
    // With the page's clock stopped, the second tap is a quick one however slow the machine is.
    await page.clock.install();
    await page.reload();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.locator(target).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator(target).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.locator(appears).waitFor();
    assert.equal(await page.evaluate((at) => document.elementFromPoint(...at).closest("a, button, .map"), [x + width / 2, y + height / 2]), null);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForLoadState("networkidle");
    assert.equal(foeman.cli("show", name).step, step);
  };
  await twice(await start("fire-team --seed 1", ["ready"]), "[data-unit=alpha] .body", ".selection");
  await twice(await start("fire-team --seed 1", ["ready", "move:alpha:long-wall", "end-turn"]), ".order[data-units=apc]", ".order[data-units=apc]:not(.folded)");
});

test("a result passes to the very next order, and Undo brings back the one that it changed", async () => {
  const { page, player } = await start("fire-team --seed 1", ["ready", "move:alpha:long-wall", "end-turn"]);
  const inHand = () => page.locator(".order:not(.folded)").getAttribute("data-units");
  await player.result("platoon-hq", "pinned");
  assert.equal(await inHand(), "first-section");
  assert.ok(await player.sees(page.locator(".chosen", { hasText: "Pinned" })));
  await player.choose("undo");
  assert.equal(await inHand(), "platoon-hq");
});

test("a view that the player chose gives way when the action is elsewhere", async () => {
  const { page, player } = await start("duel --seed 2 --on screen --set first=player --set difficulty=easy", ["ready"]);
  for (let zoom = 0; zoom < 3; zoom += 1) await page.keyboard.press("+");
  await player.tap('.tile[href$="unit=able"]');
  assert.deepEqual((await page.evaluate(inspect)).faults, []);
});

test("with large text or on its side, a small phone still has room under the map", async () => {
  const { page, player } = await start("fire-team --seed 1", ["ready", "move:alpha:long-wall", "end-turn"]);
  for (const [viewport, fontSize] of [[SMALL_PHONE, "150%"], [{ width: 568, height: 320 }, "100%"]]) {
    await page.setViewportSize(viewport);
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    await page.locator(".order .take").last().evaluate((it) => it.scrollIntoView({ block: "end" }));
    assert.ok(await player.sees(".order .take:visible"), fontSize);
  }
});

test("on its side, a phone's notch covers nothing", async () => {
  const { page } = await start("fire-team --seed 1", ["ready"]);
  await page.setViewportSize({ width: 844, height: 390 });
  await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  const isCovered = (it) => it.left < 47 || it.right > 844 - 47 || it.bottom > 390 - 21;
  const boxes = await page.locator(":is(.bar a, .foot a, .foot button, .zoom button):visible").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length > 8);
  assert.deepEqual(boxes.filter(isCovered), []);
});
