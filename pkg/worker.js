"use strict";(()=>{var o={version:"ghq9zBYAWwJqkkLXmHDTqRRHxjcwEWpnQp2PKf6d9Ig=",pages:{"guide.html":`<!doctype html>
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
        <a href="#monstres">Vos monstres</a> <a href="#malefices">Mal\xE9fices</a> <a href="#regles">Vos r\xE8gles</a>
        <a href="#sauvegarde">Ne rien perdre</a> <a href="#installer">Sur un t\xE9l\xE9phone</a>
        <a href="#fiche">Dans votre fiche</a>
      </nav>
    </header>
    <main>
      <h2 id="duel">Une man\u0153uvre, tout de suite</h2>
      <section>
        <div>
          <p>
            Une man\u0153uvre se joue d\u2019un seul jet\xA0: d20 + <b>CMA</b> (<i lang="en">Combat Manoeuvre Attack</i>, votre bonus
            de man\u0153uvre) contre le <b>CMD</b> de l\u2019adversaire (<i lang="en">Combat Manoeuvre Defence</i>, le score \xE0
            atteindre). L\u2019onglet <b>Duel</b> calcule les deux \xE0 chaque frappe. Remplacez le personnage d\u2019exemple par le
            v\xF4tre, comme sur votre fiche\xA0:
          </p>
          <ul>
            <li>
              une force de <kbd>18/76</kbd> (qui compte comme 18), une classe <kbd>guerri\xE8re</kbd> ou <kbd>MU</kbd>\xA0;
            </li>
            <li>un multiclass\xE9\xA0: <kbd>guerrier/mage</kbd>, niveau <kbd>7/5</kbd>\xA0;</li>
            <li>un monstre\xA0: classe <kbd>monstre</kbd>, avec ses d\xE9s de vie pour niveau, comme <kbd>4+1</kbd>.</li>
          </ul>
          <p>
            Le TAC0 sert aux attaques et aux charges. Sous <b>Plus</b> se trouvent le bouclier, l\u2019arme, les dons, les
            jambes et les d\xE9g\xE2ts. Les fois suivantes, la page s\u2019ouvre sur vos scores et sur le d\xE9\xA0; \u270E rouvre les fiches,
            \u21C4 \xE9change les r\xF4les, et chaque nom propose les membres du groupe.
          </p>
          <p>
            L\u2019attaque ordinaire et les cinq man\u0153uvres s\u2019affichent avec leurs chances, ce qu\u2019elles risquent, et \xAB\xA0AO\xA0\xBB si
            elles provoquent une attaque d\u2019opportunit\xE9. Choisissez, puis <b>lancez le d20</b> ou touchez la face de
            votre vrai d\xE9\xA0: \u25BC vous tombez, \xD7 \xE9chec, \u2713 r\xE9ussite, \u2605 vous pouvez renverser l\u2019adversaire. Un bonus oubli\xE9\xA0?
            Corrigez\xA0: tout se recalcule avec le m\xEAme jet.
          </p>
        </div>
        <img
          src="guide/duel.webp"
          width="360"
          height="640"
          alt="Le CMA et le CMD d\u2019Ana et de Morgal, les six actions possibles, puis les vingt faces du d\xE9."
        />
      </section>
      <section>
        <div>
          <p>
            <b>Le MJ garde le CMD secret\xA0?</b> Touchez le nom du d\xE9fenseur et choisissez <b>Adversaire inconnu</b>.
            Apr\xE8s le jet, Boutoir donne la phrase \xE0 lire au MJ\xA0: \xAB\xA021\xA0: r\xE9ussit contre un CMD de 21 ou moins\xA0\xBB. Une
            attaque ou une charge dit quelle CA elle touche.
          </p>
          <p>
            Touchez ce qu\u2019il r\xE9pond, et continuez\xA0: prise, maintien, d\xE9gagement. Apr\xE8s une chute, <b>Attaque</b> ou
            <b>Encha\xEEner</b> la fait compter dans le jet suivant. S\u2019il finit par donner le CMD, saisissez-le dans sa
            case\xA0: le m\xEAme d\xE9 donne alors le r\xE9sultat exact. Si l\u2019adversaire est tr\xE8s grand ou a quatre pattes, notez-le
            sur sa fiche, car cela compte.
          </p>
        </div>
        <img
          src="guide/result.webp"
          width="360"
          height="640"
          alt="Un 12 contre un adversaire inconnu\xA0: la phrase \xE0 lire au MJ, et ses trois r\xE9ponses possibles."
        />
      </section>

      <h2 id="combat">Mener un combat</h2>
      <section>
        <div>
          <p>
            Dans l\u2019onglet <b>Combat</b>, <b>Ajouter</b> fait entrer le groupe, qui sera gard\xE9 d\u2019un combat \xE0 l\u2019autre,
            puis les adversaires. Pour suivre cet exemple, touchez <b>Essayer \xE0 quatre contre six</b>.
          </p>
          <ol>
            <li>
              <b>L\u2019initiative.</b> Au premier combat, Boutoir demande l\u2019usage de votre table. Choisissez la premi\xE8re
              \xE9dition, puis <b>Tirer l\u2019initiative</b>, ou saisissez vos vrais d\xE9s. Le groupe fait 5, les orcs 2.
            </li>
            <li>
              <b>Une attaque.</b> La carte d\u2019Ana est allum\xE9e, et chaque orc affiche le jet qu\u2019il lui faut\xA0: 9+. Touchez
              un orc, puis <b>Lancer le d20</b>. Les d\xE9g\xE2ts sont tir\xE9s et d\xE9compt\xE9s\xA0; <b>Avec de vrais d\xE9s</b> permet de
              donner les v\xF4tres. Le gros bouton passe \xE0 Fouine. Pour faire agir quelqu\u2019un d\u2019autre, touchez sa carte.
            </li>
            <li>
              <b>Une man\u0153uvre.</b> Touchez la cible, le <b>Croc-en-jambe</b>, le d\xE9. L\u2019orc est \xE0 terre\xA0: sa CA passe de
              6 \xE0 10, et Odon le touche d\xE9sormais sur un 8.
            </li>
          </ol>
        </div>
        <img
          src="guide/target.webp"
          width="360"
          height="640"
          alt="Fouine tente un croc-en-jambe sur un orc\xA0: les six actions, puis la grille du d\xE9."
        />
      </section>
      <section>
        <div>
          <ol start="4">
            <li>
              <b>Un sort.</b> Touchez un alli\xE9, ou un adversaire puis <b>PV, \xE9tats</b>. On y inflige des d\xE9g\xE2ts (<kbd
                >+3</kbd
              >
              soigne) et on y pose une note\xA0: \xAB\xA0B\xE9n\xE9diction\xA0\xBB, +1 au toucher, 6 rounds. Elle compte dans les jets et
              s\u2019efface toute seule. D\xE9g\xE2ts et notes peuvent viser plusieurs combattants \xE0 la fois.
            </li>
            <li>
              <b>L\u2019autre camp.</b> <b>Passer aux adversaires</b>, jouez les orcs, puis <b>Round suivant</b> tire de
              nouveau l\u2019initiative. \xC0 \xE9galit\xE9, les deux camps agissent en m\xEAme temps\xA0: qui tombe frappe encore.
            </li>
            <li>
              <b>La fin.</b> Boutoir annonce quand un camp est hors de combat, et propose un <b>Nouveau combat</b>, qui
              garde le groupe et ses blessures.
            </li>
          </ol>
          <p>
            Qui tient une prise, ou la subit, voit en haut ce qu\u2019il peut faire, et Boutoir pr\xE9vient avant qu\u2019elle ne
            soit l\xE2ch\xE9e par oubli. L\u2019attaque d\u2019opportunit\xE9 n\u2019est qu\u2019un rappel\xA0: touchez <b>Noter</b> pour la jouer. Sans
            TAC0 ni CA, Boutoir donne le bonus et demande si le coup porte.
          </p>
          <p>
            <b>D\xE9faire</b> revient sur tout, aussi loin que vous voulez, et \u21B7 refait. Le <b>Journal</b> raconte le
            combat et se copie. Au clavier\xA0: <kbd>N</kbd> tour suivant, <kbd>Z</kbd> d\xE9faire, <kbd>Y</kbd> refaire,
            <kbd>\xC9chap</kbd> fermer. Les fl\xE8ches parcourent la grille du d\xE9.
          </p>
        </div>
        <img
          src="guide/fight.webp"
          width="360"
          height="640"
          alt="Quatre h\xE9ros contre six orcs, avec CA et points de vie. Un orc est hors de combat, un autre \xE0 terre."
        />
      </section>

      <h2 id="monstres">Coller ses monstres, pr\xE9parer ses rencontres</h2>
      <p>
        Copiez le profil dans votre module, en fran\xE7ais ou en anglais, puis touchez <b>Ajouter</b> et <b>Coller</b>. Par
        exemple\xA0: <i>6 orques\xA0: CA 6\xA0; DV 1\xA0; pv 7, 6, 5, 4, 4, 4\xA0; D\xE9g 1-8</i>. Une salle enti\xE8re ou une page de
        bestiaire passent aussi. Boutoir montre ce qu\u2019il a lu, et signale en jaune ce dont il doute.
        <b>Corriger</b> ouvre la fiche\xA0; le gros bouton fait entrer tout le monde.
      </p>
      <p>
        Sans texte, remplissez la fiche. Les points de vie s\u2019\xE9crivent <i>7, 6, 5</i> ou <i>2d8</i>\xA0; si vous n\u2019en mettez
        pas, ils sont tir\xE9s d\u2019apr\xE8s les DV. Un monstre sans TAC0 re\xE7oit celui de ses DV d\xE8s que votre table a choisi son
        \xE9dition.
      </p>
      <p>
        Le groupe se saisit dans la m\xEAme case, \xE0 raison d\u2019une ligne par personnage\xA0:
        <i>Ana, guerri\xE8re 5, For 17, Dex 12, CA 4, pv 38</i>. Les codes envoy\xE9s par vos joueurs s\u2019y collent aussi.
        Boutoir propose la part de la DEX dans la CA\xA0: acceptez-la, car on la perd en tenant une prise.
      </p>
      <p>
        <b>Pour plus tard</b> garde les cr\xE9atures sous un nom. Vous les retrouvez dans <b>Ajouter</b>, puis
        <b>Rencontres</b>, pour les faire entrer <b>En renfort</b> ou dans un <b>Nouveau combat</b>, o\xF9 le groupe garde
        ses blessures. <b>Tout exporter</b> en fait un fichier, \xE0 importer sur un autre appareil.
      </p>

      <h2 id="malefices">Un affrontement de Mal\xE9fices</h2>
      <section>
        <div>
          <p>
            Donnez \xE0 chacun un nom et une Initiative, puis <b>Commencer</b>. <b>Nombre</b> ajoute plusieurs malfrats
            d\u2019un coup. L\u2019\xE9cran dit toujours qui parle ou qui agit.
          </p>
          <ol type="I">
            <li><b>D\xE9clarations</b>, du plus lent au plus vif.</li>
            <li><b>Actions sp\xE9ciales</b>, pour qui n\u2019est pas au corps \xE0 corps.</li>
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
            Avec <b>Ordre seul</b>, Boutoir appelle les noms, retient les tirs pr\xE9par\xE9s et tire au sort la victime d\u2019un
            <b>Tir dans une m\xEAl\xE9e</b>. Les d\xE9s restent \xE0 la table. <b>Phase suivante</b> passe toute une phase, et en
            phase II <b>Quelqu\u2019un d\u2019autre</b> va droit \xE0 qui a une action sp\xE9ciale.
          </p>
          <p>
            Le <b>Jeu complet</b> note aussi les d\xE9clarations, que <b>M\xEAmes actions</b> et
            <b>Pareil pour tous</b> reprennent d\u2019une s\xE9quence \xE0 l\u2019autre. Pour chaque test, lancez le d\xE9, touchez sa
            face, ou donnez le r\xE9sultat lu dans le <b>Livre</b>. Avec <b>Initiative calcul\xE9e</b>, les seuils d\u2019attaque
            se d\xE9duisent des Aptitudes physiques, de l\u2019Habilet\xE9 et des blessures. Ces calculs n\u2019ont pas \xE9t\xE9 v\xE9rifi\xE9s
            dans le livre de r\xE8gles\xA0: c\u2019est lui qui fait foi.
          </p>
          <p>
            On passe d\u2019une fa\xE7on de jouer \xE0 l\u2019autre au d\xE9but d\u2019une s\xE9quence. Touchez un personnage pour le blesser, le
            soigner ou le faire sortir de sc\xE8ne\xA0; sans Constitution, les coups sont seulement not\xE9s. Sous
            <b>Fichier</b>, <b>Nouvel affrontement</b> demande quels adversaires restent, et propose de soigner le
            groupe.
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
        sous <b>Plus</b>. On obtient un lien, ou un code \xE0 coller dans l\u2019onglet R\xE8gles. Si ce personnage est d\xE9j\xE0 dans
        le groupe, Boutoir propose de le mettre \xE0 jour, blessures gard\xE9es, ou d\u2019en ajouter un autre.
      </p>
      <p>
        Les arbitrages sont ceux de la table : ils valent pour le duel comme pour les parties en cours. Une partie
        rouverte ou import\xE9e garde les siens ; s\u2019ils diff\xE8rent, Boutoir le dit et demande lesquels suivre.
      </p>

      <h2 id="faux-gestes">Un faux geste ne co\xFBte rien</h2>
      <ul>
        <li>Deux appuis rapides au m\xEAme endroit n\u2019en font qu\u2019un, sauf sur \u2212 et +.</li>
        <li>Pour corriger un d\xE9, touchez une autre face : l\u2019ancienne reste barr\xE9e.</li>
        <li>Une saisie en cours survit \xE0 un rechargement, et Boutoir demande avant de l\u2019abandonner.</li>
        <li>Le bouton Retour du t\xE9l\xE9phone ferme d\u2019abord le volet ouvert.</li>
      </ul>

      <h2 id="sauvegarde">Ne rien perdre</h2>
      <p>
        Tout est enregistr\xE9 dans le navigateur apr\xE8s chaque action. Les parties pr\xE9c\xE9dentes restent sous <b>Fichier</b>
        tant que vous ne les supprimez pas\xA0: donnez-leur un titre pour les retrouver.
      </p>
      <p>
        Mais un navigateur peut vider son stockage, et Safari le fait de lui-m\xEAme apr\xE8s quelques semaines sans visite.
        <b>Tout exporter</b> met vos parties et vos arbitrages dans un seul fichier, \xE0 garder ou \xE0 importer sur un autre
        appareil\xA0: il n\u2019y remplace rien sans vous le demander. Si une partie est ab\xEEm\xE9e, Boutoir propose d\u2019en ouvrir le
        d\xE9but.
      </p>

      <h2 id="installer">Sur un t\xE9l\xE9phone, sans r\xE9seau</h2>
      <p>
        Si Boutoir est en ligne quelque part, ouvrez-le une fois et choisissez \xAB\xA0Ajouter \xE0 l\u2019\xE9cran d\u2019accueil\xA0\xBB\xA0: il
        s\u2019ouvrira ensuite sans r\xE9seau, et ne changera pas de version en plein combat. Sinon, sur Android, copiez le seul
        fichier <kbd>boutoir.html</kbd> et ouvrez-le dans le navigateur.
      </p>
      <p>
        Un iPhone ou un iPad n\u2019ex\xE9cute pas un fichier local\xA0: il lui faut la version en ligne, et trois pr\xE9cautions.
      </p>
      <ol>
        <li>
          <b>Installez d\u2019abord</b>, par Partager puis \xAB\xA0Sur l\u2019\xE9cran d\u2019accueil\xA0\xBB. L\u2019application ne voit pas les parties
          commenc\xE9es dans Safari\xA0: s\u2019il y en a, exportez-les, puis importez-les.
        </li>
        <li><b>Ouvrez-la une fois avec du r\xE9seau</b>, avant de partir jouer.</li>
        <li>
          <b>Collez les liens</b> qu\u2019on vous envoie sous <b>R\xE8gles</b>, au lieu de les toucher\xA0: ils s\u2019ouvriraient dans
          Safari.
        </li>
      </ol>

      <h2 id="fiche">Dans votre propre fiche</h2>
      <p>
        Si votre fiche de personnage est une page HTML, posez <kbd>boutoir.js</kbd> \xE0 c\xF4t\xE9 d\u2019elle et collez-y deux
        lignes\xA0:
      </p>
      <pre>
&lt;script src="boutoir.js"&gt;&lt;/script&gt;
&lt;boutoir-sheet&gt;&lt;/boutoir-sheet&gt;</pre>
      <p>
        Boutoir y cherche la classe, le niveau, la force et la dext\xE9rit\xE9, ou les d\xE9s de vie d\u2019un monstre : dans un
        formulaire comme dans le texte d\u2019un wiki, d\u2019un blog ou d\u2019un forum. Ce qui lui manque ou le fait h\xE9siter
        s\u2019affiche sous les scores. <b>Voir</b> \xE9claire alors sur la page ce qu\u2019il a lu, et vous laisse lui d\xE9signer le
        reste d\u2019un clic. Essayez la <a href="sheet.html">fiche d\u2019exemple</a>. Roll20 n\u2019ex\xE9cute aucun script ext\xE9rieur :
        cela n\u2019y fonctionne pas.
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
`,"guide/guide.css":`:root {
  --paper: #f6f0e4;
  --ink: #2a211b;
  --accent: #8c2f23;
  --line: #d9ccb6;
  color-scheme: light dark;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #191512;
    --ink: #f0e7d8;
    --accent: #eb9a7e;
    --line: #40362c;
  }
}
body {
  max-width: 52rem;
  margin: 0 auto;
  padding: 0 1rem 2rem;
  background: var(--paper);
  color: var(--ink);
  font:
    1.05rem/1.5 system-ui,
    sans-serif;
}
h1,
h2 {
  color: var(--accent);
  font-family: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif;
  line-height: 1.2;
}
h2,
footer {
  margin-top: 2rem;
  padding-top: 1rem;
  border-top: 1px solid var(--line);
}
a {
  color: var(--accent);
}
nav {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.2rem;
}
nav a {
  padding: 0.6rem 0;
}
section {
  display: flex;
  flex-wrap: wrap;
  gap: 0 2rem;
  align-items: start;
  justify-content: center;
}
section div {
  flex: 1 1 18rem;
}
img {
  width: 17rem;
  max-width: 100%;
  height: auto;
  margin: 1rem 0;
  border: 1px solid var(--line);
  border-radius: 1rem;
}
kbd,
pre {
  padding: 0.05em 0.3em;
  border: 1px solid var(--line);
  border-radius: 0.3em;
  white-space: pre-wrap;
}
pre {
  padding: 0.6em;
}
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
          <label>Damage <input value="1d8+1" /></label>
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

        <!-- All that Boutoir needs. The fields that it is not told of are found by their usual names. -->
        <script src="../pkg/boutoir.js"><\/script>
        <boutoir-sheet name-from="#name" shield-from="#shield" cma-to="#cma" cmd-to="#cmd"></boutoir-sheet>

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
      // Boutoir's page gives its own in the link, or around the frame that shows this one.
      const language = /^#(en|fr)$/.exec(location.hash)?.[1] ?? frameElement?.ownerDocument.documentElement.lang;
      if ((language || navigator.language).startsWith("fr")) {
        const french = {
          "Adventurer\u2019s record": "Feuille d\u2019aventurier", "Ana of the Salt Road": "Ana de la Route du Sel",
          Class: "Classe", Fighter: "Guerri\xE8re", Level: "Niveau", Human: "Humaine",
          Size: "Taille", Small: "Petite", Medium: "Moyenne", Large: "Grande",
          Abilities: "Caract\xE9ristiques", Strength: "Force", Wisdom: "Sagesse", Dexterity: "Dext\xE9rit\xE9", Charisma: "Charisme",
          "Arms and gear": "\xC9quipement", Weapon: "Arme", Damage: "D\xE9g\xE2ts", "Long sword": "\xC9p\xE9e longue",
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
`},files:{"guide/duel.webp":"","guide/fight.webp":"","guide/malefices.webp":"","guide/result.webp":"","guide/target.webp":"","icons/icon-192.png":"","icons/icon-512.png":"","icons/icon.svg":"","manifest.json":"","../pkg/page.js":"sha256-V0xDFdYkWNRniXs0UlO8JrZdE1NAvb+saX11euzQG/I=","../pkg/boutoir.js":"sha256-rlbPZ9ijshHnc7A9L6wqvSVxzs7mu/vDFZ4wSG/iJWM="}};var u=`boutoir ${self.registration.scope} `,i=u+o.version,d=`${u}pin`,m=new Map;self.addEventListener("install",e=>e.waitUntil(b().then(()=>self.skipWaiting())));self.addEventListener("activate",e=>e.waitUntil(v().then(()=>self.clients.claim())));self.addEventListener("fetch",e=>{let{method:n,url:s}=e.request;n==="GET"&&new URL(s).origin===location.origin&&e.respondWith(w(e))});self.addEventListener("message",e=>{e.waitUntil(y(e.data).then(n=>e.ports[0]?.postMessage(n)))});async function b(){let e=await Promise.all(Object.entries(o.files).map(async([t,r])=>{let a=await fetch(t,{cache:"no-cache",integrity:r});if(!a.ok)throw new Error(`${t}: HTTP ${a.status}`);return{path:t,body:await a.arrayBuffer(),type:a.headers.get("content-type")??""}})),n=Object.entries(o.pages).map(([t,r])=>({path:t,body:r,type:`text/${t.endsWith(".css")?"css":"html"}; charset=utf-8`})),s=await caches.open(i);for(let{path:t,body:r,type:a}of[...e,...n])await s.put(t,new Response(r,{headers:{"content-type":a}}))}async function v(){let e=await l();await c(e);for(let n of await caches.keys())n.startsWith(u)&&![e,i,d].includes(n)&&await caches.delete(n)}async function l(){let e=await(await caches.match("pin",{cacheName:d}))?.text();return e&&await caches.has(e)?e:i}async function c(e){await(await caches.open(d)).put("pin",new Response(e))}async function w({request:e,clientId:n,resultingClientId:s}){let t=e.mode==="navigate",r=!t&&m.get(n)||await l();t&&s&&m.set(s,r);let{pathname:a}=new URL(e.url),h=t?[a,`${a}index.html`,`${a}.html`]:[a];for(let g of h){let p=await caches.match(location.origin+g,{cacheName:r});if(p)return p}return fetch(e)}async function x(){let e=async(s,t)=>(await Promise.all(t.map(r=>caches.match(r,{cacheName:s})))).every(Boolean),n=await l();return n!==i&&await e(n,["index.html","../pkg/page.js"])||(await e(i,Object.keys({...o.files,...o.pages}))||await b(),await c(i)),!0}async function y(e){if(e==="isStored")return x().catch(()=>!1);let n=await l()!==i&&await caches.has(i);return n&&e==="adopt"&&await c(i),n}})();
