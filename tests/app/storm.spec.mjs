// The page under rough use.
import { watchMemory } from "../memory.mjs";
import { seeded } from "../seeded.mjs";
import {
  choose,
  expect,
  lab,
  open,
  pick,
  press,
  sentence,
  settled,
  shared,
  test,
} from "./support.mjs";

const DRAWING = "S.#.K\n.7#..\n....G";
const KEYS =
  "Space Space ArrowRight ArrowLeft ArrowUp End Home Escape Enter Shift+ArrowDown + - 0 w b m k e i h r f t".split(
    " ",
  );
const PASTES = [
  DRAWING,
  "#####\n#@$.#\n#####",
  "rrUd",
  "not a maze",
  "#v=1&view=queens&n=30",
  "#v=1&size=90x90&solver=ids",
];
const VALUES = ["0", "1", "3", "12", "7x5", "31x9", "x", ""];

/** Uses one of the controls on show, in the page itself, so that nothing waits for it to settle. */
function useControl([which, value, values]) {
  const scope = document.querySelector("dialog") ?? document;
  const isSafe = (it) =>
    !/Undo|Open…|Print|PNG|SVG|Save as|file|CSV|text|solution|level /.test(it.textContent) ||
    it.tagName === "SELECT";
  const controls = [
    ...scope.querySelectorAll("button, select, input:not([type=file]), summary"),
  ].filter(isSafe);
  const control = controls[which % controls.length];
  if (control.tagName === "SELECT") control.selectedIndex = value % control.length;
  else if (control.tagName !== "INPUT" || control.type === "checkbox") return control.click();
  else control.value = values[value % values.length];
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
}

function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
}

async function storm(page, below, length) {
  const point = () => [below(page.viewportSize().width), 100 + below(500)];
  const drag = async () => {
    await page.mouse.move(...point());
    await page.mouse.down();
    await page.mouse.move(...point());
    await page.mouse.up();
  };
  const use = () => page.evaluate(useControl, [below(1000), below(1000), VALUES]);
  const type = () => page.keyboard.press(KEYS[below(KEYS.length)]);
  const others = [
    () => page.evaluate(paste, PASTES[below(PASTES.length)]),
    () => page.setViewportSize({ width: 340 + below(1100), height: 620 + below(300) }),
    () => page.evaluate((tab) => document.querySelectorAll(".tab")[tab].click(), below(5)),
  ];
  const acts = [use, use, use, use, type, type, drag, () => others[below(3)]()];
  for (let count = 0; count < length; count++) await acts[below(acts.length)]();
}

async function calm(page) {
  for (const tab of ["Queens", "Sokoban", "Robot", "Compare", "Maze"]) {
    await page.evaluate((tab) => {
      document.querySelector("dialog")?.close();
      document.querySelector(".quiz .actions [aria-pressed=true]")?.click();
      [...document.querySelectorAll(".tab")].find((it) => it.textContent === tab).click();
    }, tab);
    await expect(async () => {
      await page.keyboard.press("Escape");
      await expect(page.locator(`.${tab.toLowerCase()} .stage[aria-busy=false]`)).toBeVisible({
        timeout: 500,
      });
    }).toPass({ timeout: 20_000 });
  }
}

for (const seed of (process.env.STORMS ?? "1 2").split(" ").map(Number)) {
  test(`storm ${seed} leaves no panic, no worker, no leak and no lost drawing`, async ({
    page,
  }) => {
    await page.addInitScript(watchMemory);
    const link = lab.run({ file: DRAWING }).link;
    await open(page, link.slice(1));
    await storm(page, seeded(seed), 700);
    await calm(page);
    await expect.poll(() => page.workers().length).toBe(0);
    expect(await page.evaluate(() => wasmBytes())).toBeLessThan(300e6);

    const undo = page.getByRole("button", { name: "Undo" });
    await expect(async () => {
      for (let count = 0; count < 50; count++) await page.keyboard.press("Control+z");
      await expect(undo).toBeDisabled({ timeout: 500 });
    }).toPass();
    expect(await shared(page)).toContain(link.match(/paint=.*/)[0]);
  });
}

test("a dialog opens in the very frame in which another has closed", async ({ page }) => {
  await open(page);
  await press(page, "Shortcuts");
  await page.getByRole("dialog").evaluate((dialog) => {
    const key = new KeyboardEvent("keydown", { key: "t", bubbles: true });
    dialog.addEventListener("close", () => document.body.dispatchEvent(key));
    dialog.close();
  });
  await expect(page.getByRole("dialog", { name: "The board as text" })).toBeVisible();
});

test("a collection can be chosen in the very frame in which it is forgotten", async ({ page }) => {
  await open(page, "view=sokoban");
  await pick(page, { "one.xsb": "#####\n#@$.#\n#####" });
  await page.getByRole("button", { name: "Forget this collection" }).click();
  const forget = page.getByRole("button", { name: "Forget", exact: true });
  await forget.evaluate((button) => {
    button.click();
    const menu = document.querySelector("[name=collection]");
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(forget).toBeHidden();
  await page.keyboard.press("ArrowRight");
  await expect(sentence(page)).toContainText("Solved");
});

test("playing and seeking for a long time takes no more memory", async ({ page }) => {
  await page.addInitScript(watchMemory);
  await open(page, "size=60x60&loops=50&keys=2");
  const churn = async () => {
    for (let round = 0; round < 15; round++)
      for (const name of ["Go to end", "Step back", "Queens", "Robot", "Maze"])
        await press(page, name);
    return page.evaluate(() => wasmBytes());
  };
  const warm = await churn();
  expect(await churn()).toBeLessThan(warm + 500_000);
});

test("with storage full, a collection still opens and says that it is not kept", async ({
  page,
}) => {
  await open(page, "view=sokoban");
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await pick(page, { "one.xsb": "#####\n#@$.#\n#####" });
  await expect(page.locator(".notice")).toContainText("cannot keep");
  await page.keyboard.press("ArrowRight");
  await expect(sentence(page)).toContainText("Solved");
});

test("two tabs keep each other's collections and records", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "view=sokoban");
  for (const [place, tab] of [page, other].entries()) {
    await tab.bringToFront();
    await pick(tab, { [`${place}.xsb`]: `######\n#@$.${" #"[place]}#\n######` });
    await tab.keyboard.press("ArrowRight");
    await settled(tab);
  }
  await open(other, "view=sokoban");
  for (const collection of ["1", "2"]) {
    await choose(other, "collection", collection);
    await expect(other.locator("[name=level] option")).toHaveText([/✓$/]);
  }
});
