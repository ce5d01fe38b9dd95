import { expect, test } from "@playwright/test";
import { lab } from "./support.mjs";

test("an object, a link and the result's link give the same run", () => {
  const result = lab.run({ gen: "prim", size: "40x25", seed: 7, solver: "astar", keys: "1" });
  expect(Object.keys(result).sort().join(" ")).toBe(
    "cost expanded generated link outcome path peakFrontier steps",
  );
  expect(result.path).toHaveLength(result.steps + 1);
  expect(lab.run("#v=1&gen=prim&size=40x25&seed=7&solver=astar&keys=1")).toEqual(result);
  expect(lab.run(`https://example.org/${result.link}`)).toEqual(result);
});

test("a link ends where its run did", () => {
  const { rows, link } = lab.run({ view: "queens", n: 9000, method: "backtrack", seconds: 0.1 });
  expect(lab.run(link).rows).toEqual(rows);
  const long = lab.run({ view: "sokoban", level: 22, solver: "planner", seconds: 100 });
  expect(long.link).toContain(`budget=${long.expanded + 1}`);
  expect(lab.run(long.link)).toEqual({ ...long, outcome: "solved" });
});

test("a blank solution is checked, and does not win", () => {
  for (const solution of ["", " \n"]) {
    const result = lab.run({ view: "sokoban", solution });
    expect(result).toMatchObject({ outcome: "unfinished", expanded: 0 });
    expect(lab.run(result.link)).toEqual(result);
  }
});

test("the robot's maze is exported as the maze view's is", () => {
  const maze = { size: "5x4", export: "walls" };
  expect(lab.run({ view: "robot", ...maze }).text).toBe(lab.run(maze).text);
});

test("bad input throws an Error that names it, and the next call works", () => {
  expect(() => lab.run({ size: "0x9" })).toThrow(/^size cannot be/);
  expect(() => lab.run({ file: "S.\n?G" })).toThrow(/line 2/);
  expect(() => lab.run({ seed: null })).toThrow(/^seed must be/);
  expect(() => lab.run()).toThrow(/object of settings/);
  expect(lab.run({ file: "S.G" }).steps).toBe(2);
});
