## A file of puzzles.

import-no_puzzle = { $file } ne contient aucun jeu
import-other_kind = ce jeu est lu comme { $kind }, alors que le type indiqué est { $named }
    .hint = vérifiez que tous ses indices sont là, ou indiquez { $kind } comme type
import-stray_rule = cette ligne est peut-être une règle, et ne peut pas être lue comme telle ici
    .hint = mettez une règle juste au-dessus de sa grille, comme "stars: 2" ; commencez un titre par #
import-too_many_puzzles = le fichier contient plus de { $most } jeux
    .hint = faites-en plusieurs parties
import-game_id_of_several = cet identifiant de partie peut être celui de { $kinds }
    .hint = précisez lequel : avec --kind, ou avec kind dans sa section
import-damaged_game_id = cet identifiant de partie est abîmé ou incomplet
    .hint = copiez-le de nouveau en entier
import-no_such_boxes = il n’y a pas de sudoku à blocs de { $rows } lignes et { $columns } colonnes
    .hint = dans Solo, choisissez 2x2, 2x3, 2x4, 3x3, 3x4 ou 4x4
import-link_without_puzzle = ce lien ne contient aucun jeu lisible, et thermobook ne télécharge rien
    .hint = ouvrez-le, et collez la grille elle-même ou son lien f-puzzles ; commencez un commentaire par #
import-damaged_link = le jeu de ce lien est abîmé ou incomplet
    .hint = copiez de nouveau le lien entier
import-missing_heading = il manque [{ $heading }] à ce jeu
    .hint = vérifiez que tout a été copié
import-too_few_row_clues = la grille a { $rows } lignes, et des indices pour { $clues }
    .hint = donnez un indice par ligne, ou - s’il manque

## Rules and kinds that thermobook lacks.

import-unknown_rule = { $rule } est une règle que thermobook ne peut pas lire ici
    .hint = sans elle, le verdict serait faux ; ne la retirez que si le jeu n’en a pas besoin
import-name_the_kind = si le jeu est un simple { $kinds }, indiquez-le : avec la clé "kind" en JSON, ou sur une ligne au-dessus de la grille
import-give_thermometers = donnez-les sous "thermometers", à partir du réservoir : [[[0,0],[0,1]]] en JSON, r1c1 r1c2 en texte
import-unknown_kind = { $kind } est un type de jeu que thermobook ne connaît pas
    .hint = retirez ce jeu
import-if_only_a_title = { " " }; si ce n’est qu’un titre, commencez-le par #
import-rules_of_solo = { $letters } de Solo à la fois
import-rule_of_unequal = Adjacent d’Unequal
import-two_kinds = { $first } avec { $second }

## Formats that are not read.

import-foreign_format = { $what } est dans un format que thermobook ne lit pas : { $format }
import-this_link = ce lien
import-format_webpbn = le XML de webpbn
import-format_cwd = le .cwd des nonogrammes
import-format_olsak = le .g d’Olšák pour les nonogrammes
import-format_mk = le .mk ou .nin des nonogrammes
import-format_puzz_link = celui de puzz.link et de PUZ-PRE
import-format_penpa = celui de Penpa
import-format_jpz = le XML de Crossword Compiler
import-format_xd = le .xd des mots croisés
import-export_as_non = exportez-le en fichier .non
import-type_as_text = saisissez ses indices sous forme de texte

## A sudoku as text.

import-sudoku_or_regions = il peut s’agir d’un sudoku sans solution, ou des régions d’un sudoku irrégulier
    .hint = pour un sudoku irrégulier, écrivez une ligne "jigsaw", puis les chiffres donnés, puis les régions
import-not_a_thermometer = { $label } n’est pas un thermomètre
    .hint = pour un autre type de jeu, mettez son nom sur une ligne au-dessus de la grille
import-write_from_bulb = écrivez un thermomètre à partir de son réservoir, comme r2c5 r2c4 r2c3
import-uneven_boxes = les blocs de cette ligne n’ont pas tous la même largeur
    .hint = écrivez 0 ou . pour chaque case vide
import-wrong_line_length = cette ligne a { $cells } cases, ce qui ne convient à aucun sudoku
    .hint = une ligne a { $row } cases, et une grille entière { $grid } ; écrivez 0 ou . pour chaque case vide
import-thermometer_before_grid = ce thermomètre précède toute grille
    .hint = écrivez d’abord la grille, avec . pour chaque case vide
import-neither_row_nor_thermometer = ce n’est ni une ligne de grille ni un thermomètre
    .hint = écrivez un thermomètre à partir de son réservoir, comme r2c5 r2c4 r2c3 ; commencez un commentaire par #
import-too_few_rows = la grille a { $rows } lignes, et non { $side }
    .hint = écrivez toutes les lignes avant les thermomètres
import-two_puzzles_in_line = le jeu peut être ici { $first } ou { $second }
    .hint = mettez chaque jeu sur sa propre ligne, ou intitulez sa colonne "puzzle"
import-no_whole_grid = cette ligne ne contient pas de grille entière
    .hint = une grille 9x9 a 81 cases, avec 0 ou . pour chaque case vide
import-rounded_grid = un tableur a pris cette grille pour un nombre, et l’a arrondie
    .hint = mettez sa colonne au format texte et collez de nouveau les jeux, ou écrivez . pour chaque case vide
import-missing_pencil_mark = il manque aux candidats de { $cell } le { $digit }, que la solution y place
    .hint = remettez-le, ou donnez la grille sans candidats
import-sukaku = ce jeu repose sur ses candidats, comme un Sukaku, et thermobook n’a pas cette règle
    .hint = donnez la grille avec ses seuls chiffres de départ
import-five_or_samurai = il peut s’agir de cinq sudokus ou d’un samouraï : { $cause }
    .hint = pour un samouraï, comparez les blocs communs, ou écrivez ses 21 lignes sous une ligne "samurai" ; pour cinq sudokus, changez leur ordre
import-each_stands_alone = chacun a, seul, une solution unique
import-shared_boxes_differ = leurs blocs communs diffèrent d’une ou deux cases

## A sudoku in a spreadsheet.

import-wrong_sheet_width = cette feuille a { $columns } colonnes de cases, ce qui ne convient à aucun sudoku
    .hint = une ligne a { $sides } cases ; effacez ce qui se trouve à côté de la grille
import-doubtful_columns = la grille peut occuper les colonnes { $one } ou { $other }
    .hint = écrivez 0 ou . dans les cases vides de sa première colonne
import-span = { $first } à { $last }
import-wrong_sheet_height = cette feuille a { $rows } lignes avec des chiffres, et une grille en demande { $side }
    .hint = vérifiez que tout a été copié, et écrivez 0 ou . dans une ligne toute vide
import-doubtful_start = la grille peut commencer à la ligne { $one } ou à la ligne { $other }
    .hint = écrivez 0 ou . dans les cases d’une ligne toute vide

## Thermometers as text.

import-write_positions = écrivez thermomètre.position pour chaque case, ou - pour une case sans thermomètre
import-position_twice = { $position } se trouve à la fois en { $first } et en { $second }
    .hint = donnez à chaque case d’un thermomètre sa propre position
import-missing_position = le thermomètre { $number } n’a pas de position { $position }
    .hint = les positions se comptent à partir de 1 au réservoir, sans trou
import-not_a_position = { $text } n’est pas de la forme thermomètre.position
    .hint = 3.1 est le réservoir du thermomètre 3 ; ajoutez * pour du mercure connu, x pour de l’air connu

## Nonograms in .non files.

import-nonogram_in_colour = c’est le fichier .non d’un nonogramme en couleurs, que thermobook ne peut pas imprimer
    .hint = choisissez-en un en noir et blanc
import-nonogram_lacks_key = il manque { $side } ou { $heading } à ce nonogramme
    .hint = vérifiez que tout a été copié
import-nonogram_miscounted = { $side } vaut { $count }, et il n’y a pas autant de lignes sous { $heading }
    .hint = écrivez une ligne pour chacune, avec 0 si elle est vide

## Manifests.

import-not_a_manifest = { $file } n’est pas un manifeste
    .hint = `thermobook build SPEC --manifest FILE.json` en écrit un
import-not_a_number = { $value } n’est pas un numéro de jeu ou de page
import-no_such_day = { $date } n’existe pas dans le calendrier
import-on_no_page = il n’est sur aucune page
import-beyond_last_page = il est à la page { $page } sur { $pages }
import-wrong_box = son cadre ne peut pas contenir une grille de { $size }
import-page_or_box_alone = il a une page sans cadre, ou un cadre sans page
import-later_manifest = ce manifeste a un format autre que 1
    .hint = passez à une version plus récente de thermobook

## What was expected, where a file has something else or ends.

import-whole_json = du JSON complet
import-list_of_puzzles = une liste de jeux
import-smaller_puzzle = un jeu de moins de 1 Mo
import-a_thermometer = un thermomètre
import-a_title = un titre
import-its_grid = sa grille
import-its_id = son identifiant
import-its_game_id = son identifiant de partie
import-its_link = son lien
import-the_size = la taille
import-row_of = la ligne { $number } sur { $count }
import-column_clues = les indices des colonnes
import-row_clues = les indices des lignes
import-column = colonne
import-row = ligne
import-format_across_text = le format texte d’Across Lite
import-export_as_ipuz = exportez-le en .ipuz ou .puz
import-crossword_unprintable = ce jeu a { $what }, ce que nous ne pouvons pas imprimer
    .hint = exportez-en une image depuis le programme qui l’a créé, et placez-la sur une page à vous
import-bars = des barres entre ses cases
import-divided_cells = des cases divisées
import-pictures_in_cells = des images dans ses cases
import-labels_in_cells = des inscriptions dans ses cases
import-shapes_in_cells = d’autres formes que des cercles dans ses cases
import-clues_in_cells = ses définitions dans ses cases
import-other_than_crossword = un autre type .ipuz que crossword
import-diagramless = une grille muette
import-cells_in_no_word = des cases qui ne sont dans aucun mot
import-own_numbers = une numérotation inhabituelle
import-clues_without_words = des définitions qui ne correspondent à aucun mot de la grille
import-other_directions = des définitions dans d’autres sens qu’horizontal et vertical
import-crossword_size = sa grille fait { $size }, et des mots croisés ont de 2 à { $most } cases dans chaque sens
    .hint = donnez une grille plus petite, avec ses dimensions
import-crossword_without_solution = sa solution n’a pas de lettre en { $cell } : aucune réponse ne pourrait être imprimée
    .hint = enregistrez-le de nouveau avec toute sa solution
import-crossword_without_clue = il n’y a pas de définition pour { $word }
    .hint = donnez une définition à chaque mot
import-puz_damaged = ce fichier .puz est endommagé ou incomplet
    .hint = téléchargez-le ou enregistrez-le de nouveau
import-puz_locked = sa solution est verrouillée : aucune réponse ne pourrait être imprimée
    .hint = déverrouillez-la avec sa clé dans votre programme de mots croisés, puis enregistrez
import-puz_unsolved = il a été enregistré sans sa solution : aucune réponse ne pourrait être imprimée
    .hint = demandez à son auteur un fichier qui la contient
