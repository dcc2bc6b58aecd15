## Any picture.

picture-unknown_format = { $name } n’est pas une image PNG, JPEG ou SVG
    .hint = enregistrez-la dans l’un de ces formats ; changer l’extension ne suffit pas
picture-damaged = l’image { $name } est abîmée ou incomplète : { $cause }
    .hint = ouvrez-la dans un éditeur d’images, et enregistrez-la de nouveau
picture-pixels_missing = il manque des pixels
picture-no_size = elle n’a pas de dimensions
picture-too_many_pixels = l’image { $name } a { $width } x { $height } pixels
    .hint = réduisez-la : la limite est de 64 000 000 de pixels, et de 65 535 par côté
picture-unusable_profile = l’image { $name } a un profil de couleurs impossible à appliquer : { $error }
    .hint = ouvrez-la dans un éditeur d’images, et enregistrez-la en sRGB
picture-blurred = { $name } s’imprime à { $dpi } ppp ; il faut { $width } x { $height } pixels pour 300 ppp
picture-use_sharper = prenez une image avec plus de pixels, ou un SVG

## A picture that a puzzle is made from.

picture-blank = l’image { $name } est vide, ou d’une seule couleur
picture-no_figure = l’image { $name } n’a pas de forme qui se détache du fond
picture-choose_bolder = choisissez-en une avec une forme nette sur un fond uni

## SVG.

picture-empty = l’image { $name } est vide
    .hint = vérifiez que c’est le bon fichier
picture-links_to_file = l’image { $name } renvoie à un autre fichier, { $address }
    .hint = enregistrez-la avec ses images incorporées, ou en PNG
# Stands for the name of an embedded picture, as in "the picture inside logo.svg".
picture-inside = contenue dans { $name }
picture-too_many_inside = l’image { $name } en contient trop d’autres
    .hint = enregistrez-la en PNG
picture-unknown_inside = l’image { $name } en contient une autre, de type { $format }
    .hint = incorporez celle-ci en PNG, JPEG ou SVG, ou enregistrez le tout en PNG
picture-slow_filters = les filtres de l’image { $name } seraient trop longs à dessiner
    .hint = enregistrez-la en PNG
picture-too_many_lines = l’image { $name } a plus de 2 000 000 de lignes et de courbes
    .hint = simplifiez-la, ou enregistrez-la en PNG
picture-font_lacking = l’image { $name } a du texte dans la police { $family }, que thermobook n’a pas
picture-character_lacking = l’image { $name } contient le caractère { $character }, absent de sa police
picture-convert_to_outlines = convertissez le texte en tracés (dans Inkscape : Chemin, Objet en chemin), ou enregistrez-la en PNG

## Notes on an SVG.

picture-like_font = { $name } a du texte en { $fonts }, qui sera composé dans une police voisine si vous ne le convertissez pas en tracés
picture-printed_as_pixels = { $name } a des dégradés, des filtres, des images ou de la transparence, et s’imprime donc en pixels
picture-between_notes = { "\u202F" };{ " " }

## What cannot be drawn in an SVG. The first entry takes any of the others.

picture-cannot_draw = l’image { $name } contient un élément que thermobook ne sait pas dessiner : { $what }
    .hint = modifiez cela dans un logiciel de dessin, ou enregistrez l’image en PNG
picture-endless_functions = des var() ou d’autres fonctions sans fin
picture-variable_without_value = var({ $variable }) sans valeur utilisable
picture-light_dark = light-dark() sans deux couleurs
picture-colour = la couleur { $value }
picture-style = le style { $style }
picture-transform = la transformation { $value }
picture-too_many_rules = trop de règles de style
picture-outside_style_sheet = une feuille de style dans un autre fichier, { $address }
picture-deep_styles = des styles trop imbriqués
picture-nested_rules = des règles de style imbriquées dans { $selectors }
picture-selector = le sélecteur de style { $selector }
picture-media_query = des styles qui dépendent de l’écran, { $query }
picture-stretched_stroke = un contour d’épaisseur fixe qui est étiré, ou dessiné en deux tailles
picture-foreign_object = un objet étranger, comme du texte en HTML
picture-flowed_text = du texte encadré
picture-outside_use = un <use> d’un autre fichier, { $address }
picture-use_with_variable = un <use> qui définit un var()
picture-transform_box = le style transform-box
picture-outside_part = une partie dans un autre fichier, { $address }
picture-mesh_gradient = un filet de dégradé
picture-element = un <{ $tag }>

## Pictures of puzzles.

picture-too_large_to_make = impossible de créer une image de { $width } x { $height } pixels
    .hint = restez sous 64 000 000 de pixels, en baissant --dpi ou --width
picture-not_drawn = l’image n’a pas pu être dessinée
    .hint = c’est un défaut de thermobook ; merci de le signaler avec l’identifiant
