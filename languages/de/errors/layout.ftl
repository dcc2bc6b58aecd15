## Paper.

layout-not_a_measure = { $text } ist keine Breite mit Höhe
    .hint = schreiben Sie das Maß wie "6x9in" oder "148x210mm"
layout-unknown_paper = unbekanntes Papier { $text }
layout-give_measure = Nennen Sie ein Maß wie "6x9in" oder "148x210mm", oder eines davon: { $names }
layout-paper_out_of_range = das Papier { $text } ist zu klein oder zu groß
    .hint = jede Seite misst 2 in (51 mm) bis 100 in (2540 mm)

## Templates.

# Follows the list of templates.
layout-or_template_file = , oder nennen Sie den Pfad einer TOML-Datei
layout-templates_in_circle = Vorlagen erweitern einander im Kreis: { $names }
    .hint = lassen Sie eine davon eine mitgelieferte Vorlage erweitern, etwa "home" oder "kdp"
layout-too_many_templates = mehr als { $most } Vorlagen erweitern einander
    .hint = führen Sie einige davon zusammen
layout-length_out_of_range = { $key } ist zu klein oder zu groß
    .hint = der Wert reicht von { $least }pt bis { $most }pt

## Print shops. The first two entries stand for a shop's name, as the subject of a sentence.

layout-the_shop = die Druckerei
layout-the_template = die Vorlage
layout-unlisted_trim = { $paper } gehört nicht zu den Formaten, die { $shop } bekanntermaßen druckt; am nächsten liegt { $nearest }
layout-trim_not_printed = { $shop } druckt das Format { $paper } nicht
layout-choose_listed_trim = wählen Sie eines wie "{ $nearest }"; es gibt { $trims }
layout-choose_trim_in_range = wählen Sie ein Papier von { $narrowest } bis { $widest } Zoll Breite und { $lowest } bis { $highest } Zoll Höhe, etwa "{ $example }"

## A book's measures.

layout-pages_of = { $count ->
    [one] { $count } Seite im Format { $paper }
   *[other] { $count } Seiten im Format { $paper }
}
layout-inches_and_mm = { $inches } in ({ $mm } mm)
layout-spine_on_white = { $pages }, Rücken { $spine } bei weißem Papier
layout-spine_on_cream = { $pages }, Rücken { $spine } bei cremefarbenem Papier

## What does not fit.

layout-no_room = eine Seite von { $paper } hat zwischen Rändern und Kopfzeile keinen Platz
    .hint = wählen Sie kleinere Ränder, kleinere Schrift oder kürzere Titel
layout-puzzle_captions_too_wide = die Beschriftung eines Rätsels ist breiter als eine Seite von { $paper }
layout-answer_captions_too_wide = die Beschriftung einer Lösung ist breiter als eine Seite von { $paper }
layout-choose_smaller_captions = wählen Sie kleinere Schrift oder kürzere Beschriftungen
layout-puzzle_too_large = ein Rätsel ({ $grid }) passt mit Feldern ab { $cell } mm nicht auf eine Seite von { $paper }
layout-answer_too_large = eine Lösung ({ $grid }) passt mit Feldern ab { $cell } mm nicht auf eine Seite von { $paper }
layout-too_many_puzzles = { $count } Rätsel bis { $size } passen mit Feldern ab { $cell } mm nicht auf eine Seite von { $paper }
layout-too_many_answers = { $count } Lösungen bis { $size } passen mit Feldern ab { $cell } mm nicht auf eine Seite von { $paper }
layout-clipping_too_narrow = { $width } mm sind zu schmal, um Rätsel { $number } ({ $size }) darin zu lösen
    .hint = --width { $enough }mm würde passen

## Preflight: where a finding is.

layout-on_page = Seite { $page }: { $what }
layout-preflight_page = Druckprüfung, Seite { $page }: { $what }
layout-preflight_pages = Druckprüfung, Seite { $page } (und { $more } weitere): { $what }
layout-preflight_cover = Druckprüfung, Umschlag: { $what }

## Preflight: the whole book.

layout-too_few_pages = Druckprüfung: Das Buch hat { $pages } Seiten, und { $shop } braucht mindestens { $least }
layout-add_puzzles = fügen Sie dem letzten Abschnitt { $count } Rätsel hinzu
layout-too_many_pages = Druckprüfung: Das Buch hat { $pages } Seiten, und { $shop } bindet bei { $paper } höchstens { $most }
layout-split_book = teilen Sie das Buch in Bände von höchstens { $most } Rätseln
layout-title_too_long = Druckprüfung: Titel und Untertitel haben { $length } Zeichen, und { $shop } erlaubt { $most }
    .hint = kürzen Sie sie um { $excess }
layout-blank_run = { $count ->
    [one] Druckprüfung, Seite { $page }: { $count } leere Seite, und { $shop } erlaubt { $most }
   *[other] Druckprüfung, Seite { $page }: { $count } leere Seiten in Folge, und { $shop } erlaubt { $most }
}
    .hint = fügen Sie davor ein Rätsel hinzu oder entfernen Sie eines, oder setzen Sie facing_pages = false in der Vorlage
layout-navigation_refused = Druckprüfung: { $shop } erlaubt keine Links oder Lesezeichen
    .hint = schalten Sie sie in der Vorlage unter [pdf] aus

## Preflight: a page.

layout-the_text = der Text { $text }
layout-a_figure = eine Abbildung
layout-in_margin = { $what } ragt { $inches } Zoll in den Rand, den { $owner } verlangt
layout-overlap = { $first } und { $second } überlappen sich
layout-grids_touch = zwei Gitter sind weniger als { $gap } mm voneinander entfernt
layout-stranded_heading = { $text } ist vom zugehörigen Inhalt getrennt
layout-small_cell = ein Feld von { $cell } mm ist kleiner als die { $least } mm, die man zum Schreiben braucht
layout-thin_line = eine Linie von { $width } pt ist dünner als die { $least } pt, die { $owner } verlangt
layout-small_type = Schrift von { $size } pt ist kleiner als die { $least } pt, die { $owner } verlangt
layout-characters_lacking = keine Schrift hat alle Zeichen von { $text }
layout-faint_band = ein Band von { $percent } % ist zu blass, um eine Vorgabe zu zeigen
layout-dark_band = ein Band von { $percent } % ist zu dunkel für das, was darauf steht
layout-dark_tint = ein Grauton von { $percent } % ist zu dunkel für das, was darauf steht
layout-light_tint = ein Grauton von { $percent } % ist heller als die { $least } %, die { $owner } verlangt

## Preflight: what mends a page. Those that start with a noun follow "choose a larger paper; or".

layout-widen_margins = verbreitern Sie die Ränder unter [margins] in der Vorlage
layout-smaller_type = kleinere Schrift
layout-smaller_type_or_labels = kleinere Schrift oder kürzere Beschriftungen
layout-raise_type = erhöhen Sie die Größen unter [type] in der Vorlage
layout-raise_line = erhöhen Sie line unter [grid] in der Vorlage
layout-raise_tint = erhöhen Sie tint und band unter [grid] in der Vorlage, oder setzen Sie outline = true
layout-set_band = setzen Sie band = "25%" unter [grid] in der Vorlage
layout-set_tint = setzen Sie tint = "22%" unter [grid] in der Vorlage
layout-set_outline = setzen Sie outline = true, wenn der Drucker kein Grau kann
layout-fewer_puzzles = setzen Sie weniger Rätsel auf eine Seite
layout-other_digit_font = diese Schrift hat nur Ziffern mit Unterlängen; wählen Sie für digit_font eine andere

## The cover.

layout-cover_without_shop = die Vorlage dieses Buchs ist nicht für eine Druckerei, daher fehlen dem Umschlag die Maße für Rücken und Beschnitt
# Follows the list of colours.
layout-or_hex_colour = { " " }(oder schreiben Sie eine Farbe wie "#1b62b0")
layout-badge_too_long = der Text der Plakette passt nicht hinein
    .hint = kürzen Sie ihn
layout-blurb_too_long = der Text für die Rückseite passt nicht auf den Umschlag
    .hint = kürzen Sie ihn
layout-no_room_for_picture = Titel, Untertitel und Autor lassen auf dem Umschlag keinen Platz für das Bild
    .hint = kürzen Sie sie
layout-no_room_for_barcode = die Fläche für den Strichcode ist in der Vorlage zu klein
    .hint = setzen Sie barcode = "2x1.2in" unter [shop] in der Vorlage
layout-no_room_for_price = die Fläche für den Strichcode hat in der Vorlage keinen Platz für einen Preis
    .hint = setzen Sie barcode = "2x1.2in" unter [shop] in der Vorlage, oder entfernen Sie price
layout-isbn_without_barcode = zur ISBN { $isbn } gibt es keinen Strichcode: { $error }
layout-too_few_pages_for_spine = der Rücken hat keinen Text: { $shop } erlaubt ihn ab { $least } Seiten
layout-spine_too_narrow = der Rücken hat keinen Text: Bei { $width } Zoll passt der Titel in { $size } pt nicht darauf
layout-volume_too_long = die Bandnummer passt nicht auf den Rücken

## What is printed on the guide for a cover.

layout-guide_front = Vorderseite
layout-guide_pages = { $shop }, { $pages } Seiten
layout-guide_width = Gesamtbreite: { $length }
layout-guide_height = Gesamthöhe: { $length }
layout-guide_spine = Rücken: { $length }
layout-guide_art = Bild für die Vorderseite: { $width } x { $height } Pixel
layout-guide_back = Rückseite
layout-guide_white = Weiß: sicher für Text
layout-guide_grey = Grau: zu nah an Kante oder Falz
layout-guide_pink = Rosa: abgeschnitten oder umgeschlagen
layout-guide_dashes = Gestrichelt: Falze
layout-guide_barcode = Strichcode

## The PDF.

layout-pdf_failed = das PDF ließ sich nicht zusammensetzen: { $error }
    .hint = das ist ein Fehler in thermobook; bitte melden Sie ihn mit der Buchbeschreibung
layout-no_such_ink = die Vorlage hat keine Angaben von { $shop } für die Druckfarbe { $ink }
    .hint = wählen Sie { $inks } oder eine andere Vorlage
layout-no_room_for_pictures = auf { $paper } lassen diese Rätsel keinen Platz für eine Überschrift mit Bildern
    .hint = wählen Sie eine kleinere Größe, oder lassen Sie Rahmen, Notiz, Bild oder Geschichte weg
layout-no_room_for_decor = auf { $paper } lassen der Rahmen und die längste Notiz keinen Platz für Rätsel
    .hint = kürzen Sie die Notizen, oder lassen Sie den Rahmen weg
layout-the_decor = die Verzierung
layout-clues_in_large_print = die Fragen eines Schwedenrätsels stehen in seinen Feldern, die keinen Platz für Großdruck haben
    .hint = wählen Sie ein Kreuzworträtsel, dessen Fragen daneben stehen, oder eine Vorlage mit kleinerer Schrift
layout-leave_out_decor = weniger Schmuck lässt mehr Platz
