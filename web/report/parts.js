// What the page's sections are built from.
import { commandLine } from "../shared/copy.js";
import { byId, html } from "../shared/dom.js";

/** @typedef {import("../shared/dom.js").Child} Child */
/** @typedef {import("../shared/format.js").Figure} Figure */

/**
 * @param {string} id
 * @param {string} title
 * @param {string} guide how to read it, in plain words
 * @param {Child[]} children
 */
export function section(id, title, guide, ...children) {
    return html("section", { id, "aria-labelledby": `${id}-title` },
        html("h2", { id: `${id}-title` }, title), html("p", { class: "guide" }, guide), ...children);
}

/**
 * @param {string} title
 * @param {string | false} guide
 * @param {Child[]} children
 */
export function panel(title, guide, ...children) {
    return html("div", { class: "panel" },
        html("h3", {}, title), guide && html("p", { class: "guide" }, guide), ...children);
}

/**
 * A panel for what few readers need, closed at first.
 * @param {string} title
 * @param {string | false} guide
 * @param {Child[]} children
 */
export function foldedPanel(title, guide, ...children) {
    return html("details", { class: "panel" },
        html("summary", {}, title), guide && html("p", { class: "guide" }, guide), ...children);
}

/** @param {{label: string, value: string, note?: string, guide?: string}[]} figures */
export function tiles(figures) {
    return html("dl", { class: "tiles" }, ...figures.map(({ label, value, note, guide }) =>
        html("div", {}, html("dt", {}, label),
            html("dd", {}, html("b", {}, value), note && html("small", {}, " ", note)),
            guide && html("dd", { class: "guide" }, guide))));
}

/** @param {{title?: string, name?: string, subject?: string, seat?: number}} row */
export function titleOf(row) {
    return row.title || row.name || row.subject || `Seat ${row.seat}`;
}

/**
 * @template Row
 * @param {string} label
 * @param {(row: Row) => string} nameOf
 * @param {(row: Row) => string | null} [noteOf] small print under the name
 * @returns {import("../shared/table.js").Column<Row>}
 */
export function nameColumn(label, nameOf, noteOf = () => null) {
    return {
        label,
        kind: "name",
        order: nameOf,
        cell: (row) => html("span", {}, html("bdi", {}, nameOf(row)),
            noteOf(row) && html("small", {}, " ", noteOf(row))),
    };
}

/**
 * @template Row
 * @param {string} label
 * @param {(row: Row) => Figure} valueOf
 * @param {import("../shared/format.js").Format} format
 * @returns {import("../shared/table.js").Column<Row>}
 */
export function numberColumn(label, valueOf, format) {
    return { label, kind: "number", order: valueOf, cell: (row) => format(valueOf(row)) };
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => Figure} valueOf
 */
export function highestFirst(rows, valueOf) {
    return [...rows].sort((a, b) => (valueOf(b) || 0) - (valueOf(a) || 0));
}

/**
 * Nothing, if the games cannot be replayed.
 * @param {string} label
 * @param {number} game
 */
export function replayLine(label, game) {
    const replay = byId("summary").dataset.replay;
    return replay && commandLine(label, `${replay} --game ${game}`);
}
