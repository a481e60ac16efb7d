// Pace and tension.
import { amount, exactPercent, known, percent, points, range } from "../shared/format.js";
import { lineChart } from "./chart.js";
import { extent } from "./intervals.js";
import { panel, section, tiles } from "./parts.js";
import { linearScale } from "./scale.js";

/** @type {[PaceFigure, string, Unit, string][]} */
const PACE_FIGURES = [
    ["completion", "Completion", "rate", "Games that end with a winner."],
    ["balance", "Seat balance", "rate", "100% when every seat wins equally often."],
    ["choices_per_decision", "Choices", "number", "Options on offer at each decision."],
    ["lead_changes", "Lead changes", "rate", "Turns on which the lead changes hands."],
    ["drama", "Drama", "rate", "How far the winner trails the leader in standing, on average."],
    ["decisiveness", "Decisiveness", "rate", "How much of a game is left once the winner leads for good."],
    ["halfway_leader_wins", "Half-way leader wins", "rate", "The higher, the rarer a comeback."],
];

/** @param {Standing[]} standings */
function standingsPanel(standings) {
    /** @type {(side: "winner" | "losers") => import("./chart.js").ChartPoint[]} */
    const course = (side) => standings.map(({ progress, [side]: { mean, ci95 } }) => ({
        x: progress, value: mean, ci95, tip: `${exactPercent(progress)} through: ${percent(mean)}`,
    }));
    const [winner, losers] = [course("winner"), course("losers")];
    /** @param {import("./chart.js").ChartPoint[]} line */
    const told = (line) => line.map((point) => percent(point.value)).join(", ");
    return panel("Standings over time",
        "The game’s own rough chance of winning, for the eventual winner and for a loser. "
            + "The later the lines part, the longer the result stays open.",
        lineChart({
            description: `From start to end, the winner stands at ${told(winner)}; the losers at ${told(losers)}`,
            x: linearScale([0, 1], { margin: 0.02 }),
            y: linearScale([0, ...extent([...winner, ...losers])], { margin: 0.04 }),
            formatX: exactPercent,
            formatY: exactPercent,
            titleX: "Share of the game played",
        }, [{ points: winner, tone: "up", label: "Winner" }, { points: losers, tone: "down", label: "Losers" }]));
}

/** @param {Summary} summary */
export function paceSection({ pace }) {
    if (!pace)
        return null;
    const { standings = [] } = pace;
    const figures = PACE_FIGURES.flatMap(([key, label, unit, guide]) => {
        const figure = pace[key];
        if (!figure || !known(figure.mean))
            return [];
        const [format, ends] = unit === "rate" ? [percent, points] : [amount, amount];
        return [{ label, guide, value: format(figure.mean), note: range(figure.ci95, ends) }];
    });
    const more = pace.drama ? "" : " A run with --metrics adds lead changes, drama and standings.";
    return section("pace", "Pace and tension",
        `Whether games stay open and give players something to decide.${more}`,
        tiles(figures), standings.length > 0 && standingsPanel(standings));
}
