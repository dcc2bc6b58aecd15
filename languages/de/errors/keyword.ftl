## What is chosen by name.

keyword-level = Stufe
keyword-format = Format
keyword-order = Reihenfolge
keyword-book = Buch
keyword-place_for_a_page = Platz für eine Seite
keyword-part = Teil
keyword-stock = Papiersorte
keyword-weekday = Wochentag
keyword-audience = Zielgruppe
keyword-word_layout = word_layout
keyword-key = Schlüssel
keyword-language = Sprache
keyword-colour = Farbe
keyword-theme = Gestaltung
keyword-template = Vorlage
keyword-lessons = Auswahl der Anleitungen
keyword-ages = Alter
keyword-ink = Druckfarbe
keyword-frame = Rahmen
keyword-field = Feld
keyword-count_by = Zählweise
