// The Duel screen.

export const en = {
  forms: "The two sheets",
  typeCmd: "The defender’s CMD, if you know it",
  pick: ["Who attacks", "Who defends"] as [string, string],
  clear: ["Someone new", "Unknown opponent"] as [string, string],
  stranger: "Unknown",
  nameless: "No name",
  earlier: "Earlier",
};
