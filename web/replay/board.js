// Shows the SVG renderer's picture of a step.
import { byId } from "../shared/dom.js";
import { readRows } from "./album.js";

/** The renderer has escaped all of a designer's text, and nothing else is ever parsed as markup. */
function markupParser() {
    const types = /** @type {any} */ (window).trustedTypes;
    const asIs = { createHTML: (/** @type {string} */ markup) => markup };
    const policy = types ? types.createPolicy("board", asIs) : asIs;
    return (/** @type {string} */ markup) =>
        new DOMParser().parseFromString(policy.createHTML(markup), "image/svg+xml").documentElement;
}

export class Board {
    /**
     * @param {Film} film
     * @param {import("./album.js").Album} album
     */
    constructor(film, album) {
        this.film = film;
        this.album = album;
        this.parse = markupParser();
        /** @type {number[][][]} by view, once it is asked for */
        this.pictures = [];
        /** @type {number[]} */
        this.shown = [];
        /** @type {Element[]} */
        this.holes = [];
        byId("stage").style.setProperty("--width", String(film.width));
        byId("stage").style.setProperty("--height", String(film.height));
    }

    /**
     * @param {number} view
     * @param {number} step
     * @returns {number[]} the drawings of the frame, and of each hole in it
     */
    picture(view, step) {
        const rows = this.film.views[view];
        if (typeof rows === "number")
            return this.picture(rows, step);
        this.pictures[view] = this.pictures[view] || readRows(rows, 1);
        return this.pictures[view][step];
    }

    /**
     * @param {number} view
     * @param {number} step
     */
    changesAt(view, step) {
        return String(this.picture(view, step)) !== String(this.picture(view, step - 1));
    }

    /** @param {number} drawing */
    showFrame(drawing) {
        const frame = this.parse(this.album.text(drawing));
        frame.setAttribute("style", `--own-width: ${frame.getAttribute("width")}`);
        this.holes = [...frame.querySelectorAll("g:empty")];
        this.shown = [];
        byId("board").replaceChildren(frame);
    }

    /**
     * @param {number} view
     * @param {number} step
     */
    show(view, step) {
        const picture = this.picture(view, step);
        if (picture[0] !== this.shown[0])
            this.showFrame(picture[0]);
        this.holes.forEach((hole, index) => {
            const drawing = picture[index + 1] || 0;
            if (drawing !== this.shown[index + 1])
                hole.replaceChildren(this.parse(`<g xmlns="${hole.namespaceURI}">${this.album.text(drawing)}</g>`));
        });
        this.shown = picture;
    }
}
