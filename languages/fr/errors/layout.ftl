## Paper.

layout-not_a_measure = { $text } n’est pas une largeur et une hauteur
    .hint = écrivez la mesure comme "6x9in" ou "148x210mm"
layout-unknown_paper = papier inconnu { $text }
layout-give_measure = Donnez une mesure comme "6x9in" ou "148x210mm", ou l’un de ceux-ci : { $names }
layout-paper_out_of_range = le papier { $text } est trop petit ou trop grand
    .hint = chaque côté va de 2 in (51 mm) à 100 in (2540 mm)

## Templates.

# Follows the list of templates.
layout-or_template_file = , ou donnez le chemin d’un fichier TOML
layout-templates_in_circle = des modèles s’étendent les uns les autres en boucle : { $names }
    .hint = faites que l’un d’eux étende un modèle fourni, comme "home" ou "kdp"
layout-too_many_templates = plus de { $most } modèles s’étendent les uns les autres
    .hint = fusionnez-en quelques-uns
layout-length_out_of_range = { $key } est hors limites
    .hint = la valeur va de { $least }pt à { $most }pt

## Print shops. The first two entries stand for a shop's name, as the subject of a sentence.

layout-the_shop = l’imprimeur
layout-the_template = le modèle
layout-unlisted_trim = { $paper } n’est pas un format que { $shop } annonce ; le plus proche est { $nearest }
layout-trim_not_printed = { $shop } n’imprime pas le format { $paper }
layout-choose_listed_trim = choisissez-en un comme "{ $nearest }" ; il y a { $trims }
layout-choose_trim_in_range = choisissez un papier de { $narrowest } à { $widest } pouces de large et de { $lowest } à { $highest } pouces de haut, comme "{ $example }"

## A book's measures.

layout-pages_of = { $count ->
    [one] { $count } page de { $paper }
   *[other] { $count } pages de { $paper }
}
layout-inches_and_mm = { $inches } in ({ $mm } mm)
layout-spine_on_white = { $pages }, dos de { $spine } sur papier blanc
layout-spine_on_cream = { $pages }, dos de { $spine } sur papier crème

## What does not fit.

layout-no_room = une page de { $paper } n’a pas de place entre ses marges et son titre courant
    .hint = choisissez des marges ou des caractères plus petits, ou des titres plus courts
layout-puzzle_captions_too_wide = les légendes d’une grille sont plus larges qu’une page de { $paper }
layout-answer_captions_too_wide = les légendes d’une solution sont plus larges qu’une page de { $paper }
layout-choose_smaller_captions = choisissez des caractères plus petits ou des libellés plus courts
layout-puzzle_too_large = une grille ({ $grid }) ne tient pas sur une page de { $paper } avec des cases d’au moins { $cell } mm
layout-answer_too_large = une solution ({ $grid }) ne tient pas sur une page de { $paper } avec des cases d’au moins { $cell } mm
layout-too_many_puzzles = { $count } grilles jusqu’à { $size } ne tiennent pas sur une page de { $paper } avec des cases d’au moins { $cell } mm
layout-too_many_answers = { $count } solutions jusqu’à { $size } ne tiennent pas sur une page de { $paper } avec des cases d’au moins { $cell } mm
layout-clipping_too_narrow = { $width } mm, c’est trop étroit pour résoudre la grille { $number } ({ $size })
    .hint = --width { $enough }mm conviendrait

## Preflight: where a finding is.

layout-on_page = page { $page } : { $what }
layout-preflight_page = contrôle avant impression, page { $page } : { $what }
layout-preflight_pages = contrôle avant impression, page { $page } (et { $more } de plus) : { $what }
layout-preflight_cover = contrôle avant impression, couverture : { $what }

## Preflight: the whole book.

layout-too_few_pages = contrôle avant impression : le livre a { $pages } pages, et { $shop } en demande au moins { $least }
layout-add_puzzles = { $count ->
    [one] ajoutez { $count } grille à la dernière section
   *[other] ajoutez { $count } grilles à la dernière section
}
layout-too_many_pages = contrôle avant impression : le livre a { $pages } pages, et { $shop } en relie au plus { $most } en { $paper }
layout-split_book = partagez le livre en volumes d’au plus { $most } grilles
layout-title_too_long = contrôle avant impression : le titre et le sous-titre ont { $length } caractères, et { $shop } en accepte { $most }
    .hint = retirez-en { $excess }
layout-blank_run = { $count ->
    [one] contrôle avant impression, page { $page } : { $count } page blanche, et { $shop } en permet { $most }
   *[other] contrôle avant impression, page { $page } : { $count } pages blanches de suite, et { $shop } en permet { $most }
}
    .hint = ajoutez ou retirez une grille avant, ou mettez facing_pages = false dans le modèle
layout-navigation_refused = contrôle avant impression : { $shop } n’accepte ni liens ni signets
    .hint = désactivez-les sous [pdf] dans le modèle

## Preflight: a page.

layout-the_text = le texte { $text }
layout-a_figure = une figure
layout-in_margin = { $what } déborde de { $inches } in dans la marge que demande { $owner }
layout-overlap = { $first } et { $second } se chevauchent
layout-grids_touch = deux grilles sont à moins de { $gap } mm l’une de l’autre
layout-stranded_heading = le titre { $text } est séparé de ce qu’il annonce
layout-small_cell = une case de { $cell } mm n’atteint pas les { $least } mm qu’il faut pour écrire
layout-thin_line = un trait de { $width } pt est plus fin que les { $least } pt que demande { $owner }
layout-small_type = un corps de { $size } pt est plus petit que les { $least } pt que demande { $owner }
layout-characters_lacking = aucune police n’a tous les caractères de { $text }
layout-faint_band = une bande à { $percent } % est trop pâle pour montrer un indice
layout-dark_band = une bande à { $percent } % est trop sombre pour ce qui y est imprimé
layout-dark_tint = une trame à { $percent } % est trop sombre pour ce qui y est imprimé
layout-light_tint = une trame à { $percent } % est plus claire que les { $least } % que demande { $owner }

## Preflight: what mends a page. Those that start with a noun follow "choose a larger paper; or".

layout-widen_margins = élargissez les marges sous [margins] dans le modèle
layout-smaller_type = des caractères plus petits
layout-smaller_type_or_labels = des caractères plus petits ou des libellés plus courts
layout-raise_type = augmentez les tailles sous [type] dans le modèle
layout-raise_line = augmentez line sous [grid] dans le modèle
layout-raise_tint = augmentez tint et band sous [grid] dans le modèle, ou mettez outline = true
layout-set_band = mettez band = "25%" sous [grid] dans le modèle
layout-set_tint = mettez tint = "22%" sous [grid] dans le modèle
layout-set_outline = pour une imprimante sans gris, mettez outline = true
layout-fewer_puzzles = mettez moins de grilles par page
layout-other_digit_font = cette police n’a que des chiffres qui descendent sous la ligne ; choisissez-en une autre pour digit_font

## The cover.

layout-cover_without_shop = le modèle de ce livre n’est pas destiné à un imprimeur : sa couverture n’a donc ni dos ni fond perdu définis
# Follows the list of colours.
layout-or_hex_colour = { " " }(ou écrivez une couleur comme "#1b62b0")
layout-badge_too_long = le texte de la pastille n’y tient pas
    .hint = raccourcissez-le
layout-blurb_too_long = le texte de la quatrième ne tient pas sur la couverture
    .hint = raccourcissez-le
layout-no_room_for_picture = le titre, le sous-titre et l’auteur ne laissent pas de place à l’image sur la couverture
    .hint = raccourcissez-les
layout-no_room_for_barcode = la zone du code-barres est trop petite dans le modèle
    .hint = mettez barcode = "2x1.2in" sous [shop] dans le modèle
layout-no_room_for_price = la zone du code-barres du modèle n’a pas de place pour un prix
    .hint = mettez barcode = "2x1.2in" sous [shop] dans le modèle, ou retirez price
layout-isbn_without_barcode = l’ISBN { $isbn } n’a pas de code-barres : { $error }
layout-too_few_pages_for_spine = le dos n’a pas de texte : { $shop } le permet à partir de { $least } pages
layout-spine_too_narrow = le dos n’a pas de texte : sur { $width } in, le titre ne tient pas en corps { $size }
layout-volume_too_long = le numéro du volume ne tient pas sur le dos

## What is printed on the guide for a cover.

layout-guide_front = Première de couverture
layout-guide_pages = { $shop }, { $pages } pages
layout-guide_width = Largeur totale : { $length }
layout-guide_height = Hauteur totale : { $length }
layout-guide_spine = Dos : { $length }
layout-guide_art = Illustration : { $width } x { $height } pixels
layout-guide_back = Quatrième de couverture
layout-guide_white = Blanc : zone sûre pour le texte
layout-guide_grey = Gris : trop près d’un bord ou d’un pli
layout-guide_pink = Rose : coupé ou replié
layout-guide_dashes = Tirets : plis
layout-guide_barcode = Code-barres

## The PDF.

layout-pdf_failed = le PDF n’a pas pu être assemblé : { $error }
    .hint = c’est un défaut de thermobook ; merci de le signaler avec la description du livre
layout-no_such_ink = le modèle n’a pas les chiffres de { $shop } pour l’encre { $ink }
    .hint = choisissez { $inks }, ou un autre modèle
layout-no_room_for_pictures = sur { $paper }, ces grilles ne laissent pas de place à un titre illustré
    .hint = choisissez une taille plus petite, ou retirez le cadre, la note, l’image ou l’histoire
layout-no_room_for_decor = sur { $paper }, le cadre et la note la plus longue ne laissent pas de place aux grilles
    .hint = raccourcissez les notes, ou retirez le cadre
layout-the_decor = le décor
layout-clues_in_large_print = les définitions des mots fléchés sont dans les cases, qui n’ont pas de place pour les gros caractères
    .hint = choisissez des mots croisés, dont les définitions sont à côté, ou un modèle aux caractères plus petits
layout-leave_out_decor = moins de décor laisse plus de place
