// Every generator beside amazejs, and every solver, on small and large boards.

import amaze from "amazejs";
import { choicesOf } from "../tests/choices.mjs";
import { madeMap } from "./maps.mjs";
import { inTurns, round, table, time } from "./measure.mjs";

export function generators(lab) {
  // amazejs counts walls as cells, so this is a maze of 1000x1000.
  const peer = () => time(() => new amaze.Backtracker(2001, 2001).generate(), 0);
  const rows = choicesOf(lab, "gen").map((gen) => {
    const ours = (size) => time(() => lab.run({ gen, size, solver: "none" }), 100);
    const [small, large, theirs] = inTurns(
      () => ours("100x100"),
      () => ours("1000x1000"),
      peer,
    );
    return {
      Generator: gen,
      "100x100": round(small),
      "1000x1000": round(large),
      Peer: round(theirs),
      Ratio: `${round(theirs / large)}x`,
    };
  });
  table("Generators, ms", rows);
}

export function solvers(lab) {
  const boards = {
    "Maze 50x50": { gen: "prim", size: "50x50", loops: 50 },
    "Maze 1000x1000": { gen: "prim", size: "1000x1000", loops: 50 },
    "Blocks 50x50": { file: madeMap(50, 6).file, moves: 8 },
    "Blocks 1000x1000": { file: madeMap(1000, 7).file, moves: 8 },
  };
  const cell = (settings) => {
    if (settings.solver === "jps" && settings.gen) return "-";
    let outcome;
    const ms = round(time(() => ({ outcome } = lab.run(settings)), 300));
    return outcome === "gave-up" ? `${ms}, gave up` : ms;
  };
  const rows = choicesOf(lab, "solver").map((solver) => {
    const cells = Object.entries(boards).map(([name, board]) => [name, cell({ ...board, solver })]);
    return { Solver: solver, ...Object.fromEntries(cells) };
  });
  table("Solvers, ms (the row `none` is the cost of making the board, which all include)", rows);
}
