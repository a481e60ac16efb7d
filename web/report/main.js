// Adds a section for each part that the summary has.
import { addCopyButton } from "../shared/copy.js";
import { byId, html } from "../shared/dom.js";
import { breakdownSections } from "./breakdowns.js";
import { cardsSection, unusedSection } from "./cards.js";
import { changesSection, levelsSection } from "./changes.js";
import { ladderSection, ratingsSection, testSection } from "./compare.js";
import { countsSection, lengthSection, whereSection } from "./course.js";
import { plotFindings } from "./findings.js";
import { paceSection } from "./pace.js";
import { rankingSections } from "./ranking.js";
import { matchupsSection, ratesSection } from "./rates.js";
import { sweepSections } from "./sweep.js";

const SECTIONS = [
    ladderSection, testSection, ratingsSection,
    levelsSection, changesSection, sweepSections, rankingSections,
    ratesSection, breakdownSections, matchupsSection, cardsSection, lengthSection, paceSection,
    countsSection, whereSection, unusedSection,
];

function contents() {
    const links = [...document.querySelectorAll("main > section")].map(({ id }) =>
        html("li", {}, html("a", { href: `#${id}` }, byId(`${id}-title`).textContent)));
    return html("nav", { "aria-label": "Contents" }, html("ul", {}, ...links));
}

/** @param {Summary} summary */
function showSummary(summary) {
    document.querySelectorAll(".command code").forEach(addCopyButton);
    plotFindings(summary);
    for (const made of SECTIONS.flatMap((make) => make(summary))) {
        if (made)
            byId("source").before(made);
    }
    byId("report").before(contents());
    byId("needs-script").remove();
}

showSummary(JSON.parse(byId("summary").textContent || ""));
