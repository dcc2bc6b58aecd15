## For one who fills in the studio’s form: these name its fields, in the place of a spec’s keys and of commands.

remedy-fewer_to_a_page = { $most } je Seite würden passen; oder leeren Sie dieses Feld
remedy-smaller_size = Größen bis { $side }×{ $side } würden passen
remedy-per_page_everywhere = setzen Sie „Rätsel je Seite“ in jedem Abschnitt auf { $count }
remedy-larger_paper = wählen Sie unter Aussehen ein größeres Papier
remedy-larger_paper_such_as = wählen Sie unter Aussehen ein größeres Papier, etwa { $name }
remedy-larger_paper_at_home = stellen Sie „Gemacht für“ auf den eigenen Drucker und wählen Sie unter Aussehen ein größeres Papier
remedy-print_at_home = stellen Sie für wenige Seiten „Gemacht für“ auf den eigenen Drucker
remedy-large_print_at_home = stellen Sie für wenige Seiten „Gemacht für“ auf Großdruck zu Hause
remedy-print_at_a_shop = wählen Sie unter Aussehen bei „Gemacht für“ eine Druckerei
remedy-add_font = entfernen Sie es, oder fügen Sie unter Aussehen eine Schrift hinzu, die es hat
remedy-add_start = füllen Sie „Erster Tag“ aus
remedy-add_count = füllen Sie „Wie viele“ aus
remedy-add_section = fügen Sie unter Rätsel einen Abschnitt hinzu
remedy-usual_effort = üblich ist { $least } bis { $most }
remedy-later_edition = stellen Sie „Generatoren“ auf Ausgabe { $edition }; das ändert auch die anderen Rätsel
remedy-add_front_art = wählen Sie ein Titelbild, oder drucken Sie den Titel
remedy-fill_page = geben Sie ihr einen Text, ein Bild oder einen QR-Code
remedy-add_grid = fügen Sie eine Ziffernzeile, ein Gitter oder einen Link ein, oder wählen Sie eine Datei
remedy-use_known_form = fügen Sie eine Ziffernzeile, ein Gitter oder einen Link ein, oder wählen Sie eine Datei
remedy-check_copy = prüfen Sie, ob es richtig abgeschrieben ist

## Lists of words.

lists-several_readings =
    .hint = wählen Sie die richtige Lesart unter „So wurden sie gelesen“
lists-if_words = wählen Sie die richtige Lesart unter „So wurden sie gelesen“
lists-if_phrases = wählen Sie die richtige Lesart unter „So wurden sie gelesen“
lists-if_words_first = wählen Sie die richtige Lesart unter „So wurden sie gelesen“
lists-if_comma_ends_word = wählen Sie die richtige Lesart unter „So wurden sie gelesen“
lists-if_a_word = wählen Sie die richtige Lesart unter „So wurden sie gelesen“
spec-doubtful_title = { $title } ist der Titel der Liste; wenn es eines der Wörter ist, wählen Sie „Alles sind Wörter“
spec-too_few_puzzles =
    .hint = leeren Sie „Wie viele“, um je eines zu bekommen
