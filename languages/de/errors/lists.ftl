## A file of words.

lists-too_many = { $file } hat mehr als { $most } Listen
    .hint = teilen Sie sie auf
lists-no_words = { $file } enthält keine Wörter
    .hint = schreiben Sie eines in jede Zeile
lists-pasted = diese Liste
lists-only_a_title = diese Liste enthält keine Wörter
    .hint = schreiben Sie sie unter den Titel, eines in jede Zeile
lists-only_a_header = diese Tabelle hat eine Kopfzeile, aber keine Wörter
    .hint = schreiben Sie in jede Zeile darunter ein Wort und seine Frage
lists-open_quote = ein Anführungszeichen in dieser Zeile wird nie geschlossen
    .hint = schließen oder entfernen Sie es
lists-no_workbook = { $file } ist keine Arbeitsmappe von Excel oder OpenDocument, oder ist beschädigt oder gesperrt
    .hint = speichern Sie die Wörter als .xlsx, als CSV UTF-8 oder als reinen Text; ein Dokument von Word oder Numbers wird nicht gelesen
lists-workbook_too_large = der Text von { $file } ist größer als 1 MB, die Grenze für eine Wortliste
    .hint = prüfen Sie, ob es die richtige Datei ist, oder teilen Sie sie auf

## Layouts and titles.

lists-several_readings = diese Wörter lassen sich auf mehrere Arten lesen
    .hint = fügen Sie dem Abschnitt eine dieser Zeilen hinzu:
        { $readings }
lists-reading = word_layout = "{ $layout }" ergibt { $lists }
lists-under_title = { $words } unter dem Titel { $title }
lists-more_words = { $first }, { $next }
lists-more_lists = { $first }; { $next }
lists-more_readings =
    { $first }
    { $next }
lists-lines_above_numbers = über dieser nummerierten Liste stehen mehrere Zeilen, sie hat aber nur Platz für einen Titel
    .hint = entfernen Sie die anderen
lists-if_words = setzen Sie word_layout = "one-list", wenn es Wörter sind
lists-remark_or_word = { $line } kann eine Bemerkung sein oder eines der Wörter
    .hint = entfernen Sie die Zeile; oder, wenn sie zu den Wörtern gehört, die Leerzeile darüber
lists-phrase_or_words = { $line } kann ein Ausdruck sein oder { $count } Wörter
    .hint = setzen Sie Kommas zwischen die Wörter
lists-if_phrases = setzen Sie word_layout = "one-list", wenn jede Zeile ein Ausdruck ist
lists-untitled_column = Spalte { $column } hat Wörter, aber keinen Titel
    .hint = schreiben Sie einen darüber
lists-ending = { $ending } ist eine Endung und kein Wort
    .hint = schreiben Sie das ganze Wort, oder lassen Sie die Endung weg

## Words and their clues.

lists-more_cells_than_header = diese Zeile hat mehr Zellen als die Kopfzeile
    .hint = setzen Sie eine Frage mit Komma in doppelte Anführungszeichen
lists-quote_semicolon = setzen Sie eine Frage mit Semikolon in doppelte Anführungszeichen
lists-no_clue = { $line } hat keine Frage oder nicht das Trennzeichen der anderen Zeilen
    .hint = schreiben Sie alle Zeilen gleich; setzt diese die Frage darüber fort, verbinden Sie beide
lists-unnamed_columns = diese Tabelle hat mehr als zwei Spalten, und keine davon heißt Wort oder Frage
    .hint = fügen Sie eine erste Zeile mit diesen beiden Namen ein
lists-clues_first = die Fragen scheinen vor den Wörtern zu stehen
    .hint = fügen Sie eine erste Zeile mit den Namen Frage und Wort ein
lists-add_header_line = fügen Sie als erste Zeile „Frage{ $sign }Wort“ ein
lists-if_words_first = setzen Sie word_layout = "pairs", wenn die Wörter doch vorn stehen
lists-word_or_start_of_clue = { $text } kann ein Wort sein oder ein Wort mit dem Anfang seiner Frage
    .hint = setzen Sie nach jedem Wort einen Doppelpunkt
lists-if_comma_ends_word = setzen Sie word_layout = "pairs", wenn das erste Komma das Wort beendet
lists-header_or_word = diese Zeile kann die Spalten benennen oder das Wort { $word } mit der Frage { $clue } sein
    .hint = benennt sie die Spalten, schreiben Sie stattdessen Wort und Frage
lists-if_a_word = setzen Sie word_layout = "pairs", wenn es ein Wort ist
lists-one_or_two = { $item } kann ein Eintrag sein oder zwei
    .hint = für zwei setzen Sie ein Komma dazwischen, für einen ein Komma dahinter
lists-sentence_in_cells = diese Zeile hat mehrere Zellen, und keine Kopfzeile sagt, welche der Satz ist
    .hint = ergänzen Sie eine Kopfzeile wie Zitat,Autor, oder speichern Sie die Sätze als .txt, einen je Zeile
