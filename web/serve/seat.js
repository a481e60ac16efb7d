// One seat's side of a game: its latest view, which follows the server's, and its moves.
import { BAD_REQUEST, CONFLICT, get, hasTrouble, mayPass, pause, post, showTrouble } from "./server.js";

/** @typedef {import("./api").View} View */

const address = `seats/${encodeURIComponent(location.hash.slice(1))}`;

/** @type {View | null} */
let latest = null;
/** @type {(view: View) => void} */
let show = () => {};
let waiting = new AbortController();

/** @param {View} view */
function accept(view) {
    if (view.step !== latest?.step) {
        latest = view;
        show(view);
    }
}

/** Each request waits for a step other than the one shown. A hidden tab holds no connection. */
async function follow() {
    waiting.abort();
    const { signal } = waiting = new AbortController();
    for (let isCurrent = false; !(latest && (document.hidden || latest.result));) {
        const asked = latest;
        /** @type {import("./server.js").Reply} */
        const reply = await get(isCurrent && asked ? `${address}?after=${asked.step}` : address, { signal });
        if (signal.aborted)
            return;
        isCurrent = !reply.error;
        if (reply.data && (latest === asked || reply.data.step > Number(latest?.step)))
            accept(reply.data);
        if (mayPass(reply)) {
            showTrouble(`${reply.error}. The game is saved, and this page keeps trying`);
            await pause();
        } else if (reply.error && reply.status !== CONFLICT) {
            showTrouble(reply.error, follow);
            return;
        } else {
            showTrouble("");
        }
    }
}

/** @param {(view: View) => void} listener told of each new position */
export function takeSeat(listener) {
    show = listener;
    document.addEventListener("visibilitychange", follow);
    addEventListener("hashchange", () => location.reload());
    follow();
}

/**
 * @param {string} topic
 * @param {Record<string, string>} query
 */
export function ask(topic, query = {}) {
    return get(`${address}/${topic}?${new URLSearchParams(query)}`);
}

/**
 * A move names its step, so it is safe to send it until it is answered.
 * @param {number} at
 * @param {string} action
 * @returns {Promise<string>} why it was refused, or ""
 */
export async function move(at, action) {
    let reply = await post(address, { at, action });
    while (mayPass(reply)) {
        await pause();
        reply = await post(address, { at, action });
    }
    if (reply.data && reply.data.step > Number(latest?.step))
        accept(reply.data);
    if (reply.error && reply.status !== BAD_REQUEST && reply.status !== CONFLICT)
        showTrouble(reply.error, follow);
    else if (!reply.error && hasTrouble())
        follow();
    return reply.error;
}
