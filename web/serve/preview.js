// Fetches the preview of the action in hand, one request at a time.
import { byId } from "../shared/dom.js";
import { hidePreview, showPreview } from "./board.js";
import { ask } from "./seat.js";

/** @typedef {import("./api").Action} Action */

/** @type {WeakMap<Action, import("./api").Preview | null>} */
const known = new WeakMap();
/** @type {{ at: number, action: Action } | null} */
let wanted = null;
/** @type {Promise<void> | null} */
let asking = null;

const toggle = byId("previews");

function update() {
    hidePreview();
    byId("previewing").textContent = "";
    if (!wanted || toggle.getAttribute("aria-pressed") !== "true")
        return;
    const { at, action } = wanted;
    const found = known.get(action);
    if (found) {
        showPreview(found.svg, action.picks);
        byId("previewing").textContent = `Preview: ${action.text}${found.certain ? "" : " (more may happen)"}`;
    } else if (!known.has(action) && !asking) {
        asking = ask("preview", { at: String(at), action: action.text }).then((reply) => {
            known.set(action, reply.data);
            asking = null;
            update();
        });
    }
}

/**
 * @param {number} at
 * @param {Action | null} action null for none
 */
export function preview(at, action) {
    if (!action || action !== wanted?.action) {
        wanted = action && { at, action };
        update();
    }
}

/** Before a move, which would overtake a preview that is on its way and have it refused. */
export async function endPreviews() {
    wanted = null;
    await asking;
}

toggle.addEventListener("click", () => {
    toggle.setAttribute("aria-pressed", String(toggle.getAttribute("aria-pressed") !== "true"));
    update();
});
