// What cards do for those who draw them, and content that no game used.
import { grouped, html } from "../shared/dom.js";
import { counted, exactPoints, heading, known, percent, points, signed, whole, words } from "../shared/format.js";
import { dataTable } from "../shared/table.js";
import { estimateColumn, legend, plotColumn, toneOf } from "./intervals.js";
import { highestFirst, nameColumn, numberColumn, panel, section, titleOf } from "./parts.js";

const UNUSED_IN_A_LIST = 40;

/**
 * @param {Card} card
 * @returns {import("./intervals.js").Mark}
 */
function effectMark(card) {
    return { value: card.effect, ci95: card.ci95, tone: toneOf(card.significant, card.effect) };
}

/**
 * Clear effects rank by size. The rest rank by what their intervals leave no doubt of, so that a
 * rare card's lucky streak does not lead the table.
 * @param {Card} card
 */
function cardRank({ effect, ci95, significant }) {
    if (!known(effect) || !ci95)
        return -2;
    return significant ? 1 + Math.abs(effect) : Math.max(ci95[0], -ci95[1]);
}

/** @param {Card[]} cards */
function cardTable(cards) {
    // A few rare cards have intervals so wide that a scale for them would flatten the others.
    const byDraws = highestFirst(cards, (card) => card.draws);
    const fit = byDraws.filter((card, index) => card.significant || index < cards.length * 0.9);
    const held = estimateColumn("Wins when held", (/** @type {Card} */ card) =>
        (card.held ? { value: card.held.win_rate, ci95: card.held.ci95 } : { value: null }), percent, points);
    return dataTable({
        label: "cards",
        rows: highestFirst(cards, cardRank),
        search: (card) => `${titleOf(card)} ${card.name} ${words(card.deck)}`,
        columns: [
            nameColumn("Card", (card) => titleOf(card), (card) => words(card.deck)),
            plotColumn(cards, {
                marks: (card) => [effectMark(card)], reference: () => 0, label: "as other draws",
                format: signed(exactPoints), least: 0.1, fit,
            }),
            { ...estimateColumn("Effect", effectMark, signed(points)), note: "in points" },
            numberColumn("Draws", (card) => card.draws, whole),
            { ...held, note: "biased" },
        ],
    });
}

/** @param {Summary} summary */
export function cardsSection({ cards = [] }) {
    return cards.length > 0 && section("cards", "Cards",
        "A card’s effect is how far drawing it moves the chance of winning, against other draws from its deck "
            + "at the same stage. Trust it over “wins when held”, which is biased: players who live long "
            + "hold more of every card.",
        legend([[{ tone: "up" }, "clearly helps"], [{ tone: "down" }, "clearly hurts"], [{}, "no clear effect"]]),
        cardTable(cards));
}

/**
 * @param {string} title
 * @param {Unused[]} items
 */
function unusedPanel(title, items) {
    return panel(`${title} (${whole(items.length)})`, false, items.length > UNUSED_IN_A_LIST
        ? dataTable({ label: title, rows: items, search: titleOf, columns: [nameColumn("Name", titleOf)] })
        : html("ul", { class: "chips" }, ...items.map((item) => html("li", {}, titleOf(item)))));
}

/** @param {Summary} summary */
export function unusedSection({ unused = [], games }) {
    const groups = grouped(unused, ({ group, verb }) =>
        heading(group ? `${group}: never ${verb}` : `never ${verb}`));
    return unused.length > 0 && section("unused", "Unused content",
        `None of this came up in ${counted(games, "game")}. It may be rare, out of reach, or not worth `
            + "choosing for these agents.",
        ...[...groups].map(([title, items]) => unusedPanel(title, items)));
}
