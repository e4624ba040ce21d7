<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. See docs/languages.md. -->
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
<name>Parlour</name>
<message>
  <location filename="../src/coach/editor.cpp"/>
  <source>{0} is off the board</source>
  <translation>{0} leży poza planszą</translation>
</message>
<message>
  <location filename="../src/coach/editor.cpp"/>
  <source>the game would be over: {0}</source>
  <translation>gra byłaby skończona: {0}</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>it should be a key, a colon and a value</source>
  <translation>oczekiwano klucza, dwukropka i wartości</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>{0} is not a whole number</source>
  <translation>{0} nie jest liczbą całkowitą</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>{0} has no meaning here</source>
  <translation>{0} nie ma tu znaczenia</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>line {0}: {1}</source>
  <translation>wiersz {0}: {1}</translation>
</message>
<message>
  <location filename="../src/coach/help_page.cpp"/>
  <source>a picture needs a caption</source>
  <translation>rysunek wymaga podpisu</translation>
</message>
<message>
  <location filename="../src/coach/help_page.cpp"/>
  <source>a picture's block is never closed</source>
  <translation>blok rysunku nie został zamknięty</translation>
</message>
<message>
  <location filename="../src/coach/hint.cpp"/>
  <source>try {0}</source>
  <translation>spróbuj zagrać {0}</translation>
</message>
<message>
  <location filename="../src/coach/hint.cpp"/>
  <source>try {0}; the computer expects {1} to follow</source>
  <translation>spróbuj zagrać {0}; komputer przewiduje dalej {1}</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>a move is missing</source>
  <translation>brakuje ruchu</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>a lesson needs steps and an end</source>
  <translation>lekcja musi mieć kroki i zakończenie</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>step {0} lacks a text, a task or a part of a task</source>
  <translation>w kroku {0} brakuje tekstu, zadania lub części zadania</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0} the win is gone.</source>
  <translation>Po ruchu {0} wygrana przepada.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0} the goal is out of reach.</source>
  <translation>Po ruchu {0} celu nie da się już osiągnąć.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0}, the reply {1} puts the goal out of reach.</source>
  <translation>Po ruchu {0} i odpowiedzi {1} celu nie da się już osiągnąć.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>Yes, {0}. Keep going.</source>
  <translation>Tak, {0}. Graj dalej.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/goal.cpp"/>
  <source>there is no goal {0}</source>
  <translation>nie ma celu {0}</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/puzzle.cpp"/>
  <source>{0} has no daily puzzle</source>
  <translation>gra {0} nie ma zagadki dnia</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/puzzle.cpp"/>
  <source>no puzzle was found for this day</source>
  <translation>nie znaleziono zagadki na ten dzień</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>{0} runs in real time, so it has no moves to judge</source>
  <translation>gra {0} toczy się w czasie rzeczywistym, więc nie ma ruchów do oceny</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>in {0} both sides choose in secret, so no choice is the best</source>
  <translation>w grze {0} obie strony wybierają w tajemnicy, więc żaden wybór nie jest najlepszy</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>a review needs a game for two, and this one has {0} seats</source>
  <translation>analiza wymaga gry dwuosobowej, a liczba miejsc w tej to {0}</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>{0} has no winning chances that a search could weigh, so it cannot be reviewed</source>
  <translation>w grze {0} nie da się wyliczyć szans na wygraną, więc nie można jej analizować</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>no move has been played, so there is nothing to review</source>
  <translation>nie było jeszcze ruchu, więc nie ma czego analizować</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>a review takes at most {0} moves, and this game has {1}</source>
  <translation>limit ruchów w analizie to {0}, a ta partia ma ich {1}</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} loses at once, and {1} would not have</source>
  <translation>{0} od razu przegrywa, a ruch {1} pozwalał tego uniknąć</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} fails to block {1}, which wins at once</source>
  <translation>{0} nie blokuje ruchu {1}, który od razu wygrywa</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} allows a win at once with {1}; {2} would have stopped it</source>
  <translation>{0} pozwala od razu wygrać ruchem {1}; zapobiegał temu ruch {2}</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} would have won at once</source>
  <translation>ruch {0} od razu by wygrał</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Best</source>
  <translation>Najlepszy</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Good</source>
  <translation>Dobry</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Inaccuracy</source>
  <translation>Niedokładność</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Mistake</source>
  <translation>Błąd</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Blunder</source>
  <translation>Gruby błąd</translation>
</message>
<message>
  <location filename="../src/core/decimal.h"/>
  <source>{0}.{1}##a decimal number, such as 6.5</source>
  <translation>{0},{1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>an object</source>
  <translation>obiekt</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} is missing</source>
  <translation>brakuje {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/core/form.cpp"/>
  <source>a list of {0} item</source>
  <extracomment>Plural: a list of {0} items</extracomment>
  <translation><numerusform>lista z {0} elementem</numerusform><numerusform>lista z {0} elementami</numerusform><numerusform>lista z {0} elementami</numerusform></translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a list of {0} to {1} items</source>
  <translation>lista o długości od {0} do {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>true or false</source>
  <translation>true lub false</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a whole number from {0} to {1}</source>
  <translation>liczba całkowita od {0} do {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a number from {0} to {1}</source>
  <translation>liczba od {0} do {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>text</source>
  <translation>tekst</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>one of {0}</source>
  <translation>jedna z tych: {0}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} of the signs {1}</source>
  <translation>ciąg znaków {1} o długości {0}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} should be {1}</source>
  <translation>{0} – oczekiwana wartość: {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>from {0} to {1}</source>
  <translation>od {0} do {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} other than {1}</source>
  <translation>{0} z wyjątkiem {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a number {1}, with at most two decimals, not {2}</source>
  <translation>{0} musi być liczbą {1} z najwyżej dwiema cyframi dziesiętnymi, a nie {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a whole number {1}, not {2}</source>
  <translation>{0} musi być liczbą całkowitą {1}, a nie {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a number {1} in steps of {2}, not {3}</source>
  <translation>{0} musi być liczbą {1} z krokiem {2}, a nie {3}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be true or false, not {1}</source>
  <translation>{0} musi mieć wartość true lub false, a nie {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be one of {1}, not {2}</source>
  <translation>dozwolone wartości {0} to {1}, a nie {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no preset {0}; this game has none</source>
  <translation>nie ma wariantu {0}; ta gra nie ma wariantów</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no preset {0}; the presets are {1}</source>
  <translation>nie ma wariantu {0}; dostępne warianty: {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} or a file</source>
  <translation>{0} lub plik</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>Board</source>
  <translation>Plansza</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} × {1}</source>
  <translation>{0} × {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no option {0}; the options are {1}</source>
  <translation>nie ma opcji {0}; dostępne opcje: {1}</translation>
</message>
<message>
  <location filename="../src/core/options.cpp"/>
  <source>{0} should have the form OPTION=VALUE</source>
  <translation>{0} musi mieć postać OPCJA=WARTOŚĆ</translation>
</message>
<message>
  <location filename="../src/desktop/main.cpp"/>
  <source>there is no display; try parlour-cli play</source>
  <translation>brak ekranu graficznego; spróbuj parlour-cli play</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_board.cpp"/>
  <source>{0}: {1}</source>
  <translation>{0}: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_target.cpp"/>
  <source>Right click</source>
  <translation>Prawy przycisk</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_target.cpp"/>
  <source>Middle click</source>
  <translation>Środkowy przycisk</translation>
</message>
<message>
  <location filename="../src/desktop/access/narrator.cpp"/>
  <source>Taken back</source>
  <translation>Cofnięto</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Move the cursor</source>
  <translation>Przesuń kursor</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next place</source>
  <translation>Poprzednie lub następne pole</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Play at the cursor</source>
  <translation>Zagraj w miejscu kursora</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Flag or erase, as a right click does</source>
  <translation>Postaw flagę lub usuń, jak prawym przyciskiem</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Drop a half-built move, or leave a page</source>
  <translation>Porzuć zaczęty ruch lub opuść stronę</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Skip an animation</source>
  <translation>Pomiń animację</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Next or previous control</source>
  <translation>Następny lub poprzedni element</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Review</source>
  <translation>Analiza</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next move</source>
  <translation>Poprzedni lub następny ruch</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next variation</source>
  <translation>Poprzedni lub następny wariant</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Start or end of the game</source>
  <translation>Początek lub koniec partii</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Run or stop the replay</source>
  <translation>Włącz lub zatrzymaj powtórkę</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Show or leave the best line</source>
  <translation>Pokaż lub ukryj najlepszy wariant</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Set up a position</source>
  <translation>Ustawianie pozycji</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Choose a piece</source>
  <translation>Wybierz pionek</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts_dialog.cpp"/>
  <source>Keyboard shortcuts</source>
  <translation>Skróty klawiszowe</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts_dialog.cpp"/>
  <source>Many games have keys of their own, which F1 lists.</source>
  <translation>Wiele gier ma własne klawisze; ich listę pokaże F1.</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>there is no hint: {0}</source>
  <translation>nie ma podpowiedzi: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>overlays are off, so that this game can enter the top ten</source>
  <translation>nakładki są wyłączone, aby ta gra mogła trafić do Top 10</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>the overlay cannot be shown: {0}</source>
  <translation>nie można pokazać nakładki: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>with help, this game will not enter the top ten</source>
  <translation>gra z pomocą nie trafi do Top 10</translation>
</message>
<message>
  <location filename="../src/desktop/advice/hint_card.cpp"/>
  <source>Hint</source>
  <translation>Podpowiedź</translation>
</message>
<message>
  <location filename="../src/desktop/advice/hint_card.cpp"/>
  <source>Thinking…</source>
  <translation>Myślę…</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>Legal &amp;moves</source>
  <translation>Dozwolone &amp;ruchy</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>&amp;Threats</source>
  <translation>Gr&amp;oźby</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>Estimate</source>
  <translation>Ocena</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_work.cpp"/>
  <source>{0} ({1})</source>
  <translation>{0} ({1})</translation>
</message>
<message>
  <location filename="../src/desktop/advice/threat_card.cpp"/>
  <source>Threats</source>
  <translation>Groźby</translation>
</message>
<message>
  <location filename="../src/desktop/advice/threat_card.cpp"/>
  <source>No threats</source>
  <translation>Brak gróźb</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>None</source>
  <translation>Brak</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Sudden death</source>
  <translation>Nagła śmierć</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>With an increment</source>
  <translation>Z dodawanym czasem</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Byo-yomi</source>
  <translation>Byo-yomi</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Time limit</source>
  <translation>Limit czasu</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Minutes each</source>
  <translation>Minuty na gracza</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Seconds gained a move</source>
  <translation>Dodane sekundy na ruch</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Periods after that</source>
  <translation>Dodatkowe okresy</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Seconds a period</source>
  <translation>Sekundy na okres</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Name</source>
  <translation>Nazwa</translation>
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
  <translation>Własny Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Protocol</source>
  <translation>Protokół</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Game</source>
  <translation>Gra</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Command</source>
  <translation>Polecenie</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source> s</source>
  <translation> s</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Browse…</source>
  <translation>Przeglądaj…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Test</source>
  <translation>Test</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Time for a move</source>
  <translation>Czas na ruch</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Test starts the program, and asks it for a first move.</source>
  <translation>Test uruchamia program i prosi go o pierwszy ruch.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Any game</source>
  <translation>Dowolna gra</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Choose the engine's program</source>
  <translation>Wybierz program silnika</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Waiting for its move…</source>
  <translation>Czekam na jego ruch…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>It works: its first move in {0} was {1}.</source>
  <translation>Działa: jego pierwszy ruch w grze {0} to {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>{0} does not work: {1}</source>
  <translation>{0} nie działa: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>give this engine a name</source>
  <translation>nadaj temu silnikowi nazwę</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>two engines are called {0}</source>
  <translation>dwa silniki mają nazwę {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Remove</source>
  <translation>Usuń</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Engines</source>
  <translation>Silniki</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Add</source>
  <translation>Dodaj</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>A program that you add here can take a seat in a new game.</source>
  <translation>Dodany tu program może zająć miejsce w nowej grze.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Choose Add to begin.</source>
  <translation>Na początek wybierz Dodaj.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Engine {0}</source>
  <translation>Silnik {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>About the game</source>
  <translation>O grze</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>&amp;Learn to play</source>
  <translation>&amp;Nauka gry</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>About Parlour</source>
  <translation>O programie Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>Classic board, duel, puzzle and arcade games</source>
  <translation>Klasyczne gry planszowe, logiczne, zręcznościowe i pojedynki</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>Author: The Parlour project
Version: {0}
Date: {1}
Licence: MIT</source>
  <translation>Autor: projekt Parlour
Wersja: {0}
Data: {1}
Licencja: MIT</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>The translations are model-translated.</source>
  <translation>Tłumaczenia wykonał model językowy.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Keys</source>
  <translation>Klawisze</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Keys for the arcade games</source>
  <translation>Klawisze w grach zręcznościowych</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Choose a button, then press the new key. Alone, you can use either set.</source>
  <translation>Wybierz przycisk i naciśnij nowy klawisz. W pojedynkę możesz używać obu zestawów.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>First player</source>
  <translation>Pierwszy gracz</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Second player</source>
  <translation>Drugi gracz</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Up</source>
  <translation>W górę</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Right</source>
  <translation>W prawo</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Down</source>
  <translation>W dół</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Left</source>
  <translation>W lewo</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Bomb</source>
  <translation>Bomba</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Press a key…</source>
  <translation>Naciśnij klawisz…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/new_game_dialog.cpp"/>
  <source>New game</source>
  <translation>Nowa gra</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/new_game_dialog.cpp"/>
  <source>Start</source>
  <translation>Zacznij</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>Preset</source>
  <translation>Wariant</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>From {0} to {1}</source>
  <translation>Od {0} do {1}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>{0}…</source>
  <translation>{0}…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/players_dialog.cpp"/>
  <source>Change players</source>
  <translation>Zmień graczy</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/players_dialog.cpp"/>
  <source>OK</source>
  <translation>OK</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.cpp"/>
  <source>Text files (*.txt *.csv *.tsv)</source>
  <translation>Pliki tekstowe (*.txt *.csv *.tsv)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.cpp"/>
  <source>All files (*)</source>
  <translation>Wszystkie pliki (*)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.h"/>
  <source>Cancel</source>
  <translation>Anuluj</translation>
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
  <translation>Otwórz partię</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Games ({0})</source>
  <translation>Partie ({0})</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Save the game</source>
  <translation>Zapisz partię</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>PNG picture</source>
  <translation>Obraz PNG</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Export the game</source>
  <translation>Eksportuj partię</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Export the games</source>
  <translation>Eksportuj partie</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>CSV table</source>
  <translation>Tabela CSV</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Choose a game</source>
  <translation>Wybierz partię</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Open</source>
  <translation>Otwórz</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>{0} game</source>
  <extracomment>Plural: {0} games</extracomment>
  <translation><numerusform>{0} partia</numerusform><numerusform>{0} partie</numerusform><numerusform>{0} partii</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Person</source>
  <translation>Człowiek</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>A friend over the network</source>
  <translation>Ktoś przez sieć</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Random moves</source>
  <translation>Losowe ruchy</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Engine: {0}</source>
  <translation>Silnik: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Computer: {0}</source>
  <translation>Komputer: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Who plays</source>
  <translation>Kto gra</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player in seat {0}</source>
  <translation>Gracz na miejscu {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Name for seat {0}</source>
  <translation>Imię gracza na miejscu {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Name (optional)</source>
  <translation>Imię (opcjonalnie)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Seat 1, first</source>
  <translation>Miejsce 1, zaczyna</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Who starts is drawn by lot.</source>
  <translation>O tym, kto zaczyna, decyduje losowanie.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Against a person, the computer starts.</source>
  <translation>W grze z człowiekiem zaczyna komputer.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Seat {0}</source>
  <translation>Miejsce {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player {0}</source>
  <translation>Gracz {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player</source>
  <translation>Gracz</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>All boards together</source>
  <translation>Wszystkie plansze razem</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Seconds</source>
  <translation>Sekundy</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Date</source>
  <translation>Data</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Top ten</source>
  <translation>Top 10</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Anonymous</source>
  <translation>Anonim</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>{0}: top ten</source>
  <translation>{0}: Top 10</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Only a person's game on a new board counts, with no hint or undo.</source>
  <translation>Liczy się tylko gra człowieka na nowej planszy, bez podpowiedzi i cofania.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Watch</source>
  <translation>Obejrzyj</translation>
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
  <translation>Ustawianie</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Options…</source>
  <translation>Opcje…</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Undo</source>
  <translation>Cofnij</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Clear</source>
  <translation>Wyczyść</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Reset</source>
  <translation>Resetuj</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Play</source>
  <translation>Graj</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Analyse</source>
  <translation>Analizuj</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Close</source>
  <translation>Zamknij</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>{0}: set up a position</source>
  <translation>{0}: ustawianie pozycji</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Click or drag to place pieces, and click again to remove them</source>
  <translation>Kliknij lub przeciągnij, aby stawiać pionki; ponowne kliknięcie je usuwa</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Click or drag to paint</source>
  <translation>Kliknij lub przeciągnij, aby malować</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Begin again?</source>
  <translation>Zacząć od nowa?</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Other options need a new board.</source>
  <translation>Inne opcje wymagają nowej planszy.</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Begin again</source>
  <translation>Zacznij od nowa</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Leave this position?</source>
  <translation>Porzucić tę pozycję?</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>To keep it, cancel and choose Play or Save.</source>
  <translation>Aby ją zachować, anuluj i wybierz Graj lub Zapisz.</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Leave</source>
  <translation>Wyjdź</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_tools.cpp"/>
  <source>To move</source>
  <translation>Na ruchu</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_tools.cpp"/>
  <source>{0} (key {1})</source>
  <translation>{0} (klawisz {1})</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>What shall we play?</source>
  <translation>W co zagramy?</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>No game matches your search.</source>
  <translation>Żadna gra nie pasuje do wyszukiwania.</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Search the games</source>
  <translation>Szukaj gier</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Type to search</source>
  <translation>Pisz, aby wyszukać</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>All##games</source>
  <translation>Wszystkie</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Unfinished##games</source>
  <translation>Niedokończone</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/game_card.cpp"/>
  <source>Continue your unfinished game</source>
  <translation>Wróć do niedokończonej partii</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/game_card.cpp"/>
  <source>Continue##an unfinished game</source>
  <translation>Kontynuuj</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Today, {0}</source>
  <translation>Dziś, {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Level</source>
  <translation>Poziom</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Result</source>
  <translation>Wynik</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Time</source>
  <translation>Czas</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Note</source>
  <translation>Uwagi</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Finished games</source>
  <translation>Zakończone partie</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Reopen</source>
  <translation>Otwórz</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete…</source>
  <translation>Usuń…</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Export as CSV…</source>
  <translation>Eksport do CSV…</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete this game?</source>
  <translation>Usunąć tę partię?</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>It will leave the history and the statistics for good.</source>
  <translation>Zniknie na zawsze z historii i statystyk.</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete</source>
  <translation>Usuń</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Exported {0} game to {1}</source>
  <extracomment>Plural: Exported {0} games to {1}</extracomment>
  <translation><numerusform>Wyeksportowano {0} partię do {1}</numerusform><numerusform>Wyeksportowano {0} partie do {1}</numerusform><numerusform>Wyeksportowano {0} partii do {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Statistics</source>
  <translation>Statystyki</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Games</source>
  <translation>Partie</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>All games</source>
  <translation>Wszystkie gry</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>History and statistics</source>
  <translation>Historia i statystyki</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>{0} finished game</source>
  <extracomment>Plural: {0} finished games</extracomment>
  <translation><numerusform>{0} zakończona partia</numerusform><numerusform>{0} zakończone partie</numerusform><numerusform>{0} zakończonych partii</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>No finished games yet</source>
  <translation>Nie ma jeszcze zakończonych partii</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Your games, wins and best times will be kept here.</source>
  <translation>Tu znajdziesz swoje partie, wygrane i najlepsze czasy.</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>The history cannot be read</source>
  <translation>Nie można odczytać historii</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Play {0}</source>
  <translation>Zagraj: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Results</source>
  <translation>Wyniki</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Won</source>
  <translation>Wygrane</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Drawn</source>
  <translation>Remisy</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Lost</source>
  <translation>Porażki</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Streak</source>
  <translation>Seria</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Longest</source>
  <translation>Najdłuższa</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Best##column of best times and scores</source>
  <translation>Rekord</translation>
</message>
<message>
  <location filename="../src/desktop/history/progress_plot.cpp"/>
  <source>Progress</source>
  <translation>Postępy</translation>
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
  <translation><numerusform>{0} partia z pomocą nie liczy się do serii ani rekordów czasu.</numerusform><numerusform>{0} partie z pomocą nie liczą się do serii ani rekordów czasu.</numerusform><numerusform>{0} partii z pomocą nie liczy się do serii ani rekordów czasu.</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>{0} practice game is not counted.</source>
  <extracomment>Plural: {0} practice games are not counted.</extracomment>
  <translation><numerusform>Pominięto {0} partię treningową.</numerusform><numerusform>Pominięto {0} partie treningowe.</numerusform><numerusform>Pominięto {0} partii treningowych.</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Best streak</source>
  <translation>Najlepsza seria</translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Try next: {0}</source>
  <translation>Teraz spróbuj: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Play level {0}</source>
  <translation>Zagraj na poziomie {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Last {0} game</source>
  <extracomment>Plural: Last {0} games</extracomment>
  <translation><numerusform>{0} ostatnia partia</numerusform><numerusform>{0} ostatnie partie</numerusform><numerusform>{0} ostatnich partii</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/language/language_menu.cpp"/>
  <source>L&amp;anguage</source>
  <translation>&amp;Język</translation>
</message>
<message>
  <location filename="../src/desktop/language/language_menu.cpp"/>
  <source>The &amp;system's language</source>
  <translation>Język &amp;systemu</translation>
</message>
<message>
  <location filename="../src/desktop/learn/diagram_scene.cpp"/>
  <source>there is no place {0} to mark</source>
  <translation>nie ma pola {0} do zaznaczenia</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_page.cpp"/>
  <source>Opponent</source>
  <translation>Przeciwnik</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>{0} of {1}</source>
  <translation>{0} z {1}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>Instructions</source>
  <translation>Instrukcje</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>You</source>
  <translation>Ty</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Back</source>
  <translation>Wste&amp;cz</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>Show &amp;me</source>
  <translation>Po&amp;każ</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>S&amp;kip</source>
  <translation>Po&amp;miń</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Next</source>
  <translation>&amp;Dalej</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Play level 1</source>
  <translation>&amp;Zagraj: poziom 1</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Play a game</source>
  <translation>&amp;Zagraj</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>Learn to play: {0}</source>
  <translation>Nauka gry: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>You are ready</source>
  <translation>Możesz już grać</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>The lesson is over</source>
  <translation>Koniec lekcji</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>Step {0} of {1}</source>
  <translation>Krok {0} z {1}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>&amp;Earlier</source>
  <translation>Wcześ&amp;niejsza</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>&amp;Restart</source>
  <translation>&amp;Od nowa</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>The puzzle of the day before</source>
  <translation>Zagadka z poprzedniego dnia</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Looking for a puzzle…</source>
  <translation>Szukam zagadki…</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Daily puzzle: {0}</source>
  <translation>Zagadka dnia: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Only one first move works.</source>
  <translation>Tylko jeden pierwszy ruch jest dobry.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Daily puzzle</source>
  <translation>Zagadka dnia</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>That is how it is done. Restart, and play it yourself.</source>
  <translation>Tak to się robi. Zacznij od nowa i zagraj to samodzielnie.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Solved! There is a new puzzle tomorrow.</source>
  <translation>Rozwiązane! Nowa zagadka już jutro.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>The puzzle is finished</source>
  <translation>Koniec zagadki</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>Your move</source>
  <translation>Twój ruch</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>{0} move left</source>
  <extracomment>Plural: {0} moves left</extracomment>
  <translation><numerusform>Został {0} ruch</numerusform><numerusform>Zostały {0} ruchy</numerusform><numerusform>Zostało {0} ruchów</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>{0} · {1} still to take</source>
  <translation>{0} · do zdobycia jeszcze {1}</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>beginner</source>
  <translation>początkujący</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>easy</source>
  <translation>łatwy</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>fair</source>
  <translation>średni</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>strong</source>
  <translation>mocny</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>expert</source>
  <translation>ekspert</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>full strength</source>
  <translation>pełna siła</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>Level {0}, {1}</source>
  <translation>Poziom {0}, {1}</translation>
</message>
<message>
  <location filename="../src/desktop/network/company_card.cpp"/>
  <source>Copy the invite</source>
  <translation>Kopiuj zaproszenie</translation>
</message>
<message>
  <location filename="../src/desktop/network/company_card.cpp"/>
  <source>Invite</source>
  <translation>Zaproszenie</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>People with the invite</source>
  <translation>Osoby z zaproszeniem</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Anybody who can reach this computer can connect, but only the invite lets them play or watch. Nothing is encrypted.</source>
  <translation>Połączyć się może każdy, kto ma dostęp do tego komputera przez sieć, ale grać i oglądać można tylko z zaproszeniem. Nic nie jest szyfrowane.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>The invite, or the local network</source>
  <translation>Zaproszenie lub sieć lokalna</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>People on your network also see the game and your name, and may ask to join. You let each in with a click. Nothing is encrypted.</source>
  <translation>Osoby w twojej sieci też widzą grę i twoje imię i mogą poprosić o dołączenie. Każdą wpuszczasz kliknięciem. Nic nie jest szyfrowane.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>This computer only</source>
  <translation>Tylko ten komputer</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Only programs on this computer that have the invite can join. Choose this for an SSH tunnel.</source>
  <translation>Dołączyć mogą tylko programy na tym komputerze, które mają zaproszenie. Wybierz to dla tunelu SSH.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Host a game</source>
  <translation>Załóż grę</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Host</source>
  <translation>Załóż</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Who can connect</source>
  <translation>Kto może się połączyć</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Port</source>
  <translation>Port</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Any</source>
  <translation>Dowolny</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Join a game</source>
  <translation>Dołącz do gry</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Join</source>
  <translation>Dołącz</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Search the local network</source>
  <translation>Szukaj w sieci lokalnej</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Only watch</source>
  <translation>Tylko oglądaj</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Paste the invite: parlour://…</source>
  <translation>Wklej zaproszenie: parlour://…</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Games on the local network</source>
  <translation>Gry w sieci lokalnej</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Your name</source>
  <translation>Twoje imię</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Searching. A game shows here only if its host has chosen so.</source>
  <translation>Szukam. Gra pojawi się tu tylko wtedy, gdy pozwoli na to jej gospodarz.</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{0} with {1} · another version of Parlour</source>
  <translation>{0}, prowadzi {1} · inna wersja Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{0} with {1} · to watch</source>
  <translation>{0}, prowadzi {1} · do oglądania</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{1} with {2} · {0} seat free</source>
  <extracomment>Plural: {1} with {2} · {0} seats free</extracomment>
  <translation><numerusform>{1}, prowadzi {2} · {0} wolne miejsce</numerusform><numerusform>{1}, prowadzi {2} · {0} wolne miejsca</numerusform><numerusform>{1}, prowadzi {2} · {0} wolnych miejsc</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>Waiting for the host to let you in…</source>
  <translation>Czekam, aż gospodarz cię wpuści…</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>Connecting…</source>
  <translation>Łączenie…</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Somebody</source>
  <translation>Ktoś</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} asks to play</source>
  <translation>{0} chce zagrać</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} asks to watch</source>
  <translation>{0} chce oglądać</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Stop hosting this game?</source>
  <translation>Zakończyć prowadzenie tej gry?</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>The others will be disconnected. Network › Resume hosting brings the game back, with the same invite.</source>
  <translation>Pozostałe osoby zostaną rozłączone. Sieć › Wznów prowadzenie gry przywróci ją z tym samym zaproszeniem.</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Stop hosting</source>
  <translation>Zakończ prowadzenie</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Leave this game?</source>
  <translation>Opuścić tę grę?</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>It is not finished. The host will wait for somebody to take your seat.</source>
  <translation>Partia jeszcze trwa. Gospodarz poczeka, aż ktoś zajmie twoje miejsce.</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>The invite is on the clipboard</source>
  <translation>Zaproszenie jest w schowku</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} is watching</source>
  <extracomment>Plural: {0} are watching</extracomment>
  <translation><numerusform>Ogląda {0} osoba</numerusform><numerusform>Oglądają {0} osoby</numerusform><numerusform>Ogląda {0} osób</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Send this invite to your friends:</source>
  <translation>Wyślij to zaproszenie znajomym:</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Disconnected: {0}</source>
  <translation>Rozłączono: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Agree</source>
  <translation>Zgoda</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Decline</source>
  <translation>Odrzuć</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Let in</source>
  <translation>Wpuść</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Refuse</source>
  <translation>Odmów</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Waiting for an answer…</source>
  <translation>Czekam na odpowiedź…</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Give the seat to somebody else</source>
  <translation>Oddaj miejsce komuś innemu</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Play again</source>
  <translation>Zagraj ponownie</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Save name</source>
  <translation>Zapisz imię</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Skip</source>
  <translation>Pomiń</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>A new record!</source>
  <translation>Nowy rekord!</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>You made the top ten!</source>
  <translation>Jesteś w Top 10!</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Paused</source>
  <translation>Pauza</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Try again</source>
  <translation>Spróbuj ponownie</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>The clocks have stopped.</source>
  <translation>Zegary stoją.</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Resume</source>
  <translation>Wznów</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>I am ready</source>
  <translation>Mogę grać</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Over to {0}</source>
  <translation>Teraz {0}</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Everyone else, please look away.</source>
  <translation>Pozostałych prosimy o odwrócenie wzroku.</translation>
</message>
<message>
  <location filename="../src/desktop/play/move_list.cpp"/>
  <source>Moves</source>
  <translation>Ruchy</translation>
</message>
<message>
  <location filename="../src/desktop/play/move_list.cpp"/>
  <source>No moves yet</source>
  <translation>Jeszcze nie ma ruchów</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>Paused · {0}</source>
  <translation>Pauza · {0}</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>you are only watching</source>
  <translation>tylko oglądasz</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>it is not your turn</source>
  <translation>to nie twoja kolej</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>it is the computer's turn</source>
  <translation>teraz kolej komputera</translation>
</message>
<message>
  <location filename="../src/desktop/play/seat_row.cpp"/>
  <source>{0} · level {1}</source>
  <translation>{0} · poziom {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>Back to the game</source>
  <translation>Wróć do partii</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>Variations</source>
  <translation>Warianty</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>↑ and ↓ choose a variation, and → follows it</source>
  <translation>↑ i ↓ wybierają wariant, a → w niego wchodzi</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>a note</source>
  <translation>notatka</translation>
</message>
<message>
  <location filename="../src/desktop/study/chances_graph.cpp"/>
  <source>Graph of winning chances</source>
  <translation>Wykres szans na wygraną</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The line: {0}.</source>
  <translation>Wariant: {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Better was {0}.</source>
  <translation>Lepszy był ruch {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Needless risk: {0}%. Better was {1}.</source>
  <translation>Zbędne ryzyko: {0}%. Lepszy był ruch {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Chances lost: {0}%, proved. Better was {1}.</source>
  <translation>Stracone szanse: {0}%, dowiedzione. Lepszy był ruch {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Chances lost: {0}%. Better was {1}.</source>
  <translation>Stracone szanse: {0}%. Lepszy był ruch {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>{0}.</source>
  <translation>{0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The coach would play {0}.</source>
  <translation>Trener zagrałby {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The coach finds nothing better.</source>
  <translation>Trener nie widzi nic lepszego.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Winning chances: {0} {1}%, {2} {3}%.</source>
  <translation>Szanse na wygraną: {0} {1}%, {2} {3}%.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The best move now is {0}.</source>
  <translation>Najlepszy ruch to teraz {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Step through the game with ← and →, or try a move of your own on the board.</source>
  <translation>Przeglądaj partię klawiszami ← i → lub wypróbuj własny ruch na planszy.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Step through the game with ← and →.</source>
  <translation>Przeglądaj partię klawiszami ← i →.</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Show the line</source>
  <translation>Pokaż wariant</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Retry</source>
  <translation>Popraw</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Notes on the move</source>
  <translation>Uwagi do ruchu</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Number the best play on the board (L)</source>
  <translation>Ponumeruj najlepsze ruchy na planszy (L)</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Play on from just before this move</source>
  <translation>Graj dalej od pozycji sprzed tego ruchu</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>The start</source>
  <translation>Początek</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Move {0}: {1}</source>
  <translation>Ruch {0}: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Progress of the review</source>
  <translation>Postęp analizy</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Review again</source>
  <translation>Analizuj ponownie</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Stop the review, and keep what it has found</source>
  <translation>Zatrzymaj analizę i zachowaj jej wyniki</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0}: review</source>
  <translation>{0}: analiza</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0}: replay</source>
  <translation>{0}: powtórka</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0} · {1}</source>
  <translation>{0} · {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0} · reviewing, {1}%</source>
  <translation>{0} · trwa analiza, {1}%</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Summary</source>
  <translation>Bilans</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Players</source>
  <translation>Gracze</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>What is shown of the game</source>
  <translation>Wybór widoku partii</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Try again from here</source>
  <translation>Zagraj od tego miejsca</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Done</source>
  <translation>Gotowe</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_presenter.cpp"/>
  <source>Move {0} of {1}</source>
  <translation>Ruch {0} z {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>{0}, {1}: {2}</source>
  <translation>{0}, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Verdicts</source>
  <translation>Oceny</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Turning points</source>
  <translation>Punkty zwrotne</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>No one move decided this game.</source>
  <translation>Żaden pojedynczy ruch nie rozstrzygnął tej partii.</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>None so far.</source>
  <translation>Na razie brak.</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Move {0}: {1} · {2}</source>
  <translation>Ruch {0}: {1} · {2}</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Play##start the replay</source>
  <translation>Odtwórz</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Space</source>
  <translation>Spacja</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>To the start</source>
  <translation>Na początek</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Home##the key</source>
  <translation>Home</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Back</source>
  <translation>Wstecz</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Next</source>
  <translation>Dalej</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>To the end</source>
  <translation>Na koniec</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>End##the key</source>
  <translation>End</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Place in the game</source>
  <translation>Miejsce w partii</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Stop</source>
  <translation>Zatrzymaj</translation>
</message>
<message>
  <location filename="../src/desktop/window/banner.cpp"/>
  <source>Dismiss</source>
  <translation>Zamknij</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Game</source>
  <translation>&amp;Gra</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Coach</source>
  <translation>&amp;Trener</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Network</source>
  <translation>&amp;Sieć</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Help</source>
  <translation>&amp;Pomoc</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;New</source>
  <translation>&amp;Nowa</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Options…</source>
  <translation>&amp;Opcje…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Change p&amp;layers…</source>
  <translation>Z&amp;mień graczy…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>R&amp;estart</source>
  <translation>Zacznij o&amp;d nowa</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Gallery</source>
  <translation>&amp;Galeria</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Open a &amp;file…</source>
  <translation>Otwórz p&amp;lik…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Save…</source>
  <translation>&amp;Zapisz…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>E&amp;xport…</source>
  <translation>&amp;Eksportuj…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Copy the game</source>
  <translation>&amp;Kopiuj partię</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>P&amp;aste a game</source>
  <translation>Wkle&amp;j partię</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Pause</source>
  <translation>&amp;Pauza</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Undo</source>
  <translation>&amp;Cofnij</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Redo</source>
  <translation>Ponów r&amp;uch</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Offer a &amp;draw</source>
  <translation>Zaproponuj &amp;remis</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Res&amp;ign</source>
  <translation>Poddaj &amp;się</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Top ten</source>
  <translation>&amp;Top 10</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;History and statistics</source>
  <translation>&amp;Historia i statystyki</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Quit</source>
  <translation>Z&amp;akończ</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Hint</source>
  <translation>&amp;Podpowiedź</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Review</source>
  <translation>&amp;Analiza</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Daily puzzle</source>
  <translation>&amp;Zagadka dnia</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Set up a position</source>
  <translation>&amp;Ustaw pozycję</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Host a game…</source>
  <translation>&amp;Załóż grę…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Join a game…</source>
  <translation>&amp;Dołącz do gry…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Resume hosting</source>
  <translation>&amp;Wznów prowadzenie gry</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>About the &amp;game</source>
  <translation>O &amp;grze</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Keyboard shortcuts</source>
  <translation>&amp;Skróty klawiszowe</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>About &amp;Parlour</source>
  <translation>O programie &amp;Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Options</source>
  <translation>Opcje</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Resu&amp;me</source>
  <translation>&amp;Wznów</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>You will lose the game.</source>
  <translation>Przegrasz tę partię.</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0} will lose the game.</source>
  <translation>{0} przegra tę partię.</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Resign?</source>
  <translation>Poddać się?</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Resign</source>
  <translation>Poddaj się</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0} offers a draw</source>
  <translation>{0} proponuje remis</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0}, do you accept?</source>
  <translation>{0}, zgadzasz się?</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Accept</source>
  <translation>Akceptuj</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Play on</source>
  <translation>Graj dalej</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>cannot read the text: {0}</source>
  <translation>nie można odczytać tekstu: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>the record gives the result as {0}</source>
  <translation>wynik według zapisu: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>the game is copied</source>
  <translation>partia skopiowana</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>Export only a part of the game?</source>
  <translation>Wyeksportować tylko część partii?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>A Parlour save holds all of it, but {0}.</source>
  <translation>Zapis Parlour mieści całość, ale {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>Export</source>
  <translation>Eksportuj</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>saved as {0}</source>
  <translation>zapisano jako {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>Abandon your game of {0}?</source>
  <translation>{0}: porzucić partię?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>It is not finished, and the new game will take its place.</source>
  <translation>Nie jest skończona, a nowa gra zajmie jej miejsce.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>Abandon</source>
  <translation>Porzuć</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>It could not be saved automatically. To keep it, cancel and choose Save.</source>
  <translation>Nie udało się jej zapisać automatycznie. Aby ją zachować, anuluj i wybierz Zapisz.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>This applies from the next game</source>
  <translation>Zmiana zadziała od następnej gry</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>{0} has no top ten</source>
  <translation>gra {0} nie ma listy Top 10</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>positions cannot be set up during a network game</source>
  <translation>podczas gry sieciowej nie można ustawiać pozycji</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>no hosted game is waiting to be resumed</source>
  <translation>żadna założona gra nie czeka na wznowienie</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Resume hosting your game?</source>
  <translation>Wznowić prowadzenie gry?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Parlour stopped while you were the host. The same people can connect as before, and those who are still waiting come back by themselves.</source>
  <translation>Program Parlour zakończył pracę, gdy trwała założona przez ciebie gra. Połączyć się mogą te same osoby, a te, które wciąż czekają, wrócą automatycznie.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Resume hosting</source>
  <translation>Wznów prowadzenie</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Not now</source>
  <translation>Nie teraz</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Gamepad {0} is connected</source>
  <translation>Podłączono pad {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Gamepad {0} is disconnected</source>
  <translation>Odłączono pad {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Choose a game##one of the gallery's</source>
  <translation>Wybierz grę</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>{0} – Parlour</source>
  <translation>{0} – Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Settings</source>
  <translation>&amp;Ustawienia</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Cell &amp;labels</source>
  <translation>&amp;Oznaczenia pól</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Strike through the &amp;winning line</source>
  <translation>Przekreślaj zwycięską &amp;linię</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Starts</source>
  <translation>&amp;Zaczyna</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Program</source>
  <translation>&amp;Program</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;User</source>
  <translation>&amp;Człowiek</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Pieces</source>
  <translation>&amp;Pionki</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Stones</source>
  <translation>&amp;Kamienie</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Crosses and noughts</source>
  <translation>Kółka i k&amp;rzyżyki</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>S&amp;quares and diamonds</source>
  <translation>K&amp;wadraty i romby</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Black and white</source>
  <translation>Czarne i &amp;białe</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Red and yellow</source>
  <translation>&amp;Czerwone i żółte</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Blue and &amp;orange</source>
  <translation>&amp;Niebieskie i pomarańczowe</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Keys…</source>
  <translation>&amp;Klawisze…</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Engines…</source>
  <translation>&amp;Silniki…</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Theme</source>
  <translation>&amp;Motyw</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Follow the desktop</source>
  <translation>Jak w &amp;systemie</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Light</source>
  <translation>&amp;Jasny</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Dark</source>
  <translation>&amp;Ciemny</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;High contrast</source>
  <translation>&amp;Wysoki kontrast</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Reduced motion</source>
  <translation>Mniej &amp;animacji</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>S&amp;ound</source>
  <translation>&amp;Dźwięk</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Mute</source>
  <translation>&amp;Wycisz</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Volume {0}%</source>
  <translation>Głośność {0}%</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;View</source>
  <translation>&amp;Widok</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>Zoom &amp;in</source>
  <translation>&amp;Powiększ</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>Zoom &amp;out</source>
  <translation>Po&amp;mniejsz</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;Whole board</source>
  <translation>&amp;Cała plansza</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;Full screen</source>
  <translation>Pełny &amp;ekran</translation>
</message>
<message>
  <location filename="../src/engines/command_reader.h"/>
  <source>the line is longer than {0} MiB</source>
  <translation>wiersz jest dłuższy niż {0} MiB</translation>
</message>
<message>
  <location filename="../src/engines/driver.h"/>
  <source>it answered '{0}' to {1}</source>
  <translation>na {1} odpowiedział „{0}”</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>GTP is for go and reversi, not {0}</source>
  <translation>GTP obsługuje go i reversi, a nie {0}</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the Gomocup protocol is for gomoku, not {0}</source>
  <translation>protokół Gomocup obsługuje gomoku, a nie {0}</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the Gomocup protocol has no lines that run across the edges</source>
  <translation>protokół Gomocup nie zna linii przechodzących przez krawędzie</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>GTP has no rule that closes captured points</source>
  <translation>GTP nie zna zasady zamykania punktów po zbiciu</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the engine {0} cannot play: {1}</source>
  <translation>silnik {0} nie może grać: {1}</translation>
</message>
<message>
  <location filename="../src/engines/gomocup/gomocup_driver.cpp"/>
  <source>it is off the board</source>
  <translation>leży poza planszą</translation>
</message>
<message>
  <location filename="../src/engines/gtp/gtp_board.cpp"/>
  <source>the game is too long</source>
  <translation>partia jest za długa</translation>
</message>
<message>
  <location filename="../src/engines/gtp/gtp_driver.cpp"/>
  <source>it cannot take a position that was set up by hand</source>
  <translation>nie przyjmuje ręcznie ustawionej pozycji</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>it speaks version {0} of the protocol, and Parlour version {1}</source>
  <translation>używa wersji {0} protokołu, a Parlour wersji {1}</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>its answer</source>
  <translation>jego odpowiedź</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>it is not among the legal actions</source>
  <translation>nie należy do dozwolonych akcji</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>cannot start {0}: {1}</source>
  <translation>nie można uruchomić {0}: {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>it exited with status {0}</source>
  <translation>zakończył pracę z kodem {0}</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>it was ended by signal {0} ({1})</source>
  <translation>został zakończony sygnałem {0} ({1})</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>a quote is left open in the command</source>
  <translation>w poleceniu jest niezamknięty cudzysłów</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>the command is empty</source>
  <translation>polecenie jest puste</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>{0} is not a program that you may run</source>
  <translation>{0} nie jest programem, który możesz uruchomić</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>there is no program {0}</source>
  <translation>nie ma programu {0}</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it was stopped</source>
  <translation>został zatrzymany</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it wrote more than {0} MiB in answer to {1}</source>
  <translation>wypisał ponad {0} MiB w odpowiedzi na {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it gave no answer to {0} within {1} s</source>
  <translation>nie odpowiedział na {0} w ciągu {1} s</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it closed its output</source>
  <translation>zamknął swoje wyjście</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>{0}, and last said: {1}</source>
  <translation>{0}; jego ostatni komunikat: {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/pipe.cpp"/>
  <source>cannot make a pipe: {0}</source>
  <translation>nie można utworzyć potoku: {0}</translation>
</message>
<message>
  <location filename="../src/formats/collection.h"/>
  <source>it has more than {0} games</source>
  <translation>liczba partii przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>it would be larger than {0} MiB</source>
  <translation>rozmiar przekroczyłby {0} MiB</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>SGF has no word for this game's house rule, so only Parlour will apply it</source>
  <translation>SGF nie ma zapisu dla domowej zasady tej gry, więc zastosuje ją tylko Parlour</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the other games</source>
  <translation>pozostałe partie</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the moves</source>
  <translation>ruchy</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the variations and undone moves</source>
  <translation>warianty i cofnięte ruchy</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the result</source>
  <translation>wynik</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the comments</source>
  <translation>komentarze</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the players' names</source>
  <translation>imiona graczy</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the game info and markup</source>
  <translation>dane partii i oznaczenia</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>this format leaves out {0}</source>
  <translation>ten format pomija {0}</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is larger than {0} MiB</source>
  <translation>rozmiar przekracza {0} MiB</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is empty</source>
  <translation>brak zawartości</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Parlour save</source>
  <translation>Zapis Parlour</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>SGF</source>
  <translation>SGF</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Gomocup record</source>
  <translation>Zapis Gomocup</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>List of moves</source>
  <translation>Lista ruchów</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Othello position</source>
  <translation>Pozycja Othello</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Othello transcript</source>
  <translation>Transkrypt Othello</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>SVG picture</source>
  <translation>Obraz SVG</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is no save, SGF, .psq, .obf or Othello transcript; a list of moves needs a first line such as game: morris</source>
  <translation>to nie jest zapis Parlour, SGF, .psq, .obf ani transkrypt Othello; lista ruchów musi zaczynać się wierszem takim jak game: morris</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is no record, nor moves of {0} from the start ({1})</source>
  <translation>to nie jest zapis partii ani ruchy gry {0} od jej początku ({1})</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>a whole number in quotes</source>
  <translation>liczba całkowita w cudzysłowie</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>the options</source>
  <translation>opcje</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>a number for each seat</source>
  <translation>liczba dla każdego miejsca</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is nested more than {0} levels deep</source>
  <translation>głębokość zagnieżdżenia przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it holds more than {0} values</source>
  <translation>liczba wartości przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is in UTF-16; save it as UTF-8</source>
  <translation>tekst ma kodowanie UTF-16; zapisz go w UTF-8</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is cut short, at line {0}</source>
  <translation>tekst urywa się w wierszu {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>line {0} is not valid JSON</source>
  <translation>wiersz {0} nie jest poprawnym zapisem JSON</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it holds a number that is too large</source>
  <translation>zawiera zbyt dużą liczbę</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} should be a JSON object</source>
  <translation>{0}: oczekiwano obiektu JSON</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} in {1} should be {2}</source>
  <translation>{1}, pole {0} – oczekiwana wartość: {2}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} is missing from {1}</source>
  <translation>{1}: brakuje pola {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>a list</source>
  <translation>lista</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>a JSON object</source>
  <translation>obiekt JSON</translation>
</message>
<message>
  <location filename="../src/formats/line_of_play.cpp"/>
  <source>move {0}, {1}: {2}</source>
  <translation>ruch {0}, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/formats/line_of_play.cpp"/>
  <source>a line of play has more than {0} moves</source>
  <translation>liczba ruchów w wariancie przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} has no turns to list</source>
  <translation>gra {0} nie ma tur do wypisania</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>the options are too long</source>
  <translation>opcje są za długie</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>the seed must be a whole number, not {0}</source>
  <translation>ziarno losowania musi być liczbą całkowitą, a nie {0}</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>this Parlour has no version {0} of these rules</source>
  <translation>ten Parlour nie ma wersji {0} tych zasad</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} must come before the moves</source>
  <translation>{0} musi stać przed ruchami</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>more than {0} moves lack their dealt: line</source>
  <translation>liczba ruchów bez wiersza dealt: przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>a list of moves needs a first line such as game: morris</source>
  <translation>lista ruchów musi zaczynać się wierszem takim jak game: morris</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} runs in real time, so it has no list of moves</source>
  <translation>gra {0} toczy się w czasie rzeczywistym, więc nie ma listy ruchów</translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>a position is 64 squares, each X, O or -, and then X or O for the mover</source>
  <translation>pozycja to 64 pola, każde X, O lub -, a po nich X lub O jako strona na ruchu</translation>
</message>
<message numerus="yes">
  <location filename="../src/formats/obf.cpp"/>
  <source>{0} empty square, {1} to move</source>
  <extracomment>Plural: {0} empty squares, {1} to move</extracomment>
  <translation><numerusform>{0} puste pole, na ruchu: {1}</numerusform><numerusform>{0} puste pola, na ruchu: {1}</numerusform><numerusform>{0} pustych pól, na ruchu: {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>it has no line of 64 squares</source>
  <translation>brak wiersza z 64 polami</translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>an .obf file holds only reversi on 8×8</source>
  <translation>plik .obf mieści tylko reversi na planszy 8×8</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it should be like Piskvorky 20x20, 11:11, 0</source>
  <translation>oczekiwano czegoś w rodzaju Piskvorky 20x20, 11:11, 0</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>the board is {0}×{1}, and Parlour's are square</source>
  <translation>plansza ma wymiary {0}×{1}, a plansze Parlour są kwadratowe</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a move follows a line that is no move; each is x,y or x,y,time</source>
  <translation>ruch następuje po wierszu, który nie jest ruchem; każdy ma postać x,y lub x,y,czas</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it is not a move, as x,y,time</source>
  <translation>to nie jest ruch w postaci x,y,czas</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it has no line like Piskvorky 20x20, 11:11, 0</source>
  <translation>brak wiersza w rodzaju Piskvorky 20x20, 11:11, 0</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>{0},{1} is off the board, whose points count from 1 to {2}</source>
  <translation>{0},{1} leży poza planszą, której punkty mają numery od 1 do {2}</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file holds only gomoku</source>
  <translation>plik .psq mieści tylko gomoku</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file cannot say that lines run across the edges</source>
  <translation>w pliku .psq nie da się zapisać, że linie przechodzą przez krawędzie</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file cannot hold set-up stones, or a move out of turn</source>
  <translation>plik .psq nie mieści ustawionych kamieni ani ruchu poza kolejnością</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>lists of text</source>
  <translation>listy tekstów</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it has more than {0} steps</source>
  <translation>liczba kroków przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>step {0}</source>
  <translation>krok {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it has more than {0} actions</source>
  <translation>liczba akcji przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it needs a newer Parlour, with version {0} of the rules of {1}</source>
  <translation>potrzebny jest nowszy Parlour, z wersją {0} zasad gry {1}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>a list of {0}</source>
  <translation>lista o długości {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>seat {0}</source>
  <translation>miejsce {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it is not a Parlour save</source>
  <translation>to nie jest zapis Parlour</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>the save</source>
  <translation>zapis</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it needs a newer Parlour: its format is version {0}, and this one reads {1}</source>
  <translation>potrzebny jest nowszy Parlour: format ma wersję {0}, a ten program czyta wersję {1}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it is damaged: its moves do not match its checksum</source>
  <translation>zapis jest uszkodzony: ruchy nie zgadzają się z sumą kontrolną</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>{0} is not a square from a1 to h8</source>
  <translation>{0} nie jest polem od a1 do h8</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a game has at most {0} moves</source>
  <translation>limit ruchów w partii to {0}</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>it has no moves</source>
  <translation>brak ruchów</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript holds only reversi on 8×8</source>
  <translation>transkrypt mieści tylko reversi na planszy 8×8</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript cannot hold set-up discs</source>
  <translation>transkrypt nie mieści ustawionych pionków</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript needs a move</source>
  <translation>transkrypt wymaga co najmniej jednego ruchu</translation>
</message>
<message>
  <location filename="../src/formats/sgf/game_info.cpp"/>
  <source>its GM is {0}, and Parlour reads go (1), Othello (2) and gomoku (4)</source>
  <translation>GM ma wartość {0}, a Parlour czyta go (1), Othello (2) i gomoku (4)</translation>
</message>
<message>
  <location filename="../src/formats/sgf/game_info.cpp"/>
  <source>its SZ, {0}, is no size</source>
  <translation>SZ ma wartość {0}, która nie jest rozmiarem</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a pass is written B[] or W[]</source>
  <translation>pas zapisuje się jako B[] lub W[]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game sets up more than {0} points</source>
  <translation>liczba ustawianych punktów w partii przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game has more than {0} moves that the rules ban</source>
  <translation>liczba niedozwolonych ruchów w partii przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game has more than {0} steps</source>
  <translation>liczba kroków w partii przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it is cut short; a ) is missing</source>
  <translation>tekst się urywa; brakuje znaku )</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>{0} is no property; a ] in a comment must be written as \]</source>
  <translation>{0} nie jest właściwością; znak ] w komentarzu trzeba zapisać jako \]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it is cut short; a ] is missing</source>
  <translation>tekst się urywa; brakuje znaku ]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a game has more than {0} nodes</source>
  <translation>liczba węzłów w partii przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a ; is missing before {0}</source>
  <translation>brakuje znaku ; przed {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>the value {0} belongs to no property</source>
  <translation>wartość {0} nie należy do żadnej właściwości</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a game has more than {0} values</source>
  <translation>liczba wartości w partii przekracza {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it has no SGF game, which would begin with (;</source>
  <translation>brak partii SGF, która zaczynałaby się od (;</translation>
</message>
<message>
  <location filename="../src/formats/sgf/values.cpp"/>
  <source>{0} is no point of a {1}×{1} board</source>
  <translation>{0} nie jest punktem planszy {1}×{1}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/writer.cpp"/>
  <source>SGF holds only go, reversi and gomoku</source>
  <translation>SGF mieści tylko go, reversi i gomoku</translation>
</message>
<message>
  <location filename="../src/net/company.cpp"/>
  <source>the proposal</source>
  <translation>propozycja</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>A guest</source>
  <translation>Gość</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>too many messages</source>
  <translation>za dużo wiadomości</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>a guest says hello once, and waits to be let in</source>
  <translation>gość wita się raz i czeka na wpuszczenie</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the message was refused: {0}</source>
  <translation>wiadomość została odrzucona: {0}</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>at least {0} characters</source>
  <translation>tekst o długości co najmniej {0}</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the invite is not for this game</source>
  <translation>to zaproszenie nie jest do tej gry</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>this game needs an invite</source>
  <translation>ta gra wymaga zaproszenia</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>too many are waiting to be let in</source>
  <translation>zbyt wiele osób czeka na wpuszczenie</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the host did not let you in</source>
  <translation>nie wpuszczono cię do gry</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>there is no room for more spectators</source>
  <translation>nie ma miejsca dla kolejnych widzów</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>{0} is here</source>
  <translation>{0} dołącza</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>{0} has left</source>
  <translation>{0} opuszcza grę</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>Seat {0} is free</source>
  <translation>Miejsce {0} jest wolne</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the host did not answer</source>
  <translation>gospodarz nie odpowiada</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game is over</source>
  <translation>gra jest skończona</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game is paused</source>
  <translation>gra jest wstrzymana</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>no person plays seat {0}</source>
  <translation>na miejscu {0} nie gra człowiek</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game has become another</source>
  <translation>gra zmieniła się na inną</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>The connection has dropped. Trying again…</source>
  <translation>Połączenie zostało zerwane. Próbuję ponownie…</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>you have left</source>
  <translation>opuszczasz grę</translation>
</message>
<message>
  <location filename="../src/net/host.cpp"/>
  <source>the host has left</source>
  <translation>gospodarz opuścił grę</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The draw was declined</source>
  <translation>Remis odrzucony</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The move stands</source>
  <translation>Ruch pozostaje w mocy</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The pause was declined</source>
  <translation>Prośba o pauzę odrzucona</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The rematch was declined</source>
  <translation>Rewanż odrzucony</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>seat {0} has left the game</source>
  <translation>gracz {0} nie bierze już udziału w grze</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>there is nothing to undo</source>
  <translation>nie ma czego cofnąć</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>that move was meant for an earlier position</source>
  <translation>ten ruch dotyczył wcześniejszej pozycji</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>{0} is not an input of this game</source>
  <translation>{0} nie jest poleceniem tej gry</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>too many inputs are waiting</source>
  <translation>zbyt wiele poleceń czeka w kolejce</translation>
</message>
<message>
  <location filename="../src/net/hosted_save.cpp"/>
  <source>cannot read {0}: {1}</source>
  <translation>nie można odczytać {0}: {1}</translation>
</message>
<message>
  <location filename="../src/net/hosted_save.cpp"/>
  <source>cannot autosave in {0}: {1}</source>
  <translation>nie można zapisać automatycznie w {0}: {1}</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>the file</source>
  <translation>plik</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>it needs a newer Parlour</source>
  <translation>potrzebny jest nowszy Parlour</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>a seat</source>
  <translation>miejsce</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>{0} is not an address and a port from 0 to {1}, such as 192.168.1.5:4000</source>
  <translation>{0} nie jest adresem z portem od 0 do {1}, takim jak 192.168.1.5:4000</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>that is not an invite: one begins with {0}</source>
  <translation>to nie jest zaproszenie: zaproszenie zaczyna się od {0}</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>the invite is cut short: it ends with a secret of {0} letters and digits</source>
  <translation>zaproszenie jest ucięte: powinno kończyć się tajnym kodem z {0} liter i cyfr</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>the host sent what this Parlour cannot read: {0}</source>
  <translation>gospodarz przysłał coś, czego ten Parlour nie umie odczytać: {0}</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>cannot reach the host: {0}</source>
  <translation>nie można połączyć się z gospodarzem: {0}</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>the connection was lost: {0}</source>
  <translation>utracono połączenie: {0}</translation>
</message>
<message>
  <location filename="../src/net/message.h"/>
  <source>the message</source>
  <translation>wiadomość</translation>
</message>
<message>
  <location filename="../src/net/message.h"/>
  <source>the host speaks version {0} of the network protocol, and the guest version {1}; the older Parlour needs updating</source>
  <translation>gospodarz używa wersji {0} protokołu sieciowego, a gość wersji {1}; starszy Parlour wymaga aktualizacji</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>a list of text</source>
  <translation>lista tekstów</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>it holds a game of {0}</source>
  <translation>zawiera partię gry {0}</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>the record must come just when the game is over</source>
  <translation>zapis partii musi nadejść dokładnie wtedy, gdy gra się kończy</translation>
</message>
<message>
  <location filename="../src/net/server.cpp"/>
  <source>cannot listen at {0}: give a number, such as 0.0.0.0 for all</source>
  <translation>nie można nasłuchiwać na {0}: podaj adres liczbowy, np. 0.0.0.0 dla wszystkich</translation>
</message>
<message>
  <location filename="../src/net/server.cpp"/>
  <source>cannot listen at {0}: {1}</source>
  <translation>nie można nasłuchiwać na {0}: {1}</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>the game is not over</source>
  <translation>gra jeszcze trwa</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>this game cannot be drawn by agreement</source>
  <translation>w tej grze nie można uzgodnić remisu</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for somebody to take seat {0}</source>
  <translation>Czekamy, aż ktoś zajmie miejsce {0}</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for {0} to come back</source>
  <translation>Czekamy, aż wróci {0}</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Play goes on when all are ready</source>
  <translation>Gra ruszy, gdy wszyscy będą gotowi</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for {0} to be ready</source>
  <translation>Czekamy, aż {0} zgłosi gotowość</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} asks to take back a move</source>
  <translation>{0} prosi o cofnięcie ruchu</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} asks for a pause</source>
  <translation>{0} prosi o pauzę</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} offers a rematch</source>
  <translation>{0} proponuje rewanż</translation>
</message>
<message>
  <location filename="../src/net/socket_link.cpp"/>
  <source>there was no answer</source>
  <translation>brak odpowiedzi</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>another Parlour is playing {0}, so this game is kept as {1}</source>
  <translation>gra {0} toczy się w innym oknie Parlour, więc ta partia jest zapisywana jako {1}</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>your unfinished game of {0} is kept as {1}</source>
  <translation>twoją niedokończoną partię gry {0} zachowano jako {1}</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>another Parlour is using it</source>
  <translation>korzysta z tego inny Parlour</translation>
</message>
<message>
  <location filename="../src/store/database.cpp"/>
  <source>cannot use {0}: {1}</source>
  <translation>nie można użyć {0}: {1}</translation>
</message>
<message>
  <location filename="../src/store/database.cpp"/>
  <source>cannot use {0}: it is from a newer Parlour</source>
  <translation>nie można użyć {0}: plik pochodzi z nowszej wersji Parlour</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>it is a folder</source>
  <translation>to jest folder</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>it is not an ordinary file</source>
  <translation>to nie jest zwykły plik</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>cannot read {0}: {1}. The file is kept as {2}</source>
  <translation>nie można odczytać {0}: {1}. Plik zachowano jako {2}</translation>
</message>
<message>
  <location filename="../src/store/finished_games.cpp"/>
  <source>the history is not up to date: {0}</source>
  <translation>historia nie jest aktualna: {0}</translation>
</message>
<message>
  <location filename="../src/store/finished_games.cpp"/>
  <source>the top ten is not up to date: {0}</source>
  <translation>lista Top 10 nie jest aktualna: {0}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot open {0}: {1}</source>
  <translation>nie można otworzyć {0}: {1}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot save {0}: {1}</source>
  <translation>nie można zapisać {0}: {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/store/game_files.cpp"/>
  <source>{1} has {0} game, so there is no game {2}</source>
  <extracomment>Plural: {1} has {0} games, so there is no game {2}</extracomment>
  <translation><numerusform>{1} zawiera {0} partię, więc nie ma partii nr {2}</numerusform><numerusform>{1} zawiera {0} partie, więc nie ma partii nr {2}</numerusform><numerusform>{1} zawiera {0} partii, więc nie ma partii nr {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>its name must end in one of {0}; PNG is in the app's Game menu</source>
  <translation>nazwa musi mieć jedną z końcówek {0}; PNG znajdziesz w menu Gra aplikacji</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>it holds {0} games, which would be lost; choose another name</source>
  <translation>plik zawiera partie ({0}), które by przepadły; wybierz inną nazwę</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>it is the original, and would hold less than now; choose another name</source>
  <translation>to plik źródłowy, a zawierałby mniej niż teraz; wybierz inną nazwę</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>{0} has {1} games, and this is the first; --pick N takes another</source>
  <translation>{0} zawiera wiele partii ({1}), a to pierwsza z nich; inną wybierze --pick N</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>the file's character set is unclear, so names and comments may be wrong</source>
  <translation>kodowanie znaków pliku jest niejasne, więc imiona i komentarze mogą być błędne</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot save game {0} in {1}: {2}</source>
  <translation>nie można zapisać partii {0} w {1}: {2}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>text that belongs to no game is left out</source>
  <translation>pominięto tekst, który nie należy do żadnej partii</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>the seed must be a whole number from 0 to {0}, not {1}</source>
  <translation>ziarno losowania musi być liczbą całkowitą od 0 do {0}, a nie {1}</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>--preset, --set, --seed and --clock go with a game, not with a file</source>
  <translation>--preset, --set, --seed i --clock podaje się z grą, a nie z plikiem</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>--pick goes with a file, not with a game</source>
  <translation>--pick podaje się z plikiem, a nie z grą</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the key {0}</source>
  <translation>klawisz {0}</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the settings</source>
  <translation>ustawienia</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>it is from a newer Parlour</source>
  <translation>plik pochodzi z nowszej wersji Parlour</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the keys</source>
  <translation>klawisze</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>engine {0}</source>
  <translation>silnik {0}</translation>
</message>
<message>
  <location filename="../src/store/top_tens.cpp"/>
  <source>that game is no longer kept</source>
  <translation>ta partia nie jest już przechowywana</translation>
</message>
<message>
  <location filename="../src/store/user_data.cpp"/>
  <source>autosaving works again</source>
  <translation>automatyczny zapis znów działa</translation>
</message>
<message>
  <location filename="../src/store/history/archive.cpp"/>
  <source>cannot open that game: {0}</source>
  <translation>nie można otworzyć tej partii: {0}</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>You have won {0} of your last {1} games at level {2} without help.</source>
  <translation>Twoje wygrane bez pomocy na poziomie {2}: {0} z {1} ostatnich partii.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>You have lost {0} of your last {1} games at level {2}.</source>
  <translation>Twoje porażki na poziomie {2}: {0} z {1} ostatnich partii.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>There is no stronger level.</source>
  <translation>Mocniejszego poziomu już nie ma.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>Win {0} games out of {1} without help, and level {2} is next.</source>
  <translation>Wygraj bez pomocy {0} z {1} partii, a przyjdzie pora na poziom {2}.</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Standard</source>
  <translation>Standardowy</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Over the network</source>
  <translation>Przez sieć</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Among friends</source>
  <translation>Ze znajomymi</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Level {0}</source>
  <translation>Poziom {0}</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Won##the result of one game</source>
  <translation>Wygrana</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Drawn##the result of one game</source>
  <translation>Remis</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Lost##the result of one game</source>
  <translation>Porażka</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Played</source>
  <translation>Rozegrana</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Practice</source>
  <translation>Trening</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>With help</source>
  <translation>Z pomocą</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>{0} in {1}</source>
  <translation>{0} w czasie {1}</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Seconds of each run</source>
  <translation>Sekundy w każdej próbie</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Share won, over {0} games at a time</source>
  <translation>Odsetek wygranych z każdych {0} kolejnych partii</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Points</source>
  <translation>Punkty</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} and {1}</source>
  <translation>{0} i {1}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>It is a draw</source>
  <translation>Remis</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You lose</source>
  <translation>Przegrywasz</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} loses</source>
  <translation>{0} przegrywa</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} win</source>
  <translation>Zwycięzcy to {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You win</source>
  <translation>Wygrywasz</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} wins</source>
  <translation>Wygrywa {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>Game over</source>
  <translation>Koniec gry</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} are playing</source>
  <translation>W grze: {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You are playing</source>
  <translation>Grasz</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} is playing</source>
  <translation>Gra {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>Your turn</source>
  <translation>Twoja kolej</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0}'s turn</source>
  <translation>Ruch ma {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>By lot, you start</source>
  <translation>Los wskazał ciebie: zaczynasz</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>By lot, {0} starts</source>
  <translation>Po losowaniu zaczyna {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} declines the draw, and plays on</source>
  <translation>{0} odrzuca remis i gra dalej</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} could not move: {1}</source>
  <translation>{0} nie może wykonać ruchu: {1}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You have no move, so you pass</source>
  <translation>Nie masz ruchu, więc pasujesz</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} has no move, and passes</source>
  <translation>{0} nie ma ruchu i pasuje</translation>
</message>
<message>
  <location filename="../src/table/engine.cpp"/>
  <source>its move {0} is illegal: {1}</source>
  <translation>jego ruch {0} jest niedozwolony: {1}</translation>
</message>
<message>
  <location filename="../src/table/history.cpp"/>
  <source>step {0}, {1}: {2}</source>
  <translation>krok {0}, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/table/history.cpp"/>
  <source>the current step is not on the current line</source>
  <translation>bieżący krok nie leży w bieżącym wariancie</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>sets up the board</source>
  <translation>ustawia planszę</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>resigns</source>
  <translation>poddaje się</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>runs out of time</source>
  <translation>przekracza czas</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>forfeits</source>
  <translation>przegrywa walkowerem</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>agrees to a draw</source>
  <translation>zgadza się na remis</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>sealed</source>
  <translation>ukryty</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>a game can have at most {0} moves, or {1} with its ticks</source>
  <translation>limit ruchów w partii to {0}, a razem z taktami {1}</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>there is no seat {0}</source>
  <translation>nie ma miejsca {0}</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>the number of ticks must be from 1 to {0}</source>
  <translation>liczba taktów musi wynosić od 1 do {0}</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>action {0}, {1}: {2}</source>
  <translation>akcja {0}, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/table/play_out.cpp"/>
  <source>every seat needs a computer player</source>
  <translation>na każdym miejscu musi grać komputer</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>a player is human, random, a level from {0} to {1}, gtp:COMMAND, gomocup:COMMAND or parlour:COMMAND, not {2}</source>
  <translation>gracz to human, random, poziom od {0} do {1}, gtp:POLECENIE, gomocup:POLECENIE lub parlour:POLECENIE, a nie {2}</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Random</source>
  <translation>Gracz losowy</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Random {0}</source>
  <translation>Gracz losowy {0}</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Autopilot</source>
  <translation>Autopilot</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Computer</source>
  <translation>Komputer</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Computer {0}</source>
  <translation>Komputer {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/table/record.cpp"/>
  <source>{1} has {0} seat, but {2} players were given</source>
  <extracomment>Plural: {1} has {0} seats, but {2} players were given</extracomment>
  <translation><numerusform>gra {1} ma {0} miejsce, a liczba podanych graczy to {2}</numerusform><numerusform>gra {1} ma {0} miejsca, a liczba podanych graczy to {2}</numerusform><numerusform>gra {1} ma {0} miejsc, a liczba podanych graczy to {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/table/record.cpp"/>
  <source>{0} runs in real time, so it can have no time limit</source>
  <translation>gra {0} toczy się w czasie rzeczywistym, więc nie może mieć limitu czasu</translation>
</message>
<message>
  <location filename="../src/table/replay.cpp"/>
  <source>moves cannot be tried in this game</source>
  <translation>w tej grze nie można wypróbowywać ruchów</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>given up</source>
  <translation>gra poddana</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by resignation</source>
  <translation>przez poddanie</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>time ran out</source>
  <translation>skończył się czas</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by forfeit</source>
  <translation>walkowerem</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by agreement</source>
  <translation>za obopólną zgodą</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>the game reached its limit of length</source>
  <translation>partia osiągnęła limit długości</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>it is not seat {0}'s turn</source>
  <translation>to nie kolej gracza {0}</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>of a game that goes on, since somebody is to move</source>
  <translation>stan trwającej gry, bo ktoś jest na ruchu</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>positions of this game cannot be set up by hand</source>
  <translation>w tej grze nie można ręcznie ustawiać pozycji</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>this game has too many actions to list, so they cannot be counted</source>
  <translation>ta gra ma zbyt wiele akcji, by je wypisać, więc nie da się ich policzyć</translation>
</message>
<message>
  <location filename="../src/table/table.cpp"/>
  <source>your time has run out</source>
  <translation>twój czas się skończył</translation>
</message>
<message>
  <location filename="../src/table/table.cpp"/>
  <source>no draw is on offer</source>
  <translation>nikt nie proponuje remisu</translation>
</message>
<message>
  <location filename="../src/table/time_limit.cpp"/>
  <source>a time limit is like 5m, 5m+3s or 10m+5x30s, with times above 0 and up to 24h and at most {0} periods, not {1}</source>
  <translation>limit czasu ma postać 5m, 5m+3s lub 10m+5x30s, z czasami powyżej 0 i do 24h oraz liczbą okresów do {0}, a nie {1}</translation>
</message>
<message>
  <location filename="../src/games/catalog.cpp"/>
  <source>there is no game {0}; the games are {1}</source>
  <translation>nie ma gry {0}; dostępne gry: {1}</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Board games</source>
  <translation>Planszowe</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Duels</source>
  <translation>Pojedynki</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Puzzles</source>
  <translation>Łamigłówki</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Arcade</source>
  <translation>Zręcznościowe</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Assembly line</source>
  <translation>Taśma produkcyjna</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Guess their number to stop the line</source>
  <translation>Zgadnij liczbę rywala i zatrzymaj taśmę</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Size</source>
  <translation>Rozmiar</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Legs</source>
  <translation>Etapy</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Two legs</source>
  <translation>Dwa etapy</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>One leg</source>
  <translation>Jeden etap</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>leg {0} of {1}</source>
  <translation>etap {0} z {1}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>waiting: {0} red, {1} blue, {2} green</source>
  <translation>w kolejce: czerwone {0}, niebieskie {1}, zielone {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>last picks: x {0}, o {1}</source>
  <translation>ostatnio wybrane: x {0}, o {1}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>the line is damaged: it needs {0} cells of each colour</source>
  <translation>taśma jest uszkodzona: liczba pól każdego koloru musi wynosić {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>{0} point each</source>
  <extracomment>Plural: {0} points each</extracomment>
  <translation><numerusform>po {0} punkcie</numerusform><numerusform>po {0} punkty</numerusform><numerusform>po {0} punktów</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>{0} point to {1}</source>
  <extracomment>Plural: {0} points to {1}</extracomment>
  <translation><numerusform>{0} punkt do {1}</numerusform><numerusform>{0} punkty do {1}</numerusform><numerusform>{0} punktów do {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>a pick is 1, 2 or 3</source>
  <translation>można wybrać 1, 2 lub 3</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} was your opponent's pick in {1} of the last {2} rounds, and a match scores {3} to {4} for you</source>
  <translation>{0} to wybór przeciwnika w {1} z {2} ostatnich rund, a ta sama liczba da wynik {3} do {4} dla ciebie</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} avoids {1}, your opponent's pick in {2} of the last {3} rounds: a match would score {4} to {5} against you</source>
  <translation>{0} omija {1}, wybór przeciwnika w {2} z {3} ostatnich rund: ta sama liczba dałaby wynik {4} do {5} na twoją niekorzyść</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} rules out a move of {1} cells, the worst for you: it would leave {2} on your colour and {3} on the other</source>
  <translation>{0} wyklucza najgorszy dla ciebie przesuw o {1}: zostałoby po nim {2} na twoim kolorze i {3} na drugim</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} allows a move of {1} cells, the best for you: it would leave {2} on your colour and {3} on the other</source>
  <translation>{0} umożliwia najlepszy dla ciebie przesuw o {1}: zostałoby po nim {2} na twoim kolorze i {3} na drugim</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} leaves more points on your colour than on the other, whether the line moves {1} cells or {2}</source>
  <translation>{0} zostawia więcej punktów na twoim kolorze niż na drugim, czy taśma przesunie się o {1}, czy o {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Pick {0}</source>
  <translation>Wybierz {0}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>To come: {0} worth 1, {1} worth 2, {2} worth 3</source>
  <translation>W kolejce: {0} za 1 pkt, {1} za 2 pkt, {2} za 3 pkt</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Cell {0}, {1}, empty</source>
  <translation>Pole {0}, {1}, puste</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Cell {0}, {1}, a product worth {2}</source>
  <translation>Pole {0}, {1}, produkt za {2} pkt</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Pick a number. The same as the other side's stops the line</source>
  <translation>Wybierz liczbę. Taka sama jak u przeciwnika zatrzyma taśmę</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Both picked {0}, so the line stops</source>
  <translation>Obie strony wybrały {0}, więc taśma staje</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>{0} and {1} move the line on by {2}</source>
  <translation>{0} i {1} przesuwają taśmę o {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>× {0}</source>
  <translation>× {0}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>{0} on the line</source>
  <translation>{0} na taśmie</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Leg</source>
  <translation>Etap</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Products to come</source>
  <translation>Produkty w kolejce</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>White</source>
  <translation>Białe</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Black</source>
  <translation>Czarne</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Stop the conveyor belt when its products lie on your colour, and keep it running when they do not.</source>
  <translation>Zatrzymaj taśmę, gdy produkty leżą na twoim kolorze, a gdy nie leżą, pozwól jej jechać.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Rules</source>
  <translation>Zasady</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Half the cells of the belt are White's, and half are Black's. The products come in a random order: a red parcel is worth 3 points, a blue mug 2 and a green apple 1.</source>
  <translation>Połowa pól taśmy należy do białych, a połowa do czarnych. Produkty nadjeżdżają w losowej kolejności: czerwona paczka jest warta 3 punkty, niebieski kubek 2, a zielone jabłko 1.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Each round, the next product is put on the first cell. Then both players secretly pick 1, 2 or 3.</source>
  <translation>W każdej rundzie na pierwsze pole trafia kolejny produkt. Potem obie strony wybierają w tajemnicy 1, 2 lub 3.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**Different numbers** move every product on by their sum. A product that passes the end drops into the bin, and scores nothing.</source>
  <translation>**Różne liczby** przesuwają wszystkie produkty o swoją sumę. Produkt, który minie koniec taśmy, spada do kosza i nie daje punktów.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**The same number** stops the line. Every product is taken off, and scores for the owner of its cell.</source>
  <translation>**Ta sama liczba** zatrzymuje taśmę. Wszystkie produkty są zdejmowane, a punkty za każdy dostaje właściciel jego pola.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>A leg ends when no product is left, waiting or on the belt. Owning the first cell is a great advantage, so a standard game has a second leg with the colours of the cells swapped. More points in all wins.</source>
  <translation>Etap kończy się, gdy nie ma już produktów ani w kolejce, ani na taśmie. Pierwsze pole daje dużą przewagę, więc standardowa gra ma drugi etap z zamienionymi kolorami pól. Wygrywa większa suma punktów.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>If both players now pick the same number, each product scores for the colour of the cell under it.</source>
  <translation>Jeśli obie strony wybiorą teraz tę samą liczbę, każdy produkt da punkty kolorowi pola, na którym leży.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>When two people share the screen, it is covered while they change places.</source>
  <translation>Gdy dwie osoby grają przy jednym ekranie, jest on zasłaniany na czas zmiany miejsc.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Tips</source>
  <translation>Wskazówki</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>The side panel shows what each of you would score if the line stopped now. If that suits you, try to guess the other number; if not, try to avoid it. The computer notices patterns, and its lower levels fall into habits of their own.</source>
  <translation>Panel boczny pokazuje, ile zdobyłaby każda strona, gdyby taśma teraz stanęła. Jeśli ci to pasuje, spróbuj zgadnąć liczbę przeciwnika; jeśli nie, spróbuj jej uniknąć. Komputer dostrzega schematy, a na niższych poziomach sam popada w nawyki.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Controls</source>
  <translation>Sterowanie</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>To</source>
  <extracomment>table cell</extracomment>
  <translation>Czynność</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Mouse</source>
  <extracomment>table cell</extracomment>
  <translation>Mysz</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Keyboard</source>
  <extracomment>table cell</extracomment>
  <translation>Klawiatura</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Pick a number</source>
  <extracomment>table cell</extracomment>
  <translation>Wybierz liczbę</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Click it</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij ją</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>1, 2 or 3; or the arrow keys, then Enter</source>
  <extracomment>table cell</extracomment>
  <translation>1, 2 lub 3; albo strzałki, potem Enter</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Get a hint</source>
  <extracomment>table cell</extracomment>
  <translation>Weź podpowiedź</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**Coach › Hint**</source>
  <extracomment>table cell</extracomment>
  <translation>**Trener › Podpowiedź**</translation>
</message>
<message>
  <location filename="../src/games/asteroids/model.cpp"/>
  <source>Asteroids</source>
  <translation>Asteroidy</translation>
</message>
<message>
  <location filename="../src/games/asteroids/model.cpp"/>
  <source>Find the gap in a thickening storm</source>
  <translation>Znajdź lukę w gęstniejącym roju</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/asteroids/rules.cpp"/>
  <source>{0} asteroid in a wave</source>
  <extracomment>Plural: {0} asteroids in a wave</extracomment>
  <translation><numerusform>{0} asteroida w fali</numerusform><numerusform>{0} asteroidy w fali</numerusform><numerusform>{0} asteroid w fali</numerusform></translation>
</message>
<message>
  <location filename="../src/games/asteroids/rules.h"/>
  <source>hit by an asteroid</source>
  <translation>zderzenie z asteroidą</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Pilot</source>
  <translation>Pilot</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Asteroids in a wave</source>
  <translation>Asteroidy w fali</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Hold the left or right arrow key to dodge</source>
  <translation>Trzymaj strzałkę w lewo lub w prawo, aby robić uniki</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Keep your ship whole for as long as you can.</source>
  <translation>Jak najdłużej utrzymaj statek w jednym kawałku.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Your ship moves left and right along the bottom. Waves of asteroids fall from the top, all at one speed. The waves grow, and in the end one fills the whole sky. One hit ends the game.</source>
  <translation>Twój statek porusza się w lewo i w prawo wzdłuż dolnej krawędzi. Z góry spadają fale asteroid, wszystkie z tą samą prędkością. Fale rosną, aż w końcu jedna wypełni całe niebo. Jedno trafienie kończy grę.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>The first waves leave wide gaps. Later ones do not.</source>
  <translation>Pierwsze fale zostawiają szerokie luki. Późniejsze już nie.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>The longest flights enter the top ten.</source>
  <translation>Najdłuższe loty trafiają do Top 10.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Look two waves ahead, and choose the gap that is nearest to the next one. From the middle, more gaps are in reach.</source>
  <translation>Patrz dwie fale naprzód i wybieraj lukę leżącą najbliżej następnej. Ze środka masz w zasięgu więcej luk.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Move</source>
  <extracomment>table cell</extracomment>
  <translation>Poruszaj się</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Hold the left or right arrow key, or A or D</source>
  <extracomment>table cell</extracomment>
  <translation>Trzymaj strzałkę w lewo lub w prawo albo A lub D</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Enemies</source>
  <translation>Wrogowie</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Bomber</source>
  <translation>Bomber</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Drop a bomb in their path, and run</source>
  <translation>Podłóż bombę na ich drodze i uciekaj</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/bomber/dealer.cpp"/>
  <source>no board of this size with {0} enemy was found that can be won</source>
  <extracomment>Plural: no board of this size with {0} enemies was found that can be won</extracomment>
  <translation><numerusform>nie znaleziono planszy tego rozmiaru z {0} wrogiem, na której da się wygrać</numerusform><numerusform>nie znaleziono planszy tego rozmiaru z {0} wrogami, na której da się wygrać</numerusform><numerusform>nie znaleziono planszy tego rozmiaru z {0} wrogami, na której da się wygrać</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the bomb on {1} goes off in {0} tick</source>
  <extracomment>Plural: the bomb on {1} goes off in {0} ticks</extracomment>
  <translation><numerusform>bomba na {1} wybuchnie za {0} takt</numerusform><numerusform>bomba na {1} wybuchnie za {0} takty</numerusform><numerusform>bomba na {1} wybuchnie za {0} taktów</numerusform></translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the enemy on {0} heads {1}</source>
  <translation>wróg na {0} idzie {1}</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the bomb that ended the game</source>
  <translation>bomba, która zakończyła grę</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>every enemy is destroyed</source>
  <translation>wszyscy wrogowie pokonani</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>caught by an enemy</source>
  <translation>spotkanie z wrogiem</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>caught in the blast</source>
  <translation>wybuch był za blisko</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Bomber##the hero, not the game</source>
  <translation>Bomber</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Enemies left</source>
  <translation>Pozostali wrogowie</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Keep out of the red zone until the bomb goes off</source>
  <translation>Trzymaj się z dala od czerwonej strefy, aż bomba wybuchnie</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Walk with the arrow keys, and drop a bomb with Space</source>
  <translation>Chodź strzałkami, a bombę podkładaj spacją</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Clear the garden of monsters with well-timed bombs, and be somewhere else when they go off.</source>
  <translation>Oczyść ogród z potworów, podkładając bomby w dobrym momencie, i bądź gdzie indziej, gdy wybuchną.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>You start in the bottom left corner. If you and an enemy are ever on the same cell, you lose, and you cannot slip past one head-on.</source>
  <translation>Zaczynasz w lewym dolnym rogu. Jeśli znajdziesz się na jednym polu z wrogiem, przegrywasz. Nie da się też minąć wroga, idąc mu naprzeciw.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Enemies do not chase you. Each walks straight on until a wall or the edge stops it, and then picks another way at random. You are much faster than they are.</source>
  <translation>Wrogowie cię nie gonią. Każdy idzie prosto, aż zatrzyma go ściana lub krawędź, a wtedy losowo wybiera inny kierunek. Poruszasz się znacznie szybciej od nich.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>A bomb stays where you drop it, and goes off two and a half seconds later. It destroys everyone in the red zone, which reaches three cells from the bomb: enemies, and you too. Walls give no cover and are never destroyed. Anyone can walk over a bomb, and you get the next one when it has gone off.</source>
  <translation>Bomba zostaje tam, gdzie ją podłożysz, i wybucha po dwóch i pół sekundy. Niszczy wszystkich w czerwonej strefie, która sięga trzech pól od bomby: wrogów, ale i ciebie. Ściany nie dają osłony i nigdy nie ulegają zniszczeniu. Po bombie każdy może przejść, a następną dostajesz po wybuchu.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>While the fuse burns, the red zone shows how far the blast will reach.</source>
  <translation>Gdy pali się lont, czerwona strefa pokazuje zasięg wybuchu.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Destroy every enemy and survive to win. Every board can be won, and the fastest wins enter the top ten.</source>
  <translation>Aby wygrać, pokonaj wszystkich wrogów i przeżyj. Na każdej planszy da się wygrać, a najszybsze wygrane trafiają do Top 10.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>An enemy walks five cells while the fuse burns, so aim for where it will be; its eyes show where it is going. Look for your way out before you drop the bomb.</source>
  <translation>Zanim lont się wypali, wróg przejdzie pięć pól, więc celuj tam, gdzie dopiero będzie; jego oczy zdradzają, dokąd idzie. Drogę ucieczki upatrz sobie przed podłożeniem bomby.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Take a step</source>
  <extracomment>table cell</extracomment>
  <translation>Zrób krok</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Arrow keys, or W, A, S and D</source>
  <extracomment>table cell</extracomment>
  <translation>Strzałki albo W, A, S i D</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Keep walking</source>
  <extracomment>table cell</extracomment>
  <translation>Idź bez przerwy</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Hold the key</source>
  <extracomment>table cell</extracomment>
  <translation>Trzymaj klawisz</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Drop a bomb</source>
  <extracomment>table cell</extracomment>
  <translation>Podłóż bombę</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/arcade_input.cpp"/>
  <source>this game's actions are {0}</source>
  <translation>akcje tej gry to {0}</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/speed_option.cpp"/>
  <source>Steps a second</source>
  <translation>Kroki na sekundę</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/speed_option.cpp"/>
  <source>Speed</source>
  <translation>Prędkość</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/turn_queue.cpp"/>
  <source>quarter turns</source>
  <translation>ćwierćobroty</translation>
</message>
<message>
  <location filename="../src/games/common/board/cell_names.cpp"/>
  <source>a cell is a column's letter and a row's number, such as c4</source>
  <translation>pole to litera kolumny i numer rzędu, np. c4</translation>
</message>
<message>
  <location filename="../src/games/common/board/edit_kits.cpp"/>
  <source>Empty</source>
  <translation>Puste</translation>
</message>
<message>
  <location filename="../src/games/common/board/edit_kits.cpp"/>
  <source>the line through {0} would have won the game already</source>
  <translation>linia przez {0} już rozstrzygnęłaby grę</translation>
</message>
<message>
  <location filename="../src/games/common/board/edits.cpp"/>
  <source>{0} must be a whole number from {1} to {2}, not {3}</source>
  <translation>{0} musi być liczbą całkowitą od {1} do {2}, a nie {3}</translation>
</message>
<message>
  <location filename="../src/games/common/board/edits.cpp"/>
  <source>{0} is not an edit such as {1} or to-move:2</source>
  <translation>{0} nie jest zmianą taką jak {1} lub to-move:2</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/coaching/forced_goal.h"/>
  <source>{1} wins by force, in {0} more move</source>
  <extracomment>Plural: {1} wins by force, in at most {0} more moves</extracomment>
  <translation><numerusform>{1} wymusza wygraną: wystarczy jeszcze {0} ruch</numerusform><numerusform>{1} wymusza wygraną: wystarczą jeszcze najwyżej {0} ruchy</numerusform><numerusform>{1} wymusza wygraną: wystarczy jeszcze najwyżej {0} ruchów</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Red</source>
  <translation>Czerwony</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Yellow</source>
  <translation>Żółty</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Blue</source>
  <translation>Niebieski</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Orange</source>
  <translation>Pomarańczowy</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading up</source>
  <translation>kurs w górę</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading right</source>
  <translation>kurs w prawo</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading down</source>
  <translation>kurs w dół</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading left</source>
  <translation>kurs w lewo</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>not steering</source>
  <translation>bez sterowania</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} is already taken</source>
  <translation>pole {0} jest już zajęte</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} would take the ko back at once; play elsewhere first</source>
  <translation>ruch {0} od razu odbiłby ko; zagraj najpierw gdzie indziej</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} would be suicide: the stone would have no liberty</source>
  <translation>ruch {0} byłby samobójczy: kamień nie miałby oddechu</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>prisoners taken: x {0}, o {1}</source>
  <translation>wzięci jeńcy: x {0}, o {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/dangers.cpp"/>
  <source>the capture of {0} stone</source>
  <extracomment>Plural: the capture of {0} stones</extracomment>
  <translation><numerusform>zbicie {0} kamienia</numerusform><numerusform>zbicie {0} kamieni</numerusform><numerusform>zbicie {0} kamieni</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/dangers.cpp"/>
  <source>a chase that catches the stone at {1}</source>
  <extracomment>Plural: a chase that catches the {0} stones at {1}</extracomment>
  <translation><numerusform>pościg, który złapie {0} kamień na {1}</numerusform><numerusform>pościg, który złapie {0} kamienie na {1}</numerusform><numerusform>pościg, który złapie {0} kamieni na {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/editing.cpp"/>
  <source>the group at {0} would have no liberty</source>
  <translation>grupa na {0} nie miałaby oddechu</translation>
</message>
<message>
  <location filename="../src/games/common/goban/editing.cpp"/>
  <source>prisoners taken</source>
  <translation>wzięci jeńcy</translation>
</message>
<message>
  <location filename="../src/games/common/goban/notation.cpp"/>
  <source>there is no column i; j comes after h</source>
  <translation>nie ma kolumny i; po h jest j</translation>
</message>
<message>
  <location filename="../src/games/common/goban/notation.cpp"/>
  <source>{0} is not a point such as d4</source>
  <translation>{0} nie jest punktem takim jak d4</translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} makes an eye at {1}, where a stone of your opponent's would have no liberty</source>
  <translation>{0} tworzy oko na {1}, gdzie kamień przeciwnika nie miałby oddechu</translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} stops your opponent from making an eye at {1}</source>
  <translation>{0} nie pozwala przeciwnikowi zrobić oka na {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{1} strengthens your stone at {2}: its liberties go from {3} to {4}</source>
  <extracomment>Plural: {1} strengthens your {0} stones at {2}: their liberties go from {3} to {4}</extracomment>
  <translation><numerusform>{1} wzmacnia twój kamień na {2}: liczba oddechów rośnie z {3} do {4}</numerusform><numerusform>{1} wzmacnia twoje {0} kamienie na {2}: liczba oddechów rośnie z {3} do {4}</numerusform><numerusform>{1} wzmacnia {0} twoich kamieni na {2}: liczba oddechów rośnie z {3} do {4}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{1} presses the stone at {2}, and leaves it {3} liberties</source>
  <extracomment>Plural: {1} presses the {0} stones at {2}, and leaves them {3} liberties</extracomment>
  <translation><numerusform>{1} naciska na kamień na {2}: liczba jego oddechów spada do {3}</numerusform><numerusform>{1} naciska na {0} kamienie na {2}: liczba ich oddechów spada do {3}</numerusform><numerusform>{1} naciska na {0} kamieni na {2}: liczba ich oddechów spada do {3}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} backs up your stone at {1}: they can join at {2} or at {3}</source>
  <translation>{0} wspiera twój kamień na {1}: mogą się połączyć na {2} lub na {3}</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} captures a stone in a ko, so it cannot be taken back at once</source>
  <translation>{0} zbija kamień w ko, więc nie można od razu odbić</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} captures {0} stone, and so saves yours at {2}</source>
  <extracomment>Plural: {1} captures {0} stones, and so saves yours at {2}</extracomment>
  <translation><numerusform>{1} zbija {0} kamień i tym ratuje twoją grupę na {2}</numerusform><numerusform>{1} zbija {0} kamienie i tym ratuje twoją grupę na {2}</numerusform><numerusform>{1} zbija {0} kamieni i tym ratuje twoją grupę na {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} captures {0} stone</source>
  <extracomment>Plural: {1} captures {0} stones</extracomment>
  <translation><numerusform>{1} zbija {0} kamień</numerusform><numerusform>{1} zbija {0} kamienie</numerusform><numerusform>{1} zbija {0} kamieni</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} puts the stone at {2} in atari, and it cannot get away</source>
  <extracomment>Plural: {1} puts the {0} stones at {2} in atari, and they cannot get away</extracomment>
  <translation><numerusform>{1} stawia kamień na {2} w atari, z którego nie ma ucieczki</numerusform><numerusform>{1} stawia {0} kamienie na {2} w atari, z którego nie ma ucieczki</numerusform><numerusform>{1} stawia {0} kamieni na {2} w atari, z którego nie ma ucieczki</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} traps the stone at {2}: wherever it runs, you capture it</source>
  <extracomment>Plural: {1} traps the {0} stones at {2}: wherever they run, you capture them</extracomment>
  <translation><numerusform>{1} łapie kamień na {2}: dokądkolwiek ucieknie, zbijesz go</numerusform><numerusform>{1} łapie {0} kamienie na {2}: dokądkolwiek uciekną, zbijesz je</numerusform><numerusform>{1} łapie {0} kamieni na {2}: dokądkolwiek uciekną, zbijesz je</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} saves your stone at {2} from atari</source>
  <extracomment>Plural: {1} saves your {0} stones at {2} from atari</extracomment>
  <translation><numerusform>{1} ratuje z atari twój kamień na {2}</numerusform><numerusform>{1} ratuje z atari twoje {0} kamienie na {2}</numerusform><numerusform>{1} ratuje z atari {0} twoich kamieni na {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} protects your stone at {2}, which could be chased and captured</source>
  <extracomment>Plural: {1} protects your {0} stones at {2}, which could be chased and captured</extracomment>
  <translation><numerusform>{1} chroni twój kamień na {2}, któremu groził pościg i zbicie</numerusform><numerusform>{1} chroni twoje {0} kamienie na {2}, którym groził pościg i zbicie</numerusform><numerusform>{1} chroni {0} twoich kamieni na {2}, którym groził pościg i zbicie</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} gives your group two eyes, so that it cannot be captured</source>
  <translation>{0} daje twojej grupie dwoje oczu, więc nie da się jej zbić</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} is a double atari: it threatens to capture both at {1} and at {2}</source>
  <translation>{0} to podwójne atari: grozi zbiciem i na {1}, i na {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} puts the stone at {2} in atari: it has one liberty left</source>
  <extracomment>Plural: {1} puts the {0} stones at {2} in atari: they have one liberty left</extracomment>
  <translation><numerusform>{1} stawia kamień na {2} w atari: został mu jeden oddech</numerusform><numerusform>{1} stawia {0} kamienie na {2} w atari: został im jeden oddech</numerusform><numerusform>{1} stawia {0} kamieni na {2} w atari: został im jeden oddech</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} cuts between the stones at {1} and {2}</source>
  <translation>{0} rozcina kamienie na {1} i {2}</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} connects your stones at {1} and {2}</source>
  <translation>{0} łączy twoje kamienie na {1} i {2}</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} guards the gap at {1}: you can now capture a stone that cuts there</source>
  <translation>{0} zabezpiecza lukę na {1}: możesz teraz zbić kamień, który tam przetnie</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} threatens to chase and capture the stone at {2}</source>
  <extracomment>Plural: {1} threatens to chase and capture the {0} stones at {2}</extracomment>
  <translation><numerusform>{1} grozi pościgiem i zbiciem kamienia na {2}</numerusform><numerusform>{1} grozi pościgiem i zbiciem {0} kamieni na {2}</numerusform><numerusform>{1} grozi pościgiem i zbiciem {0} kamieni na {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0} prisoner</source>
  <extracomment>Plural: {0} prisoners</extracomment>
  <translation><numerusform>{0} jeniec</numerusform><numerusform>{0} jeńcy</numerusform><numerusform>{0} jeńców</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>Pass</source>
  <translation>Pas</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0}, ko</source>
  <translation>{0}, ko</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0}, empty</source>
  <translation>{0}, puste</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>Taken by {0}</source>
  <translation>Jeńcy: {0}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>four in a row</source>
  <translation>cztery w linii</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>five in a row</source>
  <translation>pięć w linii</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} wins with {1}</source>
  <translation>{0} wygrywa: {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks your opponent, who was about to make {1}</source>
  <translation>{0} blokuje przeciwnika, który zaraz miałby {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks {1}, though your opponent can still win on top of it</source>
  <translation>{0} blokuje {1}, choć przeciwnik wciąż może wygrać pole wyżej</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks {1}, though your opponent can still win at {2}</source>
  <translation>{0} blokuje {1}, choć przeciwnik wciąż może wygrać na {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} makes two threats at once, at {1} and at {2}, and only one can be blocked</source>
  <translation>{0} tworzy dwie groźby naraz, na {1} i na {2}, a zablokować można tylko jedną</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} forces a block at {1}, and then you win on top of it</source>
  <translation>{0} wymusza blok na {1}, a wtedy wygrywasz pole wyżej</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} wins by force: your opponent must block at {1}, and you go on with {2}</source>
  <translation>{0} wymusza wygraną: przeciwnik musi blokować na {1}, a ty grasz dalej {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} threatens {1}, so your opponent must answer at {2}</source>
  <translation>{0} grozi, że ułożysz {1}, więc przeciwnik musi odpowiedzieć na {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} stops a run of threats that would have won for your opponent: {1}</source>
  <translation>{0} powstrzymuje serię gróźb, która dałaby przeciwnikowi wygraną: {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} takes the place where your opponent would have made two threats at once</source>
  <translation>{0} zajmuje miejsce, w którym przeciwnik stworzyłby dwie groźby naraz</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} defends against {1}, which would have given your opponent two threats at once</source>
  <translation>{0} broni przed ruchem {1}, który dałby przeciwnikowi dwie groźby naraz</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0}, once the column is this high</source>
  <translation>{0}, gdy kolumna dojdzie do tej wysokości</translation>
</message>
<message>
  <location filename="../src/games/common/lines/mark_board.cpp"/>
  <source>the board is full</source>
  <translation>plansza jest pełna</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: the comma in {1} is unclear; write decimals with a point, and put the same sign between all the numbers</source>
  <translation>wiersz {0}: przecinek w {1} jest niejednoznaczny; ułamki zapisuj z kropką, a wszystkie liczby rozdzielaj tym samym znakiem</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: {1} is not a number</source>
  <translation>wiersz {0}: {1} nie jest liczbą</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: a number is missing before {1}</source>
  <translation>wiersz {0}: brakuje liczby przed {1}</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0} has words in the midst of the numbers; begin it with # if it is a comment</source>
  <translation>wiersz {0} zawiera słowa pośród liczb; jeśli to komentarz, zacznij go od #</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>it has no line of numbers</source>
  <translation>brak wiersza z liczbami</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/plain_text.cpp"/>
  <source>it is not plain text; save it as TXT or CSV</source>
  <translation>to nie jest zwykły tekst; zapisz plik jako TXT lub CSV</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>the board is damaged: {0}</source>
  <translation>plansza jest uszkodzona: {0}</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>the player is out of place</source>
  <translation>gracz stoi w złym miejscu</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has an unknown sign</source>
  <translation>zawiera nieznany znak</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has the wrong size</source>
  <translation>ma zły rozmiar</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>a part of it is walled off</source>
  <translation>jej część jest odcięta ścianami</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it is not rows and then a number</source>
  <translation>nie składa się z rzędów i liczby po nich</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has the wrong number of foes</source>
  <translation>ma złą liczbę wrogów</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>a foe faces a wall</source>
  <translation>wróg stoi twarzą do ściany</translation>
</message>
<message>
  <location filename="../src/games/common/walking/walker.cpp"/>
  <source>on the floor</source>
  <translation>pozycja na wolnym polu</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Dots and boxes</source>
  <translation>Kropki i kwadraty</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Join the dots, and close the most boxes</source>
  <translation>Łącz kropki i zamknij najwięcej kwadratów</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Size in dots</source>
  <translation>Rozmiar w kropkach</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>House</source>
  <translation>Domowy</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} box each</source>
  <extracomment>Plural: {0} boxes each</extracomment>
  <translation><numerusform>po {0} kwadracie</numerusform><numerusform>po {0} kwadraty</numerusform><numerusform>po {0} kwadratów</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} box to {1}</source>
  <extracomment>Plural: {0} boxes to {1}</extracomment>
  <translation><numerusform>{0} kwadrat do {1}</numerusform><numerusform>{0} kwadraty do {1}</numerusform><numerusform>{0} kwadratów do {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>a move is two dots with a dash between them, such as a1-b1</source>
  <translation>ruch to dwie kropki z łącznikiem między nimi, np. a1-b1</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>a line joins two different dots</source>
  <translation>kreska łączy dwie różne kropki</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} and {1} are not next to each other, across or down</source>
  <translation>{0} i {1} nie sąsiadują ze sobą w poziomie ani w pionie</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} is already drawn</source>
  <translation>kreska {0} jest już narysowana</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} gives you more than half of the boxes, which wins</source>
  <translation>{0} daje ci ponad połowę kwadratów, a więc wygraną</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} takes the last box</source>
  <extracomment>Plural: {1} takes the last {0} boxes</extracomment>
  <translation><numerusform>{1} bierze ostatni kwadrat</numerusform><numerusform>{1} bierze {0} ostatnie kwadraty</numerusform><numerusform>{1} bierze {0} ostatnich kwadratów</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} takes a box, and you move again</source>
  <extracomment>Plural: {1} takes {0} boxes at once, and you move again</extracomment>
  <translation><numerusform>{1} bierze kwadrat i znów masz ruch</numerusform><numerusform>{1} bierze {0} kwadraty naraz i znów masz ruch</numerusform><numerusform>{1} bierze {0} kwadratów naraz i znów masz ruch</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} gives up {0} box to keep control: your opponent must open the next chain</source>
  <extracomment>Plural: {1} gives up {0} boxes to keep control: your opponent must open the next chain</extracomment>
  <translation><numerusform>{1} oddaje {0} kwadrat, by zachować kontrolę: przeciwnik musi otworzyć następny łańcuch</numerusform><numerusform>{1} oddaje {0} kwadraty, by zachować kontrolę: przeciwnik musi otworzyć następny łańcuch</numerusform><numerusform>{1} oddaje {0} kwadratów, by zachować kontrolę: przeciwnik musi otworzyć następny łańcuch</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} leaves no safe line, so your opponent must give boxes away</source>
  <translation>{0} nie zostawia bezpiecznej kreski, więc przeciwnik musi oddać kwadraty</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} gives nothing away, and with best play you win by {0} box</source>
  <extracomment>Plural: {1} gives nothing away, and with best play you win by {0} boxes</extracomment>
  <translation><numerusform>{1} niczego nie oddaje, a przy najlepszej grze wygrywasz o {0} kwadrat</numerusform><numerusform>{1} niczego nie oddaje, a przy najlepszej grze wygrywasz o {0} kwadraty</numerusform><numerusform>{1} niczego nie oddaje, a przy najlepszej grze wygrywasz o {0} kwadratów</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} is a sacrifice that pays: with best play you win by {0} box</source>
  <extracomment>Plural: {1} is a sacrifice that pays: with best play you win by {0} boxes</extracomment>
  <translation><numerusform>{1} to opłacalna ofiara: przy najlepszej grze wygrywasz o {0} kwadrat</numerusform><numerusform>{1} to opłacalna ofiara: przy najlepszej grze wygrywasz o {0} kwadraty</numerusform><numerusform>{1} to opłacalna ofiara: przy najlepszej grze wygrywasz o {0} kwadratów</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} is safe, while {0} other line would give a box away</source>
  <extracomment>Plural: {1} is safe, while {0} other lines would give a box away</extracomment>
  <translation><numerusform>kreska {1} jest bezpieczna, a {0} inna oddałaby kwadrat</numerusform><numerusform>kreska {1} jest bezpieczna, a {0} inne oddałyby kwadrat</numerusform><numerusform>kreska {1} jest bezpieczna, a {0} innych oddałoby kwadrat</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} gives away only two boxes, and splits them so that they cannot be handed back</source>
  <translation>{0} oddaje tylko dwa kwadraty i rozdziela je tak, że nie da się ich zwrócić</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>no line is safe, and {1} gives away only {0} box</source>
  <extracomment>Plural: no line is safe, and {1} gives away {0} boxes, the fewest you can</extracomment>
  <translation><numerusform>nie ma bezpiecznej kreski, a {1} oddaje tylko {0} kwadrat</numerusform><numerusform>nie ma bezpiecznej kreski, a {1} oddaje {0} kwadraty, najmniej jak się da</numerusform><numerusform>nie ma bezpiecznej kreski, a {1} oddaje {0} kwadratów, najmniej jak się da</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} box</source>
  <extracomment>Plural: {0} boxes</extracomment>
  <translation><numerusform>{0} kwadrat</numerusform><numerusform>{0} kwadraty</numerusform><numerusform>{0} kwadratów</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view.cpp"/>
  <source>You closed a box, so draw another line</source>
  <translation>Kwadrat zamknięty, więc rysujesz jeszcze raz</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view.cpp"/>
  <source>Draw a line between two dots</source>
  <translation>Narysuj kreskę między dwiema kropkami</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>{0}, drawn</source>
  <translation>{0}, narysowana</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>{0}, open</source>
  <translation>{0}, wolna</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Box at {0}, {1}</source>
  <translation>Kwadrat {0}, {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Box at {1}, {0} side drawn</source>
  <extracomment>Plural: Box at {1}, {0} sides drawn</extracomment>
  <translation><numerusform>Kwadrat {1}, {0} narysowany bok</numerusform><numerusform>Kwadrat {1}, {0} narysowane boki</numerusform><numerusform>Kwadrat {1}, {0} narysowanych boków</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Dot {0}</source>
  <translation>Kropka {0}</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Join {0} to a dot next to it</source>
  <translation>Połącz {0} z sąsiednią kropką</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Sun</source>
  <translation>Słońce</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Moon</source>
  <translation>Księżyc</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Boxes left</source>
  <translation>Wolne kwadraty</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Join the dots, and close more boxes than your opponent.</source>
  <translation>Łącz kropki i zamknij więcej kwadratów niż przeciwnik.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun starts. Take turns to draw one line between two dots that are next to each other, across or down.</source>
  <translation>Zaczyna Słońce. Na zmianę rysujecie po jednej kresce między dwiema kropkami sąsiadującymi w poziomie lub w pionie.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Whoever draws the fourth side of a box wins it, no matter who drew the other three, and **must draw another line**. One line can close two boxes at once; that still gives one more line.</source>
  <translation>Kto narysuje czwarty bok kwadratu, zdobywa go bez względu na to, czyje były trzy pozostałe, i **musi narysować kolejną kreskę**. Jedna kreska może zamknąć dwa kwadraty naraz, ale i wtedy daje tylko jedną dodatkową.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun has won the middle box. The marked line would win the top right one.</source>
  <translation>Słońce zdobyło środkowy kwadrat. Zaznaczona kreska zdobyłaby prawy górny.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>When every line is drawn, the player with more boxes wins. Equal numbers are a draw.</source>
  <translation>Gdy wszystkie kreski są narysowane, wygrywa ten, kto ma więcej kwadratów. Równa liczba to remis.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Letters name the columns of dots and numbers the rows, so `a1-b1` is the top side of the top left box.</source>
  <translation>Litery oznaczają kolumny kropek, a liczby rzędy, więc `a1-b1` to górny bok lewego górnego kwadratu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Do not draw the third side of a box while you have any other line. When you have none, give away the shortest chain of boxes.</source>
  <translation>Nie rysuj trzeciego boku kwadratu, dopóki masz inną kreskę. Gdy już jej nie masz, oddaj najkrótszy łańcuch kwadratów.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>When you are given a chain of three or more, you can take all but the last two, and close the far end instead. Your opponent gets those two, but must then open the next chain for you. To stop that trick in a chain of two, open it in the middle.</source>
  <translation>Gdy dostajesz łańcuch co najmniej trzech kwadratów, możesz wziąć wszystkie oprócz dwóch ostatnich i zamknąć jego drugi koniec. Przeciwnik dostanie te dwa, ale będzie musiał otworzyć ci następny łańcuch. Aby udaremnić tę sztuczkę w łańcuchu z dwóch kwadratów, otwórz go pośrodku.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun leaves two boxes by drawing the marked line. Moon takes them, and must open the other six.</source>
  <translation>Rysując zaznaczoną kreskę, Słońce zostawia dwa kwadraty. Księżyc je bierze i musi otworzyć pozostałe sześć.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Choose a line</source>
  <extracomment>table cell</extracomment>
  <translation>Wybierz kreskę</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Point at it</source>
  <extracomment>table cell</extracomment>
  <translation>Wskaż kursorem</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Arrow keys</source>
  <extracomment>table cell</extracomment>
  <translation>Strzałki</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Draw it</source>
  <extracomment>table cell</extracomment>
  <translation>Narysuj ją</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Click, or drag from one dot to the next</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij lub przeciągnij od kropki do kropki</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>Enter lub spacja</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Close a box that has three sides</source>
  <extracomment>table cell</extracomment>
  <translation>Zamknij kwadrat z trzema bokami</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Click in the box</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij w kwadracie</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Enter or Space on the box</source>
  <extracomment>table cell</extracomment>
  <translation>Enter lub spacja na kwadracie</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>The arrow keys move half a step at a time. To get from a line across to a line down, go by way of a dot or a box.</source>
  <translation>Strzałki przesuwają kursor o pół kroku. Z kreski poziomej na pionową przejdziesz przez kropkę lub kwadrat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>You can also press one dot and then the next. Escape lets go of the first.</source>
  <translation>Możesz też nacisnąć jedną kropkę, a potem sąsiednią. Esc puszcza pierwszą.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw a line</source>
  <extracomment>a step's title</extracomment>
  <translation>Narysuj kreskę</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take turns to join two dots that are next to each other, across or down.</source>
  <translation>Na zmianę łączycie dwie kropki sąsiadujące w poziomie lub w pionie.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw any line.</source>
  <translation>Narysuj dowolną kreskę.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That is a move. Lines belong to nobody: only boxes count.</source>
  <translation>To cały ruch. Kreski są niczyje: liczą się tylko kwadraty.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Close a box</source>
  <extracomment>a step's title</extracomment>
  <translation>Zamknij kwadrat</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Whoever draws the fourth side of a box wins it, no matter who drew the other three.</source>
  <translation>Kto narysuje czwarty bok kwadratu, zdobywa go bez względu na to, czyje były trzy pozostałe.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Win the box in the middle.</source>
  <translation>Zdobądź środkowy kwadrat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The box is yours, and you must draw another line.</source>
  <translation>Kwadrat jest twój i musisz narysować kolejną kreskę.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The middle box lacks only its bottom side.</source>
  <translation>Środkowemu kwadratowi brakuje tylko dolnego boku.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw one more line, anywhere.</source>
  <translation>Narysuj jeszcze jedną kreskę, gdziekolwiek.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That line closed nothing, so your turn is over.</source>
  <translation>Ta kreska niczego nie zamknęła, więc twoja kolej się kończy.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Two with one line</source>
  <extracomment>a step's title</extracomment>
  <translation>Dwa jedną kreską</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>A line is a side of two boxes, and can close both.</source>
  <translation>Kreska jest bokiem dwóch kwadratów i może zamknąć oba.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Win two boxes at once.</source>
  <translation>Zdobądź dwa kwadraty naraz.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Two boxes, though still only one extra line.</source>
  <translation>Dwa kwadraty, ale nadal tylko jedna dodatkowa kreska.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Split the long box down its middle.</source>
  <translation>Podziel prostokąt na pół.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Never the third side</source>
  <extracomment>a step's title</extracomment>
  <translation>Unikaj trzeciego boku</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>If you draw the third side of a box, your opponent takes it, and often a whole chain of boxes after it.</source>
  <translation>Jeśli narysujesz trzeci bok kwadratu, przeciwnik go weźmie, a za nim często cały łańcuch.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Find a line that gives nothing away.</source>
  <translation>Znajdź kreskę, która niczego nie oddaje.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That was the last safe line, so now your opponent must give something away.</source>
  <translation>To była ostatnia bezpieczna kreska, więc teraz przeciwnik musi coś oddać.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That leaves a box with three sides. Look for a box that has only one so far.</source>
  <translation>Zostaje kwadrat z trzema bokami. Poszukaj takiego, który ma na razie tylko jeden.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Give the least</source>
  <extracomment>a step's title</extracomment>
  <translation>Oddaj jak najmniej</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Now you are the one with no safe line. The boxes form a long chain of eight, and a single box in the corner.</source>
  <translation>Teraz to ty nie masz bezpiecznej kreski. Kwadraty tworzą długi łańcuch ośmiu, a jeden leży osobno w rogu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Give away as little as you can.</source>
  <translation>Oddaj jak najmniej.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Your opponent took one box, had to draw again, and has opened all eight for you.</source>
  <translation>Przeciwnik wziął jeden kwadrat, musiał rysować dalej i otworzył ci wszystkie osiem.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That opens the chain of eight. Offer the box at the top left.</source>
  <translation>To otwiera łańcuch ośmiu. Oddaj kwadrat w lewym górnym rogu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Leave the last two</source>
  <extracomment>a step's title</extracomment>
  <translation>Zostaw dwa ostatnie</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>You are offered the three boxes along the top. But if you take them all, you must then open the other six. There is a better way.</source>
  <translation>Dostajesz trzy kwadraty u góry. Jeśli jednak weźmiesz wszystkie, przyjdzie ci otworzyć pozostałe sześć. Jest lepszy sposób.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the first box.</source>
  <translation>Weź pierwszy kwadrat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>One for you. Now stop and think.</source>
  <translation>Jeden dla ciebie. Teraz się zastanów.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Close the top left box.</source>
  <translation>Zamknij lewy górny kwadrat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Leave the next two: draw the line at the far end of the row.</source>
  <translation>Zostaw dwa następne: narysuj kreskę na drugim końcu rzędu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Your opponent gets two, but has to open the six for you. This is called keeping control.</source>
  <translation>Przeciwnik dostaje dwa, ale musi otworzyć ci sześć. To się nazywa zachowanie kontroli.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Then you must draw two more lines, and one of them opens the six. Draw the right side of the top right box instead.</source>
  <translation>Wtedy musisz narysować jeszcze dwie kreski, a jedna z nich otworzy tamte sześć. Narysuj lepiej prawy bok prawego górnego kwadratu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw the right side of the top right box.</source>
  <translation>Narysuj prawy bok prawego górnego kwadratu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>More boxes wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Kto ma więcej, wygrywa</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>This is the same game, a little later. It ends when every line is drawn. In the last chain there is no need to leave anything.</source>
  <translation>To ta sama partia, chwilę później. Kończy się, gdy wszystkie kreski są narysowane. W ostatnim łańcuchu nie trzeba niczego zostawiać.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the next box.</source>
  <translation>Weź następny kwadrat.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>One to go.</source>
  <translation>Został jeden.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The middle box of the bottom row has three sides.</source>
  <translation>Środkowy kwadrat dolnego rzędu ma trzy boki.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the last.</source>
  <translation>Weź ostatni.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Seven boxes to two, all for the price of a small gift.</source>
  <translation>Siedem kwadratów do dwóch, a wszystko za cenę małego prezentu.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Avoid third sides, give the shortest chain, and leave two to keep control. Try it on level 1.</source>
  <translation>Unikaj trzecich boków, oddawaj najkrótszy łańcuch i zostawiaj dwa kwadraty, by zachować kontrolę. Wypróbuj to na poziomie 1.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/puzzle.txt"/>
  <source>Win the game, against the best defence.</source>
  <translation>Wygraj partię mimo najlepszej obrony.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/engine/solver.cpp"/>
  <source>the score is from {0} to {1}</source>
  <translation>wynik mieści się między {0} a {1}</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/engine/solver.cpp"/>
  <source>{0} lines are too many to solve; the most is {1}, with all the lines of a chain counted as one</source>
  <translation>za dużo kresek, by rozwiązać pozycję ({0}); limit to {1}, przy czym wszystkie kreski łańcucha liczą się jako jedna</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Mines</source>
  <translation>Miny</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Escape</source>
  <translation>Ucieczka</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Lure two robots onto the mines</source>
  <translation>Zwab dwa roboty na miny</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/escape/chase.cpp"/>
  <source>{0} chaser left</source>
  <extracomment>Plural: {0} chasers left</extracomment>
  <translation><numerusform>został {0} robot</numerusform><numerusform>zostały {0} roboty</numerusform><numerusform>zostało {0} robotów</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/escape/dealer.cpp"/>
  <source>no fair board of this size with {0} mine was found</source>
  <extracomment>Plural: no fair board of this size with {0} mines was found</extracomment>
  <translation><numerusform>nie znaleziono uczciwej planszy tego rozmiaru z {0} miną</numerusform><numerusform>nie znaleziono uczciwej planszy tego rozmiaru z {0} minami</numerusform><numerusform>nie znaleziono uczciwej planszy tego rozmiaru z {0} minami</numerusform></translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>the board is damaged: no mine can lie on {0}</source>
  <translation>plansza jest uszkodzona: na {0} nie może leżeć mina</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>the board is damaged: it has the wrong number of mines</source>
  <translation>plansza jest uszkodzona: ma złą liczbę min</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>both chasers are destroyed</source>
  <translation>oba roboty zniszczone</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>caught by a chaser</source>
  <translation>robot dopadł uciekiniera</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>stepped on a mine</source>
  <translation>wejście na minę</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Runaway</source>
  <translation>Uciekinier</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Chasers left</source>
  <translation>Pozostałe roboty</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Use the arrow keys to put a mine between you and the chasers</source>
  <translation>Steruj strzałkami tak, by od robotów dzieliła cię mina</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Two robots are after you, and they never look where they tread.</source>
  <translation>Gonią cię dwa roboty, które nigdy nie patrzą pod nogi.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Twice a second, each chaser takes a step towards you. It goes up or down if that is the longer part of the way, and otherwise sideways. If one reaches your cell, you lose.</source>
  <translation>Dwa razy na sekundę każdy robot robi krok w twoją stronę. Idzie w górę lub w dół, jeśli w pionie ma dalej, a w przeciwnym razie w bok. Gdy któryś wejdzie na twoje pole, przegrywasz.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>A mine explodes when anyone steps on it, you too, and is then gone. It destroys everyone who stepped on it together. Destroy both chasers to win.</source>
  <translation>Mina wybucha, gdy ktokolwiek na nią wejdzie, także ty, i znika. Niszczy wszystkich, którzy weszli na nią jednocześnie. Aby wygrać, zniszcz oba roboty.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>One chaser has just stepped on a mine. Now put another mine between you and the second.</source>
  <translation>Jeden robot właśnie wszedł na minę. Teraz ustaw się tak, by od drugiego dzieliła cię kolejna.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Every board can be won, but none by standing still. The fastest wins enter the top ten.</source>
  <translation>Na każdej planszy da się wygrać, ale na żadnej stojąc w miejscu. Najszybsze wygrane trafiają do Top 10.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Get into the same row or column as a chaser, with a mine between you. You are much faster than they are, so there is time to walk round one.</source>
  <translation>Stań w tym samym rzędzie lub kolumnie co robot, z miną między wami. Poruszasz się znacznie szybciej od robotów, więc zdążysz ją obejść.</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Own map</source>
  <translation>Własna mapa</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Map</source>
  <translation>Mapa</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Random map</source>
  <translation>Losowa mapa</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Width</source>
  <translation>Szerokość</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Height</source>
  <translation>Wysokość</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Colours</source>
  <translation>Kolory</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Two players</source>
  <translation>Dwie osoby</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Four players</source>
  <translation>Cztery osoby</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Rounds</source>
  <translation>Rundy</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Two rounds</source>
  <translation>Dwie rundy</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>One round</source>
  <translation>Jedna runda</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Filler</source>
  <translation>Powódź kolorów</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Flood the map with colour from your corner</source>
  <translation>Zalej mapę kolorem ze swojego rogu</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Share</source>
  <translation>Udział</translation>
</message>
<message>
  <location filename="../src/games/filler/board.cpp"/>
  <source>the corners of seats {0} and {1} lie in the same patch of the map</source>
  <translation>rogi graczy {0} i {1} leżą w tej samej plamie na mapie</translation>
</message>
<message>
  <location filename="../src/games/filler/editing.cpp"/>
  <source>no cell would be left to take</source>
  <translation>nie zostałoby żadne pole do zajęcia</translation>
</message>
<message>
  <location filename="../src/games/filler/editing.cpp"/>
  <source>Colour {0}</source>
  <translation>Kolor {0}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0}: {1} is not a colour; they are the digits from 1 to {2}</source>
  <translation>wiersz {0}: {1} nie jest kolorem; kolory to cyfry od 1 do {2}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0}: a map is from {1} to {2} cells wide, not {3}</source>
  <translation>wiersz {0}: mapa ma szerokość od {1} do {2} pól, a nie {3}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0} is {1} wide, but line {2} is {3} wide</source>
  <translation>wiersz {0} ma szerokość {1}, a wiersz {2} ma szerokość {3}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>a map has from {0} to {1} rows, not {2}</source>
  <translation>mapa ma od {0} do {1} rzędów, a nie {2}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>the map is not of the size that the options give</source>
  <translation>mapa ma inny rozmiar niż podany w opcjach</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>row {0} of the map has colour {1}, so colours must be {1} or more, not {2}</source>
  <translation>w rzędzie {0} mapy jest kolor {1}, więc opcja colours musi wynosić co najmniej {1}, a nie {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>a tie at {0} cell</source>
  <extracomment>Plural: a tie at {0} cells</extracomment>
  <translation><numerusform>po {0} polu</numerusform><numerusform>po {0} pola</numerusform><numerusform>po {0} pól</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>{0} cell to {1}</source>
  <extracomment>Plural: {0} cells to {1}</extracomment>
  <translation><numerusform>{0} pole do {1}</numerusform><numerusform>{0} pola do {1}</numerusform><numerusform>{0} pól do {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>{0} is not a colour; give a digit from 1 to {1}</source>
  <translation>{0} nie jest kolorem; podaj cyfrę od 1 do {1}</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>you have colour {0} already</source>
  <translation>masz już kolor {0}</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>seat {0} has colour {1} now</source>
  <translation>kolor {1} ma teraz gracz {0}</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>Round {0} of {1}</source>
  <translation>Runda {0} z {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>Seat {1}, from {2}: colour {3}, {0} cell</source>
  <extracomment>Plural: Seat {1}, from {2}: colour {3}, {0} cells</extracomment>
  <translation><numerusform>Gracz {1}, start {2}: kolor {3}, {0} pole</numerusform><numerusform>Gracz {1}, start {2}: kolor {3}, {0} pola</numerusform><numerusform>Gracz {1}, start {2}: kolor {3}, {0} pól</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {0} ends the game, and you win</source>
  <translation>kolor {0} kończy grę twoją wygraną</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and puts over half of the map beyond anyone else's reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and puts over half of the map beyond anyone else's reach</extracomment>
  <translation><numerusform>kolor {1} zajmuje {0} pole i odcina innym dostęp do ponad połowy mapy</numerusform><numerusform>kolor {1} zajmuje {0} pola i odcina innym dostęp do ponad połowy mapy</numerusform><numerusform>kolor {1} zajmuje {0} pól i odcina innym dostęp do ponad połowy mapy</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and walls off {2} more that only you can reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and walls off {2} more that only you can reach</extracomment>
  <translation><numerusform>kolor {1} zajmuje {0} pole i odgradza tylko dla ciebie jeszcze {2}</numerusform><numerusform>kolor {1} zajmuje {0} pola i odgradza tylko dla ciebie jeszcze {2}</numerusform><numerusform>kolor {1} zajmuje {0} pól i odgradza tylko dla ciebie jeszcze {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {0} keeps that colour from the next player, who would take {1} cells with it</source>
  <translation>kolor {0} staje się niedostępny dla następnego gracza, któremu zwiększyłby liczbę pól o {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and keeps that colour from the next player, who would take {2} with it</source>
  <extracomment>Plural: colour {1} takes {0} cells, and keeps that colour from the next player, who would take {2} with it</extracomment>
  <translation><numerusform>kolor {1} zajmuje {0} pole i staje się niedostępny dla następnego gracza, który zająłby nim {2}</numerusform><numerusform>kolor {1} zajmuje {0} pola i staje się niedostępny dla następnego gracza, który zająłby nim {2}</numerusform><numerusform>kolor {1} zajmuje {0} pól i staje się niedostępny dla następnego gracza, który zająłby nim {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and no colour takes more</source>
  <extracomment>Plural: colour {1} takes {0} cells, and no colour takes more</extracomment>
  <translation><numerusform>kolor {1} zajmuje {0} pole, a żaden inny nie zajmuje więcej</numerusform><numerusform>kolor {1} zajmuje {0} pola, a żaden inny nie zajmuje więcej</numerusform><numerusform>kolor {1} zajmuje {0} pól, a żaden inny nie zajmuje więcej</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} gains the most ground: it puts you ahead in the race to {0} more cell</source>
  <extracomment>Plural: colour {1} gains the most ground: it puts you ahead in the race to {0} more cells</extracomment>
  <translation><numerusform>kolor {1} zyskuje najwięcej terenu: daje ci prowadzenie w wyścigu o jeszcze {0} pole</numerusform><numerusform>kolor {1} zyskuje najwięcej terenu: daje ci prowadzenie w wyścigu o jeszcze {0} pola</numerusform><numerusform>kolor {1} zyskuje najwięcej terenu: daje ci prowadzenie w wyścigu o jeszcze {0} pól</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and brings {2} more of colour {3} within reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and brings {2} more of colour {3} within reach</extracomment>
  <translation><numerusform>kolor {1} zajmuje {0} pole i daje dostęp do jeszcze {2} w kolorze {3}</numerusform><numerusform>kolor {1} zajmuje {0} pola i daje dostęp do jeszcze {2} w kolorze {3}</numerusform><numerusform>kolor {1} zajmuje {0} pól i daje dostęp do jeszcze {2} w kolorze {3}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>out</source>
  <translation>poza grą</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Round</source>
  <translation>Runda</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>First</source>
  <translation>Pierwsza</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Cells left</source>
  <translation>Wolne pola</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/view.cpp"/>
  <source>The round ends if this move takes no cell</source>
  <extracomment>Plural: The round ends after {0} more moves that take no cell</extracomment>
  <translation><numerusform>Runda się skończy, jeśli ten ruch nie zajmie pola</numerusform><numerusform>Runda się skończy po {0} kolejnych ruchach bez zajęcia pola</numerusform><numerusform>Runda się skończy po {0} kolejnych ruchach bez zajęcia pola</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Choose a colour: click it, or press its digit</source>
  <translation>Wybierz kolor: kliknij go lub naciśnij jego cyfrę</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>End of round 1</source>
  <translation>Koniec rundy 1</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Round 2</source>
  <translation>Runda 2</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>the corners trade places</source>
  <translation>rogi zamieniają się miejscami</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Green</source>
  <translation>Zielony</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Violet</source>
  <translation>Fioletowy</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Pink</source>
  <translation>Różowy</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Aqua</source>
  <translation>Turkusowy</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Brown</source>
  <translation>Brązowy</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Ivory</source>
  <translation>Kremowy</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Top left</source>
  <translation>Lewy górny</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Top right</source>
  <translation>Prawy górny</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Bottom right</source>
  <translation>Prawy dolny</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Bottom left</source>
  <translation>Lewy dolny</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Spread out from your corner, one colour at a time, and end up with the most cells.</source>
  <translation>Rozlewaj się ze swojego rogu, kolor po kolorze, i zdobądź najwięcej pól.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>You start with the patch of colour in your corner. On your turn, choose a colour that nobody has at the moment. Your whole area turns that colour, and swallows every free patch of it that shares a side with the area.</source>
  <translation>Zaczynasz od plamy koloru w swoim rogu. W swojej turze wybierz kolor, którego nikt teraz nie ma. Cały twój obszar przyjmuje ten kolor i wchłania każdą wolną plamę tego koloru, która styka się z nim bokiem.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The top left player has yellow, and touches the four marked cells. Blue must wait, since the other player has it.</source>
  <translation>Gracz z lewego górnego rogu ma żółty i styka się z czterema zaznaczonymi polami. Niebieski musi poczekać, bo ma go drugi gracz.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>A round ends when every cell is taken, or after 20 moves in a row that take nothing.</source>
  <translation>Runda kończy się, gdy wszystkie pola są zajęte, albo po 20 ruchach z rzędu, które niczego nie zajęły.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>So that nobody has the better corner, a second round follows on the same map, mirrored so that the corners trade places. The player opposite the first one starts it. Whoever has the most cells over both rounds wins; a tie for the most is a draw.</source>
  <translation>Aby nikt nie miał lepszego rogu, druga runda toczy się na tej samej mapie, odbitej tak, że rogi zamieniają się miejscami. Zaczyna ją gracz siedzący naprzeciw pierwszego. Wygrywa ten, kto w obu rundach zdobędzie łącznie najwięcej pól; równy najlepszy wynik to remis.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Four players sit clockwise from the top left, and their map is turned by half a turn. If one of them resigns, the others play on and may use that colour.</source>
  <translation>Czworo graczy siedzi zgodnie z ruchem wskazówek zegara od lewego górnego rogu, a ich mapa obraca się o pół obrotu. Jeśli ktoś się podda, reszta gra dalej i może używać zwolnionego koloru.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The top ten ranks a winner by their share of all the cells.</source>
  <translation>O miejscu w Top 10 decyduje udział zwycięzcy we wszystkich polach.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The biggest bite is not always the best. Race to the middle and wall off a part of the map: what nobody else can reach is yours, and you can gather it later. While you have a colour, your opponent cannot take it.</source>
  <translation>Największy kęs nie zawsze jest najlepszy. Pędź do środka i odgrodź część mapy: to, do czego nikt inny nie dotrze, jest twoje i możesz to zebrać później. Dopóki masz jakiś kolor, przeciwnik nie może go wziąć.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>By choosing violet, the top left player closes the wall, and is sure of all that lies behind it.</source>
  <translation>Wybierając fioletowy, gracz z lewego górnego rogu domyka mur i zapewnia sobie wszystko, co leży za nim.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Choose a colour</source>
  <extracomment>table cell</extracomment>
  <translation>Wybierz kolor</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Click it in the legend or on the map</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij go w legendzie lub na mapie</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Its digit, on the top row or the keypad</source>
  <extracomment>table cell</extracomment>
  <translation>Jego cyfra, w górnym rzędzie lub na klawiaturze numerycznej</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>See what it would take</source>
  <extracomment>table cell</extracomment>
  <translation>Zobacz, co zajmie</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Point at it in the legend, or beside your area</source>
  <extracomment>table cell</extracomment>
  <translation>Wskaż go w legendzie lub obok swojego obszaru</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Arrow keys, then Enter or Space to choose it</source>
  <extracomment>table cell</extracomment>
  <translation>Strzałki, potem Enter lub spacja, aby wybrać</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Skip the change of rounds</source>
  <extracomment>table cell</extracomment>
  <translation>Pomiń zmianę rund</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Click</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Enter, Space or Escape</source>
  <extracomment>table cell</extracomment>
  <translation>Enter, spacja lub Esc</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The corner of the player to move is lit, and dots mark the cells that the last move took. Every colour has a symbol of its own.</source>
  <translation>Róg gracza na ruchu jest podświetlony, a kropki oznaczają pola zajęte ostatnim ruchem. Każdy kolor ma własny symbol.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Your own map</source>
  <translation>Własna mapa</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Choose **Game › Map › Own map…** and pick a text or CSV file with one line for each row, and one digit for each cell:</source>
  <translation>Wybierz **Gra › Mapa › Własna mapa…** i wskaż plik tekstowy lub CSV z jednym wierszem na każdy rząd i jedną cyfrą na każde pole:</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>A map is from 4 to 47 cells each way. Spaces, commas, semicolons or tabs may stand between the digits, and a title above them. For digits above 6, raise **Colours** in the options. No two players' corners may lie in the same patch.</source>
  <translation>Mapa ma od 4 do 47 pól w każdą stronę. Między cyframi mogą stać spacje, przecinki, średniki lub tabulatory, a nad nimi tytuł. Dla cyfr powyżej 6 zwiększ opcję **Kolory**. Rogi dwóch graczy nie mogą leżeć w tej samej plamie.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You start in the top left corner. Choose a colour, and your area takes that colour and swallows every patch of it that it touches.</source>
  <translation>Zaczynasz w lewym górnym rogu. Wybierz kolor, a twój obszar go przyjmie i wchłonie każdą plamę tego koloru, której dotyka.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose yellow: click a yellow cell, or press 2.</source>
  <translation>Wybierz żółty: kliknij żółte pole lub naciśnij 2.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Three more cells are yours, and you now touch more colours.</source>
  <translation>Masz trzy pola więcej i dotykasz teraz nowych kolorów.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>That takes less. The largest patch beside you is yellow.</source>
  <translation>To zajmuje mniej. Największa plama obok ciebie jest żółta.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Colours in use</source>
  <extracomment>a step's title</extracomment>
  <translation>Zajęte kolory</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You may not choose a colour that either player has at the moment. Your opponent, in the bottom right corner, has just taken blue.</source>
  <translation>Nie możesz wybrać koloru, który ma teraz któryś z graczy. Przeciwnik, w prawym dolnym rogu, właśnie wziął niebieski.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Try blue, and see that it is refused.</source>
  <translation>Spróbuj wybrać niebieski i zobacz, że się nie da.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The blue cell beside you must wait.</source>
  <translation>Niebieskie pole obok ciebie musi poczekać.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>That one is allowed. Try blue first.</source>
  <translation>Ten jest dozwolony. Najpierw spróbuj niebieskiego.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose another colour that takes a cell.</source>
  <translation>Wybierz inny kolor, który zajmie jakieś pole.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Good. Cells must share a side: a corner is not enough.</source>
  <translation>Dobrze. Pola muszą stykać się bokiem: róg nie wystarczy.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>No cell of that colour shares a side with your area.</source>
  <translation>Żadne pole tego koloru nie styka się bokiem z twoim obszarem.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Look one move ahead</source>
  <extracomment>a step's title</extracomment>
  <translation>Patrz o ruch naprzód</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The biggest bite is not always the best. A small one may bring you next to a large patch.</source>
  <translation>Największy kęs nie zawsze jest najlepszy. Mały może doprowadzić cię do dużej plamy.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose the colour that leads to the blue patch.</source>
  <translation>Wybierz kolor, który prowadzi do niebieskiej plamy.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Only one cell, but look what you touch now.</source>
  <translation>Tylko jedno pole, ale zobacz, czego teraz dotykasz.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>One green cell lies between you and the blue.</source>
  <translation>Od niebieskiego dzieli cię jedno zielone pole.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Swallow it.</source>
  <translation>Wchłoń ją.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Eight cells in two moves.</source>
  <translation>Osiem pól w dwóch ruchach.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose blue.</source>
  <translation>Wybierz niebieski.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Hold their colour</source>
  <extracomment>a step's title</extracomment>
  <translation>Zablokuj kolor rywala</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>While you have a colour, your opponent cannot take it. See what lies next to the other corner.</source>
  <translation>Dopóki masz jakiś kolor, przeciwnik nie może go wziąć. Zobacz, co leży przy drugim rogu.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Take two cells, and keep your opponent from the large patch.</source>
  <translation>Zajmij dwa pola i nie dopuść przeciwnika do dużej plamy.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent had to make do with one cell. You must change colour next turn, so this gains a move, and no more.</source>
  <translation>Przeciwnik musiał zadowolić się jednym polem. W następnym ruchu musisz zmienić kolor, więc zyskujesz tylko jeden ruch.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent swallows six green cells. Choose green yourself.</source>
  <translation>Przeciwnik wchłania sześć zielonych pól. Uprzedź go i wybierz zielony.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Build a wall</source>
  <extracomment>a step's title</extracomment>
  <translation>Zbuduj mur</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Cells that your opponent cannot reach are as good as yours. Your area almost cuts the map in two.</source>
  <translation>Pola, do których przeciwnik nie dotrze, są właściwie twoje. Twój obszar prawie przecina mapę na pół.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Close the wall.</source>
  <translation>Domknij mur.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The whole left side is yours now, and you can gather it at leisure.</source>
  <translation>Cała lewa strona jest już twoja i możesz ją spokojnie zebrać.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent slips through the violet gap at the bottom.</source>
  <translation>Przeciwnik prześlizguje się przez fioletową lukę na dole.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Most cells wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Najwięcej pól wygrywa</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>A round ends when every cell is taken. A full game has a second round with the corners swapped, and the most cells in all wins.</source>
  <translation>Runda kończy się, gdy wszystkie pola są zajęte. Pełna gra ma drugą rundę z zamienionymi rogami, a wygrywa największa suma pól.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Take the last cells.</source>
  <translation>Zajmij ostatnie pola.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You win by 21 cells to 15.</source>
  <translation>Wygrywasz 21 do 15.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>All the free cells are blue.</source>
  <translation>Wszystkie wolne pola są niebieskie.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Race for the middle, build a wall, and gather the rest later. Try it against level 1.</source>
  <translation>Pędź do środka, zbuduj mur, a resztę zbierz później. Wypróbuj to na poziomie 1.</translation>
</message>
<message>
  <location filename="../src/games/filler/puzzle.txt"/>
  <source>Take {1} cells in {0} moves, whichever colours your opponent holds.</source>
  <translation>W {0} ruchach zwiększ liczbę swoich pól o {1}, bez względu na to, jakie kolory wybierze przeciwnik.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Four down a column win</source>
  <translation>Czwórka w pionie wygrywa</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Four in a row</source>
  <translation>Czwórki</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Drop your discs, and line up four</source>
  <translation>Wrzucaj krążki i ułóż cztery w linii</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/editing.cpp"/>
  <source>the mark on {0} would float, since {1} is empty</source>
  <translation>krążek na {0} wisiałby w powietrzu, bo pole {1} jest puste</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>a move is a column's number, such as 4</source>
  <translation>ruch to numer kolumny, np. 4</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>there is no column {0}; the columns are 1 to {1}</source>
  <translation>nie ma kolumny {0}; kolumny mają numery od 1 do {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>column {0} is full</source>
  <translation>kolumna {0} jest pełna</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solve.cpp"/>
  <source>a rack of {0} × {1} is too large to solve: the width times one more than the height may be at most {2}</source>
  <translation>plansza {0} × {1} jest za duża, by ją rozwiązać: szerokość razy wysokość powiększona o jeden nie może przekraczać {2}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solve.cpp"/>
  <source>{0} empty cells are too many to solve; the most is {1}, unless the end is near</source>
  <translation>za dużo pustych pól, by rozwiązać pozycję ({0}); limit to {1}, chyba że koniec jest blisko</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} is the only column with room</source>
  <translation>{0} to jedyna kolumna z wolnym miejscem</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} is the only safe column: in any other, your opponent wins on top of your disc</source>
  <translation>{0} to jedyna bezpieczna kolumna: w każdej innej przeciwnik wygra nad twoim krążkiem</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} lines up three with a gap in column {1}: you win if your opponent plays under it</source>
  <translation>{0} układa trójkę z luką w kolumnie {1}: wygrasz, jeśli przeciwnik zagra pod nią</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} blocks a line in which your opponent has two of the four discs</source>
  <translation>{0} blokuje linię, w której przeciwnik ma dwa z czterech krążków</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} keeps out of column {1}, where your opponent would win on top of your disc</source>
  <translation>{0} omija kolumnę {1}, w której przeciwnik wygrałby nad twoim krążkiem</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} saves your threat in column {1}, which a disc of yours there would give up</source>
  <translation>{0} zachowuje twoją groźbę w kolumnie {1}, którą twój krążek by tam zmarnował</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{1} lands on {0} line that you can still fill, and no column has more</source>
  <extracomment>Plural: {1} lands on {0} lines that you can still fill, and no column has more</extracomment>
  <translation><numerusform>{1} trafia w {0} linię, którą wciąż możesz ułożyć, a żadna kolumna nie daje więcej</numerusform><numerusform>{1} trafia w {0} linie, które wciąż możesz ułożyć, a żadna kolumna nie daje więcej</numerusform><numerusform>{1} trafia w {0} linii, które wciąż możesz ułożyć, a żadna kolumna nie daje więcej</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{1} gives you two discs in a line that has room for four</source>
  <extracomment>Plural: {1} gives you two discs in each of {0} lines that have room for four</extracomment>
  <translation><numerusform>{1} daje ci dwa krążki w linii z miejscem na cztery</numerusform><numerusform>{1} daje ci po dwa krążki w {0} liniach z miejscem na cztery</numerusform><numerusform>{1} daje ci po dwa krążki w {0} liniach z miejscem na cztery</numerusform></translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>two ways to four</source>
  <translation>dwie drogi do czwórki</translation>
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
  <translation>kolumna {0}, pełna</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>column {0}, room for {1}</source>
  <translation>kolumna {0}, wolne miejsca: {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>{0}; from the bottom: {1}</source>
  <translation>{0}; od dołu: {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>Drop a disc, and get four in a row</source>
  <translation>Wrzuć krążek i ułóż cztery w linii</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>Drop a disc, and get four across or diagonally</source>
  <translation>Wrzuć krążek i ułóż cztery w poziomie lub na ukos</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop discs into the rack, and line up four of yours before your opponent does.</source>
  <translation>Wrzucaj krążki do kolumn i ułóż cztery swoje w linii, zanim zrobi to przeciwnik.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>X starts. Take turns to drop a disc into any column that has room; it falls to the lowest free place. Four or more of your discs in an unbroken line win: across, diagonally or down a column. If the rack fills up first, the game is a draw.</source>
  <translation>Zaczyna X. Na zmianę wrzucacie krążek do dowolnej kolumny z wolnym miejscem; spada on na najniższe wolne pole. Wygrywa nieprzerwana linia co najmniej czterech twoich krążków: pozioma, ukośna lub pionowa. Jeśli wcześniej plansza się zapełni, jest remis.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>X has four on a diagonal, and wins.</source>
  <translation>X ma czwórkę na ukos i wygrywa.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>The **House** game has a larger rack, and there four down a column do not win.</source>
  <translation>Wariant **Domowy** ma większą planszę, a czwórka w pionie w nim nie wygrywa.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>The middle columns lie on the most lines. Before you drop a disc, look at the place just above it, because your opponent can play there next. Two winning places, one on top of the other, cannot both be blocked.</source>
  <translation>Przez środkowe kolumny przechodzi najwięcej linii. Zanim wrzucisz krążek, spójrz na pole tuż nad nim, bo przeciwnik może tam zaraz zagrać. Z dwóch wygrywających pól, jednego nad drugim, da się zablokować tylko jedno.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>O must block at 1, and then X wins at 2.</source>
  <translation>O musi blokować na 1, a wtedy X wygrywa na 2.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>See where a disc would land</source>
  <extracomment>table cell</extracomment>
  <translation>Zobacz, gdzie spadnie krążek</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Point at the column</source>
  <extracomment>table cell</extracomment>
  <translation>Wskaż kolumnę</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Left and Right</source>
  <extracomment>table cell</extracomment>
  <translation>Strzałki w lewo i w prawo</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop it</source>
  <extracomment>table cell</extracomment>
  <translation>Wrzuć go</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Click anywhere in the column</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij gdziekolwiek w kolumnie</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Down, Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>Strzałka w dół, Enter lub spacja</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop it at once, with up to ten columns</source>
  <extracomment>table cell</extracomment>
  <translation>Wrzuć od razu, do dziesięciu kolumn</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>1 to 9, and 0 for the tenth</source>
  <extracomment>table cell</extracomment>
  <translation>Od 1 do 9, a 0 dla dziesiątej</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Under **Settings** you can choose who starts, and switch the column numbers and the stroke through the winning line on or off.</source>
  <translation>W menu **Ustawienia** wybierzesz, kto zaczyna, oraz włączysz lub wyłączysz numery kolumn i przekreślanie zwycięskiej linii.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Drop a disc</source>
  <extracomment>a step's title</extracomment>
  <translation>Wrzuć krążek</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>You are X. Take turns to drop a disc into a column, where it falls to the lowest free place.</source>
  <translation>Grasz jako X. Na zmianę wrzucacie krążek do kolumny, a on spada na najniższe wolne pole.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Drop a disc into any column.</source>
  <translation>Wrzuć krążek do dowolnej kolumny.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>That is a move. The middle column is the best start, since it lies on the most lines.</source>
  <translation>To cały ruch. Najlepiej zacząć od środkowej kolumny, bo przechodzi przez nią najwięcej linii.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four across</source>
  <extracomment>a step's title</extracomment>
  <translation>Czwórka w poziomie</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four of your discs in an unbroken line win: across, down or diagonally.</source>
  <translation>Wygrywa nieprzerwana linia czterech twoich krążków: pozioma, pionowa lub ukośna.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Complete your line.</source>
  <translation>Dokończ swoją linię.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four in a row!</source>
  <translation>Cztery w linii!</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>You have three along the bottom. The fourth goes right beside them.</source>
  <translation>Masz trzy krążki na dole. Czwarty wrzuć tuż obok nich.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four on a slant</source>
  <extracomment>a step's title</extracomment>
  <translation>Czwórka na ukos</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Diagonals are easy to overlook, because each disc needs others to stand on.</source>
  <translation>Ukośne linie łatwo przeoczyć, bo każdy krążek musi stać na innych.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Win with one disc.</source>
  <translation>Wygraj jednym krążkiem.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Your opponent built the steps for you.</source>
  <translation>Przeciwnik sam zbudował ci schodki.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Start at the bottom left corner, and climb to the right.</source>
  <translation>Zacznij od lewego dolnego rogu i wspinaj się w prawo.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Block</source>
  <extracomment>a step's title</extracomment>
  <translation>Blokuj</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Before every move, check whether your opponent already has three.</source>
  <translation>Przed każdym ruchem sprawdź, czy przeciwnik nie ma już trójki.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Stop O from winning.</source>
  <translation>Nie pozwól O wygrać.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Safe again.</source>
  <translation>Znów jest bezpiecznie.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O completes the column. Put a lid on it.</source>
  <translation>O kończy kolumnę. Przykryj ją.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Look above</source>
  <extracomment>a step's title</extracomment>
  <translation>Patrz wyżej</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O would win on either marked place, but cannot reach them yet. Every disc that you drop opens the place above it.</source>
  <translation>O wygrywa na każdym z zaznaczonych pól, ale jeszcze do nich nie sięga. Każdy wrzucony krążek otwiera pole nad sobą.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Make a move that does not help O.</source>
  <translation>Wykonaj ruch, który nie pomoże O.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Good. Leave those two columns alone for as long as you can.</source>
  <translation>Dobrze. Nie ruszaj tych dwóch kolumn tak długo, jak się da.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O lands on top of your disc, and wins.</source>
  <translation>O ląduje na twoim krążku i wygrywa.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Both ends open</source>
  <extracomment>a step's title</extracomment>
  <translation>Oba końce wolne</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Three discs with a free place at each end make two threats, and only one can be blocked.</source>
  <translation>Trzy krążki z wolnym polem na obu końcach to dwie groźby, a zablokować można tylko jedną.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Make three with both ends open.</source>
  <translation>Ułóż trójkę z oboma końcami wolnymi.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O has blocked one end.</source>
  <translation>O blokuje jeden koniec.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Join your two discs in the bottom row.</source>
  <translation>Dołącz krążek do swoich dwóch w dolnym rzędzie.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Take the other end.</source>
  <translation>Zajmij drugi koniec.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Watch for this trap early in a game, from either side.</source>
  <translation>Na początku partii wypatruj tej pułapki po obu stronach.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>The bottom left corner is still free.</source>
  <translation>Lewy dolny róg jest wciąż wolny.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>One above the other</source>
  <extracomment>a step's title</extracomment>
  <translation>Jedno nad drugim</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>The strongest trap is two winning places, one on top of the other. Blocking the lower one opens the upper.</source>
  <translation>Najmocniejsza pułapka to dwa wygrywające pola, jedno nad drugim. Zablokowanie dolnego otwiera górne.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Find the move that makes both marked places win for you.</source>
  <translation>Znajdź ruch, po którym oba zaznaczone pola dadzą ci wygraną.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O had to block, and has built your last step.</source>
  <translation>O musi blokować i tym samym buduje ci ostatni stopień.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>One empty corner belongs to both your bottom row and your diagonal.</source>
  <translation>Jeden pusty róg należy i do twojego dolnego rzędu, i do twojej ukośnej linii.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Finish it.</source>
  <translation>Dokończ dzieła.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>There was no defence.</source>
  <translation>Nie było obrony.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Play on top of the disc that O has just dropped.</source>
  <translation>Zagraj nad ostatnim krążkiem O.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Take the middle, look above each move, and set double traps. Level 1 is waiting.</source>
  <translation>Zajmuj środek, patrz, co jest nad każdym ruchem, i zastawiaj podwójne pułapki. Poziom 1 czeka.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/puzzle.txt"/>
  <source>Line up four within {0} moves, against any defence.</source>
  <translation>Ułóż czwórkę w najwyżej {0} ruchach, mimo najlepszej obrony.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a win; looking for the quickest</source>
  <translation>to wygrana; szukam najszybszej</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a loss; looking for the slowest</source>
  <translation>to przegrana; szukam najwolniejszej</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a win or a draw</source>
  <translation>to wygrana lub remis</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a draw or a loss</source>
  <translation>to remis lub przegrana</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>looking for a win</source>
  <translation>szukam wygranej</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/model.cpp"/>
  <source>Fuel run</source>
  <translation>Rajd po paliwo</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/model.cpp"/>
  <source>Ride ever faster, and keep the tank from running dry</source>
  <translation>Jedź coraz szybciej i pilnuj, by bak nie wysechł</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.cpp"/>
  <source>fuel {0}%</source>
  <translation>paliwo {0}%</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.cpp"/>
  <source>speed {0} km/h</source>
  <translation>prędkość {0} km/h</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.h"/>
  <source>the tank is empty</source>
  <translation>bak jest pusty</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Rider</source>
  <translation>Kierowca</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Fuel</source>
  <translation>Paliwo</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>{0} km/h</source>
  <translation>{0} km/h</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Hold the left or right arrow key to reach the fuel</source>
  <translation>Trzymaj strzałkę w lewo lub w prawo, aby dojechać do paliwa</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>Your motorbike has no brakes and a growing thirst. Keep it going.</source>
  <translation>Twój motocykl nie ma hamulców, ma za to coraz większe pragnienie. Nie daj mu stanąć.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The bike moves left and right across the road. It goes ever faster, and burns ever more fuel. Ride into the cans to fill the tank; what does not fit is lost.</source>
  <translation>Motocykl porusza się w lewo i w prawo w poprzek drogi. Jedzie coraz szybciej i pali coraz więcej. Najeżdżaj na kanistry, aby napełnić bak; to, co się nie zmieści, przepada.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>Steer into the cans as they come down the road.</source>
  <translation>Najeżdżaj na kanistry, które pojawiają się na drodze.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The game ends when the tank is empty. Sooner or later the engine needs more than all the cans hold, so the only question is when.</source>
  <translation>Gra kończy się, gdy bak jest pusty. Prędzej czy później silnik zacznie palić więcej, niż mieszczą wszystkie kanistry; pytanie tylko kiedy.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The longest rides enter the top ten.</source>
  <translation>Najdłuższe przejazdy trafiają do Top 10.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The bike crosses the road no faster however fast it goes. When a can is too far, let it go, and be ready for the next.</source>
  <translation>W poprzek drogi motocykl porusza się zawsze tak samo szybko. Gdy kanister jest za daleko, odpuść go i szykuj się na następny.</translation>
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
  <translation>Punktacja</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Territory scoring</source>
  <translation>Liczenie terytorium</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Area scoring</source>
  <translation>Liczenie obszaru</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Repetition</source>
  <translation>Powtórzenia</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Simple ko</source>
  <translation>Zwykłe ko</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Superko</source>
  <translation>Superko</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>After a capture</source>
  <translation>Po zbiciu</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Captured points stay open</source>
  <translation>Punkty po zbiciu są otwarte</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Captured points are closed</source>
  <translation>Punkty po zbiciu są zamknięte</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Japanese</source>
  <translation>Japoński</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Chinese</source>
  <translation>Chiński</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Go</source>
  <translation>Go</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Surround more of the board</source>
  <translation>Otocz większą część planszy</translation>
</message>
<message>
  <location filename="../src/games/go/action.cpp"/>
  <source>a move is a point such as d4, or pass; in the count, dead:d4, accept or resume</source>
  <translation>ruch to punkt, np. d4, albo pass; przy liczeniu dead:d4, accept lub resume</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} takes the middle of the empty board, within reach of every side</source>
  <translation>{0} zajmuje środek pustej planszy, skąd blisko do każdego boku</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} takes an empty corner, where territory needs the fewest stones</source>
  <translation>{0} zajmuje pusty róg, gdzie terytorium wymaga najmniej kamieni</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} encloses the corner, together with your stone at {1}</source>
  <translation>{0} zamyka róg razem z twoim kamieniem na {1}</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} approaches the lone stone at {1}, before it can enclose the corner</source>
  <translation>{0} podchodzi do samotnego kamienia na {1}, zanim ten zamknie róg</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} extends along the side from your stone at {1}</source>
  <translation>{0} to rozciągnięcie wzdłuż boku od twojego kamienia na {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} closes your border around {0} empty point</source>
  <extracomment>Plural: {1} closes your border around {0} empty points</extracomment>
  <translation><numerusform>{1} domyka twoją granicę wokół {0} pustego punktu</numerusform><numerusform>{1} domyka twoją granicę wokół {0} pustych punktów</numerusform><numerusform>{1} domyka twoją granicę wokół {0} pustych punktów</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} blocks the stone at {2}, which would gain ground by pushing on</source>
  <extracomment>Plural: {1} blocks the {0} stones at {2}, which would gain ground by pushing on</extracomment>
  <translation><numerusform>{1} blokuje kamień na {2}, który zyskałby teren, idąc dalej</numerusform><numerusform>{1} blokuje {0} kamienie na {2}, które zyskałyby teren, idąc dalej</numerusform><numerusform>{1} blokuje {0} kamieni na {2}, które zyskałyby teren, idąc dalej</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} reduces your opponent's area: {0} point less lies nearest to their stones</source>
  <extracomment>Plural: {1} reduces your opponent's area: {0} fewer points lie nearest to their stones</extracomment>
  <translation><numerusform>{1} zmniejsza obszar przeciwnika: najbliżej jego kamieni leży o {0} punkt mniej</numerusform><numerusform>{1} zmniejsza obszar przeciwnika: najbliżej jego kamieni leży o {0} punkty mniej</numerusform><numerusform>{1} zmniejsza obszar przeciwnika: najbliżej jego kamieni leży o {0} punktów mniej</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} widens your area: {0} more point lies nearest to your stones</source>
  <extracomment>Plural: {1} widens your area: {0} more points lie nearest to your stones</extracomment>
  <translation><numerusform>{1} poszerza twój obszar: najbliżej twoich kamieni leży o {0} punkt więcej</numerusform><numerusform>{1} poszerza twój obszar: najbliżej twoich kamieni leży o {0} punkty więcej</numerusform><numerusform>{1} poszerza twój obszar: najbliżej twoich kamieni leży o {0} punktów więcej</numerusform></translation>
</message>
<message>
  <location filename="../src/games/go/reckoning.cpp"/>
  <source>{0} is proposed as dead, but is no stone</source>
  <translation>{0} wskazano jako martwy kamień, ale nie ma tam kamienia</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the scores are equal</source>
  <translation>wyniki są równe</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/rules.cpp"/>
  <source>by {0} point</source>
  <extracomment>Plural: by {0} points</extracomment>
  <translation><numerusform>o {0} punkt</numerusform><numerusform>o {0} punkty</numerusform><numerusform>o {0} punktów</numerusform></translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>by {0} points</source>
  <translation>o {0} punktu</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count has begun; resume to play on</source>
  <translation>trwa liczenie; wznów grę, aby grać dalej</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count begins only after two passes in a row</source>
  <translation>liczenie zaczyna się dopiero po dwóch pasach z rzędu</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>there is no stone on {0}</source>
  <translation>na {0} nie ma kamienia</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>{0} is closed to the side that lost a stone there</source>
  <translation>punkt {0} jest zamknięty dla strony, która straciła tam kamień</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>{0} would repeat an earlier position, which superko forbids</source>
  <translation>ruch {0} powtórzyłby wcześniejszą pozycję, czego zabrania superko</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>komi: {0}</source>
  <translation>komi: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>closed to o: {0}</source>
  <translation>zamknięte dla o: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>closed to x: {0}</source>
  <translation>zamknięte dla x: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>dead: {0}</source>
  <translation>martwe: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count: accept, resume, or dead:d4 to change a group's mark</source>
  <translation>liczenie: accept, resume albo dead:d4, aby zmienić oznaczenie grupy</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>pass: every border is closed, and a count now would give you {0} points to {1}</source>
  <translation>pas: wszystkie granice są zamknięte, a liczenie dałoby ci teraz wynik {0} do {1}</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>{0} marks that group dead: it is lost in {1}% of trial games</source>
  <translation>{0} oznacza tę grupę jako martwą: ginie ona w {1}% próbnych partii</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>{0} marks your group alive again: it lives in {1}% of trial games</source>
  <translation>{0} znów oznacza twoją grupę jako żywą: przeżywa ona w {1}% próbnych partii</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>resume: trial games speak against the mark on {0}, and playing on settles it</source>
  <translation>wznów grę: próbne partie przeczą oznaczeniu na {0}, a dalsza gra to rozstrzygnie</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>accept: trial games show no group marked wrongly against you; you have {0} points to {1}</source>
  <translation>akceptuj: według próbnych partii żadna grupa nie jest błędnie oznaczona na twoją niekorzyść; masz {0} do {1}</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>Territory</source>
  <translation>Terytorium</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, closed to {1}</source>
  <translation>{0}, nie mogą tu grać: {1}</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Place a stone, or pass</source>
  <translation>Postaw kamień lub spasuj</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} has passed. Pass too to start the count</source>
  <translation>{0}: pas. Też spasuj, aby zacząć liczenie</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, dead</source>
  <translation>{0}, martwy kamień</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, a point for {1}</source>
  <translation>{0}, punkt dla strony: {1}</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} : {1}</source>
  <translation>{0} : {1}</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Stones</source>
  <translation>Kamienie</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Prisoners and dead</source>
  <translation>Jeńcy i martwe</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Click a group to mark it dead or alive, then accept the count</source>
  <translation>Kliknij grupę, aby oznaczyć ją jako martwą lub żywą, a potem zaakceptuj wynik</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} accepts this count. Accept it too, or click a group to correct it</source>
  <translation>{0}: wynik zaakceptowany. Też go zaakceptuj lub kliknij grupę, aby go poprawić</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Wall off more of the board than your opponent does.</source>
  <translation>Otocz większą część planszy niż przeciwnik.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Black starts. Take turns to put a stone on an empty point, or pass. Stones of one colour that touch along the lines form a **group**, and the empty points beside it are its **liberties**.</source>
  <translation>Zaczynają czarne. Na zmianę stawiacie kamień na pustym punkcie albo pasujecie. Kamienie jednego koloru stykające się wzdłuż linii tworzą **grupę**, a puste punkty obok niej to jej **oddechy**.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The lone black stone has four liberties. The white group has only the starred one, where Black can capture it.</source>
  <translation>Samotny czarny kamień ma cztery oddechy. Biała grupa ma tylko ten z gwiazdką i tam czarne mogą ją zbić.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>A group that loses its last liberty is captured: its stones leave the board as **prisoners**.</source>
  <translation>Grupa, która traci ostatni oddech, zostaje zbita: jej kamienie schodzą z planszy jako **jeńcy**.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>You may not play a stone that leaves its own group with no liberty, unless it captures.</source>
  <translation>Nie wolno postawić kamienia, który zostawia własną grupę bez oddechu, chyba że coś przy tym zbija.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Ko:** when one stone has just captured one stone, you may not take it back at once. A small square marks the point. With **Superko**, no move may bring back any earlier arrangement of the stones.</source>
  <translation>**Ko:** gdy jeden kamień właśnie zbił jeden kamień, nie wolno go od razu odbić. Ten punkt jest oznaczony kwadracikiem. Przy opcji **Superko** żaden ruch nie może przywrócić wcześniejszego układu kamieni.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>With a **handicap**, Black begins with stones on the star points, and White moves first. Boards of 7 lines or of an even size take up to 4 stones, other larger boards 9, and smaller boards none.</source>
  <translation>W grze z **handicapem** czarne zaczynają z kamieniami na punktach hoshi, a pierwszy ruch mają białe. Plansze o 7 liniach lub o parzystym rozmiarze mieszczą do 4 takich kamieni, inne większe do 9, a mniejsze żadnego.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>With **Captured points are closed**, each point that a capture empties gets a cross in the captor's colour, and only the captor may play there. It is still a liberty. In the House game the computer takes Black.</source>
  <translation>Przy opcji **Punkty po zbiciu są zamknięte** każdy punkt opróżniony przez zbicie dostaje krzyżyk w kolorze strony bijącej i tylko ona może tam zagrać. Nadal jest on oddechem. W wariancie domowym komputer gra czarnymi.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The count</source>
  <translation>Liczenie</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Two passes in a row start the count. Parlour fades the groups that it takes to be dead, and marks each point with its owner's colour. Click any group that is marked wrongly. The game ends when both sides accept the same marks. If you cannot agree, resume and play it out; whoever resumes moves next.</source>
  <translation>Dwa pasy z rzędu rozpoczynają liczenie. Parlour przygasza grupy, które uważa za martwe, i oznacza każdy punkt kolorem właściciela. Kliknij każdą źle oznaczoną grupę. Gra kończy się, gdy obie strony zaakceptują te same oznaczenia. Jeśli nie możecie się zgodzić, wznówcie grę i rozstrzygnijcie spór na planszy; kto wznawia, ten ma ruch.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>An empty region is your **territory** if only your living stones border it.</source>
  <translation>Pusty obszar to twoje **terytorium**, jeśli graniczy tylko z twoimi żywymi kamieniami.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The count. Squares mark Black's territory, and diamonds White's.</source>
  <translation>Liczenie. Kwadraty oznaczają terytorium czarnych, a romby białych.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>You score</source>
  <extracomment>table cell</extracomment>
  <translation>Twoje punkty</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Your territory and your prisoners, dead stones included</source>
  <extracomment>table cell</extracomment>
  <translation>Twoje terytorium i twoi jeńcy, w tym martwe kamienie</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Area</source>
  <extracomment>table cell</extracomment>
  <translation>Obszar</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Your territory and your living stones</source>
  <extracomment>table cell</extracomment>
  <translation>Twoje terytorium i twoje żywe kamienie</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>White adds the **komi**, which makes up for moving second. Groups of both colours are in **seki** when they share liberties that neither dares fill. With territory scoring their eyes count for nobody, unless captured points are closed.</source>
  <translation>Białe doliczają **komi**, które wyrównuje to, że grają jako drugie. Grupy obu kolorów są w **seki**, gdy mają wspólne oddechy, których żadna strona nie odważy się zapełnić. Przy liczeniu terytorium ich oczy nie liczą się nikomu, chyba że punkty po zbiciu są zamknięte.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Columns are lettered without an `i`, and rows count from the bottom, so `a1` is the bottom left corner.</source>
  <translation>Kolumny są oznaczone literami z pominięciem `i`, a rzędy liczy się od dołu, więc `a1` to lewy dolny róg.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Corners are the easiest to enclose, then the sides. A group with two separate eyes can never be captured. Before you pass, close every gap in your walls: a region that leaks is nobody's.</source>
  <translation>Najłatwiej otoczyć rogi, potem boki. Grupy, która ma dwoje osobnych oczu, nie da się zbić. Zanim spasujesz, zamknij każdą lukę w swoich murach: nieszczelny obszar jest niczyj.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The black group has two eyes. White may play in neither, so the group lives.</source>
  <translation>Czarna grupa ma dwoje oczu. Białe nie mogą zagrać w żadnym, więc grupa żyje.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Choose a point</source>
  <extracomment>table cell</extracomment>
  <translation>Wybierz punkt</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Place a stone</source>
  <extracomment>table cell</extracomment>
  <translation>Postaw kamień</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Pass**</source>
  <extracomment>table cell</extracomment>
  <translation>**Pas**</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Mark a group dead or alive</source>
  <extracomment>table cell</extracomment>
  <translation>Oznacz grupę jako martwą lub żywą</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Accept the count</source>
  <extracomment>table cell</extracomment>
  <translation>Zaakceptuj wynik</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Accept**</source>
  <extracomment>table cell</extracomment>
  <translation>**Akceptuj**</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Go back to play</source>
  <extracomment>table cell</extracomment>
  <translation>Wróć do gry</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Resume**</source>
  <extracomment>table cell</extracomment>
  <translation>**Wznów**</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You are Black. Take turns to put a stone where two lines meet. Stones never move, and the aim is to wall off more of the board than White does.</source>
  <translation>Grasz czarnymi. Na zmianę stawiacie kamień na przecięciu linii. Kamienie się nie przesuwają, a celem jest otoczyć większą część planszy niż białe.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Put a stone on any point.</source>
  <translation>Postaw kamień na dowolnym punkcie.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That is a move. You may always pass instead.</source>
  <translation>To cały ruch. Zamiast niego zawsze możesz spasować.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Capture</source>
  <extracomment>a step's title</extracomment>
  <translation>Zbijanie</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The empty points beside a stone, along the lines, are its liberties. A stone that loses its last one is captured.</source>
  <translation>Puste punkty obok kamienia, wzdłuż linii, to jego oddechy. Kamień, który straci ostatni, zostaje zbity.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Capture the white stone.</source>
  <translation>Zbij biały kamień.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>It leaves the board as your prisoner, and is worth a point.</source>
  <translation>Schodzi z planszy jako twój jeniec i jest wart jeden punkt.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The white stone has one liberty left, just below it.</source>
  <translation>Białemu kamieniowi został jeden oddech, tuż pod nim.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Run from atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Uciekaj z atari</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now your stone has one liberty left, which is called atari. Stones that touch along a line form a group, and share their liberties.</source>
  <translation>Teraz twojemu kamieniowi został jeden oddech: to się nazywa atari. Kamienie stykające się wzdłuż linii tworzą grupę i mają wspólne oddechy.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Save your stone.</source>
  <translation>Uratuj swój kamień.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Together the two stones have three liberties.</source>
  <translation>Razem te dwa kamienie mają trzy oddechy.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White takes the last liberty. Play there yourself.</source>
  <translation>Białe zabierają ostatni oddech. Uprzedź je i zagraj tam.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>No suicide</source>
  <extracomment>a step's title</extracomment>
  <translation>Zakaz samobójstwa</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You may not play a stone that would have no liberty, unless it captures something.</source>
  <translation>Nie wolno postawić kamienia, który nie miałby oddechu, chyba że coś zbija.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Try the marked point, and see that it is refused.</source>
  <translation>Spróbuj zagrać na zaznaczonym punkcie i zobacz, że się nie da.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>A hole like this is called an eye. You could play there only to take the last liberty of stones around it.</source>
  <translation>Taka dziura to oko. Można w nim zagrać tylko po to, by zabrać ostatni oddech otaczającym je kamieniom.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That one is allowed. Try the point between the four white stones.</source>
  <translation>Ten ruch jest dozwolony. Spróbuj punktu między czterema białymi kamieniami.</translation>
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
  <translation>Białe właśnie zbiły twój kamień na e5. Gdyby wolno było od razu odbić, mogłoby to trwać bez końca. Dlatego najpierw musisz zagrać gdzie indziej.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Make a threat that White will answer: put the stone on b2 in atari, from above.</source>
  <translation>Zagraj groźbę, na którą białe odpowiedzą: daj atari kamieniowi na b2, od góry.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White has saved the stone, and the ko is open again.</source>
  <translation>Białe uratowały kamień i ko znów można odbić.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Play on b3, just above the white stone in the corner.</source>
  <translation>Zagraj na b3, tuż nad białym kamieniem w rogu.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now take back.</source>
  <translation>Teraz odbij.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now it is White who must wait a move.</source>
  <translation>Teraz to białe muszą odczekać jeden ruch.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The white stone on d5 has one liberty, on its right.</source>
  <translation>Biały kamień na d5 ma jeden oddech, po prawej.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Two eyes live</source>
  <extracomment>a step's title</extracomment>
  <translation>Dwoje oczu to życie</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Your group is surrounded. But White cannot fill two separate eyes with one move, so a group that has them can never be captured.</source>
  <translation>Twoja grupa jest otoczona. Białe nie mogą jednak zapełnić dwojga osobnych oczu jednym ruchem, więc grupy, która je ma, nie da się zbić.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Make two eyes.</source>
  <translation>Zrób dwoje oczu.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Neither a1 nor c1 is a legal move for White, so your group is alive.</source>
  <translation>Białe nie mogą zagrać ani na a1, ani na c1, więc twoja grupa żyje.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That leaves room for only one eye, and the group will die. Split the space in the middle.</source>
  <translation>Zostaje miejsce tylko na jedno oko i grupa zginie. Podziel tę przestrzeń pośrodku.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White takes the middle point. You can now make only one eye, and the group will die.</source>
  <translation>Białe zajmują środkowy punkt. Możesz już zrobić tylko jedno oko i grupa zginie.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Empty points that only your stones surround are your territory. A region with a gap in its wall counts for nobody.</source>
  <translation>Puste punkty otoczone wyłącznie twoimi kamieniami to twoje terytorium. Obszar z luką w murze nie liczy się nikomu.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Close your wall.</source>
  <translation>Domknij swój mur.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White sees nothing more to gain, and passes.</source>
  <translation>Białe nie widzą już nic do zyskania i pasują.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>There is one gap, in the middle of column d.</source>
  <translation>Jest jedna luka, pośrodku kolumny d.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Pass too.</source>
  <translation>Też spasuj.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Two passes start the count. You have 21 points. White has 14, and 6.5 of komi for moving second.</source>
  <translation>Dwa pasy rozpoczynają liczenie. Masz 21 punktów. Białe mają 14 oraz 6,5 komi za to, że grają jako drugie.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>A stone inside your own territory costs you a point, and one inside White's cannot live. Press Pass.</source>
  <translation>Kamień we własnym terytorium kosztuje cię punkt, a w terytorium białych nie przeżyje. Naciśnij Pas.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Accept the count.</source>
  <translation>Zaakceptuj wynik.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You win by half a point.</source>
  <translation>Wygrywasz o pół punktu.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>No stone is dead here, so the count is right. Press Accept.</source>
  <translation>Żaden kamień nie jest tu martwy, więc wynik się zgadza. Naciśnij Akceptuj.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Start near the corners, keep your stones connected, and make two eyes. Level 1 is a gentle first opponent.</source>
  <translation>Zaczynaj blisko rogów, łącz swoje kamienie i rób dwoje oczu. Poziom 1 to łagodny przeciwnik na początek.</translation>
</message>
<message>
  <location filename="../src/games/go/puzzle.txt"/>
  <source>Capture a stone or more within {0} moves, before you lose one.</source>
  <translation>W najwyżej {0} ruchach zbij co najmniej jeden kamień, zanim stracisz własny.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>A win takes</source>
  <translation>Do wygranej trzeba</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Exactly five</source>
  <translation>Dokładnie pięć</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Five or more</source>
  <translation>Pięć lub więcej</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Lines run across the edges</source>
  <translation>Linie przechodzą przez krawędzie</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Freestyle</source>
  <translation>Swobodny</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Gomoku</source>
  <translation>Gomoku</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Be the first to get five in a row</source>
  <translation>Ułóż pięć w linii przed przeciwnikiem</translation>
</message>
<message>
  <location filename="../src/games/gomoku/rules.cpp"/>
  <source>more than five in a row</source>
  <translation>więcej niż pięć w linii</translation>
</message>
<message>
  <location filename="../src/games/gomoku/rules.cpp"/>
  <source>a move is a row's letter and a column's number, such as c4</source>
  <translation>ruch to litera rzędu i numer kolumny, np. c4</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes an open four, which cannot be blocked at both ends</source>
  <translation>{0} tworzy otwartą czwórkę, której nie da się zablokować z obu końców</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open three</source>
  <translation>{0} blokuje otwartą trójkę</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open three, and makes one of your own</source>
  <translation>{0} blokuje otwartą trójkę i tworzy twoją własną</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes two open threes at once</source>
  <translation>{0} tworzy dwie otwarte trójki naraz</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes an open three, which threatens to become an open four</source>
  <translation>{0} tworzy otwartą trójkę, która grozi otwartą czwórką</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} prepares a winning attack, which would start at {1}</source>
  <translation>{0} przygotowuje zwycięski atak, który zacząłby się na {1}</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} takes the point where your opponent would have made two open threes</source>
  <translation>{0} zajmuje punkt, w którym przeciwnik stworzyłby dwie otwarte trójki</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} defends against {1}, which would have given your opponent two open threes</source>
  <translation>{0} broni przed ruchem {1}, który dałby przeciwnikowi dwie otwarte trójki</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} prepares two open threes at once, at {1}</source>
  <translation>{0} przygotowuje dwie otwarte trójki naraz, na {1}</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open two, and makes one of your own</source>
  <translation>{0} blokuje otwartą dwójkę i tworzy twoją własną</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{1} blocks an open two before it becomes an open three</source>
  <extracomment>Plural: {1} blocks {0} open twos before they become open threes</extracomment>
  <translation><numerusform>{1} blokuje otwartą dwójkę, zanim stanie się otwartą trójką</numerusform><numerusform>{1} blokuje {0} otwarte dwójki, zanim staną się otwartymi trójkami</numerusform><numerusform>{1} blokuje {0} otwartych dwójek, zanim staną się otwartymi trójkami</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{1} makes an open two, which can grow into an open three</source>
  <extracomment>Plural: {1} makes {0} open twos, and each can grow into an open three</extracomment>
  <translation><numerusform>{1} tworzy otwartą dwójkę, z której może powstać otwarta trójka</numerusform><numerusform>{1} tworzy {0} otwarte dwójki, a z każdej może powstać otwarta trójka</numerusform><numerusform>{1} tworzy {0} otwartych dwójek, a z każdej może powstać otwarta trójka</numerusform></translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} takes a point where your opponent could have made a four</source>
  <translation>{0} zajmuje punkt, w którym przeciwnik mógłby ułożyć czwórkę</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes a three with room for five, so you have a four in reserve</source>
  <translation>{0} tworzy trójkę z miejscem na piątkę, więc masz czwórkę w zapasie</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>two ways to five</source>
  <translation>dwie drogi do piątki</translation>
</message>
<message>
  <location filename="../src/games/gomoku/view.cpp"/>
  <source>Place a stone, and get five in a row</source>
  <translation>Postaw kamień i ułóż pięć w linii</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Get five of your stones in a straight line before your opponent does.</source>
  <translation>Ułóż pięć swoich kamieni w prostej linii, zanim zrobi to przeciwnik.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Black starts. Take turns to put a stone on any empty point; stones never move. The first unbroken line of five, across, down or diagonal, wins. If the board fills up first, the game is a draw.</source>
  <translation>Zaczynają czarne. Na zmianę stawiacie kamień na dowolnym pustym punkcie; kamienie się nie przesuwają. Wygrywa pierwsza nieprzerwana linia pięciu kamieni: pozioma, pionowa lub ukośna. Jeśli wcześniej plansza się zapełni, jest remis.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Black has five on a diagonal, and wins.</source>
  <translation>Czarne mają piątkę na ukos i wygrywają.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>With **Exactly five**, a line of six or more does not win.</source>
  <translation>Przy opcji **Dokładnie pięć** linia sześciu lub więcej kamieni nie wygrywa.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>With **Lines run across the edges**, a line that leaves one side of the board comes back on the opposite side.</source>
  <translation>Przy opcji **Linie przechodzą przez krawędzie** linia, która wychodzi z jednej strony planszy, wraca po przeciwnej.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Letters name the rows and numbers the columns, so `c10` is the tenth point of row C.</source>
  <translation>Litery oznaczają rzędy, a liczby kolumny, więc `c10` to dziesiąty punkt rzędu C.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Three in a row with both ends free will become an unstoppable four, so block it at once. To win, look for a move that makes two threats together.</source>
  <translation>Trójka z oboma końcami wolnymi zmieni się w czwórkę nie do zatrzymania, więc blokuj ją od razu. Aby wygrać, szukaj ruchu, który tworzy dwie groźby naraz.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>A black stone on the marked point makes a four and an open three. White cannot stop both.</source>
  <translation>Czarny kamień na zaznaczonym punkcie tworzy czwórkę i otwartą trójkę. Białe nie zatrzymają obu.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Under **Settings** you can choose who starts, change the pieces, and switch the labels and the stroke through the winning line on or off.</source>
  <translation>W menu **Ustawienia** wybierzesz, kto zaczyna, zmienisz pionki oraz włączysz lub wyłączysz oznaczenia pól i przekreślanie zwycięskiej linii.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your first stone</source>
  <extracomment>a step's title</extracomment>
  <translation>Twój pierwszy kamień</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Two players take turns to put a stone on an empty point. Black starts, and stones never move.</source>
  <translation>Dwie osoby na zmianę stawiają kamień na pustym punkcie. Zaczynają czarne, a kamienie się nie przesuwają.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Put a black stone anywhere you like.</source>
  <translation>Postaw czarny kamień, gdzie chcesz.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That is all there is to a move. Stones near the middle have the most room to grow.</source>
  <translation>I to cały ruch. Kamienie blisko środka mają najwięcej miejsca na rozwój.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five in a row</source>
  <extracomment>a step's title</extracomment>
  <translation>Pięć w linii</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The first unbroken line of five wins. It may run across, down or diagonally.</source>
  <translation>Wygrywa pierwsza nieprzerwana linia pięciu kamieni. Może biec poziomo, pionowo lub na ukos.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Finish your line.</source>
  <translation>Dokończ swoją linię.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five in a row, and the game is yours.</source>
  <translation>Pięć w linii i partia jest twoja.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Follow your four stones down to the right. One end of the line is still free.</source>
  <translation>Idź wzdłuż swoich czterech kamieni w dół i w prawo. Jeden koniec linii jest wciąż wolny.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Block a four</source>
  <extracomment>a step's title</extracomment>
  <translation>Zablokuj czwórkę</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White has four in a row, and will win on the next move unless you get there first.</source>
  <translation>Białe mają cztery w linii i wygrają w następnym ruchu, jeśli ich nie uprzedzisz.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Stop White's five.</source>
  <translation>Nie daj białym ułożyć piątki.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Just in time. A four must always be answered.</source>
  <translation>W samą porę. Na czwórkę zawsze trzeba odpowiedzieć.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White completes the five. Take that point yourself.</source>
  <translation>Białe kończą piątkę. Zajmij ten punkt przed nimi.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Mind the open three</source>
  <extracomment>a step's title</extracomment>
  <translation>Uwaga na otwartą trójkę</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Three in a row with room at both ends is an open three. It looks harmless, but one more stone makes a four that cannot be stopped.</source>
  <translation>Trzy kamienie w linii z miejscem na obu końcach to otwarta trójka. Wygląda niewinnie, ale jeszcze jeden kamień zrobi z niej czwórkę nie do zatrzymania.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Block White's three.</source>
  <translation>Zablokuj trójkę białych.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Well seen. Now that line can threaten at only one end.</source>
  <translation>Dobre oko. Teraz ta linia może grozić tylko z jednego końca.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Too far away: White makes a four with both ends free. Play right beside the three.</source>
  <translation>Za daleko: białe układają czwórkę z oboma końcami wolnymi. Zagraj tuż obok trójki.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Now White has four with both ends free, and you can block only one. Play right beside the three.</source>
  <translation>Teraz białe mają czwórkę z oboma końcami wolnymi, a zablokujesz tylko jeden. Zagraj tuż obok trójki.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The open four</source>
  <extracomment>a step's title</extracomment>
  <translation>Otwarta czwórka</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Now use the same idea yourself. A four with both ends free threatens two fives at once.</source>
  <translation>Teraz ty wykorzystaj ten pomysł. Czwórka z oboma końcami wolnymi grozi dwiema piątkami naraz.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Make an open four.</source>
  <translation>Ułóż otwartą czwórkę.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White can block only one end.</source>
  <translation>Białe mogą zablokować tylko jeden koniec.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your three stones have a gap. Fill it.</source>
  <translation>Między twoimi trzema kamieniami jest luka. Wypełnij ją.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Win at the other end.</source>
  <translation>Wygraj na drugim końcu.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>An open four always wins, unless your opponent has a five to play first.</source>
  <translation>Otwarta czwórka zawsze wygrywa, chyba że przeciwnik może wcześniej ułożyć piątkę.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The right end of your line is still free.</source>
  <translation>Prawy koniec twojej linii jest wciąż wolny.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Four and three</source>
  <extracomment>a step's title</extracomment>
  <translation>Czwórka i trójka</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Many games are won by one stone that makes two threats. While White answers the four, the three is left alone.</source>
  <translation>Wiele partii wygrywa jeden kamień, który tworzy dwie groźby. Gdy białe odpowiadają na czwórkę, trójka zostaje bez opieki.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Make a four and an open three with one stone.</source>
  <translation>Jednym kamieniem ułóż czwórkę i otwartą trójkę.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White had to block the four.</source>
  <translation>Białe musiały zablokować czwórkę.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Look for the point where your row and your column cross.</source>
  <translation>Poszukaj punktu, w którym krzyżują się twój rząd i twoja kolumna.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Turn the three into an open four.</source>
  <translation>Zmień trójkę w otwartą czwórkę.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Both ends were free, so one still is.</source>
  <translation>Oba końce były wolne, więc jeden nadal jest.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Add to the lower end of your column, where there is more room.</source>
  <translation>Dostaw kamień na dole swojej kolumny, gdzie jest więcej miejsca.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Finish the game.</source>
  <translation>Zakończ partię.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That is the four-three, the classic way to win.</source>
  <translation>To właśnie cztery-trzy, klasyczny sposób na wygraną.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your column needs one more stone at the bottom.</source>
  <translation>Twojej kolumnie brakuje jednego kamienia na dole.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>By the usual rules, a line of six or more does not count. Only the freestyle game allows it.</source>
  <translation>Według zwykłych zasad linia sześciu lub więcej kamieni się nie liczy. Dopuszcza ją tylko wariant swobodny.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Win with exactly five.</source>
  <translation>Wygraj, układając dokładnie pięć.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five, no more and no fewer.</source>
  <translation>Pięć, ni mniej, ni więcej.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That makes six, which does not win. You have another line.</source>
  <translation>To daje sześć, a szóstka nie wygrywa. Masz inną linię.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Look down the seventh column.</source>
  <translation>Przyjrzyj się siódmej kolumnie.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>You can make a five, stop a three and set up a double threat. Level 1 overlooks things, so it is a good place to try them.</source>
  <translation>Umiesz już ułożyć piątkę, zatrzymać trójkę i stworzyć podwójną groźbę. Poziom 1 sporo przeocza, więc dobrze na nim poćwiczyć.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/puzzle.txt"/>
  <source>Make five in a row within {0} moves, against any defence.</source>
  <translation>Ułóż pięć w linii w najwyżej {0} ruchach, mimo najlepszej obrony.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Any size</source>
  <translation>Dowolny rozmiar</translation>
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
  <translation>Labirynt</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Ready-made maze</source>
  <translation>Gotowy labirynt</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Own maze</source>
  <translation>Własny labirynt</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Labyrinth</source>
  <translation>Labirynt</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Find the way out before the dragon finds you</source>
  <translation>Znajdź wyjście, zanim smok znajdzie ciebie</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>line {0} has words in the midst of the maze</source>
  <translation>wiersz {0} zawiera słowa w środku labiryntu</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>line {0}: cell {1} is neither # nor .</source>
  <translation>wiersz {0}: pole {1} nie jest ani znakiem #, ani .</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>it has no rows of # and .</source>
  <translation>brak rzędów ze znaków # i .</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>a maze has from {0} to {1} cells a side, not {2} by {3}</source>
  <translation>bok labiryntu ma od {0} do {1} pól, a nie {2} na {3}</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>there is no way out, from the bottom left corner to the top right</source>
  <translation>nie ma drogi z lewego dolnego rogu do prawego górnego</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>the dragon heads {0}</source>
  <translation>smok idzie {0}</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>out of the labyrinth</source>
  <translation>wyjście znalezione</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>caught by the dragon</source>
  <translation>smok był za blisko</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>Explorer</source>
  <translation>Śmiałek</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>The dragon! Do not let it come next to you</source>
  <translation>Smok! Nie daj mu podejść</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>Find the door at the top right, with the arrow keys</source>
  <translation>Sterując strzałkami, znajdź drzwi w prawym górnym rogu</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Feel your way through the dark to the door, and keep clear of the dragon.</source>
  <translation>Dotrzyj po omacku do drzwi i trzymaj się z dala od smoka.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>You start in the bottom left corner, and the door is at the top right. Your lamp lights three cells around you. The rest is dark, even where you have been.</source>
  <translation>Zaczynasz w lewym dolnym rogu, a drzwi są w prawym górnym. Twoja lampa oświetla trzy pola wokół ciebie. Reszta tonie w mroku, nawet miejsca już odwiedzone.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>The dragon kills you if you are on its cell, or on one that shares a side with it. It does not hunt you: it walks straight on until a wall stops it, and then picks another way at random. You are much faster, and every ready-made maze has two separate ways out.</source>
  <translation>Smok cię zabija, gdy stoisz na jego polu lub na polu stykającym się z nim bokiem. Nie poluje na ciebie: idzie prosto, aż zatrzyma go ściana, a wtedy losowo wybiera inny kierunek. Poruszasz się znacznie szybciej, a każdy gotowy labirynt ma dwie osobne drogi do wyjścia.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>You see only what your lamp reaches.</source>
  <translation>Widzisz tylko to, dokąd sięga światło lampy.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>The fastest escapes enter the top ten.</source>
  <translation>Najszybsze ucieczki trafiają do Top 10.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Your own maze</source>
  <translation>Własny labirynt</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Write rows of `#` for walls and `.` for open cells in a text file, from 4 to 60 cells a side, and choose it from the Game menu. The bottom left and top right corners must be open, with a way between them.</source>
  <translation>Zapisz w pliku tekstowym rzędy znaków `#` (ściany) i `.` (wolne pola), od 4 do 60 pól na bok, i wybierz go w menu Gra. Lewy dolny i prawy górny róg muszą być wolne i połączone drogą.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Trails</source>
  <translation>Ślady</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Your own trail is deadly</source>
  <translation>Własny ślad zabija</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Your own trail is harmless</source>
  <translation>Własny ślad jest niegroźny</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Light cycles</source>
  <translation>Świetlne motory</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Box the other rider in with your trail</source>
  <translation>Zamknij rywala swoim śladem</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>the last one riding</source>
  <translation>ostatni motor na arenie</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>both crashed at once</source>
  <translation>oba motory rozbiły się naraz</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>neither breaks new ground</source>
  <translation>nikt nie wjeżdża na nowe pola</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>X heads {0}, O heads {1}</source>
  <translation>X jedzie {0}, O jedzie {1}</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/view.cpp"/>
  <source>Blue steers with W, A, S and D, and Orange with the arrows</source>
  <translation>Niebieski steruje klawiszami W, A, S i D, a pomarańczowy strzałkami</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/view.cpp"/>
  <source>Steer with the arrow keys, and keep off the trails</source>
  <translation>Steruj strzałkami i omijaj ślady</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Your cycle leaves a wall of light. Use it to shut the other rider in.</source>
  <translation>Twój motor zostawia za sobą ścianę światła. Zamknij nią rywala.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Blue starts on the left, and Orange on the right. A cycle never stops, and cannot turn straight back. The first to hit the edge or a trail loses. If both crash in the same step, it is a draw.</source>
  <translation>Niebieski startuje z lewej, a pomarańczowy z prawej. Motor nigdy nie staje i nie może zawrócić w miejscu. Kto pierwszy uderzy w krawędź lub ślad, przegrywa. Jeśli oba motory rozbiją się w tym samym kroku, jest remis.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Each trail is a wall. Whoever runs out of room first loses.</source>
  <translation>Każdy ślad to ściana. Komu najpierw zabraknie miejsca, przegrywa.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>With **Your own trail is harmless**, as in the House game, only the edge and the other trail are deadly. It is then also a draw if 100 steps go by in which neither enters a fresh cell.</source>
  <translation>Przy opcji **Własny ślad jest niegroźny**, jak w wariancie domowym, zabijają tylko krawędź i ślad rywala. Remis jest wtedy także po 100 krokach, w których nikt nie wjedzie na nowe pole.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>The longest wins enter the top ten. With harmless trails, the time counts only up to the winner's last fresh cell.</source>
  <translation>Najdłuższe wygrane trafiają do Top 10. Przy niegroźnych śladach czas liczy się tylko do ostatniego nowego pola zwycięzcy.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Race for the middle, to cut off the larger part of the arena for yourself. Once you are alone, hug the walls and waste no cell.</source>
  <translation>Pędź do środka, aby odciąć dla siebie większą część areny. Gdy masz ją już tylko dla siebie, jedź przy ścianach i nie marnuj ani pola.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Turn</source>
  <extracomment>table cell</extracomment>
  <translation>Skręć</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Turn, when two people play</source>
  <extracomment>table cell</extracomment>
  <translation>Skręć, gdy grają dwie osoby</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>W, A, S and D for Blue, and the arrow keys for Orange</source>
  <extracomment>table cell</extracomment>
  <translation>W, A, S i D dla niebieskiego, strzałki dla pomarańczowego</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Never needs a guess</source>
  <translation>Bez zgadywania</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Beginner</source>
  <translation>Początkujący</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Intermediate</source>
  <translation>Zaawansowany</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Expert</source>
  <translation>Ekspert</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Minesweeper</source>
  <translation>Saper</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Read the numbers and clear the field</source>
  <translation>Czytaj liczby i rozminuj planszę</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>no guess was needed: {0} was sure to be a mine, and {1} to be safe</source>
  <translation>nie trzeba było zgadywać: na {0} na pewno była mina, a pole {1} było na pewno bezpieczne</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>no guess was needed: {0} was sure to be safe</source>
  <translation>nie trzeba było zgadywać: pole {0} było na pewno bezpieczne</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a guess was needed, but {0} was sure to be a mine</source>
  <translation>trzeba było zgadywać, ale na {0} na pewno była mina</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>the numbers are too tangled to tell whether a guess was needed</source>
  <translation>liczby są zbyt zawiłe, by ocenić, czy trzeba było zgadywać</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a forced guess: no cell was sure to be safe, and {0} had a risk of {1}%</source>
  <translation>trzeba było zgadywać: żadne pole nie było pewne, a ryzyko na {0} wynosiło {1}%</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a forced guess, though {0} had a risk of {1}%, and {2} of only {3}%</source>
  <translation>trzeba było zgadywać, ale ryzyko na {0} wynosiło {1}%, a na {2} tylko {3}%</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/dealer.cpp"/>
  <source>no field with {0} mine was found that needs no guess; try another cell</source>
  <extracomment>Plural: no field with {0} mines was found that needs no guess; try fewer mines or another cell</extracomment>
  <translation><numerusform>nie znaleziono planszy z {0} miną, która nie wymaga zgadywania; spróbuj innego pola</numerusform><numerusform>nie znaleziono planszy z {0} minami, która nie wymaga zgadywania; zmniejsz liczbę min lub spróbuj innego pola</numerusform><numerusform>nie znaleziono planszy z {0} minami, która nie wymaga zgadywania; zmniejsz liczbę min lub spróbuj innego pola</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0}; take its flag off first</source>
  <translation>{0}; najpierw zdejmij z niego flagę</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the numbers account for every mine</source>
  <translation>liczby wskazują już wszystkie miny</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the {0} at {1} must have its remaining mines in the cells that it shares with the {2} at {3}</source>
  <translation>{0} na {1} musi mieć pozostałe miny na polach wspólnych z {2} na {3}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} has no mine around it</source>
  <translation>wokół {0} nie ma min</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the {0} at {1} must have its mine at {2}</source>
  <extracomment>Plural: the {0} at {1} must have its mines at {2}</extracomment>
  <translation><numerusform>{0} na {1} musi mieć swoją minę na {2}</numerusform><numerusform>{0} na {1} musi mieć swoje miny na {2}</numerusform><numerusform>{0} na {1} musi mieć swoje miny na {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: the first cell is never a mine</source>
  <translation>pole {0} jest bezpieczne: na pierwszym polu nigdy nie ma miny</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: {1}</source>
  <translation>pole {0} jest bezpieczne: {1}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: no way to lay the mines that fits all the numbers has one there</source>
  <translation>pole {0} jest bezpieczne: żaden układ min zgodny ze wszystkimi liczbami nie ma tam miny</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>no cell is sure to be safe; {0} is least risky, at {1}% for a mine</source>
  <translation>żadne pole nie jest pewne; najmniejsze ryzyko miny, {1}%, jest na {0}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the numbers are too tangled to work out the odds; {0} looks least risky</source>
  <translation>liczby są zbyt zawiłe, by wyliczyć szanse; najbezpieczniej wygląda {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>flag {1}: the {0} at {2} has no other place for its mine</source>
  <extracomment>Plural: flag {1}: the {0} at {2} has only just room for its mines</extracomment>
  <translation><numerusform>postaw flagę na {1}: {0} na {2} nie ma innego miejsca na swoją minę</numerusform><numerusform>postaw flagę na {1}: {0} na {2} ma akurat tyle miejsca, ile min</numerusform><numerusform>postaw flagę na {1}: {0} na {2} ma akurat tyle miejsca, ile min</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>flag {0}: every way to lay the mines that fits all the numbers has one there</source>
  <translation>postaw flagę na {0}: każdy układ min zgodny ze wszystkimi liczbami ma tam minę</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>clear around {0}: its flags are proved right, so its other neighbours are safe</source>
  <translation>odkryj pola wokół {0}: flagi stoją na pewno dobrze, więc reszta sąsiednich pól jest bezpieczna</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>there should be {0} mine, not {1}</source>
  <extracomment>Plural: there should be {0} mines, not {1}</extracomment>
  <translation><numerusform>powinna być {0} mina, a nie {1}</numerusform><numerusform>powinny być {0} miny, a nie {1}</numerusform><numerusform>powinno być {0} min, a nie {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>the mine at {0} is not on the board</source>
  <translation>mina na {0} leży poza planszą</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>there are two mines at {0}</source>
  <translation>na {0} leżą dwie miny</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>the mine at {0} is too near the first cell uncovered</source>
  <translation>mina na {0} leży za blisko pierwszego odkrytego pola</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} shows no number yet</source>
  <translation>pole {0} nie pokazuje jeszcze liczby</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>nothing is left to uncover around {0}</source>
  <translation>wokół {0} nie ma już nic do odkrycia</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>the {1} at {2} has {0} flag around it</source>
  <extracomment>Plural: the {1} at {2} has {0} flags around it</extracomment>
  <translation><numerusform>{1} na {2} ma wokół siebie {0} flagę</numerusform><numerusform>{1} na {2} ma wokół siebie {0} flagi</numerusform><numerusform>{1} na {2} ma wokół siebie {0} flag</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} is already uncovered</source>
  <translation>pole {0} jest już odkryte</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} is flagged; take the flag off first</source>
  <translation>na {0} stoi flaga; najpierw ją zdejmij</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>a mine went off</source>
  <translation>wybuchła mina</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>the field is cleared</source>
  <translation>plansza rozminowana</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>a move is a cell such as c3, or flag:c3, or chord:c3</source>
  <translation>ruch to pole, np. c3, albo flag:c3, albo chord:c3</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/sight.cpp"/>
  <source>Mines left: {0}</source>
  <translation>Pozostałe miny: {0}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/sight.cpp"/>
  <source>numbers that fit the mines</source>
  <translation>liczby zgodne z minami</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/tutor.cpp"/>
  <source>Mine probabilities</source>
  <translation>Ryzyko miny</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, wrongly flagged</source>
  <translation>{0}, błędna flaga</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, flagged</source>
  <translation>{0}, flaga</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, exploded mine</source>
  <translation>{0}, zdetonowana mina</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, mine</source>
  <translation>{0}, mina</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, covered</source>
  <translation>{0}, zakryte</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{1}, {0} mine around</source>
  <extracomment>Plural: {1}, {0} mines around</extracomment>
  <translation><numerusform>{1}, wokół {0} mina</numerusform><numerusform>{1}, wokół {0} miny</numerusform><numerusform>{1}, wokół {0} min</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Sweeper</source>
  <translation>Saper</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Mines left</source>
  <translation>Pozostałe miny</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Cleared</source>
  <translation>Odkryto</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Uncover any cell: the first is safe</source>
  <translation>Odkryj dowolne pole: pierwsze jest bezpieczne</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Right-click or press F to flag a mine</source>
  <translation>Kliknij prawym przyciskiem lub naciśnij F, aby oznaczyć minę flagą</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Uncover every cell that hides no mine, as fast as you can.</source>
  <translation>Jak najszybciej odkryj wszystkie pola, pod którymi nie ma min.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>An uncovered cell shows how many of the eight cells around it are mines. A cell with none is blank, and opens its neighbours for you. Uncover a mine and you lose; uncover everything else and you win.</source>
  <translation>Odkryte pole pokazuje, ile min kryje się na ośmiu polach wokół niego. Pole bez min w sąsiedztwie jest puste i samo odkrywa sąsiadów. Odkryjesz minę – przegrywasz; odkryjesz całą resztę – wygrywasz.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Your first cell is always safe, and so are its neighbours. The clock starts when you uncover it.</source>
  <translation>Pierwsze pole jest zawsze bezpieczne, tak jak jego sąsiedzi. Zegar rusza, gdy je odkryjesz.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Put a flag where you think a mine is. A flagged cell cannot be uncovered, and **Mines left** counts down with each flag, right or wrong. You need no flags to win.</source>
  <translation>Postaw flagę tam, gdzie spodziewasz się miny. Pola z flagą nie można odkryć, a licznik **Pozostałe miny** maleje z każdą flagą, trafną czy nie. Do wygranej flagi nie są potrzebne.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>The ringed 1 touches only one covered cell, so that is a mine. The 1s beside it then have their mine, so the starred cells are safe.</source>
  <translation>Jedynka w kółku dotyka tylko jednego zakrytego pola, więc jest tam mina. Sąsiednie jedynki mają już zatem swoją minę, a pola z gwiazdką są bezpieczne.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>When a number has as many flags around it as it says, you can uncover all its other neighbours at once. This is called a chord. If one of those flags is wrong, it sets off a mine.</source>
  <translation>Gdy wokół liczby stoi tyle flag, ile ona wskazuje, możesz odkryć naraz wszystkie pozostałe sąsiednie pola. To tak zwany akord. Jeśli któraś flaga stoi źle, wybuchnie mina.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>With **Never needs a guess**, logic alone can clear the field from your first cell. If the mines are too crowded for that, the game says so instead of starting.</source>
  <translation>Przy opcji **Bez zgadywania** całą planszę da się rozminować samą logiką, od pierwszego pola. Jeśli min jest na to za gęsto, gra powie o tym, zamiast się zacząć.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>A number that touches only that many covered cells has a mine under each. A number whose mines you have all found has only safe cells left around it. When neither helps, compare two numbers that share cells: along a straight wall, 1 2 1 has its mines beside the 1s.</source>
  <translation>Jeśli liczba dotyka dokładnie tylu zakrytych pól, ile wskazuje, pod każdym jest mina. Jeśli znasz już wszystkie jej miny, reszta pól wokół jest bezpieczna. Gdy to nie pomaga, porównaj dwie liczby o wspólnych polach: przy prostej ścianie układ 1 2 1 ma miny obok jedynek.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>1 2 1 along a wall: the mines are beside the 1s, and the cell beside the 2 is safe.</source>
  <translation>1 2 1 przy ścianie: miny leżą obok jedynek, a pole obok dwójki jest bezpieczne.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>**Coach › Hint** (H) names a safe cell and says why, or else the least risky cell and its chance of being a mine. A game with a hint or an undo does not enter the top ten.</source>
  <translation>**Trener › Podpowiedź** (H) wskazuje bezpieczne pole i wyjaśnia dlaczego, a gdy takiego nie ma, podaje pole najmniej ryzykowne i szansę na minę. Gra z podpowiedzią lub cofnięciem nie trafia do Top 10.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Choose a cell</source>
  <extracomment>table cell</extracomment>
  <translation>Wybierz pole</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Uncover it</source>
  <extracomment>table cell</extracomment>
  <translation>Odkryj je</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Put a flag on or take it off</source>
  <extracomment>table cell</extracomment>
  <translation>Postaw lub zdejmij flagę</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>F, or Shift with Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>F albo Shift z Enterem lub spacją</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Chord</source>
  <extracomment>table cell</extracomment>
  <translation>Akord</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Click the number; the middle button or both buttons work too</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij liczbę; działa też środkowy przycisk lub oba naraz</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Enter or Space on the number</source>
  <extracomment>table cell</extracomment>
  <translation>Enter lub spacja na liczbie</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Start again on a new field</source>
  <extracomment>table cell</extracomment>
  <translation>Zacznij od nowa na innej planszy</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>**Game** menu</source>
  <extracomment>table cell</extracomment>
  <translation>Menu **Gra**</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Start anywhere</source>
  <extracomment>a step's title</extracomment>
  <translation>Zacznij gdziekolwiek</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Four mines are hidden in this field. Your first cell is always safe, and so are its neighbours.</source>
  <translation>Na tej planszy ukryto cztery miny. Pierwsze pole jest zawsze bezpieczne, tak jak jego sąsiedzi.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover the marked cell.</source>
  <translation>Odkryj zaznaczone pole.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Each number counts the mines in the eight cells around it. A blank cell has none, and opens its neighbours for you.</source>
  <translation>Każda liczba mówi, ile min leży na ośmiu polach wokół niej. Puste pole nie ma ich wcale i samo odkrywa sąsiadów.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Any cell would do in a real game. Here, click the marked one.</source>
  <translation>W prawdziwej grze każde pole byłoby dobre. Tu kliknij zaznaczone.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Find a mine</source>
  <extracomment>a step's title</extracomment>
  <translation>Znajdź minę</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The marked 1 has exactly one mine around it, and it touches only one covered cell.</source>
  <translation>Zaznaczona jedynka ma wokół siebie dokładnie jedną minę, a dotyka tylko jednego zakrytego pola.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Flag that mine: right-click it, or press F on it.</source>
  <translation>Oznacz tę minę flagą: kliknij ją prawym przyciskiem lub naciśnij na niej F.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>A number that touches only that many covered cells has a mine under each.</source>
  <translation>Jeśli liczba dotyka dokładnie tylu zakrytych pól, ile wskazuje, pod każdym jest mina.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>That was the mine. Use the right button, or F, to flag it.</source>
  <translation>To była mina. Oznacz ją flagą: prawym przyciskiem lub klawiszem F.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The cell that you want is diagonally below the marked 1.</source>
  <translation>Szukane pole leży na ukos poniżej zaznaczonej jedynki.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Find a safe cell</source>
  <extracomment>a step's title</extracomment>
  <translation>Znajdź bezpieczne pole</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Each marked 1 touches your flag, so its mine is found. Every other cell around it must be safe.</source>
  <translation>Każda zaznaczona jedynka dotyka twojej flagi, więc jej mina jest znaleziona. Wszystkie inne pola wokół niej muszą być bezpieczne.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover a cell that you know to be safe.</source>
  <translation>Odkryj pole, o którym wiesz, że jest bezpieczne.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>No luck was needed. These two rules clear most of any field.</source>
  <translation>Szczęście nie było potrzebne. Te dwie reguły rozminują większość każdej planszy.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Look for a covered cell, without a flag, that touches a marked 1.</source>
  <translation>Poszukaj zakrytego pola bez flagi, które dotyka zaznaczonej jedynki.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Clear around a number</source>
  <extracomment>a step's title</extracomment>
  <translation>Odkryj pola wokół liczby</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>When a number has all its flags, you can uncover its other neighbours in one go. This is called a chord.</source>
  <translation>Gdy liczba ma komplet flag, możesz jednym ruchem odkryć pozostałe sąsiednie pola. To tak zwany akord.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Click the marked 2.</source>
  <translation>Kliknij zaznaczoną dwójkę.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Three cells with one click. Chord only when you trust your flags.</source>
  <translation>Trzy pola jednym kliknięciem. Używaj akordu tylko wtedy, gdy ufasz swoim flagom.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Click the number itself, between the two flags.</source>
  <translation>Kliknij samą liczbę, między dwiema flagami.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>One, two, one</source>
  <extracomment>a step's title</extracomment>
  <translation>Jeden, dwa, jeden</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The 2 has two mines among the three cells below it. Two side by side would be too many for one of the 1s, so they lie apart.</source>
  <translation>Dwójka ma dwie miny na trzech polach pod sobą. Dwie obok siebie to za dużo dla jednej z jedynek, więc leżą osobno.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover a safe cell in row 4.</source>
  <translation>Odkryj bezpieczne pole w rzędzie 4.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Along a wall, 1 2 1 always has its mines beside the 1s, and a safe cell beside the 2.</source>
  <translation>Przy ścianie układ 1 2 1 zawsze ma miny obok jedynek, a bezpieczne pole obok dwójki.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The mines are below the marked 1s. Try the cell between them.</source>
  <translation>Miny leżą pod zaznaczonymi jedynkami. Spróbuj pola między nimi.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Clear the field</source>
  <extracomment>a step's title</extracomment>
  <translation>Rozminuj planszę</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>You win when every safe cell is uncovered, whether or not the mines have flags. Two cells are left, and one is a mine.</source>
  <translation>Wygrywasz, gdy wszystkie bezpieczne pola są odkryte, nawet jeśli na minach nie ma flag. Zostały dwa pola, a na jednym jest mina.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Work out which is safe, and uncover it.</source>
  <translation>Ustal, które jest bezpieczne, i odkryj je.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The field is clear, and you never had to guess.</source>
  <translation>Plansza rozminowana, i to bez zgadywania.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The 2 on d5 already has both its flags, so its last neighbour is safe.</source>
  <translation>Dwójka na d5 ma już obie flagi, więc jej ostatnie sąsiednie pole jest bezpieczne.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Flag what must be a mine, uncover what must be safe, and guess only when nothing else is left.</source>
  <translation>Oznaczaj pewne miny, odkrywaj pewne pola, a zgaduj tylko wtedy, gdy nie ma innego wyjścia.</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>The last three men can fly</source>
  <translation>Trzy ostatnie pionki skaczą</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>With no move left</source>
  <translation>Gdy brak ruchu</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>A blocked side loses</source>
  <translation>Zablokowana strona przegrywa</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>A blocked side passes</source>
  <translation>Zablokowana strona pasuje</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Men in mills are protected</source>
  <translation>Pionki w młynkach są chronione</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Nine men's morris</source>
  <translation>Młynek</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Line up three men to take one</source>
  <translation>Ustaw trzy pionki w linii, by zbić jeden</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>{0} is not a point of the board</source>
  <translation>{0} nie jest punktem planszy</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>a side has {0} men at most, not {1} on the board and {2} in hand</source>
  <translation>strona ma najwyżej {0} pionków, a nie {1} na planszy i {2} w ręku</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>men in hand</source>
  <translation>pionki w ręku</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a move is a point (d2), two points (d2-d3), a removal (xd5) or pass</source>
  <translation>ruch to punkt (d2), dwa punkty (d2-d3), zbicie (xd5) albo pass</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>no man is left in hand, so one must move</source>
  <translation>w ręku nie ma już pionków, więc trzeba któryś przesunąć</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the men in hand must be placed first</source>
  <translation>najpierw trzeba wystawić pionki z ręki</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>there is no man on {0}</source>
  <translation>na {0} nie ma pionka</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the man on {0} belongs to the other side</source>
  <translation>pionek na {0} należy do przeciwnika</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>{0} is not the next point along a line from {1}</source>
  <translation>{0} nie sąsiaduje wzdłuż linii z {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a man can be removed only after closing a mill</source>
  <translation>pionek można zbić tylko po zamknięciu młynka</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>only a man of the other side can be removed</source>
  <translation>zbić można tylko pionek przeciwnika</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the man on {0} is in a mill, and safe while others are not</source>
  <translation>pionek na {0} stoi w młynku i jest chroniony, dopóki inne stoją poza młynkami</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>only two men are left</source>
  <translation>zostały tylko dwa pionki</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>every man is blocked</source>
  <translation>wszystkie pionki są zablokowane</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the same position stood three times</source>
  <translation>ta sama pozycja powtórzyła się trzy razy</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>{0} moves went by with no man removed</source>
  <translation>{0} ruchów bez zbicia pionka</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a mill is closed, so a man must be removed first</source>
  <translation>młynek jest zamknięty, więc najpierw trzeba zbić pionek</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>passing is allowed only when no man can move</source>
  <translation>pasować wolno tylko wtedy, gdy żaden pionek nie ma ruchu</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>In hand: x {0}, o {1}</source>
  <translation>W ręku: x {0}, o {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>A mill is closed: remove a man</source>
  <translation>Młynek zamknięty: zbij pionek</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves your opponent only two men, and wins</source>
  <translation>{0} zostawia przeciwnikowi tylko dwa pionki i wygrywa</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks every man of your opponent's, and wins</source>
  <translation>{0} blokuje wszystkie pionki przeciwnika i wygrywa</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, and wins by force</source>
  <translation>{0} zamyka młynek i wymusza wygraną</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, and opens another to swing back to</source>
  <translation>{0} zamyka młynek i otwiera drugi, do którego można wrócić</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, so you may remove a man</source>
  <translation>{0} zamyka młynek, więc możesz zbić pionek</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} stops the mill at {1}, though your opponent can still close one at {2}</source>
  <translation>{0} udaremnia młynek na {1}, choć przeciwnik wciąż może zamknąć inny na {2}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} breaks up the mill that your opponent was about to close at {1}</source>
  <translation>{0} rozbija młynek, który przeciwnik miał zaraz zamknąć na {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks a mill, and threatens one of your own at {1}</source>
  <translation>{0} blokuje młynek i grozi twoim własnym na {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks the mill that your opponent was about to close</source>
  <translation>{0} blokuje młynek, który przeciwnik miał zaraz zamknąć</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{1} leads to a mill in {0} more move, whatever the reply</source>
  <extracomment>Plural: {1} leads to a mill within {0} more moves, whatever the replies</extracomment>
  <translation><numerusform>{1} prowadzi do młynka za {0} ruch, bez względu na odpowiedź</numerusform><numerusform>{1} prowadzi do młynka najdalej za {0} ruchy, bez względu na odpowiedzi</numerusform><numerusform>{1} prowadzi do młynka najdalej za {0} ruchów, bez względu na odpowiedzi</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves you two mills to close, at {1} and at {2}, and one must succeed</source>
  <translation>{0} daje ci dwa młynki do zamknięcia, na {1} i na {2}, a jeden musi się udać</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} saves your mill at {1} for later, since your opponent cannot block it</source>
  <translation>{0} zostawia twój młynek na {1} na później, bo przeciwnik nie może go zablokować</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves you a mill to close at {1}, which your opponent cannot block</source>
  <translation>{0} daje ci młynek do zamknięcia na {1}, którego przeciwnik nie zablokuje</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} threatens to close a mill at {1}</source>
  <translation>{0} grozi zamknięciem młynka na {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} takes a man out of one of your opponent's mills</source>
  <translation>{0} zbija pionek z młynka przeciwnika</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>your opponent's mill cannot be stopped, so {0} prepares one of your own at {1}</source>
  <translation>młynka przeciwnika nie da się powstrzymać, więc {0} przygotowuje twój własny na {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} is your only move</source>
  <translation>{0} to twój jedyny ruch</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>you must pass, since no man can move</source>
  <translation>musisz spasować, bo żaden pionek nie ma ruchu</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>a mill</source>
  <translation>młynek</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} stops your opponent from threatening two mills at once from {1}</source>
  <translation>{0} nie pozwala przeciwnikowi zagrozić z {1} dwoma młynkami naraz</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{1} is careful: {0} other move would let your opponent force a mill</source>
  <extracomment>Plural: {1} is careful: {0} other moves would let your opponent force a mill</extracomment>
  <translation><numerusform>{1} to ostrożny ruch: {0} inny pozwoliłby przeciwnikowi wymusić młynek</numerusform><numerusform>{1} to ostrożny ruch: {0} inne pozwoliłyby przeciwnikowi wymusić młynek</numerusform><numerusform>{1} to ostrożny ruch: {0} innych pozwoliłoby przeciwnikowi wymusić młynek</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} keeps the draw in hand, in an ending where a wrong move can lose</source>
  <translation>{0} utrzymuje remis w końcówce, w której zły ruch może przegrać</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} brings a mill at {1} within two slides</source>
  <translation>{0} sprawia, że od młynka na {1} dzielą cię dwa przesunięcia</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} holds off a mill at {1}, which your opponent was two slides away from</source>
  <translation>{0} oddala młynek na {1}, od którego dzieliły przeciwnika dwa przesunięcia</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} takes a crossing, one of the four points with four neighbours</source>
  <translation>{0} zajmuje skrzyżowanie, jeden z czterech punktów o czterech sąsiadach</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} hems your opponent in: the ways to slide a man fall from {1} to {2}</source>
  <translation>{0} osacza przeciwnika: liczba jego możliwych przesunięć spada z {1} do {2}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} gives you room: your ways to slide a man rise from {1} to {2}</source>
  <translation>{0} daje ci swobodę: liczba twoich możliwych przesunięć rośnie z {1} do {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/view.cpp"/>
  <source>{0} in hand</source>
  <extracomment>Plural: {0} in hand</extracomment>
  <translation><numerusform>{0} w ręku</numerusform><numerusform>{0} w ręku</numerusform><numerusform>{0} w ręku</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/view.cpp"/>
  <source>Flying</source>
  <translation>Skoki</translation>
</message>
<message>
  <location filename="../src/games/morris/view.cpp"/>
  <source>Moves until a draw</source>
  <translation>Ruchy do remisu</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Place a man, and line up three</source>
  <translation>Postaw pionek i ułóż trzy w linii</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>A mill! Remove one of the marked men</source>
  <translation>Młynek! Zbij jeden z zaznaczonych pionków</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Move it to a marked point</source>
  <translation>Przenieś go na zaznaczony punkt</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Choose a man to fly to any empty point</source>
  <translation>Wybierz pionek, który skoczy na dowolny pusty punkt</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Choose a man to slide along a line</source>
  <translation>Wybierz pionek do przesunięcia wzdłuż linii</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>the man on {0} has no empty point next to it</source>
  <translation>pionek na {0} nie ma obok pustego punktu</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>first choose the man to move</source>
  <translation>najpierw wybierz pionek do przesunięcia</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>{0}, selected</source>
  <translation>{0}, wybrany</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Line up three of your men to take one of your opponent's. Leave them with two, and you win.</source>
  <translation>Ustaw trzy swoje pionki w linii, aby zbić pionek przeciwnika. Gdy zostaną mu dwa, wygrywasz.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Each side has nine men, and White starts. First take turns to place a man on any empty point. When all are placed, take turns to slide a man along a line to the next point, which must be empty.</source>
  <translation>Każda strona ma dziewięć pionków, a zaczynają białe. Najpierw na zmianę stawiacie pionek na dowolnym pustym punkcie. Gdy wszystkie już stoją, na zmianę przesuwacie pionek wzdłuż linii na sąsiedni punkt, który musi być pusty.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Three of your men along one line make a **mill**. Each time you close one, by placing or by moving, you must remove one of your opponent's men. Closing two mills at once still removes only one.</source>
  <translation>Trzy twoje pionki na jednej linii tworzą **młynek**. Za każdym razem, gdy go zamykasz, stawiając lub przesuwając pionek, musisz zbić jeden pionek przeciwnika. Dwa młynki zamknięte naraz też zbijają tylko jeden.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>White has closed a mill along the bottom, and removes one of the two black men.</source>
  <translation>Białe zamknęły młynek na dole i zbijają jeden z dwóch czarnych pionków.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>You lose when you have fewer than three men, counting those in hand.</source>
  <translation>Przegrywasz, gdy masz mniej niż trzy pionki, licząc te w ręku.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>With **The last three men can fly**, a side with only three men left may move one to any empty point.</source>
  <translation>Przy opcji **Trzy ostatnie pionki skaczą** strona, której zostały tylko trzy pionki, może przenieść jeden z nich na dowolny pusty punkt.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>With **Men in mills are protected**, you may remove a man from a mill only when your opponent has no other on the board.</source>
  <translation>Przy opcji **Pionki w młynkach są chronione** pionek z młynka wolno zbić tylko wtedy, gdy przeciwnik nie ma na planszy innych.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>A side that cannot move is blocked. Either **A blocked side loses** or **A blocked side passes**.</source>
  <translation>Strona, która nie ma ruchu, jest zablokowana. Zależnie od opcji **Zablokowana strona przegrywa** albo **Zablokowana strona pasuje**.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>The standard game has flying and protected mills, and a side that cannot move loses. The house game has neither, and that side passes.</source>
  <translation>W wariancie standardowym są skoki i chronione młynki, a strona bez ruchu przegrywa. W domowym nie ma skoków ani ochrony, a taka strona pasuje.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Once placing is over, the game is a draw when the same position stands for the third time with the same side to move, or after 100 moves, counting both sides' moves and passes, with no man removed.</source>
  <translation>Po wystawieniu pionków partia kończy się remisem, gdy ta sama pozycja z tą samą stroną na ruchu pojawi się po raz trzeci, albo po 100 ruchach bez zbicia, licząc ruchy i pasy obu stron.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the bottom left. The move list shows a placement as `d2`, a move as `d2-d3` and a removal as `xd5`.</source>
  <translation>Litery oznaczają kolumny, a liczby rzędy, od `a1` w lewym dolnym rogu. Na liście ruchów postawienie pionka to `d2`, przesunięcie `d2-d3`, a zbicie `xd5`.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Take the four crossings early, and keep room to move. A mill can be opened and closed again, and wins a man each time.</source>
  <translation>Wcześnie zajmuj cztery skrzyżowania i zachowuj swobodę ruchu. Młynek można otwierać i znów zamykać, za każdym razem zbijając pionek.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>White threatens a mill on both marked points, and Black can block only one.</source>
  <translation>Białe grożą młynkiem na obu zaznaczonych punktach, a czarne mogą zablokować tylko jeden.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Place a man</source>
  <extracomment>table cell</extracomment>
  <translation>Postaw pionek</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click an empty point</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij pusty punkt</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Move a man</source>
  <extracomment>table cell</extracomment>
  <translation>Przesuń pionek</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Drag it, or click it and then a marked point</source>
  <extracomment>table cell</extracomment>
  <translation>Przeciągnij go albo kliknij go, a potem zaznaczony punkt</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Enter or Space on it, then on a marked point</source>
  <extracomment>table cell</extracomment>
  <translation>Enter lub spacja na nim, potem na zaznaczonym punkcie</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Change your mind</source>
  <extracomment>table cell</extracomment>
  <translation>Zmień zdanie</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click another of your men</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij inny swój pionek</translation>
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
  <translation>Zbij pionek</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click one with a red ring</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij pionek w czerwonym kółku</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>The tray on each side of the board holds that side's men in hand, and above them the men it has taken.</source>
  <translation>Na tackach po bokach planszy leżą pionki, które każda strona ma w ręku, a nad nimi te, które zbiła.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You are White. Each side has nine men, and first you take turns to place them on empty points.</source>
  <translation>Grasz białymi. Każda strona ma dziewięć pionków i najpierw na zmianę stawiacie je na pustych punktach.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Place a man on any point.</source>
  <translation>Postaw pionek na dowolnym punkcie.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Good. The four crossings of the middle square are the best points, since they have four neighbours each.</source>
  <translation>Dobrze. Najlepsze są cztery skrzyżowania środkowego kwadratu, bo każde ma czterech sąsiadów.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close a mill</source>
  <extracomment>a step's title</extracomment>
  <translation>Zamknij młynek</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Three of your men along one line make a mill, and each mill wins one of your opponent's men.</source>
  <translation>Trzy twoje pionki na jednej linii tworzą młynek, a każdy młynek zbija jeden pionek przeciwnika.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Complete your line along the bottom.</source>
  <translation>Dokończ swoją linię na dole.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill! It is still your turn.</source>
  <translation>Młynek! Nadal twoja kolej.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Your two men need the bottom right corner.</source>
  <translation>Twoim dwóm pionkom brakuje prawego dolnego rogu.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Remove one of Black's men.</source>
  <translation>Zbij jeden z czarnych pionków.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>That man is out of the game for good.</source>
  <translation>Ten pionek już nie wróci do gry.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Block a mill</source>
  <extracomment>a step's title</extracomment>
  <translation>Zablokuj młynek</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black has two men on one line, and its third point is empty.</source>
  <translation>Czarne mają dwa pionki na jednej linii, a jej trzeci punkt jest pusty.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Stop the mill.</source>
  <translation>Nie dopuść do młynka.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Blocked. Check for this before every move.</source>
  <translation>Zablokowany. Sprawdzaj to przed każdym ruchem.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black closes the mill, and takes a man. Look along the left side.</source>
  <translation>Czarne zamykają młynek i zbijają pionek. Spójrz na lewy bok.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Two threats at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Dwie groźby naraz</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A single threat is simply blocked. But every point lies on two lines, so one man can make two threats.</source>
  <translation>Pojedynczą groźbę łatwo zablokować. Ale każdy punkt leży na dwóch liniach, więc jeden pionek może stworzyć dwie groźby.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Threaten two mills with one man.</source>
  <translation>Jednym pionkiem zagroź dwoma młynkami.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black can block only one.</source>
  <translation>Czarne mogą zablokować tylko jeden.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Find the corner that shares a line with each of your men.</source>
  <translation>Znajdź róg, który leży na wspólnej linii z każdym z twoich pionków.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close the other.</source>
  <translation>Zamknij drugi.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>There is your mill.</source>
  <translation>I masz młynek.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>The line down from f6 needs one more man.</source>
  <translation>Linii biegnącej w dół od f6 brakuje jednego pionka.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take a man.</source>
  <translation>Zbij pionek.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You are a man ahead.</source>
  <translation>Masz o jeden pionek więcej.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Mills protect</source>
  <extracomment>a step's title</extracomment>
  <translation>Młynki chronią</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You have just closed a mill. You may not take a man from a mill while your opponent has another outside one.</source>
  <translation>Twój młynek właśnie się zamknął. Nie wolno zbić pionka z młynka, dopóki przeciwnik ma inny poza młynkiem.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Remove the only man that you may.</source>
  <translation>Zbij jedyny pionek, który wolno ci zbić.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Yes. The three along the bottom were protected.</source>
  <translation>Tak. Trzy pionki na dole były chronione.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Slide</source>
  <extracomment>a step's title</extracomment>
  <translation>Przesuwanie</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>When all the men are placed, a move slides one along a line to the next point, which must be empty. Choose the man, and then where it goes.</source>
  <translation>Gdy wszystkie pionki już stoją, ruch polega na przesunięciu jednego wzdłuż linii na sąsiedni pusty punkt. Wybierz pionek, a potem jego cel.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close a mill by sliding.</source>
  <translation>Zamknij młynek, przesuwając pionek.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Mills count just the same when you slide into them.</source>
  <translation>Młynek zamknięty przesunięciem liczy się tak samo.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Two of your men in the inner square have a gap between them.</source>
  <translation>Między dwoma twoimi pionkami w wewnętrznym kwadracie jest luka.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black is down to eight.</source>
  <translation>Czarnym zostało osiem.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Open it and close it</source>
  <extracomment>a step's title</extracomment>
  <translation>Otwórz i zamknij</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill wins a man each time that it closes. So step out of it, where your opponent cannot step in.</source>
  <translation>Młynek zbija pionek przy każdym zamknięciu. Wyjdź więc z niego tam, gdzie przeciwnik nie zajmie twojego miejsca.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Open your mill from the middle.</source>
  <translation>Otwórz swój młynek pośrodku.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>No black man can reach the gap.</source>
  <translation>Żaden czarny pionek nie dosięgnie luki.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Move the man on d5 up, and leave the two corners where they are.</source>
  <translation>Przesuń pionek z d5 w górę, a oba narożne zostaw na miejscu.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close it again.</source>
  <translation>Zamknij go znowu.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>The same mill, a second time.</source>
  <translation>Ten sam młynek po raz drugi.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Slide the man on d6 straight back.</source>
  <translation>Przesuń pionek z d6 z powrotem.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take another man.</source>
  <translation>Zbij kolejny pionek.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill like this can win a man on every second move.</source>
  <translation>Taki młynek może zbijać pionek co drugi ruch.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Fly, and win</source>
  <extracomment>a step's title</extracomment>
  <translation>Skocz i wygraj</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A side with only three men may fly to any empty point. A side with only two has lost, and so has one that cannot move.</source>
  <translation>Strona, która ma tylko trzy pionki, może skakać na dowolny pusty punkt. Strona z dwoma przegrywa, tak samo jak ta, która nie ma ruchu.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Fly into a mill.</source>
  <translation>Zamknij młynek skokiem.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Right across the board.</source>
  <translation>Przez całą planszę.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Your man in the top right corner can join the two at the bottom.</source>
  <translation>Twój pionek z prawego górnego rogu może dołączyć do dwóch na dole.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take a man. All of Black's are in a mill, so any will do.</source>
  <translation>Zbij pionek. Wszystkie czarne stoją w młynku, więc możesz wziąć dowolny.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black has two men left, and you have won.</source>
  <translation>Czarnym zostały dwa pionki, więc wygrywasz.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Make double threats, keep room to move, and reuse your mills. Now try level 1.</source>
  <translation>Twórz podwójne groźby, zachowuj swobodę ruchu i zamykaj młynki wielokrotnie. Teraz spróbuj poziomu 1.</translation>
</message>
<message>
  <location filename="../src/games/morris/puzzle.txt"/>
  <source>Close a mill within {0} moves and take a man, before you lose one.</source>
  <translation>W najwyżej {0} ruchach zamknij młynek i zbij pionek, zanim stracisz własny.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/model.cpp"/>
  <source>Prisoner Go</source>
  <translation>Go na jeńców</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/model.cpp"/>
  <source>Capture more stones before the rounds run out</source>
  <translation>Zbij więcej kamieni, zanim skończą się rundy</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/editing.cpp"/>
  <source>moves left</source>
  <translation>pozostałe ruchy</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>both sides have as many prisoners</source>
  <translation>obie strony mają tyle samo jeńców</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>by {0} prisoner</source>
  <extracomment>Plural: by {0} prisoners</extracomment>
  <translation><numerusform>o {0} jeńca</numerusform><numerusform>o {0} jeńców</numerusform><numerusform>o {0} jeńców</numerusform></translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>a move is a point such as d4, or pass</source>
  <translation>ruch to punkt, np. d4, albo pass</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>rounds left: {0}</source>
  <translation>pozostałe rundy: {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/tutor.cpp"/>
  <source>pass ends the game while you lead by {0} prisoner</source>
  <extracomment>Plural: pass ends the game while you lead by {0} prisoners</extracomment>
  <translation><numerusform>pas kończy grę, gdy prowadzisz o {0} jeńca</numerusform><numerusform>pas kończy grę, gdy prowadzisz o {0} jeńców</numerusform><numerusform>pas kończy grę, gdy prowadzisz o {0} jeńców</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/tutor.cpp"/>
  <source>pass: you lead by {0} prisoner, and no run of ataris can catch a stone of yours</source>
  <extracomment>Plural: pass: you lead by {0} prisoners, and no run of ataris can catch a stone of yours</extracomment>
  <translation><numerusform>pas: prowadzisz o {0} jeńca, a żadna seria atari nie złapie twojego kamienia</numerusform><numerusform>pas: prowadzisz o {0} jeńców, a żadna seria atari nie złapie twojego kamienia</numerusform><numerusform>pas: prowadzisz o {0} jeńców, a żadna seria atari nie złapie twojego kamienia</numerusform></translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>{0}, in atari</source>
  <translation>{0}, w atari</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>{0} has passed. Pass too to end the game</source>
  <translation>{0}: pas. Też spasuj, aby zakończyć grę</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>This is your last move</source>
  <translation>To twój ostatni ruch</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>Surround stones to take them prisoner</source>
  <translation>Otaczaj kamienie, aby brać je do niewoli</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>Rounds left</source>
  <translation>Pozostałe rundy</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>Capture more stones than your opponent before the rounds run out.</source>
  <translation>Zbij więcej kamieni niż przeciwnik, zanim skończą się rundy.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A group that loses its last liberty is captured, and each of its stones is a **prisoner**. A group with only one liberty left is in **atari**, and is ringed in red.</source>
  <translation>Grupa, która traci ostatni oddech, zostaje zbita, a każdy jej kamień to **jeniec**. Grupa z jednym oddechem jest w **atari** i ma czerwoną obwódkę.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>**Ko:** when one stone has just captured one stone, you may not take it back at once. A small square marks the point.</source>
  <translation>**Ko:** gdy jeden kamień właśnie zbił jeden kamień, nie wolno go od razu odbić. Ten punkt jest oznaczony kwadracikiem.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A round is one move by each side. The game ends after the last round, or after two passes in a row. Whoever has taken more prisoners wins; equal numbers draw. Empty points count for nothing.</source>
  <translation>Runda to po jednym ruchu każdej strony. Gra kończy się po ostatniej rundzie lub po dwóch pasach z rzędu. Wygrywa ten, kto ma więcej jeńców; równa liczba to remis. Puste punkty się nie liczą.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>The white pair is in atari. A black stone on the marked point takes two prisoners.</source>
  <translation>Biała para jest w atari. Czarny kamień na zaznaczonym punkcie bierze dwóch jeńców.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>Drive stones towards the edge, where they have fewer liberties. Two ataris at once always win something. If every step of a flight is another atari, stop running: you only add to the loss. Never pass when you are behind.</source>
  <translation>Spychaj kamienie ku krawędzi, gdzie mają mniej oddechów. Dwa atari naraz zawsze coś zdobywają. Jeśli każdy krok ucieczki kończy się kolejnym atari, przestań uciekać: tylko powiększasz stratę. Nigdy nie pasuj, gdy przegrywasz.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A double atari: White can save only one of the ringed stones.</source>
  <translation>Podwójne atari: białe uratują tylko jeden z kamieni w obwódce.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Take a prisoner</source>
  <extracomment>a step's title</extracomment>
  <translation>Weź jeńca</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>You are Black. Take turns to put a stone on an empty point. The empty points beside a stone are its liberties, and it is captured when it loses the last.</source>
  <translation>Grasz czarnymi. Na zmianę stawiacie kamień na pustym punkcie. Puste punkty obok kamienia to jego oddechy; gdy straci ostatni, zostaje zbity.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture the white stone in the middle.</source>
  <translation>Zbij biały kamień pośrodku.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One prisoner. In this game nothing else counts.</source>
  <translation>Jeden jeniec. W tej grze nic innego się nie liczy.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The ringed stone has one liberty left, just below it.</source>
  <translation>Kamieniowi w obwódce został jeden oddech, tuż pod nim.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Take a group</source>
  <extracomment>a step's title</extracomment>
  <translation>Zbij grupę</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Stones that touch along a line form a group. They share their liberties, and are captured together.</source>
  <translation>Kamienie stykające się wzdłuż linii tworzą grupę. Mają wspólne oddechy i są zbijane razem.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture two stones at once.</source>
  <translation>Zbij dwa kamienie naraz.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Each stone of the group is a prisoner.</source>
  <translation>Każdy kamień grupy to jeden jeniec.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Go round the ringed pair, and find the one empty point beside it.</source>
  <translation>Obejrzyj parę w obwódce ze wszystkich stron i znajdź jedyny pusty punkt obok niej.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Get out of atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Wyjdź z atari</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A group with one liberty is in atari, and is ringed in red. This time it is yours.</source>
  <translation>Grupa z jednym oddechem jest w atari i ma czerwoną obwódkę. Tym razem to twoja grupa.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The two stones have three liberties between them.</source>
  <translation>Te dwa kamienie mają razem trzy oddechy.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Double atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Podwójne atari</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One atari is easily answered. Two at once are not.</source>
  <translation>Na jedno atari łatwo odpowiedzieć. Na dwa naraz już nie.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Put two white stones in atari with one move.</source>
  <translation>Jednym ruchem daj atari dwóm białym kamieniom.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White can save only one of them.</source>
  <translation>Białe uratują tylko jeden z nich.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Look for the liberty that the two stones in row 4 share.</source>
  <translation>Poszukaj wspólnego oddechu dwóch kamieni w rzędzie 4.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture the other.</source>
  <translation>Zbij drugi.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A double atari nearly always wins a stone.</source>
  <translation>Podwójne atari prawie zawsze zdobywa kamień.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The stone on e4 is still ringed.</source>
  <translation>Kamień na e4 wciąż ma obwódkę.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Drive to the edge</source>
  <extracomment>a step's title</extracomment>
  <translation>Spychaj ku krawędzi</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A stone on the edge has fewer liberties, so chase your opponent towards it.</source>
  <translation>Kamień na krawędzi ma mniej oddechów, więc goń przeciwnika w jej stronę.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Put the stone on d2 in atari, so that it can run only to the edge.</source>
  <translation>Daj atari kamieniowi na d2 tak, by mógł uciec tylko ku krawędzi.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White runs, but has only two liberties.</source>
  <translation>Białe uciekają, ale mają tylko dwa oddechy.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>From that side, White runs into the open. Block the way to the right.</source>
  <translation>Z tej strony białe uciekną na otwartą przestrzeń. Zagrodź drogę w prawo.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The stone has two liberties. Take the one that is not on the edge.</source>
  <translation>Kamień ma dwa oddechy. Zabierz ten, który nie leży na krawędzi.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Atari again, and keep White away from its friend on f1.</source>
  <translation>Znów daj atari i nie dopuść białych do ich kamienia na f1.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Running has only made the group larger.</source>
  <translation>Ucieczka tylko powiększyła grupę.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White joins up with f1. Come from the other side.</source>
  <translation>Białe łączą się z f1. Podejdź z drugiej strony.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Play between the two white groups.</source>
  <translation>Zagraj między dwiema białymi grupami.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture all three.</source>
  <translation>Zbij wszystkie trzy.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>When you are chased like this, give up the first stone rather than three.</source>
  <translation>Gdy to ciebie tak gonią, lepiej oddaj pierwszy kamień niż trzy.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The last liberty is on the edge, to the left.</source>
  <translation>Ostatni oddech leży na krawędzi, po lewej.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The last round</source>
  <extracomment>a step's title</extracomment>
  <translation>Ostatnia runda</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The game ends after a set number of rounds, or two passes in a row. More prisoners wins. White has one, and this is your last move.</source>
  <translation>Gra kończy się po ustalonej liczbie rund lub po dwóch pasach z rzędu. Wygrywa ten, kto ma więcej jeńców. Białe mają jednego, a to twój ostatni ruch.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Win the game.</source>
  <translation>Wygraj partię.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Two prisoners to one.</source>
  <translation>Dwóch jeńców do jednego.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One prisoner only draws. There is a larger group in atari.</source>
  <translation>Jeden jeniec daje tylko remis. W atari jest też większa grupa.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>You need two prisoners, and you need them now.</source>
  <translation>Potrzebujesz dwóch jeńców, i to natychmiast.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Count liberties, look for double ataris, and drive stones to the edge. Try it against level 1.</source>
  <translation>Licz oddechy, szukaj podwójnych atari i spychaj kamienie ku krawędzi. Wypróbuj to na poziomie 1.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/puzzle.txt"/>
  <source>Take a prisoner within {0} moves, before you lose a stone.</source>
  <translation>W najwyżej {0} ruchach weź jeńca, zanim stracisz kamień.</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Two teams of two</source>
  <translation>Dwie pary</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Quixo</source>
  <translation>Quixo</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Push cubes until a line is yours</source>
  <translation>Przesuwaj kostki, aż linia będzie twoja</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>the other side's push completed the line</source>
  <translation>linię dokończył ruch drugiej strony</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a full line of crosses</source>
  <translation>pełna linia krzyżyków</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a full line of circles</source>
  <translation>pełna linia kółek</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a move is the cube to take and the place to push it in, such as c1-a1</source>
  <translation>ruch to kostka do wzięcia i miejsce jej wsunięcia, np. c1-a1</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} is not on the rim</source>
  <translation>{0} nie leży na brzegu</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>the dot on {0} points at your partner</source>
  <translation>kropka na {0} wskazuje twojego partnera</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} shows the other side's mark</source>
  <translation>na {0} jest znak drugiej strony</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>only a seat with no cube to take may pass</source>
  <translation>pasować może tylko gracz, który nie ma kostki do wzięcia</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a cube cannot go back where it came from</source>
  <translation>kostka nie może wrócić na swoje miejsce</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} is not an end of the row or the column of {1}</source>
  <translation>{0} nie jest końcem rzędu ani kolumny pola {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>with two players there is no partner to point the dot at</source>
  <translation>w grze dwuosobowej nie ma partnera, którego mogłaby wskazać kropka</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>The dots of x, o, X and O point at seats 1, 2, 3 and 4</source>
  <translation>Kropki x, o, X i O wskazują graczy 1, 2, 3 i 4</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>looking for an end in {0} action</source>
  <extracomment>Plural: looking for an end in {0} actions</extracomment>
  <translation><numerusform>szukam końca w {0} akcji</numerusform><numerusform>szukam końca w {0} akcjach</numerusform><numerusform>szukam końca w {0} akcjach</numerusform></translation>
</message>
<message>
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>quixo can be solved only for two players, on a size of 3 or 4</source>
  <translation>quixo można rozwiązać tylko dla dwóch graczy i rozmiaru 3 lub 4</translation>
</message>
<message>
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>solving this size takes {0} MiB of memory</source>
  <translation>rozwiązanie tego rozmiaru wymaga {0} MiB pamięci</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} completes your line, and wins</source>
  <translation>{0} kończy twoją linię i wygrywa</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} stops the other side from winning with {1}</source>
  <translation>{0} nie pozwala drugiej stronie wygrać ruchem {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} threatens to win with {1}</source>
  <translation>{0} grozi wygraną ruchem {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} lets your partner threaten to win with {1}</source>
  <translation>{0} pozwala twojemu partnerowi grozić wygraną ruchem {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} slides your mark into the centre, the only cell on four lines</source>
  <translation>{0} wsuwa twój znak na środek, jedyne pole leżące na czterech liniach</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} cuts the other side's best line from {1} cubes to {2}</source>
  <translation>{0} skraca najlepszą linię drugiej strony z {1} kostek do {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{1} gives you {2} of the {3} cubes in a line</source>
  <extracomment>Plural: {1} gives you {2} of the {3} cubes in each of {0} lines</extracomment>
  <translation><numerusform>{1} daje ci {2} z {3} kostek w linii</numerusform><numerusform>{1} daje ci po {2} z {3} kostek w {0} liniach</numerusform><numerusform>{1} daje ci po {2} z {3} kostek w {0} liniach</numerusform></translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} makes a blank cube yours for good, so that you have {1} to the other side's {2}</source>
  <translation>{0} zdobywa na stałe pustą kostkę, więc masz ich {1}, a druga strona {2}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>you must pass, since there is no cube that you may take</source>
  <translation>musisz spasować, bo nie ma kostki, którą wolno ci wziąć</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>a full line, by {0}</source>
  <translation>pełna linia po ruchu {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view.cpp"/>
  <source>Seat {0} has no cube to take, and passes</source>
  <translation>Gracz {0} nie ma kostki do wzięcia i pasuje</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Dot to partner</source>
  <translation>Kropka: partner</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Dot to me</source>
  <translation>Kropka: ja</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>{0}, blank</source>
  <translation>{0}, pusta</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>{0}, taken</source>
  <translation>{0}, wzięta</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Push it in at {0}</source>
  <translation>Wsuń ją na {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Press Enter to push it in at {0}</source>
  <translation>Naciśnij Enter, aby wsunąć ją na {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Click an arrow, or carry the cube there with the arrow keys</source>
  <translation>Kliknij strzałkę lub przenieś tam kostkę klawiszami strzałek</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Take a rim cube that is blank, or has its dot to you</source>
  <translation>Weź z brzegu kostkę pustą lub z kropką w twoją stronę</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Take a rim cube that is blank or yours</source>
  <translation>Weź z brzegu kostkę pustą lub swoją</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Crosses</source>
  <translation>Krzyżyki</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Circles</source>
  <translation>Kółka</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot down</source>
  <translation>Kropka w dół</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot left</source>
  <translation>Kropka w lewo</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot up</source>
  <translation>Kropka w górę</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot right</source>
  <translation>Kropka w prawo</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Take a cube from the rim and push it back in, until a whole line shows your mark.</source>
  <translation>Bierz kostkę z brzegu i wsuwaj ją z powrotem, aż cała linia pokaże twój znak.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>All the cubes start blank. A lot decides who gets the crosses, and the crosses move first.</source>
  <translation>Na początku wszystkie kostki są puste. Losowanie decyduje, kto gra krzyżykami, a krzyżyki zaczynają.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>On your turn, take a cube from the rim that is blank or shows your mark. It turns to your mark, and you push it back in from an end of its row or its column, so that the cubes between slide along and fill the gap. It may not go back where it came from: a corner cube has two ways in, and any other has three.</source>
  <translation>W swojej turze weź z brzegu kostkę pustą lub ze swoim znakiem. Obraca się ona twoim znakiem do góry, a ty wsuwasz ją od końca jej rzędu lub kolumny, tak że kostki po drodze przesuwają się i wypełniają lukę. Nie może wrócić na swoje miejsce: kostkę narożną można wsunąć na dwa sposoby, a każdą inną na trzy.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>The starred cube can go back in at any of three ends. At 3 it pushes a cross into the centre.</source>
  <translation>Kostkę z gwiazdką można wsunąć z każdego z trzech końców. Wsunięta na 3 wpycha krzyżyk na środek.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>A full row, column or long diagonal of your mark wins. But if your push completes a line of the other side's mark, you lose, even if it completes one of yours as well. Nothing else ends the game.</source>
  <translation>Wygrywa pełny rząd, kolumna lub długa przekątna z twoim znakiem. Jeśli jednak twój ruch dokończy linię drugiej strony, przegrywasz, nawet gdy kończy też twoją. Nic innego nie kończy gry.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>The crosses have filled a row, and win.</source>
  <translation>Krzyżyki wypełniły rząd i wygrywają.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>With **Two teams of two**, seats 1 and 3 share the crosses, and seats 2 and 4 the circles. Every marked cube has a dot that points at one of the two partners, and only that partner may take it. Whenever you push a cube in, you choose whether its dot points at you or at your partner. A seat with no cube to take passes. Partners win together, and if one resigns, both lose.</source>
  <translation>Przy opcji **Dwie pary** gracze 1 i 3 grają razem krzyżykami, a 2 i 4 kółkami. Każda kostka ze znakiem ma kropkę wskazującą jedną osobę z pary i tylko ta osoba może ją wziąć. Wsuwając kostkę, wybierasz, czy kropka wskaże ciebie, czy partnera. Kto nie ma kostki do wzięcia, pasuje. Para wygrywa razem, a gdy jedna osoba się podda, przegrywają obie.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the top left. The move list shows `d5-a5` for taking d5 and pushing it in at a5, and `d5-a5p` if the dot then points at the partner.</source>
  <translation>Litery oznaczają kolumny, a liczby rzędy, od `a1` w lewym górnym rogu. Na liście ruchów `d5-a5` to wzięcie kostki z d5 i wsunięcie jej na a5, a `d5-a5p` oznacza, że kropka wskazuje potem partnera.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>A cube never changes sides, so take blank ones while there are any. Before each push, look at what it does to the other side's cubes: every line that crosses the sliding one changes.</source>
  <translation>Kostka nigdy nie zmienia właściciela, więc bierz puste, póki są. Przed każdym ruchem sprawdź, co zrobi z kostkami drugiej strony: zmienia się każda linia, która przecina przesuwaną.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Choose a cube</source>
  <extracomment>table cell</extracomment>
  <translation>Wybierz kostkę</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Take it</source>
  <extracomment>table cell</extracomment>
  <translation>Weź ją</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Push it in</source>
  <extracomment>table cell</extracomment>
  <translation>Wsuń ją</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click one of the golden arrows, or drag the cube there</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij jedną ze złotych strzałek lub przeciągnij tam kostkę</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>An arrow key carries it to that end, and Enter or Space pushes it in</source>
  <extracomment>table cell</extracomment>
  <translation>Strzałka przenosi ją na dany koniec, a Enter lub spacja ją wsuwa</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click it again, or click another cube</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij ją ponownie lub kliknij inną kostkę</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Point the dot, in teams</source>
  <extracomment>table cell</extracomment>
  <translation>Ustaw kropkę, w grze parami</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click **Dot to me** or **Dot to partner** before you push</source>
  <extracomment>table cell</extracomment>
  <translation>Przed wsunięciem kliknij **Kropka: ja** lub **Kropka: partner**</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>In teams, each seat's number stands at the side of the tray that its dots point at.</source>
  <translation>W grze parami numer każdego gracza stoi po tej stronie planszy, którą wskazują jego kropki.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take and push</source>
  <extracomment>a step's title</extracomment>
  <translation>Weź i wsuń</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>You play the crosses. Take a cube from the rim, and push it back in from an end of its row or column. It then shows your mark.</source>
  <translation>Grasz krzyżykami. Weź kostkę z brzegu i wsuń ją od końca jej rzędu lub kolumny. Pokaże wtedy twój znak.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Choose any cube on the rim, and then one of the arrows.</source>
  <translation>Wybierz dowolną kostkę z brzegu, a potem jedną ze strzałek.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The cubes between slid along to fill the gap. You may take blank cubes and your own, but never a circle.</source>
  <translation>Kostki po drodze przesunęły się i wypełniły lukę. Możesz brać kostki puste i własne, ale nigdy kółka.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Reach the middle</source>
  <extracomment>a step's title</extracomment>
  <translation>Dotrzyj do środka</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Cubes get inside only by being pushed there. The centre lies on four lines, more than any other place.</source>
  <translation>Kostki trafiają do wnętrza tylko wtedy, gdy się je tam wepchnie. Środek leży na czterech liniach, jak żadne inne pole.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Push a cross into the centre.</source>
  <translation>Wepchnij krzyżyk na środek.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Your whole column moved up by one.</source>
  <translation>Cała twoja kolumna przesunęła się o jedno pole w górę.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take the top cube of column c, and push it in at the bottom.</source>
  <translation>Weź górną kostkę z kolumny c i wsuń ją od dołu.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Five in a line</source>
  <extracomment>a step's title</extracomment>
  <translation>Pięć w linii</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>A full row, column or long diagonal of your mark wins.</source>
  <translation>Wygrywa pełny rząd, kolumna lub długa przekątna z twoim znakiem.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Complete the top row.</source>
  <translation>Dokończ górny rząd.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Five crosses in a line.</source>
  <translation>Pięć krzyżyków w linii.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take a blank cube from the right side, and push it in at the top right corner.</source>
  <translation>Weź pustą kostkę z prawego boku i wsuń ją w prawym górnym rogu.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Slide it into place</source>
  <extracomment>a step's title</extracomment>
  <translation>Wsuń na miejsce</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>A circle is in the way of your row. You may not take it, but you can push it aside.</source>
  <translation>W twoim rzędzie zawadza kółko. Nie możesz go wziąć, ale możesz je wypchnąć.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Win by sliding a cross onto the marked place.</source>
  <translation>Wygraj, wsuwając krzyżyk na zaznaczone pole.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circle went up, and the cross below took its place.</source>
  <translation>Kółko poszło w górę, a jego miejsce zajął krzyżyk spod niego.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>There is a cross just below the marked place. Push column e upwards.</source>
  <translation>Tuż pod zaznaczonym polem jest krzyżyk. Popchnij kolumnę e w górę.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Break their line</source>
  <extracomment>a step's title</extracomment>
  <translation>Rozbij ich linię</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circles need only one more in the top row. Blocking is not enough in this game, since a blocker can be pushed away.</source>
  <translation>Kółkom brakuje tylko jednej kostki w górnym rzędzie. W tej grze blok nie wystarczy, bo blokującą kostkę można wypchnąć.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Push one of the circles out of the top row.</source>
  <translation>Wypchnij jedno z kółek z górnego rzędu.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Their line is broken.</source>
  <translation>Ich linia jest rozbita.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circles could still win at once. Push a cube in from the top, above one of them.</source>
  <translation>Kółka wciąż mogłyby od razu wygrać. Wsuń kostkę od góry, nad jednym z nich.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Do not finish their line</source>
  <extracomment>a step's title</extracomment>
  <translation>Nie kończ ich linii</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>If your push completes a line of circles you lose, even if it completes one of yours too.</source>
  <translation>Jeśli twój ruch dokończy linię kółek, przegrywasz, nawet gdy kończy też twoją.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Win with the top row, but mind the bottom one.</source>
  <translation>Wygraj górnym rzędem, ale uważaj na dolny.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>You left column c alone, and with it the circles.</source>
  <translation>Kolumna c została nietknięta, a z nią kółka.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>That slides a circle into the bottom row, so the circles win. Push along the top row instead.</source>
  <translation>To wsuwa kółko do dolnego rzędu, więc kółka wygrywają. Popchnij lepiej górny rząd.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take the blank cube in the top row, and push it in from the left or the right.</source>
  <translation>Weź pustą kostkę z górnego rzędu i wsuń ją z lewej lub z prawej.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take blank cubes, and look at every line that a push crosses. Now try level 1.</source>
  <translation>Bierz puste kostki i sprawdzaj każdą linię, którą przecina ruch. Teraz spróbuj poziomu 1.</translation>
</message>
<message>
  <location filename="../src/games/quixo/puzzle.txt"/>
  <source>Complete a line within {0} moves, against any defence.</source>
  <translation>Ułóż pełną linię w najwyżej {0} ruchach, mimo najlepszej obrony.</translation>
</message>
<message>
  <location filename="../src/games/reversi/model.cpp"/>
  <source>Reversi</source>
  <translation>Reversi</translation>
</message>
<message>
  <location filename="../src/games/reversi/model.cpp"/>
  <source>Enclose discs to turn them to your colour</source>
  <translation>Otaczaj pionki i odwracaj je na swój kolor</translation>
</message>
<message>
  <location filename="../src/games/reversi/endgame.cpp"/>
  <source>the seat to move wins</source>
  <translation>strona na ruchu wygrywa</translation>
</message>
<message>
  <location filename="../src/games/reversi/endgame.cpp"/>
  <source>the seat to move loses</source>
  <translation>strona na ruchu przegrywa</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc each</source>
  <extracomment>Plural: {0} discs each</extracomment>
  <translation><numerusform>po {0} pionku</numerusform><numerusform>po {0} pionki</numerusform><numerusform>po {0} pionków</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc to {1}</source>
  <extracomment>Plural: {0} discs to {1}</extracomment>
  <translation><numerusform>{0} pionek do {1}</numerusform><numerusform>{0} pionki do {1}</numerusform><numerusform>{0} pionków do {1}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc to {1}, and neither side can move</source>
  <extracomment>Plural: {0} discs to {1}, and neither side can move</extracomment>
  <translation><numerusform>{0} pionek do {1}, a żadna strona nie ma ruchu</numerusform><numerusform>{0} pionki do {1}, a żadna strona nie ma ruchu</numerusform><numerusform>{0} pionków do {1}, a żadna strona nie ma ruchu</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>only a side with no move may pass</source>
  <translation>pasować może tylko strona, która nie ma ruchu</translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>a disc on {0} would turn nothing</source>
  <translation>pionek na {0} niczego by nie odwrócił</translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>Seat {0} had no move, and passed</source>
  <translation>Gracz {0} nie ma ruchu i pasuje</translation>
</message>
<message>
  <location filename="../src/games/reversi/solve.cpp"/>
  <source>reversi of this size can be solved with at most {0} empty cells, and this position has {1}</source>
  <translation>reversi tego rozmiaru można rozwiązać przy najwyżej {0} pustych polach, a ta pozycja ma ich {1}</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} ends the game, and you win by {1} discs to {2}</source>
  <translation>{0} kończy grę i wygrywasz {1} do {2}</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} wins with best play, counted to the last disc</source>
  <translation>{0} wygrywa przy najlepszej grze, wyliczonej do ostatniego pionka</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} holds the draw, and no move does better</source>
  <translation>{0} utrzymuje remis, a żaden ruch nie daje więcej</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>every move loses against best play, and {0} loses by the least</source>
  <translation>przy najlepszej grze przeciwnika każdy ruch przegrywa, a {0} najmniejszą różnicą</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} takes a corner, which can never be turned</source>
  <translation>{0} zajmuje róg, którego nie da się odwrócić</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} leaves your opponent no move, so you play again</source>
  <translation>{0} zostawia przeciwnika bez ruchu, więc grasz jeszcze raz</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} stops your opponent from taking the corner {1}</source>
  <translation>{0} nie pozwala przeciwnikowi zająć rogu {1}</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} wins a corner: whatever your opponent plays, you can take one next</source>
  <translation>{0} zdobywa róg: cokolwiek zagra przeciwnik, w następnym ruchu możesz jakiś zająć</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} builds on your corner: {0} more disc can never be turned</source>
  <extracomment>Plural: {1} builds on your corner: {0} more discs can never be turned</extracomment>
  <translation><numerusform>{1} rozbudowuje twój róg: jeszcze {0} pionka nie da się już odwrócić</numerusform><numerusform>{1} rozbudowuje twój róg: kolejnych {0} pionków nie da się już odwrócić</numerusform><numerusform>{1} rozbudowuje twój róg: kolejnych {0} pionków nie da się już odwrócić</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} is your only move that opens no corner to your opponent</source>
  <translation>{0} to twój jedyny ruch, który nie otwiera przeciwnikowi rogu</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} leaves your opponent only {0} move to choose from</source>
  <extracomment>Plural: {1} leaves your opponent {0} moves to choose from, the fewest you can</extracomment>
  <translation><numerusform>{1} zostawia przeciwnikowi tylko {0} ruch</numerusform><numerusform>{1} zostawia przeciwnikowi {0} ruchy do wyboru, najmniej jak się da</numerusform><numerusform>{1} zostawia przeciwnikowi {0} ruchów do wyboru, najmniej jak się da</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} is a quiet move: no disc that it turns touches an empty cell</source>
  <translation>{0} to cichy ruch: żaden odwracany pionek nie dotyka pustego pola</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} gives your opponent no new move</source>
  <translation>{0} nie daje przeciwnikowi żadnego nowego ruchu</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} keeps you tucked in: only {0} disc of yours touches an empty cell</source>
  <extracomment>Plural: {1} keeps you tucked in: {0} of your discs touch an empty cell, the fewest you can</extracomment>
  <translation><numerusform>{1} trzyma cię w środku: tylko {0} twój pionek dotyka pustego pola</numerusform><numerusform>{1} trzyma cię w środku: {0} twoje pionki dotykają pustych pól, najmniej jak się da</numerusform><numerusform>{1} trzyma cię w środku: {0} twoich pionków dotyka pustych pól, najmniej jak się da</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} gives you more choice: {0} move to your opponent's {2}</source>
  <extracomment>Plural: {1} gives you more choice: {0} moves to your opponent's {2}</extracomment>
  <translation><numerusform>{1} daje ci większy wybór: masz {0} ruch, a przeciwnik {2}</numerusform><numerusform>{1} daje ci większy wybór: masz {0} ruchy, a przeciwnik {2}</numerusform><numerusform>{1} daje ci większy wybór: masz {0} ruchów, a przeciwnik {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} cuts your opponent's moves from {1} to {2}</source>
  <translation>{0} zmniejsza liczbę ruchów przeciwnika z {1} do {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} gives no corner away, while {0} other move would</source>
  <extracomment>Plural: {1} gives no corner away, while {0} other moves would</extracomment>
  <translation><numerusform>{1} nie oddaje rogu, a {0} inny ruch by go oddał</numerusform><numerusform>{1} nie oddaje rogu, a {0} inne ruchy by go oddały</numerusform><numerusform>{1} nie oddaje rogu, a {0} innych ruchów by go oddało</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>you must pass, since no disc of yours would turn anything</source>
  <translation>musisz spasować, bo żaden twój pionek niczego by nie odwrócił</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>a corner</source>
  <translation>róg</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/view.cpp"/>
  <source>{1}, turns {0} disc</source>
  <extracomment>Plural: {1}, turns {0} discs</extracomment>
  <translation><numerusform>{1}, odwraca {0} pionek</numerusform><numerusform>{1}, odwraca {0} pionki</numerusform><numerusform>{1}, odwraca {0} pionków</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Empty cells</source>
  <translation>Puste pola</translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Passed</source>
  <translation>Pas</translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Place a disc on a marked cell</source>
  <translation>Postaw pionek na zaznaczonym polu</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Enclose your opponent's discs to turn them to your colour. Whoever has more discs at the end wins.</source>
  <translation>Otaczaj pionki przeciwnika, aby odwracać je na swój kolor. Wygrywa ten, kto na końcu ma więcej pionków.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Four discs start in the centre, and Black moves first. Take turns to place a disc on an empty cell, so that an unbroken line of the other side's discs lies between it and another of yours. The line may run across, down or diagonally. Every line that the new disc encloses is turned over; discs that are turned do not turn others.</source>
  <translation>Na początku na środku leżą cztery pionki, a zaczynają czarne. Na zmianę stawiacie pionek na pustym polu tak, by między nim a innym własnym pionkiem leżała nieprzerwana linia pionków przeciwnika. Linia może biec poziomo, pionowo lub na ukos. Każda linia zamknięta przez nowy pionek zostaje odwrócona; odwrócone pionki nie odwracają kolejnych.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A black disc on the starred cell encloses three lines, and turns the ringed discs.</source>
  <translation>Czarny pionek na polu z gwiazdką zamyka trzy linie i odwraca pionki w obwódce.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A move must turn at least one disc. If you have no such move you pass, which the program does for you. If you have one, you may not pass.</source>
  <translation>Ruch musi odwrócić co najmniej jeden pionek. Jeśli nie masz takiego ruchu, pasujesz, a program robi to za ciebie. Jeśli go masz, nie możesz spasować.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>The game ends as soon as neither side can move, usually when the board is full. More discs wins, and equal numbers are a draw.</source>
  <translation>Gra kończy się, gdy żadna strona nie ma ruchu, zwykle po zapełnieniu planszy. Wygrywa większa liczba pionków, a równa to remis.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>The standard board is 8 by 8 and the house board 10 by 10. Any even size from 4 to 30 can be played.</source>
  <translation>Plansza standardowa ma 8 na 8 pól, a domowa 10 na 10. Można grać na każdym parzystym rozmiarze od 4 do 30.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the top left.</source>
  <translation>Litery oznaczają kolumny, a liczby rzędy, od `a1` w lewym górnym rogu.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A corner can never be turned, and neither can the discs that grow from it. So be wary of the cells next to an empty corner, above all the diagonal one.</source>
  <translation>Pionka w rogu nie da się odwrócić, podobnie jak tych, które z niego wyrastają. Uważaj więc na pola obok pustego rogu, zwłaszcza to na ukos.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Black has played next to an empty corner, and White can now take it.</source>
  <translation>Czarne zagrały obok pustego rogu i białe mogą go teraz zająć.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>An early lead means little. Keep your discs few and in the middle, and your opponent will run short of safe moves.</source>
  <translation>Wczesne prowadzenie niewiele znaczy. Miej mało pionków i trzymaj je w środku, a przeciwnikowi zabraknie bezpiecznych ruchów.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>See what a move would turn</source>
  <extracomment>table cell</extracomment>
  <translation>Zobacz, co odwróci ruch</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Point at a marked cell</source>
  <extracomment>table cell</extracomment>
  <translation>Wskaż zaznaczone pole</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Place a disc</source>
  <extracomment>table cell</extracomment>
  <translation>Postaw pionek</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Small dots mark the cells where you may play, and a red spot marks the latest disc. Under **Settings** you can choose who starts, change the pieces, and switch the labels on or off.</source>
  <translation>Małe kropki oznaczają pola, na których możesz zagrać, a czerwona kropka ostatni pionek. W menu **Ustawienia** wybierzesz, kto zaczyna, zmienisz pionki oraz włączysz lub wyłączysz oznaczenia pól.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Enclose and turn</source>
  <extracomment>a step's title</extracomment>
  <translation>Otocz i odwróć</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You are Black. Place a disc so that white discs lie between it and another of yours. They then turn black.</source>
  <translation>Grasz czarnymi. Postaw pionek tak, by między nim a innym twoim pionkiem leżały białe. Odwrócą się wtedy na czarno.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Play on one of the four dots.</source>
  <translation>Zagraj na jednej z czterech kropek.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>One disc placed, and one turned.</source>
  <translation>Jeden pionek postawiony i jeden odwrócony.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A move must turn something</source>
  <extracomment>a step's title</extracomment>
  <translation>Ruch musi coś odwrócić</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You may play only where you enclose at least one disc. The dots show those cells.</source>
  <translation>Możesz zagrać tylko tam, gdzie otoczysz co najmniej jeden pionek. Te pola są oznaczone kropkami.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Try the marked corner, and see that it is refused.</source>
  <translation>Spróbuj zagrać w zaznaczonym rogu i zobacz, że się nie da.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc there would turn nothing, so it is not a move.</source>
  <translation>Pionek niczego by tam nie odwrócił, więc to nie jest ruch.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That one is allowed. Try the top left corner instead.</source>
  <translation>Ten ruch jest dozwolony. Spróbuj w lewym górnym rogu.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Several lines at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Kilka linii naraz</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc turns every line that it encloses: across, down and diagonally.</source>
  <translation>Pionek odwraca każdą linię, którą zamyka: poziomą, pionową i ukośną.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Find the move that turns three discs.</source>
  <translation>Znajdź ruch, który odwraca trzy pionki.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Three lines with one disc.</source>
  <translation>Trzy linie jednym pionkiem.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That turns fewer. Try the right of the board, above the white row.</source>
  <translation>To odwraca mniej. Spróbuj po prawej stronie planszy, nad białym rzędem.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Corners are for ever</source>
  <extracomment>a step's title</extracomment>
  <translation>Rogi są na zawsze</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc in a corner can never be enclosed, so it stays yours. Take a corner even when another move turns more.</source>
  <translation>Pionka w rogu nie da się otoczyć, więc pozostanie twój. Bierz róg nawet wtedy, gdy inny ruch odwraca więcej.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Take a corner.</source>
  <translation>Zajmij róg.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That disc is safe, and so is each one that you add beside it along the edge.</source>
  <translation>Ten pionek jest bezpieczny, tak jak każdy, który dostawisz obok niego wzdłuż krawędzi.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White has come too near the bottom right corner.</source>
  <translation>Białe podeszły za blisko prawego dolnego rogu.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Do not give corners away</source>
  <extracomment>a step's title</extracomment>
  <translation>Nie oddawaj rogów</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>The cell diagonally next to an empty corner is the most dangerous on the board.</source>
  <translation>Pole na ukos od pustego rogu jest najbardziej niebezpieczne na całej planszy.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Make a move that keeps White out of the corner. Or try b2 first, and see what happens.</source>
  <translation>Wykonaj ruch, który nie wpuści białych do rogu. Albo najpierw zagraj b2 i zobacz, co się stanie.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Good. Let your opponent be the one who runs out of safe moves.</source>
  <translation>Dobrze. Niech to przeciwnikowi skończą się bezpieczne ruchy.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White encloses your diagonal, and has the corner for good.</source>
  <translation>Białe zamykają twoją przekątną i mają róg na zawsze.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>More discs wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Kto ma więcej, wygrywa</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>The game ends when neither side can move, and whoever has more discs wins. Here each side has one move left.</source>
  <translation>Gra kończy się, gdy żadna strona nie ma ruchu, a wygrywa ten, kto ma więcej pionków. Tu każdej stronie został jeden ruch.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Choose the cell that wins.</source>
  <translation>Wybierz pole, które wygrywa.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You win by 34 discs to 30.</source>
  <translation>Wygrywasz 34 do 30.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White gets the better cell, and wins by 36 to 28.</source>
  <translation>Białe dostają lepsze pole i wygrywają 36 do 28.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Make them pass</source>
  <extracomment>a step's title</extracomment>
  <translation>Zmuś do pasa</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A side with no move must pass. So the biggest move is not always the best: first see what it leaves.</source>
  <translation>Strona, która nie ma ruchu, musi spasować. Największy ruch nie zawsze jest więc najlepszy: najpierw sprawdź, co po nim zostanie.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Play so that you get both of the last cells.</source>
  <translation>Zagraj tak, by zdobyć oba ostatnie pola.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>It turns only one disc, but White has no move and must pass.</source>
  <translation>To odwraca tylko jeden pionek, ale białe nie mają ruchu i muszą spasować.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That turns eight discs, but White has the last word and wins.</source>
  <translation>To odwraca osiem pionków, ale białe mają ostatnie słowo i wygrywają.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Take the last cell too.</source>
  <translation>Zajmij też ostatnie pole.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>From far behind to 34 against 30.</source>
  <translation>Była duża strata, a jest 34 do 30.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Only b2 is left.</source>
  <translation>Zostało tylko b2.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Corners and spare moves matter more than an early lead. Try them on level 1.</source>
  <translation>Rogi i zapas ruchów znaczą więcej niż wczesne prowadzenie. Wypróbuj to na poziomie 1.</translation>
</message>
<message>
  <location filename="../src/games/reversi/engine/analysis.cpp"/>
  <source>the score is probably {0}, after {1}</source>
  <translation>prawdopodobny wynik to {0}, po ruchu {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/model.cpp"/>
  <source>Robot pigs</source>
  <translation>Roboprosiaki</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/model.cpp"/>
  <source>Program your pig in secret, then watch the duel</source>
  <translation>Zaprogramuj prosiaka w tajemnicy i oglądaj pojedynek</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>{0} is not one of the instructions {1}</source>
  <translation>{0} nie jest żadną z instrukcji: {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>{0} faces {1}, damage {2} of {3}</source>
  <translation>{0} patrzy {1}, uszkodzenia: {2} z {3}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>on two different cells</source>
  <translation>pozycje na dwóch różnych polach</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>the steps by which the programs led to the pigs' places</source>
  <translation>kroki, którymi programy doprowadziły prosiaki na ich pola</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>up</source>
  <translation>w górę</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>right</source>
  <translation>w prawo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>down</source>
  <translation>w dół</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>left</source>
  <translation>w lewo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>three hits landed</source>
  <translation>trzy zadane trafienia</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>both pigs took their third hit at once</source>
  <translation>oba prosiaki naraz oberwały po raz trzeci</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>a program has five instructions with commas between them, not {0}</source>
  <translation>program to pięć instrukcji rozdzielonych przecinkami, a nie {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit and takes none, if the other pig repeats its last program</source>
  <extracomment>Plural: {1} lands {0} hits and takes none, if the other pig repeats its last program</extracomment>
  <translation><numerusform>{1} daje {0} trafienie bez strat, jeśli drugi prosiak powtórzy ostatni program</numerusform><numerusform>{1} daje {0} trafienia bez strat, jeśli drugi prosiak powtórzy ostatni program</numerusform><numerusform>{1} daje {0} trafień bez strat, jeśli drugi prosiak powtórzy ostatni program</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit and takes none, if the other pig stands and fires</source>
  <extracomment>Plural: {1} lands {0} hits and takes none, if the other pig stands and fires</extracomment>
  <translation><numerusform>{1} daje {0} trafienie bez strat, jeśli drugi prosiak będzie stać i strzelać</numerusform><numerusform>{1} daje {0} trafienia bez strat, jeśli drugi prosiak będzie stać i strzelać</numerusform><numerusform>{1} daje {0} trafień bez strat, jeśli drugi prosiak będzie stać i strzelać</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit if the other pig stands still</source>
  <extracomment>Plural: {1} lands {0} hits if the other pig stands still</extracomment>
  <translation><numerusform>{1} daje {0} trafienie, jeśli drugi prosiak się nie ruszy</numerusform><numerusform>{1} daje {0} trafienia, jeśli drugi prosiak się nie ruszy</numerusform><numerusform>{1} daje {0} trafień, jeśli drugi prosiak się nie ruszy</numerusform></translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} lands more hits than it takes, whatever the other pig does</source>
  <translation>{0} zadaje więcej trafień, niż przyjmuje, cokolwiek zrobi drugi prosiak</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} may land a hit, and takes none whatever the other pig does</source>
  <translation>{0} może trafić i nie przyjmie trafienia, cokolwiek zrobi drugi prosiak</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} takes no hit, whatever the other pig does</source>
  <translation>{0} unika trafień, cokolwiek zrobi drugi prosiak</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} comes out ahead against {1}% of all programs, and behind against {2}%</source>
  <translation>{0} wypada lepiej przeciw {1}% wszystkich programów, a gorzej przeciw {2}%</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Your program</source>
  <translation>Twój program</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Sealed</source>
  <translation>Zatwierdzony</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Last round</source>
  <translation>Poprzednia runda</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Secret</source>
  <translation>Tajny</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>{0} on {1}, facing {2}</source>
  <translation>{0} na {1}, patrzy {2}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_console.cpp"/>
  <source>Run</source>
  <translation>Uruchom</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>a program needs five instructions</source>
  <translation>program musi mieć pięć instrukcji</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>the program is full, so run it or remove an instruction</source>
  <translation>program jest pełny: uruchom go lub usuń instrukcję</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Remove step {0}, {1}</source>
  <translation>Usuń krok {0}, {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Choose five instructions for your pig</source>
  <translation>Wybierz pięć instrukcji dla swojego prosiaka</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Choose {0} more instruction</source>
  <extracomment>Plural: Choose {0} more instructions</extracomment>
  <translation><numerusform>Wybierz jeszcze {0} instrukcję</numerusform><numerusform>Wybierz jeszcze {0} instrukcje</numerusform><numerusform>Wybierz jeszcze {0} instrukcji</numerusform></translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Run your program, or press a step to remove it</source>
  <translation>Uruchom program lub naciśnij krok, aby go usunąć</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Running</source>
  <translation>W toku</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: {1}, and {2}</source>
  <translation>Krok {0}: {1}, a {2}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} is blocked</source>
  <translation>{0} nie może przejść</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps forward</source>
  <translation>{0} idzie naprzód</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps back</source>
  <translation>{0} cofa się</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps left</source>
  <translation>{0} robi krok w lewo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps right</source>
  <translation>{0} robi krok w prawo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} turns left</source>
  <translation>{0} obraca się w lewo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} turns right</source>
  <translation>{0} obraca się w prawo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} fires</source>
  <translation>{0} strzela</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} punches</source>
  <translation>{0} zadaje cios</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: both pigs are hit</source>
  <translation>Krok {0}: oba prosiaki obrywają</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: {1} is hit</source>
  <translation>Krok {0}: {1} obrywa</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_stage.cpp"/>
  <source>Damage {0} of {1}</source>
  <translation>Uszkodzenia: {0} z {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Forward</source>
  <translation>Naprzód</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Back##instruction: step backwards</source>
  <translation>W tył</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Turn left</source>
  <translation>Obrót w lewo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Turn right</source>
  <translation>Obrót w prawo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Fire</source>
  <translation>Strzał</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Punch</source>
  <translation>Cios</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Write a secret program for your robot pig, and land three hits before the other pig does.</source>
  <translation>Napisz tajny program dla swojego roboprosiaka i traf trzy razy, zanim zrobi to drugi prosiak.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Each round, both players write a program of five instructions without seeing the other's. Then the two programs run together, one step at a time.</source>
  <translation>W każdej rundzie obie strony piszą program z pięciu instrukcji, nie widząc programu rywala. Potem oba programy działają jednocześnie, krok po kroku.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Instrukcja</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Your pig</source>
  <extracomment>table cell</extracomment>
  <translation>Twój prosiak</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Forward, Back, Left, Right</source>
  <extracomment>table cell</extracomment>
  <translation>Naprzód, W tył, W lewo, W prawo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Steps one square without turning. Left and right are the pig's own, so they swap when it faces you</source>
  <extracomment>table cell</extracomment>
  <translation>Przechodzi o jedno pole bez obracania się. Lewa i prawa to strony prosiaka, więc zamieniają się, gdy patrzy on na ciebie</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Turn left, Turn right</source>
  <extracomment>table cell</extracomment>
  <translation>Obrót w lewo, Obrót w prawo</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Makes a quarter turn on the spot</source>
  <extracomment>table cell</extracomment>
  <translation>Robi ćwierć obrotu w miejscu</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Shoots its laser straight ahead, across the whole arena</source>
  <extracomment>table cell</extracomment>
  <translation>Strzela laserem prosto przed siebie, przez całą arenę</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Hits all eight squares around it</source>
  <extracomment>table cell</extracomment>
  <translation>Uderza we wszystkie osiem pól wokół siebie</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>In each step, the pigs move and turn first, and attack afterwards. So a pig can dodge a shot, or walk into one.</source>
  <translation>W każdym kroku prosiaki najpierw ruszają się i obracają, a dopiero potem atakują. Prosiak może więc uniknąć strzału albo wejść prosto pod niego.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>The pink pig fires the way that it faces, and lands its third hit.</source>
  <translation>Różowy prosiak strzela przed siebie i trafia po raz trzeci.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>A pig stays where it is if its step would take it out of the arena, into the square where the other pig began that step, or into the square that the other pig is also stepping to.</source>
  <translation>Prosiak zostaje w miejscu, jeśli krok wyprowadziłby go poza arenę, na pole, z którego drugi prosiak zaczynał ten krok, albo na pole, na które tamten też wchodzi.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Each hit costs a heart. A pig that loses its third heart loses the battle, and the rest of the programs is not run. If both lose their last heart in the same step, it is a draw. Your score is the hits that you have landed.</source>
  <translation>Każde trafienie kosztuje jedno serce. Prosiak, który straci trzecie, przegrywa, a reszta programów się nie wykonuje. Jeśli oba stracą ostatnie serce w tym samym kroku, jest remis. Twój wynik to liczba zadanych trafień.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Aim at where the other pig will be. A pig stands still while it turns or attacks, and that is when it is easiest to hit. Vary your programs: the computer notices when you repeat them.</source>
  <translation>Celuj tam, gdzie drugi prosiak dopiero będzie. Podczas obrotu i ataku prosiak stoi w miejscu i wtedy najłatwiej go trafić. Zmieniaj programy: komputer zauważa, gdy je powtarzasz.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Add an instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Dodaj instrukcję</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click its button</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij jej przycisk</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>1 to 8</source>
  <extracomment>table cell</extracomment>
  <translation>Od 1 do 8</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Remove an instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Usuń instrukcję</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click it in your program</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij ją w swoim programie</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Backspace removes the last</source>
  <extracomment>table cell</extracomment>
  <translation>Backspace usuwa ostatnią</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Run your program</source>
  <extracomment>table cell</extracomment>
  <translation>Uruchom program</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click **Run**</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij **Uruchom**</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>The arrow keys also move between the buttons, and Enter or Space presses one.</source>
  <translation>Między przyciskami można też przechodzić strzałkami, a naciska się je Enterem lub spacją.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>A ghost pig shows where your program leads if the other pig does not get in its way.</source>
  <translation>Prosiak-duch pokazuje, dokąd prowadzi twój program, jeśli drugi prosiak nie wejdzie mu w drogę.</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Snake</source>
  <translation>Wąż</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Eat the eggs, and mind your tail</source>
  <translation>Zjadaj jajka i uważaj na ogon</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Length</source>
  <translation>Długość</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>different cells, each next to the one before</source>
  <translation>różne pola, każde obok poprzedniego</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake heads {0}</source>
  <translation>wąż pełznie {0}</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the way from the neck to the head</source>
  <translation>kierunek od szyi do głowy</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>a free cell</source>
  <translation>wolne pole</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake fills the board</source>
  <translation>wąż wypełnia całą planszę</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake hit the edge</source>
  <translation>wąż uderzył w krawędź</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake ran into itself</source>
  <translation>wąż wpadł na siebie</translation>
</message>
<message>
  <location filename="../src/games/snake/view.cpp"/>
  <source>Steer to the egg with the arrow keys</source>
  <translation>Steruj strzałkami w stronę jajka</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>Eat as many eggs as you can, with an ever longer tail in your way.</source>
  <translation>Zjedz jak najwięcej jajek, choć coraz dłuższy ogon wchodzi ci w drogę.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The snake never stops, and cannot turn straight back. Each egg makes it one cell longer, and a new egg appears on a free cell.</source>
  <translation>Wąż nigdy nie staje i nie może zawrócić w miejscu. Każde jajko wydłuża go o jedno pole, a na wolnym polu pojawia się nowe.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The snake, and the egg that will make it longer.</source>
  <translation>Wąż i jajko, które go wydłuży.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The game ends when the snake hits the edge or itself. It may follow right behind its own tail. Filling the whole board wins.</source>
  <translation>Gra kończy się, gdy wąż uderzy w krawędź lub w siebie. Może pełznąć tuż za własnym ogonem. Wypełnienie całej planszy to wygrana.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The longest snakes enter the top ten; of two equals, the quicker.</source>
  <translation>Najdłuższe węże trafiają do Top 10; z dwóch równych wyżej jest szybszy.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>Two quick presses are both kept, one for each step, so you can make a tight U-turn at any speed. When the snake is long, lay it in tidy rows, and leave yourself a way back.</source>
  <translation>Dwa szybkie naciśnięcia są zapamiętywane, po jednym na krok, więc ciasno zawrócisz przy każdej prędkości. Gdy wąż jest długi, układaj go w równe rzędy i zostawiaj sobie drogę powrotu.</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Guards</source>
  <translation>Strażnicy</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Stealth</source>
  <translation>Skradanka</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Slip past the guards to the far door</source>
  <translation>Przemknij obok strażników do drzwi</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/stealth/dealer.cpp"/>
  <source>no board of this size with {0} guard was found that can be won</source>
  <extracomment>Plural: no board of this size with {0} guards was found that can be won</extracomment>
  <translation><numerusform>nie znaleziono planszy tego rozmiaru z {0} strażnikiem, na której da się wygrać</numerusform><numerusform>nie znaleziono planszy tego rozmiaru z {0} strażnikami, na której da się wygrać</numerusform><numerusform>nie znaleziono planszy tego rozmiaru z {0} strażnikami, na której da się wygrać</numerusform></translation>
</message>
<message>
  <location filename="../src/games/stealth/rules.cpp"/>
  <source>out of the door unseen</source>
  <translation>niepostrzeżenie za drzwiami</translation>
</message>
<message>
  <location filename="../src/games/stealth/rules.cpp"/>
  <source>seen by a guard</source>
  <translation>strażnik zauważył intruza</translation>
</message>
<message>
  <location filename="../src/games/stealth/view.cpp"/>
  <source>Intruder</source>
  <translation>Intruz</translation>
</message>
<message>
  <location filename="../src/games/stealth/view.cpp"/>
  <source>Reach the door with the arrow keys, and keep out of the light</source>
  <translation>Dojdź strzałkami do drzwi i nie wchodź w światło</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Cross the guarded hall without once being seen.</source>
  <translation>Przejdź przez strzeżoną salę tak, by nikt cię nie zobaczył.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>You start in the bottom left corner, and the door is at the top right. Reach it to win.</source>
  <translation>Zaczynasz w lewym dolnym rogu, a drzwi są w prawym górnym. Dotrzyj do nich, aby wygrać.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>A guard sees the eight cells around it and three cells straight ahead. Walls block its view, and it cannot see through the corner between two walls. Every cell that a guard sees is lit, and you lose the moment you are on one.</source>
  <translation>Strażnik widzi osiem pól wokół siebie i trzy pola na wprost. Ściany zasłaniają mu widok; nie widzi też przez styk rogów dwóch ścian. Każde pole, które widzi, jest oświetlone, i przegrywasz, gdy tylko się na takim znajdziesz.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>The lit cells are what the guards see. Reach the door without stepping on one.</source>
  <translation>Oświetlone pola to te, które widzą strażnicy. Dotrzyj do drzwi, nie wchodząc na żadne.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Guards do not search for you. Each walks straight on until a wall or the edge stops it, and then picks another way at random. You are much faster than they are.</source>
  <translation>Strażnicy cię nie szukają. Każdy idzie prosto, aż zatrzyma go ściana lub krawędź, a wtedy losowo wybiera inny kierunek. Poruszasz się znacznie szybciej od nich.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Every board can be won, and the fastest wins enter the top ten.</source>
  <translation>Na każdej planszy da się wygrać, a najszybsze wygrane trafiają do Top 10.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>A guard turns only at a wall, so that is when its light can swing round. Follow a guard at a distance of two cells, and you are safe until it gets there.</source>
  <translation>Strażnik skręca tylko przy ścianie, więc tylko wtedy jego światło może się obrócić. Idź dwa pola za nim, a nic ci nie grozi, dopóki tam nie dojdzie.</translation>
</message>
<message>
  <location filename="../src/games/submarine/model.cpp"/>
  <source>Submarine</source>
  <translation>Łódź podwodna</translation>
</message>
<message>
  <location filename="../src/games/submarine/model.cpp"/>
  <source>Slip between the sinking mines</source>
  <translation>Lawiruj między tonącymi minami</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/submarine/rules.cpp"/>
  <source>{0} mine avoided</source>
  <extracomment>Plural: {0} mines avoided</extracomment>
  <translation><numerusform>{0} ominięta mina</numerusform><numerusform>{0} ominięte miny</numerusform><numerusform>{0} ominiętych min</numerusform></translation>
</message>
<message>
  <location filename="../src/games/submarine/rules.cpp"/>
  <source>ended by the mine that hit</source>
  <translation>lista zakończona miną, która trafiła</translation>
</message>
<message>
  <location filename="../src/games/submarine/rules.h"/>
  <source>hit by a mine</source>
  <translation>trafienie miną</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Captain</source>
  <translation>Kapitan</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Mines avoided</source>
  <translation>Ominięte miny</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Hold the arrow keys to steer clear of the mines</source>
  <translation>Trzymaj strzałki, aby omijać miny</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>The ships above know that you are there. Stay whole for as long as you can.</source>
  <translation>Okręty nad tobą wiedzą, że tu jesteś. Przetrwaj jak najdłużej.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Four ships patrol the surface and drop mines, more and more often. One hit ends the game.</source>
  <translation>Cztery okręty patrolują powierzchnię i coraz częściej zrzucają miny. Jedno trafienie kończy grę.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Mines sink straight down from where the ships drop them.</source>
  <translation>Miny toną prosto w dół z miejsca, w którym zrzucił je okręt.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Mine</source>
  <extracomment>table cell</extracomment>
  <translation>Mina</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Looks</source>
  <extracomment>table cell</extracomment>
  <translation>Wygląd</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Sinks</source>
  <extracomment>table cell</extracomment>
  <translation>Tonie</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Light</source>
  <extracomment>table cell</extracomment>
  <translation>Lekka</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Small, round and green</source>
  <extracomment>table cell</extracomment>
  <translation>Mała, okrągła i zielona</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Slowly</source>
  <extracomment>table cell</extracomment>
  <translation>Powoli</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Medium</source>
  <extracomment>table cell</extracomment>
  <translation>Średnia</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>An orange drum</source>
  <extracomment>table cell</extracomment>
  <translation>Pomarańczowa beczka</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Faster</source>
  <extracomment>table cell</extracomment>
  <translation>Szybciej</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Heavy</source>
  <extracomment>table cell</extracomment>
  <translation>Ciężka</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Large, black and spiked</source>
  <extracomment>table cell</extracomment>
  <translation>Duża, czarna i kolczasta</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Fastest</source>
  <extracomment>table cell</extracomment>
  <translation>Najszybciej</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Every mine that reaches the sea bed counts as avoided. The longest dives enter the top ten.</source>
  <translation>Każda mina, która opadnie na dno, liczy się jako ominięta. Najdłuższe rejsy trafiają do Top 10.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Deep water gives you more time to see what is coming. Leave a little room below you, so that you can dive away from a slow mine.</source>
  <translation>Na głębinie masz więcej czasu, by zobaczyć, co nadciąga. Zostaw pod sobą trochę miejsca, aby móc uciec w dół przed powolną miną.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Hold an arrow key, or W, A, S or D</source>
  <extracomment>table cell</extracomment>
  <translation>Trzymaj strzałkę albo W, A, S lub D</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Hills</source>
  <translation>Wzgórza</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Flat</source>
  <translation>Równina</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Mountains</source>
  <translation>Góry</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Own terrain</source>
  <translation>Własny teren</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Opponents</source>
  <translation>Przeciwnicy</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Terrain</source>
  <translation>Teren</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Wind</source>
  <translation>Wiatr</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Tanks</source>
  <translation>Czołgi</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Find the range before they find yours</source>
  <translation>Wstrzel się, zanim zrobi to rywal</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>Seat {0} ({1}) at {2} m, height {3} m</source>
  <translation>Gracz {0} ({1}) na {2} m, wysokość {3} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: destroyed</source>
  <translation>{0}: zniszczony</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: out</source>
  <translation>{0}: poza grą</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: {1} burst at {2} m</source>
  <translation>{0}: {1}, wybuch na {2} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>Wind: {0}</source>
  <translation>Wiatr: {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>a seat that is fighting</source>
  <translation>miejsce, które nadal walczy</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>null exactly in a game without wind</source>
  <translation>null wtedy i tylko wtedy, gdy gra jest bez wiatru</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>a seat with a last shot</source>
  <translation>miejsce, które ma ostatni strzał</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>calm</source>
  <translation>cisza</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0} to the left</source>
  <translation>{0} w lewo</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0} to the right</source>
  <translation>{0} w prawo</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>no tank is left</source>
  <translation>nie ocalał żaden czołg</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the last tank left</source>
  <translation>ostatni ocalały czołg</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>{0} is not a shot; give the angle and the power as whole numbers, as in 45/70</source>
  <translation>{0} nie jest strzałem; podaj kąt i siłę jako liczby całkowite, np. 45/70</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the angle must be from 0 to {0}, not {1}</source>
  <translation>kąt musi wynosić od 0 do {0}, a nie {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the power must be from 0 to {0}, not {1}</source>
  <translation>siła musi wynosić od 0 do {0}, a nie {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>a terrain has from 2 to {0} heights, not {1}</source>
  <translation>teren ma od 2 do {0} wysokości, a nie {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>line {0} is unclear: {1} and {2} could be two heights, a place and its height, or one number; give one height a line, with a point for decimals</source>
  <translation>wiersz {0} jest niejednoznaczny: {1} i {2} to mogą być dwie wysokości, miejsce i jego wysokość albo jedna liczba; podaj jedną wysokość w wierszu, a ułamki zapisuj z kropką</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>line {0}: {1} is too large for a height</source>
  <translation>wiersz {0}: {1} to za dużo jak na wysokość</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>the terrain is damaged: {0} is not a height</source>
  <translation>teren jest uszkodzony: {0} nie jest wysokością</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: angle {2} and power {3} allow for this wind</source>
  <translation>{0} niszczy czołg gracza {1}: kąt {2} i siła {3} uwzględniają ten wiatr</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: keep your angle, and change the power from {2} to {3}</source>
  <translation>{0} niszczy czołg gracza {1}: zachowaj kąt i zmień siłę z {2} na {3}</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: set the angle to {2} and the power to {3}</source>
  <translation>{0} niszczy czołg gracza {1}: ustaw kąt na {2}, a siłę na {3}</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} lands {1} m from the tank of seat {2}; your last shot was {3} m off</source>
  <translation>{0} trafia {1} m od czołgu gracza {2}; twój ostatni strzał chybił o {3} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/view.cpp"/>
  <source>Aim by dragging or with the arrow keys, and fire with Space</source>
  <translation>Celuj, przeciągając lub strzałkami, i strzelaj spacją</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Barrel {0}° to the left</source>
  <translation>Lufa o {0}° w lewo</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Barrel {0}° to the right</source>
  <translation>Lufa o {0}° w prawo</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power up by {0}</source>
  <translation>Zwiększ siłę o {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power down by {0}</source>
  <translation>Zmniejsz siłę o {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Angle</source>
  <translation>Kąt</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>{0}°</source>
  <translation>{0}°</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power</source>
  <translation>Siła</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Fire at {0}° with power {1}</source>
  <translation>Strzel pod kątem {0}° z siłą {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Calm</source>
  <translation>Cisza</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Wind {0}</source>
  <translation>Wiatr {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Tank {0}</source>
  <translation>Czołg {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>destroyed</source>
  <translation>zniszczony</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>{0}°, power {1}</source>
  <translation>{0}°, siła {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>Tank {0} is destroyed</source>
  <translation>Czołg {0} zniszczony</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>A miss</source>
  <translation>Pudło</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>Tank {0} fires</source>
  <translation>Czołg {0} strzela</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>Tank {0}, {1} m from the left, {2} m high</source>
  <translation>Czołg {0}, {1} m od lewej, na wysokości {2} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>{0}; its last shell fell at {1} m</source>
  <translation>{0}; jego ostatni pocisk spadł na {1} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>Ground from {0} to {1} m, up to {2} m high</source>
  <translation>Teren od {0} do {1} m, wysokość do {2} m</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Lob shells over the hills, and be the last tank left.</source>
  <translation>Przerzucaj pociski nad wzgórzami, aż na polu zostanie tylko twój czołg.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Two to four tanks take turns, from left to right. On your turn, set the barrel's angle and the power, and fire. An angle of 0° points right, 90° straight up and 180° left; power runs from 0 to 100.</source>
  <translation>Od dwóch do czterech czołgów strzela po kolei, od lewej do prawej. W swojej turze ustaw kąt lufy i siłę, po czym strzel. Kąt 0° to strzał w prawo, 90° prosto w górę, a 180° w lewo; siła wynosi od 0 do 100.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The shell flies in an arc. It may leave the picture and come back, and it bursts on the first ground, tank or wreck that it meets. A burst on a tank or close beside it destroys that tank, even if it is your own. The last tank left wins.</source>
  <translation>Pocisk leci łukiem. Może wylecieć poza obraz i wrócić, a wybucha przy pierwszym zetknięciu z ziemią, czołgiem lub wrakiem. Wybuch na czołgu lub tuż obok niszczy go, nawet jeśli to twój własny. Wygrywa ostatni ocalały czołg.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Each tank has fired once. The trails stay in the sky, to help you correct your aim.</source>
  <translation>Każdy czołg strzelił raz. Smugi zostają na niebie i pomagają poprawić celowanie.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>With **Wind**, a new wind blows on every turn and pushes the shell sideways. The gauge at the top shows its direction, and its strength from 1 to 10.</source>
  <translation>Przy opcji **Wiatr** w każdej turze wieje inny wiatr, który znosi pocisk w bok. Wskaźnik u góry pokazuje jego kierunek i siłę od 1 do 10.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Your barrel stays as you left it, and your last trail is still in the sky. Keep the angle and change only the power: one shot short and one long tell you where the hit lies. A high shot clears mountains, but gives the wind more time.</source>
  <translation>Lufa zachowuje ostatnie ustawienie, a smuga po twoim strzale wciąż jest na niebie. Zachowaj kąt i zmieniaj tylko siłę: jeden strzał za krótki i jeden za długi powiedzą ci, gdzie leży cel. Wysoki strzał przeleci nad górami, ale daje wiatrowi więcej czasu.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Aim freely</source>
  <extracomment>table cell</extracomment>
  <translation>Celuj swobodnie</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Click or drag in the field: the further from your tank, the more power</source>
  <extracomment>table cell</extracomment>
  <translation>Kliknij lub przeciągnij na polu bitwy: im dalej od czołgu, tym większa siła</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Turn the barrel</source>
  <extracomment>table cell</extracomment>
  <translation>Obróć lufę</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The buttons beside **Angle**</source>
  <extracomment>table cell</extracomment>
  <translation>Przyciski obok napisu **Kąt**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Left and Right; A and D for 5°</source>
  <extracomment>table cell</extracomment>
  <translation>Strzałki w lewo i w prawo; A i D o 5°</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Change the power</source>
  <extracomment>table cell</extracomment>
  <translation>Zmień siłę</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The buttons beside **Power**</source>
  <extracomment>table cell</extracomment>
  <translation>Przyciski obok napisu **Siła**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Up and Down; W and S for 5</source>
  <extracomment>table cell</extracomment>
  <translation>Strzałki w górę i w dół; W i S o 5</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>**Fire**</source>
  <extracomment>table cell</extracomment>
  <translation>**Strzał**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Space or Enter</source>
  <extracomment>table cell</extracomment>
  <translation>Spacja lub Enter</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Skip a shell's flight</source>
  <extracomment>table cell</extracomment>
  <translation>Pomiń lot pocisku</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Space, Enter or Escape</source>
  <extracomment>table cell</extracomment>
  <translation>Spacja, Enter lub Esc</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Your own terrain</source>
  <translation>Własny teren</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Choose **Game › Terrain › Own terrain…** and pick a text or CSV file that lists heights from left to right, in a row or in a column:</source>
  <translation>Wybierz **Gra › Teren › Własny teren…** i wskaż plik tekstowy lub CSV z wysokościami od lewej do prawej, w wierszu lub w kolumnie:</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>They are stretched over the field, and the ground is levelled under each tank. Heights run from 0 to 100; if yours go beyond that, they are squeezed to fit. On a terrain of your own, some tanks may be out of each other's reach.</source>
  <translation>Zostaną rozciągnięte na całe pole bitwy, a ziemia pod każdym czołgiem będzie wyrównana. Wysokości mieszczą się między 0 a 100; jeśli twoje wykraczają poza ten zakres, zostaną przeskalowane. Na własnym terenie niektóre czołgi mogą być poza swoim zasięgiem.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/model.cpp"/>
  <source>Tricky five</source>
  <translation>Podstępna piątka</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/model.cpp"/>
  <source>Five in a row, but threes and fours cost you</source>
  <translation>Pięć w linii, ale trójki i czwórki kosztują</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/rules.cpp"/>
  <source>Erased after {0}'s last move: {1}</source>
  <translation>Wymazane po ostatnim ruchu {0}: {1}</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/rules.cpp"/>
  <source>a move is a column's letter and a row's number, such as c4</source>
  <translation>ruch to litera kolumny i numer rzędu, np. c4</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} blocks five in a row, and escapes the eraser {1} times in 100</source>
  <translation>{0} blokuje piątkę i unika gumki w {1} na 100 przypadków</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} threatens five at {1}, and those marks escape the eraser {2} times in 100</source>
  <translation>{0} grozi piątką na {1}, a te znaki unikają gumki w {2} na 100 przypadków</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} makes an open three, whose marks escape the eraser {1} times in 100</source>
  <translation>{0} tworzy otwartą trójkę, której znaki unikają gumki w {1} na 100 przypadków</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} threatens five at {1}, and the gap keeps the eraser away</source>
  <translation>{0} grozi piątką na {1}, a luka chroni przed gumką</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} spoils a line in which your opponent has three of the five marks</source>
  <translation>{0} psuje linię, w której przeciwnik ma trzy z pięciu znaków</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{1} gives you three of the five marks in a line, and erases nothing</source>
  <extracomment>Plural: {1} gives you three of the five marks in {0} lines, and erases nothing</extracomment>
  <translation><numerusform>{1} daje ci trzy z pięciu znaków w linii i niczego nie wymazuje</numerusform><numerusform>{1} daje ci trzy z pięciu znaków w {0} liniach i niczego nie wymazuje</numerusform><numerusform>{1} daje ci trzy z pięciu znaków w {0} liniach i niczego nie wymazuje</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} blocks an open two, and erases nothing</source>
  <translation>{0} blokuje otwartą dwójkę i niczego nie wymazuje</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{1} makes an open two, and erases nothing</source>
  <extracomment>Plural: {1} makes {0} open twos, and erases nothing</extracomment>
  <translation><numerusform>{1} tworzy otwartą dwójkę i niczego nie wymazuje</numerusform><numerusform>{1} tworzy {0} otwarte dwójki i niczego nie wymazuje</numerusform><numerusform>{1} tworzy {0} otwartych dwójek i niczego nie wymazuje</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>two ways to five, unless the eraser takes them</source>
  <translation>dwie drogi do piątki, o ile nie zabierze ich gumka</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>{0} mark</source>
  <extracomment>Plural: {0} marks</extracomment>
  <translation><numerusform>{0} znak</numerusform><numerusform>{0} znaki</numerusform><numerusform>{0} znaków</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>{1}, costs {0} mark</source>
  <extracomment>Plural: {1}, costs {0} marks</extracomment>
  <translation><numerusform>{1}, kosztuje {0} znak</numerusform><numerusform>{1}, kosztuje {0} znaki</numerusform><numerusform>{1}, kosztuje {0} znaków</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>−{0}</source>
  <translation>−{0}</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>Get five in a row. A three costs you a mark, and a four two</source>
  <translation>Ułóż pięć w linii. Trójka kosztuje jeden znak, a czwórka dwa</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Get five in a row, and mind the eraser on the way there.</source>
  <translation>Ułóż pięć w linii, a po drodze uważaj na gumkę.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>X starts. Take turns to mark an empty cell. Then look at the longest unbroken line of your marks through the new one, across, down or diagonal:</source>
  <translation>Zaczyna X. Na zmianę stawiacie znak na pustym polu. Potem liczy się najdłuższa nieprzerwana linia twoich znaków przechodząca przez nowy, pozioma, pionowa lub ukośna:</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Its length</source>
  <extracomment>table cell</extracomment>
  <translation>Jej długość</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>What happens</source>
  <extracomment>table cell</extracomment>
  <translation>Co się dzieje</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Four</source>
  <extracomment>table cell</extracomment>
  <translation>Cztery</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Two of your marks are erased</source>
  <extracomment>table cell</extracomment>
  <translation>Gumka wymazuje dwa twoje znaki</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Three</source>
  <extracomment>table cell</extracomment>
  <translation>Trzy</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>One of your marks is erased</source>
  <extracomment>table cell</extracomment>
  <translation>Gumka wymazuje jeden twój znak</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>The erased marks are drawn by lot from all of yours on the board, so even the new one may go. Their cells are free again, and a faint trace shows where they stood. If the board fills up, the game is a draw.</source>
  <translation>Wymazywane znaki są losowane spośród wszystkich twoich na planszy, więc zniknąć może nawet ten nowy. Ich pola znów są wolne, a blady ślad pokazuje, gdzie stały. Jeśli plansza się zapełni, jest remis.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>X has made three in a row, and has lost a mark for it.</source>
  <translation>X układa trzy w linii i traci za to jeden znak.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Lines with gaps cost nothing: two marks, a gap and two more are one move from a win. The more marks you have, the less likely the eraser is to hit one that matters. Remember that it can also take a mark that was blocking your opponent.</source>
  <translation>Linie z lukami nic nie kosztują: dwa znaki, luka i jeszcze dwa to jeden ruch od wygranej. Im więcej masz znaków, tym mniejsza szansa, że gumka trafi na ważny. Pamiętaj, że może też zabrać znak, który blokował przeciwnika.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Two, a gap and two: X has paid nothing, and wins on the marked cell.</source>
  <translation>Dwa, luka i dwa: X nic nie płaci i wygrywa na zaznaczonym polu.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Choose a cell, and see what it would cost</source>
  <extracomment>table cell</extracomment>
  <translation>Wybierz pole i zobacz, ile będzie kosztować</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Mark it</source>
  <extracomment>table cell</extracomment>
  <translation>Postaw znak</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Skip the erasing</source>
  <extracomment>table cell</extracomment>
  <translation>Pomiń wymazywanie</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Enter, Space or Esc</source>
  <extracomment>table cell</extracomment>
  <translation>Enter, spacja lub Esc</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Under **Settings** you can choose who starts, and switch the labels and the stroke through the winning line on or off.</source>
  <translation>W menu **Ustawienia** wybierzesz, kto zaczyna, oraz włączysz lub wyłączysz oznaczenia pól i przekreślanie zwycięskiej linii.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your first mark</source>
  <extracomment>a step's title</extracomment>
  <translation>Twój pierwszy znak</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>X and O take turns to mark an empty cell. Five in a row wins, but the way there is tricky.</source>
  <translation>X i O na zmianę stawiają znak na pustym polu. Wygrywa pięć w linii, ale droga do tego jest podstępna.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Put an X anywhere you like.</source>
  <translation>Postaw X, gdzie chcesz.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One mark, or two side by side, costs you nothing.</source>
  <translation>Jeden znak albo dwa obok siebie nic cię nie kosztują.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Three costs one</source>
  <extracomment>a step's title</extracomment>
  <translation>Trójka kosztuje jeden</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Whenever your move makes exactly three in a row, one of your marks is erased. Chance picks which.</source>
  <translation>Ilekroć twój ruch tworzy dokładnie trzy w linii, jeden z twoich znaków zostaje wymazany. Który, o tym decyduje los.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Make three in a row, and watch the eraser.</source>
  <translation>Ułóż trzy w linii i patrz na gumkę.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One mark is gone. It could have been any of yours, even the new one.</source>
  <translation>Jeden znak zniknął. Mógł to być każdy z twoich, nawet ten nowy.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Play at either end of your two marks in row 4.</source>
  <translation>Zagraj na dowolnym końcu swoich dwóch znaków w rzędzie 4.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Four costs two</source>
  <extracomment>a step's title</extracomment>
  <translation>Czwórka kosztuje dwa</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Exactly four in a row is dearer still.</source>
  <translation>Dokładnie cztery w linii kosztują jeszcze więcej.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Fill the gap in row 4.</source>
  <translation>Wypełnij lukę w rzędzie 4.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Two marks are gone. So building a line cell by cell seldom works.</source>
  <translation>Zniknęły dwa znaki. Budowanie linii pole po polu rzadko więc się udaje.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>The gap is between c4 and e4.</source>
  <translation>Luka jest między c4 a e4.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Leave a gap</source>
  <extracomment>a step's title</extracomment>
  <translation>Zostaw lukę</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>The eraser counts only unbroken lines. Two marks, a gap and two more cost nothing, and are one move from five.</source>
  <translation>Gumka liczy tylko nieprzerwane linie. Dwa znaki, luka i jeszcze dwa nic nie kosztują, a od piątki dzieli je jeden ruch.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Threaten five without making a three.</source>
  <translation>Zagroź piątką, nie układając trójki.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Nothing was erased, and O had to block the gap.</source>
  <translation>Nic nie zniknęło, a O musi zablokować lukę.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>That joins three or more, and wakes the eraser. Keep the gap, and add to the other side of it.</source>
  <translation>To łączy co najmniej trzy znaki i budzi gumkę. Zachowaj lukę i dostaw znak po jej drugiej stronie.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Stay in row 4, and make two marks, a gap and two marks.</source>
  <translation>Zostań w rzędzie 4 i ułóż dwa znaki, lukę i dwa znaki.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Five wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Piątka wygrywa</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>A move that makes five or more wins at once, and nothing is erased.</source>
  <translation>Ruch, który tworzy pięć lub więcej, od razu wygrywa i nic nie zostaje wymazane.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Straight from two to five.</source>
  <translation>Od dwóch prosto do pięciu.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your diagonal has a gap in the middle.</source>
  <translation>Twoja ukośna linia ma lukę pośrodku.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Watch for gaps</source>
  <extracomment>a step's title</extracomment>
  <translation>Uważaj na luki</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your opponent knows the same trick, so look out for pairs that lie in one line.</source>
  <translation>Przeciwnik zna tę samą sztuczkę, więc wypatruj par leżących w jednej linii.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Blocked. Take care from now on: the eraser could take that very mark.</source>
  <translation>Zablokowane. Odtąd uważaj: gumka może zabrać właśnie ten znak.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>O fills the gap, and has five.</source>
  <translation>O wypełnia lukę i ma piątkę.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Two gaps at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Dwie luki naraz</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One threat is simply blocked. To win, make two with the same mark.</source>
  <translation>Jedną groźbę łatwo zablokować. Aby wygrać, stwórz dwie jednym znakiem.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Find the cell that threatens two fives.</source>
  <translation>Znajdź pole, które grozi dwiema piątkami.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>O can fill only one of the gaps.</source>
  <translation>O może wypełnić tylko jedną z luk.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Look where row 4 crosses column f.</source>
  <translation>Spójrz tam, gdzie rząd 4 przecina kolumnę f.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Fill the other.</source>
  <translation>Wypełnij drugą.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>A win without a single mark erased.</source>
  <translation>Wygrana bez jednego wymazanego znaku.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Column f has one gap left.</source>
  <translation>W kolumnie f została jedna luka.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Build in pairs, leave gaps, and aim for two threats at once. Try it against level 1.</source>
  <translation>Buduj parami, zostawiaj luki i dąż do dwóch gróźb naraz. Wypróbuj to na poziomie 1.</translation>
</message>
</context>
</TS>
