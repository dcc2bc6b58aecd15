## Ways out that name a key of a spec, or a command.

remedy-fewer_to_a_page = con per_page = { $most } cabría; o quite per_page
remedy-smaller_size = cabrían los tamaños hasta { $side }x{ $side }
remedy-per_page_everywhere = ponga per_page = { $count } en todas las secciones
remedy-larger_paper = elija un papel más grande
remedy-larger_paper_such_as = elija un papel más grande, como "{ $name }"
remedy-larger_paper_at_home = use la plantilla "home" y elija un papel más grande
remedy-print_at_home = para pocas páginas, use template = "home"
remedy-large_print_at_home = para pocas páginas, use template = "large-print-home"
remedy-print_at_a_shop = ponga template = "kdp", "lulu" o "large-print" en la descripción del libro
remedy-add_font = indique con la clave font una fuente que lo tenga, como font = "MyFont.ttf", o quítelo
remedy-add_start = añada una línea como start = 2027-01-01 al principio de la descripción del libro, o en esta sección
remedy-add_count = añada count = 10, until = 2027-03-31 o ids = [...]
remedy-add_section = añada las dos líneas [[section]] y count = 10; `thermobook init` escribe un ejemplo
remedy-usual_effort = el intervalo habitual es effort = [{ $least }, { $most }]
remedy-later_edition = añada edition = { $edition } al principio de la descripción del libro, o --edition { $edition }; eso cambia también los demás pasatiempos
remedy-add_front_art = añada image = "front.jpg", o quite esta línea
remedy-fill_page = póngale text, file, image o qr
remedy-add_grid = añada file = "..." o grid = "..."
remedy-use_known_form = `thermobook solve --help` muestra las formas que se pueden leer
remedy-check_copy = compruebe que está bien copiado; `thermobook solve --steps` muestra hasta dónde llega la lógica
