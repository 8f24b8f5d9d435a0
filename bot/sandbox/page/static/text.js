// A message's text with its entities. Offsets are UTF-16 units, as in JavaScript strings.

import { formatTime } from "./clock.js";
import { el } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];

export function richText(text, entities, start = 0, end = text.length) {
  const nodes = [];
  let rest = entities;
  while (rest.length) {
    const [entity, ...others] = rest;
    const from = Math.max(entity.offset, start);
    const to = Math.min(entity.offset + entity.length, end);
    const inside = others.filter((other) => other.offset < to);
    nodes.push(text.slice(start, from), wrap(entity, richText(text, inside, from, to)));
    // A block ends its line by itself.
    start = BLOCKS.includes(entity.type) && text[to] === "\n" ? to + 1 : to;
    rest = others.filter((other) => other.offset < end && other.offset + other.length > start);
  }
  return [...nodes, text.slice(start, end)];
}

function wrap(entity, children) {
  const { type, text, unix_time: unix, date_time_format: format } = entity;
  if (type in TAGS) return el(TAGS[type], {}, ...children);
  switch (type) {
    case "expandable_blockquote":
      return el(
        "blockquote",
        { class: "expandable", "data-toggle": "" },
        el("div", {}, ...children),
      );
    case "spoiler":
      return el("span", { class: "spoiler", "data-toggle": "" }, ...children);
    case "bot_command":
      return el("a", { href: "#", "data-command": text, "data-testid": "command" }, ...children);
    case "text_link":
    case "url":
      return el("a", { href: "#", "data-url": entity.url ?? text, title: entity.url }, ...children);
    case "date_time":
      if (!format) return el("time", {}, ...children);
      return el("time", { "data-unix": unix, "data-format": format }, formatTime(unix, format));
    default:
      return el("span", { class: "mention" }, ...children);
  }
}
