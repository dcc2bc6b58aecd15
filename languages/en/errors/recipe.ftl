## What is chosen by name.

recipe-kind = kind
recipe-style = style

## The levels, within a message.

recipe-starter = starter
recipe-easy = easy
recipe-medium = medium
recipe-hard = hard
recipe-expert = expert

## Sizes. $kind and $style are written as in a spec.

recipe-not_a_size = { $text } is not a size
    .hint = write a side, as in 8, or width x height, as in "8x10"; several sizes go in a list, as in [6, 8]
recipe-no_such_size = there is no { $kind } puzzle of size { $size }
recipe-size_not_in_edition = there is no { $kind } puzzle of size { $size } in edition { $edition }
recipe-no_such_size_in_style = there is no { $style } { $kind } puzzle of size { $size }
recipe-sizes = the sizes are { $sides }
recipe-sides = sides run from { $shortest } to { $longest }
recipe-sides_of_rectangles = sides run from { $shortest } to { $longest }, the longer at most twice the shorter
recipe-sizes_of_style = { $style } comes in the sizes { $sides }
recipe-squares_of_style = { $style } comes in squares from { $least } to { $most }

## Levels.

recipe-no_such_level = there is no { $level } { $size } { $style } { $kind } puzzle
recipe-levels = this size and style has { $levels }
recipe-levels_and_least_side = this size and style has { $levels }; { $level } needs both sides to be { $least } or more
recipe-levels_and_sizes = this size and style has { $levels }; { $level } comes in size { $sides }

## Styles and other choices.

recipe-no_such_style = there is no { $style } { $kind } puzzle
    .hint = { $kind } comes { $styles }
recipe-no_prefill = there is no { $kind } puzzle with prefill
    .hint = only { $others } has starter cells
recipe-no_picture = { $recipe } has no picture
    .hint = choose the style picture
recipe-not_a_calcudoku_sign = { $sign } is no sign of a calcudoku
recipe-too_few_signs = no calcudoku can be made with only { $signs }
recipe-calcudoku_signs = write some of + - x /, as in "+-", with + or x among them
recipe-sizes_between = its sizes run from { $least } to { $most }
recipe-unsized = its size follows from its sentence, so leave size out
