// A table that can be sorted and searched, and that shows only its first rows until asked.
import { button, html, spoken } from "./dom.js";
import { whole } from "./format.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} label
 * @property {"name" | "number" | "text" | "plot"} kind
 * @property {(row: Row) => Child} cell
 * @property {(row: Row) => string | number | null | undefined} [order] makes it sortable
 * @property {string} [note] small print under the label
 * @property {Node} [axis] shown in place of the label
 */

/**
 * @template Row
 * @typedef {object} TablePlan
 * @property {string} label
 * @property {Column<Row>[]} columns
 * @property {Row[]} rows
 * @property {number} [limit] how many rows are shown at first
 * @property {(row: Row) => string} [search] gives it a search box, which looks in this text
 * @property {boolean} [wide] it scrolls sideways on a phone, where others fold their rows
 */

const collator = new Intl.Collator("en", { numeric: true });

/** @param {string} text */
function folded(text) {
    return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

/**
 * Rows that lack the value come last, whichever the direction.
 * @template Row
 * @param {Row[]} rows
 * @param {NonNullable<Column<Row>["order"]>} order
 * @param {number} direction 1 or -1
 */
function sortedRows(rows, order, direction) {
    /** @param {Row} row */
    const lacks = (row) => order(row) === null || order(row) === undefined;
    const present = rows.filter((row) => !lacks(row)).sort((first, second) => {
        const [a, b] = [order(first), order(second)];
        const numbers = typeof a === "number" && typeof b === "number";
        return direction * (numbers ? a - b : collator.compare(String(a), String(b)));
    });
    return present.concat(rows.filter(lacks));
}

/**
 * A box that the keyboard can scroll if its content is too wide.
 * @param {string} label
 * @param {Node} content
 */
export function scroller(label, content) {
    const box = html("div", { "class": "scroller", "role": "group", "aria-label": label }, content);
    new ResizeObserver(() => {
        if (box.scrollWidth > box.clientWidth)
            box.tabIndex = 0;
        else
            box.removeAttribute("tabindex");
    }).observe(box);
    return box;
}

/** @template Row */
class TableView {
    /** @param {TablePlan<Row>} plan */
    constructor(plan) {
        this.plan = plan;
        this.rows = plan.rows;
        this.query = "";
        this.expanded = false;
        this.head = html("tr", {}, ...plan.columns.map((column) => this.headCell(column)));
        this.body = html("tbody");
        this.status = html("span", { role: "status" });
        this.more = button("", () => {
            this.expanded = !this.expanded;
            this.draw();
        });
        this.draw();
    }

    /** @param {Column<Row>} column */
    headCell(column) {
        const cell = html("th", { scope: "col", class: column.kind });
        if (column.axis)
            cell.append(spoken(column.label), column.axis);
        else if (column.order && this.plan.rows.length > 2)
            cell.append(button(column.label, () => this.sort(column, cell), { class: "sort" }));
        else
            cell.append(html("span", {}, column.label));
        if (column.note)
            cell.append(html("small", {}, column.note));
        return cell;
    }

    /**
     * Numbers start from the highest, and names from A.
     * @param {Column<Row>} column
     * @param {HTMLElement} cell
     */
    sort(column, cell) {
        const before = cell.getAttribute("aria-sort");
        const ascending = before ? before === "descending" : column.kind !== "number";
        for (const other of this.head.children)
            other.removeAttribute("aria-sort");
        cell.setAttribute("aria-sort", ascending ? "ascending" : "descending");
        if (column.order)
            this.rows = sortedRows(this.plan.rows, column.order, ascending ? 1 : -1);
        this.draw();
    }

    searchBox() {
        const input = html("input", {
            "type": "search", "placeholder": "Search", "aria-label": `Search ${this.plan.label}`,
        });
        input.addEventListener("input", () => {
            this.query = input.value;
            this.draw();
        });
        return input;
    }

    matches() {
        const { search } = this.plan;
        const terms = folded(this.query).split(/\s+/).filter(Boolean);
        if (!search || terms.length === 0)
            return this.rows;
        return this.rows.filter((row) => terms.every((term) => folded(search(row)).includes(term)));
    }

    /** @param {Row} row */
    bodyRow(row) {
        return html("tr", {}, ...this.plan.columns.map(({ kind, cell }) => (kind === "name"
            ? html("th", { class: kind, scope: "row" }, cell(row))
            : html("td", { class: kind }, cell(row)))));
    }

    draw() {
        const { limit = 15, rows } = this.plan;
        const matches = this.matches();
        // A button that reveals only a row or two would take more room than they do.
        const long = matches.length > limit + 2;
        const shown = long && !this.expanded ? matches.slice(0, limit) : matches;
        const lines = document.createDocumentFragment();
        for (const row of shown)
            lines.append(this.bodyRow(row));
        this.body.replaceChildren(lines);

        const share = `Showing ${whole(shown.length)} of ${whole(rows.length)}`;
        const status = shown.length === 0 ? "Nothing matches" : share;
        this.status.textContent = shown.length < rows.length ? status : "";
        this.more.hidden = !long;
        this.more.textContent = this.expanded ? "Show fewer" : `Show all ${whole(matches.length)}`;
    }
}

/**
 * @template Row
 * @param {TablePlan<Row>} plan
 */
export function dataTable(plan) {
    const view = new TableView(plan);
    const table = html("table", { "class": plan.wide ? "data" : "data folds", "aria-label": plan.label },
        html("thead", {}, view.head), view.body);
    return html("div", { class: "table" },
        plan.search && plan.rows.length > 1 && view.searchBox(),
        scroller(plan.label, table),
        html("p", { class: "table-foot" }, view.status, view.more));
}
