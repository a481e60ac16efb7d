// Charts with two axes: lines with bands, and the histogram.
import { html, svg } from "../shared/dom.js";
import { counted, exact, exactPercent, known, percent, whole } from "../shared/format.js";
import { marker } from "./intervals.js";
import { linearScale, share } from "./scale.js";

/** @typedef {import("./scale.js").Scale} Scale */
/** @typedef {import("../shared/format.js").Format} Format */
/** @typedef {import("./intervals.js").Tone} Tone */
/** @typedef {{x: number, value: Maybe, ci95: Ci95, fair?: Maybe, tip?: string}} ChartPoint */
/** @typedef {{points: ChartPoint[], tone: Tone, label?: string, apart?: boolean}} Series */

/**
 * @typedef {object} Frame
 * @property {string} description for a screen reader
 * @property {Scale} x
 * @property {Scale} y
 * @property {(tick: number) => string} formatX
 * @property {Format} formatY
 * @property {string} titleX
 */

/**
 * @param {Frame} frame
 * @param {import("../shared/dom.js").Child[]} layers
 */
function framed({ description, x, y, formatX, formatY, titleX }, layers) {
    const rules = y.ticks.flatMap((tick) => {
        const place = share(100 - y.at(tick));
        return [
            svg("line", { x1: 0, x2: "100%", y1: place, y2: place, class: "grid" }),
            svg("text", { x: -8, y: place, dy: 4, class: "tick-y" }, formatY(tick)),
        ];
    });
    const labels = x.ticks.map((tick) =>
        svg("text", { x: share(x.at(tick)), y: "100%", dy: 18 }, formatX(tick)));
    const base = svg("line", { x1: 0, x2: "100%", y1: "100%", y2: "100%", class: "base" });
    return html("div", { class: "chart" },
        svg("svg", { "role": "img", "aria-label": description }, ...rules, base, ...labels, ...layers),
        html("p", { class: "axis-title" }, titleX));
}

/**
 * Paths take no percentages, so they are drawn in a box that stretches.
 * @param {Frame} frame
 * @param {[number, Maybe | undefined][]} pairs
 * @param {string} kind
 */
function path({ x, y }, pairs, kind) {
    const steps = pairs.flatMap(([across, up]) =>
        (known(up) ? [`${x.at(across).toFixed(2)},${(100 - y.at(up)).toFixed(2)}`] : []));
    return svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("polyline", { points: steps.join(" "), class: kind }));
}

/**
 * @param {Frame} frame
 * @param {Series} series
 */
function joinedLayers(frame, { points, tone }) {
    /** @type {(end: number) => [number, Maybe][]} */
    const edge = (end) => points.map((point) => [point.x, point.ci95 && point.ci95[end]]);
    return [
        path(frame, edge(0).concat(edge(1).reverse()), `band ${tone}`),
        path(frame, points.map((point) => [point.x, point.value]), `line ${tone}`),
    ];
}

/**
 * @param {Frame} frame
 * @param {Series} series
 */
function seriesLayers(frame, series) {
    const { points, tone, label, apart } = series;
    const layers = apart ? [] : joinedLayers(frame, series);
    points.forEach(({ x, value, ci95, tip }, index) => {
        if (!known(value))
            return;
        const [across, up] = [share(frame.x.at(x)), share(100 - frame.y.at(value))];
        if (apart && ci95)
            layers.push(path(frame, [[x, ci95[0]], [x, ci95[1]]], `whisker ${tone}`));
        if (apart || points.length <= 24)
            layers.push(svg("g", {}, tip && svg("title", {}, tip), marker({ tone }, across, up)));
        if (label && index === points.length - 1)
            layers.push(svg("text", { x: across, y: up, dx: 11, dy: 4, class: `series ${tone}` }, label));
    });
    return layers;
}

/**
 * @param {Frame} frame
 * @param {Series[]} allSeries the fair line is that of the first
 */
export function lineChart(frame, allSeries) {
    const fair = path(frame, allSeries[0].points.map((point) => [point.x, point.fair]), "reference");
    const chart = framed(frame, [fair, ...allSeries.flatMap((series) => seriesLayers(frame, series))]);
    chart.classList.toggle("labelled", allSeries.some((series) => series.label));
    return chart;
}

/**
 * @param {Rounds} rounds
 * @param {number} games
 */
export function histogram({ histogram: bins, median, min, max }, games) {
    // The last bin takes in all longer games, but is drawn as wide as the others.
    const width = bins[0].to - bins[0].from + 1;
    const last = bins[bins.length - 1];
    const overflows = last.to >= last.from + width;
    const x = linearScale([bins[0].from - 0.5, last.from + width - 0.5],
        { margin: 0.01, steps: 9, least: 7 });
    const y = linearScale([0, ...bins.map((bin) => (bin.games / games) * 1.12)], { margin: 0, steps: 5 });
    x.ticks = x.ticks.filter((tick) => Number.isInteger(tick) && tick >= 0);
    y.ticks = y.ticks.filter((tick) => tick <= 1);

    const bars = bins.map((bin) => {
        const [left, height] = [x.at(bin.from - 0.5), y.at(bin.games / games)];
        const span = bin.from === bin.to ? whole(bin.from) : `${whole(bin.from)} to ${whole(bin.to)}`;
        return svg("rect", {
            x: share(left), width: share(x.at(bin.from + width - 0.5) - left),
            y: share(100 - height), height: share(height),
            class: bin === last && overflows ? "bar rest" : "bar",
        }, svg("title", {}, `${span} rounds: ${counted(bin.games, "game")}, ${percent(bin.games / games)}`));
    });
    const middle = share(Math.min(x.at(median), 99));
    return framed({
        description: `Share of games by length, from ${whole(min)} to ${counted(max, "round")}`,
        titleX: overflows ? `Rounds; the last bar is ${whole(last.from)} or more` : "Rounds",
        x, y, formatX: whole, formatY: exactPercent,
    }, [
        ...bars,
        svg("line", { x1: middle, x2: middle, y1: 0, y2: "100%", class: "reference" }),
        svg("text", { x: middle, y: -5, class: "reference-label" }, `median ${exact(median)}`),
    ]);
}
