// The course of a game: its length, its end, and what happens in it.
import { html, svg } from "../shared/dom.js";
import { amount, counted, exact, heading, percent, points, range, whole, words } from "../shared/format.js";
import { dataTable } from "../shared/table.js";
import { histogram } from "./chart.js";
import { estimateColumn } from "./intervals.js";
import { nameColumn, numberColumn, panel, replayLine, section, tiles, titleOf } from "./parts.js";
import { share } from "./scale.js";

/**
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => number} valueOf
 * @returns {import("../shared/table.js").Column<Row>}
 */
function barColumn(rows, valueOf) {
    const most = rows.reduce((highest, row) => Math.max(highest, valueOf(row)), 0) || 1;
    return {
        label: "Plot",
        kind: "plot",
        axis: html("span"),
        cell: (row) => svg("svg", { "class": "strip bars", "aria-hidden": "true" },
            svg("rect", { y: "30%", height: "40%", width: share((valueOf(row) / most) * 100), class: "bar" })),
    };
}

/** @param {Summary} summary */
function endsPanel({ ends = {}, first_game_by_end: first = {}, games, draw_rate: draws, draw_ci95: drawCi95 }) {
    const rows = Object.entries(ends);
    const drawn = draws ? `${percent(draws)} of all games (${range(drawCi95, points)}) finish with no winner.` : "";
    return panel("How games end", `A game finishes by its rules, or is stopped by a limit or a fault. ${drawn}`,
        dataTable({
            label: "how games end",
            rows,
            columns: [
                nameColumn("End", ([end]) => heading(end)),
                barColumn(rows, ([, count]) => count),
                numberColumn("Games", ([, count]) => count, whole),
                numberColumn("Share", ([, count]) => count / games, percent),
            ],
        }),
        ...Object.entries(first).map(([end, game]) => end !== "finished" && replayLine(heading(end), game)));
}

/** @param {Summary} summary */
export function lengthSection(summary) {
    const { rounds, games } = summary;
    if (!rounds || rounds.histogram.length === 0)
        return null;
    return section("length", "Length",
        "How many rounds a game takes. A long tail to the right means that some games drag on.",
        tiles([
            { label: "Typical game", value: exact(rounds.median), note: "rounds, the median" },
            { label: "Half of all games", value: range([rounds.p25, rounds.p75], whole), note: "rounds" },
            { label: "Mean", value: amount(rounds.mean), note: range(rounds.ci95, amount) },
            { label: "Shortest to longest", value: range([rounds.min, rounds.max], whole), note: "rounds" },
        ]),
        histogram(rounds, games),
        replayLine("Longest game", rounds.longest_game),
        endsPanel(summary));
}

/** @typedef {Pick<RateRow, "name" | "title" | "counts">} CountRow */

/**
 * Each figure has a bar beneath it, which is full for the highest in the column.
 * @param {CountRow[]} rows
 * @param {string} count
 * @returns {import("../shared/table.js").Column<CountRow>}
 */
function countColumn(rows, count) {
    /** @type {(row: CountRow) => Mean} */
    const meanOf = ({ counts }) => (counts ? counts[count] : { mean: null, ci95: null });
    const most = rows.reduce((highest, row) => Math.max(highest, meanOf(row).mean || 0), 0) || 1;
    return {
        label: heading(count),
        kind: "number",
        order: (row) => meanOf(row).mean,
        cell: (row) => {
            const { mean, ci95 } = meanOf(row);
            const cell = html("div", { class: "filled" }, amount(mean),
                ci95 && html("small", {}, ` ±${amount(ci95[1] - (mean || 0))}`));
            cell.style.setProperty("--full", share(((mean || 0) / most) * 100));
            return cell;
        },
    };
}

/**
 * @param {string} kind
 * @param {CountRow[]} values
 * @param {Record<string, Mean>} counts over all players
 */
function countsTable(kind, values, counts) {
    const rows = [{ title: "All players", counts }, ...values];
    return dataTable({
        label: `counts by ${words(kind)}`,
        rows,
        wide: true,
        columns: [
            nameColumn(heading(kind), (/** @type {CountRow} */ row) => titleOf(row)),
            ...Object.keys(counts).map((count) => countColumn(rows, count)),
        ],
    });
}

/** @param {Summary} summary */
export function countsSection({ counts = {}, facts = {} }) {
    const figures = Object.entries(counts).map(([name, { mean, ci95 }]) =>
        ({ label: heading(name), value: amount(mean), note: range(ci95, amount) }));
    const tables = Object.entries(facts)
        .filter(([, rows]) => rows.some((row) => row.counts))
        .map(([kind, rows]) => countsTable(kind, rows, counts));
    return figures.length > 0 && section("counts", "What happens",
        "How often each thing happens to one player in one game, on average, with its 95% interval.",
        ...(tables.length > 0 ? tables : [tiles(figures)]));
}

/**
 * @param {string} count
 * @param {Place[]} places
 */
function placesPanel(count, places) {
    const total = places.reduce((sum, place) => sum + place.times, 0);
    return panel(heading(count), `${counted(total, "time")} in all.`, dataTable({
        label: `places of ${words(count)}`,
        rows: places,
        limit: 5,
        search: places.length > 60 ? (place) => `${titleOf(place)} ${place.group || ""}` : undefined,
        columns: [
            nameColumn("Where or what", (place) => titleOf(place), (place) => place.group && words(place.group)),
            barColumn(places, (place) => place.times),
            numberColumn("Share", (place) => place.share, percent),
            estimateColumn("Per game", (place) => ({ value: place.per_game, ci95: place.ci95 }), amount),
        ],
    }));
}

/** @param {Summary} summary */
export function whereSection({ where = {} }) {
    const panels = Object.entries(where)
        .filter(([, places]) => places.length > 0)
        .map(([count, places]) => placesPanel(count, places));
    return panels.length > 0 && section("where", "Where it happens",
        "The places and causes behind each count, commonest first. “Per game” counts all players together.",
        html("div", { class: "halves" }, ...panels));
}
