## A file of puzzles.

import-no_puzzle = { $file } enthält kein Rätsel
import-other_kind = dieses Rätsel wird als { $kind } gelesen, soll aber { $named } sein
    .hint = prüfen Sie, ob alle Vorgaben da sind, oder geben Sie { $kind } als Art an
import-stray_rule = diese Zeile ist vielleicht eine Regel und lässt sich hier nicht als solche lesen
    .hint = schreiben Sie eine Regel direkt über ihr Gitter, etwa "stars: 2"; beginnen Sie einen Titel mit #
import-too_many_puzzles = die Datei enthält mehr als { $most } Rätsel
    .hint = teilen Sie sie auf
import-game_id_of_several = diese Spiel-ID passt zu { $kinds }
    .hint = geben Sie die Art an: mit --kind oder mit kind im Abschnitt
import-damaged_game_id = diese Spiel-ID ist beschädigt oder unvollständig
    .hint = kopieren Sie sie noch einmal ganz
import-no_such_boxes = es gibt kein Sudoku mit Blöcken aus { $rows } Zeilen und { $columns } Spalten
    .hint = wählen Sie in Solo 2x2, 2x3, 2x4, 3x3, 3x4 oder 4x4
import-link_without_puzzle = dieser Link enthält kein lesbares Rätsel, und thermobook lädt nichts herunter
    .hint = öffnen Sie ihn, und fügen Sie das Gitter selbst oder seinen f-puzzles-Link ein; beginnen Sie einen Kommentar mit #
import-damaged_link = das Rätsel in diesem Link ist beschädigt oder unvollständig
    .hint = kopieren Sie den ganzen Link noch einmal
import-missing_heading = diesem Rätsel fehlt [{ $heading }]
    .hint = prüfen Sie, ob alles kopiert wurde
import-too_few_row_clues = das Gitter hat { $rows } Zeilen, aber Vorgaben für { $clues }
    .hint = geben Sie für jede Zeile eine Zahl an, oder - für eine fehlende

## Rules and kinds that thermobook lacks.

import-unknown_rule = { $rule } ist eine Regel, die thermobook hier nicht lesen kann
    .hint = ohne sie wäre das Ergebnis falsch; entfernen Sie sie nur, wenn das Rätsel sie nicht braucht
import-name_the_kind = ist das Rätsel ein gewöhnliches { $kinds }, geben Sie das an: in JSON mit dem Schlüssel "kind", sonst in einer Zeile über dem Gitter
import-give_thermometers = geben Sie sie als "thermometers" an, von der Kugel aus: [[[0,0],[0,1]]] in JSON, r1c1 r1c2 im Text
import-unknown_kind = { $kind } ist eine Rätselart, die thermobook nicht kennt
    .hint = lassen Sie dieses Rätsel weg
import-if_only_a_title = ; ist dies nur ein Titel, beginnen Sie ihn mit #
import-rules_of_solo = { $letters } aus Solo zugleich
import-rule_of_unequal = Adjacent aus Unequal
import-two_kinds = { $first } mit { $second }

## Formats that are not read.

import-foreign_format = { $what } liegt in einem Format vor, das thermobook nicht liest: { $format }
import-this_link = dieser Link
import-format_webpbn = das XML von webpbn
import-format_cwd = .cwd für Nonogramme
import-format_olsak = Olšáks .g für Nonogramme
import-format_mk = .mk oder .nin für Nonogramme
import-format_puzz_link = das von puzz.link und PUZ-PRE
import-format_penpa = das von Penpa
import-format_jpz = das XML von Crossword Compiler
import-format_xd = .xd für Kreuzworträtsel
import-export_as_non = exportieren Sie es als .non-Datei
import-type_as_text = tippen Sie seine Vorgaben als Text

## A sudoku as text.

import-sudoku_or_regions = dies kann ein Sudoku ohne Lösung sein oder die Gebiete eines Chaos-Sudokus
    .hint = schreiben Sie für ein Chaos-Sudoku eine Zeile "jigsaw", dann die Vorgaben, dann die Gebiete
import-not_a_thermometer = { $label } ist kein Thermometer
    .hint = schreiben Sie bei einer anderen Rätselart deren Namen in eine Zeile über das Gitter
import-write_from_bulb = schreiben Sie ein Thermometer von der Kugel aus, etwa r2c5 r2c4 r2c3
import-uneven_boxes = die Blöcke dieser Zeile sind nicht gleich breit
    .hint = schreiben Sie 0 oder . für jedes leere Feld
import-wrong_line_length = diese Zeile hat { $cells } Felder, was zu keinem Sudoku passt
    .hint = eine Zeile hat { $row } Felder, ein ganzes Gitter { $grid }; schreiben Sie 0 oder . für jedes leere Feld
import-thermometer_before_grid = dieses Thermometer steht vor dem ersten Gitter
    .hint = schreiben Sie zuerst das Gitter, mit . für jedes leere Feld
import-neither_row_nor_thermometer = dies ist weder eine Gitterzeile noch ein Thermometer
    .hint = schreiben Sie ein Thermometer von der Kugel aus, etwa r2c5 r2c4 r2c3; beginnen Sie einen Kommentar mit #
import-too_few_rows = das Gitter hat { $rows } Zeilen statt { $side }
    .hint = schreiben Sie alle Zeilen vor die Thermometer
import-two_puzzles_in_line = das Rätsel kann hier { $first } oder { $second } sein
    .hint = schreiben Sie jedes Rätsel in eine eigene Zeile, oder überschreiben Sie seine Spalte mit "puzzle"
import-no_whole_grid = diese Zeile enthält kein ganzes Gitter
    .hint = ein 9x9-Gitter hat 81 Felder, mit 0 oder . für jedes leere
import-rounded_grid = eine Tabellenkalkulation hat dieses Gitter für eine Zahl gehalten und gerundet
    .hint = formatieren Sie die Spalte als Text und fügen Sie die Rätsel neu ein, oder schreiben Sie . für jedes leere Feld
import-missing_pencil_mark = den Kandidaten von { $cell } fehlt die { $digit }, die dort in der Lösung steht
    .hint = ergänzen Sie sie, oder geben Sie das Gitter ohne Kandidaten an
import-sukaku = dieses Rätsel beruht wie ein Sukaku auf seinen Kandidaten, und diese Regel kennt thermobook nicht
    .hint = geben Sie das Gitter nur mit seinen Vorgaben an
import-five_or_samurai = dies können fünf Sudokus oder ein Samurai sein: { $cause }
    .hint = vergleichen Sie bei einem Samurai die gemeinsamen Blöcke, oder schreiben Sie seine 21 Zeilen unter eine Zeile "samurai"; ändern Sie bei fünf Sudokus die Reihenfolge
import-each_stands_alone = jedes hat für sich genau eine Lösung
import-shared_boxes_differ = ihre gemeinsamen Blöcke weichen in ein oder zwei Feldern ab

## A sudoku in a spreadsheet.

import-wrong_sheet_width = diese Tabelle hat { $columns } Spalten mit Feldern, was zu keinem Sudoku passt
    .hint = eine Zeile hat { $sides } Felder; löschen Sie alles neben dem Gitter
import-doubtful_columns = das Gitter kann in den Spalten { $one } oder { $other } liegen
    .hint = schreiben Sie 0 oder . in die leeren Felder seiner ersten Spalte
import-span = { $first } bis { $last }
import-wrong_sheet_height = diese Tabelle hat { $rows } Zeilen mit Ziffern, und ein Gitter braucht { $side }
    .hint = prüfen Sie, ob alles kopiert wurde, und schreiben Sie 0 oder . in eine ganz leere Zeile
import-doubtful_start = das Gitter kann in Zeile { $one } oder in Zeile { $other } beginnen
    .hint = schreiben Sie 0 oder . in die Felder einer ganz leeren Zeile

## Thermometers as text.

import-write_positions = schreiben Sie für jedes Feld Thermometer.Position, oder - für eines ohne Thermometer
import-position_twice = { $position } steht sowohl in { $first } als auch in { $second }
    .hint = geben Sie jedem Feld eines Thermometers eine eigene Position
import-missing_position = Thermometer { $number } hat keine Position { $position }
    .hint = die Positionen zählen lückenlos ab 1 an der Kugel
import-not_a_position = { $text } hat nicht die Form Thermometer.Position
    .hint = 3.1 ist die Kugel von Thermometer 3; hängen Sie * für bekanntes Quecksilber an, x für bekannte Luft

## Nonograms in .non files.

import-nonogram_in_colour = dies ist die .non-Datei eines farbigen Nonogramms, das thermobook nicht drucken kann
    .hint = wählen Sie ein schwarz-weißes
import-nonogram_lacks_key = diesem Nonogramm fehlt { $side } oder { $heading }
    .hint = prüfen Sie, ob alles kopiert wurde
import-nonogram_miscounted = { $side } ist { $count }, aber unter { $heading } steht eine andere Zahl von Zeilen
    .hint = schreiben Sie für jede eine Zeile, mit 0 für eine leere

## Manifests.

import-not_a_manifest = { $file } ist kein Manifest
    .hint = `thermobook build SPEC --manifest FILE.json` schreibt eines
import-not_a_number = { $value } ist keine Nummer eines Rätsels oder einer Seite
import-no_such_day = { $date } gibt es im Kalender nicht
import-on_no_page = es steht auf keiner Seite
import-beyond_last_page = es steht auf Seite { $page } von { $pages }
import-wrong_box = sein Rahmen kann kein Gitter von { $size } fassen
import-page_or_box_alone = es hat eine Seite ohne Rahmen oder einen Rahmen ohne Seite
import-later_manifest = dieses Manifest hat ein anderes Format als 1
    .hint = aktualisieren Sie auf eine neuere Version von thermobook

## What was expected, where a file has something else or ends.

import-whole_json = vollständiges JSON
import-list_of_puzzles = eine Liste von Rätseln
import-smaller_puzzle = ein Rätsel von weniger als 1 MB
import-a_thermometer = ein Thermometer
import-a_title = ein Titel
import-its_grid = sein Gitter
import-its_id = seine Kennung
import-its_game_id = seine Spiel-ID
import-its_link = sein Link
import-the_size = die Größe
import-row_of = Zeile { $number } von { $count }
import-column_clues = die Vorgaben der Spalten
import-row_clues = die Vorgaben der Zeilen
import-column = Spalte
import-row = Zeile
import-format_across_text = das Textformat von Across Lite
import-export_as_ipuz = exportieren Sie es als .ipuz oder .puz
import-crossword_unprintable = dieses Rätsel hat { $what }; das können wir nicht drucken
    .hint = exportieren Sie ein Bild davon aus dem Programm, das es erstellt hat, und setzen Sie es auf eine eigene Seite
import-bars = Trennbalken zwischen den Feldern
import-divided_cells = geteilte Felder
import-pictures_in_cells = Bilder in den Feldern
import-labels_in_cells = Beschriftungen in den Feldern
import-shapes_in_cells = andere Formen als Kreise in den Feldern
import-clues_in_cells = seine Fragen in den Feldern
import-other_than_crossword = eine andere .ipuz-Art als crossword
import-diagramless = ein Gitter ohne vorgegebene Felder
import-cells_in_no_word = Felder, die zu keinem Wort gehören
import-own_numbers = eine andere als die übliche Nummerierung
import-clues_without_words = Fragen, die zu keinem Wort des Gitters gehören
import-other_directions = Fragen in anderen Richtungen als waagerecht und senkrecht
import-crossword_size = sein Gitter ist { $size } groß, und ein Kreuzworträtsel hat 2 bis { $most } Felder je Richtung
    .hint = geben Sie ein kleineres Rätsel mit seinen Maßen an
import-crossword_without_solution = seine Lösung hat keinen Buchstaben für { $cell }, also ließe sich keine Lösung drucken
    .hint = speichern Sie es noch einmal mit der ganzen Lösung
import-crossword_without_clue = es hat keine Frage für { $word }
    .hint = geben Sie jedem Wort eine Frage
import-puz_damaged = diese .puz-Datei ist beschädigt oder unvollständig
    .hint = laden oder speichern Sie sie noch einmal
import-puz_locked = seine Lösung ist gesperrt, also ließe sich keine Lösung drucken
    .hint = entsperren Sie sie mit dem Schlüssel in Ihrem Kreuzwortprogramm und speichern Sie neu
import-puz_unsolved = es wurde ohne Lösung gespeichert, also ließe sich keine drucken
    .hint = bitten Sie den Autor um eine Datei mit Lösung
