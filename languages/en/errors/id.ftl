## IDs and editions.

id-typo = the ID { $id } has a typo: { $what }
    .hint = compare it with the page; an ID looks like T1-0808CE-2YD4SK3NY
id-stray_character = no ID contains { $character }
id-wrong_length = it has { $length } letters and digits, not { $wanted }
id-wrong_character = a character is wrong, or two are swapped
id-link_without_one = this link carries a puzzle that has no ID
    .hint = `thermobook solve` reads it, and so does `grid` under [[section.puzzle]]
id-unknown = the ID { $id } is of a kind, size or style that this thermobook lacks
    .hint = upgrade to a newer release of thermobook
id-later_edition = the ID { $id } is from edition { $number }, and this thermobook knows only editions { $known }
    .hint = upgrade to a newer release of thermobook
id-edition_asked_for = this asks for edition { $number }, and this thermobook knows only editions { $known }
    .hint = upgrade to a newer release of thermobook
id-editions = the editions are { $known }
