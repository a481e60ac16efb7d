// Who wins: win rates against the fair line, and match-ups.
import { grouped } from "../shared/dom.js";
import { amount, counted, exactPercent, heading, known, percent, points, range, whole, words }
    from "../shared/format.js";
import { dataTable } from "../shared/table.js";
import { heatMap, isClear } from "./heat.js";
import { estimateColumn, legend, plotColumn, toneOf } from "./intervals.js";
import { foldedPanel, highestFirst, nameColumn, panel, section, titleOf } from "./parts.js";

/** @typedef {import("./intervals.js").Mark} Mark */

const MOST_RIVALS = 24;

/**
 * @param {Summary} summary
 * @param {string} kind
 * @param {RateRow[]} rows
 * @param {RateRow[]} fit the rows that share its scale
 */
function rateTable({ findings = [] }, kind, rows, fit) {
    const found = new Set(findings.filter((item) => item.kind === kind).map((item) => item.subject));
    /** @type {(row: RateRow) => Mark} */
    const raw = (row) => ({
        value: row.win_rate,
        ci95: row.ci95,
        tone: toneOf(found.has(row.name || String(row.seat)), (row.win_rate || 0) - (row.fair || 0)),
    });
    /** @type {(row: RateRow) => Mark} */
    const adjusted = (row) => (row.adjusted
        ? { value: row.adjusted.win_rate, ci95: row.adjusted.ci95, hollow: true } : { value: null });
    /** @type {(row: RateRow) => Mark} */
    const score = (row) => (row.points ? { value: row.points.mean, ci95: row.points.ci95 } : { value: null });

    const oneFair = rows.every((row) => Math.abs((row.fair || 0) - (rows[0].fair || 0)) < 0.0005);
    const columns = [
        nameColumn(heading(kind), (/** @type {RateRow} */ row) => titleOf(row), (row) => counted(row.games, "game")),
        plotColumn(rows, {
            marks: (row) => [raw(row), adjusted(row)],
            reference: (row) => row.fair,
            label: oneFair ? `fair ${percent(rows[0].fair)}` : "fair",
            format: exactPercent,
            least: 0.1,
            fit,
        }),
        estimateColumn("Wins", raw, percent, points),
    ];
    if (rows.some((row) => row.adjusted))
        columns.push(estimateColumn("Adjusted", adjusted, percent, points));
    if (rows.some((row) => row.points))
        columns.push(estimateColumn("Points", score, amount));
    return dataTable({
        label: `win rates by ${words(kind)}`,
        columns,
        rows: kind === "seat" ? rows : highestFirst(rows, (row) => row.win_rate),
        limit: 20,
        search: rows.length > 22 ? titleOf : undefined,
    });
}

/** @param {Summary} summary */
export function ratesSection(summary) {
    const { seats, agents = [], facts = {}, not_causal: arising = [] } = summary;
    if (!seats)
        return null;
    if (summary.position) {
        return section("rates", "Who wins from here",
            "Each mark is a seat's chance of winning from the position, and its line is the 95% interval.",
            panel("By seat", false, rateTable(summary, "seat", seats, seats)));
    }
    const categories = Object.entries(facts).filter(([, rows]) => rows.length > 0);
    if (seats.length === 1 && categories.length === 0) {
        const unadjusted = agents.map((row) => ({ ...row, adjusted: null }));
        return section("rates", "How often it is won",
            "Each mark is a win rate, and its line is the 95% interval: where the true rate is likely to lie.",
            panel("By agent", false, rateTable(summary, "agent", unadjusted, unadjusted)));
    }
    const causes = categories.filter(([kind]) => !arising.includes(kind));
    causes.push(["seat", seats]);
    if (agents.length > 1 && !summary.ladder)
        causes.push(["agent", agents]);
    // On one scale, a small edge by seat looks small beside a large one by character.
    const allRows = causes.flatMap(([, rows]) => rows);

    /** @type {Parameters<typeof legend>[0]} */
    const keys = [[{ tone: "up" }, "wins too often"], [{ tone: "down" }, "wins too seldom"], [{}, "no finding"]];
    if (allRows.some((row) => row.adjusted))
        keys.push([{ hollow: true }, "adjusted for the other factors"]);
    return section("rates", "Who wins",
        "Each mark is a win rate, and its line is the 95% interval: where the true rate is likely to lie. "
            + "In a balanced game, the marks gather on the dashed fair line.",
        legend(keys),
        ...causes.map(([kind, rows]) => panel(`By ${words(kind)}`,
            rows === agents && "Agents are meant to differ, so they give no findings.",
            rateTable(summary, kind, rows, allRows))),
        ...categories.map(([kind, rows]) => arising.includes(kind) && foldedPanel(`By ${words(kind)}`,
            "This arises in play, so winning may be its cause as much as its effect. It gives no findings.",
            rateTable(summary, kind, rows, rows))));
}

/**
 * The strongest come first. Of very many, those at both ends are shown.
 * @param {string} label
 * @param {Matchup[]} matchups
 * @param {(name: string) => string} title
 * @param {string} unit what `games` counts
 */
export function matchupMap(label, matchups, title, unit) {
    const byName = grouped(matchups, (pair) => pair.name);
    const ranked = highestFirst([...byName], ([, pairs]) =>
        pairs.reduce((sum, pair) => sum + (known(pair.share) ? pair.share - 0.5 : 0), 0));
    if (ranked.length > MOST_RIVALS)
        ranked.splice(MOST_RIVALS / 2, ranked.length - MOST_RIVALS);
    const names = ranked.map(([name]) => title(name));
    return heatMap({
        label,
        caption: byName.size > MOST_RIVALS ? `The best and worst of ${whole(byName.size)}` : "",
        rows: names,
        columns: names,
        cell: (row, column) => {
            const pair = ranked[row][1].find((other) => other.against === ranked[column][0]);
            if (!pair || !known(pair.share))
                return null;
            // A lead that may be luck stays pale, however large it is.
            const clear = isClear(pair.ci95, 0.5);
            const deepest = clear ? 1 : 0.25;
            return {
                text: whole(pair.share * 100),
                heat: Math.min(Math.max((pair.share - 0.5) / 0.25, -deepest), deepest),
                clear,
                detail: `${names[row]} against ${names[column]}: ${percent(pair.share)}, `
                    + `${range(pair.ci95, points) || "no interval"}, in ${counted(pair.games, unit)}`,
            };
        },
    });
}

/** @param {Summary} summary */
export function matchupsSection({ matchups = {}, facts = {}, pairings }) {
    const rowsByKind = new Map(Object.entries(facts));
    const panels = Object.entries(matchups)
        .filter(([kind, pairs]) => pairs.some((pair) => known(pair.share)) && !(pairings && kind === "agent"))
        .map(([kind, pairs]) => {
            const titles = new Map((rowsByKind.get(kind) || []).map((row) => [row.name, titleOf(row)]));
            return panel(`By ${words(kind)}`, false,
                matchupMap(`match-ups by ${words(kind)}`, pairs, (name) => titles.get(name) || name, "game"));
        });
    return panels.length > 0 && section("matchups", "Match-ups",
        "When two meet and one of them wins, how often is it the one named in the row? 50 is even; orange "
            + "favours the row, and blue the column. "
            + "Bold numbers have an interval clear of 50, as 1 in 20 will by luck alone.",
        ...panels);
}
