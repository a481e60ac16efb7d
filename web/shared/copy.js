// Commands with a button that copies them.
import { button, html } from "./dom.js";

/**
 * Where the clipboard is closed to the page, the command is left selected.
 * @param {Element} code
 * @returns {Promise<string>} what to tell the reader
 */
async function copyText(code) {
    try {
        await navigator.clipboard.writeText(code.textContent || "");
        return "Copied";
    } catch (refusal) {
        const selection = getSelection();
        if (selection)
            selection.selectAllChildren(code);
        return document.execCommand("copy") ? "Copied" : "Selected";
    }
}

/** @param {Element} code */
export function addCopyButton(code) {
    const copy = button("Copy", async () => {
        copy.textContent = await copyText(code);
        setTimeout(() => (copy.textContent = "Copy"), 2000);
    }, { "class": "copy", "aria-live": "polite", "title": `Copy: ${code.textContent}` });
    code.after(copy);
}

/**
 * @param {string} label
 * @param {string} command
 */
export function commandLine(label, command) {
    const code = html("code", {}, command);
    const line = html("p", { class: "command" }, html("span", {}, label), code);
    addCopyButton(code);
    return line;
}
