// The tables that a game's rules ask for: stages of play, causes, and win rates by company.
import { amount, exactPercent, heading, percent, points, whole } from "../shared/format.js";
import { dataTable } from "../shared/table.js";
import { estimateColumn, legend, plotColumn } from "./intervals.js";
import { nameColumn, numberColumn, section, titleOf } from "./parts.js";

/** @type {Record<string, string[]>} The figures that each kind plots; a second one is hollow. */
const PLOTTED = { stages: ["survived"], causes: ["of_these_games"], wins: ["with_any", "with_none"] };

/**
 * @param {BreakdownRow} row
 * @param {string} name
 * @returns {import("./intervals.js").Mark}
 */
function figureMark(row, name) {
    const figure = row.figures[name];
    return { value: figure.rate ?? figure.mean, ci95: figure.ci95 };
}

/**
 * @param {BreakdownRow[]} rows
 * @param {boolean} rates or else means
 */
function figureColumns(rows, rates) {
    return Object.entries(rows[0].figures)
        .filter(([, figure]) => ("rate" in figure) === rates)
        .map(([name]) => estimateColumn(heading(name),
            (/** @type {BreakdownRow} */ row) => figureMark(row, name),
            rates ? percent : amount, rates ? points : amount));
}

/**
 * @param {string} name
 * @param {Breakdown} breakdown
 */
function breakdownSection(name, { kind, title, guide, rows }) {
    const plotted = PLOTTED[kind] || [];
    const names = nameColumn("Name", (/** @type {BreakdownRow} */ row) => titleOf(row));
    const limit = kind === "causes" ? undefined : rows.length;
    const plot = plotColumn(rows, {
        marks: (row) => plotted.map((figure, index) => ({ ...figureMark(row, figure), hollow: index > 0 })),
        reference: () => null, label: "", format: exactPercent, least: 0.1,
    });
    const games = numberColumn("Games", (/** @type {BreakdownRow} */ row) => row.games, whole);
    const means = figureColumns(rows, false);
    return section(`breakdown-${name}`, title, guide,
        legend(plotted.map((figure, index) => [{ hollow: index > 0 }, heading(figure).toLowerCase()])),
        dataTable({ label: title, rows, limit, columns: [names, plot, ...figureColumns(rows, true), games] }),
        means.length > 0
            && dataTable({ label: `${title}: means`, rows, limit, wide: true, columns: [names, ...means] }));
}

/** @param {Summary} summary */
export function breakdownSections({ breakdowns = {} }) {
    return Object.entries(breakdowns)
        .filter(([, { rows }]) => rows.length > 0)
        .map(([name, breakdown]) => breakdownSection(name, breakdown));
}
