// Reads what sim/replay/page/album.h describes.

/** A drawing is rebuilt from one that is kept, at most this many changes back. */
const KEEP_EVERY = 32;

/** @param {string} mark */
function swapMark(mark) {
    const pairs = "<{>}\"`";
    return pairs[pairs.indexOf(mark) ^ 1];
}

/** @param {string} text */
function splitRows(text) {
    return text.split(";").slice(0, -1);
}

/**
 * @param {number[]} last
 * @param {string} changes
 */
function nextRow(last, changes) {
    const row = [...last];
    changes.split(",").forEach((change, column) => (row[column] = (last[column] || 0) + Number(change)));
    return row;
}

/**
 * @param {string} text rows, each told as changes from the one before
 * @param {number} columns how many each has at least
 */
export function readRows(text, columns) {
    let row = Array(columns).fill(0);
    return splitRows(text).map((changes) => (row = nextRow(row, changes)));
}

export class Album {
    /** @param {StoredAlbum} stored */
    constructor({ forms, lines, drawings }) {
        const parts = forms.map((form) => form.replace(/[<>"{}`]/g, swapMark).split("\n"));
        const numbers = parts.map((words) => Array(words.length - 1).fill(0));
        this.lines = splitRows(lines).map((row) => {
            const [name, changes] = row.split(":");
            const form = Number(name);
            numbers[form] = nextRow(numbers[form], changes);
            return { words: parts[form], numbers: numbers[form] };
        });
        this.drawings = splitRows(drawings);
        /** @type {Map<number, number[]>} */
        this.kept = new Map();
    }

    /** @param {number} number */
    line(number) {
        const { words, numbers } = this.lines[number];
        return words.reduce((text, word, index) => text + numbers[index - 1] + word);
    }

    /**
     * @param {number} drawing
     * @param {number[]} old the lines of the drawing that it is told from
     */
    follow(drawing, old) {
        return this.drawings[drawing].split(" ").slice(1).flatMap((run) => {
            const [start, length] = run.split("+").map(Number);
            return length ? old.slice(start, start + length) : [start];
        });
    }

    /**
     * @param {number} drawing
     * @returns {number[]} its lines
     */
    linesOf(drawing) {
        const chain = [];
        let at = drawing;
        while (at >= 0 && !this.kept.has(at)) {
            chain.push(at);
            const back = parseInt(this.drawings[at], 10);
            at = back ? at - back : -1;
        }
        let lines = this.kept.get(at) || [];
        chain.reverse().forEach((link, index) => {
            lines = this.follow(link, lines);
            if ((index + 1) % KEEP_EVERY === 0)
                this.kept.set(link, lines);
        });
        return lines;
    }

    /** @param {number} drawing */
    text(drawing) {
        return this.linesOf(drawing).map((line) => this.line(line)).join("\n");
    }
}
