// Interval plots. Each is a column of a table, so its figures can be read, sorted and spoken.
import { html, spoken, svg } from "../shared/dom.js";
import { known, range } from "../shared/format.js";
import { linearScale, share } from "./scale.js";

/** @typedef {import("../shared/format.js").Figure} Figure */
/** @typedef {import("../shared/format.js").Format} Format */
/** @typedef {import("../shared/format.js").Interval} Interval */
/** @typedef {import("./scale.js").Scale} Scale */
/** @typedef {"up" | "down" | "even"} Tone */
/** @typedef {{value: Figure, ci95?: Interval, tone?: Tone, hollow?: boolean}} Mark */

/** @type {Record<Tone, string>} Shapes say what colours do. */
const SHAPES = {
    up: "M0-6.5 6.5 5h-13z",
    down: "M0 6.5 6.5-5h-13z",
    even: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
};

/**
 * @param {boolean} flagged
 * @param {Figure} gap
 * @returns {Tone}
 */
export function toneOf(flagged, gap) {
    if (!flagged || !gap)
        return "even";
    return gap > 0 ? "up" : "down";
}

/**
 * @param {Omit<Mark, "value">} mark
 * @param {string} x
 * @param {string} y
 */
export function marker({ tone = "even", hollow }, x, y) {
    return svg("svg", { x, y, class: `marker ${tone}${hollow ? " hollow" : ""}` },
        svg("path", { d: SHAPES[tone] }));
}

/**
 * @param {Mark} mark
 * @param {Scale} scale
 * @param {string} y
 */
function drawMark(mark, scale, y) {
    const { value, ci95, tone = "even" } = mark;
    return svg("g", {},
        ci95 && svg("line", {
            x1: share(scale.at(ci95[0])), x2: share(scale.at(ci95[1])), y1: y, y2: y,
            class: `whisker ${tone}${mark.hollow ? " hollow" : ""}`,
        }),
        known(value) && marker(mark, share(scale.at(value)), y));
}

/**
 * @param {number} place
 * @param {string} kind
 */
function upright(place, kind) {
    return svg("line", { x1: share(place), x2: share(place), y1: 0, y2: "100%", class: kind });
}

/**
 * One row of a plot.
 * @param {Mark[]} marks
 * @param {Scale} scale
 * @param {Figure} reference
 * @param {Figure} [tolerance] the half-width of a band around the reference
 */
export function strip(marks, scale, reference, tolerance) {
    const drawn = marks.filter((mark) => known(mark.value));
    const plot = svg("svg", { "class": "strip", "aria-hidden": "true" });
    if (known(reference) && tolerance) {
        const [from, to] = [scale.at(reference - tolerance), scale.at(reference + tolerance)];
        plot.append(svg("rect",
            { x: share(from), width: share(to - from), height: "100%", class: "tolerance" }));
    }
    plot.append(...scale.ticks.map((tick) => upright(scale.at(tick), "grid")));
    if (known(reference))
        plot.append(upright(scale.at(reference), "reference"));
    drawn.forEach((mark, index) => {
        plot.append(drawMark(mark, scale, share(50 + (index - (drawn.length - 1) / 2) * 34)));
    });
    return plot;
}

/**
 * @param {Scale} scale
 * @param {Format} format
 * @param {Figure} reference
 * @param {string} referenceLabel
 */
function topAxis(scale, format, reference, referenceLabel) {
    // A label at the very edge would be cut off on a phone.
    const ticks = scale.ticks.filter((tick) => Math.abs(scale.at(tick) - 50) < 46);
    const place = scale.at(reference || 0);
    const edge = place < 12 ? "left" : place > 88 ? "right" : "";
    return svg("svg", { "class": "axis", "aria-hidden": "true" },
        known(reference) && svg("text", { x: share(place), y: 11, class: `reference-label ${edge}` }, referenceLabel),
        ...ticks.map((tick) => svg("text", { x: share(scale.at(tick)), y: 27 }, format(tick))));
}

/** @param {Mark[]} marks */
export function extent(marks) {
    return marks.flatMap((mark) => [mark.value, ...(mark.ci95 || [])]);
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {{marks: (row: Row) => Mark[], reference: (row: Row) => Figure, label: string,
 *     format: Format, least?: number, tolerance?: Figure, fit?: Row[]}} plan `label` names the
 *     reference line. The scale holds the rows of `fit`, by default all, and cuts others off.
 * @returns {import("../shared/table.js").Column<Row>}
 */
export function plotColumn(rows, { marks, reference, label, format, least, tolerance, fit = rows }) {
    const references = rows.map(reference).filter(known);
    const band = references.flatMap((at) => [at - (tolerance || 0), at + (tolerance || 0)]);
    const scale = linearScale(extent(fit.flatMap(marks)).concat(band), { least });
    return {
        label: "Plot",
        kind: "plot",
        axis: topAxis(scale, format, references[0], label),
        cell: (row) => strip(marks(row), scale, reference(row), tolerance),
    };
}

/**
 * A figure with its interval beneath.
 * @template Row
 * @param {string} label
 * @param {(row: Row) => Mark} markOf
 * @param {Format} format
 * @param {Format} ends for the interval
 * @returns {import("../shared/table.js").Column<Row>}
 */
export function estimateColumn(label, markOf, format, ends = format) {
    return {
        label,
        kind: "number",
        order: (row) => markOf(row).value,
        cell: (row) => {
            const { value, ci95, tone = "even" } = markOf(row);
            return html("span", { class: `estimate ${tone}` },
                html("b", {}, format(value)),
                tone !== "even" && spoken(tone === "up" ? " clearly higher" : " clearly lower"),
                ci95 && html("small", {}, " ", range(ci95, ends)));
        },
    };
}

/** @param {[Omit<Mark, "value">, string][]} entries */
export function legend(entries) {
    return html("ul", { "class": "legend", "aria-hidden": "true" }, ...entries.map(([mark, text]) =>
        html("li", {}, svg("svg", {}, marker(mark, "50%", "50%")), text)));
}
