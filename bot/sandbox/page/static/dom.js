// Strings become text nodes here and nowhere is HTML parsed, so a message cannot inject markup.

export const byId = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

const drawnFrom = new WeakMap();

// Redraws a node only if its data differs, which keeps focus, hover and loaded pictures.
export function fill(node, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  node.replaceChildren(...draw().filter(Boolean));
}

export const colour = (id) => `colour-${Math.abs(id) % 7}`;

export const avatar = (id, name) =>
  el("span", { class: `avatar ${colour(id)}`, "aria-hidden": true }, [...name][0]);
