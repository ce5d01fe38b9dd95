// The page's scenes of opening and saving, up to the limits of a board and of a file.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load } from "../dist/searchlight.mjs";
import { open, settled } from "../tests/browser.mjs";
import { seeded } from "../tests/seeded.mjs";
import { hall } from "../tests/sokoban.mjs";
import { gridText, madeMap } from "./maps.mjs";
import { press } from "./press.mjs";

const lab = await load();
const MAP = madeMap(2048, 9);
const prim = (side) => `gen=prim&size=${side}x${side}&loops=50`;
const walled = (side) => lab.run(`${prim(side)}&solver=none&export=walls`).text;
const linkOf = (file) => lab.run({ file, solver: "none" }).link;

const folder = mkdtempSync(join(tmpdir(), "searchlight-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** From disk, since Playwright would unpack a buffer inside the page, and freeze it. */
function opening(texts, link = "") {
  const paths = [texts].flat().map((text, place) => {
    const path = join(folder, `${text.length}-${place}.txt`);
    writeFileSync(path, text);
    return path;
  });
  const act = async (page) => {
    await page.locator("input[type=file]").setInputFiles(paths);
    await page.locator(".notice:not(.fault)").waitFor();
    await settled(page);
    // The link is written a little later.
    await page.waitForTimeout(600);
  };
  return [link, act];
}

const saving = (name) => async (page) => {
  await press(page, "Save…");
  await Promise.all([page.waitForEvent("download"), press(page, name)]);
  await settled(page);
};

const numbered = (side) =>
  Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    return [x, y, ...[y === side - 1, x === side - 1, y === 0, x === 0].map(Number)].join(" ");
  }).join("\n");

const below = seeded(1);
/** Each has walls of its own, or a collection would pack to nothing. */
const level = (_, place) => hall(20).replace(/ /g, () => (place > 0 && below(3) === 0 ? "#" : " "));
const levels = Array.from({ length: 10_000 }, level);
const LEVELS = opening(levels.join("\n\n"), "view=sokoban");
const asXml = (rows) => `<Level>${rows.replace(/.+/g, "<L>$&</L>")}</Level>`;
const XML = `<LevelCollection>${levels.slice(0, 3000).map(asXml).join("")}</LevelCollection>`;

const visit = (name) => async (page) => {
  await press(page, name);
  await settled(page);
};

async function storeLevels(page) {
  await LEVELS[1](page);
  await open(page);
}

export const FILE_SCENES = {
  "Opening a .map of 2048x2048": opening(MAP.file),
  "Opening a grid of 2048x2048": opening(gridText(MAP)),
  "Opening a matrix of 2048x2048": opening(MAP.matrix.join("\n")),
  "Opening 16 MB of walled text": opening(walled(1414)),
  "Opening 16 MB of .num": opening(numbered(1000)),
  "Opening a saved file of 2048x2048": opening(`Searchlight file\n${linkOf(MAP.file)}`),
  "Opening a saved maze of 1414x1414": opening(`Searchlight file\n${linkOf(walled(1414))}`),
  "Opening 20 maps of 512x512 to compare": opening(
    Array.from({ length: 20 }, (_, seed) => madeMap(512, seed + 1).file),
    "view=compare",
  ),
  "Opening a .map of 2048x2048 for the robot": opening(MAP.file, "view=robot"),
  "Opening a .map of 2048x2048 for an experiment": opening(MAP.file, "view=compare&loops=50"),
  "Leaving an opened map of 2048x2048": [
    "",
    (page) => visit("Queens")(page).then(() => page.waitForTimeout(600)),
    opening(MAP.file)[1],
  ],
  "Starting a quiz on it": ["", visit("Quiz me"), opening(MAP.file)[1]],
  "Opening 10,000 Sokoban levels": LEVELS,
  "Going to Sokoban with those 4 MB stored": ["view=sokoban", visit("Sokoban"), storeLevels],
  "Opening 3,000 levels as XML": opening(XML, "view=sokoban"),
  "Opening a level of 256x256": opening(hall(256), "view=sokoban"),
  "Saving 2048x2048 as a file": ["", saving("Searchlight file"), opening(MAP.file)[1]],
  "Saving it as walled text": [prim(2048), saving("Walled text")],
  "Saving it as SVG": [`${prim(2048)}&step=end`, saving("SVG")],
  "Saving it as PNG": [`${prim(2048)}&step=end`, saving("PNG")],
  "Saving it as a page": [`${prim(2048)}&step=end`, saving("Save as a page")],
  "Saving 1024x1024 hexagons as SVG": [`${prim(1024)}&shape=hex&step=end`, saving("SVG")],
  "Saving 200x200 hexagons as SVG": [`${prim(200)}&shape=hex&step=end`, saving("SVG")],
  "Saving 250x250 as SVG": [`${prim(250)}&step=end`, saving("SVG")],
  "Saving 250x250 as PNG": [`${prim(250)}&step=end`, saving("PNG")],
  "Saving a trace of 500x500": ["size=500x500&loops=50&solver=bfs", saving("Trace as CSV")],
};
