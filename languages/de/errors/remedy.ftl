## Ways out that name a key of a spec, or a command.

remedy-fewer_to_a_page = per_page = { $most } würde passen; oder entfernen Sie per_page
remedy-smaller_size = Größen bis { $side }x{ $side } würden passen
remedy-per_page_everywhere = setzen Sie per_page = { $count } in jedem Abschnitt
remedy-larger_paper = wählen Sie ein größeres Papier
remedy-larger_paper_such_as = wählen Sie ein größeres Papier, etwa "{ $name }"
remedy-larger_paper_at_home = nehmen Sie die Vorlage "home" und ein größeres Papier
remedy-print_at_home = nehmen Sie für wenige Seiten template = "home"
remedy-large_print_at_home = nehmen Sie für wenige Seiten template = "large-print-home"
remedy-print_at_a_shop = setzen Sie in der Buchbeschreibung template = "kdp", "lulu" oder "large-print"
remedy-add_font = nennen Sie mit font eine Schriftdatei, die es hat, etwa font = "MyFont.ttf", oder entfernen Sie es
remedy-add_start = ergänzen Sie eine Zeile wie start = 2027-01-01 oben in der Buchbeschreibung oder in diesem Abschnitt
remedy-add_count = ergänzen Sie count = 10, until = 2027-03-31 oder ids = [...]
remedy-add_section = ergänzen Sie die zwei Zeilen [[section]] und count = 10; `thermobook init` schreibt ein Beispiel
remedy-usual_effort = üblich ist effort = [{ $least }, { $most }]
remedy-later_edition = ergänzen Sie edition = { $edition } oben in der Buchbeschreibung, oder --edition { $edition }; das ändert auch die anderen Rätsel
remedy-add_front_art = ergänzen Sie image = "front.jpg", oder entfernen Sie diese Zeile
remedy-fill_page = geben Sie ihr text, file, image oder qr
remedy-add_grid = ergänzen Sie file = "..." oder grid = "..."
remedy-use_known_form = `thermobook solve --help` zeigt, welche Formen gelesen werden
remedy-check_copy = prüfen Sie, ob es richtig übertragen wurde; `thermobook solve --steps` zeigt, wie weit man mit Logik kommt
