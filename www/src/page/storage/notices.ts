import { html, nothing } from "lit";
import type { BoutoirError } from "../../core/errors.js";
import { button } from "../../ui/controls.js";
import { exportEverything } from "../game/exporting.js";
import { offerSalvage } from "../game/opening.js";
import { notice as bare } from "../notice.js";
import { goOffline, isHosted } from "../offline.js";
import type { Table } from "../table.js";
import { type GameRecord, kindOf } from "./record.js";

function notice(text: string, ...actions: unknown[]): unknown {
  return bare(text, html`<div class="row answers">${actions}</div>`);
}

/** What the user must know of storage and of updates. */
export class StorageNotices {
  private adoptUpdate?: () => void;
  private hasAskedToPersist = false;
  private wasUnsaved = false;
  /** Shown until dismissed. */
  private readonly shown = new Set<"fragile" | "onlineOnly" | "updateWaits">();

  constructor(private readonly table: Table) {
    const { storage } = table;
    storage.played = () => void this.askToPersist();
    goOffline({
      mayReload: () => !storage.midGame && !storage.wouldLose,
      onUpdate: (adopt) => {
        this.adoptUpdate = adopt;
        this.show("updateWaits");
      },
      onOnlineOnly: () => this.show("onlineOnly"),
    });
  }

  private show(name: "fragile" | "onlineOnly" | "updateWaits"): void {
    this.shown.add(name);
    this.table.changed();
  }

  /** Not before there is something to lose, since Firefox puts the question to the user. */
  private async askToPersist(): Promise<void> {
    if (this.hasAskedToPersist || !isHosted) return;
    this.hasAskedToPersist = true;
    const persistent = await navigator.storage?.persist?.().catch(() => false);
    if (persistent || this.table.settings.warned || matchMedia("(display-mode: standalone)").matches) return;
    this.table.set({ warned: true });
    this.show("fragile");
  }

  private dismiss<Key>(shown: { delete(key: Key): unknown }, key: Key): unknown {
    return button(this.table.words.page.dismiss, () => this.table.attempt(() => shown.delete(key)));
  }

  private get exportButton(): unknown {
    return button(this.table.words.storage.exportAll, () => void exportEverything(this.table));
  }

  private damage(record: GameRecord, error: BoutoirError): unknown {
    const { table } = this;
    const { storage, words } = table;
    const kind = kindOf(record.entry.id);
    if (!kind || storage.shelf.current.get(kind.name) !== record) return nothing;
    const label = words.storage.storedGame[kind.name];
    const offer = (): void => offerSalvage(table, kind, label, record.save, error);
    return notice(
      words.storage.doesNotOpen(label),
      button(words.storage.seeWhatIsLeft, offer, "primary"),
      this.dismiss(storage.damage, record),
    );
  }

  private update(adopt: () => void): unknown {
    const { table } = this;
    const { storage, words } = table;
    const update = (): void => {
      if (!storage.wouldLose) return adopt();
      table.ask(({ storage: own }) => ({
        text: own.updateWouldLose,
        answers: [
          [own.exportAll, () => exportEverything(table)],
          [own.updateAnyway, adopt],
        ],
      }));
    };
    const [forgotten] = storage.underWay;
    if (!forgotten) return notice(words.storage.updateReady, button(words.storage.update, update, "primary"));
    const isPlaying = storage.underWay.some(({ screen }) => screen === table.settings.screen);
    if (isPlaying || !this.shown.has("updateWaits")) return nothing;
    const actions = [button(words.storage.updateAnyway, update), this.dismiss(this.shown, "updateWaits")];
    return notice(words.storage.updateWaits[forgotten.name], actions);
  }

  render(): unknown {
    const { table, adoptUpdate, shown } = this;
    const { storage, words } = table;
    // The notices are at the top, where a scrolled screen does not show them.
    if (storage.unsaved && !this.wasUnsaved && scrollY > 0) table.news = ({ storage: own }) => own.unsaved;
    this.wasUnsaved = storage.unsaved;
    const events = [...storage.events].map((name) => {
      const rescue = name === "unreadable" || name === "erased" ? this.exportButton : nothing;
      return notice(words.storage.events[name], rescue, this.dismiss(storage.events, name));
    });
    return [
      storage.unsaved ? notice(words.storage.unsaved, this.exportButton) : nothing,
      [...storage.damage].map(([record, error]) => this.damage(record, error)),
      events,
      shown.has("fragile") ? notice(words.storage.fragile, this.exportButton, this.dismiss(shown, "fragile")) : nothing,
      shown.has("onlineOnly") ? notice(words.storage.onlineOnly, this.dismiss(shown, "onlineOnly")) : nothing,
      adoptUpdate ? this.update(adoptUpdate) : nothing,
    ];
  }
}
