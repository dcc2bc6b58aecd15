## What is chosen by name.

keyword-level = nivel
keyword-format = formato
keyword-order = orden
keyword-book = libro
keyword-place_for_a_page = lugar de una página
keyword-part = parte
keyword-stock = papel
keyword-weekday = día de la semana
keyword-audience = público
keyword-word_layout = word_layout
keyword-key = clave
keyword-language = idioma
keyword-colour = color
keyword-theme = diseño
keyword-template = plantilla
keyword-lessons = elección de lecciones
keyword-ages = edad
keyword-ink = tinta
keyword-frame = marco
keyword-field = campo
keyword-count_by = forma de contar
