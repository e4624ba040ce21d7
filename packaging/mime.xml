<?xml version="1.0" encoding="UTF-8"?>
<!-- shared-mime-info defines SGF itself, as application/x-go-sgf. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-save">
    <comment>Parlour save</comment>
    <comment xml:lang="fr">Sauvegarde Parlour</comment>
    <comment xml:lang="hu">Parlour-mentés</comment>
    <comment xml:lang="pl">Zapis Parlour</comment>
    <comment xml:lang="ru">Сохранение Parlour</comment>
    <sub-class-of type="application/json"/>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
    <magic>
      <match type="string" value="&quot;format&quot;: &quot;parlour-save&quot;" offset="0:8"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-gomocup-psq">
    <comment>Gomocup record</comment>
    <comment xml:lang="fr">Partie Gomocup</comment>
    <comment xml:lang="hu">Gomocup-játszma</comment>
    <comment xml:lang="pl">Zapis Gomocup</comment>
    <comment xml:lang="ru">Запись Gomocup</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
    <magic>
      <match type="string" value="Piskvorky " offset="0"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-othello-obf">
    <comment>Othello position</comment>
    <comment xml:lang="fr">Position de reversi</comment>
    <comment xml:lang="hu">Othello-állás</comment>
    <comment xml:lang="pl">Pozycja Othello</comment>
    <comment xml:lang="ru">Позиция отелло</comment>
    <sub-class-of type="text/plain"/>
    <!-- A low weight, since other programs use this extension too. -->
    <glob pattern="*.obf" weight="40"/>
  </mime-type>
  <mime-type type="text/x-parlour-moves">
    <comment>List of moves</comment>
    <comment xml:lang="fr">Liste de coups</comment>
    <comment xml:lang="hu">Lépéslista</comment>
    <comment xml:lang="pl">Lista ruchów</comment>
    <comment xml:lang="ru">Список ходов</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.moves"/>
  </mime-type>
</mime-info>
