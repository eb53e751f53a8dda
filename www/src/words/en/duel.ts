// The Duel screen.

export const en = {
  paste: "Paste a monster",
  forms: "The two sheets",
  typeCmd: "The defender’s CMD, if you know it",
  pick: ["Who attacks", "Who defends"] as [string, string],
  clear: ["Someone new", "Unknown opponent"] as [string, string],
  stranger: "Unknown",
  earlier: "Earlier",
};
