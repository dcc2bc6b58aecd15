// The books that this browser has.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useListener } from "../../common/browser.ts";
import { IconButton } from "../../common/icon.tsx";
import { Dialog } from "../dialog.tsx";
import { deleteBook, type SavedBook, savedBooks } from "../keeping/project.ts";
import { t } from "../words.ts";

export function Shelf(): JSX.Element | null {
  const [books, setBooks] = useState(savedBooks);
  const [doomed, setDoomed] = useState<SavedBook>();
  useListener("storage", () => setBooks(savedBooks()));
  const name = (book: SavedBook): string => book.title || t("untitled");
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const about = ({ changed, isCopied }: SavedBook): string =>
    [changed > 0 && when.format(changed), isCopied ? t("has_copy") : t("has_no_copy")].filter(Boolean).join(" · ");
  const remove = async (book: SavedBook): Promise<void> => {
    await deleteBook(book.id);
    setDoomed(undefined);
    setBooks(savedBooks());
  };
  if (books.length === 0) {
    return null;
  }
  return (
    <section class="stack">
      <h2>{t("your_books")}</h2>
      <ul class="shelf">
        {books.map((book) => (
          <li key={book.id}>
            <a href={`#book/${book.id}`}>
              <strong>{name(book)}</strong>
              {book.isUnsaved ? (
                <span class="notice bad">{t("unsaved_on_shelf")}</span>
              ) : (
                <span class="quiet">{about(book)}</span>
              )}
            </a>
            <IconButton icon="remove" label={t("delete_named", { name: name(book) })} onClick={() => setDoomed(book)} />
          </li>
        ))}
      </ul>
      <p class="quiet">{t("browser_may_clear")}</p>
      {doomed && (
        <Dialog title={t("ask_delete")} onClose={() => setDoomed(undefined)}>
          <p>{t("delete_warning", { name: name(doomed) })}</p>
          <button type="button" class="primary" onClick={() => remove(doomed)}>
            {t("delete_it")}
          </button>
        </Dialog>
      )}
    </section>
  );
}
