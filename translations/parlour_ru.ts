<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. See docs/languages.md. -->
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
<name>Parlour</name>
<message>
  <location filename="../src/coach/editor.cpp"/>
  <source>{0} is off the board</source>
  <translation>{0} — за пределами доски</translation>
</message>
<message>
  <location filename="../src/coach/editor.cpp"/>
  <source>the game would be over: {0}</source>
  <translation>партия была бы окончена: {0}</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>it should be a key, a colon and a value</source>
  <translation>нужны ключ, двоеточие и значение</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>{0} is not a whole number</source>
  <translation>{0} — не целое число</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>{0} has no meaning here</source>
  <translation>{0} здесь ничего не значит</translation>
</message>
<message>
  <location filename="../src/coach/entries.cpp"/>
  <source>line {0}: {1}</source>
  <translation>строка {0}: {1}</translation>
</message>
<message>
  <location filename="../src/coach/help_page.cpp"/>
  <source>a picture needs a caption</source>
  <translation>рисунку нужна подпись</translation>
</message>
<message>
  <location filename="../src/coach/help_page.cpp"/>
  <source>a picture's block is never closed</source>
  <translation>блок рисунка не закрыт</translation>
</message>
<message>
  <location filename="../src/coach/hint.cpp"/>
  <source>try {0}</source>
  <translation>попробуйте {0}</translation>
</message>
<message>
  <location filename="../src/coach/hint.cpp"/>
  <source>try {0}; the computer expects {1} to follow</source>
  <translation>попробуйте {0}; дальше компьютер ожидает {1}</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>a move is missing</source>
  <translation>не хватает хода</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>a lesson needs steps and an end</source>
  <translation>уроку нужны шаги и заключение</translation>
</message>
<message>
  <location filename="../src/coach/lesson/lesson.cpp"/>
  <source>step {0} lacks a text, a task or a part of a task</source>
  <translation>в шаге {0} нет текста, задания или части задания</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0} the win is gone.</source>
  <translation>После {0} победа упущена.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0} the goal is out of reach.</source>
  <translation>После {0} цели уже не достичь.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>After {0}, the reply {1} puts the goal out of reach.</source>
  <translation>На {0} последует ответ {1}, и цели уже не достичь.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/attempt.cpp"/>
  <source>Yes, {0}. Keep going.</source>
  <translation>Верно, {0}. Продолжайте.</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/goal.cpp"/>
  <source>there is no goal {0}</source>
  <translation>цели {0} не существует</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/puzzle.cpp"/>
  <source>{0} has no daily puzzle</source>
  <translation>в игре «{0}» нет задачи дня</translation>
</message>
<message>
  <location filename="../src/coach/puzzle/puzzle.cpp"/>
  <source>no puzzle was found for this day</source>
  <translation>на этот день задачи не нашлось</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>{0} runs in real time, so it has no moves to judge</source>
  <translation>игра «{0}» идёт в реальном времени, и ходов для оценки в ней нет</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>in {0} both sides choose in secret, so no choice is the best</source>
  <translation>в игре «{0}» стороны выбирают втайне, поэтому лучшего выбора не бывает</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>a review needs a game for two, and this one has {0} seats</source>
  <translation>разбор возможен только в игре для двоих, а здесь мест: {0}</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>{0} has no winning chances that a search could weigh, so it cannot be reviewed</source>
  <translation>в игре «{0}» шансы на победу не оценить перебором, поэтому разбор невозможен</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>no move has been played, so there is nothing to review</source>
  <translation>ходов ещё не было, разбирать нечего</translation>
</message>
<message>
  <location filename="../src/coach/review/review.cpp"/>
  <source>a review takes at most {0} moves, and this game has {1}</source>
  <translation>слишком много ходов для разбора: предел — {0}, а в этой партии — {1}</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} loses at once, and {1} would not have</source>
  <translation>{0} сразу проигрывает, а {1} — нет</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} fails to block {1}, which wins at once</source>
  <translation>{0} не мешает ходу {1}, который сразу выигрывает</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} allows a win at once with {1}; {2} would have stopped it</source>
  <translation>{0} позволяет сразу выиграть ходом {1}; помешать можно было ходом {2}</translation>
</message>
<message>
  <location filename="../src/coach/review/tactics.cpp"/>
  <source>{0} would have won at once</source>
  <translation>ход {0} сразу выигрывал</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Best</source>
  <translation>Лучший ход</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Good</source>
  <translation>Хороший ход</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Inaccuracy</source>
  <translation>Неточность</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Mistake</source>
  <translation>Ошибка</translation>
</message>
<message>
  <location filename="../src/coach/review/verdicts.cpp"/>
  <source>Blunder</source>
  <translation>Зевок</translation>
</message>
<message>
  <location filename="../src/core/decimal.h"/>
  <source>{0}.{1}##a decimal number, such as 6.5</source>
  <translation>{0},{1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>an object</source>
  <translation>объект</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} is missing</source>
  <translation>отсутствует {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/core/form.cpp"/>
  <source>a list of {0} item</source>
  <extracomment>Plural: a list of {0} items</extracomment>
  <translation><numerusform>список из {0} элемента</numerusform><numerusform>список из {0} элементов</numerusform><numerusform>список из {0} элементов</numerusform></translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a list of {0} to {1} items</source>
  <translation>список длиной от {0} до {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>true or false</source>
  <translation>true или false</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a whole number from {0} to {1}</source>
  <translation>целое число от {0} до {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>a number from {0} to {1}</source>
  <translation>число от {0} до {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>text</source>
  <translation>текст</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>one of {0}</source>
  <translation>одно из значений: {0}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} of the signs {1}</source>
  <translation>строка длиной {0} из знаков {1}</translation>
</message>
<message>
  <location filename="../src/core/form.cpp"/>
  <source>{0} should be {1}</source>
  <translation>{0}: ожидается {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>from {0} to {1}</source>
  <translation>от {0} до {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} other than {1}</source>
  <translation>{0}, кроме {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a number {1}, with at most two decimals, not {2}</source>
  <translation>{0}: нужно число {1}, не более чем с двумя знаками в дробной части, а не {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a whole number {1}, not {2}</source>
  <translation>{0}: нужно целое число {1}, а не {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be a number {1} in steps of {2}, not {3}</source>
  <translation>{0}: нужно число {1} с шагом {2}, а не {3}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be true or false, not {1}</source>
  <translation>{0}: нужно true или false, а не {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} must be one of {1}, not {2}</source>
  <translation>{0}: нужно одно из значений {1}, а не {2}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no preset {0}; this game has none</source>
  <translation>варианта {0} нет: у этой игры нет вариантов</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no preset {0}; the presets are {1}</source>
  <translation>варианта {0} нет; есть такие: {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} or a file</source>
  <translation>{0} или файл</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>Board</source>
  <translation>Поле</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>{0} × {1}</source>
  <translation>{0} × {1}</translation>
</message>
<message>
  <location filename="../src/core/option_schema.cpp"/>
  <source>there is no option {0}; the options are {1}</source>
  <translation>параметра {0} нет; есть такие: {1}</translation>
</message>
<message>
  <location filename="../src/core/options.cpp"/>
  <source>{0} should have the form OPTION=VALUE</source>
  <translation>{0}: нужна запись вида ПАРАМЕТР=ЗНАЧЕНИЕ</translation>
</message>
<message>
  <location filename="../src/desktop/main.cpp"/>
  <source>there is no display; try parlour-cli play</source>
  <translation>нет дисплея; попробуйте parlour-cli play</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_board.cpp"/>
  <source>{0}: {1}</source>
  <translation>{0}: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_target.cpp"/>
  <source>Right click</source>
  <translation>Правый щелчок</translation>
</message>
<message>
  <location filename="../src/desktop/access/accessible_target.cpp"/>
  <source>Middle click</source>
  <translation>Средний щелчок</translation>
</message>
<message>
  <location filename="../src/desktop/access/narrator.cpp"/>
  <source>Taken back</source>
  <translation>Ход отменён</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Move the cursor</source>
  <translation>Переместить курсор</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next place</source>
  <translation>Предыдущее или следующее место</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Play at the cursor</source>
  <translation>Сделать ход на месте курсора</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Flag or erase, as a right click does</source>
  <translation>Поставить флажок или стереть, как правым щелчком</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Drop a half-built move, or leave a page</source>
  <translation>Отменить начатый ход или уйти со страницы</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Skip an animation</source>
  <translation>Пропустить анимацию</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Next or previous control</source>
  <translation>Следующий или предыдущий элемент</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Review</source>
  <translation>Разбор</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next move</source>
  <translation>Предыдущий или следующий ход</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Previous or next variation</source>
  <translation>Предыдущий или следующий вариант</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Start or end of the game</source>
  <translation>В начало или в конец партии</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Run or stop the replay</source>
  <translation>Запустить или остановить повтор</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Show or leave the best line</source>
  <translation>Показать или скрыть лучший вариант</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Set up a position</source>
  <translation>Расстановка позиции</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts.cpp"/>
  <source>Choose a piece</source>
  <translation>Выбрать фишку</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts_dialog.cpp"/>
  <source>Keyboard shortcuts</source>
  <translation>Сочетания клавиш</translation>
</message>
<message>
  <location filename="../src/desktop/access/shortcuts_dialog.cpp"/>
  <source>Many games have keys of their own, which F1 lists.</source>
  <translation>У многих игр есть свои клавиши: их список откроет F1.</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>there is no hint: {0}</source>
  <translation>подсказки нет: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>overlays are off, so that this game can enter the top ten</source>
  <translation>пометки отключены, чтобы эта игра могла попасть в десятку лучших</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>the overlay cannot be shown: {0}</source>
  <translation>не удаётся показать пометки: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/advice/adviser.cpp"/>
  <source>with help, this game will not enter the top ten</source>
  <translation>игра с подсказками не попадёт в десятку лучших</translation>
</message>
<message>
  <location filename="../src/desktop/advice/hint_card.cpp"/>
  <source>Hint</source>
  <translation>Подсказка</translation>
</message>
<message>
  <location filename="../src/desktop/advice/hint_card.cpp"/>
  <source>Thinking…</source>
  <translation>Думаю…</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>Legal &amp;moves</source>
  <translation>&amp;Возможные ходы</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>&amp;Threats</source>
  <translation>&amp;Угрозы</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_switches.cpp"/>
  <source>Estimate</source>
  <translation>Оценка</translation>
</message>
<message>
  <location filename="../src/desktop/advice/overlay_work.cpp"/>
  <source>{0} ({1})</source>
  <translation>{0} ({1})</translation>
</message>
<message>
  <location filename="../src/desktop/advice/threat_card.cpp"/>
  <source>Threats</source>
  <translation>Угрозы</translation>
</message>
<message>
  <location filename="../src/desktop/advice/threat_card.cpp"/>
  <source>No threats</source>
  <translation>Угроз нет</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>None</source>
  <translation>Нет</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Sudden death</source>
  <translation>Без добавления</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>With an increment</source>
  <translation>С добавлением</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Byo-yomi</source>
  <translation>Бёёми</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Time limit</source>
  <translation>Контроль времени</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Minutes each</source>
  <translation>Минут каждому</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Seconds gained a move</source>
  <translation>Добавка за ход, с</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Periods after that</source>
  <translation>Затем периодов</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/clock_form.cpp"/>
  <source>Seconds a period</source>
  <translation>Секунд в периоде</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Name</source>
  <translation>Имя</translation>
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
  <translation>Протокол Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Protocol</source>
  <translation>Протокол</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Game</source>
  <translation>Игра</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Command</source>
  <translation>Команда</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source> s</source>
  <translation> с</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Browse…</source>
  <translation>Обзор…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Test</source>
  <translation>Проверить</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Time for a move</source>
  <translation>Время на ход</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Test starts the program, and asks it for a first move.</source>
  <translation>Кнопка «Проверить» запускает программу и запрашивает у неё первый ход.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Any game</source>
  <translation>Любая игра</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Choose the engine's program</source>
  <translation>Выберите программу движка</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>Waiting for its move…</source>
  <translation>Ждём её хода…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>It works: its first move in {0} was {1}.</source>
  <translation>Работает: первый ход в игре «{0}» — {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engine_form.cpp"/>
  <source>{0} does not work: {1}</source>
  <translation>{0} не работает: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>give this engine a name</source>
  <translation>дайте движку имя</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>two engines are called {0}</source>
  <translation>имя {0} носят два движка</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Remove</source>
  <translation>Убрать</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Engines</source>
  <translation>Движки</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Add</source>
  <translation>Добавить</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>A program that you add here can take a seat in a new game.</source>
  <translation>Добавленная сюда программа сможет занять место игрока в новой партии.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Choose Add to begin.</source>
  <translation>Для начала нажмите «Добавить».</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/engines_dialog.cpp"/>
  <source>Engine {0}</source>
  <translation>Движок {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>About the game</source>
  <translation>Об игре</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>&amp;Learn to play</source>
  <translation>&amp;Научиться играть</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>About Parlour</source>
  <translation>О программе Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>Classic board, duel, puzzle and arcade games</source>
  <translation>Классические настольные игры, дуэли, головоломки и аркады</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>Author: The Parlour project
Version: {0}
Date: {1}
Licence: MIT</source>
  <translation>Автор: проект Parlour
Версия: {0}
Дата: {1}
Лицензия: MIT</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/help_dialogs.cpp"/>
  <source>The translations are model-translated.</source>
  <translation>Переводы выполнены языковой моделью.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Keys</source>
  <translation>Клавиши</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Keys for the arcade games</source>
  <translation>Клавиши для аркад</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Choose a button, then press the new key. Alone, you can use either set.</source>
  <translation>Выберите кнопку и нажмите новую клавишу. В одиночной игре работают оба набора.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>First player</source>
  <translation>Первый игрок</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Second player</source>
  <translation>Второй игрок</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Up</source>
  <translation>Вверх</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Right</source>
  <translation>Вправо</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Down</source>
  <translation>Вниз</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Left</source>
  <translation>Влево</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Bomb</source>
  <translation>Бомба</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/keys_dialog.cpp"/>
  <source>Press a key…</source>
  <translation>Нажмите клавишу…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/new_game_dialog.cpp"/>
  <source>New game</source>
  <translation>Новая игра</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/new_game_dialog.cpp"/>
  <source>Start</source>
  <translation>Начать</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>Preset</source>
  <translation>Вариант</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>From {0} to {1}</source>
  <translation>От {0} до {1}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/option_form.cpp"/>
  <source>{0}…</source>
  <translation>{0}…</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/players_dialog.cpp"/>
  <source>Change players</source>
  <translation>Смена игроков</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/players_dialog.cpp"/>
  <source>OK</source>
  <translation>ОК</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.cpp"/>
  <source>Text files (*.txt *.csv *.tsv)</source>
  <translation>Текстовые файлы (*.txt *.csv *.tsv)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.cpp"/>
  <source>All files (*)</source>
  <translation>Все файлы (*)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/prompts.h"/>
  <source>Cancel</source>
  <translation>Отмена</translation>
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
  <translation>Открыть партию</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Games ({0})</source>
  <translation>Партии ({0})</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Save the game</source>
  <translation>Сохранить партию</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>PNG picture</source>
  <translation>Изображение PNG</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Export the game</source>
  <translation>Экспорт партии</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Export the games</source>
  <translation>Экспорт партий</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>CSV table</source>
  <translation>Таблица CSV</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Choose a game</source>
  <translation>Выберите партию</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>Open</source>
  <translation>Открыть</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/dialogs/record_dialogs.cpp"/>
  <source>{0} game</source>
  <extracomment>Plural: {0} games</extracomment>
  <translation><numerusform>{0} партия</numerusform><numerusform>{0} партии</numerusform><numerusform>{0} партий</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Person</source>
  <translation>Человек</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>A friend over the network</source>
  <translation>Друг по сети</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Random moves</source>
  <translation>Случайные ходы</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Engine: {0}</source>
  <translation>Движок: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Computer: {0}</source>
  <translation>Компьютер: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Who plays</source>
  <translation>Кто играет</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player in seat {0}</source>
  <translation>Игрок на месте {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Name for seat {0}</source>
  <translation>Имя игрока на месте {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Name (optional)</source>
  <translation>Имя (по желанию)</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Seat 1, first</source>
  <translation>Место 1, начинает</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Who starts is drawn by lot.</source>
  <translation>Кому начинать, решает жребий.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Against a person, the computer starts.</source>
  <translation>В игре с человеком начинает компьютер.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Seat {0}</source>
  <translation>Место {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player {0}</source>
  <translation>Игрок {0}</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/seat_form.cpp"/>
  <source>Player</source>
  <translation>Игрок</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>All boards together</source>
  <translation>Все поля вместе</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Seconds</source>
  <translation>Секунды</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Date</source>
  <translation>Дата</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Top ten</source>
  <translation>Десятка лучших</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Anonymous</source>
  <translation>Без имени</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>{0}: top ten</source>
  <translation>{0}: десятка лучших</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Only a person's game on a new board counts, with no hint or undo.</source>
  <translation>В зачёт идёт только игра человека на новом поле, без подсказок и отмены ходов.</translation>
</message>
<message>
  <location filename="../src/desktop/dialogs/top_ten_dialog.cpp"/>
  <source>Watch</source>
  <translation>Смотреть</translation>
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
  <translation>Расстановка</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Options…</source>
  <translation>Параметры…</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Undo</source>
  <translation>Отменить</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Clear</source>
  <translation>Очистить</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Reset</source>
  <translation>Сбросить</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Play</source>
  <translation>Играть</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Analyse</source>
  <translation>Анализ</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Close</source>
  <translation>Закрыть</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>{0}: set up a position</source>
  <translation>{0}: расстановка позиции</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Click or drag to place pieces, and click again to remove them</source>
  <translation>Ставьте фишки щелчком или перетаскиванием; повторный щелчок их убирает</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Click or drag to paint</source>
  <translation>Закрашивайте щелчком или перетаскиванием</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Begin again?</source>
  <translation>Начать заново?</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Other options need a new board.</source>
  <translation>Для других параметров нужна новая доска.</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Begin again</source>
  <translation>Начать заново</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Leave this position?</source>
  <translation>Выйти из этой позиции?</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>To keep it, cancel and choose Play or Save.</source>
  <translation>Чтобы не потерять её, нажмите «Отмена», а затем «Играть» или «Сохранить».</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_page.cpp"/>
  <source>Leave</source>
  <translation>Выйти</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_tools.cpp"/>
  <source>To move</source>
  <translation>Чей ход</translation>
</message>
<message>
  <location filename="../src/desktop/editor/editor_tools.cpp"/>
  <source>{0} (key {1})</source>
  <translation>{0} (клавиша {1})</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>What shall we play?</source>
  <translation>Во что сыграем?</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>No game matches your search.</source>
  <translation>По вашему запросу игр не нашлось.</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Search the games</source>
  <translation>Поиск игр</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Type to search</source>
  <translation>Поиск</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>All##games</source>
  <translation>Все</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/gallery.cpp"/>
  <source>Unfinished##games</source>
  <translation>Начатые</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/game_card.cpp"/>
  <source>Continue your unfinished game</source>
  <translation>Продолжить неоконченную партию</translation>
</message>
<message>
  <location filename="../src/desktop/gallery/game_card.cpp"/>
  <source>Continue##an unfinished game</source>
  <translation>Продолжить</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Today, {0}</source>
  <translation>Сегодня, {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Level</source>
  <translation>Уровень</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Result</source>
  <translation>Итог</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Time</source>
  <translation>Время</translation>
</message>
<message>
  <location filename="../src/desktop/history/entry_model.cpp"/>
  <source>Note</source>
  <translation>Пометка</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Finished games</source>
  <translation>Сыгранные партии</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Reopen</source>
  <translation>Открыть</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete…</source>
  <translation>Удалить…</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Export as CSV…</source>
  <translation>Экспорт в CSV…</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete this game?</source>
  <translation>Удалить эту партию?</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>It will leave the history and the statistics for good.</source>
  <translation>Она навсегда исчезнет из истории и статистики.</translation>
</message>
<message>
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Delete</source>
  <translation>Удалить</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/game_list.cpp"/>
  <source>Exported {0} game to {1}</source>
  <extracomment>Plural: Exported {0} games to {1}</extracomment>
  <translation><numerusform>В файл {1} записана {0} партия</numerusform><numerusform>В файл {1} записаны {0} партии</numerusform><numerusform>В файл {1} записано {0} партий</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Statistics</source>
  <translation>Статистика</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Games</source>
  <translation>Партии</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>All games</source>
  <translation>Все игры</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>History and statistics</source>
  <translation>История и статистика</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>{0} finished game</source>
  <extracomment>Plural: {0} finished games</extracomment>
  <translation><numerusform>{0} сыгранная партия</numerusform><numerusform>{0} сыгранные партии</numerusform><numerusform>{0} сыгранных партий</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>No finished games yet</source>
  <translation>Сыгранных партий пока нет</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Your games, wins and best times will be kept here.</source>
  <translation>Здесь будут храниться ваши партии, победы и рекорды.</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>The history cannot be read</source>
  <translation>Не удаётся прочитать историю</translation>
</message>
<message>
  <location filename="../src/desktop/history/history_page.cpp"/>
  <source>Play {0}</source>
  <translation>Играть: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Results</source>
  <translation>Результаты</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Won</source>
  <translation>Победы</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Drawn</source>
  <translation>Ничьи</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Lost</source>
  <translation>Поражения</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Streak</source>
  <translation>Серия</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Longest</source>
  <translation>Макс. серия</translation>
</message>
<message>
  <location filename="../src/desktop/history/parts_table.cpp"/>
  <source>Best##column of best times and scores</source>
  <translation>Рекорд</translation>
</message>
<message>
  <location filename="../src/desktop/history/progress_plot.cpp"/>
  <source>Progress</source>
  <translation>Успехи</translation>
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
  <translation><numerusform>{0} партия сыграна с помощью и не идёт в зачёт серий и рекордов.</numerusform><numerusform>{0} партии сыграны с помощью и не идут в зачёт серий и рекордов.</numerusform><numerusform>{0} партий сыграно с помощью и не идут в зачёт серий и рекордов.</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>{0} practice game is not counted.</source>
  <extracomment>Plural: {0} practice games are not counted.</extracomment>
  <translation><numerusform>{0} тренировочная партия не учтена.</numerusform><numerusform>{0} тренировочные партии не учтены.</numerusform><numerusform>{0} тренировочных партий не учтено.</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Best streak</source>
  <translation>Лучшая серия</translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Try next: {0}</source>
  <translation>Что дальше: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Play level {0}</source>
  <translation>Играть на уровне {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/history/statistics_view.cpp"/>
  <source>Last {0} game</source>
  <extracomment>Plural: Last {0} games</extracomment>
  <translation><numerusform>{0} последняя партия</numerusform><numerusform>{0} последние партии</numerusform><numerusform>{0} последних партий</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/language/language_menu.cpp"/>
  <source>L&amp;anguage</source>
  <translation>&amp;Язык</translation>
</message>
<message>
  <location filename="../src/desktop/language/language_menu.cpp"/>
  <source>The &amp;system's language</source>
  <translation>Как в &amp;системе</translation>
</message>
<message>
  <location filename="../src/desktop/learn/diagram_scene.cpp"/>
  <source>there is no place {0} to mark</source>
  <translation>нельзя отметить {0}: такого места нет</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_page.cpp"/>
  <source>Opponent</source>
  <translation>Соперник</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>{0} of {1}</source>
  <translation>{0} из {1}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>Instructions</source>
  <translation>Указания</translation>
</message>
<message>
  <location filename="../src/desktop/learn/exercise_panel.cpp"/>
  <source>You</source>
  <translation>Вы</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Back</source>
  <translation>На&amp;зад</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>Show &amp;me</source>
  <translation>&amp;Показать</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>S&amp;kip</source>
  <translation>П&amp;ропустить</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Next</source>
  <translation>&amp;Далее</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Play level 1</source>
  <translation>Играть на &amp;уровне 1</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>&amp;Play a game</source>
  <translation>С&amp;ыграть</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_page.cpp"/>
  <source>Learn to play: {0}</source>
  <translation>Учимся играть: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>You are ready</source>
  <translation>Можно играть</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>The lesson is over</source>
  <translation>Урок окончен</translation>
</message>
<message>
  <location filename="../src/desktop/learn/lesson_presenter.cpp"/>
  <source>Step {0} of {1}</source>
  <translation>Шаг {0} из {1}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>&amp;Earlier</source>
  <translation>&amp;Раньше</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>&amp;Restart</source>
  <translation>&amp;Заново</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>The puzzle of the day before</source>
  <translation>Задача предыдущего дня</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Looking for a puzzle…</source>
  <translation>Ищем задачу…</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Daily puzzle: {0}</source>
  <translation>Задача дня: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Only one first move works.</source>
  <translation>К цели ведёт только один первый ход.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Daily puzzle</source>
  <translation>Задача дня</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>That is how it is done. Restart, and play it yourself.</source>
  <translation>Вот как это делается. Начните заново и повторите решение.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_page.cpp"/>
  <source>Solved! There is a new puzzle tomorrow.</source>
  <translation>Решено! Завтра будет новая задача.</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>The puzzle is finished</source>
  <translation>Задача завершена</translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>Your move</source>
  <translation>Ваш ход</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>{0} move left</source>
  <extracomment>Plural: {0} moves left</extracomment>
  <translation><numerusform>Остался {0} ход</numerusform><numerusform>Осталось {0} хода</numerusform><numerusform>Осталось {0} ходов</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/learn/puzzle_presenter.cpp"/>
  <source>{0} · {1} still to take</source>
  <translation>{0} · нужно взять ещё {1}</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>beginner</source>
  <translation>новичок</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>easy</source>
  <translation>лёгкий</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>fair</source>
  <translation>средний</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>strong</source>
  <translation>сильный</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>expert</source>
  <translation>эксперт</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>full strength</source>
  <translation>в полную силу</translation>
</message>
<message>
  <location filename="../src/desktop/look/words.cpp"/>
  <source>Level {0}, {1}</source>
  <translation>Уровень {0}, {1}</translation>
</message>
<message>
  <location filename="../src/desktop/network/company_card.cpp"/>
  <source>Copy the invite</source>
  <translation>Копировать приглашение</translation>
</message>
<message>
  <location filename="../src/desktop/network/company_card.cpp"/>
  <source>Invite</source>
  <translation>Приглашение</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>People with the invite</source>
  <translation>Те, у кого есть приглашение</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Anybody who can reach this computer can connect, but only the invite lets them play or watch. Nothing is encrypted.</source>
  <translation>Подключиться может любой, кому доступен этот компьютер, но играть или смотреть — только по приглашению. Данные не шифруются.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>The invite, or the local network</source>
  <translation>По приглашению или из локальной сети</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>People on your network also see the game and your name, and may ask to join. You let each in with a click. Nothing is encrypted.</source>
  <translation>В вашей сети будут видны игра и ваше имя, и к вам смогут попроситься. Каждого вы впускаете щелчком. Данные не шифруются.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>This computer only</source>
  <translation>Только этот компьютер</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Only programs on this computer that have the invite can join. Choose this for an SSH tunnel.</source>
  <translation>Присоединиться могут только программы на этом компьютере, у которых есть приглашение. Подходит для туннеля SSH.</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Host a game</source>
  <translation>Создать сетевую игру</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Host</source>
  <translation>Создать</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Who can connect</source>
  <translation>Кто может подключиться</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Port</source>
  <translation>Порт</translation>
</message>
<message>
  <location filename="../src/desktop/network/host_dialog.cpp"/>
  <source>Any</source>
  <translation>Любой</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Join a game</source>
  <translation>Присоединиться к игре</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Join</source>
  <translation>Войти</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Search the local network</source>
  <translation>Искать в локальной сети</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Only watch</source>
  <translation>Только смотреть</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Paste the invite: parlour://…</source>
  <translation>Вставьте приглашение: parlour://…</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Games on the local network</source>
  <translation>Игры в локальной сети</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Your name</source>
  <translation>Ваше имя</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_dialog.cpp"/>
  <source>Searching. A game shows here only if its host has chosen so.</source>
  <translation>Идёт поиск. Игра видна здесь только с разрешения организатора.</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{0} with {1} · another version of Parlour</source>
  <translation>{0}, {1} · другая версия Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{0} with {1} · to watch</source>
  <translation>{0}, {1} · можно смотреть</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>{1} with {2} · {0} seat free</source>
  <extracomment>Plural: {1} with {2} · {0} seats free</extracomment>
  <translation><numerusform>{1}, {2} · свободно {0} место</numerusform><numerusform>{1}, {2} · свободно {0} места</numerusform><numerusform>{1}, {2} · свободно {0} мест</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>Waiting for the host to let you in…</source>
  <translation>Ждём, когда организатор вас впустит…</translation>
</message>
<message>
  <location filename="../src/desktop/network/join_presenter.cpp"/>
  <source>Connecting…</source>
  <translation>Подключение…</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Somebody</source>
  <translation>Кто-то</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} asks to play</source>
  <translation>{0} хочет играть</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} asks to watch</source>
  <translation>{0} хочет смотреть</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Stop hosting this game?</source>
  <translation>Закрыть сетевую игру?</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>The others will be disconnected. Network › Resume hosting brings the game back, with the same invite.</source>
  <translation>Остальные будут отключены. Команда «Сеть › Возобновить игру» вернёт её с тем же приглашением.</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Stop hosting</source>
  <translation>Закрыть игру</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Leave this game?</source>
  <translation>Выйти из этой игры?</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>It is not finished. The host will wait for somebody to take your seat.</source>
  <translation>Она не окончена. Организатор будет ждать, пока кто-нибудь займёт ваше место.</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>The invite is on the clipboard</source>
  <translation>Приглашение скопировано в буфер обмена</translation>
</message>
<message numerus="yes">
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>{0} is watching</source>
  <extracomment>Plural: {0} are watching</extracomment>
  <translation><numerusform>{0} зритель</numerusform><numerusform>{0} зрителя</numerusform><numerusform>{0} зрителей</numerusform></translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Send this invite to your friends:</source>
  <translation>Отправьте это приглашение друзьям:</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Disconnected: {0}</source>
  <translation>Соединение прервано: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Agree</source>
  <translation>Согласиться</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Decline</source>
  <translation>Отклонить</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Let in</source>
  <translation>Впустить</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Refuse</source>
  <translation>Отказать</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Waiting for an answer…</source>
  <translation>Ждём ответа…</translation>
</message>
<message>
  <location filename="../src/desktop/network/network_game.cpp"/>
  <source>Give the seat to somebody else</source>
  <translation>Отдать место другому игроку</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Play again</source>
  <translation>Сыграть ещё</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Save name</source>
  <translation>Записать имя</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>Skip</source>
  <translation>Пропустить</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>A new record!</source>
  <translation>Новый рекорд!</translation>
</message>
<message>
  <location filename="../src/desktop/play/end_card.cpp"/>
  <source>You made the top ten!</source>
  <translation>Вы в десятке лучших!</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Paused</source>
  <translation>Пауза</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Try again</source>
  <translation>Попробовать снова</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>The clocks have stopped.</source>
  <translation>Часы остановлены.</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Resume</source>
  <translation>Продолжить</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>I am ready</source>
  <translation>Можно начинать</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Over to {0}</source>
  <translation>Теперь ходит {0}</translation>
</message>
<message>
  <location filename="../src/desktop/play/game_screen.cpp"/>
  <source>Everyone else, please look away.</source>
  <translation>Остальных просим отвернуться.</translation>
</message>
<message>
  <location filename="../src/desktop/play/move_list.cpp"/>
  <source>Moves</source>
  <translation>Ходы</translation>
</message>
<message>
  <location filename="../src/desktop/play/move_list.cpp"/>
  <source>No moves yet</source>
  <translation>Ходов пока нет</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>Paused · {0}</source>
  <translation>Пауза · {0}</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>you are only watching</source>
  <translation>вы только смотрите</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>it is not your turn</source>
  <translation>сейчас не ваш ход</translation>
</message>
<message>
  <location filename="../src/desktop/play/presenter.cpp"/>
  <source>it is the computer's turn</source>
  <translation>сейчас ход компьютера</translation>
</message>
<message>
  <location filename="../src/desktop/play/seat_row.cpp"/>
  <source>{0} · level {1}</source>
  <translation>{0} · уровень {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>Back to the game</source>
  <translation>Назад к партии</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>Variations</source>
  <translation>Варианты</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>↑ and ↓ choose a variation, and → follows it</source>
  <translation>↑ и ↓ выбирают вариант, а → ведёт по нему</translation>
</message>
<message>
  <location filename="../src/desktop/study/branch_strip.cpp"/>
  <source>a note</source>
  <translation>заметка</translation>
</message>
<message>
  <location filename="../src/desktop/study/chances_graph.cpp"/>
  <source>Graph of winning chances</source>
  <translation>График шансов на победу</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The line: {0}.</source>
  <translation>Вариант: {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Better was {0}.</source>
  <translation>Лучше было {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Needless risk: {0}%. Better was {1}.</source>
  <translation>Лишний риск: {0}%. Лучше было {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Chances lost: {0}%, proved. Better was {1}.</source>
  <translation>Потеряно шансов: {0}%, это доказано. Лучше было {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Chances lost: {0}%. Better was {1}.</source>
  <translation>Потеряно шансов: {0}%. Лучше было {1}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>{0}.</source>
  <translation>{0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The coach would play {0}.</source>
  <translation>Тренер сыграл бы {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The coach finds nothing better.</source>
  <translation>Тренер не видит ничего лучше.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Winning chances: {0} {1}%, {2} {3}%.</source>
  <translation>Шансы на победу: {0} — {1}%, {2} — {3}%.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>The best move now is {0}.</source>
  <translation>Сейчас лучший ход — {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Step through the game with ← and →, or try a move of your own on the board.</source>
  <translation>Листайте партию клавишами ← и → или попробуйте на доске свой ход.</translation>
</message>
<message>
  <location filename="../src/desktop/study/move_note.cpp"/>
  <source>Step through the game with ← and →.</source>
  <translation>Листайте партию клавишами ← и →.</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Show the line</source>
  <translation>Показать вариант</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Retry</source>
  <translation>Переиграть</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Notes on the move</source>
  <translation>Заметки к ходу</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Number the best play on the board (L)</source>
  <translation>Пронумеровать на доске лучшие ходы (L)</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Play on from just before this move</source>
  <translation>Продолжить игру с позиции перед этим ходом</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>The start</source>
  <translation>Начало</translation>
</message>
<message>
  <location filename="../src/desktop/study/note_card.cpp"/>
  <source>Move {0}: {1}</source>
  <translation>Ход {0}: {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Progress of the review</source>
  <translation>Ход разбора</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Review again</source>
  <translation>Разобрать заново</translation>
</message>
<message>
  <location filename="../src/desktop/study/review_progress.cpp"/>
  <source>Stop the review, and keep what it has found</source>
  <translation>Остановить разбор и сохранить найденное</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0}: review</source>
  <translation>{0}: разбор</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0}: replay</source>
  <translation>{0}: повтор</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0} · {1}</source>
  <translation>{0} · {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_page.cpp"/>
  <source>{0} · reviewing, {1}%</source>
  <translation>{0} · идёт разбор, {1}%</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Summary</source>
  <translation>Итоги</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Players</source>
  <translation>Игроки</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>What is shown of the game</source>
  <translation>Что показывать о партии</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Try again from here</source>
  <translation>Переиграть отсюда</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_panel.cpp"/>
  <source>Done</source>
  <translation>Готово</translation>
</message>
<message>
  <location filename="../src/desktop/study/study_presenter.cpp"/>
  <source>Move {0} of {1}</source>
  <translation>Ход {0} из {1}</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>{0}, {1}: {2}</source>
  <translation>{0}, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Verdicts</source>
  <translation>Оценки ходов</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Turning points</source>
  <translation>Переломные моменты</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>No one move decided this game.</source>
  <translation>Решающего хода в этой партии не было.</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>None so far.</source>
  <translation>Пока нет.</translation>
</message>
<message>
  <location filename="../src/desktop/study/summary_card.cpp"/>
  <source>Move {0}: {1} · {2}</source>
  <translation>Ход {0}: {1} · {2}</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Play##start the replay</source>
  <translation>Воспроизвести</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Space</source>
  <translation>Пробел</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>To the start</source>
  <translation>В начало</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Home##the key</source>
  <translation>Home</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Back</source>
  <translation>Назад</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Next</source>
  <translation>Вперёд</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>To the end</source>
  <translation>В конец</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>End##the key</source>
  <translation>End</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Place in the game</source>
  <translation>Момент партии</translation>
</message>
<message>
  <location filename="../src/desktop/study/transport.cpp"/>
  <source>Stop</source>
  <translation>Стоп</translation>
</message>
<message>
  <location filename="../src/desktop/window/banner.cpp"/>
  <source>Dismiss</source>
  <translation>Скрыть</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Game</source>
  <translation>&amp;Игра</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Coach</source>
  <translation>&amp;Тренер</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Network</source>
  <translation>&amp;Сеть</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Help</source>
  <translation>Спр&amp;авка</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;New</source>
  <translation>&amp;Новая</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Options…</source>
  <translation>&amp;Параметры…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Change p&amp;layers…</source>
  <translation>Сменить &amp;игроков…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>R&amp;estart</source>
  <translation>Начать &amp;заново</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Gallery</source>
  <translation>&amp;Галерея</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Open a &amp;file…</source>
  <translation>&amp;Открыть файл…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Save…</source>
  <translation>&amp;Сохранить…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>E&amp;xport…</source>
  <translation>&amp;Экспорт…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Copy the game</source>
  <translation>&amp;Копировать партию</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>P&amp;aste a game</source>
  <translation>&amp;Вставить партию</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Pause</source>
  <translation>П&amp;ауза</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Undo</source>
  <translation>От&amp;менить ход</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Redo</source>
  <translation>Ве&amp;рнуть ход</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Offer a &amp;draw</source>
  <translation>Предложить ни&amp;чью</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Res&amp;ign</source>
  <translation>С&amp;даться</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Top ten</source>
  <translation>Десятка &amp;лучших</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;History and statistics</source>
  <translation>Ис&amp;тория и статистика</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Quit</source>
  <translation>В&amp;ыход</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Hint</source>
  <translation>&amp;Подсказка</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Review</source>
  <translation>&amp;Разбор</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Daily puzzle</source>
  <translation>&amp;Задача дня</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Set up a position</source>
  <translation>Рас&amp;ставить позицию</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Host a game…</source>
  <translation>&amp;Создать игру…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Join a game…</source>
  <translation>&amp;Присоединиться к игре…</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Resume hosting</source>
  <translation>&amp;Возобновить игру</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>About the &amp;game</source>
  <translation>Об &amp;игре</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>&amp;Keyboard shortcuts</source>
  <translation>&amp;Сочетания клавиш</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>About &amp;Parlour</source>
  <translation>О &amp;программе Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Options</source>
  <translation>Параметры</translation>
</message>
<message>
  <location filename="../src/desktop/window/commands.cpp"/>
  <source>Resu&amp;me</source>
  <translation>Продол&amp;жить</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>You will lose the game.</source>
  <translation>Вы проиграете партию.</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0} will lose the game.</source>
  <translation>{0} проиграет партию.</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Resign?</source>
  <translation>Сдаться?</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Resign</source>
  <translation>Сдаться</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0} offers a draw</source>
  <translation>{0} предлагает ничью</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>{0}, do you accept?</source>
  <translation>{0}, вы согласны?</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Accept</source>
  <translation>Принять</translation>
</message>
<message>
  <location filename="../src/desktop/window/endings.cpp"/>
  <source>Play on</source>
  <translation>Играть дальше</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>cannot read the text: {0}</source>
  <translation>не удаётся прочитать текст: {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>the record gives the result as {0}</source>
  <translation>в записи указан результат {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>the game is copied</source>
  <translation>партия скопирована</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>Export only a part of the game?</source>
  <translation>Экспортировать только часть партии?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>A Parlour save holds all of it, but {0}.</source>
  <translation>В сохранение Parlour входит всё, но {0}.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>Export</source>
  <translation>Экспортировать</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_exchange.cpp"/>
  <source>saved as {0}</source>
  <translation>сохранено как {0}</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>Abandon your game of {0}?</source>
  <translation>Бросить партию в игре «{0}»?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>It is not finished, and the new game will take its place.</source>
  <translation>Она не окончена, и её место займёт новая.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>Abandon</source>
  <translation>Бросить</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>It could not be saved automatically. To keep it, cancel and choose Save.</source>
  <translation>Автосохранение не удалось. Чтобы не потерять партию, нажмите «Отмена», а затем «Сохранить».</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>This applies from the next game</source>
  <translation>Это вступит в силу со следующей партии</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>{0} has no top ten</source>
  <translation>в игре «{0}» нет десятки лучших</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow.cpp"/>
  <source>positions cannot be set up during a network game</source>
  <translation>во время сетевой игры расставлять позиции нельзя</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>no hosted game is waiting to be resumed</source>
  <translation>нет сетевой игры, которую можно возобновить</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Resume hosting your game?</source>
  <translation>Возобновить вашу сетевую игру?</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Parlour stopped while you were the host. The same people can connect as before, and those who are still waiting come back by themselves.</source>
  <translation>Работа Parlour прервалась, когда вы вели сетевую игру. Подключиться смогут те же люди, а те, кто ещё ждёт, вернутся автоматически.</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Resume hosting</source>
  <translation>Возобновить игру</translation>
</message>
<message>
  <location filename="../src/desktop/window/game_flow_network.cpp"/>
  <source>Not now</source>
  <translation>Не сейчас</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Gamepad {0} is connected</source>
  <translation>Геймпад {0} подключён</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Gamepad {0} is disconnected</source>
  <translation>Геймпад {0} отключён</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>Choose a game##one of the gallery's</source>
  <translation>Выберите игру</translation>
</message>
<message>
  <location filename="../src/desktop/window/main_window.cpp"/>
  <source>{0} – Parlour</source>
  <translation>{0} – Parlour</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Settings</source>
  <translation>&amp;Настройки</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Cell &amp;labels</source>
  <translation>К&amp;оординаты</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Strike through the &amp;winning line</source>
  <translation>Зачёркивать &amp;победную линию</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Starts</source>
  <translation>&amp;Начинает</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Program</source>
  <translation>&amp;Программа</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;User</source>
  <translation>&amp;Человек</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Pieces</source>
  <translation>&amp;Фишки</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Stones</source>
  <translation>&amp;Камни</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Crosses and noughts</source>
  <translation>Крестики и &amp;нолики</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>S&amp;quares and diamonds</source>
  <translation>Квадраты и &amp;ромбы</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Black and white</source>
  <translation>&amp;Чёрные и белые</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Red and yellow</source>
  <translation>Красные и &amp;жёлтые</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Blue and &amp;orange</source>
  <translation>&amp;Синие и оранжевые</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Keys…</source>
  <translation>&amp;Клавиши…</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Engines…</source>
  <translation>&amp;Движки…</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Theme</source>
  <translation>&amp;Тема</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Follow the desktop</source>
  <translation>&amp;Как в системе</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Light</source>
  <translation>&amp;Светлая</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Dark</source>
  <translation>&amp;Тёмная</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;High contrast</source>
  <translation>&amp;Высокая контрастность</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Reduced motion</source>
  <translation>&amp;Меньше анимации</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>S&amp;ound</source>
  <translation>&amp;Звук</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>&amp;Mute</source>
  <translation>&amp;Без звука</translation>
</message>
<message>
  <location filename="../src/desktop/window/settings_menu.cpp"/>
  <source>Volume {0}%</source>
  <translation>Громкость {0}%</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;View</source>
  <translation>&amp;Вид</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>Zoom &amp;in</source>
  <translation>&amp;Увеличить</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>Zoom &amp;out</source>
  <translation>У&amp;меньшить</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;Whole board</source>
  <translation>Вся &amp;доска</translation>
</message>
<message>
  <location filename="../src/desktop/window/view_menu.cpp"/>
  <source>&amp;Full screen</source>
  <translation>Во весь &amp;экран</translation>
</message>
<message>
  <location filename="../src/engines/command_reader.h"/>
  <source>the line is longer than {0} MiB</source>
  <translation>строка длиннее {0} МиБ</translation>
</message>
<message>
  <location filename="../src/engines/driver.h"/>
  <source>it answered '{0}' to {1}</source>
  <translation>на {1} получен ответ «{0}»</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>GTP is for go and reversi, not {0}</source>
  <translation>GTP подходит для го и реверси, но не для игры «{0}»</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the Gomocup protocol is for gomoku, not {0}</source>
  <translation>протокол Gomocup подходит для гомоку, но не для игры «{0}»</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the Gomocup protocol has no lines that run across the edges</source>
  <translation>в протоколе Gomocup линии не проходят через края</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>GTP has no rule that closes captured points</source>
  <translation>в GTP нет правила о закрытии захваченных пунктов</translation>
</message>
<message>
  <location filename="../src/engines/outside_engine.cpp"/>
  <source>the engine {0} cannot play: {1}</source>
  <translation>движок {0} не может играть: {1}</translation>
</message>
<message>
  <location filename="../src/engines/gomocup/gomocup_driver.cpp"/>
  <source>it is off the board</source>
  <translation>это за пределами доски</translation>
</message>
<message>
  <location filename="../src/engines/gtp/gtp_board.cpp"/>
  <source>the game is too long</source>
  <translation>партия слишком длинная</translation>
</message>
<message>
  <location filename="../src/engines/gtp/gtp_driver.cpp"/>
  <source>it cannot take a position that was set up by hand</source>
  <translation>он не принимает позицию, расставленную вручную</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>it speaks version {0} of the protocol, and Parlour version {1}</source>
  <translation>у него протокол версии {0}, а у Parlour — версии {1}</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>its answer</source>
  <translation>его ответ</translation>
</message>
<message>
  <location filename="../src/engines/native/native_driver.cpp"/>
  <source>it is not among the legal actions</source>
  <translation>этого нет среди допустимых действий</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>cannot start {0}: {1}</source>
  <translation>не удаётся запустить {0}: {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>it exited with status {0}</source>
  <translation>процесс завершился с кодом {0}</translation>
</message>
<message>
  <location filename="../src/engines/process/child.cpp"/>
  <source>it was ended by signal {0} ({1})</source>
  <translation>процесс прерван сигналом {0} ({1})</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>a quote is left open in the command</source>
  <translation>в команде не закрыта кавычка</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>the command is empty</source>
  <translation>команда пуста</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>{0} is not a program that you may run</source>
  <translation>{0} — не программа, которую вам разрешено запускать</translation>
</message>
<message>
  <location filename="../src/engines/process/command.cpp"/>
  <source>there is no program {0}</source>
  <translation>программы {0} нет</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it was stopped</source>
  <translation>процесс остановлен</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it wrote more than {0} MiB in answer to {1}</source>
  <translation>в ответ на {1} выведено больше {0} МиБ</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it gave no answer to {0} within {1} s</source>
  <translation>нет ответа на {0} за {1} с</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>it closed its output</source>
  <translation>процесс закрыл свой вывод</translation>
</message>
<message>
  <location filename="../src/engines/process/conversation.cpp"/>
  <source>{0}, and last said: {1}</source>
  <translation>{0}; последнее сообщение: {1}</translation>
</message>
<message>
  <location filename="../src/engines/process/pipe.cpp"/>
  <source>cannot make a pipe: {0}</source>
  <translation>не удаётся создать канал: {0}</translation>
</message>
<message>
  <location filename="../src/formats/collection.h"/>
  <source>it has more than {0} games</source>
  <translation>число партий больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>it would be larger than {0} MiB</source>
  <translation>размер превысил бы {0} МиБ</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>SGF has no word for this game's house rule, so only Parlour will apply it</source>
  <translation>домашнее правило этой партии нельзя записать в SGF, поэтому учтёт его только Parlour</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the other games</source>
  <translation>остальные партии</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the moves</source>
  <translation>ходы</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the variations and undone moves</source>
  <translation>варианты и отменённые ходы</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the result</source>
  <translation>результат</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the comments</source>
  <translation>комментарии</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the players' names</source>
  <translation>имена игроков</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>the game info and markup</source>
  <translation>сведения о партии и пометки</translation>
</message>
<message>
  <location filename="../src/formats/file_writer.cpp"/>
  <source>this format leaves out {0}</source>
  <translation>этот формат не сохраняет {0}</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is larger than {0} MiB</source>
  <translation>размер больше {0} МиБ</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is empty</source>
  <translation>там пусто</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Parlour save</source>
  <translation>Сохранение Parlour</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>SGF</source>
  <translation>SGF</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Gomocup record</source>
  <translation>Запись Gomocup</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>List of moves</source>
  <translation>Список ходов</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Othello position</source>
  <translation>Позиция отелло</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>Othello transcript</source>
  <translation>Запись партии отелло</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>SVG picture</source>
  <translation>Изображение SVG</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is no save, SGF, .psq, .obf or Othello transcript; a list of moves needs a first line such as game: morris</source>
  <translation>это не сохранение, не SGF, .psq, .obf и не запись партии отелло; списку ходов нужна первая строка вида game: morris</translation>
</message>
<message>
  <location filename="../src/formats/formats.cpp"/>
  <source>it is no record, nor moves of {0} from the start ({1})</source>
  <translation>это не запись партии и не ходы игры «{0}» с самого начала ({1})</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>a whole number in quotes</source>
  <translation>целое число в кавычках</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>the options</source>
  <translation>параметры</translation>
</message>
<message>
  <location filename="../src/formats/game_json.cpp"/>
  <source>a number for each seat</source>
  <translation>по числу для каждого места</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is nested more than {0} levels deep</source>
  <translation>глубина вложенности больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it holds more than {0} values</source>
  <translation>число значений больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is in UTF-16; save it as UTF-8</source>
  <translation>это кодировка UTF-16; сохраните в UTF-8</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it is cut short, at line {0}</source>
  <translation>текст обрывается на строке {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>line {0} is not valid JSON</source>
  <translation>в строке {0} некорректный JSON</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>it holds a number that is too large</source>
  <translation>в тексте есть слишком большое число</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} should be a JSON object</source>
  <translation>{0}: ожидается объект JSON</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} in {1} should be {2}</source>
  <translation>{1}, поле {0}: ожидается {2}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>{0} is missing from {1}</source>
  <translation>{1}: отсутствует {0}</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>a list</source>
  <translation>список</translation>
</message>
<message>
  <location filename="../src/formats/json_reader.cpp"/>
  <source>a JSON object</source>
  <translation>объект JSON</translation>
</message>
<message>
  <location filename="../src/formats/line_of_play.cpp"/>
  <source>move {0}, {1}: {2}</source>
  <translation>ход {0}, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/formats/line_of_play.cpp"/>
  <source>a line of play has more than {0} moves</source>
  <translation>число ходов в варианте больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} has no turns to list</source>
  <translation>в игре «{0}» нет ходов для списка</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>the options are too long</source>
  <translation>параметры слишком длинные</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>the seed must be a whole number, not {0}</source>
  <translation>зерно (seed) должно быть целым числом, а не {0}</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>this Parlour has no version {0} of these rules</source>
  <translation>в этом выпуске Parlour нет версии {0} этих правил</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} must come before the moves</source>
  <translation>{0} должно стоять перед ходами</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>more than {0} moves lack their dealt: line</source>
  <translation>число ходов без строки dealt: больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>a list of moves needs a first line such as game: morris</source>
  <translation>списку ходов нужна первая строка вида game: morris</translation>
</message>
<message>
  <location filename="../src/formats/move_list.cpp"/>
  <source>{0} runs in real time, so it has no list of moves</source>
  <translation>игра «{0}» идёт в реальном времени, и списка ходов у неё нет</translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>a position is 64 squares, each X, O or -, and then X or O for the mover</source>
  <translation>позиция — это 64 клетки, каждая X, O или -, а затем X или O: чей ход</translation>
</message>
<message numerus="yes">
  <location filename="../src/formats/obf.cpp"/>
  <source>{0} empty square, {1} to move</source>
  <extracomment>Plural: {0} empty squares, {1} to move</extracomment>
  <translation><numerusform>{0} пустая клетка, ход: {1}</numerusform><numerusform>{0} пустые клетки, ход: {1}</numerusform><numerusform>{0} пустых клеток, ход: {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>it has no line of 64 squares</source>
  <translation>нет строки из 64 клеток</translation>
</message>
<message>
  <location filename="../src/formats/obf.cpp"/>
  <source>an .obf file holds only reversi on 8×8</source>
  <translation>файл .obf хранит только реверси 8×8</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it should be like Piskvorky 20x20, 11:11, 0</source>
  <translation>нужна строка вида Piskvorky 20x20, 11:11, 0</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>the board is {0}×{1}, and Parlour's are square</source>
  <translation>доска имеет размер {0}×{1}, а в Parlour доски квадратные</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a move follows a line that is no move; each is x,y or x,y,time</source>
  <translation>ход идёт после строки, которая не является ходом; ход — это x,y или x,y,время</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it is not a move, as x,y,time</source>
  <translation>это не ход вида x,y,время</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>it has no line like Piskvorky 20x20, 11:11, 0</source>
  <translation>нет строки вида Piskvorky 20x20, 11:11, 0</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>{0},{1} is off the board, whose points count from 1 to {2}</source>
  <translation>{0},{1} — за пределами доски: её пункты нумеруются от 1 до {2}</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file holds only gomoku</source>
  <translation>файл .psq хранит только гомоку</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file cannot say that lines run across the edges</source>
  <translation>в файле .psq нельзя указать, что линии проходят через края</translation>
</message>
<message>
  <location filename="../src/formats/psq.cpp"/>
  <source>a .psq file cannot hold set-up stones, or a move out of turn</source>
  <translation>файл .psq не может хранить расставленные камни и ходы вне очереди</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>lists of text</source>
  <translation>набор списков строк</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it has more than {0} steps</source>
  <translation>число шагов больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>step {0}</source>
  <translation>шаг {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it has more than {0} actions</source>
  <translation>число действий больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it needs a newer Parlour, with version {0} of the rules of {1}</source>
  <translation>нужна более новая версия Parlour, с правилами игры «{1}» версии {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>a list of {0}</source>
  <translation>список длиной {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>seat {0}</source>
  <translation>место {0}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it is not a Parlour save</source>
  <translation>это не сохранение Parlour</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>the save</source>
  <translation>сохранение</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it needs a newer Parlour: its format is version {0}, and this one reads {1}</source>
  <translation>нужна более новая версия Parlour: у файла формат версии {0}, а эта читает версию {1}</translation>
</message>
<message>
  <location filename="../src/formats/save_file.cpp"/>
  <source>it is damaged: its moves do not match its checksum</source>
  <translation>файл повреждён: ходы не сходятся с контрольной суммой</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>{0} is not a square from a1 to h8</source>
  <translation>{0} — не клетка от a1 до h8</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a game has at most {0} moves</source>
  <translation>число ходов в партии — не больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>it has no moves</source>
  <translation>нет ходов</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript holds only reversi on 8×8</source>
  <translation>запись отелло хранит только реверси 8×8</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript cannot hold set-up discs</source>
  <translation>запись отелло не может хранить расставленные фишки</translation>
</message>
<message>
  <location filename="../src/formats/transcript.cpp"/>
  <source>a transcript needs a move</source>
  <translation>для записи отелло нужен хотя бы один ход</translation>
</message>
<message>
  <location filename="../src/formats/sgf/game_info.cpp"/>
  <source>its GM is {0}, and Parlour reads go (1), Othello (2) and gomoku (4)</source>
  <translation>значение GM — {0}, а Parlour читает го (1), отелло (2) и гомоку (4)</translation>
</message>
<message>
  <location filename="../src/formats/sgf/game_info.cpp"/>
  <source>its SZ, {0}, is no size</source>
  <translation>значение SZ, {0}, — не размер</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a pass is written B[] or W[]</source>
  <translation>пас записывается как B[] или W[]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game sets up more than {0} points</source>
  <translation>число расставленных пунктов в партии больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game has more than {0} moves that the rules ban</source>
  <translation>число запрещённых правилами ходов в партии больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/node_reader.cpp"/>
  <source>a game has more than {0} steps</source>
  <translation>число шагов в партии больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it is cut short; a ) is missing</source>
  <translation>текст обрывается: не хватает )</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>{0} is no property; a ] in a comment must be written as \]</source>
  <translation>{0} — не свойство; знак ] в комментарии нужно писать как \]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it is cut short; a ] is missing</source>
  <translation>текст обрывается: не хватает ]</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a game has more than {0} nodes</source>
  <translation>число узлов в партии больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a ; is missing before {0}</source>
  <translation>перед {0} не хватает ;</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>the value {0} belongs to no property</source>
  <translation>значение {0} не относится ни к одному свойству</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>a game has more than {0} values</source>
  <translation>число значений в партии больше {0}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/syntax.cpp"/>
  <source>it has no SGF game, which would begin with (;</source>
  <translation>нет партии SGF: она должна начинаться с (;</translation>
</message>
<message>
  <location filename="../src/formats/sgf/values.cpp"/>
  <source>{0} is no point of a {1}×{1} board</source>
  <translation>{0} — не пункт доски {1}×{1}</translation>
</message>
<message>
  <location filename="../src/formats/sgf/writer.cpp"/>
  <source>SGF holds only go, reversi and gomoku</source>
  <translation>SGF хранит только го, реверси и гомоку</translation>
</message>
<message>
  <location filename="../src/net/company.cpp"/>
  <source>the proposal</source>
  <translation>предложение</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>A guest</source>
  <translation>Гость</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>too many messages</source>
  <translation>слишком много сообщений</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>a guest says hello once, and waits to be let in</source>
  <translation>гость здоровается один раз и ждёт, пока его впустят</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the message was refused: {0}</source>
  <translation>сообщение отклонено: {0}</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>at least {0} characters</source>
  <translation>текст длиной не меньше {0}</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the invite is not for this game</source>
  <translation>это приглашение в другую игру</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>this game needs an invite</source>
  <translation>для этой игры нужно приглашение</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>too many are waiting to be let in</source>
  <translation>слишком много желающих войти</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the host did not let you in</source>
  <translation>вас не впустили</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>there is no room for more spectators</source>
  <translation>мест для зрителей больше нет</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>{0} is here</source>
  <translation>{0} присоединяется</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>{0} has left</source>
  <translation>{0} покидает игру</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>Seat {0} is free</source>
  <translation>Место {0} свободно</translation>
</message>
<message>
  <location filename="../src/net/door.cpp"/>
  <source>the host did not answer</source>
  <translation>организатор не отвечает</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game is over</source>
  <translation>игра окончена</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game is paused</source>
  <translation>игра на паузе</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>no person plays seat {0}</source>
  <translation>на месте {0} играет не человек</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>the game has become another</source>
  <translation>игра сменилась на другую</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>The connection has dropped. Trying again…</source>
  <translation>Связь прервалась. Пробуем снова…</translation>
</message>
<message>
  <location filename="../src/net/guest.cpp"/>
  <source>you have left</source>
  <translation>вы вышли из игры</translation>
</message>
<message>
  <location filename="../src/net/host.cpp"/>
  <source>the host has left</source>
  <translation>организатор покидает игру</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The draw was declined</source>
  <translation>Ничья отклонена</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The move stands</source>
  <translation>Ход остаётся в силе</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The pause was declined</source>
  <translation>Пауза отклонена</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>The rematch was declined</source>
  <translation>Реванш отклонён</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>seat {0} has left the game</source>
  <translation>игрока {0} больше нет в игре</translation>
</message>
<message>
  <location filename="../src/net/host_motions.cpp"/>
  <source>there is nothing to undo</source>
  <translation>отменять нечего</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>that move was meant for an earlier position</source>
  <translation>этот ход относился к прежней позиции</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>{0} is not an input of this game</source>
  <translation>команды {0} в этой игре нет</translation>
</message>
<message>
  <location filename="../src/net/host_moves.cpp"/>
  <source>too many inputs are waiting</source>
  <translation>в очереди слишком много команд</translation>
</message>
<message>
  <location filename="../src/net/hosted_save.cpp"/>
  <source>cannot read {0}: {1}</source>
  <translation>не удаётся прочитать {0}: {1}</translation>
</message>
<message>
  <location filename="../src/net/hosted_save.cpp"/>
  <source>cannot autosave in {0}: {1}</source>
  <translation>автосохранение в {0} не удалось: {1}</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>the file</source>
  <translation>файл</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>it needs a newer Parlour</source>
  <translation>нужна более новая версия Parlour</translation>
</message>
<message>
  <location filename="../src/net/hosting.cpp"/>
  <source>a seat</source>
  <translation>место</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>{0} is not an address and a port from 0 to {1}, such as 192.168.1.5:4000</source>
  <translation>{0} — не адрес с портом от 0 до {1}, как 192.168.1.5:4000</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>that is not an invite: one begins with {0}</source>
  <translation>это не приглашение: оно должно начинаться с {0}</translation>
</message>
<message>
  <location filename="../src/net/invite.cpp"/>
  <source>the invite is cut short: it ends with a secret of {0} letters and digits</source>
  <translation>приглашение обрезано: в конце должен быть секретный код из букв и цифр длиной {0}</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>the host sent what this Parlour cannot read: {0}</source>
  <translation>эта версия Parlour не может прочитать данные организатора: {0}</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>cannot reach the host: {0}</source>
  <translation>не удаётся связаться с организатором: {0}</translation>
</message>
<message>
  <location filename="../src/net/line.cpp"/>
  <source>the connection was lost: {0}</source>
  <translation>связь потеряна: {0}</translation>
</message>
<message>
  <location filename="../src/net/message.h"/>
  <source>the message</source>
  <translation>сообщение</translation>
</message>
<message>
  <location filename="../src/net/message.h"/>
  <source>the host speaks version {0} of the network protocol, and the guest version {1}; the older Parlour needs updating</source>
  <translation>у организатора сетевой протокол версии {0}, а у гостя — версии {1}; более старую версию Parlour нужно обновить</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>a list of text</source>
  <translation>список строк</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>it holds a game of {0}</source>
  <translation>там записана игра «{0}»</translation>
</message>
<message>
  <location filename="../src/net/mirror.cpp"/>
  <source>the record must come just when the game is over</source>
  <translation>запись должна приходить только по окончании игры</translation>
</message>
<message>
  <location filename="../src/net/server.cpp"/>
  <source>cannot listen at {0}: give a number, such as 0.0.0.0 for all</source>
  <translation>не удаётся принимать подключения на {0}: укажите числовой адрес, например 0.0.0.0 для всех</translation>
</message>
<message>
  <location filename="../src/net/server.cpp"/>
  <source>cannot listen at {0}: {1}</source>
  <translation>не удаётся принимать подключения на {0}: {1}</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>the game is not over</source>
  <translation>игра не окончена</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>this game cannot be drawn by agreement</source>
  <translation>в этой игре нет ничьей по соглашению</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for somebody to take seat {0}</source>
  <translation>Ждём, когда кто-нибудь займёт место {0}</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for {0} to come back</source>
  <translation>Ждём, когда вернётся {0}</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Play goes on when all are ready</source>
  <translation>Игра продолжится, когда все будут готовы</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>Waiting for {0} to be ready</source>
  <translation>Ждём, когда {0} подтвердит готовность</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} asks to take back a move</source>
  <translation>{0} просит отменить ход</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} asks for a pause</source>
  <translation>{0} просит паузу</translation>
</message>
<message>
  <location filename="../src/net/shared_table.cpp"/>
  <source>{0} offers a rematch</source>
  <translation>{0} предлагает реванш</translation>
</message>
<message>
  <location filename="../src/net/socket_link.cpp"/>
  <source>there was no answer</source>
  <translation>ответа нет</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>another Parlour is playing {0}, so this game is kept as {1}</source>
  <translation>игра «{0}» открыта в другом Parlour, поэтому эта партия сохраняется как {1}</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>your unfinished game of {0} is kept as {1}</source>
  <translation>ваша неоконченная партия в игре «{0}» сохранена как {1}</translation>
</message>
<message>
  <location filename="../src/store/autosaves.cpp"/>
  <source>another Parlour is using it</source>
  <translation>используется другим Parlour</translation>
</message>
<message>
  <location filename="../src/store/database.cpp"/>
  <source>cannot use {0}: {1}</source>
  <translation>не удаётся использовать {0}: {1}</translation>
</message>
<message>
  <location filename="../src/store/database.cpp"/>
  <source>cannot use {0}: it is from a newer Parlour</source>
  <translation>не удаётся использовать {0}: это файл более новой версии Parlour</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>it is a folder</source>
  <translation>это папка</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>it is not an ordinary file</source>
  <translation>это не обычный файл</translation>
</message>
<message>
  <location filename="../src/store/files.cpp"/>
  <source>cannot read {0}: {1}. The file is kept as {2}</source>
  <translation>не удаётся прочитать {0}: {1}. Файл сохранён как {2}</translation>
</message>
<message>
  <location filename="../src/store/finished_games.cpp"/>
  <source>the history is not up to date: {0}</source>
  <translation>история не обновлена: {0}</translation>
</message>
<message>
  <location filename="../src/store/finished_games.cpp"/>
  <source>the top ten is not up to date: {0}</source>
  <translation>десятка лучших не обновлена: {0}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot open {0}: {1}</source>
  <translation>не удаётся открыть {0}: {1}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot save {0}: {1}</source>
  <translation>не удаётся сохранить {0}: {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/store/game_files.cpp"/>
  <source>{1} has {0} game, so there is no game {2}</source>
  <extracomment>Plural: {1} has {0} games, so there is no game {2}</extracomment>
  <translation><numerusform>в файле {1} {0} партия, поэтому партии № {2} нет</numerusform><numerusform>в файле {1} {0} партии, поэтому партии № {2} нет</numerusform><numerusform>в файле {1} {0} партий, поэтому партии № {2} нет</numerusform></translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>its name must end in one of {0}; PNG is in the app's Game menu</source>
  <translation>имя должно оканчиваться на одно из: {0}; PNG доступен в меню «Игра» приложения</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>it holds {0} games, which would be lost; choose another name</source>
  <translation>в файле несколько партий ({0}), и они будут потеряны; выберите другое имя</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>it is the original, and would hold less than now; choose another name</source>
  <translation>это исходный файл, и часть его данных пропала бы; выберите другое имя</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>{0} has {1} games, and this is the first; --pick N takes another</source>
  <translation>в файле {0} несколько партий ({1}), это первая; другую выберет --pick N</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>the file's character set is unclear, so names and comments may be wrong</source>
  <translation>кодировка файла неясна, поэтому имена и комментарии могут быть искажены</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>cannot save game {0} in {1}: {2}</source>
  <translation>не удаётся сохранить партию {0} в {1}: {2}</translation>
</message>
<message>
  <location filename="../src/store/game_files.cpp"/>
  <source>text that belongs to no game is left out</source>
  <translation>текст, не относящийся к партиям, пропущен</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>the seed must be a whole number from 0 to {0}, not {1}</source>
  <translation>зерно (seed) должно быть целым числом от 0 до {0}, а не {1}</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>--preset, --set, --seed and --clock go with a game, not with a file</source>
  <translation>--preset, --set, --seed и --clock указываются с игрой, а не с файлом</translation>
</message>
<message>
  <location filename="../src/store/position_request.cpp"/>
  <source>--pick goes with a file, not with a game</source>
  <translation>--pick указывается с файлом, а не с игрой</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the key {0}</source>
  <translation>клавиша {0}</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the settings</source>
  <translation>настройки</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>it is from a newer Parlour</source>
  <translation>это файл более новой версии Parlour</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>the keys</source>
  <translation>клавиши</translation>
</message>
<message>
  <location filename="../src/store/settings_json.cpp"/>
  <source>engine {0}</source>
  <translation>движок {0}</translation>
</message>
<message>
  <location filename="../src/store/top_tens.cpp"/>
  <source>that game is no longer kept</source>
  <translation>эта партия больше не хранится</translation>
</message>
<message>
  <location filename="../src/store/user_data.cpp"/>
  <source>autosaving works again</source>
  <translation>автосохранение снова работает</translation>
</message>
<message>
  <location filename="../src/store/history/archive.cpp"/>
  <source>cannot open that game: {0}</source>
  <translation>не удаётся открыть эту партию: {0}</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>You have won {0} of your last {1} games at level {2} without help.</source>
  <translation>Ваши победы без помощи в последних партиях на уровне {2}: {0} из {1}.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>You have lost {0} of your last {1} games at level {2}.</source>
  <translation>Ваши поражения в последних партиях на уровне {2}: {0} из {1}.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>There is no stronger level.</source>
  <translation>Сильнее уровня нет.</translation>
</message>
<message>
  <location filename="../src/store/history/statistics.cpp"/>
  <source>Win {0} games out of {1} without help, and level {2} is next.</source>
  <translation>Выиграйте без помощи {0} из {1} партий — и впереди уровень {2}.</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Standard</source>
  <translation>Стандартный</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Over the network</source>
  <translation>По сети</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Among friends</source>
  <translation>С друзьями</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Level {0}</source>
  <translation>Уровень {0}</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Won##the result of one game</source>
  <translation>Победа</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Drawn##the result of one game</source>
  <translation>Ничья</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Lost##the result of one game</source>
  <translation>Поражение</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Played</source>
  <translation>Сыграна</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Practice</source>
  <translation>Тренировка</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>With help</source>
  <translation>С помощью</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>{0} in {1}</source>
  <translation>{0} за {1}</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Seconds of each run</source>
  <translation>Время каждой попытки в секундах</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Share won, over {0} games at a time</source>
  <translation>Доля побед в отрезках по {0} партий</translation>
</message>
<message>
  <location filename="../src/store/history/wording.cpp"/>
  <source>Points</source>
  <translation>Очки</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} and {1}</source>
  <translation>{0} и {1}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>It is a draw</source>
  <translation>Ничья</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You lose</source>
  <translation>Вы проиграли</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} loses</source>
  <translation>{0} проигрывает</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} win</source>
  <translation>Победа: {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You win</source>
  <translation>Вы победили</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} wins</source>
  <translation>Побеждает {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>Game over</source>
  <translation>Игра окончена</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} are playing</source>
  <translation>В игре: {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You are playing</source>
  <translation>Вы играете</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} is playing</source>
  <translation>Играет {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>Your turn</source>
  <translation>Ваш ход</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0}'s turn</source>
  <translation>Ходит {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>By lot, you start</source>
  <translation>По жребию начинаете вы</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>By lot, {0} starts</source>
  <translation>По жребию начинает {0}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} declines the draw, and plays on</source>
  <translation>{0} отказывается от ничьей и играет дальше</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} could not move: {1}</source>
  <translation>{0} не может сделать ход: {1}</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>You have no move, so you pass</source>
  <translation>У вас нет хода, и вы его пропускаете</translation>
</message>
<message>
  <location filename="../src/table/commentary.cpp"/>
  <source>{0} has no move, and passes</source>
  <translation>{0} пропускает ход: ходить некуда</translation>
</message>
<message>
  <location filename="../src/table/engine.cpp"/>
  <source>its move {0} is illegal: {1}</source>
  <translation>его ход {0} недопустим: {1}</translation>
</message>
<message>
  <location filename="../src/table/history.cpp"/>
  <source>step {0}, {1}: {2}</source>
  <translation>шаг {0}, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/table/history.cpp"/>
  <source>the current step is not on the current line</source>
  <translation>текущий шаг не входит в текущий вариант</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>sets up the board</source>
  <translation>расставляет позицию</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>resigns</source>
  <translation>сдаётся</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>runs out of time</source>
  <translation>просрочивает время</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>forfeits</source>
  <translation>снимается с партии</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>agrees to a draw</source>
  <translation>соглашается на ничью</translation>
</message>
<message>
  <location filename="../src/table/listed_moves.cpp"/>
  <source>sealed</source>
  <translation>скрыто</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>a game can have at most {0} moves, or {1} with its ticks</source>
  <translation>число ходов в партии — не больше {0}, а вместе с тактами — не больше {1}</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>there is no seat {0}</source>
  <translation>места {0} нет</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>the number of ticks must be from 1 to {0}</source>
  <translation>число тактов должно быть от 1 до {0}</translation>
</message>
<message>
  <location filename="../src/table/move_text.cpp"/>
  <source>action {0}, {1}: {2}</source>
  <translation>действие {0}, {1}: {2}</translation>
</message>
<message>
  <location filename="../src/table/play_out.cpp"/>
  <source>every seat needs a computer player</source>
  <translation>на каждом месте должен играть компьютер</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>a player is human, random, a level from {0} to {1}, gtp:COMMAND, gomocup:COMMAND or parlour:COMMAND, not {2}</source>
  <translation>игрок — это human, random, уровень от {0} до {1}, gtp:КОМАНДА, gomocup:КОМАНДА или parlour:КОМАНДА, а не {2}</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Random</source>
  <translation>Случай</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Random {0}</source>
  <translation>Случай {0}</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Autopilot</source>
  <translation>Автопилот</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Computer</source>
  <translation>Компьютер</translation>
</message>
<message>
  <location filename="../src/table/player.cpp"/>
  <source>Computer {0}</source>
  <translation>Компьютер {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/table/record.cpp"/>
  <source>{1} has {0} seat, but {2} players were given</source>
  <extracomment>Plural: {1} has {0} seats, but {2} players were given</extracomment>
  <translation><numerusform>в игре «{1}» {0} место, а игроков указано: {2}</numerusform><numerusform>в игре «{1}» {0} места, а игроков указано: {2}</numerusform><numerusform>в игре «{1}» {0} мест, а игроков указано: {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/table/record.cpp"/>
  <source>{0} runs in real time, so it can have no time limit</source>
  <translation>игра «{0}» идёт в реальном времени, и контроля времени в ней быть не может</translation>
</message>
<message>
  <location filename="../src/table/replay.cpp"/>
  <source>moves cannot be tried in this game</source>
  <translation>в этой игре нельзя пробовать ходы</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>given up</source>
  <translation>игра брошена</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by resignation</source>
  <translation>партия сдана</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>time ran out</source>
  <translation>время вышло</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by forfeit</source>
  <translation>технический результат</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>by agreement</source>
  <translation>по соглашению</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>the game reached its limit of length</source>
  <translation>партия достигла предельной длины</translation>
</message>
<message>
  <location filename="../src/table/standing.cpp"/>
  <source>it is not seat {0}'s turn</source>
  <translation>сейчас ходит не игрок {0}</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>of a game that goes on, since somebody is to move</source>
  <translation>состояние неоконченной партии, раз чей-то ход</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>positions of this game cannot be set up by hand</source>
  <translation>в этой игре нельзя расставлять позиции вручную</translation>
</message>
<message>
  <location filename="../src/table/state_of.h"/>
  <source>this game has too many actions to list, so they cannot be counted</source>
  <translation>в этой игре слишком много действий, чтобы их перечислить и сосчитать</translation>
</message>
<message>
  <location filename="../src/table/table.cpp"/>
  <source>your time has run out</source>
  <translation>ваше время вышло</translation>
</message>
<message>
  <location filename="../src/table/table.cpp"/>
  <source>no draw is on offer</source>
  <translation>ничью никто не предлагал</translation>
</message>
<message>
  <location filename="../src/table/time_limit.cpp"/>
  <source>a time limit is like 5m, 5m+3s or 10m+5x30s, with times above 0 and up to 24h and at most {0} periods, not {1}</source>
  <translation>контроль времени задаётся как 5m, 5m+3s или 10m+5x30s (время больше 0 и до 24h, периодов не больше {0}), а не {1}</translation>
</message>
<message>
  <location filename="../src/games/catalog.cpp"/>
  <source>there is no game {0}; the games are {1}</source>
  <translation>игры {0} нет; есть такие: {1}</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Board games</source>
  <translation>Настольные игры</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Duels</source>
  <translation>Дуэли</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Puzzles</source>
  <translation>Головоломки</translation>
</message>
<message>
  <location filename="../src/games/groups.cpp"/>
  <source>Arcade</source>
  <translation>Аркады</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Assembly line</source>
  <translation>Конвейер</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Guess their number to stop the line</source>
  <translation>Угадайте чужое число и остановите ленту</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Size</source>
  <translation>Размер</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Legs</source>
  <translation>Этапы</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>Two legs</source>
  <translation>Два этапа</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/model.cpp"/>
  <source>One leg</source>
  <translation>Один этап</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>leg {0} of {1}</source>
  <translation>этап {0} из {1}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>waiting: {0} red, {1} blue, {2} green</source>
  <translation>в очереди: красных {0}, синих {1}, зелёных {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>last picks: x {0}, o {1}</source>
  <translation>последний выбор: x {0}, o {1}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>the line is damaged: it needs {0} cells of each colour</source>
  <translation>лента повреждена: клеток каждого цвета должно быть {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>{0} point each</source>
  <extracomment>Plural: {0} points each</extracomment>
  <translation><numerusform>у каждой стороны {0} очко</numerusform><numerusform>у каждой стороны {0} очка</numerusform><numerusform>у каждой стороны {0} очков</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>{0} point to {1}</source>
  <extracomment>Plural: {0} points to {1}</extracomment>
  <translation><numerusform>{0} очко против {1}</numerusform><numerusform>{0} очка против {1}</numerusform><numerusform>{0} очков против {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/assembly_line/rules.cpp"/>
  <source>a pick is 1, 2 or 3</source>
  <translation>выбрать можно 1, 2 или 3</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} was your opponent's pick in {1} of the last {2} rounds, and a match scores {3} to {4} for you</source>
  <translation>{0} — выбор соперника в {1} из {2} последних раундов, а совпадение даст счёт {3}:{4} в вашу пользу</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} avoids {1}, your opponent's pick in {2} of the last {3} rounds: a match would score {4} to {5} against you</source>
  <translation>{0} уводит от числа {1}, выбора соперника в {2} из {3} последних раундов: совпадение дало бы счёт {4}:{5} не в вашу пользу</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} rules out a move of {1} cells, the worst for you: it would leave {2} on your colour and {3} on the other</source>
  <translation>{0} исключает худший для вас сдвиг на {1}: после него очков на вашем цвете было бы {2}, а на чужом — {3}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} allows a move of {1} cells, the best for you: it would leave {2} on your colour and {3} on the other</source>
  <translation>{0} допускает лучший для вас сдвиг на {1}: после него очков на вашем цвете будет {2}, а на чужом — {3}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/tutor.cpp"/>
  <source>{0} leaves more points on your colour than on the other, whether the line moves {1} cells or {2}</source>
  <translation>{0} оставляет на вашем цвете больше очков, чем на чужом, сдвинется ли лента на {1} или на {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Pick {0}</source>
  <translation>Выбрать {0}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>To come: {0} worth 1, {1} worth 2, {2} worth 3</source>
  <translation>В очереди: по 1 очку — {0}, по 2 — {1}, по 3 — {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Cell {0}, {1}, empty</source>
  <translation>Клетка {0}, {1}, пусто</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Cell {0}, {1}, a product worth {2}</source>
  <translation>Клетка {0}, {1}, товар ценой {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Pick a number. The same as the other side's stops the line</source>
  <translation>Выберите число. Совпадёт с чужим — лента встанет</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>Both picked {0}, so the line stops</source>
  <translation>Обе стороны выбрали {0}, и лента встаёт</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view.cpp"/>
  <source>{0} and {1} move the line on by {2}</source>
  <translation>{0} и {1} сдвигают ленту на {2}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>× {0}</source>
  <translation>× {0}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>{0} on the line</source>
  <translation>На ленте: {0}</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Leg</source>
  <translation>Этап</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Products to come</source>
  <translation>Товаров в очереди</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>White</source>
  <translation>Белые</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/view_floor.cpp"/>
  <source>Black</source>
  <translation>Чёрные</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Stop the conveyor belt when its products lie on your colour, and keep it running when they do not.</source>
  <translation>Останавливайте конвейер, когда товары лежат на вашем цвете, и не давайте ему встать, когда на чужом.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Rules</source>
  <translation>Правила</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Half the cells of the belt are White's, and half are Black's. The products come in a random order: a red parcel is worth 3 points, a blue mug 2 and a green apple 1.</source>
  <translation>Половина клеток ленты принадлежит белым, половина — чёрным. Товары поступают в случайном порядке: красная посылка стоит 3 очка, синяя кружка — 2, зелёное яблоко — 1.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Each round, the next product is put on the first cell. Then both players secretly pick 1, 2 or 3.</source>
  <translation>В каждом раунде на первую клетку кладётся очередной товар. Затем оба игрока втайне выбирают 1, 2 или 3.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**Different numbers** move every product on by their sum. A product that passes the end drops into the bin, and scores nothing.</source>
  <translation>**Разные числа** сдвигают все товары на свою сумму. Товар, съехавший с конца ленты, падает в корзину и очков не приносит.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**The same number** stops the line. Every product is taken off, and scores for the owner of its cell.</source>
  <translation>**Одинаковые числа** останавливают ленту. Все товары снимаются, и каждый приносит очки владельцу своей клетки.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>A leg ends when no product is left, waiting or on the belt. Owning the first cell is a great advantage, so a standard game has a second leg with the colours of the cells swapped. More points in all wins.</source>
  <translation>Этап кончается, когда товаров не остаётся ни в очереди, ни на ленте. Первая клетка даёт большое преимущество, поэтому в стандартной игре есть второй этап, где цвета клеток меняются местами. Побеждает тот, у кого больше очков в сумме.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>If both players now pick the same number, each product scores for the colour of the cell under it.</source>
  <translation>Если сейчас оба игрока выберут одно число, каждый товар принесёт очки цвету клетки под ним.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>When two people share the screen, it is covered while they change places.</source>
  <translation>Когда двое играют за одним экраном, он закрывается, пока они меняются местами.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Tips</source>
  <translation>Советы</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>The side panel shows what each of you would score if the line stopped now. If that suits you, try to guess the other number; if not, try to avoid it. The computer notices patterns, and its lower levels fall into habits of their own.</source>
  <translation>На боковой панели видно, сколько получит каждый, если лента встанет сейчас. Вам это выгодно — старайтесь угадать чужое число, нет — старайтесь с ним разминуться. Компьютер подмечает закономерности, а на низких уровнях и сам обзаводится привычками.</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Controls</source>
  <translation>Управление</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>To</source>
  <extracomment>table cell</extracomment>
  <translation>Действие</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Mouse</source>
  <extracomment>table cell</extracomment>
  <translation>Мышь</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Keyboard</source>
  <extracomment>table cell</extracomment>
  <translation>Клавиатура</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Pick a number</source>
  <extracomment>table cell</extracomment>
  <translation>Выбрать число</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Click it</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>1, 2 or 3; or the arrow keys, then Enter</source>
  <extracomment>table cell</extracomment>
  <translation>1, 2 или 3 либо стрелки и затем Enter</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>Get a hint</source>
  <extracomment>table cell</extracomment>
  <translation>Получить подсказку</translation>
</message>
<message>
  <location filename="../src/games/assembly_line/help.md"/>
  <source>**Coach › Hint**</source>
  <extracomment>table cell</extracomment>
  <translation>**Тренер › Подсказка**</translation>
</message>
<message>
  <location filename="../src/games/asteroids/model.cpp"/>
  <source>Asteroids</source>
  <translation>Астероиды</translation>
</message>
<message>
  <location filename="../src/games/asteroids/model.cpp"/>
  <source>Find the gap in a thickening storm</source>
  <translation>Найдите просвет в густеющем рое</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/asteroids/rules.cpp"/>
  <source>{0} asteroid in a wave</source>
  <extracomment>Plural: {0} asteroids in a wave</extracomment>
  <translation><numerusform>{0} астероид в волне</numerusform><numerusform>{0} астероида в волне</numerusform><numerusform>{0} астероидов в волне</numerusform></translation>
</message>
<message>
  <location filename="../src/games/asteroids/rules.h"/>
  <source>hit by an asteroid</source>
  <translation>столкновение с астероидом</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Pilot</source>
  <translation>Пилот</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Asteroids in a wave</source>
  <translation>Астероидов в волне</translation>
</message>
<message>
  <location filename="../src/games/asteroids/view.cpp"/>
  <source>Hold the left or right arrow key to dodge</source>
  <translation>Уворачивайтесь, удерживая стрелку влево или вправо</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Keep your ship whole for as long as you can.</source>
  <translation>Сберегите корабль как можно дольше.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Your ship moves left and right along the bottom. Waves of asteroids fall from the top, all at one speed. The waves grow, and in the end one fills the whole sky. One hit ends the game.</source>
  <translation>Ваш корабль движется влево и вправо вдоль нижнего края. Сверху волнами падают астероиды, все с одной скоростью. Волны растут, и в конце концов одна закроет всё небо. Первое же попадание заканчивает игру.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>The first waves leave wide gaps. Later ones do not.</source>
  <translation>В первых волнах просветы широкие. В следующих — уже нет.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>The longest flights enter the top ten.</source>
  <translation>Самые долгие полёты попадают в десятку лучших.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Look two waves ahead, and choose the gap that is nearest to the next one. From the middle, more gaps are in reach.</source>
  <translation>Смотрите на две волны вперёд и выбирайте просвет поближе к следующему. Из середины можно успеть к большему числу просветов.</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Move</source>
  <extracomment>table cell</extracomment>
  <translation>Двигаться</translation>
</message>
<message>
  <location filename="../src/games/asteroids/help.md"/>
  <source>Hold the left or right arrow key, or A or D</source>
  <extracomment>table cell</extracomment>
  <translation>Удерживайте стрелку влево или вправо либо A или D</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Enemies</source>
  <translation>Враги</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Bomber</source>
  <translation>Подрывник</translation>
</message>
<message>
  <location filename="../src/games/bomber/model.cpp"/>
  <source>Drop a bomb in their path, and run</source>
  <translation>Оставьте бомбу у них на пути и бегите</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/bomber/dealer.cpp"/>
  <source>no board of this size with {0} enemy was found that can be won</source>
  <extracomment>Plural: no board of this size with {0} enemies was found that can be won</extracomment>
  <translation><numerusform>не нашлось проходимого поля такого размера с {0} врагом</numerusform><numerusform>не нашлось проходимого поля такого размера с {0} врагами</numerusform><numerusform>не нашлось проходимого поля такого размера с {0} врагами</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the bomb on {1} goes off in {0} tick</source>
  <extracomment>Plural: the bomb on {1} goes off in {0} ticks</extracomment>
  <translation><numerusform>бомба на {1} взорвётся через {0} такт</numerusform><numerusform>бомба на {1} взорвётся через {0} такта</numerusform><numerusform>бомба на {1} взорвётся через {0} тактов</numerusform></translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the enemy on {0} heads {1}</source>
  <translation>враг на {0} идёт {1}</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>the bomb that ended the game</source>
  <translation>бомба, закончившая игру</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>every enemy is destroyed</source>
  <translation>все враги уничтожены</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>caught by an enemy</source>
  <translation>вас поймал враг</translation>
</message>
<message>
  <location filename="../src/games/bomber/rules.cpp"/>
  <source>caught in the blast</source>
  <translation>вас накрыло взрывом</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Bomber##the hero, not the game</source>
  <translation>Подрывник</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Enemies left</source>
  <translation>Осталось врагов</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Keep out of the red zone until the bomb goes off</source>
  <translation>Не заходите в красную зону, пока бомба не взорвётся</translation>
</message>
<message>
  <location filename="../src/games/bomber/view.cpp"/>
  <source>Walk with the arrow keys, and drop a bomb with Space</source>
  <translation>Ходите стрелками, бомбу ставьте пробелом</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Clear the garden of monsters with well-timed bombs, and be somewhere else when they go off.</source>
  <translation>Очистите сад от чудовищ: ставьте бомбы вовремя и держитесь подальше, когда они взрываются.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>You start in the bottom left corner. If you and an enemy are ever on the same cell, you lose, and you cannot slip past one head-on.</source>
  <translation>Вы начинаете в левом нижнем углу. Окажетесь на одной клетке с врагом — проиграете, и проскочить сквозь встречного врага нельзя.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Enemies do not chase you. Each walks straight on until a wall or the edge stops it, and then picks another way at random. You are much faster than they are.</source>
  <translation>Враги за вами не гонятся. Каждый идёт прямо, пока не упрётся в стену или край, а затем сворачивает наугад. Вы намного быстрее их.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>A bomb stays where you drop it, and goes off two and a half seconds later. It destroys everyone in the red zone, which reaches three cells from the bomb: enemies, and you too. Walls give no cover and are never destroyed. Anyone can walk over a bomb, and you get the next one when it has gone off.</source>
  <translation>Бомба остаётся там, где вы её поставили, и взрывается через две с половиной секунды. Она уничтожает всех в красной зоне — в трёх клетках от себя: и врагов, и вас. Стены не защищают и не разрушаются. Через бомбу может пройти кто угодно, а следующую вы получите после взрыва.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>While the fuse burns, the red zone shows how far the blast will reach.</source>
  <translation>Пока горит фитиль, красная зона показывает, куда достанет взрыв.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Destroy every enemy and survive to win. Every board can be won, and the fastest wins enter the top ten.</source>
  <translation>Чтобы победить, уничтожьте всех врагов и уцелейте. Пройти можно любое поле, а самые быстрые победы попадают в десятку лучших.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>An enemy walks five cells while the fuse burns, so aim for where it will be; its eyes show where it is going. Look for your way out before you drop the bomb.</source>
  <translation>Пока горит фитиль, враг проходит пять клеток, так что цельтесь с упреждением; куда он идёт, видно по глазам. Прежде чем ставить бомбу, наметьте путь к отступлению.</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Take a step</source>
  <extracomment>table cell</extracomment>
  <translation>Сделать шаг</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Arrow keys, or W, A, S and D</source>
  <extracomment>table cell</extracomment>
  <translation>Стрелки или W, A, S и D</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Keep walking</source>
  <extracomment>table cell</extracomment>
  <translation>Идти не останавливаясь</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Hold the key</source>
  <extracomment>table cell</extracomment>
  <translation>Удерживайте клавишу</translation>
</message>
<message>
  <location filename="../src/games/bomber/help.md"/>
  <source>Drop a bomb</source>
  <extracomment>table cell</extracomment>
  <translation>Поставить бомбу</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/arcade_input.cpp"/>
  <source>this game's actions are {0}</source>
  <translation>действия в этой игре: {0}</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/speed_option.cpp"/>
  <source>Steps a second</source>
  <translation>Шагов в секунду</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/speed_option.cpp"/>
  <source>Speed</source>
  <translation>Скорость</translation>
</message>
<message>
  <location filename="../src/games/common/arcade/turn_queue.cpp"/>
  <source>quarter turns</source>
  <translation>список поворотов на 90°</translation>
</message>
<message>
  <location filename="../src/games/common/board/cell_names.cpp"/>
  <source>a cell is a column's letter and a row's number, such as c4</source>
  <translation>клетка — это буква столбца и номер строки, например c4</translation>
</message>
<message>
  <location filename="../src/games/common/board/edit_kits.cpp"/>
  <source>Empty</source>
  <translation>Пусто</translation>
</message>
<message>
  <location filename="../src/games/common/board/edit_kits.cpp"/>
  <source>the line through {0} would have won the game already</source>
  <translation>линия через {0} уже принесла бы победу</translation>
</message>
<message>
  <location filename="../src/games/common/board/edits.cpp"/>
  <source>{0} must be a whole number from {1} to {2}, not {3}</source>
  <translation>{0}: нужно целое число от {1} до {2}, а не {3}</translation>
</message>
<message>
  <location filename="../src/games/common/board/edits.cpp"/>
  <source>{0} is not an edit such as {1} or to-move:2</source>
  <translation>{0} — не правка вида {1} или to-move:2</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/coaching/forced_goal.h"/>
  <source>{1} wins by force, in {0} more move</source>
  <extracomment>Plural: {1} wins by force, in at most {0} more moves</extracomment>
  <translation><numerusform>{1} форсированно выигрывает не позже чем через {0} ход</numerusform><numerusform>{1} форсированно выигрывает не позже чем через {0} хода</numerusform><numerusform>{1} форсированно выигрывает не позже чем через {0} ходов</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Red</source>
  <translation>Красный</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Yellow</source>
  <translation>Жёлтый</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Blue</source>
  <translation>Синий</translation>
</message>
<message>
  <location filename="../src/games/common/drawing/view_pieces.cpp"/>
  <source>Orange</source>
  <translation>Оранжевый</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading up</source>
  <translation>курс вверх</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading right</source>
  <translation>курс вправо</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading down</source>
  <translation>курс вниз</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>heading left</source>
  <translation>курс влево</translation>
</message>
<message>
  <location filename="../src/games/common/flight/field.cpp"/>
  <source>not steering</source>
  <translation>без манёвра</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} is already taken</source>
  <translation>на {0} уже занято</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} would take the ko back at once; play elsewhere first</source>
  <translation>{0} сразу забирает ко обратно; сначала сыграйте в другом месте</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>{0} would be suicide: the stone would have no liberty</source>
  <translation>{0} — самоубийственный ход: у камня не будет дамэ</translation>
</message>
<message>
  <location filename="../src/games/common/goban/board.cpp"/>
  <source>prisoners taken: x {0}, o {1}</source>
  <translation>взято пленных: x {0}, o {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/dangers.cpp"/>
  <source>the capture of {0} stone</source>
  <extracomment>Plural: the capture of {0} stones</extracomment>
  <translation><numerusform>захват {0} камня</numerusform><numerusform>захват {0} камней</numerusform><numerusform>захват {0} камней</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/dangers.cpp"/>
  <source>a chase that catches the stone at {1}</source>
  <extracomment>Plural: a chase that catches the {0} stones at {1}</extracomment>
  <translation><numerusform>погоня, в которой гибнет {0} камень на {1}</numerusform><numerusform>погоня, в которой гибнут {0} камня на {1}</numerusform><numerusform>погоня, в которой гибнут {0} камней на {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/editing.cpp"/>
  <source>the group at {0} would have no liberty</source>
  <translation>у группы на {0} не было бы дамэ</translation>
</message>
<message>
  <location filename="../src/games/common/goban/editing.cpp"/>
  <source>prisoners taken</source>
  <translation>взято пленных</translation>
</message>
<message>
  <location filename="../src/games/common/goban/notation.cpp"/>
  <source>there is no column i; j comes after h</source>
  <translation>столбца i нет: после h идёт j</translation>
</message>
<message>
  <location filename="../src/games/common/goban/notation.cpp"/>
  <source>{0} is not a point such as d4</source>
  <translation>{0} — не пункт вида d4</translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} makes an eye at {1}, where a stone of your opponent's would have no liberty</source>
  <translation>{0} строит глаз на {1}: у камня соперника там не будет дамэ</translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} stops your opponent from making an eye at {1}</source>
  <translation>{0} не даёт сопернику построить глаз на {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{1} strengthens your stone at {2}: its liberties go from {3} to {4}</source>
  <extracomment>Plural: {1} strengthens your {0} stones at {2}: their liberties go from {3} to {4}</extracomment>
  <translation><numerusform>{1} укрепляет {0} ваш камень на {2}: число дамэ растёт с {3} до {4}</numerusform><numerusform>{1} укрепляет {0} ваших камня на {2}: число дамэ растёт с {3} до {4}</numerusform><numerusform>{1} укрепляет {0} ваших камней на {2}: число дамэ растёт с {3} до {4}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{1} presses the stone at {2}, and leaves it {3} liberties</source>
  <extracomment>Plural: {1} presses the {0} stones at {2}, and leaves them {3} liberties</extracomment>
  <translation><numerusform>{1} теснит {0} камень на {2}, оставляя {3} дамэ</numerusform><numerusform>{1} теснит {0} камня на {2}, оставляя {3} дамэ</numerusform><numerusform>{1} теснит {0} камней на {2}, оставляя {3} дамэ</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/quiet_reasons.cpp"/>
  <source>{0} backs up your stone at {1}: they can join at {2} or at {3}</source>
  <translation>{0} поддерживает ваш камень на {1}: соединиться можно на {2} или на {3}</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} captures a stone in a ko, so it cannot be taken back at once</source>
  <translation>{0} берёт камень в ко, и сразу забрать его обратно нельзя</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} captures {0} stone, and so saves yours at {2}</source>
  <extracomment>Plural: {1} captures {0} stones, and so saves yours at {2}</extracomment>
  <translation><numerusform>{1} берёт {0} камень и этим спасает вашу группу на {2}</numerusform><numerusform>{1} берёт {0} камня и этим спасает вашу группу на {2}</numerusform><numerusform>{1} берёт {0} камней и этим спасает вашу группу на {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} captures {0} stone</source>
  <extracomment>Plural: {1} captures {0} stones</extracomment>
  <translation><numerusform>{1} берёт {0} камень</numerusform><numerusform>{1} берёт {0} камня</numerusform><numerusform>{1} берёт {0} камней</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} puts the stone at {2} in atari, and it cannot get away</source>
  <extracomment>Plural: {1} puts the {0} stones at {2} in atari, and they cannot get away</extracomment>
  <translation><numerusform>{1} ставит в атари {0} камень на {2}, и спасения нет</numerusform><numerusform>{1} ставит в атари {0} камня на {2}, и спасения нет</numerusform><numerusform>{1} ставит в атари {0} камней на {2}, и спасения нет</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} traps the stone at {2}: wherever it runs, you capture it</source>
  <extracomment>Plural: {1} traps the {0} stones at {2}: wherever they run, you capture them</extracomment>
  <translation><numerusform>{1} ловит {0} камень на {2}: куда ни беги, плена не избежать</numerusform><numerusform>{1} ловит {0} камня на {2}: куда ни беги, плена не избежать</numerusform><numerusform>{1} ловит {0} камней на {2}: куда ни беги, плена не избежать</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} saves your stone at {2} from atari</source>
  <extracomment>Plural: {1} saves your {0} stones at {2} from atari</extracomment>
  <translation><numerusform>{1} выводит из атари {0} ваш камень на {2}</numerusform><numerusform>{1} выводит из атари {0} ваших камня на {2}</numerusform><numerusform>{1} выводит из атари {0} ваших камней на {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} protects your stone at {2}, which could be chased and captured</source>
  <extracomment>Plural: {1} protects your {0} stones at {2}, which could be chased and captured</extracomment>
  <translation><numerusform>{1} защищает {0} ваш камень на {2} от погони и захвата</numerusform><numerusform>{1} защищает {0} ваших камня на {2} от погони и захвата</numerusform><numerusform>{1} защищает {0} ваших камней на {2} от погони и захвата</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} gives your group two eyes, so that it cannot be captured</source>
  <translation>{0} даёт вашей группе два глаза, и её уже не захватить</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} is a double atari: it threatens to capture both at {1} and at {2}</source>
  <translation>{0} — двойное атари: грозит взятие и на {1}, и на {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} puts the stone at {2} in atari: it has one liberty left</source>
  <extracomment>Plural: {1} puts the {0} stones at {2} in atari: they have one liberty left</extracomment>
  <translation><numerusform>{1} ставит в атари {0} камень на {2}: остаётся одно дамэ</numerusform><numerusform>{1} ставит в атари {0} камня на {2}: остаётся одно дамэ</numerusform><numerusform>{1} ставит в атари {0} камней на {2}: остаётся одно дамэ</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} cuts between the stones at {1} and {2}</source>
  <translation>{0} разрезает камни {1} и {2}</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} connects your stones at {1} and {2}</source>
  <translation>{0} соединяет ваши камни {1} и {2}</translation>
</message>
<message>
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{0} guards the gap at {1}: you can now capture a stone that cuts there</source>
  <translation>{0} защищает разрыв на {1}: разрезающий камень теперь можно захватить</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/reasons.cpp"/>
  <source>{1} threatens to chase and capture the stone at {2}</source>
  <extracomment>Plural: {1} threatens to chase and capture the {0} stones at {2}</extracomment>
  <translation><numerusform>{1} грозит догнать и захватить {0} камень на {2}</numerusform><numerusform>{1} грозит догнать и захватить {0} камня на {2}</numerusform><numerusform>{1} грозит догнать и захватить {0} камней на {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0} prisoner</source>
  <extracomment>Plural: {0} prisoners</extracomment>
  <translation><numerusform>{0} пленный</numerusform><numerusform>{0} пленных</numerusform><numerusform>{0} пленных</numerusform></translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>Pass</source>
  <translation>Пас</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0}, ko</source>
  <translation>{0}, ко</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>{0}, empty</source>
  <translation>{0}, пусто</translation>
</message>
<message>
  <location filename="../src/games/common/goban/view.cpp"/>
  <source>Taken by {0}</source>
  <translation>Взяли {0}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>four in a row</source>
  <translation>четыре в ряд</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>five in a row</source>
  <translation>пять в ряд</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} wins with {1}</source>
  <translation>{0} выигрывает: {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks your opponent, who was about to make {1}</source>
  <translation>{0} не даёт сопернику собрать {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks {1}, though your opponent can still win on top of it</source>
  <translation>{0} не даёт собрать {1}, хотя соперник всё равно может выиграть, сыграв сверху</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} blocks {1}, though your opponent can still win at {2}</source>
  <translation>{0} не даёт собрать {1}, хотя соперник всё равно может выиграть ходом {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} makes two threats at once, at {1} and at {2}, and only one can be blocked</source>
  <translation>{0} создаёт сразу две угрозы, на {1} и на {2}, а закрыть можно только одну</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} forces a block at {1}, and then you win on top of it</source>
  <translation>{0} вынуждает закрыться на {1}, после чего вы выигрываете, сыграв сверху</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} wins by force: your opponent must block at {1}, and you go on with {2}</source>
  <translation>{0} форсированно выигрывает: соперник обязан закрыться на {1}, а вы продолжаете {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} threatens {1}, so your opponent must answer at {2}</source>
  <translation>{0} грозит собрать {1}, и сопернику придётся ответить на {2}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} stops a run of threats that would have won for your opponent: {1}</source>
  <translation>{0} срывает серию угроз, которая принесла бы сопернику победу: {1}</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} takes the place where your opponent would have made two threats at once</source>
  <translation>{0} занимает место, где соперник создал бы сразу две угрозы</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0} defends against {1}, which would have given your opponent two threats at once</source>
  <translation>{0} защищает от хода {1}, который дал бы сопернику сразу две угрозы</translation>
</message>
<message>
  <location filename="../src/games/common/lines/line_tutor.cpp"/>
  <source>{0}, once the column is this high</source>
  <translation>{0}, когда столбец дорастёт досюда</translation>
</message>
<message>
  <location filename="../src/games/common/lines/mark_board.cpp"/>
  <source>the board is full</source>
  <translation>доска заполнена</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: the comma in {1} is unclear; write decimals with a point, and put the same sign between all the numbers</source>
  <translation>строка {0}: запятая в {1} неоднозначна; пишите дроби через точку, а между всеми числами ставьте один и тот же знак</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: {1} is not a number</source>
  <translation>строка {0}: {1} — не число</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0}: a number is missing before {1}</source>
  <translation>строка {0}: перед {1} пропущено число</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>line {0} has words in the midst of the numbers; begin it with # if it is a comment</source>
  <translation>в строке {0} среди чисел есть слова; если это комментарий, начните его с #</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/number_rows.cpp"/>
  <source>it has no line of numbers</source>
  <translation>нет ни одной строки с числами</translation>
</message>
<message>
  <location filename="../src/games/common/user_files/plain_text.cpp"/>
  <source>it is not plain text; save it as TXT or CSV</source>
  <translation>это не простой текст; сохраните его как TXT или CSV</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>the board is damaged: {0}</source>
  <translation>поле повреждено: {0}</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>the player is out of place</source>
  <translation>игрок не на своём месте</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has an unknown sign</source>
  <translation>на нём неизвестный знак</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has the wrong size</source>
  <translation>у него неверный размер</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>a part of it is walled off</source>
  <translation>его часть отрезана стенами</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it is not rows and then a number</source>
  <translation>нужны строки, а за ними число</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>it has the wrong number of foes</source>
  <translation>на нём неверное число врагов</translation>
</message>
<message>
  <location filename="../src/games/common/walking/layout.cpp"/>
  <source>a foe faces a wall</source>
  <translation>враг смотрит в стену</translation>
</message>
<message>
  <location filename="../src/games/common/walking/walker.cpp"/>
  <source>on the floor</source>
  <translation>клетка без стены</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Dots and boxes</source>
  <translation>Точки и квадраты</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Join the dots, and close the most boxes</source>
  <translation>Соединяйте точки и замыкайте квадраты</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>Size in dots</source>
  <translation>Размер в точках</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/model.cpp"/>
  <source>House</source>
  <translation>Домашний</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} box each</source>
  <extracomment>Plural: {0} boxes each</extracomment>
  <translation><numerusform>у каждой стороны {0} квадрат</numerusform><numerusform>у каждой стороны {0} квадрата</numerusform><numerusform>у каждой стороны {0} квадратов</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} box to {1}</source>
  <extracomment>Plural: {0} boxes to {1}</extracomment>
  <translation><numerusform>{0} квадрат против {1}</numerusform><numerusform>{0} квадрата против {1}</numerusform><numerusform>{0} квадратов против {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>a move is two dots with a dash between them, such as a1-b1</source>
  <translation>ход — это две точки через дефис, например a1-b1</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>a line joins two different dots</source>
  <translation>линия соединяет две разные точки</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} and {1} are not next to each other, across or down</source>
  <translation>{0} и {1} не соседние ни по горизонтали, ни по вертикали</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/rules.cpp"/>
  <source>{0} is already drawn</source>
  <translation>линия {0} уже проведена</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} gives you more than half of the boxes, which wins</source>
  <translation>{0} даёт вам больше половины квадратов, а это победа</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} takes the last box</source>
  <extracomment>Plural: {1} takes the last {0} boxes</extracomment>
  <translation><numerusform>{1} забирает всё, что осталось: {0} квадрат</numerusform><numerusform>{1} забирает всё, что осталось: {0} квадрата</numerusform><numerusform>{1} забирает всё, что осталось: {0} квадратов</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} takes a box, and you move again</source>
  <extracomment>Plural: {1} takes {0} boxes at once, and you move again</extracomment>
  <translation><numerusform>{1} забирает {0} квадрат, и вы ходите снова</numerusform><numerusform>{1} забирает {0} квадрата, и вы ходите снова</numerusform><numerusform>{1} забирает {0} квадратов, и вы ходите снова</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} gives up {0} box to keep control: your opponent must open the next chain</source>
  <extracomment>Plural: {1} gives up {0} boxes to keep control: your opponent must open the next chain</extracomment>
  <translation><numerusform>{1} отдаёт {0} квадрат ради контроля: следующую цепочку придётся открыть сопернику</numerusform><numerusform>{1} отдаёт {0} квадрата ради контроля: следующую цепочку придётся открыть сопернику</numerusform><numerusform>{1} отдаёт {0} квадратов ради контроля: следующую цепочку придётся открыть сопернику</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} leaves no safe line, so your opponent must give boxes away</source>
  <translation>{0} не оставляет безопасных линий, и сопернику придётся отдавать квадраты</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} gives nothing away, and with best play you win by {0} box</source>
  <extracomment>Plural: {1} gives nothing away, and with best play you win by {0} boxes</extracomment>
  <translation><numerusform>{1} ничего не отдаёт, и при лучшей игре вы побеждаете с перевесом в {0} квадрат</numerusform><numerusform>{1} ничего не отдаёт, и при лучшей игре вы побеждаете с перевесом в {0} квадрата</numerusform><numerusform>{1} ничего не отдаёт, и при лучшей игре вы побеждаете с перевесом в {0} квадратов</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} is a sacrifice that pays: with best play you win by {0} box</source>
  <extracomment>Plural: {1} is a sacrifice that pays: with best play you win by {0} boxes</extracomment>
  <translation><numerusform>{1} — выгодная жертва: при лучшей игре вы побеждаете с перевесом в {0} квадрат</numerusform><numerusform>{1} — выгодная жертва: при лучшей игре вы побеждаете с перевесом в {0} квадрата</numerusform><numerusform>{1} — выгодная жертва: при лучшей игре вы побеждаете с перевесом в {0} квадратов</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{1} is safe, while {0} other line would give a box away</source>
  <extracomment>Plural: {1} is safe, while {0} other lines would give a box away</extracomment>
  <translation><numerusform>{1} — безопасный ход, а {0} другая линия отдаёт квадрат</numerusform><numerusform>{1} — безопасный ход, а {0} другие линии отдают квадрат</numerusform><numerusform>{1} — безопасный ход, а {0} других линий отдают квадрат</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} gives away only two boxes, and splits them so that they cannot be handed back</source>
  <translation>{0} отдаёт всего два квадрата и разделяет их так, что вернуть их вам нельзя</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>no line is safe, and {1} gives away only {0} box</source>
  <extracomment>Plural: no line is safe, and {1} gives away {0} boxes, the fewest you can</extracomment>
  <translation><numerusform>безопасных линий нет, а {1} отдаёт меньше всего: {0} квадрат</numerusform><numerusform>безопасных линий нет, а {1} отдаёт меньше всего: {0} квадрата</numerusform><numerusform>безопасных линий нет, а {1} отдаёт меньше всего: {0} квадратов</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/tutor.cpp"/>
  <source>{0} box</source>
  <extracomment>Plural: {0} boxes</extracomment>
  <translation><numerusform>{0} квадрат</numerusform><numerusform>{0} квадрата</numerusform><numerusform>{0} квадратов</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view.cpp"/>
  <source>You closed a box, so draw another line</source>
  <translation>Вы замкнули квадрат: проведите ещё одну линию</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view.cpp"/>
  <source>Draw a line between two dots</source>
  <translation>Проведите линию между двумя точками</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>{0}, drawn</source>
  <translation>{0}, проведена</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>{0}, open</source>
  <translation>{0}, свободна</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Box at {0}, {1}</source>
  <translation>Квадрат {0}, {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Box at {1}, {0} side drawn</source>
  <extracomment>Plural: Box at {1}, {0} sides drawn</extracomment>
  <translation><numerusform>Квадрат {1}, проведена {0} сторона</numerusform><numerusform>Квадрат {1}, проведены {0} стороны</numerusform><numerusform>Квадрат {1}, проведено {0} сторон</numerusform></translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Dot {0}</source>
  <translation>Точка {0}</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_input.cpp"/>
  <source>Join {0} to a dot next to it</source>
  <translation>Соедините {0} с соседней точкой</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Sun</source>
  <translation>Солнце</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Moon</source>
  <translation>Луна</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/view_sheet.cpp"/>
  <source>Boxes left</source>
  <translation>Осталось квадратов</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Join the dots, and close more boxes than your opponent.</source>
  <translation>Соединяйте точки и замкните больше квадратов, чем соперник.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun starts. Take turns to draw one line between two dots that are next to each other, across or down.</source>
  <translation>Начинает Солнце. По очереди проводите по одной линии между соседними точками, по горизонтали или по вертикали.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Whoever draws the fourth side of a box wins it, no matter who drew the other three, and **must draw another line**. One line can close two boxes at once; that still gives one more line.</source>
  <translation>Кто проводит четвёртую сторону квадрата, тот забирает его, чьими бы ни были остальные три, и **обязан провести ещё одну линию**. Одна линия может замкнуть сразу два квадрата, но дополнительная линия всё равно одна.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun has won the middle box. The marked line would win the top right one.</source>
  <translation>Средний квадрат достался Солнцу. Отмеченная линия заберёт правый верхний.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>When every line is drawn, the player with more boxes wins. Equal numbers are a draw.</source>
  <translation>Когда проведены все линии, побеждает тот, у кого больше квадратов. Если поровну — ничья.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Letters name the columns of dots and numbers the rows, so `a1-b1` is the top side of the top left box.</source>
  <translation>Столбцы точек обозначены буквами, а строки — числами, так что `a1-b1` — верхняя сторона левого верхнего квадрата.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Do not draw the third side of a box while you have any other line. When you have none, give away the shortest chain of boxes.</source>
  <translation>Не проводите третью сторону квадрата, пока есть другие линии. Когда их не останется, отдавайте самую короткую цепочку квадратов.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>When you are given a chain of three or more, you can take all but the last two, and close the far end instead. Your opponent gets those two, but must then open the next chain for you. To stop that trick in a chain of two, open it in the middle.</source>
  <translation>Получив цепочку из трёх и более квадратов, можно забрать все, кроме двух последних, и закрыть дальний конец. Эти два достанутся сопернику, зато ему придётся открыть вам следующую цепочку. Чтобы такой приём не прошёл в цепочке из двух квадратов, открывайте её посередине.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Sun leaves two boxes by drawing the marked line. Moon takes them, and must open the other six.</source>
  <translation>Солнце проводит отмеченную линию и оставляет два квадрата. Луна берёт их и вынуждена открыть остальные шесть.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Choose a line</source>
  <extracomment>table cell</extracomment>
  <translation>Выбрать линию</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Point at it</source>
  <extracomment>table cell</extracomment>
  <translation>Наведите указатель</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Arrow keys</source>
  <extracomment>table cell</extracomment>
  <translation>Стрелки</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Draw it</source>
  <extracomment>table cell</extracomment>
  <translation>Провести её</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Click, or drag from one dot to the next</source>
  <extracomment>table cell</extracomment>
  <translation>Щёлкните или протяните от точки к соседней</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>Enter или пробел</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Close a box that has three sides</source>
  <extracomment>table cell</extracomment>
  <translation>Замкнуть квадрат с тремя сторонами</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Click in the box</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок внутри квадрата</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>Enter or Space on the box</source>
  <extracomment>table cell</extracomment>
  <translation>Enter или пробел на квадрате</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>The arrow keys move half a step at a time. To get from a line across to a line down, go by way of a dot or a box.</source>
  <translation>Стрелки сдвигают курсор на полшага. С горизонтальной линии на вертикальную переходите через точку или квадрат.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/help.md"/>
  <source>You can also press one dot and then the next. Escape lets go of the first.</source>
  <translation>Можно также нажать одну точку, а затем соседнюю. Esc отпускает первую.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw a line</source>
  <extracomment>a step's title</extracomment>
  <translation>Проведите линию</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take turns to join two dots that are next to each other, across or down.</source>
  <translation>По очереди соединяйте две соседние точки по горизонтали или по вертикали.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw any line.</source>
  <translation>Проведите любую линию.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That is a move. Lines belong to nobody: only boxes count.</source>
  <translation>Это и есть ход. Линии ничьи: считаются только квадраты.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Close a box</source>
  <extracomment>a step's title</extracomment>
  <translation>Замкните квадрат</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Whoever draws the fourth side of a box wins it, no matter who drew the other three.</source>
  <translation>Кто проводит четвёртую сторону квадрата, тот забирает его, чьими бы ни были остальные три.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Win the box in the middle.</source>
  <translation>Заберите квадрат в середине.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The box is yours, and you must draw another line.</source>
  <translation>Квадрат ваш, и теперь нужно провести ещё одну линию.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The middle box lacks only its bottom side.</source>
  <translation>Среднему квадрату не хватает только нижней стороны.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw one more line, anywhere.</source>
  <translation>Проведите ещё одну линию, где угодно.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That line closed nothing, so your turn is over.</source>
  <translation>Эта линия ничего не замкнула, и ход переходит к сопернику.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Two with one line</source>
  <extracomment>a step's title</extracomment>
  <translation>Два одной линией</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>A line is a side of two boxes, and can close both.</source>
  <translation>Линия служит стороной двух квадратов и может замкнуть оба.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Win two boxes at once.</source>
  <translation>Заберите сразу два квадрата.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Two boxes, though still only one extra line.</source>
  <translation>Квадратов два, но дополнительная линия всё равно одна.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Split the long box down its middle.</source>
  <translation>Разделите прямоугольник пополам.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Never the third side</source>
  <extracomment>a step's title</extracomment>
  <translation>Только не третья сторона</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>If you draw the third side of a box, your opponent takes it, and often a whole chain of boxes after it.</source>
  <translation>Проведёте третью сторону квадрата — его заберёт соперник, а за ним нередко и целую цепочку.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Find a line that gives nothing away.</source>
  <translation>Найдите линию, которая ничего не отдаёт.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That was the last safe line, so now your opponent must give something away.</source>
  <translation>Это была последняя безопасная линия, и теперь сопернику придётся что-то отдать.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That leaves a box with three sides. Look for a box that has only one so far.</source>
  <translation>Так у квадрата получается три стороны. Поищите квадрат, у которого пока только одна.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Give the least</source>
  <extracomment>a step's title</extracomment>
  <translation>Отдавайте поменьше</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Now you are the one with no safe line. The boxes form a long chain of eight, and a single box in the corner.</source>
  <translation>Теперь безопасных линий нет у вас. На поле длинная цепочка из восьми квадратов и одиночный квадрат в углу.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Give away as little as you can.</source>
  <translation>Отдайте как можно меньше.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Your opponent took one box, had to draw again, and has opened all eight for you.</source>
  <translation>Сопернику достался один квадрат, но пришлось ходить снова и открыть вам все восемь.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>That opens the chain of eight. Offer the box at the top left.</source>
  <translation>Так открывается цепочка из восьми. Отдайте левый верхний квадрат.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Leave the last two</source>
  <extracomment>a step's title</extracomment>
  <translation>Оставьте два последних</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>You are offered the three boxes along the top. But if you take them all, you must then open the other six. There is a better way.</source>
  <translation>Вам отдают три верхних квадрата. Но если забрать все, придётся открыть остальные шесть. Есть способ получше.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the first box.</source>
  <translation>Заберите первый квадрат.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>One for you. Now stop and think.</source>
  <translation>Один ваш. Теперь остановитесь и подумайте.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Close the top left box.</source>
  <translation>Замкните левый верхний квадрат.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Leave the next two: draw the line at the far end of the row.</source>
  <translation>Оставьте следующие два: проведите линию в дальнем конце ряда.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Your opponent gets two, but has to open the six for you. This is called keeping control.</source>
  <translation>Соперник получает два, но вынужден открыть вам шесть. Это называется «сохранить контроль».</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Then you must draw two more lines, and one of them opens the six. Draw the right side of the top right box instead.</source>
  <translation>Тогда придётся провести ещё две линии, и одна из них откроет шесть квадратов. Лучше проведите правую сторону правого верхнего квадрата.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Draw the right side of the top right box.</source>
  <translation>Проведите правую сторону правого верхнего квадрата.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>More boxes wins</source>
  <extracomment>a step's title</extracomment>
  <translation>У кого больше квадратов</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>This is the same game, a little later. It ends when every line is drawn. In the last chain there is no need to leave anything.</source>
  <translation>Та же партия, чуть позже. Она кончится, когда будут проведены все линии. В последней цепочке оставлять ничего не нужно.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the next box.</source>
  <translation>Заберите следующий квадрат.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>One to go.</source>
  <translation>Остался один.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>The middle box of the bottom row has three sides.</source>
  <translation>У среднего квадрата нижнего ряда уже три стороны.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Take the last.</source>
  <translation>Заберите последний.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Seven boxes to two, all for the price of a small gift.</source>
  <translation>Семь квадратов против двух — и всё это ценой маленького подарка.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/lesson.txt"/>
  <source>Avoid third sides, give the shortest chain, and leave two to keep control. Try it on level 1.</source>
  <translation>Избегайте третьих сторон, отдавайте самую короткую цепочку и оставляйте два квадрата ради контроля. Попробуйте на уровне 1.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/puzzle.txt"/>
  <source>Win the game, against the best defence.</source>
  <translation>Выиграйте партию при лучшей защите соперника.</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/engine/solver.cpp"/>
  <source>the score is from {0} to {1}</source>
  <translation>счёт — от {0} до {1}</translation>
</message>
<message>
  <location filename="../src/games/dots_and_boxes/engine/solver.cpp"/>
  <source>{0} lines are too many to solve; the most is {1}, with all the lines of a chain counted as one</source>
  <translation>слишком много линий для решения: {0} при пределе {1}, если все линии цепочки считать за одну</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Mines</source>
  <translation>Мины</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Escape</source>
  <translation>Побег</translation>
</message>
<message>
  <location filename="../src/games/escape/model.cpp"/>
  <source>Lure two robots onto the mines</source>
  <translation>Заманите двух роботов на мины</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/escape/chase.cpp"/>
  <source>{0} chaser left</source>
  <extracomment>Plural: {0} chasers left</extracomment>
  <translation><numerusform>остался {0} робот</numerusform><numerusform>осталось {0} робота</numerusform><numerusform>осталось {0} роботов</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/escape/dealer.cpp"/>
  <source>no fair board of this size with {0} mine was found</source>
  <extracomment>Plural: no fair board of this size with {0} mines was found</extracomment>
  <translation><numerusform>не нашлось честного поля такого размера с {0} миной</numerusform><numerusform>не нашлось честного поля такого размера с {0} минами</numerusform><numerusform>не нашлось честного поля такого размера с {0} минами</numerusform></translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>the board is damaged: no mine can lie on {0}</source>
  <translation>поле повреждено: на {0} не может быть мины</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>the board is damaged: it has the wrong number of mines</source>
  <translation>поле повреждено: на нём неверное число мин</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>both chasers are destroyed</source>
  <translation>оба робота уничтожены</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>caught by a chaser</source>
  <translation>вас поймал робот</translation>
</message>
<message>
  <location filename="../src/games/escape/rules.cpp"/>
  <source>stepped on a mine</source>
  <translation>вы наступили на мину</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Runaway</source>
  <translation>Беглец</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Chasers left</source>
  <translation>Осталось роботов</translation>
</message>
<message>
  <location filename="../src/games/escape/view.cpp"/>
  <source>Use the arrow keys to put a mine between you and the chasers</source>
  <translation>Ходите стрелками так, чтобы между вами и роботами была мина</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Two robots are after you, and they never look where they tread.</source>
  <translation>За вами гонятся два робота, и под ноги они не смотрят.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Twice a second, each chaser takes a step towards you. It goes up or down if that is the longer part of the way, and otherwise sideways. If one reaches your cell, you lose.</source>
  <translation>Дважды в секунду каждый робот делает шаг к вам: вверх или вниз, если по вертикали до вас дальше, а иначе вбок. Если он доберётся до вашей клетки, вы проиграли.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>A mine explodes when anyone steps on it, you too, and is then gone. It destroys everyone who stepped on it together. Destroy both chasers to win.</source>
  <translation>Мина взрывается, кто бы на неё ни наступил, в том числе и вы, и исчезает. Она уничтожает всех, кто ступил на неё одновременно. Чтобы победить, уничтожьте обоих роботов.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>One chaser has just stepped on a mine. Now put another mine between you and the second.</source>
  <translation>Один робот только что наступил на мину. Теперь встаньте так, чтобы между вами и вторым оказалась другая.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Every board can be won, but none by standing still. The fastest wins enter the top ten.</source>
  <translation>Пройти можно любое поле, но не стоя на месте. Самые быстрые победы попадают в десятку лучших.</translation>
</message>
<message>
  <location filename="../src/games/escape/help.md"/>
  <source>Get into the same row or column as a chaser, with a mine between you. You are much faster than they are, so there is time to walk round one.</source>
  <translation>Встаньте в одну строку или столбец с роботом так, чтобы между вами была мина. Вы намного быстрее и успеете её обойти.</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Own map</source>
  <translation>Своя карта</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Map</source>
  <translation>Карта</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Random map</source>
  <translation>Случайная карта</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Width</source>
  <translation>Ширина</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Height</source>
  <translation>Высота</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Colours</source>
  <translation>Цвета</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Two players</source>
  <translation>Два игрока</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Four players</source>
  <translation>Четыре игрока</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Rounds</source>
  <translation>Раунды</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Two rounds</source>
  <translation>Два раунда</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>One round</source>
  <translation>Один раунд</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Filler</source>
  <translation>Просто Филя</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Flood the map with colour from your corner</source>
  <translation>Залейте карту цветом из своего угла</translation>
</message>
<message>
  <location filename="../src/games/filler/model.cpp"/>
  <source>Share</source>
  <translation>Доля</translation>
</message>
<message>
  <location filename="../src/games/filler/board.cpp"/>
  <source>the corners of seats {0} and {1} lie in the same patch of the map</source>
  <translation>углы игроков {0} и {1} лежат в одном пятне карты</translation>
</message>
<message>
  <location filename="../src/games/filler/editing.cpp"/>
  <source>no cell would be left to take</source>
  <translation>не осталось бы свободных клеток</translation>
</message>
<message>
  <location filename="../src/games/filler/editing.cpp"/>
  <source>Colour {0}</source>
  <translation>Цвет {0}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0}: {1} is not a colour; they are the digits from 1 to {2}</source>
  <translation>строка {0}: {1} — не цвет; цвета — это цифры от 1 до {2}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0}: a map is from {1} to {2} cells wide, not {3}</source>
  <translation>строка {0}: ширина карты в клетках — от {1} до {2}, а не {3}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>line {0} is {1} wide, but line {2} is {3} wide</source>
  <translation>ширина строки {0} — {1}, а строки {2} — {3}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>a map has from {0} to {1} rows, not {2}</source>
  <translation>число строк карты — от {0} до {1}, а не {2}</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>the map is not of the size that the options give</source>
  <translation>размер карты не совпадает с указанным в параметрах</translation>
</message>
<message>
  <location filename="../src/games/filler/map.cpp"/>
  <source>row {0} of the map has colour {1}, so colours must be {1} or more, not {2}</source>
  <translation>в строке {0} карты есть цвет {1}, поэтому цветов должно быть не меньше {1}, а не {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>a tie at {0} cell</source>
  <extracomment>Plural: a tie at {0} cells</extracomment>
  <translation><numerusform>поровну: по {0} клетке</numerusform><numerusform>поровну: по {0} клетки</numerusform><numerusform>поровну: по {0} клеток</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>{0} cell to {1}</source>
  <extracomment>Plural: {0} cells to {1}</extracomment>
  <translation><numerusform>{0} клетка против {1}</numerusform><numerusform>{0} клетки против {1}</numerusform><numerusform>{0} клеток против {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>{0} is not a colour; give a digit from 1 to {1}</source>
  <translation>{0} — не цвет; укажите цифру от 1 до {1}</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>you have colour {0} already</source>
  <translation>цвет {0} уже у вас</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>seat {0} has colour {1} now</source>
  <translation>цвет {1} сейчас у игрока {0}</translation>
</message>
<message>
  <location filename="../src/games/filler/rules.cpp"/>
  <source>Round {0} of {1}</source>
  <translation>Раунд {0} из {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/rules.cpp"/>
  <source>Seat {1}, from {2}: colour {3}, {0} cell</source>
  <extracomment>Plural: Seat {1}, from {2}: colour {3}, {0} cells</extracomment>
  <translation><numerusform>Игрок {1}, угол {2}: цвет {3}, {0} клетка</numerusform><numerusform>Игрок {1}, угол {2}: цвет {3}, {0} клетки</numerusform><numerusform>Игрок {1}, угол {2}: цвет {3}, {0} клеток</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {0} ends the game, and you win</source>
  <translation>цвет {0} заканчивает игру вашей победой</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and puts over half of the map beyond anyone else's reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and puts over half of the map beyond anyone else's reach</extracomment>
  <translation><numerusform>цвет {1} берёт {0} клетку и закрывает от остальных больше половины карты</numerusform><numerusform>цвет {1} берёт {0} клетки и закрывает от остальных больше половины карты</numerusform><numerusform>цвет {1} берёт {0} клеток и закрывает от остальных больше половины карты</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and walls off {2} more that only you can reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and walls off {2} more that only you can reach</extracomment>
  <translation><numerusform>цвет {1} берёт {0} клетку и отгораживает ещё {2}, куда добраться можете только вы</numerusform><numerusform>цвет {1} берёт {0} клетки и отгораживает ещё {2}, куда добраться можете только вы</numerusform><numerusform>цвет {1} берёт {0} клеток и отгораживает ещё {2}, куда добраться можете только вы</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {0} keeps that colour from the next player, who would take {1} cells with it</source>
  <translation>цвет {0} не достанется следующему игроку, а ему он принёс бы клеток: {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and keeps that colour from the next player, who would take {2} with it</source>
  <extracomment>Plural: colour {1} takes {0} cells, and keeps that colour from the next player, who would take {2} with it</extracomment>
  <translation><numerusform>цвет {1} берёт {0} клетку и не достаётся следующему игроку, которому принёс бы {2}</numerusform><numerusform>цвет {1} берёт {0} клетки и не достаётся следующему игроку, которому принёс бы {2}</numerusform><numerusform>цвет {1} берёт {0} клеток и не достаётся следующему игроку, которому принёс бы {2}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and no colour takes more</source>
  <extracomment>Plural: colour {1} takes {0} cells, and no colour takes more</extracomment>
  <translation><numerusform>цвет {1} берёт {0} клетку, и больше не берёт ни один</numerusform><numerusform>цвет {1} берёт {0} клетки, и больше не берёт ни один</numerusform><numerusform>цвет {1} берёт {0} клеток, и больше не берёт ни один</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} gains the most ground: it puts you ahead in the race to {0} more cell</source>
  <extracomment>Plural: colour {1} gains the most ground: it puts you ahead in the race to {0} more cells</extracomment>
  <translation><numerusform>цвет {1} продвигает вас дальше всего: вы выходите вперёд в гонке ещё за {0} клетку</numerusform><numerusform>цвет {1} продвигает вас дальше всего: вы выходите вперёд в гонке ещё за {0} клетки</numerusform><numerusform>цвет {1} продвигает вас дальше всего: вы выходите вперёд в гонке ещё за {0} клеток</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/tutor.cpp"/>
  <source>colour {1} takes {0} cell, and brings {2} more of colour {3} within reach</source>
  <extracomment>Plural: colour {1} takes {0} cells, and brings {2} more of colour {3} within reach</extracomment>
  <translation><numerusform>цвет {1} берёт {0} клетку и открывает путь ещё к {2} цвета {3}</numerusform><numerusform>цвет {1} берёт {0} клетки и открывает путь ещё к {2} цвета {3}</numerusform><numerusform>цвет {1} берёт {0} клеток и открывает путь ещё к {2} цвета {3}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>out</source>
  <translation>вне игры</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Round</source>
  <translation>Раунд</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>First</source>
  <translation>Первый раунд</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Cells left</source>
  <translation>Осталось клеток</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/filler/view.cpp"/>
  <source>The round ends if this move takes no cell</source>
  <extracomment>Plural: The round ends after {0} more moves that take no cell</extracomment>
  <translation><numerusform>Ещё {0} ход без захвата — и раунд окончен</numerusform><numerusform>Ещё {0} хода без захвата — и раунд окончен</numerusform><numerusform>Ещё {0} ходов без захвата — и раунд окончен</numerusform></translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Choose a colour: click it, or press its digit</source>
  <translation>Выберите цвет: щёлкните по нему или нажмите его цифру</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>End of round 1</source>
  <translation>Конец раунда 1</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>Round 2</source>
  <translation>Раунд 2</translation>
</message>
<message>
  <location filename="../src/games/filler/view.cpp"/>
  <source>the corners trade places</source>
  <translation>углы меняются местами</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Green</source>
  <translation>Зелёный</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Violet</source>
  <translation>Фиолетовый</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Pink</source>
  <translation>Розовый</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Aqua</source>
  <translation>Бирюзовый</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Brown</source>
  <translation>Коричневый</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Ivory</source>
  <translation>Кремовый</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Top left</source>
  <translation>Слева вверху</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Top right</source>
  <translation>Справа вверху</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Bottom right</source>
  <translation>Справа внизу</translation>
</message>
<message>
  <location filename="../src/games/filler/view_style.cpp"/>
  <source>Bottom left</source>
  <translation>Слева внизу</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Spread out from your corner, one colour at a time, and end up with the most cells.</source>
  <translation>Расширяйтесь из своего угла, цвет за цветом, и захватите больше всех клеток.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>You start with the patch of colour in your corner. On your turn, choose a colour that nobody has at the moment. Your whole area turns that colour, and swallows every free patch of it that shares a side with the area.</source>
  <translation>Вначале у вас есть цветное пятно в вашем углу. В свой ход выберите цвет, которого сейчас ни у кого нет. Вся ваша область перекрасится в него и поглотит все свободные пятна этого цвета, с которыми граничит стороной.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The top left player has yellow, and touches the four marked cells. Blue must wait, since the other player has it.</source>
  <translation>У игрока слева вверху жёлтый цвет, и он касается четырёх отмеченных клеток. С синим придётся подождать: он у соперника.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>A round ends when every cell is taken, or after 20 moves in a row that take nothing.</source>
  <translation>Раунд кончается, когда заняты все клетки, или после 20 ходов подряд без захвата.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>So that nobody has the better corner, a second round follows on the same map, mirrored so that the corners trade places. The player opposite the first one starts it. Whoever has the most cells over both rounds wins; a tie for the most is a draw.</source>
  <translation>Чтобы никому не достался угол получше, второй раунд играется на той же карте, отражённой так, что углы меняются местами. Его начинает игрок напротив первого. Побеждает тот, у кого больше всего клеток за оба раунда; если лидеров несколько — ничья.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Four players sit clockwise from the top left, and their map is turned by half a turn. If one of them resigns, the others play on and may use that colour.</source>
  <translation>Четверо игроков сидят по часовой стрелке от левого верхнего угла, а их карта поворачивается на пол-оборота. Если кто-то сдаётся, остальные играют дальше и могут брать освободившийся цвет.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The top ten ranks a winner by their share of all the cells.</source>
  <translation>Место победителя в десятке лучших зависит от его доли всех клеток.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The biggest bite is not always the best. Race to the middle and wall off a part of the map: what nobody else can reach is yours, and you can gather it later. While you have a colour, your opponent cannot take it.</source>
  <translation>Самый большой кусок не всегда самый лучший. Спешите к середине и отгородите часть карты: всё, куда не добраться другим, — ваше, и собрать это можно потом. Пока цвет у вас, соперник его взять не может.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>By choosing violet, the top left player closes the wall, and is sure of all that lies behind it.</source>
  <translation>Выбрав фиолетовый, игрок слева вверху замыкает стену и закрепляет за собой всё, что за ней.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Choose a colour</source>
  <extracomment>table cell</extracomment>
  <translation>Выбрать цвет</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Click it in the legend or on the map</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок по нему в палитре или на карте</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Its digit, on the top row or the keypad</source>
  <extracomment>table cell</extracomment>
  <translation>Его цифра в верхнем ряду или на цифровом блоке</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>See what it would take</source>
  <extracomment>table cell</extracomment>
  <translation>Посмотреть, что он захватит</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Point at it in the legend, or beside your area</source>
  <extracomment>table cell</extracomment>
  <translation>Наведите на него в палитре или рядом со своей областью</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Arrow keys, then Enter or Space to choose it</source>
  <extracomment>table cell</extracomment>
  <translation>Стрелки, затем Enter или пробел для выбора</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Skip the change of rounds</source>
  <extracomment>table cell</extracomment>
  <translation>Пропустить смену раундов</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Click</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Enter, Space or Escape</source>
  <extracomment>table cell</extracomment>
  <translation>Enter, пробел или Esc</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>The corner of the player to move is lit, and dots mark the cells that the last move took. Every colour has a symbol of its own.</source>
  <translation>Угол игрока, который ходит, подсвечен, а клетки, взятые последним ходом, отмечены точками. У каждого цвета есть свой символ.</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Your own map</source>
  <translation>Своя карта</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>Choose **Game › Map › Own map…** and pick a text or CSV file with one line for each row, and one digit for each cell:</source>
  <translation>Выберите **Игра › Карта › Своя карта…** и укажите текстовый или CSV-файл, где каждому ряду отведена строка, а каждой клетке — цифра:</translation>
</message>
<message>
  <location filename="../src/games/filler/help.md"/>
  <source>A map is from 4 to 47 cells each way. Spaces, commas, semicolons or tabs may stand between the digits, and a title above them. For digits above 6, raise **Colours** in the options. No two players' corners may lie in the same patch.</source>
  <translation>Сторона карты — от 4 до 47 клеток. Между цифрами могут стоять пробелы, запятые, точки с запятой или табуляция, а над ними — заголовок. Для цифр больше 6 увеличьте параметр **Цвета**. Углы двух игроков не должны лежать в одном пятне.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You start in the top left corner. Choose a colour, and your area takes that colour and swallows every patch of it that it touches.</source>
  <translation>Вы начинаете в левом верхнем углу. Выберите цвет — ваша область перекрасится в него и поглотит все пятна этого цвета, которых касается.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose yellow: click a yellow cell, or press 2.</source>
  <translation>Выберите жёлтый: щёлкните по жёлтой клетке или нажмите 2.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Three more cells are yours, and you now touch more colours.</source>
  <translation>Ещё три клетки ваши, и теперь вы касаетесь новых цветов.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>That takes less. The largest patch beside you is yellow.</source>
  <translation>Так вы возьмёте меньше. Самое большое пятно рядом с вами — жёлтое.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Colours in use</source>
  <extracomment>a step's title</extracomment>
  <translation>Занятые цвета</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You may not choose a colour that either player has at the moment. Your opponent, in the bottom right corner, has just taken blue.</source>
  <translation>Нельзя выбрать цвет, который сейчас у одного из игроков. Соперник в правом нижнем углу только что занял синий.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Try blue, and see that it is refused.</source>
  <translation>Попробуйте синий и убедитесь, что так нельзя.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The blue cell beside you must wait.</source>
  <translation>Синей клетке рядом с вами придётся подождать.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>That one is allowed. Try blue first.</source>
  <translation>Этот цвет разрешён. Сначала попробуйте синий.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose another colour that takes a cell.</source>
  <translation>Выберите другой цвет, который захватит клетку.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Good. Cells must share a side: a corner is not enough.</source>
  <translation>Хорошо. Клетки должны граничить стороной: угла мало.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>No cell of that colour shares a side with your area.</source>
  <translation>Ни одна клетка этого цвета не граничит стороной с вашей областью.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Look one move ahead</source>
  <extracomment>a step's title</extracomment>
  <translation>Смотрите на ход вперёд</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The biggest bite is not always the best. A small one may bring you next to a large patch.</source>
  <translation>Самый большой кусок не всегда самый лучший. Маленький может подвести вас к большому пятну.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose the colour that leads to the blue patch.</source>
  <translation>Выберите цвет, который ведёт к синему пятну.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Only one cell, but look what you touch now.</source>
  <translation>Всего одна клетка, но посмотрите, чего вы теперь касаетесь.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>One green cell lies between you and the blue.</source>
  <translation>От синего вас отделяет одна зелёная клетка.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Swallow it.</source>
  <translation>Поглотите его.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Eight cells in two moves.</source>
  <translation>Восемь клеток за два хода.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Choose blue.</source>
  <translation>Выберите синий.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Hold their colour</source>
  <extracomment>a step's title</extracomment>
  <translation>Придержите чужой цвет</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>While you have a colour, your opponent cannot take it. See what lies next to the other corner.</source>
  <translation>Пока цвет у вас, соперник его взять не может. Посмотрите, что лежит у другого угла.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Take two cells, and keep your opponent from the large patch.</source>
  <translation>Возьмите две клетки и не пустите соперника к большому пятну.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent had to make do with one cell. You must change colour next turn, so this gains a move, and no more.</source>
  <translation>Сопернику пришлось довольствоваться одной клеткой. Следующим ходом цвет придётся сменить, так что выигран один ход, не больше.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent swallows six green cells. Choose green yourself.</source>
  <translation>Соперник поглощает шесть зелёных клеток. Займите зелёный сами.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Build a wall</source>
  <extracomment>a step's title</extracomment>
  <translation>Постройте стену</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Cells that your opponent cannot reach are as good as yours. Your area almost cuts the map in two.</source>
  <translation>Клетки, до которых сопернику не добраться, считайте своими. Ваша область почти делит карту надвое.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Close the wall.</source>
  <translation>Замкните стену.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>The whole left side is yours now, and you can gather it at leisure.</source>
  <translation>Теперь вся левая часть ваша, и её можно собрать не спеша.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Your opponent slips through the violet gap at the bottom.</source>
  <translation>Соперник проскальзывает через фиолетовую брешь внизу.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Most cells wins</source>
  <extracomment>a step's title</extracomment>
  <translation>У кого больше клеток</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>A round ends when every cell is taken. A full game has a second round with the corners swapped, and the most cells in all wins.</source>
  <translation>Раунд кончается, когда заняты все клетки. В полной партии есть второй раунд, где углы меняются местами, и побеждает тот, у кого больше клеток в сумме.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Take the last cells.</source>
  <translation>Возьмите последние клетки.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>You win by 21 cells to 15.</source>
  <translation>Вы побеждаете: 21 клетка против 15.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>All the free cells are blue.</source>
  <translation>Все свободные клетки синие.</translation>
</message>
<message>
  <location filename="../src/games/filler/lesson.txt"/>
  <source>Race for the middle, build a wall, and gather the rest later. Try it against level 1.</source>
  <translation>Спешите к середине, стройте стену, а остальное собирайте потом. Попробуйте на уровне 1.</translation>
</message>
<message>
  <location filename="../src/games/filler/puzzle.txt"/>
  <source>Take {1} cells in {0} moves, whichever colours your opponent holds.</source>
  <translation>За {0} хода захватите нужное число клеток ({1}), какие бы цвета ни занимал соперник.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Four down a column win</source>
  <translation>Четыре по вертикали выигрывают</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Four in a row</source>
  <translation>Четыре в ряд</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/model.cpp"/>
  <source>Drop your discs, and line up four</source>
  <translation>Бросайте фишки и выстройте четыре в ряд</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/editing.cpp"/>
  <source>the mark on {0} would float, since {1} is empty</source>
  <translation>фишка на {0} повисла бы в воздухе: на {1} пусто</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>a move is a column's number, such as 4</source>
  <translation>ход — это номер столбца, например 4</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>there is no column {0}; the columns are 1 to {1}</source>
  <translation>столбца {0} нет; есть столбцы от 1 до {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/rules.cpp"/>
  <source>column {0} is full</source>
  <translation>столбец {0} заполнен</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solve.cpp"/>
  <source>a rack of {0} × {1} is too large to solve: the width times one more than the height may be at most {2}</source>
  <translation>поле {0} × {1} слишком велико для решения: ширина, умноженная на высоту плюс один, не должна превышать {2}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solve.cpp"/>
  <source>{0} empty cells are too many to solve; the most is {1}, unless the end is near</source>
  <translation>слишком много пустых клеток для решения: {0} при пределе {1}, если только конец не близок</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} is the only column with room</source>
  <translation>{0} — единственный столбец, где есть место</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} is the only safe column: in any other, your opponent wins on top of your disc</source>
  <translation>{0} — единственный безопасный столбец: в любом другом соперник выиграет, сыграв поверх вашей фишки</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} lines up three with a gap in column {1}: you win if your opponent plays under it</source>
  <translation>{0} выстраивает тройку с пропуском в столбце {1}: вы выиграете, если соперник сыграет под ним</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} blocks a line in which your opponent has two of the four discs</source>
  <translation>{0} перекрывает линию, где у соперника две фишки из четырёх</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} keeps out of column {1}, where your opponent would win on top of your disc</source>
  <translation>{0} не трогает столбец {1}, где соперник выиграл бы, сыграв поверх вашей фишки</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{0} saves your threat in column {1}, which a disc of yours there would give up</source>
  <translation>{0} сохраняет вашу угрозу в столбце {1}: своей фишкой там вы бы её сняли</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{1} lands on {0} line that you can still fill, and no column has more</source>
  <extracomment>Plural: {1} lands on {0} lines that you can still fill, and no column has more</extracomment>
  <translation><numerusform>{1} попадает на {0} линию, которую вы ещё можете собрать, — больше, чем здесь, нет нигде</numerusform><numerusform>{1} попадает на {0} линии, которые вы ещё можете собрать, — больше, чем здесь, нет нигде</numerusform><numerusform>{1} попадает на {0} линий, которые вы ещё можете собрать, — больше, чем здесь, нет нигде</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>{1} gives you two discs in a line that has room for four</source>
  <extracomment>Plural: {1} gives you two discs in each of {0} lines that have room for four</extracomment>
  <translation><numerusform>{1} даёт вам две фишки на {0} линии, где есть место для четырёх</numerusform><numerusform>{1} даёт вам две фишки на {0} линиях, где есть место для четырёх</numerusform><numerusform>{1} даёт вам две фишки на {0} линиях, где есть место для четырёх</numerusform></translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/tutor.cpp"/>
  <source>two ways to four</source>
  <translation>два пути к четвёрке</translation>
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
  <translation>столбец {0}, заполнен</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>column {0}, room for {1}</source>
  <translation>столбец {0}, свободных мест: {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>{0}; from the bottom: {1}</source>
  <translation>{0}; снизу вверх: {1}</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>Drop a disc, and get four in a row</source>
  <translation>Бросьте фишку и соберите четыре в ряд</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/view.cpp"/>
  <source>Drop a disc, and get four across or diagonally</source>
  <translation>Бросьте фишку и соберите четыре по горизонтали или диагонали</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop discs into the rack, and line up four of yours before your opponent does.</source>
  <translation>Бросайте фишки в рамку и выстройте четыре в ряд раньше соперника.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>X starts. Take turns to drop a disc into any column that has room; it falls to the lowest free place. Four or more of your discs in an unbroken line win: across, diagonally or down a column. If the rack fills up first, the game is a draw.</source>
  <translation>Начинает X. По очереди бросайте фишку в любой столбец, где есть место: она падает на нижнюю свободную клетку. Выигрывает непрерывная линия из четырёх и более ваших фишек — по горизонтали, диагонали или вертикали. Если рамка заполнится раньше, будет ничья.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>X has four on a diagonal, and wins.</source>
  <translation>У X четыре по диагонали — это победа.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>The **House** game has a larger rack, and there four down a column do not win.</source>
  <translation>В варианте **Домашний** рамка больше, а четыре по вертикали не выигрывают.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>The middle columns lie on the most lines. Before you drop a disc, look at the place just above it, because your opponent can play there next. Two winning places, one on top of the other, cannot both be blocked.</source>
  <translation>Через средние столбцы проходит больше всего линий. Прежде чем бросить фишку, посмотрите на клетку над ней: туда сможет сыграть соперник. Две выигрышные клетки одна над другой закрыть невозможно.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>O must block at 1, and then X wins at 2.</source>
  <translation>O приходится закрыть клетку 1, и тогда X выигрывает на клетке 2.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>See where a disc would land</source>
  <extracomment>table cell</extracomment>
  <translation>Посмотреть, куда упадёт фишка</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Point at the column</source>
  <extracomment>table cell</extracomment>
  <translation>Наведите на столбец</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Left and Right</source>
  <extracomment>table cell</extracomment>
  <translation>Стрелки влево и вправо</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop it</source>
  <extracomment>table cell</extracomment>
  <translation>Бросить её</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Click anywhere in the column</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок в любом месте столбца</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Down, Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>Стрелка вниз, Enter или пробел</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Drop it at once, with up to ten columns</source>
  <extracomment>table cell</extracomment>
  <translation>Бросить сразу, если столбцов не больше десяти</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>1 to 9, and 0 for the tenth</source>
  <extracomment>table cell</extracomment>
  <translation>От 1 до 9, для десятого — 0</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/help.md"/>
  <source>Under **Settings** you can choose who starts, and switch the column numbers and the stroke through the winning line on or off.</source>
  <translation>В меню **Настройки** можно выбрать, кто начинает, а также включить или выключить номера столбцов и зачёркивание победной линии.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Drop a disc</source>
  <extracomment>a step's title</extracomment>
  <translation>Бросьте фишку</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>You are X. Take turns to drop a disc into a column, where it falls to the lowest free place.</source>
  <translation>Вы играете за X. По очереди бросайте фишку в столбец: она падает на нижнюю свободную клетку.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Drop a disc into any column.</source>
  <translation>Бросьте фишку в любой столбец.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>That is a move. The middle column is the best start, since it lies on the most lines.</source>
  <translation>Это и есть ход. Начинать лучше со среднего столбца: через него проходит больше всего линий.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four across</source>
  <extracomment>a step's title</extracomment>
  <translation>Четыре по горизонтали</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four of your discs in an unbroken line win: across, down or diagonally.</source>
  <translation>Выигрывает непрерывная линия из четырёх ваших фишек — по горизонтали, вертикали или диагонали.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Complete your line.</source>
  <translation>Достройте свою линию.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four in a row!</source>
  <translation>Четыре в ряд!</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>You have three along the bottom. The fourth goes right beside them.</source>
  <translation>Внизу у вас три фишки. Четвёртую бросьте рядом с ними.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Four on a slant</source>
  <extracomment>a step's title</extracomment>
  <translation>Четыре наискосок</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Diagonals are easy to overlook, because each disc needs others to stand on.</source>
  <translation>Диагональ легко проглядеть: каждой фишке в ней нужна опора из других.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Win with one disc.</source>
  <translation>Выиграйте одной фишкой.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Your opponent built the steps for you.</source>
  <translation>Ступеньки вам построил соперник.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Start at the bottom left corner, and climb to the right.</source>
  <translation>Начните с левого нижнего угла и поднимайтесь вправо.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Block</source>
  <extracomment>a step's title</extracomment>
  <translation>Защита</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Before every move, check whether your opponent already has three.</source>
  <translation>Перед каждым ходом проверяйте, нет ли у соперника уже трёх фишек в линии.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Stop O from winning.</source>
  <translation>Не дайте O выиграть.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Safe again.</source>
  <translation>Опасность миновала.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O completes the column. Put a lid on it.</source>
  <translation>O достраивает столбец. Накройте его своей фишкой.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Look above</source>
  <extracomment>a step's title</extracomment>
  <translation>Смотрите выше</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O would win on either marked place, but cannot reach them yet. Every disc that you drop opens the place above it.</source>
  <translation>O выигрывает на любой из отмеченных клеток, но пока до них не достаёт. Каждая брошенная фишка открывает клетку над собой.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Make a move that does not help O.</source>
  <translation>Сделайте ход, который не поможет O.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Good. Leave those two columns alone for as long as you can.</source>
  <translation>Хорошо. Не трогайте эти два столбца, пока возможно.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O lands on top of your disc, and wins.</source>
  <translation>O играет поверх вашей фишки и выигрывает.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Both ends open</source>
  <extracomment>a step's title</extracomment>
  <translation>Оба конца открыты</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Three discs with a free place at each end make two threats, and only one can be blocked.</source>
  <translation>Три фишки со свободной клеткой на каждом конце — это две угрозы, а закрыть можно только одну.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Make three with both ends open.</source>
  <translation>Постройте тройку с двумя открытыми концами.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O has blocked one end.</source>
  <translation>O закрывает один конец.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Join your two discs in the bottom row.</source>
  <translation>Соедините две свои фишки в нижнем ряду.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Take the other end.</source>
  <translation>Займите другой конец.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Watch for this trap early in a game, from either side.</source>
  <translation>Помните об этой ловушке в начале партии, за кого бы вы ни играли.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>The bottom left corner is still free.</source>
  <translation>Левый нижний угол ещё свободен.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>One above the other</source>
  <extracomment>a step's title</extracomment>
  <translation>Одна над другой</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>The strongest trap is two winning places, one on top of the other. Blocking the lower one opens the upper.</source>
  <translation>Самая сильная ловушка — две выигрышные клетки одна над другой. Закрывая нижнюю, соперник открывает верхнюю.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Find the move that makes both marked places win for you.</source>
  <translation>Найдите ход, после которого обе отмеченные клетки станут для вас выигрышными.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>O had to block, and has built your last step.</source>
  <translation>O приходится закрыться — и ваша последняя ступенька готова.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>One empty corner belongs to both your bottom row and your diagonal.</source>
  <translation>Один пустой угол лежит и на вашем нижнем ряду, и на вашей диагонали.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Finish it.</source>
  <translation>Завершите партию.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>There was no defence.</source>
  <translation>Защиты не было.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Play on top of the disc that O has just dropped.</source>
  <translation>Сыграйте поверх только что брошенной фишки O.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/lesson.txt"/>
  <source>Take the middle, look above each move, and set double traps. Level 1 is waiting.</source>
  <translation>Занимайте середину, смотрите на клетку над каждым ходом и ставьте двойные ловушки. Уровень 1 ждёт вас.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/puzzle.txt"/>
  <source>Line up four within {0} moves, against any defence.</source>
  <translation>Соберите четыре в ряд не более чем за {0} хода при любой защите.</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a win; looking for the quickest</source>
  <translation>это победа; ищем самую быструю</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a loss; looking for the slowest</source>
  <translation>это поражение; ищем самую долгую защиту</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a win or a draw</source>
  <translation>это победа или ничья</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>it is a draw or a loss</source>
  <translation>это ничья или поражение</translation>
</message>
<message>
  <location filename="../src/games/four_in_a_row/solver/solver.cpp"/>
  <source>looking for a win</source>
  <translation>ищем победу</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/model.cpp"/>
  <source>Fuel run</source>
  <translation>Гонка за топливом</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/model.cpp"/>
  <source>Ride ever faster, and keep the tank from running dry</source>
  <translation>Мчитесь всё быстрее и не дайте баку опустеть</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.cpp"/>
  <source>fuel {0}%</source>
  <translation>топливо {0}%</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.cpp"/>
  <source>speed {0} km/h</source>
  <translation>скорость {0} км/ч</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/rules.h"/>
  <source>the tank is empty</source>
  <translation>бак пуст</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Rider</source>
  <translation>Гонщик</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Fuel</source>
  <translation>Топливо</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>{0} km/h</source>
  <translation>{0} км/ч</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/view.cpp"/>
  <source>Hold the left or right arrow key to reach the fuel</source>
  <translation>Удерживайте стрелку влево или вправо, чтобы подобрать топливо</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>Your motorbike has no brakes and a growing thirst. Keep it going.</source>
  <translation>У вашего мотоцикла нет тормозов, а аппетит всё растёт. Не дайте ему заглохнуть.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The bike moves left and right across the road. It goes ever faster, and burns ever more fuel. Ride into the cans to fill the tank; what does not fit is lost.</source>
  <translation>Мотоцикл движется по дороге влево и вправо. Он едет всё быстрее и сжигает всё больше топлива. Наезжайте на канистры, чтобы пополнить бак; что не поместится, пропадёт.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>Steer into the cans as they come down the road.</source>
  <translation>Рулите к канистрам, которые несутся вам навстречу.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The game ends when the tank is empty. Sooner or later the engine needs more than all the cans hold, so the only question is when.</source>
  <translation>Игра кончается, когда бак пуст. Рано или поздно мотору не хватит и всех канистр, так что вопрос лишь в том, когда.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The longest rides enter the top ten.</source>
  <translation>Самые долгие заезды попадают в десятку лучших.</translation>
</message>
<message>
  <location filename="../src/games/fuel_run/help.md"/>
  <source>The bike crosses the road no faster however fast it goes. When a can is too far, let it go, and be ready for the next.</source>
  <translation>Как бы мотоцикл ни разогнался, поперёк дороги он движется с той же скоростью. Если канистра далеко, пропустите её и готовьтесь к следующей.</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Handicap</source>
  <translation>Фора</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Komi</source>
  <translation>Коми</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Scoring</source>
  <translation>Подсчёт</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Territory scoring</source>
  <translation>Подсчёт по территории</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Area scoring</source>
  <translation>Подсчёт по площади</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Repetition</source>
  <translation>Повторение</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Simple ko</source>
  <translation>Простое ко</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Superko</source>
  <translation>Суперко</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>After a capture</source>
  <translation>После захвата</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Captured points stay open</source>
  <translation>Захваченные пункты открыты</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Captured points are closed</source>
  <translation>Захваченные пункты закрыты</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Japanese</source>
  <translation>Японский</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Chinese</source>
  <translation>Китайский</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Go</source>
  <translation>Го</translation>
</message>
<message>
  <location filename="../src/games/go/model.cpp"/>
  <source>Surround more of the board</source>
  <translation>Окружите большую часть доски</translation>
</message>
<message>
  <location filename="../src/games/go/action.cpp"/>
  <source>a move is a point such as d4, or pass; in the count, dead:d4, accept or resume</source>
  <translation>ход — это пункт, например d4, или pass; при подсчёте — dead:d4, accept или resume</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} takes the middle of the empty board, within reach of every side</source>
  <translation>{0} занимает центр пустой доски, откуда близко до любой стороны</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} takes an empty corner, where territory needs the fewest stones</source>
  <translation>{0} занимает пустой угол, где для территории нужно меньше всего камней</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} encloses the corner, together with your stone at {1}</source>
  <translation>{0} закрывает угол вместе с вашим камнем на {1}</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} approaches the lone stone at {1}, before it can enclose the corner</source>
  <translation>{0} нападает на одинокий камень на {1}, пока тот не закрыл угол</translation>
</message>
<message>
  <location filename="../src/games/go/ground.cpp"/>
  <source>{0} extends along the side from your stone at {1}</source>
  <translation>{0} — распространение по стороне от вашего камня на {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} closes your border around {0} empty point</source>
  <extracomment>Plural: {1} closes your border around {0} empty points</extracomment>
  <translation><numerusform>{1} замыкает вашу границу вокруг {0} пустого пункта</numerusform><numerusform>{1} замыкает вашу границу вокруг {0} пустых пунктов</numerusform><numerusform>{1} замыкает вашу границу вокруг {0} пустых пунктов</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} blocks the stone at {2}, which would gain ground by pushing on</source>
  <extracomment>Plural: {1} blocks the {0} stones at {2}, which would gain ground by pushing on</extracomment>
  <translation><numerusform>{1} блокирует {0} камень на {2}, не давая сопернику продвинуться</numerusform><numerusform>{1} блокирует {0} камня на {2}, не давая сопернику продвинуться</numerusform><numerusform>{1} блокирует {0} камней на {2}, не давая сопернику продвинуться</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} reduces your opponent's area: {0} point less lies nearest to their stones</source>
  <extracomment>Plural: {1} reduces your opponent's area: {0} fewer points lie nearest to their stones</extracomment>
  <translation><numerusform>{1} сокращает сферу влияния соперника на {0} пункт</numerusform><numerusform>{1} сокращает сферу влияния соперника на {0} пункта</numerusform><numerusform>{1} сокращает сферу влияния соперника на {0} пунктов</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/ground.cpp"/>
  <source>{1} widens your area: {0} more point lies nearest to your stones</source>
  <extracomment>Plural: {1} widens your area: {0} more points lie nearest to your stones</extracomment>
  <translation><numerusform>{1} расширяет вашу сферу влияния на {0} пункт</numerusform><numerusform>{1} расширяет вашу сферу влияния на {0} пункта</numerusform><numerusform>{1} расширяет вашу сферу влияния на {0} пунктов</numerusform></translation>
</message>
<message>
  <location filename="../src/games/go/reckoning.cpp"/>
  <source>{0} is proposed as dead, but is no stone</source>
  <translation>пункт {0} отмечен как мёртвый камень, но камня там нет</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the scores are equal</source>
  <translation>очков поровну</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/go/rules.cpp"/>
  <source>by {0} point</source>
  <extracomment>Plural: by {0} points</extracomment>
  <translation><numerusform>с перевесом в {0} очко</numerusform><numerusform>с перевесом в {0} очка</numerusform><numerusform>с перевесом в {0} очков</numerusform></translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>by {0} points</source>
  <translation>с перевесом в {0} очка</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count has begun; resume to play on</source>
  <translation>подсчёт уже начался; чтобы ходить, продолжите игру</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count begins only after two passes in a row</source>
  <translation>подсчёт начинается только после двух пасов подряд</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>there is no stone on {0}</source>
  <translation>на {0} нет камня</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>{0} is closed to the side that lost a stone there</source>
  <translation>пункт {0} закрыт для стороны, потерявшей там камень</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>{0} would repeat an earlier position, which superko forbids</source>
  <translation>{0} повторяет прежнюю позицию, а суперко это запрещает</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>komi: {0}</source>
  <translation>коми: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>closed to o: {0}</source>
  <translation>закрыто для o: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>closed to x: {0}</source>
  <translation>закрыто для x: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>dead: {0}</source>
  <translation>мёртвые: {0}</translation>
</message>
<message>
  <location filename="../src/games/go/rules.cpp"/>
  <source>the count: accept, resume, or dead:d4 to change a group's mark</source>
  <translation>подсчёт: accept, resume или dead:d4, чтобы изменить отметку группы</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>pass: every border is closed, and a count now would give you {0} points to {1}</source>
  <translation>пас: все границы закрыты, и подсчёт сейчас дал бы вам {0} против {1}</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>{0} marks that group dead: it is lost in {1}% of trial games</source>
  <translation>{0} отмечает эту группу как мёртвую: она гибнет в {1}% пробных партий</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>{0} marks your group alive again: it lives in {1}% of trial games</source>
  <translation>{0} снова отмечает вашу группу как живую: она выживает в {1}% пробных партий</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>resume: trial games speak against the mark on {0}, and playing on settles it</source>
  <translation>продолжите игру: пробные партии не подтверждают отметку на {0}, и спор решит доигрывание</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>accept: trial games show no group marked wrongly against you; you have {0} points to {1}</source>
  <translation>примите подсчёт: пробные партии не нашли ошибочных отметок не в вашу пользу; у вас {0} против {1}</translation>
</message>
<message>
  <location filename="../src/games/go/tutor.cpp"/>
  <source>Territory</source>
  <translation>Территория</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, closed to {1}</source>
  <translation>{0}, {1} сюда ходить не могут</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Place a stone, or pass</source>
  <translation>Поставьте камень или спасуйте</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} has passed. Pass too to start the count</source>
  <translation>{0} пасуют. Спасуйте и вы, чтобы начать подсчёт</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, dead</source>
  <translation>{0}, мёртвый камень</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0}, a point for {1}</source>
  <translation>{0}, очко получают {1}</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} : {1}</source>
  <translation>{0} : {1}</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Stones</source>
  <translation>Камни</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Prisoners and dead</source>
  <translation>Пленные и мёртвые</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>Click a group to mark it dead or alive, then accept the count</source>
  <translation>Щелчком отметьте группу как мёртвую или живую, затем примите подсчёт</translation>
</message>
<message>
  <location filename="../src/games/go/view.cpp"/>
  <source>{0} accepts this count. Accept it too, or click a group to correct it</source>
  <translation>{0} принимают подсчёт. Примите и вы или щёлкните по группе, чтобы его исправить</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Wall off more of the board than your opponent does.</source>
  <translation>Отгородите на доске больше места, чем соперник.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Black starts. Take turns to put a stone on an empty point, or pass. Stones of one colour that touch along the lines form a **group**, and the empty points beside it are its **liberties**.</source>
  <translation>Начинают чёрные. По очереди ставьте камень на свободный пункт или пасуйте. Камни одного цвета, соседние по линиям, образуют **группу**, а свободные пункты рядом с ней — это её **дамэ**, или точки дыхания.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The lone black stone has four liberties. The white group has only the starred one, where Black can capture it.</source>
  <translation>У одинокого чёрного камня четыре дамэ. У белой группы — только одно, со звёздочкой: сыграв туда, чёрные её захватят.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>A group that loses its last liberty is captured: its stones leave the board as **prisoners**.</source>
  <translation>Группа, потерявшая последнее дамэ, захвачена: её камни снимаются с доски и становятся **пленными**.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>You may not play a stone that leaves its own group with no liberty, unless it captures.</source>
  <translation>Нельзя ставить камень так, чтобы его группа осталась без дамэ, — разве что этот ход что-нибудь захватывает.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Ko:** when one stone has just captured one stone, you may not take it back at once. A small square marks the point. With **Superko**, no move may bring back any earlier arrangement of the stones.</source>
  <translation>**Ко:** если один камень только что взял один камень, сразу забрать его нельзя. Такой пункт отмечен квадратиком. При правиле **Суперко** запрещён любой ход, который повторяет прежнее расположение камней.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>With a **handicap**, Black begins with stones on the star points, and White moves first. Boards of 7 lines or of an even size take up to 4 stones, other larger boards 9, and smaller boards none.</source>
  <translation>В игре с **форой** чёрные камни заранее стоят на звёздных пунктах, а первыми ходят белые. На досках в 7 линий и досках чётного размера фора — до 4 камней, на остальных больших — до 9, а на меньших её нет.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>With **Captured points are closed**, each point that a capture empties gets a cross in the captor's colour, and only the captor may play there. It is still a liberty. In the House game the computer takes Black.</source>
  <translation>При правиле **Захваченные пункты закрыты** на каждом освобождённом захватом пункте появляется крестик цвета захватившей стороны, и ходить туда может только она. Пункт по-прежнему считается дамэ. В домашнем варианте чёрными играет компьютер.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The count</source>
  <translation>Подсчёт</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Two passes in a row start the count. Parlour fades the groups that it takes to be dead, and marks each point with its owner's colour. Click any group that is marked wrongly. The game ends when both sides accept the same marks. If you cannot agree, resume and play it out; whoever resumes moves next.</source>
  <translation>После двух пасов подряд начинается подсчёт. Parlour приглушает группы, которые считает мёртвыми, и отмечает каждый пункт цветом владельца. Если группа отмечена неверно, щёлкните по ней. Партия кончается, когда обе стороны примут одни и те же отметки. Если договориться не удаётся, продолжите игру и решите спор на доске; кто продолжает, тот и ходит.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>An empty region is your **territory** if only your living stones border it.</source>
  <translation>Пустая область — ваша **территория**, если с ней граничат только ваши живые камни.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The count. Squares mark Black's territory, and diamonds White's.</source>
  <translation>Подсчёт. Квадратами отмечена территория чёрных, ромбами — белых.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>You score</source>
  <extracomment>table cell</extracomment>
  <translation>Ваши очки</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Your territory and your prisoners, dead stones included</source>
  <extracomment>table cell</extracomment>
  <translation>Ваша территория и ваши пленные, включая мёртвые камни</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Area</source>
  <extracomment>table cell</extracomment>
  <translation>Площадь</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Your territory and your living stones</source>
  <extracomment>table cell</extracomment>
  <translation>Ваша территория и ваши живые камни</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>White adds the **komi**, which makes up for moving second. Groups of both colours are in **seki** when they share liberties that neither dares fill. With territory scoring their eyes count for nobody, unless captured points are closed.</source>
  <translation>Белые прибавляют **коми** — компенсацию за то, что ходят вторыми. Группы обоих цветов находятся в **сэки**, когда у них есть общие дамэ, которые никто не решается занять. При подсчёте по территории их глаза не засчитываются никому, если только захваченные пункты не закрыты.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Columns are lettered without an `i`, and rows count from the bottom, so `a1` is the bottom left corner.</source>
  <translation>Столбцы обозначены буквами без `i`, а строки считаются снизу, так что `a1` — левый нижний угол.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Corners are the easiest to enclose, then the sides. A group with two separate eyes can never be captured. Before you pass, close every gap in your walls: a region that leaks is nobody's.</source>
  <translation>Легче всего окружать углы, затем стороны. Группу с двумя отдельными глазами захватить невозможно. Прежде чем пасовать, закройте все бреши в своих стенах: область с брешью — ничья.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>The black group has two eyes. White may play in neither, so the group lives.</source>
  <translation>У чёрной группы два глаза. Белые не могут сыграть ни в один, поэтому группа живёт.</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Choose a point</source>
  <extracomment>table cell</extracomment>
  <translation>Выбрать пункт</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Place a stone</source>
  <extracomment>table cell</extracomment>
  <translation>Поставить камень</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Pass**</source>
  <extracomment>table cell</extracomment>
  <translation>**Пас**</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Mark a group dead or alive</source>
  <extracomment>table cell</extracomment>
  <translation>Отметить группу как мёртвую или живую</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Accept the count</source>
  <extracomment>table cell</extracomment>
  <translation>Принять подсчёт</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Accept**</source>
  <extracomment>table cell</extracomment>
  <translation>**Принять**</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>Go back to play</source>
  <extracomment>table cell</extracomment>
  <translation>Вернуться к игре</translation>
</message>
<message>
  <location filename="../src/games/go/help.md"/>
  <source>**Resume**</source>
  <extracomment>table cell</extracomment>
  <translation>**Продолжить**</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You are Black. Take turns to put a stone where two lines meet. Stones never move, and the aim is to wall off more of the board than White does.</source>
  <translation>Вы играете чёрными. По очереди ставьте камни на пересечения линий. Камни не двигаются, а цель — отгородить на доске больше места, чем белые.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Put a stone on any point.</source>
  <translation>Поставьте камень на любой пункт.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That is a move. You may always pass instead.</source>
  <translation>Это и есть ход. Вместо хода всегда можно спасовать.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Capture</source>
  <extracomment>a step's title</extracomment>
  <translation>Захват</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The empty points beside a stone, along the lines, are its liberties. A stone that loses its last one is captured.</source>
  <translation>Свободные пункты рядом с камнем, по линиям, — это его дамэ. Камень, потерявший последнее дамэ, захвачен.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Capture the white stone.</source>
  <translation>Захватите белый камень.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>It leaves the board as your prisoner, and is worth a point.</source>
  <translation>Он снимается с доски, становится вашим пленным и приносит очко.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The white stone has one liberty left, just below it.</source>
  <translation>У белого камня осталось одно дамэ, прямо под ним.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Run from atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Бегите из атари</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now your stone has one liberty left, which is called atari. Stones that touch along a line form a group, and share their liberties.</source>
  <translation>Теперь одно дамэ осталось у вашего камня — это называется атари. Камни, соседние по линии, образуют группу, и дамэ у них общие.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Save your stone.</source>
  <translation>Спасите свой камень.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Together the two stones have three liberties.</source>
  <translation>Вместе у двух камней три дамэ.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White takes the last liberty. Play there yourself.</source>
  <translation>Белые занимают последнее дамэ. Сыграйте туда сами.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>No suicide</source>
  <extracomment>a step's title</extracomment>
  <translation>Самоубийство запрещено</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You may not play a stone that would have no liberty, unless it captures something.</source>
  <translation>Нельзя ставить камень, у которого не будет дамэ, — разве что он что-нибудь захватывает.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Try the marked point, and see that it is refused.</source>
  <translation>Попробуйте отмеченный пункт и убедитесь, что так нельзя.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>A hole like this is called an eye. You could play there only to take the last liberty of stones around it.</source>
  <translation>Такая пустота называется глазом. Сыграть туда можно, только отнимая последнее дамэ у камней вокруг.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That one is allowed. Try the point between the four white stones.</source>
  <translation>Этот ход разрешён. Попробуйте пункт между четырьмя белыми камнями.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Ko</source>
  <extracomment>a step's title</extracomment>
  <translation>Ко</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White has just taken your stone on e5. If you could take straight back, the two of you might go on for ever. So you must first play elsewhere.</source>
  <translation>Белые только что взяли ваш камень на e5. Если бы можно было сразу взять в ответ, это длилось бы вечно. Поэтому сначала нужно сыграть в другом месте.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Make a threat that White will answer: put the stone on b2 in atari, from above.</source>
  <translation>Создайте угрозу, на которую белые ответят: поставьте камень на b2 в атари сверху.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White has saved the stone, and the ko is open again.</source>
  <translation>Белые спасли камень, и ко снова можно брать.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Play on b3, just above the white stone in the corner.</source>
  <translation>Сыграйте на b3, прямо над белым камнем в углу.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now take back.</source>
  <translation>Теперь возьмите ко.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Now it is White who must wait a move.</source>
  <translation>Теперь ход придётся ждать белым.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>The white stone on d5 has one liberty, on its right.</source>
  <translation>У белого камня на d5 одно дамэ, справа.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Two eyes live</source>
  <extracomment>a step's title</extracomment>
  <translation>Два глаза — жизнь</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Your group is surrounded. But White cannot fill two separate eyes with one move, so a group that has them can never be captured.</source>
  <translation>Ваша группа окружена. Но белые не могут занять два отдельных глаза одним ходом, поэтому группу с двумя глазами не захватить.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Make two eyes.</source>
  <translation>Постройте два глаза.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Neither a1 nor c1 is a legal move for White, so your group is alive.</source>
  <translation>Белым нельзя ходить ни на a1, ни на c1, так что ваша группа жива.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>That leaves room for only one eye, and the group will die. Split the space in the middle.</source>
  <translation>Так места хватит лишь на один глаз, и группа погибнет. Разделите пространство посередине.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White takes the middle point. You can now make only one eye, and the group will die.</source>
  <translation>Белые занимают средний пункт. Теперь у вас выйдет лишь один глаз, и группа погибнет.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Empty points that only your stones surround are your territory. A region with a gap in its wall counts for nobody.</source>
  <translation>Пустые пункты, окружённые только вашими камнями, — ваша территория. Область с брешью в стене не засчитывается никому.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Close your wall.</source>
  <translation>Замкните свою стену.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>White sees nothing more to gain, and passes.</source>
  <translation>Белые больше не видят выгодных ходов и пасуют.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>There is one gap, in the middle of column d.</source>
  <translation>Брешь одна, в середине столбца d.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Pass too.</source>
  <translation>Спасуйте и вы.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Two passes start the count. You have 21 points. White has 14, and 6.5 of komi for moving second.</source>
  <translation>После двух пасов начинается подсчёт. У вас 21 очко. У белых 14 и ещё 6,5 коми за то, что они ходят вторыми.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>A stone inside your own territory costs you a point, and one inside White's cannot live. Press Pass.</source>
  <translation>Камень на своей территории отнимет у вас очко, а на территории белых не выживет. Нажмите «Пас».</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Accept the count.</source>
  <translation>Примите подсчёт.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>You win by half a point.</source>
  <translation>Вы побеждаете с перевесом в пол-очка.</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>No stone is dead here, so the count is right. Press Accept.</source>
  <translation>Мёртвых камней здесь нет, так что подсчёт верен. Нажмите «Принять».</translation>
</message>
<message>
  <location filename="../src/games/go/lesson.txt"/>
  <source>Start near the corners, keep your stones connected, and make two eyes. Level 1 is a gentle first opponent.</source>
  <translation>Начинайте у углов, держите камни соединёнными и стройте два глаза. Уровень 1 — мягкий соперник для первой партии.</translation>
</message>
<message>
  <location filename="../src/games/go/puzzle.txt"/>
  <source>Capture a stone or more within {0} moves, before you lose one.</source>
  <translation>Не более чем за {0} хода захватите хотя бы один камень, не потеряв своего.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>A win takes</source>
  <translation>Для победы нужно</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Exactly five</source>
  <translation>Ровно пять</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Five or more</source>
  <translation>Пять и более</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Lines run across the edges</source>
  <translation>Линии проходят через края</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Freestyle</source>
  <translation>Свободный</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Gomoku</source>
  <translation>Гомоку</translation>
</message>
<message>
  <location filename="../src/games/gomoku/model.cpp"/>
  <source>Be the first to get five in a row</source>
  <translation>Соберите пять в ряд раньше соперника</translation>
</message>
<message>
  <location filename="../src/games/gomoku/rules.cpp"/>
  <source>more than five in a row</source>
  <translation>больше пяти в ряд</translation>
</message>
<message>
  <location filename="../src/games/gomoku/rules.cpp"/>
  <source>a move is a row's letter and a column's number, such as c4</source>
  <translation>ход — это буква строки и номер столбца, например c4</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes an open four, which cannot be blocked at both ends</source>
  <translation>{0} строит открытую четвёрку: оба её конца не закрыть</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open three</source>
  <translation>{0} закрывает открытую тройку</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open three, and makes one of your own</source>
  <translation>{0} закрывает открытую тройку и строит вашу</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes two open threes at once</source>
  <translation>{0} строит сразу две открытые тройки</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes an open three, which threatens to become an open four</source>
  <translation>{0} строит открытую тройку, которая грозит стать открытой четвёркой</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} prepares a winning attack, which would start at {1}</source>
  <translation>{0} готовит победную атаку, которая начнётся с {1}</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} takes the point where your opponent would have made two open threes</source>
  <translation>{0} занимает пункт, где соперник построил бы две открытые тройки</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} defends against {1}, which would have given your opponent two open threes</source>
  <translation>{0} защищает от хода {1}, который дал бы сопернику две открытые тройки</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} prepares two open threes at once, at {1}</source>
  <translation>{0} готовит сразу две открытые тройки на {1}</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} blocks an open two, and makes one of your own</source>
  <translation>{0} закрывает открытую двойку и строит вашу</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{1} blocks an open two before it becomes an open three</source>
  <extracomment>Plural: {1} blocks {0} open twos before they become open threes</extracomment>
  <translation><numerusform>{1} закрывает {0} открытую двойку, пока дело не дошло до открытой тройки</numerusform><numerusform>{1} закрывает {0} открытые двойки, пока дело не дошло до открытой тройки</numerusform><numerusform>{1} закрывает {0} открытых двоек, пока дело не дошло до открытой тройки</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{1} makes an open two, which can grow into an open three</source>
  <extracomment>Plural: {1} makes {0} open twos, and each can grow into an open three</extracomment>
  <translation><numerusform>{1} строит {0} открытую двойку — задел для открытой тройки</numerusform><numerusform>{1} строит {0} открытые двойки — задел для открытой тройки</numerusform><numerusform>{1} строит {0} открытых двоек — задел для открытой тройки</numerusform></translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} takes a point where your opponent could have made a four</source>
  <translation>{0} занимает пункт, где соперник мог бы построить четвёрку</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>{0} makes a three with room for five, so you have a four in reserve</source>
  <translation>{0} строит тройку с местом для пяти, и у вас в запасе будет четвёрка</translation>
</message>
<message>
  <location filename="../src/games/gomoku/tutor.cpp"/>
  <source>two ways to five</source>
  <translation>два пути к пятёрке</translation>
</message>
<message>
  <location filename="../src/games/gomoku/view.cpp"/>
  <source>Place a stone, and get five in a row</source>
  <translation>Поставьте камень и соберите пять в ряд</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Get five of your stones in a straight line before your opponent does.</source>
  <translation>Выстройте пять своих камней в линию раньше соперника.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Black starts. Take turns to put a stone on any empty point; stones never move. The first unbroken line of five, across, down or diagonal, wins. If the board fills up first, the game is a draw.</source>
  <translation>Начинают чёрные. По очереди ставьте камень на любой свободный пункт; камни не двигаются. Выигрывает первая непрерывная линия из пяти камней — по горизонтали, вертикали или диагонали. Если доска заполнится раньше, будет ничья.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Black has five on a diagonal, and wins.</source>
  <translation>У чёрных пять по диагонали — это победа.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>With **Exactly five**, a line of six or more does not win.</source>
  <translation>При правиле **Ровно пять** линия из шести и более камней не выигрывает.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>With **Lines run across the edges**, a line that leaves one side of the board comes back on the opposite side.</source>
  <translation>При правиле **Линии проходят через края** линия, ушедшая за край доски, продолжается с противоположной стороны.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Letters name the rows and numbers the columns, so `c10` is the tenth point of row C.</source>
  <translation>Строки обозначены буквами, а столбцы — числами, так что `c10` — десятый пункт строки C.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Three in a row with both ends free will become an unstoppable four, so block it at once. To win, look for a move that makes two threats together.</source>
  <translation>Тройка со свободными концами станет четвёркой, которую не остановить, поэтому закрывайте её сразу. Чтобы выиграть, ищите ход, создающий две угрозы разом.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>A black stone on the marked point makes a four and an open three. White cannot stop both.</source>
  <translation>Чёрный камень на отмеченном пункте строит четвёрку и открытую тройку. Белым не остановить обе.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/help.md"/>
  <source>Under **Settings** you can choose who starts, change the pieces, and switch the labels and the stroke through the winning line on or off.</source>
  <translation>В меню **Настройки** можно выбрать, кто начинает, сменить фишки, а также включить или выключить координаты и зачёркивание победной линии.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your first stone</source>
  <extracomment>a step's title</extracomment>
  <translation>Ваш первый камень</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Two players take turns to put a stone on an empty point. Black starts, and stones never move.</source>
  <translation>Двое игроков по очереди ставят камни на свободные пункты. Начинают чёрные; камни не двигаются.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Put a black stone anywhere you like.</source>
  <translation>Поставьте чёрный камень куда угодно.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That is all there is to a move. Stones near the middle have the most room to grow.</source>
  <translation>Вот и весь ход. Больше всего простора у камней ближе к центру.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five in a row</source>
  <extracomment>a step's title</extracomment>
  <translation>Пять в ряд</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The first unbroken line of five wins. It may run across, down or diagonally.</source>
  <translation>Выигрывает первая непрерывная линия из пяти камней. Она может идти по горизонтали, вертикали или диагонали.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Finish your line.</source>
  <translation>Достройте свою линию.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five in a row, and the game is yours.</source>
  <translation>Пять в ряд — и партия ваша.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Follow your four stones down to the right. One end of the line is still free.</source>
  <translation>Проследите свои четыре камня вправо вниз. Один конец линии ещё свободен.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Block a four</source>
  <extracomment>a step's title</extracomment>
  <translation>Закройте четвёрку</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White has four in a row, and will win on the next move unless you get there first.</source>
  <translation>У белых четыре в ряд, и следующим ходом они выиграют, если вы их не опередите.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Stop White's five.</source>
  <translation>Не дайте белым собрать пять.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Just in time. A four must always be answered.</source>
  <translation>Как раз вовремя. На четвёрку нужно отвечать всегда.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White completes the five. Take that point yourself.</source>
  <translation>Белые достраивают пятёрку. Займите этот пункт сами.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Mind the open three</source>
  <extracomment>a step's title</extracomment>
  <translation>Берегитесь открытой тройки</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Three in a row with room at both ends is an open three. It looks harmless, but one more stone makes a four that cannot be stopped.</source>
  <translation>Три в ряд с местом на обоих концах — это открытая тройка. С виду она безобидна, но ещё один камень даст четвёрку, которую не остановить.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Block White's three.</source>
  <translation>Закройте тройку белых.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Well seen. Now that line can threaten at only one end.</source>
  <translation>Отлично замечено. Теперь эта линия опасна только с одного конца.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Too far away: White makes a four with both ends free. Play right beside the three.</source>
  <translation>Слишком далеко: белые строят четвёрку со свободными концами. Сыграйте вплотную к тройке.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Now White has four with both ends free, and you can block only one. Play right beside the three.</source>
  <translation>Теперь у белых четвёрка со свободными концами, а закрыть можно только один. Сыграйте вплотную к тройке.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The open four</source>
  <extracomment>a step's title</extracomment>
  <translation>Открытая четвёрка</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Now use the same idea yourself. A four with both ends free threatens two fives at once.</source>
  <translation>Теперь примените ту же идею сами. Четвёрка со свободными концами грозит сразу двумя пятёрками.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Make an open four.</source>
  <translation>Постройте открытую четвёрку.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White can block only one end.</source>
  <translation>Белые могут закрыть только один конец.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your three stones have a gap. Fill it.</source>
  <translation>Между вашими тремя камнями есть пропуск. Заполните его.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Win at the other end.</source>
  <translation>Выиграйте с другого конца.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>An open four always wins, unless your opponent has a five to play first.</source>
  <translation>Открытая четвёрка выигрывает всегда, если только соперник не успевает собрать пять раньше.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>The right end of your line is still free.</source>
  <translation>Правый конец вашей линии ещё свободен.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Four and three</source>
  <extracomment>a step's title</extracomment>
  <translation>Четыре и три</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Many games are won by one stone that makes two threats. While White answers the four, the three is left alone.</source>
  <translation>Многие партии выигрывает один камень с двумя угрозами. Пока белые отвечают на четвёрку, тройка остаётся без присмотра.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Make a four and an open three with one stone.</source>
  <translation>Одним камнем постройте четвёрку и открытую тройку.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>White had to block the four.</source>
  <translation>Белым пришлось закрыть четвёрку.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Look for the point where your row and your column cross.</source>
  <translation>Найдите пункт, где пересекаются ваши горизонталь и вертикаль.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Turn the three into an open four.</source>
  <translation>Превратите тройку в открытую четвёрку.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Both ends were free, so one still is.</source>
  <translation>Свободны были оба конца, так что один остался.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Add to the lower end of your column, where there is more room.</source>
  <translation>Продолжите свою вертикаль вниз: там больше места.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Finish the game.</source>
  <translation>Завершите партию.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That is the four-three, the classic way to win.</source>
  <translation>Это вилка «четыре на три» — классический путь к победе.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Your column needs one more stone at the bottom.</source>
  <translation>Вашей вертикали нужен ещё один камень снизу.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>By the usual rules, a line of six or more does not count. Only the freestyle game allows it.</source>
  <translation>По обычным правилам линия из шести и более камней не считается. Она годится только в свободном варианте.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Win with exactly five.</source>
  <translation>Выиграйте, собрав ровно пять.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Five, no more and no fewer.</source>
  <translation>Пять — ни больше ни меньше.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>That makes six, which does not win. You have another line.</source>
  <translation>Получается шесть, а это не победа. У вас есть другая линия.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>Look down the seventh column.</source>
  <translation>Посмотрите на седьмой столбец.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/lesson.txt"/>
  <source>You can make a five, stop a three and set up a double threat. Level 1 overlooks things, so it is a good place to try them.</source>
  <translation>Вы умеете строить пятёрку, закрывать тройку и создавать двойную угрозу. Уровень 1 многого не замечает, так что на нём удобно всё это опробовать.</translation>
</message>
<message>
  <location filename="../src/games/gomoku/puzzle.txt"/>
  <source>Make five in a row within {0} moves, against any defence.</source>
  <translation>Соберите пять в ряд не более чем за {0} хода при любой защите.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Any size</source>
  <translation>Любой размер</translation>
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
  <translation>Лабиринт</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Ready-made maze</source>
  <translation>Готовый лабиринт</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Own maze</source>
  <translation>Свой лабиринт</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Labyrinth</source>
  <translation>Лабиринт</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/model.cpp"/>
  <source>Find the way out before the dragon finds you</source>
  <translation>Найдите выход, пока вас не нашёл дракон</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>line {0} has words in the midst of the maze</source>
  <translation>в строке {0} посреди лабиринта есть слова</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>line {0}: cell {1} is neither # nor .</source>
  <translation>строка {0}: клетка {1} — не # и не .</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>it has no rows of # and .</source>
  <translation>нет строк из знаков # и .</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>a maze has from {0} to {1} cells a side, not {2} by {3}</source>
  <translation>сторона лабиринта в клетках — от {0} до {1}, а не {2} на {3}</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/maze.cpp"/>
  <source>there is no way out, from the bottom left corner to the top right</source>
  <translation>нет пути из левого нижнего угла в правый верхний</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>the dragon heads {0}</source>
  <translation>дракон идёт {0}</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>out of the labyrinth</source>
  <translation>выход найден</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/rules.cpp"/>
  <source>caught by the dragon</source>
  <translation>вас поймал дракон</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>Explorer</source>
  <translation>Путник</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>The dragon! Do not let it come next to you</source>
  <translation>Дракон! Не подпускайте его к себе</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/view.cpp"/>
  <source>Find the door at the top right, with the arrow keys</source>
  <translation>Ходите стрелками и найдите дверь справа вверху</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Feel your way through the dark to the door, and keep clear of the dragon.</source>
  <translation>Проберитесь в темноте к двери и держитесь подальше от дракона.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>You start in the bottom left corner, and the door is at the top right. Your lamp lights three cells around you. The rest is dark, even where you have been.</source>
  <translation>Вы начинаете в левом нижнем углу, а дверь — в правом верхнем. Ваш фонарь светит на три клетки вокруг. Всё остальное во тьме, даже там, где вы уже были.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>The dragon kills you if you are on its cell, or on one that shares a side with it. It does not hunt you: it walks straight on until a wall stops it, and then picks another way at random. You are much faster, and every ready-made maze has two separate ways out.</source>
  <translation>Дракон убьёт вас, если вы окажетесь на его клетке или на соседней с ней по стороне. Он за вами не охотится: идёт прямо, пока не упрётся в стену, а затем сворачивает наугад. Вы намного быстрее, а в каждом готовом лабиринте к выходу ведут два отдельных пути.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>You see only what your lamp reaches.</source>
  <translation>Видно только то, до чего достаёт свет фонаря.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>The fastest escapes enter the top ten.</source>
  <translation>Самые быстрые побеги попадают в десятку лучших.</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Your own maze</source>
  <translation>Свой лабиринт</translation>
</message>
<message>
  <location filename="../src/games/labyrinth/help.md"/>
  <source>Write rows of `#` for walls and `.` for open cells in a text file, from 4 to 60 cells a side, and choose it from the Game menu. The bottom left and top right corners must be open, with a way between them.</source>
  <translation>Запишите в текстовом файле строки из `#` (стены) и `.` (проходы), от 4 до 60 клеток на сторону, и выберите его в меню «Игра». Левый нижний и правый верхний углы должны быть свободны и связаны проходом.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Trails</source>
  <translation>Следы</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Your own trail is deadly</source>
  <translation>Свой след смертелен</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Your own trail is harmless</source>
  <translation>Свой след безопасен</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Light cycles</source>
  <translation>Светоциклы</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/model.cpp"/>
  <source>Box the other rider in with your trail</source>
  <translation>Заприте соперника своим следом</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>the last one riding</source>
  <translation>на ходу остался один светоцикл</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>both crashed at once</source>
  <translation>оба разбились одновременно</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>neither breaks new ground</source>
  <translation>никто не выезжает на новые клетки</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/rules.cpp"/>
  <source>X heads {0}, O heads {1}</source>
  <translation>X едет {0}, O едет {1}</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/view.cpp"/>
  <source>Blue steers with W, A, S and D, and Orange with the arrows</source>
  <translation>Синий рулит клавишами W, A, S и D, оранжевый — стрелками</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/view.cpp"/>
  <source>Steer with the arrow keys, and keep off the trails</source>
  <translation>Рулите стрелками и не врезайтесь в следы</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Your cycle leaves a wall of light. Use it to shut the other rider in.</source>
  <translation>Ваш светоцикл оставляет за собой стену света. Заприте ею соперника.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Blue starts on the left, and Orange on the right. A cycle never stops, and cannot turn straight back. The first to hit the edge or a trail loses. If both crash in the same step, it is a draw.</source>
  <translation>Синий стартует слева, оранжевый — справа. Светоцикл не останавливается и не может развернуться на месте. Кто первым врежется в край или в след, проигрывает. Если оба разбились на одном шаге — ничья.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Each trail is a wall. Whoever runs out of room first loses.</source>
  <translation>Каждый след — стена. Проигрывает тот, кому раньше не хватит места.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>With **Your own trail is harmless**, as in the House game, only the edge and the other trail are deadly. It is then also a draw if 100 steps go by in which neither enters a fresh cell.</source>
  <translation>При правиле **Свой след безопасен**, как в домашнем варианте, смертельны только край и чужой след. Тогда ничья наступает и в том случае, если за 100 шагов никто не заехал на новую клетку.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>The longest wins enter the top ten. With harmless trails, the time counts only up to the winner's last fresh cell.</source>
  <translation>В десятку лучших попадают самые долгие победные заезды. Если свой след безопасен, время считается только до последней новой клетки победителя.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Race for the middle, to cut off the larger part of the arena for yourself. Once you are alone, hug the walls and waste no cell.</source>
  <translation>Спешите к середине, чтобы отрезать себе большую часть арены. Оставшись в одиночестве, прижимайтесь к стенам и берегите каждую клетку.</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Turn</source>
  <extracomment>table cell</extracomment>
  <translation>Повернуть</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>Turn, when two people play</source>
  <extracomment>table cell</extracomment>
  <translation>Повернуть при игре вдвоём</translation>
</message>
<message>
  <location filename="../src/games/light_cycles/help.md"/>
  <source>W, A, S and D for Blue, and the arrow keys for Orange</source>
  <extracomment>table cell</extracomment>
  <translation>W, A, S и D для синего, стрелки для оранжевого</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Never needs a guess</source>
  <translation>Без угадывания</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Beginner</source>
  <translation>Новичок</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Intermediate</source>
  <translation>Любитель</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Expert</source>
  <translation>Эксперт</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Minesweeper</source>
  <translation>Сапёр</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/model.cpp"/>
  <source>Read the numbers and clear the field</source>
  <translation>Читайте числа и разминируйте поле</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>no guess was needed: {0} was sure to be a mine, and {1} to be safe</source>
  <translation>гадать было незачем: на {0} точно была мина, а на {1} её точно не было</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>no guess was needed: {0} was sure to be safe</source>
  <translation>гадать было незачем: на {0} точно не было мины</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a guess was needed, but {0} was sure to be a mine</source>
  <translation>гадать пришлось бы, но на {0} точно была мина</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>the numbers are too tangled to tell whether a guess was needed</source>
  <translation>числа слишком запутаны, чтобы сказать, нужно ли было гадать</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a forced guess: no cell was sure to be safe, and {0} had a risk of {1}%</source>
  <translation>пришлось гадать: заведомо безопасных клеток не было, а риск на {0} составлял {1}%</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/appraise.cpp"/>
  <source>a forced guess, though {0} had a risk of {1}%, and {2} of only {3}%</source>
  <translation>пришлось гадать, но риск на {0} составлял {1}%, а на {2} — всего {3}%</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/dealer.cpp"/>
  <source>no field with {0} mine was found that needs no guess; try another cell</source>
  <extracomment>Plural: no field with {0} mines was found that needs no guess; try fewer mines or another cell</extracomment>
  <translation><numerusform>не нашлось поля с {0} миной, где не нужно гадать; попробуйте меньше мин или другую клетку</numerusform><numerusform>не нашлось поля с {0} минами, где не нужно гадать; попробуйте меньше мин или другую клетку</numerusform><numerusform>не нашлось поля с {0} минами, где не нужно гадать; попробуйте меньше мин или другую клетку</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0}; take its flag off first</source>
  <translation>{0}; сначала снимите с клетки флажок</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the numbers account for every mine</source>
  <translation>числа уже учитывают все мины</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the {0} at {1} must have its remaining mines in the cells that it shares with the {2} at {3}</source>
  <translation>оставшиеся мины числа {0} на {1} лежат в клетках, общих с числом {2} на {3}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} has no mine around it</source>
  <translation>вокруг {0} нет мин</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the {0} at {1} must have its mine at {2}</source>
  <extracomment>Plural: the {0} at {1} must have its mines at {2}</extracomment>
  <translation><numerusform>у числа {0} на {1} мина может быть только на {2}</numerusform><numerusform>у числа {0} на {1} мины могут быть только на {2}</numerusform><numerusform>у числа {0} на {1} мины могут быть только на {2}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: the first cell is never a mine</source>
  <translation>клетка {0} безопасна: в первой клетке мины не бывает</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: {1}</source>
  <translation>клетка {0} безопасна: {1}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>{0} is safe: no way to lay the mines that fits all the numbers has one there</source>
  <translation>клетка {0} безопасна: мины там нет ни в одной расстановке, подходящей ко всем числам</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>no cell is sure to be safe; {0} is least risky, at {1}% for a mine</source>
  <translation>заведомо безопасных клеток нет; меньше всего риск на {0}: вероятность мины — {1}%</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>the numbers are too tangled to work out the odds; {0} looks least risky</source>
  <translation>числа слишком запутаны, чтобы рассчитать шансы; похоже, меньше всего риск на {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>flag {1}: the {0} at {2} has no other place for its mine</source>
  <extracomment>Plural: flag {1}: the {0} at {2} has only just room for its mines</extracomment>
  <translation><numerusform>поставьте флажок на {1}: у числа {0} на {2} нет другого места для мины</numerusform><numerusform>поставьте флажок на {1}: у числа {0} на {2} нет другого места для мин</numerusform><numerusform>поставьте флажок на {1}: у числа {0} на {2} нет другого места для мин</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>flag {0}: every way to lay the mines that fits all the numbers has one there</source>
  <translation>поставьте флажок на {0}: мина там есть в любой расстановке, подходящей ко всем числам</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/hint.cpp"/>
  <source>clear around {0}: its flags are proved right, so its other neighbours are safe</source>
  <translation>откройте всё вокруг {0}: флажки рядом точно верны, значит, остальные соседи безопасны</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>there should be {0} mine, not {1}</source>
  <extracomment>Plural: there should be {0} mines, not {1}</extracomment>
  <translation><numerusform>должна быть {0} мина, а не {1}</numerusform><numerusform>должно быть {0} мины, а не {1}</numerusform><numerusform>должно быть {0} мин, а не {1}</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>the mine at {0} is not on the board</source>
  <translation>мина на {0} — за пределами поля</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>there are two mines at {0}</source>
  <translation>на {0} две мины</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/layout.cpp"/>
  <source>the mine at {0} is too near the first cell uncovered</source>
  <translation>мина на {0} слишком близко к первой открытой клетке</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} shows no number yet</source>
  <translation>на {0} ещё нет числа</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>nothing is left to uncover around {0}</source>
  <translation>вокруг {0} больше нечего открывать</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>the {1} at {2} has {0} flag around it</source>
  <extracomment>Plural: the {1} at {2} has {0} flags around it</extracomment>
  <translation><numerusform>вокруг числа {1} на {2} стоит {0} флажок</numerusform><numerusform>вокруг числа {1} на {2} стоит {0} флажка</numerusform><numerusform>вокруг числа {1} на {2} стоит {0} флажков</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} is already uncovered</source>
  <translation>клетка {0} уже открыта</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>{0} is flagged; take the flag off first</source>
  <translation>на {0} стоит флажок; сначала снимите его</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>a mine went off</source>
  <translation>взорвалась мина</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>the field is cleared</source>
  <translation>поле разминировано</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/rules.cpp"/>
  <source>a move is a cell such as c3, or flag:c3, or chord:c3</source>
  <translation>ход — это клетка, например c3, либо flag:c3, либо chord:c3</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/sight.cpp"/>
  <source>Mines left: {0}</source>
  <translation>Осталось мин: {0}</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/sight.cpp"/>
  <source>numbers that fit the mines</source>
  <translation>набор чисел, соответствующий минам</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/tutor.cpp"/>
  <source>Mine probabilities</source>
  <translation>Вероятности мин</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, wrongly flagged</source>
  <translation>{0}, ошибочный флажок</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, flagged</source>
  <translation>{0}, флажок</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, exploded mine</source>
  <translation>{0}, взорванная мина</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, mine</source>
  <translation>{0}, мина</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{0}, covered</source>
  <translation>{0}, закрыта</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>{1}, {0} mine around</source>
  <extracomment>Plural: {1}, {0} mines around</extracomment>
  <translation><numerusform>{1}, вокруг {0} мина</numerusform><numerusform>{1}, вокруг {0} мины</numerusform><numerusform>{1}, вокруг {0} мин</numerusform></translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Sweeper</source>
  <translation>Сапёр</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Mines left</source>
  <translation>Осталось мин</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Cleared</source>
  <translation>Открыто</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Uncover any cell: the first is safe</source>
  <translation>Откройте любую клетку: первая безопасна</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/view.cpp"/>
  <source>Right-click or press F to flag a mine</source>
  <translation>Отмечайте мины правой кнопкой мыши или клавишей F</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Uncover every cell that hides no mine, as fast as you can.</source>
  <translation>Как можно быстрее откройте все клетки без мин.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>An uncovered cell shows how many of the eight cells around it are mines. A cell with none is blank, and opens its neighbours for you. Uncover a mine and you lose; uncover everything else and you win.</source>
  <translation>Открытая клетка показывает, сколько мин в восьми клетках вокруг неё. Если мин нет, она пуста и сама открывает соседей. Откроете мину — проиграете; откроете всё остальное — победите.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Your first cell is always safe, and so are its neighbours. The clock starts when you uncover it.</source>
  <translation>Первая клетка всегда безопасна, как и её соседи. Отсчёт времени начинается, когда вы её откроете.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Put a flag where you think a mine is. A flagged cell cannot be uncovered, and **Mines left** counts down with each flag, right or wrong. You need no flags to win.</source>
  <translation>Ставьте флажок туда, где, по-вашему, мина. Клетку с флажком открыть нельзя, а счётчик **Осталось мин** уменьшается с каждым флажком, верным или нет. Для победы флажки не обязательны.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>The ringed 1 touches only one covered cell, so that is a mine. The 1s beside it then have their mine, so the starred cells are safe.</source>
  <translation>Обведённая единица касается только одной закрытой клетки — значит, там мина. Тогда у соседних единиц мина уже найдена, и клетки со звёздочками безопасны.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>When a number has as many flags around it as it says, you can uncover all its other neighbours at once. This is called a chord. If one of those flags is wrong, it sets off a mine.</source>
  <translation>Когда вокруг числа стоит столько флажков, сколько оно показывает, можно разом открыть всех остальных его соседей. Это называется аккордом. Если один из флажков ошибочен, взорвётся мина.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>With **Never needs a guess**, logic alone can clear the field from your first cell. If the mines are too crowded for that, the game says so instead of starting.</source>
  <translation>В режиме **Без угадывания** поле можно пройти с первой клетки одной лишь логикой. Если для этого мины стоят слишком тесно, игра сообщит об этом и не начнётся.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>A number that touches only that many covered cells has a mine under each. A number whose mines you have all found has only safe cells left around it. When neither helps, compare two numbers that share cells: along a straight wall, 1 2 1 has its mines beside the 1s.</source>
  <translation>Если число касается ровно стольких закрытых клеток, под каждой мина. Если все мины числа найдены, остальные клетки вокруг него безопасны. Когда не помогает ни то ни другое, сравните два числа с общими клетками: у 1 2 1 вдоль прямой стены мины лежат напротив единиц.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>1 2 1 along a wall: the mines are beside the 1s, and the cell beside the 2 is safe.</source>
  <translation>1 2 1 вдоль стены: мины напротив единиц, а клетка напротив двойки безопасна.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>**Coach › Hint** (H) names a safe cell and says why, or else the least risky cell and its chance of being a mine. A game with a hint or an undo does not enter the top ten.</source>
  <translation>**Тренер › Подсказка** (H) называет безопасную клетку и объясняет почему, а если такой нет — наименее рискованную и вероятность мины в ней. Игра с подсказкой или отменой хода в десятку лучших не попадает.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Choose a cell</source>
  <extracomment>table cell</extracomment>
  <translation>Выбрать клетку</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Uncover it</source>
  <extracomment>table cell</extracomment>
  <translation>Открыть её</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Put a flag on or take it off</source>
  <extracomment>table cell</extracomment>
  <translation>Поставить или снять флажок</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>F, or Shift with Enter or Space</source>
  <extracomment>table cell</extracomment>
  <translation>F либо Shift с Enter или пробелом</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Chord</source>
  <extracomment>table cell</extracomment>
  <translation>Аккорд</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Click the number; the middle button or both buttons work too</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок по числу; можно также средней кнопкой или обеими</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Enter or Space on the number</source>
  <extracomment>table cell</extracomment>
  <translation>Enter или пробел на числе</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>Start again on a new field</source>
  <extracomment>table cell</extracomment>
  <translation>Начать заново на новом поле</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/help.md"/>
  <source>**Game** menu</source>
  <extracomment>table cell</extracomment>
  <translation>Меню **Игра**</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Start anywhere</source>
  <extracomment>a step's title</extracomment>
  <translation>Начните где угодно</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Four mines are hidden in this field. Your first cell is always safe, and so are its neighbours.</source>
  <translation>На этом поле спрятаны четыре мины. Первая клетка всегда безопасна, как и её соседи.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover the marked cell.</source>
  <translation>Откройте отмеченную клетку.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Each number counts the mines in the eight cells around it. A blank cell has none, and opens its neighbours for you.</source>
  <translation>Число показывает, сколько мин в восьми клетках вокруг. У пустой клетки их нет, и она сама открывает соседей.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Any cell would do in a real game. Here, click the marked one.</source>
  <translation>В настоящей игре подошла бы любая клетка. Здесь щёлкните по отмеченной.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Find a mine</source>
  <extracomment>a step's title</extracomment>
  <translation>Найдите мину</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The marked 1 has exactly one mine around it, and it touches only one covered cell.</source>
  <translation>Вокруг отмеченной единицы ровно одна мина, а касается она только одной закрытой клетки.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Flag that mine: right-click it, or press F on it.</source>
  <translation>Поставьте на эту мину флажок: правой кнопкой мыши или клавишей F.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>A number that touches only that many covered cells has a mine under each.</source>
  <translation>Если число касается ровно стольких закрытых клеток, под каждой мина.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>That was the mine. Use the right button, or F, to flag it.</source>
  <translation>Это и была мина. Чтобы поставить флажок, нажмите правую кнопку или F.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The cell that you want is diagonally below the marked 1.</source>
  <translation>Нужная клетка — по диагонали вниз от отмеченной единицы.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Find a safe cell</source>
  <extracomment>a step's title</extracomment>
  <translation>Найдите безопасную клетку</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Each marked 1 touches your flag, so its mine is found. Every other cell around it must be safe.</source>
  <translation>Каждая отмеченная единица касается вашего флажка, так что её мина найдена. Все остальные клетки вокруг неё безопасны.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover a cell that you know to be safe.</source>
  <translation>Откройте клетку, которая точно безопасна.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>No luck was needed. These two rules clear most of any field.</source>
  <translation>Везение не понадобилось. Этих двух правил хватает на большую часть любого поля.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Look for a covered cell, without a flag, that touches a marked 1.</source>
  <translation>Найдите закрытую клетку без флажка рядом с отмеченной единицей.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Clear around a number</source>
  <extracomment>a step's title</extracomment>
  <translation>Откройте всё вокруг числа</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>When a number has all its flags, you can uncover its other neighbours in one go. This is called a chord.</source>
  <translation>Когда у числа стоят все флажки, остальных его соседей можно открыть разом. Это называется аккордом.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Click the marked 2.</source>
  <translation>Щёлкните по отмеченной двойке.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Three cells with one click. Chord only when you trust your flags.</source>
  <translation>Три клетки одним щелчком. Берите аккорд, только когда уверены во флажках.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Click the number itself, between the two flags.</source>
  <translation>Щёлкните по самому числу, между двумя флажками.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>One, two, one</source>
  <extracomment>a step's title</extracomment>
  <translation>Один, два, один</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The 2 has two mines among the three cells below it. Two side by side would be too many for one of the 1s, so they lie apart.</source>
  <translation>В трёх клетках под двойкой две мины. Две рядом — это слишком много для одной из единиц, значит, они лежат порознь.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Uncover a safe cell in row 4.</source>
  <translation>Откройте безопасную клетку в строке 4.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Along a wall, 1 2 1 always has its mines beside the 1s, and a safe cell beside the 2.</source>
  <translation>У 1 2 1 вдоль стены мины всегда напротив единиц, а напротив двойки безопасно.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The mines are below the marked 1s. Try the cell between them.</source>
  <translation>Мины лежат под отмеченными единицами. Попробуйте клетку между ними.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Clear the field</source>
  <extracomment>a step's title</extracomment>
  <translation>Разминируйте поле</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>You win when every safe cell is uncovered, whether or not the mines have flags. Two cells are left, and one is a mine.</source>
  <translation>Вы побеждаете, когда открыты все безопасные клетки, даже если на минах нет флажков. Остались две клетки, и в одной мина.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Work out which is safe, and uncover it.</source>
  <translation>Определите, какая безопасна, и откройте её.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The field is clear, and you never had to guess.</source>
  <translation>Поле разминировано, и гадать не пришлось ни разу.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>The 2 on d5 already has both its flags, so its last neighbour is safe.</source>
  <translation>У двойки на d5 уже стоят оба флажка, так что её последний сосед безопасен.</translation>
</message>
<message>
  <location filename="../src/games/minesweeper/lesson.txt"/>
  <source>Flag what must be a mine, uncover what must be safe, and guess only when nothing else is left.</source>
  <translation>Отмечайте то, что точно мина, открывайте то, что точно безопасно, и гадайте, только когда больше ничего не остаётся.</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>The last three men can fly</source>
  <translation>Последние три фишки прыгают</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>With no move left</source>
  <translation>Если ходов нет</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>A blocked side loses</source>
  <translation>Запертая сторона проигрывает</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>A blocked side passes</source>
  <translation>Запертая сторона пропускает ход</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Men in mills are protected</source>
  <translation>Фишки в мельницах защищены</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Nine men's morris</source>
  <translation>Мельница</translation>
</message>
<message>
  <location filename="../src/games/morris/model.cpp"/>
  <source>Line up three men to take one</source>
  <translation>Выстройте три фишки в ряд и снимите чужую</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>{0} is not a point of the board</source>
  <translation>{0} — не точка доски</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>a side has {0} men at most, not {1} on the board and {2} in hand</source>
  <translation>фишек у стороны не больше {0}, а здесь {1} на доске и {2} в запасе</translation>
</message>
<message>
  <location filename="../src/games/morris/editing.cpp"/>
  <source>men in hand</source>
  <translation>фишки в запасе</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a move is a point (d2), two points (d2-d3), a removal (xd5) or pass</source>
  <translation>ход — это точка (d2), две точки (d2-d3), снятие (xd5) или pass</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>no man is left in hand, so one must move</source>
  <translation>фишек в запасе нет, нужно передвинуть одну на доске</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the men in hand must be placed first</source>
  <translation>сначала нужно выставить фишки из запаса</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>there is no man on {0}</source>
  <translation>на {0} нет фишки</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the man on {0} belongs to the other side</source>
  <translation>фишка на {0} принадлежит сопернику</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>{0} is not the next point along a line from {1}</source>
  <translation>точка {0} не соседняя с {1} по линии</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a man can be removed only after closing a mill</source>
  <translation>снять фишку можно, только замкнув мельницу</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>only a man of the other side can be removed</source>
  <translation>снять можно только фишку соперника</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the man on {0} is in a mill, and safe while others are not</source>
  <translation>фишка на {0} стоит в мельнице и защищена, пока есть фишки вне мельниц</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>only two men are left</source>
  <translation>осталось только две фишки</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>every man is blocked</source>
  <translation>все фишки заперты</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>the same position stood three times</source>
  <translation>позиция повторилась трижды</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>{0} moves went by with no man removed</source>
  <translation>за {0} ходов не снято ни одной фишки</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>a mill is closed, so a man must be removed first</source>
  <translation>мельница замкнута, сначала нужно снять фишку</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>passing is allowed only when no man can move</source>
  <translation>пропустить ход можно, только когда все фишки заперты</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>In hand: x {0}, o {1}</source>
  <translation>В запасе: x {0}, o {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/rules.cpp"/>
  <source>A mill is closed: remove a man</source>
  <translation>Мельница замкнута: снимите фишку</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves your opponent only two men, and wins</source>
  <translation>{0} оставляет сопернику всего две фишки и выигрывает</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks every man of your opponent's, and wins</source>
  <translation>{0} запирает все фишки соперника и выигрывает</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, and wins by force</source>
  <translation>{0} замыкает мельницу и форсированно выигрывает</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, and opens another to swing back to</source>
  <translation>{0} замыкает мельницу и открывает другую, куда можно вернуться</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} closes a mill, so you may remove a man</source>
  <translation>{0} замыкает мельницу, и вы снимаете фишку</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} stops the mill at {1}, though your opponent can still close one at {2}</source>
  <translation>{0} мешает мельнице на {1}, хотя соперник всё ещё может замкнуть другую на {2}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} breaks up the mill that your opponent was about to close at {1}</source>
  <translation>{0} разрушает мельницу, которую соперник вот-вот замкнул бы на {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks a mill, and threatens one of your own at {1}</source>
  <translation>{0} перекрывает чужую мельницу и грозит вашей на {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} blocks the mill that your opponent was about to close</source>
  <translation>{0} перекрывает мельницу, которую соперник вот-вот замкнул бы</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{1} leads to a mill in {0} more move, whatever the reply</source>
  <extracomment>Plural: {1} leads to a mill within {0} more moves, whatever the replies</extracomment>
  <translation><numerusform>{1} при любых ответах даёт мельницу не позже чем через {0} ход</numerusform><numerusform>{1} при любых ответах даёт мельницу не позже чем через {0} хода</numerusform><numerusform>{1} при любых ответах даёт мельницу не позже чем через {0} ходов</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves you two mills to close, at {1} and at {2}, and one must succeed</source>
  <translation>{0} готовит сразу две мельницы, на {1} и на {2}, и одна точно замкнётся</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} saves your mill at {1} for later, since your opponent cannot block it</source>
  <translation>{0} приберегает вашу мельницу на {1}: соперник не может её перекрыть</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} leaves you a mill to close at {1}, which your opponent cannot block</source>
  <translation>{0} готовит мельницу на {1}, которую соперник не может перекрыть</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} threatens to close a mill at {1}</source>
  <translation>{0} грозит замкнуть мельницу на {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} takes a man out of one of your opponent's mills</source>
  <translation>{0} снимает фишку из мельницы соперника</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>your opponent's mill cannot be stopped, so {0} prepares one of your own at {1}</source>
  <translation>мельнице соперника не помешать, поэтому {0} готовит вашу на {1}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>{0} is your only move</source>
  <translation>{0} — ваш единственный ход</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>you must pass, since no man can move</source>
  <translation>придётся пропустить ход: все фишки заперты</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor.cpp"/>
  <source>a mill</source>
  <translation>мельница</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} stops your opponent from threatening two mills at once from {1}</source>
  <translation>{0} не даёт сопернику грозить сразу двумя мельницами с {1}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{1} is careful: {0} other move would let your opponent force a mill</source>
  <extracomment>Plural: {1} is careful: {0} other moves would let your opponent force a mill</extracomment>
  <translation><numerusform>{1} — осторожный ход: {0} другой ход позволяет сопернику форсировать мельницу</numerusform><numerusform>{1} — осторожный ход: {0} других хода позволяют сопернику форсировать мельницу</numerusform><numerusform>{1} — осторожный ход: {0} других ходов позволяют сопернику форсировать мельницу</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} keeps the draw in hand, in an ending where a wrong move can lose</source>
  <translation>{0} удерживает ничью в окончании, где неверный ход может проиграть</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} brings a mill at {1} within two slides</source>
  <translation>{0} оставляет до мельницы на {1} всего два хода</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} holds off a mill at {1}, which your opponent was two slides away from</source>
  <translation>{0} отдаляет мельницу на {1}, до которой сопернику оставалось два хода</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} takes a crossing, one of the four points with four neighbours</source>
  <translation>{0} занимает перекрёсток — одну из четырёх точек с четырьмя соседями</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} hems your opponent in: the ways to slide a man fall from {1} to {2}</source>
  <translation>{0} стесняет соперника: число его возможных ходов падает с {1} до {2}</translation>
</message>
<message>
  <location filename="../src/games/morris/tutor_quiet.cpp"/>
  <source>{0} gives you room: your ways to slide a man rise from {1} to {2}</source>
  <translation>{0} даёт вам простор: число ваших возможных ходов растёт с {1} до {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/morris/view.cpp"/>
  <source>{0} in hand</source>
  <extracomment>Plural: {0} in hand</extracomment>
  <translation><numerusform>{0} в запасе</numerusform><numerusform>{0} в запасе</numerusform><numerusform>{0} в запасе</numerusform></translation>
</message>
<message>
  <location filename="../src/games/morris/view.cpp"/>
  <source>Flying</source>
  <translation>Прыжки</translation>
</message>
<message>
  <location filename="../src/games/morris/view.cpp"/>
  <source>Moves until a draw</source>
  <translation>Ходов до ничьей</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Place a man, and line up three</source>
  <translation>Поставьте фишку и выстройте три в ряд</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>A mill! Remove one of the marked men</source>
  <translation>Мельница! Снимите одну из отмеченных фишек</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Move it to a marked point</source>
  <translation>Передвиньте её на отмеченную точку</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Choose a man to fly to any empty point</source>
  <translation>Выберите фишку для прыжка на любую свободную точку</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>Choose a man to slide along a line</source>
  <translation>Выберите фишку, чтобы сдвинуть её по линии</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>the man on {0} has no empty point next to it</source>
  <translation>рядом с фишкой на {0} нет свободной точки</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>first choose the man to move</source>
  <translation>сначала выберите фишку</translation>
</message>
<message>
  <location filename="../src/games/morris/view_input.cpp"/>
  <source>{0}, selected</source>
  <translation>{0}, выбрана</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Line up three of your men to take one of your opponent's. Leave them with two, and you win.</source>
  <translation>Выстройте три свои фишки в ряд, чтобы снять фишку соперника. Оставьте ему две — и вы победили.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Each side has nine men, and White starts. First take turns to place a man on any empty point. When all are placed, take turns to slide a man along a line to the next point, which must be empty.</source>
  <translation>У каждой стороны девять фишек, начинают белые. Сначала по очереди ставьте фишки на любые свободные точки. Когда выставлены все, по очереди сдвигайте фишку по линии на соседнюю свободную точку.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Three of your men along one line make a **mill**. Each time you close one, by placing or by moving, you must remove one of your opponent's men. Closing two mills at once still removes only one.</source>
  <translation>Три ваши фишки на одной линии — это **мельница**. Всякий раз, замкнув её выставлением или передвижением, вы обязаны снять одну фишку соперника. За две мельницы разом всё равно снимается одна.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>White has closed a mill along the bottom, and removes one of the two black men.</source>
  <translation>Белые замкнули мельницу внизу и снимают одну из двух чёрных фишек.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>You lose when you have fewer than three men, counting those in hand.</source>
  <translation>Вы проигрываете, когда у вас меньше трёх фишек, считая запас.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>With **The last three men can fly**, a side with only three men left may move one to any empty point.</source>
  <translation>При правиле **Последние три фишки прыгают** сторона, у которой осталось три фишки, может переставить любую из них на любую свободную точку.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>With **Men in mills are protected**, you may remove a man from a mill only when your opponent has no other on the board.</source>
  <translation>При правиле **Фишки в мельницах защищены** снять фишку из мельницы можно, только если других у соперника на доске нет.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>A side that cannot move is blocked. Either **A blocked side loses** or **A blocked side passes**.</source>
  <translation>Сторона, которой некуда ходить, заперта. Тогда действует одно из правил: **Запертая сторона проигрывает** или **Запертая сторона пропускает ход**.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>The standard game has flying and protected mills, and a side that cannot move loses. The house game has neither, and that side passes.</source>
  <translation>В стандартном варианте есть прыжки и защита мельниц, а запертая сторона проигрывает. В домашнем нет ни того ни другого, и она пропускает ход.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Once placing is over, the game is a draw when the same position stands for the third time with the same side to move, or after 100 moves, counting both sides' moves and passes, with no man removed.</source>
  <translation>После выставления фишек наступает ничья, если одна и та же позиция возникла в третий раз при ходе той же стороны или если за 100 ходов, считая ходы и пропуски обеих сторон, не снято ни одной фишки.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the bottom left. The move list shows a placement as `d2`, a move as `d2-d3` and a removal as `xd5`.</source>
  <translation>Столбцы обозначены буквами, а строки — числами, начиная с `a1` слева внизу. В списке ходов выставление выглядит как `d2`, передвижение — как `d2-d3`, снятие — как `xd5`.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Take the four crossings early, and keep room to move. A mill can be opened and closed again, and wins a man each time.</source>
  <translation>Пораньше займите четыре перекрёстка и сохраняйте свободу ходов. Мельницу можно размыкать и замыкать снова, каждый раз снимая фишку.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>White threatens a mill on both marked points, and Black can block only one.</source>
  <translation>Белые грозят мельницей на обеих отмеченных точках, а чёрные могут перекрыть только одну.</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Place a man</source>
  <extracomment>table cell</extracomment>
  <translation>Поставить фишку</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click an empty point</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок по свободной точке</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Move a man</source>
  <extracomment>table cell</extracomment>
  <translation>Передвинуть фишку</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Drag it, or click it and then a marked point</source>
  <extracomment>table cell</extracomment>
  <translation>Перетащите её или щёлкните по ней, а затем по отмеченной точке</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Enter or Space on it, then on a marked point</source>
  <extracomment>table cell</extracomment>
  <translation>Enter или пробел на ней, затем на отмеченной точке</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Change your mind</source>
  <extracomment>table cell</extracomment>
  <translation>Передумать</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click another of your men</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок по другой своей фишке</translation>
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
  <translation>Снять фишку</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>Click one with a red ring</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок по фишке с красным кольцом</translation>
</message>
<message>
  <location filename="../src/games/morris/help.md"/>
  <source>The tray on each side of the board holds that side's men in hand, and above them the men it has taken.</source>
  <translation>В лотках по бокам доски лежит запас фишек каждой стороны, а над ним — снятые ею фишки.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You are White. Each side has nine men, and first you take turns to place them on empty points.</source>
  <translation>Вы играете белыми. У каждой стороны девять фишек, и сначала вы по очереди ставите их на свободные точки.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Place a man on any point.</source>
  <translation>Поставьте фишку на любую точку.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Good. The four crossings of the middle square are the best points, since they have four neighbours each.</source>
  <translation>Хорошо. Лучшие точки — четыре перекрёстка среднего квадрата: у каждого по четыре соседа.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close a mill</source>
  <extracomment>a step's title</extracomment>
  <translation>Замкните мельницу</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Three of your men along one line make a mill, and each mill wins one of your opponent's men.</source>
  <translation>Три ваши фишки на одной линии — это мельница, и за каждую мельницу вы снимаете фишку соперника.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Complete your line along the bottom.</source>
  <translation>Достройте свою линию внизу.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill! It is still your turn.</source>
  <translation>Мельница! Ход всё ещё ваш.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Your two men need the bottom right corner.</source>
  <translation>Двум вашим фишкам не хватает правого нижнего угла.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Remove one of Black's men.</source>
  <translation>Снимите одну из чёрных фишек.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>That man is out of the game for good.</source>
  <translation>Эта фишка выбыла из игры навсегда.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Block a mill</source>
  <extracomment>a step's title</extracomment>
  <translation>Перекройте мельницу</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black has two men on one line, and its third point is empty.</source>
  <translation>У чёрных две фишки на одной линии, а третья точка свободна.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Stop the mill.</source>
  <translation>Помешайте мельнице.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Blocked. Check for this before every move.</source>
  <translation>Перекрыто. Проверяйте это перед каждым ходом.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black closes the mill, and takes a man. Look along the left side.</source>
  <translation>Чёрные замыкают мельницу и снимают фишку. Посмотрите на левую сторону.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Two threats at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Две угрозы сразу</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A single threat is simply blocked. But every point lies on two lines, so one man can make two threats.</source>
  <translation>Одиночную угрозу просто перекроют. Но каждая точка лежит на двух линиях, так что одна фишка может создать две угрозы.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Threaten two mills with one man.</source>
  <translation>Одной фишкой создайте угрозу двух мельниц.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black can block only one.</source>
  <translation>Чёрные могут перекрыть только одну.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Find the corner that shares a line with each of your men.</source>
  <translation>Найдите угол, который лежит на одной линии с каждой из ваших фишек.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close the other.</source>
  <translation>Замкните другую.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>There is your mill.</source>
  <translation>Вот и ваша мельница.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>The line down from f6 needs one more man.</source>
  <translation>Линии вниз от f6 нужна ещё одна фишка.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take a man.</source>
  <translation>Снимите фишку.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You are a man ahead.</source>
  <translation>У вас на фишку больше.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Mills protect</source>
  <extracomment>a step's title</extracomment>
  <translation>Мельница защищает</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>You have just closed a mill. You may not take a man from a mill while your opponent has another outside one.</source>
  <translation>Вы только что замкнули мельницу. Снимать фишку из мельницы нельзя, пока у соперника есть фишки вне мельниц.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Remove the only man that you may.</source>
  <translation>Снимите единственную фишку, которую можно.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Yes. The three along the bottom were protected.</source>
  <translation>Верно. Три нижние были защищены.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Slide</source>
  <extracomment>a step's title</extracomment>
  <translation>Передвижение</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>When all the men are placed, a move slides one along a line to the next point, which must be empty. Choose the man, and then where it goes.</source>
  <translation>Когда все фишки выставлены, ход — это сдвиг фишки по линии на соседнюю свободную точку. Выберите фишку, а затем место для неё.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close a mill by sliding.</source>
  <translation>Замкните мельницу, сдвинув фишку.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Mills count just the same when you slide into them.</source>
  <translation>Мельница, замкнутая сдвигом, ничем не хуже.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Two of your men in the inner square have a gap between them.</source>
  <translation>Между двумя вашими фишками во внутреннем квадрате есть пропуск.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black is down to eight.</source>
  <translation>У чёрных осталось восемь.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Open it and close it</source>
  <extracomment>a step's title</extracomment>
  <translation>Разомкните и замкните</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill wins a man each time that it closes. So step out of it, where your opponent cannot step in.</source>
  <translation>Мельница снимает фишку всякий раз, когда замыкается. Поэтому выходите из неё там, куда соперник не сможет войти.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Open your mill from the middle.</source>
  <translation>Разомкните мельницу посередине.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>No black man can reach the gap.</source>
  <translation>Ни одной чёрной фишке туда не попасть.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Move the man on d5 up, and leave the two corners where they are.</source>
  <translation>Сдвиньте фишку с d5 вверх, а две угловые не трогайте.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Close it again.</source>
  <translation>Замкните её снова.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>The same mill, a second time.</source>
  <translation>Та же мельница, во второй раз.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Slide the man on d6 straight back.</source>
  <translation>Верните фишку с d6 на прежнее место.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take another man.</source>
  <translation>Снимите ещё одну фишку.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A mill like this can win a man on every second move.</source>
  <translation>Такая мельница может снимать по фишке каждый второй ход.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Fly, and win</source>
  <extracomment>a step's title</extracomment>
  <translation>Прыжок к победе</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>A side with only three men may fly to any empty point. A side with only two has lost, and so has one that cannot move.</source>
  <translation>Сторона с тремя фишками может прыгать на любую свободную точку. Сторона с двумя проигрывает, как и та, которой некуда ходить.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Fly into a mill.</source>
  <translation>Замкните мельницу прыжком.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Right across the board.</source>
  <translation>Через всю доску.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Your man in the top right corner can join the two at the bottom.</source>
  <translation>Ваша фишка из правого верхнего угла может присоединиться к двум нижним.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Take a man. All of Black's are in a mill, so any will do.</source>
  <translation>Снимите фишку. У чёрных все в мельнице, так что годится любая.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Black has two men left, and you have won.</source>
  <translation>У чёрных осталось две фишки — вы победили.</translation>
</message>
<message>
  <location filename="../src/games/morris/lesson.txt"/>
  <source>Make double threats, keep room to move, and reuse your mills. Now try level 1.</source>
  <translation>Создавайте двойные угрозы, сохраняйте свободу ходов и замыкайте мельницы снова и снова. Теперь попробуйте уровень 1.</translation>
</message>
<message>
  <location filename="../src/games/morris/puzzle.txt"/>
  <source>Close a mill within {0} moves and take a man, before you lose one.</source>
  <translation>Не более чем за {0} хода замкните мельницу и снимите фишку, не потеряв своей.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/model.cpp"/>
  <source>Prisoner Go</source>
  <translation>Го на захват</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/model.cpp"/>
  <source>Capture more stones before the rounds run out</source>
  <translation>Возьмите больше камней, пока не кончились раунды</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/editing.cpp"/>
  <source>moves left</source>
  <translation>осталось ходов</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>both sides have as many prisoners</source>
  <translation>пленных поровну</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>by {0} prisoner</source>
  <extracomment>Plural: by {0} prisoners</extracomment>
  <translation><numerusform>с перевесом в {0} камень</numerusform><numerusform>с перевесом в {0} камня</numerusform><numerusform>с перевесом в {0} камней</numerusform></translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>a move is a point such as d4, or pass</source>
  <translation>ход — это пункт, например d4, или pass</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/rules.cpp"/>
  <source>rounds left: {0}</source>
  <translation>осталось раундов: {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/tutor.cpp"/>
  <source>pass ends the game while you lead by {0} prisoner</source>
  <extracomment>Plural: pass ends the game while you lead by {0} prisoners</extracomment>
  <translation><numerusform>пас заканчивает партию, пока вы впереди на {0} камень</numerusform><numerusform>пас заканчивает партию, пока вы впереди на {0} камня</numerusform><numerusform>пас заканчивает партию, пока вы впереди на {0} камней</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/prisoner_go/tutor.cpp"/>
  <source>pass: you lead by {0} prisoner, and no run of ataris can catch a stone of yours</source>
  <extracomment>Plural: pass: you lead by {0} prisoners, and no run of ataris can catch a stone of yours</extracomment>
  <translation><numerusform>пас: вы впереди на {0} камень, и никакая серия атари не поймает ваш камень</numerusform><numerusform>пас: вы впереди на {0} камня, и никакая серия атари не поймает ваш камень</numerusform><numerusform>пас: вы впереди на {0} камней, и никакая серия атари не поймает ваш камень</numerusform></translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>{0}, in atari</source>
  <translation>{0}, в атари</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>{0} has passed. Pass too to end the game</source>
  <translation>{0} пасуют. Спасуйте и вы, чтобы закончить партию</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>This is your last move</source>
  <translation>Это ваш последний ход</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>Surround stones to take them prisoner</source>
  <translation>Окружайте камни, чтобы взять их в плен</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/view.cpp"/>
  <source>Rounds left</source>
  <translation>Осталось раундов</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>Capture more stones than your opponent before the rounds run out.</source>
  <translation>Захватите больше камней, чем соперник, пока не кончились раунды.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A group that loses its last liberty is captured, and each of its stones is a **prisoner**. A group with only one liberty left is in **atari**, and is ringed in red.</source>
  <translation>Группа, потерявшая последнее дамэ, захвачена, и каждый её камень становится **пленным**. Группа с единственным дамэ находится в **атари** и обведена красным.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>**Ko:** when one stone has just captured one stone, you may not take it back at once. A small square marks the point.</source>
  <translation>**Ко:** если один камень только что взял один камень, сразу забрать его нельзя. Такой пункт отмечен квадратиком.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A round is one move by each side. The game ends after the last round, or after two passes in a row. Whoever has taken more prisoners wins; equal numbers draw. Empty points count for nothing.</source>
  <translation>Раунд — это по ходу каждой стороны. Партия кончается после последнего раунда или двух пасов подряд. Побеждает тот, у кого больше пленных; если поровну — ничья. Пустые пункты очков не дают.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>The white pair is in atari. A black stone on the marked point takes two prisoners.</source>
  <translation>Белая пара в атари. Чёрный камень на отмеченном пункте берёт двух пленных.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>Drive stones towards the edge, where they have fewer liberties. Two ataris at once always win something. If every step of a flight is another atari, stop running: you only add to the loss. Never pass when you are behind.</source>
  <translation>Гоните камни к краю, где у них меньше дамэ. Два атари разом всегда что-нибудь приносят. Если каждый шаг бегства — новое атари, перестаньте убегать: потери только вырастут. Никогда не пасуйте, если отстаёте.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/help.md"/>
  <source>A double atari: White can save only one of the ringed stones.</source>
  <translation>Двойное атари: белые могут спасти только один из обведённых камней.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Take a prisoner</source>
  <extracomment>a step's title</extracomment>
  <translation>Возьмите пленного</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>You are Black. Take turns to put a stone on an empty point. The empty points beside a stone are its liberties, and it is captured when it loses the last.</source>
  <translation>Вы играете чёрными. По очереди ставьте камни на свободные пункты. Свободные пункты рядом с камнем — это его дамэ; потеряв последнее, он попадает в плен.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture the white stone in the middle.</source>
  <translation>Захватите белый камень в середине.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One prisoner. In this game nothing else counts.</source>
  <translation>Один пленный. Больше в этой игре ничего не считается.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The ringed stone has one liberty left, just below it.</source>
  <translation>У обведённого камня осталось одно дамэ, прямо под ним.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Take a group</source>
  <extracomment>a step's title</extracomment>
  <translation>Возьмите группу</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Stones that touch along a line form a group. They share their liberties, and are captured together.</source>
  <translation>Камни, соседние по линии, образуют группу. Дамэ у них общие, и в плен они попадают вместе.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture two stones at once.</source>
  <translation>Захватите сразу два камня.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Each stone of the group is a prisoner.</source>
  <translation>Каждый камень группы — пленный.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Go round the ringed pair, and find the one empty point beside it.</source>
  <translation>Осмотрите обведённую пару и найдите единственный свободный пункт рядом с ней.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Get out of atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Выйдите из атари</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A group with one liberty is in atari, and is ringed in red. This time it is yours.</source>
  <translation>Группа с одним дамэ находится в атари и обведена красным. На этот раз она ваша.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The two stones have three liberties between them.</source>
  <translation>У двух камней на двоих три дамэ.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Double atari</source>
  <extracomment>a step's title</extracomment>
  <translation>Двойное атари</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One atari is easily answered. Two at once are not.</source>
  <translation>На одно атари ответить легко. На два сразу — нет.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Put two white stones in atari with one move.</source>
  <translation>Одним ходом поставьте в атари два белых камня.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White can save only one of them.</source>
  <translation>Белые могут спасти только один.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Look for the liberty that the two stones in row 4 share.</source>
  <translation>Найдите общее дамэ двух камней в строке 4.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture the other.</source>
  <translation>Захватите другой.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A double atari nearly always wins a stone.</source>
  <translation>Двойное атари почти всегда приносит камень.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The stone on e4 is still ringed.</source>
  <translation>Камень на e4 всё ещё обведён.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Drive to the edge</source>
  <extracomment>a step's title</extracomment>
  <translation>Гоните к краю</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>A stone on the edge has fewer liberties, so chase your opponent towards it.</source>
  <translation>У камня на краю меньше дамэ, поэтому гоните соперника туда.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Put the stone on d2 in atari, so that it can run only to the edge.</source>
  <translation>Поставьте камень на d2 в атари так, чтобы бежать он мог только к краю.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White runs, but has only two liberties.</source>
  <translation>Белые убегают, но дамэ у них всего два.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>From that side, White runs into the open. Block the way to the right.</source>
  <translation>С этой стороны белые вырвутся на простор. Перекройте путь вправо.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The stone has two liberties. Take the one that is not on the edge.</source>
  <translation>У камня два дамэ. Займите то, что не на краю.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Atari again, and keep White away from its friend on f1.</source>
  <translation>Снова дайте атари и не пускайте белых к их камню на f1.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Running has only made the group larger.</source>
  <translation>От бегства группа только выросла.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>White joins up with f1. Come from the other side.</source>
  <translation>Белые соединяются с f1. Зайдите с другой стороны.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Play between the two white groups.</source>
  <translation>Сыграйте между двумя белыми группами.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Capture all three.</source>
  <translation>Захватите все три.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>When you are chased like this, give up the first stone rather than three.</source>
  <translation>Когда так гонят вас, лучше отдать первый камень, чем три.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The last liberty is on the edge, to the left.</source>
  <translation>Последнее дамэ — на краю, слева.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The last round</source>
  <extracomment>a step's title</extracomment>
  <translation>Последний раунд</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>The game ends after a set number of rounds, or two passes in a row. More prisoners wins. White has one, and this is your last move.</source>
  <translation>Партия кончается после заданного числа раундов или двух пасов подряд. Побеждает тот, у кого больше пленных. У белых один, а у вас последний ход.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Win the game.</source>
  <translation>Выиграйте партию.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Two prisoners to one.</source>
  <translation>Двое пленных против одного.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>One prisoner only draws. There is a larger group in atari.</source>
  <translation>Один пленный даёт лишь ничью. В атари есть группа побольше.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>You need two prisoners, and you need them now.</source>
  <translation>Вам нужны двое пленных, и прямо сейчас.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/lesson.txt"/>
  <source>Count liberties, look for double ataris, and drive stones to the edge. Try it against level 1.</source>
  <translation>Считайте дамэ, ищите двойные атари и гоните камни к краю. Попробуйте на уровне 1.</translation>
</message>
<message>
  <location filename="../src/games/prisoner_go/puzzle.txt"/>
  <source>Take a prisoner within {0} moves, before you lose a stone.</source>
  <translation>Не более чем за {0} хода возьмите пленного, не потеряв своего камня.</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Two teams of two</source>
  <translation>Две команды по двое</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Quixo</source>
  <translation>Квиксо</translation>
</message>
<message>
  <location filename="../src/games/quixo/model.cpp"/>
  <source>Push cubes until a line is yours</source>
  <translation>Двигайте кубики, пока не соберёте линию</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>the other side's push completed the line</source>
  <translation>линия замкнулась после хода соперника</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a full line of crosses</source>
  <translation>полная линия крестиков</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a full line of circles</source>
  <translation>полная линия ноликов</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a move is the cube to take and the place to push it in, such as c1-a1</source>
  <translation>ход — это кубик, который берут, и место, куда его вдвигают, например c1-a1</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} is not on the rim</source>
  <translation>кубик {0} не с краю</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>the dot on {0} points at your partner</source>
  <translation>точка на {0} указывает на вашего партнёра</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} shows the other side's mark</source>
  <translation>на {0} знак соперника</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>only a seat with no cube to take may pass</source>
  <translation>пропустить ход можно, только если нечего взять</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>a cube cannot go back where it came from</source>
  <translation>кубик нельзя вернуть на прежнее место</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>{0} is not an end of the row or the column of {1}</source>
  <translation>{0} — не конец строки или столбца кубика {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>with two players there is no partner to point the dot at</source>
  <translation>при игре вдвоём нет партнёра, на которого можно направить точку</translation>
</message>
<message>
  <location filename="../src/games/quixo/rules.cpp"/>
  <source>The dots of x, o, X and O point at seats 1, 2, 3 and 4</source>
  <translation>Точки у x, o, X и O указывают на места 1, 2, 3 и 4</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>looking for an end in {0} action</source>
  <extracomment>Plural: looking for an end in {0} actions</extracomment>
  <translation><numerusform>ищем развязку за {0} действие</numerusform><numerusform>ищем развязку за {0} действия</numerusform><numerusform>ищем развязку за {0} действий</numerusform></translation>
</message>
<message>
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>quixo can be solved only for two players, on a size of 3 or 4</source>
  <translation>квиксо можно решить только для двух игроков и размера 3 или 4</translation>
</message>
<message>
  <location filename="../src/games/quixo/tablebase.cpp"/>
  <source>solving this size takes {0} MiB of memory</source>
  <translation>для решения при таком размере нужно {0} МиБ памяти</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} completes your line, and wins</source>
  <translation>{0} достраивает вашу линию и выигрывает</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} stops the other side from winning with {1}</source>
  <translation>{0} не даёт сопернику выиграть ходом {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} threatens to win with {1}</source>
  <translation>{0} грозит выиграть ходом {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} lets your partner threaten to win with {1}</source>
  <translation>{0} позволяет партнёру грозить победой ходом {1}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} slides your mark into the centre, the only cell on four lines</source>
  <translation>{0} вдвигает ваш знак в центр — единственную клетку на четырёх линиях</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} cuts the other side's best line from {1} cubes to {2}</source>
  <translation>{0} сокращает число кубиков в лучшей линии соперника с {1} до {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{1} gives you {2} of the {3} cubes in a line</source>
  <extracomment>Plural: {1} gives you {2} of the {3} cubes in each of {0} lines</extracomment>
  <translation><numerusform>{1} даёт вам {2} из {3} кубиков в {0} линии</numerusform><numerusform>{1} даёт вам {2} из {3} кубиков в {0} линиях</numerusform><numerusform>{1} даёт вам {2} из {3} кубиков в {0} линиях</numerusform></translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>{0} makes a blank cube yours for good, so that you have {1} to the other side's {2}</source>
  <translation>{0} навсегда делает пустой кубик вашим: у вас их будет {1} против {2}</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>you must pass, since there is no cube that you may take</source>
  <translation>придётся пропустить ход: вам нечего взять</translation>
</message>
<message>
  <location filename="../src/games/quixo/tutor.cpp"/>
  <source>a full line, by {0}</source>
  <translation>полная линия ходом {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view.cpp"/>
  <source>Seat {0} has no cube to take, and passes</source>
  <translation>Игроку {0} нечего взять, ход пропускается</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Dot to partner</source>
  <translation>Точку партнёру</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Dot to me</source>
  <translation>Точку себе</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>{0}, blank</source>
  <translation>{0}, пустой</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>{0}, taken</source>
  <translation>{0}, взят</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Push it in at {0}</source>
  <translation>Вдвинуть на {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Press Enter to push it in at {0}</source>
  <translation>Нажмите Enter, чтобы вдвинуть его на {0}</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Click an arrow, or carry the cube there with the arrow keys</source>
  <translation>Щёлкните по стрелке или перенесите кубик клавишами-стрелками</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Take a rim cube that is blank, or has its dot to you</source>
  <translation>Возьмите с края пустой кубик или кубик с точкой к вам</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_input.cpp"/>
  <source>Take a rim cube that is blank or yours</source>
  <translation>Возьмите с края пустой или свой кубик</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Crosses</source>
  <translation>Крестики</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Circles</source>
  <translation>Нолики</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot down</source>
  <translation>Точка внизу</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot left</source>
  <translation>Точка слева</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot up</source>
  <translation>Точка вверху</translation>
</message>
<message>
  <location filename="../src/games/quixo/view_tray.cpp"/>
  <source>Dot right</source>
  <translation>Точка справа</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Take a cube from the rim and push it back in, until a whole line shows your mark.</source>
  <translation>Берите кубики с края и вдвигайте обратно, пока ваш знак не займёт целую линию.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>All the cubes start blank. A lot decides who gets the crosses, and the crosses move first.</source>
  <translation>Вначале все кубики пустые. Кому играть крестиками, решает жребий; крестики ходят первыми.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>On your turn, take a cube from the rim that is blank or shows your mark. It turns to your mark, and you push it back in from an end of its row or its column, so that the cubes between slide along and fill the gap. It may not go back where it came from: a corner cube has two ways in, and any other has three.</source>
  <translation>В свой ход возьмите с края кубик — пустой или с вашим знаком. Он повернётся вашим знаком вверх; вдвиньте его с конца его строки или столбца, чтобы остальные кубики сдвинулись и закрыли пропуск. Вернуть кубик на прежнее место нельзя: у углового два пути назад, у любого другого — три.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>The starred cube can go back in at any of three ends. At 3 it pushes a cross into the centre.</source>
  <translation>Кубик со звёздочкой можно вдвинуть с любого из трёх концов. С конца 3 он толкнёт крестик в центр.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>A full row, column or long diagonal of your mark wins. But if your push completes a line of the other side's mark, you lose, even if it completes one of yours as well. Nothing else ends the game.</source>
  <translation>Выигрывает полная строка, столбец или большая диагональ с вашим знаком. Но если ваш ход достроит линию соперника, вы проиграете, даже если заодно достроите и свою. Иначе партия закончиться не может.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>The crosses have filled a row, and win.</source>
  <translation>Крестики заполнили строку и побеждают.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>With **Two teams of two**, seats 1 and 3 share the crosses, and seats 2 and 4 the circles. Every marked cube has a dot that points at one of the two partners, and only that partner may take it. Whenever you push a cube in, you choose whether its dot points at you or at your partner. A seat with no cube to take passes. Partners win together, and if one resigns, both lose.</source>
  <translation>В режиме **Две команды по двое** места 1 и 3 играют крестиками, а места 2 и 4 — ноликами. На каждом кубике со знаком есть точка: она указывает на одного из партнёров, и взять кубик может только он. Вдвигая кубик, вы выбираете, куда направить точку: на себя или на партнёра. Кому нечего взять, тот пропускает ход. Партнёры побеждают вместе, а если один сдаётся, проигрывают оба.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the top left. The move list shows `d5-a5` for taking d5 and pushing it in at a5, and `d5-a5p` if the dot then points at the partner.</source>
  <translation>Столбцы обозначены буквами, а строки — числами, начиная с `a1` слева вверху. В списке ходов `d5-a5` значит, что кубик взят с d5 и вдвинут на a5, а `d5-a5p` — что точка при этом направлена на партнёра.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>A cube never changes sides, so take blank ones while there are any. Before each push, look at what it does to the other side's cubes: every line that crosses the sliding one changes.</source>
  <translation>Кубик никогда не меняет владельца, поэтому берите пустые, пока они есть. Перед каждым ходом смотрите, что станет с кубиками соперника: меняется каждая линия, пересекающая сдвигаемую.</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Choose a cube</source>
  <extracomment>table cell</extracomment>
  <translation>Выбрать кубик</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Take it</source>
  <extracomment>table cell</extracomment>
  <translation>Взять его</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Push it in</source>
  <extracomment>table cell</extracomment>
  <translation>Вдвинуть его</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click one of the golden arrows, or drag the cube there</source>
  <extracomment>table cell</extracomment>
  <translation>Щёлкните по золотой стрелке или перетащите кубик к ней</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>An arrow key carries it to that end, and Enter or Space pushes it in</source>
  <extracomment>table cell</extracomment>
  <translation>Стрелка переносит его к нужному концу, Enter или пробел вдвигает</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click it again, or click another cube</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок по нему же или по другому кубику</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Point the dot, in teams</source>
  <extracomment>table cell</extracomment>
  <translation>Направить точку в командной игре</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>Click **Dot to me** or **Dot to partner** before you push</source>
  <extracomment>table cell</extracomment>
  <translation>Перед ходом нажмите **Точку себе** или **Точку партнёру**</translation>
</message>
<message>
  <location filename="../src/games/quixo/help.md"/>
  <source>In teams, each seat's number stands at the side of the tray that its dots point at.</source>
  <translation>В командной игре номер каждого места стоит у той стороны лотка, куда указывают его точки.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take and push</source>
  <extracomment>a step's title</extracomment>
  <translation>Возьмите и вдвиньте</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>You play the crosses. Take a cube from the rim, and push it back in from an end of its row or column. It then shows your mark.</source>
  <translation>Вы играете крестиками. Возьмите кубик с края и вдвиньте его с конца его строки или столбца. На нём появится ваш знак.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Choose any cube on the rim, and then one of the arrows.</source>
  <translation>Выберите любой кубик с края, а затем одну из стрелок.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The cubes between slid along to fill the gap. You may take blank cubes and your own, but never a circle.</source>
  <translation>Остальные кубики сдвинулись и закрыли пропуск. Брать можно пустые и свои кубики, но не нолики.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Reach the middle</source>
  <extracomment>a step's title</extracomment>
  <translation>Доберитесь до центра</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Cubes get inside only by being pushed there. The centre lies on four lines, more than any other place.</source>
  <translation>Внутрь кубик можно только втолкнуть. Центр лежит на четырёх линиях — больше, чем любая другая клетка.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Push a cross into the centre.</source>
  <translation>Втолкните крестик в центр.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Your whole column moved up by one.</source>
  <translation>Весь ваш столбец сдвинулся на клетку вверх.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take the top cube of column c, and push it in at the bottom.</source>
  <translation>Возьмите верхний кубик столбца c и вдвиньте его снизу.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Five in a line</source>
  <extracomment>a step's title</extracomment>
  <translation>Пять в линию</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>A full row, column or long diagonal of your mark wins.</source>
  <translation>Выигрывает полная строка, столбец или большая диагональ с вашим знаком.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Complete the top row.</source>
  <translation>Достройте верхнюю строку.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Five crosses in a line.</source>
  <translation>Пять крестиков в линию.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take a blank cube from the right side, and push it in at the top right corner.</source>
  <translation>Возьмите пустой кубик справа и вдвиньте его в правый верхний угол.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Slide it into place</source>
  <extracomment>a step's title</extracomment>
  <translation>Подвиньте на место</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>A circle is in the way of your row. You may not take it, but you can push it aside.</source>
  <translation>Вашей строке мешает нолик. Взять его нельзя, зато можно вытолкнуть.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Win by sliding a cross onto the marked place.</source>
  <translation>Выиграйте, сдвинув крестик на отмеченную клетку.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circle went up, and the cross below took its place.</source>
  <translation>Нолик ушёл вверх, а его место занял крестик снизу.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>There is a cross just below the marked place. Push column e upwards.</source>
  <translation>Прямо под отмеченной клеткой есть крестик. Сдвиньте столбец e вверх.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Break their line</source>
  <extracomment>a step's title</extracomment>
  <translation>Разбейте чужую линию</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circles need only one more in the top row. Blocking is not enough in this game, since a blocker can be pushed away.</source>
  <translation>Ноликам в верхней строке не хватает одного кубика. Просто перекрыть линию здесь мало: помеху можно вытолкнуть.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Push one of the circles out of the top row.</source>
  <translation>Вытолкните один из ноликов из верхней строки.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Their line is broken.</source>
  <translation>Их линия разбита.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>The circles could still win at once. Push a cube in from the top, above one of them.</source>
  <translation>Нолики всё ещё могут сразу выиграть. Вдвиньте кубик сверху, над одним из них.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Do not finish their line</source>
  <extracomment>a step's title</extracomment>
  <translation>Не достройте чужую линию</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>If your push completes a line of circles you lose, even if it completes one of yours too.</source>
  <translation>Если ваш ход достроит линию ноликов, вы проиграете, даже если заодно достроите и свою.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Win with the top row, but mind the bottom one.</source>
  <translation>Выиграйте верхней строкой, но следите за нижней.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>You left column c alone, and with it the circles.</source>
  <translation>Вы не тронули столбец c, а с ним и нолики.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>That slides a circle into the bottom row, so the circles win. Push along the top row instead.</source>
  <translation>Так нолик попадает в нижнюю строку, и нолики побеждают. Лучше сдвиньте верхнюю строку.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take the blank cube in the top row, and push it in from the left or the right.</source>
  <translation>Возьмите пустой кубик в верхней строке и вдвиньте его слева или справа.</translation>
</message>
<message>
  <location filename="../src/games/quixo/lesson.txt"/>
  <source>Take blank cubes, and look at every line that a push crosses. Now try level 1.</source>
  <translation>Берите пустые кубики и проверяйте все линии, которые задевает сдвиг. Теперь попробуйте уровень 1.</translation>
</message>
<message>
  <location filename="../src/games/quixo/puzzle.txt"/>
  <source>Complete a line within {0} moves, against any defence.</source>
  <translation>Соберите линию не более чем за {0} хода при любой защите.</translation>
</message>
<message>
  <location filename="../src/games/reversi/model.cpp"/>
  <source>Reversi</source>
  <translation>Реверси</translation>
</message>
<message>
  <location filename="../src/games/reversi/model.cpp"/>
  <source>Enclose discs to turn them to your colour</source>
  <translation>Зажимайте фишки и переворачивайте их в свой цвет</translation>
</message>
<message>
  <location filename="../src/games/reversi/endgame.cpp"/>
  <source>the seat to move wins</source>
  <translation>сторона, чей ход, выигрывает</translation>
</message>
<message>
  <location filename="../src/games/reversi/endgame.cpp"/>
  <source>the seat to move loses</source>
  <translation>сторона, чей ход, проигрывает</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc each</source>
  <extracomment>Plural: {0} discs each</extracomment>
  <translation><numerusform>по {0} фишке</numerusform><numerusform>по {0} фишки</numerusform><numerusform>по {0} фишек</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc to {1}</source>
  <extracomment>Plural: {0} discs to {1}</extracomment>
  <translation><numerusform>{0} фишка против {1}</numerusform><numerusform>{0} фишки против {1}</numerusform><numerusform>{0} фишек против {1}</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>{0} disc to {1}, and neither side can move</source>
  <extracomment>Plural: {0} discs to {1}, and neither side can move</extracomment>
  <translation><numerusform>{0} фишка против {1}, и ходов ни у кого нет</numerusform><numerusform>{0} фишки против {1}, и ходов ни у кого нет</numerusform><numerusform>{0} фишек против {1}, и ходов ни у кого нет</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>only a side with no move may pass</source>
  <translation>пропустить ход можно, только если ходить некуда</translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>a disc on {0} would turn nothing</source>
  <translation>фишка на {0} ничего не перевернёт</translation>
</message>
<message>
  <location filename="../src/games/reversi/rules.cpp"/>
  <source>Seat {0} had no move, and passed</source>
  <translation>У игрока {0} не было хода, ход пропущен</translation>
</message>
<message>
  <location filename="../src/games/reversi/solve.cpp"/>
  <source>reversi of this size can be solved with at most {0} empty cells, and this position has {1}</source>
  <translation>реверси такого размера можно решить, если пустых клеток не больше {0}, а в этой позиции их {1}</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} ends the game, and you win by {1} discs to {2}</source>
  <translation>{0} заканчивает партию вашей победой со счётом {1}:{2}</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} wins with best play, counted to the last disc</source>
  <translation>{0} выигрывает при лучшей игре: просчитано до последней фишки</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} holds the draw, and no move does better</source>
  <translation>{0} удерживает ничью, и лучшего хода нет</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>every move loses against best play, and {0} loses by the least</source>
  <translation>при лучшей игре соперника проигрывает любой ход, а {0} — с наименьшим отрывом</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} takes a corner, which can never be turned</source>
  <translation>{0} занимает угол, который уже не перевернуть</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} leaves your opponent no move, so you play again</source>
  <translation>{0} оставляет соперника без хода, и вы ходите снова</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} stops your opponent from taking the corner {1}</source>
  <translation>{0} не даёт сопернику занять угол {1}</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} wins a corner: whatever your opponent plays, you can take one next</source>
  <translation>{0} выигрывает угол: вы займёте его при любом ответе соперника</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} builds on your corner: {0} more disc can never be turned</source>
  <extracomment>Plural: {1} builds on your corner: {0} more discs can never be turned</extracomment>
  <translation><numerusform>{1} опирается на ваш угол: ещё {0} фишку уже не перевернуть</numerusform><numerusform>{1} опирается на ваш угол: ещё {0} фишки уже не перевернуть</numerusform><numerusform>{1} опирается на ваш угол: ещё {0} фишек уже не перевернуть</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} is your only move that opens no corner to your opponent</source>
  <translation>{0} — ваш единственный ход, который не открывает сопернику угол</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} leaves your opponent only {0} move to choose from</source>
  <extracomment>Plural: {1} leaves your opponent {0} moves to choose from, the fewest you can</extracomment>
  <translation><numerusform>{1} оставляет сопернику всего {0} ход на выбор — меньше не получится</numerusform><numerusform>{1} оставляет сопернику всего {0} хода на выбор — меньше не получится</numerusform><numerusform>{1} оставляет сопернику всего {0} ходов на выбор — меньше не получится</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} is a quiet move: no disc that it turns touches an empty cell</source>
  <translation>{0} — тихий ход: ни одна перевёрнутая фишка не касается пустой клетки</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} gives your opponent no new move</source>
  <translation>{0} не даёт сопернику новых ходов</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} keeps you tucked in: only {0} disc of yours touches an empty cell</source>
  <extracomment>Plural: {1} keeps you tucked in: {0} of your discs touch an empty cell, the fewest you can</extracomment>
  <translation><numerusform>{1} держит вас внутри: пустых клеток касается лишь {0} ваша фишка — меньше не получится</numerusform><numerusform>{1} держит вас внутри: пустых клеток касаются лишь {0} ваши фишки — меньше не получится</numerusform><numerusform>{1} держит вас внутри: пустых клеток касаются лишь {0} ваших фишек — меньше не получится</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} gives you more choice: {0} move to your opponent's {2}</source>
  <extracomment>Plural: {1} gives you more choice: {0} moves to your opponent's {2}</extracomment>
  <translation><numerusform>{1} расширяет ваш выбор: {0} ход против {2} у соперника</numerusform><numerusform>{1} расширяет ваш выбор: {0} хода против {2} у соперника</numerusform><numerusform>{1} расширяет ваш выбор: {0} ходов против {2} у соперника</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{0} cuts your opponent's moves from {1} to {2}</source>
  <translation>{0} сокращает число ходов соперника с {1} до {2}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>{1} gives no corner away, while {0} other move would</source>
  <extracomment>Plural: {1} gives no corner away, while {0} other moves would</extracomment>
  <translation><numerusform>{1} не отдаёт угол, а {0} другой ход отдаёт</numerusform><numerusform>{1} не отдаёт угол, а {0} других хода отдают</numerusform><numerusform>{1} не отдаёт угол, а {0} других ходов отдают</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>you must pass, since no disc of yours would turn anything</source>
  <translation>придётся пропустить ход: вам нечего перевернуть</translation>
</message>
<message>
  <location filename="../src/games/reversi/tutor.cpp"/>
  <source>a corner</source>
  <translation>угол</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/reversi/view.cpp"/>
  <source>{1}, turns {0} disc</source>
  <extracomment>Plural: {1}, turns {0} discs</extracomment>
  <translation><numerusform>{1}, переворачивает {0} фишку</numerusform><numerusform>{1}, переворачивает {0} фишки</numerusform><numerusform>{1}, переворачивает {0} фишек</numerusform></translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Empty cells</source>
  <translation>Пустых клеток</translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Passed</source>
  <translation>Пропуск хода</translation>
</message>
<message>
  <location filename="../src/games/reversi/view.cpp"/>
  <source>Place a disc on a marked cell</source>
  <translation>Поставьте фишку на отмеченную клетку</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Enclose your opponent's discs to turn them to your colour. Whoever has more discs at the end wins.</source>
  <translation>Зажимайте фишки соперника, чтобы перевернуть их в свой цвет. Побеждает тот, у кого в конце больше фишек.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Four discs start in the centre, and Black moves first. Take turns to place a disc on an empty cell, so that an unbroken line of the other side's discs lies between it and another of yours. The line may run across, down or diagonally. Every line that the new disc encloses is turned over; discs that are turned do not turn others.</source>
  <translation>Вначале в центре стоят четыре фишки, первыми ходят чёрные. По очереди ставьте фишку на пустую клетку так, чтобы между ней и другой вашей фишкой оказался непрерывный ряд фишек соперника. Ряд может идти по горизонтали, вертикали или диагонали. Переворачиваются все ряды, зажатые новой фишкой; перевёрнутые фишки других не переворачивают.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A black disc on the starred cell encloses three lines, and turns the ringed discs.</source>
  <translation>Чёрная фишка на клетке со звёздочкой зажимает три ряда и переворачивает обведённые фишки.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A move must turn at least one disc. If you have no such move you pass, which the program does for you. If you have one, you may not pass.</source>
  <translation>Ход должен перевернуть хотя бы одну фишку. Если такого хода нет, вы его пропускаете — программа сделает это за вас. Если ход есть, пропускать нельзя.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>The game ends as soon as neither side can move, usually when the board is full. More discs wins, and equal numbers are a draw.</source>
  <translation>Партия кончается, как только ходов нет у обеих сторон, — обычно когда доска заполнена. Побеждает тот, у кого больше фишек; если поровну — ничья.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>The standard board is 8 by 8 and the house board 10 by 10. Any even size from 4 to 30 can be played.</source>
  <translation>Стандартная доска — 8 на 8, домашняя — 10 на 10. Играть можно на доске любого чётного размера от 4 до 30.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Letters name the columns and numbers the rows, from `a1` at the top left.</source>
  <translation>Столбцы обозначены буквами, а строки — числами, начиная с `a1` слева вверху.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>A corner can never be turned, and neither can the discs that grow from it. So be wary of the cells next to an empty corner, above all the diagonal one.</source>
  <translation>Угловую фишку перевернуть нельзя, как и те, что на неё опираются. Поэтому остерегайтесь клеток рядом с пустым углом, особенно диагональной.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Black has played next to an empty corner, and White can now take it.</source>
  <translation>Чёрные сыграли рядом с пустым углом, и теперь белые могут его занять.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>An early lead means little. Keep your discs few and in the middle, and your opponent will run short of safe moves.</source>
  <translation>Ранний перевес мало что значит. Пусть ваших фишек будет немного и стоят они в середине — тогда у соперника иссякнут безопасные ходы.</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>See what a move would turn</source>
  <extracomment>table cell</extracomment>
  <translation>Посмотреть, что перевернёт ход</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Point at a marked cell</source>
  <extracomment>table cell</extracomment>
  <translation>Наведите на отмеченную клетку</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Place a disc</source>
  <extracomment>table cell</extracomment>
  <translation>Поставить фишку</translation>
</message>
<message>
  <location filename="../src/games/reversi/help.md"/>
  <source>Small dots mark the cells where you may play, and a red spot marks the latest disc. Under **Settings** you can choose who starts, change the pieces, and switch the labels on or off.</source>
  <translation>Клетки, куда можно пойти, отмечены точками, а последняя фишка — красным пятнышком. В меню **Настройки** можно выбрать, кто начинает, сменить фишки, а также включить или выключить координаты.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Enclose and turn</source>
  <extracomment>a step's title</extracomment>
  <translation>Зажмите и переверните</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You are Black. Place a disc so that white discs lie between it and another of yours. They then turn black.</source>
  <translation>Вы играете чёрными. Поставьте фишку так, чтобы между ней и другой вашей оказались белые. Они станут чёрными.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Play on one of the four dots.</source>
  <translation>Сыграйте на одну из четырёх точек.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>One disc placed, and one turned.</source>
  <translation>Одна фишка поставлена, одна перевёрнута.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A move must turn something</source>
  <extracomment>a step's title</extracomment>
  <translation>Ход должен переворачивать</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You may play only where you enclose at least one disc. The dots show those cells.</source>
  <translation>Ходить можно только туда, где вы зажмёте хотя бы одну фишку. Такие клетки отмечены точками.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Try the marked corner, and see that it is refused.</source>
  <translation>Попробуйте отмеченный угол и убедитесь, что так нельзя.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc there would turn nothing, so it is not a move.</source>
  <translation>Фишка там ничего не перевернёт, так что это не ход.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That one is allowed. Try the top left corner instead.</source>
  <translation>Этот ход разрешён. Попробуйте левый верхний угол.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Several lines at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Несколько рядов сразу</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc turns every line that it encloses: across, down and diagonally.</source>
  <translation>Фишка переворачивает все ряды, которые зажимает: по горизонтали, вертикали и диагонали.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Find the move that turns three discs.</source>
  <translation>Найдите ход, который перевернёт три фишки.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Three lines with one disc.</source>
  <translation>Три ряда одной фишкой.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That turns fewer. Try the right of the board, above the white row.</source>
  <translation>Так перевернётся меньше. Попробуйте справа, над белым рядом.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Corners are for ever</source>
  <extracomment>a step's title</extracomment>
  <translation>Углы — это навсегда</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A disc in a corner can never be enclosed, so it stays yours. Take a corner even when another move turns more.</source>
  <translation>Фишку в углу зажать нельзя, и она останется вашей. Занимайте угол, даже если другой ход перевернёт больше.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Take a corner.</source>
  <translation>Займите угол.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That disc is safe, and so is each one that you add beside it along the edge.</source>
  <translation>Эта фишка в безопасности, как и каждая, которую вы пристроите к ней вдоль края.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White has come too near the bottom right corner.</source>
  <translation>Белые подошли слишком близко к правому нижнему углу.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Do not give corners away</source>
  <extracomment>a step's title</extracomment>
  <translation>Не отдавайте углы</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>The cell diagonally next to an empty corner is the most dangerous on the board.</source>
  <translation>Клетка по диагонали от пустого угла — самая опасная на доске.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Make a move that keeps White out of the corner. Or try b2 first, and see what happens.</source>
  <translation>Сделайте ход, который не пустит белых в угол. Или сначала попробуйте b2 и посмотрите, что выйдет.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Good. Let your opponent be the one who runs out of safe moves.</source>
  <translation>Хорошо. Пусть безопасные ходы кончатся у соперника.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White encloses your diagonal, and has the corner for good.</source>
  <translation>Белые зажимают вашу диагональ и навсегда получают угол.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>More discs wins</source>
  <extracomment>a step's title</extracomment>
  <translation>У кого больше фишек</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>The game ends when neither side can move, and whoever has more discs wins. Here each side has one move left.</source>
  <translation>Партия кончается, когда ходов нет ни у кого, и побеждает тот, у кого больше фишек. Здесь у каждой стороны осталось по ходу.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Choose the cell that wins.</source>
  <translation>Выберите клетку, которая выигрывает.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>You win by 34 discs to 30.</source>
  <translation>Вы побеждаете со счётом 34:30.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>White gets the better cell, and wins by 36 to 28.</source>
  <translation>Белым достаётся клетка получше, и они побеждают 36:28.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Make them pass</source>
  <extracomment>a step's title</extracomment>
  <translation>Оставьте соперника без хода</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>A side with no move must pass. So the biggest move is not always the best: first see what it leaves.</source>
  <translation>Сторона, у которой нет хода, его пропускает. Поэтому самый крупный ход не всегда лучший: сначала посмотрите, что останется после него.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Play so that you get both of the last cells.</source>
  <translation>Сыграйте так, чтобы обе последние клетки достались вам.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>It turns only one disc, but White has no move and must pass.</source>
  <translation>Перевёрнута всего одна фишка, зато у белых нет хода, и они его пропускают.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>That turns eight discs, but White has the last word and wins.</source>
  <translation>Перевёрнуто восемь фишек, но последнее слово за белыми, и они побеждают.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Take the last cell too.</source>
  <translation>Займите и последнюю клетку.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>From far behind to 34 against 30.</source>
  <translation>Вы сильно отставали, а закончили со счётом 34:30.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Only b2 is left.</source>
  <translation>Осталась только b2.</translation>
</message>
<message>
  <location filename="../src/games/reversi/lesson.txt"/>
  <source>Corners and spare moves matter more than an early lead. Try them on level 1.</source>
  <translation>Углы и запас ходов важнее раннего перевеса. Проверьте это на уровне 1.</translation>
</message>
<message>
  <location filename="../src/games/reversi/engine/analysis.cpp"/>
  <source>the score is probably {0}, after {1}</source>
  <translation>вероятный счёт — {0}, после {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/model.cpp"/>
  <source>Robot pigs</source>
  <translation>Робопоросята</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/model.cpp"/>
  <source>Program your pig in secret, then watch the duel</source>
  <translation>Втайне запрограммируйте поросёнка и следите за дуэлью</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>{0} is not one of the instructions {1}</source>
  <translation>команды {0} нет; есть такие: {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>{0} faces {1}, damage {2} of {3}</source>
  <translation>{0} смотрит {1}, урон {2} из {3}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>on two different cells</source>
  <translation>положение на двух разных клетках</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>the steps by which the programs led to the pigs' places</source>
  <translation>список шагов, которыми программы привели поросят на их места</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>up</source>
  <translation>вверх</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>right</source>
  <translation>вправо</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>down</source>
  <translation>вниз</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>left</source>
  <translation>влево</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>three hits landed</source>
  <translation>три попадания в цель</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>both pigs took their third hit at once</source>
  <translation>оба поросёнка одновременно получили третье попадание</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/rules.cpp"/>
  <source>a program has five instructions with commas between them, not {0}</source>
  <translation>в программе должно быть пять команд через запятую, а не {0}</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit and takes none, if the other pig repeats its last program</source>
  <extracomment>Plural: {1} lands {0} hits and takes none, if the other pig repeats its last program</extracomment>
  <translation><numerusform>{1} даёт {0} попадание без урона для вас, если другой поросёнок повторит прошлую программу</numerusform><numerusform>{1} даёт {0} попадания без урона для вас, если другой поросёнок повторит прошлую программу</numerusform><numerusform>{1} даёт {0} попаданий без урона для вас, если другой поросёнок повторит прошлую программу</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit and takes none, if the other pig stands and fires</source>
  <extracomment>Plural: {1} lands {0} hits and takes none, if the other pig stands and fires</extracomment>
  <translation><numerusform>{1} даёт {0} попадание без урона для вас, если другой поросёнок будет стоять и стрелять</numerusform><numerusform>{1} даёт {0} попадания без урона для вас, если другой поросёнок будет стоять и стрелять</numerusform><numerusform>{1} даёт {0} попаданий без урона для вас, если другой поросёнок будет стоять и стрелять</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{1} lands {0} hit if the other pig stands still</source>
  <extracomment>Plural: {1} lands {0} hits if the other pig stands still</extracomment>
  <translation><numerusform>{1} даёт {0} попадание, если другой поросёнок останется на месте</numerusform><numerusform>{1} даёт {0} попадания, если другой поросёнок останется на месте</numerusform><numerusform>{1} даёт {0} попаданий, если другой поросёнок останется на месте</numerusform></translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} lands more hits than it takes, whatever the other pig does</source>
  <translation>{0} наносит больше урона, чем получает, что бы ни делал другой поросёнок</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} may land a hit, and takes none whatever the other pig does</source>
  <translation>{0} может попасть в цель и не получит урона, что бы ни делал другой поросёнок</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} takes no hit, whatever the other pig does</source>
  <translation>{0} не получит урона, что бы ни делал другой поросёнок</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/tutor.cpp"/>
  <source>{0} comes out ahead against {1}% of all programs, and behind against {2}%</source>
  <translation>{0} берёт верх над {1}% всех программ и уступает {2}%</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Your program</source>
  <translation>Ваша программа</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Sealed</source>
  <translation>Готова</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Last round</source>
  <translation>Прошлый раунд</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>Secret</source>
  <translation>Секрет</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view.cpp"/>
  <source>{0} on {1}, facing {2}</source>
  <translation>{0} на {1}, смотрит {2}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_console.cpp"/>
  <source>Run</source>
  <translation>Пуск</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>a program needs five instructions</source>
  <translation>в программе должно быть пять команд</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>the program is full, so run it or remove an instruction</source>
  <translation>программа заполнена: запустите её или уберите команду</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Remove step {0}, {1}</source>
  <translation>Убрать шаг {0}, {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Choose five instructions for your pig</source>
  <translation>Выберите пять команд для своего поросёнка</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Choose {0} more instruction</source>
  <extracomment>Plural: Choose {0} more instructions</extracomment>
  <translation><numerusform>Выберите ещё {0} команду</numerusform><numerusform>Выберите ещё {0} команды</numerusform><numerusform>Выберите ещё {0} команд</numerusform></translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_editor.cpp"/>
  <source>Run your program, or press a step to remove it</source>
  <translation>Запустите программу или нажмите на шаг, чтобы убрать его</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Running</source>
  <translation>Выполняется</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: {1}, and {2}</source>
  <translation>Шаг {0}: {1}, а {2}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} is blocked</source>
  <translation>{0} не может пройти</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps forward</source>
  <translation>{0} шагает вперёд</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps back</source>
  <translation>{0} шагает назад</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps left</source>
  <translation>{0} шагает влево</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} steps right</source>
  <translation>{0} шагает вправо</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} turns left</source>
  <translation>{0} поворачивает налево</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} turns right</source>
  <translation>{0} поворачивает направо</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} fires</source>
  <translation>{0} стреляет</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>{0} punches</source>
  <translation>{0} бьёт</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: both pigs are hit</source>
  <translation>Шаг {0}: оба поросёнка получают урон</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_replay.cpp"/>
  <source>Step {0}: {1} is hit</source>
  <translation>Шаг {0}: {1} получает урон</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_stage.cpp"/>
  <source>Damage {0} of {1}</source>
  <translation>Урон {0} из {1}</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Forward</source>
  <translation>Вперёд</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Back##instruction: step backwards</source>
  <translation>Назад</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Turn left</source>
  <translation>Поворот влево</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Turn right</source>
  <translation>Поворот вправо</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Fire</source>
  <translation>Огонь</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/view_style.cpp"/>
  <source>Punch</source>
  <translation>Удар</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Write a secret program for your robot pig, and land three hits before the other pig does.</source>
  <translation>Напишите тайную программу для своего робопоросёнка и трижды попадите в соперника раньше, чем он в вас.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Each round, both players write a program of five instructions without seeing the other's. Then the two programs run together, one step at a time.</source>
  <translation>В каждом раунде оба игрока пишут программу из пяти команд, не видя чужой. Затем обе программы выполняются одновременно, шаг за шагом.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Команда</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Your pig</source>
  <extracomment>table cell</extracomment>
  <translation>Ваш поросёнок</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Forward, Back, Left, Right</source>
  <extracomment>table cell</extracomment>
  <translation>Вперёд, Назад, Влево, Вправо</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Steps one square without turning. Left and right are the pig's own, so they swap when it faces you</source>
  <extracomment>table cell</extracomment>
  <translation>Шагает на клетку, не поворачиваясь. Лево и право у поросёнка свои: когда он смотрит на вас, они меняются местами</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Turn left, Turn right</source>
  <extracomment>table cell</extracomment>
  <translation>Поворот влево, Поворот вправо</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Makes a quarter turn on the spot</source>
  <extracomment>table cell</extracomment>
  <translation>Поворачивается на месте на четверть оборота</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Shoots its laser straight ahead, across the whole arena</source>
  <extracomment>table cell</extracomment>
  <translation>Стреляет лазером прямо перед собой, через всю арену</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Hits all eight squares around it</source>
  <extracomment>table cell</extracomment>
  <translation>Бьёт по всем восьми клеткам вокруг</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>In each step, the pigs move and turn first, and attack afterwards. So a pig can dodge a shot, or walk into one.</source>
  <translation>На каждом шаге поросята сначала двигаются и поворачиваются, а потом атакуют. Так что от выстрела можно увернуться, а можно и шагнуть под него.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>The pink pig fires the way that it faces, and lands its third hit.</source>
  <translation>Розовый поросёнок стреляет туда, куда смотрит, и попадает в третий раз.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>A pig stays where it is if its step would take it out of the arena, into the square where the other pig began that step, or into the square that the other pig is also stepping to.</source>
  <translation>Поросёнок остаётся на месте, если шаг ведёт за край арены, на клетку, где другой стоял в начале этого шага, или на клетку, куда шагает и другой.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Each hit costs a heart. A pig that loses its third heart loses the battle, and the rest of the programs is not run. If both lose their last heart in the same step, it is a draw. Your score is the hits that you have landed.</source>
  <translation>Каждое попадание отнимает сердечко. Поросёнок, потерявший третье, проигрывает бой, и остаток программ не выполняется. Если оба теряют последнее сердечко на одном шаге — ничья. Ваш счёт — это число ваших попаданий.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Aim at where the other pig will be. A pig stands still while it turns or attacks, and that is when it is easiest to hit. Vary your programs: the computer notices when you repeat them.</source>
  <translation>Цельтесь туда, где другой поросёнок окажется. Поворачиваясь или атакуя, он стоит на месте — тогда попасть в него проще всего. Меняйте программы: компьютер замечает повторы.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Add an instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Добавить команду</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click its button</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок по её кнопке</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>1 to 8</source>
  <extracomment>table cell</extracomment>
  <translation>От 1 до 8</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Remove an instruction</source>
  <extracomment>table cell</extracomment>
  <translation>Убрать команду</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click it in your program</source>
  <extracomment>table cell</extracomment>
  <translation>Щелчок по ней в программе</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Backspace removes the last</source>
  <extracomment>table cell</extracomment>
  <translation>Backspace убирает последнюю</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Run your program</source>
  <extracomment>table cell</extracomment>
  <translation>Запустить программу</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>Click **Run**</source>
  <extracomment>table cell</extracomment>
  <translation>Нажмите **Пуск**</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>The arrow keys also move between the buttons, and Enter or Space presses one.</source>
  <translation>Между кнопками можно также перемещаться стрелками, а нажимать их — клавишей Enter или пробелом.</translation>
</message>
<message>
  <location filename="../src/games/robot_pigs/help.md"/>
  <source>A ghost pig shows where your program leads if the other pig does not get in its way.</source>
  <translation>Поросёнок-призрак показывает, куда приведёт ваша программа, если другой поросёнок не помешает.</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Snake</source>
  <translation>Змейка</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Eat the eggs, and mind your tail</source>
  <translation>Ешьте яйца и берегите хвост</translation>
</message>
<message>
  <location filename="../src/games/snake/model.cpp"/>
  <source>Length</source>
  <translation>Длина</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>different cells, each next to the one before</source>
  <translation>цепочка разных клеток, где каждая соседствует с предыдущей</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake heads {0}</source>
  <translation>змейка ползёт {0}</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the way from the neck to the head</source>
  <translation>направление от шеи к голове</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>a free cell</source>
  <translation>свободная клетка</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake fills the board</source>
  <translation>змейка заполнила всё поле</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake hit the edge</source>
  <translation>змейка врезалась в край</translation>
</message>
<message>
  <location filename="../src/games/snake/rules.cpp"/>
  <source>the snake ran into itself</source>
  <translation>змейка врезалась в себя</translation>
</message>
<message>
  <location filename="../src/games/snake/view.cpp"/>
  <source>Steer to the egg with the arrow keys</source>
  <translation>Стрелками ведите змейку к яйцу</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>Eat as many eggs as you can, with an ever longer tail in your way.</source>
  <translation>Съешьте как можно больше яиц, хотя растущий хвост мешает всё сильнее.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The snake never stops, and cannot turn straight back. Each egg makes it one cell longer, and a new egg appears on a free cell.</source>
  <translation>Змейка не останавливается и не может развернуться на месте. Каждое яйцо удлиняет её на клетку, а новое появляется на свободной клетке.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The snake, and the egg that will make it longer.</source>
  <translation>Змейка и яйцо, от которого она вырастет.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The game ends when the snake hits the edge or itself. It may follow right behind its own tail. Filling the whole board wins.</source>
  <translation>Игра кончается, когда змейка врезается в край или в себя. Ползти вплотную за своим хвостом можно. Заполните всё поле — и вы победили.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>The longest snakes enter the top ten; of two equals, the quicker.</source>
  <translation>В десятку лучших попадают самые длинные змейки; из двух равных выше та, что выросла быстрее.</translation>
</message>
<message>
  <location filename="../src/games/snake/help.md"/>
  <source>Two quick presses are both kept, one for each step, so you can make a tight U-turn at any speed. When the snake is long, lay it in tidy rows, and leave yourself a way back.</source>
  <translation>Два быстрых нажатия срабатывают оба, по одному на шаг, так что крутой разворот возможен на любой скорости. Длинную змейку укладывайте ровными рядами и оставляйте себе путь назад.</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Guards</source>
  <translation>Стражники</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Stealth</source>
  <translation>Лазутчик</translation>
</message>
<message>
  <location filename="../src/games/stealth/model.cpp"/>
  <source>Slip past the guards to the far door</source>
  <translation>Прокрадитесь мимо стражи к дальней двери</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/stealth/dealer.cpp"/>
  <source>no board of this size with {0} guard was found that can be won</source>
  <extracomment>Plural: no board of this size with {0} guards was found that can be won</extracomment>
  <translation><numerusform>не нашлось проходимого поля такого размера с {0} стражником</numerusform><numerusform>не нашлось проходимого поля такого размера с {0} стражниками</numerusform><numerusform>не нашлось проходимого поля такого размера с {0} стражниками</numerusform></translation>
</message>
<message>
  <location filename="../src/games/stealth/rules.cpp"/>
  <source>out of the door unseen</source>
  <translation>вы ушли незаметно</translation>
</message>
<message>
  <location filename="../src/games/stealth/rules.cpp"/>
  <source>seen by a guard</source>
  <translation>вас заметил стражник</translation>
</message>
<message>
  <location filename="../src/games/stealth/view.cpp"/>
  <source>Intruder</source>
  <translation>Лазутчик</translation>
</message>
<message>
  <location filename="../src/games/stealth/view.cpp"/>
  <source>Reach the door with the arrow keys, and keep out of the light</source>
  <translation>Идите стрелками к двери и не попадайте на свет</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Cross the guarded hall without once being seen.</source>
  <translation>Пересеките охраняемый зал, ни разу не попавшись на глаза.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>You start in the bottom left corner, and the door is at the top right. Reach it to win.</source>
  <translation>Вы начинаете в левом нижнем углу, а дверь — в правом верхнем. Чтобы победить, доберитесь до неё.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>A guard sees the eight cells around it and three cells straight ahead. Walls block its view, and it cannot see through the corner between two walls. Every cell that a guard sees is lit, and you lose the moment you are on one.</source>
  <translation>Стражник видит восемь клеток вокруг себя и три клетки прямо перед собой. Стены закрывают ему обзор, и сквозь угол между двумя стенами он не видит. Все клетки, которые он видит, освещены: окажетесь на такой — сразу проиграете.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>The lit cells are what the guards see. Reach the door without stepping on one.</source>
  <translation>Освещённые клетки видны стражникам. Дойдите до двери, не ступив ни на одну.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Guards do not search for you. Each walks straight on until a wall or the edge stops it, and then picks another way at random. You are much faster than they are.</source>
  <translation>Стражники вас не ищут. Каждый идёт прямо, пока не упрётся в стену или край, а затем сворачивает наугад. Вы намного быстрее их.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>Every board can be won, and the fastest wins enter the top ten.</source>
  <translation>Пройти можно любое поле, а самые быстрые победы попадают в десятку лучших.</translation>
</message>
<message>
  <location filename="../src/games/stealth/help.md"/>
  <source>A guard turns only at a wall, so that is when its light can swing round. Follow a guard at a distance of two cells, and you are safe until it gets there.</source>
  <translation>Стражник поворачивает только у стены, и лишь тогда его свет может метнуться в сторону. Идите за ним на расстоянии двух клеток — до стены вам ничего не грозит.</translation>
</message>
<message>
  <location filename="../src/games/submarine/model.cpp"/>
  <source>Submarine</source>
  <translation>Подлодка</translation>
</message>
<message>
  <location filename="../src/games/submarine/model.cpp"/>
  <source>Slip between the sinking mines</source>
  <translation>Проскользните между тонущими минами</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/submarine/rules.cpp"/>
  <source>{0} mine avoided</source>
  <extracomment>Plural: {0} mines avoided</extracomment>
  <translation><numerusform>позади {0} мина</numerusform><numerusform>позади {0} мины</numerusform><numerusform>позади {0} мин</numerusform></translation>
</message>
<message>
  <location filename="../src/games/submarine/rules.cpp"/>
  <source>ended by the mine that hit</source>
  <translation>завершение от попавшей мины</translation>
</message>
<message>
  <location filename="../src/games/submarine/rules.h"/>
  <source>hit by a mine</source>
  <translation>подрыв на мине</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Captain</source>
  <translation>Капитан</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Mines avoided</source>
  <translation>Мин позади</translation>
</message>
<message>
  <location filename="../src/games/submarine/view.cpp"/>
  <source>Hold the arrow keys to steer clear of the mines</source>
  <translation>Удерживайте стрелки, чтобы обходить мины</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>The ships above know that you are there. Stay whole for as long as you can.</source>
  <translation>На кораблях наверху знают, что вы здесь. Продержитесь как можно дольше.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Four ships patrol the surface and drop mines, more and more often. One hit ends the game.</source>
  <translation>Четыре корабля патрулируют поверхность и всё чаще сбрасывают мины. Первое же попадание заканчивает игру.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Mines sink straight down from where the ships drop them.</source>
  <translation>Мины тонут отвесно там, где их сбросили корабли.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Mine</source>
  <extracomment>table cell</extracomment>
  <translation>Мина</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Looks</source>
  <extracomment>table cell</extracomment>
  <translation>Как выглядит</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Sinks</source>
  <extracomment>table cell</extracomment>
  <translation>Как тонет</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Light</source>
  <extracomment>table cell</extracomment>
  <translation>Лёгкая</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Small, round and green</source>
  <extracomment>table cell</extracomment>
  <translation>Маленькая, круглая, зелёная</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Slowly</source>
  <extracomment>table cell</extracomment>
  <translation>Медленно</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Medium</source>
  <extracomment>table cell</extracomment>
  <translation>Средняя</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>An orange drum</source>
  <extracomment>table cell</extracomment>
  <translation>Оранжевая бочка</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Faster</source>
  <extracomment>table cell</extracomment>
  <translation>Быстрее</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Heavy</source>
  <extracomment>table cell</extracomment>
  <translation>Тяжёлая</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Large, black and spiked</source>
  <extracomment>table cell</extracomment>
  <translation>Большая, чёрная, с шипами</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Fastest</source>
  <extracomment>table cell</extracomment>
  <translation>Быстрее всех</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Every mine that reaches the sea bed counts as avoided. The longest dives enter the top ten.</source>
  <translation>Каждая мина, достигшая дна, идёт в счёт оставленных позади. Самые долгие погружения попадают в десятку лучших.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Deep water gives you more time to see what is coming. Leave a little room below you, so that you can dive away from a slow mine.</source>
  <translation>На глубине больше времени разглядеть, что к вам приближается. Оставляйте под собой немного места, чтобы можно было нырнуть от медленной мины.</translation>
</message>
<message>
  <location filename="../src/games/submarine/help.md"/>
  <source>Hold an arrow key, or W, A, S or D</source>
  <extracomment>table cell</extracomment>
  <translation>Удерживайте стрелку либо W, A, S или D</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Hills</source>
  <translation>Холмы</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Flat</source>
  <translation>Равнина</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Mountains</source>
  <translation>Горы</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Own terrain</source>
  <translation>Свой рельеф</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Opponents</source>
  <translation>Соперники</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Terrain</source>
  <translation>Рельеф</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Wind</source>
  <translation>Ветер</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Tanks</source>
  <translation>Танки</translation>
</message>
<message>
  <location filename="../src/games/tanks/model.cpp"/>
  <source>Find the range before they find yours</source>
  <translation>Пристреляйтесь раньше соперника</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>Seat {0} ({1}) at {2} m, height {3} m</source>
  <translation>Игрок {0} ({1}) на отметке {2} м, высота {3} м</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: destroyed</source>
  <translation>{0}: уничтожен</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: out</source>
  <translation>{0}: вне игры</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0}: {1} burst at {2} m</source>
  <translation>{0}: {1}, разрыв на отметке {2} м</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>Wind: {0}</source>
  <translation>Ветер: {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>a seat that is fighting</source>
  <translation>место игрока, который ещё в бою</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>null exactly in a game without wind</source>
  <translation>null тогда и только тогда, когда в игре нет ветра</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>a seat with a last shot</source>
  <translation>место игрока, у которого есть последний выстрел</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>calm</source>
  <translation>штиль</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0} to the left</source>
  <translation>{0} влево</translation>
</message>
<message>
  <location filename="../src/games/tanks/battle.cpp"/>
  <source>{0} to the right</source>
  <translation>{0} вправо</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>no tank is left</source>
  <translation>не осталось ни одного танка</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the last tank left</source>
  <translation>уцелел один танк</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>{0} is not a shot; give the angle and the power as whole numbers, as in 45/70</source>
  <translation>{0} — не выстрел; укажите угол и силу целыми числами, например 45/70</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the angle must be from 0 to {0}, not {1}</source>
  <translation>угол должен быть от 0 до {0}, а не {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/rules.cpp"/>
  <source>the power must be from 0 to {0}, not {1}</source>
  <translation>сила должна быть от 0 до {0}, а не {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>a terrain has from 2 to {0} heights, not {1}</source>
  <translation>число высот в рельефе — от 2 до {0}, а не {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>line {0} is unclear: {1} and {2} could be two heights, a place and its height, or one number; give one height a line, with a point for decimals</source>
  <translation>строка {0} неоднозначна: {1} и {2} могут быть двумя высотами, местом и его высотой или одним числом; пишите по одной высоте в строке, а дроби — через точку</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>line {0}: {1} is too large for a height</source>
  <translation>строка {0}: {1} — слишком много для высоты</translation>
</message>
<message>
  <location filename="../src/games/tanks/terrain.cpp"/>
  <source>the terrain is damaged: {0} is not a height</source>
  <translation>рельеф повреждён: {0} — не высота</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: angle {2} and power {3} allow for this wind</source>
  <translation>{0} уничтожает танк игрока {1}: угол {2} и сила {3} учитывают этот ветер</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: keep your angle, and change the power from {2} to {3}</source>
  <translation>{0} уничтожает танк игрока {1}: оставьте угол прежним, а силу измените с {2} на {3}</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} destroys the tank of seat {1}: set the angle to {2} and the power to {3}</source>
  <translation>{0} уничтожает танк игрока {1}: задайте угол {2} и силу {3}</translation>
</message>
<message>
  <location filename="../src/games/tanks/tutor.cpp"/>
  <source>{0} lands {1} m from the tank of seat {2}; your last shot was {3} m off</source>
  <translation>{0} ложится в {1} м от танка игрока {2}; прошлый выстрел лёг в {3} м</translation>
</message>
<message>
  <location filename="../src/games/tanks/view.cpp"/>
  <source>Aim by dragging or with the arrow keys, and fire with Space</source>
  <translation>Цельтесь мышью или стрелками, стреляйте пробелом</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Barrel {0}° to the left</source>
  <translation>Ствол на {0}° влево</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Barrel {0}° to the right</source>
  <translation>Ствол на {0}° вправо</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power up by {0}</source>
  <translation>Увеличить силу на {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power down by {0}</source>
  <translation>Уменьшить силу на {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Angle</source>
  <translation>Угол</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>{0}°</source>
  <translation>{0}°</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Power</source>
  <translation>Сила</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_aiming.cpp"/>
  <source>Fire at {0}° with power {1}</source>
  <translation>Выстрелить под углом {0}° с силой {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Calm</source>
  <translation>Штиль</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Wind {0}</source>
  <translation>Ветер {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>Tank {0}</source>
  <translation>Танк {0}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>destroyed</source>
  <translation>уничтожен</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_battle.cpp"/>
  <source>{0}°, power {1}</source>
  <translation>{0}°, сила {1}</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>Tank {0} is destroyed</source>
  <translation>Танк {0} уничтожен</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>A miss</source>
  <translation>Мимо</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_flight.cpp"/>
  <source>Tank {0} fires</source>
  <translation>Танк {0} стреляет</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>Tank {0}, {1} m from the left, {2} m high</source>
  <translation>Танк {0}, {1} м от левого края, высота {2} м</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>{0}; its last shell fell at {1} m</source>
  <translation>{0}; его последний снаряд упал на отметке {1} м</translation>
</message>
<message>
  <location filename="../src/games/tanks/view_survey.cpp"/>
  <source>Ground from {0} to {1} m, up to {2} m high</source>
  <translation>Земля от {0} до {1} м, высота до {2} м</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Lob shells over the hills, and be the last tank left.</source>
  <translation>Стреляйте навесом через холмы, и пусть уцелеет только ваш танк.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Two to four tanks take turns, from left to right. On your turn, set the barrel's angle and the power, and fire. An angle of 0° points right, 90° straight up and 180° left; power runs from 0 to 100.</source>
  <translation>От двух до четырёх танков ходят по очереди, слева направо. В свой ход задайте угол ствола и силу и стреляйте. Угол 0° — это вправо, 90° — прямо вверх, 180° — влево; сила — от 0 до 100.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The shell flies in an arc. It may leave the picture and come back, and it bursts on the first ground, tank or wreck that it meets. A burst on a tank or close beside it destroys that tank, even if it is your own. The last tank left wins.</source>
  <translation>Снаряд летит по дуге. Он может уйти за край картинки и вернуться, а взрывается, как только заденет землю, танк или обломки. Взрыв на танке или рядом с ним уничтожает танк, даже ваш собственный. Побеждает последний уцелевший.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Each tank has fired once. The trails stay in the sky, to help you correct your aim.</source>
  <translation>Каждый танк выстрелил по разу. Следы остаются в небе и помогают поправить прицел.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>With **Wind**, a new wind blows on every turn and pushes the shell sideways. The gauge at the top shows its direction, and its strength from 1 to 10.</source>
  <translation>Если включён **Ветер**, он меняется каждый ход и сносит снаряд вбок. Шкала вверху показывает его направление и силу от 1 до 10.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Your barrel stays as you left it, and your last trail is still in the sky. Keep the angle and change only the power: one shot short and one long tell you where the hit lies. A high shot clears mountains, but gives the wind more time.</source>
  <translation>Ствол остаётся в прежнем положении, а след последнего выстрела виден в небе. Не трогайте угол и меняйте только силу: недолёт и перелёт подскажут, где попадание. Высокий выстрел перелетает горы, но и ветер сносит его дольше.</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Aim freely</source>
  <extracomment>table cell</extracomment>
  <translation>Прицелиться свободно</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Click or drag in the field: the further from your tank, the more power</source>
  <extracomment>table cell</extracomment>
  <translation>Щёлкните или протяните по полю: чем дальше от танка, тем больше сила</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Turn the barrel</source>
  <extracomment>table cell</extracomment>
  <translation>Повернуть ствол</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The buttons beside **Angle**</source>
  <extracomment>table cell</extracomment>
  <translation>Кнопки у надписи **Угол**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Left and Right; A and D for 5°</source>
  <extracomment>table cell</extracomment>
  <translation>Стрелки влево и вправо; A и D — на 5°</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Change the power</source>
  <extracomment>table cell</extracomment>
  <translation>Изменить силу</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>The buttons beside **Power**</source>
  <extracomment>table cell</extracomment>
  <translation>Кнопки у надписи **Сила**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Up and Down; W and S for 5</source>
  <extracomment>table cell</extracomment>
  <translation>Стрелки вверх и вниз; W и S — на 5</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>**Fire**</source>
  <extracomment>table cell</extracomment>
  <translation>**Огонь**</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Space or Enter</source>
  <extracomment>table cell</extracomment>
  <translation>Пробел или Enter</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Skip a shell's flight</source>
  <extracomment>table cell</extracomment>
  <translation>Пропустить полёт снаряда</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Space, Enter or Escape</source>
  <extracomment>table cell</extracomment>
  <translation>Пробел, Enter или Esc</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Your own terrain</source>
  <translation>Свой рельеф</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>Choose **Game › Terrain › Own terrain…** and pick a text or CSV file that lists heights from left to right, in a row or in a column:</source>
  <translation>Выберите **Игра › Рельеф › Свой рельеф…** и укажите текстовый или CSV-файл, где высоты перечислены слева направо, в строку или в столбец:</translation>
</message>
<message>
  <location filename="../src/games/tanks/help.md"/>
  <source>They are stretched over the field, and the ground is levelled under each tank. Heights run from 0 to 100; if yours go beyond that, they are squeezed to fit. On a terrain of your own, some tanks may be out of each other's reach.</source>
  <translation>Они растягиваются на всё поле, а под каждым танком земля выравнивается. Высоты — от 0 до 100; если ваши выходят за эти пределы, они будут сжаты. На своём рельефе некоторые танки могут оказаться друг для друга недосягаемы.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/model.cpp"/>
  <source>Tricky five</source>
  <translation>Коварная пятёрка</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/model.cpp"/>
  <source>Five in a row, but threes and fours cost you</source>
  <translation>Пять в ряд, но за тройки и четвёрки придётся платить</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/rules.cpp"/>
  <source>Erased after {0}'s last move: {1}</source>
  <translation>Стёрто после последнего хода {0}: {1}</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/rules.cpp"/>
  <source>a move is a column's letter and a row's number, such as c4</source>
  <translation>ход — это буква столбца и номер строки, например c4</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} blocks five in a row, and escapes the eraser {1} times in 100</source>
  <translation>{0} не даёт собрать пять в ряд и избежит ластика с вероятностью {1}%</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} threatens five at {1}, and those marks escape the eraser {2} times in 100</source>
  <translation>{0} грозит пятёркой на {1}, и эти знаки избегут ластика с вероятностью {2}%</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} makes an open three, whose marks escape the eraser {1} times in 100</source>
  <translation>{0} строит открытую тройку, знаки которой избегут ластика с вероятностью {1}%</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} threatens five at {1}, and the gap keeps the eraser away</source>
  <translation>{0} грозит пятёркой на {1}, а пропуск уберегает от ластика</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} spoils a line in which your opponent has three of the five marks</source>
  <translation>{0} портит линию, где у соперника три знака из пяти</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{1} gives you three of the five marks in a line, and erases nothing</source>
  <extracomment>Plural: {1} gives you three of the five marks in {0} lines, and erases nothing</extracomment>
  <translation><numerusform>{1} даёт вам три знака из пяти в {0} линии и ничего не стирает</numerusform><numerusform>{1} даёт вам три знака из пяти в {0} линиях и ничего не стирает</numerusform><numerusform>{1} даёт вам три знака из пяти в {0} линиях и ничего не стирает</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{0} blocks an open two, and erases nothing</source>
  <translation>{0} закрывает открытую двойку и ничего не стирает</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>{1} makes an open two, and erases nothing</source>
  <extracomment>Plural: {1} makes {0} open twos, and erases nothing</extracomment>
  <translation><numerusform>{1} строит {0} открытую двойку и ничего не стирает</numerusform><numerusform>{1} строит {0} открытые двойки и ничего не стирает</numerusform><numerusform>{1} строит {0} открытых двоек и ничего не стирает</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/tutor.cpp"/>
  <source>two ways to five, unless the eraser takes them</source>
  <translation>два пути к пятёрке, если их не сотрёт ластик</translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>{0} mark</source>
  <extracomment>Plural: {0} marks</extracomment>
  <translation><numerusform>{0} знак</numerusform><numerusform>{0} знака</numerusform><numerusform>{0} знаков</numerusform></translation>
</message>
<message numerus="yes">
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>{1}, costs {0} mark</source>
  <extracomment>Plural: {1}, costs {0} marks</extracomment>
  <translation><numerusform>{1}, обойдётся в {0} знак</numerusform><numerusform>{1}, обойдётся в {0} знака</numerusform><numerusform>{1}, обойдётся в {0} знаков</numerusform></translation>
</message>
<message>
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>−{0}</source>
  <translation>−{0}</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/view.cpp"/>
  <source>Get five in a row. A three costs you a mark, and a four two</source>
  <translation>Соберите пять в ряд. За тройку стирается один знак, за четвёрку — два</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Get five in a row, and mind the eraser on the way there.</source>
  <translation>Соберите пять в ряд, но по дороге берегитесь ластика.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>X starts. Take turns to mark an empty cell. Then look at the longest unbroken line of your marks through the new one, across, down or diagonal:</source>
  <translation>Начинает X. По очереди ставьте свой знак в пустую клетку. Затем найдите самую длинную непрерывную линию ваших знаков, проходящую через новый, — по горизонтали, вертикали или диагонали:</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Its length</source>
  <extracomment>table cell</extracomment>
  <translation>Её длина</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>What happens</source>
  <extracomment>table cell</extracomment>
  <translation>Что происходит</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Four</source>
  <extracomment>table cell</extracomment>
  <translation>Четыре</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Two of your marks are erased</source>
  <extracomment>table cell</extracomment>
  <translation>Стираются два ваших знака</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Three</source>
  <extracomment>table cell</extracomment>
  <translation>Три</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>One of your marks is erased</source>
  <extracomment>table cell</extracomment>
  <translation>Стирается один ваш знак</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>The erased marks are drawn by lot from all of yours on the board, so even the new one may go. Their cells are free again, and a faint trace shows where they stood. If the board fills up, the game is a draw.</source>
  <translation>Какие знаки стереть, решает жребий среди всех ваших на доске, так что пропасть может и новый. Их клетки снова свободны, а на месте знаков остаётся бледный след. Если доска заполнится, будет ничья.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>X has made three in a row, and has lost a mark for it.</source>
  <translation>X собирает три в ряд и теряет за это знак.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Lines with gaps cost nothing: two marks, a gap and two more are one move from a win. The more marks you have, the less likely the eraser is to hit one that matters. Remember that it can also take a mark that was blocking your opponent.</source>
  <translation>Линии с пропусками ничего не стоят: два знака, пропуск и ещё два — это один ход до победы. Чем больше у вас знаков, тем реже ластик задевает важные. Помните, что он может стереть и знак, который сдерживал соперника.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Two, a gap and two: X has paid nothing, and wins on the marked cell.</source>
  <translation>Два, пропуск и два: X ничего не платит и выигрывает на отмеченной клетке.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Choose a cell, and see what it would cost</source>
  <extracomment>table cell</extracomment>
  <translation>Выбрать клетку и узнать цену хода</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Mark it</source>
  <extracomment>table cell</extracomment>
  <translation>Поставить знак</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Skip the erasing</source>
  <extracomment>table cell</extracomment>
  <translation>Пропустить стирание</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Enter, Space or Esc</source>
  <extracomment>table cell</extracomment>
  <translation>Enter, пробел или Esc</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/help.md"/>
  <source>Under **Settings** you can choose who starts, and switch the labels and the stroke through the winning line on or off.</source>
  <translation>В меню **Настройки** можно выбрать, кто начинает, а также включить или выключить координаты и зачёркивание победной линии.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your first mark</source>
  <extracomment>a step's title</extracomment>
  <translation>Ваш первый знак</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>X and O take turns to mark an empty cell. Five in a row wins, but the way there is tricky.</source>
  <translation>X и O по очереди ставят знаки в пустые клетки. Пять в ряд выигрывают, но путь к ним коварен.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Put an X anywhere you like.</source>
  <translation>Поставьте X куда угодно.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One mark, or two side by side, costs you nothing.</source>
  <translation>Один знак или два рядом ничего вам не стоят.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Three costs one</source>
  <extracomment>a step's title</extracomment>
  <translation>За тройку — один знак</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Whenever your move makes exactly three in a row, one of your marks is erased. Chance picks which.</source>
  <translation>Всякий раз, когда ваш ход даёт ровно три в ряд, один из ваших знаков стирается. Какой — решает случай.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Make three in a row, and watch the eraser.</source>
  <translation>Соберите три в ряд и следите за ластиком.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One mark is gone. It could have been any of yours, even the new one.</source>
  <translation>Один знак исчез. Это мог быть любой из ваших, даже новый.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Play at either end of your two marks in row 4.</source>
  <translation>Сыграйте с любого конца от двух своих знаков в строке 4.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Four costs two</source>
  <extracomment>a step's title</extracomment>
  <translation>За четвёрку — два</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Exactly four in a row is dearer still.</source>
  <translation>Ровно четыре в ряд обходятся ещё дороже.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Fill the gap in row 4.</source>
  <translation>Заполните пропуск в строке 4.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Two marks are gone. So building a line cell by cell seldom works.</source>
  <translation>Исчезли два знака. Поэтому строить линию клетка за клеткой удаётся редко.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>The gap is between c4 and e4.</source>
  <translation>Пропуск — между c4 и e4.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Leave a gap</source>
  <extracomment>a step's title</extracomment>
  <translation>Оставьте пропуск</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>The eraser counts only unbroken lines. Two marks, a gap and two more cost nothing, and are one move from five.</source>
  <translation>Ластик считает только непрерывные линии. Два знака, пропуск и ещё два ничего не стоят, а до пятёрки остаётся один ход.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Threaten five without making a three.</source>
  <translation>Создайте угрозу пятёрки, не строя тройку.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Nothing was erased, and O had to block the gap.</source>
  <translation>Ничего не стёрто, а O пришлось закрыть пропуск.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>That joins three or more, and wakes the eraser. Keep the gap, and add to the other side of it.</source>
  <translation>Так выходит три в ряд или больше, и ластик просыпается. Сохраните пропуск и добавьте знак по другую его сторону.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Stay in row 4, and make two marks, a gap and two marks.</source>
  <translation>Оставайтесь в строке 4: нужны два знака, пропуск и два знака.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Five wins</source>
  <extracomment>a step's title</extracomment>
  <translation>Пятёрка выигрывает</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>A move that makes five or more wins at once, and nothing is erased.</source>
  <translation>Ход, дающий пять и более в ряд, сразу выигрывает, и ничего не стирается.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Straight from two to five.</source>
  <translation>От двух сразу к пяти.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your diagonal has a gap in the middle.</source>
  <translation>В середине вашей диагонали есть пропуск.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Watch for gaps</source>
  <extracomment>a step's title</extracomment>
  <translation>Следите за пропусками</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Your opponent knows the same trick, so look out for pairs that lie in one line.</source>
  <translation>Соперник знает тот же приём, так что высматривайте пары на одной линии.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Blocked. Take care from now on: the eraser could take that very mark.</source>
  <translation>Закрыто. Дальше будьте осторожны: ластик может стереть именно этот знак.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>O fills the gap, and has five.</source>
  <translation>O заполняет пропуск и собирает пять.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Two gaps at once</source>
  <extracomment>a step's title</extracomment>
  <translation>Два пропуска сразу</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>One threat is simply blocked. To win, make two with the same mark.</source>
  <translation>Одну угрозу просто закроют. Чтобы выиграть, создайте две одним знаком.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Find the cell that threatens two fives.</source>
  <translation>Найдите клетку, которая грозит двумя пятёрками.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>O can fill only one of the gaps.</source>
  <translation>O может заполнить только один пропуск.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Look where row 4 crosses column f.</source>
  <translation>Посмотрите, где строка 4 пересекает столбец f.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Fill the other.</source>
  <translation>Заполните другой.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>A win without a single mark erased.</source>
  <translation>Победа без единого стёртого знака.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Column f has one gap left.</source>
  <translation>В столбце f остался один пропуск.</translation>
</message>
<message>
  <location filename="../src/games/tricky_five/lesson.txt"/>
  <source>Build in pairs, leave gaps, and aim for two threats at once. Try it against level 1.</source>
  <translation>Стройте парами, оставляйте пропуски и добивайтесь двух угроз сразу. Попробуйте на уровне 1.</translation>
</message>
</context>
</TS>
