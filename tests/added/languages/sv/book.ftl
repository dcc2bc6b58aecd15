answers = Facit
answer_on_page = Facit på sidan { $page }
