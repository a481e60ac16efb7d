// Numbers and names as people read them. What is not known is shown as a dash.

/** @typedef {number | null | undefined} Figure */
/** @typedef {[number, number] | null | undefined} Interval */
/** @typedef {(value: Figure) => string} Format */

/**
 * @param {Figure} value
 * @returns {value is number}
 */
export function known(value) {
    return typeof value === "number" && Number.isFinite(value);
}

/**
 * Rounds an exact half to the even digit, as C does, so that tables agree with the findings' words.
 * @param {number} size
 * @param {number} decimals
 */
function digitsOf(size, decimals) {
    const half = (size * 2 ** (decimals + 1)) % 2 === 1;
    const shift = 10 ** decimals;
    return (half ? (2 * Math.round((size * shift) / 2)) / shift : size).toFixed(decimals);
}

/**
 * @param {Figure} value
 * @param {number} decimals
 */
export function fixed(value, decimals) {
    if (!known(value))
        return "–";
    const [units, fraction] = digitsOf(Math.abs(value), decimals).split(".");
    const digits = units.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
    return value < 0 && /[1-9]/.test(digits) ? `−${digits}` : digits;
}

/** @type {Format} */
export const whole = (value) => fixed(value, 0);

/** @type {Format} A rate in points, without a unit. */
export const points = (value) => fixed(known(value) ? value * 100 : null, 1);

/** @type {Format} */
export const percent = (value) => (known(value) ? `${points(value)}%` : "–");

/** @type {Format} Three figures or so. */
export function amount(value) {
    const size = Math.abs(value || 0);
    if (size >= 10)
        return fixed(value, size >= 100 ? 0 : 1);
    return fixed(value, size > 0 && size < 0.1 ? 3 : 2);
}

/** @type {Format} With as many decimals as it has, for an axis. */
export function exact(value) {
    const decimals = (value || 0).toFixed(6).replace(/0+$/, "").split(".")[1] || "";
    return fixed(value, decimals.length);
}

/** @type {Format} */
export const exactPoints = (value) => exact(known(value) ? value * 100 : null);

/** @type {Format} */
export const exactPercent = (value) => `${exactPoints(value)}%`;

/**
 * @param {Format} format
 * @returns {Format} the same, with a plus before gains
 */
export function signed(format) {
    return (value) => {
        const text = format(value);
        return known(value) && value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
    };
}

/**
 * @param {Interval} interval
 * @param {Format} format
 */
export function range(interval, format) {
    return interval ? `${format(interval[0])} to ${format(interval[1])}` : "";
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
    return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * "lives_lost" gives "lives lost".
 * @param {string} id
 */
export function words(id) {
    return id.replace(/_/g, " ");
}

/**
 * "lives_lost" gives "Lives lost".
 * @param {string} id
 */
export function heading(id) {
    return words(id).replace(/^./u, (first) => first.toUpperCase());
}
