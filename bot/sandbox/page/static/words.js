// The page's own words. They follow the chosen player's language.

const WORDS = {
  en: {
    playAs: "Play as",
    menu: "Menu",
    message: "Message",
    send: "Send",
    reply: "Reply",
    cancel: "Cancel",
    photo: "Photo",
    start: "Start",
    pinned: "Pinned message",
    below: "New messages",
    addTo: "Add the bot to a group",
    shareTo: "Share to a chat",
    restarted: "The demo was restarted, so earlier messages are gone. Games and chips are kept.",
    private: "private chat",
    group: (members) => `group of ${members}`,
    begin: "Tap a command to begin",
    waiting: "Waiting for the bot’s commands…",
    everyone: "You play for everyone here. Switch players at the top.",
    offline: "The demo is not running. Reconnecting…",
  },
  ru: {
    playAs: "Игрок",
    menu: "Меню",
    message: "Сообщение",
    send: "Отправить",
    reply: "Ответить",
    cancel: "Отмена",
    photo: "Фото",
    start: "Запустить",
    pinned: "Закреплённое сообщение",
    below: "Новые сообщения",
    addTo: "Добавить бота в группу",
    shareTo: "Поделиться в чате",
    restarted: "Демо перезапущено, поэтому прежних сообщений нет. Игры и фишки сохранены.",
    private: "личный чат",
    group: (members) => `участников: ${members}`,
    begin: "Выберите команду, чтобы начать",
    waiting: "Ждём команды бота…",
    everyone: "Здесь вы играете за всех. Игроки переключаются вверху.",
    offline: "Демо не запущено. Подключаемся…",
  },
};

export const language = () => document.documentElement.lang;
export const words = () => WORDS[language()];

export function setLanguage(code) {
  document.documentElement.lang = code in WORDS ? code : "en";
}
