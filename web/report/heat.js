// Heat maps. Every cell shows its number, so colour only helps the eye.
import { html, spoken } from "../shared/dom.js";
import { scroller } from "../shared/table.js";

/**
 * @typedef {object} HeatCell
 * @property {string} text
 * @property {number} heat from -1, the deepest blue, to 1, the deepest orange
 * @property {boolean} clear its interval leaves out the even value
 * @property {string} detail
 */

/** @param {HeatCell | null} cell */
function heatCell(cell) {
    if (!cell)
        return html("td", { class: "blank" }, spoken("none"));
    const element = html("td",
        { class: `${cell.heat < 0 ? "down" : "up"}${cell.clear ? " clear" : ""}`, title: cell.detail },
        cell.text, spoken(` (${cell.detail})`));
    element.style.setProperty("--heat", Math.min(Math.abs(cell.heat), 1).toFixed(2));
    return element;
}

/**
 * @param {{label: string, caption: string, rows: string[], columns: string[],
 *     cell: (row: number, column: number) => HeatCell | null}} plan
 */
export function heatMap({ label, caption, rows, columns, cell }) {
    const turned = columns.length > 3 && columns.some((name) => name.length > 5);
    const head = html("tr", {}, html("td"),
        ...columns.map((name) => html("th", { scope: "col", title: name }, html("span", {}, name))));
    const body = rows.map((name, row) => html("tr", {}, html("th", { scope: "row" }, name),
        ...columns.map((_, column) => heatCell(cell(row, column)))));
    return scroller(label, html("table", { "class": turned ? "heat turned" : "heat", "aria-label": label },
        caption && html("caption", {}, caption), html("thead", {}, head), html("tbody", {}, ...body)));
}

/**
 * @param {Ci95} interval
 * @param {number} even
 */
export function isClear(interval, even) {
    return interval !== null && (interval[0] > even || interval[1] < even);
}
