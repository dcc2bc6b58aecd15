## What a page cannot show.

markdown-html = HTML lässt sich in einem Buch nicht setzen
    .hint = nehmen Sie Markdown, etwa *kursiv* und **fett**; schreiben Sie \< für das Zeichen selbst
markdown-footnote = eine Fußnote lässt sich in einem Buch nicht setzen
    .hint = setzen Sie die Anmerkung in Klammern
markdown-struck_out = durchgestrichener Text lässt sich in einem Buch nicht setzen
    .hint = entfernen Sie ihn, oder schreiben Sie \~ für das Zeichen selbst
markdown-raw_block = ein Block für ein anderes Programm lässt sich in einem Buch nicht setzen
    .hint = entfernen Sie ihn; \newpage wirkt in einer eigenen Zeile
markdown-too_long = dieser Text ist länger als 1 MB
    .hint = verteilen Sie ihn auf mehrere Seiten

## New pages.

markdown-shared_page = dieser Text teilt sich seine Seite, darum kann in ihm keine neue beginnen
    .hint = entfernen Sie diese Zeile, oder setzen Sie den Text auf eine eigene Seite ([[page]])
markdown-break_among_text = { $command } steht mitten in anderem Text
    .hint = setzen Sie es in eine eigene Zeile

## Tables.

markdown-wide_table = eine Tabelle mit mehr als { $most } Spalten lässt sich in einem Buch nicht setzen
    .hint = teilen Sie sie, oder machen Sie ein Bild daraus
markdown-long_row = diese Zeile hat mehr Zellen als der Kopf ihrer Tabelle
    .hint = ergänzen Sie im Kopf eine Spalte; schreiben Sie \| für das Zeichen selbst

## Pictures.

markdown-picture_in_table = ein Bild in einer Tabelle lässt sich in einem Buch nicht setzen
    .hint = setzen Sie es über oder unter die Tabelle
markdown-picture_from_web = ein Bild aus dem Web lässt sich in einem Buch nicht setzen
    .hint = speichern Sie es neben der .toml-Datei, und nennen Sie die Bilddatei
markdown-picture_without_address = die Adresse dieses Bildes fehlt
    .hint = prüfen Sie, ob auch das Ende des Textes kopiert wurde; schreiben Sie \! für das Zeichen selbst
markdown-damaged_picture = die Daten dieses Bildes sind beschädigt
    .hint = exportieren Sie den Text noch einmal
markdown-unknown_attribute = ein Bild nimmt die Angabe { $name } nicht
    .hint = entfernen Sie sie; ein Bild nimmt width und height, etwa { "{" }width=50%{ "}" }
markdown-no_picture_size = { $size } ist keine Größe für ein Bild
    .hint = schreiben Sie 1% bis 100%, oder etwa 5cm oder 300px

## Other programs' marks. Each of the nouns goes into the first entry.

markdown-foreign = { $what } lässt sich in einem Buch nicht setzen
    .hint = entfernen Sie die Stelle, oder setzen Sie sie zwischen zwei `, um sie unverändert zu drucken
markdown-fenced_block = ein Block zwischen :::
markdown-definitions = eine Liste von Definitionen
markdown-drawn_table = eine Tabelle mit gezeichnetem Rahmen
markdown-table_without_bars = eine Tabelle ohne Striche zwischen den Spalten
markdown-callout = ein Hinweiskasten
markdown-contents = ein Inhaltsverzeichnis
markdown-template_tag = eine Marke aus einer Vorlage
markdown-formula = eine Formel in TeX
markdown-tex_command = der TeX-Befehl { $command }
markdown-rich_text = Text im Format RTF
markdown-title_block = ein Titelblock
markdown-json_front_matter = ein Dateikopf in JSON
markdown-note_link = ein Link auf eine andere Notiz
markdown-highlight = markierter Text
markdown-inline_footnote = eine Fußnote
markdown-comment = ein Kommentar zwischen %%
