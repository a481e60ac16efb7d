// Scales give places in per cent, so that plots fit any screen or paper without being drawn again.
import { known } from "../shared/format.js";

/**
 * @typedef {object} Scale
 * @property {(value: number) => number} at from 0 to 100
 * @property {number[]} ticks
 */

/**
 * @param {number} span
 * @param {number} count about how many steps it should take
 */
function roundStep(span, count) {
    const power = 10 ** Math.floor(Math.log10(span / count));
    return power * ([1, 2, 5].find((factor) => factor * power >= span / count) || 10);
}

/**
 * A scale that holds all of `values`.
 * @param {import("../shared/format.js").Figure[]} values
 * @param {{margin?: number, steps?: number, least?: number}} options `margin` is a share of the
 *     span, and `least` the narrowest span, which keeps a tiny gap from looking large
 * @returns {Scale}
 */
export function linearScale(values, { margin = 0.05, steps = 6, least = 0 } = {}) {
    const present = values.filter(known);
    const lowest = present.reduce((a, b) => Math.min(a, b), present[0] || 0);
    const highest = present.reduce((a, b) => Math.max(a, b), present[0] || 0);
    const span = Math.max(highest - lowest, least) || Math.abs(highest) || 1;
    const room = (span - (highest - lowest)) / 2 + span * margin;
    const [low, high] = [lowest - room, highest + room];

    const step = roundStep(high - low, steps);
    const ticks = [];
    for (let index = Math.ceil(low / step - 1e-9); index * step <= high + step * 1e-9; index++)
        ticks.push(index * step);
    return { at: (value) => ((value - low) / (high - low)) * 100, ticks };
}

/**
 * A place as an SVG length.
 * @param {number} place
 */
export function share(place) {
    return `${place.toFixed(2)}%`;
}
