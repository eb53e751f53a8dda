/** What a page asks the worker, which answers yes or no. Old pages ask new workers, so none may change. */
export type Question = "isNewerReady" | "adopt" | "isStored";
