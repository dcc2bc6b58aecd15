## What the engines of the site say by themselves.

site-fault = die Seite und ihr Programm passen nicht zusammen: { $cause }
    .hint = das ist ein Fehler in thermobook; bitte melden Sie ihn
site-no_book = es gibt noch kein Buch
site-turn_ended = die Arbeit wurde unterbrochen
site-cannot_edit = das Formular kann diesen Teil nicht ändern
    .hint = berichtigen Sie ihn im Text, oder machen Sie den Schritt rückgängig
site-too_many_answers = es werden höchstens { $most } Lösungen auf einmal gezeigt
    .hint = drucken Sie sie stattdessen
