## For one who fills in the studio’s form: these name its fields, in the place of a spec’s keys and of commands.

remedy-fewer_to_a_page = { $most } par page tiendraient ; ou videz ce champ
remedy-smaller_size = les tailles jusqu’à { $side }×{ $side } tiendraient
remedy-per_page_everywhere = réglez « Grilles par page » sur { $count } dans chaque section
remedy-larger_paper = choisissez un papier plus grand sous Aspect
remedy-larger_paper_such_as = choisissez un papier plus grand sous Aspect, par exemple { $name }
remedy-larger_paper_at_home = réglez « Fait pour » sur une imprimante, et choisissez un papier plus grand sous Aspect
remedy-print_at_home = pour quelques pages, réglez « Fait pour » sur une imprimante
remedy-large_print_at_home = pour quelques pages, réglez « Fait pour » sur gros caractères, chez soi
remedy-print_at_a_shop = sous Aspect, réglez « Fait pour » sur un imprimeur
remedy-add_font = retirez-le, ou ajoutez sous Aspect une police qui le contient
remedy-add_start = remplissez « Premier jour »
remedy-add_count = remplissez « Combien »
remedy-add_section = ajoutez une section sous Jeux
remedy-usual_effort = la plage habituelle va de { $least } à { $most }
remedy-later_edition = réglez « Générateurs » sur l’édition { $edition } ; cela change aussi les autres grilles
remedy-add_front_art = choisissez une illustration, ou imprimez le titre
remedy-fill_page = donnez-lui un texte, une image ou un code QR
remedy-add_grid = collez une ligne de chiffres, une grille ou un lien, ou choisissez un fichier
remedy-use_known_form = collez une ligne de chiffres, une grille ou un lien, ou choisissez un fichier
remedy-check_copy = vérifiez qu’elle a été bien recopiée

## Lists of words.

lists-several_readings =
    .hint = choisissez la bonne lecture sous « Tels qu’ils ont été lus »
lists-if_words = choisissez la bonne lecture sous « Tels qu’ils ont été lus »
lists-if_phrases = choisissez la bonne lecture sous « Tels qu’ils ont été lus »
lists-if_words_first = choisissez la bonne lecture sous « Tels qu’ils ont été lus »
lists-if_comma_ends_word = choisissez la bonne lecture sous « Tels qu’ils ont été lus »
lists-if_a_word = choisissez la bonne lecture sous « Tels qu’ils ont été lus »
spec-doubtful_title = { $title } est le titre de sa liste ; si c’est l’un des mots, choisissez « Ce ne sont que des mots »
spec-too_few_puzzles =
    .hint = videz « Combien » pour en avoir une pour chacun
