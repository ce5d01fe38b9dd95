import { rmSync, writeFileSync } from "node:fs";
import {
  expect,
  lab,
  open,
  pick,
  picture,
  press,
  saved,
  sentence,
  settled,
  test,
} from "./support.mjs";

const GRID = "S.#.K\n.7#..\n....G\n";

function handOver(page, kind, text) {
  const dispatch = ([kind, text]) => {
    const transfer = new DataTransfer();
    if (kind === "paste") transfer.setData("text/plain", text);
    else transfer.items.add(new File([text], "maze.txt"));
    const options = { bubbles: true, clipboardData: transfer, dataTransfer: transfer };
    document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
  };
  return page.evaluate(dispatch, [kind, text]);
}

for (const kind of ["drop", "paste"]) {
  test(`a maze opens by ${kind}`, async ({ page }) => {
    await open(page, "step=end");
    await handOver(page, kind, GRID);
    await expect(sentence(page)).toContainText("10 steps");
  });
}

test("a map opens with its scenarios", async ({ page }) => {
  await open(page, "step=end");
  await pick(page, {
    "a.map": "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n",
    "a.scen": "version 1\n0\ta.map\t3\t2\t0\t1\t2\t0\t2.41421356\n",
  });
  await expect(sentence(page)).toContainText("costs 2.41");
  await expect(page.getByText("published cost is 2.41")).toBeVisible();
});

test("a malformed file names its line, as text, and leaves the board alone", async ({ page }) => {
  await open(page);
  const before = await picture(page);
  await pick(page, { "<img src=x>.txt": "S..\n.?.\n..G" });
  await expect(page.getByRole("alert")).toContainText(/<img src=x>.txt.*line 2/);
  expect(await picture(page)).toEqual(before);
});

test("a file that has gone before it is read names the cause", async ({ page }, info) => {
  await open(page);
  const [before, path] = [await picture(page), info.outputPath("gone.txt")];
  writeFileSync(path, GRID);
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", "<input type=file id=b>"),
  );
  await page.locator("#b").setInputFiles(path);
  rmSync(path);
  await page.locator("#b").evaluate((picker) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(picker.files[0]);
    picker.remove();
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(page.getByRole("alert")).toContainText(/gone.txt.*cannot be read: .*found/);
  expect(await picture(page)).toEqual(before);
});

test("a link that is opened while a file is being read is not replaced by it", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const { readAsText } = FileReader.prototype;
    FileReader.prototype.readAsText = function (file) {
      window.finishReading = () =>
        new Promise((done) => {
          this.addEventListener("loadend", done);
          readAsText.call(this, file);
        });
    };
  });
  await handOver(page, "drop", GRID);
  await expect(page.getByText("Opening maze.txt")).toBeVisible();
  await page.evaluate(() => location.assign("#size=7x4"));
  await expect(page.getByText("Opening maze.txt")).toBeHidden();
  await page.evaluate(() => window.finishReading());
  await settled(page);
  await expect(page.locator("[name=size]")).toHaveValue("7x4");
  await expect(page.locator(".notice")).toBeHidden();
});

test("a saved file brings back everything, and the trace is CSV", async ({ page }) => {
  await open(page, lab.run({ file: GRID, solver: "ucs", moves: 8, step: 6 }).link.slice(1));
  const [before, file] = [await picture(page), await saved(page, "Searchlight file")];
  const trace = await saved(page, "Trace as CSV");
  expect(trace).toBe(lab.run({ file, export: "trace" }).text);
  await open(page, "size=3x3");
  await pick(page, { "mine.txt": file });
  expect(await picture(page)).toEqual(before);
  await press(page, "Undo");
  await expect(page).toHaveURL(/size=3x3/);
});

test("a long save can be stopped, and the page goes on", async ({ page }) => {
  await open(page, "size=990x990&loops=50&solver=bfs");
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  const devtools = await page.context().newCDPSession(page);
  await press(page, "Save…");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.getByRole("button", { name: "Trace as CSV" }).click();
  await expect(page.getByText("Writing trace.csv")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Stop" }).click();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await press(page, "Close");
  expect(await saved(page, "Walled text")).toMatch(/^\+---\+/);
  expect(downloads.map((it) => it.suggestedFilename())).toEqual(["maze.txt"]);
});

test("a large text is taken in parts without tearing a letter", async ({ page }) => {
  const [level, title] = ["#####\n#@$.#\n#####\nTitle: ", "🐭".repeat(20)];
  // One of the two puts a seam between the halves of a mouse.
  for (const length of [249_960, 249_961]) {
    await open(page, "view=sokoban");
    await pick(page, { [`${length}.xsb`]: `${";".repeat(length)}\n${level}${title}` });
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
  }
});

test("files that are asked for together all arrive, and closing the dialog ends a picture", async ({
  page,
}) => {
  await open(page, "size=600x600&shape=hex&step=end");
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  const ask = (labels) => {
    const choices = [...document.querySelectorAll("dialog button")];
    for (const label of labels) choices.find((it) => it.textContent.startsWith(label)).click();
  };
  await press(page, "Save…");
  await page.evaluate(ask, ["SVG", "Close"]);
  await settled(page);
  await press(page, "Save…");
  await page.evaluate(ask, ["PNG", "Searchlight file"]);
  await expect.poll(() => names, { timeout: 20_000 }).toEqual(["board.png", "searchlight.txt"]);
});
