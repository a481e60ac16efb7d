// Adds plots to the findings, whose words are in the page already.
import { button, byId, html, svg } from "../shared/dom.js";
import { known, percent } from "../shared/format.js";
import { extent, legend, strip, toneOf } from "./intervals.js";
import { linearScale, share } from "./scale.js";

const FINDINGS_AT_FIRST = 6;

/**
 * The finding, and its cross-check, as gaps from fair.
 * @param {Finding} finding
 * @returns {import("./intervals.js").Mark[]}
 */
function gapMarks(finding) {
    if (finding.kind === "unfinished" || finding.kind === "unused")
        return [];
    return [finding, finding.cross_check].flatMap((measured, index) => {
        if (!measured || !known(measured.rate) || !known(measured.fair))
            return [];
        const { rate, fair, ci95 } = measured;
        return [{
            value: rate - fair,
            ci95: ci95 && [ci95[0] - fair, ci95[1] - fair],
            tone: toneOf(index === 0, rate - fair),
            hollow: index > 0,
        }];
    });
}

/** @param {Element} list */
function shortenFindings(list) {
    const count = list.children.length;
    if (count <= FINDINGS_AT_FIRST + 1)
        return;
    const label = `Show all ${count} findings`;
    const more = button(label, () => {
        more.textContent = list.classList.toggle("short") ? label : "Show fewer";
    });
    [...list.children].slice(FINDINGS_AT_FIRST).forEach((item) => item.classList.add("later"));
    list.classList.add("short");
    list.after(html("p", { class: "table-foot" }, more));
}

/** @param {Summary} summary */
export function plotFindings({ findings = [] }) {
    const list = byId("findings").querySelector(".findings");
    if (!list)
        return;
    const scale = linearScale([0, ...extent(findings.flatMap(gapMarks))], { margin: 0.12 });
    findings.forEach((finding, index) => {
        const marks = gapMarks(finding);
        if (marks.length === 0)
            return;
        const label = `${finding.deck || finding.breakdown ? "others" : "fair"} ${percent(finding.fair)}`;
        list.children[index].append(html("div", { "class": "gap", "aria-hidden": "true" },
            strip(marks, { ...scale, ticks: [] }, 0),
            svg("svg", { class: "axis" }, svg("text", { x: share(scale.at(0)), y: 12 }, label))));
    });
    if (findings.some((finding) => gapMarks(finding).length > 1)) {
        list.before(legend([[{ tone: "up" }, "above fair"], [{ tone: "down" }, "below fair"],
            [{ hollow: true }, "played again by another agent"]]));
    }
    shortenFindings(list);
}
