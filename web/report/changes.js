// Before and after: what an edit to the rules changes.
import { grouped } from "../shared/dom.js";
import { amount, exactPercent, exactPoints, heading, known, percent, points, signed, words }
    from "../shared/format.js";
import { dataTable } from "../shared/table.js";
import { estimateColumn, legend, plotColumn, toneOf } from "./intervals.js";
import { highestFirst, nameColumn, numberColumn, panel, section, titleOf } from "./parts.js";

/** @typedef {import("./intervals.js").Mark} Mark */

/**
 * Win rates go by their kind; the rest by their unit, since few are of one kind.
 * @param {Change | Measure} measure
 */
export function groupTitle({ kind, unit, fair }) {
    if (unit === "rate")
        return known(fair) ? `Win rate by ${words(kind)}` : "Shares of games";
    return "Length and counts";
}

/**
 * @param {Change} change
 * @returns {Mark}
 */
export function deltaMark({ delta, ci95, significant }) {
    return { value: delta, ci95, tone: toneOf(significant, delta) };
}

/**
 * Counts have no common scale, so they are plotted as shares of what they were.
 * @param {Change} change
 * @returns {Mark}
 */
function relativeMark(change) {
    const { delta, ci95 } = change;
    const base = Math.abs(change.before || 0);
    if (!base || !known(delta))
        return { value: null };
    return { ...deltaMark(change), value: delta / base, ci95: ci95 && [ci95[0] / base, ci95[1] / base] };
}

/**
 * @param {string} label
 * @param {Change[]} changes all of one unit
 */
function deltaTable(label, changes) {
    const rates = changes[0].unit === "rate";
    const format = rates ? percent : amount;
    return dataTable({
        label,
        rows: changes.length > 6 && rates ? highestFirst(changes, (change) => change.delta) : changes,
        columns: [
            nameColumn(known(changes[0].fair) ? heading(changes[0].kind) : "Measure", titleOf),
            plotColumn(changes, {
                marks: (change) => [rates ? deltaMark(change) : relativeMark(change)],
                reference: () => 0, label: "no change", least: 0.04,
                format: signed(rates ? exactPoints : exactPercent),
            }),
            numberColumn("Before", (change) => change.before, format),
            numberColumn("After", (change) => change.after, format),
            { ...estimateColumn("Change", deltaMark, signed(rates ? points : amount)), note: rates ? "in points" : "" },
        ],
    });
}

/**
 * @param {string} label
 * @param {Change[]} changes
 * @param {Maybe | undefined} tolerance
 */
function levelTable(label, changes, tolerance) {
    /** @type {(change: Change) => Mark} */
    const before = (change) => ({ value: change.before, ci95: change.before_ci95, hollow: true });
    /** @type {(change: Change) => Mark} */
    const after = (change) => ({ value: change.after, ci95: change.after_ci95 });
    return dataTable({
        label,
        rows: changes[0].kind === "seat" ? changes : highestFirst(changes, (change) => change.before),
        limit: 20,
        columns: [
            nameColumn(heading(changes[0].kind), titleOf),
            plotColumn(changes, {
                marks: (change) => [before(change), after(change)], reference: (change) => change.fair,
                label: `fair ${percent(changes[0].fair)}`, format: exactPercent, least: 0.1, tolerance,
            }),
            estimateColumn("Before", before, percent, points),
            estimateColumn("After", after, percent, points),
        ],
    });
}

/** @param {Summary} summary */
export function levelsSection({ changes = [], tolerance }) {
    const groups = grouped(changes.filter((change) => change.after_ci95 && known(change.fair)), groupTitle);
    const band = tolerance ? ` The shaded band is the goal: within ${exactPoints(tolerance)} points of fair.` : "";
    return groups.size > 0 && section("levels", "Before and after",
        `Win rates with their 95% intervals, in games that the search never saw.${band}`,
        legend([[{ hollow: true }, "before"], [{}, "after"]]),
        ...[...groups].map(([title, rows]) => panel(title, false, levelTable(title, rows, tolerance))));
}

/** @param {Summary} summary */
export function changesSection({ changes = [] }) {
    return changes.length > 0 && section("changes", "What changes",
        "Both versions played the same deals, so most luck cancels. Each mark is a change, "
            + "and its line is the 95% interval: where the true change is likely to lie.",
        legend([[{ tone: "up" }, "clearly rises"], [{ tone: "down" }, "clearly falls"], [{}, "no clear change"]]),
        ...[...grouped(changes, groupTitle)].map(([title, rows]) => panel(title, false, deltaTable(title, rows))));
}
