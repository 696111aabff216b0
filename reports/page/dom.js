// Building elements. Strings only ever become text nodes or attribute values, never markup.
// The page's scripts are inlined in the order that html.py lists, and share one scope.
"use strict";

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const present = (children) => children.flat(Infinity).filter(Boolean);

/** Attributes and children that are false or missing are left out. */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const dim = (text) => h("span", { class: "dim" }, text);

function copyButton(label, text) {
  const button = h("button", { "aria-live": "polite" }, label);
  button.onclick = async () => {
    button.textContent = (await copy(text)) ? "Copied" : "Could not copy";
    button.focus();
    setTimeout(() => (button.textContent = label), 1500);
  };
  return button;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A CI server on plain http has no clipboard API.
    const onCopy = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", onCopy, { once: true });
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", onCopy);
    return copied;
  }
}
