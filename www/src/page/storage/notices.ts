import { nothing } from "lit";
import { button } from "../../ui/controls.js";
import { rescueButton } from "../game/files.js";
import { notice } from "../notice.js";
import { goOffline } from "../offline.js";
import type { Table } from "../table.js";

/** What the user must know of storage and of updates. */
export class StorageNotices {
  private adoptUpdate?: () => void;

  constructor(private readonly table: Table) {
    const { storage } = table;
    // Closing the tab is the one way to lose play that storage refused.
    addEventListener("beforeunload", (event) => storage.unsaved && storage.midGame && event.preventDefault());
    goOffline({
      midGame: () => storage.midGame,
      onUpdate: (adopt) => {
        this.adoptUpdate = adopt;
        table.changed();
      },
    });
  }

  render(): unknown {
    const { table, adoptUpdate } = this;
    const { storage, words } = table;
    const events = [...storage.events].map((name) =>
      notice(
        words.storage.events[name],
        name === "unreadable" ? rescueButton(table) : nothing,
        button(words.page.dismiss, () => table.attempt(() => storage.events.delete(name))),
      ),
    );
    const update =
      adoptUpdate && !storage.midGame
        ? notice(words.storage.updateReady, button(words.storage.update, adoptUpdate, "primary"))
        : nothing;
    return [storage.unsaved ? notice(words.storage.events.unsaved) : nothing, events, update];
  }
}
