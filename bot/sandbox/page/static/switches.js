// The player switch and the chat switch, with their unread marks.

import { avatar, byId, el, fill } from "./dom.js";
import { words } from "./words.js";

const lastRead = new Map();

export const chatsOf = (state, player) =>
  state.chats.filter((chat) => chat.id in player.menus).sort((a, b) => a.private - b.private);

export function markRead(player, chat) {
  lastRead.set(`${player.id} ${chat.id}`, chat.messages.at(-1)?.id ?? 0);
}

function unread(player, chat) {
  const read = lastRead.get(`${player.id} ${chat.id}`) ?? 0;
  return chat.messages.filter((message) => message.id > read && message.sender !== player.id);
}

// Everyone shares the group, so only a private message or a mention marks a player.
const hasUnread = (state, player) =>
  chatsOf(state, player).some((chat) =>
    unread(player, chat).some(
      (message) => chat.private || message.entities.some((entity) => entity.user_id === player.id),
    ),
  );

export function drawSwitches(state, me, open) {
  const players = state.players.map((player) => ({
    id: player.id,
    name: player.name,
    chosen: player === me,
    marked: player !== me && hasUnread(state, player),
  }));
  fill(byId("player-list"), players, () => players.map(playerButton));
  const chats = chatsOf(state, me).map((chat) => ({
    id: chat.id,
    kind: chat.private ? "private" : "group",
    avatarId: chat.avatarId,
    title: chat.title,
    note: chat.private ? words().private : words().group(chat.members),
    chosen: chat === open,
    count: unread(me, chat).length,
  }));
  fill(byId("chats"), chats, () => chats.map(chatButton));
}

const playerButton = ({ id, name, chosen, marked }) =>
  el(
    "button",
    { "data-testid": `player-${id}`, "data-player": id, "aria-pressed": chosen },
    name,
    marked && el("span", { class: "dot", "data-testid": "unread-dot" }),
  );

const chatButton = ({ id, kind, avatarId, title, note, chosen, count }) =>
  el(
    "button",
    { "data-testid": `chat-${kind}`, "data-chat": id, "aria-pressed": chosen },
    avatar(avatarId, title),
    el("span", { class: "titles" }, el("b", {}, title), el("small", {}, note)),
    count && el("span", { class: "badge", "data-testid": "unread" }, String(count)),
  );
