// Timing and printing, for every part of the benchmark.

/** The median milliseconds of `work`, after a warm-up, over about `budget` ms. */
export function time(work, budget = 600) {
  const times = [];
  const began = performance.now();
  do {
    const before = performance.now();
    work();
    times.push(performance.now() - before);
  } while (performance.now() - began < budget || (times.length < 4 && times[0] < 2000));
  return median(times.length > 1 ? times.slice(1) : times);
}

/** The median of each measurement. They take turns, so that a busy spell slows both alike. */
export function inTurns(...measurements) {
  const turns = Array.from({ length: 7 }, () => measurements.map((measure) => measure()));
  return measurements.map((_, which) => median(turns.map((turn) => turn[which])));
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function round(value) {
  return Number(value.toPrecision(3));
}

/** Prints rows of named values as a Markdown table. */
export function table(title, rows) {
  const names = Object.keys(rows[0]);
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const body = rows.map((row) => line(names.map((name) => row[name])));
  console.log([`\n### ${title}\n`, line(names), line(names.map(() => "---")), ...body].join("\n"));
}
