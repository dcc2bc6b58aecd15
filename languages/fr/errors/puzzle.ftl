## A puzzle that cannot be printed.

puzzle-full = cette grille est pleine : il n’y a rien à résoudre
    .hint = si c’est la solution de la précédente, écrivez "Solution:" devant
puzzle-no_solution = cette grille n’a pas de solution : { $cause }
puzzle-every_way_fails = toutes les façons de la remplir échouent
puzzle-several_solutions = cette grille a plusieurs solutions ; deux diffèrent ici : { $places }
    .hint = ajoutez un indice qui fixe l’un de ces endroits
puzzle-unproved = la recherche des solutions de cette grille est trop longue : elle ne peut pas être vérifiée
    .hint = ajoutez un indice, ou retirez-la
# $cause is one of the two entries below.
puzzle-misstated = la solution indiquée pour cette grille { $cause }
    .hint = la grille ou sa solution contient une coquille ; comparez les deux à l’original
puzzle-differs = diffère de la vraie ici : { $places }
puzzle-miscounted = a trop ou trop peu de cases, ou un chiffre que la grille n’admet pas

## In a list of places.

puzzle-line = le trait { $place }
puzzle-more_cells = { $count } autres cases
puzzle-more_lines = { $count } autres traits

## Notes on a level. Each follows "puzzle 3".

puzzle-level_unproved = porte le niveau { $printed }, et notre logique n’en vient pas à bout
puzzle-level_differs = porte le niveau { $printed }, et nous l’estimons de niveau { $found }
puzzle-no_level = ne porte pas de niveau, car notre logique n’en vient pas à bout

## Links and formats.

puzzle-link_damaged = la grille de ce lien est abîmée ou tronquée
    .hint = scannez de nouveau le code, ou copiez le lien en entier
puzzle-link_from_later_release = ce lien vient d’une version plus récente
    .hint = mettez thermobook à jour
puzzle-link_not_unique = la grille de ce lien n’a pas exactement une solution
puzzle-no_sudokupad_link = il n’y a pas de lien pour { $id } : SudokuPad ne connaît pas le jeu { $kind }
    .hint = utilisez --format svg pour une image, ou `thermobook reprint` pour une page
puzzle-not_one_line = les grilles de type { $kind } ne s’écrivent pas en une ligne de chiffres
    .hint = utilisez --format csv ou json, qui ont aussi une grille par ligne

## A proof that fails.

puzzle-solvers_disagree = la logique et la recherche donnent des solutions différentes à cette grille
    .hint = c’est un défaut de thermobook ; merci de le signaler avec la grille
puzzle-made_wrongly = cette grille a échoué à la vérification
    .hint = c’est un défaut de thermobook ; merci de le signaler, et de changer la graine (seed) en attendant
puzzle-failed_verification = la grille { $id } a échoué à la vérification : { $what }
    .hint = c’est un défaut de thermobook ; merci de le signaler avec l’identifiant, et de changer la graine (seed) en attendant
# Of a manifest. $name is an ID, or the entry below.
puzzle-false_claim = grille { $name } : { $what }
    .hint = n’imprimez pas ce fichier ; refaites le livre
puzzle-on_line = à la ligne { $line }

## What fails, after the colon of those two.

puzzle-generator_gave_up = son générateur a abandonné
puzzle-wrong_answer = la solution indiquée n’est pas la sienne
puzzle-has_none = elle n’a pas de solution
puzzle-has_several = elle a plusieurs solutions
puzzle-over_budget = la recherche des solutions est trop longue
puzzle-beyond_logic = la logique n’en vient pas à bout
puzzle-logic_differs = la logique mène à une autre solution
puzzle-not_of_level = elle n’est pas de niveau { $level }
puzzle-of_other_level = elle est de niveau { $found } et non { $level }
puzzle-other_than_its_id = son identifiant donne une autre grille
puzzle-mislabelled = elle est mal étiquetée : c’est { $recipe }, effort { $effort }
puzzle-kind_or_grade_mislabelled = son type ou son niveau est mal indiqué
