// The story up to a step, as one view was told it.
import { byId, html } from "../shared/dom.js";
import { readRows } from "./album.js";

/** As in pt_line_kind. */
const LINE_KINDS = ["event", "heading", "choice"];

/** Earlier lines are left out, so that a long game is as quick as a short one. */
const LINES_SHOWN = 120;

export class Story {
    /**
     * @param {Film} film
     * @param {import("./album.js").Album} album
     */
    constructor(film, album) {
        this.album = album;
        const all = readRows(film.story, 4).map(([step, kind, views, text]) => ({ step, kind, views, text }));
        this.lines = film.views.map((_, view) => all.filter(({ views }) => (views >> view) & 1));
    }

    /**
     * How many lines have been told once a step is played.
     * @param {number} view
     * @param {number} step
     */
    told(view, step) {
        const lines = this.lines[view];
        let [low, high] = [0, lines.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            [low, high] = lines[middle].step <= step ? [middle + 1, high] : [low, middle];
        }
        return low;
    }

    /**
     * @param {number} view
     * @param {number} step
     */
    changesAt(view, step) {
        return this.told(view, step) > this.told(view, step - 1);
    }

    /**
     * @param {number} view
     * @param {number} step
     * @param {string} ending what follows the last line; may be empty
     * @returns {string} the step's own lines
     */
    show(view, step, ending) {
        const [before, end] = [this.told(view, step - 1), this.told(view, step)];
        const start = Math.max(0, Math.min(before, end - LINES_SHOWN));
        const lines = this.lines[view].slice(start, end);
        const items = lines.map((line, index) => {
            const isFirst = index === 0 || lines[index - 1].step !== line.step;
            return html("li", { "class": LINE_KINDS[line.kind], "aria-current": line.step === step && "step",
                "data-step": line.step },
            html("small", {}, isFirst && String(line.step)), html("span", {}, this.album.line(line.text)));
        });
        const list = byId("story");
        list.replaceChildren(...items);
        if (start > 0)
            list.prepend(html("li", { "class": "earlier", "data-step": lines[0].step }, "Go back for earlier lines"));
        if (ending)
            list.append(html("li", { class: "ending" }, ending));
        else if (end === 0)
            list.append(html("li", { class: "earlier" }, "Nothing has happened yet."));
        const current = items[before - start];
        list.scrollTop = current && !ending ? current.offsetTop : list.scrollHeight;
        return [...lines.slice(before - start).map(({ text }) => this.album.line(text)), ending].join("\n");
    }
}
