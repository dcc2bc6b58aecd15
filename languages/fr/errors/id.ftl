## IDs and editions.

id-typo = l’identifiant { $id } contient une faute de frappe : { $what }
    .hint = comparez-le avec la page ; un identifiant ressemble à T1-0808CE-2YD4SK3NY
id-stray_character = aucun identifiant ne contient { $character }
id-wrong_length = il a { $length } lettres et chiffres, et non { $wanted }
id-wrong_character = un caractère est faux, ou deux sont inversés
id-link_without_one = ce lien porte un jeu qui n’a pas d’identifiant
    .hint = `thermobook solve` le lit, tout comme `grid` sous [[section.puzzle]]
id-unknown = l’identifiant { $id } a un type, une taille ou un style que ce thermobook ne connaît pas
    .hint = passez à une version plus récente de thermobook
id-later_edition = l’identifiant { $id } vient de l’édition { $number }, et ce thermobook ne connaît que les éditions { $known }
    .hint = passez à une version plus récente de thermobook
id-edition_asked_for = l’édition { $number } est demandée, et ce thermobook ne connaît que les éditions { $known }
    .hint = passez à une version plus récente de thermobook
id-editions = les éditions sont { $known }
