## What is chosen by name.

recipe-kind = type de jeu
recipe-style = style

## The levels, within a message.

recipe-starter = Débutant
recipe-easy = Facile
recipe-medium = Moyen
recipe-hard = Difficile
recipe-expert = Expert

## Sizes. $kind and $style are written as in a spec.

recipe-not_a_size = { $text } n’est pas une taille
    .hint = écrivez un côté, comme 8, ou largeur x hauteur, comme "8x10" ; plusieurs tailles vont dans une liste, comme [6, 8]
recipe-no_such_size = les grilles de type { $kind } n’existent pas en taille { $size }
recipe-size_not_in_edition = les grilles de type { $kind } n’existent pas en taille { $size } dans l’édition { $edition }
recipe-no_such_size_in_style = les grilles de type { $kind } et de style { $style } n’existent pas en taille { $size }
recipe-sizes = les tailles sont { $sides }
recipe-sides = les côtés vont de { $shortest } à { $longest }
recipe-sides_of_rectangles = les côtés vont de { $shortest } à { $longest }, le grand valant au plus le double du petit
recipe-sizes_of_style = le style { $style } existe en tailles { $sides }
recipe-squares_of_style = le style { $style } existe en carrés de { $least } à { $most }

## Levels.

recipe-no_such_level = les grilles de type { $kind } en { $size } et de style { $style } n’existent pas au niveau { $level }
recipe-levels = cette taille et ce style offrent { $levels }
recipe-levels_and_least_side = cette taille et ce style offrent { $levels } ; le niveau { $level } demande deux côtés d’au moins { $least }
recipe-levels_and_sizes = cette taille et ce style offrent { $levels } ; le niveau { $level } existe en taille { $sides }

## Styles and other choices.

recipe-no_such_style = les grilles de type { $kind } n’existent pas dans le style { $style }
    .hint = { $kind } existe en style { $styles }
recipe-no_prefill = les grilles de type { $kind } n’existent pas avec des cases de départ
    .hint = ces cases n’existent que pour { $others }
recipe-no_picture = { $recipe } n’a pas d’image
    .hint = choisissez le style picture
recipe-not_a_calcudoku_sign = { $sign } n’est pas un signe de calcudoku
recipe-too_few_signs = on ne peut pas faire de calcudoku avec seulement { $signs }
recipe-calcudoku_signs = écrivez des signes parmi + - x /, comme "+-", dont + ou x
recipe-sizes_between = ses tailles vont de { $least } à { $most }
recipe-unsized = sa taille dépend de sa phrase : n’en indiquez pas
