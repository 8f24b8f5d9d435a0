// The marker of new messages below what the reader has scrolled up to.

import { byId } from "./dom.js";

const FOOT = 24; // pixels from the foot that still count as being there
const scroller = byId("scroller");
const marker = byId("below");
let seen = 0;
let messages = [];

export function drawBelow(chat, label) {
  messages = chat.messages;
  marker.ariaLabel = label;
  update();
}

function update() {
  // The scroller is reversed, so its foot is at 0.
  if (scroller.scrollTop > -FOOT) seen = messages.at(-1)?.id ?? 0;
  const count = messages.filter(({ id }) => id > seen).length;
  marker.hidden = !count;
  marker.textContent = `↓ ${count}`;
}

scroller.addEventListener("scroll", update);
marker.addEventListener("click", () => (scroller.scrollTop = 0));
