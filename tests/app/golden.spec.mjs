// The pins of engine/tests/engine/golden.rs, in the wasm.
import { readFileSync } from "node:fs";
import { choicesOf } from "../choices.mjs";
import { choose, expect, lab, open, pick, sentence, test } from "./support.mjs";

const read = (name) => readFileSync(new URL(`../golden/${name}`, import.meta.url), "utf8");
const PINS = read("links.tsv")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

test("pinned links give the runs that they give natively", () => {
  for (const [link, expected] of PINS) {
    const result = lab.run(link);
    for (const entry of Object.entries(JSON.parse(expected)))
      expect(result, link).toHaveProperty(...entry);
  }
});

test("every generator, shape, solver, strategy and method is pinned", () => {
  const lists = [
    ["maze", "gen"],
    ["maze", "shape"],
    ["maze", "solver"],
    ["robot", "strategy"],
    ["sokoban", "solver"],
    ["sokoban", "difficulty"],
    ["queens", "method"],
  ];
  for (const [view, name] of lists) {
    const links = PINS.map(([link]) => new URLSearchParams(link)).filter(
      (it) => (it.get("view") ?? "maze") === view,
    );
    expect(links.map((it) => it.get(name))).toEqual(
      expect.arrayContaining(choicesOf(lab, name, { view })),
    );
  }
});

test("a saved file opens whole", async ({ page }) => {
  await open(page);
  await pick(page, { "saved.txt": read("saved.txt") });
  await expect(sentence(page)).toContainText(/12 steps.*21 expansions/);
});

test("stored progress opens whole", async ({ page }) => {
  await open(page);
  await page.evaluate(
    (text) => Object.assign(localStorage, JSON.parse(text)),
    read("storage.json"),
  );
  await open(page, "view=sokoban");
  await expect(page).toHaveURL(/level=2&played=d$/);
  await choose(page, "collection", "1");
  await expect(page.locator("[name=level] option")).toHaveText(["1. Mine ✓"]);
  await choose(page, "collection", "2");
  await expect(page.locator("[name=title]")).toHaveValue("A draft");
});
