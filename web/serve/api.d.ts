// The JSON of docs/serve.md.

export interface Offer {
    name: string;
    summary: string | null;
}

export interface Game extends Offer {
    min_players: number;
    max_players: number;
    default_players: number;
    agents: Offer[];
}

export interface Line {
    step: number;
    kind: "choice" | "heading" | "event";
    text: string;
}

export interface Action {
    text: string;
    picks: string[];
}

export interface View {
    game: string;
    seats: { name: string; agent: string }[];
    step: number;
    seat: number;
    to_act: number | null;
    report: Line[];
    svg: string;
    actions: Action[];
    result: { text: string; wins: number[] } | null;
    run?: string;
}

export interface Preview {
    svg: string;
    certain: boolean;
}

export interface Topic {
    id: string;
    title: string;
    text: string;
}

export interface Hint {
    actions: { text: string; score: number; advised: boolean }[];
    games: number;
    in_points: boolean;
}
