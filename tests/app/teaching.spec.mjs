import { readFileSync } from "node:fs";
import {
  choose,
  expect,
  lab,
  open,
  picture,
  position,
  press,
  sentence,
  settled,
  shared,
  test,
} from "./support.mjs";

const PROBLEM = "size=9x9&loops=80&textbook=aima&questions=3";

test("a student who has the teacher's key gets full marks, and the host hears the score", async ({
  page,
  framed,
}) => {
  await open(page, PROBLEM);
  await press(page, "Quiz me");
  await page.getByText("For teachers").click();
  await choose(page, "students", "s1 s2");
  await choose(page, "hosted-address", "example.org/");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Answer key as CSV"),
  ]);
  const key = readFileSync(await download.path(), "utf8");
  const { text } = lab.run(`${PROBLEM}&export=key&students=s1,s2`);
  expect(key).toBe(text.replaceAll(",#v=1", ",https://example.org/#v=1"));

  const app = await framed(`${PROBLEM}&embed=on&quiz=on`);
  await choose(app, "seed", "s2");
  for (const [, answer] of key.matchAll(/^s2,.*?","(.*?)"/gm)) {
    await app.getByRole("button", { name: answer }).click();
    await expect(sentence(app)).toContainText(/Right\. Took .* no waiting cell/);
    await app.getByRole("button", { name: /Next question|See your score/ }).click();
  }
  await expect(sentence(app)).toContainText(/3 of 3 right.*practice/);
  const score = () => page.evaluate(() => window.heard.findLast((it) => it.type === "score"));
  await expect.poll(score).toMatchObject({ right: 3, answered: 3, total: 3 });
});

test("a quiz names its algorithm, and leaves the timeline where it was", async ({ page }) => {
  await open(page, "size=9x9&loops=80&solver=dfs&step=12");
  await press(page, "Quiz me");
  await expect(page.getByRole("heading", { name: "Depth-first: question 1" })).toBeVisible();
  await press(page, "Quiz me");
  await expect(position(page)).toHaveText(/^Step 12 /);
});

test("every example has a picture, and opens", async ({ page }) => {
  await open(page);
  await press(page, "Examples");
  const count = await page.locator(".gallery button").count();
  expect(count).toBeGreaterThanOrEqual(15);
  await expect(page.locator(".gallery svg")).toHaveCount(count);
  for (let place = 0; place < count; place++) {
    await page.locator(".gallery button").nth(place).click();
    await settled(page);
    await expect(page.locator("dialog, .notice")).toHaveCount(0);
    await press(page, "Examples");
  }
});

test("the keyboard paints a wall and a block, and reads the board", async ({ page }) => {
  await open(page, "gen=empty&size=5x3&step=end");
  await page.locator("canvas").focus();
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("b Enter Enter");
  await expect(page.locator(".reading")).toHaveText("(2, 1): block");
  await type("ArrowUp Enter w ArrowDown ArrowDown ArrowDown ArrowLeft Shift+ArrowDown");
  await expect(sentence(page)).toContainText("No path");
  expect(lab.run(await shared(page)).outcome).toBe("no-path");
  await type("t");
  await expect(page.getByLabel("Each cell")).toHaveValue(
    /^\(0, 0\): start, closed, leads to \(1, 0\) \(0, 1\)/,
  );
});

test("a presenter has large type and a clicker, and ? lists the keys", async ({ page }) => {
  await open(page, "size=9x9");
  const height = async () => (await sentence(page).boundingBox()).height;
  const before = await height();
  for (const key of ["f", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(position(page)).toHaveText(/^Step 1 /);
  expect(await height()).toBeGreaterThan(1.3 * before);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
});

test("reduced motion turns autoplay off", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "embed=on&autoplay=on&speed=instant");
  await expect(position(page)).toHaveText(/^Step 0 /);
});

test("a quiz keeps its place and its answers through a reload", async ({ page }) => {
  await open(page, "size=9x9&loops=60&quiz=on");
  await press(page, "Skip it");
  await page.getByRole("button", { name: /^A ·/ }).click();
  await expect(page.getByText("question 2 of")).toBeVisible();
  const before = await picture(page);
  await page.reload();
  expect(await picture(page)).toEqual(before);
});
