## The spec as a whole.

spec-no_section = { $file } hat keinen Abschnitt, das Buch wäre also leer
spec-key_of_a_section = dieser Schlüssel gehört in einen Abschnitt, unter eine Zeile [[section]]
spec-key_of_the_book = dieser Schlüssel gilt für das ganze Buch: Setzen Sie ihn über das erste [[section]]
spec-key_above_weekday = dieser Schlüssel gehört zum Abschnitt: Setzen Sie ihn über [section.weekday]
spec-empty_list = diese Liste ist leer
    .hint = tragen Sie einen Wert ein, oder entfernen Sie die Zeile
spec-too_many_puzzles = das ergibt mehr als { $most } Rätsel, und mehr fasst kein Buch
    .hint = teilen Sie es in Bände
spec-too_many_redraws = redraw hat mehr als { $most } Nummern
    .hint = für so viele andere Rätsel ändern Sie den Startwert

## Other books.

spec-avoids_itself = { $file } müsste sich selbst meiden
    .hint = lassen Sie jeden Band nur die Bände davor meiden
spec-too_many_avoided = dieses Buch meidet mehr als { $most } .toml-Dateien
    .hint = nennen Sie stattdessen die Manifeste der früheren Bände
spec-nothing_to_avoid = { $file } hat keine Rätsel, die zu meiden wären
    .hint = nennen Sie die .toml-Datei eines früheren Buchs oder sein Manifest

## Texts, pictures and fonts.

spec-backslash_in_text = ein Backslash in diesem Text wurde als Steuerzeichen gelesen
    .hint = schreiben Sie ihn doppelt, oder setzen Sie den Text in einfache Anführungszeichen
spec-plain_text = der Text unter { $key } wird wegen seiner Zeile { $line } ohne Formatierung gedruckt: { $why }
spec-too_many_pictures = das Buch hat mehr als { $most } Bilder
    .hint = teilen Sie es in Bände
spec-two_sided = diese Vorlage ergibt ein Buch, dessen Blätter beidseitig bedruckt sind
    .hint = schalten Sie den einseitigen Druck (one_sided) aus, oder wählen Sie die Vorlage für zu Hause (home)
spec-unknown_placeholder = die Beschriftung { $label } hat keinen Platzhalter { $placeholder }
    .hint = sie hat { $known }; schreiben Sie { "{{" } und { "}}" } für Klammern, die bleiben sollen
spec-font_lacks_digits = der Schrift { $font } fehlen Ziffern
    .hint = nennen Sie eine, die 0 bis 9 hat
spec-too_many_fonts = hier stehen mehr als { $most } Schriften
    .hint = behalten Sie die, die das Buch braucht
spec-font_without_file = diese Schrift hat keine Datei
    .hint = schreiben Sie { "{" } file = "Fonts.ttc", face = 2 { "}" }
spec-give_font_path = nennen Sie den Pfad einer Schriftdatei, von der .toml-Datei aus
spec-unknown_face = diese Datei hat keinen Schnitt { $face }
    .hint = schreiben Sie seinen Namen oder seine Nummer: { $faces }
spec-numbered_face = { $number } für { $face }

## Pages of the publisher's own.

spec-no_web_address = { $text } ist keine Webadresse
    .hint = schreiben Sie sie wie "https://example.org/page", mit %20 für ein Leerzeichen
spec-long_address = diese Adresse hat { $length } Zeichen, was einen zu großen Code ergibt
    .hint = nehmen Sie eine mit höchstens { $most }
spec-hash_in_play_url = diese Adresse darf kein # enthalten
    .hint = lassen Sie sie vor dem # enden; dahinter kommt die Kennung jedes Rätsels
spec-too_many_pages = das Buch hat mehr als { $most } eigene Seiten
    .hint = legen Sie einige zusammen: Ein langer Text läuft über mehrere Seiten
spec-page_text_and_file = diese Seite hat sowohl Text als auch eine Datei
    .hint = behalten Sie eines, oder machen Sie zwei Seiten daraus
spec-empty_page = auf dieser Seite steht nichts

## The cover, the ISBN and the price.

spec-cover_without_title = ohne Schrift und ohne Bild hätte der Umschlag keinen Titel
spec-barcode_without_isbn = ein Strichcode braucht die ISBN des Buchs
    .hint = tragen Sie die ISBN ein; oder schalten Sie dies aus, dann druckt die Druckerei ihren eigenen
spec-ismn = { $text } ist eine ISMN, und die ist für Noten
    .hint = keine ISBN beginnt mit 979-0; vergleichen Sie sie mit der zugeteilten
spec-no_isbn = { $text } ist keine ISBN
    .hint = eine ISBN hat 13 Ziffern und beginnt mit 978 oder 979; eine alte hat 10
spec-isbn_typo = bei der ISBN { $text } stimmt die Prüfziffer nicht
    .hint = eine Ziffer ist falsch, oder zwei sind vertauscht; vergleichen Sie sie mit der zugeteilten
spec-price_without_amount = der Preis { $price } hat keinen lesbaren Betrag
spec-price_in_any_dollars = der Preis { $price } sagt nicht, welche Dollar gemeint sind
spec-price_without_currency = der Preis { $price } nennt keine Währung mit ihren drei Buchstaben
spec-write_price = schreiben Sie ihn wie "12.99 USD" oder "9.99 GBP"
spec-price_without_code = der Preis { $price } wird nur als Text gedruckt, da der Strichcode ihn nicht fassen kann
spec-price_without_barcode = der Preis { $price } wird nur als Text gedruckt, da der Umschlag keinen eigenen Strichcode hat

## The dates and the length of a section.

spec-days_without_dates = Wochentage brauchen Daten, und dieser Abschnitt hat keine
spec-put_weekday = tragen Sie einen Wochentag ein, oder entfernen Sie die Zeile
spec-put_ids = tragen Sie die Kennungen der Rätsel ein
spec-until_without_start = ein letzter Tag braucht einen ersten, und dieser Abschnitt hat keinen
spec-ends_before_start = dieser Abschnitt würde am { $last } enden, vor seinem Beginn am { $first }
    .hint = prüfen Sie das Jahr, und wo der Abschnitt davor endet
spec-no_day_comes = keiner der Wochentage dieses Abschnitts fällt in die Zeit vom { $first } bis zum { $last }
    .hint = lassen Sie ihn später enden
spec-no_length = dieser Abschnitt sagt nicht, wie viele Rätsel er hat
spec-lengths_disagree = { $key } und { $other } widersprechen sich: { $key } ergibt { $count } Rätsel, und { $other } ergibt { $other_count }
    .hint = entfernen Sie eines von beiden, oder passen Sie { $key } an
spec-own_material = Ihr eigenes Material
spec-weekday_without_dates = Einträge für Wochentage brauchen Daten, und dieser Abschnitt hat keine
spec-weekday_left_out = { $day } gehört nicht zu den Tagen dieses Abschnitts
    .hint = nehmen Sie ihn in days auf, oder entfernen Sie diesen Eintrag
spec-weekday_twice = { $day } ist zweimal angegeben
    .hint = behalten Sie einen Eintrag
spec-sorted_dates = ein Abschnitt mit Daten lässt sich nicht sortieren: Jedes Rätsel gehört zu seinem Tag
    .hint = entfernen Sie die Reihenfolge (order) oder den ersten Tag (start); mit Daten kann ein Abschnitt über [section.weekday] schwerer werden

## The puzzles of a section.

spec-signs_and_style = Rechenzeichen und Stil lassen sich nicht zugleich angeben
    .hint = entfernen Sie den Stil, oder geben Sie dem Calcudoku einen eigenen Abschnitt
spec-beside_ids = { $key } hat neben ids keine Wirkung, denn Kennungen legen ihre Rätsel genau fest
    .hint = entfernen Sie es, oder setzen Sie die Kennungen in einen eigenen Abschnitt
spec-beside_own = { $key } hat neben { $other } keine Wirkung, denn das sind Ihre eigenen Rätsel
    .hint = entfernen Sie es, oder setzen Sie Ihre Rätsel in einen eigenen Abschnitt
spec-no_efforts = das ist keine Spanne für den Aufwand
spec-write_efforts = schreiben Sie den kleinsten und den größten, etwa effort = [4, 6]
spec-effort_with_material = der Aufwand hat bei eigenen Wörtern oder Bildern keine Wirkung
    .hint = entfernen Sie ihn
spec-no_such_size = { $kind } gibt es nicht in der Größe { $size }
spec-no_style = { $kind } hat keinen Stil und keine vorgegebenen Felder
    .hint = entfernen Sie diese Zeile

## A setter's own puzzles.

spec-names_no_puzzle = hier ist kein Rätsel genannt
    .hint = fügen Sie eines hinzu, oder entfernen Sie den Abschnitt
spec-by_without_own = by gilt für eigene Rätsel, und dieser Abschnitt hat keine
    .hint = ergänzen Sie file = "...", oder nennen Sie oben den Autor des Buchs
spec-long_credit = der Titel oder Autor dieses Rätsels hat mehr als { $most } Zeichen
    .hint = kürzen Sie ihn
spec-unread_words = zu diesem Rätsel gehört ein Text, den thermobook nicht liest: „{ $words }“
    .hint = fügt er den üblichen Regeln von { $kind } nichts hinzu, schreiben Sie kind = "{ $kind }" in den Abschnitt; sonst lässt es sich nicht prüfen
spec-no_grid = dieses Rätsel hat kein Gitter
spec-file_and_grid = dieses Rätsel hat sowohl eine Datei als auch ein Gitter
    .hint = behalten Sie eines
spec-title_for_several = dieser Titel gilt für ein Rätsel, und hier sind mehrere
    .hint = geben Sie jedem einen eigenen Eintrag, oder entfernen Sie den Titel

## Words and pictures for puzzles.

spec-kind_takes_none = { $key } hat bei dieser Art von Rätsel keine Wirkung
    .hint = wählen Sie als Art { $kinds }
spec-words_twice = dieser Abschnitt hat zwei Quellen für seine Wörter
    .hint = behalten Sie nur eines: Themen, eigene Wörter oder Dateien
spec-no_own_words = { $key } gilt für eigene Wörter, und dieser Abschnitt hat keine
    .hint = ergänzen Sie words oder word_file, oder entfernen Sie es
spec-too_few_puzzles = dieser Abschnitt hat { $count } Rätsel für { $least } Listen, Botschaften oder Bilder
    .hint = entfernen Sie die Anzahl, dann gibt es je eines
spec-picture_count = hier sind { $count } Bilder genannt, und ein Abschnitt nimmt 1 bis { $most }
    .hint = nennen Sie PNG-, JPEG- oder SVG-Dateien oder einen Ordner, der welche enthält
spec-style_with_picture = ein Rätsel mit Bild kann nicht den Stil { $style } haben
    .hint = entfernen Sie den Stil
spec-size_works = mit der Größe { $size } geht es; oder lassen Sie die Größe weg
spec-make_room = teilen Sie die Liste, oder wählen Sie ein größeres Gitter oder eine vollere Form
spec-no_other_grid = diese Wörter ergeben nach { $count } kein weiteres Gitter
    .hint = verlangen Sie weniger, oder fügen Sie Wörter hinzu
spec-too_many_messages = dieser Abschnitt hat mehr als { $most } Botschaften
    .hint = teilen Sie ihn
spec-empty_message = diese Botschaft hat keine Buchstaben
    .hint = schreiben Sie eine, oder entfernen Sie die Zeile
spec-doubtful_title = { $title } ist der Titel der Liste; ist es eines der Wörter, setzen Sie word_layout = "one-list"
spec-word_with_heading = { $word } sieht aus wie ein Wort mit Überschrift oder Frage
    .hint = behalten Sie nur das Wort; ist es ein Ausdruck, entfernen Sie den Doppelpunkt oder den Strich
spec-no_clue = { $word } hat keine Frage
    .hint = schreiben Sie hinter jedes Wort einen Doppelpunkt und die Frage, etwa „Otter: Er treibt auf dem Rücken“; oder füllen Sie die Spalte clue
spec-long_clue = diese Frage hat mehr als { $most } Zeichen
    .hint = kürzen Sie sie
spec-word_twice = { $word } steht zweimal in der Liste und wird einmal verwendet
spec-same_in_grid = { $words } sähen im Gitter gleich aus
    .hint = behalten Sie eines, oder setzen Sie das andere in eine andere Liste
spec-too_many_words = diese Liste hat mehr als { $most } Wörter, und mehr fasst kein Rätsel
    .hint = teilen Sie sie: In einer Datei beginnt eine Zeile wie „# Teil 2“ eine neue Liste
spec-long_title = dieser Titel hat mehr als { $most } Zeichen
    .hint = kürzen Sie ihn
spec-no_words = diese Liste hat keine Wörter
    .hint = tragen Sie welche ein
spec-one_phrase = diese Liste hat nur den einen Ausdruck { $phrase }
    .hint = setzen Sie Kommas oder Zeilenumbrüche zwischen die Wörter
spec-colour_in_black = die Farbe der Verzierung wird nicht gedruckt, da in Schwarz gedruckt wird; setzen Sie für Farbe ink = "colour"
spec-decor_without_topics = kein Rätsel hat ein Thema der Ausgabe 3, daher gibt es kein Bild und keine Notiz eines Themas; nennen Sie eigene Bilder und Notizen
spec-or_picture_file = oder nennen Sie eine Bilddatei mit ihrer Endung
spec-note_twice = note und note_file sind beide gesetzt
    .hint = behalten Sie eines davon
spec-too_many_in_turn = es sind mehr als { $most }
    .hint = behalten Sie nur so viele, wie das Buch Seiten hat
spec-no_notes = { $file } enthält keinen Text
    .hint = schreiben Sie in jede Zeile eine Notiz
spec-not_a_story = eine Geschichte hat zwei Zeichnungen und kann einen Titel haben
    .hint = schreiben Sie story = [["honeybee", "sunflower"]] oder story = true; Worte über den Rätseln gehören in text
spec-story_needs_page = ein Labyrinth mit Geschichte braucht eine eigene Seite
    .hint = entfernen Sie per_page
spec-colour_on_cream = Farbe wird nur auf weißem Papier gedruckt
    .hint = wählen Sie weißes Papier oder schwarze Druckfarbe
spec-colour_and_outline = ein Buch ohne Grau hat auch keine Farbe
    .hint = entfernen Sie outline, oder wählen Sie schwarze Druckfarbe
spec-bleed_without_shop = nur eine Druckerei beschneidet die Seiten, und diese Vorlage nennt keine, die mit Beschnitt druckt
spec-beside_own_style = { $key } kann nicht neben { $other } stehen
    .hint = behalten Sie eines davon
spec-too_many_texts = ein Abschnitt hat höchstens { $most } Sätze
    .hint = verteilen Sie sie auf mehrere Abschnitte
spec-size_of_own_material = Ihr eigenes Material gibt diesem { $kind } die Größe { $size }
    .hint = lassen Sie die Größe weg
spec-text_is_not_coded = text wird unverändert über eines unserer Kryptogramme gedruckt; ein eigener Satz wird mit texts verschlüsselt
spec-clues_too_hard = die eingebauten Fragen sind für Erwachsene, und Kinder von { $ages } Jahren könnten sie nicht lösen
    .hint = geben Sie eigene Wörter mit Fragen an, als Kreuzworträtsel ohne Stil, oder eine clue_file
spec-clues_for_adults = die eingebauten Fragen sind für Erwachsene, daher brauchen Kinder bei manchen Hilfe
spec-topic_with_bank = ein Gitter, das aus einer clue_file gefüllt wird, nimmt kein Thema
    .hint = lassen Sie eines von beiden weg
spec-style_with_categories = der Stil { $style } wählt unter unseren Geschichten, und Ihre Gruppen ersetzen die Geschichte
    .hint = lassen Sie den Stil weg, und schreiben Sie Ihre Geschichte in text
spec-key_among_categories = dieser Schlüssel gehört zum Abschnitt und ist keine Gruppe
    .hint = setzen Sie ihn über [section.categories]
spec-table_of_a_section = diese Tabelle gehört zu einem Abschnitt: Schreiben Sie [section.{ $key }]
spec-try_clue_file = um Gitter daraus zu füllen, nennen Sie sie als clue_file; oder teilen Sie sie mit einer Zeile wie „# Teil 2“
