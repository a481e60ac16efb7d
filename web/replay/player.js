// Where the reader is in a game, and all that shows it.
import { byId } from "../shared/dom.js";
import { Album, readRows } from "./album.js";
import { Board } from "./board.js";
import { Standing } from "./standing.js";
import { Story } from "./story.js";

const MILLISECONDS_A_STEP = 800;

/** A game with more steps starts at the highest speed. */
const LONG_GAME = 2000;

/** Browsers refuse a page that rewrites its address too often. */
const ADDRESS_DELAY = 150;

/** @param {string} id */
export function controlById(id) {
    return /** @type {HTMLInputElement} */ (byId(id));
}

export class Player {
    /** @param {Film} film */
    constructor(film) {
        const album = new Album(film.album);
        this.film = film;
        /** @type {FilmStep[]} */
        this.steps = readRows(film.steps, 3 + 2 * film.seats.length).map(([round, turn, mover, ...seats]) => ({
            round, turn, mover,
            names: film.seats.map((_, seat) => album.line(seats[2 * seat])),
            standings: film.seats.map((_, seat) => seats[2 * seat + 1]),
        }));
        this.last = this.steps.length - 1;
        this.board = new Board(film, album);
        this.story = new Story(film, album);
        this.standing = new Standing(film, this.steps);
        this.step = 0;
        this.view = 0;
        this.playTimer = 0;
        this.addressTimer = 0;
        controlById("slider").max = String(this.last);
        if (this.last > LONG_GAME)
            controlById("speed").value = "16";
    }

    status() {
        const { round, mover, names } = this.steps[this.step];
        const who = mover ? `${names[mover - 1]} to act` : "Game over";
        return round > 0 ? `Round ${round} · ${who}` : who;
    }

    showPlace() {
        const place = `Step ${this.step} of ${this.last}`;
        const address = `#step=${this.step}${this.view ? `&view=${this.view}` : ""}`;
        byId("link").textContent = place;
        byId("link").setAttribute("href", address);
        byId("status").textContent = this.status();
        controlById("view").value = String(this.view);
        controlById("slider").value = String(this.step);
        byId("slider").setAttribute("aria-valuetext", place);
        for (const id of ["first", "back"])
            byId(id).setAttribute("aria-disabled", String(this.step === 0));
        for (const id of ["next", "last"])
            byId(id).setAttribute("aria-disabled", String(this.step === this.last));
        clearTimeout(this.addressTimer);
        this.addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY);
    }

    /**
     * Shows the nearest step that there is.
     * @param {number} step
     */
    show(step) {
        this.step = Math.max(0, Math.min(step, this.last));
        this.showPlace();
        this.board.show(this.view, this.step);
        this.standing.show(this.step);
        const news = this.story.show(this.view, this.step, this.step === this.last ? this.film.ending : "");
        byId("news").textContent = this.playTimer ? "" : `Step ${this.step}. ${news}`;
    }

    /**
     * The same, as the reader asks for it.
     * @param {number} step
     */
    go(step) {
        this.pause();
        this.show(step);
    }

    /** @param {number} view */
    setView(view) {
        this.view = view in this.film.views ? view : 0;
        this.show(this.step);
    }

    /**
     * Goes to the first step of a turn.
     * @param {1 | -1} direction
     */
    goByTurn(direction) {
        let step = this.step + direction;
        while (step > 0 && step < this.last && this.steps[step].turn === this.steps[step - 1].turn)
            step += direction;
        this.go(step);
    }

    /** Playing passes over steps in which this view sees nothing happen. */
    playOn() {
        let step = this.step + 1;
        while (step < this.last && !this.board.changesAt(this.view, step) && !this.story.changesAt(this.view, step))
            step += 1;
        this.playTimer = setTimeout(() => this.playOn(), MILLISECONDS_A_STEP / Number(controlById("speed").value));
        if (step >= this.last)
            this.pause();
        this.show(step);
    }

    pause() {
        clearTimeout(this.playTimer);
        this.playTimer = 0;
        byId("play").textContent = "Play";
    }

    playOrPause() {
        if (this.playTimer) {
            this.pause();
            return;
        }
        if (this.step === this.last)
            this.step = 0;
        byId("play").textContent = "Pause";
        this.playOn();
    }
}
