// Holds the state, and turns clicks into requests.

import { drawBelow } from "./below.js";
import { setClock } from "./clock.js";
import { drawMenu, drawWelcome } from "./commands.js";
import { byId, fill } from "./dom.js";
import { draftOf, openPrompt } from "./drafts.js";
import { drawMessages, drawPinned, quote, scrollToMessage } from "./messages.js";
import { chooseChat, hideToast, showAlert, showToast } from "./popups.js";
import { chatsOf, drawSwitches, markRead } from "./switches.js";
import { setLanguage, words } from "./words.js";

const query = new URLSearchParams(location.search);
const view = { player: Number(query.get("player")), chat: query.get("chat"), menu: false };
const input = byId("text");
let state, me, chat, draft;

function draw() {
  me = state.players.find((player) => player.id === view.player) ?? state.players[0];
  const chats = me ? chatsOf(state, me) : [];
  chat = chats.find((one) => addressOf(one) === view.chat) ?? chats[0];
  if (!chat) return;
  setLanguage(me.language);
  markRead(me, chat);
  drawSwitches(state, me, chat);
  drawMessages(chat, me, state.bot);
  drawBelow(chat, words().below);
  drawWelcome(chat, me);
  drawPinned(chat);
  drawComposer();
  drawMenu(me.menus[chat.id], draft.text, view.menu);
  byId("restarted").hidden = !state.restarted || view.restartSeen;
  byId("restarted").textContent = words().restarted;
  byId("start").textContent = words().start;
  byId("cancel-choice").textContent = words().cancel;
  byId("play-as").textContent = words().playAs;
  byId("menu-button").textContent = words().menu;
  byId("send").ariaLabel = words().send;
  byId("cancel-reply").ariaLabel = words().cancel;
}

function drawComposer() {
  draft = draftOf(me, chat);
  if (openPrompt(draft, me, chat)) input.focus();
  const replied = chat.messages.find(({ id }) => id === draft.replyTo);
  byId("replying").hidden = !replied;
  fill(byId("reply-quote"), replied ?? null, () => [replied && quote(replied)]);
  if (input.value !== draft.text) input.value = draft.text;
  input.placeholder = input.ariaLabel = replied?.placeholder || words().message;
}

// "private" names a different chat for each player, so it survives a switch of players.
const addressOf = (one) => (one.private ? "private" : String(one.id));

function change(fields) {
  Object.assign(view, fields);
  draw();
}

function changeDraft(fields) {
  Object.assign(draft, fields);
  draw();
}

function go(fields) {
  hideToast();
  change({ ...fields, menu: false });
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
  post("say", { text, reply_to: draft.replyTo });
  draft.replyTo = null;
  change({ menu: false, restartSeen: true });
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
  if (url.host === "t.me" && /^\/share(\/url)?\/?$/.test(url.pathname)) {
    share(url.searchParams);
  } else if (url.host !== "t.me" || url.pathname.toLowerCase() !== `/${username.toLowerCase()}`) {
    if (/^https?:$/.test(url.protocol)) window.open(url, "_blank", "noopener,noreferrer");
  } else if (url.searchParams.has("startgroup")) {
    addToGroup(url.searchParams);
  } else {
    go({ chat: "private" });
    if (url.searchParams.has("start")) say(`/start ${url.searchParams.get("start")}`);
  }
}

// As in Telegram, the words land in the chosen chat's composer, unsent.
function share(params) {
  chooseChat(words().shareTo, chatsOf(state, me), (chosen) => {
    go({ chat: addressOf(chosen) });
    const text = [params.get("url"), params.get("text")].join(" ");
    changeDraft({ text: text.replaceAll("\n", " ").trim(), replyTo: null });
    input.focus();
  });
}

function addToGroup(params) {
  const groups = chatsOf(state, me).filter((one) => !one.private);
  chooseChat(words().addTo, groups, (chosen) => {
    go({ chat: addressOf(chosen) });
    post("add", { payload: params.get("startgroup"), admin: params.get("admin") });
  });
}

const messageOf = (node) =>
  chat.messages.find(({ id }) => id === Number(node.closest(".message").dataset.id));

const CLICKS = {
  "[data-player]": (node) => go({ player: Number(node.dataset.player) }),
  "[data-chat]": (node) => go({ chat: node.dataset.chat > 0 ? "private" : node.dataset.chat }),
  "[data-tap]": tap,
  "[data-url]": (node) => follow(node.dataset.url),
  "[data-command]": (node) => {
    if (node.closest("#menu")) draft.text = "";
    say(node.dataset.command);
  },
  "[data-toggle]": (node) => node.classList.toggle("open"),
  "[data-reply]": (node) => {
    changeDraft({ replyTo: messageOf(node).id });
    input.focus();
  },
  "#cancel-reply": () => changeDraft({ replyTo: null }),
  "#restarted": () => change({ restartSeen: true }),
  "#pinned": () => scrollToMessage(chat.pinned.id),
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
  draft.text = "";
  say(text);
});
input.addEventListener("input", () => chat && changeDraft({ text: input.value }));
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !chat) return;
  draft.replyTo = null;
  change({ menu: false });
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
events.onerror = () => {
  view.restartSeen = false;
  Object.assign(byId("offline"), { hidden: false, textContent: words().offline });
};
