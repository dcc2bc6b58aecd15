## Any picture.

picture-unknown_format = { $name } no es una imagen PNG, JPEG ni SVG
    .hint = guárdela en uno de estos formatos; no basta con cambiar la extensión
picture-damaged = la imagen { $name } está dañada o incompleta: { $cause }
    .hint = ábrala en un editor de imágenes y guárdela de nuevo
picture-pixels_missing = faltan píxeles
picture-no_size = no tiene tamaño
picture-too_many_pixels = la imagen { $name } tiene { $width } x { $height } píxeles
    .hint = redúzcala: el límite es de 64 000 000 de píxeles, y de 65 535 por lado
picture-unusable_profile = la imagen { $name } tiene un perfil de color que no se puede aplicar: { $error }
    .hint = ábrala en un editor de imágenes y guárdela en sRGB
picture-blurred = { $name } se imprime a { $dpi } ppp; para 300 ppp hacen falta { $width } x { $height } píxeles
picture-use_sharper = use una imagen con más píxeles, o un SVG

## A picture that a puzzle is made from.

picture-blank = la imagen { $name } está en blanco, o es de un solo color
picture-no_figure = la imagen { $name } no tiene una figura que destaque del fondo
picture-choose_bolder = elija una con una forma clara sobre un fondo liso

## SVG.

picture-empty = la imagen { $name } está vacía
    .hint = compruebe que es el archivo correcto
picture-links_to_file = la imagen { $name } enlaza con otro archivo, { $address }
    .hint = guárdela con sus imágenes incrustadas, o como PNG
# Stands for the name of an embedded picture, as in "the picture inside logo.svg".
picture-inside = incluida en { $name }
picture-too_many_inside = la imagen { $name } contiene demasiadas imágenes
    .hint = guárdela como PNG
picture-unknown_inside = la imagen { $name } contiene otra, del tipo { $format }
    .hint = incrústela como PNG, JPEG o SVG, o guarde el conjunto como PNG
picture-slow_filters = los filtros de la imagen { $name } tardarían demasiado en dibujarse
    .hint = guárdela como PNG
picture-too_many_lines = la imagen { $name } tiene más de 2 000 000 de líneas y curvas
    .hint = simplifíquela, o guárdela como PNG
picture-font_lacking = la imagen { $name } tiene texto en la fuente { $family }, que thermobook no tiene
picture-character_lacking = la imagen { $name } tiene el carácter { $character }, que falta en su fuente
picture-convert_to_outlines = convierta el texto en trazados (en Inkscape: Trayecto, Objeto a trayecto), o guárdela como PNG

## Notes on an SVG.

picture-like_font = { $name } tiene texto en { $fonts }, que se compone en una fuente parecida si no lo convierte en trazados
picture-printed_as_pixels = { $name } tiene degradados, filtros, imágenes o transparencia, así que se imprime como píxeles
picture-between_notes = ;{ " " }

## What cannot be drawn in an SVG. The first entry takes any of the others.

picture-cannot_draw = la imagen { $name } contiene algo que thermobook no sabe dibujar: { $what }
    .hint = cámbielo en un programa de dibujo, o guarde la imagen como PNG
picture-endless_functions = var() u otras funciones sin fin
picture-variable_without_value = var({ $variable }) sin un valor utilizable
picture-light_dark = light-dark() sin dos colores
picture-colour = el color { $value }
picture-style = el estilo { $style }
picture-transform = la transformación { $value }
picture-too_many_rules = demasiadas reglas de estilo
picture-outside_style_sheet = una hoja de estilos en otro archivo, { $address }
picture-deep_styles = estilos muy anidados
picture-nested_rules = reglas de estilo anidadas en { $selectors }
picture-selector = el selector de estilo { $selector }
picture-media_query = estilos que dependen de la pantalla, { $query }
picture-stretched_stroke = un trazo de grosor fijo que está estirado, o dibujado en dos tamaños
picture-foreign_object = un objeto externo, como texto en HTML
picture-flowed_text = texto fluido
picture-outside_use = un <use> de otro archivo, { $address }
picture-use_with_variable = un <use> que define un var()
picture-transform_box = el estilo transform-box
picture-outside_part = una parte en otro archivo, { $address }
picture-mesh_gradient = un degradado de malla
picture-element = un <{ $tag }>

## Pictures of puzzles.

picture-too_large_to_make = no se puede crear una imagen de { $width } x { $height } píxeles
    .hint = no pase de 64 000 000 de píxeles: reduzca --dpi o --width
picture-not_drawn = no se ha podido dibujar la imagen
    .hint = es un fallo de thermobook; comuníquelo junto con el código
