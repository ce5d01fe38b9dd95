import {
  expect,
  lab,
  open,
  picture,
  position,
  press,
  saved,
  sentence,
  settled,
  shared,
  test,
} from "./support.mjs";

test("seven solvers on 100 mazes with a key, stopped half way and run to the end", async ({
  page,
}) => {
  const settings =
    "view=compare&solvers=bfs,dfs,ucs,greedy,astar,bi-bfs,beam&mazes=100&size=120x120&loops=50&mud=20&keys=1";
  await open(page, `${settings}&mode=race`);
  await page.getByRole("button", { name: "Experiment" }).click();
  const status = page.getByRole("heading", { name: "Means over" });
  await expect(status).toHaveText(/over [3-9]\d of/);
  await page.keyboard.press("Escape");
  await settled(page);
  await expect(status).toHaveText(/over \d\d of 100/);
  await press(page, "Run the rest");
  await expect(status).toHaveText("Means over 100 of 100 mazes");
  await expect(sentence(page)).toContainText(/Least work.*Not ranked: Beam/);
  const solved = page.getByRole("group", { name: "Solved", exact: true }).locator(".datum");
  await expect(solved.first()).toHaveAttribute("aria-label", "Breadth-first, Solved: 100");

  const counts = (csv) => csv.split("\n").map((row) => row.split(",").toSpliced(6, 1).join());
  const link = await shared(page);
  expect(counts(await saved(page, "Every run as CSV A row"))).toEqual(
    counts(lab.run(`${link}&export=runs`).text),
  );
});

test("a sorted run opens in the maze view", async ({ page }) => {
  await open(page, "view=compare&solvers=bfs,astar&mazes=3");
  const runs = page.getByRole("group", { name: "Runs" });
  for (const _ of [1, 2]) await runs.getByRole("button", { name: "Expanded" }).click();
  await settled(page);
  const most = await runs.locator("td").nth(3).innerText();
  await runs.locator("td button").first().click();
  await expect(sentence(page)).toContainText(`took ${most} expansions`);
});

test("the maze view's maze is raced, by one solver with two settings", async ({ page }) => {
  await open(page, "gen=empty&size=9x7");
  await press(page, "Race solvers on it");
  await expect(page.locator("canvas")).toHaveCount(5);
  await page.getByText("A solver with other settings").click();
  await page.locator("[name=ties]").selectOption("first");
  await press(page, "Add it");
  await expect(page.locator(".lane h2").last()).toHaveText("A*, ties first");
  await press(page, "Go to the first difference");
  await expect(position(page)).toHaveText(/^Step 2 /);
  const before = await picture(page);
  await open(page, (await shared(page)).split("#")[1]);
  expect(await picture(page)).toEqual(before);
});

test("Back returns from a run to its experiment", async ({ page }) => {
  await open(page, "view=compare&solvers=bfs&mazes=2");
  await press(page, "1-2 hunt-and-kill 40x25");
  await expect(page).toHaveURL(/seed=1-2/);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Means over 2 of 2 mazes" })).toBeVisible();
});

test("a race from the maze view has its solver, and marks the dearer paths", async ({ page }) => {
  await open(page, "gen=prim&size=15x9&loops=80&mud=30&weight=3");
  await press(page, "Race solvers on it");
  await press(page, "Go to end");
  await expect(page.locator(".lane").last()).toContainText("A*, weight 3");
  await expect(page.locator(".lane", { hasText: "Depth-first" })).toContainText("% dearer");
  await expect(page.locator(".lane", { hasText: "Uniform-cost" })).not.toContainText("dearer");
});
