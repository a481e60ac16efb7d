// Each seat's standing: a chart of the whole game, and the figures at one step.
import { byId, html, svg } from "../shared/dom.js";

/** Seats differ by their dashes too, for readers who cannot tell the colours apart. */
const SEAT_DASHES = ["", "7 3", "2 3", "9 3 2 3"];

/** The chart has about this many points across, however long the game. */
const CHART_POINTS = 400;
const FULL_STANDING = 1000;

/**
 * @param {FilmSeat} seat
 * @param {number} index
 * @param {string} path
 */
function seatLine({ colour }, index, path) {
    return svg("path", { "class": "seat", "d": path, "style": `--seat: ${colour}`,
        "stroke-dasharray": SEAT_DASHES[index % SEAT_DASHES.length] });
}

/**
 * @param {FilmStep[]} steps
 * @param {number} seat
 */
function standingPath(steps, seat) {
    const stride = Math.ceil(steps.length / CHART_POINTS);
    const points = steps.flatMap(({ standings }, step) =>
        (step % stride === 0 || step === steps.length - 1 ? [`${step} ${FULL_STANDING - standings[seat]}`] : []));
    return `M${points.join("L")}`;
}

export class Standing {
    /**
     * @param {Film} film
     * @param {FilmStep[]} steps
     */
    constructor({ seats, has_standings: isMeasured }, steps) {
        this.steps = steps;
        this.isMeasured = isMeasured;
        const width = Math.max(steps.length - 1, 1);
        this.cursor = svg("path", { class: "cursor" });
        byId("chart").append(
            svg("svg", { "viewBox": `0 0 ${width} ${FULL_STANDING}`, "preserveAspectRatio": "none", "role": "img",
                "aria-label": "Each seat's standing from the first step to the last" },
            svg("path", { class: "rule", d: [0, 0.5, 1].map((y) => `M0 ${y * FULL_STANDING}H${width}`).join("") }),
            ...seats.map((seat, index) => seatLine(seat, index, standingPath(steps, index))), this.cursor),
            html("div", { "class": "scale", "aria-hidden": "true" },
                ...["100%", "50%", "0%"].map((label) => html("small", {}, label))));
        this.rows = seats.map((seat, index) => {
            const [name, figure] = [html("span"), html("b")];
            const key = svg("svg", { "viewBox": "0 0 24 8", "aria-hidden": "true" }, seatLine(seat, index, "M0 4H24"));
            const row = html("li", {}, key, html("span", {}, name, " ", html("small", {}, seat.agent)), figure);
            byId("seats").append(row);
            return { row, name, figure };
        });
        if (!isMeasured) {
            byId("chart").hidden = true;
            byId("standing-guide").textContent = "This game has no measure of who is winning until it ends.";
        }
    }

    /** @param {number} step */
    show(step) {
        const { names, standings, mover } = this.steps[step];
        this.cursor.setAttribute("d", `M${step} 0V${FULL_STANDING}`);
        this.rows.forEach(({ row, name, figure }, seat) => {
            name.textContent = names[seat];
            const percent = Math.round((100 * standings[seat]) / FULL_STANDING);
            figure.textContent = this.isMeasured || !mover ? `${percent}%` : "";
            row.classList.toggle("acts", mover === seat + 1);
        });
    }
}
