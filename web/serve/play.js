// The page of one seat.
import { commandLine } from "../shared/copy.js";
import { byId, html } from "../shared/dom.js";
import { narrow, showScene } from "./board.js";
import { refreshInfo } from "./info.js";
import { offerMoves, showMoves } from "./moves.js";
import { takeSeat } from "./seat.js";
import { PERSON } from "./server.js";
import { showStory } from "./story.js";

/** @typedef {import("./api").View} View */

/** @type {Element | null} what had the focus when the last move was made */
let lastControl = null;

/** @param {View} view */
function statusOf(view) {
    if (view.result)
        return view.result.text;
    if (view.to_act === view.seat)
        return "Your turn";
    const { name, agent } = view.seats[Number(view.to_act) - 1];
    return agent === PERSON ? `Waiting for ${name}` : `${name} is thinking…`;
}

/** @param {View} view */
function showSeats(view) {
    byId("seats").replaceChildren(...view.seats.map(({ name, agent }, index) => {
        const player = index + 1 === view.seat ? "you" : agent === PERSON ? "a person" : agent;
        return html("li", { "aria-current": index + 1 === view.to_act && "true" },
            `${name} `, html("small", {}, player));
    }));
}

/** @param {string} path */
function shellPath(path) {
    const safe = path.startsWith("-") ? `./${path}` : path;
    return /^[\w./-]+$/.test(safe) ? safe : `'${safe.replace(/'/g, "'\\''")}'`;
}

/** @param {View} view */
function showEnding(view) {
    byId("ending").hidden = !view.result;
    byId("previews").hidden = view.result !== null;
    byId("ending").replaceChildren(html("div", {},
        view.run && commandLine("To see all of it again:", `playtest replay ${shellPath(view.run)} --game 1`),
        html("a", { href: "/", class: "primary" }, "Play another")));
}

/**
 * A move removes the control that made it, so the focus goes to the like of it in the next turn.
 * @param {View} view
 */
function restoreFocus(view) {
    if (!lastControl || (document.activeElement !== document.body && document.activeElement !== byId("status")))
        return;
    const isTyping = lastControl === byId("typed");
    (isTyping && view.actions.length > 0 ? byId("typed") : byId("status")).focus({ preventScroll: true });
}

/** @param {View} view */
function show(view) {
    const focused = document.activeElement;
    if (byId("board").contains(focused) || byId("moves").contains(focused))
        lastControl = focused;
    document.title = `${statusOf(view)} · ${view.game}`;
    byId("table").hidden = false;
    byId("table").dataset.step = String(view.step);
    byId("game").textContent = view.game;
    byId("status").textContent = statusOf(view);
    byId("status").classList.toggle("yours", view.to_act === view.seat);
    showSeats(view);
    showScene(view.svg);
    offerMoves(view);
    showStory(view.report);
    showEnding(view);
    refreshInfo();
    restoreFocus(view);
    narrow.onchange = () => {
        showScene(view.svg);
        showMoves();
    };
}

takeSeat(show);
