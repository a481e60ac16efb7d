// Before and after: what an edit to the rules changes.
import { commandLine } from "../shared/copy.js";
import { grouped } from "../shared/dom.js";
import { amount, exact, exactPercent, exactPoints, heading, known, percent, points, signed, words }
    from "../shared/format.js";
import { dataTable } from "../shared/table.js";
import { estimateColumn, legend, plotColumn, toneOf } from "./intervals.js";
import { foldedPanel, highestFirst, nameColumn, numberColumn, panel, section, titleOf } from "./parts.js";

/** @typedef {import("./intervals.js").Mark} Mark */

/**
 * Win rates go by their kind; the rest by their unit, since few are of one kind.
 * @param {Change | Measure} measure
 */
export function groupTitle({ kind, unit }) {
    if (unit !== "rate")
        return "Length and counts";
    if (kind === "gap")
        return "Gaps in win rate";
    return kind === "end" ? "How games end" : `Win rate by ${words(kind)}`;
}

/** @param {Partial<Subject>} measure */
export function measureKey({ kind, subject }) {
    return JSON.stringify([kind, subject]);
}

/**
 * A panel for each group of changes. After the first, only those with a finding are open.
 * @param {Change[]} changes
 * @param {Finding[]} findings
 * @param {(title: string, group: Change[]) => Node} draw
 */
function groupPanels(changes, findings, draw) {
    const found = new Set(findings.map(measureKey));
    return [...grouped(changes, groupTitle)].map(([title, group], index) => {
        const open = index === 0 || group[0].unit !== "rate" || group.some((change) => found.has(measureKey(change)));
        return (open ? panel : foldedPanel)(title, false, draw(title, group));
    });
}

/**
 * @param {Change} change
 * @returns {Mark}
 */
function deltaMark({ delta, ci95, significant }) {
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
 * @param {string} what they are changes of
 */
export function deltaTable(label, changes, what) {
    const rates = changes[0].unit === "rate";
    const format = rates ? percent : amount;
    const relative = !rates && changes.some((change) => measureKey(change) !== measureKey(changes[0]));
    const inOrder = relative || changes[0].kind === "seat" && changes.length <= 6;
    return dataTable({
        label,
        rows: inOrder ? changes : highestFirst(changes, (change) => change.delta),
        limit: 20,
        columns: [
            nameColumn(what, titleOf),
            plotColumn(changes, {
                marks: (change) => [relative ? relativeMark(change) : deltaMark(change)],
                reference: () => 0, label: "no change", least: rates || relative ? 0.04 : 0,
                format: signed(relative ? exactPercent : rates ? exactPoints : exact),
            }),
            numberColumn("Before", (change) => change.before, format),
            numberColumn("After", (change) => change.after, format),
            { ...estimateColumn("Change", deltaMark, signed(rates ? points : amount)), note: rates ? "in points" : "" },
        ],
    });
}

export function changeLegend() {
    return legend([[{ tone: "up" }, "clearly rises"], [{ tone: "down" }, "clearly falls"], [{}, "no clear change"]]);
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
export function levelsSection({ changes = [], findings = [], tolerance, patch }) {
    const rates = changes.filter((change) => known(change.fair));
    const band = tolerance ? ` The shaded band is ${exactPoints(tolerance)} points either side of fair.` : "";
    return Boolean(patch) && section("levels", "Before and after",
        `Win rates with their 95% intervals, in games that the search never saw.${band}`,
        legend([[{ hollow: true }, "before"], [{}, "after"]]),
        ...groupPanels(rates, findings, (title, group) => levelTable(title, group, tolerance)),
        foldedPanel("The patch", "Save this as patch.json, and pass it to --patch.",
            commandLine("JSON", JSON.stringify(patch))));
}

/** @param {Summary} summary */
export function changesSection({ changes = [], findings = [] }) {
    return changes.length > 0 && section("changes", "What changes",
        "Both versions played the same deals, so much of the luck cancels. Each mark is a change, "
            + "and its line is the 95% interval: where the true change is likely to lie.",
        changeLegend(),
        ...groupPanels(changes, findings, (title, group) =>
            deltaTable(title, group, known(group[0].fair) ? heading(group[0].kind) : "Measure")));
}
