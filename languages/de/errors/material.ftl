## Words.

material-topic_only_in_english = das Thema { $topic } gibt es nur auf Englisch
    .hint = `thermobook topics --language` nennt die Themen jeder Sprache
material-not_a_language_tag = { $tag } ist kein Kürzel einer Sprache
    .hint = schreiben Sie ihre zwei Buchstaben, etwa "sv" für Schwedisch oder "tr" für Türkisch
material-joined_script = das Schriftsystem von { $word } verbindet mehrere Zeichen zu einem Buchstaben, und ein Feld fasst nur eines
    .hint = schreiben Sie die Wörter in lateinischen, griechischen oder kyrillischen Buchstaben
material-not_a_letter = { $word } enthält { $sign }, und ein Gitter fasst nur Buchstaben
    .hint = schreiben Sie es in Buchstaben aus, oder entfernen Sie es
material-word_too_short = { $word } ist zu kurz für ein Gitter
material-word_too_long = { $word } ist zu lang für ein Gitter
material-word_lengths = geben Sie jedes Wort und jeden Ausdruck einzeln an, mit 2 bis { $most } Buchstaben
# The end of a list of words.
material-more_words = { $count ->
    [one] { $count } weiteres
   *[other] { $count } weitere
}

## Word searches.

material-no_room_for_words = ein Gitter von { $size } hat keinen Platz für { $words }
material-no_room_in_shape = diese Form hat in einem Gitter von { $size } keinen Platz für Wörter
material-mirrored_words = { $words } ergeben rückwärts das jeweils andere Wort, jedes wäre also zweimal zu finden
    .hint = verschieben Sie eines in eine andere Liste, oder wählen Sie eine Stufe unter Schwer, in der kein Wort rückwärts läuft
material-message_too_long = die Botschaft hat { $count } Buchstaben, und die Wörter lassen in einem Gitter von { $size } höchstens { $most } Felder frei
    .hint = kürzen Sie die Botschaft
material-read_twice = in jedem Gitter von { $size } ließe sich ein Wort zweimal lesen, oder zufällig ein anstößiges
    .hint = lassen Sie die kürzesten Wörter weg, oder ändern Sie die Botschaft

## Words that cross.

material-crossword_without_words = ein Kreuzworträtsel braucht Wörter
    .hint = geben Sie Wörter an, jedes mit seiner Frage
material-only_word = { $word } hat kein anderes Wort zum Kreuzen
    .hint = geben Sie mehrere Wörter an
material-no_shared_letter = kein anderes Wort teilt einen Buchstaben mit diesen, es gibt also keine Kreuzung: { $words }
    .hint = fügen Sie ein Wort mit gemeinsamen Buchstaben hinzu, oder machen Sie eine Wortsuche
material-cannot_cross = in einem Gitter von { $size } gibt es für { $words } keine Kreuzung mit den anderen Wörtern
    .hint = fügen Sie lange Wörter mit gemeinsamen Buchstaben hinzu, oder teilen Sie die Liste
material-no_word_fit_at_level = diese Wörter ergeben in { $size } kein Einsetzrätsel der Stufe { $level }
    .hint = lassen Sie die Stufe offen; mit mehr Wörtern gleicher Länge wird ein Rätsel schwerer
material-barely_fit = teilen Sie die Liste, denn ihre Wörter passen kaum in das Gitter

## Pictures and shapes.

material-no_such_picture = es gibt kein eingebautes Bild { $name }
material-list_of_pictures = `thermobook pictures` nennt sie alle; der Name einer Datei hat eine Endung wie .png
material-nearest = meinten Sie { $name }? { $list }
material-picture_too_fine = das Bild { $name } ist zu fein, um es in { $size } zu erkennen
    .hint = wählen Sie ein größeres Gitter oder ein Bild mit weniger und kräftigeren Formen
material-picture_too_scattered = in { $size } ist { $name } zu zerstückelt, um es Reihe für Reihe zu lösen
    .hint = wählen Sie ein Bild mit kräftigeren Formen oder eine andere Größe
material-picture_of_one_colour = in { $size } ist das Bild { $name } einfarbig
    .hint = wählen Sie ein Bild mit einer kräftigen Form auf einfarbigem Grund
material-picture_of_other_level = in { $size } hat dieses Bild die Stufe { $found } und nicht { $level }
    .hint = lassen Sie die Stufe offen, denn ein Bild hat seine eigene
material-no_pattern = es wurde kein Muster gefunden
# It follows "puzzle 3".
material-cells_changed = { $count ->
    [one] hat { $count } geändertes Feld, damit es sich Reihe für Reihe lösen lässt
   *[other] hat { $count } geänderte Felder, damit es sich Reihe für Reihe lösen lässt
}
material-plain_outline = der Umriss des Bildes { $name } ist ein bloßes Rechteck
    .hint = schneiden Sie seinen Rahmen weg, oder wählen Sie eine einzelne Figur auf einfarbigem Grund
material-circle_with_shape = ein Kreis hat schon eine Form
    .hint = wählen Sie den Stil square oder hexagon
material-shape_too_thin = in { $size } ist diese Form zu dünn für ein Labyrinth der Stufe { $level }
    .hint = wählen Sie ein größeres Gitter, eine leichtere Stufe oder eine vollere Form

## Layouts of thermometers.

material-no_thermo_sudoku = diese Datei enthält kein Thermo-Sudoku von 9x9
    .hint = geben Sie ein Gitter an, das leer sein darf, und seine Thermometer
material-no_sudoku_fits = zu diesen Thermometern passt kein Sudoku
    .hint = kürzen Sie die längsten, oder drehen Sie einige um
material-no_sudoku_at_level = zu diesen Thermometern wurde kein Sudoku der Stufe { $level } gefunden
    .hint = wählen Sie eine andere Stufe, oder kürzen Sie die längsten
material-no_such_topic = es gibt kein Thema und keine Sammlung { $topic }
material-list_of_topics = `thermobook topics` listet sie auf und sucht nach jedem Wort
material-topic_comes_later = das Thema { $topic } gibt es erst ab Ausgabe { $edition }
material-topics_come_later = vor Ausgabe { $edition } haben die eingebauten Themen nicht die Wörter und Schreibweisen von { $language }
material-ages_come_later = vor Ausgabe 3 ist kein Thema für Kinder eines Alters geschrieben
material-not_for_ages = { $topic } ist nicht für das Alter { $ages }
    .hint = wählen Sie ein Thema für dieses Alter, oder lassen Sie das Alter weg
material-topics_of_age = diese sind ähnlich: { $topics }
material-picture_of_other_size = das Bild { $name } ist bei { $size } nicht zu erkennen
material-sides_of_picture = wählen Sie die Größe { $sides } oder ein anderes Bild
material-side_or_more = { $side } oder mehr
material-list_of_drawings = `thermobook pictures --art` listet sie auf; der Name einer Datei hat eine Endung wie .png
material-no_outline = das Bild { $name } hat keinen einzelnen Umriss, dem Punkte folgen könnten
    .hint = wählen Sie ein Bild von einem Ding in einem Stück
material-no_room_for_dots = der Umriss von { $name } hat keinen Platz für { $count } Punkte mit ihren Zahlen
    .hint = wählen Sie weniger Punkte oder ein volleres Bild
material-only_in_english = die eingebauten Wörter für { $kind } sind englisch, und dieses Buch ist in { $language }
    .hint = wählen Sie Englisch oder eine andere Rätselart
material-give_clue_file = geben Sie eigene Antworten und Fragen in einer clue_file an
material-give_dictionary = geben Sie eine Wortliste dieser Sprache als dictionary an
material-topics_of_later_kind = { $kind } nimmt seine Themen aus Ausgabe 3
material-too_many_letters = die Wörter haben neben A bis Z mehr als { $most } verschiedene Buchstaben
    .hint = geben Sie Wörter eines einzigen Alphabets an
material-no_bank = es gibt keine eingebauten Antworten in { $language }
material-too_small_for_topic = ein Gitter von { $size } hat keinen Platz für ein Thema, das die Seitenlänge { $least } braucht
    .hint = wählen Sie ein größeres Gitter oder kein Thema
material-few_words_fit = zu wenige Wörter von { $topic } passen in ein solches Gitter von { $size }
    .hint = wählen Sie ein anderes Thema oder ein größeres Kreuzworträtsel
material-unfit_for_dense = dieses Gitter nimmt Wörter mit { $least } bis { $most } Buchstaben und hat keinen Platz für { $words }
    .hint = lassen Sie weg, was nicht passt, oder wählen Sie ein größeres Gitter
material-no_grid_around = um diese { $count } Wörter ließ sich kein Gitter von { $size } füllen
    .hint = geben Sie weniger oder kürzere Wörter an, etwa fünf je Gitter, oder nehmen Sie ein Kreuzworträtsel ohne Stil, das nur Ihre Wörter hat
material-bank_too_small = aus den { $count } geeigneten Antworten ließ sich kein Gitter von { $size } füllen
    .hint = geben Sie mehr Antworten an, vor allem kurze: Ein britisches Gitter von 13x13 braucht etwa 2000; oder versuchen Sie eine andere Größe; oder nennen Sie eine kurze Liste als word_file eines Kreuzworträtsels ohne Stil
material-try_british = der Stil british lässt sich viel leichter füllen
material-clue_too_long_for_cell = ein Feld hat keinen Platz für die Frage zu { $words }
    .hint = bleiben Sie bei drei Zeilen mit je elf Zeichen
material-too_long_to_mix = { $word } ist zu lang für einen Buchstabensalat
    .hint = bleiben Sie bei { $most } Zeichen
material-cannot_be_mixed = jede Mischung von { $word } ist ein Wort oder anstößig
    .hint = lassen Sie es weg
material-few_words_to_mix = nur { $count } Wörter von { $topic } lassen sich mischen
    .hint = wählen Sie höchstens diese Größe oder ein anderes Thema
material-too_many_to_mix = ein Buchstabensalat hat höchstens { $most } Wörter, und diese Liste hat { $count }
    .hint = teilen Sie die Liste
material-no_cryptogram = dieser Satz ergibt kein Kryptogramm der Stufe { $level }, denn zu viele Buchstaben müssten vorgegeben werden, bis es nur eine Lesart gibt
    .hint = machen Sie ihn länger, verwenden Sie weniger Namen, oder wählen Sie eine leichtere Stufe
material-too_long_for_line = { $word } ist länger als eine Zeile eines Kryptogramms
    .hint = bleiben Sie bei { $most } Zeichen je Wort, oder setzen Sie einen Bindestrich
material-lines_of_cryptogram = ein Kryptogramm hat 1 bis { $most } Zeilen mit je { $width } Zeichen
    .hint = geben Sie einen kürzeren Satz an
material-no_logic_grid = diese Gruppen ergeben kein Logical der Stufe { $level }
    .hint = wählen Sie eine andere Stufe
material-has_anagram = dieselben Buchstaben ergeben ein anderes Wort, und selbst der erste Buchstabe entscheidet nicht, welches gemeint ist: { $words }
    .hint = nehmen Sie eine andere Form, oder lassen Sie solche Wörter weg; kennt die Klasse die Liste, nennen Sie deren Datei auch als dictionary
