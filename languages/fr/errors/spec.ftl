## The spec as a whole.

spec-no_section = { $file } n’a pas de section : le livre serait vide
spec-key_of_a_section = cette clé va dans une section, sous une ligne [[section]]
spec-key_of_the_book = cette clé vaut pour tout le livre : placez-la au-dessus du premier [[section]]
spec-key_above_weekday = cette clé appartient à la section : placez-la au-dessus de [section.weekday]
spec-empty_list = cette liste est vide
    .hint = mettez-y une valeur, ou retirez la ligne
spec-too_many_puzzles = cela fait plus de { $most } grilles, la limite d’un livre
    .hint = partagez-le en volumes
spec-too_many_redraws = redraw a plus de { $most } numéros
    .hint = pour changer autant de grilles, changez la graine

## Other books.

spec-avoids_itself = { $file } devrait s’éviter lui-même
    .hint = chaque volume ne doit éviter que les précédents
spec-too_many_avoided = ce livre évite plus de { $most } fichiers .toml
    .hint = indiquez plutôt les manifestes des volumes précédents
spec-nothing_to_avoid = { $file } n’a pas de grilles à éviter
    .hint = indiquez le fichier .toml d’un livre précédent, ou son manifeste

## Texts, pictures and fonts.

spec-backslash_in_text = une barre oblique inverse de ce texte a été lue comme un code spécial
    .hint = doublez-la, ou mettez le texte entre apostrophes
spec-plain_text = le texte de { $key } est imprimé sans mise en forme, à cause de sa ligne { $line } : { $why }
spec-too_many_pictures = le livre a plus de { $most } images
    .hint = partagez-le en volumes
spec-two_sided = ce modèle donne un livre imprimé recto verso
    .hint = désactivez l’impression sur une seule face (one_sided), ou choisissez le modèle pour imprimer chez soi (home)
spec-unknown_placeholder = le libellé { $label } n’a pas de variable { $placeholder }
    .hint = il a { $known } ; écrivez { "{{" } et { "}}" } pour garder des accolades
spec-font_lacks_digits = il manque des chiffres à la police { $font }
    .hint = indiquez-en une qui va de 0 à 9
spec-too_many_fonts = cette liste a plus de { $most } polices
    .hint = gardez celles dont le livre a besoin
spec-font_without_file = cette police n’a pas de fichier
    .hint = écrivez { "{" } file = "Fonts.ttc", face = 2 { "}" }
spec-give_font_path = donnez le chemin d’un fichier de police, à partir du fichier .toml
spec-unknown_face = ce fichier n’a pas de style { $face }
    .hint = écrivez son nom ou son numéro : { $faces }
spec-numbered_face = { $number } pour { $face }

## Pages of the publisher's own.

spec-no_web_address = { $text } n’est pas une adresse web
    .hint = écrivez-la comme "https://example.org/page", avec %20 pour une espace
spec-long_address = cette adresse a { $length } caractères, ce qui donne un code trop grand
    .hint = prenez-en une d’au plus { $most }
spec-hash_in_play_url = cette adresse ne peut pas contenir de #
    .hint = arrêtez-la avant le #, où va l’identifiant de chaque grille
spec-too_many_pages = le livre a plus de { $most } pages à vous
    .hint = réunissez-en : un long texte se poursuit sur plusieurs pages
spec-page_text_and_file = cette page a à la fois un texte et un fichier
    .hint = gardez l’un des deux, ou faites deux pages
spec-empty_page = cette page n’a rien à imprimer

## The cover, the ISBN and the price.

spec-cover_without_title = sans texte ni image, la couverture n’aurait pas de titre
spec-barcode_without_isbn = un code-barres demande l’ISBN du livre
    .hint = saisissez l’ISBN ; ou désactivez ceci, et l’imprimeur mettra le sien
spec-ismn = { $text } est un ISMN, réservé aux partitions
    .hint = aucun ISBN ne commence par 979-0 ; comparez avec celui qui vous a été attribué
spec-no_isbn = { $text } n’est pas un ISBN
    .hint = un ISBN a 13 chiffres et commence par 978 ou 979 ; un ancien en a 10
spec-isbn_typo = la clé de contrôle de l’ISBN { $text } est fausse
    .hint = un chiffre est faux ou deux sont inversés ; comparez avec celui qui vous a été attribué
spec-price_without_amount = le prix { $price } n’a pas de montant lisible
spec-price_in_any_dollars = le prix { $price } ne dit pas de quels dollars il s’agit
spec-price_without_currency = le prix { $price } ne nomme pas de monnaie par ses trois lettres
spec-write_price = écrivez-le comme "12.99 USD" ou "9.99 GBP"
spec-price_without_code = le prix { $price } n’est imprimé qu’en texte, le code-barres ne pouvant pas le porter
spec-price_without_barcode = le prix { $price } n’est imprimé qu’en texte, la couverture n’ayant pas son propre code-barres

## The dates and the length of a section.

spec-days_without_dates = les jours de la semaine demandent des dates, et cette section n’en a pas
spec-put_weekday = mettez-y un jour de la semaine, ou retirez la ligne
spec-put_ids = mettez-y les identifiants des grilles
spec-until_without_start = un dernier jour demande un premier jour, et cette section n’en a pas
spec-ends_before_start = cette section finirait le { $last }, avant son début le { $first }
    .hint = vérifiez l’année, et la fin de la section précédente
spec-no_day_comes = aucun des jours de cette section ne tombe entre le { $first } et le { $last }
    .hint = faites-la finir plus tard
spec-no_length = cette section ne dit pas combien de grilles elle a
spec-lengths_disagree = { $count ->
    [one] { $key } et { $other } se contredisent : { $key } donne { $count } grille, et { $other } en donne { $other_count }
   *[other] { $key } et { $other } se contredisent : { $key } donne { $count } grilles, et { $other } en donne { $other_count }
}
    .hint = retirez l’un des deux, ou ajustez { $key }
spec-own_material = ce que vous avez fourni
spec-weekday_without_dates = les réglages par jour demandent des dates, et cette section n’en a pas
spec-weekday_left_out = { $day } ne fait pas partie des jours de cette section
    .hint = ajoutez-le à days, ou retirez ce réglage
spec-weekday_twice = { $day } est défini deux fois
    .hint = n’en gardez qu’un
spec-sorted_dates = une section datée ne peut pas être triée : chaque grille appartient à son jour
    .hint = retirez l’ordre (order) ou le premier jour (start) ; une section datée peut monter en difficulté avec [section.weekday]

## The puzzles of a section.

spec-signs_and_style = les signes et le style ne peuvent pas être définis ensemble
    .hint = retirez le style, ou donnez au calcudoku sa propre section
spec-beside_ids = { $key } est sans effet avec ids, qui désigne exactement ses grilles
    .hint = retirez-le, ou mettez les identifiants dans une section à part
spec-beside_own = { $key } est sans effet avec { $other }, qui donne vos propres grilles
    .hint = retirez-le, ou mettez vos grilles dans une section à part
spec-no_efforts = ce n’est pas une plage d’effort
spec-write_efforts = écrivez le minimum et le maximum, comme effort = [4, 6]
spec-effort_with_material = l’effort est sans effet avec vos propres mots ou images
    .hint = retirez-le
spec-no_such_size = { $kind } n’existe pas en taille { $size }
spec-no_style = { $kind } n’a ni style ni cases de départ
    .hint = retirez cette ligne

## A setter's own puzzles.

spec-names_no_puzzle = ceci ne désigne aucune grille
    .hint = ajoutez-en une, ou retirez la section
spec-by_without_own = by est pour vos propres grilles, et cette section n’en a pas
    .hint = ajoutez file = "...", ou nommez l’auteur du livre en haut
spec-long_credit = le titre ou l’auteur de cette grille a plus de { $most } caractères
    .hint = raccourcissez-le
spec-unread_words = cette grille est accompagnée d’un texte que thermobook ne lit pas : « { $words } »
    .hint = s’il n’ajoute rien aux règles habituelles de { $kind }, écrivez kind = "{ $kind }" dans sa section ; sinon, elle ne peut pas être vérifiée
spec-no_grid = ce jeu n’a pas de grille
spec-file_and_grid = cette grille est donnée à la fois par un fichier et par un texte
    .hint = gardez l’un des deux
spec-title_for_several = ce titre est pour une seule grille, et il y en a plusieurs
    .hint = donnez à chacune sa propre entrée, ou retirez le titre

## Words and pictures for puzzles.

spec-kind_takes_none = { $key } est sans effet sur ce type de grille
    .hint = choisissez le type { $kinds }
spec-words_twice = cette section a deux sources de mots
    .hint = ne gardez que les thèmes, vos mots ou les fichiers
spec-no_own_words = { $key } est pour vos propres mots, et cette section n’en a pas
    .hint = ajoutez words ou word_file, ou retirez-le
spec-too_few_puzzles = { $count ->
    [one] cette section a { $count } grille pour { $least } listes, messages ou images
   *[other] cette section a { $count } grilles pour { $least } listes, messages ou images
}
    .hint = retirez le nombre, pour en avoir une pour chacun
spec-picture_count = { $count ->
    [one] ceci désigne { $count } image, et une section en prend de 1 à { $most }
   *[other] ceci désigne { $count } images, et une section en prend de 1 à { $most }
}
    .hint = indiquez des fichiers PNG, JPEG ou SVG, ou un dossier qui en contient
spec-style_with_picture = une grille avec une image ne peut pas avoir le style { $style }
    .hint = retirez le style
spec-size_works = la taille { $size } convient ; ou n’indiquez pas de taille
spec-make_room = partagez la liste, ou choisissez une taille plus grande ou une forme plus pleine
spec-no_other_grid = ces mots ne donnent plus d’autre grille après { $count }
    .hint = demandez-en moins, ou ajoutez des mots
spec-too_many_messages = cette section a plus de { $most } messages
    .hint = partagez-la
spec-empty_message = ce message n’a pas de lettres
    .hint = écrivez-en un, ou retirez la ligne
spec-doubtful_title = { $title } est le titre de sa liste ; si c’est un des mots, mettez word_layout = "one-list"
spec-word_with_heading = { $word } ressemble à un mot avec un titre ou une définition
    .hint = ne gardez que le mot ; si c’est une expression, retirez les deux-points ou le tiret
spec-no_clue = { $word } n’a pas de définition
    .hint = écrivez deux-points et une définition après chaque mot, comme « loutre : Elle flotte sur le dos » ; ou remplissez la colonne clue
spec-long_clue = cette définition a plus de { $most } caractères
    .hint = raccourcissez-la
spec-word_twice = { $word } figure deux fois dans la liste, et sert une fois
spec-same_in_grid = { $words } seraient identiques dans la grille
    .hint = gardez-en un, ou mettez l’autre dans une autre liste
spec-too_many_words = cette liste a plus de { $most } mots, la limite d’une grille
    .hint = partagez-la : dans un fichier, une ligne comme « # Partie 2 » ouvre une nouvelle liste
spec-long_title = ce titre a plus de { $most } caractères
    .hint = raccourcissez-le
spec-no_words = cette liste n’a pas de mots
    .hint = mettez-en quelques-uns
spec-one_phrase = cette liste n’a que l’expression { $phrase }
    .hint = séparez les mots par des virgules ou des retours à la ligne
spec-colour_in_black = la couleur du décor n’est pas imprimée, car l’encre est noire ; pour la couleur, écrivez ink = "colour"
spec-decor_without_topics = aucune grille n’a de thème de l’édition 3, le décor n’a donc ni image ni anecdote de thème ; indiquez vos propres images et notes
spec-or_picture_file = ou indiquez un fichier d’image, avec son extension
spec-note_twice = note et note_file sont tous deux indiqués
    .hint = gardez-en un seul
spec-too_many_in_turn = il y en a plus de { $most }
    .hint = n’en gardez pas plus que le livre n’a de pages
spec-no_notes = { $file } ne contient aucun texte
    .hint = écrivez une note par ligne
spec-not_a_story = une histoire a deux dessins, et peut avoir un titre
    .hint = écrivez story = [["honeybee", "sunflower"]], ou story = true ; un texte à imprimer au-dessus des grilles va dans text
spec-story_needs_page = un labyrinthe avec une histoire demande une page entière
    .hint = retirez per_page
spec-colour_on_cream = la couleur ne s’imprime que sur papier blanc
    .hint = choisissez le papier blanc, ou l’encre noire
spec-colour_and_outline = un livre sans gris n’a pas non plus de couleur
    .hint = retirez outline, ou choisissez l’encre noire
spec-bleed_without_shop = seul un imprimeur rogne les pages, et ce modèle n’en nomme aucun qui imprime à fond perdu
spec-beside_own_style = { $key } ne peut pas figurer avec { $other }
    .hint = gardez-en un seul
spec-too_many_texts = une section a au plus { $most } phrases
    .hint = répartissez-les entre plusieurs sections
spec-size_of_own_material = votre propre matière donne à ce { $kind } la taille { $size }
    .hint = n’indiquez pas de taille
spec-text_is_not_coded = text est imprimé tel quel, au-dessus d’un de nos cryptogrammes ; pour coder votre propre phrase, écrivez texts
spec-clues_too_hard = les définitions intégrées sont écrites pour des adultes, et des enfants de { $ages } ans ne pourraient pas les trouver
    .hint = donnez vos mots avec leurs définitions, en mots croisés sans style ; ou un clue_file
spec-clues_for_adults = les définitions intégrées sont écrites pour des adultes, et les enfants auront parfois besoin d’aide
spec-topic_with_bank = une grille remplie à partir d’un clue_file ne prend pas de thème
    .hint = retirez l’un des deux
spec-style_with_categories = le style { $style } choisit parmi nos histoires, et vos catégories remplacent l’histoire
    .hint = retirez le style, et mettez votre histoire dans text
spec-key_among_categories = cette clé appartient à la section, et n’est pas une catégorie
    .hint = placez-la au-dessus de [section.categories]
spec-table_of_a_section = cette table appartient à une section : écrivez [section.{ $key }]
spec-try_clue_file = pour en remplir des grilles, donnez-la comme clue_file ; ou partagez-la, par une ligne comme « # Partie 2 »
