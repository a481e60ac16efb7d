// Tells of a character, card, space or other thing.
import { byId, html } from "../shared/dom.js";
import { ask } from "./seat.js";
import { sentence } from "./server.js";

/** @typedef {import("./api").Topic} Topic */

const info = /** @type {HTMLDetailsElement} */ (byId("info"));
const chooser = /** @type {HTMLSelectElement} */ (byId("topics"));

/** @type {Promise<import("./server.js").Reply> | null} */
let asked = null;
let subject = "me";

async function currentTopics() {
    asked = asked || ask("info").then((answer) => {
        asked = answer.error ? null : asked;
        return answer;
    });
    const reply = await asked;
    return { topics: /** @type {Topic[]} */ (reply.data?.topics || []), error: reply.error };
}

async function showInfo() {
    if (!info.open)
        return;
    const { topics, error } = await currentTopics();
    const topic = topics.find(({ id }) => id === subject) || topics[0];
    chooser.hidden = !topic;
    chooser.replaceChildren(...topics.map(({ id, title }) => html("option", { value: id }, title || id)));
    chooser.value = topic?.id;
    const text = topic ? topic.text : sentence(error || "this game has nothing more to tell");
    byId("topic").replaceChildren(...text.split("\n").map((line) => html("p", {}, line)));
}

/** For a new position. */
export function refreshInfo() {
    asked = null;
    showInfo();
}

/** @param {SVGGElement[]} items of which the first that has a topic is told of */
export async function tellOf(items) {
    const { topics } = await currentTopics();
    const found = items.map((item) => item.dataset.about || item.dataset.id)
        .find((about) => topics.some(({ id }) => id === about));
    if (found) {
        subject = found;
        info.open = true;
        await showInfo();
        info.scrollIntoView({ block: "nearest" });
    }
}

info.addEventListener("toggle", showInfo);
chooser.addEventListener("change", () => {
    subject = chooser.value;
    showInfo();
});
