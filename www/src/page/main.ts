import "../global.js";
import { isBoutoirError, load } from "../index.js";
import { styles } from "../ui/styles.js";
import { languageOf, WORDS } from "../words/index.js";
import { problemText } from "../words/sentences.js";
import { App } from "./app.js";
import duel from "./duel.css";
import fight from "./fight/fight.css";
import game from "./game/game.css";
import malefices from "./malefices/malefices.css";
import page from "./page.css";
import print from "./rulings/print.css";
import { Preferences } from "./storage/preferences.js";
import storage from "./storage/storage.css";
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

// The wasm is compiled off the main thread while storage is read and the styles are parsed.
const loading = load();
const preferences = new Preferences();
loading
  .then((core) => document.body.prepend(new App(new Table(core, new Storage(core, preferences)))))
  .catch(explainFailure);
addStyles(styles + page + duel + storage + game + fight + malefices + print);
