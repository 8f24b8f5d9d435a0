// Holds the state, and turns clicks into requests.

import { setClock } from "./clock.js";
import { drawMenu, drawWelcome } from "./commands.js";
import { byId, fill } from "./dom.js";
import { drawMessages, quote } from "./messages.js";
import { hideToast, showAlert, showToast } from "./popups.js";
import { chatsOf, drawSwitches, markRead } from "./switches.js";
import { speak, words } from "./words.js";

const query = new URLSearchParams(location.search);
const view = { player: Number(query.get("player")), chat: query.get("chat"), menu: false };
const input = byId("text");
let state, me, chat;

function draw() {
  me = state.players.find((player) => player.id === view.player) ?? state.players[0];
  const chats = me ? chatsOf(state, me) : [];
  chat = chats.find((one) => addressOf(one) === view.chat) ?? chats[0];
  if (!chat) return;
  speak(me.language);
  markRead(me, chat);
  drawSwitches(state, me, chat);
  drawMessages(chat, me, state.bot);
  drawWelcome(chat, me);
  drawMenu(me.menus[chat.id], input.value, view.menu);
  byId("replying").hidden = !view.replyTo;
  fill(byId("reply-quote"), view.replyTo, () => [view.replyTo && quote(view.replyTo)]);
  byId("play-as").textContent = words().playAs;
  byId("menu-button").textContent = words().menu;
  byId("send").ariaLabel = words().send;
  byId("cancel-reply").ariaLabel = words().cancel;
  input.placeholder = input.ariaLabel = words().message;
}

// "private" names a different chat for each player, so it survives a switch of players.
const addressOf = (one) => (one.private ? "private" : String(one.id));

function change(fields) {
  Object.assign(view, fields);
  draw();
}

function go(fields) {
  hideToast();
  change({ ...fields, replyTo: null, menu: false });
  byId("scroller").scrollTop = 0;
  history.replaceState(null, "", `?player=${me.id}&chat=${addressOf(chat)}`);
}

async function post(action, fields) {
  const body = JSON.stringify({ user: me.id, chat: chat.id, ...fields });
  const headers = { "Content-Type": "application/json" };
  try {
    const response = await fetch(`/page/${action}`, { method: "POST", headers, body });
    if (response.ok) return await response.json();
    showToast(await response.text());
  } catch {
    showToast(words().offline);
  }
  return null;
}

function say(text) {
  post("say", { text, reply_to: view.replyTo?.id });
  change({ replyTo: null, menu: false });
  byId("scroller").scrollTop = 0;
}

async function tap(button) {
  const tapper = me.id;
  hideToast();
  button.ariaBusy = "true";
  const answer = await post("tap", { message: messageOf(button).id, data: button.dataset.tap });
  button.ariaBusy = "false";
  // An answer is for the tapper's eyes only.
  if (!answer || me.id !== tapper) return;
  if (answer.url) follow(answer.url);
  else if (answer.text) (answer.show_alert ? showAlert : showToast)(answer.text);
}

function follow(link) {
  const url = new URL(link.includes("://") ? link : `https://${link}`);
  const { username } = state.bot;
  if (url.host !== "t.me" || url.pathname.toLowerCase() !== `/${username.toLowerCase()}`) {
    if (/^https?:$/.test(url.protocol)) window.open(url, "_blank", "noopener,noreferrer");
  } else if (url.searchParams.has("startgroup")) {
    go({ chat: null });
    say(`/start@${username} ${url.searchParams.get("startgroup")}`);
  } else {
    go({ chat: "private" });
    if (url.searchParams.has("start")) say(`/start ${url.searchParams.get("start")}`);
  }
}

const messageOf = (node) =>
  chat.messages.find(({ id }) => id === Number(node.closest(".message").dataset.id));

const CLICKS = {
  "[data-player]": (node) => go({ player: Number(node.dataset.player) }),
  "[data-chat]": (node) => go({ chat: node.dataset.chat > 0 ? "private" : node.dataset.chat }),
  "[data-tap]": tap,
  "[data-url]": (node) => follow(node.dataset.url),
  "[data-command]": (node) => {
    if (node.closest("#menu")) input.value = "";
    say(node.dataset.command);
  },
  "[data-toggle]": (node) => node.classList.toggle("open"),
  "[data-reply]": (node) => {
    change({ replyTo: messageOf(node) });
    input.focus();
  },
  "#cancel-reply": () => change({ replyTo: null }),
  "#menu-button": () => change({ menu: !view.menu }),
};

document.addEventListener("click", (event) => {
  if (!chat) return;
  for (const [selector, act] of Object.entries(CLICKS)) {
    const node = event.target.closest(selector);
    if (node) {
      event.preventDefault();
      act(node);
      return;
    }
  }
  if (view.menu) change({ menu: false });
});

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value.trim();
  if (!text || !chat) return;
  input.value = "";
  say(text);
});
input.addEventListener("input", () => chat && draw());
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && chat) change({ replyTo: null, menu: false });
});

const events = new EventSource("/page/events");
events.onmessage = ({ data }) => {
  const first = !state;
  state = JSON.parse(data);
  setClock(state.now);
  if (first) state.players.forEach((one) => chatsOf(state, one).forEach((c) => markRead(one, c)));
  byId("offline").hidden = true;
  draw();
};
events.onerror = () =>
  Object.assign(byId("offline"), { hidden: false, textContent: words().offline });
