import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  choose,
  expect,
  lab,
  open,
  pick,
  picture,
  position,
  press,
  saved,
  sentence,
  settled,
  test,
} from "./support.mjs";

const VIEWS = {
  "size=9x9&step=end": "Found a path",
  "view=compare&mazes=3": "Least work",
  "view=robot&size=6x6&step=end": "Explored",
  "view=sokoban&level=3&mode=solve": "pushes",
  "view=queens&step=end": "Solved",
};
const MARKUP = `"><img src=x onerror=alert(1)></script>'`;

const order = (page, message, frame = 0) =>
  page.evaluate(([it, at]) => frames[at].postMessage(it, "*"), [message, frame]);
const heard = (page, type) =>
  page.evaluate((type) => window.heard.findLast((it) => it.type === type), type);

for (const [name, attributes] of Object.entries({
  plain: {},
  sandboxed: { sandbox: "allow-scripts" },
})) {
  test(`every view works in a ${name} frame of another origin`, async ({ hosted }) => {
    for (const [fragment, words] of Object.entries(VIEWS)) {
      const [app] = await hosted([`${fragment}&embed=on`], attributes);
      await expect(sentence(app)).toContainText(words);
    }
  });
}

test("every view works from disk, and asks for nothing", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const [fragment, words] of Object.entries(VIEWS)) {
    await open(page, fragment);
    await expect(sentence(page)).toContainText(words);
  }
  expect(requests.filter((url) => !/^blob:|index\.html/.test(url))).toEqual([]);
});

test("the host sets, seeks and plays one embed, and hears its steps and result", async ({
  page,
  hosted,
}) => {
  const [first, second] = await hosted(["embed=on&size=9x9", "embed=on&size=9x9"], {
    style: "width:48%;height:500px",
  });
  await order(page, { type: "set", settings: { solver: "bfs", size: "12x7" } });
  await order(page, { type: "seek", step: 5 });
  await expect.poll(() => heard(page, "step")).toMatchObject({ source: "searchlight", step: 5 });
  await order(page, { type: "seek", step: "end" });
  const { expanded, cost } = lab.run({ solver: "bfs", size: "12x7" });
  await expect.poll(() => heard(page, "result")).toMatchObject({ result: { expanded, cost } });
  await order(page, { type: "set", settings: { solver: "nothing" } });
  await expect
    .poll(async () => (await heard(page, "error"))?.message)
    .toContain("solver cannot be");
  await order(page, { type: "set", settings: { solver: "jps" } });
  await expect.poll(async () => (await heard(page, "error")).message).toContain("Jump point");
  await order(page, { type: "set", settings: { solver: "bfs" } });
  await order(page, { type: "seek", step: "end" });

  // A neighbour is not the parent.
  await second.locator("body").evaluate(() => parent.frames[0].postMessage({ type: "reset" }, "*"));
  await settled(first);
  await expect(sentence(first)).toContainText("Found a path");
  await expect(position(second)).toHaveText(/^Step 0 /);
  await press(first, "Reset");
  expect(await picture(first)).toEqual(await picture(second));
});

test("an embed plays only while it is in sight, and leaves scrolling and history alone", async ({
  page,
  hosted,
}) => {
  const [app, below] = await hosted(["embed=on&autoplay=on&speed=5", "embed=on"], {
    style: "display:block;width:90%;height:1000px",
  });
  const isPlaying = async (expected) => {
    const last = () => page.evaluate(() => window.heard.findLast((it) => it.step > 0)?.playing);
    await expect.poll(last).toBe(expected);
  };
  const entries = await page.evaluate(() => history.length);
  await isPlaying(true);
  await order(page, "slide:stop");
  await isPlaying(false);
  await order(page, "slide:start");
  await isPlaying(true);
  await app.locator("canvas").hover();
  await page.mouse.wheel(0, 1100);
  await expect(below.locator("canvas")).toBeInViewport();
  await page.mouse.wheel(0, 1100);
  await expect(app.getByRole("button", { name: "Play", exact: true })).toBeAttached();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("an embed keeps its locks, and never touches stored work", async ({ hosted }) => {
  const [maze] = await hosted(["embed=on&panels=setup,tools&lock=solver,seed,painting"]);
  await expect(maze.locator("[name=solver]")).toBeDisabled();
  await expect(maze.getByRole("button", { name: "New maze" })).toBeDisabled();
  await expect(maze.locator("[name=size]")).toBeEnabled();
  const before = await picture(maze, "main");
  await maze.locator("canvas").click();
  await maze.locator("h1").hover();
  expect(await picture(maze, "main")).toEqual(before);

  const [game] = await hosted(["embed=on&view=sokoban&level=1"]);
  for (const _ of [1, 2, 3]) await game.locator("canvas").press("ArrowRight");
  await expect(sentence(game)).toContainText("Solved");
  expect(await game.locator("body").evaluate(() => localStorage.length)).toBe(0);
});

test("Share writes embed code with a live preview, and markup stays text", async ({ page }) => {
  await open(page, `size=7x7&seed=${encodeURIComponent(MARKUP)}`);
  await press(page, "Share");
  await press(page, "Embed in a page");
  await choose(page, "title", MARKUP);
  await page.getByLabel("Timeline", { exact: true }).and(page.getByRole("checkbox")).click();
  const preview = page.locator("iframe").contentFrame();
  await expect(preview.locator(".timeline")).toBeHidden();
  await expect(preview.locator("h1")).toHaveText(MARKUP);
  const code = await page.getByLabel("Embed code").inputValue();
  const parse = (code) =>
    [...new DOMParser().parseFromString(code, "text/html").body.querySelectorAll("*")].map((it) => [
      it.tagName,
      it.title,
    ]);
  expect(await page.evaluate(parse, code)).toEqual([["IFRAME", MARKUP]]);
});

test("a saved page opens where it was saved, with markup as text", async ({ page }, info) => {
  await open(page, `size=7x7&step=9&seed=${encodeURIComponent(MARKUP)}`);
  const before = await picture(page);
  writeFileSync(info.outputPath("saved.html"), await saved(page, "Save as a page"));
  await page.goto(pathToFileURL(info.outputPath("saved.html")).href);
  expect(await picture(page)).toEqual(before);
  await expect(page.locator("[name=seed]")).toHaveValue(MARKUP);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a saved page opens as a file too, and any other page is refused", async ({ page }) => {
  await open(page, "gen=eller&size=7x7&step=9");
  const [before, text] = [await picture(page), await saved(page, "Save as a page")];
  await open(page, "");
  await pick(page, { "saved.html": text });
  expect(await picture(page)).toEqual(before);
  await pick(page, { "other.html": "<!DOCTYPE html>\n<p>#1</p>" });
  await expect(page.getByText("a web page, with no work saved in it")).toBeVisible();
});

test("the example course page drives its first embed", async ({ page }) => {
  const course = new URL("../../docs/course.html", import.meta.url);
  expect(readFileSync(course, "utf8").match(/<iframe/g)).toHaveLength(3);
  await page.goto(course.href);
  await settled(page.locator("iframe").first().contentFrame());
  await page.getByRole("button", { name: "Greedy" }).click();
  await expect(page.locator("output")).toHaveText(/cost \d+/, { timeout: 60_000 });
});

test("with no WebAssembly it says so, and keeps the link", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(new URL("../../dist/index.html#size=5x5", import.meta.url).href);
  await expect(page.getByRole("alert")).toContainText("could not start");
  await expect(page).toHaveURL(/#size=5x5$/);
});
