// Sweeps: how each measure responds to one setting or to two.
import { grouped, html } from "../shared/dom.js";
import { amount, exact, exactPercent, known, percent, points, range } from "../shared/format.js";
import { dataTable } from "../shared/table.js";
import { groupTitle, measureKey } from "./changes.js";
import { lineChart } from "./chart.js";
import { heatMap, isClear } from "./heat.js";
import { estimateColumn, extent } from "./intervals.js";
import { foldedPanel, nameColumn, panel, section, titleOf } from "./parts.js";
import { linearScale } from "./scale.js";

/** @typedef {Measure & {at: unknown[]}} Reading a measure at one point of the grid */

const MOST_LABELS = 8;

/** @param {unknown} value */
function settingText(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
}

/** @param {Axis} axis */
function lastPart({ path }) {
    return path.split(".").slice(-2).join(" ");
}

/** @param {Reading} reading */
function readingText({ unit, value, ci95 }) {
    const [format, ends] = unit === "rate" ? [percent, points] : [amount, amount];
    return ci95 ? `${format(value)}, ${range(ci95, ends)}` : format(value);
}

/**
 * Numbers keep their distances, and other values are spread evenly.
 * @param {Axis} axis
 */
function axisLayout({ values }) {
    const labels = values.map(settingText);
    const numeric = values.every((value) => typeof value === "number");
    const places = values.map((value, index) => (numeric ? Number(value) : index));
    const scale = linearScale(places, { margin: numeric ? 0.04 : 0.5 / Math.max(values.length - 1, 1) });
    const gap = 100 / MOST_LABELS;
    scale.ticks = [];
    for (const place of [...places].sort((a, b) => a - b)) {
        if (scale.ticks.every((tick) => scale.at(place) - scale.at(tick) >= gap - 1))
            scale.ticks.push(place);
    }
    const room = Math.floor(30 / scale.ticks.length);
    return {
        scale,
        numeric,
        placeOf: (/** @type {unknown} */ value) => places[labels.indexOf(settingText(value))],
        labelOf: (/** @type {number} */ place) => {
            const label = [...labels[places.indexOf(place)]];
            return numeric || label.length <= room ? label.join("") : `${label.slice(0, room - 1).join("")}…`;
        },
    };
}

/**
 * @param {Axis} axis
 * @param {Reading[]} readings of one measure
 * @param {Reading[]} peers those that share its scale
 */
function responseLine(axis, readings, peers) {
    const { scale, numeric, placeOf, labelOf } = axisLayout(axis);
    const rates = readings[0].unit === "rate";
    const line = readings.map((reading) => ({
        ...reading, x: placeOf(reading.at[0]), tip: `${settingText(reading.at[0])}: ${readingText(reading)}`,
    })).sort((a, b) => a.x - b.x);
    const span = [...extent(peers), ...peers.map((reading) => reading.fair)];
    return lineChart({
        description: `${titleOf(readings[0])} by ${axis.path}. ${line.map((point) => point.tip).join("; ")}`,
        x: scale,
        y: linearScale(span, { steps: 5, margin: 0.08, least: rates ? 0.04 : 0 }),
        formatX: labelOf,
        formatY: rates ? exactPercent : exact,
        titleX: axis.path,
    }, [{ points: line, tone: "even", apart: !numeric || line.length === 1 }]);
}

/**
 * @param {Axis[]} axes
 * @param {Reading[]} readings of one measure
 * @param {Reading[]} peers those that share its colours
 */
function responseMap([down, across], readings, peers) {
    const rates = readings[0].unit === "rate";
    const values = readings.map((reading) => reading.value).filter(known);
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    /** @param {Reading} reading */
    const gapOf = ({ value, fair }) => (known(value) ? value - (known(fair) ? fair : mean) : 0);
    const widest = peers.reduce((most, reading) => Math.max(most, Math.abs(gapOf(reading))),
        rates ? 0.05 : Math.abs(mean) * 0.1) || 1;
    const byPoint = new Map(readings.map((reading) => [JSON.stringify(reading.at), reading]));
    return heatMap({
        label: titleOf(readings[0]),
        caption: `${lastPart(down)} down, ${lastPart(across)} across`,
        rows: down.values.map(settingText),
        columns: across.values.map(settingText),
        cell: (row, column) => {
            const reading = byPoint.get(JSON.stringify([down.values[row], across.values[column]]));
            if (!reading || !known(reading.value))
                return null;
            return {
                text: (rates ? points : amount)(reading.value),
                heat: gapOf(reading) / widest,
                clear: known(reading.fair) && isClear(reading.ci95, reading.fair),
                detail: readingText(reading),
            };
        },
    });
}

/**
 * A small plot for each measure. Win rates of one kind share a scale.
 * @param {Axis[]} axes one or two
 * @param {Reading[][]} measures
 */
function multiples(axes, measures) {
    const byGroup = grouped(measures.flat(), groupTitle);
    const roomy = measures.length < 3 || (axes.length === 2 && axes[1].values.length > 5);
    return html("div", { class: roomy ? "halves multiples" : "multiples" }, ...measures.map((readings) => {
        const [first] = readings;
        const peers = (known(first.fair) && byGroup.get(groupTitle(first))) || readings;
        return html("figure", {}, html("figcaption", {}, titleOf(first), Boolean(first.fair) && " wins"),
            axes.length === 1 ? responseLine(axes[0], readings, peers) : responseMap(axes, readings, peers));
    }));
}

/**
 * The measures that the sweep picked out come first, and the rest are folded away by group.
 * @param {Axis[]} axes one or two
 * @param {Reading[]} readings
 * @param {Subject[]} picked
 */
function responsePanels(axes, readings, picked) {
    const byMeasure = grouped(readings, measureKey);
    const leading = picked.map((measure) => byMeasure.get(measureKey(measure)) || []).filter((all) => all.length > 0);
    const groups = grouped([...byMeasure.values()], ([first]) => groupTitle(first));
    return [
        multiples(axes, leading),
        ...[...groups].map(([title, measures]) =>
            (leading.length > 0 ? foldedPanel : panel)(title, false, multiples(axes, measures))),
    ];
}

/**
 * @param {Axis[]} axes
 * @param {Reading[]} readings
 */
function readingTable(axes, readings) {
    /** @type {import("../shared/table.js").Column<Reading>[]} */
    const settings = axes.map(({ path }, index) => ({
        label: path,
        kind: "number",
        order: ({ at }) => (typeof at[index] === "number" ? Number(at[index]) : settingText(at[index])),
        cell: ({ at }) => settingText(at[index]),
    }));
    /** @param {Reading} reading */
    const valueCell = (reading) => (reading.unit === "rate"
        ? estimateColumn("", () => reading, percent, points) : estimateColumn("", () => reading, amount)).cell(reading);
    return dataTable({
        label: "every figure",
        rows: readings,
        limit: 10,
        wide: true,
        search: (reading) => `${titleOf(reading)} ${groupTitle(reading)} ${reading.at.map(settingText).join(" ")}`,
        columns: [
            nameColumn("Measure", (/** @type {Reading} */ reading) => titleOf(reading), groupTitle),
            ...settings,
            { label: "Value", kind: "number", order: (reading) => reading.value, cell: valueCell },
        ],
    });
}

/** @param {Summary} summary */
export function sweepSections({ axes = [], points: grid, plotted = [] }) {
    if (!Array.isArray(grid) || grid.length === 0 || axes.length === 0)
        return [];
    const readings = grid.flatMap(({ values, measures }) => measures.map((measure) => ({ ...measure, at: values })));
    const fairLine = readings.some((reading) => known(reading.fair)) ? ", and the dashed line is fair" : "";
    const guide = axes.length === 1
        ? `How each measure moves with ${axes[0].path}. The band or bar is the 95% interval${fairLine}.`
        : `Rows are ${axes[0].path}, and columns ${axes[1].path}. Rates are in per cent. Orange is above fair `
            + "(or the map’s mean) and blue below; bold win rates have an interval clear of fair.";
    return [
        axes.length <= 2 && section("response", "Response", guide, ...responsePanels(axes, readings, plotted)),
        section("figures", "Every figure",
            "Each measure at each setting, with its 95% interval. Search for a measure, then sort by value.",
            readingTable(axes, readings)),
    ];
}
