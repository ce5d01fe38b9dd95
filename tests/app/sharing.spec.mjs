import {
  choose,
  drag,
  expect,
  lab,
  locator,
  open,
  pick,
  picture,
  position,
  press,
  saved,
  sentence,
  settled,
  shared,
  test,
} from "./support.mjs";

async function makePaintSearchAndShare(page, app) {
  await choose(app, "gen", "wall-grower");
  await choose(app, "size", "12x9");
  await choose(app, "seed", "week 3");
  const plain = await picture(app);
  const at = await locator(app, 12, 9);
  await press(app, "Mud");
  await drag(page, [at(2.5, 4.5), at(9.5, 4.5)]);
  expect((await picture(app)).pixels).not.toBe(plain.pixels);
  await choose(app, "solver", "ucs");
  await press(app, "Go to end");
  await expect(sentence(app)).toContainText(/Found a path.*costs.*steps.*expansions/);
  const steps = Number((await position(app).innerText()).match(/\d+/)[0]);
  for (const _ of [1, 2, 3]) await press(app, "Step back");
  await expect(position(app)).toHaveText(`Step ${steps - 3} of ${steps}`);
  return [await shared(app), await picture(app)];
}

test("a link from disk gives the same picture in a new page", async ({ page, context }) => {
  await open(page);
  const [link, before] = await makePaintSearchAndShare(page, page);
  const other = await context.newPage();
  await other.goto(link);
  expect(await picture(other)).toEqual(before);
  await expect(page).toHaveURL(link);
  await page.reload();
  expect(await picture(page)).toEqual(before);
});

test("a link from a sandboxed frame gives the same picture", async ({ page, framed }) => {
  const [link, before] = await makePaintSearchAndShare(page, await framed(""));
  expect(await picture(await framed(link.split("#")[1]))).toEqual(before);
});

test("from disk, Share takes the hosted address", async ({ page }) => {
  await open(page, "size=5x5");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("others cannot open");
  await choose(page, "hosted-address", "example.org/search/");
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue("https://example.org/search/#v=1&size=5x5");
});

test("the address keeps up with hundreds of quick steps", async ({ page }) => {
  await open(page, "solver=bfs&gen=empty");
  for (let step = 0; step < 250; step++) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/step=250$/);
});

test("a faulty link names its cause and stays in the address bar", async ({ page }) => {
  const cut = lab.run({ file: "S.#.\n.5#.\n...G" }).link.slice(1, -6);
  const faults = { "solver=astra": "solver cannot be “astra”", [cut]: "cut off" };
  for (const [fragment, cause] of Object.entries(faults)) {
    await open(page, fragment);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(page.url().endsWith(fragment)).toBe(true);
  }
});

test("a drawing too large for a link survives a reload, and saves as a file", async ({ page }) => {
  const { text } = lab.run({ size: "700x700", solver: "none", export: "walls" });
  await open(page);
  await pick(page, { "large.txt": text });
  await expect(page.getByRole("alert")).toContainText("too large for a link");
  for (const name of ["Queens", "Maze", "Queens", "Maze"]) await press(page, name);
  await page.reload();
  await settled(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
  expect(await saved(page, "Walled text")).toBe(text);
  const file = await saved(page, "Searchlight file");
  expect(lab.run({ file, export: "walls" }).text).toBe(text);
});

test("two tabs on one large drawing each keep their own, in any view", async ({
  page,
  context,
}) => {
  const [first, second] = ["a", "b"].map(
    (seed) => lab.run({ size: "700x700", seed, solver: "none", export: "walls" }).text,
  );
  const stored = () => page.evaluate(() => Object.values(localStorage).join());
  await open(page);
  await pick(page, { "first.txt": first });
  await expect(page).toHaveURL(/stored=/);
  const [other, before] = [await context.newPage(), await stored()];
  await other.goto(page.url());
  await settled(other);
  await page.bringToFront();
  await press(page, "Queens");
  await other.bringToFront();
  await pick(other, { "second.txt": second });
  await expect.poll(async () => (await stored()) === before).toBe(false);
  for (const [tab, text] of [
    [page, first],
    [other, second],
  ]) {
    await tab.bringToFront();
    await tab.reload();
    await settled(tab);
    await press(tab, "Maze");
    expect((await saved(tab, "Walled text")) === text).toBe(true);
  }
});

test("a painting outlasts a reload in another view, and Back returns to it", async ({ page }) => {
  await open(page, "gen=empty&size=12x9");
  const at = await locator(page, 12, 9);
  await press(page, "Mud");
  await drag(page, [at(2.5, 4.5), at(9.5, 4.5)]);
  const link = await shared(page);
  await press(page, "Robot");
  await page.goBack();
  expect(await shared(page)).toBe(link);
  await press(page, "Queens");
  await page.reload();
  await settled(page);
  await press(page, "Maze");
  expect(await shared(page)).toBe(link);
});

test("Back goes between views and leaves their work alone, but undoes a link", async ({ page }) => {
  await open(page, "gen=empty&size=12x9");
  for (const name of ["Robot", "Maze", "Mud"]) await press(page, name);
  const at = await locator(page, 12, 9);
  await drag(page, [at(2.5, 4.5), at(9.5, 4.5)]);
  const link = await shared(page);
  await press(page, "Share");
  await page.goBack();
  await expect(page.locator("main.robot")).toBeVisible();
  await page.goBack();
  expect(await shared(page)).toBe(link);

  await press(page, "Examples");
  await page.getByRole("button", { name: "Ties matter" }).click();
  await expect(page).toHaveURL(/ties=first/);
  await page.goBack();
  await settled(page);
  expect(await shared(page)).toBe(link);
});
