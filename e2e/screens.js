// One of each kind of screen, and what can be wrong with any of them.

import { fileURLToPath } from "node:url";

const GAMES = {
  "set-up": [],
  turn: ["ready"],
  orders: ["ready", "move:alpha:long-wall", "end-turn", "cant:gun-team"],
  die: ["ready", "dice:own", "put:platoon-hq:mill", "end-turn"],
  over: ["ready", "end:player"],
};

const ON_SCREEN = {
  deploy: [],
  command: ["ready", "move:alpha:long-wall"],
  watch: ["ready", "move:alpha:long-wall", "end-turn"],
  shot: ["ready", "dice:own", "move:alpha:long-wall"],
  result: ["ready", "end-turn", "end:draw"],
};

const ARMIES = {
  strips: [],
  deployed: ["ready"],
  charge: ["ready", "ready", ...Array(3).fill(["end-turn", "done"]).flat(), "end-turn"],
};

const BODIES = "player-leaders=Ney: Guard + Line, Cossacks (irregular, impetuous); Soult";
const LEADERS = {
  rota: [["rota"], ["test-regulars"]],
  rating: [["rota", "--dice", "own"], []],
  bodies: [["rota", "--set", BODIES], ["end-turn", "end-turn"]],
  pitched: [["pitched-battle"], ["ready", "ready"]],
};

// The player's own dice make sure of a card, and of reaction fire.
const LANE = ["bocage", "--dice", "own", "--set", "hidden=cards"];
const INITIATIVE = {
  lane: [LANE, ["ready"]],
  card: [LANE, ["ready", "move:one-section:wheat", "6"]],
  reaction: [["bocage", "--set", "hidden=off"], ["ready", "move:one-section:calvary"]],
  blinds: [["own-table", "--set", "hidden=blinds", "--set", "points=A4: the Kopje, the Donga; Kraal A8"], []],
};
const CAMPAIGNS = {
  march: [["forty-five"], ["continue"]],
  despatch: [["forty-five"], ["continue", "march:1:fort-augustus", "end-turn"]],
  clash: [["monmouth", "--set", "policy=hesitation"], ["continue", "march:1:exeter", "end-turn"]],
  board: [["own-board", "--set", "policy=direct-action"], ["met:yes", "continue"]],
};

/** Sends each slice of trial games on, as the page's script does, and gives the answer that offers the battle. */
async function madeToOrder({ address }) {
  const fields = new URLSearchParams({ seed: "1", units: "3", rulebook: "elements" });
  for (;;) {
    const answer = await fetch(`${address}trial`, { method: "POST", body: fields, headers: { origin: new URL(address).origin } });
    const [, search] = (await answer.text()).match(/name="search" value="([^"]*)"/) ?? [];
    if (!search) return answer;
    fields.set("search", search.replaceAll("&quot;", '"'));
  }
}

/** Makes the games that the screens need, and gives their addresses. */
export async function prepareScreens(foeman) {
  for (const [name, answers] of Object.entries(GAMES)) {
    foeman.cli("new", "fire-team", "--name", name, "--seed", "1");
    for (const id of answers) foeman.cli("answer", name, id);
  }
  for (const [name, answers] of Object.entries(ON_SCREEN)) {
    foeman.cli("new", "fire-team", "--name", name, "--seed", "1", "--on", "screen");
    for (const id of answers) foeman.cli("answer", name, id);
  }
  for (const [name, answers] of Object.entries(ARMIES)) {
    foeman.cli("new", "hordes", "--name", name, "--seed", "12", "--set", "difficulty=easy");
    for (const id of answers) foeman.cli("answer", name, id);
  }
  for (const [name, [words, answers]] of Object.entries(LEADERS)) {
    foeman.cli("new", ...words, "--name", name, "--seed", "3");
    for (const id of answers) foeman.cli("answer", name, id);
  }
  for (const [name, [words, answers]] of Object.entries(INITIATIVE)) {
    foeman.cli("new", ...words, "--name", name, "--seed", "1");
    for (const id of answers) foeman.cli("answer", name, id);
  }
  for (const [name, [words, answers]] of Object.entries(CAMPAIGNS)) {
    foeman.cli("new", ...words, "--name", name, "--seed", "2");
    for (const id of answers) foeman.cli("answer", name, id);
  }

  const OWN_FILES = new URL("../crates/formats/tests/own/files/", import.meta.url);
  for (const file of ["patrol.ros", "weather.md"]) foeman.cli("library", "--add", fileURLToPath(new URL(file, OWN_FILES)));

  foeman.cli("new", "skirmish", "--name", "told", "--seed", "1", "--on", "screen");
  for (const id of ["ready", "move:able:littlewell", "end-turn", "continue", "end:player"]) foeman.cli("answer", "told", id);
  foeman.cli("notes", "told", "A note", "--photo", fileURLToPath(new URL("../docs/phone.png", import.meta.url)));
  foeman.cli("archive", foeman.cli("copy", "told").name);
  const { name: binned } = foeman.cli("delete", foeman.cli("copy", "told").name);
  foeman.cli("answer", foeman.cli("copy", "despatch", "war").name, "end:draw");
  foeman.cli("series", "told", "--name", "sequel", "--seed", "1");
  const { url: offer } = await madeToOrder(foeman);
  await fetch(`${foeman.address}learn`, { method: "POST", headers: { origin: new URL(foeman.address).origin } });

  return [
    ...["report", "share", "notes", "dice", "game"].map((page) => `${page}?game=told`),
    "replay?game=told&step=2",
    "surprise",
    offer.slice(foeman.address.length),
    "series?game=told",
    ...["", "&panel=map", "&panel=correct", "&panel=correct&unit=able"].map((panel) => `play?game=sequel${panel}`),
    "resume?game=orders",
    "resume?game=despatch",
    "report?game=war",
    "replay?game=war&step=3",
    "play?game=Skirmish+at+Littlewell",
    `?deleted=${binned}`,
    `game?game=${binned}`,
    "record",
    "manual",
    "manual?page=leaders",
    "army?name=Fen+Patrol",
    "draw?id=fire-team&thing=place-0",
    "scenario?id=patrol",
    "scenario?id=patrol&part=setup",
    "scenario?id=patrol&part=enemy",
    "new?scenario=forty-five",
    ...Object.keys(CAMPAIGNS).map((name) => `play?game=${name}`),
    "play?game=despatch&panel=map&zone=perth",
    "new?scenario=duel",
    "new?scenario=patrol",
    ...Object.keys(INITIATIVE).map((name) => `play?game=${name}`),
    "play?game=lane&unit=one-section",
    "new?scenario=rota",
    "library?game=rota",
    ...Object.keys(LEADERS).map((name) => `play?game=${name}`),
    "play?game=bodies&panel=correct",
    "new?scenario=hordes",
    "table?scenario=hordes&seed=12",
    "table?scenario=hordes&seed=12&dice=own&north-west-dice=4,2",
    "new?scenario=duel&doctrine=greedy&difficulty=hard",
    "print?game=deployed",
    "library",
    ...Object.keys(ARMIES).map((name) => `play?game=${name}`),
    "",
    "new?scenario=fire-team",
    "tables",
    "tables?what=fire&roll=1",
    "balance?scenario=fire-team&games=1000",
    ...Object.keys(ON_SCREEN).map((name) => `play?game=${name}`),
    "play?game=command&unit=command-team",
    "new?scenario=own-table",
    ...Object.keys(GAMES).map((name) => `play?game=${name}`),
    ...["map", "correct", "oracle", "journal"].map((panel) => `play?game=orders&panel=${panel}`),
    "play?game=turn&unit=alpha",
    "play?game=turn&unit=gun-team&panel=correct",
  ];
}

/** Runs in the page, and lists what is out of reach. */
export function awkwardness() {
  const faults = [];
  const parts = [document.documentElement, ...document.querySelectorAll(".scroll, .panel, .results")];
  for (const part of parts) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.className} is too wide`);
  }
  const main = document.querySelector(".foot .main")?.getBoundingClientRect();
  if (main && main.bottom > innerHeight) faults.push("the main button is off the screen");
  for (const control of document.querySelectorAll("button, summary, a:not(svg a), select, textarea, [type=text], [type=range], label:has([type=checkbox])")) {
    const { width, height } = control.getBoundingClientRect();
    if (width > 0 && Math.min(width, height) < 43.5) faults.push(`${control.textContent} is small`);
  }
  return faults;
}
