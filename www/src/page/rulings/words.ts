// Each ruling in a line: what the author's text says, and what we made of it.

import type { Rulings } from "../../generated/types.js";
import type { Language } from "../../words/index.js";

/** A ruling that is one of a few values has a label for each. */
type RulingWords<Value> = { title: string; author: string; ours: string } & ([Value] extends [string | boolean]
  ? { options: Record<`${Value}`, string> }
  : { options?: undefined });

type EveryRuling = { [Key in keyof Rulings]: RulingWords<Rulings[Key]> };

const enRulings: EveryRuling = {
  pushDistance: {
    title: "Push distance",
    author: "5 ft for the difference between the roll and CMD.",
    ours: "5 ft for each point, which pushes far; or 5 ft and 5 more per full 5.",
    options: { perPoint: "5 ft a point", perFive: "5 ft per 5 points" },
  },
  knockDown: {
    title: "Knock-down at a margin of 5",
    author: "The defender goes down with the attacker, at the attacker’s wish.",
    ours: "The wish covers both falls; or only the attacker’s own.",
    options: { attackerChooses: "The attacker chooses", always: "The defender always falls" },
  },
  opportunityHit: {
    title: "An opportunity attack that hits",
    author: "Only a polearm’s counter-charge is given an effect.",
    ours: "Any other just deals its damage; or it also comes off the check.",
    options: { damage: "Damage only", penalty: "Damage and penalty" },
  },
  chargePenaltyEnds: {
    title: "End of a charge’s AC penalty",
    author: "It lasts one full round, not just the rest of this one.",
    ours: "Until the charger’s first turn after everyone else has had one.",
    options: { nextTurn: "The charger’s next turn", endOfNextRound: "End of the next round" },
  },
  ac: {
    title: "Armour Class",
    author: "Written for AD&D, where a lower AC is better.",
    ours: "Type AC, THAC0 and the DEX adjustment as your sheets give them.",
    options: { descending: "Descending (THAC0)", ascending: "Ascending" },
  },
  casterAbility: {
    title: "A caster’s CMA",
    author: "Speaks of the better of two abilities, but names only STR.",
    ours: "STR alone.",
    options: { str: "STR", best: "Better of STR and DEX" },
  },
  heldPenaltyOnEscape: {
    title: "The held one’s penalty counts on an escape",
    author: "The penalty is on every d20.",
    ours: "So on the escape too.",
    options: { true: "Yes", false: "No" },
  },
  toHitOnCma: {
    title: "Being prone and flanking count on CMA",
    author: "Allows bonuses of circumstance, and lists none.",
    ours: "What changes a roll to hit changes a manoeuvre too.",
    options: { true: "Yes", false: "No" },
  },
  acLowersCmd: {
    title: "AC penalties lower CMD",
    author: "Nothing on this.",
    ours: "CMD stays as it is.",
    options: { true: "Yes", false: "No" },
  },
  flankBonus: { title: "Flanking bonus", author: "Uses flanking, and gives no figure.", ours: "+2." },
  sizeLimit: {
    title: "Size limit",
    author: "Past a size penalty of 2, only a natural 20 succeeds.",
    ours: "Also when maintaining or reversing, but never when escaping.",
  },
  sizeValues: {
    title: "Size values",
    author: "Medium cannot beat Huge. The author’s own figures are lost to us.",
    ours: "2 a step, which keeps that true.",
  },
  abilityBonuses: {
    title: "STR and DEX bonuses",
    author: "A table of the author’s own, from −5 to +10.",
    ours: "18/xx counts as 18.",
  },
  specialCostsAction: {
    title: "A special action uses an action",
    author: "Nothing on this.",
    ours: "It does, so announcing one may give up a declared action.",
    options: { true: "Yes", false: "No" },
  },
  preparedShot: {
    title: "A prepared shot into a melee",
    author: "It finds its target, except on a critical failure.",
    ours: "It cannot stray, but its test must still succeed.",
    options: { mustSucceed: "Must succeed", autoHit: "Always hits" },
  },
  defenceShifts: {
    title: "What a defence does to the attack’s threshold",
    author: "Left to the rulebook.",
    ours: "Figures from a community implementation, not checked against the book.",
  },
};

const en = {
  rulings: enRulings,
  manoeuvres: "Rulings for the manoeuvres",
  malefices: "Rulings for Maléfices",
  intro: "Where a rule’s text is silent or unclear, the table decides. Changes apply at once, also in mid-fight.",
  author: "The author",
  ours: "Our reading",
  levels: {
    critical: "Critical",
    special: "Special",
    normal: "Normal",
    failure: "Failure",
    fumble: "Critical failure",
  },
  figures: "The figures",
  defaults: "Default",
  d20Abilities: "(score − 10) / 2",
  pathfinderSizes: "Pathfinder",
  reset: "Reset all rulings",
  table: "Your table",
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  shareRulings: "Share these rulings",
  guide: "Player’s guide (in French)",
  sheet: "Example sheet",
  credits: "Two house rules, by their own authors, who do not endorse Boutoir:",
  manoeuvresSource: "Manœuvres de combat, on the Derenworld blog",
  maleficesSource: "Règle maison n°2, on the Belle Époque blog",
  print: "Print",
  scores: "Scores",
  scoresRule: ({ casterAbility }: Rulings) =>
    `CMA = STR bonus + level term. CMD = 10 + STR bonus + DEX bonus + level term. The level term is the level for fighters, thieves and monsters (hit dice), half of it for casters, and level + a quarter rounded up for monks. Monks${casterAbility === "best" ? " and casters" : ""} take the better of STR and DEX for CMA.`,
  check: "The check",
  party: "The party",
  noParty: "Add the party on the Fight screen to get their cards here.",
};

export type RulingsWords = typeof en;

const fr: RulingsWords = {
  rulings: {
    pushDistance: {
      title: "Distance de recul",
      author: "5 pieds pour l’écart entre le jet et le CMD.",
      ours: "5 pieds par point, ce qui pousse loin ; ou 5 pieds, plus 5 par tranche de 5.",
      options: { perPoint: "5 pieds par point", perFive: "5 pieds par 5 points" },
    },
    knockDown: {
      title: "Renversement à 5 de marge",
      author: "Le défenseur tombe avec l’attaquant, au gré de ce dernier.",
      ours: "Son choix vaut pour les deux chutes ; ou seulement pour la sienne.",
      options: { attackerChooses: "L’attaquant choisit", always: "Le défenseur tombe toujours" },
    },
    opportunityHit: {
      title: "Une attaque d’opportunité qui touche",
      author: "Seule la contre-charge à l’arme d’hast a un effet décrit.",
      ours: "Les autres ne font que leurs dégâts ; ou ceux-ci sont aussi retirés du jet.",
      options: { damage: "Dégâts seuls", penalty: "Dégâts et malus" },
    },
    chargePenaltyEnds: {
      title: "Fin du malus de CA d’une charge",
      author: "Il dure un round entier, pas seulement la fin de celui-ci.",
      ours: "Jusqu’au premier tour de celui qui a chargé, une fois que tous ont joué.",
      options: { nextTurn: "À son prochain tour", endOfNextRound: "À la fin du round suivant" },
    },
    ac: {
      title: "Classe d’armure",
      author: "Écrit pour AD&D, où la meilleure CA est la plus basse.",
      ours: "Saisissez CA, TAC0 et ajustement de DEX comme sur vos fiches.",
      options: { descending: "Descendante (TAC0)", ascending: "Ascendante" },
    },
    casterAbility: {
      title: "CMA d’un lanceur de sorts",
      author: "Parle de la meilleure de deux caractéristiques, mais ne nomme que la FOR.",
      ours: "La FOR seule.",
      options: { str: "FOR", best: "Meilleure de FOR et DEX" },
    },
    heldPenaltyOnEscape: {
      title: "Le malus de l’agrippé compte pour se dégager",
      author: "Le malus porte sur tous les d20.",
      ours: "Donc aussi sur celui-là.",
      options: { true: "Oui", false: "Non" },
    },
    toHitOnCma: {
      title: "Être à terre ou de flanc compte sur le CMA",
      author: "Admet des bonus de circonstance, sans en donner la liste.",
      ours: "Ce qui modifie le toucher modifie aussi une manœuvre.",
      options: { true: "Oui", false: "Non" },
    },
    acLowersCmd: {
      title: "Les malus de CA baissent le CMD",
      author: "Rien sur ce point.",
      ours: "Le CMD ne change pas.",
      options: { true: "Oui", false: "Non" },
    },
    flankBonus: { title: "Bonus de flanc", author: "Parle de flanquer, sans donner de chiffre.", ours: "+2." },
    sizeLimit: {
      title: "Limite de taille",
      author: "Au-delà de 2 de malus de taille, seul un 20 naturel réussit.",
      ours: "Aussi pour maintenir ou inverser, mais jamais pour se dégager.",
    },
    sizeValues: {
      title: "Valeur des tailles",
      author: "Une taille moyenne ne peut rien contre une très grande. Ses chiffres nous manquent.",
      ours: "2 par catégorie, ce qui respecte cette limite.",
    },
    abilityBonuses: {
      title: "Bonus de FOR et de DEX",
      author: "Sa propre table, de −5 à +10.",
      ours: "18/xx compte comme 18.",
    },
    specialCostsAction: {
      title: "Une action spéciale coûte une action",
      author: "Rien sur ce point.",
      ours: "Oui : en annoncer une peut faire renoncer à une action déclarée.",
      options: { true: "Oui", false: "Non" },
    },
    preparedShot: {
      title: "Un tir préparé dans une mêlée",
      author: "Il atteint sa cible, sauf échec critique.",
      ours: "Il ne peut pas s’égarer, mais le test doit quand même réussir.",
      options: { mustSucceed: "Doit réussir", autoHit: "Touche d’office" },
    },
    defenceShifts: {
      title: "Effet d’une défense sur le seuil de l’attaque",
      author: "Renvoie au livre de règles.",
      ours: "Chiffres d’une adaptation communautaire, non vérifiés dans le livre.",
    },
  },
  manoeuvres: "Arbitrages des manœuvres",
  malefices: "Arbitrages de Maléfices",
  intro:
    "Quand le texte d’une règle est muet ou ambigu, la table tranche. Tout changement vaut aussitôt, même en plein combat.",
  author: "L’auteur",
  ours: "Notre lecture",
  levels: {
    critical: "Critique",
    special: "Particulière",
    normal: "Normale",
    failure: "Échec",
    fumble: "Échec critique",
  },
  figures: "Les chiffres",
  defaults: "Par défaut",
  d20Abilities: "(valeur − 10) / 2",
  pathfinderSizes: "Pathfinder",
  reset: "Rétablir tous les arbitrages",
  table: "Votre table",
  theme: "Thème",
  themes: { auto: "Automatique", light: "Clair", dark: "Sombre" },
  shareRulings: "Partager ces arbitrages",
  guide: "Guide du joueur",
  sheet: "Fiche d’exemple",
  credits: "Deux règles maison, dont les auteurs ne sont pas liés à Boutoir :",
  manoeuvresSource: "Manœuvres de combat, sur le blog Derenworld",
  maleficesSource: "Règle maison n°2, sur le blog Belle Époque",
  print: "Imprimer",
  scores: "Scores",
  scoresRule: ({ casterAbility }) =>
    `CMA = bonus de FOR + part de niveau. CMD = 10 + bonus de FOR + bonus de DEX + part de niveau. Cette part vaut le niveau pour les guerriers, les voleurs et les monstres (dés de vie), sa moitié pour les lanceurs de sorts, et le niveau plus un quart arrondi au-dessus pour les moines. Les moines${casterAbility === "best" ? " et les lanceurs de sorts" : ""} prennent pour le CMA la meilleure de FOR et DEX.`,
  check: "Le jet",
  party: "Le groupe",
  noParty: "Ajoutez le groupe dans l’onglet Combat pour obtenir ici ses cartes.",
};

export const RULINGS_WORDS: Record<Language, RulingsWords> = { en, fr };
