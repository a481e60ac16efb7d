// The parts of summary.json that the page reads.

type Maybe = number | null;
type Ci95 = [number, number] | null;
type Unit = "rate" | "number";

interface Mean { mean: Maybe; ci95: Ci95 }
interface Named { name: string; title?: string }
interface Subject { kind: string; subject: string; title?: string }

interface Finding extends Partial<Subject> {
    text: string;
    deck?: string;
    breakdown?: string;
    rate?: Maybe;
    ci95?: Ci95;
    fair?: Maybe;
    cross_check?: { verdict: string; rate: Maybe; ci95: Ci95; fair: Maybe } | null;
}

interface RateRow extends Partial<Named> {
    seat?: number;
    games: number;
    win_rate: Maybe;
    ci95: Ci95;
    fair: Maybe;
    adjusted?: { win_rate: Maybe; ci95: Ci95 } | null;
    points?: Mean;
    counts?: Record<string, Mean>;
}

interface Matchup { name: string; against: string; games: number; share: Maybe; ci95: Ci95 }

interface Place extends Named {
    group: string | null;
    times: number;
    per_game: Maybe;
    ci95: Ci95;
    share: Maybe;
}

interface Card extends Named {
    deck: string;
    draws: number;
    effect: Maybe;
    ci95: Ci95;
    significant: boolean;
    held: { games: number; win_rate: Maybe; ci95: Ci95 } | null;
}

interface Unused extends Named { group: string | null; verb: string }
interface Bin { from: number; to: number; games: number }

interface Rounds extends Mean {
    min: number;
    p25: number;
    median: number;
    p75: number;
    p95: number;
    max: number;
    longest_game: number;
    histogram: Bin[];
}

interface Standing { progress: number; winner: Mean; losers: Mean }

type PaceFigure = "completion" | "balance" | "choices_per_decision" | "lead_changes" | "drama"
    | "decisiveness" | "halfway_leader_wins";
type Pace = Partial<Record<PaceFigure, Mean>> & { standings?: Standing[] };

interface Rating extends Named { elo: Maybe; ci95: Ci95 }

interface Pairing {
    agents: [string, string];
    independent_pairs: number;
    score: Maybe;
    ci95: Ci95;
    elo: Maybe;
    elo_ci95: Ci95;
    forfeits: [number, number];
}

interface Sprt { llr: number; bounds: [number, number]; elo0: number; elo1: number }
interface Rung { budget: number; against: number | string; games: number; score: Maybe; ci95: Ci95 }
interface Ladder { agent: string; option: string; rungs: Rung[] }

interface Change extends Subject {
    unit: Unit;
    before: Maybe;
    after: Maybe;
    delta: Maybe;
    ci95: Ci95;
    significant: boolean;
    fair: Maybe;
    before_ci95?: Ci95;
    after_ci95?: Ci95;
}

interface Axis { path: string; values: unknown[] }
interface Measure extends Subject { unit: Unit; value: Maybe; ci95: Ci95; fair: Maybe }
interface SweepPoint { values: unknown[]; games: number; measures: Measure[] }
interface Entry { setting: string; title: string; text: string; changes: Change[] }

interface BreakdownRow extends Named {
    games: number;
    figures: Record<string, { rate?: Maybe; mean?: Maybe; ci95: Ci95 }>;
}

interface Breakdown { kind: string; title: string; guide: string; rows: BreakdownRow[] }

interface Summary {
    games: number;
    findings?: Finding[];

    position?: { round: number; turn: number; to_act: number };
    seats?: RateRow[];
    agents?: RateRow[];
    facts?: Record<string, RateRow[]>;
    not_causal?: string[];
    matchups?: Record<string, Matchup[]>;
    breakdowns?: Record<string, Breakdown>;
    cards?: Card[];
    unused?: Unused[];
    rounds?: Rounds;
    ends?: Record<string, number>;
    first_game_by_end?: Record<string, number>;
    draw_rate?: Maybe;
    draw_ci95?: Ci95;
    counts?: Record<string, Mean>;
    where?: Record<string, Place[]>;
    pace?: Pace;

    ratings?: Rating[];
    pairings?: Pairing[];
    sprt?: Sprt;
    ladder?: Ladder;

    changes?: Change[];
    tolerance?: Maybe;
    patch?: unknown;
    axes?: Axis[];
    plotted?: Subject[];
    /** A sweep's grid, or in a run the mean points of a seat. */
    points?: SweepPoint[] | Mean;
    entries?: Entry[];
}
