## What is chosen by name.

keyword-level = niveau
keyword-format = format
keyword-order = ordre
keyword-book = livre
keyword-place_for_a_page = emplacement d’une page
keyword-part = partie
keyword-stock = papier
keyword-weekday = jour de la semaine
keyword-audience = public
keyword-word_layout = word_layout
keyword-key = clé
keyword-language = langue
keyword-colour = couleur
keyword-theme = thème
keyword-template = modèle
keyword-lessons = choix des leçons
keyword-ages = âge
keyword-ink = encre
keyword-frame = cadre
keyword-field = champ
keyword-count_by = façon de compter
