<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. See docs/languages.md. -->
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
<name>Parlour</name>
<message>
  <location filename="../src/coach/editor.cpp"/>
  <source>{0} is off the board</source>
  <translation>{0} a táblán kívül esik</translation>
</message>
<message>
  <location filename="../src/coach/editor.cpp"/>
  <source>the game would be over: {0}</source>
  <translation>a játszma véget érne: {0}</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>it should be a key, a colon and a value</source>
  <translation>egy kulcsból, egy kettőspontból és egy értékből kell állnia</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>{0} is not a whole number</source>
  <translation>{0} nem egész szám</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>{0} has no meaning here</source>
  <translation>{0} itt nem értelmezhető</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>line {0}: {1}</source>
  <translation>{0}. sor: {1}</translation>
</message>
<message>
  <location filename="../src/coach/help_page.cpp"/>
  <source>a picture needs a caption</source>
  <translation>a képhez felirat kell</translation>
</message>
<message>
  <location filename="../src/coach/help_page.cpp"/>
  <source>a picture's block is never closed</source>
  <translation>egy kép blokkja nincs lezárva</translation>
</message>
<message>
  <location filename="../src/coach/hint.cpp"/>
  <source>try {0}</source>
  <translation>próbáld ezt: {0}</translation>
</message>
<message>
  <location filename="../src/coach/hint.cpp"/>
  <source>try {0}; the computer expects {1} to follow</source>
  <translation>próbáld ezt: {0}; a gép erre a folytatásra számít: {1}</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>a move is missing</source>
  <translation>hiányzik egy lépés</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>a lesson needs steps and an end</source>
  <translation>a leckéhez lépések és befejezés kell</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>step {0} lacks a text, a task or a part of a task</source>
  <translation>{0}. lépés: hiányzik a szöveg, a feladat vagy annak egy része</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0} the win is gone.</source>
  <translation>{0} után oda a győzelem.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0} the goal is out of reach.</source>
  <translation>{0} után a cél már nem érhető el.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0}, the reply {1} puts the goal out of reach.</source>
  <translation>{0} után {1} a válasz, és a cél már nem érhető el.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>Yes, {0}. Keep going.</source>
  <translation>Igen, {0}. Így tovább!</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/goal.cpp"/>
  <source>there is no goal {0}</source>
  <translation>nincs ilyen cél: {0}</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/puzzle.cpp"/>
  <source>{0} has no daily puzzle</source>
  <translation>{0}: ehhez a játékhoz nincs napi feladvány</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/puzzle.cpp"/>
  <source>no puzzle was found for this day</source>
  <translation>erre a napra nem sikerült feladványt találni</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>{0} runs in real time, so it has no moves to judge</source>
  <translation>{0}: a játék valós időben zajlik, így nincsenek értékelhető lépései</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>in {0} both sides choose in secret, so no choice is the best</source>
  <translation>{0}: mindkét fél titokban választ, így nincs legjobb választás</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>a review needs a game for two, and this one has {0} seats</source>
  <translation>elemezni csak kétszemélyes játszmát lehet, ebben pedig {0} játékos van</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>{0} has no winning chances that a search could weigh, so it cannot be reviewed</source>
  <translation>{0}: itt nincs kereséssel mérhető nyerési esély, ezért a játszma nem elemezhető</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>no move has been played, so there is nothing to review</source>
  <translation>még nem történt lépés, így nincs mit elemezni</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>a review takes at most {0} moves, and this game has {1}</source>
  <translation>legfeljebb {0} lépés elemezhető, ebben a játszmában pedig {1} van</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} loses at once, and {1} would not have</source>
  <translation>{0} azonnal veszít, {1} viszont nem veszített volna</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} fails to block {1}, which wins at once</source>
  <translation>{0} nem védi ki ezt az azonnal nyerő lépést: {1}</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} allows a win at once with {1}; {2} would have stopped it</source>
  <translation>{0} után {1} azonnal nyer; {2} ezt kivédte volna</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} would have won at once</source>
  <translation>{0} azonnal nyert volna</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Best</source>
  <translation>Legjobb</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Good</source>
  <translation>Jó</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Inaccuracy</source>
  <translation>Pontatlanság</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Mistake</source>
  <translation>Hiba</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Blunder</source>
  <translation>Durva hiba</translation>
</message>
<message>
  <location filename="../src/core/decimal.h"/>
  <source>{0}.{1}##a decimal number, such as 6.5</source>
  <translation>{0},{1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>an object</source>
  <translation>objektum</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} is missing</source>
  <translation>hiányzik: {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/core/form.cpp"/>
  <source>a list of {0} item</source>
  <extracomment>Plural: a list of {0} items</extracomment>
  <translation><numerusform>{0} elemű lista</numerusform></translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a list of {0} to {1} items</source>
  <translation>{0}–{1} elemű lista</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>true or false</source>
  <translation>true vagy false</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a whole number from {0} to {1}</source>
  <translation>egész szám {0} és {1} között</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a number from {0} to {1}</source>
  <translation>szám {0} és {1} között</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>text</source>
  <translation>szöveg</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>one of {0}</source>
  <translation>ezek egyike: {0}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} of the signs {1}</source>
  <translation>{0} jel ezek közül: {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} should be {1}</source>
  <translation>{0} értéke ilyen legyen: {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>from {0} to {1}</source>
  <translation>{0} és {1} között</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} other than {1}</source>
  <translation>{0} (kivéve: {1})</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a number {1}, with at most two decimals, not {2}</source>
  <translation>{0} értéke legfeljebb két tizedesjegyű szám lehet {1}, nem pedig {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a whole number {1}, not {2}</source>
  <translation>{0} értéke egész szám lehet {1}, nem pedig {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a number {1} in steps of {2}, not {3}</source>
  <translation>{0} értéke szám lehet {1}, {2} lépésközzel, nem pedig {3}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be true or false, not {1}</source>
  <translation>{0} értéke true vagy false lehet, nem pedig {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be one of {1}, not {2}</source>
  <translation>{0} értéke nem lehet {2}, csak ezek egyike: {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no preset {0}; this game has none</source>
  <translation>nincs {0} nevű változat; ennek a játéknak nincsenek változatai</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no preset {0}; the presets are {1}</source>
  <translation>nincs {0} nevű változat; a változatok: {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} or a file</source>
  <translation>{0} vagy egy fájl</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>Board</source>
  <translation>Tábla</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} × {1}</source>
  <translation>{0} × {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no option {0}; the options are {1}</source>
  <translation>nincs {0} nevű opció; az opciók: {1}</translation>
</message>
<message>
  <location filename="../src/core/options.cpp"/>
  <source>{0} should have the form OPTION=VALUE</source>
  <translation>{0}: a helyes alak OPCIÓ=ÉRTÉK</translation>
</message>
<message>
  <location filename="../src/desktop/main.cpp"/>
  <source>there is no display; try parlour-cli play</source>
  <translation>nincs kijelző; próbáld ezt: parlour-cli play</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_board.cpp"/>
  <source>{0}: {1}</source>
  <translation>{0}: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_target.cpp"/>
  <source>Right click</source>
  <translation>Jobb kattintás</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_target.cpp"/>
  <source>Middle click</source>
  <translation>Középső kattintás</translation>
</message>
<message>
  <location filename="../src/desktop/access/narrator.cpp"/>
  <source>Taken back</source>
  <translation>Visszavonva</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Move the cursor</source>
  <translation>A kurzor mozgatása</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next place</source>
  <translation>Előző vagy következő hely</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Play at the cursor</source>
  <translation>Lépés a kurzor helyén</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Flag or erase, as a right click does</source>
  <translation>Zászló vagy törlés, mint jobb kattintással</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Drop a half-built move, or leave a page</source>
  <translation>Félkész lépés elvetése vagy az oldal elhagyása</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Skip an animation</source>
  <translation>Animáció átugrása</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Next or previous control</source>
  <translation>Következő vagy előző vezérlő</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Review</source>
  <translation>Elemzés</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next move</source>
  <translation>Előző vagy következő lépés</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next variation</source>
  <translation>Előző vagy következő változat</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Start or end of the game</source>
  <translation>A játszma eleje vagy vége</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Run or stop the replay</source>
  <translation>Visszajátszás indítása vagy leállítása</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Show or leave the best line</source>
  <translation>A legjobb lépéssor mutatása vagy elhagyása</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Set up a position</source>
  <translation>Állás szerkesztése</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Choose a piece</source>
  <translation>Bábu választása</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts_dialog.cpp"/>
  <source>Keyboard shortcuts</source>
  <translation>Gyorsbillentyűk</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts_dialog.cpp"/>
  <source>Many games have keys of their own, which F1 lists.</source>
  <translation>Sok játéknak saját billentyűi is vannak, ezeket az F1 sorolja fel.</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>there is no hint: {0}</source>
  <translation>nincs tipp: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>overlays are off, so that this game can enter the top ten</source>
  <translation>a segédjelölések ki vannak kapcsolva, hogy a játszma felkerülhessen a toplistára</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>the overlay cannot be shown: {0}</source>
  <translation>a segédjelölés nem jeleníthető meg: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>with help, this game will not enter the top ten</source>
  <translation>segítséggel ez a játszma nem kerül fel a toplistára</translation>
</message>
<message>
  <location filename="../src/desktop/advice/hint_card.cpp"/>
  <source>Hint</source>
  <translation>Tipp</translation>
</message>
<message>
  <location filename="../src/desktop/advice/hint_card.cpp"/>
  <source>Thinking…</source>
  <translation>Gondolkodom…</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>Legal &amp;moves</source>
  <translation>&amp;Szabályos lépések</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>&amp;Threats</source>
  <translation>&amp;Fenyegetések</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>Estimate</source>
  <translation>Becslés</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_work.cpp"/>
  <source>{0} ({1})</source>
  <translation>{0} ({1})</translation>
</message>
<message>
  <location filename="../src/desktop/advice/threat_card.cpp"/>
  <source>Threats</source>
  <translation>Fenyegetések</translation>
</message>
<message>
  <location filename="../src/desktop/advice/threat_card.cpp"/>
  <source>No threats</source>
  <translation>Nincs fenyegetés</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>None</source>
  <translation>Nincs</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Sudden death</source>
  <translation>Hirtelen halál</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>With an increment</source>
  <translation>Többletidővel</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Byo-yomi</source>
  <translation>Bjójomi</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Time limit</source>
  <translation>Időkorlát</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Minutes each</source>
  <translation>Perc fejenként</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Seconds gained a move</source>
  <translation>Többlet lépésenként (mp)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Periods after that</source>
  <translation>Utána periódusok</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Seconds a period</source>
  <translation>Egy periódus (mp)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Name</source>
  <translation>Név</translation>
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
  <translation>A Parlour sajátja</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Protocol</source>
  <translation>Protokoll</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Game</source>
  <translation>Játék</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Command</source>
  <translation>Parancs</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source> s</source>
  <translation> mp</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Browse…</source>
  <translation>Tallózás…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Test</source>
  <translation>Próba</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Time for a move</source>
  <translation>Idő egy lépésre</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Test starts the program, and asks it for a first move.</source>
  <translation>A Próba elindítja a programot, és kér tőle egy kezdőlépést.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Any game</source>
  <translation>Bármely játék</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Choose the engine's program</source>
  <translation>A motor programjának kiválasztása</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Waiting for its move…</source>
  <translation>Várakozás a lépésére…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>It works: its first move in {0} was {1}.</source>
  <translation>Működik: az első lépése {1} volt ({0}).</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>{0} does not work: {1}</source>
  <translation>{0} nem működik: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>give this engine a name</source>
  <translation>adj nevet ennek a motornak</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>two engines are called {0}</source>
  <translation>két motornak is ez a neve: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Remove</source>
  <translation>Eltávolítás</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Engines</source>
  <translation>Játékmotorok</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Add</source>
  <translation>Hozzáadás</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>A program that you add here can take a seat in a new game.</source>
  <translation>Az itt hozzáadott programok beülhetnek játszani egy új játszmába.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Choose Add to begin.</source>
  <translation>Kezdd a Hozzáadás gombbal.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Engine {0}</source>
  <translation>{0}. motor</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>About the game</source>
  <translation>A játékról</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>&amp;Learn to play</source>
  <translation>Tanulj meg &amp;játszani</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>About Parlour</source>
  <translation>A Parlour névjegye</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>Classic board, duel, puzzle and arcade games</source>
  <translation>Klasszikus táblás, párbaj-, logikai és ügyességi játékok</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>Author: The Parlour project
Version: {0}
Date: {1}
Licence: MIT</source>
  <translation>Szerző: a Parlour projekt
Verzió: {0}
Dátum: {1}
Licenc: MIT</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>The translations are model-translated.</source>
  <translation>A fordításokat nyelvi modell készítette.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Keys</source>
  <translation>Billentyűk</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Keys for the arcade games</source>
  <translation>Az ügyességi játékok billentyűi</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Choose a button, then press the new key. Alone, you can use either set.</source>
  <translation>Válassz egy gombot, majd nyomd le az új billentyűt. Ha egyedül játszol, bármelyik készletet használhatod.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>First player</source>
  <translation>Első játékos</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Second player</source>
  <translation>Második játékos</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Up</source>
  <translation>Fel</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Right</source>
  <translation>Jobbra</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Down</source>
  <translation>Le</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Left</source>
  <translation>Balra</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Bomb</source>
  <translation>Bomba</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Press a key…</source>
  <translation>Nyomj egy gombot…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/new_game_dialog.cpp"/>
  <source>New game</source>
  <translation>Új játszma</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/new_game_dialog.cpp"/>
  <source>Start</source>
  <translation>Indítás</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>Preset</source>
  <translation>Változat</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>From {0} to {1}</source>
  <translation>{0} és {1} között</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>{0}…</source>
  <translation>{0}…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/players_dialog.cpp"/>
  <source>Change players</source>
  <translation>Játékoscsere</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/players_dialog.cpp"/>
  <source>OK</source>
  <translation>OK</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.cpp"/>
  <source>Text files (*.txt *.csv *.tsv)</source>
  <translation>Szövegfájlok (*.txt *.csv *.tsv)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.cpp"/>
  <source>All files (*)</source>
  <translation>Minden fájl (*)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.h"/>
  <source>Cancel</source>
  <translation>Mégse</translation>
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
  <translation>Játszma megnyitása</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Games ({0})</source>
  <translation>Játszmák ({0})</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Save the game</source>
  <translation>Játszma mentése</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>PNG picture</source>
  <translation>PNG-kép</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Export the game</source>
  <translation>Játszma exportálása</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Export the games</source>
  <translation>Játszmák exportálása</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>CSV table</source>
  <translation>CSV-táblázat</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Choose a game</source>
  <translation>Válassz játszmát</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Open</source>
  <translation>Megnyitás</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>{0} game</source>
  <extracomment>Plural: {0} games</extracomment>
  <translation><numerusform>{0} játszma</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Person</source>
  <translation>Ember</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>A friend over the network</source>
  <translation>Egy barát a hálózaton</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Random moves</source>
  <translation>Véletlen lépések</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Engine: {0}</source>
  <translation>Motor: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Computer: {0}</source>
  <translation>Gép: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Who plays</source>
  <translation>Ki játszik?</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player in seat {0}</source>
  <translation>{0}. játékos típusa</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Name for seat {0}</source>
  <translation>{0}. játékos neve</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Name (optional)</source>
  <translation>Név (nem kötelező)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Seat 1, first</source>
  <translation>1. játékos, kezd</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Who starts is drawn by lot.</source>
  <translation>Sorsolás dönti el, ki kezd.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Against a person, the computer starts.</source>
  <translation>Ember ellen a gép kezd.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Seat {0}</source>
  <translation>{0}. játékos</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player {0}</source>
  <translation>{0}. játékos</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player</source>
  <translation>Játékos</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>All boards together</source>
  <translation>Minden tábla együtt</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Seconds</source>
  <translation>Másodperc</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Date</source>
  <translation>Dátum</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Top ten</source>
  <translation>Toplista</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Anonymous</source>
  <translation>Névtelen</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>{0}: top ten</source>
  <translation>{0}: toplista</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Only a person's game on a new board counts, with no hint or undo.</source>
  <translation>Csak az a játszma számít, amelyet ember játszott új táblán, tipp és visszavonás nélkül.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Watch</source>
  <translation>Megnézem</translation>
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
  <translation>Felállítás</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Options…</source>
  <translation>Opciók…</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Undo</source>
  <translation>Visszavonás</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Clear</source>
  <translation>Ürítés</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Reset</source>
  <translation>Alapállás</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Play</source>
  <translation>Játék</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Analyse</source>
  <translation>Elemzés</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Close</source>
  <translation>Bezárás</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>{0}: set up a position</source>
  <translation>{0}: állás szerkesztése</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Click or drag to place pieces, and click again to remove them</source>
  <translation>Kattintással vagy húzással rakhatsz le bábukat, újabb kattintással leveheted őket</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Click or drag to paint</source>
  <translation>Fess kattintással vagy húzással</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Begin again?</source>
  <translation>Újrakezded?</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Other options need a new board.</source>
  <translation>Más opciókhoz új tábla kell.</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Begin again</source>
  <translation>Újrakezdés</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Leave this position?</source>
  <translation>Elhagyod ezt az állást?</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>To keep it, cancel and choose Play or Save.</source>
  <translation>Ha megtartanád, válaszd a Mégse gombot, majd a Játék vagy a Mentés lehetőséget.</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Leave</source>
  <translation>Kilépés</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_tools.cpp"/>
  <source>To move</source>
  <translation>Lépésre jön</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_tools.cpp"/>
  <source>{0} (key {1})</source>
  <translation>{0} (billentyű: {1})</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>What shall we play?</source>
  <translation>Mit játsszunk?</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>No game matches your search.</source>
  <translation>Egy játék sem felel meg a keresésnek.</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Search the games</source>
  <translation>Keresés a játékok között</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Type to search</source>
  <translation>Gépelj a kereséshez</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>All##games</source>
  <translation>Mind</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Unfinished##games</source>
  <translation>Megkezdett</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/game_card.cpp"/>
  <source>Continue your unfinished game</source>
  <translation>A megkezdett játszma folytatása</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/game_card.cpp"/>
  <source>Continue##an unfinished game</source>
  <translation>Folytatás</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Today, {0}</source>
  <translation>Ma, {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Level</source>
  <translation>Szint</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Result</source>
  <translation>Eredmény</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Time</source>
  <translation>Idő</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Note</source>
  <translation>Megjegyzés</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Finished games</source>
  <translation>Befejezett játszmák</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Reopen</source>
  <translation>Megnyitás</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete…</source>
  <translation>Törlés…</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Export as CSV…</source>
  <translation>CSV-export…</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete this game?</source>
  <translation>Törlöd ezt a játszmát?</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>It will leave the history and the statistics for good.</source>
  <translation>Végleg eltűnik az előzményekből és a statisztikából.</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete</source>
  <translation>Törlés</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Exported {0} game to {1}</source>
  <extracomment>Plural: Exported {0} games to {1}</extracomment>
  <translation><numerusform>{0} játszma exportálva ide: {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Statistics</source>
  <translation>Statisztika</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Games</source>
  <translation>Játszmák</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>All games</source>
  <translation>Minden játék</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>History and statistics</source>
  <translation>Előzmények és statisztika</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>{0} finished game</source>
  <extracomment>Plural: {0} finished games</extracomment>
  <translation><numerusform>{0} befejezett játszma</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>No finished games yet</source>
  <translation>Még nincs befejezett játszma</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Your games, wins and best times will be kept here.</source>
  <translation>Itt gyűlnek majd a játszmáid, győzelmeid és legjobb időid.</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>The history cannot be read</source>
  <translation>Az előzmények nem olvashatók</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Play {0}</source>
  <translation>Játssz: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Results</source>
  <translation>Eredmények</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Won</source>
  <translation>Győzelem</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Drawn</source>
  <translation>Döntetlen</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Lost</source>
  <translation>Vereség</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Streak</source>
  <translation>Sorozat</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Longest</source>
  <translation>Leghosszabb</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Best##column of best times and scores</source>
  <translation>Rekord</translation>
</message>
<message>
  <location filename="../src/desktop/history/progress_plot.cpp"/>
  <source>Progress</source>
  <translation>Fejlődés</translation>
</message>
<message>
  <location filename="../src/desktop/history/progress_plot.cpp"/>
  <source>{0}%</source>
  <translation>{0}%</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>{0} game had help, and adds to no streak or best time.</source>
  <extracomment>Plural: {0} games had help, and add to no streak or best time.</extracomment>
  <translation><numerusform>{0} játszma segítséggel zajlott, így nem számít a sorozatba és a legjobb időbe.</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>{0} practice game is not counted.</source>
  <extracomment>Plural: {0} practice games are not counted.</extracomment>
  <translation><numerusform>{0} gyakorló játszma nincs beszámítva.</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Best streak</source>
  <translation>Legjobb sorozat</translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Try next: {0}</source>
  <translation>Próbáld ki: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Play level {0}</source>
  <translation>Játssz: {0}. szint</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Last {0} game</source>
  <extracomment>Plural: Last {0} games</extracomment>
  <translation><numerusform>Utolsó {0} játszma</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/language/language_menu.cpp"/>
  <source>L&amp;anguage</source>
  <translation>Nye&amp;lv</translation>
</message>
<message>
  <location filename="../src/desktop/language/language_menu.cpp"/>
  <source>The &amp;system's language</source>
  <translation>A &amp;rendszer nyelve</translation>
</message>
<message>
  <location filename="../src/desktop/learn/diagram_scene.cpp"/>
  <source>there is no place {0} to mark</source>
  <translation>nincs ilyen megjelölhető hely: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_page.cpp"/>
  <source>Opponent</source>
  <translation>Ellenfél</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>{0} of {1}</source>
  <translation>{0} / {1}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>Instructions</source>
  <translation>Útmutató</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>You</source>
  <translation>Te</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Back</source>
  <translation>&amp;Vissza</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>Show &amp;me</source>
  <translation>&amp;Mutasd</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>S&amp;kip</source>
  <translation>&amp;Kihagyás</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Next</source>
  <translation>&amp;Tovább</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Play level 1</source>
  <translation>&amp;Irány az 1. szint</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Play a game</source>
  <translation>&amp;Irány a játék</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>Learn to play: {0}</source>
  <translation>Tanulj meg játszani: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>You are ready</source>
  <translation>Készen állsz</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>The lesson is over</source>
  <translation>A lecke véget ért</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>Step {0} of {1}</source>
  <translation>{0}. lépés / {1}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>&amp;Earlier</source>
  <translation>&amp;Korábbi</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>&amp;Restart</source>
  <translation>Új&amp;rakezdés</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>The puzzle of the day before</source>
  <translation>Az előző nap feladványa</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Looking for a puzzle…</source>
  <translation>Feladvány keresése…</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Daily puzzle: {0}</source>
  <translation>Napi feladvány: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Only one first move works.</source>
  <translation>Csak egy kezdőlépés jó.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Daily puzzle</source>
  <translation>Napi feladvány</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>That is how it is done. Restart, and play it yourself.</source>
  <translation>Így kell csinálni. Kezdd újra, és játszd le te is.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Solved! There is a new puzzle tomorrow.</source>
  <translation>Megoldottad! Holnap új feladvány vár.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>The puzzle is finished</source>
  <translation>A feladvány véget ért</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>Your move</source>
  <translation>Te lépsz</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>{0} move left</source>
  <extracomment>Plural: {0} moves left</extracomment>
  <translation><numerusform>Még {0} lépés</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>{0} · {1} still to take</source>
  <translation>{0} · megszerzendő: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>beginner</source>
  <translation>kezdő</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>easy</source>
  <translation>könnyű</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>fair</source>
  <translation>közepes</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>strong</source>
  <translation>erős</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>expert</source>
  <translation>mester</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>full strength</source>
  <translation>teljes erő</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>Level {0}, {1}</source>
  <translation>{0}. szint, {1}</translation>
</message>
<message>
  <location filename="../src/desktop/network/company_card.cpp"/>
  <source>Copy the invite</source>
  <translation>Meghívó másolása</translation>
</message>
<message>
  <location filename="../src/desktop/network/company_card.cpp"/>
  <source>Invite</source>
  <translation>Meghívó</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>People with the invite</source>
  <translation>Akinek van meghívója</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Anybody who can reach this computer can connect, but only the invite lets them play or watch. Nothing is encrypted.</source>
  <translation>Bárki kapcsolódhat, aki eléri ezt a gépet, de játszani vagy nézelődni csak meghívóval lehet. Semmi sincs titkosítva.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>The invite, or the local network</source>
  <translation>Meghívóval vagy a helyi hálózatról</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>People on your network also see the game and your name, and may ask to join. You let each in with a click. Nothing is encrypted.</source>
  <translation>A hálózatodon lévők is látják a játszmát és a nevedet, és kérhetik, hogy csatlakozhassanak. Egyenként, egy kattintással engedheted be őket. Semmi sincs titkosítva.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>This computer only</source>
  <translation>Csak ez a gép</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Only programs on this computer that have the invite can join. Choose this for an SSH tunnel.</source>
  <translation>Csak az ezen a gépen futó programok csatlakozhatnak, meghívóval. SSH-alagúthoz ezt válaszd.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Host a game</source>
  <translation>Hálózati játszma indítása</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Host</source>
  <translation>Indítás</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Who can connect</source>
  <translation>Ki kapcsolódhat?</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Port</source>
  <translation>Port</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Any</source>
  <translation>Bármelyik</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Join a game</source>
  <translation>Csatlakozás játszmához</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Join</source>
  <translation>Csatlakozás</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Search the local network</source>
  <translation>Keresés a helyi hálózaton</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Only watch</source>
  <translation>Csak nézőként</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Paste the invite: parlour://…</source>
  <translation>Illeszd be a meghívót: parlour://…</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Games on the local network</source>
  <translation>Játszmák a helyi hálózaton</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Your name</source>
  <translation>A neved</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Searching. A game shows here only if its host has chosen so.</source>
  <translation>Keresés. Egy játszma csak akkor látszik itt, ha a házigazdája így döntött.</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{0} with {1} · another version of Parlour</source>
  <translation>{0}, házigazda: {1} · más Parlour-verzió</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{0} with {1} · to watch</source>
  <translation>{0}, házigazda: {1} · nézőként</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{1} with {2} · {0} seat free</source>
  <extracomment>Plural: {1} with {2} · {0} seats free</extracomment>
  <translation><numerusform>{1}, házigazda: {2} · {0} szabad hely</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>Waiting for the host to let you in…</source>
  <translation>Várakozás, hogy a házigazda beengedjen…</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>Connecting…</source>
  <translation>Kapcsolódás…</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Somebody</source>
  <translation>Valaki</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} asks to play</source>
  <translation>{0} játszani szeretne</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} asks to watch</source>
  <translation>{0} nézni szeretné a játszmát</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Stop hosting this game?</source>
  <translation>Leállítod a hálózati játszmát?</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>The others will be disconnected. Network › Resume hosting brings the game back, with the same invite.</source>
  <translation>A többiek kapcsolata megszakad. A Hálózat › Játszma folytatása menüponttal visszahozhatod, ugyanazzal a meghívóval.</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Stop hosting</source>
  <translation>Leállítás</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Leave this game?</source>
  <translation>Kilépsz a játszmából?</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>It is not finished. The host will wait for somebody to take your seat.</source>
  <translation>Még nem ért véget. A házigazda megvárja, míg valaki a helyedre ül.</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>The invite is on the clipboard</source>
  <translation>A meghívó a vágólapra került</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} is watching</source>
  <extracomment>Plural: {0} are watching</extracomment>
  <translation><numerusform>{0} néző</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Send this invite to your friends:</source>
  <translation>Küldd el ezt a meghívót a barátaidnak:</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Disconnected: {0}</source>
  <translation>A kapcsolat megszakadt: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Agree</source>
  <translation>Rendben</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Decline</source>
  <translation>Elutasítás</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Let in</source>
  <translation>Beengedés</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Refuse</source>
  <translation>Elutasítás</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Waiting for an answer…</source>
  <translation>Várakozás a válaszra…</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Give the seat to somebody else</source>
  <translation>A hely átadása másnak</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Play again</source>
  <translation>Új játszma</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Save name</source>
  <translation>Név mentése</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Skip</source>
  <translation>Kihagyás</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>A new record!</source>
  <translation>Új rekord!</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>You made the top ten!</source>
  <translation>Felkerültél a toplistára!</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Paused</source>
  <translation>Szünet</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Try again</source>
  <translation>Új próba</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>The clocks have stopped.</source>
  <translation>Az órák állnak.</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Resume</source>
  <translation>Folytatás</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>I am ready</source>
  <translation>Készen állok</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Over to {0}</source>
  <translation>{0} következik</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Everyone else, please look away.</source>
  <translation>A többiek most nézzenek félre!</translation>
</message>
<message>
  <location filename="../src/desktop/play/move_list.cpp"/>
  <source>Moves</source>
  <translation>Lépések</translation>
</message>
<message>
  <location filename="../src/desktop/play/move_list.cpp"/>
  <source>No moves yet</source>
  <translation>Még nincs lépés</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>Paused · {0}</source>
  <translation>Szünet · {0}</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>you are only watching</source>
  <translation>te most csak néző vagy</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>it is not your turn</source>
  <translation>nem te következel</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>it is the computer's turn</source>
  <translation>a gép következik</translation>
</message>
<message>
  <location filename="../src/desktop/play/seat_row.cpp"/>
  <source>{0} · level {1}</source>
  <translation>{0} · {1}. szint</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>Back to the game</source>
  <translation>Vissza a játszmához</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>Variations</source>
  <translation>Változatok</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>↑ and ↓ choose a variation, and → follows it</source>
  <translation>↑ és ↓: változat választása, →: követése</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>a note</source>
  <translation>megjegyzés</translation>
</message>
<message>
  <location filename="../src/desktop/study/chances_graph.cpp"/>
  <source>Graph of winning chances</source>
  <translation>A nyerési esélyek grafikonja</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The line: {0}.</source>
  <translation>A folytatás: {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Better was {0}.</source>
  <translation>{0} jobb lett volna.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Needless risk: {0}%. Better was {1}.</source>
  <translation>Fölösleges kockázat: {0}%. {1} jobb lett volna.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Chances lost: {0}%, proved. Better was {1}.</source>
  <translation>Elvesztett esély: {0}%, bizonyítottan. {1} jobb lett volna.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Chances lost: {0}%. Better was {1}.</source>
  <translation>Elvesztett esély: {0}%. {1} jobb lett volna.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>{0}.</source>
  <translation>{0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The coach would play {0}.</source>
  <translation>Az edző ezt lépné: {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The coach finds nothing better.</source>
  <translation>Az edző sem talál jobbat.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Winning chances: {0} {1}%, {2} {3}%.</source>
  <translation>Nyerési esélyek: {0} {1}%, {2} {3}%.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The best move now is {0}.</source>
  <translation>Most {0} a legjobb lépés.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Step through the game with ← and →, or try a move of your own on the board.</source>
  <translation>Lépkedj végig a játszmán a ← és → billentyűvel, vagy próbálj ki egy saját lépést a táblán.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Step through the game with ← and →.</source>
  <translation>Lépkedj végig a játszmán a ← és → billentyűvel.</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Show the line</source>
  <translation>Lépéssor</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Retry</source>
  <translation>Új próba</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Notes on the move</source>
  <translation>Megjegyzések a lépéshez</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Number the best play on the board (L)</source>
  <translation>A legjobb folytatás számozása a táblán (L)</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Play on from just before this move</source>
  <translation>Játék folytatása az e lépés előtti állásból</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>The start</source>
  <translation>Kezdőállás</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Move {0}: {1}</source>
  <translation>{0}. lépés: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Progress of the review</source>
  <translation>Az elemzés állása</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Review again</source>
  <translation>Új elemzés</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Stop the review, and keep what it has found</source>
  <translation>Az elemzés leállítása az eddigi eredmények megtartásával</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0}: review</source>
  <translation>{0}: elemzés</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0}: replay</source>
  <translation>{0}: visszajátszás</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0} · {1}</source>
  <translation>{0} · {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0} · reviewing, {1}%</source>
  <translation>{0} · elemzés, {1}%</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Summary</source>
  <translation>Összegzés</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Players</source>
  <translation>Játékosok</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>What is shown of the game</source>
  <translation>Mi látszik a játszmából</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Try again from here</source>
  <translation>Új próba innen</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Done</source>
  <translation>Kész</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_presenter.cpp"/>
  <source>Move {0} of {1}</source>
  <translation>{0}. lépés / {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>{0}, {1}: {2}</source>
  <translation>{0}, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Verdicts</source>
  <translation>Értékelés</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Turning points</source>
  <translation>Fordulópontok</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>No one move decided this game.</source>
  <translation>Ez a játszma nem egyetlen lépésen múlt.</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>None so far.</source>
  <translation>Eddig egy sincs.</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Move {0}: {1} · {2}</source>
  <translation>{0}. lépés: {1} · {2}</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Play##start the replay</source>
  <translation>Lejátszás</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Space</source>
  <translation>Szóköz</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>To the start</source>
  <translation>Az elejére</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Home##the key</source>
  <translation>Home</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Back</source>
  <translation>Vissza</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Next</source>
  <translation>Tovább</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>To the end</source>
  <translation>A végére</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>End##the key</source>
  <translation>End</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Place in the game</source>
  <translation>Hely a játszmában</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Stop</source>
  <translation>Leállítás</translation>
</message>
<message>
  <location filename="../src/desktop/window/banner.cpp"/>
  <source>Dismiss</source>
  <translation>Bezárás</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Game</source>
  <translation>&amp;Játék</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Coach</source>
  <translation>&amp;Edző</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Network</source>
  <translation>&amp;Hálózat</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Help</source>
  <translation>&amp;Súgó</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;New</source>
  <translation>Ú&amp;j</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Options…</source>
  <translation>&amp;Opciók…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Change p&amp;layers…</source>
  <translation>Játékos&amp;csere…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>R&amp;estart</source>
  <translation>Új&amp;rakezdés</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Gallery</source>
  <translation>&amp;Galéria</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Open a &amp;file…</source>
  <translation>&amp;Fájl megnyitása…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Save…</source>
  <translation>&amp;Mentés…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>E&amp;xport…</source>
  <translation>E&amp;xportálás…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Copy the game</source>
  <translation>Játszma máso&amp;lása</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>P&amp;aste a game</source>
  <translation>Játszma &amp;beillesztése</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Pause</source>
  <translation>&amp;Szünet</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Undo</source>
  <translation>&amp;Visszavonás</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Redo</source>
  <translation>&amp;Ismét</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Offer a &amp;draw</source>
  <translation>&amp;Döntetlen ajánlása</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Res&amp;ign</source>
  <translation>F&amp;eladás</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Top ten</source>
  <translation>&amp;Toplista</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;History and statistics</source>
  <translation>Elő&amp;zmények és statisztika</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Quit</source>
  <translation>&amp;Kilépés</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Hint</source>
  <translation>&amp;Tipp</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Review</source>
  <translation>&amp;Elemzés</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Daily puzzle</source>
  <translation>&amp;Napi feladvány</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Set up a position</source>
  <translation>Á&amp;llás szerkesztése</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Host a game…</source>
  <translation>Játszma &amp;indítása…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Join a game…</source>
  <translation>&amp;Csatlakozás játszmához…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Resume hosting</source>
  <translation>Játszma &amp;folytatása</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>About the &amp;game</source>
  <translation>A &amp;játékról</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Keyboard shortcuts</source>
  <translation>&amp;Gyorsbillentyűk</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>About &amp;Parlour</source>
  <translation>A &amp;Parlour névjegye</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Options</source>
  <translation>Opciók</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Resu&amp;me</source>
  <translation>Fol&amp;ytatás</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>You will lose the game.</source>
  <translation>Ezzel elveszíted a játszmát.</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0} will lose the game.</source>
  <translation>{0} ezzel elveszíti a játszmát.</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Resign?</source>
  <translation>Feladod?</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Resign</source>
  <translation>Feladás</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0} offers a draw</source>
  <translation>{0} döntetlent ajánl</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0}, do you accept?</source>
  <translation>{0}, elfogadod?</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Accept</source>
  <translation>Elfogadás</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Play on</source>
  <translation>Játsszunk tovább</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>cannot read the text: {0}</source>
  <translation>a szöveg nem olvasható: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>the record gives the result as {0}</source>
  <translation>a feljegyzés szerint az eredmény: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>the game is copied</source>
  <translation>a játszma a vágólapra került</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>Export only a part of the game?</source>
  <translation>A játszmának csak egy részét exportálod?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>A Parlour save holds all of it, but {0}.</source>
  <translation>A Parlour-mentés mindent megőriz, de {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>Export</source>
  <translation>Exportálás</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>saved as {0}</source>
  <translation>mentve: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>Abandon your game of {0}?</source>
  <translation>Eldobod a megkezdett játszmát ({0})?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>It is not finished, and the new game will take its place.</source>
  <translation>Még nem ért véget, és az új játszma a helyére lép.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>Abandon</source>
  <translation>Eldobás</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>It could not be saved automatically. To keep it, cancel and choose Save.</source>
  <translation>Nem sikerült automatikusan menteni. Ha megtartanád, válaszd a Mégse gombot, majd a Mentés menüpontot.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>This applies from the next game</source>
  <translation>Ez a következő játszmától érvényes</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>{0} has no top ten</source>
  <translation>{0}: ennek a játéknak nincs toplistája</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>positions cannot be set up during a network game</source>
  <translation>hálózati játszma közben nem lehet állást szerkeszteni</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>no hosted game is waiting to be resumed</source>
  <translation>nincs folytatásra váró hálózati játszmád</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Resume hosting your game?</source>
  <translation>Folytatod a hálózati játszmádat?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Parlour stopped while you were the host. The same people can connect as before, and those who are still waiting come back by themselves.</source>
  <translation>A Parlour leállt, miközben te voltál a házigazda. Ugyanazok kapcsolódhatnak, mint korábban, és akik még várnak, maguktól visszatérnek.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Resume hosting</source>
  <translation>Játszma folytatása</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Not now</source>
  <translation>Most nem</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Gamepad {0} is connected</source>
  <translation>{0}. kontroller csatlakoztatva</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Gamepad {0} is disconnected</source>
  <translation>{0}. kontroller leválasztva</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Choose a game##one of the gallery's</source>
  <translation>Válassz játékot</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>{0} – Parlour</source>
  <translation>{0} – Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Settings</source>
  <translation>&amp;Beállítások</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Cell &amp;labels</source>
  <translation>Mezők &amp;feliratai</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Strike through the &amp;winning line</source>
  <translation>A &amp;nyerő sor áthúzása</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Starts</source>
  <translation>&amp;Ki kezd</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Program</source>
  <translation>&amp;Program</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;User</source>
  <translation>&amp;Felhasználó</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Pieces</source>
  <translation>&amp;Bábuk</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Stones</source>
  <translation>&amp;Kövek</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Crosses and noughts</source>
  <translation>&amp;Ikszek és körök</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>S&amp;quares and diamonds</source>
  <translation>&amp;Négyzetek és rombuszok</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Black and white</source>
  <translation>&amp;Fekete és fehér</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Red and yellow</source>
  <translation>&amp;Piros és sárga</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Blue and &amp;orange</source>
  <translation>Kék és na&amp;rancs</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Keys…</source>
  <translation>B&amp;illentyűk…</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Engines…</source>
  <translation>&amp;Játékmotorok…</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Theme</source>
  <translation>&amp;Téma</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Follow the desktop</source>
  <translation>A &amp;rendszer szerint</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Light</source>
  <translation>&amp;Világos</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Dark</source>
  <translation>&amp;Sötét</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;High contrast</source>
  <translation>&amp;Erős kontraszt</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Reduced motion</source>
  <translation>Kevesebb &amp;mozgás</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>S&amp;ound</source>
  <translation>&amp;Hang</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Mute</source>
  <translation>&amp;Némítás</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Volume {0}%</source>
  <translation>Hangerő: {0}%</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;View</source>
  <translation>&amp;Nézet</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>Zoom &amp;in</source>
  <translation>&amp;Nagyítás</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>Zoom &amp;out</source>
  <translation>&amp;Kicsinyítés</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;Whole board</source>
  <translation>&amp;Egész tábla</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;Full screen</source>
  <translation>&amp;Teljes képernyő</translation>
</message>
<message>
  <location filename="../src/engines/command_reader.h"/>
  <source>the line is longer than {0} MiB</source>
  <translation>a sor hosszabb, mint {0} MiB</translation>
</message>
<message>
  <location filename="../src/engines/driver.h"/>
  <source>it answered '{0}' to {1}</source>
  <translation>ezt válaszolta: „{0}” (a parancs: {1})</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>GTP is for go and reversi, not {0}</source>
  <translation>a GTP góhoz és reversihez való, ehhez nem: {0}</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the Gomocup protocol is for gomoku, not {0}</source>
  <translation>a Gomocup protokoll amőbához való, ehhez nem: {0}</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the Gomocup protocol has no lines that run across the edges</source>
  <translation>a Gomocup protokoll nem ismer a tábla szélén átfutó sorokat</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>GTP has no rule that closes captured points</source>
  <translation>a GTP nem ismeri a leütött pontok lezárását</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the engine {0} cannot play: {1}</source>
  <translation>a motor ({0}) nem tud játszani: {1}</translation>
</message>
<message>
  <location filename="../src/engines/gomocup/gomocup_driver.cpp"/>
  <source>it is off the board</source>
  <translation>a táblán kívül esik</translation>
</message>
<message>
  <location filename="../src/engines/gtp/gtp_board.cpp"/>
  <source>the game is too long</source>
  <translation>a játszma túl hosszú</translation>
</message>
<message>
  <location filename="../src/engines/gtp/gtp_driver.cpp"/>
  <source>it cannot take a position that was set up by hand</source>
  <translation>nem tud kézzel felállított állást fogadni</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>it speaks version {0} of the protocol, and Parlour version {1}</source>
  <translation>a protokollverziója {0}, a Parlouré viszont {1}</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>its answer</source>
  <translation>a válasza</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>it is not among the legal actions</source>
  <translation>nincs a szabályos lépések között</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>cannot start {0}: {1}</source>
  <translation>{0} nem indítható: {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>it exited with status {0}</source>
  <translation>kilépett, állapotkódja: {0}</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>it was ended by signal {0} ({1})</source>
  <translation>szignál állította le: {0} ({1})</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>a quote is left open in the command</source>
  <translation>a parancsban lezáratlan idézőjel maradt</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>the command is empty</source>
  <translation>a parancs üres</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>{0} is not a program that you may run</source>
  <translation>{0} nem olyan program, amelyet futtathatsz</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>there is no program {0}</source>
  <translation>nincs ilyen program: {0}</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it was stopped</source>
  <translation>leállították</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it wrote more than {0} MiB in answer to {1}</source>
  <translation>több mint {0} MiB választ írt erre: {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it gave no answer to {0} within {1} s</source>
  <translation>{1} másodpercen belül nem válaszolt erre: {0}</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it closed its output</source>
  <translation>lezárta a kimenetét</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>{0}, and last said: {1}</source>
  <translation>{0}, utolsó üzenete: {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/pipe.cpp"/>
  <source>cannot make a pipe: {0}</source>
  <translation>nem hozható létre csővezeték: {0}</translation>
</message>
<message>
  <location filename="../src/formats/collection.h"/>
  <source>it has more than {0} games</source>
  <translation>több mint {0} játszma van benne</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>it would be larger than {0} MiB</source>
  <translation>nagyobb lenne, mint {0} MiB</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>SGF has no word for this game's house rule, so only Parlour will apply it</source>
  <translation>az SGF nem ismeri a játszma házi szabályát, ezért azt csak a Parlour fogja alkalmazni</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the other games</source>
  <translation>a többi játszma</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the moves</source>
  <translation>a lépések</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the variations and undone moves</source>
  <translation>a változatok és a visszavont lépések</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the result</source>
  <translation>az eredmény</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the comments</source>
  <translation>a megjegyzések</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the players' names</source>
  <translation>a játékosok neve</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the game info and markup</source>
  <translation>a játszma adatai és a jelölések</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>this format leaves out {0}</source>
  <translation>ebből a formátumból kimarad: {0}</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is larger than {0} MiB</source>
  <translation>nagyobb, mint {0} MiB</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is empty</source>
  <translation>üres</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Parlour save</source>
  <translation>Parlour-mentés</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>SGF</source>
  <translation>SGF</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Gomocup record</source>
  <translation>Gomocup-játszma</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>List of moves</source>
  <translation>Lépéslista</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Othello position</source>
  <translation>Othello-állás</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Othello transcript</source>
  <translation>Othello-játszmalap</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>SVG picture</source>
  <translation>SVG-kép</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is no save, SGF, .psq, .obf or Othello transcript; a list of moves needs a first line such as game: morris</source>
  <translation>nem mentés, SGF, .psq, .obf vagy Othello-játszmalap; lépéslistához ilyen első sor kell: game: morris</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is no record, nor moves of {0} from the start ({1})</source>
  <translation>nem játszmafeljegyzés, és nem is e játék lépései a kezdőállásból: {0} ({1})</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>a whole number in quotes</source>
  <translation>egész szám idézőjelben</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>the options</source>
  <translation>az opciók</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>a number for each seat</source>
  <translation>játékosonként egy szám</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is nested more than {0} levels deep</source>
  <translation>több mint {0} szint mélyen van egymásba ágyazva</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it holds more than {0} values</source>
  <translation>több mint {0} értéket tartalmaz</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is in UTF-16; save it as UTF-8</source>
  <translation>UTF-16 kódolású; mentsd UTF-8 kódolással</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is cut short, at line {0}</source>
  <translation>csonka, itt szakad meg: {0}. sor</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>line {0} is not valid JSON</source>
  <translation>{0}. sor: érvénytelen JSON</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it holds a number that is too large</source>
  <translation>túl nagy számot tartalmaz</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} should be a JSON object</source>
  <translation>{0} csak JSON-objektum lehet</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} in {1} should be {2}</source>
  <translation>{1}: {0} értéke ilyen legyen: {2}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} is missing from {1}</source>
  <translation>{1}: hiányzik belőle ez: {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>a list</source>
  <translation>lista</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>a JSON object</source>
  <translation>JSON-objektum</translation>
</message>
<message>
  <location filename="../src/formats/line_of_play.cpp"/>
  <source>move {0}, {1}: {2}</source>
  <translation>{0}. lépés, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/formats/line_of_play.cpp"/>
  <source>a line of play has more than {0} moves</source>
  <translation>egy lépéssor több mint {0} lépésből áll</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} has no turns to list</source>
  <translation>{0}: ebben a játékban nincsenek listázható lépések</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>the options are too long</source>
  <translation>az opciók túl hosszúak</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>the seed must be a whole number, not {0}</source>
  <translation>a véletlenmag egész szám lehet, nem pedig {0}</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>this Parlour has no version {0} of these rules</source>
  <translation>ez a Parlour nem ismeri a szabályoknak ezt a verzióját: {0}</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} must come before the moves</source>
  <translation>{0} csak a lépések előtt állhat</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>more than {0} moves lack their dealt: line</source>
  <translation>több mint {0} lépéshez hiányzik a dealt: sor</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>a list of moves needs a first line such as game: morris</source>
  <translation>lépéslistához ilyen első sor kell: game: morris</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} runs in real time, so it has no list of moves</source>
  <translation>{0}: a játék valós időben zajlik, így nincs lépéslistája</translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>a position is 64 squares, each X, O or -, and then X or O for the mover</source>
  <translation>egy állás 64 mezőből áll (mindegyik X, O vagy -), utána X vagy O jelzi, ki lép</translation>
</message>
<message numerus="yes">
  <location filename="../src/formats/obf.cpp"/>
  <source>{0} empty square, {1} to move</source>
  <extracomment>Plural: {0} empty squares, {1} to move</extracomment>
  <translation><numerusform>{0} üres mező, {1} lép</numerusform></translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>it has no line of 64 squares</source>
  <translation>nincs benne 64 mezőből álló sor</translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>an .obf file holds only reversi on 8×8</source>
  <translation>az .obf fájl csak 8×8-as reversit tárolhat</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it should be like Piskvorky 20x20, 11:11, 0</source>
  <translation>ilyen alakúnak kell lennie: Piskvorky 20x20, 11:11, 0</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>the board is {0}×{1}, and Parlour's are square</source>
  <translation>a tábla mérete {0}×{1}, a Parlour táblái viszont négyzetesek</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a move follows a line that is no move; each is x,y or x,y,time</source>
  <translation>lépés következik egy olyan sor után, amely nem lépés; a lépések alakja x,y vagy x,y,idő</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it is not a move, as x,y,time</source>
  <translation>nem x,y,idő alakú lépés</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it has no line like Piskvorky 20x20, 11:11, 0</source>
  <translation>nincs benne ilyen sor: Piskvorky 20x20, 11:11, 0</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>{0},{1} is off the board, whose points count from 1 to {2}</source>
  <translation>{0},{1} a táblán kívül esik: a pontok sorszáma 1 és {2} közötti</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file holds only gomoku</source>
  <translation>a .psq fájl csak amőbát tárolhat</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file cannot say that lines run across the edges</source>
  <translation>a .psq fájl nem tudja jelezni, hogy a sorok átfutnak a tábla szélén</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file cannot hold set-up stones, or a move out of turn</source>
  <translation>a .psq fájl nem tárolhat előre felrakott köveket vagy soron kívüli lépést</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>lists of text</source>
  <translation>szöveglisták</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it has more than {0} steps</source>
  <translation>több mint {0} lépésből áll</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>step {0}</source>
  <translation>{0}. lépés</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it has more than {0} actions</source>
  <translation>több mint {0} műveletből áll</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it needs a newer Parlour, with version {0} of the rules of {1}</source>
  <translation>újabb Parlour kell hozzá, amely ismeri ezt a szabályverziót: {1}, {0}. verzió</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>a list of {0}</source>
  <translation>{0} elemű lista</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>seat {0}</source>
  <translation>{0}. játékos</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it is not a Parlour save</source>
  <translation>nem Parlour-mentés</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>the save</source>
  <translation>a mentés</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it needs a newer Parlour: its format is version {0}, and this one reads {1}</source>
  <translation>újabb Parlour kell hozzá: a formátumverziója {0}, az itt olvasható pedig {1}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it is damaged: its moves do not match its checksum</source>
  <translation>sérült: a lépései nem egyeznek az ellenőrzőösszegével</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>{0} is not a square from a1 to h8</source>
  <translation>{0} nem a1 és h8 közötti mező</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a game has at most {0} moves</source>
  <translation>egy játszma legfeljebb {0} lépésből állhat</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>it has no moves</source>
  <translation>nincs benne lépés</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript holds only reversi on 8×8</source>
  <translation>a játszmalap csak 8×8-as reversit tárolhat</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript cannot hold set-up discs</source>
  <translation>a játszmalap nem tárolhat előre felrakott korongokat</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript needs a move</source>
  <translation>a játszmalaphoz legalább egy lépés kell</translation>
</message>
<message>
  <location filename="../src/formats/sgf/game_info.cpp"/>
  <source>its GM is {0}, and Parlour reads go (1), Othello (2) and gomoku (4)</source>
  <translation>a GM értéke {0}, a Parlour pedig gót (1), Othellót (2) és amőbát (4) olvas</translation>
</message>
<message>
  <location filename="../src/formats/sgf/game_info.cpp"/>
  <source>its SZ, {0}, is no size</source>
  <translation>az SZ értéke ({0}) nem méret</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a pass is written B[] or W[]</source>
  <translation>a passz jelölése B[] vagy W[]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game sets up more than {0} points</source>
  <translation>egy játszma több mint {0} pontot állít fel</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game has more than {0} moves that the rules ban</source>
  <translation>egy játszmában több mint {0} szabálytalan lépés van</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game has more than {0} steps</source>
  <translation>egy játszma több mint {0} lépésből áll</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it is cut short; a ) is missing</source>
  <translation>csonka; hiányzik egy )</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>{0} is no property; a ] in a comment must be written as \]</source>
  <translation>{0} nem tulajdonság; megjegyzésben a ] jelet így kell írni: \]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it is cut short; a ] is missing</source>
  <translation>csonka; hiányzik egy ]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a game has more than {0} nodes</source>
  <translation>egy játszmában több mint {0} csomópont van</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a ; is missing before {0}</source>
  <translation>hiányzik egy ; ez előtt: {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>the value {0} belongs to no property</source>
  <translation>ez az érték egyik tulajdonsághoz sem tartozik: {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a game has more than {0} values</source>
  <translation>egy játszmában több mint {0} érték van</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it has no SGF game, which would begin with (;</source>
  <translation>nincs benne SGF-játszma, amely így kezdődne: (;</translation>
</message>
<message>
  <location filename="../src/formats/sgf/values.cpp"/>
  <source>{0} is no point of a {1}×{1} board</source>
  <translation>{0} nem pontja egy {1}×{1} méretű táblának</translation>
</message>
<message>
  <location filename="../src/formats/sgf/writer.cpp"/>
  <source>SGF holds only go, reversi and gomoku</source>
  <translation>az SGF csak gót, reversit és amőbát tárolhat</translation>
</message>
<message>
  <location filename="../src/net/company.cpp"/>
  <source>the proposal</source>
  <translation>a javaslat</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>A guest</source>
  <translation>Egy vendég</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>too many messages</source>
  <translation>túl sok üzenet</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>a guest says hello once, and waits to be let in</source>
  <translation>a vendég egyszer köszön, aztán megvárja, hogy beengedjék</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the message was refused: {0}</source>
  <translation>az üzenet elutasítva: {0}</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>at least {0} characters</source>
  <translation>legalább {0} karakter</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the invite is not for this game</source>
  <translation>a meghívó nem ehhez a játszmához szól</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>this game needs an invite</source>
  <translation>ehhez a játszmához meghívó kell</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>too many are waiting to be let in</source>
  <translation>túl sokan várnak bebocsátásra</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the host did not let you in</source>
  <translation>a házigazda nem engedett be</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>there is no room for more spectators</source>
  <translation>nem fér be több néző</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>{0} is here</source>
  <translation>{0} megérkezett</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>{0} has left</source>
  <translation>{0} kilépett</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>Seat {0} is free</source>
  <translation>Szabad hely: {0}. játékos</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the host did not answer</source>
  <translation>a házigazda nem válaszolt</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game is over</source>
  <translation>a játszma véget ért</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game is paused</source>
  <translation>a játszma szünetel</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>no person plays seat {0}</source>
  <translation>ezen a helyen nem ember ül: {0}. játékos</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game has become another</source>
  <translation>a játszma közben másikra változott</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>The connection has dropped. Trying again…</source>
  <translation>A kapcsolat megszakadt. Újrapróbálkozás…</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>you have left</source>
  <translation>kiléptél</translation>
</message>
<message>
  <location filename="../src/net/host.cpp"/>
  <source>the host has left</source>
  <translation>a házigazda kilépett</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The draw was declined</source>
  <translation>A döntetlent elutasították</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The move stands</source>
  <translation>A lépés érvényben marad</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The pause was declined</source>
  <translation>A szünetet elutasították</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The rematch was declined</source>
  <translation>A visszavágót elutasították</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>seat {0} has left the game</source>
  <translation>ez a játékos ({0}.) kiszállt a játszmából</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>there is nothing to undo</source>
  <translation>nincs mit visszavonni</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>that move was meant for an earlier position</source>
  <translation>ez a lépés egy korábbi álláshoz szólt</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>{0} is not an input of this game</source>
  <translation>{0} ebben a játékban nem érvényes bemenet</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>too many inputs are waiting</source>
  <translation>túl sok bemenet várakozik</translation>
</message>
<message>
  <location filename="../src/net/hosted_save.cpp"/>
  <source>cannot read {0}: {1}</source>
  <translation>{0} nem olvasható: {1}</translation>
</message>
<message>
  <location filename="../src/net/hosted_save.cpp"/>
  <source>cannot autosave in {0}: {1}</source>
  <translation>nem sikerült az automatikus mentés ide: {0}: {1}</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>the file</source>
  <translation>a fájl</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>it needs a newer Parlour</source>
  <translation>újabb Parlour kell hozzá</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>a seat</source>
  <translation>egy játékos</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>{0} is not an address and a port from 0 to {1}, such as 192.168.1.5:4000</source>
  <translation>{0} nem cím és 0 és {1} közötti port; helyesen például 192.168.1.5:4000</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>that is not an invite: one begins with {0}</source>
  <translation>ez nem meghívó; a meghívó így kezdődik: {0}</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>the invite is cut short: it ends with a secret of {0} letters and digits</source>
  <translation>a meghívó csonka: a végén {0} betűből és számjegyből álló titkos kódnak kell állnia</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>the host sent what this Parlour cannot read: {0}</source>
  <translation>a házigazda olyasmit küldött, amit ez a Parlour nem tud olvasni: {0}</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>cannot reach the host: {0}</source>
  <translation>a házigazda nem érhető el: {0}</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>the connection was lost: {0}</source>
  <translation>a kapcsolat megszakadt: {0}</translation>
</message>
<message>
  <location filename="../src/net/message.h"/>
  <source>the message</source>
  <translation>az üzenet</translation>
</message>
<message>
  <location filename="../src/net/message.h"/>
  <source>the host speaks version {0} of the network protocol, and the guest version {1}; the older Parlour needs updating</source>
  <translation>a házigazda hálózati protokolljának verziója {0}, a vendégé {1}; a régebbi Parlourt frissíteni kell</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>a list of text</source>
  <translation>szöveglista</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>it holds a game of {0}</source>
  <translation>ennek a játéknak a játszmája van benne: {0}</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>the record must come just when the game is over</source>
  <translation>a feljegyzésnek pontosan a játszma végén kell megérkeznie</translation>
</message>
<message>
  <location filename="../src/net/server.cpp"/>
  <source>cannot listen at {0}: give a number, such as 0.0.0.0 for all</source>
  <translation>{0} címen nem lehet kapcsolatot fogadni: számmal add meg, például 0.0.0.0 az összes címhez</translation>
</message>
<message>
  <location filename="../src/net/server.cpp"/>
  <source>cannot listen at {0}: {1}</source>
  <translation>{0} címen nem lehet kapcsolatot fogadni: {1}</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>the game is not over</source>
  <translation>a játszma még nem ért véget</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>this game cannot be drawn by agreement</source>
  <translation>ebben a játékban nem lehet döntetlenben megegyezni</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for somebody to take seat {0}</source>
  <translation>Várjuk, hogy valaki beüljön: {0}. játékos</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for {0} to come back</source>
  <translation>Várjuk, hogy {0} visszatérjen</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Play goes on when all are ready</source>
  <translation>A játék folytatódik, ha mindenki készen áll</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for {0} to be ready</source>
  <translation>Várjuk, hogy {0} készen álljon</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} asks to take back a move</source>
  <translation>{0} szeretne visszavonni egy lépést</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} asks for a pause</source>
  <translation>{0} szünetet kér</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} offers a rematch</source>
  <translation>{0} visszavágót ajánl</translation>
</message>
<message>
  <location filename="../src/net/socket_link.cpp"/>
  <source>there was no answer</source>
  <translation>nem jött válasz</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>another Parlour is playing {0}, so this game is kept as {1}</source>
  <translation>egy másik Parlour is ezt játssza ({0}), ezért ez a játszma ide kerül: {1}</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>your unfinished game of {0} is kept as {1}</source>
  <translation>a befejezetlen játszmád ({0}) ezen a néven megmaradt: {1}</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>another Parlour is using it</source>
  <translation>egy másik Parlour használja</translation>
</message>
<message>
  <location filename="../src/store/database.cpp"/>
  <source>cannot use {0}: {1}</source>
  <translation>{0} nem használható: {1}</translation>
</message>
<message>
  <location filename="../src/store/database.cpp"/>
  <source>cannot use {0}: it is from a newer Parlour</source>
  <translation>{0} nem használható: újabb Parlourból származik</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>it is a folder</source>
  <translation>ez egy mappa</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>it is not an ordinary file</source>
  <translation>nem közönséges fájl</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>cannot read {0}: {1}. The file is kept as {2}</source>
  <translation>{0} nem olvasható: {1}. A fájl ezen a néven megmaradt: {2}</translation>
</message>
<message>
  <location filename="../src/store/finished_games.cpp"/>
  <source>the history is not up to date: {0}</source>
  <translation>az előzmények nem naprakészek: {0}</translation>
</message>
<message>
  <location filename="../src/store/finished_games.cpp"/>
  <source>the top ten is not up to date: {0}</source>
  <translation>a toplista nem naprakész: {0}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot open {0}: {1}</source>
  <translation>{0} nem nyitható meg: {1}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot save {0}: {1}</source>
  <translation>{0} nem menthető: {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/store/game_files.cpp"/>
  <source>{1} has {0} game, so there is no game {2}</source>
  <extracomment>Plural: {1} has {0} games, so there is no game {2}</extracomment>
  <translation><numerusform>{1} csak {0} játszmát tartalmaz, így nincs benne {2}. játszma</numerusform></translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>its name must end in one of {0}; PNG is in the app's Game menu</source>
  <translation>a nevének ezek egyikére kell végződnie: {0}; PNG az alkalmazás Játék menüjéből készíthető</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>it holds {0} games, which would be lost; choose another name</source>
  <translation>{0} játszma van benne, amelyek elvesznének; válassz másik nevet</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>it is the original, and would hold less than now; choose another name</source>
  <translation>ez az eredeti fájl, és kevesebb maradna benne, mint most; válassz másik nevet</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>{0} has {1} games, and this is the first; --pick N takes another</source>
  <translation>{0} összesen {1} játszmát tartalmaz, ez az első; másikat a --pick N kapcsolóval választhatsz</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>the file's character set is unclear, so names and comments may be wrong</source>
  <translation>a fájl karakterkódolása nem egyértelmű, így a nevek és a megjegyzések hibásak lehetnek</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot save game {0} in {1}: {2}</source>
  <translation>a játszma ({0}.) nem menthető ide: {1}: {2}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>text that belongs to no game is left out</source>
  <translation>az egyik játszmához sem tartozó szöveg kimarad</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>the seed must be a whole number from 0 to {0}, not {1}</source>
  <translation>a véletlenmag 0 és {0} közötti egész szám lehet, nem pedig {1}</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>--preset, --set, --seed and --clock go with a game, not with a file</source>
  <translation>a --preset, --set, --seed és --clock játékhoz adható meg, fájlhoz nem</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>--pick goes with a file, not with a game</source>
  <translation>a --pick fájlhoz adható meg, játékhoz nem</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the key {0}</source>
  <translation>{0} billentyű</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the settings</source>
  <translation>a beállítások</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>it is from a newer Parlour</source>
  <translation>újabb Parlourból származik</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the keys</source>
  <translation>a billentyűk</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>engine {0}</source>
  <translation>{0}. motor</translation>
</message>
<message>
  <location filename="../src/store/top_tens.cpp"/>
  <source>that game is no longer kept</source>
  <translation>ez a játszma már nincs meg</translation>
</message>
<message>
  <location filename="../src/store/user_data.cpp"/>
  <source>autosaving works again</source>
  <translation>az automatikus mentés újra működik</translation>
</message>
<message>
  <location filename="../src/store/history/archive.cpp"/>
  <source>cannot open that game: {0}</source>
  <translation>a játszma nem nyitható meg: {0}</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>You have won {0} of your last {1} games at level {2} without help.</source>
  <translation>{2}. szint: az utolsó {1} játszmádból {0} játszmát nyertél meg segítség nélkül.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>You have lost {0} of your last {1} games at level {2}.</source>
  <translation>{2}. szint: az utolsó {1} játszmádból {0} játszmát elvesztettél.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>There is no stronger level.</source>
  <translation>Ennél nincs erősebb szint.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>Win {0} games out of {1} without help, and level {2} is next.</source>
  <translation>Ha {1} játszmából {0} győzelmet szerzel segítség nélkül, jöhet a következő: {2}. szint.</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Standard</source>
  <translation>Hagyományos</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Over the network</source>
  <translation>Hálózaton</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Among friends</source>
  <translation>Barátok között</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Level {0}</source>
  <translation>{0}. szint</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Won##the result of one game</source>
  <translation>Győzelem</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Drawn##the result of one game</source>
  <translation>Döntetlen</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Lost##the result of one game</source>
  <translation>Vereség</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Played</source>
  <translation>Lejátszva</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Practice</source>
  <translation>Gyakorlás</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>With help</source>
  <translation>Segítséggel</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>{0} in {1}</source>
  <translation>{0}, {1} alatt</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Seconds of each run</source>
  <translation>Az egyes menetek hossza (mp)</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Share won, over {0} games at a time</source>
  <translation>Győzelmi arány, {0} játszmánként</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Points</source>
  <translation>Pont</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} and {1}</source>
  <translation>{0} és {1}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>It is a draw</source>
  <translation>Döntetlen</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You lose</source>
  <translation>Vesztettél</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} loses</source>
  <translation>{0} vesztett</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} win</source>
  <translation>{0} nyert</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You win</source>
  <translation>Nyertél</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} wins</source>
  <translation>{0} nyert</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>Game over</source>
  <translation>Vége a játéknak</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} are playing</source>
  <translation>{0} játszik</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You are playing</source>
  <translation>Te játszol</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} is playing</source>
  <translation>{0} játszik</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>Your turn</source>
  <translation>Te következel</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0}'s turn</source>
  <translation>{0} következik</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>By lot, you start</source>
  <translation>A sorsolás szerint te kezdesz</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>By lot, {0} starts</source>
  <translation>A sorsolás szerint {0} kezd</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} declines the draw, and plays on</source>
  <translation>{0} elutasítja a döntetlent, és tovább játszik</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} could not move: {1}</source>
  <translation>{0} nem tudott lépni: {1}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You have no move, so you pass</source>
  <translation>Nem tudsz lépni, ezért passzolsz</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} has no move, and passes</source>
  <translation>{0} nem tud lépni, ezért passzol</translation>
</message>
<message>
  <location filename="../src/table/engine.cpp"/>
  <source>its move {0} is illegal: {1}</source>
  <translation>a lépése ({0}) szabálytalan: {1}</translation>
</message>
<message>
  <location filename="../src/table/history.cpp"/>
  <source>step {0}, {1}: {2}</source>
  <translation>{0}. lépés, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/table/history.cpp"/>
  <source>the current step is not on the current line</source>
  <translation>az aktuális lépés nincs rajta az aktuális lépéssoron</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>sets up the board</source>
  <translation>felállítja a táblát</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>resigns</source>
  <translation>feladja</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>runs out of time</source>
  <translation>kifut az időből</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>forfeits</source>
  <translation>kizárással veszít</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>agrees to a draw</source>
  <translation>elfogadja a döntetlent</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>sealed</source>
  <translation>titkos</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>a game can have at most {0} moves, or {1} with its ticks</source>
  <translation>egy játszma legfeljebb {0} lépésből állhat, az ütemekkel együtt pedig {1} a határ</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>there is no seat {0}</source>
  <translation>nincs {0}. játékos</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>the number of ticks must be from 1 to {0}</source>
  <translation>az ütemek száma 1 és {0} között lehet</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>action {0}, {1}: {2}</source>
  <translation>{0}. művelet, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/table/play_out.cpp"/>
  <source>every seat needs a computer player</source>
  <translation>minden helyre gépi játékos kell</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>a player is human, random, a level from {0} to {1}, gtp:COMMAND, gomocup:COMMAND or parlour:COMMAND, not {2}</source>
  <translation>a játékos lehet human, random, {0} és {1} közötti szint, gtp:PARANCS, gomocup:PARANCS vagy parlour:PARANCS, nem pedig {2}</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Random</source>
  <translation>Véletlen</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Random {0}</source>
  <translation>Véletlen {0}</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Autopilot</source>
  <translation>Robotpilóta</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Computer</source>
  <translation>Gép</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Computer {0}</source>
  <translation>Gép {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/table/record.cpp"/>
  <source>{1} has {0} seat, but {2} players were given</source>
  <extracomment>Plural: {1} has {0} seats, but {2} players were given</extracomment>
  <translation><numerusform>{1}: a játékosok száma {0}, de {2} lett megadva</numerusform></translation>
</message>
<message>
  <location filename="../src/table/record.cpp"/>
  <source>{0} runs in real time, so it can have no time limit</source>
  <translation>{0}: a játék valós időben zajlik, így nem lehet időkorlátja</translation>
</message>
<message>
  <location filename="../src/table/replay.cpp"/>
  <source>moves cannot be tried in this game</source>
  <translation>ebben a játékban nem lehet lépéseket kipróbálni</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>given up</source>
  <translation>feladva</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by resignation</source>
  <translation>feladással</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>time ran out</source>
  <translation>lejárt az idő</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by forfeit</source>
  <translation>kizárással</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by agreement</source>
  <translation>megegyezéssel</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>the game reached its limit of length</source>
  <translation>a játszma elérte a legnagyobb hosszát</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>it is not seat {0}'s turn</source>
  <translation>ez a játékos ({0}.) most nincs soron</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>of a game that goes on, since somebody is to move</source>
  <translation>folyamatban lévő játszmáé, hiszen valaki lépésre következik</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>positions of this game cannot be set up by hand</source>
  <translation>ebben a játékban nem lehet kézzel állást felállítani</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>this game has too many actions to list, so they cannot be counted</source>
  <translation>ebben a játékban túl sok a lehetséges lépés a felsoroláshoz, így nem számolhatók meg</translation>
</message>
<message>
  <location filename="../src/table/table.cpp"/>
  <source>your time has run out</source>
  <translation>lejárt az időd</translation>
</message>
<message>
  <location filename="../src/table/table.cpp"/>
  <source>no draw is on offer</source>
  <translation>nincs döntetlenajánlat</translation>
</message>
<message>
  <location filename="../src/table/time_limit.cpp"/>
  <source>a time limit is like 5m, 5m+3s or 10m+5x30s, with times above 0 and up to 24h and at most {0} periods, not {1}</source>
  <translation>az időkorlát alakja például 5m, 5m+3s vagy 10m+5x30s, 0-nál nagyobb, legfeljebb 24h időkkel és legfeljebb {0} periódussal, nem pedig {1}</translation>
</message>
<message>
  <location filename="../src/games/catalog.cpp"/>
  <source>there is no game {0}; the games are {1}</source>
  <translation>nincs {0} nevű játék; a játékok: {1}</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Board games</source>
  <translation>Táblás játékok</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Duels</source>
  <translation>Párbajok</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Puzzles</source>
  <translation>Logikai játékok</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Arcade</source>
  <translation>Ügyességi játékok</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Assembly line</source>
  <translation>Futószalag</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Guess their number to stop the line</source>
  <translation>Találd el a másik számát, és megáll a szalag</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Size</source>
  <translation>Méret</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Legs</source>
  <translation>Menetek</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Two legs</source>
  <translation>Két menet</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>One leg</source>
  <translation>Egy menet</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>leg {0} of {1}</source>
  <translation>{0}. menet / {1}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>waiting: {0} red, {1} blue, {2} green</source>
  <translation>várakozik: {0} piros, {1} kék, {2} zöld</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>last picks: x {0}, o {1}</source>
  <translation>utolsó választás: x {0}, o {1}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>the line is damaged: it needs {0} cells of each colour</source>
  <translation>a szalag sérült: mindkét színből {0} mező kell</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>{0} point each</source>
  <extracomment>Plural: {0} points each</extracomment>
  <translation><numerusform>fejenként {0} pont</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>{0} point to {1}</source>
  <extracomment>Plural: {0} points to {1}</extracomment>
  <translation><numerusform>{0}:{1} a pontok aránya</numerusform></translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>a pick is 1, 2 or 3</source>
  <translation>1, 2 vagy 3 választható</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} was your opponent's pick in {1} of the last {2} rounds, and a match scores {3} to {4} for you</source>
  <translation>{0}: ellenfeled az utolsó {2} körből {1} alkalommal ezt választotta, és az egyezés {3}:{4} lenne a javadra</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} avoids {1}, your opponent's pick in {2} of the last {3} rounds: a match would score {4} to {5} against you</source>
  <translation>{0}: így elkerülöd ellenfeled kedvencét ({1}), amelyet az utolsó {3} körből {2} alkalommal választott; az egyezés {4}:{5} lenne ellened</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} rules out a move of {1} cells, the worst for you: it would leave {2} on your colour and {3} on the other</source>
  <translation>{0} kizárja, hogy a szalag {1} mezőt haladjon, ami neked a legrosszabb: {2} pont maradna a te színeden, és {3} a másikon</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} allows a move of {1} cells, the best for you: it would leave {2} on your colour and {3} on the other</source>
  <translation>{0} lehetővé teszi, hogy a szalag {1} mezőt haladjon, ami neked a legjobb: {2} pont maradna a te színeden, és {3} a másikon</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} leaves more points on your colour than on the other, whether the line moves {1} cells or {2}</source>
  <translation>{0} több pontot hagy a te színeden, mint a másikon, akár {1}, akár {2} mezőt halad a szalag</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Pick {0}</source>
  <translation>Választás: {0}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>To come: {0} worth 1, {1} worth 2, {2} worth 3</source>
  <translation>Hátravan: {0} egypontos, {1} kétpontos, {2} hárompontos</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Cell {0}, {1}, empty</source>
  <translation>{0}. mező, {1}, üres</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Cell {0}, {1}, a product worth {2}</source>
  <translation>{0}. mező, {1}, {2} pontos termék</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Pick a number. The same as the other side's stops the line</source>
  <translation>Válassz számot. Ha egyezik a másikéval, megáll a szalag</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Both picked {0}, so the line stops</source>
  <translation>Mindkét szám {0}, a szalag megáll</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>{0} and {1} move the line on by {2}</source>
  <translation>{0} és {1}: a szalag {2} mezőt halad</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>× {0}</source>
  <translation>× {0}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>{0} on the line</source>
  <translation>{0} a szalagon</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Leg</source>
  <translation>Menet</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Products to come</source>
  <translation>Hátralévő termék</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>White</source>
  <translation>Fehér</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Black</source>
  <translation>Fekete</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Stop the conveyor belt when its products lie on your colour, and keep it running when they do not.</source>
  <translation>Állítsd meg a futószalagot, amikor a termékek a te színeden vannak, és hagyd futni, amikor nem.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Rules</source>
  <translation>Szabályok</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Half the cells of the belt are White's, and half are Black's. The products come in a random order: a red parcel is worth 3 points, a blue mug 2 and a green apple 1.</source>
  <translation>A szalag mezőinek fele Fehéré, fele Feketéé. A termékek véletlen sorrendben érkeznek: a piros csomag 3 pontot ér, a kék bögre 2-t, a zöld alma 1-et.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Each round, the next product is put on the first cell. Then both players secretly pick 1, 2 or 3.</source>
  <translation>Minden körben az első mezőre kerül a következő termék. Ezután mindkét játékos titokban választ egy számot: 1, 2 vagy 3.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**Different numbers** move every product on by their sum. A product that passes the end drops into the bin, and scores nothing.</source>
  <translation>**Különböző számok** esetén minden termék annyit halad, amennyi az összegük. Amelyik túlfut a szalag végén, a kukába esik, és nem ér pontot.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**The same number** stops the line. Every product is taken off, and scores for the owner of its cell.</source>
  <translation>**Azonos számok** esetén a szalag megáll. Minden termék lekerül róla, és annak hoz pontot, akié a mezője.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>A leg ends when no product is left, waiting or on the belt. Owning the first cell is a great advantage, so a standard game has a second leg with the colours of the cells swapped. More points in all wins.</source>
  <translation>A menet akkor ér véget, ha már nincs termék sem a szalagon, sem a várakozók között. Az első mező nagy előny, ezért a hagyományos játékban második menet is van, felcserélt színekkel. Az nyer, akinek összesen több pontja van.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>If both players now pick the same number, each product scores for the colour of the cell under it.</source>
  <translation>Ha most mindketten ugyanazt a számot választják, minden termék az alatta lévő mező színének hoz pontot.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>When two people share the screen, it is covered while they change places.</source>
  <translation>Ha ketten játszotok egy képernyőn, helycsere közben a játék letakarja.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Tips</source>
  <translation>Tanácsok</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>The side panel shows what each of you would score if the line stopped now. If that suits you, try to guess the other number; if not, try to avoid it. The computer notices patterns, and its lower levels fall into habits of their own.</source>
  <translation>Az oldalsáv mutatja, ki mennyit kapna, ha a szalag most megállna. Ha ez neked kedvez, próbáld eltalálni a másik számát; ha nem, próbáld elkerülni. A gép észreveszi a mintákat, alacsonyabb szinteken pedig neki is megvannak a szokásai.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Controls</source>
  <translation>Irányítás</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>To</source>
  <extracomment>table cell</extracomment>
  <translation>Művelet</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Mouse</source>
  <extracomment>table cell</extracomment>
  <translation>Egér</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Keyboard</source>
  <extracomment>table cell</extracomment>
  <translation>Billentyűzet</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Pick a number</source>
  <extracomment>table cell</extracomment>
  <translation>Szám választása</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Click it</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints rá</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>1, 2 or 3; or the arrow keys, then Enter</source>
  <extracomment>table cell</extracomment>
  <translation>1, 2 vagy 3; vagy a nyilak, majd Enter</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Get a hint</source>
  <extracomment>table cell</extracomment>
  <translation>Tipp kérése</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**Coach › Hint**</source>
  <extracomment>table cell</extracomment>
  <translation>**Edző › Tipp**</translation>
</message>
<message>
  <location filename="../src/games/asteroids/model.cpp"/>
  <source>Asteroids</source>
  <translation>Aszteroidák</translation>
</message>
<message>
  <location filename="../src/games/asteroids/model.cpp"/>
  <source>Find the gap in a thickening storm</source>
  <translation>Találd meg a rést a sűrűsödő kőzáporban</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/asteroids/rules.cpp"/>
  <source>{0} asteroid in a wave</source>
  <extracomment>Plural: {0} asteroids in a wave</extracomment>
  <translation><numerusform>{0} aszteroida hullámonként</numerusform></translation>
</message>
<message>
  <location filename="../src/games/asteroids/rules.h"/>
  <source>hit by an asteroid</source>
  <translation>eltalált egy aszteroida</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Pilot</source>
  <translation>Pilóta</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Asteroids in a wave</source>
  <translation>Aszteroida/hullám</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Hold the left or right arrow key to dodge</source>
  <translation>A kitéréshez tartsd nyomva a bal vagy a jobb nyilat</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Keep your ship whole for as long as you can.</source>
  <translation>Őrizd meg épségben az űrhajódat, ameddig csak tudod.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Your ship moves left and right along the bottom. Waves of asteroids fall from the top, all at one speed. The waves grow, and in the end one fills the whole sky. One hit ends the game.</source>
  <translation>Az űrhajód alul mozog jobbra-balra. Fentről hullámokban, egyforma sebességgel zuhannak az aszteroidák. A hullámok egyre nőnek, végül az egyik az egész eget betölti. Egyetlen találat, és vége a játéknak.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>The first waves leave wide gaps. Later ones do not.</source>
  <translation>Az első hullámokban még széles rések vannak. A későbbiekben már nem.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>The longest flights enter the top ten.</source>
  <translation>A leghosszabb repülések felkerülnek a toplistára.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Look two waves ahead, and choose the gap that is nearest to the next one. From the middle, more gaps are in reach.</source>
  <translation>Nézz két hullámmal előre, és azt a rést válaszd, amelyik a legközelebb van a következőhöz. Középről több rést érsz el.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Move</source>
  <extracomment>table cell</extracomment>
  <translation>Mozgás</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Hold the left or right arrow key, or A or D</source>
  <extracomment>table cell</extracomment>
  <translation>Tartsd nyomva a bal vagy a jobb nyilat, illetve az A vagy a D billentyűt</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Enemies</source>
  <translation>Ellenségek</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Bomber</source>
  <translation>Bombázó</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Drop a bomb in their path, and run</source>
  <translation>Tégy bombát az útjukba, és fuss</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/bomber/dealer.cpp"/>
  <source>no board of this size with {0} enemy was found that can be won</source>
  <extracomment>Plural: no board of this size with {0} enemies was found that can be won</extracomment>
  <translation><numerusform>ekkora táblából nem sikerült megnyerhetőt találni {0} ellenséggel</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the bomb on {1} goes off in {0} tick</source>
  <extracomment>Plural: the bomb on {1} goes off in {0} ticks</extracomment>
  <translation><numerusform>a bomba ({1}) {0} ütem múlva robban</numerusform></translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the enemy on {0} heads {1}</source>
  <translation>az ellenség ({0}) iránya: {1}</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the bomb that ended the game</source>
  <translation>a játszmát lezáró bomba</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>every enemy is destroyed</source>
  <translation>minden ellenség megsemmisült</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>caught by an enemy</source>
  <translation>elkapott egy ellenség</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>caught in the blast</source>
  <translation>elért a robbanás</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Bomber##the hero, not the game</source>
  <translation>Bombázó</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Enemies left</source>
  <translation>Hátralévő ellenség</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Keep out of the red zone until the bomb goes off</source>
  <translation>Maradj ki a piros zónából, amíg a bomba fel nem robban</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Walk with the arrow keys, and drop a bomb with Space</source>
  <translation>Mozogj a nyilakkal, bombát a szóközzel rakhatsz le</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Clear the garden of monsters with well-timed bombs, and be somewhere else when they go off.</source>
  <translation>Tisztítsd meg a kertet a szörnyektől jól időzített bombákkal, és légy máshol, amikor felrobbannak.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>You start in the bottom left corner. If you and an enemy are ever on the same cell, you lose, and you cannot slip past one head-on.</source>
  <translation>A bal alsó sarokból indulsz. Ha egy mezőre kerülsz egy ellenséggel, vesztettél, és szemből sem surranhatsz el mellette.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Enemies do not chase you. Each walks straight on until a wall or the edge stops it, and then picks another way at random. You are much faster than they are.</source>
  <translation>Az ellenségek nem üldöznek. Egyenesen mennek, amíg falba vagy a pálya szélébe nem ütköznek, aztán véletlenszerűen új irányt választanak. Sokkal gyorsabb vagy náluk.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>A bomb stays where you drop it, and goes off two and a half seconds later. It destroys everyone in the red zone, which reaches three cells from the bomb: enemies, and you too. Walls give no cover and are never destroyed. Anyone can walk over a bomb, and you get the next one when it has gone off.</source>
  <translation>A bomba ott marad, ahová leteszed, és két és fél másodperc múlva robban. Mindenkit elpusztít a piros zónában, amely három mezőre terjed a bombától: az ellenségeket és téged is. A falak nem védenek, és nem is dőlnek le. A bombán bárki átsétálhat; a következőt akkor kapod meg, amikor ez felrobbant.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>While the fuse burns, the red zone shows how far the blast will reach.</source>
  <translation>Amíg a kanóc ég, a piros zóna mutatja, meddig ér el a robbanás.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Destroy every enemy and survive to win. Every board can be won, and the fastest wins enter the top ten.</source>
  <translation>A győzelemhez pusztíts el minden ellenséget, és maradj életben. Minden pálya megnyerhető, a leggyorsabb győzelmek pedig felkerülnek a toplistára.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>An enemy walks five cells while the fuse burns, so aim for where it will be; its eyes show where it is going. Look for your way out before you drop the bomb.</source>
  <translation>Amíg a kanóc ég, az ellenség öt mezőt halad, ezért oda célozz, ahol majd lesz; a szeme elárulja, merre tart. Még a bomba lerakása előtt nézd ki a menekülőutat.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Take a step</source>
  <extracomment>table cell</extracomment>
  <translation>Egy lépés</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Arrow keys, or W, A, S and D</source>
  <extracomment>table cell</extracomment>
  <translation>Nyilak vagy W, A, S és D</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Keep walking</source>
  <extracomment>table cell</extracomment>
  <translation>Folyamatos haladás</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Hold the key</source>
  <extracomment>table cell</extracomment>
  <translation>Tartsd nyomva a billentyűt</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Drop a bomb</source>
  <extracomment>table cell</extracomment>
  <translation>Bomba lerakása</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/arcade_input.cpp"/>
  <source>this game's actions are {0}</source>
  <translation>a játék műveletei: {0}</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/speed_option.cpp"/>
  <source>Steps a second</source>
  <translation>Lépés másodpercenként</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/speed_option.cpp"/>
  <source>Speed</source>
  <translation>Sebesség</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/turn_queue.cpp"/>
  <source>quarter turns</source>
  <translation>negyedfordulatok</translation>
</message>
<message>
  <location filename="../src/games/common/board/cell_names.cpp"/>
  <source>a cell is a column's letter and a row's number, such as c4</source>
  <translation>a mezőt az oszlop betűje és a sor száma adja meg, például c4</translation>
</message>
<message>
  <location filename="../src/games/common/board/edit_kits.cpp"/>
  <source>Empty</source>
  <translation>Üres</translation>
</message>
<message>
  <location filename="../src/games/common/board/edit_kits.cpp"/>
  <source>the line through {0} would have won the game already</source>
  <translation>az itt ({0}) átmenő sor már megnyerte volna a játszmát</translation>
</message>
<message>
  <location filename="../src/games/common/board/edits.cpp"/>
  <source>{0} must be a whole number from {1} to {2}, not {3}</source>
  <translation>{0} értéke {1} és {2} közötti egész szám lehet, nem pedig {3}</translation>
</message>
<message>
  <location filename="../src/games/common/board/edits.cpp"/>
  <source>{0} is not an edit such as {1} or to-move:2</source>
  <translation>{0} nem olyan módosítás, mint {1} vagy to-move:2</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/coaching/forced_goal.h"/>
  <source>{1} wins by force, in {0} more move</source>
  <extracomment>Plural: {1} wins by force, in at most {0} more moves</extracomment>
  <translation><numerusform>{1} kényszerítve nyer, legfeljebb {0} további lépésben</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Red</source>
  <translation>Piros</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Yellow</source>
  <translation>Sárga</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Blue</source>
  <translation>Kék</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Orange</source>
  <translation>Narancs</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading up</source>
  <translation>felfelé tart</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading right</source>
  <translation>jobbra tart</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading down</source>
  <translation>lefelé tart</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading left</source>
  <translation>balra tart</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>not steering</source>
  <translation>nem kormányoz</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} is already taken</source>
  <translation>{0} már foglalt</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} would take the ko back at once; play elsewhere first</source>
  <translation>{0} azonnal visszaütné a kót; előbb lépj máshová</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} would be suicide: the stone would have no liberty</source>
  <translation>{0} öngyilkosság lenne: a kőnek nem maradna élete</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>prisoners taken: x {0}, o {1}</source>
  <translation>ejtett foglyok: x {0}, o {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/dangers.cpp"/>
  <source>the capture of {0} stone</source>
  <extracomment>Plural: the capture of {0} stones</extracomment>
  <translation><numerusform>{0} kő leütése</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/dangers.cpp"/>
  <source>a chase that catches the stone at {1}</source>
  <extracomment>Plural: a chase that catches the {0} stones at {1}</extracomment>
  <translation><numerusform>hajsza, amely {0} követ fog el ({1})</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/editing.cpp"/>
  <source>the group at {0} would have no liberty</source>
  <translation>a csoportnak ({0}) nem maradna élete</translation>
</message>
<message>
  <location filename="../src/games/common/goban/editing.cpp"/>
  <source>prisoners taken</source>
  <translation>ejtett foglyok</translation>
</message>
<message>
  <location filename="../src/games/common/goban/notation.cpp"/>
  <source>there is no column i; j comes after h</source>
  <translation>nincs i oszlop; a h után a j következik</translation>
</message>
<message>
  <location filename="../src/games/common/goban/notation.cpp"/>
  <source>{0} is not a point such as d4</source>
  <translation>{0} nem olyan pont, mint például d4</translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} makes an eye at {1}, where a stone of your opponent's would have no liberty</source>
  <translation>{0} szemet épít ({1}), ahol ellenfeled kövének nem lenne élete</translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} stops your opponent from making an eye at {1}</source>
  <translation>{0} megakadályozza, hogy ellenfeled szemet építsen ({1})</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{1} strengthens your stone at {2}: its liberties go from {3} to {4}</source>
  <extracomment>Plural: {1} strengthens your {0} stones at {2}: their liberties go from {3} to {4}</extracomment>
  <translation><numerusform>{1} megerősíti {0} kövedet ({2}): {3} helyett {4} élet lesz</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{1} presses the stone at {2}, and leaves it {3} liberties</source>
  <extracomment>Plural: {1} presses the {0} stones at {2}, and leaves them {3} liberties</extracomment>
  <translation><numerusform>{1} megszorít {0} követ ({2}), és {3} életet hagy</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} backs up your stone at {1}: they can join at {2} or at {3}</source>
  <translation>{0} megtámogatja a kövedet ({1}): két helyen is összeköthetők ({2} vagy {3})</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} captures a stone in a ko, so it cannot be taken back at once</source>
  <translation>{0} kóban üt le egy követ, így azt nem lehet azonnal visszaütni</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} captures {0} stone, and so saves yours at {2}</source>
  <extracomment>Plural: {1} captures {0} stones, and so saves yours at {2}</extracomment>
  <translation><numerusform>{1} leüt {0} követ, és ezzel megmenti a tiédet ({2})</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} captures {0} stone</source>
  <extracomment>Plural: {1} captures {0} stones</extracomment>
  <translation><numerusform>{1} leüt {0} követ</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} puts the stone at {2} in atari, and it cannot get away</source>
  <extracomment>Plural: {1} puts the {0} stones at {2} in atari, and they cannot get away</extracomment>
  <translation><numerusform>{1} atariba hoz {0} követ ({2}), és nincs menekvés</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} traps the stone at {2}: wherever it runs, you capture it</source>
  <extracomment>Plural: {1} traps the {0} stones at {2}: wherever they run, you capture them</extracomment>
  <translation><numerusform>{1} csapdába ejt {0} követ ({2}): bármerre fut, leütöd</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} saves your stone at {2} from atari</source>
  <extracomment>Plural: {1} saves your {0} stones at {2} from atari</extracomment>
  <translation><numerusform>{1} kimenti {0} kövedet ({2}) az atariból</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} protects your stone at {2}, which could be chased and captured</source>
  <extracomment>Plural: {1} protects your {0} stones at {2}, which could be chased and captured</extracomment>
  <translation><numerusform>{1} megvédi {0} kövedet ({2}) az üldözéstől és a leütéstől</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} gives your group two eyes, so that it cannot be captured</source>
  <translation>{0} két szemet ad a csoportodnak, így az nem üthető le</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} is a double atari: it threatens to capture both at {1} and at {2}</source>
  <translation>{0} kettős atari: két helyen is ütéssel fenyeget ({1} és {2})</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} puts the stone at {2} in atari: it has one liberty left</source>
  <extracomment>Plural: {1} puts the {0} stones at {2} in atari: they have one liberty left</extracomment>
  <translation><numerusform>{1} atariba hoz {0} követ ({2}): egyetlen élete marad</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} cuts between the stones at {1} and {2}</source>
  <translation>{0} elvágja egymástól a köveket ({1} és {2})</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} connects your stones at {1} and {2}</source>
  <translation>{0} összeköti a köveidet ({1} és {2})</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} guards the gap at {1}: you can now capture a stone that cuts there</source>
  <translation>{0} védi a rést ({1}): az ott vágó követ most már le tudod ütni</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} threatens to chase and capture the stone at {2}</source>
  <extracomment>Plural: {1} threatens to chase and capture the {0} stones at {2}</extracomment>
  <translation><numerusform>{1} azzal fenyeget, hogy üldözőbe vesz és leüt {0} követ ({2})</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0} prisoner</source>
  <extracomment>Plural: {0} prisoners</extracomment>
  <translation><numerusform>{0} fogoly</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>Pass</source>
  <translation>Passz</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0}, ko</source>
  <translation>{0}, ko</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0}, empty</source>
  <translation>{0}, üres</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>Taken by {0}</source>
  <translation>{0} foglyai</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>four in a row</source>
  <translation>négy egy sorban</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>five in a row</source>
  <translation>öt egy sorban</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} wins with {1}</source>
  <translation>{0} nyer: {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks your opponent, who was about to make {1}</source>
  <translation>{0} megállítja ellenfeledet, akinek ez készült: {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks {1}, though your opponent can still win on top of it</source>
  <translation>{0} kivédi a fenyegetést ({1}), de ellenfeled fölötte így is nyerhet</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks {1}, though your opponent can still win at {2}</source>
  <translation>{0} kivédi a fenyegetést ({1}), de ellenfeled így is nyerhet itt: {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} makes two threats at once, at {1} and at {2}, and only one can be blocked</source>
  <translation>{0} egyszerre két helyen fenyeget ({1} és {2}), és csak az egyik védhető ki</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} forces a block at {1}, and then you win on top of it</source>
  <translation>{0} védekezést kényszerít ki ({1}), és utána fölötte nyersz</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} wins by force: your opponent must block at {1}, and you go on with {2}</source>
  <translation>{0} kényszerítve nyer: ellenfelednek védenie kell ({1}), te pedig így folytatod: {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} threatens {1}, so your opponent must answer at {2}</source>
  <translation>{0} fenyeget ({1}), így ellenfelednek itt kell válaszolnia: {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} stops a run of threats that would have won for your opponent: {1}</source>
  <translation>{0} megállít egy fenyegetéssorozatot, amellyel ellenfeled nyert volna: {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} takes the place where your opponent would have made two threats at once</source>
  <translation>{0} elfoglalja azt a helyet, ahol ellenfeled kettős fenyegetést alakított volna ki</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} defends against {1}, which would have given your opponent two threats at once</source>
  <translation>{0} kivédi azt a lépést ({1}), amellyel ellenfeled kettős fenyegetéshez jutott volna</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0}, once the column is this high</source>
  <translation>{0}, ha az oszlop idáig ér</translation>
</message>
<message>
  <location filename="../src/games/common/lines/mark_board.cpp"/>
  <source>the board is full</source>
  <translation>a tábla megtelt</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: the comma in {1} is unclear; write decimals with a point, and put the same sign between all the numbers</source>
  <translation>{0}. sor: nem egyértelmű a vessző ebben: {1}; a tizedeseket ponttal írd, és minden szám közé ugyanazt a jelet tedd</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: {1} is not a number</source>
  <translation>{0}. sor: {1} nem szám</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: a number is missing before {1}</source>
  <translation>{0}. sor: hiányzik egy szám ez előtt: {1}</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0} has words in the midst of the numbers; begin it with # if it is a comment</source>
  <translation>{0}. sor: szavak állnak a számok között; ha megjegyzés, kezdd # jellel</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>it has no line of numbers</source>
  <translation>nincs benne számokból álló sor</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/plain_text.cpp"/>
  <source>it is not plain text; save it as TXT or CSV</source>
  <translation>nem egyszerű szöveg; mentsd TXT vagy CSV formátumban</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>the board is damaged: {0}</source>
  <translation>a tábla sérült: {0}</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>the player is out of place</source>
  <translation>a játékos nincs a helyén</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has an unknown sign</source>
  <translation>ismeretlen jel van benne</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has the wrong size</source>
  <translation>rossz a mérete</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>a part of it is walled off</source>
  <translation>egy része el van falazva</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it is not rows and then a number</source>
  <translation>nem sorokból és egy azokat követő számból áll</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has the wrong number of foes</source>
  <translation>nem megfelelő az ellenségek száma</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>a foe faces a wall</source>
  <translation>egy ellenség a fal felé néz</translation>
</message>
<message>
  <location filename="../src/games/common/walking/walker.cpp"/>
  <source>on the floor</source>
  <translation>járható mező</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Dots and boxes</source>
  <translation>Pontok és négyzetek</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Join the dots, and close the most boxes</source>
  <translation>Kösd össze a pontokat, és zárj be több négyzetet</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Size in dots</source>
  <translation>Méret pontokban</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>House</source>
  <translation>Házi</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} box each</source>
  <extracomment>Plural: {0} boxes each</extracomment>
  <translation><numerusform>fejenként {0} négyzet</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} box to {1}</source>
  <extracomment>Plural: {0} boxes to {1}</extracomment>
  <translation><numerusform>{0}:{1} a négyzetek aránya</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>a move is two dots with a dash between them, such as a1-b1</source>
  <translation>a lépés két pont, köztük kötőjellel, például a1-b1</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>a line joins two different dots</source>
  <translation>a vonal két különböző pontot köt össze</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} and {1} are not next to each other, across or down</source>
  <translation>{0} és {1} sem vízszintesen, sem függőlegesen nem szomszédos</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} is already drawn</source>
  <translation>{0} már be van húzva</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} gives you more than half of the boxes, which wins</source>
  <translation>{0} megszerzi neked a négyzetek több mint felét, és ezzel nyersz</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} takes the last box</source>
  <extracomment>Plural: {1} takes the last {0} boxes</extracomment>
  <translation><numerusform>{1} elviszi az utolsó {0} négyzetet</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} takes a box, and you move again</source>
  <extracomment>Plural: {1} takes {0} boxes at once, and you move again</extracomment>
  <translation><numerusform>{1} elvisz {0} négyzetet, és újra te lépsz</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} gives up {0} box to keep control: your opponent must open the next chain</source>
  <extracomment>Plural: {1} gives up {0} boxes to keep control: your opponent must open the next chain</extracomment>
  <translation><numerusform>{1} felad {0} négyzetet, hogy nálad maradjon az irányítás: a következő láncot ellenfelednek kell megnyitnia</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} leaves no safe line, so your opponent must give boxes away</source>
  <translation>{0} után nem marad biztonságos vonal, így ellenfeled kénytelen négyzeteket adni</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} gives nothing away, and with best play you win by {0} box</source>
  <extracomment>Plural: {1} gives nothing away, and with best play you win by {0} boxes</extracomment>
  <translation><numerusform>{1} semmit sem ad oda, és a legjobb játékkal {0} négyzettel nyersz</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} is a sacrifice that pays: with best play you win by {0} box</source>
  <extracomment>Plural: {1} is a sacrifice that pays: with best play you win by {0} boxes</extracomment>
  <translation><numerusform>{1} megtérülő áldozat: a legjobb játékkal {0} négyzettel nyersz</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} is safe, while {0} other line would give a box away</source>
  <extracomment>Plural: {1} is safe, while {0} other lines would give a box away</extracomment>
  <translation><numerusform>{1} biztonságos, míg {0} másik vonal négyzetet adna az ellenfélnek</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} gives away only two boxes, and splits them so that they cannot be handed back</source>
  <translation>{0} csak két négyzetet ad oda, és úgy vágja ketté őket, hogy ne lehessen visszaadni</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>no line is safe, and {1} gives away only {0} box</source>
  <extracomment>Plural: no line is safe, and {1} gives away {0} boxes, the fewest you can</extracomment>
  <translation><numerusform>nincs biztonságos vonal; {1} adja oda a legkevesebbet: {0} négyzetet</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} box</source>
  <extracomment>Plural: {0} boxes</extracomment>
  <translation><numerusform>{0} négyzet</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view.cpp"/>
  <source>You closed a box, so draw another line</source>
  <translation>Bezártál egy négyzetet, húzz még egy vonalat</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view.cpp"/>
  <source>Draw a line between two dots</source>
  <translation>Húzz vonalat két pont közé</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>{0}, drawn</source>
  <translation>{0}, behúzva</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>{0}, open</source>
  <translation>{0}, szabad</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Box at {0}, {1}</source>
  <translation>{0} négyzet, {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Box at {1}, {0} side drawn</source>
  <extracomment>Plural: Box at {1}, {0} sides drawn</extracomment>
  <translation><numerusform>{1} négyzet, {0} oldala behúzva</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Dot {0}</source>
  <translation>{0} pont</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Join {0} to a dot next to it</source>
  <translation>Kösd össze egy szomszédos ponttal: {0}</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Sun</source>
  <translation>Nap</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Moon</source>
  <translation>Hold</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Boxes left</source>
  <translation>Szabad négyzet</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Join the dots, and close more boxes than your opponent.</source>
  <translation>Kösd össze a pontokat, és zárj be több négyzetet, mint az ellenfeled.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun starts. Take turns to draw one line between two dots that are next to each other, across or down.</source>
  <translation>A Nap kezd. Felváltva húztok egy-egy vonalat két, vízszintesen vagy függőlegesen szomszédos pont közé.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Whoever draws the fourth side of a box wins it, no matter who drew the other three, and **must draw another line**. One line can close two boxes at once; that still gives one more line.</source>
  <translation>A négyzet azé, aki a negyedik oldalát behúzza, akárki húzta is a másik hármat, és neki **újabb vonalat kell húznia**. Egy vonal két négyzetet is bezárhat, de ezért is csak egy újabb vonal jár.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun has won the middle box. The marked line would win the top right one.</source>
  <translation>A Nap megszerezte a középső négyzetet. A jelölt vonal a jobb felsőt hozná el.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>When every line is drawn, the player with more boxes wins. Equal numbers are a draw.</source>
  <translation>Ha minden vonal be van húzva, az nyer, akinek több négyzete van. Egyenlőség esetén döntetlen.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Letters name the columns of dots and numbers the rows, so `a1-b1` is the top side of the top left box.</source>
  <translation>A pontok oszlopait betűk, sorait számok jelölik, így `a1-b1` a bal felső négyzet felső oldala.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Do not draw the third side of a box while you have any other line. When you have none, give away the shortest chain of boxes.</source>
  <translation>Ne húzd be egy négyzet harmadik oldalát, amíg van más lehetőséged. Ha már nincs, a legrövidebb láncot add oda.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>When you are given a chain of three or more, you can take all but the last two, and close the far end instead. Your opponent gets those two, but must then open the next chain for you. To stop that trick in a chain of two, open it in the middle.</source>
  <translation>Ha legalább három négyzetből álló láncot kapsz, megteheted, hogy az utolsó kettőt meghagyod, és inkább a lánc túlsó végét zárod le. Azt a kettőt ellenfeled kapja, de utána neki kell megnyitnia a következő láncot. Kettes láncnál ezt a cselt úgy védheted ki, hogy középen nyitod meg.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun leaves two boxes by drawing the marked line. Moon takes them, and must open the other six.</source>
  <translation>A Nap a jelölt vonallal meghagy két négyzetet. A Hold elviszi őket, és kénytelen megnyitni a másik hatot.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Choose a line</source>
  <extracomment>table cell</extracomment>
  <translation>Vonal kiválasztása</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Point at it</source>
  <extracomment>table cell</extracomment>
  <translation>Mutass rá</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Arrow keys</source>
  <extracomment>table cell</extracomment>
  <translation>Nyilak</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Draw it</source>
  <extracomment>table cell</extracomment>
  <translation>Behúzás</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Click, or drag from one dot to the next</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints, vagy húzd az egeret egyik pontból a másikba</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>Enter vagy Szóköz</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Close a box that has three sides</source>
  <extracomment>table cell</extracomment>
  <translation>Három oldalról kész négyzet bezárása</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Click in the box</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints a négyzetbe</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Enter or Space on the box</source>
  <extracomment>table cell</extracomment>
  <translation>Enter vagy Szóköz a négyzeten</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>The arrow keys move half a step at a time. To get from a line across to a line down, go by way of a dot or a box.</source>
  <translation>A nyilak fél lépésenként mozognak. Vízszintes vonalról függőlegesre egy ponton vagy egy négyzeten át juthatsz.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>You can also press one dot and then the next. Escape lets go of the first.</source>
  <translation>Úgy is léphetsz, hogy megnyomsz egy pontot, majd a szomszédját. Az Esc elengedi az elsőt.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw a line</source>
  <extracomment>a step's title</extracomment>
  <translation>Húzz egy vonalat</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take turns to join two dots that are next to each other, across or down.</source>
  <translation>Felváltva kötitek össze a vízszintesen vagy függőlegesen szomszédos pontokat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw any line.</source>
  <translation>Húzz be bármilyen vonalat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That is a move. Lines belong to nobody: only boxes count.</source>
  <translation>Ez egy lépés. A vonalak senkiéi: csak a négyzetek számítanak.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Close a box</source>
  <extracomment>a step's title</extracomment>
  <translation>Zárj be egy négyzetet</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Whoever draws the fourth side of a box wins it, no matter who drew the other three.</source>
  <translation>A négyzet azé, aki a negyedik oldalát behúzza, akárki húzta is a másik hármat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Win the box in the middle.</source>
  <translation>Szerezd meg a középső négyzetet.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The box is yours, and you must draw another line.</source>
  <translation>A négyzet a tiéd, és újabb vonalat kell húznod.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The middle box lacks only its bottom side.</source>
  <translation>A középső négyzetnek csak az alsó oldala hiányzik.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw one more line, anywhere.</source>
  <translation>Húzz még egy vonalat, bárhová.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That line closed nothing, so your turn is over.</source>
  <translation>Ez a vonal semmit sem zárt be, így a másik következik.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Two with one line</source>
  <extracomment>a step's title</extracomment>
  <translation>Kettő egy vonallal</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>A line is a side of two boxes, and can close both.</source>
  <translation>Egy vonal két négyzetnek is oldala, és mindkettőt bezárhatja.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Win two boxes at once.</source>
  <translation>Szerezz meg egyszerre két négyzetet.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Two boxes, though still only one extra line.</source>
  <translation>Két négyzet, de így is csak egy újabb vonal jár.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Split the long box down its middle.</source>
  <translation>Vágd ketté középen a téglalapot.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Never the third side</source>
  <extracomment>a step's title</extracomment>
  <translation>A harmadik oldalt soha</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>If you draw the third side of a box, your opponent takes it, and often a whole chain of boxes after it.</source>
  <translation>Ha behúzod egy négyzet harmadik oldalát, ellenfeled elviszi, és vele gyakran egy egész láncot.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Find a line that gives nothing away.</source>
  <translation>Keress olyan vonalat, amely semmit sem ad oda.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That was the last safe line, so now your opponent must give something away.</source>
  <translation>Ez volt az utolsó biztonságos vonal, most ellenfelednek kell odaadnia valamit.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That leaves a box with three sides. Look for a box that has only one so far.</source>
  <translation>Így egy négyzetnek három oldala lesz. Keress olyat, amelynek még csak egy van.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Give the least</source>
  <extracomment>a step's title</extracomment>
  <translation>Adj minél kevesebbet</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Now you are the one with no safe line. The boxes form a long chain of eight, and a single box in the corner.</source>
  <translation>Most neked nincs biztonságos vonalad. A négyzetekből egy hosszú, nyolcas lánc lett, egy pedig magában áll a sarokban.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Give away as little as you can.</source>
  <translation>Adj oda minél kevesebbet.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Your opponent took one box, had to draw again, and has opened all eight for you.</source>
  <translation>Ellenfeled elvitt egy négyzetet, újra húznia kellett, és megnyitotta neked mind a nyolcat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That opens the chain of eight. Offer the box at the top left.</source>
  <translation>Ez a nyolcas láncot nyitja meg. Kínáld fel a bal felső négyzetet.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Leave the last two</source>
  <extracomment>a step's title</extracomment>
  <translation>Hagyd meg az utolsó kettőt</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>You are offered the three boxes along the top. But if you take them all, you must then open the other six. There is a better way.</source>
  <translation>Tiéd lehet a három felső négyzet. De ha mindet elviszed, neked kell megnyitnod a másik hatot. Van ennél jobb megoldás.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the first box.</source>
  <translation>Vidd el az első négyzetet.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>One for you. Now stop and think.</source>
  <translation>Egy a tiéd. Most állj meg, és gondolkodj.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Close the top left box.</source>
  <translation>Zárd be a bal felső négyzetet.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Leave the next two: draw the line at the far end of the row.</source>
  <translation>A következő kettőt hagyd meg: húzd be a sor túlsó végén lévő vonalat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Your opponent gets two, but has to open the six for you. This is called keeping control.</source>
  <translation>Ellenfeled kap kettőt, de meg kell nyitnia neked a hatot. Ezt hívják az irányítás megtartásának.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Then you must draw two more lines, and one of them opens the six. Draw the right side of the top right box instead.</source>
  <translation>Így még két vonalat kell húznod, és az egyik megnyitja a hatot. Inkább a jobb felső négyzet jobb oldalát húzd be.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw the right side of the top right box.</source>
  <translation>Húzd be a jobb felső négyzet jobb oldalát.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>More boxes wins</source>
  <extracomment>a step's title</extracomment>
  <translation>A több négyzet nyer</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>This is the same game, a little later. It ends when every line is drawn. In the last chain there is no need to leave anything.</source>
  <translation>Ez ugyanaz a játszma, kicsit később. Akkor ér véget, ha minden vonal be van húzva. Az utolsó láncban már semmit sem kell meghagyni.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the next box.</source>
  <translation>Vidd el a következő négyzetet.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>One to go.</source>
  <translation>Már csak egy van.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The middle box of the bottom row has three sides.</source>
  <translation>Az alsó sor középső négyzetének három oldala van.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the last.</source>
  <translation>Vidd el az utolsót.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Seven boxes to two, all for the price of a small gift.</source>
  <translation>Hét négyzet kettő ellen, egyetlen apró ajándék árán.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Avoid third sides, give the shortest chain, and leave two to keep control. Try it on level 1.</source>
  <translation>Kerüld a harmadik oldalt, add a legrövidebb láncot, és hagyj meg kettőt, hogy te irányíts. Próbáld ki az 1. szinten.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/puzzle.txt"/>
  <source>Win the game, against the best defence.</source>
  <translation>Nyerd meg a játszmát a legjobb védekezés ellen is.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/engine/solver.cpp"/>
  <source>the score is from {0} to {1}</source>
  <translation>az eredmény {0} és {1} között van</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/engine/solver.cpp"/>
  <source>{0} lines are too many to solve; the most is {1}, with all the lines of a chain counted as one</source>
  <translation>{0} vonal túl sok a megoldáshoz; legfeljebb {1} lehet, egy lánc vonalait egynek számolva</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Mines</source>
  <translation>Aknák</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Escape</source>
  <translation>Menekülés</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Lure two robots onto the mines</source>
  <translation>Csald aknára a két robotot</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/escape/chase.cpp"/>
  <source>{0} chaser left</source>
  <extracomment>Plural: {0} chasers left</extracomment>
  <translation><numerusform>{0} üldöző maradt</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/escape/dealer.cpp"/>
  <source>no fair board of this size with {0} mine was found</source>
  <extracomment>Plural: no fair board of this size with {0} mines was found</extracomment>
  <translation><numerusform>ekkora táblából nem sikerült megfelelőt találni {0} aknával</numerusform></translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>the board is damaged: no mine can lie on {0}</source>
  <translation>a tábla sérült: itt nem lehet akna: {0}</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>the board is damaged: it has the wrong number of mines</source>
  <translation>a tábla sérült: nem megfelelő az aknák száma</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>both chasers are destroyed</source>
  <translation>mindkét üldöző megsemmisült</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>caught by a chaser</source>
  <translation>elkapott egy üldöző</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>stepped on a mine</source>
  <translation>aknára lépett</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Runaway</source>
  <translation>Menekülő</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Chasers left</source>
  <translation>Hátralévő üldöző</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Use the arrow keys to put a mine between you and the chasers</source>
  <translation>Mozogj a nyilakkal úgy, hogy akna legyen közted és az üldözők között</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Two robots are after you, and they never look where they tread.</source>
  <translation>Két robot van a nyomodban, és sosem néznek a lábuk elé.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Twice a second, each chaser takes a step towards you. It goes up or down if that is the longer part of the way, and otherwise sideways. If one reaches your cell, you lose.</source>
  <translation>Mindkét üldöző másodpercenként kétszer lép feléd. Ha függőlegesen vagy messzebb, akkor fel vagy le, különben oldalra. Ha valamelyik a meződre ér, vesztettél.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>A mine explodes when anyone steps on it, you too, and is then gone. It destroys everyone who stepped on it together. Destroy both chasers to win.</source>
  <translation>Az akna felrobban, ha bárki rálép, akár te is, aztán eltűnik. Mindenkit elpusztít, aki egyszerre lépett rá. A győzelemhez mindkét üldözőt meg kell semmisítened.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>One chaser has just stepped on a mine. Now put another mine between you and the second.</source>
  <translation>Az egyik üldöző épp aknára lépett. Most kerülj úgy, hogy a másiktól is akna válasszon el.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Every board can be won, but none by standing still. The fastest wins enter the top ten.</source>
  <translation>Minden pálya megnyerhető, de egy helyben állva egyik sem. A leggyorsabb győzelmek felkerülnek a toplistára.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Get into the same row or column as a chaser, with a mine between you. You are much faster than they are, so there is time to walk round one.</source>
  <translation>Állj egy sorba vagy oszlopba egy üldözővel úgy, hogy akna legyen köztetek. Sokkal gyorsabb vagy náluk, így van időd megkerülni az aknát.</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Own map</source>
  <translation>Saját térkép</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Map</source>
  <translation>Térkép</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Random map</source>
  <translation>Véletlen térkép</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Width</source>
  <translation>Szélesség</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Height</source>
  <translation>Magasság</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Colours</source>
  <translation>Színek</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Two players</source>
  <translation>Két játékos</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Four players</source>
  <translation>Négy játékos</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Rounds</source>
  <translation>Fordulók</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Two rounds</source>
  <translation>Két forduló</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>One round</source>
  <translation>Egy forduló</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Filler</source>
  <translation>Színfoglaló</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Flood the map with colour from your corner</source>
  <translation>Áraszd el színnel a térképet a sarkodból</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Share</source>
  <translation>Arány</translation>
</message>
<message>
  <location filename="../src/games/filler/board.cpp"/>
  <source>the corners of seats {0} and {1} lie in the same patch of the map</source>
  <translation>két játékos ({0}. és {1}.) sarka a térképnek ugyanabba a foltjába esik</translation>
</message>
<message>
  <location filename="../src/games/filler/editing.cpp"/>
  <source>no cell would be left to take</source>
  <translation>nem maradna elfoglalható mező</translation>
</message>
<message>
  <location filename="../src/games/filler/editing.cpp"/>
  <source>Colour {0}</source>
  <translation>{0}. szín</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0}: {1} is not a colour; they are the digits from 1 to {2}</source>
  <translation>{0}. sor: {1} nem szín; a színek 1 és {2} közötti számjegyek</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0}: a map is from {1} to {2} cells wide, not {3}</source>
  <translation>{0}. sor: a térkép szélessége {1}–{2} mező lehet, nem pedig {3}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0} is {1} wide, but line {2} is {3} wide</source>
  <translation>{0}. sor: a szélessége {1}, egy másiké ({2}. sor) viszont {3}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>a map has from {0} to {1} rows, not {2}</source>
  <translation>a térkép sorainak száma {0}–{1} lehet, nem pedig {2}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>the map is not of the size that the options give</source>
  <translation>a térkép mérete eltér az opciókban megadottól</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>row {0} of the map has colour {1}, so colours must be {1} or more, not {2}</source>
  <translation>térkép, {0}. sor: van benne {1}. szín, ezért a színek száma legalább {1} legyen, ne {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>a tie at {0} cell</source>
  <extracomment>Plural: a tie at {0} cells</extracomment>
  <translation><numerusform>holtverseny {0} mezővel</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>{0} cell to {1}</source>
  <extracomment>Plural: {0} cells to {1}</extracomment>
  <translation><numerusform>{0}:{1} a mezők aránya</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>{0} is not a colour; give a digit from 1 to {1}</source>
  <translation>{0} nem szín; adj meg egy 1 és {1} közötti számjegyet</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>you have colour {0} already</source>
  <translation>már most is ez a színed ({0})</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>seat {0} has colour {1} now</source>
  <translation>ez a szín ({1}) most másé: {0}. játékos</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>Round {0} of {1}</source>
  <translation>{0}. forduló / {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>Seat {1}, from {2}: colour {3}, {0} cell</source>
  <extracomment>Plural: Seat {1}, from {2}: colour {3}, {0} cells</extracomment>
  <translation><numerusform>{1}. játékos, sarka {2}: {3}. szín, {0} mező</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {0} ends the game, and you win</source>
  <translation>{0}. szín: véget ér a játszma, és te nyersz</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and puts over half of the map beyond anyone else's reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and puts over half of the map beyond anyone else's reach</extracomment>
  <translation><numerusform>{1}. szín: elfoglal {0} mezőt, és a térkép több mint felét elzárja mindenki más elől</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and walls off {2} more that only you can reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and walls off {2} more that only you can reach</extracomment>
  <translation><numerusform>{1}. szín: elfoglal {0} mezőt, és elkerít még {2} mezőt, amelyet csak te érsz el</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {0} keeps that colour from the next player, who would take {1} cells with it</source>
  <translation>{0}. szín: így nem választhatja a következő játékos, aki {1} mezőt foglalna el vele</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and keeps that colour from the next player, who would take {2} with it</source>
  <extracomment>Plural: colour {1} takes {0} cells, and keeps that colour from the next player, who would take {2} with it</extracomment>
  <translation><numerusform>{1}. szín: elfoglal {0} mezőt, és így nem választhatja a következő játékos, aki {2} mezőt foglalna el vele</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and no colour takes more</source>
  <extracomment>Plural: colour {1} takes {0} cells, and no colour takes more</extracomment>
  <translation><numerusform>{1}. szín: elfoglal {0} mezőt, és egyik szín sem hoz többet</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} gains the most ground: it puts you ahead in the race to {0} more cell</source>
  <extracomment>Plural: colour {1} gains the most ground: it puts you ahead in the race to {0} more cells</extracomment>
  <translation><numerusform>{1}. szín: ezzel nyered a legtöbb teret, további {0} mezőért kerülsz előnybe a versenyben</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and brings {2} more of colour {3} within reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and brings {2} more of colour {3} within reach</extracomment>
  <translation><numerusform>{1}. szín: elfoglal {0} mezőt, és elérhetővé tesz még {2} mezőt ({3}. szín)</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>out</source>
  <translation>kiesett</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Round</source>
  <translation>Forduló</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>First</source>
  <translation>Első</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Cells left</source>
  <translation>Szabad mező</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/view.cpp"/>
  <source>The round ends if this move takes no cell</source>
  <extracomment>Plural: The round ends after {0} more moves that take no cell</extracomment>
  <translation><numerusform>Még {0} foglalás nélküli lépés, és vége a fordulónak</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Choose a colour: click it, or press its digit</source>
  <translation>Válassz színt: kattints rá, vagy nyomd le a számát</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>End of round 1</source>
  <translation>Vége az 1. fordulónak</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Round 2</source>
  <translation>2. forduló</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>the corners trade places</source>
  <translation>a sarkok helyet cserélnek</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Green</source>
  <translation>Zöld</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Violet</source>
  <translation>Lila</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Pink</source>
  <translation>Rózsaszín</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Aqua</source>
  <translation>Türkiz</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Brown</source>
  <translation>Barna</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Ivory</source>
  <translation>Csontszín</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Top left</source>
  <translation>Bal felső</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Top right</source>
  <translation>Jobb felső</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Bottom right</source>
  <translation>Jobb alsó</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Bottom left</source>
  <translation>Bal alsó</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Spread out from your corner, one colour at a time, and end up with the most cells.</source>
  <translation>Terjeszkedj a sarkodból színről színre, hogy a végén tiéd legyen a legtöbb mező.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>You start with the patch of colour in your corner. On your turn, choose a colour that nobody has at the moment. Your whole area turns that colour, and swallows every free patch of it that shares a side with the area.</source>
  <translation>A sarkodban lévő színfolttal kezdesz. Amikor sorra kerülsz, válassz olyan színt, amely éppen senkié. Az egész területed ilyen színű lesz, és elnyel minden ilyen színű szabad foltot, amellyel oldalával érintkezik.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The top left player has yellow, and touches the four marked cells. Blue must wait, since the other player has it.</source>
  <translation>A bal felső játékos sárga, és a négy jelölt mezővel határos. A kéknek várnia kell, mert az most a másik játékosé.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>A round ends when every cell is taken, or after 20 moves in a row that take nothing.</source>
  <translation>A forduló akkor ér véget, ha minden mező elkelt, vagy ha 20 egymást követő lépés semmit sem foglalt el.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>So that nobody has the better corner, a second round follows on the same map, mirrored so that the corners trade places. The player opposite the first one starts it. Whoever has the most cells over both rounds wins; a tie for the most is a draw.</source>
  <translation>Hogy senkinek se jusson jobb sarok, ugyanazon a térképen második forduló következik, úgy tükrözve, hogy a sarkok helyet cserélnek. Ezt az első játékossal szemben ülő kezdi. Az nyer, akinek a két fordulóban együtt a legtöbb mezője van; holtverseny esetén döntetlen.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Four players sit clockwise from the top left, and their map is turned by half a turn. If one of them resigns, the others play on and may use that colour.</source>
  <translation>Négy játékos a bal felső saroktól az óramutató járása szerint ül, és a térképük fél fordulatot tesz. Ha egyikük feladja, a többiek folytatják, és az ő színét is választhatják.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The top ten ranks a winner by their share of all the cells.</source>
  <translation>A toplista aszerint rangsorolja a győztest, hogy az összes mező mekkora részét szerezte meg.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The biggest bite is not always the best. Race to the middle and wall off a part of the map: what nobody else can reach is yours, and you can gather it later. While you have a colour, your opponent cannot take it.</source>
  <translation>Nem mindig a legnagyobb falat a legjobb. Siess középre, és keríts el egy részt a térképből: amit más nem ér el, az a tiéd, ráérsz később begyűjteni. Amíg egy szín nálad van, ellenfeled nem választhatja.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>By choosing violet, the top left player closes the wall, and is sure of all that lies behind it.</source>
  <translation>A bal felső játékos a lilával bezárja a falat, és minden az övé lesz, ami mögötte van.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Choose a colour</source>
  <extracomment>table cell</extracomment>
  <translation>Szín választása</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Click it in the legend or on the map</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints rá a palettán vagy a térképen</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Its digit, on the top row or the keypad</source>
  <extracomment>table cell</extracomment>
  <translation>A száma, a felső sorban vagy a számbillentyűzeten</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>See what it would take</source>
  <extracomment>table cell</extracomment>
  <translation>Mit foglalna el?</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Point at it in the legend, or beside your area</source>
  <extracomment>table cell</extracomment>
  <translation>Mutass rá a palettán vagy a területed mellett</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Arrow keys, then Enter or Space to choose it</source>
  <extracomment>table cell</extracomment>
  <translation>Nyilak, majd a választáshoz Enter vagy Szóköz</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Skip the change of rounds</source>
  <extracomment>table cell</extracomment>
  <translation>Fordulóváltás átugrása</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Click</source>
  <extracomment>table cell</extracomment>
  <translation>Kattintás</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Enter, Space or Escape</source>
  <extracomment>table cell</extracomment>
  <translation>Enter, Szóköz vagy Esc</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The corner of the player to move is lit, and dots mark the cells that the last move took. Every colour has a symbol of its own.</source>
  <translation>A soron lévő játékos sarka világít, a legutóbb elfoglalt mezőket pedig pöttyök jelzik. Minden színnek saját jele van.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Your own map</source>
  <translation>Saját térkép</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Choose **Game › Map › Own map…** and pick a text or CSV file with one line for each row, and one digit for each cell:</source>
  <translation>Válaszd a **Játék › Térkép › Saját térkép…** menüpontot, és nyiss meg egy szöveg- vagy CSV-fájlt, amelyben a térkép minden sora egy sor, minden mezője egy számjegy:</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>A map is from 4 to 47 cells each way. Spaces, commas, semicolons or tabs may stand between the digits, and a title above them. For digits above 6, raise **Colours** in the options. No two players' corners may lie in the same patch.</source>
  <translation>A térkép mindkét irányban 4–47 mezős lehet. A számjegyek között állhat szóköz, vessző, pontosvessző vagy tabulátor, fölöttük pedig cím. 6-nál nagyobb számjegyekhez növeld a **Színek** értékét az opciók között. Két játékos sarka nem eshet ugyanabba a foltba.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You start in the top left corner. Choose a colour, and your area takes that colour and swallows every patch of it that it touches.</source>
  <translation>A bal felső sarokból indulsz. Válassz egy színt: a területed felveszi, és elnyel minden ilyen színű foltot, amellyel érintkezik.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose yellow: click a yellow cell, or press 2.</source>
  <translation>Válaszd a sárgát: kattints egy sárga mezőre, vagy nyomd le a 2-est.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Three more cells are yours, and you now touch more colours.</source>
  <translation>Újabb három mező a tiéd, és már több színnel vagy határos.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>That takes less. The largest patch beside you is yellow.</source>
  <translation>Ez kevesebbet hoz. A legnagyobb szomszédos folt a sárga.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Colours in use</source>
  <extracomment>a step's title</extracomment>
  <translation>Foglalt színek</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You may not choose a colour that either player has at the moment. Your opponent, in the bottom right corner, has just taken blue.</source>
  <translation>Nem választhatsz olyan színt, amely éppen valamelyik játékosé. Ellenfeled a jobb alsó sarokban most vette fel a kéket.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Try blue, and see that it is refused.</source>
  <translation>Próbáld ki a kéket: látni fogod, hogy nem lehet.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The blue cell beside you must wait.</source>
  <translation>A melletted lévő kék mezőnek várnia kell.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>That one is allowed. Try blue first.</source>
  <translation>Ezt szabad. Előbb próbáld a kéket.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose another colour that takes a cell.</source>
  <translation>Válassz másik színt, amellyel mezőt foglalsz.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Good. Cells must share a side: a corner is not enough.</source>
  <translation>Jó. A mezőknek oldalukkal kell érintkezniük: a sarok nem elég.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>No cell of that colour shares a side with your area.</source>
  <translation>Egyetlen ilyen színű mező sem érintkezik oldalával a területeddel.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Look one move ahead</source>
  <extracomment>a step's title</extracomment>
  <translation>Gondolkodj egy lépéssel előre</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The biggest bite is not always the best. A small one may bring you next to a large patch.</source>
  <translation>Nem mindig a legnagyobb falat a legjobb. Egy kicsi is elvezethet egy nagy folthoz.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose the colour that leads to the blue patch.</source>
  <translation>Válaszd azt a színt, amely a kék folthoz vezet.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Only one cell, but look what you touch now.</source>
  <translation>Csak egy mező, de nézd, mivel vagy most határos!</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>One green cell lies between you and the blue.</source>
  <translation>Egyetlen zöld mező választ el a kéktől.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Swallow it.</source>
  <translation>Nyeld el.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Eight cells in two moves.</source>
  <translation>Nyolc mező két lépésből.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose blue.</source>
  <translation>Válaszd a kéket.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Hold their colour</source>
  <extracomment>a step's title</extracomment>
  <translation>Foglald le a színét</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>While you have a colour, your opponent cannot take it. See what lies next to the other corner.</source>
  <translation>Amíg egy szín nálad van, ellenfeled nem választhatja. Nézd meg, mi van a másik sarok mellett.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Take two cells, and keep your opponent from the large patch.</source>
  <translation>Foglalj el két mezőt, és zárd el ellenfeled elől a nagy foltot.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent had to make do with one cell. You must change colour next turn, so this gains a move, and no more.</source>
  <translation>Ellenfelednek be kellett érnie egy mezővel. Legközelebb színt kell váltanod, így ezzel egy lépést nyertél, többet nem.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent swallows six green cells. Choose green yourself.</source>
  <translation>Ellenfeled hat zöld mezőt nyel el. Válaszd te a zöldet.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Build a wall</source>
  <extracomment>a step's title</extracomment>
  <translation>Építs falat</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Cells that your opponent cannot reach are as good as yours. Your area almost cuts the map in two.</source>
  <translation>Amit ellenfeled nem ér el, az szinte már a tiéd. A területed majdnem kettévágja a térképet.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Close the wall.</source>
  <translation>Zárd be a falat.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The whole left side is yours now, and you can gather it at leisure.</source>
  <translation>Most már az egész bal oldal a tiéd, kényelmesen begyűjtheted.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent slips through the violet gap at the bottom.</source>
  <translation>Ellenfeled átsurran alul a lila résen.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Most cells wins</source>
  <extracomment>a step's title</extracomment>
  <translation>A legtöbb mező nyer</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>A round ends when every cell is taken. A full game has a second round with the corners swapped, and the most cells in all wins.</source>
  <translation>A forduló akkor ér véget, ha minden mező elkelt. A teljes játszmában második forduló is van, felcserélt sarkokkal, és az nyer, akinek összesen a legtöbb mezője van.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Take the last cells.</source>
  <translation>Foglald el az utolsó mezőket.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You win by 21 cells to 15.</source>
  <translation>Nyertél: 21 mező 15 ellen.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>All the free cells are blue.</source>
  <translation>Minden szabad mező kék.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Race for the middle, build a wall, and gather the rest later. Try it against level 1.</source>
  <translation>Siess középre, építs falat, a többit gyűjtsd be később. Próbáld ki az 1. szint ellen.</translation>
</message>
<message>
  <location filename="../src/games/filler/puzzle.txt"/>
  <source>Take {1} cells in {0} moves, whichever colours your opponent holds.</source>
  <translation>Foglalj el {1} mezőt {0} lépésben, bármelyik szín van is ellenfelednél.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Four down a column win</source>
  <translation>A függőleges négyes is nyer</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Four in a row</source>
  <translation>Potyogós amőba</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Drop your discs, and line up four</source>
  <translation>Ejtsd be a korongjaidat, és rakj ki négyet</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/editing.cpp"/>
  <source>the mark on {0} would float, since {1} is empty</source>
  <translation>a jel ({0}) lebegne, mert {1} üres</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>a move is a column's number, such as 4</source>
  <translation>a lépés egy oszlop száma, például 4</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>there is no column {0}; the columns are 1 to {1}</source>
  <translation>nincs {0}. oszlop; az oszlopok: 1–{1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>column {0} is full</source>
  <translation>{0}. oszlop: megtelt</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solve.cpp"/>
  <source>a rack of {0} × {1} is too large to solve: the width times one more than the height may be at most {2}</source>
  <translation>{0} × {1} méretű tábla túl nagy a megoldáshoz: a szélesség és az eggyel növelt magasság szorzata legfeljebb {2} lehet</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solve.cpp"/>
  <source>{0} empty cells are too many to solve; the most is {1}, unless the end is near</source>
  <translation>{0} üres mező túl sok a megoldáshoz; legfeljebb {1} lehet, hacsak nincs közel a vég</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} is the only column with room</source>
  <translation>{0} az egyetlen oszlop, amelyben van hely</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} is the only safe column: in any other, your opponent wins on top of your disc</source>
  <translation>{0} az egyetlen biztonságos oszlop: bármelyik másikban ellenfeled nyer a korongod tetején</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} lines up three with a gap in column {1}: you win if your opponent plays under it</source>
  <translation>{0} lyukas hármast épít (a lyuk: {1}. oszlop): nyersz, ha ellenfeled alá lép</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} blocks a line in which your opponent has two of the four discs</source>
  <translation>{0} elzár egy sort, amelyben ellenfelednek már megvan két korongja a négyből</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} keeps out of column {1}, where your opponent would win on top of your disc</source>
  <translation>{0} elkerüli azt az oszlopot ({1}), ahol ellenfeled nyerne a korongod tetején</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} saves your threat in column {1}, which a disc of yours there would give up</source>
  <translation>{0} megőrzi a fenyegetésedet ({1}. oszlop), amelyet egy oda ejtett koronggal feladnál</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{1} lands on {0} line that you can still fill, and no column has more</source>
  <extracomment>Plural: {1} lands on {0} lines that you can still fill, and no column has more</extracomment>
  <translation><numerusform>{1} után a korongod {0} olyan sorba kerül, amelyet még kirakhatsz, és egyik oszlop sem ad többet</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{1} gives you two discs in a line that has room for four</source>
  <extracomment>Plural: {1} gives you two discs in each of {0} lines that have room for four</extracomment>
  <translation><numerusform>{1} után {0} olyan sorban lesz két korongod, ahol elfér négy</numerusform></translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>two ways to four</source>
  <translation>két út a négyeshez</translation>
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
  <translation>{0}. oszlop, megtelt</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>column {0}, room for {1}</source>
  <translation>{0}. oszlop, {1} szabad hely</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>{0}; from the bottom: {1}</source>
  <translation>{0}; alulról: {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>Drop a disc, and get four in a row</source>
  <translation>Ejts be egy korongot, és rakj ki négyet egy sorba</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>Drop a disc, and get four across or diagonally</source>
  <translation>Ejts be egy korongot, és rakj ki négyet vízszintesen vagy átlósan</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop discs into the rack, and line up four of yours before your opponent does.</source>
  <translation>Ejts korongokat a táblába, és rakj ki négyet egy sorba, mielőtt ellenfeled tenné.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>X starts. Take turns to drop a disc into any column that has room; it falls to the lowest free place. Four or more of your discs in an unbroken line win: across, diagonally or down a column. If the rack fills up first, the game is a draw.</source>
  <translation>X kezd. Felváltva ejtetek egy-egy korongot bármelyik oszlopba, ahol még van hely; a korong a legalsó szabad helyre esik. Az nyer, akinek legalább négy korongja áll megszakítás nélkül egy sorban: vízszintesen, átlósan vagy függőlegesen. Ha a tábla előbb megtelik, a játszma döntetlen.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>X has four on a diagonal, and wins.</source>
  <translation>X kirakott négyet átlósan, és nyert.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>The **House** game has a larger rack, and there four down a column do not win.</source>
  <translation>A **Házi** változatban nagyobb a tábla, és a függőleges négyes nem nyer.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>The middle columns lie on the most lines. Before you drop a disc, look at the place just above it, because your opponent can play there next. Two winning places, one on top of the other, cannot both be blocked.</source>
  <translation>A középső oszlopokon megy át a legtöbb sor. Mielőtt beejtesz egy korongot, nézd meg a fölötte lévő helyet, mert ellenfeled oda léphet. Két egymás fölötti nyerő helyet nem lehet egyszerre kivédeni.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>O must block at 1, and then X wins at 2.</source>
  <translation>O kénytelen védeni az 1-es helyen, X pedig nyer a 2-esen.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>See where a disc would land</source>
  <extracomment>table cell</extracomment>
  <translation>Hová esne a korong?</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Point at the column</source>
  <extracomment>table cell</extracomment>
  <translation>Mutass az oszlopra</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Left and Right</source>
  <extracomment>table cell</extracomment>
  <translation>Bal és jobb nyíl</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop it</source>
  <extracomment>table cell</extracomment>
  <translation>Beejtés</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Click anywhere in the column</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints bárhová az oszlopban</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Down, Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>Le nyíl, Enter vagy Szóköz</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop it at once, with up to ten columns</source>
  <extracomment>table cell</extracomment>
  <translation>Azonnali beejtés, legfeljebb tíz oszlopnál</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>1 to 9, and 0 for the tenth</source>
  <extracomment>table cell</extracomment>
  <translation>1–9, a tizedikhez 0</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Under **Settings** you can choose who starts, and switch the column numbers and the stroke through the winning line on or off.</source>
  <translation>A **Beállítások** menüben megadhatod, ki kezd, és ki-be kapcsolhatod az oszlopszámokat és a nyerő sor áthúzását.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Drop a disc</source>
  <extracomment>a step's title</extracomment>
  <translation>Ejts be egy korongot</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>You are X. Take turns to drop a disc into a column, where it falls to the lowest free place.</source>
  <translation>Te vagy X. Felváltva ejtetek korongot egy-egy oszlopba, ahol az a legalsó szabad helyre esik.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Drop a disc into any column.</source>
  <translation>Ejts egy korongot bármelyik oszlopba.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>That is a move. The middle column is the best start, since it lies on the most lines.</source>
  <translation>Ez egy lépés. A középső oszlop a legjobb kezdés, mert azon megy át a legtöbb sor.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four across</source>
  <extracomment>a step's title</extracomment>
  <translation>Négy vízszintesen</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four of your discs in an unbroken line win: across, down or diagonally.</source>
  <translation>Ha négy korongod áll megszakítás nélkül egy sorban, nyersz: vízszintesen, függőlegesen vagy átlósan.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Complete your line.</source>
  <translation>Fejezd be a sorodat.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four in a row!</source>
  <translation>Négy egy sorban!</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>You have three along the bottom. The fourth goes right beside them.</source>
  <translation>Alul már van három korongod. A negyedik közvetlenül melléjük kell.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four on a slant</source>
  <extracomment>a step's title</extracomment>
  <translation>Négy átlósan</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Diagonals are easy to overlook, because each disc needs others to stand on.</source>
  <translation>Az átlókat könnyű elnézni, mert minden korongnak másokon kell állnia.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Win with one disc.</source>
  <translation>Nyerj egyetlen koronggal.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Your opponent built the steps for you.</source>
  <translation>Ellenfeled építette meg neked a lépcsőt.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Start at the bottom left corner, and climb to the right.</source>
  <translation>Indulj a bal alsó sarokból, és haladj jobbra fölfelé.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Block</source>
  <extracomment>a step's title</extracomment>
  <translation>Védekezz</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Before every move, check whether your opponent already has three.</source>
  <translation>Minden lépés előtt nézd meg, nincs-e már ellenfelednek hármasa.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Stop O from winning.</source>
  <translation>Ne hagyd, hogy O nyerjen.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Safe again.</source>
  <translation>Elhárult a veszély.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O completes the column. Put a lid on it.</source>
  <translation>O befejezi az oszlopot. Tégy rá fedőt!</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Look above</source>
  <extracomment>a step's title</extracomment>
  <translation>Nézz fölé</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O would win on either marked place, but cannot reach them yet. Every disc that you drop opens the place above it.</source>
  <translation>O bármelyik jelölt helyen nyerne, de még nem éri el őket. Minden beejtett korongod megnyitja a fölötte lévő helyet.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Make a move that does not help O.</source>
  <translation>Lépj úgy, hogy ne segíts O-nak.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Good. Leave those two columns alone for as long as you can.</source>
  <translation>Jó. Hagyd békén azt a két oszlopot, ameddig csak lehet.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O lands on top of your disc, and wins.</source>
  <translation>O a korongod tetejére lép, és nyer.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Both ends open</source>
  <extracomment>a step's title</extracomment>
  <translation>Mindkét vége nyitott</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Three discs with a free place at each end make two threats, and only one can be blocked.</source>
  <translation>Három korong, mindkét végén szabad hellyel, két fenyegetés, és csak az egyik védhető ki.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Make three with both ends open.</source>
  <translation>Rakj ki mindkét végén nyitott hármast.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O has blocked one end.</source>
  <translation>O lezárta az egyik végét.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Join your two discs in the bottom row.</source>
  <translation>Kösd össze a két korongodat az alsó sorban.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Take the other end.</source>
  <translation>Lépj a másik végére.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Watch for this trap early in a game, from either side.</source>
  <translation>A játszma elején figyelj erre a csapdára, bármelyik oldalon állsz is.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>The bottom left corner is still free.</source>
  <translation>A bal alsó sarok még szabad.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>One above the other</source>
  <extracomment>a step's title</extracomment>
  <translation>Egymás fölött</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>The strongest trap is two winning places, one on top of the other. Blocking the lower one opens the upper.</source>
  <translation>A legerősebb csapda a két egymás fölötti nyerő hely. Aki az alsót védi, megnyitja a felsőt.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Find the move that makes both marked places win for you.</source>
  <translation>Találd meg a lépést, amellyel mindkét jelölt hely neked nyer.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O had to block, and has built your last step.</source>
  <translation>O-nak védenie kellett, és megépítette az utolsó lépcsőfokodat.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>One empty corner belongs to both your bottom row and your diagonal.</source>
  <translation>Az egyik üres sarok az alsó sorodhoz és az átlódhoz is hozzátartozik.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Finish it.</source>
  <translation>Fejezd be.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>There was no defence.</source>
  <translation>Ez ellen nem volt védelem.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Play on top of the disc that O has just dropped.</source>
  <translation>Lépj annak a korongnak a tetejére, amelyet O most ejtett be.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Take the middle, look above each move, and set double traps. Level 1 is waiting.</source>
  <translation>Foglald el a közepet, nézz minden lépés fölé, és állíts kettős csapdát. Vár az 1. szint.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/puzzle.txt"/>
  <source>Line up four within {0} moves, against any defence.</source>
  <translation>Rakj ki négyet {0} lépésen belül, bármilyen védekezés ellen.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a win; looking for the quickest</source>
  <translation>nyerő állás; a leggyorsabb győzelem keresése</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a loss; looking for the slowest</source>
  <translation>vesztő állás; a leghosszabb ellenállás keresése</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a win or a draw</source>
  <translation>győzelem vagy döntetlen</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a draw or a loss</source>
  <translation>döntetlen vagy vereség</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>looking for a win</source>
  <translation>győzelem keresése</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/model.cpp"/>
  <source>Fuel run</source>
  <translation>Benzinvadász</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/model.cpp"/>
  <source>Ride ever faster, and keep the tank from running dry</source>
  <translation>Száguldj egyre gyorsabban, és ne fogyjon ki a tank</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.cpp"/>
  <source>fuel {0}%</source>
  <translation>üzemanyag: {0}%</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.cpp"/>
  <source>speed {0} km/h</source>
  <translation>sebesség: {0} km/h</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.h"/>
  <source>the tank is empty</source>
  <translation>kiürült a tank</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Rider</source>
  <translation>Motoros</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Fuel</source>
  <translation>Üzemanyag</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>{0} km/h</source>
  <translation>{0} km/h</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Hold the left or right arrow key to reach the fuel</source>
  <translation>Tartsd nyomva a bal vagy a jobb nyilat, hogy elérd a kannákat</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>Your motorbike has no brakes and a growing thirst. Keep it going.</source>
  <translation>A motorodon nincs fék, és egyre szomjasabb. Ne hagyd leállni!</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The bike moves left and right across the road. It goes ever faster, and burns ever more fuel. Ride into the cans to fill the tank; what does not fit is lost.</source>
  <translation>A motor jobbra-balra mozog az úton. Egyre gyorsabban megy, és egyre többet fogyaszt. Hajts neki a kannáknak, hogy tankolj; ami nem fér a tankba, kárba vész.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>Steer into the cans as they come down the road.</source>
  <translation>Kormányozz a szembejövő kannákra.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The game ends when the tank is empty. Sooner or later the engine needs more than all the cans hold, so the only question is when.</source>
  <translation>A játék akkor ér véget, ha kiürül a tank. A motor előbb-utóbb többet kér, mint amennyi az összes kannában van, így csak az a kérdés, mikor.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The longest rides enter the top ten.</source>
  <translation>A leghosszabb utak felkerülnek a toplistára.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The bike crosses the road no faster however fast it goes. When a can is too far, let it go, and be ready for the next.</source>
  <translation>Bármilyen gyorsan megy is a motor, oldalra nem halad gyorsabban. Ha egy kanna túl messze van, engedd el, és készülj a következőre.</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Handicap</source>
  <translation>Előnykövek</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Komi</source>
  <translation>Komi</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Scoring</source>
  <translation>Pontozás</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Territory scoring</source>
  <translation>Terület és foglyok</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Area scoring</source>
  <translation>Terület és kövek</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Repetition</source>
  <translation>Ismétlés</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Simple ko</source>
  <translation>Egyszerű ko</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Superko</source>
  <translation>Szuperko</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>After a capture</source>
  <translation>Ütés után</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Captured points stay open</source>
  <translation>A leütött pontok nyitva maradnak</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Captured points are closed</source>
  <translation>A leütött pontok lezárulnak</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Japanese</source>
  <translation>Japán</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Chinese</source>
  <translation>Kínai</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Go</source>
  <translation>Go</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Surround more of the board</source>
  <translation>Keríts el többet a táblából</translation>
</message>
<message>
  <location filename="../src/games/go/action.cpp"/>
  <source>a move is a point such as d4, or pass; in the count, dead:d4, accept or resume</source>
  <translation>a lépés egy pont, például d4, vagy pass; számoláskor dead:d4, accept vagy resume</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} takes the middle of the empty board, within reach of every side</source>
  <translation>{0} elfoglalja az üres tábla közepét, ahonnan minden oldal elérhető</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} takes an empty corner, where territory needs the fewest stones</source>
  <translation>{0} üres sarkot foglal el, ahol a legkevesebb kő kell a területhez</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} encloses the corner, together with your stone at {1}</source>
  <translation>{0} a másik köveddel ({1}) együtt lezárja a sarkot</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} approaches the lone stone at {1}, before it can enclose the corner</source>
  <translation>{0} megközelíti a magányos követ ({1}), mielőtt az lezárhatná a sarkot</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} extends along the side from your stone at {1}</source>
  <translation>{0} az oldal mentén terjeszkedik a kövedtől ({1})</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} closes your border around {0} empty point</source>
  <extracomment>Plural: {1} closes your border around {0} empty points</extracomment>
  <translation><numerusform>{1} bezárja a határodat {0} üres pont körül</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} blocks the stone at {2}, which would gain ground by pushing on</source>
  <extracomment>Plural: {1} blocks the {0} stones at {2}, which would gain ground by pushing on</extracomment>
  <translation><numerusform>{1} útját állja {0} kőnek ({2}), amely továbbnyomulva teret nyerne</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} reduces your opponent's area: {0} point less lies nearest to their stones</source>
  <extracomment>Plural: {1} reduces your opponent's area: {0} fewer points lie nearest to their stones</extracomment>
  <translation><numerusform>{1} csökkenti ellenfeled területét: {0} ponttal kevesebb esik az ő köveihez a legközelebb</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} widens your area: {0} more point lies nearest to your stones</source>
  <extracomment>Plural: {1} widens your area: {0} more points lie nearest to your stones</extracomment>
  <translation><numerusform>{1} növeli a területedet: {0} ponttal több esik a te köveidhez a legközelebb</numerusform></translation>
</message>
<message>
  <location filename="../src/games/go/reckoning.cpp"/>
  <source>{0} is proposed as dead, but is no stone</source>
  <translation>{0} halottnak van javasolva, de nincs ott kő</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the scores are equal</source>
  <translation>a pontszámok egyenlők</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/rules.cpp"/>
  <source>by {0} point</source>
  <extracomment>Plural: by {0} points</extracomment>
  <translation><numerusform>{0} ponttal</numerusform></translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>by {0} points</source>
  <translation>{0} ponttal</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count has begun; resume to play on</source>
  <translation>a számolás elkezdődött; ha még lépnél, válaszd a folytatást</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count begins only after two passes in a row</source>
  <translation>a számolás csak két egymást követő passz után kezdődik</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>there is no stone on {0}</source>
  <translation>itt nincs kő: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>{0} is closed to the side that lost a stone there</source>
  <translation>{0} le van zárva az előtt, aki ott követ vesztett</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>{0} would repeat an earlier position, which superko forbids</source>
  <translation>{0} egy korábbi állást ismételne meg, amit a szuperko tilt</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>komi: {0}</source>
  <translation>komi: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>closed to o: {0}</source>
  <translation>o előtt lezárva: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>closed to x: {0}</source>
  <translation>x előtt lezárva: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>dead: {0}</source>
  <translation>halott: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count: accept, resume, or dead:d4 to change a group's mark</source>
  <translation>számolás: accept, resume, vagy dead:d4 egy csoport átjelöléséhez</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>pass: every border is closed, and a count now would give you {0} points to {1}</source>
  <translation>passz: minden határ zárt, és a számolás most {0}:{1} lenne neked</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>{0} marks that group dead: it is lost in {1}% of trial games</source>
  <translation>{0} halottnak jelöli a csoportot: a próbajátszmák {1}%-ában elvész</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>{0} marks your group alive again: it lives in {1}% of trial games</source>
  <translation>{0} újra élőnek jelöli a csoportodat: a próbajátszmák {1}%-ában életben marad</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>resume: trial games speak against the mark on {0}, and playing on settles it</source>
  <translation>folytatás: a próbajátszmák cáfolják a jelölést ({0}), a további játék eldönti a kérdést</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>accept: trial games show no group marked wrongly against you; you have {0} points to {1}</source>
  <translation>elfogadás: a próbajátszmák szerint egy csoport sincs tévesen a károdra jelölve; az állásod {0}:{1}</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>Territory</source>
  <translation>Terület</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, closed to {1}</source>
  <translation>{0}, {1} előtt lezárva</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Place a stone, or pass</source>
  <translation>Tégy le egy követ, vagy passzolj</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} has passed. Pass too to start the count</source>
  <translation>{0} passzolt. Ha te is passzolsz, kezdődik a számolás</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, dead</source>
  <translation>{0}, halott</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, a point for {1}</source>
  <translation>{0}, {1} pontja</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} : {1}</source>
  <translation>{0} : {1}</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Stones</source>
  <translation>Kövek</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Prisoners and dead</source>
  <translation>Foglyok és halottak</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Click a group to mark it dead or alive, then accept the count</source>
  <translation>Kattintással jelöld a csoportokat halottnak vagy élőnek, majd fogadd el a számolást</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} accepts this count. Accept it too, or click a group to correct it</source>
  <translation>{0} elfogadja a számolást. Fogadd el te is, vagy javítsd egy csoportra kattintva</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Wall off more of the board than your opponent does.</source>
  <translation>Keríts el többet a táblából, mint az ellenfeled.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Black starts. Take turns to put a stone on an empty point, or pass. Stones of one colour that touch along the lines form a **group**, and the empty points beside it are its **liberties**.</source>
  <translation>Fekete kezd. Felváltva tesztek egy-egy követ egy üres pontra, vagy passzoltok. A vonalak mentén érintkező azonos színű kövek **csoportot** alkotnak, a mellette lévő üres pontok pedig a csoport **életei**.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The lone black stone has four liberties. The white group has only the starred one, where Black can capture it.</source>
  <translation>A magányos fekete kőnek négy élete van. A fehér csoportnak csak a csillaggal jelölt maradt: Fekete ott leütheti.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>A group that loses its last liberty is captured: its stones leave the board as **prisoners**.</source>
  <translation>Ha egy csoport elveszíti az utolsó életét, leütötték: a kövei **fogolyként** lekerülnek a tábláról.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>You may not play a stone that leaves its own group with no liberty, unless it captures.</source>
  <translation>Nem tehetsz le olyan követ, amely élet nélkül hagyná a saját csoportját, hacsak nem üt vele.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Ko:** when one stone has just captured one stone, you may not take it back at once. A small square marks the point. With **Superko**, no move may bring back any earlier arrangement of the stones.</source>
  <translation>**Ko:** ha egy kő épp leütött egyetlen követ, nem ütheted vissza azonnal. A pontot kis négyzet jelzi. A **Szuperko** szabálynál egyetlen lépés sem állíthatja vissza a kövek valamely korábbi elrendezését.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>With a **handicap**, Black begins with stones on the star points, and White moves first. Boards of 7 lines or of an even size take up to 4 stones, other larger boards 9, and smaller boards none.</source>
  <translation>**Előnykövek** esetén Fekete a csillagpontokra tett kövekkel indul, és Fehér lép először. A 7 vonalas és a páros méretű táblákon legfeljebb 4 kő adható, a többi nagyobb táblán 9, a kisebbeken egy sem.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>With **Captured points are closed**, each point that a capture empties gets a cross in the captor's colour, and only the captor may play there. It is still a liberty. In the House game the computer takes Black.</source>
  <translation>**A leütött pontok lezárulnak** opciónál az ütéssel kiürült pontokra az ütő színével kereszt kerül, és oda csak ő léphet. A pont ettől még életnek számít. A Házi változatban a gép játszik feketével.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The count</source>
  <translation>A számolás</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Two passes in a row start the count. Parlour fades the groups that it takes to be dead, and marks each point with its owner's colour. Click any group that is marked wrongly. The game ends when both sides accept the same marks. If you cannot agree, resume and play it out; whoever resumes moves next.</source>
  <translation>Két egymást követő passz után kezdődik a számolás. A Parlour elhalványítja a halottnak vélt csoportokat, és minden pontot megjelöl a gazdája színével. Ha egy csoport jelölése téves, kattints rá. A játszma akkor ér véget, ha mindkét fél ugyanazt a jelölést fogadja el. Ha nem tudtok megegyezni, folytassátok, és játsszátok le; az lép, aki a folytatást kérte.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>An empty region is your **territory** if only your living stones border it.</source>
  <translation>Egy üres rész akkor a te **területed**, ha csak a te élő köveid határolják.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The count. Squares mark Black's territory, and diamonds White's.</source>
  <translation>A számolás. Fekete területét négyzetek, Fehérét rombuszok jelzik.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>You score</source>
  <extracomment>table cell</extracomment>
  <translation>Ami pontot ér</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Your territory and your prisoners, dead stones included</source>
  <extracomment>table cell</extracomment>
  <translation>A területed és a foglyaid, a halott köveket is beleértve</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Area</source>
  <extracomment>table cell</extracomment>
  <translation>Terület és kövek</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Your territory and your living stones</source>
  <extracomment>table cell</extracomment>
  <translation>A területed és az élő köveid</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>White adds the **komi**, which makes up for moving second. Groups of both colours are in **seki** when they share liberties that neither dares fill. With territory scoring their eyes count for nobody, unless captured points are closed.</source>
  <translation>Fehér megkapja a **komit**, kárpótlásul azért, hogy másodikként lép. Két különböző színű csoport **szekiben** áll, ha olyan közös életeik vannak, amelyeket egyik sem mer betölteni. Ha a terület és a foglyok számítanak, a szemeik senkinek sem érnek pontot, kivéve, ha a leütött pontok lezárulnak.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Columns are lettered without an `i`, and rows count from the bottom, so `a1` is the bottom left corner.</source>
  <translation>Az oszlopok betűi közül kimarad az `i`, a sorok számozása pedig alulról indul, így `a1` a bal alsó sarok.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Corners are the easiest to enclose, then the sides. A group with two separate eyes can never be captured. Before you pass, close every gap in your walls: a region that leaks is nobody's.</source>
  <translation>A sarkokat a legkönnyebb elkeríteni, utánuk az oldalakat. A két külön szemmel rendelkező csoportot sosem lehet leütni. Passzolás előtt zárj be minden rést a falaidon: a lyukas terület senkié.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The black group has two eyes. White may play in neither, so the group lives.</source>
  <translation>A fekete csoportnak két szeme van. Fehér egyikbe sem léphet, így a csoport él.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Choose a point</source>
  <extracomment>table cell</extracomment>
  <translation>Pont kiválasztása</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Place a stone</source>
  <extracomment>table cell</extracomment>
  <translation>Kő lerakása</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Pass**</source>
  <extracomment>table cell</extracomment>
  <translation>**Passz**</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Mark a group dead or alive</source>
  <extracomment>table cell</extracomment>
  <translation>Csoport halottnak vagy élőnek jelölése</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Accept the count</source>
  <extracomment>table cell</extracomment>
  <translation>A számolás elfogadása</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Accept**</source>
  <extracomment>table cell</extracomment>
  <translation>**Elfogadás**</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Go back to play</source>
  <extracomment>table cell</extracomment>
  <translation>Vissza a játékhoz</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Resume**</source>
  <extracomment>table cell</extracomment>
  <translation>**Folytatás**</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You are Black. Take turns to put a stone where two lines meet. Stones never move, and the aim is to wall off more of the board than White does.</source>
  <translation>Te vagy Fekete. Felváltva tesztek köveket a vonalak metszéspontjaira. A kövek sosem mozdulnak, a cél pedig az, hogy többet keríts el a táblából, mint Fehér.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Put a stone on any point.</source>
  <translation>Tégy egy követ bármelyik pontra.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That is a move. You may always pass instead.</source>
  <translation>Ez egy lépés. Helyette bármikor passzolhatsz is.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Capture</source>
  <extracomment>a step's title</extracomment>
  <translation>Ütés</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The empty points beside a stone, along the lines, are its liberties. A stone that loses its last one is captured.</source>
  <translation>A kő mellett, a vonalak mentén lévő üres pontok a kő életei. Ha az utolsót is elveszíti, leütötték.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Capture the white stone.</source>
  <translation>Üsd le a fehér követ.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>It leaves the board as your prisoner, and is worth a point.</source>
  <translation>Fogolyként lekerül a tábláról, és egy pontot ér neked.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The white stone has one liberty left, just below it.</source>
  <translation>A fehér kőnek egy élete maradt, közvetlenül alatta.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Run from atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Menekülj az atariból</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now your stone has one liberty left, which is called atari. Stones that touch along a line form a group, and share their liberties.</source>
  <translation>Most a te kövednek maradt egyetlen élete: ezt hívják atarinak. A vonal mentén érintkező kövek csoportot alkotnak, és közösek az életeik.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Save your stone.</source>
  <translation>Mentsd meg a kövedet.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Together the two stones have three liberties.</source>
  <translation>A két kőnek együtt három élete van.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White takes the last liberty. Play there yourself.</source>
  <translation>Fehér elveszi az utolsó életet. Lépj oda te.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>No suicide</source>
  <extracomment>a step's title</extracomment>
  <translation>Nincs öngyilkosság</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You may not play a stone that would have no liberty, unless it captures something.</source>
  <translation>Nem tehetsz le olyan követ, amelynek nem lenne élete, hacsak nem üt le valamit.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Try the marked point, and see that it is refused.</source>
  <translation>Próbáld ki a jelölt pontot: látni fogod, hogy nem lehet.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>A hole like this is called an eye. You could play there only to take the last liberty of stones around it.</source>
  <translation>Az ilyen lyukat szemnek hívják. Csak akkor léphetnél bele, ha ezzel a körülötte lévő kövek utolsó életét vennéd el.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That one is allowed. Try the point between the four white stones.</source>
  <translation>Ezt szabad. Próbáld a négy fehér kő közötti pontot.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Ko</source>
  <extracomment>a step's title</extracomment>
  <translation>Ko</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White has just taken your stone on e5. If you could take straight back, the two of you might go on for ever. So you must first play elsewhere.</source>
  <translation>Fehér épp leütötte a kövedet e5-ön. Ha rögtön visszaüthetnél, ez a végtelenségig folytatódhatna. Ezért előbb máshová kell lépned.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Make a threat that White will answer: put the stone on b2 in atari, from above.</source>
  <translation>Fenyegess úgy, hogy Fehérnek válaszolnia kelljen: hozd atariba felülről a b2-n álló követ.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White has saved the stone, and the ko is open again.</source>
  <translation>Fehér megmentette a követ, és a ko újra üthető.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Play on b3, just above the white stone in the corner.</source>
  <translation>Lépj b3-ra, közvetlenül a sarokban álló fehér kő fölé.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now take back.</source>
  <translation>Most üss vissza.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now it is White who must wait a move.</source>
  <translation>Most Fehérnek kell várnia egy lépést.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The white stone on d5 has one liberty, on its right.</source>
  <translation>A d5-ön álló fehér kőnek egy élete van, tőle jobbra.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Two eyes live</source>
  <extracomment>a step's title</extracomment>
  <translation>Két szemmel élsz</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Your group is surrounded. But White cannot fill two separate eyes with one move, so a group that has them can never be captured.</source>
  <translation>A csoportodat bekerítették. De Fehér egy lépéssel nem tölthet be két külön szemet, így az ilyen csoportot sosem lehet leütni.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Make two eyes.</source>
  <translation>Építs két szemet.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Neither a1 nor c1 is a legal move for White, so your group is alive.</source>
  <translation>Fehér sem a1-re, sem c1-re nem léphet, így a csoportod él.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That leaves room for only one eye, and the group will die. Split the space in the middle.</source>
  <translation>Így csak egy szemnek marad hely, és a csoport meghal. Középen oszd ketté a teret.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White takes the middle point. You can now make only one eye, and the group will die.</source>
  <translation>Fehér elfoglalja a középső pontot. Már csak egy szemet építhetsz, és a csoport meghal.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Empty points that only your stones surround are your territory. A region with a gap in its wall counts for nobody.</source>
  <translation>Azok az üres pontok, amelyeket csak a te köveid vesznek körül, a te területed. Ha a falon rés van, a terület senkié.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Close your wall.</source>
  <translation>Zárd be a faladat.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White sees nothing more to gain, and passes.</source>
  <translation>Fehér nem lát több szereznivalót, és passzol.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>There is one gap, in the middle of column d.</source>
  <translation>Egy rés van, a d oszlop közepén.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Pass too.</source>
  <translation>Passzolj te is.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Two passes start the count. You have 21 points. White has 14, and 6.5 of komi for moving second.</source>
  <translation>Két passz után jön a számolás. Neked 21 pontod van. Fehérnek 14, és 6,5 komit kap, mert másodikként lépett.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>A stone inside your own territory costs you a point, and one inside White's cannot live. Press Pass.</source>
  <translation>A saját területedre tett kő egy pontodba kerül, a Fehérére tett pedig nem élhet meg. Nyomd meg a Passz gombot.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Accept the count.</source>
  <translation>Fogadd el a számolást.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You win by half a point.</source>
  <translation>Fél ponttal nyertél.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>No stone is dead here, so the count is right. Press Accept.</source>
  <translation>Itt nincs halott kő, így a számolás helyes. Nyomd meg az Elfogadás gombot.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Start near the corners, keep your stones connected, and make two eyes. Level 1 is a gentle first opponent.</source>
  <translation>Kezdj a sarkok közelében, tartsd összekötve a köveidet, és építs két szemet. Az 1. szint kíméletes első ellenfél.</translation>
</message>
<message>
  <location filename="../src/games/go/puzzle.txt"/>
  <source>Capture a stone or more within {0} moves, before you lose one.</source>
  <translation>Üss le legalább egy követ {0} lépésen belül, mielőtt te veszítenél egyet.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>A win takes</source>
  <translation>A győzelemhez kell</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Exactly five</source>
  <translation>Pontosan öt</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Five or more</source>
  <translation>Öt vagy több</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Lines run across the edges</source>
  <translation>A sorok átfutnak a széleken</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Freestyle</source>
  <translation>Szabad</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Gomoku</source>
  <translation>Amőba</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Be the first to get five in a row</source>
  <translation>Rakj ki elsőként ötöt egy sorba</translation>
</message>
<message>
  <location filename="../src/games/gomoku/rules.cpp"/>
  <source>more than five in a row</source>
  <translation>ötnél több egy sorban</translation>
</message>
<message>
  <location filename="../src/games/gomoku/rules.cpp"/>
  <source>a move is a row's letter and a column's number, such as c4</source>
  <translation>a lépés a sor betűje és az oszlop száma, például c4</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes an open four, which cannot be blocked at both ends</source>
  <translation>{0} nyitott négyest épít, amelynek nem lehet mindkét végét lezárni</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open three</source>
  <translation>{0} lezár egy nyitott hármast</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open three, and makes one of your own</source>
  <translation>{0} lezár egy nyitott hármast, és épít egyet neked</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes two open threes at once</source>
  <translation>{0} egyszerre két nyitott hármast épít</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes an open three, which threatens to become an open four</source>
  <translation>{0} nyitott hármast épít, amelyből nyitott négyes lehet</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} prepares a winning attack, which would start at {1}</source>
  <translation>{0} nyerő támadást készít elő, amely itt indulna: {1}</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} takes the point where your opponent would have made two open threes</source>
  <translation>{0} elfoglalja azt a pontot, ahol ellenfeled két nyitott hármast épített volna</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} defends against {1}, which would have given your opponent two open threes</source>
  <translation>{0} kivédi azt a lépést ({1}), amellyel ellenfeled két nyitott hármashoz jutott volna</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} prepares two open threes at once, at {1}</source>
  <translation>{0} egyszerre két nyitott hármast készít elő itt: {1}</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open two, and makes one of your own</source>
  <translation>{0} lezár egy nyitott kettest, és épít egyet neked</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{1} blocks an open two before it becomes an open three</source>
  <extracomment>Plural: {1} blocks {0} open twos before they become open threes</extracomment>
  <translation><numerusform>{1} lezár {0} nyitott kettest, mielőtt nyitott hármas lenne belőle</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{1} makes an open two, which can grow into an open three</source>
  <extracomment>Plural: {1} makes {0} open twos, and each can grow into an open three</extracomment>
  <translation><numerusform>{1} épít {0} nyitott kettest, amelyből nyitott hármas nőhet</numerusform></translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} takes a point where your opponent could have made a four</source>
  <translation>{0} elfoglal egy pontot, ahol ellenfeled négyest építhetett volna</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes a three with room for five, so you have a four in reserve</source>
  <translation>{0} olyan hármast épít, amely ötig bővíthető, így van tartalékban egy négyesed</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>two ways to five</source>
  <translation>két út az ötöshöz</translation>
</message>
<message>
  <location filename="../src/games/gomoku/view.cpp"/>
  <source>Place a stone, and get five in a row</source>
  <translation>Tégy le egy követ, és rakj ki ötöt egy sorba</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Get five of your stones in a straight line before your opponent does.</source>
  <translation>Rakd ki öt kövedet egy egyenes sorba, mielőtt ellenfeled tenné.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Black starts. Take turns to put a stone on any empty point; stones never move. The first unbroken line of five, across, down or diagonal, wins. If the board fills up first, the game is a draw.</source>
  <translation>Fekete kezd. Felváltva tesztek egy-egy követ bármelyik üres pontra; a kövek sosem mozdulnak. Az első megszakítatlan ötös sor nyer, akár vízszintes, akár függőleges, akár átlós. Ha a tábla előbb megtelik, a játszma döntetlen.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Black has five on a diagonal, and wins.</source>
  <translation>Fekete kirakott ötöt átlósan, és nyert.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>With **Exactly five**, a line of six or more does not win.</source>
  <translation>A **Pontosan öt** opciónál a hatos vagy hosszabb sor nem nyer.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>With **Lines run across the edges**, a line that leaves one side of the board comes back on the opposite side.</source>
  <translation>**A sorok átfutnak a széleken** opciónál a tábla egyik szélén kifutó sor a szemközti szélen folytatódik.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Letters name the rows and numbers the columns, so `c10` is the tenth point of row C.</source>
  <translation>A sorokat betűk, az oszlopokat számok jelölik, így `c10` a C sor tizedik pontja.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Three in a row with both ends free will become an unstoppable four, so block it at once. To win, look for a move that makes two threats together.</source>
  <translation>A mindkét végén szabad hármasból megállíthatatlan négyes lesz, ezért azonnal zárd le. A győzelemhez keress olyan lépést, amely egyszerre két fenyegetést teremt.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>A black stone on the marked point makes a four and an open three. White cannot stop both.</source>
  <translation>A jelölt pontra tett fekete kő egy négyest és egy nyitott hármast alkot. Fehér nem védheti ki mindkettőt.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Under **Settings** you can choose who starts, change the pieces, and switch the labels and the stroke through the winning line on or off.</source>
  <translation>A **Beállítások** menüben megadhatod, ki kezd, lecserélheted a bábukat, és ki-be kapcsolhatod a feliratokat és a nyerő sor áthúzását.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your first stone</source>
  <extracomment>a step's title</extracomment>
  <translation>Az első köved</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Two players take turns to put a stone on an empty point. Black starts, and stones never move.</source>
  <translation>Két játékos felváltva tesz egy-egy követ egy üres pontra. Fekete kezd, és a kövek sosem mozdulnak.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Put a black stone anywhere you like.</source>
  <translation>Tégy le egy fekete követ, ahová csak szeretnél.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That is all there is to a move. Stones near the middle have the most room to grow.</source>
  <translation>Ennyi az egész lépés. A tábla közepén van a legtöbb hely építkezni.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five in a row</source>
  <extracomment>a step's title</extracomment>
  <translation>Öt egy sorban</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The first unbroken line of five wins. It may run across, down or diagonally.</source>
  <translation>Az első megszakítatlan ötös sor nyer. Lehet vízszintes, függőleges vagy átlós.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Finish your line.</source>
  <translation>Fejezd be a sorodat.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five in a row, and the game is yours.</source>
  <translation>Öt egy sorban, tiéd a játszma.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Follow your four stones down to the right. One end of the line is still free.</source>
  <translation>Kövesd a négy kövedet jobbra lefelé. A sor egyik vége még szabad.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Block a four</source>
  <extracomment>a step's title</extracomment>
  <translation>Zárd le a négyest</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White has four in a row, and will win on the next move unless you get there first.</source>
  <translation>Fehérnek négy köve van egy sorban, és a következő lépéssel nyer, ha meg nem előzöd.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Stop White's five.</source>
  <translation>Akadályozd meg Fehér ötösét.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Just in time. A four must always be answered.</source>
  <translation>Épp időben. A négyesre mindig válaszolni kell.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White completes the five. Take that point yourself.</source>
  <translation>Fehér kirakja az ötöst. Foglald el te azt a pontot.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Mind the open three</source>
  <extracomment>a step's title</extracomment>
  <translation>Vigyázz a nyitott hármasra</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Three in a row with room at both ends is an open three. It looks harmless, but one more stone makes a four that cannot be stopped.</source>
  <translation>Ha három kő áll egy sorban, és mindkét végén van hely, az nyitott hármas. Ártalmatlannak látszik, de még egy kő, és megállíthatatlan négyes lesz belőle.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Block White's three.</source>
  <translation>Zárd le Fehér hármasát.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Well seen. Now that line can threaten at only one end.</source>
  <translation>Jól láttad. Ez a sor már csak az egyik végén fenyegethet.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Too far away: White makes a four with both ends free. Play right beside the three.</source>
  <translation>Túl messze: Fehér mindkét végén szabad négyest épít. Lépj közvetlenül a hármas mellé.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Now White has four with both ends free, and you can block only one. Play right beside the three.</source>
  <translation>Fehérnek most mindkét végén szabad négyese van, és csak az egyiket zárhatod le. Lépj közvetlenül a hármas mellé.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The open four</source>
  <extracomment>a step's title</extracomment>
  <translation>A nyitott négyes</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Now use the same idea yourself. A four with both ends free threatens two fives at once.</source>
  <translation>Most használd te ugyanezt az ötletet. A mindkét végén szabad négyes egyszerre két ötössel fenyeget.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Make an open four.</source>
  <translation>Építs nyitott négyest.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White can block only one end.</source>
  <translation>Fehér csak az egyik végét zárhatja le.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your three stones have a gap. Fill it.</source>
  <translation>A három köved között van egy lyuk. Töltsd be.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Win at the other end.</source>
  <translation>Nyerj a másik végén.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>An open four always wins, unless your opponent has a five to play first.</source>
  <translation>A nyitott négyes mindig nyer, hacsak ellenfeled nem tud előbb ötöst kirakni.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The right end of your line is still free.</source>
  <translation>A sorod jobb vége még szabad.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Four and three</source>
  <extracomment>a step's title</extracomment>
  <translation>Négyes és hármas</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Many games are won by one stone that makes two threats. While White answers the four, the three is left alone.</source>
  <translation>Sok játszmát egyetlen, kettős fenyegetést teremtő kő dönt el. Amíg Fehér a négyesre válaszol, a hármas szabadon marad.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Make a four and an open three with one stone.</source>
  <translation>Építs egyetlen kővel egy négyest és egy nyitott hármast.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White had to block the four.</source>
  <translation>Fehérnek le kellett zárnia a négyest.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Look for the point where your row and your column cross.</source>
  <translation>Keresd azt a pontot, ahol a sorod és az oszlopod keresztezi egymást.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Turn the three into an open four.</source>
  <translation>Csinálj a hármasból nyitott négyest.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Both ends were free, so one still is.</source>
  <translation>Mindkét vége szabad volt, így az egyik még mindig az.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Add to the lower end of your column, where there is more room.</source>
  <translation>Az oszlopod alsó végéhez tégy, ott több a hely.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Finish the game.</source>
  <translation>Fejezd be a játszmát.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That is the four-three, the classic way to win.</source>
  <translation>Ez a négyes-hármas, a győzelem klasszikus módja.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your column needs one more stone at the bottom.</source>
  <translation>Az oszlopod aljára kell még egy kő.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>By the usual rules, a line of six or more does not count. Only the freestyle game allows it.</source>
  <translation>A szokásos szabályok szerint a hatos vagy hosszabb sor nem számít. Csak a szabad változat fogadja el.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Win with exactly five.</source>
  <translation>Nyerj pontosan öttel.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five, no more and no fewer.</source>
  <translation>Öt, se több, se kevesebb.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That makes six, which does not win. You have another line.</source>
  <translation>Ez hat, ami nem nyer. Van egy másik sorod is.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Look down the seventh column.</source>
  <translation>Nézd végig a hetedik oszlopot.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>You can make a five, stop a three and set up a double threat. Level 1 overlooks things, so it is a good place to try them.</source>
  <translation>Már tudsz ötöst kirakni, hármast lezárni és kettős fenyegetést építeni. Az 1. szint el-elnéz dolgokat, így ott jól kipróbálhatod mindezt.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/puzzle.txt"/>
  <source>Make five in a row within {0} moves, against any defence.</source>
  <translation>Rakj ki ötöt egy sorba {0} lépésen belül, bármilyen védekezés ellen.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Any size</source>
  <translation>Bármekkora</translation>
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
  <translation>Útvesztő</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Ready-made maze</source>
  <translation>Kész útvesztő</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Own maze</source>
  <translation>Saját útvesztő</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Labyrinth</source>
  <translation>Labirintus</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Find the way out before the dragon finds you</source>
  <translation>Találd meg a kijáratot, mielőtt rád talál a sárkány</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>line {0} has words in the midst of the maze</source>
  <translation>{0}. sor: szavak állnak az útvesztő közepén</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>line {0}: cell {1} is neither # nor .</source>
  <translation>{0}. sor, {1}. mező: sem #, sem .</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>it has no rows of # and .</source>
  <translation>nincsenek benne ilyen jelekből álló sorok: # és .</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>a maze has from {0} to {1} cells a side, not {2} by {3}</source>
  <translation>az útvesztő oldala {0}–{1} mező lehet, nem pedig {2} × {3}</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>there is no way out, from the bottom left corner to the top right</source>
  <translation>nem vezet út a bal alsó sarokból a jobb felsőbe</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>the dragon heads {0}</source>
  <translation>a sárkány iránya: {0}</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>out of the labyrinth</source>
  <translation>sikerült kijutni a labirintusból</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>caught by the dragon</source>
  <translation>elkapott a sárkány</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>Explorer</source>
  <translation>Felfedező</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>The dragon! Do not let it come next to you</source>
  <translation>A sárkány! Ne engedd magad mellé</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>Find the door at the top right, with the arrow keys</source>
  <translation>Keresd meg a nyilakkal a jobb felső ajtót</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Feel your way through the dark to the door, and keep clear of the dragon.</source>
  <translation>Tapogatózz el a sötétben az ajtóig, és kerüld el a sárkányt.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>You start in the bottom left corner, and the door is at the top right. Your lamp lights three cells around you. The rest is dark, even where you have been.</source>
  <translation>A bal alsó sarokból indulsz, az ajtó a jobb felsőben van. A lámpásod három mezőnyire világít körülötted. Minden más sötét, az is, ahol már jártál.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>The dragon kills you if you are on its cell, or on one that shares a side with it. It does not hunt you: it walks straight on until a wall stops it, and then picks another way at random. You are much faster, and every ready-made maze has two separate ways out.</source>
  <translation>A sárkány végez veled, ha az ő mezőjén állsz, vagy egy azzal oldalszomszédos mezőn. Nem vadászik rád: egyenesen megy, amíg falba nem ütközik, aztán véletlenszerűen új irányt választ. Sokkal gyorsabb vagy nála, és minden kész útvesztőből két külön út vezet ki.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>You see only what your lamp reaches.</source>
  <translation>Csak annyit látsz, amennyit a lámpásod megvilágít.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>The fastest escapes enter the top ten.</source>
  <translation>A leggyorsabb szabadulások felkerülnek a toplistára.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Your own maze</source>
  <translation>Saját útvesztő</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Write rows of `#` for walls and `.` for open cells in a text file, from 4 to 60 cells a side, and choose it from the Game menu. The bottom left and top right corners must be open, with a way between them.</source>
  <translation>Írj egy szövegfájlba sorokat, amelyekben `#` a fal és `.` a szabad mező, oldalanként 4–60 mezővel, majd válaszd ki a Játék menüből. A bal alsó és a jobb felső sarok legyen szabad, és vezessen köztük út.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Trails</source>
  <translation>Fénycsíkok</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Your own trail is deadly</source>
  <translation>A saját csíkod halálos</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Your own trail is harmless</source>
  <translation>A saját csíkod ártalmatlan</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Light cycles</source>
  <translation>Fénymotorok</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Box the other rider in with your trail</source>
  <translation>Zárd be a másik motorost a fénycsíkoddal</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>the last one riding</source>
  <translation>egyedül maradt nyeregben</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>both crashed at once</source>
  <translation>mindketten egyszerre ütköztek</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>neither breaks new ground</source>
  <translation>egyikük sem jut új mezőre</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>X heads {0}, O heads {1}</source>
  <translation>X iránya: {0}, O iránya: {1}</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/view.cpp"/>
  <source>Blue steers with W, A, S and D, and Orange with the arrows</source>
  <translation>Kék a W, A, S és D billentyűvel kormányoz, Narancs a nyilakkal</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/view.cpp"/>
  <source>Steer with the arrow keys, and keep off the trails</source>
  <translation>Kormányozz a nyilakkal, és kerüld a fénycsíkokat</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Your cycle leaves a wall of light. Use it to shut the other rider in.</source>
  <translation>A motorod fényfalat húz maga után. Zárd be vele a másik motorost!</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Blue starts on the left, and Orange on the right. A cycle never stops, and cannot turn straight back. The first to hit the edge or a trail loses. If both crash in the same step, it is a draw.</source>
  <translation>Kék balról indul, Narancs jobbról. A motor sosem áll meg, és nem fordulhat egyből vissza. Az veszít, aki előbb ütközik a pálya szélének vagy egy fénycsíknak. Ha mindketten ugyanabban a lépésben ütköznek, döntetlen.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Each trail is a wall. Whoever runs out of room first loses.</source>
  <translation>Minden fénycsík fal. Az veszít, akinek előbb elfogy a helye.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>With **Your own trail is harmless**, as in the House game, only the edge and the other trail are deadly. It is then also a draw if 100 steps go by in which neither enters a fresh cell.</source>
  <translation>**A saját csíkod ártalmatlan** opciónál, ahogy a Házi változatban is, csak a pálya széle és a másik csíkja halálos. Ilyenkor az is döntetlen, ha 100 lépésen át egyikük sem lép új mezőre.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>The longest wins enter the top ten. With harmless trails, the time counts only up to the winner's last fresh cell.</source>
  <translation>A leghosszabb győztes menetek felkerülnek a toplistára. Ártalmatlan csíkoknál az idő csak a győztes utolsó új mezőjéig számít.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Race for the middle, to cut off the larger part of the arena for yourself. Once you are alone, hug the walls and waste no cell.</source>
  <translation>Siess középre, hogy az aréna nagyobbik részét vágd le magadnak. Ha már egyedül vagy, simulj a falakhoz, és egy mezőt se pazarolj el.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Turn</source>
  <extracomment>table cell</extracomment>
  <translation>Kanyarodás</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Turn, when two people play</source>
  <extracomment>table cell</extracomment>
  <translation>Kanyarodás, ha ketten játszotok</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>W, A, S and D for Blue, and the arrow keys for Orange</source>
  <extracomment>table cell</extracomment>
  <translation>Kék: W, A, S és D; Narancs: nyilak</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Never needs a guess</source>
  <translation>Sosem kell találgatni</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Beginner</source>
  <translation>Kezdő</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Intermediate</source>
  <translation>Haladó</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Expert</source>
  <translation>Mester</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Minesweeper</source>
  <translation>Aknakereső</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Read the numbers and clear the field</source>
  <translation>Olvass a számokból, és tisztítsd meg a terepet</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>no guess was needed: {0} was sure to be a mine, and {1} to be safe</source>
  <translation>nem kellett találgatni: {0} biztosan akna volt, {1} pedig biztonságos</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>no guess was needed: {0} was sure to be safe</source>
  <translation>nem kellett találgatni: {0} biztosan aknamentes volt</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a guess was needed, but {0} was sure to be a mine</source>
  <translation>találgatni kellett, de {0} biztosan akna volt</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>the numbers are too tangled to tell whether a guess was needed</source>
  <translation>a számok túl kuszák ahhoz, hogy kiderüljön, kellett-e találgatni</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a forced guess: no cell was sure to be safe, and {0} had a risk of {1}%</source>
  <translation>kényszerű találgatás: nem volt biztos mező, {0} kockázata pedig {1}% volt</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a forced guess, though {0} had a risk of {1}%, and {2} of only {3}%</source>
  <translation>kényszerű találgatás, de {0} kockázata {1}% volt, míg {2} kockázata csak {3}%</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/dealer.cpp"/>
  <source>no field with {0} mine was found that needs no guess; try another cell</source>
  <extracomment>Plural: no field with {0} mines was found that needs no guess; try fewer mines or another cell</extracomment>
  <translation><numerusform>nem sikerült találgatás nélkül megoldható táblát találni {0} aknával; próbáld kevesebb aknával vagy másik mezőn</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0}; take its flag off first</source>
  <translation>{0}; előbb vedd le róla a zászlót</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the numbers account for every mine</source>
  <translation>a számok minden aknát lefednek</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the {0} at {1} must have its remaining mines in the cells that it shares with the {2} at {3}</source>
  <translation>{1} ({0}) hiányzó aknái csak azokon a mezőkön lehetnek, amelyekkel {3} ({2}) is szomszédos</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} has no mine around it</source>
  <translation>{0} körül nincs akna</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the {0} at {1} must have its mine at {2}</source>
  <extracomment>Plural: the {0} at {1} must have its mines at {2}</extracomment>
  <translation><numerusform>{1} körül {0} akna van, és csak itt lehet: {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: the first cell is never a mine</source>
  <translation>{0} biztonságos: az első mező sosem akna</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: {1}</source>
  <translation>{0} biztonságos: {1}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: no way to lay the mines that fits all the numbers has one there</source>
  <translation>{0} biztonságos: az aknák egyetlen, a számokhoz illő elrendezésében sincs ott akna</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>no cell is sure to be safe; {0} is least risky, at {1}% for a mine</source>
  <translation>nincs biztos mező; {0} a legkevésbé kockázatos, {1}% eséllyel akna</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the numbers are too tangled to work out the odds; {0} looks least risky</source>
  <translation>a számok túl kuszák az esélyek kiszámításához; {0} tűnik a legkevésbé kockázatosnak</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>flag {1}: the {0} at {2} has no other place for its mine</source>
  <extracomment>Plural: flag {1}: the {0} at {2} has only just room for its mines</extracomment>
  <translation><numerusform>tégy zászlót ide: {1}; {2} körül épp csak {0} aknának van hely</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>flag {0}: every way to lay the mines that fits all the numbers has one there</source>
  <translation>tégy zászlót ide: {0}; az aknák minden, a számokhoz illő elrendezésében akna van ott</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>clear around {0}: its flags are proved right, so its other neighbours are safe</source>
  <translation>nyisd körbe ezt: {0}; a zászlói bizonyítottan jók, így a többi szomszédja biztonságos</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>there should be {0} mine, not {1}</source>
  <extracomment>Plural: there should be {0} mines, not {1}</extracomment>
  <translation><numerusform>{0} aknának kellene lennie, de {1} van</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>the mine at {0} is not on the board</source>
  <translation>az akna ({0}) nincs a táblán</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>there are two mines at {0}</source>
  <translation>két akna van ugyanott: {0}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>the mine at {0} is too near the first cell uncovered</source>
  <translation>az akna ({0}) túl közel van az elsőként felfedett mezőhöz</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} shows no number yet</source>
  <translation>{0} még nem mutat számot</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>nothing is left to uncover around {0}</source>
  <translation>{0} körül nincs több felfedhető mező</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>the {1} at {2} has {0} flag around it</source>
  <extracomment>Plural: the {1} at {2} has {0} flags around it</extracomment>
  <translation><numerusform>{2} száma {1}, de {0} zászló van körülötte</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} is already uncovered</source>
  <translation>{0} már fel van fedve</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} is flagged; take the flag off first</source>
  <translation>{0} zászlóval van jelölve; előbb vedd le a zászlót</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>a mine went off</source>
  <translation>felrobbant egy akna</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>the field is cleared</source>
  <translation>a terep tiszta</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>a move is a cell such as c3, or flag:c3, or chord:c3</source>
  <translation>a lépés egy mező, például c3, vagy flag:c3, vagy chord:c3</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/sight.cpp"/>
  <source>Mines left: {0}</source>
  <translation>Hátralévő akna: {0}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/sight.cpp"/>
  <source>numbers that fit the mines</source>
  <translation>az aknákhoz illő számok</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/tutor.cpp"/>
  <source>Mine probabilities</source>
  <translation>Aknák valószínűsége</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, wrongly flagged</source>
  <translation>{0}, téves zászló</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, flagged</source>
  <translation>{0}, zászló</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, exploded mine</source>
  <translation>{0}, felrobbant akna</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, mine</source>
  <translation>{0}, akna</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, covered</source>
  <translation>{0}, fedett</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{1}, {0} mine around</source>
  <extracomment>Plural: {1}, {0} mines around</extracomment>
  <translation><numerusform>{1}, {0} akna körülötte</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Sweeper</source>
  <translation>Aknász</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Mines left</source>
  <translation>Hátralévő akna</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Cleared</source>
  <translation>Felfedve</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Uncover any cell: the first is safe</source>
  <translation>Fedd fel bármelyik mezőt: az első biztonságos</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Right-click or press F to flag a mine</source>
  <translation>Az aknát jobb kattintással vagy az F billentyűvel jelölheted meg</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Uncover every cell that hides no mine, as fast as you can.</source>
  <translation>Fedj fel minden aknamentes mezőt, amilyen gyorsan csak tudsz.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>An uncovered cell shows how many of the eight cells around it are mines. A cell with none is blank, and opens its neighbours for you. Uncover a mine and you lose; uncover everything else and you win.</source>
  <translation>A felfedett mező megmutatja, hány akna van a körülötte lévő nyolc mezőn. Ha egy sincs, a mező üres, és magától felfedi a szomszédait. Ha aknát fedsz fel, vesztettél; ha minden mást felfedtél, nyertél.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Your first cell is always safe, and so are its neighbours. The clock starts when you uncover it.</source>
  <translation>Az első mező mindig biztonságos, és a szomszédai is. Az óra a felfedésekor indul.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Put a flag where you think a mine is. A flagged cell cannot be uncovered, and **Mines left** counts down with each flag, right or wrong. You need no flags to win.</source>
  <translation>Tégy zászlót oda, ahol aknát sejtesz. A zászlós mező nem fedhető fel, a **Hátralévő akna** számláló pedig minden zászlóval csökken, akár jó helyen van, akár nem. A győzelemhez nem kell zászlót használnod.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>The ringed 1 touches only one covered cell, so that is a mine. The 1s beside it then have their mine, so the starred cells are safe.</source>
  <translation>A bekarikázott 1-es csak egy fedett mezővel érintkezik, tehát az akna. Így a mellette lévő 1-esek aknája is megvan, vagyis a csillagos mezők biztonságosak.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>When a number has as many flags around it as it says, you can uncover all its other neighbours at once. This is called a chord. If one of those flags is wrong, it sets off a mine.</source>
  <translation>Ha egy szám körül annyi zászló van, amennyit mutat, egyszerre felfedheted az összes többi szomszédját. Ez a körbenyitás. Ha valamelyik zászló rossz helyen van, akna robban.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>With **Never needs a guess**, logic alone can clear the field from your first cell. If the mines are too crowded for that, the game says so instead of starting.</source>
  <translation>A **Sosem kell találgatni** opcióval a terep az első mezőtől kezdve puszta logikával megtisztítható. Ha ehhez túl sűrűn vannak az aknák, a játék nem indul el, hanem szól.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>A number that touches only that many covered cells has a mine under each. A number whose mines you have all found has only safe cells left around it. When neither helps, compare two numbers that share cells: along a straight wall, 1 2 1 has its mines beside the 1s.</source>
  <translation>Ha egy szám épp annyi fedett mezővel érintkezik, amennyit mutat, mindegyik alatt akna van. Ha egy szám minden aknáját megtaláltad, körülötte már csak biztonságos mezők maradtak. Ha egyik sem segít, vess össze két számot, amelyeknek közös mezőik vannak: egyenes fal mentén az 1 2 1 aknái az 1-esek mellett vannak.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>1 2 1 along a wall: the mines are beside the 1s, and the cell beside the 2 is safe.</source>
  <translation>1 2 1 a fal mentén: az aknák az 1-esek mellett vannak, a 2-es melletti mező biztonságos.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>**Coach › Hint** (H) names a safe cell and says why, or else the least risky cell and its chance of being a mine. A game with a hint or an undo does not enter the top ten.</source>
  <translation>Az **Edző › Tipp** (H) mutat egy biztonságos mezőt, és meg is indokolja; ha nincs ilyen, megadja a legkevésbé kockázatosat és azt, mekkora eséllyel akna. A tippel vagy visszavonással játszott játszma nem kerül fel a toplistára.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Choose a cell</source>
  <extracomment>table cell</extracomment>
  <translation>Mező kiválasztása</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Uncover it</source>
  <extracomment>table cell</extracomment>
  <translation>Felfedés</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Put a flag on or take it off</source>
  <extracomment>table cell</extracomment>
  <translation>Zászló kitűzése vagy levétele</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>F, or Shift with Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>F, vagy Shift+Enter, Shift+Szóköz</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Chord</source>
  <extracomment>table cell</extracomment>
  <translation>Körbenyitás</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Click the number; the middle button or both buttons work too</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints a számra; a középső gomb vagy a két gomb együtt is jó</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Enter or Space on the number</source>
  <extracomment>table cell</extracomment>
  <translation>Enter vagy Szóköz a számon</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Start again on a new field</source>
  <extracomment>table cell</extracomment>
  <translation>Újrakezdés új terepen</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>**Game** menu</source>
  <extracomment>table cell</extracomment>
  <translation>**Játék** menü</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Start anywhere</source>
  <extracomment>a step's title</extracomment>
  <translation>Kezdd bárhol</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Four mines are hidden in this field. Your first cell is always safe, and so are its neighbours.</source>
  <translation>Négy akna rejtőzik ezen a terepen. Az első mező mindig biztonságos, és a szomszédai is.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover the marked cell.</source>
  <translation>Fedd fel a jelölt mezőt.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Each number counts the mines in the eight cells around it. A blank cell has none, and opens its neighbours for you.</source>
  <translation>Minden szám a körülötte lévő nyolc mező aknáit számolja. Az üres mező körül nincs akna, ezért magától felfedi a szomszédait.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Any cell would do in a real game. Here, click the marked one.</source>
  <translation>Igazi játszmában bármelyik mező jó lenne. Most a jelöltre kattints.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Find a mine</source>
  <extracomment>a step's title</extracomment>
  <translation>Találj egy aknát</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The marked 1 has exactly one mine around it, and it touches only one covered cell.</source>
  <translation>A jelölt 1-es körül pontosan egy akna van, és csak egy fedett mezővel érintkezik.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Flag that mine: right-click it, or press F on it.</source>
  <translation>Tégy zászlót az aknára: kattints rá jobb gombbal, vagy nyomd le rajta az F-et.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>A number that touches only that many covered cells has a mine under each.</source>
  <translation>Ha egy szám épp annyi fedett mezővel érintkezik, amennyit mutat, mindegyik alatt akna van.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>That was the mine. Use the right button, or F, to flag it.</source>
  <translation>Ez volt az akna. A zászlót a jobb gombbal vagy az F-fel teheted rá.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The cell that you want is diagonally below the marked 1.</source>
  <translation>A keresett mező átlósan a jelölt 1-es alatt van.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Find a safe cell</source>
  <extracomment>a step's title</extracomment>
  <translation>Találj biztonságos mezőt</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Each marked 1 touches your flag, so its mine is found. Every other cell around it must be safe.</source>
  <translation>Mindegyik jelölt 1-es érintkezik a zászlóddal, így az aknája megvan. Körülötte minden más mező biztonságos.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover a cell that you know to be safe.</source>
  <translation>Fedj fel egy mezőt, amelyről tudod, hogy biztonságos.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>No luck was needed. These two rules clear most of any field.</source>
  <translation>Nem kellett hozzá szerencse. Ezzel a két szabállyal bármelyik terep nagy része megtisztítható.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Look for a covered cell, without a flag, that touches a marked 1.</source>
  <translation>Keress olyan fedett, zászló nélküli mezőt, amely egy jelölt 1-essel érintkezik.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Clear around a number</source>
  <extracomment>a step's title</extracomment>
  <translation>Nyiss körbe egy számot</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>When a number has all its flags, you can uncover its other neighbours in one go. This is called a chord.</source>
  <translation>Ha egy szám körül minden zászló megvan, a többi szomszédját egyszerre felfedheted. Ez a körbenyitás.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Click the marked 2.</source>
  <translation>Kattints a jelölt 2-esre.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Three cells with one click. Chord only when you trust your flags.</source>
  <translation>Három mező egy kattintással. Csak akkor nyiss körbe, ha bízol a zászlóidban.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Click the number itself, between the two flags.</source>
  <translation>Magára a számra kattints, a két zászló között.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>One, two, one</source>
  <extracomment>a step's title</extracomment>
  <translation>Egy, kettő, egy</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The 2 has two mines among the three cells below it. Two side by side would be too many for one of the 1s, so they lie apart.</source>
  <translation>A 2-es alatti három mező közül kettő akna. Egymás mellett túl sok lenne az egyik 1-esnek, tehát a két szélen vannak.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover a safe cell in row 4.</source>
  <translation>Fedj fel egy biztonságos mezőt a 4. sorban.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Along a wall, 1 2 1 always has its mines beside the 1s, and a safe cell beside the 2.</source>
  <translation>Fal mentén az 1 2 1 aknái mindig az 1-esek mellett vannak, a 2-es melletti mező pedig biztonságos.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The mines are below the marked 1s. Try the cell between them.</source>
  <translation>Az aknák a jelölt 1-esek alatt vannak. Próbáld a köztük lévő mezőt.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Clear the field</source>
  <extracomment>a step's title</extracomment>
  <translation>Tisztítsd meg a terepet</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>You win when every safe cell is uncovered, whether or not the mines have flags. Two cells are left, and one is a mine.</source>
  <translation>Akkor nyersz, ha minden biztonságos mezőt felfedtél, akár van zászló az aknákon, akár nincs. Két mező maradt, az egyik akna.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Work out which is safe, and uncover it.</source>
  <translation>Következtesd ki, melyik a biztonságos, és fedd fel.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The field is clear, and you never had to guess.</source>
  <translation>A terep tiszta, és egyszer sem kellett találgatnod.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The 2 on d5 already has both its flags, so its last neighbour is safe.</source>
  <translation>A d5-ön álló 2-esnek már mindkét zászlója megvan, így az utolsó szomszédja biztonságos.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Flag what must be a mine, uncover what must be safe, and guess only when nothing else is left.</source>
  <translation>Jelöld meg, ami biztosan akna, fedd fel, ami biztosan nem az, és csak akkor találgass, ha nincs más választásod.</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>The last three men can fly</source>
  <translation>Az utolsó három korong ugorhat</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>With no move left</source>
  <translation>Ha nincs lépés</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>A blocked side loses</source>
  <translation>A beszorult fél veszít</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>A blocked side passes</source>
  <translation>A beszorult fél passzol</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Men in mills are protected</source>
  <translation>A malomban álló korong védett</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Nine men's morris</source>
  <translation>Malom</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Line up three men to take one</source>
  <translation>Rakj hármat egy sorba, és levehetsz egyet</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>{0} is not a point of the board</source>
  <translation>{0} nem pontja a táblának</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>a side has {0} men at most, not {1} on the board and {2} in hand</source>
  <translation>egy félnek legfeljebb {0} korongja lehet, nem pedig {1} a táblán és {2} kézben</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>men in hand</source>
  <translation>kézben lévő korongok</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a move is a point (d2), two points (d2-d3), a removal (xd5) or pass</source>
  <translation>a lépés egy pont (d2), két pont (d2-d3), egy levétel (xd5) vagy pass</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>no man is left in hand, so one must move</source>
  <translation>nincs több korong kézben, ezért egy lerakottal kell lépni</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the men in hand must be placed first</source>
  <translation>előbb a kézben lévő korongokat kell lerakni</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>there is no man on {0}</source>
  <translation>itt nincs korong: {0}</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the man on {0} belongs to the other side</source>
  <translation>ez a korong ({0}) a másik félé</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>{0} is not the next point along a line from {1}</source>
  <translation>{0} és {1} nem szomszédos pontok egy vonalon</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a man can be removed only after closing a mill</source>
  <translation>korongot csak malom bezárása után lehet levenni</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>only a man of the other side can be removed</source>
  <translation>csak a másik fél korongját lehet levenni</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the man on {0} is in a mill, and safe while others are not</source>
  <translation>ez a korong ({0}) malomban áll, és védett, amíg van malmon kívüli</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>only two men are left</source>
  <translation>csak két korong maradt</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>every man is blocked</source>
  <translation>minden korong beszorult</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the same position stood three times</source>
  <translation>háromszor állt elő ugyanaz az állás</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>{0} moves went by with no man removed</source>
  <translation>{0} lépés telt el levétel nélkül</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a mill is closed, so a man must be removed first</source>
  <translation>bezárult egy malom, ezért előbb le kell venni egy korongot</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>passing is allowed only when no man can move</source>
  <translation>passzolni csak akkor lehet, ha egyik korong sem tud lépni</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>In hand: x {0}, o {1}</source>
  <translation>Kézben: x {0}, o {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>A mill is closed: remove a man</source>
  <translation>Bezárult egy malom: vegyél le egy korongot</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves your opponent only two men, and wins</source>
  <translation>{0} után ellenfelednek csak két korongja marad, és nyersz</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks every man of your opponent's, and wins</source>
  <translation>{0} ellenfeled minden korongját beszorítja, és nyer</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, and wins by force</source>
  <translation>{0} malmot zár, és kényszerítve nyer</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, and opens another to swing back to</source>
  <translation>{0} malmot zár, és kinyit egy másikat: kész a csiki-csuki</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, so you may remove a man</source>
  <translation>{0} malmot zár, így levehetsz egy korongot</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} stops the mill at {1}, though your opponent can still close one at {2}</source>
  <translation>{0} megakadályoz egy malmot ({1}), de ellenfeled máshol még zárhat egyet ({2})</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} breaks up the mill that your opponent was about to close at {1}</source>
  <translation>{0} szétveri a malmot, amelyet ellenfeled épp bezárni készült ({1})</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks a mill, and threatens one of your own at {1}</source>
  <translation>{0} megakadályoz egy malmot, és saját malommal fenyeget ({1})</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks the mill that your opponent was about to close</source>
  <translation>{0} megakadályozza a malmot, amelyet ellenfeled épp bezárni készült</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{1} leads to a mill in {0} more move, whatever the reply</source>
  <extracomment>Plural: {1} leads to a mill within {0} more moves, whatever the replies</extracomment>
  <translation><numerusform>{1} legfeljebb {0} további lépésben malomhoz vezet, bármi is a válasz</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves you two mills to close, at {1} and at {2}, and one must succeed</source>
  <translation>{0} után két helyen is zárhatsz malmot ({1} és {2}), és az egyik biztosan sikerül</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} saves your mill at {1} for later, since your opponent cannot block it</source>
  <translation>{0} későbbre tartogatja a malmodat ({1}), mert ellenfeled úgysem akadályozhatja meg</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves you a mill to close at {1}, which your opponent cannot block</source>
  <translation>{0} után olyan malmot zárhatsz ({1}), amelyet ellenfeled nem akadályozhat meg</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} threatens to close a mill at {1}</source>
  <translation>{0} malommal fenyeget ({1})</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} takes a man out of one of your opponent's mills</source>
  <translation>{0} kivesz egy korongot ellenfeled egyik malmából</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>your opponent's mill cannot be stopped, so {0} prepares one of your own at {1}</source>
  <translation>ellenfeled malmát nem lehet megakadályozni, ezért {0} sajátot készít elő ({1})</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} is your only move</source>
  <translation>{0} az egyetlen lépésed</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>you must pass, since no man can move</source>
  <translation>passzolnod kell, mert egyik korongod sem tud lépni</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>a mill</source>
  <translation>malom</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} stops your opponent from threatening two mills at once from {1}</source>
  <translation>{0} megakadályozza, hogy ellenfeled egyszerre két malommal fenyegessen innen: {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{1} is careful: {0} other move would let your opponent force a mill</source>
  <extracomment>Plural: {1} is careful: {0} other moves would let your opponent force a mill</extracomment>
  <translation><numerusform>{1} óvatos lépés: {0} másik lépés után ellenfeled malmot kényszeríthetne ki</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} keeps the draw in hand, in an ending where a wrong move can lose</source>
  <translation>{0} tartja a döntetlent egy olyan végjátékban, ahol egy rossz lépés veszíthet</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} brings a mill at {1} within two slides</source>
  <translation>{0} után két tolásra leszel egy malomtól ({1})</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} holds off a mill at {1}, which your opponent was two slides away from</source>
  <translation>{0} feltartóztat egy malmot ({1}), amelytől ellenfeled két tolásra volt</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} takes a crossing, one of the four points with four neighbours</source>
  <translation>{0} kereszteződést foglal el: csak négy ilyen pont van, amelynek négy szomszédja van</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} hems your opponent in: the ways to slide a man fall from {1} to {2}</source>
  <translation>{0} beszorítja ellenfeledet: {1} helyett csak {2} tolási lehetősége marad</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} gives you room: your ways to slide a man rise from {1} to {2}</source>
  <translation>{0} teret ad neked: {1} helyett {2} tolási lehetőséged lesz</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/view.cpp"/>
  <source>{0} in hand</source>
  <extracomment>Plural: {0} in hand</extracomment>
  <translation><numerusform>{0} kézben</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/view.cpp"/>
  <source>Flying</source>
  <translation>Ugorhat</translation>
</message>
<message>
  <location filename="../src/games/morris/view.cpp"/>
  <source>Moves until a draw</source>
  <translation>Lépés a döntetlenig</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Place a man, and line up three</source>
  <translation>Rakj le egy korongot, és gyűjts hármat egy sorba</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>A mill! Remove one of the marked men</source>
  <translation>Malom! Vedd le az egyik jelölt korongot</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Move it to a marked point</source>
  <translation>Lépj vele egy jelölt pontra</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Choose a man to fly to any empty point</source>
  <translation>Válassz egy korongot: bármelyik üres pontra ugorhat</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Choose a man to slide along a line</source>
  <translation>Válassz egy korongot, és told el egy vonal mentén</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>the man on {0} has no empty point next to it</source>
  <translation>e korong ({0}) mellett nincs üres pont</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>first choose the man to move</source>
  <translation>előbb válaszd ki, melyik koronggal lépsz</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>{0}, selected</source>
  <translation>{0}, kijelölve</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Line up three of your men to take one of your opponent's. Leave them with two, and you win.</source>
  <translation>Rakd három korongodat egy sorba, és levehetsz egyet az ellenfeledéből. Ha csak kettő marad neki, nyertél.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Each side has nine men, and White starts. First take turns to place a man on any empty point. When all are placed, take turns to slide a man along a line to the next point, which must be empty.</source>
  <translation>Mindkét félnek kilenc korongja van, és Fehér kezd. Először felváltva raktok le egy-egy korongot bármelyik üres pontra. Ha mind lekerült, felváltva toltok egy-egy korongot a vonal mentén egy szomszédos üres pontra.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Three of your men along one line make a **mill**. Each time you close one, by placing or by moving, you must remove one of your opponent's men. Closing two mills at once still removes only one.</source>
  <translation>Három korongod egy vonalon: ez a **malom**. Valahányszor lerakással vagy lépéssel bezársz egyet, le kell venned ellenfeled egyik korongját. Két egyszerre bezárt malomért is csak egy korong jár.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>White has closed a mill along the bottom, and removes one of the two black men.</source>
  <translation>Fehér malmot zárt alul, és leveszi a két fekete korong egyikét.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>You lose when you have fewer than three men, counting those in hand.</source>
  <translation>Akkor veszítesz, ha háromnál kevesebb korongod marad, a kézben lévőket is beleszámítva.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>With **The last three men can fly**, a side with only three men left may move one to any empty point.</source>
  <translation>**Az utolsó három korong ugorhat** opciónál az a fél, akinek csak három korongja maradt, bármelyik üres pontra léphet velük.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>With **Men in mills are protected**, you may remove a man from a mill only when your opponent has no other on the board.</source>
  <translation>**A malomban álló korong védett** opciónál csak akkor vehetsz le korongot malomból, ha ellenfelednek nincs másik a táblán.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>A side that cannot move is blocked. Either **A blocked side loses** or **A blocked side passes**.</source>
  <translation>Aki nem tud lépni, az beszorult. Két lehetőség van: **A beszorult fél veszít** vagy **A beszorult fél passzol**.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>The standard game has flying and protected mills, and a side that cannot move loses. The house game has neither, and that side passes.</source>
  <translation>A hagyományos játékban van ugrás, a malmok védettek, és aki nem tud lépni, veszít. A házi változatban nincs sem ugrás, sem védelem, és a beszorult fél passzol.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Once placing is over, the game is a draw when the same position stands for the third time with the same side to move, or after 100 moves, counting both sides' moves and passes, with no man removed.</source>
  <translation>A lerakás után a játszma döntetlen, ha harmadszor áll elő ugyanaz az állás ugyanazzal a lépésre következő féllel, vagy ha 100 lépés telik el levétel nélkül, mindkét fél lépéseit és passzait számolva.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the bottom left. The move list shows a placement as `d2`, a move as `d2-d3` and a removal as `xd5`.</source>
  <translation>Az oszlopokat betűk, a sorokat számok jelölik, `a1` a bal alsó sarok. A lépéslistában `d2` lerakást, `d2-d3` lépést, `xd5` levételt jelent.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Take the four crossings early, and keep room to move. A mill can be opened and closed again, and wins a man each time.</source>
  <translation>Foglald el korán a négy kereszteződést, és hagyj magadnak mozgásteret. A malom kinyitható és újra bezárható, és minden alkalommal hoz egy korongot.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>White threatens a mill on both marked points, and Black can block only one.</source>
  <translation>Fehér mindkét jelölt ponton malommal fenyeget, Fekete pedig csak az egyiket védheti ki.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Place a man</source>
  <extracomment>table cell</extracomment>
  <translation>Korong lerakása</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click an empty point</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints egy üres pontra</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Move a man</source>
  <extracomment>table cell</extracomment>
  <translation>Lépés koronggal</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Drag it, or click it and then a marked point</source>
  <extracomment>table cell</extracomment>
  <translation>Húzd át, vagy kattints rá, majd egy jelölt pontra</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Enter or Space on it, then on a marked point</source>
  <extracomment>table cell</extracomment>
  <translation>Enter vagy Szóköz rajta, majd egy jelölt ponton</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Change your mind</source>
  <extracomment>table cell</extracomment>
  <translation>Ha meggondoltad magad</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click another of your men</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints egy másik korongodra</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Esc</source>
  <extracomment>table cell</extracomment>
  <translation>Esc</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Remove a man</source>
  <extracomment>table cell</extracomment>
  <translation>Korong levétele</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click one with a red ring</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints egy piros karikásra</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>The tray on each side of the board holds that side's men in hand, and above them the men it has taken.</source>
  <translation>A tábla két oldalán lévő tálcákon vannak a felek kézben lévő korongjai, fölöttük pedig azok, amelyeket levettek.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You are White. Each side has nine men, and first you take turns to place them on empty points.</source>
  <translation>Te vagy Fehér. Mindkét félnek kilenc korongja van, ezeket először felváltva lerakjátok az üres pontokra.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Place a man on any point.</source>
  <translation>Rakj le egy korongot bármelyik pontra.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Good. The four crossings of the middle square are the best points, since they have four neighbours each.</source>
  <translation>Jó. A középső négyzet négy kereszteződése a legjobb hely, mert mindegyiknek négy szomszédja van.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close a mill</source>
  <extracomment>a step's title</extracomment>
  <translation>Zárj malmot</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Three of your men along one line make a mill, and each mill wins one of your opponent's men.</source>
  <translation>Három korongod egy vonalon malmot alkot, és minden malomért leveheted ellenfeled egy korongját.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Complete your line along the bottom.</source>
  <translation>Fejezd be az alsó sorodat.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill! It is still your turn.</source>
  <translation>Malom! Még mindig te jössz.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Your two men need the bottom right corner.</source>
  <translation>A két korongodhoz a jobb alsó sarok kell.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Remove one of Black's men.</source>
  <translation>Vedd le Fekete egyik korongját.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>That man is out of the game for good.</source>
  <translation>Ez a korong végleg kiesett a játékból.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Block a mill</source>
  <extracomment>a step's title</extracomment>
  <translation>Akadályozd meg a malmot</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black has two men on one line, and its third point is empty.</source>
  <translation>Feketének két korongja áll egy vonalon, és a harmadik pont üres.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Stop the mill.</source>
  <translation>Ne hagyd bezárni a malmot.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Blocked. Check for this before every move.</source>
  <translation>Kivédted. Minden lépés előtt figyelj erre.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black closes the mill, and takes a man. Look along the left side.</source>
  <translation>Fekete bezárja a malmot, és levesz egy korongot. Nézd a bal oldalt.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Two threats at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Két fenyegetés egyszerre</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A single threat is simply blocked. But every point lies on two lines, so one man can make two threats.</source>
  <translation>Egyetlen fenyegetést könnyű kivédeni. De minden pont két vonalon fekszik, így egy korong kettőt is teremthet.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Threaten two mills with one man.</source>
  <translation>Fenyegess két malommal egyetlen koronggal.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black can block only one.</source>
  <translation>Fekete csak az egyiket védheti ki.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Find the corner that shares a line with each of your men.</source>
  <translation>Keresd azt a sarkot, amely mindkét korongoddal egy vonalon van.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close the other.</source>
  <translation>Zárd be a másikat.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>There is your mill.</source>
  <translation>Meg is van a malmod.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>The line down from f6 needs one more man.</source>
  <translation>Az f6-ról lefelé futó vonalra kell még egy korong.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take a man.</source>
  <translation>Vegyél le egy korongot.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You are a man ahead.</source>
  <translation>Egy korong az előnyöd.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Mills protect</source>
  <extracomment>a step's title</extracomment>
  <translation>A malom véd</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You have just closed a mill. You may not take a man from a mill while your opponent has another outside one.</source>
  <translation>Épp malmot zártál. Malomból nem vehetsz le korongot, amíg ellenfelednek van malmon kívüli is.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Remove the only man that you may.</source>
  <translation>Vedd le az egyetlen korongot, amelyet szabad.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Yes. The three along the bottom were protected.</source>
  <translation>Igen. Az alsó három védett volt.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Slide</source>
  <extracomment>a step's title</extracomment>
  <translation>Tolás</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>When all the men are placed, a move slides one along a line to the next point, which must be empty. Choose the man, and then where it goes.</source>
  <translation>Ha minden korong lekerült, a lépés egy korong eltolása a vonal mentén egy szomszédos üres pontra. Válaszd ki a korongot, aztán azt, hová kerüljön.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close a mill by sliding.</source>
  <translation>Zárj malmot tolással.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Mills count just the same when you slide into them.</source>
  <translation>A tolással zárt malom ugyanannyit ér.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Two of your men in the inner square have a gap between them.</source>
  <translation>A belső négyzetben két korongod között van egy üres hely.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black is down to eight.</source>
  <translation>Feketének már csak nyolc korongja van.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Open it and close it</source>
  <extracomment>a step's title</extracomment>
  <translation>Nyisd ki, zárd be</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill wins a man each time that it closes. So step out of it, where your opponent cannot step in.</source>
  <translation>A malom minden bezáráskor hoz egy korongot. Lépj hát ki belőle ott, ahová ellenfeled nem tud belépni.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Open your mill from the middle.</source>
  <translation>Nyisd ki a malmodat középen.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>No black man can reach the gap.</source>
  <translation>Egy fekete korong sem éri el a rést.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Move the man on d5 up, and leave the two corners where they are.</source>
  <translation>Told fel a d5-ön álló korongot, a két sarkot pedig hagyd a helyén.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close it again.</source>
  <translation>Zárd be újra.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>The same mill, a second time.</source>
  <translation>Ugyanaz a malom, másodszor.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Slide the man on d6 straight back.</source>
  <translation>Told vissza a d6-on álló korongot.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take another man.</source>
  <translation>Vegyél le még egy korongot.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill like this can win a man on every second move.</source>
  <translation>Egy ilyen malom minden második lépésben hozhat egy korongot.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Fly, and win</source>
  <extracomment>a step's title</extracomment>
  <translation>Ugorj, és nyerj</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A side with only three men may fly to any empty point. A side with only two has lost, and so has one that cannot move.</source>
  <translation>Akinek csak három korongja van, bármelyik üres pontra ugorhat. Akinek csak kettő maradt, az vesztett, és az is, aki nem tud lépni.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Fly into a mill.</source>
  <translation>Ugorj malomba.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Right across the board.</source>
  <translation>Át az egész táblán!</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Your man in the top right corner can join the two at the bottom.</source>
  <translation>A jobb felső sarokban álló korongod csatlakozhat az alsó kettőhöz.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take a man. All of Black's are in a mill, so any will do.</source>
  <translation>Vegyél le egy korongot. Feketének mind malomban áll, így bármelyik jó.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black has two men left, and you have won.</source>
  <translation>Feketének két korongja maradt, nyertél.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Make double threats, keep room to move, and reuse your mills. Now try level 1.</source>
  <translation>Teremts kettős fenyegetést, hagyj magadnak mozgásteret, és használd újra a malmaidat. Most próbáld ki az 1. szintet.</translation>
</message>
<message>
  <location filename="../src/games/morris/puzzle.txt"/>
  <source>Close a mill within {0} moves and take a man, before you lose one.</source>
  <translation>Zárj malmot {0} lépésen belül, és vegyél le egy korongot, mielőtt te veszítenél egyet.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/model.cpp"/>
  <source>Prisoner Go</source>
  <translation>Fogolygo</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/model.cpp"/>
  <source>Capture more stones before the rounds run out</source>
  <translation>Üss le több követ, mielőtt elfogynak a fordulók</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/editing.cpp"/>
  <source>moves left</source>
  <translation>hátralévő lépések</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>both sides have as many prisoners</source>
  <translation>mindkét félnek ugyanannyi foglya van</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>by {0} prisoner</source>
  <extracomment>Plural: by {0} prisoners</extracomment>
  <translation><numerusform>{0} fogollyal</numerusform></translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>a move is a point such as d4, or pass</source>
  <translation>a lépés egy pont, például d4, vagy pass</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>rounds left: {0}</source>
  <translation>hátralévő fordulók: {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/tutor.cpp"/>
  <source>pass ends the game while you lead by {0} prisoner</source>
  <extracomment>Plural: pass ends the game while you lead by {0} prisoners</extracomment>
  <translation><numerusform>a passz befejezi a játszmát, miközben {0} fogollyal vezetsz</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/tutor.cpp"/>
  <source>pass: you lead by {0} prisoner, and no run of ataris can catch a stone of yours</source>
  <extracomment>Plural: pass: you lead by {0} prisoners, and no run of ataris can catch a stone of yours</extracomment>
  <translation><numerusform>passz: {0} fogollyal vezetsz, és semmilyen atarisorozat nem foghatja el a kövedet</numerusform></translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>{0}, in atari</source>
  <translation>{0}, atariban</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>{0} has passed. Pass too to end the game</source>
  <translation>{0} passzolt. Ha te is passzolsz, vége a játszmának</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>This is your last move</source>
  <translation>Ez az utolsó lépésed</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>Surround stones to take them prisoner</source>
  <translation>Kerítsd be a köveket, hogy foglyul ejtsd őket</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>Rounds left</source>
  <translation>Hátralévő forduló</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>Capture more stones than your opponent before the rounds run out.</source>
  <translation>Üss le több követ, mint az ellenfeled, mielőtt elfogynak a fordulók.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A group that loses its last liberty is captured, and each of its stones is a **prisoner**. A group with only one liberty left is in **atari**, and is ringed in red.</source>
  <translation>Ha egy csoport elveszíti az utolsó életét, leütötték, és minden köve **fogoly** lesz. Az a csoport, amelynek egyetlen élete maradt, **atariban** van, és piros karika jelzi.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>**Ko:** when one stone has just captured one stone, you may not take it back at once. A small square marks the point.</source>
  <translation>**Ko:** ha egy kő épp leütött egyetlen követ, nem ütheted vissza azonnal. A pontot kis négyzet jelzi.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A round is one move by each side. The game ends after the last round, or after two passes in a row. Whoever has taken more prisoners wins; equal numbers draw. Empty points count for nothing.</source>
  <translation>Egy forduló mindkét fél egy-egy lépése. A játszma az utolsó forduló vagy két egymást követő passz után ér véget. Az nyer, aki több foglyot ejtett; egyenlőség esetén döntetlen. Az üres pontok nem számítanak.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>The white pair is in atari. A black stone on the marked point takes two prisoners.</source>
  <translation>A fehér pár atariban van. A jelölt pontra tett fekete kő két foglyot ejt.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>Drive stones towards the edge, where they have fewer liberties. Two ataris at once always win something. If every step of a flight is another atari, stop running: you only add to the loss. Never pass when you are behind.</source>
  <translation>Tereld a köveket a tábla széle felé, ahol kevesebb az életük. A kettős atari mindig hoz valamit. Ha a menekülés minden lépése újabb atari, ne fuss tovább: csak a veszteséget növeled. Hátrányban sose passzolj.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A double atari: White can save only one of the ringed stones.</source>
  <translation>Kettős atari: Fehér csak az egyik bekarikázott követ mentheti meg.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Take a prisoner</source>
  <extracomment>a step's title</extracomment>
  <translation>Ejts foglyot</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>You are Black. Take turns to put a stone on an empty point. The empty points beside a stone are its liberties, and it is captured when it loses the last.</source>
  <translation>Te vagy Fekete. Felváltva tesztek egy-egy követ egy üres pontra. A kő melletti üres pontok az életei; ha az utolsót is elveszíti, leütötték.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture the white stone in the middle.</source>
  <translation>Üsd le a középen álló fehér követ.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One prisoner. In this game nothing else counts.</source>
  <translation>Egy fogoly. Ebben a játékban semmi más nem számít.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The ringed stone has one liberty left, just below it.</source>
  <translation>A bekarikázott kőnek egy élete maradt, közvetlenül alatta.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Take a group</source>
  <extracomment>a step's title</extracomment>
  <translation>Üss le egy csoportot</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Stones that touch along a line form a group. They share their liberties, and are captured together.</source>
  <translation>A vonal mentén érintkező kövek csoportot alkotnak. Közösek az életeik, és együtt esnek fogságba.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture two stones at once.</source>
  <translation>Üss le egyszerre két követ.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Each stone of the group is a prisoner.</source>
  <translation>A csoport minden köve egy-egy fogoly.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Go round the ringed pair, and find the one empty point beside it.</source>
  <translation>Járd körbe a bekarikázott párt, és keresd meg mellette az egyetlen üres pontot.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Get out of atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Szabadulj az atariból</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A group with one liberty is in atari, and is ringed in red. This time it is yours.</source>
  <translation>Az egyetlen élettel maradt csoport atariban van, és piros karika jelzi. Ezúttal a tiéd az.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The two stones have three liberties between them.</source>
  <translation>A két kőnek együtt három élete van.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Double atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Kettős atari</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One atari is easily answered. Two at once are not.</source>
  <translation>Egy atarira könnyű válaszolni. Egyszerre kettőre nem.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Put two white stones in atari with one move.</source>
  <translation>Hozz atariba két fehér követ egy lépéssel.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White can save only one of them.</source>
  <translation>Fehér csak az egyiket mentheti meg.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Look for the liberty that the two stones in row 4 share.</source>
  <translation>Keresd a 4. sorban álló két kő közös életét.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture the other.</source>
  <translation>Üsd le a másikat.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A double atari nearly always wins a stone.</source>
  <translation>A kettős atari szinte mindig hoz egy követ.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The stone on e4 is still ringed.</source>
  <translation>Az e4-en álló kő még mindig be van karikázva.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Drive to the edge</source>
  <extracomment>a step's title</extracomment>
  <translation>Tereld a szélre</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A stone on the edge has fewer liberties, so chase your opponent towards it.</source>
  <translation>A tábla szélén kevesebb élete van a kőnek, ezért arrafelé üldözd ellenfeledet.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Put the stone on d2 in atari, so that it can run only to the edge.</source>
  <translation>Hozd atariba a d2-n álló követ úgy, hogy csak a szél felé futhasson.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White runs, but has only two liberties.</source>
  <translation>Fehér menekül, de csak két élete van.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>From that side, White runs into the open. Block the way to the right.</source>
  <translation>Erről az oldalról Fehér kifut a szabadba. Jobb felől zárd el az útját.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The stone has two liberties. Take the one that is not on the edge.</source>
  <translation>A kőnek két élete van. Azt vedd el, amelyik nem a tábla szélén van.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Atari again, and keep White away from its friend on f1.</source>
  <translation>Adj újra atarit, és ne engedd Fehért az f1-en álló társához.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Running has only made the group larger.</source>
  <translation>A meneküléstől csak nagyobb lett a csoport.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White joins up with f1. Come from the other side.</source>
  <translation>Fehér összeköt f1-gyel. A másik oldalról közelíts.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Play between the two white groups.</source>
  <translation>Lépj a két fehér csoport közé.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture all three.</source>
  <translation>Üsd le mindhármat.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>When you are chased like this, give up the first stone rather than three.</source>
  <translation>Ha téged üldöznek így, inkább az első követ add fel, mint hármat.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The last liberty is on the edge, to the left.</source>
  <translation>Az utolsó élet a tábla szélén van, balra.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The last round</source>
  <extracomment>a step's title</extracomment>
  <translation>Az utolsó forduló</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The game ends after a set number of rounds, or two passes in a row. More prisoners wins. White has one, and this is your last move.</source>
  <translation>A játszma adott számú forduló vagy két egymást követő passz után ér véget. A több fogoly nyer. Fehérnek egy van, és ez az utolsó lépésed.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Win the game.</source>
  <translation>Nyerd meg a játszmát.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Two prisoners to one.</source>
  <translation>Két fogoly egy ellen.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One prisoner only draws. There is a larger group in atari.</source>
  <translation>Egy fogoly csak döntetlenre elég. Van egy nagyobb csoport is atariban.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>You need two prisoners, and you need them now.</source>
  <translation>Két fogoly kell, méghozzá most.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Count liberties, look for double ataris, and drive stones to the edge. Try it against level 1.</source>
  <translation>Számold az életeket, keresd a kettős atarit, és tereld a köveket a szélre. Próbáld ki az 1. szint ellen.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/puzzle.txt"/>
  <source>Take a prisoner within {0} moves, before you lose a stone.</source>
  <translation>Ejts foglyot {0} lépésen belül, mielőtt követ veszítenél.</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Two teams of two</source>
  <translation>Két kétfős csapat</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Quixo</source>
  <translation>Quixo</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Push cubes until a line is yours</source>
  <translation>Told a kockákat, míg tiéd nem lesz egy sor</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>the other side's push completed the line</source>
  <translation>a másik fél tolása rakta ki a sort</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a full line of crosses</source>
  <translation>teljes sor ikszekből</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a full line of circles</source>
  <translation>teljes sor körökből</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a move is the cube to take and the place to push it in, such as c1-a1</source>
  <translation>a lépés a kiveendő kocka és a betolás helye, például c1-a1</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} is not on the rim</source>
  <translation>{0} nincs a tábla szélén</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>the dot on {0} points at your partner</source>
  <translation>e kocka ({0}) pöttye a társad felé mutat</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} shows the other side's mark</source>
  <translation>{0} a másik fél jelét mutatja</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>only a seat with no cube to take may pass</source>
  <translation>csak az passzolhat, akinek nincs kivehető kockája</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a cube cannot go back where it came from</source>
  <translation>a kocka nem kerülhet vissza oda, ahonnan kivetted</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} is not an end of the row or the column of {1}</source>
  <translation>{0} nem {1} sorának vagy oszlopának a vége</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>with two players there is no partner to point the dot at</source>
  <translation>két játékosnál nincs társ, aki felé a pötty mutathatna</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>The dots of x, o, X and O point at seats 1, 2, 3 and 4</source>
  <translation>Az x, o, X és O pöttye az 1., 2., 3. és 4. játékos felé mutat</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>looking for an end in {0} action</source>
  <extracomment>Plural: looking for an end in {0} actions</extracomment>
  <translation><numerusform>{0} lépéses befejezés keresése</numerusform></translation>
</message>
<message>
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>quixo can be solved only for two players, on a size of 3 or 4</source>
  <translation>a quixo csak két játékosra, 3-as vagy 4-es méretben oldható meg</translation>
</message>
<message>
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>solving this size takes {0} MiB of memory</source>
  <translation>ennek a méretnek a megoldásához {0} MiB memória kell</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} completes your line, and wins</source>
  <translation>{0} kirakja a sorodat, és nyer</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} stops the other side from winning with {1}</source>
  <translation>{0} megakadályozza, hogy a másik fél ezzel nyerjen: {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} threatens to win with {1}</source>
  <translation>{0} győzelemmel fenyeget: {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} lets your partner threaten to win with {1}</source>
  <translation>{0} után a társad győzelemmel fenyegethet: {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} slides your mark into the centre, the only cell on four lines</source>
  <translation>{0} középre tolja a jeledet, az egyetlen mezőre, amelyen négy sor megy át</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} cuts the other side's best line from {1} cubes to {2}</source>
  <translation>{0} után a másik fél legjobb sorában {1} helyett csak {2} kocka marad</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{1} gives you {2} of the {3} cubes in a line</source>
  <extracomment>Plural: {1} gives you {2} of the {3} cubes in each of {0} lines</extracomment>
  <translation><numerusform>{1} után {0} sorban lesz meg {2} kockád a szükséges {3} közül</numerusform></translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} makes a blank cube yours for good, so that you have {1} to the other side's {2}</source>
  <translation>{0} végleg a tiéddé tesz egy üres kockát, így neked {1} lesz, a másik félnek {2}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>you must pass, since there is no cube that you may take</source>
  <translation>passzolnod kell, mert nincs kivehető kockád</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>a full line, by {0}</source>
  <translation>teljes sor ezzel: {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view.cpp"/>
  <source>Seat {0} has no cube to take, and passes</source>
  <translation>{0}. játékos: nincs kivehető kockája, ezért passzol</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Dot to partner</source>
  <translation>Pötty a társra</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Dot to me</source>
  <translation>Pötty rám</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>{0}, blank</source>
  <translation>{0}, üres</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>{0}, taken</source>
  <translation>{0}, kivéve</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Push it in at {0}</source>
  <translation>Betolás itt: {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Press Enter to push it in at {0}</source>
  <translation>Nyomj Entert a betoláshoz itt: {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Click an arrow, or carry the cube there with the arrow keys</source>
  <translation>Kattints egy nyílra, vagy vidd oda a kockát a nyílbillentyűkkel</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Take a rim cube that is blank, or has its dot to you</source>
  <translation>Vegyél ki a szélről egy üres kockát, vagy olyat, amelynek a pöttye feléd mutat</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Take a rim cube that is blank or yours</source>
  <translation>Vegyél ki a szélről egy üres vagy saját kockát</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Crosses</source>
  <translation>Ikszek</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Circles</source>
  <translation>Körök</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot down</source>
  <translation>Pötty lefelé</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot left</source>
  <translation>Pötty balra</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot up</source>
  <translation>Pötty felfelé</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot right</source>
  <translation>Pötty jobbra</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Take a cube from the rim and push it back in, until a whole line shows your mark.</source>
  <translation>Vegyél ki egy kockát a tábla széléről, és told vissza, míg egy teljes sor a te jeledet nem mutatja.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>All the cubes start blank. A lot decides who gets the crosses, and the crosses move first.</source>
  <translation>Kezdetben minden kocka üres. Sorsolás dönti el, kié az iksz, és az iksz kezd.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>On your turn, take a cube from the rim that is blank or shows your mark. It turns to your mark, and you push it back in from an end of its row or its column, so that the cubes between slide along and fill the gap. It may not go back where it came from: a corner cube has two ways in, and any other has three.</source>
  <translation>Amikor sorra kerülsz, vegyél ki a szélről egy üres vagy a te jeledet mutató kockát. A kocka a te jeledre fordul, te pedig visszatolod a sora vagy az oszlopa egyik végéről, így a közbülső kockák odébb csúsznak, és betöltik a rést. Oda nem kerülhet vissza, ahonnan kivetted: a sarokkocka két helyen tolható be, a többi három helyen.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>The starred cube can go back in at any of three ends. At 3 it pushes a cross into the centre.</source>
  <translation>A csillagos kocka három helyen tolható vissza. A 3-as helyen egy ikszet tol középre.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>A full row, column or long diagonal of your mark wins. But if your push completes a line of the other side's mark, you lose, even if it completes one of yours as well. Nothing else ends the game.</source>
  <translation>Ha egy teljes sor, oszlop vagy főátló a te jeledet mutatja, nyersz. De ha a tolásod a másik fél sorát rakja ki, veszítesz, még akkor is, ha közben a tiéd is összeáll. Más nem vet véget a játszmának.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>The crosses have filled a row, and win.</source>
  <translation>Az ikszek kitöltöttek egy sort, és nyertek.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>With **Two teams of two**, seats 1 and 3 share the crosses, and seats 2 and 4 the circles. Every marked cube has a dot that points at one of the two partners, and only that partner may take it. Whenever you push a cube in, you choose whether its dot points at you or at your partner. A seat with no cube to take passes. Partners win together, and if one resigns, both lose.</source>
  <translation>A **Két kétfős csapat** opciónál az 1. és a 3. játékosé az iksz, a 2. és a 4. játékosé a kör. Minden jelölt kockán van egy pötty, amely a két társ egyike felé mutat, és csak ő veheti ki. Minden betoláskor te döntöd el, hogy a pötty feléd vagy a társad felé mutasson. Akinek nincs kivehető kockája, passzol. A társak együtt nyernek, és ha egyikük feladja, mindketten veszítenek.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the top left. The move list shows `d5-a5` for taking d5 and pushing it in at a5, and `d5-a5p` if the dot then points at the partner.</source>
  <translation>Az oszlopokat betűk, a sorokat számok jelölik, `a1` a bal felső sarok. A lépéslistában `d5-a5` azt jelenti, hogy a d5 kockát a5-nél tolták be, `d5-a5p` pedig azt, hogy a pötty ezután a társ felé mutat.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>A cube never changes sides, so take blank ones while there are any. Before each push, look at what it does to the other side's cubes: every line that crosses the sliding one changes.</source>
  <translation>A kocka sosem cserél gazdát, ezért amíg van üres, azt vedd ki. Minden tolás előtt nézd meg, mit tesz a másik fél kockáival: minden sor megváltozik, amely az elcsúszót keresztezi.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Choose a cube</source>
  <extracomment>table cell</extracomment>
  <translation>Kocka kiválasztása</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Take it</source>
  <extracomment>table cell</extracomment>
  <translation>Kivétel</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Push it in</source>
  <extracomment>table cell</extracomment>
  <translation>Betolás</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click one of the golden arrows, or drag the cube there</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints az egyik arany nyílra, vagy húzd oda a kockát</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>An arrow key carries it to that end, and Enter or Space pushes it in</source>
  <extracomment>table cell</extracomment>
  <translation>A nyílbillentyű az adott végre viszi, az Enter vagy a Szóköz betolja</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click it again, or click another cube</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints rá újra, vagy kattints másik kockára</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Point the dot, in teams</source>
  <extracomment>table cell</extracomment>
  <translation>A pötty iránya, csapatjátékban</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click **Dot to me** or **Dot to partner** before you push</source>
  <extracomment>table cell</extracomment>
  <translation>Tolás előtt kattints a **Pötty rám** vagy a **Pötty a társra** gombra</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>In teams, each seat's number stands at the side of the tray that its dots point at.</source>
  <translation>Csapatjátékban minden játékos száma a tálcának azon az oldalán áll, amerre a pöttyei mutatnak.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take and push</source>
  <extracomment>a step's title</extracomment>
  <translation>Vedd ki, told be</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>You play the crosses. Take a cube from the rim, and push it back in from an end of its row or column. It then shows your mark.</source>
  <translation>Te vagy az iksz. Vegyél ki egy kockát a szélről, és told vissza a sora vagy az oszlopa egyik végéről. Ezután a te jeledet mutatja.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Choose any cube on the rim, and then one of the arrows.</source>
  <translation>Válassz egy kockát a szélen, majd az egyik nyilat.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The cubes between slid along to fill the gap. You may take blank cubes and your own, but never a circle.</source>
  <translation>A közbülső kockák odébb csúsztak, és betöltötték a rést. Üres és saját kockát kivehetsz, de kört soha.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Reach the middle</source>
  <extracomment>a step's title</extracomment>
  <translation>Juss be középre</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Cubes get inside only by being pushed there. The centre lies on four lines, more than any other place.</source>
  <translation>Belülre csak tolással jutnak a kockák. A középső helyen négy sor megy át, több, mint bármelyik másikon.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Push a cross into the centre.</source>
  <translation>Tolj egy ikszet középre.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Your whole column moved up by one.</source>
  <translation>Az egész oszlopod eggyel feljebb csúszott.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take the top cube of column c, and push it in at the bottom.</source>
  <translation>Vedd ki a c oszlop legfelső kockáját, és told be alul.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Five in a line</source>
  <extracomment>a step's title</extracomment>
  <translation>Öt egy sorban</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>A full row, column or long diagonal of your mark wins.</source>
  <translation>Ha egy teljes sor, oszlop vagy főátló a te jeledet mutatja, nyersz.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Complete the top row.</source>
  <translation>Rakd ki a felső sort.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Five crosses in a line.</source>
  <translation>Öt iksz egy sorban.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take a blank cube from the right side, and push it in at the top right corner.</source>
  <translation>Vegyél ki egy üres kockát a jobb szélről, és told be a jobb felső saroknál.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Slide it into place</source>
  <extracomment>a step's title</extracomment>
  <translation>Csúsztasd a helyére</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>A circle is in the way of your row. You may not take it, but you can push it aside.</source>
  <translation>Egy kör áll a sorod útjában. Kivenned nem szabad, de odébb tolhatod.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Win by sliding a cross onto the marked place.</source>
  <translation>Nyerj úgy, hogy egy ikszet csúsztatsz a jelölt helyre.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circle went up, and the cross below took its place.</source>
  <translation>A kör feljebb került, és az alatta lévő iksz állt a helyére.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>There is a cross just below the marked place. Push column e upwards.</source>
  <translation>Közvetlenül a jelölt hely alatt van egy iksz. Told felfelé az e oszlopot.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Break their line</source>
  <extracomment>a step's title</extracomment>
  <translation>Bontsd meg a sorukat</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circles need only one more in the top row. Blocking is not enough in this game, since a blocker can be pushed away.</source>
  <translation>A köröknek már csak egy hiányzik a felső sorból. Ebben a játékban nem elég elállni az utat, mert az akadály odébb tolható.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Push one of the circles out of the top row.</source>
  <translation>Told ki az egyik kört a felső sorból.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Their line is broken.</source>
  <translation>A soruk megbomlott.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circles could still win at once. Push a cube in from the top, above one of them.</source>
  <translation>A körök még mindig azonnal nyerhetnének. Tolj be egy kockát felülről, valamelyikük fölött.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Do not finish their line</source>
  <extracomment>a step's title</extracomment>
  <translation>Ne rakd ki a sorukat</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>If your push completes a line of circles you lose, even if it completes one of yours too.</source>
  <translation>Ha a tolásod körökből rak ki egy sort, veszítesz, még ha közben a tiéd is összeáll.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Win with the top row, but mind the bottom one.</source>
  <translation>Nyerj a felső sorral, de vigyázz az alsóra.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>You left column c alone, and with it the circles.</source>
  <translation>Békén hagytad a c oszlopot, és vele a köröket is.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>That slides a circle into the bottom row, so the circles win. Push along the top row instead.</source>
  <translation>Ez egy kört csúsztat az alsó sorba, így a körök nyernek. Inkább a felső sor mentén tolj.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take the blank cube in the top row, and push it in from the left or the right.</source>
  <translation>Vedd ki a felső sor üres kockáját, és told be balról vagy jobbról.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take blank cubes, and look at every line that a push crosses. Now try level 1.</source>
  <translation>Vedd ki az üres kockákat, és nézz meg minden sort, amelyet a tolás keresztez. Most próbáld ki az 1. szintet.</translation>
</message>
<message>
  <location filename="../src/games/quixo/puzzle.txt"/>
  <source>Complete a line within {0} moves, against any defence.</source>
  <translation>Rakj ki egy sort {0} lépésen belül, bármilyen védekezés ellen.</translation>
</message>
<message>
  <location filename="../src/games/reversi/model.cpp"/>
  <source>Reversi</source>
  <translation>Reversi</translation>
</message>
<message>
  <location filename="../src/games/reversi/model.cpp"/>
  <source>Enclose discs to turn them to your colour</source>
  <translation>Fogd közre a korongokat, és fordítsd a saját színedre</translation>
</message>
<message>
  <location filename="../src/games/reversi/endgame.cpp"/>
  <source>the seat to move wins</source>
  <translation>a lépésre következő nyer</translation>
</message>
<message>
  <location filename="../src/games/reversi/endgame.cpp"/>
  <source>the seat to move loses</source>
  <translation>a lépésre következő veszít</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc each</source>
  <extracomment>Plural: {0} discs each</extracomment>
  <translation><numerusform>fejenként {0} korong</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc to {1}</source>
  <extracomment>Plural: {0} discs to {1}</extracomment>
  <translation><numerusform>{0}:{1} a korongok aránya</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc to {1}, and neither side can move</source>
  <extracomment>Plural: {0} discs to {1}, and neither side can move</extracomment>
  <translation><numerusform>{0}:{1} a korongok aránya, és egyik fél sem tud lépni</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>only a side with no move may pass</source>
  <translation>csak az passzolhat, aki nem tud lépni</translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>a disc on {0} would turn nothing</source>
  <translation>az ide ({0}) tett korong semmit sem fordítana át</translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>Seat {0} had no move, and passed</source>
  <translation>{0}. játékos: nem tudott lépni, ezért passzolt</translation>
</message>
<message>
  <location filename="../src/games/reversi/solve.cpp"/>
  <source>reversi of this size can be solved with at most {0} empty cells, and this position has {1}</source>
  <translation>ekkora reversi legfeljebb {0} üres mezővel oldható meg, ebben az állásban pedig {1} van</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} ends the game, and you win by {1} discs to {2}</source>
  <translation>{0} befejezi a játszmát, és {1}:{2} arányban nyersz</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} wins with best play, counted to the last disc</source>
  <translation>{0} a legjobb játékkal nyer, az utolsó korongig kiszámolva</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} holds the draw, and no move does better</source>
  <translation>{0} tartja a döntetlent, és nincs nála jobb lépés</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>every move loses against best play, and {0} loses by the least</source>
  <translation>a legjobb játék ellen minden lépés veszít, és {0} veszít a legkevesebbel</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} takes a corner, which can never be turned</source>
  <translation>{0} sarkot foglal, amelyet sosem lehet átfordítani</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} leaves your opponent no move, so you play again</source>
  <translation>{0} után ellenfeled nem tud lépni, így újra te jössz</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} stops your opponent from taking the corner {1}</source>
  <translation>{0} megakadályozza, hogy ellenfeled elfoglalja a sarkot ({1})</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} wins a corner: whatever your opponent plays, you can take one next</source>
  <translation>{0} sarkot nyer: bármit lép ellenfeled, utána elfoglalhatsz egyet</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} builds on your corner: {0} more disc can never be turned</source>
  <extracomment>Plural: {1} builds on your corner: {0} more discs can never be turned</extracomment>
  <translation><numerusform>{1} a sarokra épít: további {0} korongod lesz, amelyet sosem lehet átfordítani</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} is your only move that opens no corner to your opponent</source>
  <translation>{0} az egyetlen lépésed, amely nem nyit sarkot ellenfelednek</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} leaves your opponent only {0} move to choose from</source>
  <extracomment>Plural: {1} leaves your opponent {0} moves to choose from, the fewest you can</extracomment>
  <translation><numerusform>{1} után ellenfeled csak {0} lépésből választhat, ennél kevesebbet nem hagyhatsz neki</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} is a quiet move: no disc that it turns touches an empty cell</source>
  <translation>{0} csendes lépés: egyik átfordított korong sem érintkezik üres mezővel</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} gives your opponent no new move</source>
  <translation>{0} nem ad új lépést ellenfelednek</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} keeps you tucked in: only {0} disc of yours touches an empty cell</source>
  <extracomment>Plural: {1} keeps you tucked in: {0} of your discs touch an empty cell, the fewest you can</extracomment>
  <translation><numerusform>{1} belül tart: csak {0} korongod érintkezik üres mezővel, ez a lehető legkevesebb</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} gives you more choice: {0} move to your opponent's {2}</source>
  <extracomment>Plural: {1} gives you more choice: {0} moves to your opponent's {2}</extracomment>
  <translation><numerusform>{1} több választást ad: neked {0} lépésed lesz, ellenfelednek {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} cuts your opponent's moves from {1} to {2}</source>
  <translation>{0} után ellenfelednek {1} helyett csak {2} lépése marad</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} gives no corner away, while {0} other move would</source>
  <extracomment>Plural: {1} gives no corner away, while {0} other moves would</extracomment>
  <translation><numerusform>{1} nem ad oda sarkot, míg {0} másik lépés igen</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>you must pass, since no disc of yours would turn anything</source>
  <translation>passzolnod kell, mert sehol sem tudnál korongot átfordítani</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>a corner</source>
  <translation>sarok</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/view.cpp"/>
  <source>{1}, turns {0} disc</source>
  <extracomment>Plural: {1}, turns {0} discs</extracomment>
  <translation><numerusform>{1}, {0} korongot fordít át</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Empty cells</source>
  <translation>Üres mező</translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Passed</source>
  <translation>Passzolt</translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Place a disc on a marked cell</source>
  <translation>Tégy korongot egy jelölt mezőre</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Enclose your opponent's discs to turn them to your colour. Whoever has more discs at the end wins.</source>
  <translation>Fogd közre ellenfeled korongjait, hogy a saját színedre fordítsd őket. Az nyer, akinek a végén több korongja van.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Four discs start in the centre, and Black moves first. Take turns to place a disc on an empty cell, so that an unbroken line of the other side's discs lies between it and another of yours. The line may run across, down or diagonally. Every line that the new disc encloses is turned over; discs that are turned do not turn others.</source>
  <translation>Középen négy koronggal indul a játék, és Fekete kezd. Felváltva tesztek egy-egy korongot egy üres mezőre úgy, hogy közte és egy másik saját korong között a másik fél korongjai megszakítatlan sorban álljanak. A sor lehet vízszintes, függőleges vagy átlós. Az új korong minden közrefogott sort átfordít; az átfordult korongok továbbiakat már nem fordítanak át.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A black disc on the starred cell encloses three lines, and turns the ringed discs.</source>
  <translation>A csillagos mezőre tett fekete korong három sort fog közre, és átfordítja a bekarikázott korongokat.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A move must turn at least one disc. If you have no such move you pass, which the program does for you. If you have one, you may not pass.</source>
  <translation>Minden lépésnek legalább egy korongot át kell fordítania. Ha nincs ilyen lépésed, passzolsz; ezt a program megteszi helyetted. Ha van, nem passzolhatsz.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>The game ends as soon as neither side can move, usually when the board is full. More discs wins, and equal numbers are a draw.</source>
  <translation>A játszma véget ér, amint egyik fél sem tud lépni, általában akkor, amikor megtelt a tábla. A több korong nyer, egyenlőség esetén döntetlen.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>The standard board is 8 by 8 and the house board 10 by 10. Any even size from 4 to 30 can be played.</source>
  <translation>A hagyományos tábla 8×8-as, a házi 10×10-es. 4 és 30 között bármilyen páros méretben játszhatsz.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the top left.</source>
  <translation>Az oszlopokat betűk, a sorokat számok jelölik, `a1` a bal felső sarok.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A corner can never be turned, and neither can the discs that grow from it. So be wary of the cells next to an empty corner, above all the diagonal one.</source>
  <translation>A sarkot sosem lehet átfordítani, és a belőle kiinduló korongokat sem. Ezért óvakodj az üres sarok melletti mezőktől, főleg az átlóstól.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Black has played next to an empty corner, and White can now take it.</source>
  <translation>Fekete egy üres sarok mellé lépett, és Fehér most elfoglalhatja.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>An early lead means little. Keep your discs few and in the middle, and your opponent will run short of safe moves.</source>
  <translation>A korai előny keveset ér. Legyen kevés korongod, azok is középen, és ellenfeled kifogy a biztonságos lépésekből.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>See what a move would turn</source>
  <extracomment>table cell</extracomment>
  <translation>Mit fordítana át a lépés?</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Point at a marked cell</source>
  <extracomment>table cell</extracomment>
  <translation>Mutass egy jelölt mezőre</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Place a disc</source>
  <extracomment>table cell</extracomment>
  <translation>Korong lerakása</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Small dots mark the cells where you may play, and a red spot marks the latest disc. Under **Settings** you can choose who starts, change the pieces, and switch the labels on or off.</source>
  <translation>Kis pöttyök jelzik, hová léphetsz, a legutóbbi korongot pedig piros pont. A **Beállítások** menüben megadhatod, ki kezd, lecserélheted a bábukat, és ki-be kapcsolhatod a feliratokat.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Enclose and turn</source>
  <extracomment>a step's title</extracomment>
  <translation>Fogd közre, fordítsd át</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You are Black. Place a disc so that white discs lie between it and another of yours. They then turn black.</source>
  <translation>Te vagy Fekete. Tégy le egy korongot úgy, hogy közte és egy másik korongod között fehérek álljanak. Ezek feketére fordulnak.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Play on one of the four dots.</source>
  <translation>Lépj a négy pötty egyikére.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>One disc placed, and one turned.</source>
  <translation>Egy korongot leraktál, egyet átfordítottál.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A move must turn something</source>
  <extracomment>a step's title</extracomment>
  <translation>Fordítani kötelező</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You may play only where you enclose at least one disc. The dots show those cells.</source>
  <translation>Csak oda léphetsz, ahol legalább egy korongot közrefogsz. Ezeket a mezőket pöttyök jelzik.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Try the marked corner, and see that it is refused.</source>
  <translation>Próbáld ki a jelölt sarkot: látni fogod, hogy nem lehet.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc there would turn nothing, so it is not a move.</source>
  <translation>Az oda tett korong semmit sem fordítana át, így ez nem szabályos lépés.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That one is allowed. Try the top left corner instead.</source>
  <translation>Ezt szabad. Próbáld inkább a bal felső sarkot.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Several lines at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Több sor egyszerre</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc turns every line that it encloses: across, down and diagonally.</source>
  <translation>A korong minden közrefogott sort átfordít: vízszintesen, függőlegesen és átlósan.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Find the move that turns three discs.</source>
  <translation>Találd meg a lépést, amely három korongot fordít át.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Three lines with one disc.</source>
  <translation>Három sor egyetlen koronggal.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That turns fewer. Try the right of the board, above the white row.</source>
  <translation>Ez kevesebbet fordít át. Próbáld a tábla jobb oldalán, a fehér sor fölött.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Corners are for ever</source>
  <extracomment>a step's title</extracomment>
  <translation>A sarok örök</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc in a corner can never be enclosed, so it stays yours. Take a corner even when another move turns more.</source>
  <translation>A sarokban álló korongot nem lehet közrefogni, így a tiéd marad. Akkor is foglald el a sarkot, ha más lépés többet fordítana át.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Take a corner.</source>
  <translation>Foglalj el egy sarkot.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That disc is safe, and so is each one that you add beside it along the edge.</source>
  <translation>Ez a korong biztonságban van, és mind az lesz, amelyet a szél mentén mellé teszel.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White has come too near the bottom right corner.</source>
  <translation>Fehér túl közel merészkedett a jobb alsó sarokhoz.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Do not give corners away</source>
  <extracomment>a step's title</extracomment>
  <translation>Ne ajándékozz sarkot</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>The cell diagonally next to an empty corner is the most dangerous on the board.</source>
  <translation>Az üres sarokkal átlósan szomszédos mező a legveszélyesebb a táblán.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Make a move that keeps White out of the corner. Or try b2 first, and see what happens.</source>
  <translation>Lépj úgy, hogy Fehér ne jusson a sarokba. Vagy próbáld ki előbb b2-t, és nézd meg, mi történik.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Good. Let your opponent be the one who runs out of safe moves.</source>
  <translation>Jó. Hadd fogyjon ki ellenfeled a biztonságos lépésekből.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White encloses your diagonal, and has the corner for good.</source>
  <translation>Fehér közrefogja az átlódat, és a sarok végleg az övé.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>More discs wins</source>
  <extracomment>a step's title</extracomment>
  <translation>A több korong nyer</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>The game ends when neither side can move, and whoever has more discs wins. Here each side has one move left.</source>
  <translation>A játszma akkor ér véget, ha egyik fél sem tud lépni, és az nyer, akinek több korongja van. Itt mindkét félnek egy lépése maradt.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Choose the cell that wins.</source>
  <translation>Válaszd a nyerő mezőt.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You win by 34 discs to 30.</source>
  <translation>Nyertél: 34 korong 30 ellen.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White gets the better cell, and wins by 36 to 28.</source>
  <translation>Fehérnek jut a jobb mező, és 36:28-ra nyer.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Make them pass</source>
  <extracomment>a step's title</extracomment>
  <translation>Kényszerítsd passzra</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A side with no move must pass. So the biggest move is not always the best: first see what it leaves.</source>
  <translation>Aki nem tud lépni, annak passzolnia kell. Ezért nem mindig a legnagyobb lépés a legjobb: előbb nézd meg, mit hagy maga után.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Play so that you get both of the last cells.</source>
  <translation>Lépj úgy, hogy mindkét utolsó mező a tiéd legyen.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>It turns only one disc, but White has no move and must pass.</source>
  <translation>Ez csak egy korongot fordít át, de Fehér nem tud lépni, és passzolnia kell.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That turns eight discs, but White has the last word and wins.</source>
  <translation>Ez nyolc korongot fordít át, de Fehéré az utolsó szó, és ő nyer.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Take the last cell too.</source>
  <translation>Foglald el az utolsó mezőt is.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>From far behind to 34 against 30.</source>
  <translation>Nagy hátrányból 34:30 lett.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Only b2 is left.</source>
  <translation>Már csak b2 maradt.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Corners and spare moves matter more than an early lead. Try them on level 1.</source>
  <translation>A sarkok és a tartalék lépések többet érnek a korai előnynél. Próbáld ki az 1. szinten.</translation>
</message>
<message>
  <location filename="../src/games/reversi/engine/analysis.cpp"/>
  <source>the score is probably {0}, after {1}</source>
  <translation>az eredmény valószínűleg {0}, ezzel a lépéssel: {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/model.cpp"/>
  <source>Robot pigs</source>
  <translation>Robotmalacok</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/model.cpp"/>
  <source>Program your pig in secret, then watch the duel</source>
  <translation>Programozd titokban a malacodat, aztán nézd a párbajt</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>{0} is not one of the instructions {1}</source>
  <translation>{0} nincs az utasítások között: {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>{0} faces {1}, damage {2} of {3}</source>
  <translation>{0} {1} néz, sérülés: {2} / {3}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>on two different cells</source>
  <translation>két különböző mező</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>the steps by which the programs led to the pigs' places</source>
  <translation>azok a lépések, amelyekkel a programok a malacokat a helyükre vitték</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>up</source>
  <translation>felfelé</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>right</source>
  <translation>jobbra</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>down</source>
  <translation>lefelé</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>left</source>
  <translation>balra</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>three hits landed</source>
  <translation>három bevitt találat</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>both pigs took their third hit at once</source>
  <translation>mindkét malac egyszerre kapta a harmadik találatot</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>a program has five instructions with commas between them, not {0}</source>
  <translation>a program öt, vesszővel elválasztott utasításból áll, itt pedig {0} van</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit and takes none, if the other pig repeats its last program</source>
  <extracomment>Plural: {1} lands {0} hits and takes none, if the other pig repeats its last program</extracomment>
  <translation><numerusform>{1} bevisz {0} találatot, és egyet sem kap, ha a másik malac megismétli az előző programját</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit and takes none, if the other pig stands and fires</source>
  <extracomment>Plural: {1} lands {0} hits and takes none, if the other pig stands and fires</extracomment>
  <translation><numerusform>{1} bevisz {0} találatot, és egyet sem kap, ha a másik malac egy helyben állva lő</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit if the other pig stands still</source>
  <extracomment>Plural: {1} lands {0} hits if the other pig stands still</extracomment>
  <translation><numerusform>{1} bevisz {0} találatot, ha a másik malac nem mozdul</numerusform></translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} lands more hits than it takes, whatever the other pig does</source>
  <translation>{0} több találatot visz be, mint amennyit kap, bármit tesz is a másik malac</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} may land a hit, and takes none whatever the other pig does</source>
  <translation>{0} bevihet egy találatot, és egyet sem kap, bármit tesz is a másik malac</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} takes no hit, whatever the other pig does</source>
  <translation>{0} nem kap találatot, bármit tesz is a másik malac</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} comes out ahead against {1}% of all programs, and behind against {2}%</source>
  <translation>{0} az összes program {1}%-a ellen jár jobban, és {2}%-a ellen rosszabbul</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Your program</source>
  <translation>A programod</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Sealed</source>
  <translation>Lezárva</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Last round</source>
  <translation>Előző kör</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Secret</source>
  <translation>Titkos</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>{0} on {1}, facing {2}</source>
  <translation>{0}, helye: {1}, iránya: {2}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_console.cpp"/>
  <source>Run</source>
  <translation>Futtatás</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>a program needs five instructions</source>
  <translation>a programhoz öt utasítás kell</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>the program is full, so run it or remove an instruction</source>
  <translation>a program megtelt: futtasd, vagy törölj egy utasítást</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Remove step {0}, {1}</source>
  <translation>{0}. lépés törlése: {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Choose five instructions for your pig</source>
  <translation>Válassz öt utasítást a malacodnak</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Choose {0} more instruction</source>
  <extracomment>Plural: Choose {0} more instructions</extracomment>
  <translation><numerusform>Válassz még {0} utasítást</numerusform></translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Run your program, or press a step to remove it</source>
  <translation>Futtasd a programot, vagy nyomj meg egy lépést a törléséhez</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Running</source>
  <translation>Fut</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: {1}, and {2}</source>
  <translation>{0}. lépés: {1}, {2}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} is blocked</source>
  <translation>{0} elakad</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps forward</source>
  <translation>{0} előrelép</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps back</source>
  <translation>{0} hátralép</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps left</source>
  <translation>{0} balra lép</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps right</source>
  <translation>{0} jobbra lép</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} turns left</source>
  <translation>{0} balra fordul</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} turns right</source>
  <translation>{0} jobbra fordul</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} fires</source>
  <translation>{0} lő</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} punches</source>
  <translation>{0} üt</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: both pigs are hit</source>
  <translation>{0}. lépés: mindkét malac találatot kap</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: {1} is hit</source>
  <translation>{0}. lépés: {1} találatot kap</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_stage.cpp"/>
  <source>Damage {0} of {1}</source>
  <translation>Sérülés: {0} / {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Forward</source>
  <translation>Előre</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Back##instruction: step backwards</source>
  <translation>Hátra</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Turn left</source>
  <translation>Balra át</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Turn right</source>
  <translation>Jobbra át</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Fire</source>
  <translation>Lövés</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Punch</source>
  <translation>Ütés</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Write a secret program for your robot pig, and land three hits before the other pig does.</source>
  <translation>Írj titkos programot a robotmalacodnak, és vigyél be három találatot, mielőtt a másik malac tenné.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Each round, both players write a program of five instructions without seeing the other's. Then the two programs run together, one step at a time.</source>
  <translation>Minden körben mindkét játékos ír egy öt utasításból álló programot, anélkül hogy látná a másikét. Aztán a két program egyszerre fut le, lépésről lépésre.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Utasítás</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Your pig</source>
  <extracomment>table cell</extracomment>
  <translation>A malacod</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Forward, Back, Left, Right</source>
  <extracomment>table cell</extracomment>
  <translation>Előre, Hátra, Balra, Jobbra</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Steps one square without turning. Left and right are the pig's own, so they swap when it faces you</source>
  <extracomment>table cell</extracomment>
  <translation>Egy mezőt lép, fordulás nélkül. A bal és a jobb a malac szemszögéből értendő, így felcserélődik, ha szembenéz veled</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Turn left, Turn right</source>
  <extracomment>table cell</extracomment>
  <translation>Balra át, Jobbra át</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Makes a quarter turn on the spot</source>
  <extracomment>table cell</extracomment>
  <translation>Helyben negyedfordulatot tesz</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Shoots its laser straight ahead, across the whole arena</source>
  <extracomment>table cell</extracomment>
  <translation>Egyenesen előre lő a lézerével, át az egész arénán</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Hits all eight squares around it</source>
  <extracomment>table cell</extracomment>
  <translation>Mind a nyolc szomszédos mezőt eltalálja</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>In each step, the pigs move and turn first, and attack afterwards. So a pig can dodge a shot, or walk into one.</source>
  <translation>Minden lépésben a malacok előbb mozognak és fordulnak, és csak utána támadnak. Így a malac kitérhet a lövés elől, de bele is sétálhat.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>The pink pig fires the way that it faces, and lands its third hit.</source>
  <translation>A rózsaszín malac arra lő, amerre néz, és beviszi a harmadik találatát.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>A pig stays where it is if its step would take it out of the arena, into the square where the other pig began that step, or into the square that the other pig is also stepping to.</source>
  <translation>A malac a helyén marad, ha a lépése kivinné az arénából, vagy arra a mezőre vinné, ahol a másik malac a lépés elején állt, vagy ahová a másik is éppen lép.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Each hit costs a heart. A pig that loses its third heart loses the battle, and the rest of the programs is not run. If both lose their last heart in the same step, it is a draw. Your score is the hits that you have landed.</source>
  <translation>Minden találat egy szívbe kerül. Amelyik malac a harmadik szívét is elveszíti, elveszti a csatát, és a programok hátralévő része már nem fut le. Ha mindkettő ugyanabban a lépésben veszíti el az utolsó szívét, döntetlen. A pontszámod a bevitt találataid száma.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Aim at where the other pig will be. A pig stands still while it turns or attacks, and that is when it is easiest to hit. Vary your programs: the computer notices when you repeat them.</source>
  <translation>Oda célozz, ahol a másik malac majd lesz. Forduláskor és támadáskor a malac egy helyben áll, ilyenkor a legkönnyebb eltalálni. Váltogasd a programjaidat: a gép észreveszi, ha ismétled őket.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Add an instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Utasítás hozzáadása</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click its button</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints a gombjára</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>1 to 8</source>
  <extracomment>table cell</extracomment>
  <translation>1–8</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Remove an instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Utasítás törlése</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click it in your program</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints rá a programodban</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Backspace removes the last</source>
  <extracomment>table cell</extracomment>
  <translation>A Backspace törli az utolsót</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Run your program</source>
  <extracomment>table cell</extracomment>
  <translation>A program futtatása</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click **Run**</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints a **Futtatás** gombra</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>The arrow keys also move between the buttons, and Enter or Space presses one.</source>
  <translation>A gombok között a nyilakkal is mozoghatsz, és az Enterrel vagy a Szóközzel nyomhatod meg őket.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>A ghost pig shows where your program leads if the other pig does not get in its way.</source>
  <translation>Egy szellemmalac mutatja, hová visz a programod, ha a másik malac nem áll az útjába.</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Snake</source>
  <translation>Kígyó</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Eat the eggs, and mind your tail</source>
  <translation>Edd meg a tojásokat, és vigyázz a farkadra</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Length</source>
  <translation>Hossz</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>different cells, each next to the one before</source>
  <translation>különböző mezők, mindegyik az előző mellett</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake heads {0}</source>
  <translation>a kígyó iránya: {0}</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the way from the neck to the head</source>
  <translation>a nyaktól a fej felé mutató irány</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>a free cell</source>
  <translation>szabad mező</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake fills the board</source>
  <translation>a kígyó betölti a táblát</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake hit the edge</source>
  <translation>a kígyó a pálya szélének ütközött</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake ran into itself</source>
  <translation>a kígyó önmagába ütközött</translation>
</message>
<message>
  <location filename="../src/games/snake/view.cpp"/>
  <source>Steer to the egg with the arrow keys</source>
  <translation>Irányítsd a kígyót a tojáshoz a nyilakkal</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>Eat as many eggs as you can, with an ever longer tail in your way.</source>
  <translation>Egyél meg minél több tojást, miközben az egyre hosszabb farkad az utadban van.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The snake never stops, and cannot turn straight back. Each egg makes it one cell longer, and a new egg appears on a free cell.</source>
  <translation>A kígyó sosem áll meg, és nem fordulhat egyből vissza. Minden tojástól egy mezővel hosszabb lesz, és egy szabad mezőn új tojás jelenik meg.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The snake, and the egg that will make it longer.</source>
  <translation>A kígyó és a tojás, amelytől hosszabb lesz.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The game ends when the snake hits the edge or itself. It may follow right behind its own tail. Filling the whole board wins.</source>
  <translation>A játék véget ér, ha a kígyó a pálya szélének vagy önmagának ütközik. A saját farkát szorosan követheti. Ha az egész táblát betölti, nyertél.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The longest snakes enter the top ten; of two equals, the quicker.</source>
  <translation>A leghosszabb kígyók felkerülnek a toplistára; egyforma hossznál a gyorsabb áll előrébb.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>Two quick presses are both kept, one for each step, so you can make a tight U-turn at any speed. When the snake is long, lay it in tidy rows, and leave yourself a way back.</source>
  <translation>Két gyors gombnyomás közül egyik sem vész el, lépésenként egy érvényesül, így bármilyen sebességnél élesen visszafordulhatsz. Ha a kígyó már hosszú, fektesd rendezett sorokba, és hagyj magadnak visszautat.</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Guards</source>
  <translation>Őrök</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Stealth</source>
  <translation>Lopakodó</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Slip past the guards to the far door</source>
  <translation>Osonj el az őrök mellett a túlsó ajtóig</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/stealth/dealer.cpp"/>
  <source>no board of this size with {0} guard was found that can be won</source>
  <extracomment>Plural: no board of this size with {0} guards was found that can be won</extracomment>
  <translation><numerusform>ekkora táblából nem sikerült megnyerhetőt találni {0} őrrel</numerusform></translation>
</message>
<message>
  <location filename="../src/games/stealth/rules.cpp"/>
  <source>out of the door unseen</source>
  <translation>sikerült észrevétlenül kijutni</translation>
</message>
<message>
  <location filename="../src/games/stealth/rules.cpp"/>
  <source>seen by a guard</source>
  <translation>meglátott egy őr</translation>
</message>
<message>
  <location filename="../src/games/stealth/view.cpp"/>
  <source>Intruder</source>
  <translation>Behatoló</translation>
</message>
<message>
  <location filename="../src/games/stealth/view.cpp"/>
  <source>Reach the door with the arrow keys, and keep out of the light</source>
  <translation>Juss el a nyilakkal az ajtóig, és kerüld a fényt</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Cross the guarded hall without once being seen.</source>
  <translation>Kelj át az őrzött termen úgy, hogy egyszer se lássanak meg.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>You start in the bottom left corner, and the door is at the top right. Reach it to win.</source>
  <translation>A bal alsó sarokból indulsz, az ajtó a jobb felsőben van. Ha eléred, nyertél.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>A guard sees the eight cells around it and three cells straight ahead. Walls block its view, and it cannot see through the corner between two walls. Every cell that a guard sees is lit, and you lose the moment you are on one.</source>
  <translation>Az őr a körülötte lévő nyolc mezőt látja, és három mezőt egyenesen előre. A falakon nem lát át, és két fal sarka között sem. Minden mező ki van világítva, amelyet őr lát, és amint ilyenre kerülsz, vesztettél.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>The lit cells are what the guards see. Reach the door without stepping on one.</source>
  <translation>A kivilágított mezőket látják az őrök. Juss el az ajtóig úgy, hogy egyikre se lépj.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Guards do not search for you. Each walks straight on until a wall or the edge stops it, and then picks another way at random. You are much faster than they are.</source>
  <translation>Az őrök nem keresnek téged. Egyenesen mennek, amíg falba vagy a pálya szélébe nem ütköznek, aztán véletlenszerűen új irányt választanak. Sokkal gyorsabb vagy náluk.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Every board can be won, and the fastest wins enter the top ten.</source>
  <translation>Minden pálya megnyerhető, a leggyorsabb győzelmek pedig felkerülnek a toplistára.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>A guard turns only at a wall, so that is when its light can swing round. Follow a guard at a distance of two cells, and you are safe until it gets there.</source>
  <translation>Az őr csak falnál fordul, tehát a fénye is csak ott vált irányt. Kövesd két mező távolságból, és biztonságban vagy, amíg oda nem ér.</translation>
</message>
<message>
  <location filename="../src/games/submarine/model.cpp"/>
  <source>Submarine</source>
  <translation>Tengeralattjáró</translation>
</message>
<message>
  <location filename="../src/games/submarine/model.cpp"/>
  <source>Slip between the sinking mines</source>
  <translation>Surranj át a süllyedő aknák között</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/submarine/rules.cpp"/>
  <source>{0} mine avoided</source>
  <extracomment>Plural: {0} mines avoided</extracomment>
  <translation><numerusform>{0} elkerült akna</numerusform></translation>
</message>
<message>
  <location filename="../src/games/submarine/rules.cpp"/>
  <source>ended by the mine that hit</source>
  <translation>a becsapódó aknával záruló</translation>
</message>
<message>
  <location filename="../src/games/submarine/rules.h"/>
  <source>hit by a mine</source>
  <translation>eltalált egy akna</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Captain</source>
  <translation>Kapitány</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Mines avoided</source>
  <translation>Elkerült akna</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Hold the arrow keys to steer clear of the mines</source>
  <translation>Tartsd nyomva a nyilakat, hogy kikerüld az aknákat</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>The ships above know that you are there. Stay whole for as long as you can.</source>
  <translation>A hajók odafent tudják, hogy ott vagy. Maradj épségben, ameddig csak tudsz.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Four ships patrol the surface and drop mines, more and more often. One hit ends the game.</source>
  <translation>Négy hajó járőrözik a felszínen, és egyre sűrűbben dobja az aknákat. Egyetlen találat, és vége a játéknak.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Mines sink straight down from where the ships drop them.</source>
  <translation>Az aknák egyenesen lefelé süllyednek onnan, ahol a hajók ledobják őket.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Mine</source>
  <extracomment>table cell</extracomment>
  <translation>Akna</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Looks</source>
  <extracomment>table cell</extracomment>
  <translation>Külseje</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Sinks</source>
  <extracomment>table cell</extracomment>
  <translation>Süllyedése</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Light</source>
  <extracomment>table cell</extracomment>
  <translation>Könnyű</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Small, round and green</source>
  <extracomment>table cell</extracomment>
  <translation>Kicsi, kerek, zöld</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Slowly</source>
  <extracomment>table cell</extracomment>
  <translation>Lassú</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Medium</source>
  <extracomment>table cell</extracomment>
  <translation>Közepes</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>An orange drum</source>
  <extracomment>table cell</extracomment>
  <translation>Narancssárga hordó</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Faster</source>
  <extracomment>table cell</extracomment>
  <translation>Gyorsabb</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Heavy</source>
  <extracomment>table cell</extracomment>
  <translation>Nehéz</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Large, black and spiked</source>
  <extracomment>table cell</extracomment>
  <translation>Nagy, fekete, tüskés</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Fastest</source>
  <extracomment>table cell</extracomment>
  <translation>A leggyorsabb</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Every mine that reaches the sea bed counts as avoided. The longest dives enter the top ten.</source>
  <translation>Minden akna, amely eléri a tengerfeneket, elkerültnek számít. A leghosszabb merülések felkerülnek a toplistára.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Deep water gives you more time to see what is coming. Leave a little room below you, so that you can dive away from a slow mine.</source>
  <translation>A mélyben több időd van észrevenni, mi közeleg. Hagyj magad alatt egy kis helyet, hogy lebukhass egy lassú akna elől.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Hold an arrow key, or W, A, S or D</source>
  <extracomment>table cell</extracomment>
  <translation>Tarts nyomva egy nyilat, vagy a W, A, S, D egyikét</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Hills</source>
  <translation>Dombok</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Flat</source>
  <translation>Síkság</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Mountains</source>
  <translation>Hegyek</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Own terrain</source>
  <translation>Saját terep</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Opponents</source>
  <translation>Ellenfelek</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Terrain</source>
  <translation>Terep</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Wind</source>
  <translation>Szél</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Tanks</source>
  <translation>Tankcsata</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Find the range before they find yours</source>
  <translation>Lődd be a távolságot, mielőtt téged találnak el</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>Seat {0} ({1}) at {2} m, height {3} m</source>
  <translation>{0}. játékos ({1}): helye {2} m, magassága {3} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: destroyed</source>
  <translation>{0}: megsemmisült</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: out</source>
  <translation>{0}: kiesett</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: {1} burst at {2} m</source>
  <translation>{0}: {1}, becsapódás: {2} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>Wind: {0}</source>
  <translation>Szél: {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>a seat that is fighting</source>
  <translation>harcban álló játékos</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>null exactly in a game without wind</source>
  <translation>null pontosan akkor, ha a játszmában nincs szél</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>a seat with a last shot</source>
  <translation>olyan játékos, aki már lőtt</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>calm</source>
  <translation>szélcsend</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0} to the left</source>
  <translation>{0} balra</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0} to the right</source>
  <translation>{0} jobbra</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>no tank is left</source>
  <translation>egy tank sem maradt</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the last tank left</source>
  <translation>az utolsó megmaradt tank</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>{0} is not a shot; give the angle and the power as whole numbers, as in 45/70</source>
  <translation>{0} nem lövés; a szöget és az erőt egész számként add meg, például 45/70</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the angle must be from 0 to {0}, not {1}</source>
  <translation>a szög 0 és {0} között lehet, nem pedig {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the power must be from 0 to {0}, not {1}</source>
  <translation>az erő 0 és {0} között lehet, nem pedig {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>a terrain has from 2 to {0} heights, not {1}</source>
  <translation>a terep magasságértékeinek száma 2 és {0} között lehet, nem pedig {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>line {0} is unclear: {1} and {2} could be two heights, a place and its height, or one number; give one height a line, with a point for decimals</source>
  <translation>{0}. sor: nem egyértelmű, mert {1} és {2} lehet két magasság, egy hely és a magassága, vagy egyetlen szám; soronként egy magasságot adj meg, tizedesponttal</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>line {0}: {1} is too large for a height</source>
  <translation>{0}. sor: {1} túl nagy magasság</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>the terrain is damaged: {0} is not a height</source>
  <translation>a terep sérült: {0} nem magasság</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: angle {2} and power {3} allow for this wind</source>
  <translation>{0} kilövi a célt ({1}. tank): {2} fokos szög és {3} erő kell ehhez a szélhez</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: keep your angle, and change the power from {2} to {3}</source>
  <translation>{0} kilövi a célt ({1}. tank): tartsd a szöget, az erő pedig {2} helyett legyen {3}</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: set the angle to {2} and the power to {3}</source>
  <translation>{0} kilövi a célt ({1}. tank): a szög legyen {2}, az erő {3}</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} lands {1} m from the tank of seat {2}; your last shot was {3} m off</source>
  <translation>{0} a céltól ({2}. tank) {1} méterre csapódik be; az előző lövésed {3} métert tévedett</translation>
</message>
<message>
  <location filename="../src/games/tanks/view.cpp"/>
  <source>Aim by dragging or with the arrow keys, and fire with Space</source>
  <translation>Célozz húzással vagy a nyilakkal, és lőj a szóközzel</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Barrel {0}° to the left</source>
  <translation>Cső {0}°-kal balra</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Barrel {0}° to the right</source>
  <translation>Cső {0}°-kal jobbra</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power up by {0}</source>
  <translation>Erő növelése: {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power down by {0}</source>
  <translation>Erő csökkentése: {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Angle</source>
  <translation>Szög</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>{0}°</source>
  <translation>{0}°</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power</source>
  <translation>Erő</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Fire at {0}° with power {1}</source>
  <translation>Lövés {0}°-os szögben, {1} erővel</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Calm</source>
  <translation>Szélcsend</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Wind {0}</source>
  <translation>Szél: {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Tank {0}</source>
  <translation>{0}. tank</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>destroyed</source>
  <translation>megsemmisült</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>{0}°, power {1}</source>
  <translation>{0}°, erő: {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>Tank {0} is destroyed</source>
  <translation>{0}. tank: megsemmisült</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>A miss</source>
  <translation>Mellé</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>Tank {0} fires</source>
  <translation>{0}. tank: lövés</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>Tank {0}, {1} m from the left, {2} m high</source>
  <translation>{0}. tank, balról {1} m-re, {2} m magasan</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>{0}; its last shell fell at {1} m</source>
  <translation>{0}; az utolsó lövedéke {1} m-nél csapódott be</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>Ground from {0} to {1} m, up to {2} m high</source>
  <translation>Talaj {0} és {1} m között, legfeljebb {2} m magas</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Lob shells over the hills, and be the last tank left.</source>
  <translation>Lőj át a dombok fölött, és legyen a tiéd az utolsó megmaradt tank.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Two to four tanks take turns, from left to right. On your turn, set the barrel's angle and the power, and fire. An angle of 0° points right, 90° straight up and 180° left; power runs from 0 to 100.</source>
  <translation>Két, három vagy négy tank lő felváltva, balról jobbra haladva. Amikor sorra kerülsz, állítsd be a cső szögét és az erőt, majd lőj. A 0° jobbra, a 90° egyenesen felfelé, a 180° balra mutat; az erő 0-tól 100-ig terjed.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The shell flies in an arc. It may leave the picture and come back, and it bursts on the first ground, tank or wreck that it meets. A burst on a tank or close beside it destroys that tank, even if it is your own. The last tank left wins.</source>
  <translation>A lövedék ívben repül. Kirepülhet a képből, majd visszatérhet, és ott robban, ahol először földet, tankot vagy roncsot ér. A tankon vagy közvetlenül mellette történő robbanás megsemmisíti a tankot, még ha a sajátod is. Az utolsó megmaradt tank nyer.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Each tank has fired once. The trails stay in the sky, to help you correct your aim.</source>
  <translation>Mindegyik tank lőtt egyet. A röppályák az égen maradnak, hogy könnyebben helyesbíthess.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>With **Wind**, a new wind blows on every turn and pushes the shell sideways. The gauge at the top shows its direction, and its strength from 1 to 10.</source>
  <translation>A **Szél** opcióval minden lövés előtt új szél támad, és oldalra sodorja a lövedéket. A felső jelző mutatja az irányát és az erejét, 1-től 10-ig.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Your barrel stays as you left it, and your last trail is still in the sky. Keep the angle and change only the power: one shot short and one long tell you where the hit lies. A high shot clears mountains, but gives the wind more time.</source>
  <translation>A cső úgy marad, ahogy hagytad, és az előző röppályád is látszik az égen. Tartsd a szöget, és csak az erőn változtass: egy rövid és egy hosszú lövésből kiderül, hol a találat. A magas lövés átmegy a hegyek fölött, de több időt ad a szélnek.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Aim freely</source>
  <extracomment>table cell</extracomment>
  <translation>Szabad célzás</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Click or drag in the field: the further from your tank, the more power</source>
  <extracomment>table cell</extracomment>
  <translation>Kattints vagy húzz a terepen: minél messzebb a tankodtól, annál nagyobb az erő</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Turn the barrel</source>
  <extracomment>table cell</extracomment>
  <translation>A cső forgatása</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The buttons beside **Angle**</source>
  <extracomment>table cell</extracomment>
  <translation>A **Szög** melletti gombok</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Left and Right; A and D for 5°</source>
  <extracomment>table cell</extracomment>
  <translation>Bal és jobb nyíl; A és D: 5°-onként</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Change the power</source>
  <extracomment>table cell</extracomment>
  <translation>Az erő módosítása</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The buttons beside **Power**</source>
  <extracomment>table cell</extracomment>
  <translation>Az **Erő** melletti gombok</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Up and Down; W and S for 5</source>
  <extracomment>table cell</extracomment>
  <translation>Fel és le nyíl; W és S: ötösével</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>**Fire**</source>
  <extracomment>table cell</extracomment>
  <translation>**Lövés**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Space or Enter</source>
  <extracomment>table cell</extracomment>
  <translation>Szóköz vagy Enter</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Skip a shell's flight</source>
  <extracomment>table cell</extracomment>
  <translation>A lövedék röptének átugrása</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Space, Enter or Escape</source>
  <extracomment>table cell</extracomment>
  <translation>Szóköz, Enter vagy Esc</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Your own terrain</source>
  <translation>Saját terep</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Choose **Game › Terrain › Own terrain…** and pick a text or CSV file that lists heights from left to right, in a row or in a column:</source>
  <translation>Válaszd a **Játék › Terep › Saját terep…** menüpontot, és nyiss meg egy szöveg- vagy CSV-fájlt, amely balról jobbra sorolja fel a magasságokat, egy sorban vagy egy oszlopban:</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>They are stretched over the field, and the ground is levelled under each tank. Heights run from 0 to 100; if yours go beyond that, they are squeezed to fit. On a terrain of your own, some tanks may be out of each other's reach.</source>
  <translation>A játék ezeket széthúzza a pálya szélességére, és minden tank alatt elegyengeti a talajt. A magasság 0-tól 100-ig terjed; ha a tieid ezen túllépnek, arányosan összenyomja őket. Saját terepen előfordulhat, hogy egyes tankok nem érik el egymást.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/model.cpp"/>
  <source>Tricky five</source>
  <translation>Kiszúrós amőba</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/model.cpp"/>
  <source>Five in a row, but threes and fours cost you</source>
  <translation>Öt egy sorba, de a hármasnak és a négyesnek ára van</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/rules.cpp"/>
  <source>Erased after {0}'s last move: {1}</source>
  <translation>{0} utolsó lépése után törölve: {1}</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/rules.cpp"/>
  <source>a move is a column's letter and a row's number, such as c4</source>
  <translation>a lépés az oszlop betűje és a sor száma, például c4</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} blocks five in a row, and escapes the eraser {1} times in 100</source>
  <translation>{0} kivédi az ötöst, és 100 esetből {1} alkalommal megússza a radírt</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} threatens five at {1}, and those marks escape the eraser {2} times in 100</source>
  <translation>{0} ötössel fenyeget ({1}), és ezek a jelek 100 esetből {2} alkalommal megússzák a radírt</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} makes an open three, whose marks escape the eraser {1} times in 100</source>
  <translation>{0} nyitott hármast épít, amelynek jelei 100 esetből {1} alkalommal megússzák a radírt</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} threatens five at {1}, and the gap keeps the eraser away</source>
  <translation>{0} ötössel fenyeget ({1}), és a lyuk távol tartja a radírt</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} spoils a line in which your opponent has three of the five marks</source>
  <translation>{0} elront egy sort, amelyben ellenfelednek már megvan három jele az ötből</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{1} gives you three of the five marks in a line, and erases nothing</source>
  <extracomment>Plural: {1} gives you three of the five marks in {0} lines, and erases nothing</extracomment>
  <translation><numerusform>{1} után {0} sorban lesz meg három jeled az ötből, és semmi sem törlődik</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} blocks an open two, and erases nothing</source>
  <translation>{0} lezár egy nyitott kettest, és semmi sem törlődik</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{1} makes an open two, and erases nothing</source>
  <extracomment>Plural: {1} makes {0} open twos, and erases nothing</extracomment>
  <translation><numerusform>{1} épít {0} nyitott kettest, és semmi sem törlődik</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>two ways to five, unless the eraser takes them</source>
  <translation>két út az ötöshöz, hacsak a radír közbe nem szól</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>{0} mark</source>
  <extracomment>Plural: {0} marks</extracomment>
  <translation><numerusform>{0} jel</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>{1}, costs {0} mark</source>
  <extracomment>Plural: {1}, costs {0} marks</extracomment>
  <translation><numerusform>{1}, {0} jelbe kerül</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>−{0}</source>
  <translation>−{0}</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>Get five in a row. A three costs you a mark, and a four two</source>
  <translation>Rakj ki ötöt egy sorba. A hármas egy jeledbe kerül, a négyes kettőbe</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Get five in a row, and mind the eraser on the way there.</source>
  <translation>Rakj ki ötöt egy sorba, és közben vigyázz a radírra.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>X starts. Take turns to mark an empty cell. Then look at the longest unbroken line of your marks through the new one, across, down or diagonal:</source>
  <translation>X kezd. Felváltva jelöltök meg egy-egy üres mezőt. Utána az számít, milyen hosszú az új jeleden átmenő leghosszabb megszakítatlan sorod, vízszintesen, függőlegesen vagy átlósan:</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Its length</source>
  <extracomment>table cell</extracomment>
  <translation>A sor hossza</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>What happens</source>
  <extracomment>table cell</extracomment>
  <translation>Mi történik?</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Four</source>
  <extracomment>table cell</extracomment>
  <translation>Négy</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Two of your marks are erased</source>
  <extracomment>table cell</extracomment>
  <translation>Két jeled törlődik</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Three</source>
  <extracomment>table cell</extracomment>
  <translation>Három</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>One of your marks is erased</source>
  <extracomment>table cell</extracomment>
  <translation>Egy jeled törlődik</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>The erased marks are drawn by lot from all of yours on the board, so even the new one may go. Their cells are free again, and a faint trace shows where they stood. If the board fills up, the game is a draw.</source>
  <translation>A törlendő jeleket a táblán lévő összes jeled közül sorsolja ki a játék, így akár az új is eltűnhet. A mezőik újra szabadok, és halvány nyom mutatja, hol álltak. Ha a tábla megtelik, a játszma döntetlen.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>X has made three in a row, and has lost a mark for it.</source>
  <translation>X hármat rakott egy sorba, és elvesztett érte egy jelet.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Lines with gaps cost nothing: two marks, a gap and two more are one move from a win. The more marks you have, the less likely the eraser is to hit one that matters. Remember that it can also take a mark that was blocking your opponent.</source>
  <translation>A lyukas sorok semmibe sem kerülnek: két jel, egy lyuk és még két jel egy lépésre van a győzelemtől. Minél több jeled van, annál kisebb az esélye, hogy a radír fontosat talál el. Ne feledd: olyan jelet is elvihet, amely ellenfeled útját állta.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Two, a gap and two: X has paid nothing, and wins on the marked cell.</source>
  <translation>Kettő, lyuk, kettő: X semmit sem fizetett, és nyer a jelölt mezőn.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Choose a cell, and see what it would cost</source>
  <extracomment>table cell</extracomment>
  <translation>Mező kiválasztása, az árával együtt</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Mark it</source>
  <extracomment>table cell</extracomment>
  <translation>Megjelölés</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Skip the erasing</source>
  <extracomment>table cell</extracomment>
  <translation>A törlés átugrása</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Enter, Space or Esc</source>
  <extracomment>table cell</extracomment>
  <translation>Enter, Szóköz vagy Esc</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Under **Settings** you can choose who starts, and switch the labels and the stroke through the winning line on or off.</source>
  <translation>A **Beállítások** menüben megadhatod, ki kezd, és ki-be kapcsolhatod a feliratokat és a nyerő sor áthúzását.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your first mark</source>
  <extracomment>a step's title</extracomment>
  <translation>Az első jeled</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>X and O take turns to mark an empty cell. Five in a row wins, but the way there is tricky.</source>
  <translation>X és O felváltva jelöl meg egy-egy üres mezőt. Öt egy sorban nyer, de az odáig vezető út csalafinta.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Put an X anywhere you like.</source>
  <translation>Tégy egy X-et, ahová csak szeretnél.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One mark, or two side by side, costs you nothing.</source>
  <translation>Egy jel, vagy kettő egymás mellett, semmibe sem kerül.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Three costs one</source>
  <extracomment>a step's title</extracomment>
  <translation>A hármas egybe kerül</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Whenever your move makes exactly three in a row, one of your marks is erased. Chance picks which.</source>
  <translation>Valahányszor a lépéseddel pontosan három jeled lesz egy sorban, egy jeled törlődik. Hogy melyik, azt a véletlen dönti el.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Make three in a row, and watch the eraser.</source>
  <translation>Rakj ki hármat egy sorba, és figyeld a radírt.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One mark is gone. It could have been any of yours, even the new one.</source>
  <translation>Egy jel eltűnt. Bármelyik jeled lehetett volna, akár az új is.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Play at either end of your two marks in row 4.</source>
  <translation>Lépj a 4. sorban álló két jeled valamelyik végére.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Four costs two</source>
  <extracomment>a step's title</extracomment>
  <translation>A négyes kettőbe kerül</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Exactly four in a row is dearer still.</source>
  <translation>Pontosan négy egy sorban még drágább.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Fill the gap in row 4.</source>
  <translation>Töltsd be a lyukat a 4. sorban.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Two marks are gone. So building a line cell by cell seldom works.</source>
  <translation>Két jel eltűnt. Mezőről mezőre építkezni tehát ritkán sikerül.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>The gap is between c4 and e4.</source>
  <translation>A lyuk c4 és e4 között van.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Leave a gap</source>
  <extracomment>a step's title</extracomment>
  <translation>Hagyj lyukat</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>The eraser counts only unbroken lines. Two marks, a gap and two more cost nothing, and are one move from five.</source>
  <translation>A radír csak a megszakítatlan sorokat számolja. Két jel, egy lyuk és még két jel semmibe sem kerül, és egy lépésre van az ötöstől.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Threaten five without making a three.</source>
  <translation>Fenyegess ötössel úgy, hogy ne legyen hármasod.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Nothing was erased, and O had to block the gap.</source>
  <translation>Semmi sem törlődött, és O-nak be kellett tömnie a lyukat.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>That joins three or more, and wakes the eraser. Keep the gap, and add to the other side of it.</source>
  <translation>Így legalább három jel ér össze, és felébred a radír. Hagyd meg a lyukat, és a túloldalán építkezz.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Stay in row 4, and make two marks, a gap and two marks.</source>
  <translation>Maradj a 4. sorban: legyen két jel, egy lyuk és még két jel.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Five wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Az ötös nyer</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>A move that makes five or more wins at once, and nothing is erased.</source>
  <translation>Az a lépés, amely ötöt vagy többet rak ki, azonnal nyer, és semmi sem törlődik.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Straight from two to five.</source>
  <translation>Kettőről egyenesen ötre.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your diagonal has a gap in the middle.</source>
  <translation>Az átlód közepén van egy lyuk.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Watch for gaps</source>
  <extracomment>a step's title</extracomment>
  <translation>Figyeld a lyukakat</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your opponent knows the same trick, so look out for pairs that lie in one line.</source>
  <translation>Ellenfeled is ismeri ezt a cselt, ezért figyelj az egy vonalban álló párokra.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Blocked. Take care from now on: the eraser could take that very mark.</source>
  <translation>Kivédted. Mostantól vigyázz: a radír épp ezt a jelet is elviheti.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>O fills the gap, and has five.</source>
  <translation>O betölti a lyukat, és megvan az ötöse.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Two gaps at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Két lyuk egyszerre</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One threat is simply blocked. To win, make two with the same mark.</source>
  <translation>Egy fenyegetést könnyű kivédeni. A győzelemhez teremts kettőt ugyanazzal a jellel.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Find the cell that threatens two fives.</source>
  <translation>Találd meg a mezőt, amely két ötössel fenyeget.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>O can fill only one of the gaps.</source>
  <translation>O csak az egyik lyukat tömheti be.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Look where row 4 crosses column f.</source>
  <translation>Nézd meg, hol keresztezi a 4. sor az f oszlopot.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Fill the other.</source>
  <translation>Töltsd be a másikat.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>A win without a single mark erased.</source>
  <translation>Győzelem egyetlen törölt jel nélkül.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Column f has one gap left.</source>
  <translation>Az f oszlopban maradt egy lyuk.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Build in pairs, leave gaps, and aim for two threats at once. Try it against level 1.</source>
  <translation>Építkezz párokban, hagyj lyukakat, és törekedj kettős fenyegetésre. Próbáld ki az 1. szint ellen.</translation>
</message>
</context>
</TS>
