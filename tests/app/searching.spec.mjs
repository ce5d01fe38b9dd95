import {
  choose,
  expect,
  lab,
  locator,
  open,
  PHONE,
  position,
  press,
  sentence,
  test,
} from "./support.mjs";

const linkTo = (file, settings) => lab.run({ file, ...settings }).link.slice(1);

test("the keyboard drives the timeline", async ({ page }) => {
  await open(page, "size=6x6&speed=1");
  const presses = [
    ["ArrowRight", /^Step 1 /],
    ["End", /^Step (\d+) of \1$/],
    ["Home", /^Step 0 /],
    ["Space", /^Step 2 /],
  ];
  for (const [key, expected] of presses) {
    await page.keyboard.press(key);
    await expect(position(page)).toHaveText(expected);
  }
  await press(page, "Pause");
  await page.getByRole("slider", { name: "Step" }).fill("7");
  await expect(position(page)).toHaveText(/^Step 7 /);
});

test("a long run shows progress and stops when asked", async ({ page }) => {
  await open(page, "size=1000x1000&loops=50");
  await page.locator("[name=solver]").selectOption("ids");
  await page.getByRole("button", { name: "Go to end" }).click();
  await expect(page.locator(".progress")).toContainText("Working");
  await press(page, "Stop");
  await expect(page.locator(".progress")).toHaveCount(0);
});

test("a generator can be watched, with its list and its pseudocode", async ({ page }) => {
  await open(page, "gen=prim&size=8x6&mode=build&by=line");
  await press(page, "Step forward");
  await expect(page.locator(".pseudocode [aria-current]")).toHaveText(/random one of active/);
  await expect(page.locator(".queue tbody tr")).toHaveCount(1);
  await press(page, "Go to end");
  await expect(sentence(page)).toContainText("The maze is built");
});

test("the pseudocode is the chosen textbook's", async ({ page }) => {
  await open(page, "solver=bfs");
  await page.getByText("Moves, ties, textbook").click();
  await choose(page, "textbook", "cs188");
  await expect(page.locator(".pseudocode")).toContainText("even if seen before");
  await expect(page.locator("[name=order]")).toHaveValue("NSEW");
});

test("a cell tells its figures, and leads to its expansion", async ({ page }) => {
  await open(page, linkTo("S2..G", { step: "end" }));
  const { x, y } = (await locator(page, 5, 1))(2.5, 0.5);
  await press(page, "Inspect");
  await page.mouse.click(x, y);
  await expect(page.locator(".inspector")).toContainText("g 3 · h 2 · f 5 · from (1, 0) ← (0, 0)");
  await press(page, "Go to its expansion");
  await expect(sentence(page)).toContainText("Took (2, 0)");
});

test("the layer follows the keys held", async ({ page }) => {
  await open(page, linkTo("K.SG", { solver: "bfs" }));
  const held = page.getByRole("button", { name: "Key 1 held" });
  await expect(held).toHaveAttribute("aria-pressed", "false");
  await press(page, "Go to end");
  await expect(held).toHaveAttribute("aria-pressed", "true");
  await expect(sentence(page)).toContainText("5 steps");
});

test("the maze can be walked with keys and taps", async ({ page }) => {
  await open(page, linkTo("K.SG"));
  await press(page, "Walk it");
  await press(page, "Hint");
  await expect(sentence(page)).toContainText("5 steps");
  for (const key of ["ArrowLeft", "a"]) await page.keyboard.press(key);
  const { x, y } = (await locator(page, 4, 1))(3.5, 0.5);
  await page.mouse.click(x, y);
  await expect(sentence(page)).toContainText("You made it, and by a cheapest way");
});

test("a refused value is explained, and its control goes back", async ({ page }) => {
  await open(page, "size=2x1");
  await page.getByText("Mud and keys").click();
  await choose(page, "keys", "3");
  await expect(page.getByRole("alert")).toContainText("keys cannot be 3");
  await expect(page.locator("[name=keys]")).toHaveValue("0");
});

test("after a choice by pointer, the arrow keys step and leave the menu alone", async ({
  page,
}) => {
  await open(page, "size=9x9");
  await page.locator("[name=solver]").click();
  for (const key of ["ArrowUp", "Enter", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/solver=greedy&step=1$/);
});

test("Space plays after a click on a button, and presses one that keys have reached", async ({
  page,
}) => {
  await open(page, "size=30x30&speed=1");
  await press(page, "Step forward");
  await page.keyboard.press("Space");
  await press(page, "Pause");
  await page.getByRole("button", { name: "Go to start" }).press("Space");
  await expect(position(page)).toHaveText(/^Step 0 /);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a button far below the board brings the board into sight", async ({ page }) => {
    for (const name of ["Watch it", "Walk it"]) {
      await open(page);
      await press(page, name);
      await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });
    }
  });
});
