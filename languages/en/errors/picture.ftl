## Any picture.

picture-unknown_format = { $name } is not a PNG, JPEG or SVG picture
    .hint = save it in one of these formats; a new ending is not enough
picture-damaged = the picture { $name } is damaged or cut short: { $cause }
    .hint = open it in a picture editor, and save it again
picture-pixels_missing = pixels are missing
picture-no_size = it has no size
picture-too_many_pixels = the picture { $name } has { $width } x { $height } pixels
    .hint = scale it down: the limit is 64,000,000 pixels, and 65,535 a side
picture-unusable_profile = the picture { $name } has a colour profile that cannot be applied: { $error }
    .hint = open it in a picture editor, and save it again in sRGB
picture-blurred = { $name } prints at { $dpi } dpi; 300 dpi needs { $width } x { $height } pixels
picture-use_sharper = use a picture with more pixels, or an SVG

## A picture that a puzzle is made from.

picture-blank = the picture { $name } is blank, or all one colour
picture-no_figure = the picture { $name } has no figure that stands out from its ground
picture-choose_bolder = choose one with a bold shape on a plain ground

## SVG.

picture-empty = the picture { $name } is empty
    .hint = check that it is the right file
picture-links_to_file = the picture { $name } links to another file, { $address }
    .hint = save it again with its pictures embedded, or as PNG
# Stands for the name of an embedded picture, as in "the picture inside logo.svg".
picture-inside = inside { $name }
picture-too_many_inside = the picture { $name } has too many others inside it
    .hint = save it as PNG
picture-unknown_inside = the picture { $name } has another inside it, of the type { $format }
    .hint = embed that as PNG, JPEG or SVG, or save the whole as PNG
picture-slow_filters = the filters of the picture { $name } would take too long to draw
    .hint = save it as PNG
picture-too_many_lines = the picture { $name } has more than 2,000,000 lines and curves
    .hint = simplify it, or save it as PNG
picture-font_lacking = the picture { $name } has text in the font { $family }, which thermobook lacks
picture-character_lacking = the picture { $name } has the character { $character }, which its font lacks
picture-convert_to_outlines = convert the text to outlines (in Inkscape: Path, Object to Path), or save it as PNG

## Notes on an SVG.

picture-like_font = { $name } has text in { $fonts }, which is set in a like font unless you convert it to outlines
picture-printed_as_pixels = { $name } has gradients, filters, pictures or transparency, so it is printed as pixels
picture-between_notes = ;{ " " }

## What cannot be drawn in an SVG. The first entry takes any of the others.

picture-cannot_draw = the picture { $name } has { $what }, which thermobook cannot draw
    .hint = change that in a drawing program, or save the picture as PNG
picture-endless_functions = var() or other functions without end
picture-variable_without_value = var({ $variable }) with no usable value
picture-light_dark = light-dark() without two colours
picture-colour = the colour { $value }
picture-style = the style { $style }
picture-transform = the transform { $value }
picture-too_many_rules = too many style rules
picture-outside_style_sheet = a style sheet in another file, { $address }
picture-deep_styles = deeply nested styles
picture-nested_rules = style rules nested in { $selectors }
picture-selector = the style selector { $selector }
picture-media_query = styles that depend on the screen, { $query }
picture-stretched_stroke = a non-scaling stroke that is stretched, or drawn in two sizes
picture-foreign_object = a foreign object, such as text in HTML
picture-flowed_text = flowed text
picture-outside_use = a <use> of another file, { $address }
picture-use_with_variable = a <use> that sets a var()
picture-transform_box = the style transform-box
picture-outside_part = a part in another file, { $address }
picture-mesh_gradient = a mesh gradient
picture-element = a <{ $tag }>

## Pictures of puzzles.

picture-too_large_to_make = a picture of { $width } x { $height } pixels cannot be made
    .hint = keep it under 64,000,000 pixels, with a lower --dpi or --width
picture-not_drawn = the picture could not be drawn
    .hint = this is a fault in thermobook; please report it with the ID
