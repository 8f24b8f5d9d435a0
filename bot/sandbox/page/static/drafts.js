// What each player has typed in each chat, and which message it answers.

const drafts = new Map();

export function draftOf(player, chat) {
  const key = `${player.id} ${chat.id}`;
  if (!drafts.has(key)) drafts.set(key, { text: "", replyTo: null, lastPrompt: null });
  return drafts.get(key);
}

// A ForceReply opens the reply bar once, unless the player has written since.
export function openPrompt(draft, player, chat) {
  const latest = chat.messages.findLast(
    ({ sender, prompts }) => sender === player.id || prompts.includes(player.id),
  );
  if (!latest || latest.sender === player.id || latest.id <= draft.lastPrompt) return false;
  draft.replyTo = draft.lastPrompt = latest.id;
  return true;
}
