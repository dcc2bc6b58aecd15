## Dealing the puzzles.

build-repeats_puzzle = { $what } répète la grille { $number }
build-repeats_avoided = { $what } répète une grille de { $file }, qui est à éviter
build-this_puzzle = cette grille
build-this_picture = cette image
build-remove_repeated_id = retirez cet identifiant ; une grille tournée ou retournée compte comme la même
build-remove_repeat = retirez-la ; une grille tournée ou retournée compte comme la même
build-run_out = { $recipe } n’a plus de grilles différentes après { $count }
    .hint = demandez-en moins, ou ajoutez une taille, un style ou un niveau
build-effort_not_met = sur { $count } grilles de { $recipe }, aucune n’a un effort de { $least } à { $most }
build-other_size_or_level = choisissez une autre taille ou un autre niveau

## Drawing a puzzle again.

build-named_exactly = la grille { $number } ne peut pas être remplacée : sa section la désigne exactement
    .hint = retirez-la des grilles remplacées (redraw), et modifiez-la dans sa section
build-no_other_like_it = la grille { $number } ne peut pas être remplacée : il n’en existe pas d’autre du même genre
    .hint = retirez-la des grilles remplacées (redraw), et changez son image, ses mots ou sa taille
build-redraw_unknown = { $name } est à remplacer, mais n’est pas dans le livre
build-redraw_moves = le nouveau tirage fait de la grille { $from } le numéro { $to }, et la { $from } est nouvelle

## Finding a puzzle.

build-no_such_number = le livre n’a pas de grille { $number }
    .hint = choisissez de { $first } à { $last }
build-no_such_id = { $id } n’est pas dans ce livre
    .hint = vérifiez le fichier .toml, ou omettez --book pour imprimer la grille sur une feuille à part
build-no_such_date = le livre n’a pas de grille pour le { $date }
    .hint = ses dates vont du { $first } au { $last }
build-no_dates = les grilles du livre n’ont pas de dates
    .hint = donnez le numéro de la grille

## What was printed.

build-summary = { $count ->
    [one] { $count } grille vérifiée, { $measures }
   *[other] { $count } grilles vérifiées, { $measures }
}
build-summary_of_booklet = { $book } ; pour le livret, chargez { $sheets } et imprimez recto verso, retourné sur le bord court
build-summary_of_folded = { $book } ; chargez { $sheets } pour imprimer recto verso
build-summary_of_extract = { $count ->
    [one] { $count } page d’un livre de { $book }
   *[other] { $count } pages d’un livre de { $book }
}
build-sheets = { $count ->
    [one] { $count } feuille { $paper }
   *[other] { $count } feuilles { $paper }
}
build-summary_of_cover = une couverture de { $size } avec fond perdu, pour { $measures }
build-summary_of_guide = un gabarit pour une couverture de { $size } avec fond perdu, pour { $measures }
build-not_bindable = { $shop } ne relie pas de livre de { $pages } pages dans ce format
    .hint = donnez --pages de { $least } à { $most }
build-no_code = { $count ->
    [one] aucun code QR n’est imprimé pour la grille { $numbers } : il serait trop dense à scanner dans la place disponible
   *[other] aucun code QR n’est imprimé pour les grilles { $numbers } : il serait trop dense à scanner dans la place disponible
}
build-more = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
build-about_puzzle = la grille { $number } { $note }
build-about_titled_puzzle = la grille { $number } ({ $title }) { $note }

## The next volume.

build-next_needs_isbn = il lui faut son propre ISBN ; d’ici là, il n’a pas de code-barres
build-next_has_later_dates = ses dates prennent la suite ; vérifiez que ses titres conviennent encore
build-next_has_same_puzzles = il cite les mêmes grilles ou images que le précédent ; remplacez-les
build-next_has_same_words = il a les mêmes mots que le livre précédent, dans de nouvelles grilles ; remplacez-les
build-not_copied = cette valeur ne peut pas être reprise dans le volume suivant
    .hint = mettez-la entre guillemets droits

## A file for each puzzle.

build-nothing_to_name_by = la grille { $number } n’a rien à mettre dans son nom pour { $placeholder }
    .hint = utilisez --name "{ "{" }number{ "}" }"
build-unknown_placeholder = le nom { $name } contient une variable inconnue
    .hint = utilisez { "{" }number{ "}" }, { "{" }date{ "}" } ou { "{" }id{ "}" }
build-no_plain_name = le nom { $name } n’est pas un simple nom de fichier
    .hint = évitez / \ : * ? " < > | et un point au début ; --dir indique le dossier
build-unusable_name = le nom { $name } ne peut pas être donné à un fichier
    .hint = prenez-en un comme "puzzle-{ "{" }date{ "}" }", d’au plus { $most } caractères
build-same_file = les grilles { $first } et { $second } seraient toutes deux écrites dans { $file }
    .hint = mettez { "{" }number{ "}" } dans --name

## Checking a manifest.

build-listed_twice = la grille { $puzzle } répète { $earlier }
    .hint = générez de nouveau le livre
build-rebuilds_another = { $id } redonne une autre grille
    .hint = c’est un défaut de thermobook ; merci de le signaler avec l’identifiant
build-overlaps = elle chevauche une autre grille de la page { $page }
build-wrong_number = elle a le numéro { $number } au lieu de { $expected }
build-number_out_of_order = son numéro { $number } n’est pas dans l’ordre
build-topics_again = { $count ->
    [one] le thème { $title } revient dans ce livre ou sa série ; plus de thèmes, ou moins de grilles, l’éviteraient
   *[other] { $count } grilles ont un thème déjà paru dans ce livre ou sa série, comme { $title } ; plus de thèmes, ou moins de grilles, l’éviteraient
}
build-only_crosswords = ce format ne contient que des mots croisés, et voici un { $kind }
    .hint = n’exportez que des mots croisés, ou choisissez svg, png ou pdf
build-letter_beyond_puz = un fichier .puz ne peut pas contenir { $letter } dans une case de cette grille
build-choose_ipuz = choisissez le format ipuz
build-facts_again = { $topics }. Un thème n’a qu’une phrase pour les cryptogrammes, qui peut donc revenir
build-sign_beyond_puz = un fichier .puz ne peut pas contenir à la fois { $letter } dans une case et { $sign } dans une définition ou un titre
