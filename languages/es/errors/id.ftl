## IDs and editions.

id-typo = el código { $id } tiene una errata: { $what }
    .hint = compárelo con la página; un código es como T1-0808CE-2YD4SK3NY
id-stray_character = ningún código contiene { $character }
id-wrong_length = tiene { $length } letras y cifras, y no { $wanted }
id-wrong_character = un carácter está mal, o hay dos intercambiados
id-link_without_one = este enlace lleva un pasatiempo que no tiene código
    .hint = `thermobook solve` lo lee, y también `grid` bajo [[section.puzzle]]
id-unknown = el código { $id } es de un tipo, tamaño o estilo que este thermobook no tiene
    .hint = actualice a una versión más reciente de thermobook
id-later_edition = el código { $id } es de la edición { $number }, y este thermobook solo conoce las ediciones { $known }
    .hint = actualice a una versión más reciente de thermobook
id-edition_asked_for = se pide la edición { $number }, y este thermobook solo conoce las ediciones { $known }
    .hint = actualice a una versión más reciente de thermobook
id-editions = las ediciones son { $known }
