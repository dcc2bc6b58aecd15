## What is missing or expected. Each is a noun in the nominative, with its article.

kind-its_grid = sein Gitter
kind-its_stars = seine Sterne
kind-row_of = Zeile { $number } von { $rows }
kind-rows_of_regions = die Zeilen seiner Gebiete
kind-a_cage = ein Käfig
kind-a_sign = ein Zeichen
kind-a_cell = ein Feld des Gitters
kind-a_passage = ein Durchgang zwischen zwei Räumen mit gemeinsamer Wand
kind-cages = Käfige mit "cells" und "target"
kind-cells = Felder in der Form [Zeile, Spalte]
kind-pairs_of_cells = Paare von Feldern (das kleinere zuerst)
kind-revealed_cells = Felder des Gitters als [Zeile, Spalte, 1 für Quecksilber oder 0 für Luft]
kind-runs = Reihen mit "cells" und "sum"
kind-thermometers = Thermometer mit Feldern in der Form [Zeile, Spalte]
kind-number_from_zero = eine Zahl ab 0
kind-two_numbers = zwei Zahlen
kind-ones_and_zeros = { $count } Einsen und Nullen
kind-maze_styles = square, hexagon oder circle
kind-places_of_rooms = Zeile und Spalte jedes Raums (der Reihe nach)
kind-list_of_words = eine Liste mit 1 bis { $most } Wörtern
kind-row_and_column = eine Zeile und eine Spalte
kind-rows_of_one_length = gleich lange Zeilen
kind-text = Text

## The signs of each kind, as hints.

kind-digit_signs = schreiben Sie jede Zeile ganz aus, mit . für ein offenes Feld
kind-blanks = schreiben Sie 0 oder . für jedes leere Feld
kind-binary_signs = schreiben Sie jede Zeile ganz aus, mit 0, 1 und . für ein offenes Feld
kind-bridges_signs = schreiben Sie jede Zeile ganz aus, mit 1 bis 8 für eine Insel und . für Wasser
kind-bridges_entries = schreiben Sie für je zwei Inseln eine Zeile mit der Zahl ihrer Brücken: r1c1 r1c4 2
kind-kakuro_signs = schreiben Sie jede Zeile ganz aus, mit # für ein schwarzes und . für ein offenes Feld
kind-kakuro_signs_with_sums = schreiben Sie . für ein offenes Feld, \ für ein schwarzes und 16\7 für die Summen 16 senkrecht und 7 waagerecht
kind-nonogram_entries = schreiben Sie 1 für ein ausgemaltes Feld, 0 für ein leeres und . für ein offenes
kind-region_signs = nennen Sie das Gebiet jedes Feldes mit einem Buchstaben, in { $rows } Zeilen wie AABB
kind-skyscrapers_signs = schreiben Sie das Gitter mit den Vorgaben ringsum, und . in die vier Ecken und überall, wo keine Zahl steht
kind-slitherlink_signs = schreiben Sie jede Zeile ganz aus, mit 0 bis 3 für eine Vorgabe und . für ein Feld ohne Vorgabe
kind-slitherlink_entries = schreiben Sie 1 für jedes Feld innerhalb des Rundwegs, 0 außerhalb und . für ein offenes; oder zeichnen Sie ihn wie `solve`, mit x für ein Kreuz
kind-star_battle_entries = schreiben Sie * für einen Stern, x für ein Feld ohne Stern und . für ein offenes
kind-thermometers_entries = schreiben Sie jede Zeile ganz aus, mit 1 für Quecksilber, 0 für Luft und . für ein offenes Feld

## Grids, rows and cells.

kind-unreadable_size = ein Gitter von { $size } lässt sich nicht lesen
kind-sides = eine Seite hat 1 bis { $most } Felder
kind-no_such_side = diese Rätselart gibt es nicht in { $size }
    .hint = ihre Seiten reichen von { $least } bis { $most }
kind-size_misstated = dieses Gitter misst { $size }, und die Zeile darüber nennt { $first } mal { $second }
    .hint = prüfen Sie, ob alles kopiert wurde
kind-key_misstated = das Gitter misst { $size }, was nicht zu { $key } passt
    .hint = prüfen Sie, ob alles kopiert wurde
kind-row_miscounted = { $count ->
    [one] Zeile { $number } hat { $count } Feld statt { $wanted }
   *[other] Zeile { $number } hat { $count } Felder statt { $wanted }
}
kind-stray_sign = { $sign } ist kein Feld dieses Gitters
kind-not_a_cell = { $text } ist kein Feld
    .hint = r2c5 ist Zeile 2, Spalte 5
kind-no_such_cell = das Gitter von { $size } hat kein Feld { $cell }
kind-first_cell = r1c1 ist das Feld oben links; in JSON heißt es [0, 0]

## A reader's entries.

kind-takes_no_entries = bei dieser Rätselart lassen sich keine Einträge eingeben
    .hint = vergleichen Sie sie mit `show --solution`
kind-entries_miscounted = { $count ->
    [one] die Einträge haben { $count } Feld, und das Rätsel hat { $wanted }
   *[other] die Einträge haben { $count } Felder, und das Rätsel hat { $wanted }
}
kind-not_a_thermometers_entry = { $sign } ist kein Eintrag in einem Thermometer-Rätsel
kind-not_a_bridge = { $text } nennt nicht zwei Inseln und ihre Brücken
kind-bridge_joins_nothing = { $text } verbindet keine zwei benachbarten Inseln
kind-digit_in_black_cell = { $cell } ist schwarz und hat eine Ziffer
kind-drawing_lacks_dots = die Zeichnung hat nicht in jeder zweiten Zeile die Punkte eines Gitters von { $size }

## Sudokus.

kind-no_such_sudoku = es gibt kein Sudoku der Größe { $size }
kind-sudoku_miscounted = ein Sudoku von { $size } hat { $wanted } Felder, und dieses hat { $count }
    .hint = prüfen Sie seine Größe und seine Zeilen
kind-not_a_digit = { $sign } ist keine Ziffer eines Sudokus
    .hint = verwenden Sie 1 bis 9, A bis G für 10 bis 16 und 0 oder . für ein leeres Feld; ein Kommentar beginnt mit #
kind-digit_too_high = { $digit } ist zu groß für ein Sudoku von { $side }x{ $side }
    .hint = seine Zahlen reichen von 1 bis { $side }
kind-no_such_samurai = es gibt kein Samurai-Sudoku der Größe { $size }
    .hint = seine Größe ist { $side }
kind-samurai_miscounted = ein Samurai-Sudoku hat { $wanted } Zeilen, und dieses hat { $count }
    .hint = prüfen Sie seine Zeilen
kind-digit_outside_samurai = { $cell } hat eine Ziffer und liegt in keinem der fünf Gitter
    .hint = lassen Sie das Feld leer

## Regions.

kind-regions_miscounted = { $count ->
    [one] die Gebiete bedecken { $count } Feld statt { $wanted }
   *[other] die Gebiete bedecken { $count } Felder statt { $wanted }
}
kind-too_many_regions = dieses Gitter hat mehr als { $most } Gebiete
kind-wrong_number_of_regions = { $count ->
    [one] dieses Gitter hat { $count } Gebiet und braucht { $wanted }
   *[other] dieses Gitter hat { $count } Gebiete und braucht { $wanted }
}
kind-region_in_pieces = das Gebiet von { $cell } hängt nicht zusammen
    .hint = seine Felder müssen über ihre Seiten verbunden sein
kind-region_wrong_size = { $count ->
    [one] das Gebiet von { $cell } hat { $count } Feld statt { $wanted }
   *[other] das Gebiet von { $cell } hat { $count } Felder statt { $wanted }
}
kind-region_too_large = das Gebiet von { $cell } hat { $count } Felder, und es gibt nur neun Ziffern
kind-digit_too_high_for_region = die Ziffer in { $cell } ist zu groß für ein Gebiet der Größe { $count }
    .hint = prüfen Sie die Ziffer und ihr Gebiet

## Cages.

kind-no_cage = dieses Rätsel hat keinen Käfig
    .hint = schreiben Sie im Text für jeden eine Zeile wie 12+: r1c1 r1c2
kind-not_a_cage_sign = { $sign } ist kein Rechenzeichen eines Käfigs
    .hint = schreiben Sie +, -, * oder /
kind-cage_cell_twice = Käfig { $number } enthält { $cell } zweimal
    .hint = nennen Sie jedes seiner Felder einmal
kind-cage_too_large = Käfig { $number } hat { $count } Felder
    .hint = ein Käfig kann höchstens { $most } haben
kind-cage_in_pieces = Käfig { $number } hängt nicht zusammen
    .hint = nennen Sie Felder, die über ihre Seiten verbunden sind
kind-cages_overlap = Käfig { $number } überschneidet Käfig { $other } in { $cell }
    .hint = ein Feld liegt in höchstens einem Käfig
kind-cage_without_number = Käfig { $number } hat keine Zahl, und diese Regel kennt thermobook nicht
    .hint = geben Sie seine Zahl an, wie in 12: r1c1 r1c2
kind-cage_no_sum = Käfig { $number } ist keine Summe
    .hint = ein Killer-Sudoku hat nur Summen; ist dies ein Calcudoku?
kind-cage_without_sign = Käfig { $number } hat kein Rechenzeichen
    .hint = schreiben Sie +, -, * oder / zu seiner Zahl
kind-cage_sign_for_two = Käfig { $number } hat - oder / und mehr als zwei Felder
    .hint = diese Zeichen gelten für zwei Felder

## Thermometers.

kind-thermometer_leaves_grid = Thermometer { $number } verlässt das Gitter von { $size } bei { $cell }
kind-thermometer_cell_twice = Thermometer { $number } läuft zweimal durch { $cell }
    .hint = nennen Sie jedes seiner Felder einmal, von der Kugel aus
kind-thermometer_jumps = Thermometer { $number } springt von { $from } nach { $to }
    .hint = nennen Sie jedes Feld auf dem Weg, von der Kugel aus
kind-thermometer_diagonal = Thermometer { $number } springt diagonal von { $from } nach { $to }
    .hint = nur in einem Sudoku darf es diagonal verlaufen
kind-thermometers_overlap = Thermometer { $number } überschneidet Thermometer { $other } in { $cell }
    .hint = nur in einem Sudoku dürfen sie Felder teilen
kind-thermometer_empty = Thermometer { $number } hat keine Felder
    .hint = nennen Sie seine Felder von der Kugel aus, oder entfernen Sie es
kind-too_many_thermometers = Thermometer { $number } ist eines zu viel
    .hint = ein Sudoku kann höchstens { $most } Thermometer haben
kind-thermometers_clue = eine Vorgabe ist eine Anzahl von Feldern, oder -, wenn sie fehlt
# $what is one of the two nouns below.
kind-clues_miscounted = falsche Zahl von Vorgaben (eine je { $what }): { $count }, das Gitter braucht aber { $wanted }
    .hint = geben Sie alle an; eine fehlende ist - im Text und null in JSON
kind-row = Zeile
kind-column = Spalte

## Futoshiki.

kind-not_a_sign = dies ist kein Zeichen zwischen zwei Feldern
    .hint = schreiben Sie es als r1c1 < r1c2
kind-no_neighbours = { $one } und { $other } sind keine Nachbarn
    .hint = ein Zeichen steht zwischen zwei Feldern mit gemeinsamer Seite
kind-two_signs = zwischen { $one } und { $other } stehen zwei Zeichen
    .hint = behalten Sie das richtige

## Kakuro.

kind-run_too_long = die Reihe ab { $cell } hat { $count } Felder, und es gibt nur neun Ziffern
    .hint = prüfen Sie, ob ein schwarzes Feld fehlt
kind-not_a_run = [{ $run }] ist keine Reihe dieses Gitters
    .hint = eine Reihe reicht von einem schwarzen Feld zum nächsten
kind-sum_without_cell = für die Summe von { $run } fehlt ein Feld
    .hint = beginnen Sie das Gitter mit einer Zeile und einer Spalte aus #
kind-two_sums = { $run } hat zwei Summen
    .hint = behalten Sie eine
kind-sum_without_run = auf eine Summe in { $cell } folgt kein weißes Feld

## Nonograms.

kind-nonogram_lacks_clues = diesem Nonogramm fehlen die Vorgaben der Zeilen oder der Spalten
    .hint = schreiben Sie "rows", dann die Zahlen jeder Zeile, "columns" und die Zahlen jeder Spalte, jeweils in einer eigenen Zeile; 0 steht für eine leere Reihe
kind-row_overfull = die Blöcke von Zeile { $number } brauchen mehr als ihre { $count } Felder
kind-column_overfull = die Blöcke von Spalte { $number } brauchen mehr als ihre { $count } Felder
kind-check_runs = prüfen Sie die Vorgabe, und ob eine Zeile oder Spalte fehlt

## Skyscrapers.

kind-skyscrapers_not_square = dieses Gitter misst { $size }, und Wolkenkratzer stehen in einem Quadrat
kind-height_too_high = ein Gitter von { $size } kann keine { $number } enthalten
    .hint = Höhen und Vorgaben reichen von 1 bis { $side }
kind-edge_miscounted = { $count ->
    [one] { $key } hat { $count } Vorgabe statt { $wanted }
   *[other] { $key } hat { $count } Vorgaben statt { $wanted }
}
    .hint = schreiben Sie null, wo keine steht
kind-number_in_corner = dieses Gitter hat eine Zahl in einer Ecke, wo keine Vorgabe stehen kann

## Other kinds.

kind-binary_odd_side = ein Gitter von { $size } kann nicht in jeder Reihe gleich viele Nullen und Einsen haben
kind-no_islands_in_line = keine zwei Inseln dieses Gitters liegen in derselben Zeile oder Spalte
kind-no_such_maze = ein solches Labyrinth gibt es nicht in der Größe { $size }
kind-grid_unlike_words = das Gitter hat nicht die Felder und Buchstaben seiner Wörter
    .hint = schreiben Sie #, wo kein Feld ist, und . für ein leeres
kind-word_not_straight = { $word } verläuft nicht von { $from } bis { $to }
    .hint = ein Wort verläuft geradlinig, mit einem Buchstaben je Feld

## Game Kennungen of Simon Tatham's puzzles, whose menus are in English.

kind-damaged_game_id = diese Spiel-ID ist beschädigt oder unvollständig
    .hint = kopieren Sie sie noch einmal ganz, aus Specific im Menü Game
kind-unruly_equal_lines = diese Partie Unruly erlaubt gleiche Zeilen und Spalten, ein Binärrätsel aber nicht
    .hint = kreuzen Sie im Menü Type unter Custom „Unique rows and columns“ an
kind-bridges_other_rules = diese Partie Bridges hat andere Regeln als die üblichen
    .hint = erlauben Sie im Menü Type unter Custom Schleifen und höchstens 2 Brücken je Richtung
kind-pattern_with_givens = diese Partie Pattern hat vorgegebene Felder
    .hint = wählen Sie eine, die nur Zahlen vorgibt
kind-loopy_not_squares = diese Partie Loopy hat kein Gitter aus Quadraten
    .hint = wählen Sie Squares im Menü Type
kind-a_spot = zwei Zahlen von 0 bis 1
kind-enough_dots = 10 bis 120 verschiedene Punkte, mit Buchstaben höchstens 26
kind-a_spot_for_each_dot = ein Platz für die Zahl jedes Punkts
kind-code_of_solution = eine Zahl von 1 bis 26 für jeden der 26 Buchstaben der Lösung und 0 für ein schwarzes Feld
kind-word_of_letters = ein Wort mit 2 bis { $most } Buchstaben
kind-code_of_text = den Text in Großbuchstaben, mit genau einem eigenen Zeichen für jeden Buchstaben
kind-unequal_categories = { $name } hat { $count } Begriffe, und { $first } hat { $wanted }
    .hint = geben Sie jeder Gruppe gleich viele
kind-count_of_categories = ein Logical hat { $least } bis { $most } Gruppen mit je { $least } bis { $items } Begriffen
    .hint = geben Sie zuerst die Personen an und dann, was sie haben
kind-unfit_item = { $item } taugt nicht als Beschriftung eines Logicals
    .hint = geben Sie 1 bis { $most } Zeichen ohne geschweifte Klammern an
kind-item_twice = { $item } kommt zweimal vor, also könnte ein Hinweis beides meinen
    .hint = geben Sie jedem Begriff einen eigenen Namen
kind-a_logic_clue = einen Hinweis vom Typ same, differ, either, pairs oder before mit der passenden Zahl verschiedener Begriffe
kind-list_of_clues = eine Liste von höchstens { $most } Hinweisen
