// The bot's command menu, which an empty chat also offers.

import { byId, el, fill } from "./dom.js";
import { words } from "./words.js";

const commandButton =
  (testid) =>
  ({ command, description }) =>
    el(
      "button",
      { class: "command", "data-testid": testid, "data-command": `/${command}` },
      el("b", {}, `/${command}`),
      el("span", {}, description),
    );

export function drawMenu(commands, typed, opened) {
  const typing = /^\/\w*$/.test(typed);
  const offered = commands.filter(({ command }) => !typing || `/${command}`.startsWith(typed));
  fill(byId("menu"), offered, () => offered.map(commandButton("menu-command")));
  byId("menu").hidden = !(opened || typing) || !offered.length;
}

export function drawWelcome(chat, me) {
  const commands = me.menus[chat.id];
  byId("welcome").hidden = chat.messages.length > 0;
  byId("start").hidden = !chat.private || chat.messages.length > 0;
  fill(byId("welcome"), [chat.id, me], () => [
    chat.private && me.description && el("p", { class: "about" }, me.description),
    el("h1", {}, commands.length ? words().begin : words().waiting),
    ...commands.map(commandButton("suggestion")),
    !chat.private && el("p", { class: "hint" }, words().everyone),
  ]);
}
