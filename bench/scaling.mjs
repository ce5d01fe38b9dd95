// Every other feature at two sizes, to show that ten times the input takes about ten times the time and memory.
import { load } from "../dist/searchlight.mjs";
import { watchMemory } from "../tests/memory.mjs";
import { gridText, madeMap } from "./maps.mjs";
import { round, table, time } from "./measure.mjs";

const size = (side) => `${side}x${side}`;

const read = (file) => ({ file, solver: "none" });

/** Each makes the settings for a board of this side. */
const FEATURES = {
  "Reading a .map": (side) => read(madeMap(side, 9).file),
  "Reading a grid": (side) => read(gridText(madeMap(side, 9))),
  "Reading a matrix": (side) => read(madeMap(side, 9).matrix.join("\n")),
  "Reading walled text": (side, lab) =>
    read(lab.run({ size: size(side), solver: "none", export: "walls" }).text),
  "Reading a link with a drawing": (side, lab) => lab.run(read(madeMap(side, 9).file)).link,
  "Writing a saved file": (side) => ({ ...read(madeMap(side, 9).file), export: "file" }),
  "Writing walled text": (side) => ({ size: size(side), solver: "none", export: "walls" }),
  "Writing a trace": (side) => ({ size: size(side), loops: 50, export: "trace" }),
  "A* with mud and a key": (side) => ({ size: size(side), loops: 50, mud: 20, keys: 1 }),
  "A* on hexagons": (side) => ({ size: size(side), loops: 50, shape: "hex" }),
  "A* on rings": (side) => ({ size: size(side), loops: 50, shape: "polar" }),
  "A maze's character": (side) => ({ size: size(side), solver: "none", mode: "character" }),
  Trémaux: (side) => ({ view: "robot", size: size(side), loops: 50 }),
  "The real robot, with no faults": (side) => ({
    view: "robot",
    size: size(Math.round(side / 5)),
    wheels: "on",
    drift: 0,
    phantoms: 0,
    veering: 0,
  }),
  "Min-conflicts, a queen a cell": (side) => ({
    view: "queens",
    method: "min-conflicts",
    n: side * side,
  }),
};

export async function scaling(maker) {
  watchMemory();
  const lines = [];
  for (const [name, make] of Object.entries(FEATURES)) {
    const measures = [];
    for (const side of [316, 1000]) {
      const [settings, lab] = [make(side, maker), await load()];
      measures.push([time(() => lab.run(settings), 300), wasmBytes() / 1e6]);
    }
    const [small, large] = measures.map((pair) => pair.map(round));
    lines.push({
      Feature: name,
      "ms, small": small[0],
      "ms, large": large[0],
      Ratio: `${round(large[0] / small[0])}x`,
      "MB, small": small[1],
      "MB, large": large[1],
    });
  }
  table("At 100,000 cells and at 1,000,000", lines);
}
