// What the seat has been told: since its last choice, or from the start.
import { byId, html } from "../shared/dom.js";
import { ask } from "./seat.js";

/** @typedef {import("./api").Line} Line */

const story = byId("story");
const whole = byId("whole");

/** @type {Line[]} */
let report = [];
/** @type {Line[]} */
let shown = [];

/**
 * Lines that are already there stay, so that a screen reader speaks only the new ones.
 * @param {Line[]} lines
 */
function showLines(lines) {
    const goesOn = shown.length > 0 && shown.every(
        (line, index) => line.step === lines[index]?.step && line.text === lines[index].text);
    if (!goesOn)
        story.replaceChildren();
    for (const line of lines.slice(goesOn ? shown.length : 0))
        story.append(html("p", { class: `is-${line.kind}` }, line.text));
    if (lines.length === 0)
        story.append(html("p", { class: "quiet" }, "Nothing has happened yet."));
    shown = lines;
    story.scrollTop = story.scrollHeight;
}

function wantsWhole() {
    return whole.getAttribute("aria-pressed") === "true";
}

/** @param {Line[]} latest */
export async function showStory(latest) {
    report = latest;
    const reply = wantsWhole() ? await ask("story") : null;
    if (report === latest)
        showLines(wantsWhole() && reply?.data ? reply.data.report : report);
}

whole.addEventListener("click", () => {
    whole.setAttribute("aria-pressed", String(!wantsWhole()));
    showStory(report);
});
