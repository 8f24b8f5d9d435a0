// The two ways a tap's answer is shown, and the list that a link picks a chat from.

import { avatar, byId, el } from "./dom.js";

const TOAST_MS = 4000;
let timer;

export function showToast(text) {
  Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(hideToast, TOAST_MS);
}

export function hideToast() {
  byId("toast").hidden = true;
}

export function showAlert(text) {
  byId("alert-text").textContent = text;
  byId("alert").showModal();
}

export function chooseChat(heading, chats, then) {
  const choices = chats.map((chat) => {
    const choice = el("button", { "data-testid": "choice" }, avatar(chat.avatarId, chat.title));
    choice.append(el("span", {}, chat.title));
    choice.addEventListener("click", () => then(chat));
    return choice;
  });
  byId("chooser-heading").textContent = heading;
  byId("choices").replaceChildren(...choices);
  byId("chooser").showModal();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}
