## Only what differs from British English.

no_grey = No gray
colour = Color
second_colour = Second color
