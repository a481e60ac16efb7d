// The ranking of a sweep with --each.
import { grouped, html } from "../shared/dom.js";
import { dataTable } from "../shared/table.js";
import { changeLegend, deltaTable, groupTitle, measureKey } from "./changes.js";
import { nameColumn, section, titleOf } from "./parts.js";

/**
 * Plots what every entry does to one measure, which the reader picks.
 * @param {Entry[]} entries
 * @param {Finding | undefined} first its measure is shown at first
 */
function measurePicker(entries, first) {
    const all = entries.flatMap((entry) => entry.changes.map((change) => ({ entry, change })));
    const byMeasure = grouped(all, ({ change }) => measureKey(change));
    const measures = [...byMeasure.values()].map(([{ change }]) => change);
    const groups = [...grouped(measures, groupTitle)];
    const select = html("select", {}, ...groups.map(([label, members]) =>
        html("optgroup", { label }, ...members.map((measure) => html("option", {}, titleOf(measure))))));
    const keys = groups.flatMap(([, members]) => members.map(measureKey));
    select.selectedIndex = Math.max(keys.indexOf(measureKey(first || {})), 0);

    const plot = html("div");
    const draw = () => plot.replaceChildren(deltaTable("effect of each entry",
        (byMeasure.get(keys[select.selectedIndex]) || []).map(({ entry, change }) =>
            ({ ...change, title: entry.title })), "Entry"));
    select.addEventListener("change", draw);
    draw();
    return html("div", { class: "panel" }, html("label", {}, "Measure ", select), changeLegend(), plot);
}

/** @param {Summary} summary */
export function rankingSections({ entries = [], findings = [] }) {
    const rows = entries.map((entry, index) => ({ ...entry, rank: index + 1 }));
    return [
        rows.length > 0 && section("ranking", "Ranking",
            "Each entry was changed alone, and played on the same deals as the unchanged game. "
                + "Those that make a clear difference come first.",
            dataTable({
                label: "entries",
                rows,
                limit: 20,
                search: (row) => `${row.title} ${row.setting} ${row.text}`,
                columns: [
                    nameColumn("Entry", (row) => `${row.rank}. ${row.title}`, (row) => row.setting),
                    { label: "What it does", kind: "text", cell: (row) => row.text },
                ],
            })),
        entries.some((entry) => entry.changes.length > 0) && section("effects", "Effects side by side",
            "Pick a measure to see how far each entry moves it. A line is the 95% interval.",
            measurePicker(entries, findings[0])),
    ];
}
