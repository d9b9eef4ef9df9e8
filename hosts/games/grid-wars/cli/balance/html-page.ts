/** The report as one page, with no script and nothing to fetch. */

import { markupText } from "../../../../node/escape.js";
import { intervalChart, lengthChart, type Scale, scaleLabels } from "./charts.js";
import type { CardReport, Report } from "./report.js";
import { conditions, EFFECT_NOTE, headlines, percent, points, remarks, verdict, withInterval } from "./wording.js";

const STYLE = `
body { max-width: 58rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.45 system-ui, sans-serif; color: #1c2430; background: #fff }
h1, th, p { overflow-wrap: anywhere }
h2 { margin: 2rem 0 0.4rem; font-size: 1.2rem }
p, thead { color: #566070 }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-variant-numeric: tabular-nums }
th, td { height: 28px; padding: 0 0.5rem; text-align: left; font-weight: normal }
tbody tr:nth-child(odd) { background: #f3f5f8 }
col.played { width: 10% } col.figure { width: 30% } col.chart { width: 38% }
svg { display: block; width: 100%; overflow: visible; color: #566070; fill: currentColor; font-size: 12px }
.axis { stroke: #a9b1bd } .range { stroke: currentColor; stroke-width: 2 }
.helps, .first { color: #1766b5 } .hinders, .second { color: #b8500a } rect { fill: currentColor }`;

const SHARES: Scale = { min: 0, max: 1 };

/** Whether a file is a page that `htmlPage` made, in this release or an earlier one. */
export function isReportPage(content: Buffer): boolean {
  return content.includes("<title>Balance of ") && content.includes("<h2>Each card's effect on winning</h2>");
}

export function htmlPage(report: Report, setName: string): string {
  const widest = Math.max(0.05, ...report.cards.map(({ effect }) => (effect ? Math.max(-effect.low, effect.high) : 0)));
  // The cards share one scale, which ends at a multiple of five points.
  const limit = Math.ceil(widest * 20) / 20;
  const decks = [...new Set(report.cards.map(({ deck }) => deck))];
  const tables = decks.map((name) =>
    cardTable(
      name,
      report.cards.filter(({ deck }) => deck === name),
      { min: -limit, max: limit },
    ),
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Balance of ${markupText(setName)}</title>
<style>${STYLE}</style>
<h1>Balance of ${markupText(setName)}</h1>
<p>${conditions(report)}</p>
${headlineTable(report)}
${remarks(report)
  .map((remark) => `<p>${markupText(remark)}</p>`)
  .join("\n")}
<h2>Match length</h2>
<p>Matches by the turn in which they ended: <b class="first">the first player's</b> (odd) or
<b class="second">the second player's</b> (even).</p>
${lengthChart(report.length.matchesByTurn)}
<h2>Each card's effect on winning</h2>
<p>${EFFECT_NOTE} Where the interval leaves out zero, the card <b class="helps">helps</b> or
<b class="hinders">hinders</b>.</p>
${tables.join("\n")}
</html>
`;
}

function headlineTable(report: Report): string {
  const rates = [...report.decks, report.firstPlayer].map(({ winRate }) => intervalChart(winRate, SHARES, ""));
  const rows = headlines(report).map(
    ([label, figure], row) => `<tr><th scope="row">${markupText(label)}<td>${figure}<td>${rates[row] ?? ""}`,
  );
  return `<table><col><col class="figure"><col class="chart">
<thead><tr><td><td><td>${scaleLabels(SHARES, (value) => `${100 * value}%`)}<tbody>${rows.join("\n")}</table>`;
}

function cardTable(deck: string, cards: readonly CardReport[], scale: Scale): string {
  const rows = cards.map(
    ({ name, played, effect }) =>
      `<tr><th scope="row">${markupText(name)}<td>${percent(played)}<td>${withInterval(effect, points)}` +
      `<td>${intervalChart(effect, scale, verdict(effect))}`,
  );
  return `<h3>${markupText(deck)}</h3><table><col><col class="played"><col class="figure"><col class="chart">
<thead><tr><th>Card<th>Played<th>Effect<td>${scaleLabels(scale, points)}<tbody>${rows.join("\n")}</table>`;
}
