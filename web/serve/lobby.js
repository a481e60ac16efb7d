// Picks a game and its players, and lists the games that this browser has started.
import { addCopyButton } from "../shared/copy.js";
import { byId, html } from "../shared/dom.js";
import { PERSON, get, post, showTrouble } from "./server.js";

/** @typedef {import("./api").Game} Game */
/** @typedef {{ game: string, started: number, tokens: (string | null)[] }} Table */

const STORE = "playtest-tables";
const MOST_TABLES = 12;

const players = /** @type {HTMLSelectElement} */ (byId("players"));
const start = /** @type {HTMLButtonElement} */ (byId("start"));

/** @returns {Table[]} */
function storedTables() {
    try {
        return JSON.parse(localStorage.getItem(STORE) || "[]");
    } catch (refusal) {
        return [];
    }
}

/**
 * @param {Table} table
 * @returns {Table[]} all of them, even where the browser stores nothing
 */
function remember(table) {
    const tables = [table, ...storedTables()].slice(0, MOST_TABLES);
    try {
        localStorage.setItem(STORE, JSON.stringify(tables));
    } catch (refusal) {
        return [table];
    }
    return tables;
}

/**
 * A browser never sends what follows the #, so the token is in no Referer.
 * @param {string} token
 */
function linkOf(token) {
    return `${location.origin}/play#${token}`;
}

/**
 * @param {string | null} token
 * @param {number} index
 */
function seatLine(token, index) {
    if (!token)
        return null;
    const code = html("code", {}, linkOf(token));
    const line = html("p", { class: "command" }, html("a", { href: linkOf(token) }, `Play seat ${index + 1}`), code);
    addCopyButton(code);
    return line;
}

/** @param {Table[]} tables */
function showTables(tables) {
    byId("mine").hidden = tables.length === 0;
    byId("tables").replaceChildren(...tables.map((table) => html("li", {},
        html("b", {}, table.game), " ", html("small", {}, new Date(table.started).toLocaleString()),
        ...table.tokens.map(seatLine))));
}

function chosenAgents() {
    return [...byId("seats").querySelectorAll("select")].map((select) => select.value);
}

/**
 * @param {Game} game
 * @param {number} index
 * @param {string} agent
 */
function seatRow(game, index, agent) {
    const select = html("select", {}, ...game.agents.map(
        ({ name }) => html("option", { value: name }, name === PERSON ? "A person" : name)));
    const summary = html("small");
    const explain = () => (summary.textContent = game.agents[select.selectedIndex].summary);
    select.value = agent;
    select.addEventListener("change", explain);
    explain();
    return html("label", { class: "row" }, html("span", {}, `Seat ${index + 1}`), select, summary);
}

/**
 * @param {Game} game
 * @param {string[]} kept who has the first seats
 */
function showSeats(game, kept) {
    byId("seats").replaceChildren(...Array.from({ length: Number(players.value) },
        (_, index) => seatRow(game, index, kept[index] || game.agents[1].name)));
}

/** @param {Game} game */
async function startGame(game) {
    start.disabled = true;
    const reply = await post("games", { game: game.name, agents: chosenAgents() });
    showTrouble(reply.error);
    if (reply.data) {
        /** @type {Table} */
        const table = { game: game.name, started: Date.now(), tokens: reply.data.tokens };
        const [first, second] = table.tokens.filter(Boolean);
        showTables(remember(table));
        if (first && !second)
            location.assign(linkOf(first));
        else
            byId("mine-title").focus();
    }
    start.disabled = false;
}

/** @param {Game} game */
function choose(game) {
    byId("chosen").textContent = game.name;
    players.replaceChildren();
    for (let count = game.min_players; count <= game.max_players; count++)
        players.append(html("option", {}, String(count)));
    players.value = String(game.default_players);
    players.onchange = () => showSeats(game, chosenAgents());
    showSeats(game, [PERSON]);
    byId("setup").hidden = false;
    byId("setup").onsubmit = (event) => {
        event.preventDefault();
        startGame(game);
    };
}

/**
 * @param {Game} game
 * @param {number} index
 */
function gameCard(game, index) {
    const radio = html("input", { type: "radio", name: "game", value: game.name, checked: index === 0 && "" });
    radio.addEventListener("change", () => choose(game));
    const range = game.min_players === game.max_players ? "" : `${game.min_players} to `;
    const card = html("label", { class: "game" }, radio, html("b", {}, game.name), html("span", {}, game.summary),
        html("small", {}, `${range}${game.max_players} player${game.max_players > 1 ? "s" : ""}`));
    // On a phone the form is below all the games. Arrow keys click too, with no count.
    card.addEventListener("click", (event) => {
        if (event.detail > 0)
            setTimeout(() => byId("setup").scrollIntoView({ block: "nearest" }));
    });
    return card;
}

async function openLobby() {
    const reply = await get("games");
    showTrouble(reply.error, reply.error ? openLobby : undefined);
    if (reply.data) {
        byId("games").replaceChildren(...reply.data.games.map(gameCard));
        choose(reply.data.games[0]);
    }
}

start.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
showTables(storedTables());
openLobby();
