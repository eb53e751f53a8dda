import "../global.js";
import { isBoutoirError, load } from "../index.js";
import { styles } from "../ui/styles.js";
import { languageOf, WORDS } from "../words/index.js";
import { problemText } from "../words/sentences.js";
import { App } from "./app.js";
import duel from "./duel.css";
import fight from "./fight/fight.css";
import roster from "./fight/roster/roster.css";
import game from "./game/game.css";
import malefices from "./malefices/malefices.css";
import question from "./malefices/question.css";
import page from "./page.css";
import print from "./rulings/print.css";
import files from "./storage/storage.css";
import { Storage } from "./storage/storage.js";
import { addStyles } from "./styles.js";
import { Table } from "./table.js";

function explainFailure(error: unknown): void {
  const words = WORDS[languageOf(navigator.language)];
  const message = document.createElement("p");
  message.className = "warning failure-to-start";
  message.setAttribute("role", "alert");
  message.textContent = isBoutoirError(error) ? problemText(words, error) : String(error);
  document.documentElement.lang = words.lang;
  document.body.replaceChildren(message);
}

async function start(): Promise<void> {
  // After storage has been asked to open, which takes longest.
  const loading = Promise.resolve().then(() => load());
  const storage = new Storage(loading);
  await storage.started;
  // The duel needs no game, and does not wait for a long one to be read.
  const screen = location.hash.slice(1) || (storage.midGame ? storage.settings.screen : "duel");
  if (screen !== "duel") await storage.gamesRead;
  document.body.prepend(new App(new Table(await loading, storage)));
}

// The wasm is compiled off the main thread while storage is read and the styles are parsed.
start().catch(explainFailure);
addStyles(styles + page + duel + files + game + fight + roster + question + malefices + print);
