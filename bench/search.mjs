// A* and jump point search beside PathFinding.js.

import PF from "pathfinding";
import { madeMap, publicMaps } from "./maps.mjs";
import { inTurns, round, table, time } from "./measure.mjs";

const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
const STRAIGHT = { diagonalMovement: Never, heuristic: PF.Heuristic.manhattan };
const DIAGONAL = { diagonalMovement: OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
const RACES = [
  { solver: "astar", moves: 4, peer: new PF.AStarFinder(STRAIGHT) },
  { solver: "astar", moves: 8, peer: new PF.AStarFinder(DIAGONAL) },
  { solver: "jps", moves: 8, peer: new PF.JumpPointFinder(DIAGONAL) },
];

export function search(lab) {
  const sets = {
    "Moving AI": publicMaps(),
    "made 64x64": [1, 2, 3, 4].map((seed) => madeMap(64, seed)),
    "made 700x700": [madeMap(700, 5)],
  };
  const present = Object.entries(sets).filter(([, maps]) => maps.length > 0);
  const rows = present.flatMap(([name, maps]) => RACES.map((race) => row(lab, name, maps, race)));
  table("Searches, mean ms a query", rows);
}

function row(lab, name, maps, { solver, moves, peer }) {
  const count = maps.flatMap((map) => map.queries).length;
  const run = () => maps.map(({ file, scenarios }) => lab.run({ file, scenarios, solver, moves }));
  const costs = run().flatMap(({ results }) => results.map(({ cost }) => cost ?? 0));
  const [ours, theirs] = inTurns(
    () => time(run, 300) / count,
    () => timePeer(peer, maps, costs) / count,
  );
  // One query that goes nowhere costs only the reading and preparing of its map.
  const stay = ({ file, queries: [[x, y]] }) =>
    lab.run({ file, start: `${x},${y}`, goal: `${x},${y}`, solver, moves });
  const searching = ours - time(() => maps.map(stay)) / count;
  return {
    Maps: name,
    Solver: solver,
    Moves: moves,
    Ours: round(ours),
    Peer: round(theirs),
    Ratio: `${round(theirs / ours)}x`,
    "Without reading": `${round(theirs / searching)}x`,
  };
}

/** The peer needs a fresh grid for each query, and is not charged for making it. */
function timePeer(peer, maps, costs) {
  let total = 0;
  const expected = costs.values();
  for (const { matrix, queries } of maps) {
    for (const query of queries) {
      const grid = new PF.Grid(matrix);
      const before = performance.now();
      const path = peer.findPath(...query, grid);
      total += performance.now() - before;
      if (Math.abs(PF.Util.pathLength(path) - expected.next().value) > 0.01) {
        throw new Error(`The peer disagrees about the cost of ${query}.`);
      }
    }
  }
  return total;
}
