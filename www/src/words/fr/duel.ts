import type { en } from "../en/duel.js";

export const fr: typeof en = {
  paste: "Coller un monstre",
  forms: "Les deux fiches",
  typeCmd: "Le CMD du défenseur, si vous le connaissez",
  pick: ["Qui attaque", "Qui se défend"],
  clear: ["Nouveau personnage", "Adversaire inconnu"],
  stranger: "Inconnu",
  earlier: "Précédents",
};
