import { drives, hall, solves } from "../sokoban.mjs";
import {
  choose,
  drag,
  expect,
  lab,
  locator,
  open,
  PHONE,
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

const run = (rows, more) => lab.run({ view: "sokoban", file: rows.replaceAll("/", "\n"), ...more });
const linkTo = (rows, more) =>
  run(rows, { solver: "none", ...more })
    .link.slice(1)
    .replace("&solver=none", "");
const ROOM = "#######/#     #/# @$  #/#    .#/#######";

test("every bundled level, and seeded ones, are solved by replay and by the robot", () => {
  const { levels } = lab.run({ view: "sokoban", solver: "none" });
  expect(levels).toBeGreaterThanOrEqual(24);
  const bundled = Array.from({ length: levels }, (_, at) => ({ level: at + 1 }));
  const seeded = ["easy", "medium", "hard"].flatMap((difficulty) =>
    [1, 2, 3, 4].map((seed) => ({ difficulty, seed })),
  );
  for (const level of [...bundled, ...seeded]) {
    const { text, solution, program } = lab.run({ view: "sokoban", seconds: 100, ...level });
    expect(solves(text, solution) && drives(text, program), JSON.stringify(level)).toBe(true);
  }
});

test("a game by clicks is won, and its record survives a reload", async ({ page }) => {
  await open(page);
  await pick(page, {
    "two.xsb": `; First\n${ROOM}/; Second/#####/#@$.#/#####`.replaceAll("/", "\n"),
  });
  const at = await locator(page, 7, 5);
  for (const { x, y } of [at(1.5, 3.5), at(3.5, 2.5), at(5.5, 3.5)]) await page.mouse.click(x, y);
  await expect(sentence(page)).toContainText(/Solved, in \d+ moves and 3 pushes/);
  await press(page, "Next level");
  await expect(page).toHaveURL(/board=/);
  await open(page, "view=sokoban");
  await choose(page, "collection", "1");
  await expect(page.locator("[name=level] option")).toHaveText(["1. First ✓", "2. Second"]);
});

test("hints lead to a win, from the worker of a sandboxed frame", async ({ page, framed }) => {
  const app = await framed(linkTo("######/#@$ .#/######"));
  for (const box of ["(2, 1)", "(3, 1)"]) {
    await press(app, "Hint");
    await expect(sentence(app)).toContainText(`Push the box on ${box} right`);
    await page.keyboard.press("ArrowRight");
  }
  await expect(sentence(app)).toContainText("Solved");
});

test("a solution is replayed, shared, and driven by the robot", async ({ page }) => {
  await open(page, linkTo(ROOM));
  await choose(page, "solver", "pushes");
  await press(page, "Solve");
  await expect(sentence(page)).toContainText("Fewest pushes, proven: 3 pushes");
  await press(page, "Step forward");
  const { pixels } = await picture(page);
  await open(page, (await shared(page)).split("#")[1]);
  expect((await picture(page)).pixels).toBe(pixels);
  await press(page, "Drive a robot");
  await press(page, "Step forward");
  await expect(page.locator(".script mark")).toHaveText(/^[slr]$/);
  const program = await saved(page, "The robot’s program Its commands, as one");
  expect(drives(run(ROOM).text, program.trim())).toBe(true);
});

test("the line follower pushes the can home, and stops on a grey floor", async ({ page }) => {
  await open(page, linkTo(ROOM));
  await press(page, "Run on the floor");
  await press(page, "Go to end");
  await expect(sentence(page)).toContainText(/Finished in \d+ s, and left 1 can on a goal/);
  await choose(page, "brightness", "40");
  await expect(sentence(page)).toContainText("a crossing where there is none");
  expect(lab.run(await shared(page)).floor.outcome).toBe("gave-up");
});

test("a watched search shows its tree, and what each switch saves", async ({ page }) => {
  await open(page, linkTo(ROOM, { mode: "solve", solver: "bfs", step: 2 }));
  await expect(position(page)).toHaveText(/^Step 2 /);
  await expect(page.locator(".family .in-line")).toHaveCount(2);
  const [on, off] = ["on", "off"].map(
    (it) => run(ROOM, { solver: "bfs", "dead-squares": it }).expanded,
  );
  await expect(page.getByRole("row", { name: "Dead squares" })).toHaveText(
    `Dead squares${on}${off}`,
  );
});

test("the editor says what is missing, and its drawing can be played", async ({ page }) => {
  await open(page, linkTo(ROOM, { mode: "edit" }));
  const at = await locator(page, 7, 5);
  await press(page, "Box");
  await drag(page, [at(2.5, 1.5), at(4.5, 1.5)]);
  await expect(sentence(page)).toContainText("4 boxes, 1 goal");
  await press(page, "Undo");
  await press(page, "Play it");
  await expect(sentence(page)).toContainText("1 box to go");
});

test("a search stops when asked, and at the memory limit, and the page lives on", async ({
  page,
}) => {
  await open(page, linkTo(hall(16), { solver: "moves", seconds: 1000 }));
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await press(page, "Stop");
  await expect(sentence(page)).toContainText("it was stopped");
  await press(page, "Solve");
  await expect(sentence(page)).toContainText("memory");
  await press(page, "Back to the game");
  await page.keyboard.press("ArrowDown");
  await expect(page).toHaveURL(/played=d/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a large level fits, zooms, and is played by swipes", async ({ page }) => {
    await open(page, linkTo(hall(48)));
    const box = await page.locator("canvas").boundingBox();
    expect(box.y + box.height).toBeLessThan(PHONE.viewport.height);
    const before = await picture(page);
    await press(page, "Zoom in");
    expect((await picture(page)).pixels).not.toBe(before.pixels);
    await drag(
      page,
      [100, 160].map((x) => ({ x, y: box.y + 100 })),
    );
    await settled(page);
    await expect(page).toHaveURL(/played=r/);
  });
});

test("a shared game does not give its solution away", async ({ page }) => {
  await open(page, "view=sokoban&level=2&mode=replay&solution=rDldRurD");
  expect(await shared(page)).toContain("solution=rDldRurD");
  await press(page, "Back to the game");
  expect(await shared(page)).toMatch(/#v=1&view=sokoban&level=2$/);
});

test("a level's link offers the game that was left there", async ({ page }) => {
  await open(page, "view=sokoban&level=7");
  for (const key of "adsw") await page.keyboard.press(key);
  await open(page, "view=sokoban&level=7");
  await press(page, "Resume it");
  await expect(page).toHaveURL(/played=lrdu$/);
});

test("Back returns from a new level to the game on the one before", async ({ page }) => {
  await open(page, "view=sokoban&difficulty=medium&seed=5381&played=d");
  await press(page, "New level");
  await expect(page).not.toHaveURL(/played=/);
  await page.goBack();
  await expect(page.locator("[name=seed]")).toHaveValue("5381");
  await expect(page).toHaveURL(/played=d$/);
});

test("a collection is forgotten only at a second press", async ({ page }) => {
  await open(page, "view=sokoban");
  await pick(page, { "one.xsb": "#####\n#@$.#\n#####" });
  const stored = () => page.evaluate(() => localStorage.length);
  for (const [answer, count] of [
    ["Keep it", 1],
    ["Forget", 0],
  ]) {
    await press(page, "Forget this collection");
    await press(page, answer);
    expect(await stored()).toBe(count);
  }
});
