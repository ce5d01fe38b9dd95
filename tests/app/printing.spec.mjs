import { readFileSync } from "node:fs";
import {
  choose,
  drag,
  expect,
  lab,
  locator,
  open,
  picture,
  press,
  saved,
  sentence,
  shared,
  test,
} from "./support.mjs";

test("a maze fills the shape that is drawn, and keeps to it", async ({ page }) => {
  await open(page, "gen=empty&size=9x7&step=end");
  await press(page, "Block");
  const at = await locator(page, 9, 7);
  await drag(page, [at(4.5, 0.5), at(4.5, 5.5)]);
  await page.getByText("Fill a drawn shape").click();
  await press(page, "Fill it");
  await choose(page, "gen", "kruskal");
  const { path, character } = lab.run(`${await shared(page)}&mode=character`);
  expect(path.filter(([x]) => x === 4)).toEqual([[4, 6]]);
  expect(character.deadEnds).toBeGreaterThan(15);
  await choose(page, "gen", "eller");
  await expect(page.getByRole("alert")).toContainText("no mask");
  await expect(page.locator("[name=gen]")).toHaveValue("kruskal");
});

for (const shape of ["hex", "triangle", "polar"]) {
  test(`a maze of ${shape} is drawn small and large, and its link gives the same picture`, async ({
    page,
  }) => {
    await open(page, "size=150x150&step=end");
    await choose(page, "shape", shape);
    await expect(sentence(page)).toContainText("Found a path");
    await choose(page, "size", "12x12");
    const before = await picture(page);
    await open(page, (await shared(page)).split("#")[1]);
    expect((await picture(page)).pixels).toBe(before.pixels);
  });
}

test("every view's board saves as SVG and PNG", async ({ page }) => {
  for (const fragment of [
    "shape=hex&step=9&overlay=on",
    "size=900x900",
    "view=compare",
    "view=robot",
    "view=sokoban",
    "view=queens",
  ]) {
    await open(page, fragment);
    const parse = (text) =>
      new DOMParser()
        .parseFromString(text, "image/svg+xml")
        .querySelectorAll("parsererror, image, g > path");
    const tags = await page.evaluate(
      `[...(${parse})(${JSON.stringify(await saved(page, "SVG This step"))})].map((it) => it.tagName)`,
    );
    expect(tags.length > 2 && !tags.includes("parsererror"), fragment).toBe(true);
  }
  await press(page, "Save…");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "PNG This step"),
  ]);
  expect(readFileSync(await download.path()).readUInt32BE(16)).toBeGreaterThanOrEqual(1200);
});

for (const fragment of ["size=300x900", "size=30x90", "shape=hex&size=120x400"]) {
  test(`a picture of ${fragment} that is painted in bands has no seams`, async ({ page }) => {
    await open(page, `${fragment}&gen=empty&solver=none`);
    const svg = Buffer.from(await saved(page, "SVG This step")).toString("base64");
    await press(page, "Save…");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "PNG This step"),
    ]);
    const png = readFileSync(await download.path()).toString("base64");
    for (const address of [`data:image/svg+xml;base64,${svg}`, `data:image/png;base64,${png}`]) {
      const rows = await page.evaluate(darkestOfEachRow, address);
      const [top, bottom] = [0.1, 0.9].map((share) => Math.round(share * rows.length));
      // The walls at the sides, all the way down.
      expect(Math.max(...rows.slice(top, bottom))).toBeLessThan(200);
    }
  });
}

test("a maze prints on one page, and its solution on a second", async ({ page }) => {
  await open(page, "shape=polar&step=20");
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(2);
  const paths = (sheet) =>
    page.locator("#print section").nth(sheet).locator("[stroke='var(--path)']");
  await expect(paths(0)).toHaveCount(0);
  await expect(paths(1)).toHaveCount(1);
});

async function darkestOfEachRow(address) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(width - 40, 0, 40, height);
  const reds = data.filter((_, place) => place % 4 === 0);
  return Array.from({ length: height }, (_, y) => Math.min(...reds.subarray(40 * y, 40 * y + 40)));
}
