// What the page is timed on. SCENES=Opening picks those whose names match.

import { load } from "../dist/searchlight.mjs";
import { locator, settled } from "../tests/browser.mjs";
import { hall } from "../tests/sokoban.mjs";
import { FILE_SCENES } from "./file-scenes.mjs";
import { press } from "./press.mjs";

const lab = await load();
const LARGE = "gen=prim&size=1024x1024&loops=50";
const play = (page) => press(page, "Play");

/** Circles the pointer over the board for two seconds, calling `each` on the way. */
async function circle(page, button, each) {
  const at = await locator(page, 1024, 1024);
  const began = performance.now();
  for (let turn = 0; performance.now() - began < 2000; turn += 0.05) {
    const { x, y } = at(512 + 300 * Math.cos(turn), 512 + 300 * Math.sin(turn));
    await page.mouse.move(x, y);
    if (button && turn === 0) await page.mouse.down({ button });
    await each?.(turn);
  }
  if (button) await page.mouse.up({ button });
}

const renew = (page) => press(page, "New maze").then(() => settled(page));
const watch = (page) => play(page).then(() => page.waitForTimeout(2000));

const roam = (page) =>
  play(page).then(() =>
    circle(page, "middle", (turn) => page.mouse.wheel(0, -90 * Math.sin(turn))),
  );

/** To about the smallest cells that are drawn as shapes, which are the slowest to draw. */
async function zoomIn(page) {
  for (let press = 0; press < 8; press++) await page.keyboard.press("+");
}

const pan = (page) => play(page).then(() => circle(page, "middle"));
const FLOODED = `${LARGE}&solver=bfs&step=500000&speed=200`;

/** Each is a link, what is timed there, and perhaps what is done first. */
export const SCENES = {
  "A* plays at 17x13": ["gen=prim&size=17x13&speed=50", watch],
  "A* plays at 40x25": ["speed=50", watch],
  "A* plays at 1024x1024": [`${LARGE}&speed=100000`, watch],
  "Prim builds 1024x1024": [`${LARGE}&mode=build&speed=100000`, watch],
  "Painting while it plays": [
    `${LARGE}&speed=10000`,
    (page) => play(page).then(() => circle(page, "left")),
  ],
  "Painting on a finished search": [`${LARGE}&step=end`, (page) => circle(page, "left")],
  "Zooming and panning while it plays": [`${LARGE}&speed=100000`, roam],
  "The same on hexagons": [`${LARGE}&shape=hex&speed=100000`, roam],
  "The same on rings": [`${LARGE}&shape=polar&speed=100000`, roam],
  "Panning close up while it plays": [FLOODED, pan, zoomIn],
  "Close up on hexagons": [`${FLOODED}&shape=hex`, pan, zoomIn],
  "Closer on hexagons, with arrows": [
    `${FLOODED}&shape=hex`,
    pan,
    (page) => zoomIn(page).then(() => page.keyboard.press("+")),
  ],
  "Close up on triangles": [`${FLOODED}&shape=triangle`, pan, zoomIn],
  "Close up on rings": [`${FLOODED}&shape=polar`, pan, zoomIn],
  "Going to each view": [
    "",
    async (page) => {
      for (const view of ["Compare", "Robot", "Sokoban", "Queens"]) {
        await press(page, view).then(() => settled(page));
      }
    },
  ],
  "A race of eight at 200x200": [
    "view=compare&mode=race&size=200x200&loops=50&speed=1000&solvers=bfs,dfs,ucs,greedy,astar,bi-bfs,bi-astar,beam",
    watch,
  ],
  "Playing Sokoban with 484 boxes": [
    lab.run({ view: "sokoban", file: hall(48), solver: "none" }).link.slice(1),
    async (page) => {
      for (let turn = 0; turn < 120; turn++) {
        await page.keyboard.press(`Arrow${turn % 40 < 20 ? "Right" : "Down"}`, { delay: 16 });
      }
    },
  ],
  "Min-conflicts solves a million queens": [
    "view=queens&n=1000000&method=min-conflicts&step=end",
    (page) => press(page, "Another seed").then(() => settled(page)),
  ],
  "The robot plays at 1024x1024": [`view=robot&${LARGE}&speed=100000`, watch],
  "Flood fill crosses 500x500": [
    "view=robot&size=500x500&strategy=flood-fill&task=reach&budget=9000000",
    (page) =>
      press(page, "Go to end")
        .then(() => press(page, "New maze"))
        .then(() => settled(page)),
  ],
  "Flood fill plays at 2048x2048": [
    "view=robot&size=2048x2048&strategy=flood-fill&task=reach&budget=2000000&speed=200",
    watch,
  ],
  "A GA of 10,000 queens plays": ["view=queens&n=10000&seconds=1&speed=200", watch],
  "The real robot plays": ["view=robot&size=16x16&wheels=on&by=line&speed=200", watch],
  "The line follower plays": ["view=sokoban&level=20&mode=floor&by=line&speed=200", watch],
  "A* plays on 300x300 hexagons": ["shape=hex&size=300x300&loops=50&speed=10000", watch],
  "A random mouse drives 100,000,000 cells": [
    "view=robot&size=300x300&strategy=random-mouse&step=end",
    renew,
  ],
  "A* goes to its end at 2048x2048": [
    "size=2048x2048&loops=50&mud=20",
    (page) => press(page, "Go to end").then(() => settled(page)),
  ],
  "A new 2048x2048, searched to the end": ["size=2048x2048&loops=50&mud=20&step=end", renew],
  "A new 2048x2048 with keys": ["size=2048x2048&gen=prim&keys=3&budget=1000", renew],
  "Adding keys and mud at 2048x2048": [
    "size=2048x2048&gen=prim&budget=1000",
    async (page) => {
      for (const name of ["keys", "mud"]) {
        await page.locator(`[name=${name}]`).fill("6");
        await settled(page);
      }
    },
    (page) => page.locator("details:has([name=keys]) summary").click(),
  ],
  "A new 2048x2048 with the overlay": ["size=2048x2048&gen=prim&overlay=on", renew],
  "A new 2048x2048 for JPS": ["size=2048x2048&gen=scatter&solver=jps&moves=8", renew],
  "An experiment of 1,000 mazes": [
    "view=compare&loops=50",
    async (page) => {
      await page.locator("[name=mazes]").fill("1000");
      await page.keyboard.press("Enter");
      await settled(page);
    },
  ],
  ...FILE_SCENES,
};
