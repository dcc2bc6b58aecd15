## A puzzle that cannot be printed.

puzzle-full = dieses Gitter ist voll, also kein Rätsel
    .hint = ist es die Lösung des vorigen, schreiben Sie "Solution:" davor
puzzle-no_solution = dieses Rätsel hat keine Lösung: { $cause }
puzzle-every_way_fails = jeder Versuch, das Gitter zu füllen, scheitert
puzzle-several_solutions = dieses Rätsel hat mehrere Lösungen; zwei unterscheiden sich hier: { $places }
    .hint = fügen Sie eine Vorgabe hinzu, die eine dieser Stellen festlegt
puzzle-unproved = die Suche nach den Lösungen dieses Rätsels dauert zu lange, es lässt sich also nicht prüfen
    .hint = fügen Sie eine Vorgabe hinzu, oder lassen Sie es weg
# $cause is one of the two entries below.
puzzle-misstated = die angegebene Lösung dieses Rätsels { $cause }
    .hint = das Rätsel oder seine Lösung hat einen Tippfehler; vergleichen Sie beide mit dem Original
puzzle-differs = weicht hier von der richtigen ab: { $places }
puzzle-miscounted = hat zu wenige oder zu viele Felder, oder eine Ziffer, die nicht in das Gitter passt

## In a list of places.

puzzle-line = die Linie { $place }
puzzle-more_cells = { $count } weitere Felder
puzzle-more_lines = { $count } weitere Linien

## Notes on a level. Each follows "puzzle 3".

puzzle-level_unproved = wird als { $printed } gedruckt, und unsere Logik löst es nicht zu Ende
puzzle-level_differs = wird als { $printed } gedruckt, und wir stufen es als { $found } ein
puzzle-no_level = wird ohne Stufe gedruckt, da unsere Logik es nicht zu Ende löst

## Links and formats.

puzzle-link_damaged = das Rätsel in diesem Link ist beschädigt oder unvollständig
    .hint = scannen Sie den Code noch einmal, oder kopieren Sie den ganzen Link
puzzle-link_from_later_release = dieser Link stammt aus einer neueren Version
    .hint = aktualisieren Sie thermobook
puzzle-link_not_unique = das Rätsel in diesem Link hat nicht genau eine Lösung
puzzle-no_sudokupad_link = für { $id } gibt es keinen Link: SudokuPad kennt die Rätselart { $kind } nicht
    .hint = verwenden Sie --format svg für ein Bild oder `thermobook reprint` für eine Seite
puzzle-not_one_line = Rätsel der Art { $kind } lassen sich nicht als eine Zeile von Ziffern schreiben
    .hint = verwenden Sie --format csv oder json, die ebenfalls ein Rätsel je Zeile haben

## A proof that fails.

puzzle-solvers_disagree = Logik und Suche kommen bei diesem Rätsel zu verschiedenen Lösungen
    .hint = das ist ein Fehler in thermobook; bitte melden Sie ihn mit dem Rätsel
puzzle-made_wrongly = dieses Rätsel hat die Prüfung nicht bestanden
    .hint = das ist ein Fehler in thermobook; bitte melden Sie ihn, und verwenden Sie so lange einen anderen Startwert (seed)
puzzle-failed_verification = Rätsel { $id } hat die Prüfung nicht bestanden: { $what }
    .hint = das ist ein Fehler in thermobook; bitte melden Sie ihn mit der Kennung, und verwenden Sie so lange einen anderen Startwert (seed)
# Of a manifest. $name is an Kennung, or the entry below.
puzzle-false_claim = Rätsel { $name }: { $what }
    .hint = drucken Sie nicht aus dieser Datei; erstellen Sie das Buch neu
puzzle-on_line = in Zeile { $line }

## What fails, after the colon of those two.

puzzle-generator_gave_up = sein Generator hat aufgegeben
puzzle-wrong_answer = die angegebene Lösung stimmt nicht
puzzle-has_none = es hat keine Lösung
puzzle-has_several = es hat mehrere Lösungen
puzzle-over_budget = die Suche nach Lösungen dauert zu lange
puzzle-beyond_logic = Logik löst es nicht zu Ende
puzzle-logic_differs = Logik führt zu einer anderen Lösung
puzzle-not_of_level = es hat nicht die Stufe { $level }
puzzle-of_other_level = es hat die Stufe { $found } statt { $level }
puzzle-other_than_its_id = seine Kennung ergibt ein anderes Rätsel
puzzle-mislabelled = es ist falsch bezeichnet: Es ist { $recipe }, Aufwand { $effort }
puzzle-kind_or_grade_mislabelled = seine Art oder seine Stufe ist falsch angegeben
