// Asks the server, and tells of trouble with it.
import { button, byId, html } from "../shared/dom.js";

export const PERSON = "human";
export const CONFLICT = 409;
export const BAD_REQUEST = 400;
const NO_CONTENT = 204;
const BUSY = 503;
const UNREACHABLE = 0;

/**
 * @typedef {object} Reply
 * @property {number} status
 * @property {any} data null unless it succeeded with something to say
 * @property {string} error empty if it succeeded
 */

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<Reply>}
 */
export async function get(path, options = {}) {
    try {
        const response = await fetch(`/api/${path}`, options);
        const data = response.status === NO_CONTENT ? null : await response.json();
        return { status: response.status, data: response.ok ? data : null, error: response.ok ? "" : data.error };
    } catch (failure) {
        return { status: UNREACHABLE, data: null, error: "the server does not answer" };
    }
}

/**
 * @param {string} path
 * @param {object} body
 */
export function post(path, body) {
    return get(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/**
 * Whether the same request may do better in a moment.
 * @param {Reply} reply
 */
export function mayPass(reply) {
    return reply.status === UNREACHABLE || reply.status === BUSY;
}

/** @returns {Promise<void>} */
export function pause() {
    return new Promise((resume) => setTimeout(resume, 1000));
}

/** @param {string} text */
export function sentence(text) {
    return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

export function hasTrouble() {
    return !byId("trouble").hidden;
}

/**
 * @param {string} text empty once all is well
 * @param {() => void} [again]
 */
export function showTrouble(text, again) {
    const trouble = byId("trouble");
    const said = text && sentence(text);
    trouble.hidden = !text;
    if (trouble.textContent !== said)
        trouble.replaceChildren(html("span", {}, said), ...(again ? [button("Try again", again)] : []));
}
