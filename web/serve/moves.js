// Choosing a move: by items on the board, by a button, or by typing.
import { byId, grouped, html } from "../shared/dom.js";
import { focusItem, itemsAt, markItems } from "./board.js";
import { tellOf } from "./info.js";
import { endPreviews, preview } from "./preview.js";
import { ask, move } from "./seat.js";
import { sentence } from "./server.js";

/** @typedef {import("./api").Action} Action */

const FEW_ACTIONS = 12;

const board = byId("board");
const typed = /** @type {HTMLInputElement} */ (byId("typed"));
const hintButton = /** @type {HTMLButtonElement} */ (byId("hint"));

/**
 * @param {number} step
 * @param {Action[]} actions
 */
function newTurn(step, actions) {
    return {
        step, actions, isSent: false,
        picked: /** @type {string[]} */ ([]),
        hint: /** @type {import("./api").Hint | null} */ (null),
    };
}

let turn = newTurn(-1, []);
let byTouch = false;

/** @param {number} score */
function scoreText(score) {
    if (!turn.hint?.games)
        return "";
    return turn.hint.in_points ? score.toFixed(2) : `${Math.round(100 * score)}%`;
}

/** @param {import("./api").Hint} hint */
function adviceText({ games, in_points, actions }) {
    const scores = games ? `Your mean ${in_points ? "points" : "standing"} in ${games} imagined games after each.`
        : "Scores would give away what you have yet to find.";
    return scores + (actions.some(({ advised }) => advised) ? " The game's own agent would play ★." : "");
}

// What the picks so far leave open.

/** @param {string[]} picked */
function openActions(picked) {
    return turn.actions.filter((action) => picked.every((id, index) => action.picks[index] === id));
}

/** @param {string[]} picked */
function nextPicks(picked) {
    const longer = openActions(picked).filter((action) => action.picks.length > picked.length);
    return grouped(longer, (action) => action.picks[picked.length]);
}

/**
 * The action that these picks complete, if there is no other that they could mean.
 * @param {string[]} picked
 */
function settled(picked) {
    const open = openActions(picked);
    return open.length === 1 && open[0].picks.length === picked.length && picked.length > 0 ? open[0] : null;
}

/**
 * The picks after a click on one of these items: it goes on, takes one back, or starts again.
 * @param {SVGGElement[]} items
 */
function picksAfter(items) {
    const ids = items.map((item) => item.dataset.id || "");
    const [onward, first] = [nextPicks(turn.picked), nextPicks([])];
    const next = ids.find((id) => onward.has(id));
    if (next)
        return [...turn.picked, next];
    for (let kept = turn.picked.length - 1; kept >= 0; kept--) {
        const others = kept > 0 ? nextPicks(turn.picked.slice(0, kept)) : first;
        const other = ids.find((id) => others.has(id));
        if (other)
            return [...turn.picked.slice(0, kept), ...(other === turn.picked[kept] ? [] : [other])];
    }
    return null;
}

// Showing.

/** @param {Action} action */
function actionButton(action) {
    const scored = turn.hint?.actions.find(({ text }) => text === action.text);
    const element = html("button", { type: "button", class: action === settled(turn.picked) && "primary" },
        action.text, scored && html("small", {}, ` ${scoreText(scored.score)}${scored.advised ? " ★" : ""}`));
    element.addEventListener("click", (event) => event.detail <= 1 && play(action.text));
    for (const name of ["pointermove", "focus"])
        element.addEventListener(name, () => foresee(action));
    for (const name of ["pointerleave", "blur"])
        element.addEventListener(name, () => foresee(null));
    return element;
}

function listedActions() {
    const words = typed.value.toLowerCase().split(/\s+/);
    const ranks = new Map(turn.hint?.actions.map(({ text }, rank) => [text, rank]));
    return openActions(turn.picked)
        .filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)))
        .sort((a, b) => (ranks.get(a.text) || 0) - (ranks.get(b.text) || 0));
}

/** @param {boolean} hasItems */
function promptText(hasItems) {
    if (turn.actions.length === 0)
        return "";
    if (settled(turn.picked))
        return "Tap it again to play it.";
    if (turn.picked.length > 0)
        return hasItems ? "Now pick a shaded item." : "Choose which action you mean.";
    return hasItems ? "Pick an outlined item, or an action." : "Choose an action.";
}

/** @param {Action | null} action */
function foresee(action) {
    preview(turn.step, turn.isSent ? null : action || settled(turn.picked));
}

export function showMoves() {
    const next = nextPicks(turn.picked);
    markItems(new Map([...next].map(([id, actions]) =>
        [id, actions.length === 1 ? actions[0].text : `${id}: ${actions.length} actions`])), turn.picked);
    byId("actions").replaceChildren(...listedActions().map(actionButton));
    byId("prompt").textContent = promptText(next.size > 0);
    byId("cancel").hidden = turn.picked.length === 0;
    preview(turn.step, null);
    foresee(null);
}

/** @param {import("./api").View} view */
export function offerMoves(view) {
    turn = newTurn(view.step, view.actions);
    typed.value = byId("advice").textContent = byId("refusal").textContent = "";
    byId("moves").hidden = view.actions.length === 0;
    byId("moves").classList.toggle("few", view.actions.length <= FEW_ACTIONS);
    hintButton.disabled = false;
    showMoves();
}

// Acting.

/** @param {string} action */
async function play(action) {
    const sent = turn;
    if (sent.isSent)
        return;
    sent.isSent = true;
    await endPreviews();
    const refusal = await move(sent.step, action);
    sent.isSent = false;
    if (refusal)
        byId("refusal").textContent = sentence(refusal);
}

/**
 * A finger cannot hover, so its last tap shows the preview, and one more plays.
 * @param {SVGGElement[]} items
 * @returns {boolean} whether any of them could be picked
 */
function pick(items) {
    const shown = settled(turn.picked);
    const isConfirmed = shown && items.some((item) => item.dataset.id === turn.picked[turn.picked.length - 1]);
    const picked = isConfirmed ? turn.picked : picksAfter(items);
    const action = picked && settled(picked);
    if (action && (isConfirmed || !byTouch)) {
        play(action.text);
    } else {
        turn.picked = picked || [];
        showMoves();
    }
    return picked !== null;
}

function cancel() {
    turn.picked = [];
    showMoves();
}

/** @param {SVGGElement[]} items */
function pointAt(items) {
    const picked = picksAfter(items);
    board.classList.toggle("pointing", picked !== null);
    foresee(picked && settled(picked));
}

async function askHint() {
    const asked = turn;
    hintButton.disabled = true;
    byId("advice").textContent = "Thinking…";
    const reply = await ask("hint");
    if (asked !== turn)
        return;
    Object.assign(asked, { hint: reply.data });
    hintButton.disabled = false;
    byId("advice").textContent = turn.hint ? adviceText(turn.hint) : sentence(reply.error);
    showMoves();
}

/** @param {Event} event */
function targetItems(event) {
    return event.target instanceof SVGGElement ? [event.target] : [];
}

board.addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"));
board.addEventListener("click", (event) => {
    // The second click of a double click may land on the next position, where it would be a new move.
    const items = itemsAt(event);
    const isEcho = event.detail > 1 && turn.picked.length === 0;
    if (!isEcho && !pick(items))
        tellOf(items);
});
board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    tellOf(itemsAt(event));
});
board.addEventListener("pointermove", (event) => event.pointerType !== "touch" && pointAt(itemsAt(event)));
board.addEventListener("pointerleave", () => foresee(null));
document.addEventListener("keyup", (event) => board.contains(document.activeElement) && pointAt(targetItems(event)));
board.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ")
        return;
    event.preventDefault();
    byTouch = false;
    if (event.repeat || !pick(targetItems(event)) || turn.isSent)
        return;
    const [next] = nextPicks(turn.picked).keys();
    if (next)
        focusItem(next);
    else
        byId("actions").querySelector("button")?.focus();
});
document.addEventListener("keydown", (event) => {
    if (event.key === "Escape")
        cancel();
    if (event.key === "Enter" && event.repeat)
        event.preventDefault();
});
byId("cancel").addEventListener("click", cancel);
hintButton.addEventListener("click", askHint);
typed.addEventListener("input", showMoves);
byId("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    if (typed.value.trim())
        play(typed.value);
});
