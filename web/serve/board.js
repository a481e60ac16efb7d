// Shows a scene's SVG, marks the items that can be picked, and lays previews over it.
import { byId, svg } from "../shared/dom.js";

const MARGIN = 6;
const PHONE_WIDTH = 380;
const FEW_ITEMS = 4;
const MANY_ITEMS = 30;

const board = byId("board");
const inset = byId("inset");
export const narrow = matchMedia("(max-width: 48rem)");

/** @type {Map<string, SVGGElement>} */
let items = new Map();
let growth = 1.5;

/** @param {string} source */
function parse(source) {
    return document.importNode(new DOMParser().parseFromString(source, "image/svg+xml").documentElement, true);
}

/**
 * @param {Element} root
 * @param {string} selector
 */
function groups(root, selector) {
    return /** @type {SVGGElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {Element} panel
 * @returns {SVGRectElement | null} null for a grid, which has none
 */
function frameOf(panel) {
    return panel.firstElementChild instanceof SVGRectElement ? panel.firstElementChild : null;
}

/**
 * A frame that was stretched across a wide scene would make its words tiny on a phone.
 * @param {SVGGElement} panel
 */
function tighten(panel) {
    const frame = frameOf(panel);
    if (!frame)
        return;
    const stretched = frame.width.baseVal.value;
    frame.remove();
    const { x, width } = panel.getBBox();
    frame.setAttribute("width", String(Math.min(stretched, Math.max(x + width + 4 * MARGIN, PHONE_WIDTH))));
    panel.prepend(frame);
}

/**
 * Takes panels that are in the document out of their scene, each into a picture of its own.
 * @param {Element} scene
 * @param {SVGGElement[]} panels
 */
function picturesOf(scene, panels) {
    const ground = scene.firstElementChild?.getAttribute("fill");
    panels.forEach(tighten);
    return panels.map((panel) => ({ panel, box: panel.getBBox() })).map(({ panel, box }) => {
        const margin = frameOf(panel) ? 1 : MARGIN;
        const [x, y] = [box.x - margin, box.y - margin];
        const [width, height] = [box.width + 2 * margin, box.height + 2 * margin];
        panel.removeAttribute("transform");
        return svg("svg", {
            width, height, "viewBox": `${x} ${y} ${width} ${height}`, "role": "none",
            "fill": scene.getAttribute("fill"), "font-family": scene.getAttribute("font-family"),
        }, svg("rect", { x, y, width, height, fill: ground }), panel);
    });
}

/**
 * A small scene grows to use the window, but never more than an earlier one, so that it keeps still.
 * @param {Element} scene
 */
function enlarge(scene) {
    const [width, height] = ["width", "height"].map((name) => Number(scene.getAttribute(name)));
    growth = Math.min(Math.max((innerHeight - 160) / height, 1), growth);
    scene.setAttribute("width", String(width * growth));
    scene.setAttribute("height", String(height * growth));
}

/** @param {string} source */
export function showScene(source) {
    const scene = parse(source);
    const scrolled = board.scrollLeft;
    board.replaceChildren(scene);
    if (narrow.matches)
        board.replaceChildren(...picturesOf(scene, groups(scene, ".panel")));
    else
        enlarge(scene);
    board.scrollLeft = scrolled;
    items = new Map(groups(board, ".item").map((item) => [item.dataset.id || "", item]));
    byId("zoom").hidden = ![...board.children].some(
        (picture) => Number(picture.getAttribute("width")) > (narrow.matches ? 1.4 : 2) * board.clientWidth);
}

/**
 * The items under the pointer, from the top down: a square may lie under its piece.
 * @param {MouseEvent} event
 */
export function itemsAt(event) {
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const found = [/** @type {Element} */ (event.target), ...under].map((element) => element.closest(".item"));
    return /** @type {SVGGElement[]} */ (found.filter(Boolean));
}

/** @param {string} id */
export function focusItem(id) {
    items.get(id)?.focus();
}

/**
 * @param {Map<string, string>} offered the items that take a click, with what each would do
 * @param {string[]} picked
 */
export function markItems(offered, picked) {
    for (const ring of groups(board, ".ring"))
        ring.remove();
    for (const item of groups(board, ".item[tabindex]"))
        ["tabindex", "role", "aria-label"].forEach((name) => item.removeAttribute(name));
    board.classList.toggle("crowded", offered.size > MANY_ITEMS && picked.length === 0);
    const marked = [...items].filter(([id]) => offered.has(id) || picked.includes(id));
    for (const { id, item, box } of marked.map(([id, item]) => ({ id, item, box: item.getBBox() }))) {
        const kind = picked.includes(id) ? "picked" : picked.length > 0 || offered.size <= FEW_ITEMS ? "next" : "";
        const margin = box.height < 30 ? 1 : -2;
        const outline = {
            rx: 5, x: box.x - margin, y: box.y - margin,
            width: Math.max(box.width + 2 * margin, 1), height: box.height + 2 * margin,
        };
        item.closest(".panel")?.append(svg("g",
            { class: `ring ${kind}`, transform: item.parentElement?.getAttribute("transform") },
            svg("rect", { class: "halo", ...outline }), svg("rect", outline)));
        item.setAttribute("tabindex", "0");
        item.setAttribute("role", "button");
        item.setAttribute("aria-label", offered.get(id) || `${id}, picked`);
    }
}

export function hidePreview() {
    inset.replaceChildren();
    for (const layer of groups(board, ".foreseen"))
        layer.remove();
    for (const layer of groups(board, ".covered"))
        layer.classList.remove("covered");
}

/** @param {Element} panel */
function contentsOf(panel) {
    return /** @type {SVGGElement} */ (panel.querySelector(":scope > g"));
}

/** @param {Element} item */
function lookOf(item) {
    return [...item.children].map((part) => new XMLSerializer().serializeToString(part)).join("");
}

/**
 * Fades what is new or has moved. It goes by looks, since an item with no id of its own may get another.
 * @param {SVGGElement} next a panel of a preview
 * @param {SVGGElement | undefined} panel
 * @returns {boolean} whether there is any such
 */
function markGhosts(next, panel) {
    const looks = new Set(panel && groups(panel, ".item").map(lookOf));
    for (const item of groups(next, ".item"))
        item.setAttribute("class", looks.has(lookOf(item)) ? "" : "ghost");
    return next.querySelector(".ghost") !== null;
}

/**
 * @param {SVGGElement} next a panel of a preview
 * @param {SVGGElement} panel
 */
function fits(next, panel) {
    const [wanted, room] = [contentsOf(next).getBBox(), panel.getBBox()];
    const corner = contentsOf(next).transform.baseVal[0].matrix;
    return corner.e + wanted.x + wanted.width <= room.x + room.width + MARGIN
        && corner.f + wanted.y + wanted.height <= room.y + room.height + MARGIN;
}

/**
 * Nothing may slide away from under the pointer. So panels keep their places, the true items still
 * take the clicks, a row that holds a pick stays as it is, and a panel that would grow is shown aside.
 * @param {string} source
 * @param {string[]} picks
 */
export function showPreview(source, picks) {
    hidePreview();
    const scene = inset.appendChild(parse(source));
    const present = new Map(groups(board, ".panel").map((panel) => [panel.dataset.panel, panel]));
    const aside = [];
    for (const next of groups(scene, ".panel")) {
        const panel = present.get(next.dataset.panel);
        if (panel && frameOf(panel) && picks.some((id) => panel.contains(items.get(id) || null)))
            continue;
        const hasNews = markGhosts(next, panel);
        if (panel && fits(next, panel)) {
            const [before, after] = [contentsOf(panel), contentsOf(next)];
            after.setAttribute("class", "foreseen");
            after.setAttribute("aria-hidden", "true");
            before.classList.add("covered");
            before.after(after);
        } else if (hasNews) {
            aside.push(next);
        }
    }
    inset.replaceChildren(...picturesOf(scene, aside));
}

byId("zoom").addEventListener("click", () =>
    byId("zoom").setAttribute("aria-pressed", String(board.classList.toggle("zoomed"))));
