## Dealing the puzzles.

build-repeats_puzzle = { $what } wiederholt Rätsel { $number }
build-repeats_avoided = { $what } wiederholt ein Rätsel aus { $file }, das gemieden werden soll
build-this_puzzle = dieses Rätsel
build-this_picture = dieses Bild
build-remove_repeated_id = entfernen Sie diese Kennung; auch gedreht oder gespiegelt gilt ein Rätsel als dasselbe
build-remove_repeat = entfernen Sie es; auch gedreht oder gespiegelt gilt ein Rätsel als dasselbe
build-run_out = von { $recipe } gibt es nach { $count } keine weiteren verschiedenen Rätsel
    .hint = verlangen Sie weniger, oder nehmen Sie eine weitere Größe, einen Stil oder eine Stufe dazu
build-effort_not_met = keines von { $count } Rätseln der Art { $recipe } hat einen Aufwand von { $least } bis { $most }
build-other_size_or_level = wählen Sie eine andere Größe oder Stufe

## Drawing a puzzle again.

build-named_exactly = Rätsel { $number } lässt sich nicht austauschen: Sein Abschnitt legt es genau fest
    .hint = entfernen Sie es aus den ausgetauschten Rätseln (redraw), und ändern Sie es in seinem Abschnitt
build-no_other_like_it = Rätsel { $number } lässt sich nicht austauschen: Es gibt kein anderes dieser Art
    .hint = entfernen Sie es aus den ausgetauschten Rätseln (redraw), und ändern Sie sein Bild, seine Wörter oder seine Größe
build-redraw_unknown = { $name } soll ausgetauscht werden, steht aber nicht im Buch
build-redraw_moves = Rätsel { $from } ist beim Austauschen zu Nummer { $to } geworden, und { $from } ist neu

## Finding a puzzle.

build-no_such_number = das Buch hat kein Rätsel { $number }
    .hint = wählen Sie von { $first } bis { $last }
build-no_such_id = { $id } steht nicht in diesem Buch
    .hint = prüfen Sie die .toml-Datei, oder lassen Sie --book weg, um das Rätsel auf ein eigenes Blatt zu drucken
build-no_such_date = das Buch hat kein Rätsel für den { $date }
    .hint = seine Daten reichen vom { $first } bis zum { $last }
build-no_dates = die Rätsel des Buchs haben keine Daten
    .hint = nennen Sie die Nummer des Rätsels

## What was printed.

build-summary = { $count ->
    [one] { $count } geprüftes Rätsel, { $measures }
   *[other] { $count } geprüfte Rätsel, { $measures }
}
build-summary_of_booklet = { $book }; legen Sie für das Heft { $sheets } ein, und drucken Sie beidseitig, über die kurze Kante gewendet
build-summary_of_folded = { $book }; legen Sie { $sheets } ein, und drucken Sie beidseitig
build-summary_of_extract = { $count ->
    [one] { $count } Seite aus einem Buch: { $book }
   *[other] { $count } Seiten aus einem Buch: { $book }
}
build-sheets = { $count } Blatt { $paper }
build-summary_of_cover = ein Umschlag von { $size } mit Beschnitt, für { $measures }
build-summary_of_guide = eine Schablone für einen Umschlag von { $size } mit Beschnitt, für { $measures }
build-not_bindable = { $shop } bindet in diesem Format kein Buch von { $pages } Seiten
    .hint = geben Sie --pages von { $least } bis { $most } an
build-no_code = { $count ->
    [one] für das Rätsel { $numbers } wird kein QR-Code gedruckt: Er wäre auf dem freien Platz zu dicht zum Scannen
   *[other] für die Rätsel { $numbers } wird kein QR-Code gedruckt: Er wäre auf dem freien Platz zu dicht zum Scannen
}
build-more = { $count ->
    [one] { $count } weiteres
   *[other] { $count } weitere
}
build-about_puzzle = Rätsel { $number } { $note }
build-about_titled_puzzle = Rätsel { $number } ({ $title }) { $note }

## The next volume.

build-next_needs_isbn = der neue Band braucht eine eigene ISBN und hat bis dahin keinen Strichcode
build-next_has_later_dates = seine Daten schließen an; prüfen Sie, ob die Titel noch passen
build-next_has_same_puzzles = er nennt dieselben Rätsel oder Bilder wie der Band davor; ersetzen Sie sie durch neue
build-next_has_same_words = er hat dieselben Wörter wie der Band davor, in neuen Gittern; ersetzen Sie sie durch neue
build-not_copied = dieser Wert lässt sich nicht in den nächsten Band übernehmen
    .hint = setzen Sie ihn in Anführungszeichen

## A file for each puzzle.

build-nothing_to_name_by = Rätsel { $number } hat nichts, was im Namen für { $placeholder } stehen könnte
    .hint = nehmen Sie --name "{ "{" }number{ "}" }"
build-unknown_placeholder = der Name { $name } hat einen unbekannten Platzhalter
    .hint = nehmen Sie { "{" }number{ "}" }, { "{" }date{ "}" } oder { "{" }id{ "}" }
build-no_plain_name = der Name { $name } ist kein einfacher Dateiname
    .hint = lassen Sie / \ : * ? " < > | und einen Punkt am Anfang weg; --dir nennt den Ordner
build-unusable_name = der Name { $name } lässt sich keiner Datei geben
    .hint = nehmen Sie einen wie "puzzle-{ "{" }date{ "}" }", mit höchstens { $most } Zeichen
build-same_file = die Rätsel { $first } und { $second } würden beide in { $file } geschrieben
    .hint = setzen Sie { "{" }number{ "}" } in --name ein

## Checking a manifest.

build-listed_twice = Rätsel { $puzzle } wiederholt { $earlier }
    .hint = erzeugen Sie das Buch noch einmal
build-rebuilds_another = aus { $id } entsteht ein anderes Rätsel
    .hint = das ist ein Fehler in thermobook; bitte melden Sie ihn mit der Kennung
build-overlaps = es liegt auf einem anderen Gitter der Seite { $page }
build-wrong_number = es hat die Nummer { $number } statt { $expected }
build-number_out_of_order = seine Nummer { $number } steht außer der Reihe
build-topics_again = { $count ->
    [one] das Thema { $title } kommt in diesem Buch oder seiner Reihe noch einmal vor; mehr Themen oder weniger Rätsel vermeiden das
   *[other] { $count } Rätsel haben ein Thema, das in diesem Buch oder seiner Reihe schon vorkam, etwa { $title }; mehr Themen oder weniger Rätsel vermeiden das
}
build-only_crosswords = dieses Format fasst nur Kreuzworträtsel, und hier ist ein { $kind }
    .hint = exportieren Sie nur Kreuzworträtsel, oder wählen Sie svg, png oder pdf
build-letter_beyond_puz = eine .puz-Datei kann { $letter } in einem Feld dieses Rätsels nicht fassen
build-choose_ipuz = wählen Sie das Format ipuz
build-facts_again = { $topics }. Ein Thema hat nur einen Satz für Kryptogramme, der also doppelt vorkommen kann
build-sign_beyond_puz = eine .puz-Datei kann nicht zugleich { $letter } in einem Feld und { $sign } in einer Frage oder einem Titel enthalten
