// Frame rates, freezes and seeks in Chromium.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { LAUNCH, open, PAGE } from "../tests/browser.mjs";
import { watchMemory } from "../tests/memory.mjs";
import { median, round, table } from "./measure.mjs";
import { SCENES } from "./scenes.mjs";

export async function page() {
  const browser = await chromium.launch(LAUNCH);
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  await page.addInitScript(watchMemory);
  const rows = [];
  for (const [name, [link, act, prepare]] of Object.entries(SCENES)) {
    if (!name.match(process.env.SCENES ?? "")) continue;
    const runs = [];
    for (const _ of [1, 2, 3]) {
      await open(page, link);
      await page.evaluate(() => localStorage.clear());
      await prepare?.(page);
      // The garbage of the page before is no part of this scene.
      await page.requestGC();
      runs.push(await frames(page, act));
    }
    const freezes = runs.map((run) => run.longest);
    rows.push({
      Scene: name,
      "Frames a second": round(median(runs.map((run) => run.rate))),
      "Longest frame, ms": round(median(freezes)),
      "In the worst run": round(Math.max(...freezes)),
      MB: round((await page.evaluate(() => wasmBytes())) / 1e6),
    });
  }
  table("The page", rows);
  table("Seeking at 512x512, and loading", [
    { What: "Slowest jump of A*, ms", Value: await slowestSeek(page, "astar") },
    { What: "Slowest jump of BFS, ms", Value: await slowestSeek(page, "bfs") },
    { What: "From opening to the first picture, ms", Value: await firstPicture(page) },
    { What: "Download, kB gzipped", Value: round(gzipSync(readFileSync(PAGE)).length / 1000) },
  ]);
  await browser.close();
}

async function frames(page, act) {
  await page.evaluate(() => {
    window.moments = [];
    const note = () => requestAnimationFrame(() => note(window.moments.push(performance.now())));
    note();
  });
  await act(page);
  const moments = await page.evaluate(() => window.moments);
  const gaps = moments.slice(1).map((moment, at) => moment - moments[at]);
  const rate = (1000 * gaps.length) / (moments.at(-1) - moments[0]);
  return { rate, longest: Math.max(...gaps) };
}

async function slowestSeek(page, solver) {
  await open(page, `gen=prim&size=512x512&loops=50&solver=${solver}`);
  const seek = async (scrubber, share) => {
    const [began, step] = [performance.now(), Math.floor(scrubber.max * share)];
    scrubber.value = step;
    scrubber.dispatchEvent(new InputEvent("input", { bubbles: true }));
    const shown = () => scrubber.ariaValueText.replaceAll(",", "").startsWith(`Step ${step} `);
    while (!shown()) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  };
  const times = [];
  for (const share of [0.99, 0.5, 0.98, 0.97, 0.1]) {
    times.push(await page.getByRole("slider", { name: "Step" }).evaluate(seek, share));
  }
  return round(Math.max(...times));
}

async function firstPicture(page) {
  await page.addInitScript(() => {
    const note = () =>
      document.querySelector("canvas") ? performance.mark("drawn") : requestAnimationFrame(note);
    note();
  });
  await open(page);
  return round(await page.evaluate(() => performance.getEntriesByName("drawn")[0].startTime));
}
