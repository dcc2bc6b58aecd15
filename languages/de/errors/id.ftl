## Kennungen and editions.

id-typo = die Kennung { $id } hat einen Tippfehler: { $what }
    .hint = vergleichen Sie sie mit der Seite; eine Kennung sieht so aus: T1-0808CE-2YD4SK3NY
id-stray_character = keine Kennung enthält { $character }
id-wrong_length = sie hat { $length } Buchstaben und Ziffern statt { $wanted }
id-wrong_character = ein Zeichen ist falsch, oder zwei sind vertauscht
id-link_without_one = dieser Link enthält ein Rätsel, das keine Kennung hat
    .hint = `thermobook solve` liest ihn, ebenso `grid` unter [[section.puzzle]]
id-unknown = die Kennung { $id } hat eine Art, eine Größe oder einen Stil, den dieses thermobook nicht kennt
    .hint = wechseln Sie zu einer neueren Version von thermobook
id-later_edition = die Kennung { $id } stammt aus Ausgabe { $number }, und dieses thermobook kennt nur die Ausgaben { $known }
    .hint = wechseln Sie zu einer neueren Version von thermobook
id-edition_asked_for = verlangt ist Ausgabe { $number }, und dieses thermobook kennt nur die Ausgaben { $known }
    .hint = wechseln Sie zu einer neueren Version von thermobook
id-editions = es gibt die Ausgaben { $known }
