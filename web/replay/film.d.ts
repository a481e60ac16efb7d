// What sim/replay/page/film.c puts into the page. View 0 has all shown, and view N is seat N's.

interface StoredAlbum { forms: string[]; lines: string; drawings: string }
interface FilmSeat { agent: string; colour: string }

interface Film {
    /** No picture is wider or taller. */
    width: number;
    height: number;
    has_standings: boolean;
    seats: FilmSeat[];
    ending: string;
    /** Rows by step: round, turn, the seat to act or 0, and then each seat's name, as a line in the
     * album, and its standing in thousandths. */
    steps: string;
    /** Rows by line: step, kind, a bit for each view that shows it, and its line in the album. */
    story: string;
    /** By view: rows of drawings by step, or the number of a view that is just the same. */
    views: (string | number)[];
    album: StoredAlbum;
}

interface FilmStep { round: number; turn: number; mover: number; names: string[]; standings: number[] }
