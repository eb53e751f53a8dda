import type { en } from "../en/storage.js";

export const fr: typeof en = {
  download: "Les télécharger",
  events: {
    unsaved:
      "Le stockage du navigateur est plein ou interdit. La partie continue, mais exportez un fichier avant de fermer la page.",
    unreadable:
      "Des données enregistrées sont illisibles. Elles sont conservées telles quelles, et ne seront pas écrasées.",
    followed: "Un autre onglet a fait une modification, reprise ici.",
    forked:
      "Un autre onglet a aussi modifié cette partie. Sa version est gardée sous Fichier, parmi les parties précédentes.",
  },
  updateReady: "Une nouvelle version de Boutoir est prête.",
  update: "Mettre à jour",
  export: "Exporter dans un fichier",
  exportPeople: "Exporter les personnages seuls",
  import: "Importer un fichier",
  notImported: (name) => `${name} n’a pas été ouvert, et rien n’a changé.`,
  at: (path) => `Emplacement : ${path}.`,
  earlier: "Parties précédentes",
  earlierHint: "Les cinq dernières parties restent dans ce navigateur. La vraie sauvegarde, c’est un fichier.",
  unreadable: "illisible",
  reopen: "Rouvrir",
  exportShort: "Exporter",
  actions: (count) => `${count} ${count > 1 ? "actions" : "action"}`,
  delete: "Supprimer",
  confirmDelete: (date) => `Supprimer définitivement la partie du ${date} ?`,
  confirmUnsaved:
    "La partie en cours n’a pas pu être enregistrée, et sera perdue si vous ne l’exportez pas d’abord. Continuer ?",
};
