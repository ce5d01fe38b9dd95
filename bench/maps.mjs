// The maps and queries that searches are timed on.

import { readFileSync } from "node:fs";
import { seeded } from "../tests/seeded.mjs";

/** The Moving AI timing queries, when the data sets are at hand. */
export function publicMaps() {
  const folder = process.env.SEARCHLIGHT_DATA;
  if (!folder) return [];
  const read = (name) => readFileSync(`${folder}/movingai/${name}`, "utf8");
  const lines = read("timing-queries.tsv").trim().split("\n").slice(1);
  const rows = lines.map((line) => line.split("\t"));
  return [...new Set(rows.map(([name]) => name))].map((name) => {
    const queries = rows.filter((row) => row[0] === name).map((row) => row.slice(1, 5).map(Number));
    return describe(read(`${name}.map`).trim().split(/\r?\n/).slice(4), queries);
  });
}

/** Rectangles strewn over a floor, with 25 queries between open cells. */
export function madeMap(size, seed) {
  const below = seeded(seed);
  const cells = Array.from({ length: size }, () => Array(size).fill("."));
  for (let count = 0; count < (size * size) / 200; count++) {
    const [x, y, width, height] = [below(size), below(size), 1 + below(14), 1 + below(14)];
    for (const row of cells.slice(y, y + height)) row.fill("@", x, x + width);
  }
  const openCell = () => {
    const [x, y] = [below(size), below(size)];
    return cells[y][x] === "." ? [x, y] : openCell();
  };
  const queries = Array.from({ length: 25 }, () => [...openCell(), ...openCell()]);
  return describe(
    cells.map((row) => row.join("")),
    queries,
  );
}

export function gridText({ matrix }) {
  return matrix.map((row) => row.map((cell) => ".#"[cell]).join("")).join("\n");
}

function describe(rows, queries) {
  const [width, height] = [rows[0].length, rows.length];
  const lines = queries.map((query) => [0, "map", width, height, ...query, 0].join("\t"));
  return {
    file: `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows.join("\n")}\n`,
    scenarios: `version 1\n${lines.join("\n")}\n`,
    matrix: rows.map((row) => [...row].map((cell) => (".GS".includes(cell) ? 0 : 1))),
    queries,
  };
}
