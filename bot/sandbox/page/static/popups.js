// The two ways a tap's answer is shown.

import { byId } from "./dom.js";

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

byId("alert").addEventListener("click", ({ target }) => {
  if (target === byId("alert")) target.close();
});
