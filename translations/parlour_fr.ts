<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. See docs/languages.md. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>Parlour</name>
<message>
  <location filename="../src/coach/editor.cpp"/>
  <source>{0} is off the board</source>
  <translation>{0} est hors du plateau</translation>
</message>
<message>
  <location filename="../src/coach/editor.cpp"/>
  <source>the game would be over: {0}</source>
  <translation>la partie serait terminée : {0}</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>it should be a key, a colon and a value</source>
  <translation>il faut une clé, un deux-points et une valeur</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>{0} is not a whole number</source>
  <translation>{0} n’est pas un nombre entier</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>{0} has no meaning here</source>
  <translation>{0} n’a pas de sens ici</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>line {0}: {1}</source>
  <translation>ligne {0} : {1}</translation>
</message>
<message>
  <location filename="../src/coach/help_page.cpp"/>
  <source>a picture needs a caption</source>
  <translation>une image doit avoir une légende</translation>
</message>
<message>
  <location filename="../src/coach/help_page.cpp"/>
  <source>a picture's block is never closed</source>
  <translation>le bloc d’une image n’est jamais fermé</translation>
</message>
<message>
  <location filename="../src/coach/hint.cpp"/>
  <source>try {0}</source>
  <translation>essayez {0}</translation>
</message>
<message>
  <location filename="../src/coach/hint.cpp"/>
  <source>try {0}; the computer expects {1} to follow</source>
  <translation>essayez {0} ; l’ordinateur prévoit ensuite {1}</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>a move is missing</source>
  <translation>il manque un coup</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>a lesson needs steps and an end</source>
  <translation>une leçon doit avoir des étapes et une fin</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>step {0} lacks a text, a task or a part of a task</source>
  <translation>il manque à l’étape {0} un texte, une tâche ou une partie de tâche</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0} the win is gone.</source>
  <translation>Après {0}, la victoire s’envole.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0} the goal is out of reach.</source>
  <translation>Après {0}, l’objectif est hors d’atteinte.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0}, the reply {1} puts the goal out of reach.</source>
  <translation>Après {0}, la réponse {1} met l’objectif hors d’atteinte.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>Yes, {0}. Keep going.</source>
  <translation>Oui, {0}. Continuez.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/goal.cpp"/>
  <source>there is no goal {0}</source>
  <translation>l’objectif {0} n’existe pas</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/puzzle.cpp"/>
  <source>{0} has no daily puzzle</source>
  <translation>{0} n’a pas de problème du jour</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/puzzle.cpp"/>
  <source>no puzzle was found for this day</source>
  <translation>aucun problème n’a été trouvé pour ce jour</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>{0} runs in real time, so it has no moves to judge</source>
  <translation>{0} se joue en temps réel : il n’y a pas de coups à juger</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>in {0} both sides choose in secret, so no choice is the best</source>
  <translation>dans le jeu {0}, les deux camps choisissent en secret : aucun choix n’est donc le meilleur</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>a review needs a game for two, and this one has {0} seats</source>
  <translation>un bilan demande une partie à deux, et le nombre de places est ici de {0}</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>{0} has no winning chances that a search could weigh, so it cannot be reviewed</source>
  <translation>{0} n’a pas de chances de gain qu’une recherche puisse évaluer : le bilan est impossible</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>no move has been played, so there is nothing to review</source>
  <translation>aucun coup n’a été joué : il n’y a pas de bilan à faire</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>a review takes at most {0} moves, and this game has {1}</source>
  <translation>un bilan porte sur {0} coups au plus, et cette partie en compte {1}</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} loses at once, and {1} would not have</source>
  <translation>{0} perd aussitôt, ce que {1} évitait</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} fails to block {1}, which wins at once</source>
  <translation>{0} n’empêche pas {1}, qui gagne aussitôt</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} allows a win at once with {1}; {2} would have stopped it</source>
  <translation>{0} permet un gain immédiat par {1} ; {2} l’aurait empêché</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} would have won at once</source>
  <translation>{0} aurait gagné aussitôt</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Best</source>
  <translation>Meilleur</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Good</source>
  <translation>Bon</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Inaccuracy</source>
  <translation>Imprécision</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Mistake</source>
  <translation>Erreur</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Blunder</source>
  <translation>Gaffe</translation>
</message>
<message>
  <location filename="../src/core/decimal.h"/>
  <source>{0}.{1}##a decimal number, such as 6.5</source>
  <translation>{0},{1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>an object</source>
  <translation>un objet</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} is missing</source>
  <translation>il manque {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/core/form.cpp"/>
  <source>a list of {0} item</source>
  <extracomment>Plural: a list of {0} items</extracomment>
  <translation><numerusform>une liste de {0} élément</numerusform><numerusform>une liste de {0} éléments</numerusform></translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a list of {0} to {1} items</source>
  <translation>une liste de {0} à {1} éléments</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>true or false</source>
  <translation>true ou false</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a whole number from {0} to {1}</source>
  <translation>un nombre entier de {0} à {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a number from {0} to {1}</source>
  <translation>un nombre de {0} à {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>text</source>
  <translation>du texte</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>one of {0}</source>
  <translation>une valeur parmi {0}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} of the signs {1}</source>
  <translation>une suite de {0} signes parmi {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} should be {1}</source>
  <translation>{0} devrait être {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>from {0} to {1}</source>
  <translation>de {0} à {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} other than {1}</source>
  <translation>{0}, sauf {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a number {1}, with at most two decimals, not {2}</source>
  <translation>{0} doit être un nombre {1}, avec deux décimales au plus, et non {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a whole number {1}, not {2}</source>
  <translation>{0} doit être un nombre entier {1}, et non {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a number {1} in steps of {2}, not {3}</source>
  <translation>{0} doit être un nombre {1}, par pas de {2}, et non {3}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be true or false, not {1}</source>
  <translation>{0} doit valoir true ou false, et non {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be one of {1}, not {2}</source>
  <translation>{0} doit être une valeur parmi {1}, et non {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no preset {0}; this game has none</source>
  <translation>le préréglage {0} n’existe pas ; ce jeu n’en a aucun</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no preset {0}; the presets are {1}</source>
  <translation>le préréglage {0} n’existe pas ; les préréglages sont {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} or a file</source>
  <translation>{0} ou un fichier</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>Board</source>
  <translation>Plateau</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} × {1}</source>
  <translation>{0} × {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no option {0}; the options are {1}</source>
  <translation>l’option {0} n’existe pas ; les options sont {1}</translation>
</message>
<message>
  <location filename="../src/core/options.cpp"/>
  <source>{0} should have the form OPTION=VALUE</source>
  <translation>{0} devrait être de la forme OPTION=VALEUR</translation>
</message>
<message>
  <location filename="../src/desktop/main.cpp"/>
  <source>there is no display; try parlour-cli play</source>
  <translation>aucun affichage n’est disponible ; essayez parlour-cli play</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_board.cpp"/>
  <source>{0}: {1}</source>
  <translation>{0} : {1}</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_target.cpp"/>
  <source>Right click</source>
  <translation>Clic droit</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_target.cpp"/>
  <source>Middle click</source>
  <translation>Clic du milieu</translation>
</message>
<message>
  <location filename="../src/desktop/access/narrator.cpp"/>
  <source>Taken back</source>
  <translation>Coup annulé</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Move the cursor</source>
  <translation>Déplacer le curseur</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next place</source>
  <translation>Emplacement précédent ou suivant</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Play at the cursor</source>
  <translation>Jouer sous le curseur</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Flag or erase, as a right click does</source>
  <translation>Poser un drapeau ou effacer, comme le clic droit</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Drop a half-built move, or leave a page</source>
  <translation>Renoncer au coup commencé, ou quitter une page</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Skip an animation</source>
  <translation>Sauter une animation</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Next or previous control</source>
  <translation>Élément suivant ou précédent</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Review</source>
  <translation>Bilan</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next move</source>
  <translation>Coup précédent ou suivant</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next variation</source>
  <translation>Variante précédente ou suivante</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Start or end of the game</source>
  <translation>Début ou fin de la partie</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Run or stop the replay</source>
  <translation>Lancer ou arrêter la relecture</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Show or leave the best line</source>
  <translation>Afficher ou quitter la meilleure suite</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Set up a position</source>
  <translation>Composer une position</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Choose a piece</source>
  <translation>Choisir une pièce</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts_dialog.cpp"/>
  <source>Keyboard shortcuts</source>
  <translation>Raccourcis clavier</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts_dialog.cpp"/>
  <source>Many games have keys of their own, which F1 lists.</source>
  <translation>Beaucoup de jeux ont leurs propres touches : F1 en donne la liste.</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>there is no hint: {0}</source>
  <translation>pas d’indice : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>overlays are off, so that this game can enter the top ten</source>
  <translation>les aides visuelles sont désactivées, pour que cette partie puisse entrer au top 10</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>the overlay cannot be shown: {0}</source>
  <translation>impossible d’afficher l’aide visuelle : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>with help, this game will not enter the top ten</source>
  <translation>avec de l’aide, cette partie n’entrera pas au top 10</translation>
</message>
<message>
  <location filename="../src/desktop/advice/hint_card.cpp"/>
  <source>Hint</source>
  <translation>Indice</translation>
</message>
<message>
  <location filename="../src/desktop/advice/hint_card.cpp"/>
  <source>Thinking…</source>
  <translation>Réflexion…</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>Legal &amp;moves</source>
  <translation>Coups &amp;légaux</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>&amp;Threats</source>
  <translation>&amp;Menaces</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>Estimate</source>
  <translation>Estimation</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_work.cpp"/>
  <source>{0} ({1})</source>
  <translation>{0} ({1})</translation>
</message>
<message>
  <location filename="../src/desktop/advice/threat_card.cpp"/>
  <source>Threats</source>
  <translation>Menaces</translation>
</message>
<message>
  <location filename="../src/desktop/advice/threat_card.cpp"/>
  <source>No threats</source>
  <translation>Aucune menace</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>None</source>
  <translation>Aucune</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Sudden death</source>
  <translation>Mort subite</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>With an increment</source>
  <translation>Avec incrément</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Byo-yomi</source>
  <translation>Byo-yomi</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Time limit</source>
  <translation>Limite de temps</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Minutes each</source>
  <translation>Minutes par joueur</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Seconds gained a move</source>
  <translation>Secondes gagnées par coup</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Periods after that</source>
  <translation>Périodes ensuite</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Seconds a period</source>
  <translation>Secondes par période</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Name</source>
  <translation>Nom</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Go Text Protocol (GTP)</source>
  <translation>Go Text Protocol (GTP)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Gomocup</source>
  <translation>Gomocup</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Parlour's own</source>
  <translation>Celui de Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Protocol</source>
  <translation>Protocole</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Game</source>
  <translation>Jeu</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Command</source>
  <translation>Commande</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source> s</source>
  <translation> s</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Browse…</source>
  <translation>Parcourir…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Test</source>
  <translation>Tester</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Time for a move</source>
  <translation>Temps par coup</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Test starts the program, and asks it for a first move.</source>
  <translation>« Tester » lance le programme et lui demande un premier coup.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Any game</source>
  <translation>Tous les jeux</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Choose the engine's program</source>
  <translation>Choisir le programme du moteur</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Waiting for its move…</source>
  <translation>En attente de son coup…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>It works: its first move in {0} was {1}.</source>
  <translation>Il fonctionne : au jeu {0}, son premier coup a été {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>{0} does not work: {1}</source>
  <translation>{0} ne fonctionne pas : {1}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>give this engine a name</source>
  <translation>donnez un nom à ce moteur</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>two engines are called {0}</source>
  <translation>deux moteurs s’appellent {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Remove</source>
  <translation>Retirer</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Engines</source>
  <translation>Moteurs</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Add</source>
  <translation>Ajouter</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>A program that you add here can take a seat in a new game.</source>
  <translation>Un programme ajouté ici peut prendre place dans une nouvelle partie.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Choose Add to begin.</source>
  <translation>Choisissez « Ajouter » pour commencer.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Engine {0}</source>
  <translation>Moteur {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>About the game</source>
  <translation>À propos du jeu</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>&amp;Learn to play</source>
  <translation>Appren&amp;dre à jouer</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>About Parlour</source>
  <translation>À propos de Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>Classic board, duel, puzzle and arcade games</source>
  <translation>Les classiques : jeux de plateau, duels, casse-tête et arcade</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>Author: The Parlour project
Version: {0}
Date: {1}
Licence: MIT</source>
  <translation>Auteur : le projet Parlour
Version : {0}
Date : {1}
Licence : MIT</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>The translations are model-translated.</source>
  <translation>Les traductions ont été faites par un modèle de langage.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Keys</source>
  <translation>Touches</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Keys for the arcade games</source>
  <translation>Touches des jeux d’arcade</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Choose a button, then press the new key. Alone, you can use either set.</source>
  <translation>Choisissez un bouton, puis appuyez sur la nouvelle touche. En solo, les deux séries fonctionnent.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>First player</source>
  <translation>Premier joueur</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Second player</source>
  <translation>Second joueur</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Up</source>
  <translation>Haut</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Right</source>
  <translation>Droite</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Down</source>
  <translation>Bas</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Left</source>
  <translation>Gauche</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Bomb</source>
  <translation>Bombe</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Press a key…</source>
  <translation>Une touche…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/new_game_dialog.cpp"/>
  <source>New game</source>
  <translation>Nouvelle partie</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/new_game_dialog.cpp"/>
  <source>Start</source>
  <translation>Commencer</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>Preset</source>
  <translation>Préréglage</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>From {0} to {1}</source>
  <translation>De {0} à {1}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>{0}…</source>
  <translation>{0}…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/players_dialog.cpp"/>
  <source>Change players</source>
  <translation>Changer de joueurs</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/players_dialog.cpp"/>
  <source>OK</source>
  <translation>OK</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.cpp"/>
  <source>Text files (*.txt *.csv *.tsv)</source>
  <translation>Fichiers texte (*.txt *.csv *.tsv)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.cpp"/>
  <source>All files (*)</source>
  <translation>Tous les fichiers (*)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.h"/>
  <source>Cancel</source>
  <translation>Annuler</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>{0} (*{1})</source>
  <translation>{0} (*{1})</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>{0}.  {1}</source>
  <translation>{0}.  {1}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Open a game</source>
  <translation>Ouvrir une partie</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Games ({0})</source>
  <translation>Parties ({0})</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Save the game</source>
  <translation>Enregistrer la partie</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>PNG picture</source>
  <translation>Image PNG</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Export the game</source>
  <translation>Exporter la partie</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Export the games</source>
  <translation>Exporter les parties</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>CSV table</source>
  <translation>Tableau CSV</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Choose a game</source>
  <translation>Choisir une partie</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Open</source>
  <translation>Ouvrir</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>{0} game</source>
  <extracomment>Plural: {0} games</extracomment>
  <translation><numerusform>{0} partie</numerusform><numerusform>{0} parties</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Person</source>
  <translation>Humain</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>A friend over the network</source>
  <translation>Un ami en réseau</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Random moves</source>
  <translation>Coups au hasard</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Engine: {0}</source>
  <translation>Moteur : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Computer: {0}</source>
  <translation>Ordinateur : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Who plays</source>
  <translation>Qui joue</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player in seat {0}</source>
  <translation>Joueur à la place {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Name for seat {0}</source>
  <translation>Nom pour la place {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Name (optional)</source>
  <translation>Nom (facultatif)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Seat 1, first</source>
  <translation>Place 1, commence</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Who starts is drawn by lot.</source>
  <translation>Le sort désigne qui commence.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Against a person, the computer starts.</source>
  <translation>Contre un humain, l’ordinateur commence.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Seat {0}</source>
  <translation>Place {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player {0}</source>
  <translation>Joueur {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player</source>
  <translation>Joueur</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>All boards together</source>
  <translation>Tous plateaux confondus</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Seconds</source>
  <translation>Secondes</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Date</source>
  <translation>Date</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Top ten</source>
  <translation>Top 10</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Anonymous</source>
  <translation>Anonyme</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>{0}: top ten</source>
  <translation>{0} : top 10</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Only a person's game on a new board counts, with no hint or undo.</source>
  <translation>Seules comptent les parties d’un humain sur un nouveau plateau, sans indice ni coup annulé.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Watch</source>
  <translation>Regarder</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_board.cpp"/>
  <source>{0} {1}</source>
  <translation>{0} {1}</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_board.cpp"/>
  <source>{0}, {1}</source>
  <translation>{0}, {1}</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Set up</source>
  <translation>Composer</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Options…</source>
  <translation>Options…</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Undo</source>
  <translation>Défaire</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Clear</source>
  <translation>Vider</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Reset</source>
  <translation>Réinitialiser</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Play</source>
  <translation>Jouer</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Analyse</source>
  <translation>Analyser</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Close</source>
  <translation>Fermer</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>{0}: set up a position</source>
  <translation>{0} : composer une position</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Click or drag to place pieces, and click again to remove them</source>
  <translation>Cliquez ou glissez pour poser des pièces, recliquez pour les retirer</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Click or drag to paint</source>
  <translation>Cliquez ou glissez pour peindre</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Begin again?</source>
  <translation>Recommencer ?</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Other options need a new board.</source>
  <translation>Changer d’options demande un nouveau plateau.</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Begin again</source>
  <translation>Recommencer</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Leave this position?</source>
  <translation>Quitter cette position ?</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>To keep it, cancel and choose Play or Save.</source>
  <translation>Pour la garder, annulez et choisissez « Jouer » ou « Enregistrer ».</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Leave</source>
  <translation>Quitter</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_tools.cpp"/>
  <source>To move</source>
  <translation>Au trait</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_tools.cpp"/>
  <source>{0} (key {1})</source>
  <translation>{0} (touche {1})</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>What shall we play?</source>
  <translation>À quoi joue-t-on ?</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>No game matches your search.</source>
  <translation>Aucun jeu ne correspond à votre recherche.</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Search the games</source>
  <translation>Rechercher un jeu</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Type to search</source>
  <translation>Tapez pour chercher</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>All##games</source>
  <translation>Tous</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Unfinished##games</source>
  <translation>En cours</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/game_card.cpp"/>
  <source>Continue your unfinished game</source>
  <translation>Continuer votre partie en cours</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/game_card.cpp"/>
  <source>Continue##an unfinished game</source>
  <translation>Continuer</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Today, {0}</source>
  <translation>Aujourd’hui, {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Level</source>
  <translation>Niveau</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Result</source>
  <translation>Résultat</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Time</source>
  <translation>Temps</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Note</source>
  <translation>Remarque</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Finished games</source>
  <translation>Parties terminées</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Reopen</source>
  <translation>Rouvrir</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete…</source>
  <translation>Supprimer…</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Export as CSV…</source>
  <translation>Exporter en CSV…</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete this game?</source>
  <translation>Supprimer cette partie ?</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>It will leave the history and the statistics for good.</source>
  <translation>Elle disparaîtra définitivement de l’historique et des statistiques.</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete</source>
  <translation>Supprimer</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Exported {0} game to {1}</source>
  <extracomment>Plural: Exported {0} games to {1}</extracomment>
  <translation><numerusform>{0} partie exportée vers {1}</numerusform><numerusform>{0} parties exportées vers {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Statistics</source>
  <translation>Statistiques</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Games</source>
  <translation>Parties</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>All games</source>
  <translation>Tous les jeux</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>History and statistics</source>
  <translation>Historique et statistiques</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>{0} finished game</source>
  <extracomment>Plural: {0} finished games</extracomment>
  <translation><numerusform>{0} partie terminée</numerusform><numerusform>{0} parties terminées</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>No finished games yet</source>
  <translation>Pas encore de partie terminée</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Your games, wins and best times will be kept here.</source>
  <translation>Vos parties, vos victoires et vos meilleurs temps seront conservés ici.</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>The history cannot be read</source>
  <translation>Impossible de lire l’historique</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Play {0}</source>
  <translation>Jouer : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Results</source>
  <translation>Résultats</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Won</source>
  <translation>Gagnées</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Drawn</source>
  <translation>Nulles</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Lost</source>
  <translation>Perdues</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Streak</source>
  <translation>Série</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Longest</source>
  <translation>Série max.</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Best##column of best times and scores</source>
  <translation>Record</translation>
</message>
<message>
  <location filename="../src/desktop/history/progress_plot.cpp"/>
  <source>Progress</source>
  <translation>Progression</translation>
</message>
<message>
  <location filename="../src/desktop/history/progress_plot.cpp"/>
  <source>{0}%</source>
  <translation>{0} %</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>{0} game had help, and adds to no streak or best time.</source>
  <extracomment>Plural: {0} games had help, and add to no streak or best time.</extracomment>
  <translation><numerusform>{0} partie jouée avec de l’aide ne compte ni pour les séries ni pour les records.</numerusform><numerusform>{0} parties jouées avec de l’aide ne comptent ni pour les séries ni pour les records.</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>{0} practice game is not counted.</source>
  <extracomment>Plural: {0} practice games are not counted.</extracomment>
  <translation><numerusform>{0} partie d’entraînement n’est pas comptée.</numerusform><numerusform>{0} parties d’entraînement ne sont pas comptées.</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Best streak</source>
  <translation>Meilleure série</translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Try next: {0}</source>
  <translation>À essayer : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Play level {0}</source>
  <translation>Jouer au niveau {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Last {0} game</source>
  <extracomment>Plural: Last {0} games</extracomment>
  <translation><numerusform>{0} dernière partie</numerusform><numerusform>{0} dernières parties</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/language/language_menu.cpp"/>
  <source>L&amp;anguage</source>
  <translation>&amp;Langue</translation>
</message>
<message>
  <location filename="../src/desktop/language/language_menu.cpp"/>
  <source>The &amp;system's language</source>
  <translation>Langue du &amp;système</translation>
</message>
<message>
  <location filename="../src/desktop/learn/diagram_scene.cpp"/>
  <source>there is no place {0} to mark</source>
  <translation>il n’y a pas d’emplacement {0} à marquer</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_page.cpp"/>
  <source>Opponent</source>
  <translation>Adversaire</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>{0} of {1}</source>
  <translation>{0} sur {1}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>Instructions</source>
  <translation>Consignes</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>You</source>
  <translation>Vous</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Back</source>
  <translation>R&amp;etour</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>Show &amp;me</source>
  <translation>&amp;Montrez-moi</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>S&amp;kip</source>
  <translation>Sa&amp;uter</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Next</source>
  <translation>&amp;Suivant</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Play level 1</source>
  <translation>Jouer au &amp;niveau 1</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Play a game</source>
  <translation>J&amp;ouer une partie</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>Learn to play: {0}</source>
  <translation>Apprendre à jouer : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>You are ready</source>
  <translation>À vous de jouer</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>The lesson is over</source>
  <translation>La leçon est terminée</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>Step {0} of {1}</source>
  <translation>Étape {0} sur {1}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>&amp;Earlier</source>
  <translation>La &amp;veille</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>&amp;Restart</source>
  <translation>Rec&amp;ommencer</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>The puzzle of the day before</source>
  <translation>Le problème de la veille</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Looking for a puzzle…</source>
  <translation>Recherche d’un problème…</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Daily puzzle: {0}</source>
  <translation>Problème du jour : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Only one first move works.</source>
  <translation>Un seul premier coup fonctionne.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Daily puzzle</source>
  <translation>Problème du jour</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>That is how it is done. Restart, and play it yourself.</source>
  <translation>Voilà la solution. Recommencez et jouez-la vous-même.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Solved! There is a new puzzle tomorrow.</source>
  <translation>Résolu ! Un nouveau problème vous attend demain.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>The puzzle is finished</source>
  <translation>Le problème est terminé</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>Your move</source>
  <translation>À vous de jouer</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>{0} move left</source>
  <extracomment>Plural: {0} moves left</extracomment>
  <translation><numerusform>{0} coup restant</numerusform><numerusform>{0} coups restants</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>{0} · {1} still to take</source>
  <translation>{0} · encore {1} à prendre</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>beginner</source>
  <translation>débutant</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>easy</source>
  <translation>facile</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>fair</source>
  <translation>moyen</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>strong</source>
  <translation>fort</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>expert</source>
  <translation>expert</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>full strength</source>
  <translation>pleine puissance</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>Level {0}, {1}</source>
  <translation>Niveau {0}, {1}</translation>
</message>
<message>
  <location filename="../src/desktop/network/company_card.cpp"/>
  <source>Copy the invite</source>
  <translation>Copier l’invitation</translation>
</message>
<message>
  <location filename="../src/desktop/network/company_card.cpp"/>
  <source>Invite</source>
  <translation>Invitation</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>People with the invite</source>
  <translation>Les personnes invitées</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Anybody who can reach this computer can connect, but only the invite lets them play or watch. Nothing is encrypted.</source>
  <translation>Quiconque peut joindre cet ordinateur peut s’y connecter, mais seule l’invitation permet de jouer ou de regarder. Rien n’est chiffré.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>The invite, or the local network</source>
  <translation>Les invités ou le réseau local</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>People on your network also see the game and your name, and may ask to join. You let each in with a click. Nothing is encrypted.</source>
  <translation>Les personnes de votre réseau voient aussi la partie et votre nom, et peuvent demander à entrer. Vous acceptez chacune d’un clic. Rien n’est chiffré.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>This computer only</source>
  <translation>Cet ordinateur seulement</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Only programs on this computer that have the invite can join. Choose this for an SSH tunnel.</source>
  <translation>Seuls les programmes de cet ordinateur munis de l’invitation peuvent entrer. À choisir pour un tunnel SSH.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Host a game</source>
  <translation>Héberger une partie</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Host</source>
  <translation>Héberger</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Who can connect</source>
  <translation>Qui peut se connecter</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Port</source>
  <translation>Port</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Any</source>
  <translation>Automatique</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Join a game</source>
  <translation>Rejoindre une partie</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Join</source>
  <translation>Rejoindre</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Search the local network</source>
  <translation>Chercher sur le réseau local</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Only watch</source>
  <translation>Regarder seulement</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Paste the invite: parlour://…</source>
  <translation>Collez l’invitation : parlour://…</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Games on the local network</source>
  <translation>Parties sur le réseau local</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Your name</source>
  <translation>Votre nom</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Searching. A game shows here only if its host has chosen so.</source>
  <translation>Recherche en cours. Une partie n’apparaît ici que si son hôte l’a voulu.</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{0} with {1} · another version of Parlour</source>
  <translation>{0} avec {1} · autre version de Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{0} with {1} · to watch</source>
  <translation>{0} avec {1} · en spectateur</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{1} with {2} · {0} seat free</source>
  <extracomment>Plural: {1} with {2} · {0} seats free</extracomment>
  <translation><numerusform>{1} avec {2} · {0} place libre</numerusform><numerusform>{1} avec {2} · {0} places libres</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>Waiting for the host to let you in…</source>
  <translation>En attente de l’accord de l’hôte…</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>Connecting…</source>
  <translation>Connexion…</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Somebody</source>
  <translation>Quelqu’un</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} asks to play</source>
  <translation>{0} demande à jouer</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} asks to watch</source>
  <translation>{0} demande à regarder</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Stop hosting this game?</source>
  <translation>Cesser d’héberger cette partie ?</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>The others will be disconnected. Network › Resume hosting brings the game back, with the same invite.</source>
  <translation>Les autres seront déconnectés. « Réseau › Reprendre l’hébergement » relance la partie, avec la même invitation.</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Stop hosting</source>
  <translation>Cesser d’héberger</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Leave this game?</source>
  <translation>Quitter cette partie ?</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>It is not finished. The host will wait for somebody to take your seat.</source>
  <translation>Elle n’est pas terminée. L’hôte attendra que quelqu’un prenne votre place.</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>The invite is on the clipboard</source>
  <translation>L’invitation est dans le presse-papiers</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} is watching</source>
  <extracomment>Plural: {0} are watching</extracomment>
  <translation><numerusform>{0} spectateur</numerusform><numerusform>{0} spectateurs</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Send this invite to your friends:</source>
  <translation>Envoyez cette invitation à vos amis :</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Disconnected: {0}</source>
  <translation>Déconnexion : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Agree</source>
  <translation>Accepter</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Decline</source>
  <translation>Refuser</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Let in</source>
  <translation>Laisser entrer</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Refuse</source>
  <translation>Refuser</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Waiting for an answer…</source>
  <translation>En attente d’une réponse…</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Give the seat to somebody else</source>
  <translation>Donner la place à quelqu’un d’autre</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Play again</source>
  <translation>Rejouer</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Save name</source>
  <translation>Enregistrer</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Skip</source>
  <translation>Ignorer</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>A new record!</source>
  <translation>Nouveau record !</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>You made the top ten!</source>
  <translation>Vous entrez au top 10 !</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Paused</source>
  <translation>En pause</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Try again</source>
  <translation>Réessayer</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>The clocks have stopped.</source>
  <translation>Le temps est arrêté.</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Resume</source>
  <translation>Reprendre</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>I am ready</source>
  <translation>On y va</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Over to {0}</source>
  <translation>À {0} de jouer</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Everyone else, please look away.</source>
  <translation>Les autres, merci de regarder ailleurs.</translation>
</message>
<message>
  <location filename="../src/desktop/play/move_list.cpp"/>
  <source>Moves</source>
  <translation>Coups</translation>
</message>
<message>
  <location filename="../src/desktop/play/move_list.cpp"/>
  <source>No moves yet</source>
  <translation>Pas encore de coup</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>Paused · {0}</source>
  <translation>En pause · {0}</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>you are only watching</source>
  <translation>vous ne faites que regarder</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>it is not your turn</source>
  <translation>ce n’est pas votre tour</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>it is the computer's turn</source>
  <translation>c’est au tour de l’ordinateur</translation>
</message>
<message>
  <location filename="../src/desktop/play/seat_row.cpp"/>
  <source>{0} · level {1}</source>
  <translation>{0} · niveau {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>Back to the game</source>
  <translation>Retour à la partie</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>Variations</source>
  <translation>Variantes</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>↑ and ↓ choose a variation, and → follows it</source>
  <translation>↑ et ↓ pour choisir une variante, → pour la suivre</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>a note</source>
  <translation>une note</translation>
</message>
<message>
  <location filename="../src/desktop/study/chances_graph.cpp"/>
  <source>Graph of winning chances</source>
  <translation>Courbe des chances de gain</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The line: {0}.</source>
  <translation>La suite : {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Better was {0}.</source>
  <translation>Mieux valait {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Needless risk: {0}%. Better was {1}.</source>
  <translation>Risque inutile : {0} %. Mieux valait {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Chances lost: {0}%, proved. Better was {1}.</source>
  <translation>Chances perdues : {0} %, c’est prouvé. Mieux valait {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Chances lost: {0}%. Better was {1}.</source>
  <translation>Chances perdues : {0} %. Mieux valait {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>{0}.</source>
  <translation>{0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The coach would play {0}.</source>
  <translation>Le coach jouerait {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The coach finds nothing better.</source>
  <translation>Le coach ne trouve pas mieux.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Winning chances: {0} {1}%, {2} {3}%.</source>
  <translation>Chances de gain : {0} {1} %, {2} {3} %.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The best move now is {0}.</source>
  <translation>Le meilleur coup est maintenant {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Step through the game with ← and →, or try a move of your own on the board.</source>
  <translation>Parcourez la partie avec ← et →, ou essayez votre propre coup sur le plateau.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Step through the game with ← and →.</source>
  <translation>Parcourez la partie avec ← et →.</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Show the line</source>
  <translation>Voir la suite</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Retry</source>
  <translation>Réessayer</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Notes on the move</source>
  <translation>Notes sur le coup</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Number the best play on the board (L)</source>
  <translation>Numéroter la meilleure suite sur le plateau (L)</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Play on from just before this move</source>
  <translation>Reprendre juste avant ce coup</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>The start</source>
  <translation>Le début</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Move {0}: {1}</source>
  <translation>Coup {0} : {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Progress of the review</source>
  <translation>Avancement du bilan</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Review again</source>
  <translation>Refaire le bilan</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Stop the review, and keep what it has found</source>
  <translation>Arrêter le bilan et garder ses résultats</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0}: review</source>
  <translation>{0} : bilan</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0}: replay</source>
  <translation>{0} : relecture</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0} · {1}</source>
  <translation>{0} · {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0} · reviewing, {1}%</source>
  <translation>{0} · bilan en cours, {1} %</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Summary</source>
  <translation>Résumé</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Players</source>
  <translation>Joueurs</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>What is shown of the game</source>
  <translation>Ce qui est affiché de la partie</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Try again from here</source>
  <translation>Rejouer à partir d’ici</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Done</source>
  <translation>Terminé</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_presenter.cpp"/>
  <source>Move {0} of {1}</source>
  <translation>Coup {0} sur {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>{0}, {1}: {2}</source>
  <translation>{0}, {1} : {2}</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Verdicts</source>
  <translation>Verdicts</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Turning points</source>
  <translation>Tournants</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>No one move decided this game.</source>
  <translation>Aucun coup n’a décidé à lui seul de la partie.</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>None so far.</source>
  <translation>Aucun pour l’instant.</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Move {0}: {1} · {2}</source>
  <translation>Coup {0} : {1} · {2}</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Play##start the replay</source>
  <translation>Lecture</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Space</source>
  <translation>Espace</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>To the start</source>
  <translation>Aller au début</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Home##the key</source>
  <translation>Début</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Back</source>
  <translation>Précédent</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Next</source>
  <translation>Suivant</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>To the end</source>
  <translation>Aller à la fin</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>End##the key</source>
  <translation>Fin</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Place in the game</source>
  <translation>Position dans la partie</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Stop</source>
  <translation>Arrêter</translation>
</message>
<message>
  <location filename="../src/desktop/window/banner.cpp"/>
  <source>Dismiss</source>
  <translation>Fermer</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Game</source>
  <translation>&amp;Jeu</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Coach</source>
  <translation>&amp;Coach</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Network</source>
  <translation>&amp;Réseau</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Help</source>
  <translation>&amp;Aide</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;New</source>
  <translation>&amp;Nouvelle partie</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Options…</source>
  <translation>&amp;Options…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Change p&amp;layers…</source>
  <translation>Changer de &amp;joueurs…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>R&amp;estart</source>
  <translation>&amp;Recommencer</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Gallery</source>
  <translation>&amp;Galerie</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Open a &amp;file…</source>
  <translation>Ouvrir un &amp;fichier…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Save…</source>
  <translation>&amp;Enregistrer…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>E&amp;xport…</source>
  <translation>E&amp;xporter…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Copy the game</source>
  <translation>&amp;Copier la partie</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>P&amp;aste a game</source>
  <translation>Co&amp;ller une partie</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Pause</source>
  <translation>&amp;Pause</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Undo</source>
  <translation>&amp;Annuler le coup</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Redo</source>
  <translation>Réta&amp;blir le coup</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Offer a &amp;draw</source>
  <translation>Proposer la n&amp;ulle</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Res&amp;ign</source>
  <translation>Aban&amp;donner</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Top ten</source>
  <translation>&amp;Top 10</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;History and statistics</source>
  <translation>&amp;Historique et statistiques</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Quit</source>
  <translation>&amp;Quitter</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Hint</source>
  <translation>&amp;Indice</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Review</source>
  <translation>&amp;Bilan</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Daily puzzle</source>
  <translation>Problème du &amp;jour</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Set up a position</source>
  <translation>&amp;Composer une position</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Host a game…</source>
  <translation>&amp;Héberger une partie…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Join a game…</source>
  <translation>Re&amp;joindre une partie…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Resume hosting</source>
  <translation>&amp;Reprendre l’hébergement</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>About the &amp;game</source>
  <translation>À propos du &amp;jeu</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Keyboard shortcuts</source>
  <translation>&amp;Raccourcis clavier</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>About &amp;Parlour</source>
  <translation>À propos de &amp;Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Options</source>
  <translation>Options</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Resu&amp;me</source>
  <translation>Re&amp;prendre</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>You will lose the game.</source>
  <translation>Vous perdrez la partie.</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0} will lose the game.</source>
  <translation>{0} perdra la partie.</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Resign?</source>
  <translation>Abandonner ?</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Resign</source>
  <translation>Abandonner</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0} offers a draw</source>
  <translation>{0} propose la nulle</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0}, do you accept?</source>
  <translation>{0}, acceptez-vous ?</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Accept</source>
  <translation>Accepter</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Play on</source>
  <translation>Continuer</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>cannot read the text: {0}</source>
  <translation>impossible de lire le texte : {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>the record gives the result as {0}</source>
  <translation>le fichier de partie indique le résultat {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>the game is copied</source>
  <translation>la partie est copiée</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>Export only a part of the game?</source>
  <translation>Exporter la partie sans tout conserver ?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>A Parlour save holds all of it, but {0}.</source>
  <translation>Une sauvegarde Parlour conserve tout, mais {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>Export</source>
  <translation>Exporter</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>saved as {0}</source>
  <translation>enregistré sous {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>Abandon your game of {0}?</source>
  <translation>Abandonner votre partie en cours ({0}) ?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>It is not finished, and the new game will take its place.</source>
  <translation>Elle n’est pas terminée, et la nouvelle partie la remplacera.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>Abandon</source>
  <translation>Abandonner</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>It could not be saved automatically. To keep it, cancel and choose Save.</source>
  <translation>Elle n’a pas pu être enregistrée automatiquement. Pour la garder, annulez et choisissez « Enregistrer ».</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>This applies from the next game</source>
  <translation>Ce choix s’appliquera dès la prochaine partie</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>{0} has no top ten</source>
  <translation>{0} n’a pas de top 10</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>positions cannot be set up during a network game</source>
  <translation>impossible de composer une position pendant une partie en réseau</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>no hosted game is waiting to be resumed</source>
  <translation>il n’y a aucune partie hébergée à reprendre</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Resume hosting your game?</source>
  <translation>Reprendre l’hébergement de votre partie ?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Parlour stopped while you were the host. The same people can connect as before, and those who are still waiting come back by themselves.</source>
  <translation>Parlour s’est arrêté alors que vous étiez l’hôte. Les mêmes personnes peuvent se connecter comme avant, et celles qui attendent encore reviendront automatiquement.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Resume hosting</source>
  <translation>Reprendre l’hébergement</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Not now</source>
  <translation>Plus tard</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Gamepad {0} is connected</source>
  <translation>La manette {0} est connectée</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Gamepad {0} is disconnected</source>
  <translation>La manette {0} est déconnectée</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Choose a game##one of the gallery's</source>
  <translation>Choisir un jeu</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>{0} – Parlour</source>
  <translation>{0} – Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Settings</source>
  <translation>&amp;Paramètres</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Cell &amp;labels</source>
  <translation>&amp;Coordonnées</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Strike through the &amp;winning line</source>
  <translation>&amp;Barrer la ligne gagnante</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Starts</source>
  <translation>&amp;Qui commence</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Program</source>
  <translation>Le &amp;programme</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;User</source>
  <translation>&amp;Vous</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Pieces</source>
  <translation>&amp;Pièces</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Stones</source>
  <translation>&amp;Pierres</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Crosses and noughts</source>
  <translation>&amp;Croix et ronds</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>S&amp;quares and diamonds</source>
  <translation>Carrés et &amp;losanges</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Black and white</source>
  <translation>&amp;Noir et blanc</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Red and yellow</source>
  <translation>&amp;Rouge et jaune</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Blue and &amp;orange</source>
  <translation>Bleu et &amp;orange</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Keys…</source>
  <translation>T&amp;ouches…</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Engines…</source>
  <translation>&amp;Moteurs…</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Theme</source>
  <translation>&amp;Thème</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Follow the desktop</source>
  <translation>Comme le &amp;bureau</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Light</source>
  <translation>&amp;Clair</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Dark</source>
  <translation>&amp;Sombre</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;High contrast</source>
  <translation>Contraste él&amp;evé</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Reduced motion</source>
  <translation>Animations &amp;réduites</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>S&amp;ound</source>
  <translation>&amp;Son</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Mute</source>
  <translation>&amp;Couper le son</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Volume {0}%</source>
  <translation>Volume {0} %</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;View</source>
  <translation>A&amp;ffichage</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>Zoom &amp;in</source>
  <translation>Zoom a&amp;vant</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>Zoom &amp;out</source>
  <translation>Zoom a&amp;rrière</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;Whole board</source>
  <translation>&amp;Tout le plateau</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;Full screen</source>
  <translation>&amp;Plein écran</translation>
</message>
<message>
  <location filename="../src/engines/command_reader.h"/>
  <source>the line is longer than {0} MiB</source>
  <translation>la ligne dépasse {0} Mio</translation>
</message>
<message>
  <location filename="../src/engines/driver.h"/>
  <source>it answered '{0}' to {1}</source>
  <translation>il a répondu « {0} » à {1}</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>GTP is for go and reversi, not {0}</source>
  <translation>GTP sert au go et au reversi, pas au jeu {0}</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the Gomocup protocol is for gomoku, not {0}</source>
  <translation>le protocole Gomocup sert au gomoku, pas au jeu {0}</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the Gomocup protocol has no lines that run across the edges</source>
  <translation>le protocole Gomocup ne connaît pas les lignes qui traversent les bords</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>GTP has no rule that closes captured points</source>
  <translation>GTP n’a pas de règle qui ferme les intersections capturées</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the engine {0} cannot play: {1}</source>
  <translation>le moteur {0} ne peut pas jouer : {1}</translation>
</message>
<message>
  <location filename="../src/engines/gomocup/gomocup_driver.cpp"/>
  <source>it is off the board</source>
  <translation>c’est hors du plateau</translation>
</message>
<message>
  <location filename="../src/engines/gtp/gtp_board.cpp"/>
  <source>the game is too long</source>
  <translation>la partie est trop longue</translation>
</message>
<message>
  <location filename="../src/engines/gtp/gtp_driver.cpp"/>
  <source>it cannot take a position that was set up by hand</source>
  <translation>il n’accepte pas une position composée à la main</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>it speaks version {0} of the protocol, and Parlour version {1}</source>
  <translation>il utilise la version {0} du protocole, et Parlour la version {1}</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>its answer</source>
  <translation>sa réponse</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>it is not among the legal actions</source>
  <translation>cela ne fait pas partie des actions légales</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>cannot start {0}: {1}</source>
  <translation>impossible de lancer {0} : {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>it exited with status {0}</source>
  <translation>il s’est terminé avec le code {0}</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>it was ended by signal {0} ({1})</source>
  <translation>il a été arrêté par le signal {0} ({1})</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>a quote is left open in the command</source>
  <translation>un guillemet n’est pas fermé dans la commande</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>the command is empty</source>
  <translation>la commande est vide</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>{0} is not a program that you may run</source>
  <translation>{0} n’est pas un programme que vous pouvez lancer</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>there is no program {0}</source>
  <translation>le programme {0} n’existe pas</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it was stopped</source>
  <translation>il a été arrêté</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it wrote more than {0} MiB in answer to {1}</source>
  <translation>il a écrit plus de {0} Mio en réponse à {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it gave no answer to {0} within {1} s</source>
  <translation>il n’a pas répondu à {0} dans le délai de {1} s</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it closed its output</source>
  <translation>il a fermé sa sortie</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>{0}, and last said: {1}</source>
  <translation>{0} ; son dernier message : {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/pipe.cpp"/>
  <source>cannot make a pipe: {0}</source>
  <translation>impossible de créer un tube : {0}</translation>
</message>
<message>
  <location filename="../src/formats/collection.h"/>
  <source>it has more than {0} games</source>
  <translation>il contient plus de {0} parties</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>it would be larger than {0} MiB</source>
  <translation>il dépasserait {0} Mio</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>SGF has no word for this game's house rule, so only Parlour will apply it</source>
  <translation>SGF ne connaît pas la règle maison de cette partie : seul Parlour l’appliquera</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the other games</source>
  <translation>les autres parties</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the moves</source>
  <translation>les coups</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the variations and undone moves</source>
  <translation>les variantes et les coups annulés</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the result</source>
  <translation>le résultat</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the comments</source>
  <translation>les commentaires</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the players' names</source>
  <translation>les noms des joueurs</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the game info and markup</source>
  <translation>les informations et les marques de la partie</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>this format leaves out {0}</source>
  <translation>ce format omet {0}</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is larger than {0} MiB</source>
  <translation>il dépasse {0} Mio</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is empty</source>
  <translation>il est vide</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Parlour save</source>
  <translation>Sauvegarde Parlour</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>SGF</source>
  <translation>SGF</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Gomocup record</source>
  <translation>Partie Gomocup</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>List of moves</source>
  <translation>Liste de coups</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Othello position</source>
  <translation>Position de reversi</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Othello transcript</source>
  <translation>Transcription de reversi</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>SVG picture</source>
  <translation>Image SVG</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is no save, SGF, .psq, .obf or Othello transcript; a list of moves needs a first line such as game: morris</source>
  <translation>ce n’est ni une sauvegarde, ni un fichier SGF, .psq ou .obf, ni une transcription de reversi ; une liste de coups doit commencer par une ligne comme game: morris</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is no record, nor moves of {0} from the start ({1})</source>
  <translation>ce n’est ni un fichier de partie, ni des coups du jeu {0} depuis le début ({1})</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>a whole number in quotes</source>
  <translation>un nombre entier entre guillemets</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>the options</source>
  <translation>les options</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>a number for each seat</source>
  <translation>un nombre par place</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is nested more than {0} levels deep</source>
  <translation>il a plus de {0} niveaux d’imbrication</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it holds more than {0} values</source>
  <translation>il contient plus de {0} valeurs</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is in UTF-16; save it as UTF-8</source>
  <translation>il est en UTF-16 ; enregistrez-le en UTF-8</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is cut short, at line {0}</source>
  <translation>il est tronqué à la ligne {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>line {0} is not valid JSON</source>
  <translation>la ligne {0} n’est pas du JSON valide</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it holds a number that is too large</source>
  <translation>il contient un nombre trop grand</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} should be a JSON object</source>
  <translation>{0} : il faut un objet JSON</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} in {1} should be {2}</source>
  <translation>{0} dans {1} devrait être {2}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} is missing from {1}</source>
  <translation>il manque {0} dans {1}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>a list</source>
  <translation>une liste</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>a JSON object</source>
  <translation>un objet JSON</translation>
</message>
<message>
  <location filename="../src/formats/line_of_play.cpp"/>
  <source>move {0}, {1}: {2}</source>
  <translation>coup {0}, {1} : {2}</translation>
</message>
<message>
  <location filename="../src/formats/line_of_play.cpp"/>
  <source>a line of play has more than {0} moves</source>
  <translation>une variante compte plus de {0} coups</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} has no turns to list</source>
  <translation>{0} n’a pas de tours à lister</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>the options are too long</source>
  <translation>les options sont trop longues</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>the seed must be a whole number, not {0}</source>
  <translation>la graine doit être un nombre entier, et non {0}</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>this Parlour has no version {0} of these rules</source>
  <translation>ce Parlour n’a pas la version {0} de ces règles</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} must come before the moves</source>
  <translation>{0} doit précéder les coups</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>more than {0} moves lack their dealt: line</source>
  <translation>plus de {0} coups n’ont pas leur ligne dealt:</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>a list of moves needs a first line such as game: morris</source>
  <translation>une liste de coups doit commencer par une ligne comme game: morris</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} runs in real time, so it has no list of moves</source>
  <translation>{0} se joue en temps réel et n’a donc pas de liste de coups</translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>a position is 64 squares, each X, O or -, and then X or O for the mover</source>
  <translation>une position se compose de 64 cases, chacune X, O ou -, puis de X ou O pour le trait</translation>
</message>
<message numerus="yes">
  <location filename="../src/formats/obf.cpp"/>
  <source>{0} empty square, {1} to move</source>
  <extracomment>Plural: {0} empty squares, {1} to move</extracomment>
  <translation><numerusform>{0} case vide, trait à {1}</numerusform><numerusform>{0} cases vides, trait à {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>it has no line of 64 squares</source>
  <translation>il ne contient aucune ligne de 64 cases</translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>an .obf file holds only reversi on 8×8</source>
  <translation>un fichier .obf ne contient que du reversi en 8×8</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it should be like Piskvorky 20x20, 11:11, 0</source>
  <translation>elle devrait ressembler à Piskvorky 20x20, 11:11, 0</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>the board is {0}×{1}, and Parlour's are square</source>
  <translation>le plateau fait {0}×{1}, or ceux de Parlour sont carrés</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a move follows a line that is no move; each is x,y or x,y,time</source>
  <translation>un coup suit une ligne qui n’en est pas un ; chaque coup s’écrit x,y ou x,y,temps</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it is not a move, as x,y,time</source>
  <translation>ce n’est pas un coup de la forme x,y,temps</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it has no line like Piskvorky 20x20, 11:11, 0</source>
  <translation>il ne contient aucune ligne comme Piskvorky 20x20, 11:11, 0</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>{0},{1} is off the board, whose points count from 1 to {2}</source>
  <translation>{0},{1} est hors du plateau, dont les intersections vont de 1 à {2}</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file holds only gomoku</source>
  <translation>un fichier .psq ne contient que du gomoku</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file cannot say that lines run across the edges</source>
  <translation>un fichier .psq ne peut pas indiquer que les lignes traversent les bords</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file cannot hold set-up stones, or a move out of turn</source>
  <translation>un fichier .psq ne peut contenir ni pierres posées d’avance, ni coup hors tour</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>lists of text</source>
  <translation>des listes de textes</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it has more than {0} steps</source>
  <translation>il contient plus de {0} étapes</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>step {0}</source>
  <translation>l’étape {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it has more than {0} actions</source>
  <translation>il contient plus de {0} actions</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it needs a newer Parlour, with version {0} of the rules of {1}</source>
  <translation>il faut un Parlour plus récent, avec la version {0} des règles du jeu {1}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>a list of {0}</source>
  <translation>une liste de {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>seat {0}</source>
  <translation>la place {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it is not a Parlour save</source>
  <translation>ce n’est pas une sauvegarde Parlour</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>the save</source>
  <translation>la sauvegarde</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it needs a newer Parlour: its format is version {0}, and this one reads {1}</source>
  <translation>il faut un Parlour plus récent : le format est en version {0}, et celui-ci lit la version {1}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it is damaged: its moves do not match its checksum</source>
  <translation>il est endommagé : ses coups ne correspondent pas à sa somme de contrôle</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>{0} is not a square from a1 to h8</source>
  <translation>{0} n’est pas une case de a1 à h8</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a game has at most {0} moves</source>
  <translation>une partie compte au plus {0} coups</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>it has no moves</source>
  <translation>il ne contient aucun coup</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript holds only reversi on 8×8</source>
  <translation>une transcription ne contient que du reversi en 8×8</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript cannot hold set-up discs</source>
  <translation>une transcription ne peut pas contenir de pions posés d’avance</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript needs a move</source>
  <translation>une transcription demande au moins un coup</translation>
</message>
<message>
  <location filename="../src/formats/sgf/game_info.cpp"/>
  <source>its GM is {0}, and Parlour reads go (1), Othello (2) and gomoku (4)</source>
  <translation>son GM vaut {0}, or Parlour lit le go (1), le reversi (2) et le gomoku (4)</translation>
</message>
<message>
  <location filename="../src/formats/sgf/game_info.cpp"/>
  <source>its SZ, {0}, is no size</source>
  <translation>son SZ, {0}, n’est pas une taille</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a pass is written B[] or W[]</source>
  <translation>un tour passé s’écrit B[] ou W[]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game sets up more than {0} points</source>
  <translation>une partie définit d’avance plus de {0} intersections</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game has more than {0} moves that the rules ban</source>
  <translation>une partie compte plus de {0} coups interdits par les règles</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game has more than {0} steps</source>
  <translation>une partie compte plus de {0} étapes</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it is cut short; a ) is missing</source>
  <translation>il est tronqué ; il manque une )</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>{0} is no property; a ] in a comment must be written as \]</source>
  <translation>{0} n’est pas une propriété ; dans un commentaire, ] doit s’écrire \]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it is cut short; a ] is missing</source>
  <translation>il est tronqué ; il manque un ]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a game has more than {0} nodes</source>
  <translation>une partie compte plus de {0} nœuds</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a ; is missing before {0}</source>
  <translation>il manque un « ; » avant {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>the value {0} belongs to no property</source>
  <translation>la valeur {0} n’appartient à aucune propriété</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a game has more than {0} values</source>
  <translation>une partie compte plus de {0} valeurs</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it has no SGF game, which would begin with (;</source>
  <translation>il ne contient aucune partie SGF, qui commencerait par (;</translation>
</message>
<message>
  <location filename="../src/formats/sgf/values.cpp"/>
  <source>{0} is no point of a {1}×{1} board</source>
  <translation>{0} n’est pas une intersection d’un plateau de {1}×{1}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/writer.cpp"/>
  <source>SGF holds only go, reversi and gomoku</source>
  <translation>SGF ne prend en charge que le go, le reversi et le gomoku</translation>
</message>
<message>
  <location filename="../src/net/company.cpp"/>
  <source>the proposal</source>
  <translation>la proposition</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>A guest</source>
  <translation>Un invité</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>too many messages</source>
  <translation>trop de messages</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>a guest says hello once, and waits to be let in</source>
  <translation>un invité se présente une seule fois, puis attend d’être admis</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the message was refused: {0}</source>
  <translation>le message a été refusé : {0}</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>at least {0} characters</source>
  <translation>un texte d’au moins {0} caractères</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the invite is not for this game</source>
  <translation>l’invitation n’est pas pour cette partie</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>this game needs an invite</source>
  <translation>cette partie demande une invitation</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>too many are waiting to be let in</source>
  <translation>trop de personnes attendent d’entrer</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the host did not let you in</source>
  <translation>l’hôte vous a refusé l’entrée</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>there is no room for more spectators</source>
  <translation>il n’y a plus de place pour des spectateurs</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>{0} is here</source>
  <translation>{0} est là</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>{0} has left</source>
  <translation>{0} a quitté la partie</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>Seat {0} is free</source>
  <translation>La place {0} est libre</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the host did not answer</source>
  <translation>l’hôte n’a pas répondu</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game is over</source>
  <translation>la partie est terminée</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game is paused</source>
  <translation>la partie est en pause</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>no person plays seat {0}</source>
  <translation>aucun humain n’occupe la place {0}</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game has become another</source>
  <translation>ce n’est plus la même partie</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>The connection has dropped. Trying again…</source>
  <translation>La connexion est coupée. Nouvelle tentative…</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>you have left</source>
  <translation>vous avez quitté la partie</translation>
</message>
<message>
  <location filename="../src/net/host.cpp"/>
  <source>the host has left</source>
  <translation>l’hôte a quitté la partie</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The draw was declined</source>
  <translation>La nulle a été refusée</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The move stands</source>
  <translation>Le coup est maintenu</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The pause was declined</source>
  <translation>La pause a été refusée</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The rematch was declined</source>
  <translation>La revanche a été refusée</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>seat {0} has left the game</source>
  <translation>la place {0} a quitté la partie</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>there is nothing to undo</source>
  <translation>il n’y a rien à annuler</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>that move was meant for an earlier position</source>
  <translation>ce coup visait une position antérieure</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>{0} is not an input of this game</source>
  <translation>{0} n’est pas une commande de ce jeu</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>too many inputs are waiting</source>
  <translation>trop de commandes sont en attente</translation>
</message>
<message>
  <location filename="../src/net/hosted_save.cpp"/>
  <source>cannot read {0}: {1}</source>
  <translation>impossible de lire {0} : {1}</translation>
</message>
<message>
  <location filename="../src/net/hosted_save.cpp"/>
  <source>cannot autosave in {0}: {1}</source>
  <translation>enregistrement automatique impossible dans {0} : {1}</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>the file</source>
  <translation>le fichier</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>it needs a newer Parlour</source>
  <translation>il faut un Parlour plus récent</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>a seat</source>
  <translation>une place</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>{0} is not an address and a port from 0 to {1}, such as 192.168.1.5:4000</source>
  <translation>{0} n’est pas une adresse suivie d’un port de 0 à {1}, comme 192.168.1.5:4000</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>that is not an invite: one begins with {0}</source>
  <translation>ce n’est pas une invitation : elle commencerait par {0}</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>the invite is cut short: it ends with a secret of {0} letters and digits</source>
  <translation>l’invitation est tronquée : elle doit finir par un secret de {0} lettres et chiffres</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>the host sent what this Parlour cannot read: {0}</source>
  <translation>l’hôte a envoyé des données que ce Parlour ne sait pas lire : {0}</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>cannot reach the host: {0}</source>
  <translation>impossible de joindre l’hôte : {0}</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>the connection was lost: {0}</source>
  <translation>la connexion a été perdue : {0}</translation>
</message>
<message>
  <location filename="../src/net/message.h"/>
  <source>the message</source>
  <translation>le message</translation>
</message>
<message>
  <location filename="../src/net/message.h"/>
  <source>the host speaks version {0} of the network protocol, and the guest version {1}; the older Parlour needs updating</source>
  <translation>l’hôte utilise la version {0} du protocole réseau, et l’invité la version {1} ; il faut mettre à jour le Parlour le plus ancien</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>a list of text</source>
  <translation>une liste de textes</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>it holds a game of {0}</source>
  <translation>il contient une partie du jeu {0}</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>the record must come just when the game is over</source>
  <translation>le relevé de la partie doit arriver juste à la fin de celle-ci</translation>
</message>
<message>
  <location filename="../src/net/server.cpp"/>
  <source>cannot listen at {0}: give a number, such as 0.0.0.0 for all</source>
  <translation>impossible d’écouter sur {0} : donnez une adresse numérique, comme 0.0.0.0 pour toutes</translation>
</message>
<message>
  <location filename="../src/net/server.cpp"/>
  <source>cannot listen at {0}: {1}</source>
  <translation>impossible d’écouter sur {0} : {1}</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>the game is not over</source>
  <translation>la partie n’est pas terminée</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>this game cannot be drawn by agreement</source>
  <translation>ce jeu ne permet pas la nulle par accord mutuel</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for somebody to take seat {0}</source>
  <translation>En attente d’un joueur pour la place {0}</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for {0} to come back</source>
  <translation>On attend que {0} revienne</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Play goes on when all are ready</source>
  <translation>La partie reprendra quand tout le monde sera prêt</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for {0} to be ready</source>
  <translation>On attend que {0} donne le signal</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} asks to take back a move</source>
  <translation>{0} demande à reprendre un coup</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} asks for a pause</source>
  <translation>{0} demande une pause</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} offers a rematch</source>
  <translation>{0} propose une revanche</translation>
</message>
<message>
  <location filename="../src/net/socket_link.cpp"/>
  <source>there was no answer</source>
  <translation>il n’y a pas eu de réponse</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>another Parlour is playing {0}, so this game is kept as {1}</source>
  <translation>un autre Parlour joue à ce jeu ({0}), cette partie est donc conservée sous {1}</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>your unfinished game of {0} is kept as {1}</source>
  <translation>votre partie inachevée ({0}) est conservée sous {1}</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>another Parlour is using it</source>
  <translation>un autre Parlour l’utilise</translation>
</message>
<message>
  <location filename="../src/store/database.cpp"/>
  <source>cannot use {0}: {1}</source>
  <translation>impossible d’utiliser {0} : {1}</translation>
</message>
<message>
  <location filename="../src/store/database.cpp"/>
  <source>cannot use {0}: it is from a newer Parlour</source>
  <translation>impossible d’utiliser {0} : ce fichier vient d’un Parlour plus récent</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>it is a folder</source>
  <translation>c’est un dossier</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>it is not an ordinary file</source>
  <translation>ce n’est pas un fichier ordinaire</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>cannot read {0}: {1}. The file is kept as {2}</source>
  <translation>impossible de lire {0} : {1}. Le fichier est conservé sous {2}</translation>
</message>
<message>
  <location filename="../src/store/finished_games.cpp"/>
  <source>the history is not up to date: {0}</source>
  <translation>l’historique n’est pas à jour : {0}</translation>
</message>
<message>
  <location filename="../src/store/finished_games.cpp"/>
  <source>the top ten is not up to date: {0}</source>
  <translation>le top 10 n’est pas à jour : {0}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot open {0}: {1}</source>
  <translation>impossible d’ouvrir {0} : {1}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot save {0}: {1}</source>
  <translation>impossible d’enregistrer {0} : {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/store/game_files.cpp"/>
  <source>{1} has {0} game, so there is no game {2}</source>
  <extracomment>Plural: {1} has {0} games, so there is no game {2}</extracomment>
  <translation><numerusform>{1} contient {0} partie : il n’y a donc pas de partie {2}</numerusform><numerusform>{1} contient {0} parties : il n’y a donc pas de partie {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>its name must end in one of {0}; PNG is in the app's Game menu</source>
  <translation>son nom doit finir par l’une des extensions {0} ; le PNG se trouve dans le menu Jeu de l’application</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>it holds {0} games, which would be lost; choose another name</source>
  <translation>il contient {0} parties, qui seraient perdues ; choisissez un autre nom</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>it is the original, and would hold less than now; choose another name</source>
  <translation>c’est l’original, et il perdrait des données ; choisissez un autre nom</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>{0} has {1} games, and this is the first; --pick N takes another</source>
  <translation>{0} contient {1} parties, et voici la première ; --pick N en choisit une autre</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>the file's character set is unclear, so names and comments may be wrong</source>
  <translation>l’encodage du fichier est incertain : les noms et les commentaires peuvent être erronés</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot save game {0} in {1}: {2}</source>
  <translation>impossible d’enregistrer la partie {0} dans {1} : {2}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>text that belongs to no game is left out</source>
  <translation>le texte qui n’appartient à aucune partie est omis</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>the seed must be a whole number from 0 to {0}, not {1}</source>
  <translation>la graine doit être un nombre entier de 0 à {0}, et non {1}</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>--preset, --set, --seed and --clock go with a game, not with a file</source>
  <translation>--preset, --set, --seed et --clock s’emploient avec un jeu, pas avec un fichier</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>--pick goes with a file, not with a game</source>
  <translation>--pick s’emploie avec un fichier, pas avec un jeu</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the key {0}</source>
  <translation>la touche {0}</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the settings</source>
  <translation>les paramètres</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>it is from a newer Parlour</source>
  <translation>il vient d’un Parlour plus récent</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the keys</source>
  <translation>les touches</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>engine {0}</source>
  <translation>le moteur {0}</translation>
</message>
<message>
  <location filename="../src/store/top_tens.cpp"/>
  <source>that game is no longer kept</source>
  <translation>cette partie n’est plus conservée</translation>
</message>
<message>
  <location filename="../src/store/user_data.cpp"/>
  <source>autosaving works again</source>
  <translation>l’enregistrement automatique fonctionne de nouveau</translation>
</message>
<message>
  <location filename="../src/store/history/archive.cpp"/>
  <source>cannot open that game: {0}</source>
  <translation>impossible d’ouvrir cette partie : {0}</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>You have won {0} of your last {1} games at level {2} without help.</source>
  <translation>Vous avez gagné sans aide {0} de vos {1} dernières parties au niveau {2}.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>You have lost {0} of your last {1} games at level {2}.</source>
  <translation>Vous avez perdu {0} de vos {1} dernières parties au niveau {2}.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>There is no stronger level.</source>
  <translation>Il n’y a pas de niveau plus fort.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>Win {0} games out of {1} without help, and level {2} is next.</source>
  <translation>Gagnez {0} parties sur {1} sans aide, et le niveau {2} vous attend.</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Standard</source>
  <translation>Standard</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Over the network</source>
  <translation>En réseau</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Among friends</source>
  <translation>Entre amis</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Level {0}</source>
  <translation>Niveau {0}</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Won##the result of one game</source>
  <translation>Gagnée</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Drawn##the result of one game</source>
  <translation>Nulle</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Lost##the result of one game</source>
  <translation>Perdue</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Played</source>
  <translation>Jouée</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Practice</source>
  <translation>Entraînement</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>With help</source>
  <translation>Avec aide</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>{0} in {1}</source>
  <translation>{0} en {1}</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Seconds of each run</source>
  <translation>Durée de chaque partie, en secondes</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Share won, over {0} games at a time</source>
  <translation>Taux de victoires, par tranches de {0} parties</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Points</source>
  <translation>Points</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} and {1}</source>
  <translation>{0} et {1}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>It is a draw</source>
  <translation>Partie nulle</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You lose</source>
  <translation>Vous avez perdu</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} loses</source>
  <translation>{0} a perdu</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} win</source>
  <translation>Victoire pour {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You win</source>
  <translation>Vous gagnez</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} wins</source>
  <translation>{0} gagne</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>Game over</source>
  <translation>Partie terminée</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} are playing</source>
  <translation>En jeu : {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You are playing</source>
  <translation>Vous jouez</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} is playing</source>
  <translation>{0} joue</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>Your turn</source>
  <translation>À vous de jouer</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0}'s turn</source>
  <translation>À {0} de jouer</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>By lot, you start</source>
  <translation>Tirage au sort : vous commencez</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>By lot, {0} starts</source>
  <translation>Tirage au sort : {0} commence</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} declines the draw, and plays on</source>
  <translation>{0} refuse la nulle et continue</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} could not move: {1}</source>
  <translation>{0} n’a pas pu jouer : {1}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You have no move, so you pass</source>
  <translation>Aucun coup possible : vous passez</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} has no move, and passes</source>
  <translation>{0} ne peut pas jouer et passe</translation>
</message>
<message>
  <location filename="../src/table/engine.cpp"/>
  <source>its move {0} is illegal: {1}</source>
  <translation>son coup {0} est illégal : {1}</translation>
</message>
<message>
  <location filename="../src/table/history.cpp"/>
  <source>step {0}, {1}: {2}</source>
  <translation>étape {0}, {1} : {2}</translation>
</message>
<message>
  <location filename="../src/table/history.cpp"/>
  <source>the current step is not on the current line</source>
  <translation>l’étape actuelle n’est pas dans la variante actuelle</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>sets up the board</source>
  <translation>compose la position</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>resigns</source>
  <translation>abandonne</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>runs out of time</source>
  <translation>dépasse son temps</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>forfeits</source>
  <translation>déclare forfait</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>agrees to a draw</source>
  <translation>accepte la nulle</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>sealed</source>
  <translation>scellé</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>a game can have at most {0} moves, or {1} with its ticks</source>
  <translation>une partie compte au plus {0} coups, ou {1} avec ses tics</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>there is no seat {0}</source>
  <translation>il n’y a pas de place {0}</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>the number of ticks must be from 1 to {0}</source>
  <translation>le nombre de tics doit aller de 1 à {0}</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>action {0}, {1}: {2}</source>
  <translation>action {0}, {1} : {2}</translation>
</message>
<message>
  <location filename="../src/table/play_out.cpp"/>
  <source>every seat needs a computer player</source>
  <translation>chaque place doit être tenue par l’ordinateur</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>a player is human, random, a level from {0} to {1}, gtp:COMMAND, gomocup:COMMAND or parlour:COMMAND, not {2}</source>
  <translation>un joueur est human, random, un niveau de {0} à {1}, gtp:COMMANDE, gomocup:COMMANDE ou parlour:COMMANDE, et non {2}</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Random</source>
  <translation>Hasard</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Random {0}</source>
  <translation>Hasard {0}</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Autopilot</source>
  <translation>Pilote auto</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Computer</source>
  <translation>Ordinateur</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Computer {0}</source>
  <translation>Ordinateur {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/table/record.cpp"/>
  <source>{1} has {0} seat, but {2} players were given</source>
  <extracomment>Plural: {1} has {0} seats, but {2} players were given</extracomment>
  <translation><numerusform>{1} a {0} place, mais le nombre de joueurs indiqués est {2}</numerusform><numerusform>{1} a {0} places, mais le nombre de joueurs indiqués est {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/table/record.cpp"/>
  <source>{0} runs in real time, so it can have no time limit</source>
  <translation>{0} se joue en temps réel et ne peut donc pas avoir de limite de temps</translation>
</message>
<message>
  <location filename="../src/table/replay.cpp"/>
  <source>moves cannot be tried in this game</source>
  <translation>ce jeu ne permet pas d’essayer des coups</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>given up</source>
  <translation>abandon</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by resignation</source>
  <translation>par abandon</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>time ran out</source>
  <translation>temps écoulé</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by forfeit</source>
  <translation>par forfait</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by agreement</source>
  <translation>par accord mutuel</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>the game reached its limit of length</source>
  <translation>la partie a atteint sa longueur maximale</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>it is not seat {0}'s turn</source>
  <translation>ce n’est pas au tour de la place {0}</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>of a game that goes on, since somebody is to move</source>
  <translation>celle d’une partie en cours, puisque quelqu’un a le trait</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>positions of this game cannot be set up by hand</source>
  <translation>les positions de ce jeu ne peuvent pas être composées à la main</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>this game has too many actions to list, so they cannot be counted</source>
  <translation>ce jeu a trop d’actions pour les lister : impossible de les compter</translation>
</message>
<message>
  <location filename="../src/table/table.cpp"/>
  <source>your time has run out</source>
  <translation>votre temps est écoulé</translation>
</message>
<message>
  <location filename="../src/table/table.cpp"/>
  <source>no draw is on offer</source>
  <translation>aucune nulle n’est proposée</translation>
</message>
<message>
  <location filename="../src/table/time_limit.cpp"/>
  <source>a time limit is like 5m, 5m+3s or 10m+5x30s, with times above 0 and up to 24h and at most {0} periods, not {1}</source>
  <translation>une limite de temps s’écrit comme 5m, 5m+3s ou 10m+5x30s, avec des durées supérieures à 0 et de 24h au plus, et {0} périodes au plus, et non {1}</translation>
</message>
<message>
  <location filename="../src/games/catalog.cpp"/>
  <source>there is no game {0}; the games are {1}</source>
  <translation>le jeu {0} n’existe pas ; les jeux sont {1}</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Board games</source>
  <translation>Jeux de plateau</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Duels</source>
  <translation>Duels</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Puzzles</source>
  <translation>Casse-tête</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Arcade</source>
  <translation>Arcade</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Assembly line</source>
  <translation>Chaîne de montage</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Guess their number to stop the line</source>
  <translation>Devinez le nombre adverse pour arrêter la chaîne</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Size</source>
  <translation>Taille</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Legs</source>
  <translation>Manches</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Two legs</source>
  <translation>Deux manches</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>One leg</source>
  <translation>Une manche</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>leg {0} of {1}</source>
  <translation>manche {0} sur {1}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>waiting: {0} red, {1} blue, {2} green</source>
  <translation>en attente : rouge × {0}, bleu × {1}, vert × {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>last picks: x {0}, o {1}</source>
  <translation>derniers choix : x {0}, o {1}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>the line is damaged: it needs {0} cells of each colour</source>
  <translation>la chaîne est endommagée : il lui faut {0} cases de chaque couleur</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>{0} point each</source>
  <extracomment>Plural: {0} points each</extracomment>
  <translation><numerusform>{0} point partout</numerusform><numerusform>{0} points partout</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>{0} point to {1}</source>
  <extracomment>Plural: {0} points to {1}</extracomment>
  <translation><numerusform>{0} point à {1}</numerusform><numerusform>{0} points à {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>a pick is 1, 2 or 3</source>
  <translation>il faut choisir 1, 2 ou 3</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} was your opponent's pick in {1} of the last {2} rounds, and a match scores {3} to {4} for you</source>
  <translation>votre adversaire a choisi {0} lors de {1} des {2} derniers tours, et le même nombre rapporte {3} à {4} en votre faveur</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} avoids {1}, your opponent's pick in {2} of the last {3} rounds: a match would score {4} to {5} against you</source>
  <translation>{0} évite {1}, le choix adverse lors de {2} des {3} derniers tours : le même nombre donnerait {4} à {5} en votre défaveur</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} rules out a move of {1} cells, the worst for you: it would leave {2} on your colour and {3} on the other</source>
  <translation>{0} exclut une avance de {1} cases, la pire pour vous : elle laisserait {2} sur votre couleur et {3} sur l’autre</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} allows a move of {1} cells, the best for you: it would leave {2} on your colour and {3} on the other</source>
  <translation>{0} permet une avance de {1} cases, la meilleure pour vous : elle laisserait {2} sur votre couleur et {3} sur l’autre</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} leaves more points on your colour than on the other, whether the line moves {1} cells or {2}</source>
  <translation>{0} laisse plus de points sur votre couleur que sur l’autre, que la chaîne avance de {1} cases ou de {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Pick {0}</source>
  <translation>Choisir {0}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>To come: {0} worth 1, {1} worth 2, {2} worth 3</source>
  <translation>À venir : {0} à 1 point, {1} à 2 points, {2} à 3 points</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Cell {0}, {1}, empty</source>
  <translation>Case {0}, {1}, vide</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Cell {0}, {1}, a product worth {2}</source>
  <translation>Case {0}, {1}, un produit valant {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Pick a number. The same as the other side's stops the line</source>
  <translation>Choisissez un nombre. Deux nombres égaux arrêtent la chaîne</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Both picked {0}, so the line stops</source>
  <translation>{0} des deux côtés : la chaîne s’arrête</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>{0} and {1} move the line on by {2}</source>
  <translation>{0} et {1} font avancer la chaîne de {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>× {0}</source>
  <translation>× {0}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>{0} on the line</source>
  <translation>{0} sur la chaîne</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Leg</source>
  <translation>Manche</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Products to come</source>
  <translation>Produits à venir</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>White</source>
  <translation>Blanc</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Black</source>
  <translation>Noir</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Stop the conveyor belt when its products lie on your colour, and keep it running when they do not.</source>
  <translation>Arrêtez le tapis roulant quand ses produits sont sur votre couleur, et laissez-le tourner sinon.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Rules</source>
  <translation>Règles</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Half the cells of the belt are White's, and half are Black's. The products come in a random order: a red parcel is worth 3 points, a blue mug 2 and a green apple 1.</source>
  <translation>La moitié des cases du tapis est à Blanc, l’autre à Noir. Les produits arrivent dans un ordre aléatoire : un colis rouge vaut 3 points, une tasse bleue 2 et une pomme verte 1.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Each round, the next product is put on the first cell. Then both players secretly pick 1, 2 or 3.</source>
  <translation>À chaque tour, le produit suivant est posé sur la première case. Puis les deux joueurs choisissent en secret 1, 2 ou 3.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**Different numbers** move every product on by their sum. A product that passes the end drops into the bin, and scores nothing.</source>
  <translation>**Des nombres différents** font avancer tous les produits de leur somme. Un produit qui dépasse le bout tombe dans le bac et ne rapporte rien.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**The same number** stops the line. Every product is taken off, and scores for the owner of its cell.</source>
  <translation>**Le même nombre** arrête la chaîne. Chaque produit est retiré et rapporte ses points au propriétaire de sa case.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>A leg ends when no product is left, waiting or on the belt. Owning the first cell is a great advantage, so a standard game has a second leg with the colours of the cells swapped. More points in all wins.</source>
  <translation>Une manche se termine quand il ne reste aucun produit, ni en attente ni sur le tapis. Posséder la première case est un gros avantage : la partie standard a donc une seconde manche, où les couleurs des cases sont inversées. Le plus grand total de points l’emporte.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>If both players now pick the same number, each product scores for the colour of the cell under it.</source>
  <translation>Si les deux joueurs choisissent maintenant le même nombre, chaque produit compte pour la couleur de sa case.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>When two people share the screen, it is covered while they change places.</source>
  <translation>Quand deux personnes partagent l’écran, il est masqué le temps qu’elles changent de place.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Tips</source>
  <translation>Conseils</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>The side panel shows what each of you would score if the line stopped now. If that suits you, try to guess the other number; if not, try to avoid it. The computer notices patterns, and its lower levels fall into habits of their own.</source>
  <translation>Le panneau latéral montre ce que chacun marquerait si la chaîne s’arrêtait maintenant. Si cela vous arrange, essayez de deviner le nombre adverse ; sinon, essayez de l’éviter. L’ordinateur repère les habitudes, et ses niveaux faibles ont aussi les leurs.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Controls</source>
  <translation>Commandes</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>To</source>
  <extracomment>table cell</extracomment>
  <translation>Pour</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Mouse</source>
  <extracomment>table cell</extracomment>
  <translation>Souris</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Keyboard</source>
  <extracomment>table cell</extracomment>
  <translation>Clavier</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Pick a number</source>
  <extracomment>table cell</extracomment>
  <translation>Choisir un nombre</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Click it</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez dessus</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>1, 2 or 3; or the arrow keys, then Enter</source>
  <extracomment>table cell</extracomment>
  <translation>1, 2 ou 3 ; ou les flèches, puis Entrée</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Get a hint</source>
  <extracomment>table cell</extracomment>
  <translation>Obtenir un indice</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**Coach › Hint**</source>
  <extracomment>table cell</extracomment>
  <translation>**Coach › Indice**</translation>
</message>
<message>
  <location filename="../src/games/asteroids/model.cpp"/>
  <source>Asteroids</source>
  <translation>Astéroïdes</translation>
</message>
<message>
  <location filename="../src/games/asteroids/model.cpp"/>
  <source>Find the gap in a thickening storm</source>
  <translation>Trouvez la brèche dans une pluie toujours plus dense</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/asteroids/rules.cpp"/>
  <source>{0} asteroid in a wave</source>
  <extracomment>Plural: {0} asteroids in a wave</extracomment>
  <translation><numerusform>{0} astéroïde par vague</numerusform><numerusform>{0} astéroïdes par vague</numerusform></translation>
</message>
<message>
  <location filename="../src/games/asteroids/rules.h"/>
  <source>hit by an asteroid</source>
  <translation>collision avec un astéroïde</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Pilot</source>
  <translation>Pilote</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Asteroids in a wave</source>
  <translation>Astéroïdes par vague</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Hold the left or right arrow key to dodge</source>
  <translation>Maintenez la flèche gauche ou droite pour esquiver</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Keep your ship whole for as long as you can.</source>
  <translation>Gardez votre vaisseau intact le plus longtemps possible.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Your ship moves left and right along the bottom. Waves of asteroids fall from the top, all at one speed. The waves grow, and in the end one fills the whole sky. One hit ends the game.</source>
  <translation>Votre vaisseau se déplace à gauche et à droite en bas de l’écran. Des vagues d’astéroïdes tombent du haut, toutes à la même vitesse. Elles grossissent, et l’une finit par remplir tout le ciel. Un seul choc met fin à la partie.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>The first waves leave wide gaps. Later ones do not.</source>
  <translation>Les premières vagues laissent de larges brèches. Pas les suivantes.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>The longest flights enter the top ten.</source>
  <translation>Les vols les plus longs entrent au top 10.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Look two waves ahead, and choose the gap that is nearest to the next one. From the middle, more gaps are in reach.</source>
  <translation>Anticipez deux vagues, et choisissez la brèche la plus proche de la suivante. Depuis le milieu, davantage de brèches sont à portée.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Move</source>
  <extracomment>table cell</extracomment>
  <translation>Se déplacer</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Hold the left or right arrow key, or A or D</source>
  <extracomment>table cell</extracomment>
  <translation>Maintenez la flèche gauche ou droite, ou A ou D</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Enemies</source>
  <translation>Ennemis</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Bomber</source>
  <translation>Artificier</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Drop a bomb in their path, and run</source>
  <translation>Posez une bombe sur leur route, et filez</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/bomber/dealer.cpp"/>
  <source>no board of this size with {0} enemy was found that can be won</source>
  <extracomment>Plural: no board of this size with {0} enemies was found that can be won</extracomment>
  <translation><numerusform>aucun plateau gagnable de cette taille n’a été trouvé avec {0} ennemi</numerusform><numerusform>aucun plateau gagnable de cette taille n’a été trouvé avec {0} ennemis</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the bomb on {1} goes off in {0} tick</source>
  <extracomment>Plural: the bomb on {1} goes off in {0} ticks</extracomment>
  <translation><numerusform>la bombe en {1} explose dans {0} tic</numerusform><numerusform>la bombe en {1} explose dans {0} tics</numerusform></translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the enemy on {0} heads {1}</source>
  <translation>direction de l’ennemi en {0} : {1}</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the bomb that ended the game</source>
  <translation>la bombe qui a mis fin à la partie</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>every enemy is destroyed</source>
  <translation>tous les ennemis sont détruits</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>caught by an enemy</source>
  <translation>capture par un ennemi</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>caught in the blast</source>
  <translation>trop près de l’explosion</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Bomber##the hero, not the game</source>
  <translation>Artificier</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Enemies left</source>
  <translation>Ennemis restants</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Keep out of the red zone until the bomb goes off</source>
  <translation>Restez hors de la zone rouge jusqu’à l’explosion</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Walk with the arrow keys, and drop a bomb with Space</source>
  <translation>Marchez avec les flèches, posez une bombe avec Espace</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Clear the garden of monsters with well-timed bombs, and be somewhere else when they go off.</source>
  <translation>Débarrassez le jardin de ses monstres avec des bombes bien placées, et soyez ailleurs quand elles explosent.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>You start in the bottom left corner. If you and an enemy are ever on the same cell, you lose, and you cannot slip past one head-on.</source>
  <translation>Vous partez du coin en bas à gauche. Si vous vous trouvez sur la même case qu’un ennemi, vous perdez, et il est impossible d’en croiser un de face.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Enemies do not chase you. Each walks straight on until a wall or the edge stops it, and then picks another way at random. You are much faster than they are.</source>
  <translation>Les ennemis ne vous poursuivent pas. Chacun va tout droit jusqu’à un mur ou au bord, puis prend une autre direction au hasard. Vous êtes bien plus rapide qu’eux.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>A bomb stays where you drop it, and goes off two and a half seconds later. It destroys everyone in the red zone, which reaches three cells from the bomb: enemies, and you too. Walls give no cover and are never destroyed. Anyone can walk over a bomb, and you get the next one when it has gone off.</source>
  <translation>Une bombe reste où vous la posez et explose deux secondes et demie plus tard. Elle détruit tout le monde dans la zone rouge, qui s’étend à trois cases de la bombe : les ennemis, et vous aussi. Les murs ne protègent pas et ne sont jamais détruits. Chacun peut marcher sur une bombe, et vous recevez la suivante après l’explosion.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>While the fuse burns, the red zone shows how far the blast will reach.</source>
  <translation>Pendant que la mèche brûle, la zone rouge montre la portée de l’explosion.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Destroy every enemy and survive to win. Every board can be won, and the fastest wins enter the top ten.</source>
  <translation>Pour gagner, détruisez tous les ennemis et restez en vie. Chaque plateau peut être gagné, et les victoires les plus rapides entrent au top 10.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>An enemy walks five cells while the fuse burns, so aim for where it will be; its eyes show where it is going. Look for your way out before you drop the bomb.</source>
  <translation>Un ennemi parcourt cinq cases pendant que la mèche brûle : visez donc là où il sera ; ses yeux montrent où il va. Repérez votre issue avant de poser la bombe.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Take a step</source>
  <extracomment>table cell</extracomment>
  <translation>Faire un pas</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Arrow keys, or W, A, S and D</source>
  <extracomment>table cell</extracomment>
  <translation>Les flèches, ou W, A, S et D</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Keep walking</source>
  <extracomment>table cell</extracomment>
  <translation>Continuer à marcher</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Hold the key</source>
  <extracomment>table cell</extracomment>
  <translation>Maintenez la touche</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Drop a bomb</source>
  <extracomment>table cell</extracomment>
  <translation>Poser une bombe</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/arcade_input.cpp"/>
  <source>this game's actions are {0}</source>
  <translation>les actions de ce jeu sont {0}</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/speed_option.cpp"/>
  <source>Steps a second</source>
  <translation>Pas par seconde</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/speed_option.cpp"/>
  <source>Speed</source>
  <translation>Vitesse</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/turn_queue.cpp"/>
  <source>quarter turns</source>
  <translation>des quarts de tour</translation>
</message>
<message>
  <location filename="../src/games/common/board/cell_names.cpp"/>
  <source>a cell is a column's letter and a row's number, such as c4</source>
  <translation>une case s’écrit avec une lettre de colonne et un numéro de rangée, comme c4</translation>
</message>
<message>
  <location filename="../src/games/common/board/edit_kits.cpp"/>
  <source>Empty</source>
  <translation>Vide</translation>
</message>
<message>
  <location filename="../src/games/common/board/edit_kits.cpp"/>
  <source>the line through {0} would have won the game already</source>
  <translation>la ligne qui passe par {0} aurait déjà gagné la partie</translation>
</message>
<message>
  <location filename="../src/games/common/board/edits.cpp"/>
  <source>{0} must be a whole number from {1} to {2}, not {3}</source>
  <translation>{0} : il faut un nombre entier de {1} à {2}, et non {3}</translation>
</message>
<message>
  <location filename="../src/games/common/board/edits.cpp"/>
  <source>{0} is not an edit such as {1} or to-move:2</source>
  <translation>{0} n’est pas une modification comme {1} ou to-move:2</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/coaching/forced_goal.h"/>
  <source>{1} wins by force, in {0} more move</source>
  <extracomment>Plural: {1} wins by force, in at most {0} more moves</extracomment>
  <translation><numerusform>{1} force le gain en {0} coup de plus</numerusform><numerusform>{1} force le gain en {0} coups supplémentaires au maximum</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Red</source>
  <translation>Rouge</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Yellow</source>
  <translation>Jaune</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Blue</source>
  <translation>Bleu</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Orange</source>
  <translation>Orange</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading up</source>
  <translation>cap vers le haut</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading right</source>
  <translation>cap à droite</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading down</source>
  <translation>cap vers le bas</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading left</source>
  <translation>cap à gauche</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>not steering</source>
  <translation>sans cap</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} is already taken</source>
  <translation>l’emplacement {0} est déjà occupé</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} would take the ko back at once; play elsewhere first</source>
  <translation>{0} reprendrait aussitôt le ko ; jouez d’abord ailleurs</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} would be suicide: the stone would have no liberty</source>
  <translation>{0} serait un suicide : la pierre n’aurait aucune liberté</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>prisoners taken: x {0}, o {1}</source>
  <translation>prisonniers faits : x {0}, o {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/dangers.cpp"/>
  <source>the capture of {0} stone</source>
  <extracomment>Plural: the capture of {0} stones</extracomment>
  <translation><numerusform>la capture de {0} pierre</numerusform><numerusform>la capture de {0} pierres</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/dangers.cpp"/>
  <source>a chase that catches the stone at {1}</source>
  <extracomment>Plural: a chase that catches the {0} stones at {1}</extracomment>
  <translation><numerusform>une poursuite qui capture la pierre en {1}</numerusform><numerusform>une poursuite qui capture les {0} pierres en {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/editing.cpp"/>
  <source>the group at {0} would have no liberty</source>
  <translation>le groupe en {0} n’aurait aucune liberté</translation>
</message>
<message>
  <location filename="../src/games/common/goban/editing.cpp"/>
  <source>prisoners taken</source>
  <translation>prisonniers faits</translation>
</message>
<message>
  <location filename="../src/games/common/goban/notation.cpp"/>
  <source>there is no column i; j comes after h</source>
  <translation>il n’y a pas de colonne i ; j vient après h</translation>
</message>
<message>
  <location filename="../src/games/common/goban/notation.cpp"/>
  <source>{0} is not a point such as d4</source>
  <translation>{0} n’est pas une intersection comme d4</translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} makes an eye at {1}, where a stone of your opponent's would have no liberty</source>
  <translation>{0} fait un œil en {1}, où une pierre adverse n’aurait aucune liberté</translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} stops your opponent from making an eye at {1}</source>
  <translation>{0} empêche votre adversaire de faire un œil en {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{1} strengthens your stone at {2}: its liberties go from {3} to {4}</source>
  <extracomment>Plural: {1} strengthens your {0} stones at {2}: their liberties go from {3} to {4}</extracomment>
  <translation><numerusform>{1} renforce votre pierre en {2} : ses libertés passent de {3} à {4}</numerusform><numerusform>{1} renforce vos {0} pierres en {2} : leurs libertés passent de {3} à {4}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{1} presses the stone at {2}, and leaves it {3} liberties</source>
  <extracomment>Plural: {1} presses the {0} stones at {2}, and leaves them {3} liberties</extracomment>
  <translation><numerusform>{1} presse la pierre en {2} et lui laisse {3} libertés</numerusform><numerusform>{1} presse les {0} pierres en {2} et leur laisse {3} libertés</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} backs up your stone at {1}: they can join at {2} or at {3}</source>
  <translation>{0} soutient votre pierre en {1} : elles peuvent se connecter en {2} ou en {3}</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} captures a stone in a ko, so it cannot be taken back at once</source>
  <translation>{0} capture une pierre dans un ko : la reprise immédiate est donc interdite</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} captures {0} stone, and so saves yours at {2}</source>
  <extracomment>Plural: {1} captures {0} stones, and so saves yours at {2}</extracomment>
  <translation><numerusform>{1} capture {0} pierre et sauve ainsi votre groupe en {2}</numerusform><numerusform>{1} capture {0} pierres et sauve ainsi votre groupe en {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} captures {0} stone</source>
  <extracomment>Plural: {1} captures {0} stones</extracomment>
  <translation><numerusform>{1} capture {0} pierre</numerusform><numerusform>{1} capture {0} pierres</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} puts the stone at {2} in atari, and it cannot get away</source>
  <extracomment>Plural: {1} puts the {0} stones at {2} in atari, and they cannot get away</extracomment>
  <translation><numerusform>{1} met en atari la pierre en {2}, qui ne peut pas s’échapper</numerusform><numerusform>{1} met en atari les {0} pierres en {2}, qui ne peuvent pas s’échapper</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} traps the stone at {2}: wherever it runs, you capture it</source>
  <extracomment>Plural: {1} traps the {0} stones at {2}: wherever they run, you capture them</extracomment>
  <translation><numerusform>{1} piège la pierre en {2} : où qu’elle fuie, vous la capturez</numerusform><numerusform>{1} piège les {0} pierres en {2} : où qu’elles fuient, vous les capturez</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} saves your stone at {2} from atari</source>
  <extracomment>Plural: {1} saves your {0} stones at {2} from atari</extracomment>
  <translation><numerusform>{1} sort d’atari votre pierre en {2}</numerusform><numerusform>{1} sort d’atari vos {0} pierres en {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} protects your stone at {2}, which could be chased and captured</source>
  <extracomment>Plural: {1} protects your {0} stones at {2}, which could be chased and captured</extracomment>
  <translation><numerusform>{1} protège votre pierre en {2}, qui pouvait être poursuivie et capturée</numerusform><numerusform>{1} protège vos {0} pierres en {2}, qui pouvaient être poursuivies et capturées</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} gives your group two eyes, so that it cannot be captured</source>
  <translation>{0} donne deux yeux à votre groupe, qui devient imprenable</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} is a double atari: it threatens to capture both at {1} and at {2}</source>
  <translation>{0} est un double atari : il menace de capturer à la fois en {1} et en {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} puts the stone at {2} in atari: it has one liberty left</source>
  <extracomment>Plural: {1} puts the {0} stones at {2} in atari: they have one liberty left</extracomment>
  <translation><numerusform>{1} met en atari la pierre en {2} : il ne lui reste qu’une liberté</numerusform><numerusform>{1} met en atari les {0} pierres en {2} : il ne leur reste qu’une liberté</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} cuts between the stones at {1} and {2}</source>
  <translation>{0} coupe entre les pierres en {1} et en {2}</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} connects your stones at {1} and {2}</source>
  <translation>{0} connecte vos pierres en {1} et en {2}</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} guards the gap at {1}: you can now capture a stone that cuts there</source>
  <translation>{0} protège le point de coupe en {1} : vous pouvez maintenant capturer une pierre qui y couperait</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} threatens to chase and capture the stone at {2}</source>
  <extracomment>Plural: {1} threatens to chase and capture the {0} stones at {2}</extracomment>
  <translation><numerusform>{1} menace de poursuivre et de capturer la pierre en {2}</numerusform><numerusform>{1} menace de poursuivre et de capturer les {0} pierres en {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0} prisoner</source>
  <extracomment>Plural: {0} prisoners</extracomment>
  <translation><numerusform>{0} prisonnier</numerusform><numerusform>{0} prisonniers</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>Pass</source>
  <translation>Passer</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0}, ko</source>
  <translation>{0}, ko</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0}, empty</source>
  <translation>{0}, vide</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>Taken by {0}</source>
  <translation>Prises de {0}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>four in a row</source>
  <translation>un alignement de quatre</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>five in a row</source>
  <translation>un alignement de cinq</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} wins with {1}</source>
  <translation>{0} gagne avec {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks your opponent, who was about to make {1}</source>
  <translation>{0} bloque votre adversaire, qui allait faire {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks {1}, though your opponent can still win on top of it</source>
  <translation>{0} bloque {1}, mais votre adversaire peut encore gagner juste au-dessus</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks {1}, though your opponent can still win at {2}</source>
  <translation>{0} bloque {1}, mais votre adversaire peut encore gagner en {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} makes two threats at once, at {1} and at {2}, and only one can be blocked</source>
  <translation>{0} crée deux menaces à la fois, en {1} et en {2}, et une seule peut être parée</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} forces a block at {1}, and then you win on top of it</source>
  <translation>{0} force une parade en {1}, puis vous gagnez juste au-dessus</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} wins by force: your opponent must block at {1}, and you go on with {2}</source>
  <translation>{0} force le gain : votre adversaire doit bloquer en {1}, et vous poursuivez par {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} threatens {1}, so your opponent must answer at {2}</source>
  <translation>{0} menace de faire {1} : votre adversaire doit répondre en {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} stops a run of threats that would have won for your opponent: {1}</source>
  <translation>{0} arrête une série de menaces qui aurait fait gagner votre adversaire : {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} takes the place where your opponent would have made two threats at once</source>
  <translation>{0} prend l’emplacement où votre adversaire aurait créé deux menaces à la fois</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} defends against {1}, which would have given your opponent two threats at once</source>
  <translation>{0} pare {1}, qui aurait donné à votre adversaire deux menaces à la fois</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0}, once the column is this high</source>
  <translation>{0}, dès que la colonne aura cette hauteur</translation>
</message>
<message>
  <location filename="../src/games/common/lines/mark_board.cpp"/>
  <source>the board is full</source>
  <translation>le plateau est plein</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: the comma in {1} is unclear; write decimals with a point, and put the same sign between all the numbers</source>
  <translation>ligne {0} : la virgule dans {1} est ambiguë ; écrivez les décimales avec un point, et séparez tous les nombres par le même signe</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: {1} is not a number</source>
  <translation>ligne {0} : {1} n’est pas un nombre</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: a number is missing before {1}</source>
  <translation>ligne {0} : il manque un nombre avant {1}</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0} has words in the midst of the numbers; begin it with # if it is a comment</source>
  <translation>la ligne {0} contient des mots au milieu des nombres ; commencez-la par # si c’est un commentaire</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>it has no line of numbers</source>
  <translation>il ne contient aucune ligne de nombres</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/plain_text.cpp"/>
  <source>it is not plain text; save it as TXT or CSV</source>
  <translation>ce n’est pas du texte brut ; enregistrez-le en TXT ou en CSV</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>the board is damaged: {0}</source>
  <translation>le plateau est endommagé : {0}</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>the player is out of place</source>
  <translation>le joueur n’est pas à sa place</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has an unknown sign</source>
  <translation>il contient un signe inconnu</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has the wrong size</source>
  <translation>il n’a pas la bonne taille</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>a part of it is walled off</source>
  <translation>une de ses zones est emmurée</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it is not rows and then a number</source>
  <translation>ce ne sont pas des rangées suivies d’un nombre</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has the wrong number of foes</source>
  <translation>il n’a pas le bon nombre d’ennemis</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>a foe faces a wall</source>
  <translation>un ennemi fait face à un mur</translation>
</message>
<message>
  <location filename="../src/games/common/walking/walker.cpp"/>
  <source>on the floor</source>
  <translation>sur le sol</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Dots and boxes</source>
  <translation>La Pipopipette</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Join the dots, and close the most boxes</source>
  <translation>Reliez les points et fermez le plus de carrés</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Size in dots</source>
  <translation>Taille en points</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>House</source>
  <translation>Maison</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} box each</source>
  <extracomment>Plural: {0} boxes each</extracomment>
  <translation><numerusform>{0} carré partout</numerusform><numerusform>{0} carrés partout</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} box to {1}</source>
  <extracomment>Plural: {0} boxes to {1}</extracomment>
  <translation><numerusform>{0} carré à {1}</numerusform><numerusform>{0} carrés à {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>a move is two dots with a dash between them, such as a1-b1</source>
  <translation>un coup s’écrit avec deux points séparés par un tiret, comme a1-b1</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>a line joins two different dots</source>
  <translation>un trait relie deux points différents</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} and {1} are not next to each other, across or down</source>
  <translation>{0} et {1} ne sont voisins ni à l’horizontale ni à la verticale</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} is already drawn</source>
  <translation>{0} est déjà tracé</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} gives you more than half of the boxes, which wins</source>
  <translation>{0} vous donne plus de la moitié des carrés, donc la victoire</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} takes the last box</source>
  <extracomment>Plural: {1} takes the last {0} boxes</extracomment>
  <translation><numerusform>{1} prend le dernier carré</numerusform><numerusform>{1} prend les {0} derniers carrés</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} takes a box, and you move again</source>
  <extracomment>Plural: {1} takes {0} boxes at once, and you move again</extracomment>
  <translation><numerusform>{1} prend un carré, et vous rejouez</numerusform><numerusform>{1} prend {0} carrés d’un coup, et vous rejouez</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} gives up {0} box to keep control: your opponent must open the next chain</source>
  <extracomment>Plural: {1} gives up {0} boxes to keep control: your opponent must open the next chain</extracomment>
  <translation><numerusform>{1} cède {0} carré pour garder le contrôle : votre adversaire doit ouvrir la chaîne suivante</numerusform><numerusform>{1} cède {0} carrés pour garder le contrôle : votre adversaire doit ouvrir la chaîne suivante</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} leaves no safe line, so your opponent must give boxes away</source>
  <translation>{0} ne laisse aucun trait sûr : votre adversaire doit céder des carrés</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} gives nothing away, and with best play you win by {0} box</source>
  <extracomment>Plural: {1} gives nothing away, and with best play you win by {0} boxes</extracomment>
  <translation><numerusform>{1} ne cède rien, et en jouant au mieux vous gagnez de {0} carré</numerusform><numerusform>{1} ne cède rien, et en jouant au mieux vous gagnez de {0} carrés</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} is a sacrifice that pays: with best play you win by {0} box</source>
  <extracomment>Plural: {1} is a sacrifice that pays: with best play you win by {0} boxes</extracomment>
  <translation><numerusform>{1} est un sacrifice payant : en jouant au mieux, vous gagnez de {0} carré</numerusform><numerusform>{1} est un sacrifice payant : en jouant au mieux, vous gagnez de {0} carrés</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} is safe, while {0} other line would give a box away</source>
  <extracomment>Plural: {1} is safe, while {0} other lines would give a box away</extracomment>
  <translation><numerusform>{1} est sûr, alors que {0} autre trait céderait un carré</numerusform><numerusform>{1} est sûr, alors que {0} autres traits céderaient un carré</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} gives away only two boxes, and splits them so that they cannot be handed back</source>
  <translation>{0} ne cède que deux carrés, et les sépare pour qu’on ne puisse pas vous les rendre</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>no line is safe, and {1} gives away only {0} box</source>
  <extracomment>Plural: no line is safe, and {1} gives away {0} boxes, the fewest you can</extracomment>
  <translation><numerusform>aucun trait n’est sûr, et {1} ne cède que {0} carré</numerusform><numerusform>aucun trait n’est sûr, et {1} cède {0} carrés, le minimum possible</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} box</source>
  <extracomment>Plural: {0} boxes</extracomment>
  <translation><numerusform>{0} carré</numerusform><numerusform>{0} carrés</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view.cpp"/>
  <source>You closed a box, so draw another line</source>
  <translation>Vous avez fermé un carré : tracez un autre trait</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view.cpp"/>
  <source>Draw a line between two dots</source>
  <translation>Tracez un trait entre deux points</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>{0}, drawn</source>
  <translation>{0}, tracé</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>{0}, open</source>
  <translation>{0}, libre</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Box at {0}, {1}</source>
  <translation>Carré en {0}, {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Box at {1}, {0} side drawn</source>
  <extracomment>Plural: Box at {1}, {0} sides drawn</extracomment>
  <translation><numerusform>Carré en {1}, {0} côté tracé</numerusform><numerusform>Carré en {1}, {0} côtés tracés</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Dot {0}</source>
  <translation>Point {0}</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Join {0} to a dot next to it</source>
  <translation>Reliez {0} à un point voisin</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Sun</source>
  <translation>Soleil</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Moon</source>
  <translation>Lune</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Boxes left</source>
  <translation>Carrés restants</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Join the dots, and close more boxes than your opponent.</source>
  <translation>Reliez les points et fermez plus de carrés que votre adversaire.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun starts. Take turns to draw one line between two dots that are next to each other, across or down.</source>
  <translation>Soleil commence. À tour de rôle, tracez un trait entre deux points voisins, à l’horizontale ou à la verticale.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Whoever draws the fourth side of a box wins it, no matter who drew the other three, and **must draw another line**. One line can close two boxes at once; that still gives one more line.</source>
  <translation>Qui trace le quatrième côté d’un carré le gagne, peu importe qui a tracé les trois autres, et **doit tracer un autre trait**. Un trait peut fermer deux carrés à la fois ; il ne donne quand même qu’un trait de plus.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun has won the middle box. The marked line would win the top right one.</source>
  <translation>Soleil a gagné le carré du milieu. Le trait marqué gagnerait celui en haut à droite.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>When every line is drawn, the player with more boxes wins. Equal numbers are a draw.</source>
  <translation>Quand tous les traits sont tracés, le joueur qui a le plus de carrés gagne. À égalité, la partie est nulle.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Letters name the columns of dots and numbers the rows, so `a1-b1` is the top side of the top left box.</source>
  <translation>Les lettres désignent les colonnes de points et les nombres les rangées : `a1-b1` est donc le côté supérieur du carré en haut à gauche.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Do not draw the third side of a box while you have any other line. When you have none, give away the shortest chain of boxes.</source>
  <translation>Ne tracez pas le troisième côté d’un carré tant qu’il vous reste un autre trait. Quand il n’y en a plus, cédez la chaîne de carrés la plus courte.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>When you are given a chain of three or more, you can take all but the last two, and close the far end instead. Your opponent gets those two, but must then open the next chain for you. To stop that trick in a chain of two, open it in the middle.</source>
  <translation>Quand on vous offre une chaîne de trois carrés ou plus, vous pouvez tout prendre sauf les deux derniers, et fermer plutôt l’autre bout. Votre adversaire gagne ces deux-là, mais doit ensuite vous ouvrir la chaîne suivante. Pour déjouer cette ruse dans une chaîne de deux, ouvrez-la par le milieu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun leaves two boxes by drawing the marked line. Moon takes them, and must open the other six.</source>
  <translation>Soleil laisse deux carrés en traçant le trait marqué. Lune les prend, et doit ouvrir les six autres.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Choose a line</source>
  <extracomment>table cell</extracomment>
  <translation>Choisir un trait</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Point at it</source>
  <extracomment>table cell</extracomment>
  <translation>Pointez dessus</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Arrow keys</source>
  <extracomment>table cell</extracomment>
  <translation>Les flèches</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Draw it</source>
  <extracomment>table cell</extracomment>
  <translation>Le tracer</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Click, or drag from one dot to the next</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez, ou glissez d’un point au suivant</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>Entrée ou Espace</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Close a box that has three sides</source>
  <extracomment>table cell</extracomment>
  <translation>Fermer un carré qui a trois côtés</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Click in the box</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez dans le carré</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Enter or Space on the box</source>
  <extracomment>table cell</extracomment>
  <translation>Entrée ou Espace sur le carré</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>The arrow keys move half a step at a time. To get from a line across to a line down, go by way of a dot or a box.</source>
  <translation>Les flèches avancent d’un demi-pas à la fois. Pour aller d’un trait horizontal à un trait vertical, passez par un point ou un carré.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>You can also press one dot and then the next. Escape lets go of the first.</source>
  <translation>Vous pouvez aussi choisir un point, puis le suivant. Échap relâche le premier.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw a line</source>
  <extracomment>a step's title</extracomment>
  <translation>Tracer un trait</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take turns to join two dots that are next to each other, across or down.</source>
  <translation>À tour de rôle, reliez deux points voisins, à l’horizontale ou à la verticale.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw any line.</source>
  <translation>Tracez n’importe quel trait.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That is a move. Lines belong to nobody: only boxes count.</source>
  <translation>Voilà un coup. Les traits ne sont à personne : seuls les carrés comptent.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Close a box</source>
  <extracomment>a step's title</extracomment>
  <translation>Fermer un carré</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Whoever draws the fourth side of a box wins it, no matter who drew the other three.</source>
  <translation>Qui trace le quatrième côté d’un carré le gagne, peu importe qui a tracé les trois autres.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Win the box in the middle.</source>
  <translation>Gagnez le carré du milieu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The box is yours, and you must draw another line.</source>
  <translation>Le carré est à vous, et vous devez tracer un autre trait.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The middle box lacks only its bottom side.</source>
  <translation>Il ne manque au carré du milieu que le côté du bas.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw one more line, anywhere.</source>
  <translation>Tracez encore un trait, n’importe où.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That line closed nothing, so your turn is over.</source>
  <translation>Ce trait n’a rien fermé : votre tour est fini.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Two with one line</source>
  <extracomment>a step's title</extracomment>
  <translation>D’un trait, deux carrés</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>A line is a side of two boxes, and can close both.</source>
  <translation>Un trait borde deux carrés, et peut les fermer tous les deux.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Win two boxes at once.</source>
  <translation>Gagnez deux carrés d’un coup.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Two boxes, though still only one extra line.</source>
  <translation>Deux carrés, mais toujours un seul trait en plus.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Split the long box down its middle.</source>
  <translation>Coupez le rectangle en son milieu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Never the third side</source>
  <extracomment>a step's title</extracomment>
  <translation>Jamais le troisième côté</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>If you draw the third side of a box, your opponent takes it, and often a whole chain of boxes after it.</source>
  <translation>Si vous tracez le troisième côté d’un carré, votre adversaire le prend, et souvent toute une chaîne de carrés avec.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Find a line that gives nothing away.</source>
  <translation>Trouvez un trait qui ne cède rien.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That was the last safe line, so now your opponent must give something away.</source>
  <translation>C’était le dernier trait sûr : votre adversaire doit maintenant céder quelque chose.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That leaves a box with three sides. Look for a box that has only one so far.</source>
  <translation>Cela laisse un carré à trois côtés. Cherchez-en un qui n’en a encore qu’un.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Give the least</source>
  <extracomment>a step's title</extracomment>
  <translation>Céder le moins possible</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Now you are the one with no safe line. The boxes form a long chain of eight, and a single box in the corner.</source>
  <translation>Cette fois, c’est vous qui n’avez plus de trait sûr. Il y a une longue chaîne de huit carrés, et un carré isolé dans le coin.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Give away as little as you can.</source>
  <translation>Cédez le moins possible.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Your opponent took one box, had to draw again, and has opened all eight for you.</source>
  <translation>Votre adversaire a pris un carré, a dû rejouer et vous a ouvert les huit autres.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That opens the chain of eight. Offer the box at the top left.</source>
  <translation>Cela ouvre la chaîne de huit. Offrez le carré en haut à gauche.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Leave the last two</source>
  <extracomment>a step's title</extracomment>
  <translation>Laisser les deux derniers</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>You are offered the three boxes along the top. But if you take them all, you must then open the other six. There is a better way.</source>
  <translation>On vous offre les trois carrés du haut. Mais si vous les prenez tous, vous devrez ouvrir les six autres. Il y a mieux à faire.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the first box.</source>
  <translation>Prenez le premier carré.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>One for you. Now stop and think.</source>
  <translation>Un pour vous. Maintenant, réfléchissez bien.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Close the top left box.</source>
  <translation>Fermez le carré en haut à gauche.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Leave the next two: draw the line at the far end of the row.</source>
  <translation>Laissez les deux suivants : tracez le trait tout au bout de la rangée.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Your opponent gets two, but has to open the six for you. This is called keeping control.</source>
  <translation>Votre adversaire en gagne deux, mais doit vous ouvrir les six. Cela s’appelle garder le contrôle.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Then you must draw two more lines, and one of them opens the six. Draw the right side of the top right box instead.</source>
  <translation>Vous devrez alors tracer deux autres traits, dont l’un ouvrira les six. Tracez plutôt le côté droit du carré en haut à droite.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw the right side of the top right box.</source>
  <translation>Tracez le côté droit du carré en haut à droite.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>More boxes wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Qui a le plus de carrés gagne</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>This is the same game, a little later. It ends when every line is drawn. In the last chain there is no need to leave anything.</source>
  <translation>Voici la même partie, un peu plus tard. Elle se termine quand tous les traits sont tracés. Dans la dernière chaîne, inutile de laisser quoi que ce soit.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the next box.</source>
  <translation>Prenez le carré suivant.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>One to go.</source>
  <translation>Plus qu’un.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The middle box of the bottom row has three sides.</source>
  <translation>Le carré au milieu de la rangée du bas a trois côtés.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the last.</source>
  <translation>Prenez le dernier.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Seven boxes to two, all for the price of a small gift.</source>
  <translation>Sept carrés à deux, pour le prix d’un petit cadeau.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Avoid third sides, give the shortest chain, and leave two to keep control. Try it on level 1.</source>
  <translation>Évitez les troisièmes côtés, cédez la chaîne la plus courte et laissez deux carrés pour garder le contrôle. Essayez au niveau 1.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/puzzle.txt"/>
  <source>Win the game, against the best defence.</source>
  <translation>Gagnez la partie contre la meilleure défense.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/engine/solver.cpp"/>
  <source>the score is from {0} to {1}</source>
  <translation>le score est compris entre {0} et {1}</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/engine/solver.cpp"/>
  <source>{0} lines are too many to solve; the most is {1}, with all the lines of a chain counted as one</source>
  <translation>{0} traits, c’est trop pour résoudre ; le maximum est {1}, tous les traits d’une chaîne comptant pour un</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Mines</source>
  <translation>Mines</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Escape</source>
  <translation>Sauve-qui-peut</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Lure two robots onto the mines</source>
  <translation>Attirez deux robots sur les mines</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/escape/chase.cpp"/>
  <source>{0} chaser left</source>
  <extracomment>Plural: {0} chasers left</extracomment>
  <translation><numerusform>{0} poursuivant restant</numerusform><numerusform>{0} poursuivants restants</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/escape/dealer.cpp"/>
  <source>no fair board of this size with {0} mine was found</source>
  <extracomment>Plural: no fair board of this size with {0} mines was found</extracomment>
  <translation><numerusform>aucun plateau équitable de cette taille n’a été trouvé avec {0} mine</numerusform><numerusform>aucun plateau équitable de cette taille n’a été trouvé avec {0} mines</numerusform></translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>the board is damaged: no mine can lie on {0}</source>
  <translation>le plateau est endommagé : aucune mine ne peut se trouver en {0}</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>the board is damaged: it has the wrong number of mines</source>
  <translation>le plateau est endommagé : il n’a pas le bon nombre de mines</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>both chasers are destroyed</source>
  <translation>les deux poursuivants sont détruits</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>caught by a chaser</source>
  <translation>capture par un poursuivant</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>stepped on a mine</source>
  <translation>un faux pas sur une mine</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Runaway</source>
  <translation>Fugitif</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Chasers left</source>
  <translation>Poursuivants</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Use the arrow keys to put a mine between you and the chasers</source>
  <translation>Avec les flèches, mettez une mine entre vous et les poursuivants</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Two robots are after you, and they never look where they tread.</source>
  <translation>Deux robots sont à vos trousses, et ils ne regardent jamais où ils mettent les pieds.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Twice a second, each chaser takes a step towards you. It goes up or down if that is the longer part of the way, and otherwise sideways. If one reaches your cell, you lose.</source>
  <translation>Deux fois par seconde, chaque poursuivant fait un pas vers vous. Il monte ou descend si l’écart est plus grand dans ce sens, et sinon va de côté. Si l’un d’eux atteint votre case, vous perdez.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>A mine explodes when anyone steps on it, you too, and is then gone. It destroys everyone who stepped on it together. Destroy both chasers to win.</source>
  <translation>Une mine explose dès que quelqu’un marche dessus, vous y compris, puis disparaît. Elle détruit tous ceux qui y ont mis le pied en même temps. Détruisez les deux poursuivants pour gagner.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>One chaser has just stepped on a mine. Now put another mine between you and the second.</source>
  <translation>Un poursuivant vient de marcher sur une mine. Mettez-en maintenant une autre entre vous et le second.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Every board can be won, but none by standing still. The fastest wins enter the top ten.</source>
  <translation>Chaque plateau peut être gagné, mais jamais sans bouger. Les victoires les plus rapides entrent au top 10.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Get into the same row or column as a chaser, with a mine between you. You are much faster than they are, so there is time to walk round one.</source>
  <translation>Placez-vous dans la même rangée ou colonne qu’un poursuivant, avec une mine entre vous. Vous êtes bien plus rapide qu’eux : vous avez le temps d’en contourner une.</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Own map</source>
  <translation>Carte personnelle</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Map</source>
  <translation>Carte</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Random map</source>
  <translation>Carte aléatoire</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Width</source>
  <translation>Largeur</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Height</source>
  <translation>Hauteur</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Colours</source>
  <translation>Couleurs</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Two players</source>
  <translation>Deux joueurs</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Four players</source>
  <translation>Quatre joueurs</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Rounds</source>
  <translation>Tours</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Two rounds</source>
  <translation>Deux manches</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>One round</source>
  <translation>Une manche</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Filler</source>
  <translation>Marée de couleurs</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Flood the map with colour from your corner</source>
  <translation>Inondez la carte de couleur depuis votre coin</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Share</source>
  <translation>Part</translation>
</message>
<message>
  <location filename="../src/games/filler/board.cpp"/>
  <source>the corners of seats {0} and {1} lie in the same patch of the map</source>
  <translation>les coins des places {0} et {1} sont dans la même tache de la carte</translation>
</message>
<message>
  <location filename="../src/games/filler/editing.cpp"/>
  <source>no cell would be left to take</source>
  <translation>il ne resterait aucune case à prendre</translation>
</message>
<message>
  <location filename="../src/games/filler/editing.cpp"/>
  <source>Colour {0}</source>
  <translation>Couleur {0}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0}: {1} is not a colour; they are the digits from 1 to {2}</source>
  <translation>ligne {0} : {1} n’est pas une couleur ; ce sont les chiffres de 1 à {2}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0}: a map is from {1} to {2} cells wide, not {3}</source>
  <translation>ligne {0} : une carte fait de {1} à {2} cases de large, et non {3}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0} is {1} wide, but line {2} is {3} wide</source>
  <translation>la ligne {0} a une largeur de {1}, mais la ligne {2} de {3}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>a map has from {0} to {1} rows, not {2}</source>
  <translation>une carte compte de {0} à {1} rangées, et non {2}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>the map is not of the size that the options give</source>
  <translation>la carte n’a pas la taille indiquée par les options</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>row {0} of the map has colour {1}, so colours must be {1} or more, not {2}</source>
  <translation>la rangée {0} de la carte contient la couleur {1} : il faut donc au moins {1} couleurs, et non {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>a tie at {0} cell</source>
  <extracomment>Plural: a tie at {0} cells</extracomment>
  <translation><numerusform>égalité à {0} case</numerusform><numerusform>égalité à {0} cases</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>{0} cell to {1}</source>
  <extracomment>Plural: {0} cells to {1}</extracomment>
  <translation><numerusform>{0} case à {1}</numerusform><numerusform>{0} cases à {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>{0} is not a colour; give a digit from 1 to {1}</source>
  <translation>{0} n’est pas une couleur ; donnez un chiffre de 1 à {1}</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>you have colour {0} already</source>
  <translation>vous avez déjà la couleur {0}</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>seat {0} has colour {1} now</source>
  <translation>la place {0} a actuellement la couleur {1}</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>Round {0} of {1}</source>
  <translation>Manche {0} sur {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>Seat {1}, from {2}: colour {3}, {0} cell</source>
  <extracomment>Plural: Seat {1}, from {2}: colour {3}, {0} cells</extracomment>
  <translation><numerusform>Place {1}, coin {2} : couleur {3}, {0} case</numerusform><numerusform>Place {1}, coin {2} : couleur {3}, {0} cases</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {0} ends the game, and you win</source>
  <translation>la couleur {0} termine la partie, et vous gagnez</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and puts over half of the map beyond anyone else's reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and puts over half of the map beyond anyone else's reach</extracomment>
  <translation><numerusform>la couleur {1} prend {0} case et met plus de la moitié de la carte hors de portée des autres</numerusform><numerusform>la couleur {1} prend {0} cases et met plus de la moitié de la carte hors de portée des autres</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and walls off {2} more that only you can reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and walls off {2} more that only you can reach</extracomment>
  <translation><numerusform>la couleur {1} prend {0} case et en isole {2} de plus, hors de portée des autres</numerusform><numerusform>la couleur {1} prend {0} cases et en isole {2} de plus, hors de portée des autres</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {0} keeps that colour from the next player, who would take {1} cells with it</source>
  <translation>choisir la couleur {0} en prive le joueur suivant, qui prendrait {1} cases avec elle</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and keeps that colour from the next player, who would take {2} with it</source>
  <extracomment>Plural: colour {1} takes {0} cells, and keeps that colour from the next player, who would take {2} with it</extracomment>
  <translation><numerusform>la couleur {1} prend {0} case et échappe au joueur suivant, qui en prendrait {2} avec elle</numerusform><numerusform>la couleur {1} prend {0} cases et échappe au joueur suivant, qui en prendrait {2} avec elle</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and no colour takes more</source>
  <extracomment>Plural: colour {1} takes {0} cells, and no colour takes more</extracomment>
  <translation><numerusform>la couleur {1} prend {0} case, et aucune n’en prend plus</numerusform><numerusform>la couleur {1} prend {0} cases, et aucune n’en prend plus</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} gains the most ground: it puts you ahead in the race to {0} more cell</source>
  <extracomment>Plural: colour {1} gains the most ground: it puts you ahead in the race to {0} more cells</extracomment>
  <translation><numerusform>la couleur {1} gagne le plus de terrain : elle vous met en tête dans la course vers {0} case de plus</numerusform><numerusform>la couleur {1} gagne le plus de terrain : elle vous met en tête dans la course vers {0} cases de plus</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and brings {2} more of colour {3} within reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and brings {2} more of colour {3} within reach</extracomment>
  <translation><numerusform>la couleur {1} prend {0} case et en met à portée {2} de plus, de couleur {3}</numerusform><numerusform>la couleur {1} prend {0} cases et en met à portée {2} de plus, de couleur {3}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>out</source>
  <translation>hors jeu</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Round</source>
  <translation>Manche</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>First</source>
  <translation>Manche 1</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Cells left</source>
  <translation>Cases restantes</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/view.cpp"/>
  <source>The round ends if this move takes no cell</source>
  <extracomment>Plural: The round ends after {0} more moves that take no cell</extracomment>
  <translation><numerusform>La manche se termine si ce coup ne prend aucune case</numerusform><numerusform>La manche se termine après {0} autres coups sans prise</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Choose a colour: click it, or press its digit</source>
  <translation>Choisissez une couleur : cliquez dessus ou tapez son chiffre</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>End of round 1</source>
  <translation>Fin de la manche 1</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Round 2</source>
  <translation>Manche 2</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>the corners trade places</source>
  <translation>les coins sont échangés</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Green</source>
  <translation>Vert</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Violet</source>
  <translation>Violet</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Pink</source>
  <translation>Rose</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Aqua</source>
  <translation>Turquoise</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Brown</source>
  <translation>Marron</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Ivory</source>
  <translation>Ivoire</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Top left</source>
  <translation>En haut à gauche</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Top right</source>
  <translation>En haut à droite</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Bottom right</source>
  <translation>En bas à droite</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Bottom left</source>
  <translation>En bas à gauche</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Spread out from your corner, one colour at a time, and end up with the most cells.</source>
  <translation>Étendez-vous depuis votre coin, une couleur à la fois, et finissez avec le plus de cases.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>You start with the patch of colour in your corner. On your turn, choose a colour that nobody has at the moment. Your whole area turns that colour, and swallows every free patch of it that shares a side with the area.</source>
  <translation>Vous commencez avec la tache de couleur de votre coin. À votre tour, choisissez une couleur que personne n’a en ce moment. Toute votre zone prend cette couleur et absorbe chaque tache libre de même couleur qui la touche par un côté.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The top left player has yellow, and touches the four marked cells. Blue must wait, since the other player has it.</source>
  <translation>Le joueur en haut à gauche a le jaune et touche les quatre cases marquées. Le bleu attendra, puisque l’autre joueur l’a.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>A round ends when every cell is taken, or after 20 moves in a row that take nothing.</source>
  <translation>Une manche se termine quand toutes les cases sont prises, ou après 20 coups de suite sans prise.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>So that nobody has the better corner, a second round follows on the same map, mirrored so that the corners trade places. The player opposite the first one starts it. Whoever has the most cells over both rounds wins; a tie for the most is a draw.</source>
  <translation>Pour que personne n’ait le meilleur coin, une seconde manche suit sur la même carte, retournée en miroir pour échanger les coins. Le joueur opposé au premier la commence. Qui a le plus de cases sur les deux manches gagne ; en cas d’égalité en tête, la partie est nulle.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Four players sit clockwise from the top left, and their map is turned by half a turn. If one of them resigns, the others play on and may use that colour.</source>
  <translation>À quatre, les joueurs se suivent dans le sens horaire depuis le coin en haut à gauche, et la carte fait un demi-tour. Si l’un d’eux abandonne, les autres continuent et peuvent utiliser sa couleur.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The top ten ranks a winner by their share of all the cells.</source>
  <translation>Le top 10 classe les vainqueurs selon leur part du total des cases.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The biggest bite is not always the best. Race to the middle and wall off a part of the map: what nobody else can reach is yours, and you can gather it later. While you have a colour, your opponent cannot take it.</source>
  <translation>La plus grosse bouchée n’est pas toujours la meilleure. Foncez vers le milieu et isolez une partie de la carte : ce que personne d’autre ne peut atteindre est à vous, et vous le récolterez plus tard. Tant que vous avez une couleur, votre adversaire ne peut pas la prendre.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>By choosing violet, the top left player closes the wall, and is sure of all that lies behind it.</source>
  <translation>En choisissant le violet, le joueur en haut à gauche ferme le mur et s’assure tout ce qui est derrière.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Choose a colour</source>
  <extracomment>table cell</extracomment>
  <translation>Choisir une couleur</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Click it in the legend or on the map</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez dessus dans la légende ou sur la carte</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Its digit, on the top row or the keypad</source>
  <extracomment>table cell</extracomment>
  <translation>Son chiffre, sur la rangée du haut ou le pavé numérique</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>See what it would take</source>
  <extracomment>table cell</extracomment>
  <translation>Voir ce qu’elle prendrait</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Point at it in the legend, or beside your area</source>
  <extracomment>table cell</extracomment>
  <translation>Pointez dessus dans la légende ou près de votre zone</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Arrow keys, then Enter or Space to choose it</source>
  <extracomment>table cell</extracomment>
  <translation>Les flèches, puis Entrée ou Espace pour la choisir</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Skip the change of rounds</source>
  <extracomment>table cell</extracomment>
  <translation>Sauter le changement de manche</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Click</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Enter, Space or Escape</source>
  <extracomment>table cell</extracomment>
  <translation>Entrée, Espace ou Échap</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The corner of the player to move is lit, and dots mark the cells that the last move took. Every colour has a symbol of its own.</source>
  <translation>Le coin du joueur qui a le trait est éclairé, et des points marquent les cases prises au dernier coup. Chaque couleur a son propre symbole.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Your own map</source>
  <translation>Votre propre carte</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Choose **Game › Map › Own map…** and pick a text or CSV file with one line for each row, and one digit for each cell:</source>
  <translation>Choisissez **Jeu › Carte › Carte personnelle…**, puis un fichier texte ou CSV avec une ligne par rangée et un chiffre par case :</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>A map is from 4 to 47 cells each way. Spaces, commas, semicolons or tabs may stand between the digits, and a title above them. For digits above 6, raise **Colours** in the options. No two players' corners may lie in the same patch.</source>
  <translation>Une carte fait de 4 à 47 cases dans chaque sens. Les chiffres peuvent être séparés par des espaces, des virgules, des points-virgules ou des tabulations, et précédés d’un titre. Pour les chiffres au-delà de 6, augmentez **Couleurs** dans les options. Les coins de deux joueurs ne peuvent pas être dans la même tache.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You start in the top left corner. Choose a colour, and your area takes that colour and swallows every patch of it that it touches.</source>
  <translation>Vous partez du coin en haut à gauche. Choisissez une couleur : votre zone la prend, et absorbe toutes les taches de cette couleur qu’elle touche.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose yellow: click a yellow cell, or press 2.</source>
  <translation>Choisissez le jaune : cliquez sur une case jaune ou tapez 2.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Three more cells are yours, and you now touch more colours.</source>
  <translation>Trois cases de plus sont à vous, et vous touchez maintenant d’autres couleurs.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>That takes less. The largest patch beside you is yellow.</source>
  <translation>Cela rapporte moins. La plus grande tache voisine est jaune.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Colours in use</source>
  <extracomment>a step's title</extracomment>
  <translation>Couleurs déjà prises</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You may not choose a colour that either player has at the moment. Your opponent, in the bottom right corner, has just taken blue.</source>
  <translation>Vous ne pouvez pas choisir une couleur qu’un des joueurs a en ce moment. Votre adversaire, en bas à droite, vient de prendre le bleu.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Try blue, and see that it is refused.</source>
  <translation>Essayez le bleu : vous verrez qu’il est refusé.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The blue cell beside you must wait.</source>
  <translation>La case bleue voisine devra attendre.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>That one is allowed. Try blue first.</source>
  <translation>Celle-là est permise. Essayez d’abord le bleu.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose another colour that takes a cell.</source>
  <translation>Choisissez une autre couleur qui prend une case.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Good. Cells must share a side: a corner is not enough.</source>
  <translation>Bien. Les cases doivent se toucher par un côté : un coin ne suffit pas.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>No cell of that colour shares a side with your area.</source>
  <translation>Aucune case de cette couleur ne touche votre zone par un côté.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Look one move ahead</source>
  <extracomment>a step's title</extracomment>
  <translation>Un coup d’avance</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The biggest bite is not always the best. A small one may bring you next to a large patch.</source>
  <translation>La plus grosse bouchée n’est pas toujours la meilleure. Une petite peut vous mener au bord d’une grande tache.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose the colour that leads to the blue patch.</source>
  <translation>Choisissez la couleur qui mène à la tache bleue.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Only one cell, but look what you touch now.</source>
  <translation>Une seule case, mais voyez ce que vous touchez maintenant.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>One green cell lies between you and the blue.</source>
  <translation>Une case verte vous sépare du bleu.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Swallow it.</source>
  <translation>Absorbez-la.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Eight cells in two moves.</source>
  <translation>Huit cases en deux coups.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose blue.</source>
  <translation>Choisissez le bleu.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Hold their colour</source>
  <extracomment>a step's title</extracomment>
  <translation>Retenir sa couleur</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>While you have a colour, your opponent cannot take it. See what lies next to the other corner.</source>
  <translation>Tant que vous avez une couleur, votre adversaire ne peut pas la prendre. Regardez ce qui borde l’autre coin.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Take two cells, and keep your opponent from the large patch.</source>
  <translation>Prenez deux cases, et privez votre adversaire de la grande tache.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent had to make do with one cell. You must change colour next turn, so this gains a move, and no more.</source>
  <translation>Votre adversaire a dû se contenter d’une case. Vous devrez changer de couleur au prochain tour : vous gagnez un coup, pas plus.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent swallows six green cells. Choose green yourself.</source>
  <translation>Votre adversaire absorbe six cases vertes. Choisissez le vert vous-même.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Build a wall</source>
  <extracomment>a step's title</extracomment>
  <translation>Bâtir un mur</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Cells that your opponent cannot reach are as good as yours. Your area almost cuts the map in two.</source>
  <translation>Les cases que votre adversaire ne peut pas atteindre sont pour ainsi dire à vous. Votre zone coupe presque la carte en deux.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Close the wall.</source>
  <translation>Fermez le mur.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The whole left side is yours now, and you can gather it at leisure.</source>
  <translation>Tout le côté gauche est à vous, et vous pourrez le récolter à loisir.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent slips through the violet gap at the bottom.</source>
  <translation>Votre adversaire se faufile par la brèche violette, en bas.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Most cells wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Qui a le plus de cases gagne</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>A round ends when every cell is taken. A full game has a second round with the corners swapped, and the most cells in all wins.</source>
  <translation>Une manche se termine quand toutes les cases sont prises. Une partie complète a une seconde manche, coins échangés, et le plus grand total de cases l’emporte.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Take the last cells.</source>
  <translation>Prenez les dernières cases.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You win by 21 cells to 15.</source>
  <translation>Vous gagnez par 21 cases à 15.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>All the free cells are blue.</source>
  <translation>Toutes les cases libres sont bleues.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Race for the middle, build a wall, and gather the rest later. Try it against level 1.</source>
  <translation>Foncez vers le milieu, bâtissez un mur et récoltez le reste plus tard. Essayez contre le niveau 1.</translation>
</message>
<message>
  <location filename="../src/games/filler/puzzle.txt"/>
  <source>Take {1} cells in {0} moves, whichever colours your opponent holds.</source>
  <translation>Prenez {1} cases en {0} coups, quelles que soient les couleurs de votre adversaire.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Four down a column win</source>
  <translation>Quatre à la verticale gagnent</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Four in a row</source>
  <translation>Quatre en ligne</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Drop your discs, and line up four</source>
  <translation>Lâchez vos jetons et alignez-en quatre</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/editing.cpp"/>
  <source>the mark on {0} would float, since {1} is empty</source>
  <translation>le jeton en {0} flotterait, puisque {1} est vide</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>a move is a column's number, such as 4</source>
  <translation>un coup est un numéro de colonne, comme 4</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>there is no column {0}; the columns are 1 to {1}</source>
  <translation>il n’y a pas de colonne {0} ; elles vont de 1 à {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>column {0} is full</source>
  <translation>la colonne {0} est pleine</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solve.cpp"/>
  <source>a rack of {0} × {1} is too large to solve: the width times one more than the height may be at most {2}</source>
  <translation>une grille de {0} × {1} est trop grande à résoudre : largeur × (hauteur + 1) ne doit pas dépasser {2}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solve.cpp"/>
  <source>{0} empty cells are too many to solve; the most is {1}, unless the end is near</source>
  <translation>{0} cases vides, c’est trop pour résoudre ; le maximum est {1}, sauf si la fin est proche</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} is the only column with room</source>
  <translation>{0} est la seule colonne où il reste de la place</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} is the only safe column: in any other, your opponent wins on top of your disc</source>
  <translation>{0} est la seule colonne sûre : partout ailleurs, votre adversaire gagne au-dessus de votre jeton</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} lines up three with a gap in column {1}: you win if your opponent plays under it</source>
  <translation>{0} aligne trois jetons avec un trou en colonne {1} : vous gagnez si votre adversaire joue dessous</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} blocks a line in which your opponent has two of the four discs</source>
  <translation>{0} bloque une ligne où votre adversaire a deux jetons sur quatre</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} keeps out of column {1}, where your opponent would win on top of your disc</source>
  <translation>{0} évite la colonne {1}, où votre adversaire gagnerait au-dessus de votre jeton</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} saves your threat in column {1}, which a disc of yours there would give up</source>
  <translation>{0} préserve votre menace en colonne {1}, que vous perdriez en y jouant</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{1} lands on {0} line that you can still fill, and no column has more</source>
  <extracomment>Plural: {1} lands on {0} lines that you can still fill, and no column has more</extracomment>
  <translation><numerusform>{1} tombe sur {0} ligne que vous pouvez encore compléter, et aucune colonne ne fait mieux</numerusform><numerusform>{1} tombe sur {0} lignes que vous pouvez encore compléter, et aucune colonne ne fait mieux</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{1} gives you two discs in a line that has room for four</source>
  <extracomment>Plural: {1} gives you two discs in each of {0} lines that have room for four</extracomment>
  <translation><numerusform>{1} vous donne deux jetons dans une ligne où il y a la place pour quatre</numerusform><numerusform>{1} vous donne deux jetons dans chacune de {0} lignes où il y a la place pour quatre</numerusform></translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>two ways to four</source>
  <translation>deux façons d’en aligner quatre</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>X</source>
  <translation>X</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>O</source>
  <translation>O</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>column {0}, full</source>
  <translation>colonne {0}, pleine</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>column {0}, room for {1}</source>
  <translation>colonne {0}, de la place pour {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>{0}; from the bottom: {1}</source>
  <translation>{0} ; depuis le bas : {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>Drop a disc, and get four in a row</source>
  <translation>Lâchez un jeton, et alignez-en quatre</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>Drop a disc, and get four across or diagonally</source>
  <translation>Lâchez un jeton, et alignez-en quatre à l’horizontale ou en diagonale</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop discs into the rack, and line up four of yours before your opponent does.</source>
  <translation>Lâchez des jetons dans la grille, et alignez-en quatre avant votre adversaire.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>X starts. Take turns to drop a disc into any column that has room; it falls to the lowest free place. Four or more of your discs in an unbroken line win: across, diagonally or down a column. If the rack fills up first, the game is a draw.</source>
  <translation>X commence. À tour de rôle, lâchez un jeton dans une colonne où il reste de la place ; il tombe sur la case libre la plus basse. Une ligne continue d’au moins quatre de vos jetons gagne : à l’horizontale, en diagonale ou à la verticale. Si la grille se remplit avant, la partie est nulle.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>X has four on a diagonal, and wins.</source>
  <translation>X a quatre jetons en diagonale, et gagne.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>The **House** game has a larger rack, and there four down a column do not win.</source>
  <translation>La partie **Maison** a une grille plus grande, où quatre jetons à la verticale ne gagnent pas.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>The middle columns lie on the most lines. Before you drop a disc, look at the place just above it, because your opponent can play there next. Two winning places, one on top of the other, cannot both be blocked.</source>
  <translation>C’est par les colonnes du milieu que passent le plus de lignes. Avant de lâcher un jeton, regardez la case juste au-dessus, car votre adversaire pourra y jouer. Deux cases gagnantes superposées ne peuvent pas être bloquées toutes les deux.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>O must block at 1, and then X wins at 2.</source>
  <translation>O doit bloquer en 1, puis X gagne en 2.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>See where a disc would land</source>
  <extracomment>table cell</extracomment>
  <translation>Voir où tomberait un jeton</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Point at the column</source>
  <extracomment>table cell</extracomment>
  <translation>Pointez sur la colonne</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Left and Right</source>
  <extracomment>table cell</extracomment>
  <translation>Gauche et Droite</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop it</source>
  <extracomment>table cell</extracomment>
  <translation>Le lâcher</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Click anywhere in the column</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez n’importe où dans la colonne</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Down, Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>Bas, Entrée ou Espace</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop it at once, with up to ten columns</source>
  <extracomment>table cell</extracomment>
  <translation>Le lâcher directement, jusqu’à dix colonnes</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>1 to 9, and 0 for the tenth</source>
  <extracomment>table cell</extracomment>
  <translation>1 à 9, et 0 pour la dixième</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Under **Settings** you can choose who starts, and switch the column numbers and the stroke through the winning line on or off.</source>
  <translation>Dans **Paramètres**, vous pouvez choisir qui commence, et afficher ou masquer les numéros de colonne et le trait qui barre la ligne gagnante.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Drop a disc</source>
  <extracomment>a step's title</extracomment>
  <translation>Lâcher un jeton</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>You are X. Take turns to drop a disc into a column, where it falls to the lowest free place.</source>
  <translation>Vous jouez X. À tour de rôle, lâchez un jeton dans une colonne : il tombe sur la case libre la plus basse.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Drop a disc into any column.</source>
  <translation>Lâchez un jeton dans n’importe quelle colonne.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>That is a move. The middle column is the best start, since it lies on the most lines.</source>
  <translation>Voilà un coup. La colonne du milieu est le meilleur début : c’est par elle que passent le plus de lignes.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four across</source>
  <extracomment>a step's title</extracomment>
  <translation>Quatre à l’horizontale</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four of your discs in an unbroken line win: across, down or diagonally.</source>
  <translation>Une ligne continue de quatre de vos jetons gagne : à l’horizontale, à la verticale ou en diagonale.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Complete your line.</source>
  <translation>Complétez votre ligne.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four in a row!</source>
  <translation>Quatre en ligne !</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>You have three along the bottom. The fourth goes right beside them.</source>
  <translation>Vous en avez trois en bas. Le quatrième va juste à côté.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four on a slant</source>
  <extracomment>a step's title</extracomment>
  <translation>Quatre en diagonale</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Diagonals are easy to overlook, because each disc needs others to stand on.</source>
  <translation>Les diagonales passent facilement inaperçues, car chaque jeton doit reposer sur d’autres.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Win with one disc.</source>
  <translation>Gagnez avec un seul jeton.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Your opponent built the steps for you.</source>
  <translation>Votre adversaire vous a construit l’escalier.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Start at the bottom left corner, and climb to the right.</source>
  <translation>Partez du coin en bas à gauche, et montez vers la droite.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Block</source>
  <extracomment>a step's title</extracomment>
  <translation>Bloquer</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Before every move, check whether your opponent already has three.</source>
  <translation>Avant chaque coup, vérifiez si votre adversaire en a déjà aligné trois.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Stop O from winning.</source>
  <translation>Empêchez O de gagner.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Safe again.</source>
  <translation>Le danger est écarté.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O completes the column. Put a lid on it.</source>
  <translation>O complète la colonne. Mettez-y un couvercle.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Look above</source>
  <extracomment>a step's title</extracomment>
  <translation>Regarder au-dessus</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O would win on either marked place, but cannot reach them yet. Every disc that you drop opens the place above it.</source>
  <translation>O gagnerait sur chacune des cases marquées, mais ne peut pas encore les atteindre. Chaque jeton lâché ouvre la case au-dessus de lui.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Make a move that does not help O.</source>
  <translation>Jouez un coup qui n’aide pas O.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Good. Leave those two columns alone for as long as you can.</source>
  <translation>Bien. Évitez ces deux colonnes le plus longtemps possible.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O lands on top of your disc, and wins.</source>
  <translation>O se pose sur votre jeton, et gagne.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Both ends open</source>
  <extracomment>a step's title</extracomment>
  <translation>Ouvert des deux côtés</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Three discs with a free place at each end make two threats, and only one can be blocked.</source>
  <translation>Trois jetons avec une case libre à chaque bout font deux menaces, et une seule peut être parée.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Make three with both ends open.</source>
  <translation>Alignez-en trois, avec les deux bouts libres.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O has blocked one end.</source>
  <translation>O a bloqué un bout.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Join your two discs in the bottom row.</source>
  <translation>Reliez vos deux jetons de la rangée du bas.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Take the other end.</source>
  <translation>Prenez l’autre bout.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Watch for this trap early in a game, from either side.</source>
  <translation>Guettez ce piège en début de partie, pour vous comme contre vous.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>The bottom left corner is still free.</source>
  <translation>Le coin en bas à gauche est encore libre.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>One above the other</source>
  <extracomment>a step's title</extracomment>
  <translation>L’une sur l’autre</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>The strongest trap is two winning places, one on top of the other. Blocking the lower one opens the upper.</source>
  <translation>Le meilleur piège, ce sont deux cases gagnantes superposées. Bloquer celle du bas ouvre celle du haut.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Find the move that makes both marked places win for you.</source>
  <translation>Trouvez le coup qui rend les deux cases marquées gagnantes pour vous.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O had to block, and has built your last step.</source>
  <translation>O a dû bloquer, et vous a construit la dernière marche.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>One empty corner belongs to both your bottom row and your diagonal.</source>
  <translation>Un coin vide appartient à la fois à votre rangée du bas et à votre diagonale.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Finish it.</source>
  <translation>Concluez.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>There was no defence.</source>
  <translation>Il n’y avait aucune défense.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Play on top of the disc that O has just dropped.</source>
  <translation>Jouez sur le jeton que O vient de lâcher.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Take the middle, look above each move, and set double traps. Level 1 is waiting.</source>
  <translation>Prenez le milieu, regardez au-dessus de chaque coup et tendez des doubles pièges. Le niveau 1 vous attend.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/puzzle.txt"/>
  <source>Line up four within {0} moves, against any defence.</source>
  <translation>Alignez quatre jetons en {0} coups au plus, contre toute défense.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a win; looking for the quickest</source>
  <translation>c’est gagné ; recherche du gain le plus rapide</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a loss; looking for the slowest</source>
  <translation>c’est perdu ; recherche de la plus longue défense</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a win or a draw</source>
  <translation>c’est un gain ou une nulle</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a draw or a loss</source>
  <translation>c’est une nulle ou une défaite</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>looking for a win</source>
  <translation>recherche d’un gain</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/model.cpp"/>
  <source>Fuel run</source>
  <translation>Panne sèche</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/model.cpp"/>
  <source>Ride ever faster, and keep the tank from running dry</source>
  <translation>Roulez toujours plus vite sans vider le réservoir</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.cpp"/>
  <source>fuel {0}%</source>
  <translation>carburant {0} %</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.cpp"/>
  <source>speed {0} km/h</source>
  <translation>vitesse {0} km/h</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.h"/>
  <source>the tank is empty</source>
  <translation>le réservoir est vide</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Rider</source>
  <translation>Motard</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Fuel</source>
  <translation>Carburant</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>{0} km/h</source>
  <translation>{0} km/h</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Hold the left or right arrow key to reach the fuel</source>
  <translation>Maintenez la flèche gauche ou droite pour atteindre les bidons</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>Your motorbike has no brakes and a growing thirst. Keep it going.</source>
  <translation>Votre moto n’a pas de freins et a de plus en plus soif. Faites-la rouler.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The bike moves left and right across the road. It goes ever faster, and burns ever more fuel. Ride into the cans to fill the tank; what does not fit is lost.</source>
  <translation>La moto se déplace à gauche et à droite sur la route. Elle va toujours plus vite et consomme toujours plus. Roulez sur les bidons pour remplir le réservoir ; le trop-plein est perdu.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>Steer into the cans as they come down the road.</source>
  <translation>Visez les bidons à mesure qu’ils arrivent sur la route.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The game ends when the tank is empty. Sooner or later the engine needs more than all the cans hold, so the only question is when.</source>
  <translation>La partie se termine quand le réservoir est vide. Tôt ou tard, le moteur réclame plus que tous les bidons réunis : ce n’est qu’une question de temps.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The longest rides enter the top ten.</source>
  <translation>Les courses les plus longues entrent au top 10.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The bike crosses the road no faster however fast it goes. When a can is too far, let it go, and be ready for the next.</source>
  <translation>Quelle que soit sa vitesse, la moto ne traverse pas la route plus vite. Si un bidon est trop loin, laissez-le filer et préparez-vous pour le suivant.</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Handicap</source>
  <translation>Handicap</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Komi</source>
  <translation>Komi</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Scoring</source>
  <translation>Décompte</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Territory scoring</source>
  <translation>Décompte par territoire</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Area scoring</source>
  <translation>Décompte par surface</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Repetition</source>
  <translation>Répétition</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Simple ko</source>
  <translation>Ko simple</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Superko</source>
  <translation>Superko</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>After a capture</source>
  <translation>Après une capture</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Captured points stay open</source>
  <translation>Intersections capturées ouvertes</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Captured points are closed</source>
  <translation>Intersections capturées fermées</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Japanese</source>
  <translation>Règle japonaise</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Chinese</source>
  <translation>Règle chinoise</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Go</source>
  <translation>Go</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Surround more of the board</source>
  <translation>Entourez la plus grande part du plateau</translation>
</message>
<message>
  <location filename="../src/games/go/action.cpp"/>
  <source>a move is a point such as d4, or pass; in the count, dead:d4, accept or resume</source>
  <translation>un coup est une intersection comme d4, ou pass ; pendant le décompte, dead:d4, accept ou resume</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} takes the middle of the empty board, within reach of every side</source>
  <translation>{0} prend le centre du plateau vide, à portée de tous les bords</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} takes an empty corner, where territory needs the fewest stones</source>
  <translation>{0} prend un coin vide, là où le territoire demande le moins de pierres</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} encloses the corner, together with your stone at {1}</source>
  <translation>{0} ferme le coin, avec votre pierre en {1}</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} approaches the lone stone at {1}, before it can enclose the corner</source>
  <translation>{0} approche la pierre isolée en {1}, avant qu’elle ne ferme le coin</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} extends along the side from your stone at {1}</source>
  <translation>{0} fait une extension sur le bord depuis votre pierre en {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} closes your border around {0} empty point</source>
  <extracomment>Plural: {1} closes your border around {0} empty points</extracomment>
  <translation><numerusform>{1} ferme votre frontière autour de {0} intersection vide</numerusform><numerusform>{1} ferme votre frontière autour de {0} intersections vides</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} blocks the stone at {2}, which would gain ground by pushing on</source>
  <extracomment>Plural: {1} blocks the {0} stones at {2}, which would gain ground by pushing on</extracomment>
  <translation><numerusform>{1} bloque la pierre en {2}, qui gagnerait du terrain en poussant</numerusform><numerusform>{1} bloque les {0} pierres en {2}, qui gagneraient du terrain en poussant</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} reduces your opponent's area: {0} point less lies nearest to their stones</source>
  <extracomment>Plural: {1} reduces your opponent's area: {0} fewer points lie nearest to their stones</extracomment>
  <translation><numerusform>{1} réduit la zone adverse : {0} intersection de moins dans sa sphère d’influence</numerusform><numerusform>{1} réduit la zone adverse : {0} intersections de moins dans sa sphère d’influence</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} widens your area: {0} more point lies nearest to your stones</source>
  <extracomment>Plural: {1} widens your area: {0} more points lie nearest to your stones</extracomment>
  <translation><numerusform>{1} agrandit votre zone : {0} intersection de plus dans votre sphère d’influence</numerusform><numerusform>{1} agrandit votre zone : {0} intersections de plus dans votre sphère d’influence</numerusform></translation>
</message>
<message>
  <location filename="../src/games/go/reckoning.cpp"/>
  <source>{0} is proposed as dead, but is no stone</source>
  <translation>{0} figure parmi les pierres mortes proposées, mais n’est pas une pierre</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the scores are equal</source>
  <translation>les scores sont égaux</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/rules.cpp"/>
  <source>by {0} point</source>
  <extracomment>Plural: by {0} points</extracomment>
  <translation><numerusform>de {0} point</numerusform><numerusform>de {0} points</numerusform></translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>by {0} points</source>
  <translation>avec un écart de {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count has begun; resume to play on</source>
  <translation>le décompte a commencé ; reprenez la partie pour continuer à jouer</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count begins only after two passes in a row</source>
  <translation>le décompte ne commence qu’après deux passes de suite</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>there is no stone on {0}</source>
  <translation>il n’y a pas de pierre en {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>{0} is closed to the side that lost a stone there</source>
  <translation>l’intersection {0} est fermée au camp qui y a perdu une pierre</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>{0} would repeat an earlier position, which superko forbids</source>
  <translation>{0} répéterait une position antérieure, ce que le superko interdit</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>komi: {0}</source>
  <translation>komi : {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>closed to o: {0}</source>
  <translation>fermé à o : {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>closed to x: {0}</source>
  <translation>fermé à x : {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>dead: {0}</source>
  <translation>pierres mortes : {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count: accept, resume, or dead:d4 to change a group's mark</source>
  <translation>décompte : accept, resume, ou dead:d4 pour changer le statut d’un groupe</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>pass: every border is closed, and a count now would give you {0} points to {1}</source>
  <translation>passez : toutes les frontières sont fermées, et le décompte vous donnerait {0} points contre {1}</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>{0} marks that group dead: it is lost in {1}% of trial games</source>
  <translation>{0} marque ce groupe comme mort : il est perdu dans {1} % des parties simulées</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>{0} marks your group alive again: it lives in {1}% of trial games</source>
  <translation>{0} marque à nouveau votre groupe comme vivant : il vit dans {1} % des parties simulées</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>resume: trial games speak against the mark on {0}, and playing on settles it</source>
  <translation>reprenez : les parties simulées contredisent le statut de {0}, et jouer permettra de trancher</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>accept: trial games show no group marked wrongly against you; you have {0} points to {1}</source>
  <translation>acceptez : les parties simulées ne montrent aucun groupe mal marqué à vos dépens ; vous avez {0} points contre {1}</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>Territory</source>
  <translation>Territoire</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, closed to {1}</source>
  <translation>{0}, fermée à {1}</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Place a stone, or pass</source>
  <translation>Posez une pierre, ou passez</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} has passed. Pass too to start the count</source>
  <translation>{0} a passé. Passez aussi pour lancer le décompte</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, dead</source>
  <translation>{0}, morte</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, a point for {1}</source>
  <translation>{0}, un point pour {1}</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} : {1}</source>
  <translation>{0} : {1}</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Stones</source>
  <translation>Pierres</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Prisoners and dead</source>
  <translation>Prisonniers et morts</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Click a group to mark it dead or alive, then accept the count</source>
  <translation>Cliquez sur un groupe pour le marquer mort ou vivant, puis acceptez le décompte</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} accepts this count. Accept it too, or click a group to correct it</source>
  <translation>{0} accepte ce décompte. Acceptez-le aussi, ou cliquez sur un groupe pour le corriger</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Wall off more of the board than your opponent does.</source>
  <translation>Entourez une plus grande part du plateau que votre adversaire.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Black starts. Take turns to put a stone on an empty point, or pass. Stones of one colour that touch along the lines form a **group**, and the empty points beside it are its **liberties**.</source>
  <translation>Noir commence. À tour de rôle, posez une pierre sur une intersection vide, ou passez. Les pierres de même couleur qui se touchent le long des lignes forment un **groupe**, et les intersections vides qui le bordent sont ses **libertés**.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The lone black stone has four liberties. The white group has only the starred one, where Black can capture it.</source>
  <translation>La pierre noire isolée a quatre libertés. Le groupe blanc n’a que celle marquée d’une étoile, où Noir peut le capturer.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>A group that loses its last liberty is captured: its stones leave the board as **prisoners**.</source>
  <translation>Un groupe qui perd sa dernière liberté est capturé : ses pierres quittent le plateau et deviennent des **prisonniers**.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>You may not play a stone that leaves its own group with no liberty, unless it captures.</source>
  <translation>Vous ne pouvez pas jouer une pierre qui laisse son propre groupe sans liberté, sauf si elle capture.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Ko:** when one stone has just captured one stone, you may not take it back at once. A small square marks the point. With **Superko**, no move may bring back any earlier arrangement of the stones.</source>
  <translation>**Ko :** quand une pierre seule vient de capturer une seule pierre, vous ne pouvez pas la reprendre aussitôt. Un petit carré marque l’intersection. Avec le **Superko**, aucun coup ne peut recréer une disposition antérieure des pierres.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>With a **handicap**, Black begins with stones on the star points, and White moves first. Boards of 7 lines or of an even size take up to 4 stones, other larger boards 9, and smaller boards none.</source>
  <translation>Avec un **handicap**, Noir commence avec des pierres sur les hoshis, et Blanc joue le premier. Les plateaux de 7 lignes ou de taille paire admettent jusqu’à 4 pierres, les autres plus grands 9, et les plus petits aucune.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>With **Captured points are closed**, each point that a capture empties gets a cross in the captor's colour, and only the captor may play there. It is still a liberty. In the House game the computer takes Black.</source>
  <translation>Avec **Intersections capturées fermées**, chaque intersection vidée par une capture reçoit une croix de la couleur du camp qui a capturé, et lui seul peut y jouer. Elle reste une liberté. Dans la partie Maison, l’ordinateur prend les noirs.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The count</source>
  <translation>Le décompte</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Two passes in a row start the count. Parlour fades the groups that it takes to be dead, and marks each point with its owner's colour. Click any group that is marked wrongly. The game ends when both sides accept the same marks. If you cannot agree, resume and play it out; whoever resumes moves next.</source>
  <translation>Deux passes de suite lancent le décompte. Parlour estompe les groupes qu’il estime morts, et marque chaque intersection de la couleur de son propriétaire. Cliquez sur tout groupe mal marqué. La partie se termine quand les deux camps acceptent les mêmes marques. En cas de désaccord, reprenez la partie pour trancher ; qui la reprend joue le coup suivant.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>An empty region is your **territory** if only your living stones border it.</source>
  <translation>Une région vide est votre **territoire** si seules vos pierres vivantes la bordent.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The count. Squares mark Black's territory, and diamonds White's.</source>
  <translation>Le décompte. Les carrés marquent le territoire de Noir, les losanges celui de Blanc.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>You score</source>
  <extracomment>table cell</extracomment>
  <translation>Vous comptez</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Your territory and your prisoners, dead stones included</source>
  <extracomment>table cell</extracomment>
  <translation>Votre territoire et vos prisonniers, pierres mortes comprises</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Area</source>
  <extracomment>table cell</extracomment>
  <translation>Surface</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Your territory and your living stones</source>
  <extracomment>table cell</extracomment>
  <translation>Votre territoire et vos pierres vivantes</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>White adds the **komi**, which makes up for moving second. Groups of both colours are in **seki** when they share liberties that neither dares fill. With territory scoring their eyes count for nobody, unless captured points are closed.</source>
  <translation>Blanc ajoute le **komi**, qui compense le fait de jouer en second. Des groupes des deux couleurs sont en **seki** quand ils partagent des libertés qu’aucun n’ose remplir. Avec le décompte par territoire, leurs yeux ne comptent pour personne, sauf si les intersections capturées sont fermées.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Columns are lettered without an `i`, and rows count from the bottom, so `a1` is the bottom left corner.</source>
  <translation>Les lettres des colonnes sautent le `i`, et les rangées se comptent depuis le bas : `a1` est donc le coin en bas à gauche.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Corners are the easiest to enclose, then the sides. A group with two separate eyes can never be captured. Before you pass, close every gap in your walls: a region that leaks is nobody's.</source>
  <translation>Les coins sont les plus faciles à entourer, puis les bords. Un groupe qui a deux yeux distincts ne peut jamais être capturé. Avant de passer, fermez toutes les brèches de vos murs : une région ouverte n’est à personne.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The black group has two eyes. White may play in neither, so the group lives.</source>
  <translation>Le groupe noir a deux yeux. Blanc ne peut jouer dans aucun : le groupe est vivant.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Choose a point</source>
  <extracomment>table cell</extracomment>
  <translation>Choisir un emplacement</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Place a stone</source>
  <extracomment>table cell</extracomment>
  <translation>Poser une pierre</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Pass**</source>
  <extracomment>table cell</extracomment>
  <translation>**Passer**</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Mark a group dead or alive</source>
  <extracomment>table cell</extracomment>
  <translation>Marquer un groupe mort ou vivant</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Accept the count</source>
  <extracomment>table cell</extracomment>
  <translation>Accepter le décompte</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Accept**</source>
  <extracomment>table cell</extracomment>
  <translation>**Accepter**</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Go back to play</source>
  <extracomment>table cell</extracomment>
  <translation>Revenir au jeu</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Resume**</source>
  <extracomment>table cell</extracomment>
  <translation>**Reprendre**</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You are Black. Take turns to put a stone where two lines meet. Stones never move, and the aim is to wall off more of the board than White does.</source>
  <translation>Vous jouez Noir. À tour de rôle, posez une pierre là où deux lignes se croisent. Les pierres ne bougent jamais, et le but est d’entourer une plus grande part du plateau que Blanc.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Put a stone on any point.</source>
  <translation>Posez une pierre sur n’importe quelle intersection.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That is a move. You may always pass instead.</source>
  <translation>Voilà un coup. Vous pouvez toujours passer à la place.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Capture</source>
  <extracomment>a step's title</extracomment>
  <translation>Capturer</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The empty points beside a stone, along the lines, are its liberties. A stone that loses its last one is captured.</source>
  <translation>Les intersections vides voisines d’une pierre, le long des lignes, sont ses libertés. Une pierre qui perd la dernière est capturée.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Capture the white stone.</source>
  <translation>Capturez la pierre blanche.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>It leaves the board as your prisoner, and is worth a point.</source>
  <translation>Elle quitte le plateau : c’est votre prisonnier, et il vaut un point.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The white stone has one liberty left, just below it.</source>
  <translation>Il reste une liberté à la pierre blanche, juste en dessous.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Run from atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Fuir l’atari</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now your stone has one liberty left, which is called atari. Stones that touch along a line form a group, and share their liberties.</source>
  <translation>Cette fois, votre pierre n’a plus qu’une liberté : on dit qu’elle est en atari. Les pierres qui se touchent le long d’une ligne forment un groupe et partagent leurs libertés.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Save your stone.</source>
  <translation>Sauvez votre pierre.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Together the two stones have three liberties.</source>
  <translation>Ensemble, les deux pierres ont trois libertés.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White takes the last liberty. Play there yourself.</source>
  <translation>Blanc prend la dernière liberté. Jouez-y vous-même.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>No suicide</source>
  <extracomment>a step's title</extracomment>
  <translation>Pas de suicide</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You may not play a stone that would have no liberty, unless it captures something.</source>
  <translation>Vous ne pouvez pas jouer une pierre qui n’aurait aucune liberté, sauf si elle capture.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Try the marked point, and see that it is refused.</source>
  <translation>Essayez l’intersection marquée : vous verrez qu’elle est refusée.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>A hole like this is called an eye. You could play there only to take the last liberty of stones around it.</source>
  <translation>Un tel trou s’appelle un œil. Vous ne pourriez y jouer que pour prendre la dernière liberté des pierres qui l’entourent.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That one is allowed. Try the point between the four white stones.</source>
  <translation>Ce coup-là est permis. Essayez l’intersection entre les quatre pierres blanches.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Ko</source>
  <extracomment>a step's title</extracomment>
  <translation>Le ko</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White has just taken your stone on e5. If you could take straight back, the two of you might go on for ever. So you must first play elsewhere.</source>
  <translation>Blanc vient de prendre votre pierre en e5. Si vous pouviez reprendre aussitôt, cela n’en finirait jamais. Vous devez donc d’abord jouer ailleurs.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Make a threat that White will answer: put the stone on b2 in atari, from above.</source>
  <translation>Faites une menace à laquelle Blanc répondra : mettez la pierre b2 en atari, par le haut.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White has saved the stone, and the ko is open again.</source>
  <translation>Blanc a sauvé sa pierre, et le ko peut être repris.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Play on b3, just above the white stone in the corner.</source>
  <translation>Jouez en b3, juste au-dessus de la pierre blanche du coin.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now take back.</source>
  <translation>Maintenant, reprenez.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now it is White who must wait a move.</source>
  <translation>C’est au tour de Blanc de devoir attendre un coup.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The white stone on d5 has one liberty, on its right.</source>
  <translation>La pierre blanche en d5 n’a qu’une liberté, à sa droite.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Two eyes live</source>
  <extracomment>a step's title</extracomment>
  <translation>Deux yeux pour vivre</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Your group is surrounded. But White cannot fill two separate eyes with one move, so a group that has them can never be captured.</source>
  <translation>Votre groupe est encerclé. Mais Blanc ne peut pas remplir deux yeux distincts en un coup : un groupe qui les a est donc imprenable.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Make two eyes.</source>
  <translation>Faites deux yeux.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Neither a1 nor c1 is a legal move for White, so your group is alive.</source>
  <translation>Blanc n’a le droit de jouer ni en a1 ni en c1 : votre groupe est vivant.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That leaves room for only one eye, and the group will die. Split the space in the middle.</source>
  <translation>Il ne reste de place que pour un œil, et le groupe va mourir. Coupez l’espace en son milieu.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White takes the middle point. You can now make only one eye, and the group will die.</source>
  <translation>Blanc prend le point central. Vous ne pouvez plus faire qu’un œil, et le groupe va mourir.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Empty points that only your stones surround are your territory. A region with a gap in its wall counts for nobody.</source>
  <translation>Les intersections vides que seules vos pierres entourent sont votre territoire. Une région dont le mur a une brèche ne compte pour personne.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Close your wall.</source>
  <translation>Fermez votre mur.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White sees nothing more to gain, and passes.</source>
  <translation>Blanc ne voit plus rien à gagner, et passe.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>There is one gap, in the middle of column d.</source>
  <translation>Il reste une brèche, au milieu de la colonne d.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Pass too.</source>
  <translation>Passez aussi.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Two passes start the count. You have 21 points. White has 14, and 6.5 of komi for moving second.</source>
  <translation>Deux passes lancent le décompte. Vous avez 21 points. Blanc en a 14, plus 6,5 de komi pour avoir joué en second.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>A stone inside your own territory costs you a point, and one inside White's cannot live. Press Pass.</source>
  <translation>Une pierre dans votre propre territoire vous coûte un point, et une pierre dans celui de Blanc ne peut pas vivre. Appuyez sur « Passer ».</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Accept the count.</source>
  <translation>Acceptez le décompte.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You win by half a point.</source>
  <translation>Vous gagnez d’un demi-point.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>No stone is dead here, so the count is right. Press Accept.</source>
  <translation>Aucune pierre n’est morte ici : le décompte est juste. Appuyez sur « Accepter ».</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Start near the corners, keep your stones connected, and make two eyes. Level 1 is a gentle first opponent.</source>
  <translation>Commencez près des coins, gardez vos pierres connectées et faites deux yeux. Le niveau 1 est un adversaire tout doux pour débuter.</translation>
</message>
<message>
  <location filename="../src/games/go/puzzle.txt"/>
  <source>Capture a stone or more within {0} moves, before you lose one.</source>
  <translation>Capturez au moins une pierre en {0} coups au plus, avant d’en perdre une.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>A win takes</source>
  <translation>Pour gagner</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Exactly five</source>
  <translation>Exactement cinq</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Five or more</source>
  <translation>Cinq ou plus</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Lines run across the edges</source>
  <translation>Les lignes traversent les bords</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Freestyle</source>
  <translation>Style libre</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Gomoku</source>
  <translation>Gomoku</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Be the first to get five in a row</source>
  <translation>Alignez cinq pierres avant l’adversaire</translation>
</message>
<message>
  <location filename="../src/games/gomoku/rules.cpp"/>
  <source>more than five in a row</source>
  <translation>un alignement de plus de cinq</translation>
</message>
<message>
  <location filename="../src/games/gomoku/rules.cpp"/>
  <source>a move is a row's letter and a column's number, such as c4</source>
  <translation>un coup s’écrit avec une lettre de rangée et un numéro de colonne, comme c4</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes an open four, which cannot be blocked at both ends</source>
  <translation>{0} fait un quatre ouvert, impossible à bloquer des deux côtés</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open three</source>
  <translation>{0} bloque un trois ouvert</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open three, and makes one of your own</source>
  <translation>{0} bloque un trois ouvert et vous en donne un</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes two open threes at once</source>
  <translation>{0} fait un double trois ouvert</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes an open three, which threatens to become an open four</source>
  <translation>{0} fait un trois ouvert, qui menace de devenir un quatre ouvert</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} prepares a winning attack, which would start at {1}</source>
  <translation>{0} prépare une attaque gagnante, qui commencerait en {1}</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} takes the point where your opponent would have made two open threes</source>
  <translation>{0} prend l’intersection où votre adversaire aurait fait un double trois ouvert</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} defends against {1}, which would have given your opponent two open threes</source>
  <translation>{0} pare {1}, qui aurait donné un double trois ouvert à votre adversaire</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} prepares two open threes at once, at {1}</source>
  <translation>{0} prépare un double trois ouvert, en {1}</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open two, and makes one of your own</source>
  <translation>{0} bloque une paire ouverte et vous en donne une</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{1} blocks an open two before it becomes an open three</source>
  <extracomment>Plural: {1} blocks {0} open twos before they become open threes</extracomment>
  <translation><numerusform>{1} bloque une paire ouverte avant qu’elle ne devienne un trois ouvert</numerusform><numerusform>{1} bloque {0} paires ouvertes avant qu’elles ne deviennent des trois ouverts</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{1} makes an open two, which can grow into an open three</source>
  <extracomment>Plural: {1} makes {0} open twos, and each can grow into an open three</extracomment>
  <translation><numerusform>{1} fait une paire ouverte, qui peut devenir un trois ouvert</numerusform><numerusform>{1} fait {0} paires ouvertes, dont chacune peut devenir un trois ouvert</numerusform></translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} takes a point where your opponent could have made a four</source>
  <translation>{0} prend une intersection où votre adversaire pouvait faire un quatre</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes a three with room for five, so you have a four in reserve</source>
  <translation>{0} fait un trois avec la place pour cinq : vous avez un quatre en réserve</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>two ways to five</source>
  <translation>deux façons d’en aligner cinq</translation>
</message>
<message>
  <location filename="../src/games/gomoku/view.cpp"/>
  <source>Place a stone, and get five in a row</source>
  <translation>Posez une pierre, et alignez-en cinq</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Get five of your stones in a straight line before your opponent does.</source>
  <translation>Alignez cinq de vos pierres avant votre adversaire.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Black starts. Take turns to put a stone on any empty point; stones never move. The first unbroken line of five, across, down or diagonal, wins. If the board fills up first, the game is a draw.</source>
  <translation>Noir commence. À tour de rôle, posez une pierre sur une intersection vide ; les pierres ne bougent jamais. La première ligne continue de cinq gagne, à l’horizontale, à la verticale ou en diagonale. Si le plateau se remplit avant, la partie est nulle.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Black has five on a diagonal, and wins.</source>
  <translation>Noir a cinq pierres en diagonale, et gagne.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>With **Exactly five**, a line of six or more does not win.</source>
  <translation>Avec **Exactement cinq**, une ligne de six ou plus ne gagne pas.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>With **Lines run across the edges**, a line that leaves one side of the board comes back on the opposite side.</source>
  <translation>Avec **Les lignes traversent les bords**, une ligne qui sort d’un côté du plateau revient par le côté opposé.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Letters name the rows and numbers the columns, so `c10` is the tenth point of row C.</source>
  <translation>Les lettres désignent les rangées et les nombres les colonnes : `c10` est donc la dixième intersection de la rangée C.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Three in a row with both ends free will become an unstoppable four, so block it at once. To win, look for a move that makes two threats together.</source>
  <translation>Trois pierres alignées avec les deux bouts libres deviendront un quatre imparable : bloquez-les sans attendre. Pour gagner, cherchez un coup qui crée deux menaces à la fois.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>A black stone on the marked point makes a four and an open three. White cannot stop both.</source>
  <translation>Une pierre noire sur l’intersection marquée fait un quatre et un trois ouvert. Blanc ne peut pas parer les deux.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Under **Settings** you can choose who starts, change the pieces, and switch the labels and the stroke through the winning line on or off.</source>
  <translation>Dans **Paramètres**, vous pouvez choisir qui commence, changer les pièces, et afficher ou masquer les coordonnées et le trait qui barre la ligne gagnante.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your first stone</source>
  <extracomment>a step's title</extracomment>
  <translation>Votre première pierre</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Two players take turns to put a stone on an empty point. Black starts, and stones never move.</source>
  <translation>À tour de rôle, deux joueurs posent une pierre sur une intersection vide. Noir commence, et les pierres ne bougent jamais.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Put a black stone anywhere you like.</source>
  <translation>Posez une pierre noire où vous voulez.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That is all there is to a move. Stones near the middle have the most room to grow.</source>
  <translation>Un coup, ce n’est que cela. C’est près du centre que les pierres ont le plus de place pour se développer.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five in a row</source>
  <extracomment>a step's title</extracomment>
  <translation>Cinq en ligne</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The first unbroken line of five wins. It may run across, down or diagonally.</source>
  <translation>La première ligne continue de cinq gagne. Elle peut être horizontale, verticale ou diagonale.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Finish your line.</source>
  <translation>Terminez votre ligne.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five in a row, and the game is yours.</source>
  <translation>Cinq en ligne, et la partie est à vous.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Follow your four stones down to the right. One end of the line is still free.</source>
  <translation>Suivez vos quatre pierres vers le bas à droite. Un bout de la ligne est encore libre.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Block a four</source>
  <extracomment>a step's title</extracomment>
  <translation>Bloquer un quatre</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White has four in a row, and will win on the next move unless you get there first.</source>
  <translation>Blanc a aligné quatre pierres, et gagnera au prochain coup si vous ne le devancez pas.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Stop White's five.</source>
  <translation>Empêchez Blanc d’en aligner cinq.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Just in time. A four must always be answered.</source>
  <translation>Juste à temps. Il faut toujours répondre à un quatre.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White completes the five. Take that point yourself.</source>
  <translation>Blanc complète sa ligne de cinq. Prenez cette intersection vous-même.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Mind the open three</source>
  <extracomment>a step's title</extracomment>
  <translation>Gare au trois ouvert</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Three in a row with room at both ends is an open three. It looks harmless, but one more stone makes a four that cannot be stopped.</source>
  <translation>Trois pierres alignées avec de la place aux deux bouts forment un trois ouvert. Il a l’air inoffensif, mais une pierre de plus en fait un quatre imparable.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Block White's three.</source>
  <translation>Bloquez le trois de Blanc.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Well seen. Now that line can threaten at only one end.</source>
  <translation>Bien vu. Cette ligne ne peut plus menacer que d’un côté.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Too far away: White makes a four with both ends free. Play right beside the three.</source>
  <translation>Trop loin : Blanc fait un quatre aux deux bouts libres. Jouez juste à côté du trois.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Now White has four with both ends free, and you can block only one. Play right beside the three.</source>
  <translation>Blanc a maintenant un quatre aux deux bouts libres, et vous ne pouvez en bloquer qu’un. Jouez juste à côté du trois.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The open four</source>
  <extracomment>a step's title</extracomment>
  <translation>Le quatre ouvert</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Now use the same idea yourself. A four with both ends free threatens two fives at once.</source>
  <translation>À vous d’employer la même idée. Un quatre aux deux bouts libres menace de faire cinq des deux côtés.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Make an open four.</source>
  <translation>Faites un quatre ouvert.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White can block only one end.</source>
  <translation>Blanc ne peut bloquer qu’un bout.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your three stones have a gap. Fill it.</source>
  <translation>Il y a un trou entre vos trois pierres. Comblez-le.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Win at the other end.</source>
  <translation>Gagnez à l’autre bout.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>An open four always wins, unless your opponent has a five to play first.</source>
  <translation>Un quatre ouvert gagne toujours, sauf si votre adversaire peut faire cinq avant vous.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The right end of your line is still free.</source>
  <translation>Le bout droit de votre ligne est encore libre.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Four and three</source>
  <extracomment>a step's title</extracomment>
  <translation>Quatre et trois</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Many games are won by one stone that makes two threats. While White answers the four, the three is left alone.</source>
  <translation>Bien des parties se gagnent par une pierre qui crée deux menaces. Pendant que Blanc répond au quatre, le trois reste libre.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Make a four and an open three with one stone.</source>
  <translation>Faites un quatre et un trois ouvert avec une seule pierre.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White had to block the four.</source>
  <translation>Blanc a dû bloquer le quatre.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Look for the point where your row and your column cross.</source>
  <translation>Cherchez l’intersection où votre rangée et votre colonne se croisent.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Turn the three into an open four.</source>
  <translation>Transformez le trois en quatre ouvert.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Both ends were free, so one still is.</source>
  <translation>Les deux bouts étaient libres : il en reste donc un.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Add to the lower end of your column, where there is more room.</source>
  <translation>Prolongez votre colonne par le bas, où il y a plus de place.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Finish the game.</source>
  <translation>Terminez la partie.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That is the four-three, the classic way to win.</source>
  <translation>C’est le quatre-trois, la façon classique de gagner.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your column needs one more stone at the bottom.</source>
  <translation>Il manque une pierre en bas de votre colonne.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>By the usual rules, a line of six or more does not count. Only the freestyle game allows it.</source>
  <translation>Selon les règles habituelles, une ligne de six ou plus ne compte pas. Seul le style libre l’admet.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Win with exactly five.</source>
  <translation>Gagnez avec exactement cinq pierres.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five, no more and no fewer.</source>
  <translation>Cinq, ni plus ni moins.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That makes six, which does not win. You have another line.</source>
  <translation>Cela fait six, ce qui ne gagne pas. Vous avez une autre ligne.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Look down the seventh column.</source>
  <translation>Regardez la septième colonne.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>You can make a five, stop a three and set up a double threat. Level 1 overlooks things, so it is a good place to try them.</source>
  <translation>Vous savez aligner cinq pierres, arrêter un trois et préparer une double menace. Le niveau 1 est distrait : c’est l’idéal pour vous exercer.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/puzzle.txt"/>
  <source>Make five in a row within {0} moves, against any defence.</source>
  <translation>Alignez cinq pierres en {0} coups au plus, contre toute défense.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Any size</source>
  <translation>Toute taille</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>8 × 8</source>
  <translation>8 × 8</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>16 × 16</source>
  <translation>16 × 16</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>24 × 24</source>
  <translation>24 × 24</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Maze</source>
  <translation>Dédale</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Ready-made maze</source>
  <translation>Dédale fourni</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Own maze</source>
  <translation>Dédale personnel</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Labyrinth</source>
  <translation>Labyrinthe</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Find the way out before the dragon finds you</source>
  <translation>Trouvez la sortie avant que le dragon ne vous trouve</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>line {0} has words in the midst of the maze</source>
  <translation>la ligne {0} contient des mots au milieu du dédale</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>line {0}: cell {1} is neither # nor .</source>
  <translation>ligne {0} : la case {1} n’est ni # ni .</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>it has no rows of # and .</source>
  <translation>il ne contient aucune rangée de # et de .</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>a maze has from {0} to {1} cells a side, not {2} by {3}</source>
  <translation>un dédale fait de {0} à {1} cases de côté, et non {2} sur {3}</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>there is no way out, from the bottom left corner to the top right</source>
  <translation>aucun chemin ne mène du coin en bas à gauche au coin en haut à droite</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>the dragon heads {0}</source>
  <translation>direction du dragon : {0}</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>out of the labyrinth</source>
  <translation>la sortie est atteinte</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>caught by the dragon</source>
  <translation>capture par le dragon</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>Explorer</source>
  <translation>Explorateur</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>The dragon! Do not let it come next to you</source>
  <translation>Le dragon ! Ne le laissez pas approcher</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>Find the door at the top right, with the arrow keys</source>
  <translation>Avec les flèches, trouvez la porte en haut à droite</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Feel your way through the dark to the door, and keep clear of the dragon.</source>
  <translation>Avancez à tâtons dans le noir jusqu’à la porte, et évitez le dragon.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>You start in the bottom left corner, and the door is at the top right. Your lamp lights three cells around you. The rest is dark, even where you have been.</source>
  <translation>Vous partez du coin en bas à gauche, et la porte est en haut à droite. Votre lampe éclaire à trois cases autour de vous. Le reste est dans le noir, même le chemin déjà parcouru.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>The dragon kills you if you are on its cell, or on one that shares a side with it. It does not hunt you: it walks straight on until a wall stops it, and then picks another way at random. You are much faster, and every ready-made maze has two separate ways out.</source>
  <translation>Le dragon vous tue si vous êtes sur sa case, ou sur une case qui la touche par un côté. Il ne vous traque pas : il va tout droit jusqu’à un mur, puis prend une autre direction au hasard. Vous êtes bien plus rapide, et chaque dédale fourni a deux chemins distincts vers la sortie.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>You see only what your lamp reaches.</source>
  <translation>Vous ne voyez que ce qu’éclaire votre lampe.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>The fastest escapes enter the top ten.</source>
  <translation>Les évasions les plus rapides entrent au top 10.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Your own maze</source>
  <translation>Votre propre dédale</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Write rows of `#` for walls and `.` for open cells in a text file, from 4 to 60 cells a side, and choose it from the Game menu. The bottom left and top right corners must be open, with a way between them.</source>
  <translation>Dans un fichier texte, écrivez des rangées de `#` pour les murs et de `.` pour les cases libres, de 4 à 60 cases de côté, puis choisissez-le dans le menu Jeu. Les coins en bas à gauche et en haut à droite doivent être libres et reliés par un chemin.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Trails</source>
  <translation>Traînées</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Your own trail is deadly</source>
  <translation>Votre traînée est mortelle</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Your own trail is harmless</source>
  <translation>Votre traînée est inoffensive</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Light cycles</source>
  <translation>Motos lumineuses</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Box the other rider in with your trail</source>
  <translation>Enfermez l’autre pilote avec votre traînée</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>the last one riding</source>
  <translation>dernière moto en piste</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>both crashed at once</source>
  <translation>les deux motos se sont écrasées en même temps</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>neither breaks new ground</source>
  <translation>plus personne ne gagne de terrain</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>X heads {0}, O heads {1}</source>
  <translation>direction de X : {0}, de O : {1}</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/view.cpp"/>
  <source>Blue steers with W, A, S and D, and Orange with the arrows</source>
  <translation>Bleu pilote avec W, A, S et D, et Orange avec les flèches</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/view.cpp"/>
  <source>Steer with the arrow keys, and keep off the trails</source>
  <translation>Pilotez avec les flèches, et évitez les traînées</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Your cycle leaves a wall of light. Use it to shut the other rider in.</source>
  <translation>Votre moto laisse un mur de lumière. Servez-vous-en pour enfermer l’autre pilote.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Blue starts on the left, and Orange on the right. A cycle never stops, and cannot turn straight back. The first to hit the edge or a trail loses. If both crash in the same step, it is a draw.</source>
  <translation>Bleu part de la gauche, et Orange de la droite. Une moto ne s’arrête jamais et ne peut pas faire demi-tour sur place. La première qui heurte le bord ou une traînée perd. Si les deux s’écrasent au même pas, la partie est nulle.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Each trail is a wall. Whoever runs out of room first loses.</source>
  <translation>Chaque traînée est un mur. Le premier à manquer de place perd.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>With **Your own trail is harmless**, as in the House game, only the edge and the other trail are deadly. It is then also a draw if 100 steps go by in which neither enters a fresh cell.</source>
  <translation>Avec **Votre traînée est inoffensive**, comme dans la partie Maison, seuls le bord et l’autre traînée sont mortels. La partie est alors nulle aussi après 100 pas sans que personne n’entre dans une nouvelle case.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>The longest wins enter the top ten. With harmless trails, the time counts only up to the winner's last fresh cell.</source>
  <translation>Les victoires les plus longues entrent au top 10. Avec des traînées inoffensives, le temps ne compte que jusqu’à la dernière nouvelle case du vainqueur.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Race for the middle, to cut off the larger part of the arena for yourself. Once you are alone, hug the walls and waste no cell.</source>
  <translation>Foncez vers le milieu pour vous réserver la plus grande part de l’arène. Une fois dans votre zone, longez les murs et ne gaspillez aucune case.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Turn</source>
  <extracomment>table cell</extracomment>
  <translation>Tourner</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Turn, when two people play</source>
  <extracomment>table cell</extracomment>
  <translation>Tourner, à deux joueurs</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>W, A, S and D for Blue, and the arrow keys for Orange</source>
  <extracomment>table cell</extracomment>
  <translation>W, A, S et D pour Bleu, les flèches pour Orange</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Never needs a guess</source>
  <translation>Sans jamais deviner</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Beginner</source>
  <translation>Débutant</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Intermediate</source>
  <translation>Intermédiaire</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Expert</source>
  <translation>Expert</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Minesweeper</source>
  <translation>Démineur</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Read the numbers and clear the field</source>
  <translation>Lisez les chiffres et déminez le terrain</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>no guess was needed: {0} was sure to be a mine, and {1} to be safe</source>
  <translation>inutile de deviner : {0} cachait forcément une mine, et {1} était sans danger</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>no guess was needed: {0} was sure to be safe</source>
  <translation>inutile de deviner : {0} était forcément sans danger</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a guess was needed, but {0} was sure to be a mine</source>
  <translation>il fallait deviner, mais {0} cachait forcément une mine</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>the numbers are too tangled to tell whether a guess was needed</source>
  <translation>les chiffres sont trop enchevêtrés pour dire s’il fallait deviner</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a forced guess: no cell was sure to be safe, and {0} had a risk of {1}%</source>
  <translation>un pari forcé : aucune case n’était sûre, et {0} présentait un risque de {1} %</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a forced guess, though {0} had a risk of {1}%, and {2} of only {3}%</source>
  <translation>un pari forcé, mais le risque était de {1} % en {0}, et de {3} % seulement en {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/dealer.cpp"/>
  <source>no field with {0} mine was found that needs no guess; try another cell</source>
  <extracomment>Plural: no field with {0} mines was found that needs no guess; try fewer mines or another cell</extracomment>
  <translation><numerusform>aucun terrain à {0} mine soluble sans deviner n’a été trouvé ; essayez une autre case</numerusform><numerusform>aucun terrain à {0} mines soluble sans deviner n’a été trouvé ; essayez moins de mines ou une autre case</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0}; take its flag off first</source>
  <translation>{0} ; retirez d’abord son drapeau</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the numbers account for every mine</source>
  <translation>les chiffres rendent compte de toutes les mines</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the {0} at {1} must have its remaining mines in the cells that it shares with the {2} at {3}</source>
  <translation>le {0} en {1} a forcément ses mines restantes dans les cases qu’il partage avec le {2} en {3}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} has no mine around it</source>
  <translation>il n’y a aucune mine autour de {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the {0} at {1} must have its mine at {2}</source>
  <extracomment>Plural: the {0} at {1} must have its mines at {2}</extracomment>
  <translation><numerusform>le {0} en {1} a forcément sa mine en {2}</numerusform><numerusform>le {0} en {1} a forcément ses mines en {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: the first cell is never a mine</source>
  <translation>{0} est sans danger : la première case n’est jamais une mine</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: {1}</source>
  <translation>{0} est sans danger : {1}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: no way to lay the mines that fits all the numbers has one there</source>
  <translation>{0} est sans danger : aucune disposition compatible avec tous les chiffres n’y met de mine</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>no cell is sure to be safe; {0} is least risky, at {1}% for a mine</source>
  <translation>aucune case n’est sûre ; {0} est la moins risquée, avec {1} % de risque de mine</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the numbers are too tangled to work out the odds; {0} looks least risky</source>
  <translation>les chiffres sont trop enchevêtrés pour calculer les risques ; {0} semble la case la moins risquée</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>flag {1}: the {0} at {2} has no other place for its mine</source>
  <extracomment>Plural: flag {1}: the {0} at {2} has only just room for its mines</extracomment>
  <translation><numerusform>posez un drapeau en {1} : le {0} en {2} n’a pas d’autre place pour sa mine</numerusform><numerusform>posez un drapeau en {1} : le {0} en {2} a tout juste la place pour ses mines</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>flag {0}: every way to lay the mines that fits all the numbers has one there</source>
  <translation>posez un drapeau en {0} : toutes les dispositions compatibles avec les chiffres y mettent une mine</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>clear around {0}: its flags are proved right, so its other neighbours are safe</source>
  <translation>dégagez autour de {0} : ses drapeaux sont justes, donc ses autres voisines sont sans danger</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>there should be {0} mine, not {1}</source>
  <extracomment>Plural: there should be {0} mines, not {1}</extracomment>
  <translation><numerusform>il devrait y avoir {0} mine, et non {1}</numerusform><numerusform>il devrait y avoir {0} mines, et non {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>the mine at {0} is not on the board</source>
  <translation>la mine en {0} est hors du plateau</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>there are two mines at {0}</source>
  <translation>il y a deux mines en {0}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>the mine at {0} is too near the first cell uncovered</source>
  <translation>la mine en {0} est trop près de la première case découverte</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} shows no number yet</source>
  <translation>{0} n’affiche pas encore de chiffre</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>nothing is left to uncover around {0}</source>
  <translation>il ne reste rien à découvrir autour de {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>the {1} at {2} has {0} flag around it</source>
  <extracomment>Plural: the {1} at {2} has {0} flags around it</extracomment>
  <translation><numerusform>le {1} en {2} a {0} drapeau autour de lui</numerusform><numerusform>le {1} en {2} a {0} drapeaux autour de lui</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} is already uncovered</source>
  <translation>la case {0} est déjà découverte</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} is flagged; take the flag off first</source>
  <translation>{0} porte un drapeau ; retirez-le d’abord</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>a mine went off</source>
  <translation>une mine a explosé</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>the field is cleared</source>
  <translation>le terrain est déminé</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>a move is a cell such as c3, or flag:c3, or chord:c3</source>
  <translation>un coup est une case comme c3, ou flag:c3, ou chord:c3</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/sight.cpp"/>
  <source>Mines left: {0}</source>
  <translation>Mines restantes : {0}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/sight.cpp"/>
  <source>numbers that fit the mines</source>
  <translation>des chiffres qui correspondent aux mines</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/tutor.cpp"/>
  <source>Mine probabilities</source>
  <translation>Probabilités de mine</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, wrongly flagged</source>
  <translation>{0}, drapeau erroné</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, flagged</source>
  <translation>{0}, drapeau</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, exploded mine</source>
  <translation>{0}, mine explosée</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, mine</source>
  <translation>{0}, mine</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, covered</source>
  <translation>{0}, couverte</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{1}, {0} mine around</source>
  <extracomment>Plural: {1}, {0} mines around</extracomment>
  <translation><numerusform>{1}, {0} mine autour</numerusform><numerusform>{1}, {0} mines autour</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Sweeper</source>
  <translation>Démineur</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Mines left</source>
  <translation>Mines restantes</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Cleared</source>
  <translation>Dégagé</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Uncover any cell: the first is safe</source>
  <translation>Découvrez une case : la première est sans danger</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Right-click or press F to flag a mine</source>
  <translation>Clic droit ou F pour poser un drapeau sur une mine</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Uncover every cell that hides no mine, as fast as you can.</source>
  <translation>Découvrez au plus vite toutes les cases qui ne cachent pas de mine.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>An uncovered cell shows how many of the eight cells around it are mines. A cell with none is blank, and opens its neighbours for you. Uncover a mine and you lose; uncover everything else and you win.</source>
  <translation>Une case découverte indique combien de ses huit voisines sont des mines. S’il n’y en a aucune, elle reste vide et ouvre ses voisines pour vous. Découvrez une mine et vous perdez ; découvrez tout le reste et vous gagnez.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Your first cell is always safe, and so are its neighbours. The clock starts when you uncover it.</source>
  <translation>Votre première case est toujours sans danger, tout comme ses voisines. Le chrono démarre quand vous la découvrez.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Put a flag where you think a mine is. A flagged cell cannot be uncovered, and **Mines left** counts down with each flag, right or wrong. You need no flags to win.</source>
  <translation>Posez un drapeau là où vous soupçonnez une mine. Une case à drapeau ne peut pas être découverte, et le compteur **Mines restantes** baisse à chaque drapeau, juste ou non. Les drapeaux ne sont pas nécessaires pour gagner.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>The ringed 1 touches only one covered cell, so that is a mine. The 1s beside it then have their mine, so the starred cells are safe.</source>
  <translation>Le 1 entouré ne touche qu’une case couverte : c’est donc une mine. Les 1 voisins ont alors leur mine, et les cases étoilées sont sans danger.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>When a number has as many flags around it as it says, you can uncover all its other neighbours at once. This is called a chord. If one of those flags is wrong, it sets off a mine.</source>
  <translation>Quand un chiffre est entouré d’autant de drapeaux qu’il l’indique, vous pouvez découvrir toutes ses autres voisines d’un coup. Cela s’appelle dégager. Si l’un de ces drapeaux est faux, une mine explose.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>With **Never needs a guess**, logic alone can clear the field from your first cell. If the mines are too crowded for that, the game says so instead of starting.</source>
  <translation>Avec **Sans jamais deviner**, la logique suffit à déminer le terrain depuis votre première case. Si les mines sont trop serrées pour cela, le jeu vous le dit au lieu de commencer.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>A number that touches only that many covered cells has a mine under each. A number whose mines you have all found has only safe cells left around it. When neither helps, compare two numbers that share cells: along a straight wall, 1 2 1 has its mines beside the 1s.</source>
  <translation>Un chiffre qui touche juste autant de cases couvertes a une mine sous chacune. Un chiffre dont vous avez trouvé toutes les mines n’a plus que des cases sûres autour de lui. Si cela ne suffit pas, comparez deux chiffres qui ont des cases en commun : le long d’un mur droit, 1 2 1 a ses mines en face des 1.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>1 2 1 along a wall: the mines are beside the 1s, and the cell beside the 2 is safe.</source>
  <translation>1 2 1 le long d’un mur : les mines sont en face des 1, et la case en face du 2 est sans danger.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>**Coach › Hint** (H) names a safe cell and says why, or else the least risky cell and its chance of being a mine. A game with a hint or an undo does not enter the top ten.</source>
  <translation>**Coach › Indice** (H) désigne une case sûre et explique pourquoi, ou à défaut la case la moins risquée et sa probabilité de cacher une mine. Une partie avec un indice ou un coup annulé n’entre pas au top 10.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Choose a cell</source>
  <extracomment>table cell</extracomment>
  <translation>Choisir une case</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Uncover it</source>
  <extracomment>table cell</extracomment>
  <translation>La découvrir</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Put a flag on or take it off</source>
  <extracomment>table cell</extracomment>
  <translation>Poser ou retirer un drapeau</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>F, or Shift with Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>F, ou Maj avec Entrée ou Espace</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Chord</source>
  <extracomment>table cell</extracomment>
  <translation>Dégager autour d’un chiffre</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Click the number; the middle button or both buttons work too</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez sur le chiffre ; le bouton du milieu ou les deux boutons fonctionnent aussi</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Enter or Space on the number</source>
  <extracomment>table cell</extracomment>
  <translation>Entrée ou Espace sur le chiffre</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Start again on a new field</source>
  <extracomment>table cell</extracomment>
  <translation>Recommencer sur un nouveau terrain</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>**Game** menu</source>
  <extracomment>table cell</extracomment>
  <translation>Menu **Jeu**</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Start anywhere</source>
  <extracomment>a step's title</extracomment>
  <translation>Commencer n’importe où</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Four mines are hidden in this field. Your first cell is always safe, and so are its neighbours.</source>
  <translation>Quatre mines sont cachées dans ce terrain. Votre première case est toujours sans danger, tout comme ses voisines.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover the marked cell.</source>
  <translation>Découvrez la case marquée.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Each number counts the mines in the eight cells around it. A blank cell has none, and opens its neighbours for you.</source>
  <translation>Chaque chiffre compte les mines des huit cases qui l’entourent. Une case vide n’en a aucune, et ouvre ses voisines pour vous.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Any cell would do in a real game. Here, click the marked one.</source>
  <translation>Dans une vraie partie, toute case conviendrait. Ici, cliquez sur celle qui est marquée.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Find a mine</source>
  <extracomment>a step's title</extracomment>
  <translation>Trouver une mine</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The marked 1 has exactly one mine around it, and it touches only one covered cell.</source>
  <translation>Le 1 marqué a exactement une mine autour de lui, et il ne touche qu’une case couverte.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Flag that mine: right-click it, or press F on it.</source>
  <translation>Posez un drapeau sur cette mine : clic droit, ou touche F.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>A number that touches only that many covered cells has a mine under each.</source>
  <translation>Un chiffre qui touche juste autant de cases couvertes a une mine sous chacune.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>That was the mine. Use the right button, or F, to flag it.</source>
  <translation>C’était la mine. Utilisez le bouton droit, ou F, pour y poser un drapeau.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The cell that you want is diagonally below the marked 1.</source>
  <translation>La case cherchée est en diagonale sous le 1 marqué.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Find a safe cell</source>
  <extracomment>a step's title</extracomment>
  <translation>Trouver une case sûre</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Each marked 1 touches your flag, so its mine is found. Every other cell around it must be safe.</source>
  <translation>Chaque 1 marqué touche votre drapeau : sa mine est donc trouvée. Toutes ses autres voisines sont sans danger.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover a cell that you know to be safe.</source>
  <translation>Découvrez une case que vous savez sans danger.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>No luck was needed. These two rules clear most of any field.</source>
  <translation>Pas besoin de chance. Ces deux règles déminent l’essentiel de tout terrain.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Look for a covered cell, without a flag, that touches a marked 1.</source>
  <translation>Cherchez une case couverte, sans drapeau, qui touche un 1 marqué.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Clear around a number</source>
  <extracomment>a step's title</extracomment>
  <translation>Dégager autour d’un chiffre</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>When a number has all its flags, you can uncover its other neighbours in one go. This is called a chord.</source>
  <translation>Quand un chiffre a tous ses drapeaux, vous pouvez découvrir ses autres voisines d’un coup. Cela s’appelle dégager.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Click the marked 2.</source>
  <translation>Cliquez sur le 2 marqué.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Three cells with one click. Chord only when you trust your flags.</source>
  <translation>Trois cases en un clic. Ne dégagez que si vous avez confiance en vos drapeaux.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Click the number itself, between the two flags.</source>
  <translation>Cliquez sur le chiffre lui-même, entre les deux drapeaux.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>One, two, one</source>
  <extracomment>a step's title</extracomment>
  <translation>Un, deux, un</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The 2 has two mines among the three cells below it. Two side by side would be too many for one of the 1s, so they lie apart.</source>
  <translation>Le 2 a deux mines parmi les trois cases sous lui. Deux mines côte à côte seraient de trop pour l’un des 1 : elles sont donc séparées.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover a safe cell in row 4.</source>
  <translation>Découvrez une case sûre dans la rangée 4.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Along a wall, 1 2 1 always has its mines beside the 1s, and a safe cell beside the 2.</source>
  <translation>Le long d’un mur, 1 2 1 a toujours ses mines en face des 1, et une case sûre en face du 2.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The mines are below the marked 1s. Try the cell between them.</source>
  <translation>Les mines sont sous les 1 marqués. Essayez la case entre les deux.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Clear the field</source>
  <extracomment>a step's title</extracomment>
  <translation>Déminer le terrain</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>You win when every safe cell is uncovered, whether or not the mines have flags. Two cells are left, and one is a mine.</source>
  <translation>Vous gagnez quand toutes les cases sûres sont découvertes, que les mines aient un drapeau ou non. Il reste deux cases, et l’une est une mine.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Work out which is safe, and uncover it.</source>
  <translation>Trouvez laquelle est sans danger, et découvrez-la.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The field is clear, and you never had to guess.</source>
  <translation>Le terrain est déminé, et vous n’avez jamais eu à deviner.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The 2 on d5 already has both its flags, so its last neighbour is safe.</source>
  <translation>Le 2 en d5 a déjà ses deux drapeaux : sa dernière voisine est donc sans danger.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Flag what must be a mine, uncover what must be safe, and guess only when nothing else is left.</source>
  <translation>Signalez les mines certaines, découvrez les cases sûres, et ne devinez qu’en dernier recours.</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>The last three men can fly</source>
  <translation>Les trois derniers pions sautent</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>With no move left</source>
  <translation>Sans coup possible</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>A blocked side loses</source>
  <translation>Le camp bloqué perd</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>A blocked side passes</source>
  <translation>Le camp bloqué passe</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Men in mills are protected</source>
  <translation>Les pions d’un moulin sont protégés</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Nine men's morris</source>
  <translation>Jeu du moulin</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Line up three men to take one</source>
  <translation>Alignez trois pions pour en prendre un</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>{0} is not a point of the board</source>
  <translation>{0} n’est pas un point du plateau</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>a side has {0} men at most, not {1} on the board and {2} in hand</source>
  <translation>un camp a {0} pions au plus, et non {1} sur le plateau et {2} en main</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>men in hand</source>
  <translation>pions en main</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a move is a point (d2), two points (d2-d3), a removal (xd5) or pass</source>
  <translation>un coup est un point (d2), deux points (d2-d3), une prise (xd5) ou pass</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>no man is left in hand, so one must move</source>
  <translation>il ne reste aucun pion en main : il faut en déplacer un</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the men in hand must be placed first</source>
  <translation>il faut d’abord poser les pions en main</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>there is no man on {0}</source>
  <translation>il n’y a pas de pion en {0}</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the man on {0} belongs to the other side</source>
  <translation>le pion en {0} appartient à l’autre camp</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>{0} is not the next point along a line from {1}</source>
  <translation>{0} n’est pas voisin de {1} le long d’une ligne</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a man can be removed only after closing a mill</source>
  <translation>on ne retire un pion qu’après avoir fermé un moulin</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>only a man of the other side can be removed</source>
  <translation>on ne peut retirer qu’un pion adverse</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the man on {0} is in a mill, and safe while others are not</source>
  <translation>le pion en {0} est dans un moulin, et protégé tant que d’autres ne le sont pas</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>only two men are left</source>
  <translation>il ne reste que deux pions</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>every man is blocked</source>
  <translation>tous les pions sont bloqués</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the same position stood three times</source>
  <translation>la même position s’est présentée trois fois</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>{0} moves went by with no man removed</source>
  <translation>{0} coups ont été joués sans prise</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a mill is closed, so a man must be removed first</source>
  <translation>un moulin est fermé : il faut d’abord retirer un pion</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>passing is allowed only when no man can move</source>
  <translation>on ne peut passer que si aucun pion ne peut bouger</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>In hand: x {0}, o {1}</source>
  <translation>En main : x {0}, o {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>A mill is closed: remove a man</source>
  <translation>Un moulin est fermé : retirez un pion</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves your opponent only two men, and wins</source>
  <translation>{0} ne laisse que deux pions à votre adversaire, et gagne</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks every man of your opponent's, and wins</source>
  <translation>{0} bloque tous les pions adverses, et gagne</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, and wins by force</source>
  <translation>{0} ferme un moulin et force le gain</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, and opens another to swing back to</source>
  <translation>{0} ferme un moulin et en ouvre un autre, pour faire le va-et-vient</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, so you may remove a man</source>
  <translation>{0} ferme un moulin : vous pouvez retirer un pion</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} stops the mill at {1}, though your opponent can still close one at {2}</source>
  <translation>{0} empêche le moulin en {1}, mais votre adversaire peut encore en fermer un en {2}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} breaks up the mill that your opponent was about to close at {1}</source>
  <translation>{0} défait le moulin que votre adversaire allait fermer en {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks a mill, and threatens one of your own at {1}</source>
  <translation>{0} bloque un moulin et menace d’en fermer un en {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks the mill that your opponent was about to close</source>
  <translation>{0} bloque le moulin que votre adversaire allait fermer</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{1} leads to a mill in {0} more move, whatever the reply</source>
  <extracomment>Plural: {1} leads to a mill within {0} more moves, whatever the replies</extracomment>
  <translation><numerusform>{1} mène à un moulin en {0} coup de plus, quelle que soit la réponse</numerusform><numerusform>{1} mène à un moulin en {0} coups supplémentaires au maximum, quelles que soient les réponses</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves you two mills to close, at {1} and at {2}, and one must succeed</source>
  <translation>{0} vous laisse deux moulins à fermer, en {1} et en {2}, et l’un réussira forcément</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} saves your mill at {1} for later, since your opponent cannot block it</source>
  <translation>{0} garde votre moulin en {1} pour plus tard, puisque votre adversaire ne peut pas le bloquer</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves you a mill to close at {1}, which your opponent cannot block</source>
  <translation>{0} vous laisse un moulin à fermer en {1}, que votre adversaire ne peut pas bloquer</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} threatens to close a mill at {1}</source>
  <translation>{0} menace de fermer un moulin en {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} takes a man out of one of your opponent's mills</source>
  <translation>{0} retire un pion d’un moulin adverse</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>your opponent's mill cannot be stopped, so {0} prepares one of your own at {1}</source>
  <translation>le moulin adverse est imparable : {0} en prépare donc un pour vous en {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} is your only move</source>
  <translation>{0} est votre seul coup</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>you must pass, since no man can move</source>
  <translation>vous devez passer, car aucun pion ne peut bouger</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>a mill</source>
  <translation>un moulin</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} stops your opponent from threatening two mills at once from {1}</source>
  <translation>{0} empêche votre adversaire de menacer deux moulins à la fois depuis {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{1} is careful: {0} other move would let your opponent force a mill</source>
  <extracomment>Plural: {1} is careful: {0} other moves would let your opponent force a mill</extracomment>
  <translation><numerusform>{1} est prudent : {0} autre coup laisserait votre adversaire forcer un moulin</numerusform><numerusform>{1} est prudent : {0} autres coups laisseraient votre adversaire forcer un moulin</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} keeps the draw in hand, in an ending where a wrong move can lose</source>
  <translation>{0} assure la nulle, dans une finale où un faux pas peut perdre</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} brings a mill at {1} within two slides</source>
  <translation>{0} vous met à deux déplacements d’un moulin en {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} holds off a mill at {1}, which your opponent was two slides away from</source>
  <translation>{0} retarde un moulin en {1}, dont votre adversaire était à deux déplacements</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} takes a crossing, one of the four points with four neighbours</source>
  <translation>{0} prend un carrefour, l’un des quatre points à quatre voisins</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} hems your opponent in: the ways to slide a man fall from {1} to {2}</source>
  <translation>{0} enferme votre adversaire : ses déplacements possibles passent de {1} à {2}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} gives you room: your ways to slide a man rise from {1} to {2}</source>
  <translation>{0} vous donne de l’air : vos déplacements possibles passent de {1} à {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/view.cpp"/>
  <source>{0} in hand</source>
  <extracomment>Plural: {0} in hand</extracomment>
  <translation><numerusform>{0} en main</numerusform><numerusform>{0} en main</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/view.cpp"/>
  <source>Flying</source>
  <translation>Peut sauter</translation>
</message>
<message>
  <location filename="../src/games/morris/view.cpp"/>
  <source>Moves until a draw</source>
  <translation>Coups avant la nulle</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Place a man, and line up three</source>
  <translation>Posez un pion, et alignez-en trois</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>A mill! Remove one of the marked men</source>
  <translation>Moulin ! Retirez l’un des pions marqués</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Move it to a marked point</source>
  <translation>Déplacez-le sur un point marqué</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Choose a man to fly to any empty point</source>
  <translation>Choisissez un pion à faire sauter sur un point libre</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Choose a man to slide along a line</source>
  <translation>Choisissez un pion à glisser le long d’une ligne</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>the man on {0} has no empty point next to it</source>
  <translation>le pion en {0} n’a aucun point libre à côté de lui</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>first choose the man to move</source>
  <translation>choisissez d’abord le pion à déplacer</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>{0}, selected</source>
  <translation>{0}, sélectionné</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Line up three of your men to take one of your opponent's. Leave them with two, and you win.</source>
  <translation>Alignez trois de vos pions pour en prendre un à votre adversaire. S’il ne lui en reste que deux, vous gagnez.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Each side has nine men, and White starts. First take turns to place a man on any empty point. When all are placed, take turns to slide a man along a line to the next point, which must be empty.</source>
  <translation>Chaque camp a neuf pions, et Blanc commence. D’abord, posez à tour de rôle un pion sur un point libre. Quand tous sont posés, glissez à tour de rôle un pion le long d’une ligne jusqu’au point voisin, qui doit être libre.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Three of your men along one line make a **mill**. Each time you close one, by placing or by moving, you must remove one of your opponent's men. Closing two mills at once still removes only one.</source>
  <translation>Trois de vos pions sur une même ligne forment un **moulin**. Chaque fois que vous en fermez un, en posant ou en déplaçant un pion, vous devez retirer un pion adverse. Fermer deux moulins à la fois n’en retire qu’un.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>White has closed a mill along the bottom, and removes one of the two black men.</source>
  <translation>Blanc a fermé un moulin en bas, et retire l’un des deux pions noirs.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>You lose when you have fewer than three men, counting those in hand.</source>
  <translation>Vous perdez quand vous avez moins de trois pions, en comptant ceux en main.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>With **The last three men can fly**, a side with only three men left may move one to any empty point.</source>
  <translation>Avec **Les trois derniers pions sautent**, un camp qui n’a plus que trois pions peut en déplacer un sur n’importe quel point libre.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>With **Men in mills are protected**, you may remove a man from a mill only when your opponent has no other on the board.</source>
  <translation>Avec **Les pions d’un moulin sont protégés**, vous ne pouvez retirer un pion d’un moulin que si votre adversaire n’en a pas d’autre sur le plateau.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>A side that cannot move is blocked. Either **A blocked side loses** or **A blocked side passes**.</source>
  <translation>Un camp qui ne peut pas bouger est bloqué. Au choix, **Le camp bloqué perd** ou **Le camp bloqué passe**.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>The standard game has flying and protected mills, and a side that cannot move loses. The house game has neither, and that side passes.</source>
  <translation>La partie standard permet les sauts et protège les moulins, et un camp qui ne peut pas bouger perd. La partie maison ne fait ni l’un ni l’autre, et ce camp passe.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Once placing is over, the game is a draw when the same position stands for the third time with the same side to move, or after 100 moves, counting both sides' moves and passes, with no man removed.</source>
  <translation>Une fois la pose terminée, la partie est nulle si la même position se présente pour la troisième fois avec le même camp au trait, ou après 100 coups sans prise, en comptant les coups et les passes des deux camps.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the bottom left. The move list shows a placement as `d2`, a move as `d2-d3` and a removal as `xd5`.</source>
  <translation>Les lettres désignent les colonnes et les chiffres les rangées, depuis `a1` en bas à gauche. La liste des coups note une pose `d2`, un déplacement `d2-d3` et une prise `xd5`.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Take the four crossings early, and keep room to move. A mill can be opened and closed again, and wins a man each time.</source>
  <translation>Prenez tôt les quatre carrefours, et gardez de la place pour bouger. Un moulin peut être ouvert puis refermé, et gagne un pion à chaque fois.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>White threatens a mill on both marked points, and Black can block only one.</source>
  <translation>Blanc menace un moulin sur les deux points marqués, et Noir ne peut en bloquer qu’un.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Place a man</source>
  <extracomment>table cell</extracomment>
  <translation>Poser un pion</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click an empty point</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez sur un point libre</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Move a man</source>
  <extracomment>table cell</extracomment>
  <translation>Déplacer un pion</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Drag it, or click it and then a marked point</source>
  <extracomment>table cell</extracomment>
  <translation>Faites-le glisser, ou cliquez dessus puis sur un point marqué</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Enter or Space on it, then on a marked point</source>
  <extracomment>table cell</extracomment>
  <translation>Entrée ou Espace sur le pion, puis sur un point marqué</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Change your mind</source>
  <extracomment>table cell</extracomment>
  <translation>Changer d’avis</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click another of your men</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez sur un autre de vos pions</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Esc</source>
  <extracomment>table cell</extracomment>
  <translation>Échap</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Remove a man</source>
  <extracomment>table cell</extracomment>
  <translation>Retirer un pion</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click one with a red ring</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez sur un pion cerclé de rouge</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>The tray on each side of the board holds that side's men in hand, and above them the men it has taken.</source>
  <translation>De chaque côté du plateau, une réserve contient les pions en main de ce camp et, au-dessus, ceux qu’il a pris.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You are White. Each side has nine men, and first you take turns to place them on empty points.</source>
  <translation>Vous jouez Blanc. Chaque camp a neuf pions, que l’on pose d’abord à tour de rôle sur des points libres.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Place a man on any point.</source>
  <translation>Posez un pion sur n’importe quel point.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Good. The four crossings of the middle square are the best points, since they have four neighbours each.</source>
  <translation>Bien. Les quatre carrefours du carré du milieu sont les meilleurs points, car ils ont chacun quatre voisins.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close a mill</source>
  <extracomment>a step's title</extracomment>
  <translation>Fermer un moulin</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Three of your men along one line make a mill, and each mill wins one of your opponent's men.</source>
  <translation>Trois de vos pions sur une même ligne forment un moulin, et chaque moulin gagne un pion adverse.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Complete your line along the bottom.</source>
  <translation>Complétez votre ligne du bas.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill! It is still your turn.</source>
  <translation>Moulin ! C’est encore à vous.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Your two men need the bottom right corner.</source>
  <translation>Il manque à vos deux pions le coin en bas à droite.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Remove one of Black's men.</source>
  <translation>Retirez un pion de Noir.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>That man is out of the game for good.</source>
  <translation>Ce pion est définitivement hors jeu.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Block a mill</source>
  <extracomment>a step's title</extracomment>
  <translation>Bloquer un moulin</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black has two men on one line, and its third point is empty.</source>
  <translation>Noir a deux pions sur une ligne, dont le troisième point est libre.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Stop the mill.</source>
  <translation>Empêchez le moulin.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Blocked. Check for this before every move.</source>
  <translation>Bloqué. Vérifiez cela avant chaque coup.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black closes the mill, and takes a man. Look along the left side.</source>
  <translation>Noir ferme le moulin et prend un pion. Regardez le côté gauche.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Two threats at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Deux menaces à la fois</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A single threat is simply blocked. But every point lies on two lines, so one man can make two threats.</source>
  <translation>Une menace seule se pare facilement. Mais chaque point est sur deux lignes : un pion peut donc créer deux menaces.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Threaten two mills with one man.</source>
  <translation>Menacez deux moulins avec un seul pion.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black can block only one.</source>
  <translation>Noir ne peut en bloquer qu’un.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Find the corner that shares a line with each of your men.</source>
  <translation>Trouvez le coin qui partage une ligne avec chacun de vos pions.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close the other.</source>
  <translation>Fermez l’autre.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>There is your mill.</source>
  <translation>Voilà votre moulin.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>The line down from f6 needs one more man.</source>
  <translation>Il manque un pion à la ligne qui descend de f6.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take a man.</source>
  <translation>Prenez un pion.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You are a man ahead.</source>
  <translation>Vous avez un pion d’avance.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Mills protect</source>
  <extracomment>a step's title</extracomment>
  <translation>Les moulins protègent</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You have just closed a mill. You may not take a man from a mill while your opponent has another outside one.</source>
  <translation>Vous venez de fermer un moulin. Vous ne pouvez pas prendre un pion d’un moulin tant que votre adversaire en a un hors moulin.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Remove the only man that you may.</source>
  <translation>Retirez le seul pion permis.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Yes. The three along the bottom were protected.</source>
  <translation>Oui. Les trois du bas étaient protégés.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Slide</source>
  <extracomment>a step's title</extracomment>
  <translation>Glisser</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>When all the men are placed, a move slides one along a line to the next point, which must be empty. Choose the man, and then where it goes.</source>
  <translation>Quand tous les pions sont posés, un coup consiste à en glisser un le long d’une ligne jusqu’au point voisin, qui doit être libre. Choisissez le pion, puis sa destination.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close a mill by sliding.</source>
  <translation>Fermez un moulin en glissant un pion.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Mills count just the same when you slide into them.</source>
  <translation>Un moulin fermé en glissant compte tout autant.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Two of your men in the inner square have a gap between them.</source>
  <translation>Il y a un trou entre deux de vos pions du carré intérieur.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black is down to eight.</source>
  <translation>Noir n’en a plus que huit.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Open it and close it</source>
  <extracomment>a step's title</extracomment>
  <translation>Ouvrir et refermer</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill wins a man each time that it closes. So step out of it, where your opponent cannot step in.</source>
  <translation>Un moulin gagne un pion chaque fois qu’il se ferme. Ouvrez-le donc là où votre adversaire ne peut pas entrer.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Open your mill from the middle.</source>
  <translation>Ouvrez votre moulin par le milieu.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>No black man can reach the gap.</source>
  <translation>Aucun pion noir ne peut atteindre le trou.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Move the man on d5 up, and leave the two corners where they are.</source>
  <translation>Montez le pion d5, et laissez les deux coins en place.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close it again.</source>
  <translation>Refermez-le.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>The same mill, a second time.</source>
  <translation>Le même moulin, une deuxième fois.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Slide the man on d6 straight back.</source>
  <translation>Ramenez le pion d6 d’où il vient.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take another man.</source>
  <translation>Prenez un autre pion.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill like this can win a man on every second move.</source>
  <translation>Un tel moulin peut gagner un pion tous les deux coups.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Fly, and win</source>
  <extracomment>a step's title</extracomment>
  <translation>Sauter et gagner</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A side with only three men may fly to any empty point. A side with only two has lost, and so has one that cannot move.</source>
  <translation>Un camp qui n’a plus que trois pions peut sauter sur n’importe quel point libre. Un camp qui n’en a que deux a perdu, tout comme celui qui ne peut plus bouger.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Fly into a mill.</source>
  <translation>Fermez un moulin en sautant.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Right across the board.</source>
  <translation>D’un bout à l’autre du plateau.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Your man in the top right corner can join the two at the bottom.</source>
  <translation>Votre pion du coin en haut à droite peut rejoindre les deux du bas.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take a man. All of Black's are in a mill, so any will do.</source>
  <translation>Prenez un pion. Tous ceux de Noir sont dans un moulin : n’importe lequel convient.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black has two men left, and you have won.</source>
  <translation>Noir n’a plus que deux pions : vous avez gagné.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Make double threats, keep room to move, and reuse your mills. Now try level 1.</source>
  <translation>Créez des doubles menaces, gardez de la place pour bouger et réutilisez vos moulins. Essayez maintenant le niveau 1.</translation>
</message>
<message>
  <location filename="../src/games/morris/puzzle.txt"/>
  <source>Close a mill within {0} moves and take a man, before you lose one.</source>
  <translation>Fermez un moulin en {0} coups au plus et prenez un pion, avant d’en perdre un.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/model.cpp"/>
  <source>Prisoner Go</source>
  <translation>Go des prisonniers</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/model.cpp"/>
  <source>Capture more stones before the rounds run out</source>
  <translation>Capturez le plus de pierres avant le dernier tour</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/editing.cpp"/>
  <source>moves left</source>
  <translation>coups restants</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>both sides have as many prisoners</source>
  <translation>les deux camps ont autant de prisonniers</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>by {0} prisoner</source>
  <extracomment>Plural: by {0} prisoners</extracomment>
  <translation><numerusform>de {0} prisonnier</numerusform><numerusform>de {0} prisonniers</numerusform></translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>a move is a point such as d4, or pass</source>
  <translation>un coup est une intersection comme d4, ou pass</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>rounds left: {0}</source>
  <translation>tours restants : {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/tutor.cpp"/>
  <source>pass ends the game while you lead by {0} prisoner</source>
  <extracomment>Plural: pass ends the game while you lead by {0} prisoners</extracomment>
  <translation><numerusform>passer termine la partie alors que vous menez de {0} prisonnier</numerusform><numerusform>passer termine la partie alors que vous menez de {0} prisonniers</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/tutor.cpp"/>
  <source>pass: you lead by {0} prisoner, and no run of ataris can catch a stone of yours</source>
  <extracomment>Plural: pass: you lead by {0} prisoners, and no run of ataris can catch a stone of yours</extracomment>
  <translation><numerusform>passez : vous menez de {0} prisonnier, et aucune série d’ataris ne peut vous prendre de pierre</numerusform><numerusform>passez : vous menez de {0} prisonniers, et aucune série d’ataris ne peut vous prendre de pierre</numerusform></translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>{0}, in atari</source>
  <translation>{0}, en atari</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>{0} has passed. Pass too to end the game</source>
  <translation>{0} a passé. Passez aussi pour terminer la partie</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>This is your last move</source>
  <translation>C’est votre dernier coup</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>Surround stones to take them prisoner</source>
  <translation>Encerclez des pierres pour les faire prisonnières</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>Rounds left</source>
  <translation>Tours restants</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>Capture more stones than your opponent before the rounds run out.</source>
  <translation>Capturez plus de pierres que votre adversaire avant la fin du dernier tour.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A group that loses its last liberty is captured, and each of its stones is a **prisoner**. A group with only one liberty left is in **atari**, and is ringed in red.</source>
  <translation>Un groupe qui perd sa dernière liberté est capturé, et chacune de ses pierres devient un **prisonnier**. Un groupe qui n’a plus qu’une liberté est en **atari**, et cerclé de rouge.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>**Ko:** when one stone has just captured one stone, you may not take it back at once. A small square marks the point.</source>
  <translation>**Ko :** quand une pierre seule vient de capturer une seule pierre, vous ne pouvez pas la reprendre aussitôt. Un petit carré marque l’intersection.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A round is one move by each side. The game ends after the last round, or after two passes in a row. Whoever has taken more prisoners wins; equal numbers draw. Empty points count for nothing.</source>
  <translation>Un tour, c’est un coup de chaque camp. La partie se termine après le dernier tour, ou après deux passes de suite. Qui a fait le plus de prisonniers gagne ; à égalité, la partie est nulle. Les intersections vides ne comptent pas.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>The white pair is in atari. A black stone on the marked point takes two prisoners.</source>
  <translation>La paire blanche est en atari. Une pierre noire sur l’intersection marquée fait deux prisonniers.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>Drive stones towards the edge, where they have fewer liberties. Two ataris at once always win something. If every step of a flight is another atari, stop running: you only add to the loss. Never pass when you are behind.</source>
  <translation>Poussez les pierres vers le bord, où elles ont moins de libertés. Deux ataris à la fois rapportent toujours quelque chose. Si chaque pas de votre fuite mène à un nouvel atari, arrêtez : vous ne faites qu’aggraver la perte. Ne passez jamais quand vous avez du retard.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A double atari: White can save only one of the ringed stones.</source>
  <translation>Un double atari : Blanc ne peut sauver qu’une des pierres cerclées.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Take a prisoner</source>
  <extracomment>a step's title</extracomment>
  <translation>Faire un prisonnier</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>You are Black. Take turns to put a stone on an empty point. The empty points beside a stone are its liberties, and it is captured when it loses the last.</source>
  <translation>Vous jouez Noir. À tour de rôle, posez une pierre sur une intersection vide. Les intersections vides voisines d’une pierre sont ses libertés, et elle est capturée quand elle perd la dernière.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture the white stone in the middle.</source>
  <translation>Capturez la pierre blanche du milieu.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One prisoner. In this game nothing else counts.</source>
  <translation>Un prisonnier. Dans ce jeu, rien d’autre ne compte.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The ringed stone has one liberty left, just below it.</source>
  <translation>Il reste une liberté à la pierre cerclée, juste en dessous.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Take a group</source>
  <extracomment>a step's title</extracomment>
  <translation>Prendre un groupe</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Stones that touch along a line form a group. They share their liberties, and are captured together.</source>
  <translation>Les pierres qui se touchent le long d’une ligne forment un groupe. Elles partagent leurs libertés et sont capturées ensemble.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture two stones at once.</source>
  <translation>Capturez deux pierres d’un coup.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Each stone of the group is a prisoner.</source>
  <translation>Chaque pierre du groupe est un prisonnier.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Go round the ringed pair, and find the one empty point beside it.</source>
  <translation>Faites le tour de la paire cerclée, et trouvez sa seule intersection voisine vide.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Get out of atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Sortir d’atari</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A group with one liberty is in atari, and is ringed in red. This time it is yours.</source>
  <translation>Un groupe qui n’a qu’une liberté est en atari, et cerclé de rouge. Cette fois, c’est le vôtre.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The two stones have three liberties between them.</source>
  <translation>À elles deux, les pierres ont trois libertés.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Double atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Double atari</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One atari is easily answered. Two at once are not.</source>
  <translation>Il est facile de répondre à un atari. À deux en même temps, beaucoup moins.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Put two white stones in atari with one move.</source>
  <translation>Mettez deux pierres blanches en atari d’un seul coup.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White can save only one of them.</source>
  <translation>Blanc ne peut en sauver qu’une.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Look for the liberty that the two stones in row 4 share.</source>
  <translation>Cherchez la liberté commune aux deux pierres de la rangée 4.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture the other.</source>
  <translation>Capturez l’autre.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A double atari nearly always wins a stone.</source>
  <translation>Un double atari gagne presque toujours une pierre.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The stone on e4 is still ringed.</source>
  <translation>La pierre en e4 est toujours cerclée.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Drive to the edge</source>
  <extracomment>a step's title</extracomment>
  <translation>Pousser vers le bord</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A stone on the edge has fewer liberties, so chase your opponent towards it.</source>
  <translation>Une pierre au bord a moins de libertés : chassez-y donc votre adversaire.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Put the stone on d2 in atari, so that it can run only to the edge.</source>
  <translation>Mettez la pierre d2 en atari, de sorte qu’elle ne puisse fuir que vers le bord.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White runs, but has only two liberties.</source>
  <translation>Blanc s’enfuit, mais n’a que deux libertés.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>From that side, White runs into the open. Block the way to the right.</source>
  <translation>De ce côté, Blanc prend le large. Barrez la route vers la droite.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The stone has two liberties. Take the one that is not on the edge.</source>
  <translation>La pierre a deux libertés. Prenez celle qui n’est pas au bord.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Atari again, and keep White away from its friend on f1.</source>
  <translation>Refaites atari, en tenant Blanc à l’écart de sa pierre en f1.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Running has only made the group larger.</source>
  <translation>La fuite n’a fait que grossir le groupe.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White joins up with f1. Come from the other side.</source>
  <translation>Blanc se connecte à f1. Venez de l’autre côté.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Play between the two white groups.</source>
  <translation>Jouez entre les deux groupes blancs.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture all three.</source>
  <translation>Capturez les trois.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>When you are chased like this, give up the first stone rather than three.</source>
  <translation>Quand on vous poursuit ainsi, sacrifiez la première pierre plutôt que trois.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The last liberty is on the edge, to the left.</source>
  <translation>La dernière liberté est au bord, à gauche.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The last round</source>
  <extracomment>a step's title</extracomment>
  <translation>Le dernier tour</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The game ends after a set number of rounds, or two passes in a row. More prisoners wins. White has one, and this is your last move.</source>
  <translation>La partie se termine après un nombre de tours fixé, ou deux passes de suite. Qui a le plus de prisonniers gagne. Blanc en a un, et c’est votre dernier coup.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Win the game.</source>
  <translation>Gagnez la partie.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Two prisoners to one.</source>
  <translation>Deux prisonniers à un.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One prisoner only draws. There is a larger group in atari.</source>
  <translation>Un seul prisonnier ne donne que la nulle. Un groupe plus gros est en atari.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>You need two prisoners, and you need them now.</source>
  <translation>Il vous faut deux prisonniers, et tout de suite.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Count liberties, look for double ataris, and drive stones to the edge. Try it against level 1.</source>
  <translation>Comptez les libertés, cherchez les doubles ataris et poussez les pierres vers le bord. Essayez contre le niveau 1.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/puzzle.txt"/>
  <source>Take a prisoner within {0} moves, before you lose a stone.</source>
  <translation>Faites un prisonnier en {0} coups au plus, avant de perdre une pierre.</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Two teams of two</source>
  <translation>Deux équipes de deux</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Quixo</source>
  <translation>Pousse-cubes</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Push cubes until a line is yours</source>
  <translation>Poussez les cubes jusqu’à former votre ligne</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>the other side's push completed the line</source>
  <translation>la poussée adverse a complété la ligne</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a full line of crosses</source>
  <translation>une ligne complète de croix</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a full line of circles</source>
  <translation>une ligne complète de ronds</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a move is the cube to take and the place to push it in, such as c1-a1</source>
  <translation>un coup indique le cube à prendre et l’endroit où le réinsérer, comme c1-a1</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} is not on the rim</source>
  <translation>{0} n’est pas sur le pourtour</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>the dot on {0} points at your partner</source>
  <translation>le point du cube {0} désigne votre partenaire</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} shows the other side's mark</source>
  <translation>{0} porte le symbole adverse</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>only a seat with no cube to take may pass</source>
  <translation>seul un joueur sans cube à prendre peut passer</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a cube cannot go back where it came from</source>
  <translation>un cube ne peut pas retourner d’où il vient</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} is not an end of the row or the column of {1}</source>
  <translation>{0} n’est pas un bout de la rangée ou de la colonne de {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>with two players there is no partner to point the dot at</source>
  <translation>à deux joueurs, il n’y a pas de partenaire vers qui tourner le point</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>The dots of x, o, X and O point at seats 1, 2, 3 and 4</source>
  <translation>Les points de x, o, X et O désignent les places 1, 2, 3 et 4</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>looking for an end in {0} action</source>
  <extracomment>Plural: looking for an end in {0} actions</extracomment>
  <translation><numerusform>recherche d’une fin en {0} action</numerusform><numerusform>recherche d’une fin en {0} actions</numerusform></translation>
</message>
<message>
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>quixo can be solved only for two players, on a size of 3 or 4</source>
  <translation>le pousse-cubes ne peut être résolu qu’à deux joueurs, en taille 3 ou 4</translation>
</message>
<message>
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>solving this size takes {0} MiB of memory</source>
  <translation>résoudre cette taille demande {0} Mio de mémoire</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} completes your line, and wins</source>
  <translation>{0} complète votre ligne, et gagne</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} stops the other side from winning with {1}</source>
  <translation>{0} empêche l’autre camp de gagner par {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} threatens to win with {1}</source>
  <translation>{0} menace de gagner par {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} lets your partner threaten to win with {1}</source>
  <translation>{0} permet à votre partenaire de menacer de gagner par {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} slides your mark into the centre, the only cell on four lines</source>
  <translation>{0} glisse votre symbole au centre, la seule case située sur quatre lignes</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} cuts the other side's best line from {1} cubes to {2}</source>
  <translation>{0} réduit la meilleure ligne adverse de {1} cubes à {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{1} gives you {2} of the {3} cubes in a line</source>
  <extracomment>Plural: {1} gives you {2} of the {3} cubes in each of {0} lines</extracomment>
  <translation><numerusform>{1} vous donne {2} des {3} cubes d’une ligne</numerusform><numerusform>{1} vous donne {2} cubes sur {3} dans {0} lignes</numerusform></translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} makes a blank cube yours for good, so that you have {1} to the other side's {2}</source>
  <translation>{0} vous donne un cube neutre pour de bon : vous en avez {1}, contre {2} pour l’autre camp</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>you must pass, since there is no cube that you may take</source>
  <translation>vous devez passer, car vous ne pouvez prendre aucun cube</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>a full line, by {0}</source>
  <translation>une ligne complète, par {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view.cpp"/>
  <source>Seat {0} has no cube to take, and passes</source>
  <translation>La place {0} n’a aucun cube à prendre, et passe</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Dot to partner</source>
  <translation>Vers l’allié</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Dot to me</source>
  <translation>Vers moi</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>{0}, blank</source>
  <translation>{0}, neutre</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>{0}, taken</source>
  <translation>{0}, pris</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Push it in at {0}</source>
  <translation>L’insérer en {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Press Enter to push it in at {0}</source>
  <translation>Appuyez sur Entrée pour l’insérer en {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Click an arrow, or carry the cube there with the arrow keys</source>
  <translation>Cliquez sur une flèche, ou amenez-y le cube avec les flèches du clavier</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Take a rim cube that is blank, or has its dot to you</source>
  <translation>Prenez sur le pourtour un cube neutre, ou dont le point vous désigne</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Take a rim cube that is blank or yours</source>
  <translation>Prenez sur le pourtour un cube neutre ou à vous</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Crosses</source>
  <translation>Croix</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Circles</source>
  <translation>Ronds</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot down</source>
  <translation>Point en bas</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot left</source>
  <translation>Point à gauche</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot up</source>
  <translation>Point en haut</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot right</source>
  <translation>Point à droite</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Take a cube from the rim and push it back in, until a whole line shows your mark.</source>
  <translation>Prenez un cube sur le pourtour et réinsérez-le en poussant, jusqu’à ce qu’une ligne entière porte votre symbole.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>All the cubes start blank. A lot decides who gets the crosses, and the crosses move first.</source>
  <translation>Au départ, tous les cubes sont neutres. Le sort désigne qui a les croix, et les croix commencent.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>On your turn, take a cube from the rim that is blank or shows your mark. It turns to your mark, and you push it back in from an end of its row or its column, so that the cubes between slide along and fill the gap. It may not go back where it came from: a corner cube has two ways in, and any other has three.</source>
  <translation>À votre tour, prenez sur le pourtour un cube neutre ou à votre symbole. Il prend votre symbole, et vous le réinsérez par un bout de sa rangée ou de sa colonne : les cubes intermédiaires glissent et comblent le vide. Il ne peut pas retourner d’où il vient : un cube de coin a deux entrées possibles, les autres trois.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>The starred cube can go back in at any of three ends. At 3 it pushes a cross into the centre.</source>
  <translation>Le cube étoilé peut rentrer par trois bouts. En 3, il pousse une croix au centre.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>A full row, column or long diagonal of your mark wins. But if your push completes a line of the other side's mark, you lose, even if it completes one of yours as well. Nothing else ends the game.</source>
  <translation>Une rangée, une colonne ou une grande diagonale entière à votre symbole gagne. Mais si votre poussée complète une ligne adverse, vous perdez, même si elle complète aussi l’une des vôtres. Rien d’autre ne met fin à la partie.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>The crosses have filled a row, and win.</source>
  <translation>Les croix ont rempli une rangée, et gagnent.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>With **Two teams of two**, seats 1 and 3 share the crosses, and seats 2 and 4 the circles. Every marked cube has a dot that points at one of the two partners, and only that partner may take it. Whenever you push a cube in, you choose whether its dot points at you or at your partner. A seat with no cube to take passes. Partners win together, and if one resigns, both lose.</source>
  <translation>Avec **Deux équipes de deux**, les places 1 et 3 se partagent les croix, et les places 2 et 4 les ronds. Chaque cube marqué porte un point tourné vers l’un des deux partenaires, qui seul peut le prendre. Chaque fois que vous insérez un cube, vous choisissez de tourner son point vers vous ou vers votre partenaire. Qui n’a aucun cube à prendre passe. Les partenaires gagnent ensemble, et si l’un abandonne, les deux perdent.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the top left. The move list shows `d5-a5` for taking d5 and pushing it in at a5, and `d5-a5p` if the dot then points at the partner.</source>
  <translation>Les lettres désignent les colonnes et les chiffres les rangées, depuis `a1` en haut à gauche. La liste des coups note `d5-a5` le fait de prendre d5 et de l’insérer en a5, et `d5-a5p` si le point désigne alors le partenaire.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>A cube never changes sides, so take blank ones while there are any. Before each push, look at what it does to the other side's cubes: every line that crosses the sliding one changes.</source>
  <translation>Un cube ne change jamais de camp : prenez donc les neutres tant qu’il y en a. Avant chaque poussée, regardez son effet sur les cubes adverses : toutes les lignes qui croisent celle qui glisse changent.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Choose a cube</source>
  <extracomment>table cell</extracomment>
  <translation>Choisir un cube</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Take it</source>
  <extracomment>table cell</extracomment>
  <translation>Le prendre</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Push it in</source>
  <extracomment>table cell</extracomment>
  <translation>L’insérer</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click one of the golden arrows, or drag the cube there</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez sur l’une des flèches dorées, ou faites-y glisser le cube</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>An arrow key carries it to that end, and Enter or Space pushes it in</source>
  <extracomment>table cell</extracomment>
  <translation>Une flèche l’amène à ce bout, puis Entrée ou Espace l’insère</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click it again, or click another cube</source>
  <extracomment>table cell</extracomment>
  <translation>Recliquez dessus, ou cliquez sur un autre cube</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Point the dot, in teams</source>
  <extracomment>table cell</extracomment>
  <translation>Orienter le point, en équipes</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click **Dot to me** or **Dot to partner** before you push</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez sur **Vers moi** ou **Vers l’allié** avant de pousser</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>In teams, each seat's number stands at the side of the tray that its dots point at.</source>
  <translation>En équipes, le numéro de chaque place figure du côté du plateau que désignent ses points.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take and push</source>
  <extracomment>a step's title</extracomment>
  <translation>Prendre et pousser</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>You play the crosses. Take a cube from the rim, and push it back in from an end of its row or column. It then shows your mark.</source>
  <translation>Vous jouez les croix. Prenez un cube sur le pourtour, et réinsérez-le par un bout de sa rangée ou de sa colonne. Il porte alors votre symbole.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Choose any cube on the rim, and then one of the arrows.</source>
  <translation>Choisissez un cube du pourtour, puis l’une des flèches.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The cubes between slid along to fill the gap. You may take blank cubes and your own, but never a circle.</source>
  <translation>Les cubes intermédiaires ont glissé pour combler le vide. Vous pouvez prendre les cubes neutres et les vôtres, mais jamais un rond.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Reach the middle</source>
  <extracomment>a step's title</extracomment>
  <translation>Atteindre le centre</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Cubes get inside only by being pushed there. The centre lies on four lines, more than any other place.</source>
  <translation>Les cubes n’arrivent à l’intérieur que poussés par d’autres. Le centre est sur quatre lignes, plus que toute autre case.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Push a cross into the centre.</source>
  <translation>Poussez une croix au centre.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Your whole column moved up by one.</source>
  <translation>Toute votre colonne est montée d’un cran.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take the top cube of column c, and push it in at the bottom.</source>
  <translation>Prenez le cube du haut de la colonne c, et insérez-le par le bas.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Five in a line</source>
  <extracomment>a step's title</extracomment>
  <translation>Cinq en ligne</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>A full row, column or long diagonal of your mark wins.</source>
  <translation>Une rangée, une colonne ou une grande diagonale entière à votre symbole gagne.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Complete the top row.</source>
  <translation>Complétez la rangée du haut.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Five crosses in a line.</source>
  <translation>Cinq croix alignées.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take a blank cube from the right side, and push it in at the top right corner.</source>
  <translation>Prenez un cube neutre du côté droit, et insérez-le par le coin en haut à droite.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Slide it into place</source>
  <extracomment>a step's title</extracomment>
  <translation>Glisser en place</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>A circle is in the way of your row. You may not take it, but you can push it aside.</source>
  <translation>Un rond gêne votre rangée. Vous ne pouvez pas le prendre, mais vous pouvez le pousser.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Win by sliding a cross onto the marked place.</source>
  <translation>Gagnez en faisant glisser une croix sur la case marquée.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circle went up, and the cross below took its place.</source>
  <translation>Le rond est monté, et la croix du dessous a pris sa place.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>There is a cross just below the marked place. Push column e upwards.</source>
  <translation>Il y a une croix juste sous la case marquée. Poussez la colonne e vers le haut.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Break their line</source>
  <extracomment>a step's title</extracomment>
  <translation>Briser leur ligne</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circles need only one more in the top row. Blocking is not enough in this game, since a blocker can be pushed away.</source>
  <translation>Il ne manque qu’un rond dans la rangée du haut. Bloquer ne suffit pas dans ce jeu, car le cube qui bloque peut être poussé.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Push one of the circles out of the top row.</source>
  <translation>Chassez l’un des ronds de la rangée du haut.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Their line is broken.</source>
  <translation>Leur ligne est brisée.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circles could still win at once. Push a cube in from the top, above one of them.</source>
  <translation>Les ronds pourraient encore gagner aussitôt. Insérez un cube par le haut, au-dessus de l’un d’eux.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Do not finish their line</source>
  <extracomment>a step's title</extracomment>
  <translation>Ne pas finir leur ligne</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>If your push completes a line of circles you lose, even if it completes one of yours too.</source>
  <translation>Si votre poussée complète une ligne de ronds, vous perdez, même si elle complète aussi l’une des vôtres.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Win with the top row, but mind the bottom one.</source>
  <translation>Gagnez avec la rangée du haut, mais attention à celle du bas.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>You left column c alone, and with it the circles.</source>
  <translation>Vous n’avez pas touché à la colonne c, ni donc aux ronds.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>That slides a circle into the bottom row, so the circles win. Push along the top row instead.</source>
  <translation>Cela glisse un rond dans la rangée du bas, et les ronds gagnent. Poussez plutôt le long de la rangée du haut.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take the blank cube in the top row, and push it in from the left or the right.</source>
  <translation>Prenez le cube neutre de la rangée du haut, et insérez-le par la gauche ou par la droite.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take blank cubes, and look at every line that a push crosses. Now try level 1.</source>
  <translation>Prenez les cubes neutres, et regardez chaque ligne que croise une poussée. Essayez maintenant le niveau 1.</translation>
</message>
<message>
  <location filename="../src/games/quixo/puzzle.txt"/>
  <source>Complete a line within {0} moves, against any defence.</source>
  <translation>Complétez une ligne en {0} coups au plus, contre toute défense.</translation>
</message>
<message>
  <location filename="../src/games/reversi/model.cpp"/>
  <source>Reversi</source>
  <translation>Reversi</translation>
</message>
<message>
  <location filename="../src/games/reversi/model.cpp"/>
  <source>Enclose discs to turn them to your colour</source>
  <translation>Encadrez des pions pour les retourner à votre couleur</translation>
</message>
<message>
  <location filename="../src/games/reversi/endgame.cpp"/>
  <source>the seat to move wins</source>
  <translation>le camp au trait gagne</translation>
</message>
<message>
  <location filename="../src/games/reversi/endgame.cpp"/>
  <source>the seat to move loses</source>
  <translation>le camp au trait perd</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc each</source>
  <extracomment>Plural: {0} discs each</extracomment>
  <translation><numerusform>{0} pion partout</numerusform><numerusform>{0} pions partout</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc to {1}</source>
  <extracomment>Plural: {0} discs to {1}</extracomment>
  <translation><numerusform>{0} pion à {1}</numerusform><numerusform>{0} pions à {1}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc to {1}, and neither side can move</source>
  <extracomment>Plural: {0} discs to {1}, and neither side can move</extracomment>
  <translation><numerusform>{0} pion à {1}, et aucun camp ne peut jouer</numerusform><numerusform>{0} pions à {1}, et aucun camp ne peut jouer</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>only a side with no move may pass</source>
  <translation>seul un camp sans coup possible peut passer</translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>a disc on {0} would turn nothing</source>
  <translation>un pion en {0} ne retournerait rien</translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>Seat {0} had no move, and passed</source>
  <translation>La place {0} ne pouvait pas jouer, et a passé</translation>
</message>
<message>
  <location filename="../src/games/reversi/solve.cpp"/>
  <source>reversi of this size can be solved with at most {0} empty cells, and this position has {1}</source>
  <translation>un reversi de cette taille se résout avec {0} cases vides au plus, et cette position en a {1}</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} ends the game, and you win by {1} discs to {2}</source>
  <translation>{0} termine la partie, et vous gagnez par {1} pions à {2}</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} wins with best play, counted to the last disc</source>
  <translation>{0} gagne en jouant au mieux, calcul fait jusqu’au dernier pion</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} holds the draw, and no move does better</source>
  <translation>{0} tient la nulle, et aucun coup ne fait mieux</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>every move loses against best play, and {0} loses by the least</source>
  <translation>tous les coups perdent contre un jeu parfait, et {0} perd le moins</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} takes a corner, which can never be turned</source>
  <translation>{0} prend un coin, qui ne pourra jamais être retourné</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} leaves your opponent no move, so you play again</source>
  <translation>{0} ne laisse aucun coup à votre adversaire : vous rejouez</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} stops your opponent from taking the corner {1}</source>
  <translation>{0} empêche votre adversaire de prendre le coin {1}</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} wins a corner: whatever your opponent plays, you can take one next</source>
  <translation>{0} gagne un coin : quoi que joue votre adversaire, vous pourrez en prendre un</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} builds on your corner: {0} more disc can never be turned</source>
  <extracomment>Plural: {1} builds on your corner: {0} more discs can never be turned</extracomment>
  <translation><numerusform>{1} s’appuie sur votre coin : {0} pion de plus devient définitif</numerusform><numerusform>{1} s’appuie sur votre coin : {0} pions de plus deviennent définitifs</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} is your only move that opens no corner to your opponent</source>
  <translation>{0} est votre seul coup qui n’offre aucun coin à votre adversaire</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} leaves your opponent only {0} move to choose from</source>
  <extracomment>Plural: {1} leaves your opponent {0} moves to choose from, the fewest you can</extracomment>
  <translation><numerusform>{1} ne laisse que {0} coup possible à votre adversaire</numerusform><numerusform>{1} laisse {0} coups possibles à votre adversaire, et c’est le minimum</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} is a quiet move: no disc that it turns touches an empty cell</source>
  <translation>{0} est un coup tranquille : aucun pion retourné ne touche de case vide</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} gives your opponent no new move</source>
  <translation>{0} ne donne aucun nouveau coup à votre adversaire</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} keeps you tucked in: only {0} disc of yours touches an empty cell</source>
  <extracomment>Plural: {1} keeps you tucked in: {0} of your discs touch an empty cell, the fewest you can</extracomment>
  <translation><numerusform>{1} vous garde à l’abri : vous n’avez que {0} pion au contact d’une case vide</numerusform><numerusform>{1} vous garde à l’abri : {0} de vos pions touchent une case vide, le minimum possible</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} gives you more choice: {0} move to your opponent's {2}</source>
  <extracomment>Plural: {1} gives you more choice: {0} moves to your opponent's {2}</extracomment>
  <translation><numerusform>{1} vous donne plus de choix : {0} coup, contre {2} pour votre adversaire</numerusform><numerusform>{1} vous donne plus de choix : {0} coups, contre {2} pour votre adversaire</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} cuts your opponent's moves from {1} to {2}</source>
  <translation>{0} réduit les coups de votre adversaire de {1} à {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} gives no corner away, while {0} other move would</source>
  <extracomment>Plural: {1} gives no corner away, while {0} other moves would</extracomment>
  <translation><numerusform>{1} ne cède aucun coin, contrairement à {0} autre coup</numerusform><numerusform>{1} ne cède aucun coin, contrairement à {0} autres coups</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>you must pass, since no disc of yours would turn anything</source>
  <translation>vous devez passer, car aucun de vos pions ne retournerait quoi que ce soit</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>a corner</source>
  <translation>un coin</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/view.cpp"/>
  <source>{1}, turns {0} disc</source>
  <extracomment>Plural: {1}, turns {0} discs</extracomment>
  <translation><numerusform>{1}, retourne {0} pion</numerusform><numerusform>{1}, retourne {0} pions</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Empty cells</source>
  <translation>Cases vides</translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Passed</source>
  <translation>A passé</translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Place a disc on a marked cell</source>
  <translation>Posez un pion sur une case marquée</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Enclose your opponent's discs to turn them to your colour. Whoever has more discs at the end wins.</source>
  <translation>Encadrez les pions adverses pour les retourner à votre couleur. Qui a le plus de pions à la fin gagne.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Four discs start in the centre, and Black moves first. Take turns to place a disc on an empty cell, so that an unbroken line of the other side's discs lies between it and another of yours. The line may run across, down or diagonally. Every line that the new disc encloses is turned over; discs that are turned do not turn others.</source>
  <translation>Quatre pions sont au centre au départ, et Noir commence. À tour de rôle, posez un pion sur une case vide, de façon qu’une ligne continue de pions adverses se trouve entre lui et un autre des vôtres. La ligne peut être horizontale, verticale ou diagonale. Toutes les lignes encadrées par le nouveau pion sont retournées ; les pions retournés n’en retournent pas d’autres.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A black disc on the starred cell encloses three lines, and turns the ringed discs.</source>
  <translation>Un pion noir sur la case étoilée encadre trois lignes et retourne les pions cerclés.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A move must turn at least one disc. If you have no such move you pass, which the program does for you. If you have one, you may not pass.</source>
  <translation>Un coup doit retourner au moins un pion. Sans coup possible, vous passez, ce que le programme fait pour vous. Si vous pouvez jouer, vous ne pouvez pas passer.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>The game ends as soon as neither side can move, usually when the board is full. More discs wins, and equal numbers are a draw.</source>
  <translation>La partie se termine dès qu’aucun camp ne peut jouer, en général quand le plateau est plein. Qui a le plus de pions gagne ; à égalité, la partie est nulle.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>The standard board is 8 by 8 and the house board 10 by 10. Any even size from 4 to 30 can be played.</source>
  <translation>Le plateau standard fait 8 sur 8, et le plateau maison 10 sur 10. Toute taille paire de 4 à 30 est jouable.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the top left.</source>
  <translation>Les lettres désignent les colonnes et les nombres les rangées, depuis `a1` en haut à gauche.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A corner can never be turned, and neither can the discs that grow from it. So be wary of the cells next to an empty corner, above all the diagonal one.</source>
  <translation>Un coin ne peut jamais être retourné, pas plus que les pions qui s’appuient sur lui. Méfiez-vous donc des cases voisines d’un coin vide, surtout celle en diagonale.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Black has played next to an empty corner, and White can now take it.</source>
  <translation>Noir a joué à côté d’un coin vide, et Blanc peut maintenant le prendre.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>An early lead means little. Keep your discs few and in the middle, and your opponent will run short of safe moves.</source>
  <translation>Mener en début de partie ne veut pas dire grand-chose. Gardez peu de pions, bien au centre, et votre adversaire manquera vite de coups sûrs.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>See what a move would turn</source>
  <extracomment>table cell</extracomment>
  <translation>Voir ce qu’un coup retournerait</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Point at a marked cell</source>
  <extracomment>table cell</extracomment>
  <translation>Pointez sur une case marquée</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Place a disc</source>
  <extracomment>table cell</extracomment>
  <translation>Poser un pion</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Small dots mark the cells where you may play, and a red spot marks the latest disc. Under **Settings** you can choose who starts, change the pieces, and switch the labels on or off.</source>
  <translation>De petits points marquent les cases où vous pouvez jouer, et une pastille rouge le dernier pion posé. Dans **Paramètres**, vous pouvez choisir qui commence, changer les pièces, et afficher ou masquer les coordonnées.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Enclose and turn</source>
  <extracomment>a step's title</extracomment>
  <translation>Encadrer et retourner</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You are Black. Place a disc so that white discs lie between it and another of yours. They then turn black.</source>
  <translation>Vous jouez Noir. Posez un pion de façon que des pions blancs se trouvent entre lui et un autre des vôtres. Ils deviennent alors noirs.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Play on one of the four dots.</source>
  <translation>Jouez sur l’un des quatre points.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>One disc placed, and one turned.</source>
  <translation>Un pion posé, un pion retourné.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A move must turn something</source>
  <extracomment>a step's title</extracomment>
  <translation>Il faut retourner un pion</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You may play only where you enclose at least one disc. The dots show those cells.</source>
  <translation>Vous ne pouvez jouer que là où vous encadrez au moins un pion. Les points montrent ces cases.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Try the marked corner, and see that it is refused.</source>
  <translation>Essayez le coin marqué : vous verrez qu’il est refusé.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc there would turn nothing, so it is not a move.</source>
  <translation>Un pion posé là ne retournerait rien : ce n’est donc pas un coup.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That one is allowed. Try the top left corner instead.</source>
  <translation>Ce coup-là est permis. Essayez plutôt le coin en haut à gauche.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Several lines at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Plusieurs lignes à la fois</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc turns every line that it encloses: across, down and diagonally.</source>
  <translation>Un pion retourne toutes les lignes qu’il encadre : horizontales, verticales et diagonales.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Find the move that turns three discs.</source>
  <translation>Trouvez le coup qui retourne trois pions.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Three lines with one disc.</source>
  <translation>Trois lignes avec un seul pion.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That turns fewer. Try the right of the board, above the white row.</source>
  <translation>Ce coup en retourne moins. Essayez à droite du plateau, au-dessus de la rangée blanche.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Corners are for ever</source>
  <extracomment>a step's title</extracomment>
  <translation>Un coin, c’est pour toujours</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc in a corner can never be enclosed, so it stays yours. Take a corner even when another move turns more.</source>
  <translation>Un pion dans un coin ne peut jamais être encadré : il reste à vous. Prenez un coin même si un autre coup retourne plus de pions.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Take a corner.</source>
  <translation>Prenez un coin.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That disc is safe, and so is each one that you add beside it along the edge.</source>
  <translation>Ce pion est définitif, comme tous ceux que vous ajouterez à sa suite le long du bord.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White has come too near the bottom right corner.</source>
  <translation>Blanc s’est trop approché du coin en bas à droite.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Do not give corners away</source>
  <extracomment>a step's title</extracomment>
  <translation>Ne pas offrir les coins</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>The cell diagonally next to an empty corner is the most dangerous on the board.</source>
  <translation>La case en diagonale d’un coin vide est la plus dangereuse du plateau.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Make a move that keeps White out of the corner. Or try b2 first, and see what happens.</source>
  <translation>Jouez un coup qui ne donne pas le coin à Blanc. Ou essayez d’abord b2, pour voir.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Good. Let your opponent be the one who runs out of safe moves.</source>
  <translation>Bien. Laissez votre adversaire épuiser ses coups sûrs.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White encloses your diagonal, and has the corner for good.</source>
  <translation>Blanc encadre votre diagonale, et tient le coin pour de bon.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>More discs wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Qui a le plus de pions gagne</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>The game ends when neither side can move, and whoever has more discs wins. Here each side has one move left.</source>
  <translation>La partie se termine quand aucun camp ne peut jouer, et qui a le plus de pions gagne. Ici, il reste un coup à chacun.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Choose the cell that wins.</source>
  <translation>Choisissez la case gagnante.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You win by 34 discs to 30.</source>
  <translation>Vous gagnez par 34 pions à 30.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White gets the better cell, and wins by 36 to 28.</source>
  <translation>Blanc obtient la meilleure case, et gagne 36 à 28.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Make them pass</source>
  <extracomment>a step's title</extracomment>
  <translation>Forcer à passer</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A side with no move must pass. So the biggest move is not always the best: first see what it leaves.</source>
  <translation>Un camp sans coup possible doit passer. Le plus gros coup n’est donc pas toujours le meilleur : regardez d’abord ce qu’il laisse.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Play so that you get both of the last cells.</source>
  <translation>Jouez de façon à obtenir les deux dernières cases.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>It turns only one disc, but White has no move and must pass.</source>
  <translation>Ce coup ne retourne qu’un pion, mais Blanc ne peut pas jouer et doit passer.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That turns eight discs, but White has the last word and wins.</source>
  <translation>Ce coup retourne huit pions, mais Blanc a le dernier mot et gagne.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Take the last cell too.</source>
  <translation>Prenez aussi la dernière case.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>From far behind to 34 against 30.</source>
  <translation>Vous revenez de loin : 34 à 30.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Only b2 is left.</source>
  <translation>Il ne reste que b2.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Corners and spare moves matter more than an early lead. Try them on level 1.</source>
  <translation>Les coins et les coups en réserve comptent plus qu’une avance précoce. Essayez au niveau 1.</translation>
</message>
<message>
  <location filename="../src/games/reversi/engine/analysis.cpp"/>
  <source>the score is probably {0}, after {1}</source>
  <translation>le score est probablement de {0}, après {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/model.cpp"/>
  <source>Robot pigs</source>
  <translation>Cochons robots</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/model.cpp"/>
  <source>Program your pig in secret, then watch the duel</source>
  <translation>Programmez votre cochon en secret, puis admirez le duel</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>{0} is not one of the instructions {1}</source>
  <translation>{0} ne fait pas partie des instructions {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>{0} faces {1}, damage {2} of {3}</source>
  <translation>{0} regarde {1}, dégâts : {2} sur {3}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>on two different cells</source>
  <translation>sur deux cases différentes</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>the steps by which the programs led to the pigs' places</source>
  <translation>les étapes par lesquelles les programmes ont mené les cochons à leur place</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>up</source>
  <translation>vers le haut</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>right</source>
  <translation>vers la droite</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>down</source>
  <translation>vers le bas</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>left</source>
  <translation>vers la gauche</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>three hits landed</source>
  <translation>trois coups au but</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>both pigs took their third hit at once</source>
  <translation>les deux cochons ont reçu leur troisième coup en même temps</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>a program has five instructions with commas between them, not {0}</source>
  <translation>un programme compte cinq instructions séparées par des virgules, et non {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit and takes none, if the other pig repeats its last program</source>
  <extracomment>Plural: {1} lands {0} hits and takes none, if the other pig repeats its last program</extracomment>
  <translation><numerusform>{1} touche {0} fois sans rien encaisser, si l’autre cochon répète son dernier programme</numerusform><numerusform>{1} touche {0} fois sans rien encaisser, si l’autre cochon répète son dernier programme</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit and takes none, if the other pig stands and fires</source>
  <extracomment>Plural: {1} lands {0} hits and takes none, if the other pig stands and fires</extracomment>
  <translation><numerusform>{1} touche {0} fois sans rien encaisser, si l’autre cochon tire sans bouger</numerusform><numerusform>{1} touche {0} fois sans rien encaisser, si l’autre cochon tire sans bouger</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit if the other pig stands still</source>
  <extracomment>Plural: {1} lands {0} hits if the other pig stands still</extracomment>
  <translation><numerusform>{1} touche {0} fois si l’autre cochon ne bouge pas</numerusform><numerusform>{1} touche {0} fois si l’autre cochon ne bouge pas</numerusform></translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} lands more hits than it takes, whatever the other pig does</source>
  <translation>{0} porte plus de coups qu’il n’en reçoit, quoi que fasse l’autre cochon</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} may land a hit, and takes none whatever the other pig does</source>
  <translation>{0} peut toucher, et n’encaisse rien quoi que fasse l’autre cochon</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} takes no hit, whatever the other pig does</source>
  <translation>{0} n’encaisse rien, quoi que fasse l’autre cochon</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} comes out ahead against {1}% of all programs, and behind against {2}%</source>
  <translation>{0} a le dessus contre {1} % des programmes, et le dessous contre {2} %</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Your program</source>
  <translation>Votre programme</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Sealed</source>
  <translation>Scellé</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Last round</source>
  <translation>Manche précédente</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Secret</source>
  <translation>Secret</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>{0} on {1}, facing {2}</source>
  <translation>{0} en {1}, regarde {2}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_console.cpp"/>
  <source>Run</source>
  <translation>Lancer</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>a program needs five instructions</source>
  <translation>un programme demande cinq instructions</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>the program is full, so run it or remove an instruction</source>
  <translation>le programme est complet : lancez-le ou retirez une instruction</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Remove step {0}, {1}</source>
  <translation>Retirer l’étape {0}, {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Choose five instructions for your pig</source>
  <translation>Choisissez cinq instructions pour votre cochon</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Choose {0} more instruction</source>
  <extracomment>Plural: Choose {0} more instructions</extracomment>
  <translation><numerusform>Choisissez encore {0} instruction</numerusform><numerusform>Choisissez encore {0} instructions</numerusform></translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Run your program, or press a step to remove it</source>
  <translation>Lancez votre programme, ou appuyez sur une étape pour la retirer</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Running</source>
  <translation>En cours</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: {1}, and {2}</source>
  <translation>Étape {0} : {1}, et {2}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} is blocked</source>
  <translation>{0} reste sur place</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps forward</source>
  <translation>{0} avance</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps back</source>
  <translation>{0} recule</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps left</source>
  <translation>{0} fait un pas à gauche</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps right</source>
  <translation>{0} fait un pas à droite</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} turns left</source>
  <translation>{0} pivote à gauche</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} turns right</source>
  <translation>{0} pivote à droite</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} fires</source>
  <translation>{0} tire</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} punches</source>
  <translation>{0} frappe</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: both pigs are hit</source>
  <translation>Étape {0} : les deux cochons sont touchés</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: {1} is hit</source>
  <translation>Étape {0} : {1} est touché</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_stage.cpp"/>
  <source>Damage {0} of {1}</source>
  <translation>Dégâts : {0} sur {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Forward</source>
  <translation>Avancer</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Back##instruction: step backwards</source>
  <translation>Reculer</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Turn left</source>
  <translation>Pivot gauche</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Turn right</source>
  <translation>Pivot droit</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Fire</source>
  <translation>Tirer</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Punch</source>
  <translation>Frapper</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Write a secret program for your robot pig, and land three hits before the other pig does.</source>
  <translation>Écrivez un programme secret pour votre cochon robot, et touchez trois fois avant l’autre cochon.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Each round, both players write a program of five instructions without seeing the other's. Then the two programs run together, one step at a time.</source>
  <translation>À chaque manche, les deux joueurs écrivent un programme de cinq instructions sans voir celui de l’autre. Puis les deux programmes s’exécutent ensemble, étape par étape.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Instruction</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Your pig</source>
  <extracomment>table cell</extracomment>
  <translation>Votre cochon</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Forward, Back, Left, Right</source>
  <extracomment>table cell</extracomment>
  <translation>Avancer, Reculer, Gauche, Droite</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Steps one square without turning. Left and right are the pig's own, so they swap when it faces you</source>
  <extracomment>table cell</extracomment>
  <translation>Se déplace d’une case sans pivoter. Il s’agit de sa gauche et de sa droite : elles s’inversent quand il vous fait face</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Turn left, Turn right</source>
  <extracomment>table cell</extracomment>
  <translation>Pivot gauche, Pivot droit</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Makes a quarter turn on the spot</source>
  <extracomment>table cell</extracomment>
  <translation>Fait un quart de tour sur place</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Shoots its laser straight ahead, across the whole arena</source>
  <extracomment>table cell</extracomment>
  <translation>Tire au laser droit devant lui, à travers toute l’arène</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Hits all eight squares around it</source>
  <extracomment>table cell</extracomment>
  <translation>Frappe les huit cases qui l’entourent</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>In each step, the pigs move and turn first, and attack afterwards. So a pig can dodge a shot, or walk into one.</source>
  <translation>À chaque étape, les cochons se déplacent et pivotent d’abord, puis attaquent. Un cochon peut donc esquiver un tir, ou se jeter dedans.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>The pink pig fires the way that it faces, and lands its third hit.</source>
  <translation>Le cochon rose tire droit devant lui, et touche pour la troisième fois.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>A pig stays where it is if its step would take it out of the arena, into the square where the other pig began that step, or into the square that the other pig is also stepping to.</source>
  <translation>Un cochon reste sur place si son pas devait le mener hors de l’arène, sur la case où l’autre cochon a commencé l’étape, ou sur celle où l’autre se rend aussi.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Each hit costs a heart. A pig that loses its third heart loses the battle, and the rest of the programs is not run. If both lose their last heart in the same step, it is a draw. Your score is the hits that you have landed.</source>
  <translation>Chaque coup reçu coûte un cœur. Le cochon qui perd son troisième cœur perd le combat, et le reste des programmes n’est pas exécuté. Si les deux perdent leur dernier cœur à la même étape, la partie est nulle. Votre score est le nombre de coups que vous avez portés.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Aim at where the other pig will be. A pig stands still while it turns or attacks, and that is when it is easiest to hit. Vary your programs: the computer notices when you repeat them.</source>
  <translation>Visez là où sera l’autre cochon. Un cochon reste immobile quand il pivote ou attaque, et c’est alors qu’il est le plus facile à toucher. Variez vos programmes : l’ordinateur remarque quand vous vous répétez.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Add an instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Ajouter une instruction</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click its button</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez sur son bouton</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>1 to 8</source>
  <extracomment>table cell</extracomment>
  <translation>1 à 8</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Remove an instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Retirer une instruction</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click it in your program</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez dessus dans votre programme</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Backspace removes the last</source>
  <extracomment>table cell</extracomment>
  <translation>Retour arrière retire la dernière</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Run your program</source>
  <extracomment>table cell</extracomment>
  <translation>Lancer votre programme</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click **Run**</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez sur **Lancer**</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>The arrow keys also move between the buttons, and Enter or Space presses one.</source>
  <translation>Les flèches permettent aussi de passer d’un bouton à l’autre, et Entrée ou Espace d’en activer un.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>A ghost pig shows where your program leads if the other pig does not get in its way.</source>
  <translation>Un cochon fantôme montre où mène votre programme si l’autre cochon ne lui barre pas la route.</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Snake</source>
  <translation>Serpent</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Eat the eggs, and mind your tail</source>
  <translation>Gobez les œufs, et gare à votre queue</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Length</source>
  <translation>Longueur</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>different cells, each next to the one before</source>
  <translation>des cases différentes, chacune voisine de la précédente</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake heads {0}</source>
  <translation>direction du serpent : {0}</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the way from the neck to the head</source>
  <translation>la direction du cou vers la tête</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>a free cell</source>
  <translation>une case libre</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake fills the board</source>
  <translation>le serpent remplit le plateau</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake hit the edge</source>
  <translation>le serpent a heurté le bord</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake ran into itself</source>
  <translation>le serpent s’est mordu</translation>
</message>
<message>
  <location filename="../src/games/snake/view.cpp"/>
  <source>Steer to the egg with the arrow keys</source>
  <translation>Dirigez-vous vers l’œuf avec les flèches</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>Eat as many eggs as you can, with an ever longer tail in your way.</source>
  <translation>Gobez autant d’œufs que possible, malgré une queue toujours plus longue.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The snake never stops, and cannot turn straight back. Each egg makes it one cell longer, and a new egg appears on a free cell.</source>
  <translation>Le serpent ne s’arrête jamais et ne peut pas faire demi-tour sur place. Chaque œuf l’allonge d’une case, et un nouvel œuf apparaît sur une case libre.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The snake, and the egg that will make it longer.</source>
  <translation>Le serpent, et l’œuf qui va l’allonger.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The game ends when the snake hits the edge or itself. It may follow right behind its own tail. Filling the whole board wins.</source>
  <translation>La partie se termine quand le serpent heurte le bord ou son propre corps. Il peut suivre sa queue de tout près. Remplir tout le plateau donne la victoire.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The longest snakes enter the top ten; of two equals, the quicker.</source>
  <translation>Les serpents les plus longs entrent au top 10 ; à longueur égale, le plus rapide passe devant.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>Two quick presses are both kept, one for each step, so you can make a tight U-turn at any speed. When the snake is long, lay it in tidy rows, and leave yourself a way back.</source>
  <translation>Deux appuis rapides sont tous deux retenus, un par pas : vous pouvez donc faire un demi-tour serré à toute vitesse. Quand le serpent est long, rangez-le en lignes bien nettes, et gardez-vous un chemin de retour.</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Guards</source>
  <translation>Gardes</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Stealth</source>
  <translation>Infiltration</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Slip past the guards to the far door</source>
  <translation>Faufilez-vous entre les gardes jusqu’à la porte</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/stealth/dealer.cpp"/>
  <source>no board of this size with {0} guard was found that can be won</source>
  <extracomment>Plural: no board of this size with {0} guards was found that can be won</extracomment>
  <translation><numerusform>aucun plateau gagnable de cette taille n’a été trouvé avec {0} garde</numerusform><numerusform>aucun plateau gagnable de cette taille n’a été trouvé avec {0} gardes</numerusform></translation>
</message>
<message>
  <location filename="../src/games/stealth/rules.cpp"/>
  <source>out of the door unseen</source>
  <translation>porte franchie, ni vu ni connu</translation>
</message>
<message>
  <location filename="../src/games/stealth/rules.cpp"/>
  <source>seen by a guard</source>
  <translation>un garde a donné l’alerte</translation>
</message>
<message>
  <location filename="../src/games/stealth/view.cpp"/>
  <source>Intruder</source>
  <translation>Intrus</translation>
</message>
<message>
  <location filename="../src/games/stealth/view.cpp"/>
  <source>Reach the door with the arrow keys, and keep out of the light</source>
  <translation>Gagnez la porte avec les flèches, en évitant la lumière</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Cross the guarded hall without once being seen.</source>
  <translation>Traversez la salle gardée sans jamais vous faire voir.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>You start in the bottom left corner, and the door is at the top right. Reach it to win.</source>
  <translation>Vous partez du coin en bas à gauche, et la porte est en haut à droite. Atteignez-la pour gagner.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>A guard sees the eight cells around it and three cells straight ahead. Walls block its view, and it cannot see through the corner between two walls. Every cell that a guard sees is lit, and you lose the moment you are on one.</source>
  <translation>Un garde voit les huit cases qui l’entourent et trois cases droit devant lui. Les murs lui bouchent la vue, et il ne voit pas à travers l’angle entre deux murs. Toute case vue par un garde est éclairée, et vous perdez dès que vous vous y trouvez.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>The lit cells are what the guards see. Reach the door without stepping on one.</source>
  <translation>Les cases éclairées sont celles que voient les gardes. Atteignez la porte sans y mettre le pied.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Guards do not search for you. Each walks straight on until a wall or the edge stops it, and then picks another way at random. You are much faster than they are.</source>
  <translation>Les gardes ne vous cherchent pas. Chacun va tout droit jusqu’à un mur ou au bord, puis prend une autre direction au hasard. Vous êtes bien plus rapide qu’eux.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Every board can be won, and the fastest wins enter the top ten.</source>
  <translation>Chaque plateau peut être gagné, et les victoires les plus rapides entrent au top 10.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>A guard turns only at a wall, so that is when its light can swing round. Follow a guard at a distance of two cells, and you are safe until it gets there.</source>
  <translation>Un garde ne tourne que devant un mur : c’est là que sa lumière peut pivoter. Suivez-le à deux cases de distance, et vous ne risquez rien jusqu’à ce qu’il y arrive.</translation>
</message>
<message>
  <location filename="../src/games/submarine/model.cpp"/>
  <source>Submarine</source>
  <translation>Sous-marin</translation>
</message>
<message>
  <location filename="../src/games/submarine/model.cpp"/>
  <source>Slip between the sinking mines</source>
  <translation>Faufilez-vous entre les mines qui coulent</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/submarine/rules.cpp"/>
  <source>{0} mine avoided</source>
  <extracomment>Plural: {0} mines avoided</extracomment>
  <translation><numerusform>{0} mine évitée</numerusform><numerusform>{0} mines évitées</numerusform></translation>
</message>
<message>
  <location filename="../src/games/submarine/rules.cpp"/>
  <source>ended by the mine that hit</source>
  <translation>une liste terminée par la mine qui a touché</translation>
</message>
<message>
  <location filename="../src/games/submarine/rules.h"/>
  <source>hit by a mine</source>
  <translation>collision avec une mine</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Captain</source>
  <translation>Capitaine</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Mines avoided</source>
  <translation>Mines évitées</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Hold the arrow keys to steer clear of the mines</source>
  <translation>Maintenez les flèches pour éviter les mines</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>The ships above know that you are there. Stay whole for as long as you can.</source>
  <translation>Là-haut, les navires savent que vous êtes là. Tenez le plus longtemps possible.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Four ships patrol the surface and drop mines, more and more often. One hit ends the game.</source>
  <translation>Quatre navires patrouillent en surface et larguent des mines, de plus en plus souvent. Un seul choc met fin à la partie.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Mines sink straight down from where the ships drop them.</source>
  <translation>Les mines coulent à pic, là où les navires les larguent.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Mine</source>
  <extracomment>table cell</extracomment>
  <translation>Mine</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Looks</source>
  <extracomment>table cell</extracomment>
  <translation>Aspect</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Sinks</source>
  <extracomment>table cell</extracomment>
  <translation>Coule</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Light</source>
  <extracomment>table cell</extracomment>
  <translation>Légère</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Small, round and green</source>
  <extracomment>table cell</extracomment>
  <translation>Petite, ronde et verte</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Slowly</source>
  <extracomment>table cell</extracomment>
  <translation>Lentement</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Medium</source>
  <extracomment>table cell</extracomment>
  <translation>Moyenne</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>An orange drum</source>
  <extracomment>table cell</extracomment>
  <translation>Un baril orange</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Faster</source>
  <extracomment>table cell</extracomment>
  <translation>Plus vite</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Heavy</source>
  <extracomment>table cell</extracomment>
  <translation>Lourde</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Large, black and spiked</source>
  <extracomment>table cell</extracomment>
  <translation>Grosse, noire et hérissée</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Fastest</source>
  <extracomment>table cell</extracomment>
  <translation>Très vite</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Every mine that reaches the sea bed counts as avoided. The longest dives enter the top ten.</source>
  <translation>Chaque mine qui atteint le fond compte comme évitée. Les plongées les plus longues entrent au top 10.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Deep water gives you more time to see what is coming. Leave a little room below you, so that you can dive away from a slow mine.</source>
  <translation>En eau profonde, vous avez plus de temps pour voir venir. Gardez un peu de place sous vous, pour pouvoir plonger devant une mine lente.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Hold an arrow key, or W, A, S or D</source>
  <extracomment>table cell</extracomment>
  <translation>Maintenez une flèche, ou W, A, S ou D</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Hills</source>
  <translation>Collines</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Flat</source>
  <translation>Plaine</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Mountains</source>
  <translation>Montagnes</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Own terrain</source>
  <translation>Terrain personnel</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Opponents</source>
  <translation>Adversaires</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Terrain</source>
  <translation>Terrain</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Wind</source>
  <translation>Vent</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Tanks</source>
  <translation>Chars d’assaut</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Find the range before they find yours</source>
  <translation>Réglez votre tir avant l’adversaire</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>Seat {0} ({1}) at {2} m, height {3} m</source>
  <translation>Place {0} ({1}) à {2} m, altitude {3} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: destroyed</source>
  <translation>{0} : détruit</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: out</source>
  <translation>{0} : hors jeu</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: {1} burst at {2} m</source>
  <translation>{0} : {1} a explosé à {2} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>Wind: {0}</source>
  <translation>Vent : {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>a seat that is fighting</source>
  <translation>une place encore au combat</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>null exactly in a game without wind</source>
  <translation>null si et seulement si la partie est sans vent</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>a seat with a last shot</source>
  <translation>une place qui a déjà tiré</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>calm</source>
  <translation>calme</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0} to the left</source>
  <translation>{0} vers la gauche</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0} to the right</source>
  <translation>{0} vers la droite</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>no tank is left</source>
  <translation>il ne reste aucun char</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the last tank left</source>
  <translation>dernier char en lice</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>{0} is not a shot; give the angle and the power as whole numbers, as in 45/70</source>
  <translation>{0} n’est pas un tir ; donnez l’angle et la puissance en nombres entiers, comme 45/70</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the angle must be from 0 to {0}, not {1}</source>
  <translation>l’angle doit être compris entre 0 et {0}, or il vaut {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the power must be from 0 to {0}, not {1}</source>
  <translation>la puissance doit être comprise entre 0 et {0}, or elle vaut {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>a terrain has from 2 to {0} heights, not {1}</source>
  <translation>un terrain compte de 2 à {0} hauteurs, et non {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>line {0} is unclear: {1} and {2} could be two heights, a place and its height, or one number; give one height a line, with a point for decimals</source>
  <translation>la ligne {0} est ambiguë : {1} et {2} peuvent être deux hauteurs, une position et sa hauteur, ou un seul nombre ; donnez une hauteur par ligne, avec un point pour les décimales</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>line {0}: {1} is too large for a height</source>
  <translation>ligne {0} : {1} est trop grand pour une hauteur</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>the terrain is damaged: {0} is not a height</source>
  <translation>le terrain est endommagé : {0} n’est pas une hauteur</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: angle {2} and power {3} allow for this wind</source>
  <translation>{0} détruit le char de la place {1} : l’angle {2} et la puissance {3} compensent ce vent</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: keep your angle, and change the power from {2} to {3}</source>
  <translation>{0} détruit le char de la place {1} : gardez votre angle, et passez la puissance de {2} à {3}</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: set the angle to {2} and the power to {3}</source>
  <translation>{0} détruit le char de la place {1} : réglez l’angle sur {2} et la puissance sur {3}</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} lands {1} m from the tank of seat {2}; your last shot was {3} m off</source>
  <translation>{0} tombe à {1} m du char de la place {2} ; votre dernier tir l’a manqué de {3} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/view.cpp"/>
  <source>Aim by dragging or with the arrow keys, and fire with Space</source>
  <translation>Visez en faisant glisser ou avec les flèches, et tirez avec Espace</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Barrel {0}° to the left</source>
  <translation>Canon de {0}° vers la gauche</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Barrel {0}° to the right</source>
  <translation>Canon de {0}° vers la droite</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power up by {0}</source>
  <translation>Augmenter la puissance de {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power down by {0}</source>
  <translation>Réduire la puissance de {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Angle</source>
  <translation>Angle</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>{0}°</source>
  <translation>{0}°</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power</source>
  <translation>Puissance</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Fire at {0}° with power {1}</source>
  <translation>Tirer à {0}°, puissance {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Calm</source>
  <translation>Calme</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Wind {0}</source>
  <translation>Vent {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Tank {0}</source>
  <translation>Char {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>destroyed</source>
  <translation>détruit</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>{0}°, power {1}</source>
  <translation>{0}°, puissance {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>Tank {0} is destroyed</source>
  <translation>Le char {0} est détruit</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>A miss</source>
  <translation>Manqué</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>Tank {0} fires</source>
  <translation>Le char {0} tire</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>Tank {0}, {1} m from the left, {2} m high</source>
  <translation>Char {0}, à {1} m de la gauche et {2} m d’altitude</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>{0}; its last shell fell at {1} m</source>
  <translation>{0} ; son dernier obus est tombé à {1} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>Ground from {0} to {1} m, up to {2} m high</source>
  <translation>Sol de {0} à {1} m, jusqu’à {2} m d’altitude</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Lob shells over the hills, and be the last tank left.</source>
  <translation>Lancez des obus par-dessus les collines, et soyez le dernier char en lice.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Two to four tanks take turns, from left to right. On your turn, set the barrel's angle and the power, and fire. An angle of 0° points right, 90° straight up and 180° left; power runs from 0 to 100.</source>
  <translation>Deux à quatre chars jouent à tour de rôle, de gauche à droite. À votre tour, réglez l’angle du canon et la puissance, puis tirez. Un angle de 0° vise à droite, 90° à la verticale et 180° à gauche ; la puissance va de 0 à 100.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The shell flies in an arc. It may leave the picture and come back, and it bursts on the first ground, tank or wreck that it meets. A burst on a tank or close beside it destroys that tank, even if it is your own. The last tank left wins.</source>
  <translation>L’obus décrit un arc. Il peut sortir de l’image et y revenir, et il explose dès qu’il rencontre le sol, un char ou une épave. Une explosion sur un char ou tout près le détruit, même si c’est le vôtre. Le dernier char en lice gagne.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Each tank has fired once. The trails stay in the sky, to help you correct your aim.</source>
  <translation>Chaque char a tiré une fois. Les traînées restent dans le ciel pour vous aider à corriger le tir.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>With **Wind**, a new wind blows on every turn and pushes the shell sideways. The gauge at the top shows its direction, and its strength from 1 to 10.</source>
  <translation>Avec **Vent**, un nouveau vent souffle à chaque tour et dévie l’obus. La jauge du haut indique sa direction et sa force, de 1 à 10.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Your barrel stays as you left it, and your last trail is still in the sky. Keep the angle and change only the power: one shot short and one long tell you where the hit lies. A high shot clears mountains, but gives the wind more time.</source>
  <translation>Votre canon reste tel que vous l’avez laissé, et votre dernière traînée est encore dans le ciel. Gardez l’angle et ne changez que la puissance : un tir trop court et un trop long encadrent la cible. Un tir en cloche franchit les montagnes, mais laisse plus de temps au vent.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Aim freely</source>
  <extracomment>table cell</extracomment>
  <translation>Viser librement</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Click or drag in the field: the further from your tank, the more power</source>
  <extracomment>table cell</extracomment>
  <translation>Cliquez ou glissez sur le terrain : plus c’est loin de votre char, plus le tir est puissant</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Turn the barrel</source>
  <extracomment>table cell</extracomment>
  <translation>Orienter le canon</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The buttons beside **Angle**</source>
  <extracomment>table cell</extracomment>
  <translation>Les boutons à côté d’**Angle**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Left and Right; A and D for 5°</source>
  <extracomment>table cell</extracomment>
  <translation>Gauche et Droite ; A et D pour 5°</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Change the power</source>
  <extracomment>table cell</extracomment>
  <translation>Régler la puissance</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The buttons beside **Power**</source>
  <extracomment>table cell</extracomment>
  <translation>Les boutons à côté de **Puissance**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Up and Down; W and S for 5</source>
  <extracomment>table cell</extracomment>
  <translation>Haut et Bas ; W et S pour 5</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>**Fire**</source>
  <extracomment>table cell</extracomment>
  <translation>**Tirer**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Space or Enter</source>
  <extracomment>table cell</extracomment>
  <translation>Espace ou Entrée</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Skip a shell's flight</source>
  <extracomment>table cell</extracomment>
  <translation>Sauter le vol de l’obus</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Space, Enter or Escape</source>
  <extracomment>table cell</extracomment>
  <translation>Espace, Entrée ou Échap</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Your own terrain</source>
  <translation>Votre propre terrain</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Choose **Game › Terrain › Own terrain…** and pick a text or CSV file that lists heights from left to right, in a row or in a column:</source>
  <translation>Choisissez **Jeu › Terrain › Terrain personnel…**, puis un fichier texte ou CSV qui donne les hauteurs de gauche à droite, en ligne ou en colonne :</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>They are stretched over the field, and the ground is levelled under each tank. Heights run from 0 to 100; if yours go beyond that, they are squeezed to fit. On a terrain of your own, some tanks may be out of each other's reach.</source>
  <translation>Elles sont étirées sur toute la largeur, et le sol est aplani sous chaque char. Les hauteurs vont de 0 à 100 ; si les vôtres dépassent, elles sont ramenées à cette échelle. Sur un terrain personnel, certains chars peuvent être hors de portée les uns des autres.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/model.cpp"/>
  <source>Tricky five</source>
  <translation>Morpion farceur</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/model.cpp"/>
  <source>Five in a row, but threes and fours cost you</source>
  <translation>Alignez-en cinq, mais les trois et les quatre se paient</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/rules.cpp"/>
  <source>Erased after {0}'s last move: {1}</source>
  <translation>Marques effacées après le dernier coup de {0} : {1}</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/rules.cpp"/>
  <source>a move is a column's letter and a row's number, such as c4</source>
  <translation>un coup s’écrit avec une lettre de colonne et un numéro de rangée, comme c4</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} blocks five in a row, and escapes the eraser {1} times in 100</source>
  <translation>{0} bloque un alignement de cinq, et échappe à la gomme {1} fois sur 100</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} threatens five at {1}, and those marks escape the eraser {2} times in 100</source>
  <translation>{0} menace de faire cinq en {1}, et ces marques échappent à la gomme {2} fois sur 100</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} makes an open three, whose marks escape the eraser {1} times in 100</source>
  <translation>{0} fait un trois ouvert, dont les marques échappent à la gomme {1} fois sur 100</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} threatens five at {1}, and the gap keeps the eraser away</source>
  <translation>{0} menace de faire cinq en {1}, et le trou tient la gomme à distance</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} spoils a line in which your opponent has three of the five marks</source>
  <translation>{0} gâche une ligne où votre adversaire a trois marques sur cinq</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{1} gives you three of the five marks in a line, and erases nothing</source>
  <extracomment>Plural: {1} gives you three of the five marks in {0} lines, and erases nothing</extracomment>
  <translation><numerusform>{1} vous donne trois marques sur cinq dans une ligne, sans rien effacer</numerusform><numerusform>{1} vous donne trois marques sur cinq dans {0} lignes, sans rien effacer</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} blocks an open two, and erases nothing</source>
  <translation>{0} bloque une paire ouverte, sans rien effacer</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{1} makes an open two, and erases nothing</source>
  <extracomment>Plural: {1} makes {0} open twos, and erases nothing</extracomment>
  <translation><numerusform>{1} fait une paire ouverte, sans rien effacer</numerusform><numerusform>{1} fait {0} paires ouvertes, sans rien effacer</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>two ways to five, unless the eraser takes them</source>
  <translation>deux façons d’en aligner cinq, si la gomme les épargne</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>{0} mark</source>
  <extracomment>Plural: {0} marks</extracomment>
  <translation><numerusform>{0} marque</numerusform><numerusform>{0} marques</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>{1}, costs {0} mark</source>
  <extracomment>Plural: {1}, costs {0} marks</extracomment>
  <translation><numerusform>{1}, coûte {0} marque</numerusform><numerusform>{1}, coûte {0} marques</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>−{0}</source>
  <translation>−{0}</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>Get five in a row. A three costs you a mark, and a four two</source>
  <translation>Alignez cinq marques. Un trois vous en coûte une, un quatre deux</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Get five in a row, and mind the eraser on the way there.</source>
  <translation>Alignez cinq marques, et gare à la gomme en chemin.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>X starts. Take turns to mark an empty cell. Then look at the longest unbroken line of your marks through the new one, across, down or diagonal:</source>
  <translation>X commence. À tour de rôle, marquez une case vide. Regardez ensuite la plus longue ligne continue de vos marques qui passe par la nouvelle, à l’horizontale, à la verticale ou en diagonale :</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Its length</source>
  <extracomment>table cell</extracomment>
  <translation>Sa longueur</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>What happens</source>
  <extracomment>table cell</extracomment>
  <translation>Ce qui arrive</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Four</source>
  <extracomment>table cell</extracomment>
  <translation>Quatre</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Two of your marks are erased</source>
  <extracomment>table cell</extracomment>
  <translation>Deux de vos marques sont effacées</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Three</source>
  <extracomment>table cell</extracomment>
  <translation>Trois</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>One of your marks is erased</source>
  <extracomment>table cell</extracomment>
  <translation>Une de vos marques est effacée</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>The erased marks are drawn by lot from all of yours on the board, so even the new one may go. Their cells are free again, and a faint trace shows where they stood. If the board fills up, the game is a draw.</source>
  <translation>Les marques effacées sont tirées au sort parmi toutes les vôtres : même la nouvelle peut disparaître. Leurs cases redeviennent libres, et une légère trace montre où elles étaient. Si le plateau se remplit, la partie est nulle.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>X has made three in a row, and has lost a mark for it.</source>
  <translation>X a aligné trois marques, et cela lui en a coûté une.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Lines with gaps cost nothing: two marks, a gap and two more are one move from a win. The more marks you have, the less likely the eraser is to hit one that matters. Remember that it can also take a mark that was blocking your opponent.</source>
  <translation>Les lignes à trous ne coûtent rien : deux marques, un trou et deux autres sont à un coup de la victoire. Plus vous avez de marques, moins la gomme risque d’en toucher une qui compte. N’oubliez pas qu’elle peut aussi effacer une marque qui bloquait votre adversaire.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Two, a gap and two: X has paid nothing, and wins on the marked cell.</source>
  <translation>Deux, un trou et deux : X n’a rien payé, et gagne sur la case indiquée.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Choose a cell, and see what it would cost</source>
  <extracomment>table cell</extracomment>
  <translation>Choisir une case et voir ce qu’elle coûterait</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Mark it</source>
  <extracomment>table cell</extracomment>
  <translation>La marquer</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Skip the erasing</source>
  <extracomment>table cell</extracomment>
  <translation>Sauter le gommage</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Enter, Space or Esc</source>
  <extracomment>table cell</extracomment>
  <translation>Entrée, Espace ou Échap</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Under **Settings** you can choose who starts, and switch the labels and the stroke through the winning line on or off.</source>
  <translation>Dans **Paramètres**, vous pouvez choisir qui commence, et afficher ou masquer les coordonnées et le trait qui barre la ligne gagnante.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your first mark</source>
  <extracomment>a step's title</extracomment>
  <translation>Votre première marque</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>X and O take turns to mark an empty cell. Five in a row wins, but the way there is tricky.</source>
  <translation>X et O marquent une case vide à tour de rôle. Cinq marques alignées gagnent, mais le chemin est semé d’embûches.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Put an X anywhere you like.</source>
  <translation>Placez un X où vous voulez.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One mark, or two side by side, costs you nothing.</source>
  <translation>Une marque, ou deux côte à côte, cela ne coûte rien.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Three costs one</source>
  <extracomment>a step's title</extracomment>
  <translation>Trois en coûtent une</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Whenever your move makes exactly three in a row, one of your marks is erased. Chance picks which.</source>
  <translation>Chaque fois que votre coup aligne exactement trois marques, l’une des vôtres est effacée. Le hasard choisit laquelle.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Make three in a row, and watch the eraser.</source>
  <translation>Alignez trois marques, et observez la gomme.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One mark is gone. It could have been any of yours, even the new one.</source>
  <translation>Une marque a disparu. Cela aurait pu être n’importe laquelle des vôtres, même la nouvelle.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Play at either end of your two marks in row 4.</source>
  <translation>Jouez à l’un des bouts de vos deux marques de la rangée 4.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Four costs two</source>
  <extracomment>a step's title</extracomment>
  <translation>Quatre en coûtent deux</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Exactly four in a row is dearer still.</source>
  <translation>En aligner exactement quatre coûte encore plus cher.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Fill the gap in row 4.</source>
  <translation>Comblez le trou de la rangée 4.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Two marks are gone. So building a line cell by cell seldom works.</source>
  <translation>Deux marques ont disparu. Bâtir une ligne case par case réussit donc rarement.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>The gap is between c4 and e4.</source>
  <translation>Le trou est entre c4 et e4.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Leave a gap</source>
  <extracomment>a step's title</extracomment>
  <translation>Laisser un trou</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>The eraser counts only unbroken lines. Two marks, a gap and two more cost nothing, and are one move from five.</source>
  <translation>La gomme ne compte que les lignes continues. Deux marques, un trou et deux autres ne coûtent rien, et sont à un coup de cinq.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Threaten five without making a three.</source>
  <translation>Menacez de faire cinq sans en aligner trois.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Nothing was erased, and O had to block the gap.</source>
  <translation>Rien n’a été effacé, et O a dû boucher le trou.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>That joins three or more, and wakes the eraser. Keep the gap, and add to the other side of it.</source>
  <translation>Cela en relie trois ou plus, et réveille la gomme. Gardez le trou, et jouez de l’autre côté.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Stay in row 4, and make two marks, a gap and two marks.</source>
  <translation>Restez dans la rangée 4, et faites deux marques, un trou et deux marques.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Five wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Cinq, c’est gagné</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>A move that makes five or more wins at once, and nothing is erased.</source>
  <translation>Un coup qui en aligne cinq ou plus gagne aussitôt, et rien n’est effacé.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Straight from two to five.</source>
  <translation>De deux à cinq, d’un seul coup.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your diagonal has a gap in the middle.</source>
  <translation>Votre diagonale a un trou au milieu.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Watch for gaps</source>
  <extracomment>a step's title</extracomment>
  <translation>Gare aux trous</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your opponent knows the same trick, so look out for pairs that lie in one line.</source>
  <translation>Votre adversaire connaît la même ruse : surveillez les paires situées sur une même ligne.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Blocked. Take care from now on: the eraser could take that very mark.</source>
  <translation>Bloqué. Prudence désormais : la gomme pourrait effacer justement cette marque.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>O fills the gap, and has five.</source>
  <translation>O comble le trou, et en aligne cinq.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Two gaps at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Deux trous à la fois</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One threat is simply blocked. To win, make two with the same mark.</source>
  <translation>Une menace seule se pare facilement. Pour gagner, créez-en deux avec la même marque.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Find the cell that threatens two fives.</source>
  <translation>Trouvez la case qui menace deux alignements de cinq.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>O can fill only one of the gaps.</source>
  <translation>O ne peut boucher qu’un des trous.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Look where row 4 crosses column f.</source>
  <translation>Regardez où la rangée 4 croise la colonne f.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Fill the other.</source>
  <translation>Comblez l’autre.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>A win without a single mark erased.</source>
  <translation>Une victoire sans une seule marque effacée.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Column f has one gap left.</source>
  <translation>Il reste un trou dans la colonne f.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Build in pairs, leave gaps, and aim for two threats at once. Try it against level 1.</source>
  <translation>Construisez par paires, laissez des trous et visez deux menaces à la fois. Essayez contre le niveau 1.</translation>
</message>
</context>
</TS>
