// Ties the controls, the keys and the address to the player.
import { byId, html } from "../shared/dom.js";
import { controlById, Player } from "./player.js";

/** @param {Player} player */
function followAddress(player) {
    const asked = new URLSearchParams(location.hash.slice(1));
    const [step, view] = ["step", "view"].map((name) => parseInt(asked.get(name) || "", 10) || 0);
    player.go(step);
    player.setView(view);
}

/** @param {Player} player */
function bindControls(player) {
    const clicks = {
        first: () => player.go(0),
        back: () => player.go(player.step - 1),
        play: () => player.playOrPause(),
        next: () => player.go(player.step + 1),
        last: () => player.go(player.last),
        zoom: () => {
            const isZoomed = byId("stage").classList.toggle("zoomed");
            byId("zoom").setAttribute("aria-pressed", String(isZoomed));
            byId("window").tabIndex = isZoomed ? 0 : -1;
        },
    };
    for (const [id, action] of Object.entries(clicks))
        byId(id).addEventListener("click", action);
    byId("slider").addEventListener("input", () => player.go(Number(controlById("slider").value)));
    byId("view").addEventListener("change", () => player.setView(Number(controlById("view").value)));
    byId("story").addEventListener("click", ({ target }) => {
        const line = target instanceof Element && target.closest("[data-step]");
        if (line && !String(getSelection()))
            player.go(Number(line.getAttribute("data-step")));
    });
}

/** @param {Player} player */
function bindChart(player) {
    const chart = byId("chart").children[0];
    for (const name of ["pointerdown", "pointermove"]) {
        chart.addEventListener(name, (event) => {
            const { left, width } = chart.getBoundingClientRect();
            if (event instanceof PointerEvent && event.buttons === 1)
                player.go(Math.round(((event.clientX - left) / width) * player.last));
        });
    }
}

/**
 * Whether the control that has the focus has its own use for a key.
 * @param {KeyboardEvent} event
 */
function isTaken({ key, target, altKey, ctrlKey, metaKey }) {
    if (altKey || ctrlKey || metaKey || target instanceof HTMLSelectElement)
        return true;
    if (key === " ")
        return target instanceof HTMLButtonElement;
    return target === byId("window") && byId("stage").classList.contains("zoomed");
}

/** @param {Player} player */
function bindKeys(player) {
    const nextView = () => player.setView(player.view + 1);
    /** @type {Record<string, (event: KeyboardEvent) => void>} */
    const keys = {
        "ArrowLeft": ({ shiftKey }) => (shiftKey ? player.goByTurn(-1) : player.go(player.step - 1)),
        "ArrowRight": ({ shiftKey }) => (shiftKey ? player.goByTurn(1) : player.go(player.step + 1)),
        "Home": () => player.go(0),
        "End": () => player.go(player.last),
        " ": () => player.playOrPause(),
        "v": nextView,
        "V": nextView,
    };
    document.addEventListener("keydown", (event) => {
        if (event.key in keys && !isTaken(event)) {
            event.preventDefault();
            keys[event.key](event);
        }
    });
}

/** @param {Film} film */
function showFilm(film) {
    const names = ["All shown", ...film.seats.map((_, seat) => `Seat ${seat + 1}`)];
    byId("view").append(...names.map((name, view) => html("option", { value: view }, name)));
    byId("needs-script").remove();
    byId("viewer").hidden = false;
    byId("replay").hidden = false;

    const player = new Player(film);
    bindControls(player);
    bindChart(player);
    bindKeys(player);
    window.addEventListener("hashchange", () => followAddress(player));
    followAddress(player);
}

showFilm(JSON.parse(byId("film").textContent || ""));
