// Stored games, files and updates.

export const en = {
  download: "Download it",
  events: {
    unsaved: "This browser’s storage is full or forbidden. Play goes on, but export a file before closing the page.",
    unreadable: "Some stored data could not be read. It is kept as it is, and will not be overwritten.",
    followed: "Another tab made a change, which now shows here.",
    forked: "Another tab changed this game too. Its version is kept under File, among the earlier games.",
  },
  updateReady: "A new version of Boutoir is ready.",
  update: "Update",
  export: "Export to a file",
  exportPeople: "Export only the characters",
  import: "Import a file",
  notImported: (name: string) => `${name} was not opened, and nothing has changed.`,
  at: (path: string) => `At ${path}.`,
  earlier: "Earlier games",
  earlierHint: "The last five games are kept in this browser. A file is the real backup.",
  unreadable: "unreadable",
  reopen: "Reopen",
  exportShort: "Export",
  actions: (count: number) => `${count} ${count === 1 ? "action" : "actions"}`,
  delete: "Delete",
  confirmDelete: (date: string) => `Delete the game of ${date} for good?`,
  confirmUnsaved: "The present game could not be stored, and will be lost unless you export it first. Go on?",
};
