## What is missing or expected. Each is a noun in the nominative, with its article.

kind-its_grid = sa grille
kind-its_stars = ses étoiles
kind-row_of = la ligne { $number } sur { $rows }
kind-rows_of_regions = les lignes de ses régions
kind-a_cage = une cage
kind-a_sign = un signe
kind-a_cell = une case de la grille
kind-a_passage = un passage entre deux salles qui ont un mur commun
kind-cages = des cages avec "cells" et "target"
kind-cells = des cases de la forme [ligne, colonne]
kind-pairs_of_cells = des paires de cases (la plus petite d’abord)
kind-revealed_cells = des cases de la grille sous la forme [ligne, colonne, 1 pour le mercure ou 0 pour l’air]
kind-runs = des suites avec "cells" et "sum"
kind-thermometers = des thermomètres aux cases de la forme [ligne, colonne]
kind-number_from_zero = un nombre à partir de 0
kind-two_numbers = deux nombres
kind-ones_and_zeros = { $count } chiffres 1 ou 0
kind-maze_styles = square, hexagon ou circle
kind-places_of_rooms = la ligne et la colonne de chaque salle (dans l’ordre)
kind-list_of_words = une liste de 1 à { $most } mots
kind-row_and_column = une ligne et une colonne
kind-rows_of_one_length = des lignes de même longueur
kind-text = du texte

## The signs of each kind, as hints.

kind-digit_signs = écrivez chaque ligne en entier, avec . pour une case à remplir
kind-blanks = écrivez 0 ou . pour chaque case vide
kind-binary_signs = écrivez chaque ligne en entier, avec 0, 1, et . pour une case à remplir
kind-bridges_signs = écrivez chaque ligne en entier, avec 1 à 8 pour une île et . pour l’eau
kind-bridges_entries = écrivez une ligne par paire d’îles, avec le nombre de leurs ponts : r1c1 r1c4 2
kind-kakuro_signs = écrivez chaque ligne en entier, avec # pour une case noire et . pour une case à remplir
kind-kakuro_signs_with_sums = écrivez . pour une case à remplir, \ pour une case noire, et 16\7 pour une somme de 16 à la verticale et de 7 à l’horizontale
kind-nonogram_entries = écrivez 1 pour une case noire, 0 pour une case vide et . pour une case indécise
kind-region_signs = désignez la région de chaque case par une lettre, sur { $rows } lignes telles que AABB
kind-skyscrapers_signs = écrivez la grille entourée de ses indices, avec . aux quatre coins et partout où il n’y a pas de nombre
kind-slitherlink_signs = écrivez chaque ligne en entier, avec 0 à 3 pour un indice et . pour une case sans indice
kind-slitherlink_entries = écrivez 1 pour chaque case dans la boucle, 0 au-dehors et . pour une case indécise ; ou dessinez-la comme le fait `solve`, avec x pour une croix
kind-star_battle_entries = écrivez * pour une étoile, x pour une case sans étoile et . pour une case indécise
kind-thermometers_entries = écrivez chaque ligne en entier, avec 1 pour le mercure, 0 pour l’air et . pour une case indécise

## Grids, rows and cells.

kind-unreadable_size = une grille de { $size } ne peut pas être lue
kind-sides = un côté a de 1 à { $most } cases
kind-no_such_side = ce type de jeu n’existe pas en { $size }
    .hint = ses côtés vont de { $least } à { $most }
kind-size_misstated = cette grille mesure { $size }, et la ligne au-dessus indique { $first } sur { $second }
    .hint = vérifiez que tout a été copié
kind-key_misstated = la grille mesure { $size }, ce qui ne correspond pas à { $key }
    .hint = vérifiez que tout a été copié
kind-row_miscounted = { $count ->
    [one] la ligne { $number } a { $count } case au lieu de { $wanted }
   *[other] la ligne { $number } a { $count } cases au lieu de { $wanted }
}
kind-stray_sign = { $sign } n’est pas une case de cette grille
kind-not_a_cell = { $text } n’est pas une case
    .hint = r2c5 désigne la ligne 2, colonne 5
kind-no_such_cell = la grille de { $size } n’a pas de case { $cell }
kind-first_cell = r1c1 est la case en haut à gauche ; en JSON, c’est [0, 0]

## A reader's entries.

kind-takes_no_entries = on ne peut pas saisir de réponses pour ce type de jeu
    .hint = comparez-les avec `show --solution`
kind-entries_miscounted = { $count ->
    [one] les réponses ont { $count } case, et la grille en a { $wanted }
   *[other] les réponses ont { $count } cases, et la grille en a { $wanted }
}
kind-not_a_thermometers_entry = { $sign } ne peut pas figurer dans une grille de Thermomètres
kind-not_a_bridge = { $text } ne désigne pas deux îles et leurs ponts
kind-bridge_joins_nothing = { $text } ne relie pas deux îles voisines
kind-digit_in_black_cell = { $cell } est noire et contient un chiffre
kind-drawing_lacks_dots = le dessin n’a pas, une ligne sur deux, les points d’une grille de { $size }

## Sudokus.

kind-no_such_sudoku = il n’existe pas de sudoku de taille { $size }
kind-sudoku_miscounted = un sudoku de { $size } a { $wanted } cases, et celui-ci en a { $count }
    .hint = vérifiez sa taille et ses lignes
kind-not_a_digit = { $sign } n’est pas un chiffre de sudoku
    .hint = utilisez 1 à 9, A à G pour 10 à 16, et 0 ou . pour une case vide ; un commentaire commence par #
kind-digit_too_high = { $digit } est trop grand pour un sudoku de { $side }x{ $side }
    .hint = ses nombres vont de 1 à { $side }
kind-no_such_samurai = il n’existe pas de sudoku samouraï de taille { $size }
    .hint = sa taille est { $side }
kind-samurai_miscounted = un sudoku samouraï a { $wanted } lignes, et celui-ci en a { $count }
    .hint = vérifiez ses lignes
kind-digit_outside_samurai = { $cell } contient un chiffre, mais n’est dans aucune des cinq grilles
    .hint = laissez cette case vide

## Regions.

kind-regions_miscounted = { $count ->
    [one] les régions couvrent { $count } case au lieu de { $wanted }
   *[other] les régions couvrent { $count } cases au lieu de { $wanted }
}
kind-too_many_regions = cette grille a plus de { $most } régions
kind-wrong_number_of_regions = { $count ->
    [one] cette grille a { $count } région, et il en faut { $wanted }
   *[other] cette grille a { $count } régions, et il en faut { $wanted }
}
kind-region_in_pieces = la région de { $cell } n’est pas d’un seul tenant
    .hint = ses cases doivent se toucher par leurs côtés
kind-region_wrong_size = { $count ->
    [one] la région de { $cell } a { $count } case au lieu de { $wanted }
   *[other] la région de { $cell } a { $count } cases au lieu de { $wanted }
}
kind-region_too_large = la région de { $cell } a { $count } cases, et il n’y a que neuf chiffres
kind-digit_too_high_for_region = le chiffre en { $cell } est trop grand pour une région de taille { $count }
    .hint = vérifiez le chiffre et sa région

## Cages.

kind-no_cage = cette grille n’a pas de cage
    .hint = dans un texte, écrivez pour chacune une ligne comme 12+: r1c1 r1c2
kind-not_a_cage_sign = { $sign } n’est pas le signe d’une cage
    .hint = écrivez +, -, * ou /
kind-cage_cell_twice = la cage { $number } contient deux fois { $cell }
    .hint = citez chacune de ses cases une seule fois
kind-cage_too_large = la cage { $number } a { $count } cases
    .hint = une cage peut en avoir { $most } au plus
kind-cage_in_pieces = la cage { $number } n’est pas d’un seul tenant
    .hint = citez des cases qui se touchent par leurs côtés
kind-cages_overlap = la cage { $number } chevauche la cage { $other } en { $cell }
    .hint = une case appartient à une cage au plus
kind-cage_without_number = la cage { $number } n’a pas de nombre, une règle que thermobook ne connaît pas
    .hint = donnez son nombre, comme dans 12: r1c1 r1c2
kind-cage_no_sum = la cage { $number } n’est pas une somme
    .hint = un sudoku killer n’a que des sommes ; est-ce un calcudoku ?
kind-cage_without_sign = la cage { $number } n’a pas de signe
    .hint = écrivez +, -, * ou / avec son nombre
kind-cage_sign_for_two = la cage { $number } a - ou / et plus de deux cases
    .hint = ces signes valent pour deux cases

## Thermometers.

kind-thermometer_leaves_grid = le thermomètre { $number } sort de la grille de { $size } en { $cell }
kind-thermometer_cell_twice = le thermomètre { $number } passe deux fois par { $cell }
    .hint = citez chacune de ses cases une seule fois, à partir du réservoir
kind-thermometer_jumps = le thermomètre { $number } saute de { $from } à { $to }
    .hint = citez toutes les cases du trajet, à partir du réservoir
kind-thermometer_diagonal = le thermomètre { $number } saute en diagonale de { $from } à { $to }
    .hint = il ne peut aller en diagonale que dans un sudoku
kind-thermometers_overlap = le thermomètre { $number } chevauche le thermomètre { $other } en { $cell }
    .hint = ils ne peuvent partager des cases que dans un sudoku
kind-thermometer_empty = le thermomètre { $number } n’a pas de cases
    .hint = citez ses cases à partir du réservoir, ou retirez-le
kind-too_many_thermometers = le thermomètre { $number } est de trop
    .hint = un sudoku peut avoir { $most } thermomètres au plus
kind-thermometers_clue = un indice est un nombre de cases, ou - s’il manque
# $what is one of the two nouns below.
kind-clues_miscounted = nombre d’indices incorrect (un par { $what }) : { $count }, alors qu’il en faut { $wanted }
    .hint = donnez-les tous ; un indice absent s’écrit - dans un texte et null en JSON
kind-row = ligne
kind-column = colonne

## Futoshiki.

kind-not_a_sign = ceci n’est pas un signe entre deux cases
    .hint = écrivez-le ainsi : r1c1 < r1c2
kind-no_neighbours = { $one } et { $other } ne sont pas voisines
    .hint = un signe se place entre deux cases qui ont un côté commun
kind-two_signs = il y a deux signes entre { $one } et { $other }
    .hint = gardez le bon

## Kakuro.

kind-run_too_long = la suite qui part de { $cell } a { $count } cases, et il n’y a que neuf chiffres
    .hint = vérifiez qu’il ne manque aucune case noire
kind-not_a_run = [{ $run }] n’est pas une suite de cette grille
    .hint = une suite va d’une case noire à la suivante
kind-sum_without_cell = la somme de { $run } n’a pas de case où figurer
    .hint = commencez la grille par une ligne et une colonne de #
kind-two_sums = { $run } a deux sommes
    .hint = gardez-en une
kind-sum_without_run = une somme en { $cell } n’est suivie d’aucune case blanche

## Nonograms.

kind-nonogram_lacks_clues = il manque à ce nonogramme les indices des lignes ou des colonnes
    .hint = écrivez "rows", une ligne de nombres par ligne de la grille, puis "columns" et une ligne par colonne ; 0 désigne une rangée vide
kind-row_overfull = les blocs de la ligne { $number } ne tiennent pas dans ses { $count } cases
kind-column_overfull = les blocs de la colonne { $number } ne tiennent pas dans ses { $count } cases
kind-check_runs = vérifiez l’indice, et qu’il ne manque ni ligne ni colonne

## Skyscrapers.

kind-skyscrapers_not_square = cette grille mesure { $size }, et les gratte-ciel occupent un carré
kind-height_too_high = une grille de { $size } ne peut pas contenir de { $number }
    .hint = les hauteurs et les indices vont de 1 à { $side }
kind-edge_miscounted = { $count ->
    [one] { $key } a { $count } indice au lieu de { $wanted }
   *[other] { $key } a { $count } indices au lieu de { $wanted }
}
    .hint = écrivez null là où il n’y en a pas
kind-number_in_corner = cette grille a un nombre dans un coin, où aucun indice ne peut figurer

## Other kinds.

kind-binary_odd_side = une grille de { $size } ne peut pas avoir autant de 0 que de 1 dans chaque rangée
kind-no_islands_in_line = cette grille n’a pas deux îles sur une même ligne ou colonne
kind-no_such_maze = un tel labyrinthe n’existe pas en taille { $size }
kind-grid_unlike_words = la grille n’a pas les cases et les lettres de ses mots
    .hint = écrivez # là où il n’y a pas de case, et . pour une case vide
kind-word_not_straight = { $word } ne va pas de { $from } à { $to }
    .hint = un mot va en ligne droite, une lettre par case

## Game IDs of Simon Tatham's puzzles, whose menus are in English.

kind-damaged_game_id = cet identifiant de partie est abîmé ou tronqué
    .hint = recopiez-le en entier, depuis Specific dans le menu Game
kind-unruly_equal_lines = cette partie d’Unruly admet des lignes et des colonnes identiques, contrairement à une grille binaire
    .hint = cochez « Unique rows and columns » sous Custom, dans son menu Type
kind-bridges_other_rules = cette partie de Bridges ne suit pas les règles habituelles
    .hint = sous Custom, dans son menu Type, autorisez les boucles et 2 ponts au plus par direction
kind-pattern_with_givens = cette partie de Pattern a des cases déjà remplies
    .hint = choisissez-en une qui n’a que des indices
kind-loopy_not_squares = cette partie de Loopy n’est pas sur une grille de carrés
    .hint = choisissez Squares dans son menu Type
kind-a_spot = deux nombres de 0 à 1
kind-enough_dots = de 10 à 120 points différents, ou 26 au plus avec des lettres
kind-a_spot_for_each_dot = une place pour le numéro de chaque point
kind-code_of_solution = un nombre de 1 à 26 pour chacune des 26 lettres de la solution, et 0 pour une case noire
kind-word_of_letters = un mot de 2 à { $most } lettres
kind-code_of_text = le texte en capitales, avec un signe distinct pour chaque lettre
kind-unequal_categories = { $name } a { $count } éléments, et { $first } en a { $wanted }
    .hint = donnez-en autant à chaque catégorie
kind-count_of_categories = un logigramme a de { $least } à { $most } catégories, de { $least } à { $items } éléments chacune
    .hint = donnez d’abord les personnes, puis ce qu’elles ont
kind-unfit_item = { $item } ne peut pas servir d’étiquette dans un logigramme
    .hint = donnez de 1 à { $most } caractères, sans accolades
kind-item_twice = { $item } figure deux fois : un indice serait ambigu
    .hint = donnez à chaque élément son propre nom
kind-a_logic_clue = un indice de type same, differ, either, pairs ou before, avec le bon nombre d’éléments distincts
kind-list_of_clues = une liste d’au plus { $most } indices
