// Comparisons of agents: ratings, the sequential test and the ladder.
import { amount, exact, exactPercent, percent, points, signed, whole } from "../shared/format.js";
import { dataTable } from "../shared/table.js";
import { estimateColumn, plotColumn } from "./intervals.js";
import { highestFirst, nameColumn, numberColumn, panel, section, titleOf } from "./parts.js";
import { matchupMap } from "./rates.js";

/**
 * @param {Pairing} pairing
 * @returns {Matchup[]}
 */
function bothOrders({ agents: [first, second], score, ci95, independent_pairs: games }) {
    return [
        { name: first, against: second, games, share: score, ci95 },
        {
            name: second, against: first, games,
            share: score === null ? null : 1 - score,
            ci95: ci95 && [1 - ci95[1], 1 - ci95[0]],
        },
    ];
}

/** @param {Pairing[]} pairings */
function pairingTable(pairings) {
    /** @param {Pairing} pairing */
    const score = (pairing) => ({ value: pairing.score, ci95: pairing.ci95 });
    const columns = [
        nameColumn("Agent", (/** @type {Pairing} */ { agents }) => agents[0],
            ({ agents }) => `against ${agents[1]}`),
        plotColumn(pairings, {
            marks: (pairing) => [score(pairing)], reference: () => 0.5, label: "even",
            format: exactPercent, least: 0.1,
        }),
        estimateColumn("Score", score, percent, points),
        estimateColumn("Lead in Elo", (/** @type {Pairing} */ { elo, elo_ci95: ci95 }) =>
            ({ value: elo, ci95 }), signed(whole)),
    ];
    if (pairings.some(({ forfeits }) => forfeits[0] + forfeits[1] > 0))
        columns.push({ label: "Forfeits", kind: "number", cell: ({ forfeits }) => forfeits.map(whole).join(" and ") });
    return dataTable({ label: "pairings", rows: pairings, columns });
}

/** @param {Summary} summary */
export function ratingsSection({ ratings, pairings = [], ladder }) {
    if (!ratings || ladder)
        return null;
    /** @param {Rating} rating */
    const elo = (rating) => ({ value: rating.elo, ci95: rating.ci95 });
    return section("ratings", "Ratings",
        "Strength in Elo, with its 95% interval. An agent that leads by 100 scores about 64%. "
            + "To tell whether one beats another, read their row under Head to head.",
        dataTable({
            label: "ratings",
            rows: highestFirst(ratings, (rating) => rating.elo),
            columns: [
                nameColumn("Agent", titleOf),
                plotColumn(ratings, {
                    marks: (rating) => [elo(rating)], reference: () => 0, label: "average",
                    format: signed(exact), least: 40,
                }),
                estimateColumn("Elo", elo, signed(whole)),
            ],
        }),
        panel("Head to head", "The share of the match score that the first agent takes from the second. "
            + "Each interval is for one pairing alone.", pairingTable(pairings)),
        ratings.length > 2 && panel("Cross table",
            "The score of each row against each column. Bold numbers have an interval clear of 50.",
            matchupMap("cross table", pairings.flatMap(bothOrders), (name) => name, "independent pair")));
}

/** @param {Summary} summary */
export function testSection({ sprt }) {
    if (!sprt)
        return null;
    /** @type {[string, number][]} */
    const rows = [["Passes at", sprt.bounds[1]], ["The evidence", sprt.llr], ["Fails at", sprt.bounds[0]]];
    return section("test", "Sequential test",
        `Does the first agent lead by ${exact(sprt.elo0)} Elo, or by ${exact(sprt.elo1)}? Evidence starts at 0 and `
            + "moves with each block of games until it reaches a bound. Ratings from a test that stopped early "
            + "lean towards its verdict.",
        dataTable({
            label: "sequential test",
            rows,
            columns: [
                { label: "Test", kind: "name", cell: ([name]) => name },
                plotColumn(rows, {
                    marks: (row) => [{ value: row[1], hollow: row !== rows[1] }],
                    reference: () => 0, label: "start", format: signed(exact),
                }),
                { label: "Log-likelihood ratio", kind: "number", cell: ([, value]) => signed(amount)(value) },
            ],
        }));
}

/** @param {Summary} summary */
export function ladderSection({ ladder }) {
    if (!ladder)
        return null;
    const { rungs, option } = ladder;
    /** @param {Rung} rung */
    const score = (rung) => ({ value: rung.score, ci95: rung.ci95 });
    /** @param {Rung} rung */
    const rival = ({ against }) => (typeof against === "number" ? whole(against) : against);
    return section("ladder", "Luck or skill",
        `On each rung, ${ladder.agent} plays a copy of itself that thinks less. In a game of skill, `
            + "thinking longer keeps paying; in a game of luck, scores soon sink to the even line. "
            + "The skill trace sums this up, from 0, where thought gains nothing, to 1, where it always wins.",
        dataTable({
            label: "ladder",
            rows: rungs,
            columns: [
                nameColumn("Rung", (rung) => `${whole(rung.budget)} ${option}`, (rung) => `against ${rival(rung)}`),
                plotColumn(rungs, {
                    marks: (rung) => [score(rung)], reference: () => 0.5, label: "even",
                    format: exactPercent, least: 0.2,
                }),
                estimateColumn("Score", score, percent, points),
                numberColumn("Games", (rung) => rung.games, whole),
            ],
        }));
}
