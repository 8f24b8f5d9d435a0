// The list of messages. An edit redraws only the part of a message that changed.

import { timeOfDay } from "./clock.js";
import { avatar, byId, colour, el, fill } from "./dom.js";
import { richText } from "./text.js";
import { words } from "./words.js";

const list = byId("messages");
let rows = new Map();
let shown = null;

export function drawMessages(chat, me, bot) {
  if (shown !== `${chat.id} ${me.id}`) {
    shown = `${chat.id} ${me.id}`;
    rows = new Map();
    list.replaceChildren();
  }
  const live = new Set(chat.messages.map((message) => message.id));
  for (const [id, row] of rows) {
    if (!live.has(id)) {
      row.remove();
      rows.delete(id);
    }
  }
  chat.messages.forEach((message, index) => {
    if (!rows.has(message.id))
      rows.set(message.id, list.appendChild(newRow(message, chat, me, bot)));
    const row = rows.get(message.id);
    row.classList.toggle("first", chat.messages[index - 1]?.sender !== message.sender);
    row.classList.toggle("last", chat.messages[index + 1]?.sender !== message.sender);
    row.classList.toggle("with-photo", Boolean(message.photo));
    row.classList.toggle("with-buttons", message.buttons.length > 0);
    const part = (name) => row.querySelector(`.${name}`);
    fill(part("picture"), message.photo, () => [message.photo && picture(message.photo)]);
    fill(part("text"), [message.text, message.entities], () =>
      richText(message.text, message.entities),
    );
    fill(part("keyboard"), message.buttons, () =>
      message.buttons.map((buttons) => el("div", {}, ...buttons.map(button))),
    );
  });
}

export function drawPinned({ pinned }) {
  byId("pinned").hidden = !pinned;
  fill(byId("pinned"), [pinned, words().pinned], () => [
    pinned && quote({ name: words().pinned, text: pinned.text }),
  ]);
}

export const scrollToMessage = (id) => rows.get(id)?.scrollIntoView({ block: "start" });

export const quote = ({ name, text }) =>
  el("div", { class: "quote" }, el("b", {}, name), el("span", {}, text || words().photo));

function newRow(message, chat, me, bot) {
  const own = message.sender === me.id;
  const named = !own && !chat.private;
  const bubble = el(
    "div",
    { class: "bubble" },
    named && el("div", { class: `name ${colour(message.sender)}` }, message.name),
    message.quote && quote(message.quote),
    el("div", { class: "picture" }),
    el(
      "div",
      { class: "body" },
      el("span", { class: "text", "data-testid": "message-text" }),
      el("span", { class: "stamp" }, timeOfDay(message.date)),
    ),
  );
  const reply = { class: "reply", "data-testid": "reply", "data-reply": "" };
  return el(
    "article",
    {
      class: own ? "message own" : "message",
      "data-testid": "message",
      "data-id": message.id,
      "data-from": message.sender === bot.id ? "bot" : message.sender,
    },
    named && avatar(message.sender, message.name),
    el("div", { class: "stack" }, bubble, el("div", { class: "keyboard" })),
    el("button", { ...reply, title: words().reply, "aria-label": words().reply }),
  );
}

function picture({ id, width, height }) {
  const src = `/page/photos/${id}`;
  return el("img", { src, width, height, alt: words().photo, "data-testid": "photo" });
}

function button({ text, data, url, style }) {
  const hooks = { "data-tap": data, "data-url": url, "data-style": style };
  return el("button", { "data-testid": "button", title: text, ...hooks }, text);
}
