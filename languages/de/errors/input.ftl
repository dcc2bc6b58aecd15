## Names from a list.

input-unknown = { $what } { $text } ist unbekannt
input-choose_from = wählen Sie { $choices }
input-did_you_mean = meinten Sie „{ $name }“?
input-did_you_mean_or_choose = meinten Sie „{ $name }“? Möglich ist { $choices }

## Languages.

# Follows the list of languages.
input-other_language = ; für eine andere Sprache ersetzen Sie die Wörter unter [labels]

## Numbers and lengths.

input-not_whole = { $text } ist keine ganze Zahl
input-out_of_range = { $text } ist zu klein oder zu groß
input-write_whole = schreiben Sie eine ganze Zahl von { $least } bis { $most }
input-not_boolean = { $text } ist weder true noch false
    .hint = schreiben Sie true (ja) oder false (nein)
input-length_too_long = { $text } ist zu lang
input-no_unit = { $text } hat keine Einheit
input-not_a_length = { $text } ist keine Länge
input-write_length = schreiben Sie eine Länge wie "12mm", "0.5in" oder "9pt"
input-add_unit = ergänzen Sie in, mm oder cm: "{ $example }"
input-not_a_percentage = { $text } ist keine Prozentangabe
    .hint = schreiben Sie eine von "0%" bis "100%"

## Dates.

input-not_a_date = { $text } ist kein Datum
input-short_year = { $text } ist ohne vierstelliges Jahr mehrdeutig
input-not_in_calendar = { $text } gibt es im Kalender nicht
input-wrong_weekday = { $text } nennt den falschen Wochentag: Der { $date } ist ein { $weekday }
input-write_date = schreiben Sie es wie 2027-01-31 oder "31. Januar 2027"
input-date_out_of_range = das Datum { $date } ist zu früh oder zu spät
    .hint = Daten reichen vom Jahr { $first } bis { $last }
input-day_or_month = { $text } ist mehrdeutig: Tag und Monat könnten vertauscht sein
    .hint = schreiben Sie { $first } oder { $second }
input-date_reading = { $date } für den { $day }. { $month }

## Files.

input-not_utf8 = { $name } ist kein Text in UTF-8: Die Datei hat eine alte Codierung wie Windows-1252 oder ist gar kein Text
    .hint = prüfen Sie den Namen, und speichern Sie sie als reinen Text mit UTF-8; im Editor: Datei, Speichern unter, Codierung
input-save_csv_as_utf8 = speichern Sie sie noch einmal mit UTF-8; in Excel: Datei, Speichern unter, Dateityp „CSV UTF-8“
input-file_too_large = { $name } ({ $what }) ist größer als die erlaubten { $megabytes } MB
    .hint = prüfen Sie, ob es die richtige Datei ist, oder teilen Sie sie
input-no_such_file = die Datei { $name } ({ $what }) fehlt
    .hint = prüfen Sie den Namen und den Ordner
input-is_a_folder = { $name } ({ $what }) lässt sich nicht lesen: Es ist ein Ordner
    .hint = nennen Sie eine Datei darin
input-unreadable = { $name } ({ $what }) lässt sich nicht lesen: { $error }
    .hint = prüfen Sie, ob sich die Datei öffnen lässt

## What a file is meant to be, with no article.

input-spec = Buchbeschreibung
input-template = Vorlage
input-word_file = Wortliste
input-puzzle_file = Rätseldatei
input-picture = Bild
input-text_file = Textdatei
input-font = Schrift
input-manifest = Manifest

## Lines of text.

input-line_too_long = diese Zeile hat mehr als { $most } Zeichen
    .hint = setzen Sie jedes Rätsel in eine eigene Zeile
input-ends_early = das Rätsel endet zu früh; es fehlt noch: { $what }
    .hint = prüfen Sie, ob es ganz kopiert wurde

## XML.

input-xml_too_deep = dieses XML ist mehr als { $most } Ebenen tief verschachtelt
    .hint = speichern Sie es noch einmal mit weniger Gruppen
input-damaged_xml = beschädigtes XML: { $error }
    .hint = speichern Sie die Datei noch einmal

## JSON.

input-damaged_json = beschädigtes JSON: { $error }
    .hint = berichtigen Sie das JSON an dieser Stelle, oder erzeugen Sie die Datei neu
input-straighten_quotes = das sind typografische Anführungszeichen aus einer Textverarbeitung; nehmen Sie gerade
input-cut_short = die Datei scheint unvollständig zu sein
input-expected = erwartet wird hier: { $what }
    .hint = `thermobook generate --kind K --format json` gibt ein Beispiel aus
input-text_or_number = Text oder eine Zahl
input-a_list = eine Liste
input-plain_values = einfache Zahlen, Text und Listen
input-puzzle_in_braces = ein Rätsel in geschweiften Klammern
input-puzzle_with_key = ein Rätsel mit dem Schlüssel "{ $key }"
input-join_or_keep_one = führen Sie beide zusammen, oder behalten Sie nur eines

## Keys and values in TOML.

input-set_twice = { $key } ist zweimal angegeben
    .hint = behalten Sie nur eines
input-curly_quotes = typografische Anführungszeichen aus einer Textverarbeitung können keinen Wert umschließen
    .hint = nehmen Sie gerade: "{ $value }"
input-list_for_value = hier ist ein einzelner Wert nötig, keine Liste
    .hint = entfernen Sie die eckigen Klammern
input-table_for_value = hier ist ein Wert nötig, keine Tabelle
    .hint = schreiben Sie ihn als Schlüssel = "Wert"
input-unquoted_text = Text muss in Anführungszeichen stehen
    .hint = setzen Sie ihn in gerade doppelte Anführungszeichen: Schlüssel = "Text"
input-text_too_long = dieser Text hat { $length } Zeichen
    .hint = kürzen Sie ihn auf { $most }
input-backslash_in_path = ein Backslash in diesem Pfad wurde als Steuerzeichen gelesen
input-backslash_in_text = ein Backslash in diesem Text wurde als Steuerzeichen gelesen
input-avoid_backslash = in doppelten Anführungszeichen leitet ein Backslash ein Steuerzeichen ein; nehmen Sie einfache ('C:\fonts\my.ttf') oder Schrägstriche
input-empty_path = dieser Pfad ist leer
    .hint = nennen Sie eine Datei, oder entfernen Sie die Zeile
input-not_one_table = hier ist eine einzelne Tabelle mit Einstellungen nötig
    .hint = nehmen Sie eine [Überschrift] oder { "{" } Schlüssel = "Wert" { "}" }

## The syntax of TOML.

input-curly_closing_quote = ein typografisches Anführungszeichen aus einer Textverarbeitung kann keinen Wert schließen
    .hint = nehmen Sie gerade Anführungszeichen: "..."
input-duplicate_key = dieser Schlüssel ist zweimal angegeben
    .hint = behalten Sie nur einen; jeder neue Abschnitt beginnt mit einer Zeile [[section]]
input-toml_too_deep = das ist zu tief verschachtelt
    .hint = eine Buchbeschreibung braucht höchstens eine Liste in einer Tabelle
input-no_closing_quote = diesem Text fehlt das schließende Anführungszeichen
    .hint = beenden Sie ihn mit "; bei mehreren Zeilen setzen Sie """ davor und dahinter
input-no_value = dieser Schlüssel hat keinen Wert
    .hint = geben Sie einen an, in Anführungszeichen, wenn er ein # enthält, das sonst einen Kommentar beginnt; oder entfernen Sie die Zeile
input-stray_line = diese Zeile ist weder eine Einstellung noch eine Überschrift
    .hint = schreiben Sie Schlüssel = "Wert", oder beginnen Sie einen Kommentar mit #
input-damaged_toml = diese Zeile lässt sich nicht lesen: { $error }
    .hint = eine Zeile enthält einmal Schlüssel = "Wert", eine [Überschrift] oder einen # Kommentar; eine Liste schreibt man [1, 2]
