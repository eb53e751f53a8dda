"use strict";(()=>{var s={version:"53Xp251ZmBV9ovGrUjaYoQOv4JYQy8vwexaUoUixQ6E=",pages:{"guide.html":`<!doctype html>
<html lang="fr">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Guide du joueur \xB7 Boutoir</title>
    <link rel="icon" href="icons/icon.svg" />
    <link rel="stylesheet" href="guide/guide.css" />
  </head>
  <body>
    <header>
      <h1>Boutoir, le guide du joueur</h1>
      <p>
        Boutoir r\xE8gle les man\u0153uvres de combat d\u2019AD&amp;D et ordonne les affrontements de Mal\xE9fices. Il ne demande ni
        compte ni r\xE9seau, et tout reste sur votre appareil.
      </p>
      <nav aria-label="Sommaire">
        <a href="index.html">Ouvrir Boutoir</a> <a href="#duel">Le duel</a> <a href="#combat">Le combat</a>
        <a href="#malefices">Mal\xE9fices</a> <a href="#regles">Vos r\xE8gles</a> <a href="#sauvegarde">Ne rien perdre</a>
        <a href="#installer">Sur un t\xE9l\xE9phone</a> <a href="#fiche">Dans votre fiche</a>
      </nav>
    </header>
    <main>
      <h2 id="duel">Une man\u0153uvre, tout de suite</h2>
      <section>
        <div>
          <p>
            L\u2019onglet <b>Duel</b> s\u2019ouvre sur deux personnages d\u2019exemple. Remplacez-les par les v\xF4tres\xA0: le
            <b>CMA</b> (ce qui s\u2019ajoute au d20) et le <b>CMD</b> (ce qu\u2019il faut atteindre) suivent chaque frappe.
          </p>
          <p>\xC9crivez comme sur votre fiche\xA0:</p>
          <ul>
            <li>
              une force de <kbd>18/76</kbd> (qui compte comme 18), une classe <kbd>guerri\xE8re</kbd> ou <kbd>MU</kbd>\xA0;
            </li>
            <li>un multiclass\xE9\xA0: <kbd>guerrier/mage</kbd>, niveau <kbd>7/5</kbd>\xA0;</li>
            <li>un monstre\xA0: classe <kbd>monstre</kbd>, avec ses d\xE9s de vie pour niveau, comme <kbd>4+1</kbd>.</li>
          </ul>
          <p>
            Sous <b>Plus</b> se trouvent le bouclier, l\u2019arme, les dons, les jambes, le TAC0 et la CA. Le bouton \u21C4
            \xE9change les r\xF4les.
          </p>
        </div>
        <img
          src="guide/duel.webp"
          width="360"
          height="640"
          alt="Deux fiches c\xF4te \xE0 c\xF4te, chacune avec son CMA et son CMD."
        />
      </section>
      <section>
        <div>
          <p>
            Les cinq man\u0153uvres s\u2019affichent avec leurs chances, la face \xE0 obtenir, ce qu\u2019elles risquent, et \xAB\xA0AO\xA0\xBB si
            elles provoquent une attaque d\u2019opportunit\xE9. Une man\u0153uvre interdite dit pourquoi, et le MJ peut l\u2019autoriser
            quand m\xEAme.
          </p>
          <p>
            Choisissez-en une, puis <b>lancez le d20</b> ou touchez la face de votre vrai d\xE9. Chaque face annonce son
            effet\xA0: \u25BC vous tombez, \xD7 \xE9chec, \u2713 r\xE9ussite, \u2605 vous pouvez renverser l\u2019adversaire.
          </p>
          <p>
            Le r\xE9sultat tient en une phrase, suivie des choix que donne la r\xE8gle. Un bonus oubli\xE9, une face mal lue\xA0?
            Corrigez\xA0: tout se recalcule avec le m\xEAme jet.
          </p>
          <p>
            La charge est une attaque ordinaire. Sans TAC0 ni CA, Boutoir donne le bonus et vous demande si elle touche.
          </p>
        </div>
        <img
          src="guide/result.webp"
          width="360"
          height="640"
          alt="La grille des vingt faces, le 12 choisi, et la phrase\xA0: Ana repousse Morgal de 25 pieds."
        />
      </section>

      <h2 id="combat">Mener un combat</h2>
      <section>
        <div>
          <p>
            Dans l\u2019onglet <b>Combat</b>, <b>Ajouter</b> fait entrer le groupe, qui sera gard\xE9 d\u2019un combat \xE0 l\u2019autre,
            puis les adversaires\xA0: six orcs tiennent en une seule saisie. L\u2019<b>Initiative</b> est facultative, par camp
            ou par personne, et se ressaisit \xE0 n\u2019importe quel round.
          </p>
          <p>
            Une man\u0153uvre demande trois gestes\xA0: <b>la cible, la man\u0153uvre, le d\xE9</b>. Boutoir tient compte de qui est \xE0
            terre, agripp\xE9, flanqu\xE9 ou aid\xE9.
          </p>
          <p>
            L\u2019attaque d\u2019opportunit\xE9 n\u2019est qu\u2019un rappel. Touchez <b>Noter</b> si vous voulez que ses d\xE9g\xE2ts soient
            d\xE9compt\xE9s et qu\u2019elle soit d\xE9pens\xE9e pour le round.
          </p>
          <p>
            Les attaques ordinaires restent sur papier. Touchez un combattant pour lui infliger des d\xE9g\xE2ts, changer un
            \xE9tat, d\xE9signer qui il aide ou le faire agir hors de son tour.
          </p>
        </div>
        <img
          src="guide/target.webp"
          width="360"
          height="640"
          alt="Fouine tente un croc-en-jambe sur un orc\xA0: les cinq man\u0153uvres, puis la grille du d\xE9."
        />
      </section>
      <section>
        <div>
          <p>
            Chaque carte dit l\u2019\xE9tat de son combattant, et les malus expirent tout seuls. Qui tient une prise, ou la
            subit, voit en haut ce qu\u2019il peut faire. Si un tour va finir sans que la prise soit maintenue, Boutoir
            pr\xE9vient.
          </p>
          <p>
            <b>Annuler</b> revient sur tout, aussi loin que vous voulez, et \u21B7 r\xE9tablit. Le <b>Journal</b> raconte le
            combat et se copie.
          </p>
          <p>
            Au clavier\xA0: <kbd>N</kbd> tour suivant, <kbd>Z</kbd> annuler, <kbd>Y</kbd> r\xE9tablir,
            <kbd>\xC9chap</kbd> fermer. Les fl\xE8ches parcourent la grille du d\xE9.
          </p>
          <p>\xC0 la fin, <b>Fichier</b> puis <b>Nouveau combat</b> garde le groupe et ses blessures.</p>
        </div>
        <img
          src="guide/fight.webp"
          width="360"
          height="640"
          alt="Quatre h\xE9ros contre six orcs. Ana tient un orc, un autre est \xE0 terre."
        />
      </section>

      <h2 id="malefices">Un affrontement de Mal\xE9fices</h2>
      <section>
        <div>
          <p>
            Donnez \xE0 chacun un nom, un camp et une Initiative, puis <b>Commencer</b>. L\u2019\xE9cran dit toujours qui parle ou
            qui agit.
          </p>
          <ol type="I">
            <li>
              <b>D\xE9clarations</b>, du plus lent au plus vif. <b>M\xEAmes actions</b> reprend celles de la s\xE9quence
              pr\xE9c\xE9dente.
            </li>
            <li>
              <b>Actions sp\xE9ciales</b>, pour qui n\u2019est pas au corps \xE0 corps. <b>Personne n\u2019en a</b> passe la phase.
            </li>
            <li>
              <b>Actions</b>\xA0: les tirs pr\xE9par\xE9s, puis du plus vif au plus lent. Une d\xE9fense non d\xE9clar\xE9e reste
              possible, \xE0 \u22124, et un tir dans la m\xEAl\xE9e touche quelqu\u2019un au hasard.
            </li>
            <li>
              <b>D\xE9placements</b>\xA0: une r\xE9ussite particuli\xE8re ou critique peut troquer son surplus de dommages contre un
              recul ou une chute.
            </li>
          </ol>
          <p>
            Pour chaque test, lancez le d\xE9, touchez sa face, ou donnez directement le r\xE9sultat lu dans le livre. L\u2019aide
            aux d\xE9s n\u2019a pas \xE9t\xE9 v\xE9rifi\xE9e dans le livre de r\xE8gles\xA0: c\u2019est lui qui fait foi.
          </p>
        </div>
        <img
          src="guide/malefices.webp"
          width="360"
          height="640"
          alt="La phase des d\xE9clarations\xA0: c\u2019est \xE0 l\u2019Apache de parler."
        />
      </section>

      <h2 id="regles">Les r\xE8gles de votre table</h2>
      <p>
        L\xE0 o\xF9 le texte d\u2019une r\xE8gle est muet ou ambigu, l\u2019onglet <b>R\xE8gles</b> distingue ce qu\u2019\xE9crit l\u2019auteur de notre
        lecture, et vous laisse trancher. L\u2019<b>Aide de jeu</b> r\xE9sume le tout sur une page \xE0 imprimer, avec les cartes
        du groupe.
      </p>
      <p>
        Le MJ transmet ses choix par <b>Partager ces arbitrages</b>. Un joueur transmet son personnage depuis le duel,
        sous <b>Plus</b>. On obtient un lien, ou un code \xE0 coller dans l\u2019onglet R\xE8gles.
      </p>

      <h2 id="sauvegarde">Ne rien perdre</h2>
      <p>
        Tout est enregistr\xE9 dans le navigateur apr\xE8s chaque action, et les cinq parties pr\xE9c\xE9dentes se rouvrent depuis
        <b>Fichier</b>. Mais un navigateur peut vider son stockage\xA0: pour garder un groupe, ou changer d\u2019appareil,
        <b>exportez un fichier</b>. Un fichier ab\xEEm\xE9 est refus\xE9 avec sa cause, sans toucher \xE0 la partie en cours.
      </p>

      <h2 id="installer">Sur un t\xE9l\xE9phone, sans r\xE9seau</h2>
      <p>
        Si Boutoir est en ligne quelque part, ouvrez-le une fois et choisissez \xAB\xA0Ajouter \xE0 l\u2019\xE9cran d\u2019accueil\xA0\xBB\xA0: il
        s\u2019ouvrira ensuite sans r\xE9seau, et ne changera jamais de version en plein combat.
      </p>
      <p>
        Sinon, copiez le seul fichier <kbd>boutoir.html</kbd> et ouvrez-le dans le navigateur. Un iPhone n\u2019ex\xE9cute pas
        un fichier local\xA0: il lui faut la version en ligne.
      </p>

      <h2 id="fiche">Dans votre propre fiche</h2>
      <p>
        Si votre fiche de personnage est une page HTML, posez <kbd>boutoir.js</kbd> \xE0 c\xF4t\xE9 d\u2019elle et collez-y deux
        lignes\xA0:
      </p>
      <pre>
&lt;script src="boutoir.js"&gt;&lt;/script&gt;
&lt;boutoir-sheet&gt;&lt;/boutoir-sheet&gt;</pre>
      <p>
        Boutoir y cherche la classe, le niveau, la force et la dext\xE9rit\xE9, et vous laisse les lui montrer d\u2019un clic s\u2019il
        h\xE9site. Voyez la <a href="sheet.html">fiche d\u2019exemple</a>. Roll20 n\u2019ex\xE9cute aucun script ext\xE9rieur\xA0: cela n\u2019y
        fonctionne pas.
      </p>
    </main>
    <footer>
      <p>
        Les deux r\xE8gles maison appartiennent \xE0 leurs auteurs, qui ne sont pas li\xE9s \xE0 Boutoir\xA0:
        <a href="https://derenworld.eu.org/dwblog/manoeuvres-de-combat">Man\u0153uvres de combat</a> (Derenworld) et
        <a href="https://belleepoque-ttrpg.blogspot.com/p/regle-maison-n2-le-combat.html">R\xE8gle maison n\xB02</a> (Belle
        \xC9poque).
      </p>
    </footer>
  </body>
</html>
`,"index.html":`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <meta name="color-scheme" content="light dark" />
    <meta name="theme-color" content="#8c2f23" />
    <meta name="description" content="Combat manoeuvres for AD&amp;D and the combat sequence for Mal\xE9fices, offline." />
    <title>Boutoir</title>
    <link rel="icon" href="icons/icon.svg" />
  </head>
  <body>
    <script src="../pkg/page.js"><\/script>
    <!-- Hidden by the script, and after it so that it does not flash while the script loads. -->
    <div id="unstarted">
      <p>
        Boutoir needs JavaScript, and the folder <code>pkg</code> beside <code>www</code>. Unzip the whole download.
      </p>
      <p lang="fr">
        Boutoir a besoin de JavaScript, et du dossier <code>pkg</code> \xE0 c\xF4t\xE9 de <code>www</code>. D\xE9compressez tout le
        t\xE9l\xE9chargement.
      </p>
    </div>
  </body>
</html>
`,"sheet.html":`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>An example sheet with Boutoir</title>
    <link rel="icon" href="data:," />
    <style>
      :root {
        --ink: #1f2a37;
        --blue: #24456e;
        --rule: #aab7c8;
        --wash: #edf1f6;
      }
      * {
        box-sizing: border-box;
      }
      body {
        max-width: 62rem;
        margin: 0 auto;
        padding: clamp(0rem, 4vw - 1rem, 2rem);
        background: #dde3ea;
        color: var(--ink);
        font: 1rem/1.4 "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif;
      }
      main {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
        gap: 0 2.5rem;
        padding: clamp(0.75rem, 4vw, 2.5rem);
        border-top: 0.6rem solid var(--blue);
        background: #fffefb;
        box-shadow: 0 0.5rem 2rem #1f2a3726;
      }
      header {
        grid-column: 1 / -1;
      }
      h1,
      h2,
      label,
      th {
        color: var(--blue);
        font-variant: small-caps;
        letter-spacing: 0.04em;
      }
      h1 {
        margin: 0;
        font-size: 1rem;
        letter-spacing: 0.2em;
      }
      h2 {
        margin: 1.5rem 0 0.75rem;
        border-bottom: 3px double var(--rule);
        font-size: 1.1rem;
      }
      label {
        display: grid;
        font-size: 0.9rem;
      }
      input,
      select,
      textarea {
        width: 100%;
        min-height: 44px;
        border: 0;
        border-bottom: 1px solid var(--rule);
        background: none;
        color: var(--ink);
        font-family: inherit;
        font-size: 1.15rem;
      }
      #name {
        font-size: clamp(1.7rem, 6vw, 2.6rem);
      }
      textarea {
        background: repeating-linear-gradient(#0000 0 calc(1.8rem - 1px), var(--rule) 0 1.8rem) local;
        padding: 0;
        border: 0;
        font-size: 1rem;
        line-height: 1.8rem;
        resize: vertical;
      }
      .line,
      .boxes {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
        gap: 0.6rem 1.25rem;
        margin-top: 0.75rem;
      }
      .boxes {
        grid-template-columns: repeat(var(--across, 3), 1fr);
        gap: 0.6rem;
      }
      .boxes label {
        padding-top: 0.35rem;
        border: 1.5px solid var(--blue);
        border-radius: 0.4rem 0.4rem 1.4rem 1.4rem;
        background: var(--wash);
        text-align: center;
      }
      .boxes input {
        border: 0;
        font-size: 1.7rem;
        text-align: center;
      }
      .combat {
        --across: 5;
        gap: 0.35rem;
        margin-bottom: 1rem;
      }
      .combat label {
        font-size: 0.8rem;
      }
      footer {
        padding: 1rem;
        text-align: center;
      }
      a {
        color: var(--blue);
      }

      /* The element takes the sheet's font by itself, and its colours from these. */
      boutoir-sheet {
        --boutoir-accent: var(--blue);
        --boutoir-background: var(--wash);
        --boutoir-surface: #fffefb;
        --boutoir-text: #1f2a37;
        --boutoir-muted: #4c5a6c;
        --boutoir-border: var(--rule);
        --boutoir-control-border: #71819a;
        --boutoir-radius: 6px;
      }
    </style>
  </head>
  <body>
    <main>
      <header>
        <h1>Adventurer\u2019s record</h1>
        <input id="name" aria-label="Character\u2019s name" value="Ana of the Salt Road" />
        <div class="line">
          <label>Class <input id="class" value="Fighter" /></label>
          <label>Level <input id="level" value="5" /></label>
          <label>Race <input value="Human" /></label>
          <label>
            Size
            <select id="size">
              <option>Small</option>
              <option selected>Medium</option>
              <option>Large</option>
            </select>
          </label>
        </div>
      </header>

      <div>
        <h2>Abilities</h2>
        <div class="boxes">
          <label>Strength <input id="str" value="17" /></label>
          <label>Intelligence <input value="10" /></label>
          <label>Wisdom <input value="13" /></label>
          <label>Dexterity <input id="dex" value="12" /></label>
          <label>Constitution <input value="15" /></label>
          <label>Charisma <input value="11" /></label>
        </div>
        <h2>Arms and gear</h2>
        <div class="line">
          <label>Weapon <input value="Long sword" /></label>
          <label>
            Shield
            <select id="shield">
              <option>None</option>
              <option selected>Buckler</option>
              <option>Shield</option>
            </select>
          </label>
        </div>
      </div>

      <div>
        <h2>Combat</h2>
        <div class="boxes combat">
          <label>HP <input value="38" /></label>
          <label>AC <input id="ac" value="4" /></label>
          <label>THAC0 <input id="thac0" value="16" /></label>
          <label>CMA <input id="cma" readonly /></label>
          <label>CMD <input id="cmd" readonly /></label>
        </div>

        <!-- All that Boutoir needs. Class, level, STR, DEX and size are found by their usual names. -->
        <script src="../pkg/boutoir.js"><\/script>
        <boutoir-sheet
          name-from="#name"
          shield-from="#shield"
          ac-from="#ac"
          thac0-from="#thac0"
          cma-to="#cma"
          cmd-to="#cmd"
        ></boutoir-sheet>

        <h2 id="notes">Notes</h2>
        <textarea aria-labelledby="notes" rows="4">
Chain mail, 50 ft of rope, a week\u2019s rations.
Owes the ferryman 12 gold pieces.</textarea>
      </div>
    </main>
    <footer>
      An ordinary sheet, plus two lines of <a href="index.html">Boutoir</a>. Change Strength or Level, then open
      Manoeuvres.
    </footer>
    <script>
      // The element follows the page's language, and reads classes and sizes in either.
      if (navigator.language.startsWith("fr")) {
        const french = {
          "Adventurer\u2019s record": "Feuille d\u2019aventurier", "Ana of the Salt Road": "Ana de la Route du Sel",
          Class: "Classe", Fighter: "Guerri\xE8re", Level: "Niveau", Human: "Humaine",
          Size: "Taille", Small: "Petite", Medium: "Moyenne", Large: "Grande",
          Abilities: "Caract\xE9ristiques", Strength: "Force", Wisdom: "Sagesse", Dexterity: "Dext\xE9rit\xE9", Charisma: "Charisme",
          "Arms and gear": "\xC9quipement", Weapon: "Arme", "Long sword": "\xC9p\xE9e longue",
          Shield: "Bouclier", None: "Aucun", Buckler: "Targe", HP: "PV", AC: "CA", THAC0: "TAC0",
        };
        const translate = (text) => french[text.trim()] ?? text;
        const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) texts.currentNode.data = translate(texts.currentNode.data);
        for (const input of document.querySelectorAll("input")) input.value = translate(input.value);
        document.querySelector("#name").setAttribute("aria-label", "Nom du personnage");
        document.querySelector("textarea").value = "Cotte de mailles, 15 m de corde.\\nDoit 12 pi\xE8ces d\u2019or au passeur.";
        const footer = document.querySelector("footer");
        footer.firstChild.data = "Une fiche ordinaire, et deux lignes de ";
        footer.lastChild.data = ". Changez la force ou le niveau, puis ouvrez Man\u0153uvres.";
        document.title = "Fiche d\u2019exemple \xB7 Boutoir";
        document.documentElement.lang = "fr";
      }
    <\/script>
  </body>
</html>
`},files:{"guide/duel.webp":"","guide/fight.webp":"","guide/guide.css":"sha256-PU/u37KclH4GxW8VNGISyf8xZbd5fNvRP3lAbopGOr4=","guide/malefices.webp":"","guide/result.webp":"","guide/target.webp":"","icons/icon-192.png":"","icons/icon-512.png":"","icons/icon.svg":"","manifest.json":"","../pkg/page.js":"sha256-RI/DjVKk28Fq22K4P7bvXiHMx78KHHBS5kdCO+rTUPs=","../pkg/boutoir.js":"sha256-KSVZt3Nu3Dvv6neu+7nKlyD8Ykk0C7cOVbsU//YN8uk="}};var l=`boutoir ${self.registration.scope} `,o=l+s.version,u=`${l}pin`,p=new Map;self.addEventListener("install",e=>e.waitUntil(f().then(()=>self.skipWaiting())));self.addEventListener("activate",e=>e.waitUntil(v().then(()=>self.clients.claim())));self.addEventListener("fetch",e=>{let{method:n,url:r}=e.request;n==="GET"&&new URL(r).origin===location.origin&&e.respondWith(w(e))});self.addEventListener("message",e=>{e.waitUntil(x(e.data).then(n=>e.ports[0]?.postMessage(n)))});async function f(){let e=await Promise.all(Object.entries(s.files).map(async([t,i])=>{let a=await fetch(t,{cache:"no-cache",integrity:i});if(!a.ok)throw new Error(`${t}: HTTP ${a.status}`);return{path:t,body:await a.arrayBuffer(),type:a.headers.get("content-type")??""}})),n=Object.entries(s.pages).map(([t,i])=>({path:t,body:i,type:"text/html; charset=utf-8"})),r=await caches.open(o);for(let{path:t,body:i,type:a}of[...e,...n])await r.put(t,new Response(i,{headers:{"content-type":a}}))}async function v(){let e=await c();await m(e);for(let n of await caches.keys())n.startsWith(l)&&![e,o,u].includes(n)&&await caches.delete(n)}async function c(){let e=await(await caches.match("pin",{cacheName:u}))?.text();return e&&await caches.has(e)?e:o}async function m(e){await(await caches.open(u)).put("pin",new Response(e))}async function w({request:e,clientId:n,resultingClientId:r}){let t=e.mode==="navigate",i=!t&&p.get(n)||await c();t&&r&&p.set(r,i);let{pathname:a}=new URL(e.url),h=t?[a,`${a}index.html`,`${a}.html`]:[a];for(let b of h){let d=await caches.match(location.origin+b,{cacheName:i});if(d)return d}return fetch(e)}async function x(e){let n=await c()!==o&&await caches.has(o);return n&&e==="adopt"&&await m(o),n}})();
