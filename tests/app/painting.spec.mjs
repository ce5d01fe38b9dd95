import {
  choose,
  drag,
  expect,
  lab,
  locator,
  open,
  PHONE,
  picture,
  press,
  sentence,
  settled,
  shared,
  test,
} from "./support.mjs";

const BOARD = "gen=empty&size=16x5&solver=bfs&step=end";

/** The x of each cell in the middle row that is a block. */
async function blocks(page) {
  const link = await shared(page);
  const isBlock = (x) => {
    try {
      return !lab.run(`${link}&goal=${x},2`);
    } catch ({ message }) {
      return message.includes("inside a block");
    }
  };
  return [...Array(16).keys()].filter(isBlock);
}

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

async function begin(page) {
  await open(page, BOARD);
  await press(page, "Block");
  return locator(page, 16, 5);
}

test("a drag of two events paints all 14 cells, and undo and redo cover it", async ({ page }) => {
  const at = await begin(page);
  await drag(page, [at(1.5, 2.5), at(14.5, 2.5)]);
  expect(await blocks(page)).toEqual(range(1, 14));
  await page.keyboard.press("Control+z");
  expect(await blocks(page)).toEqual([]);
  await press(page, "Redo");
  expect(await blocks(page)).toEqual(range(1, 14));
});

test("nothing is painted after a release outside the canvas", async ({ page }) => {
  const at = await begin(page);
  await drag(page, [at(3.5, 2.5), { x: at(3.5, 0).x, y: 5 }]);
  await page.mouse.move(at(9.5, 2.5).x, at(9.5, 2.5).y, { steps: 5 });
  expect(await blocks(page)).toEqual([3]);
});

test("a finished search follows the pen while it is down", async ({ page }) => {
  const at = await begin(page);
  const devtools = await page.context().newCDPSession(page);
  const pen = { pointerType: "pen", button: "left", buttons: 1 };
  await devtools.send("Input.dispatchMouseEvent", {
    type: "mousePressed",
    ...pen,
    ...at(8.5, 0.5),
  });
  await devtools.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...pen, ...at(8.5, 4.5) });
  await expect(sentence(page)).toContainText("No path");
});

test("the goal can be dragged, also when zoomed", async ({ page }) => {
  const at = await begin(page);
  await drag(page, [at(15.5, 4.5), at(8.5, 2.5)]);
  await expect(page).toHaveURL(/goal=8,2/);
  const { x, y } = at(8.5, 2.5);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -350);
  await settled(page);
  await drag(page, [{ x, y }, at(10.5, 2.5)]);
  await expect(page).toHaveURL(/goal=9,2/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function touch(page, ...moments) {
    const devtools = await page.context().newCDPSession(page);
    for (const [index, points] of [...moments, []].entries()) {
      const type = index === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd";
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  test("a finger paints, and does not scroll the page", async ({ page }) => {
    const at = await begin(page);
    await touch(page, [at(2.5, 4.5)], [at(2.5, 2.5)], [at(6.5, 2.5)], [at(6.5, -2)]);
    await settled(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await blocks(page)).toEqual(range(2, 6));
  });

  test("two fingers zoom, and paint nothing", async ({ page }) => {
    const at = await begin(page);
    const before = await picture(page);
    await touch(page, [at(7, 2.5), at(9, 2.5)], [at(4, 2.5), at(12, 2.5)]);
    expect((await picture(page)).pixels).not.toBe(before.pixels);
    expect(await blocks(page)).toEqual([]);
  });
});

test("the middle button pans, and does not paste the selection as Linux would", async ({
  page,
}) => {
  const at = await begin(page);
  const before = await picture(page);
  await sentence(page).dblclick();
  await page.mouse.move(at(4, 2).x, at(4, 2).y);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(at(8, 3).x, at(8, 3).y);
  await page.mouse.up({ button: "middle" });
  expect((await picture(page)).pixels).not.toBe(before.pixels);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a new maze says that it has replaced a drawing, and only then", async ({ page }) => {
  const at = await begin(page);
  await drag(page, [at(3.5, 2.5)]);
  await choose(page, "size", "17x5");
  await expect(page.locator(".notice")).toContainText("Undo brings it back");
  await choose(page, "size", "18x5");
  await expect(page.locator(".notice")).toHaveCount(0);
  for (const _ of [1, 2]) await press(page, "Undo");
  expect(await blocks(page)).toEqual([3]);
});

test("a quiz that was reloaded and given another seed returns to the painting", async ({
  page,
}) => {
  await open(page, "gen=prim&size=16x5&loops=100");
  await press(page, "Block");
  await drag(page, [(await locator(page, 16, 5))(3.5, 2.5)]);
  await press(page, "Quiz me");
  await expect(page).toHaveURL(/quiz=on&paint=/);
  await page.reload();
  await page.getByLabel("Your seed").fill("s101");
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveURL(/paint=/);
  await press(page, "Quiz me");
  expect(await blocks(page)).toEqual([3]);
});
