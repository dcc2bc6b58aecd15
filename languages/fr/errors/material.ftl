## Words.

material-topic_only_in_english = le thème { $topic } n’existe qu’en anglais
    .hint = `thermobook topics --language` donne ceux de chaque langue
material-not_a_language_tag = { $tag } n’est pas un code de langue
    .hint = écrivez ses deux lettres, comme "sv" pour le suédois ou "tr" pour le turc
material-joined_script = l’écriture de { $word } réunit plusieurs signes en une lettre, et une case n’en contient qu’un
    .hint = écrivez les mots en lettres latines, grecques ou cyrilliques
material-not_a_letter = { $word } contient { $sign }, et une grille ne prend que des lettres
    .hint = écrivez-le en lettres, ou retirez-le
material-word_too_short = { $word } est trop court pour une grille
material-word_too_long = { $word } est trop long pour une grille
material-word_lengths = donnez chaque mot ou expression à part, de 2 à { $most } lettres
# The end of a list of words.
material-more_words = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}

## Word searches.

material-no_room_for_words = une grille de { $size } n’a pas la place pour { $words }
material-no_room_in_shape = cette forme n’a pas de place pour des mots dans une grille de { $size }
material-mirrored_words = { $words } sont l’envers l’un de l’autre : on trouverait chacun deux fois
    .hint = mettez l’un des deux dans une autre liste, ou choisissez un niveau inférieur à Difficile, où aucun mot ne se lit à l’envers
material-message_too_long = le message a { $count } lettres, et les mots laissent au plus { $most } cases d’une grille de { $size }
    .hint = raccourcissez le message
material-read_twice = dans chaque grille de { $size }, un mot se lirait deux fois, ou un mot grossier par hasard
    .hint = retirez les mots les plus courts, ou changez le message

## Words that cross.

material-crossword_without_words = des mots croisés demandent des mots
    .hint = donnez des mots, chacun avec sa définition
material-only_word = { $word } n’a aucun autre mot à croiser
    .hint = donnez plusieurs mots
material-no_shared_letter = aucun autre mot n’a une lettre de { $words } : pas de croisement possible
    .hint = ajoutez un mot qui a des lettres en commun, ou faites des mots mêlés
material-cannot_cross = dans une grille de { $size }, il est impossible de croiser { $words } avec les autres mots
    .hint = ajoutez des mots longs qui ont des lettres en commun, ou partagez la liste
material-no_word_fit_at_level = ces mots ne donnent pas de mots casés de niveau { $level } en { $size }
    .hint = ne fixez pas le niveau ; plus il y a de mots de même longueur, plus la grille est difficile
material-barely_fit = partagez la liste, car ses mots tiennent à peine dans la grille

## Pictures and shapes.

material-no_such_picture = il n’y a pas d’image intégrée { $name }
material-list_of_pictures = `thermobook pictures` en donne la liste ; le nom d’un fichier a une extension, comme .png
material-nearest = vouliez-vous dire { $name } ? { $list }
material-picture_too_fine = l’image { $name } est trop fine pour être reconnue en { $size }
    .hint = choisissez une taille plus grande, ou une image aux formes moins nombreuses et plus épaisses
material-picture_too_scattered = en { $size }, l’image { $name } est trop morcelée pour se résoudre ligne par ligne
    .hint = choisissez une image aux formes plus épaisses, ou une autre taille
material-picture_of_one_colour = en { $size }, l’image { $name } est d’une seule couleur
    .hint = choisissez une image avec une forme nette sur un fond uni
material-picture_of_other_level = en { $size }, cette image est de niveau { $found } et non { $level }
    .hint = ne fixez pas le niveau, car une image a le sien
material-no_pattern = aucun motif n’a été trouvé
# It follows "puzzle 3".
material-cells_changed = { $count ->
    [one] a { $count } case modifiée, pour se résoudre ligne par ligne
   *[other] a { $count } cases modifiées, pour se résoudre ligne par ligne
}
material-plain_outline = le contour de l’image { $name } est un simple rectangle
    .hint = rognez son cadre, ou choisissez une seule figure sur un fond uni
material-circle_with_shape = un cercle a déjà une forme
    .hint = choisissez le style square ou hexagon
material-shape_too_thin = en { $size }, cette forme est trop fine pour un labyrinthe de niveau { $level }
    .hint = choisissez une taille plus grande, un niveau plus facile ou une forme plus pleine

## Layouts of thermometers.

material-no_thermo_sudoku = ce fichier ne contient pas de thermo-sudoku de 9x9
    .hint = donnez une grille, même vide, et ses thermomètres
material-no_sudoku_fits = aucun sudoku ne convient à ces thermomètres
    .hint = raccourcissez les plus longs, ou inversez-en quelques-uns
material-no_sudoku_at_level = aucun sudoku de niveau { $level } n’a été trouvé pour ces thermomètres
    .hint = choisissez un autre niveau, ou raccourcissez les plus longs
material-no_such_topic = il n’y a ni thème ni collection { $topic }
material-list_of_topics = `thermobook topics` en donne la liste et cherche n’importe quel mot
material-topic_comes_later = le thème { $topic } n’existe qu’à partir de l’édition { $edition }
material-topics_come_later = avant l’édition { $edition }, les thèmes intégrés n’ont pas les mots ni l’orthographe de { $language }
material-ages_come_later = avant l’édition 3, aucun thème n’est écrit pour un âge donné
material-not_for_ages = { $topic } ne convient pas aux { $ages } ans
    .hint = choisissez un thème pour cet âge, ou retirez l’âge
material-topics_of_age = ceux-ci en sont proches : { $topics }
material-picture_of_other_size = l’image { $name } ne se reconnaît pas en { $size }
material-sides_of_picture = choisissez la taille { $sides }, ou une autre image
material-side_or_more = { $side } ou plus
material-list_of_drawings = `thermobook pictures --art` en donne la liste ; le nom d’un fichier a une extension, comme .png
material-no_outline = l’image { $name } n’a pas de contour unique que des points pourraient suivre
    .hint = choisissez l’image d’une seule chose, d’un seul tenant
material-no_room_for_dots = le contour de { $name } n’a pas de place pour { $count } points et leurs numéros
    .hint = choisissez moins de points, ou une image plus pleine
material-only_in_english = les mots intégrés pour { $kind } sont anglais, et ce livre est en { $language }
    .hint = choisissez l’anglais, ou un autre type de jeu
material-give_clue_file = donnez vos propres réponses et définitions dans un clue_file
material-give_dictionary = donnez une liste des mots de cette langue comme dictionary
material-topics_of_later_kind = { $kind } prend ses thèmes dans l’édition 3
material-too_many_letters = les mots ont plus de { $most } lettres différentes en plus de A à Z
    .hint = donnez des mots d’un seul alphabet
material-no_bank = il n’y a pas de réponses intégrées en { $language }
material-too_small_for_topic = une grille de { $size } est trop petite pour un thème, qui demande un côté de { $least }
    .hint = choisissez une plus grande taille, ou aucun thème
material-few_words_fit = trop peu de mots de { $topic } tiennent dans une telle grille de { $size }
    .hint = choisissez un autre thème, ou une plus grande grille de mots croisés
material-unfit_for_dense = cette grille prend des mots de { $least } à { $most } lettres et n’a pas de place pour { $words }
    .hint = retirez ce qui ne tient pas, ou choisissez une plus grande taille
material-no_grid_around = aucune grille de { $size } n’a pu être remplie autour de ces { $count } mots
    .hint = donnez moins de mots ou de plus courts, cinq environ par grille ; ou prenez des mots croisés sans style, qui n’ont que vos mots
material-bank_too_small = aucune grille de { $size } n’a pu être remplie avec les { $count } réponses qui conviennent
    .hint = donnez plus de réponses, surtout des courtes : une grille britannique de 13x13 en demande environ 2000 ; ou essayez une autre taille ; ou donnez une courte liste comme word_file de mots croisés sans style
material-try_british = le style british est bien plus facile à remplir
material-clue_too_long_for_cell = une case n’a pas de place pour la définition de { $words }
    .hint = tenez-vous-en à trois lignes de onze caractères
material-too_long_to_mix = { $word } est trop long pour des lettres mêlées
    .hint = tenez-vous-en à { $most } caractères
material-cannot_be_mixed = tout mélange de { $word } est un mot, ou est grossier
    .hint = retirez-le
material-few_words_to_mix = seuls { $count } mots de { $topic } peuvent être mêlés
    .hint = choisissez au plus cette taille, ou un autre thème
material-too_many_to_mix = des lettres mêlées ont au plus { $most } mots, et cette liste en a { $count }
    .hint = divisez la liste
material-no_cryptogram = cette phrase ne donne pas de cryptogramme de niveau { $level } : il faudrait donner trop de lettres pour qu’elle n’ait qu’une lecture
    .hint = allongez-la, mettez moins de noms propres, ou choisissez un niveau plus facile
material-too_long_for_line = { $word } est plus long qu’une ligne de cryptogramme
    .hint = tenez-vous-en à { $most } caractères par mot, ou mettez-y un trait d’union
material-lines_of_cryptogram = un cryptogramme a de 1 à { $most } lignes de { $width } caractères
    .hint = donnez une phrase plus courte
material-no_logic_grid = ces catégories ne donnent pas de logigramme de niveau { $level }
    .hint = choisissez un autre niveau
material-has_anagram = les mêmes lettres forment un autre mot, et la première lettre ne dirait pas lequel est le bon : { $words }
    .hint = prenez une autre forme, ou retirez ces mots ; si la classe connaît la liste, donnez aussi son fichier comme dictionary
