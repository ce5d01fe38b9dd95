import { readFileSync } from "node:fs";
import {
  choose,
  drag,
  expect,
  lab,
  locator,
  open,
  picture,
  position,
  press,
  sentence,
  shared,
  test,
} from "./support.mjs";

test("the tab opens on the classic GA, and shows a mating phase by phase", async ({ page }) => {
  await open(page);
  await press(page, "Queens");
  await expect(position(page)).toHaveText(/of [1-6]\d\d$/);
  await choose(page, "by", "line");
  for (const phase of ["choose parents", "cross them", "mutate"]) {
    await press(page, "Step forward");
    await expect(page.locator(".pseudocode [aria-current]")).toContainText(phase);
  }
  await expect(page.locator(".genome")).toHaveCount(4);
  const before = await picture(page);
  await open(page, (await shared(page)).split("#")[1]);
  expect(await picture(page)).toEqual(before);
  await page.getByLabel("Member on the board").selectOption("99");
  expect((await picture(page)).pixels).not.toBe(before.pixels);
});

test("a stalled run says that diversity is gone", async ({ page }) => {
  const isStuck = (seed) =>
    lab.run({ view: "queens", method: "ga-classic", seed, budget: 3000 }).reason;
  await open(
    page,
    `view=queens&method=ga-classic&budget=3000&step=end&seed=${[1, 2, 3, 4, 5, 6, 7, 8].find(isStuck)}`,
  );
  await expect(sentence(page)).toContainText(/best board so far.*Diversity is gone/);
});

test("dragging a queen changes the fitness", async ({ page }) => {
  await open(page, "view=queens&mode=place&rows=1,3,0,0");
  await expect(sentence(page)).toContainText("Fitness 5 of 6");
  const at = await locator(page, 4, 4);
  await drag(page, [at(3.5, 0.5), at(3.2, 2.5)]);
  await expect(sentence(page)).toContainText("Solved");
});

test("the worker counts, and runs a trial whose chart can be read and saved", async ({ page }) => {
  await open(page, "view=queens&n=10&method=count");
  await expect(sentence(page)).toContainText("724 solutions");
  await open(page, "view=queens&methods=hill,ga&seeds=50");
  await press(page, "Run the trial");
  const [{ solved }] = lab.run({
    view: "queens",
    mode: "trial",
    methods: "hill",
    seeds: 50,
  }).trials;
  const figure = page.locator("figure").first();
  await figure.locator(".chart").press("ArrowDown");
  await expect(figure.getByRole("status")).toHaveText(`Hill climbing, Success rate: ${solved * 2}`);
  await figure.getByText("Table and picture files").click();
  await expect(figure.locator("td")).toHaveText([
    "Hill climbing",
    `${solved * 2}`,
    "Tuned GA",
    "100",
  ]);
  for (const [kind, opening] of Object.entries({ SVG: "<svg", PNG: "PNG" })) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(figure.page(), kind),
    ]);
    expect(readFileSync(await download.path(), "latin1").slice(0, 4)).toContain(opening);
  }
  await page.evaluate(() => {
    HTMLCanvasElement.prototype.toBlob = (done) => done(null);
  });
  await press(page, "PNG");
  await expect(figure.getByRole("status")).toHaveText("This browser could not make chart.png.");
});

test("min-conflicts solves a million queens on the page", async ({ page }) => {
  await open(page, "view=queens&n=1000000&method=min-conflicts&seconds=100&step=end");
  await expect(sentence(page)).toContainText("Solved");
});
